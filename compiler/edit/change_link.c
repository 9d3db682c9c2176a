/* Plans the changes to links and influences. A change to a library trait is written as an override.
 */
#include "compiler/edit/markup.h"
#include "compiler/edit/planner.h"
#include "compiler/edit/probe.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"

/* Falls back on comparing the text, so that a link to a deleted trait can still be removed. */
static bool leads_to(const Planner *planner, const Node *link, const char *id)
{
    const Model *scope = ((const Trait *)planner->named)->model;
    const char *written = node_text(link, FIELD_LINK_TO, "");
    const Trait *to = find_trait(planner->project, scope, written);
    return to ? to == find_trait(planner->project, scope, id) : same_id(written, id);
}

static const Node *own_link(const Planner *planner)
{
    FOR_EACH_CHILD (link, planner->named->node, ELEMENT_LINK) {
        if (leads_to(planner, link, planner->change->other)) {
            return link;
        }
    }
    return NULL;
}

/* Gives the <link> or <unlink> in an override that concerns the change's other trait, or null. */
static const Node *overriding_link(const Planner *planner)
{
    const GPtrArray *changes = ((const Trait *)planner->named)->link_changes;
    for (guint i = 0; changes && i < changes->len; i++) {
        if (leads_to(planner, changes->pdata[i], planner->change->other)) {
            return changes->pdata[i];
        }
    }
    return NULL;
}

static bool check_link(Planner *planner, const Trait *trait, const Trait *to, bool exists)
{
    const char *weight = planner->change->text;
    double value = 1;
    if (weight && number_parse(weight, NUMBER_PLAIN, &value) != NUMBER_OK) {
        plan_refuse(planner->plan, "\u201c%s\u201d is not a weight. Try 0.7, 70%% or -1.", weight);
    } else if (trait->form == MIEN_STRONGEST && value <= 0) {
        plan_refuse(planner->plan, "The weights of a strongest trait must be above 0.");
    } else if (exists && !weight) {
        plan_refuse(planner->plan, "%s already feeds %s.", to->named.id, trait->named.id);
    } else if (!exists) {
        planner->plan->refusal = probe_link(trait, to);
    }
    return !planner->plan->refusal;
}

void plan_link(Planner *planner)
{
    const Trait *trait = (const Trait *)planner->named;
    const Trait *to = require_trait(planner, planner->change->other);
    const Node *own = to ? own_link(planner) : NULL;
    const Node *overriding = to ? overriding_link(planner) : NULL;
    bool exists = overriding ? overriding->element == ELEMENT_LINK : own != NULL;
    if (!to || !check_link(planner, trait, to, exists)) {
        return;
    }
    const char *weight = planner->change->text;
    g_autofree char *tag = markup_tag(ELEMENT_LINK, FIELD_LINK_TO, id_from(trait, to),
                                      FIELD_LINK_WEIGHT, weight, FIELD_END);
    if (trait->form == MIEN_LEAF) {
        drop_leaf_fields(planner, trait, FIELD_MIN);
    }
    if (overriding && exists) {
        markup_set(planner->plan, overriding, FIELD_LINK_WEIGHT, weight);
    } else if (overriding) {
        markup_replace(planner->plan, overriding, tag);
    } else if (!is_editable(planner, trait->named.node)) {
        add_to_override(planner, trait, ELEMENT_LINK, tag);
    } else if (own) {
        markup_set(planner->plan, own, FIELD_LINK_WEIGHT, weight);
    } else {
        markup_insert(planner->plan, trait->named.node, ELEMENT_LINK, NULL, tag);
    }
}

