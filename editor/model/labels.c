/* The labels that differ from the element table's names, and one-line summaries of elements. */
#include "editor/model/labels.h"

#include "editor/model/advice/plain_words.h"
#include "editor/model/sentence/sentence.h"

#include <glib/gi18n.h>

enum { LONGEST_SUMMARY = 200 };

char *capitalised(const char *text)
{
    GString *copy = g_string_new(*text ? g_utf8_next_char(text) : "");
    if (*text) {
        g_string_prepend_unichar(copy, g_unichar_totitle(g_utf8_get_char(text)));
    }
    return g_string_free(copy, false);
}

char *field_label(Field field)
{
    static const char *const labels[FIELD_NOTE + 1] = {
        [FIELD_NOTE] = N_("Note"),
        [FIELD_LOW_POLE] = N_("Low pole"),
        [FIELD_HIGH_POLE] = N_("High pole"),
        [FIELD_WAS] = N_("Former ids"),
        [FIELD_CHARACTER_WAS] = N_("Former id"),
        [FIELD_SD] = N_("Spread"),
        [FIELD_TRAITS] = N_("Traits"),
        [FIELD_HREF] = N_("Path"),
        [FIELD_EFFECT_TO] = N_("Trait"),
        [FIELD_THAT] = N_("Condition"),
        [FIELD_FACT] = N_("Game gives it"),
        [FIELD_VIEW] = N_("Field of view"),
        [FIELD_PLAN_NODES] = N_("Plan nodes"),
        [FIELD_FOR_GOOD] = N_("For good"),
        [FIELD_LEARNING_RATE] = N_("Learning rate"),
        [FIELD_ACTOR_NAME] = N_("Call its actor"),
        [FIELD_TARGET_NAME] = N_("Call its target"),
        [FIELD_ON] = N_("Events"),
        [FIELD_AS] = N_("Runs for"),
        [FIELD_FOR] = N_("Who reacts"),
        [FIELD_IF] = N_("Only if"),
        [FIELD_ADD] = N_("Change by"),
        [FIELD_ASSIGN] = N_("Set to"),
        [FIELD_MOMENT] = N_("Moments"),
        [FIELD_EACH] = N_("For each"),
        [FIELD_RECIPIENT] = N_("Known to"),
        [FIELD_OF] = N_("Toward"),
        [FIELD_APPLY_BY] = N_("Caused by"),
    };
    return capitalised(labels[field] ? _(labels[field]) : _(field_spec(field)->name));
}

bool field_is_time(Field field)
{
    return field_type(field) == VALUE_SECONDS || field == FIELD_DURATION ||
           field == FIELD_COOLDOWN || field == FIELD_HALF_LIFE || field == FIELD_LASTS ||
           field == FIELD_APPLY_LASTS;
}

const char *field_unit(Field field)
{
    static const char *const units[FIELD_NOTE + 1] = {
        [FIELD_LOUDNESS] = N_("metres"), [FIELD_RANGE] = N_("metres"),
        [FIELD_REACH] = N_("metres"),    [FIELD_SIGHT] = N_("metres"),
        [FIELD_NEARNESS] = N_("metres"), [FIELD_RADIUS] = N_("metres"),
        [FIELD_GIRTH] = N_("metres"),    [FIELD_SPEED] = N_("m/s"),
        [FIELD_VIEW] = N_("degrees"),    [FIELD_FACING] = N_("degrees"),
        [FIELD_RATE] = N_("per second"), [FIELD_CONFIDENCE] = N_("0 to 1"),
        [FIELD_BEATS] = N_("beats"),     [FIELD_CAPACITY] = N_("at once"),
    };
    if (field_is_time(field)) {
        return _("seconds");
    }
    bool is_fraction = field_type(field) == VALUE_NUMBER && field_spec(field)->min == 0 &&
                       field_spec(field)->max == 1;
    return units[field] ? _(units[field]) : is_fraction ? _("0 to 1") : NULL;
}

const char *field_example(Field field)
{
    static const char *const examples[FIELD_NOTE + 1] = {
        [FIELD_STORY] = N_("{actor} steals from {target}"),
        [FIELD_ACTOR_NAME] = N_("the thief"),
        [FIELD_TARGET_NAME] = N_("the victim"),
        [FIELD_VALUE_NAMES] = N_("farmer guard thief"),
    };
    return examples[field] ? _(examples[field]) : NULL;
}

