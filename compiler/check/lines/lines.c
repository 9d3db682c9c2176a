/* Reads what makes an option a line: its text, who may say it, and how often. */
#include "compiler/check/lines/lines.h"
#include "compiler/source/text.h"

#include <math.h>

/* About the pace at which subtitles are read. */
#define SECONDS_FOR_A_LINE 0.8
#define SECONDS_FOR_A_CHARACTER 0.06

/* ---- Conditions ----------------------------------------------------------------------------- */

/* Builds `self is a or self is b`. */
static const Expression *compile_speakers(Builder *builder, const Attribute *list)
{
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(Step));
    const Character *whole = g_hash_table_lookup(builder->project->characters.by_id, list->text);
    char *const *words = whole ? (char *[]){(char *)list->text, NULL} : keep_words(builder, list);
    for (char *const *word = words; *word; word++) {
        check_word(builder, *word, WORD_OF_ENTITIES, attribute_place(list));
        g_array_append_vals(steps, &(Step){MIEN_OP_IS, .word = *word}, 1);
        g_array_append_vals(steps, &(Step){.opcode = MIEN_OP_MAX}, word == words ? 0 : 1);
    }
    if (steps->len == 0) {
        hint(report(builder->diagnostics, attribute_place(list), CODE_MISSING,
                    "'speaker' names nobody"),
             "list ids or tags, or leave it out");
        return NULL;
    }
    return expression_of(builder, list, &g_array_index(steps, Step, 0), steps->len);
}

void read_conditions(Builder *builder, Option *option, Context context)
{
    const Node *node = option->named.node;
    g_autoptr(GArray) criteria = g_array_new(false, false, sizeof(Criterion));
    const Attribute *speakers = node_attribute(node, FIELD_SPEAKER);
    const Expression *expression = speakers ? compile_speakers(builder, speakers) : NULL;
    if (expression) {
        const char *text = pool_printf(builder->pool, "the speaker is one of: %s", speakers->text);
        g_array_append_vals(criteria, &(Criterion){expression, .text = text, .node = node}, 1);
    }
    context.wanted = WANT_CONDITION;
    expression = expression_compile(builder, node_attribute(node, FIELD_IF), context);
    if (expression) {
        add_conjuncts(builder, criteria,
                      (Criterion){expression, .text = expression_text(expression), .node = node});
    }
    g_array_prepend_vals(option->criteria, criteria->data, criteria->len);
}

static uint32_t count_requirements(const Option *option)
{
    uint32_t count = 0;
    for (guint i = 0; i < option->criteria->len; i++) {
        count += g_array_index(option->criteria, Criterion, i).curve == NULL;
    }
    return count;
}

/* ---- Cooldowns ------------------------------------------------------------------------------ */

static Cooldown read_cooldown(Builder *builder, const Node *node, Cooldown inherited)
{
    Cooldown cooldown = inherited;
    bool is_once = node_number(node, FIELD_ONCE) != 0;
    cooldown.seconds = is_once ? INFINITY : node_number(node, FIELD_LINE_COOLDOWN);
    const Attribute *group = node_attribute(node, FIELD_GROUP);
    if (group) {
        cooldown.is_for_everyone = same_id(group->text, "everyone");
        cooldown.group = cooldown.is_for_everyone ? NULL : group->text;
    }
    if (group && cooldown.group) {
        check_word(builder, group->text, WORD_OF_ENTITIES, attribute_place(group));
    }
    const Attribute *seconds = node_attribute(node, FIELD_LINE_COOLDOWN);
    if (is_once && seconds && seconds->number > 0) {
        hint(report(builder->diagnostics, attribute_name_place(seconds), CODE_NO_EFFECT,
                    "a line that is said only once has no use for a cooldown"),
             "take one of them out");
    } else if (group && cooldown.seconds == 0 && node->element == ELEMENT_OPTION) {
        hint(report(builder->diagnostics, attribute_name_place(group), CODE_NO_EFFECT,
                    "this line has nothing for a group to share"),
             "give it 'once' or a 'cooldown'");
    }
    return cooldown;
}

/* ---- Lines ---------------------------------------------------------------------------------- */

static void check_text(Builder *builder, const Choice *choice, const Attribute *text)
{
    const char *unknown = NULL;
    uint32_t names = names_in_text(text->text, &unknown);
    if (unknown) {
        hint(report(builder->diagnostics, attribute_place_at(text, (size_t)(unknown - text->text)),
                    CODE_NO_EFFECT, "no name will take the place of %.*s",
                    (int)strcspn(unknown, "}") + 1, unknown),
             "a line has {self} for its speaker, {target} and {about}, in lower case");
    }
    if (names & NAMES_TARGET && choice->target == MIEN_SORT_NOBODY) {
        size_t at = (size_t)(strstr(text->text, "{target}") - text->text);
        hint(report(builder->diagnostics, attribute_place_at(text, at), CODE_NO_TARGET,
                    "the choice '%s' has no target to name", choice->named.id),
             "give the choice target=\"character\"");
    }
}

