/* The labels that differ from the element table's names, and one-line summaries of elements. */
#include "editor/model/labels.h"

enum { LONGEST_SUMMARY = 200 };

char *field_label(Field field)
{
    static const char *const labels[FIELD_NOTE + 1] = {
        [FIELD_NOTE] = "Note",
        [FIELD_LOW_POLE] = "Low pole",
        [FIELD_HIGH_POLE] = "High pole",
        [FIELD_WAS] = "Former ids",
        [FIELD_CHARACTER_WAS] = "Former id",
        [FIELD_SD] = "Spread",
        [FIELD_TRAITS] = "Traits",
        [FIELD_HREF] = "Path",
        [FIELD_EFFECT_TO] = "Trait",
        [FIELD_THAT] = "Condition",
    };
    char *label = g_strdup(labels[field] ? labels[field] : field_spec(field)->name);
    label[0] = g_ascii_toupper(label[0]);
    return label;
}

const char *field_meaning(Field field)
{
    return field == FIELD_NOTE ? "Free text." : field_spec(field)->meaning;
}

ValueType field_type(Field field)
{
    return field == FIELD_NOTE ? VALUE_TEXT : field_spec(field)->type;
}

const char *field_absence(Field field)
{
    static const char *const absences[FIELD_NOTE + 1] = {
        [FIELD_TARGET] = "none",
        [FIELD_AIM] = "none",
        [FIELD_AMONG] = "as usual",
        [FIELD_EACH] = "once",
        [FIELD_STAGE] = "as usual",
        [FIELD_REWARD_WHEN] = "on an event",
        [FIELD_DECIMAL] = "as the numbers show",
    };
    return absences[field];
}

const char *element_noun(Element element)
{
    static const char *const nouns[ELEMENT_COUNT] = {
        [ELEMENT_MIEN] = "file",
        [ELEMENT_REQUIRE] = "requirement",
        [ELEMENT_CONSIDER] = "consideration",
        [ELEMENT_ACCEPT] = "partner",
        [ELEMENT_SOME] = "candidate list",
        [ELEMENT_AT] = "moment",
        [ELEMENT_EXPECT] = "expectation",
    };
    return nouns[element] ? nouns[element] : element_spec(element)->name;
}

char *element_plural(Element element)
{
    const char *noun = element_noun(element);
    size_t length = strlen(noun);
    if (noun[length - 1] == 'y') {
        return g_strdup_printf("%.*sies", (int)length - 1, noun);
    }
    return g_strconcat(noun, noun[length - 1] == 's' ? "" : "s", NULL);
}

char *node_summary(const Node *node)
{
    if (node->element == ELEMENT_NOTE) {
        return node_note(node);
    }
    GString *line = g_string_new(NULL);
    for (const Field *field = element_spec(node->element)->fields; *field; field++) {
        const Attribute *attribute = node_written(node, *field);
        bool speaks_for_itself = line->len == 0 && field_spec(*field)->required;
        if (attribute && *field != FIELD_SOURCE) {
            g_string_append(line, line->len ? "  \u00b7  " : "");
            if (!speaks_for_itself && *field != FIELD_CURVE && *field != FIELD_NAME) {
                g_string_append_printf(line, "%s ", field_spec(*field)->name);
            }
            g_autofree char *start = g_utf8_substring(
                attribute->text, 0, MIN(g_utf8_strlen(attribute->text, -1), LONGEST_SUMMARY));
            g_string_append(line, start);
        }
    }
    return g_strdelimit(g_string_free(line, false), "\r\n\t", ' ');
}

char *definition_title(const Project *project, const Node *node)
{
    Address address = address_of_node(project, node);
    const char *own = node_text(node, field_named(node->element, "id"), NULL);
    own = own ? own : node_text(node, FIELD_NAME, NULL);
    if (address_depth(address) == 0) {
        return address_title(project, address);
    }
    g_autofree char *summary = node_summary(node);
    own = own ? own : summary;
    return g_strconcat(*own ? "" : "new ", *own ? own : element_noun(node->element), NULL);
}
