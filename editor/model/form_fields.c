/* Decides from a table, and from what is already written, which fields an element usually needs. */
#include "editor/model/form_fields.h"

#include "compiler/expr/curves.h"
#include "editor/model/labels.h"

enum { MOST_USUAL = 8, FEW_FIELDS = 4 };

/* The optional fields that each element shows at first. An element that is not listed shows all its
 * fields if it has only a few. */
static const Field usual_fields[ELEMENT_COUNT][MOST_USUAL] = {
    [ELEMENT_CHOICE] = {FIELD_TARGET, FIELD_PICK},
    [ELEMENT_OPTION] = {FIELD_OPTION_WEIGHT, FIELD_TEXT},
    [ELEMENT_REQUIRE] = {FIELD_THAT},
    [ELEMENT_CONSIDER] = {FIELD_CURVE},
    [ELEMENT_THING] = {FIELD_LIKE, FIELD_TAGS, FIELD_CAPACITY},
    [ELEMENT_EVENT] = {FIELD_TAGS, FIELD_LOUDNESS, FIELD_MEMORY, FIELD_STORY, FIELD_ACTOR_NAME,
                       FIELD_TARGET_NAME},
    [ELEMENT_RULE] = {FIELD_RULE_ID, FIELD_NAME},
    [ELEMENT_STATUS] = {FIELD_NAME, FIELD_STATUS_SCOPE, FIELD_LASTS, FIELD_STACKS, FIELD_FADES},
    [ELEMENT_ACTION] = {FIELD_OPTION_WEIGHT, FIELD_AIM, FIELD_DURATION, FIELD_COOLDOWN},
    [ELEMENT_GOAL] = {FIELD_OPTION_WEIGHT, FIELD_AIM},
    [ELEMENT_STEP] = {FIELD_STEP_TARGET},
    [ELEMENT_EFFECT] = {FIELD_ADD, FIELD_IF},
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
    bool is_claim = field == FIELD_HAPPENS || field == FIELD_NEVER || field == FIELD_CLAIM;
    bool has_event = node_written(node, FIELD_HAPPENS) || node_written(node, FIELD_NEVER);
    bool names_entity = field == FIELD_BY || field == FIELD_DONE_TO;
    return (is_claim && has_event) ||
           ((is_claim || names_entity) && node_written(node, FIELD_CLAIM)) ||
           (field == FIELD_ADD && node_written(node, FIELD_ASSIGN));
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
    const Field *usual = usual_fields[node->kind];
    bool is_needed =
        node->element == node->kind || node->kind == ELEMENT_TRAIT || field >= FIELD_FIRST_SELECTOR;
    if ((field_spec(field)->required && is_needed) || node_written(node, field)) {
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
    g_autoptr(GArray) allowed = node_fields(node);
    for (int rest = 0; rest <= all; rest++) {
        for (const Field *field = (const Field *)(void *)allowed->data; *field; field++) {
            if (is_usual(node, *field) != rest && !(rest && is_foreign(node, *field))) {
                g_array_append_vals(fields, field, 1);
            }
        }
    }
    return fields;
}

bool has_field(const GArray *fields, Field field)
{
    guint index = 0;
    while (index < fields->len && g_array_index(fields, Field, index) != field) {
        index++;
    }
    return index < fields->len;
}

void update_fields(GArray *shown, const Node *node, bool all, const bool *left_out)
{
    g_autoptr(GArray) wanted = fields_to_show(node, all);
    for (guint i = shown->len; i-- > 0;) {
        Field field = g_array_index(shown, Field, i);
        if (is_foreign(node, field) && !has_field(wanted, field)) {
            g_array_remove_index(shown, i);
        }
    }
    for (guint i = 0; i < wanted->len; i++) {
        Field field = g_array_index(wanted, Field, i);
        if (!has_field(shown, field) && !(left_out && left_out[field])) {
            g_array_append_val(shown, field);
        }
    }
}
