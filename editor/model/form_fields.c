/* Decides from a table, and from what is already written, which fields an element usually needs. */
#include "editor/model/form_fields.h"

#include "compiler/expr/curves.h"
#include "editor/model/labels.h"

enum { MOST_USUAL = 8, FEW_FIELDS = 4 };

/* The optional fields that each element shows at first. An element that is not listed shows all its
 * fields if it has only a few. */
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

/* Returns whether a field that is already written makes this one useless. */
static bool is_displaced(const Node *node, Field field)
{
    bool is_for_event = field == FIELD_ON || field == FIELD_AS || field == FIELD_IF;
    bool is_claim = field == FIELD_HAPPENS || field == FIELD_NEVER || field == FIELD_CLAIM;
    bool has_event = node_written(node, FIELD_HAPPENS) || node_written(node, FIELD_NEVER);
    bool names_entity = field == FIELD_BY || field == FIELD_DONE_TO;
    return (is_claim && has_event) ||
           ((is_claim || names_entity) && node_written(node, FIELD_CLAIM)) ||
           (field == FIELD_ADD && node_written(node, FIELD_ASSIGN)) ||
           (field == FIELD_WHEN && node_written(node, FIELD_ON)) ||
           (is_for_event && node_written(node, FIELD_WHEN));
}

/* The name and the source, which every element has, do not count. */
static bool has_few_fields(Element element)
{
    int count = 0;
    for (const Field *field = element_spec(element)->fields; *field; field++) {
        count++;
    }
    return count <= FEW_FIELDS + 2;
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
    return !usual[0] && has_few_fields(node->element) && !is_label;
}

/* The settings of other shapes of curve are hidden even when the user asks for all fields. */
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
