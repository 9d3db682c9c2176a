#include "editor/model/wording.h"

#include "compiler/expr/curves.h"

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
        [FIELD_TARGET] = "none", [FIELD_AIM] = "none",       [FIELD_AMONG] = "as usual",
        [FIELD_EACH] = "once",   [FIELD_STAGE] = "as usual", [FIELD_REWARD_WHEN] = "on an event",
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

enum { MOST_USUAL = 8, FEW_FIELDS = 4, LONGEST_SUMMARY = 200 };

/* Beyond those that are required. An element with few fields shows them all. */
static const Field usual_fields[ELEMENT_COUNT][MOST_USUAL] = {
    [ELEMENT_CHOICE] = {FIELD_TARGET, FIELD_PICK},
    [ELEMENT_REQUIRE] = {FIELD_THAT},
    [ELEMENT_CONSIDER] = {FIELD_CURVE},
    [ELEMENT_THING] = {FIELD_LIKE, FIELD_TAGS, FIELD_CAPACITY},
    [ELEMENT_EVENT] = {FIELD_TAGS, FIELD_LOUDNESS, FIELD_MEMORY, FIELD_STORY},
    [ELEMENT_RULE] = {FIELD_RULE_ID, FIELD_ON, FIELD_AS, FIELD_IF, FIELD_WHEN},
    [ELEMENT_ACTION] = {FIELD_OPTION_WEIGHT, FIELD_AIM, FIELD_DURATION, FIELD_COOLDOWN},
    [ELEMENT_GOAL] = {FIELD_OPTION_WEIGHT, FIELD_AIM},
    [ELEMENT_STEP] = {FIELD_STEP_TARGET},
    [ELEMENT_EFFECT] = {FIELD_ADD},
    [ELEMENT_EMIT] = {FIELD_ACTOR, FIELD_EVENT_TARGET},
    [ELEMENT_TELL] = {FIELD_ABOUT},
    [ELEMENT_FORGET] = {FIELD_ABOUT},
    [ELEMENT_GRANT] = {FIELD_HOLDER, FIELD_OF},
    [ELEMENT_REVOKE] = {FIELD_HOLDER, FIELD_OF},
    [ELEMENT_POLICY] = {FIELD_POLICY_ACTIONS, FIELD_POLICY_CHOICE},
    [ELEMENT_REWARD] = {FIELD_REWARD_ON, FIELD_REWARD_WHEN},
    [ELEMENT_SCENARIO] = {FIELD_SCENARIO_LIKE, FIELD_LENGTH},
    [ELEMENT_SPAWN] = {FIELD_SPAWN_WHO, FIELD_PLACE, FIELD_X, FIELD_Y},
    [ELEMENT_CROWD] = {FIELD_SPAWN_WHO, FIELD_POPULATION, FIELD_PLACE},
    [ELEMENT_AT] = {FIELD_TIME, FIELD_EVERY},
    [ELEMENT_MOVE] = {FIELD_WHO, FIELD_DESTINATION, FIELD_X, FIELD_Y},
    [ELEMENT_TALLY] = {FIELD_HAPPENS, FIELD_BY, FIELD_DONE_TO},
    [ELEMENT_EXPECT] = {FIELD_HAPPENS, FIELD_NEVER, FIELD_BY, FIELD_DONE_TO, FIELD_CLAIM},
};

/* Whether what is written already leaves no use for the field. */
static bool is_displaced(const Node *node, Field field)
{
    bool is_for_event = field == FIELD_ON || field == FIELD_AS || field == FIELD_IF;
    bool is_claim = field == FIELD_HAPPENS || field == FIELD_NEVER || field == FIELD_CLAIM;
    bool has_event = node_written(node, FIELD_HAPPENS) || node_written(node, FIELD_NEVER);
    bool is_party = field == FIELD_BY || field == FIELD_DONE_TO;
    return (is_claim && has_event) || ((is_claim || is_party) && node_written(node, FIELD_CLAIM)) ||
           (field == FIELD_ADD && node_written(node, FIELD_ASSIGN)) ||
           (field == FIELD_WHEN && node_written(node, FIELD_ON)) ||
           (is_for_event && node_written(node, FIELD_WHEN));
}

static bool is_usual(const Node *node, Field field)
{
    const Field *usual = usual_fields[node->element];
    if (field_spec(field)->required || node_written(node, field)) {
        return true;
    }
    if (node->element == ELEMENT_CONSIDER && shape_has(curve_shape(node), field)) {
        return true;
    }
    for (int i = 0; i < MOST_USUAL; i++) {
        if (usual[i] == field) {
            return !is_displaced(node, field);
        }
    }
    bool is_label = field == FIELD_NAME || field == FIELD_SOURCE || field == FIELD_WAS ||
                    field == FIELD_CHARACTER_WAS;
    bool has_few = !element_spec(node->element)->fields[FEW_FIELDS + 2];
    return !usual[0] && has_few && !is_label;
}

/* Another shape's settings are no use even on request. */
static bool is_foreign(const Node *node, Field field)
{
    return node->element == ELEMENT_CONSIDER && field >= FIELD_AT && field <= FIELD_POINTS;
}

GArray *fields_to_show(const Node *node, bool all)
{
    GArray *fields = g_array_new(true, false, sizeof(Field));
    if (node->element == ELEMENT_NOTE) {
        g_array_append_vals(fields, &(Field){FIELD_NOTE}, 1);
    }
    for (int rest = 0; rest <= all; rest++) {
        for (const Field *field = element_spec(node->element)->fields; *field; field++) {
            if (is_usual(node, *field) != rest && !(rest && is_foreign(node, *field))) {
                g_array_append_vals(fields, field, 1);
            }
        }
    }
    return fields;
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

static bool is_between(const Diagnostic *problem, const Node *node, uint32_t start, uint32_t end)
{
    return problem->file_order == node->source->order && problem->offset >= start &&
           problem->offset < end;
}

static Field field_at(const Node *node, uint32_t offset)
{
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const AttributeSpan *span = &node->attributes[i].span;
        if (offset >= span->name && offset <= span->value_end) {
            return node->attributes[i].field;
        }
    }
    return FIELD_END;
}

const Diagnostic *find_problem(const Project *project, const Node *node, Field field)
{
    FOR_EACH (const Diagnostic, problem, project->diagnostics->list) {
        if (node && is_between(problem, node, node->span.start, node->span.content) &&
            field_at(node, problem->offset) == field) {
            return problem;
        }
    }
    return NULL;
}

const Diagnostic *worst_problem(const Project *project, const Node *node)
{
    const Diagnostic *worst = NULL;
    FOR_EACH (const Diagnostic, problem, project->diagnostics->list) {
        if (is_between(problem, node, node->span.start, node->span.end) &&
            (!worst || worst->severity != SEVERITY_ERROR)) {
            worst = problem;
        }
    }
    return worst;
}

char *problem_text(const Diagnostic *problem)
{
    return problem ? g_strdup_printf("%s: %s", problem->message, problem->hint) : NULL;
}
