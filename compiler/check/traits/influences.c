/* Resolves each trait's influences, and builds the expression that adds them and its statuses
 * when it is read. */
#include "compiler/check/overrides/precedence.h"
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "runtime/src/format/maths.h"

/* ---- Which influences are in force ---------------------------------------------------------- */

/* Of the influences from one trait, those in the last layer count. A layer's influences add up, so
 * that two mods need not know of each other. */
typedef enum Layer { LAYER_OWN, LAYER_LIBRARY_OVERRIDE, LAYER_OVERRIDE } Layer;

static Layer layer_of(const Influence *influence)
{
    if (influence->node->parent->element != ELEMENT_OVERRIDE) {
        return LAYER_OWN;
    }
    return influence->node->source->library_name ? LAYER_LIBRARY_OVERRIDE : LAYER_OVERRIDE;
}

/* Puts the last layer first. The order is whole, so that moving an element changes no sum. */
static int compare_influences(const void *left, const void *right)
{
    const Influence *a = left;
    const Influence *b = right;
    if (a->from != b->from) {
        return g_ascii_strcasecmp(a->from->named.id, b->from->named.id);
    }
    if (layer_of(a) != layer_of(b)) {
        return (int)layer_of(b) - (int)layer_of(a);
    }
    return (a->weight > b->weight) - (a->weight < b->weight);
}

/* As in a formula, a tie can read its owner's traits, and anything can read the world's. */
static bool can_read(const Trait *trait, const Trait *from)
{
    return trait_store(from) == trait_store(trait) || trait_store(from) == MIEN_WORLD_STORE ||
           trait_store(trait) == MIEN_TIE_STORE;
}

static void read_influence(Builder *builder, const Trait *trait, const Node *node, GArray *all)
{
    const Attribute *id = node_attribute(node, FIELD_INFLUENCE_FROM);
    Trait *from = id ? resolve_trait(builder, trait->model, id->text, attribute_place(id)) : NULL;
    if (from && !can_read(trait, from)) {
        hint(report(builder->diagnostics, attribute_place(id), CODE_WRONG_SCOPE,
                    "%s has the scope '%s', so it cannot influence %s, whose scope is '%s'",
                    from->named.id, scope_name(from->model->scope), trait->named.id,
                    scope_name(trait->model->scope)),
             "write a formula that says whose %s to read, and take the influence from that",
             from->named.id);
    } else if (from && check_gradual(builder, trait, node, "assign it in a rule")) {
        const char *name = node_text(node, FIELD_NAME, "");
        Influence influence = {node, from, node_number(node, FIELD_INFLUENCE_WEIGHT),
                               *name ? name : NULL};
        g_array_append_val(all, influence);
    }
}

static bool is_cancelled(Builder *builder, const Influence *influence, const GArray *all)
{
    for (guint i = 0; layer_of(influence) != LAYER_OWN && i < all->len; i++) {
        const Influence *other = &g_array_index(all, Influence, i);
        if (other->from == influence->from && other->weight == 0 && layer_of(other) != LAYER_OWN &&
            outranks(builder, other->node, influence->node)) {
            return true;
        }
    }
    return false;
}

static void gather_influences(Builder *builder, Trait *trait, GArray *all)
{
    FOR_EACH_CHILD (node, trait->named.node, ELEMENT_INFLUENCE) {
        read_influence(builder, trait, node, all);
    }
    for (guint i = 0; trait->influence_changes && i < trait->influence_changes->len; i++) {
        read_influence(builder, trait, trait->influence_changes->pdata[i], all);
    }
    g_array_sort(all, compare_influences);
    trait->influences = POOL_NEW(builder->pool, Influence, all->len);
    const Influence *first = NULL;
    for (guint i = 0; i < all->len; i++) {
        const Influence *influence = &g_array_index(all, Influence, i);
        first = first && first->from == influence->from ? first : influence;
        if (layer_of(influence) == layer_of(first) && influence->weight != 0 &&
            !is_cancelled(builder, influence, all)) {
            trait->influences[trait->influence_count++] = *influence;
        }
    }
}

/* ---- Readings ------------------------------------------------------------------------------- */

