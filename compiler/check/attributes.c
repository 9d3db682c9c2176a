/* Reads and checks attributes in ways that several kinds of element need. */
#include "compiler/check/shared.h"
#include "compiler/source/text.h"

#include <math.h>

char **list_words(const Attribute *list)
{
    return split_words(list ? list->text : "", ",");
}

char **keep_words(Builder *builder, const Attribute *list)
{
    return list ? pool_own(builder->pool, list_words(list), (GDestroyNotify)g_strfreev) : NULL;
}

const double *optional_number(const Node *node, Field field)
{
    const Attribute *attribute = node_attribute(node, field);
    return attribute ? &attribute->number : NULL;
}

Amount read_amount(Builder *builder, const Node *node, Field field, Context context)
{
    return (Amount){expression_compile(builder, node_attribute(node, field), context),
                    field_spec(field)->fallback};
}

bool check_one_of(Builder *builder, const Node *node, const Field *fields)
{
    g_autoptr(GString) names = g_string_new(NULL);
    uint32_t given = 0;
    for (const Field *field = fields; *field != FIELD_END; field++) {
        const char *joint = field[1] == FIELD_END ? " or " : ", ";
        g_string_append_printf(names, "%s'%s'", names->len ? joint : "", field_spec(*field)->name);
        given += node_written(node, *field) != NULL;
    }
    if (given != 1) {
        hint(report(builder->diagnostics, node_place(node), given ? CODE_MISPLACED : CODE_MISSING,
                    "<%s> %s one of %s", element_spec(node->element)->name,
                    given ? "takes only" : "needs", names->str),
             "%s", given ? "keep one, and remove the rest" : "add one of them");
    }
    return given == 1;
}

void forbid_fields(Builder *builder, const Node *node, const Field *fields, const char *needed)
{
    for (const Field *field = fields; *field != FIELD_END; field++) {
        const Attribute *attribute = node_written(node, *field);
        if (attribute) {
            hint(report(builder->diagnostics, attribute_name_place(attribute), CODE_MISPLACED,
                        "'%s' only goes with %s", attribute_name(attribute), needed),
                 "remove it, or use %s", needed);
        }
    }
}

void check_whole(Builder *builder, const Node *node, Field field)
{
    const Attribute *attribute = node_attribute(node, field);
    if (attribute && attribute->number != floor(attribute->number)) {
        hint(report(builder->diagnostics, attribute_place(attribute), CODE_BAD_NUMBER,
                    "'%s' must be a whole number, not %s", attribute_name(attribute),
                    attribute->text),
             "round it");
    }
}

/* Advice about a word in braces, or null if a name will replace it. */
static const char *advice_on(const char *word, bool has_actor, bool has_target)
{
    if (strcmp(word, "actor") == 0) {
        return has_actor ? NULL : "there is no actor here: write a name, or give the <at> 'each'";
    }
    if (strcmp(word, "target") == 0) {
        return has_target ? NULL : "there is no target here: write a name, or take it out";
    }
    return "a story has only {actor} and {target}, in lower case";
}

/* Only the first is reported, since finding a place takes time in proportion to the story's
 * length. */
void check_story(Builder *builder, const Node *node, bool has_actor, bool has_target)
{
    const Attribute *story = node_attribute(node, FIELD_STORY);
    for (const char *at = story ? strchr(story->text, '{') : NULL; at; at = strchr(at + 1, '{')) {
        size_t length = identifier_length(at + 1);
        g_autofree char *word = g_strndup(at + 1, length);
        const char *advice = advice_on(word, has_actor, has_target);
        if (length > 0 && at[length + 1] == '}' && advice) {
            hint(report(builder->diagnostics, attribute_place_at(story, (size_t)(at - story->text)),
                        CODE_NO_EFFECT, "no name will take the place of {%s}", word),
                 "%s", advice);
            return;
        }
    }
}