static void read_line(Builder *builder, const Choice *choice, const Option *option)
{
    const Node *node = option->named.node;
    Line *line = option->line;
    line->text = node_text(node, FIELD_TEXT, "");
    line->key = node_text(node, FIELD_KEY, option->named.id);
    line->may_repeat = line->is_silent || node_number(node, FIELD_REPEAT) != 0;
    line->cooldown = read_cooldown(builder, node, choice->cooldown);
    const double *priority = optional_number(node, FIELD_PRIORITY);
    line->priority = priority ? (uint32_t)*priority : count_requirements(option);
    check_whole(builder, node, FIELD_PRIORITY);
    const double *duration = optional_number(node, FIELD_LINE_DURATION);
    double characters = (double)g_utf8_strlen(line->text, -1);
    line->duration =
        duration ? *duration : SECONDS_FOR_A_LINE + SECONDS_FOR_A_CHARACTER * characters;
    if (*line->text) {
        check_text(builder, choice, node_attribute(node, FIELD_TEXT));
    }
}

static void check_lone_line(Builder *builder, const Choice *choice)
{
    const Option *option = choice->options->pdata[0];
    if (choice->options->len == 1 && !option->line->may_repeat && choice->cooldown.seconds == 0 &&
        option->line->cooldown.seconds == 0) {
        hint(
            report(builder->diagnostics, option->named.place, CODE_LONE_LINE,
                   "a line never follows itself, and '%s' has no other", choice->named.id),
            "add another line, a 'cooldown' or repeat=\"true\"; or, if it is meant, once=\"true\"");
    }
}

static void forbid_line_fields(Builder *builder, const Choice *choice)
{
    static const Field of_choice[] = {FIELD_LINE_COOLDOWN, FIELD_GROUP,   FIELD_TAGS,
                                      FIELD_AMOUNT,        FIELD_VISIBLE, FIELD_SPEECH_LOUDNESS,
                                      FIELD_MEMORY,        FIELD_END};
    static const Field of_option[] = {
        FIELD_ONCE,     FIELD_LINE_COOLDOWN, FIELD_GROUP, FIELD_REPEAT,
        FIELD_PRIORITY, FIELD_LINE_DURATION, FIELD_TAGS,  FIELD_END};
    const char *needed = "options that have a 'text' or a 'key'";
    forbid_fields(builder, choice->named.node, of_choice, needed);
    FOR_EACH (const Option, option, choice->options) {
        forbid_fields(builder, option->named.node, of_option, needed);
    }
}

void read_lines(Builder *builder, Choice *choice)
{
    const Node *node = choice->named.node;
    if (!choice->has_lines) {
        if (!builder->loader.lossy) {
            forbid_line_fields(builder, choice);
        }
        return;
    }
    const Attribute *margin = node_written(node, FIELD_MARGIN);
    if (margin) {
        hint(report(builder->diagnostics, attribute_name_place(margin), CODE_MISPLACED,
                    "a margin keeps the last answer, but a line never follows itself"),
             "take it out");
    }
    choice->is_random |= !node_written(node, FIELD_PICK);
    choice->cooldown = read_cooldown(builder, node, (Cooldown){0});
    FOR_EACH (const Option, option, choice->options) {
        read_line(builder, choice, option);
    }
    check_lone_line(builder, choice);
}

static void check_key(Builder *builder, const Option *option, GHashTable *by_key)
{
    const Option *first = g_hash_table_lookup(by_key, option->line->key);
    if (!first) {
        g_hash_table_insert(by_key, (void *)option->line->key, (void *)option);
    } else if (strcmp(first->line->text, option->line->text) != 0) {
        const Attribute *key = node_attribute(option->named.node, FIELD_KEY);
        g_autofree char *where = place_cite(first->named.place);
        hint(report(builder->diagnostics, key ? attribute_place(key) : option->named.place,
                    CODE_DUPLICATE, "the key '%s' is already that of another text, at %s",
                    option->line->key, where),
             "a key names one recording and one translation: change one of them");
    }
}

void check_line_keys(Builder *builder)
{
    g_autoptr(GHashTable) by_key = id_table_new();
    FOR_EACH (const Choice, choice, builder->project->choices.list) {
        for (guint i = 0; choice->has_lines && i < choice->options->len; i++) {
            check_key(builder, choice->options->pdata[i], by_key);
        }
    }
}