void plan_unlink(Planner *planner)
{
    const Trait *trait = (const Trait *)planner->named;
    const Node *own = own_link(planner);
    const Node *overriding = overriding_link(planner);
    if (own && !is_editable(planner, own)) {
        g_autofree char *tag =
            markup_tag(ELEMENT_UNLINK, FIELD_LINK_TO, node_text(own, FIELD_LINK_TO, ""), FIELD_END);
        if (overriding) {
            markup_replace(planner->plan, overriding, tag);
        } else {
            add_to_override(planner, trait, ELEMENT_UNLINK, tag);
        }
        return;
    }
    if (overriding) {
        remove_from_override(planner, overriding);
    }
    if (own) {
        markup_remove(planner->plan, own);
    }
    if (own && trait->link_count == 1) {
        markup_set(planner->plan, trait->named.node, FIELD_COMBINE, NULL);
    }
}

/* Gives the influences that are written from `from`: the trait's own, and then its overrides'. */
static GPtrArray *written_influences(const Planner *planner, const Trait *trait, const Trait *from)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    FOR_EACH_CHILD (node, trait->named.node, ELEMENT_INFLUENCE) {
        g_ptr_array_add(all, node);
    }
    if (trait->influence_changes) {
        g_ptr_array_extend(all, trait->influence_changes, NULL, NULL);
    }
    GPtrArray *found = g_ptr_array_new();
    FOR_EACH (Node, node, all) {
        const char *id = node_text(node, FIELD_INFLUENCE_FROM, "");
        if (find_trait(planner->project, trait->model, id) == from) {
            g_ptr_array_add(found, node);
        }
    }
    return found;
}

/* One element is left to give the weight. The library's cannot be removed, so they are overridden.
 */
static void write_influence(Planner *planner, const Trait *trait, const Trait *from, bool removes)
{
    g_autoptr(GPtrArray) written = written_influences(planner, trait, from);
    const Node *kept = NULL;
    bool has_library = false;
    FOR_EACH (const Node, node, written) {
        has_library |= !is_editable(planner, node);
        kept = is_editable(planner, node) ? node : kept;
    }
    bool needs_one = has_library || !removes;
    FOR_EACH (const Node, node, written) {
        if (is_editable(planner, node) && !(needs_one && node == kept)) {
            remove_from_override(planner, node);
        }
    }
    const char *weight = planner->change->text;
    g_autofree char *tag = markup_tag(ELEMENT_INFLUENCE, FIELD_INFLUENCE_FROM, id_from(trait, from),
                                      FIELD_INFLUENCE_WEIGHT, weight, FIELD_END);
    if (needs_one && kept) {
        markup_set(planner->plan, kept, FIELD_INFLUENCE_WEIGHT, weight);
    } else if (needs_one && is_editable(planner, trait->named.node)) {
        markup_insert(planner->plan, trait->named.node, ELEMENT_INFLUENCE, NULL, tag);
    } else if (needs_one) {
        add_to_override(planner, trait, ELEMENT_INFLUENCE, tag);
    }
}

void plan_influence(Planner *planner)
{
    const Trait *trait = (const Trait *)planner->named;
    const Trait *from = require_trait(planner, planner->change->other);
    const char *weight = planner->change->text ? planner->change->text : "";
    double value = 0;
    if (from && number_parse(weight, NUMBER_PLAIN, &value) != NUMBER_OK) {
        plan_refuse(planner->plan, "\u201c%s\u201d is not a weight. Try 0.3, 30%% or -1.", weight);
    } else if (from && value != 0) {
        planner->plan->refusal = probe_cycle(trait, from);
    }
    if (from && !planner->plan->refusal) {
        write_influence(planner, trait, from, value == 0);
    }
}

void plan_revert(Planner *planner)
{
    if (planner->change->other) {
        const Node *overriding = overriding_link(planner);
        if (overriding) {
            remove_from_override(planner, overriding);
        }
        return;
    }
    FOR_EACH (const File, file, planner->project->files) {
        FOR_EACH_CHILD (node, file->root, ELEMENT_OVERRIDE) {
            if (same_id(node_text(node, FIELD_TRAIT, ""), planner->named->id) &&
                is_editable(planner, node)) {
                markup_remove(planner->plan, node);
            }
        }
    }
}