static const char *advice_on(Field field)
{
    if (field_is_time(field)) {
        return _("A time may have a unit, as in 90s, 5min, 8h or 2d.");
    }
    if (g_strcmp0(field_unit(field), _("metres")) == 0) {
        return _("Distances are in your game\u2019s own unit, and the defaults suit metres.");
    }
    if (field_type(field) == VALUE_EXPRESSION) {
        return _("Press Down to list what can go here.");
    }
    bool names_something = field != FIELD_NOTE && *field_named_kinds(field) != ELEMENT_COUNT;
    return names_something ? _("Type a name or an id, or press Down for a list.") : NULL;
}

char *field_help(Field field)
{
    if (field == FIELD_NOTE) {
        return g_strdup(_("Free text, which has no effect on the game."));
    }
    Element owner = 0;
    while (owner < ELEMENT_COUNT && field_named(owner, field_spec(field)->name) != field) {
        owner++;
    }
    g_autofree char *meaning = plain_words(NULL, owner, _(field_spec(field)->meaning));
    return g_strjoin(" ", meaning, advice_on(field), NULL);
}

ValueType field_type(Field field)
{
    return field == FIELD_NOTE ? VALUE_TEXT : field_spec(field)->type;
}

const char *field_absence(Field field)
{
    static const char *const absences[FIELD_NOTE + 1] = {
        [FIELD_TARGET] = N_("none"),
        [FIELD_AIM] = N_("none"),
        [FIELD_AMONG] = N_("as usual"),
        [FIELD_EACH] = N_("once"),
        [FIELD_STAGE] = N_("as usual"),
        [FIELD_REWARD_WHEN] = N_("on an event"),
        [FIELD_DECIMAL] = N_("as the numbers show"),
    };
    return absences[field] ? _(absences[field]) : NULL;
}

const char *element_noun(Element element)
{
    static const char *const nouns[ELEMENT_COUNT] = {
        [ELEMENT_MIEN] = N_("file"),
        [ELEMENT_REQUIRE] = N_("requirement"),
        [ELEMENT_CONSIDER] = N_("consideration"),
        [ELEMENT_ACCEPT] = N_("partner"),
        [ELEMENT_SOME] = N_("candidate list"),
        [ELEMENT_AT] = N_("moment"),
        [ELEMENT_EXPECT] = N_("expectation"),
        [ELEMENT_MODIFY] = N_("modifier"),
    };
    return _(nouns[element] ? nouns[element] : element_spec(element)->name);
}

char *element_help(Element element)
{
    return plain_words(NULL, element, _(element_spec(element)->meaning));
}

char *element_plural(Element element)
{
    /* These head the Behaviour page's lists. Any other is made by the rules of English. */
    static const char *const plurals[ELEMENT_COUNT] = {
        [ELEMENT_MIEN] = N_("files"),
        [ELEMENT_ACTION] = N_("actions"),
        [ELEMENT_CHOICE] = N_("choices"),
        [ELEMENT_RULE] = N_("rules"),
        [ELEMENT_GOAL] = N_("goals"),
        [ELEMENT_ROUTINE] = N_("routines"),
        [ELEMENT_EVENT] = N_("events"),
        [ELEMENT_THING] = N_("things"),
        [ELEMENT_STATUS] = N_("statuses"),
        [ELEMENT_ROLE] = N_("roles"),
        [ELEMENT_TAG] = N_("tags"),
        [ELEMENT_POLICY] = N_("policies"),
        [ELEMENT_OPTION] = N_("options"),
        [ELEMENT_REQUIRE] = N_("requirements"),
        [ELEMENT_CONSIDER] = N_("considerations"),
        [ELEMENT_EFFECT] = N_("effects"),
        [ELEMENT_STEP] = N_("steps"),
        [ELEMENT_MODIFY] = N_("modifiers"),
    };
    if (plurals[element]) {
        return g_strdup(_(plurals[element]));
    }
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
    g_autoptr(GArray) fields = node_fields(node);
    for (const Field *field = (const Field *)(void *)fields->data; *field; field++) {
        const Attribute *attribute = node_written(node, *field);
        bool speaks_for_itself =
            line->len == 0 && field_spec(*field)->required && *field < FIELD_FIRST_SELECTOR;
        if (attribute && *field != FIELD_SOURCE) {
            g_string_append(line, line->len ? "  \u00b7  " : "");
            if (!speaks_for_itself && *field != FIELD_CURVE && *field != FIELD_NAME) {
                g_autofree char *label = field_label(*field);
                g_string_append_printf(line, "%c%s ", g_ascii_tolower(*label), label + 1);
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
    g_autoptr(Sentence) sentence = has_sentence(node->element) ? sentence_new(project, node) : NULL;
    g_autofree char *summary = sentence ? sentence_text(sentence) : node_summary(node);
    own = own ? own : summary;
    return *own ? g_strdup(own) : g_strdup_printf(_("new %s"), element_noun(node->element));
}
