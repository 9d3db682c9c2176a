/* Plans a change to a part that a scenario inherits. The heir gets its own copy, and the scenario
 * that it inherits from is left alone. */
#include "compiler/edit/markup.h"
#include "compiler/edit/planner.h"
#include "compiler/model/scenario.h"

static const Node *find_replacement(const Node *heir, const char *key)
{
    for (const Node *child = heir->first_child; child; child = child->next) {
        g_autofree char *own = replacement_key(child);
        if (g_strcmp0(own, key) == 0) {
            return child;
        }
    }
    return NULL;
}

static void apply_settings(Plan *plan, const Node *node, const Setting *settings)
{
    for (int i = 0; i < MOST_SETTINGS && settings[i].field; i++) {
        const char *text = settings[i].text;
        markup_set(plan, node, settings[i].field, text && *text ? text : NULL);
    }
}

void plan_replace(Planner *planner)
{
    const Change *change = planner->change;
    const Node *node = planner->node;
    const Named *heir =
        address_named(planner->project, (Address){ELEMENT_SCENARIO, .id = change->other});
    bool is_part = node && node->parent && node->parent->element == ELEMENT_SCENARIO;
    g_autofree char *key = is_part ? replacement_key(node) : NULL;
    if (!heir || !key) {
        plan_refuse(planner->plan, "Only a scenario's part with an id can be replaced in an heir.");
        return;
    }
    /* The heir may already have its copy, if a second change was sent before the first was
     * compiled. */
    const Node *made = find_replacement(heir->node, key);
    if (made) {
        apply_settings(planner->plan, made, change->settings);
    } else if (require_editable(planner, heir)) {
        g_autoptr(Plan) changes = plan_new();
        apply_settings(changes, node, change->settings);
        g_autofree char *copy = markup_copy(changes, node);
        markup_insert(planner->plan, heir->node, node->element, NULL, copy);
    }
}