/* Pushes `weight` times a trait, and joins it to the value before, if there is one. */
static void append_part(GArray *steps, Trait *trait, double weight, mien_opcode join)
{
    uint32_t store = trait_store(trait);
    bool is_first = steps->len == 0;
    Step load = {MIEN_OP_LOAD, .trait = trait};
    load.who.subject = store == MIEN_WORLD_STORE ? MIEN_NOBODY : MIEN_SELF;
    load.other.subject = store == MIEN_TIE_STORE ? MIEN_TARGET : MIEN_SELF;
    g_array_append_val(steps, load);
    g_array_append_vals(steps, &(Step){MIEN_OP_CONSTANT, .constant = mien_narrow(weight)}, 1);
    g_array_append_vals(steps, &(Step){.opcode = MIEN_OP_MULTIPLY}, 1);
    if (!is_first) {
        g_array_append_vals(steps, &(Step){.opcode = join}, 1);
    }
}

/* Adds a modifier's amount times the strength of its status. */
static void append_modifier(GArray *steps, const Modifier *modifier)
{
    const Status *status = modifier->status;
    bool is_first = steps->len == 0;
    if (status->condition) {
        g_array_append_vals(steps, status->condition->steps, status->condition->count);
    } else {
        Step strength = {MIEN_OP_STRENGTH, .status = &modifier->status->named};
        strength.other.subject = status->scope == MIEN_OF_TIES ? MIEN_TARGET : MIEN_NOBODY;
        g_array_append_val(steps, strength);
    }
    g_array_append_vals(steps, modifier->amount->steps, modifier->amount->count);
    g_array_append_vals(steps, &(Step){.opcode = MIEN_OP_MULTIPLY}, 1);
    g_array_append_vals(steps, &(Step){.opcode = MIEN_OP_ADD}, is_first ? 0 : 1);
}

/* Where to report a fault in a trait's reading. */
static const Attribute *reading_attribute(const Trait *trait)
{
    if (trait->expression) {
        return trait->expression->attribute;
    }
    if (trait->influence_count > 0) {
        return node_attribute(trait->influences[0].node, FIELD_INFLUENCE_FROM);
    }
    return trait->modifiers ? ((const Modifier *)trait->modifiers->pdata[0])->amount->attribute
                            : node_attribute(trait->links[0].node, FIELD_LINK_TO);
}

static const Expression *build_reading(Builder *builder, const Trait *trait)
{
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(Step));
    if (trait->expression) {
        g_array_append_vals(steps, trait->expression->steps, trait->expression->count);
    }
    double divisor = link_divisor(trait);
    for (uint32_t i = 0; i < trait->link_count; i++) {
        append_part(steps, trait->links[i].to, trait->links[i].weight / divisor,
                    trait->form == MIEN_STRONGEST ? MIEN_OP_MAX : MIEN_OP_ADD);
    }
    for (uint32_t i = 0; i < trait->influence_count; i++) {
        append_part(steps, trait->influences[i].from, trait->influences[i].weight, MIEN_OP_ADD);
    }
    for (guint i = 0; trait->modifiers && i < trait->modifiers->len; i++) {
        append_modifier(steps, trait->modifiers->pdata[i]);
    }
    return expression_of(builder, reading_attribute(trait), &g_array_index(steps, Step, 0),
                         steps->len);
}

/* Flattening replaces a sub-trait of the same form with its terms, which lack its reading. */
static bool would_miss_influence(const Trait *trait)
{
    for (uint32_t i = 0; i < trait->link_count; i++) {
        if (trait->links[i].to->form == trait->form && trait->links[i].to->reading) {
            return true;
        }
    }
    return false;
}

void read_influences(Builder *builder)
{
    const GPtrArray *traits = builder->project->traits.list;
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(Influence));
    FOR_EACH (Trait, trait, traits) {
        gather_influences(builder, trait, g_array_set_size(all, 0));
        trait->reading = trait->influence_count > 0 || trait->modifiers
                             ? build_reading(builder, trait)
                             : trait->expression;
    }
    /* Each round climbs at least one level. A longer chain of links is an error anyway. */
    bool changed = true;
    for (int round = 0; changed && round < MAX_DEPTH; round++) {
        changed = false;
        FOR_EACH (Trait, trait, traits) {
            if (!trait->reading && would_miss_influence(trait)) {
                trait->reading = build_reading(builder, trait);
                changed = true;
            }
        }
    }
}
