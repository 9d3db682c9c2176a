/* Reads statuses, and hands each modifier to the trait that it modifies. */
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"

static void check_attributes(Builder *builder, const Status *status)
{
    static const Field of_stacks[] = {FIELD_LASTS, FIELD_STACKS, FIELD_FADES};
    const Node *node = status->named.node;
    for (size_t i = 0; status->has_condition && i < G_N_ELEMENTS(of_stacks); i++) {
        const Attribute *attribute = node_attribute(node, of_stacks[i]);
        if (attribute) {
            hint(report(builder->diagnostics, attribute_name_place(attribute), CODE_MISPLACED,
                        "a status with 'while' is never applied, so it cannot have '%s'",
                        attribute_name(attribute)),
                 "take one of them out; a <rule when=\"...\"> can apply a status on a condition");
        }
    }
    check_whole(builder, node, FIELD_STACKS);
    double seconds = 0;
    if (expression_is_constant(status->lasts.expression, &seconds) && seconds <= 0) {
        hint(report(builder->diagnostics, expression_place(status->lasts.expression),
                    CODE_NO_EFFECT, "'%s' lasts no time, so nothing ever has it", status->named.id),
             "give a time such as 1h, or take 'lasts' out to keep it until it is removed");
    }
}

/* As with an influence, what an entity has can reach all of its ties. */
static bool can_modify(const Status *status, const Trait *trait)
{
    return trait->model->scope == status->scope || trait->model->scope == MIEN_OF_TIES;
}

static void read_modifier(Builder *builder, Status *status, const Node *node)
{
    const Attribute *id = node_attribute(node, FIELD_TRAIT);
    Trait *trait = id ? resolve_trait(builder, NULL, id->text, attribute_place(id)) : NULL;
    if (trait && !can_modify(status, trait)) {
        hint(report(
                 builder->diagnostics, attribute_place(id), CODE_WRONG_SCOPE,
                 "the status '%s' has the scope '%s', so it cannot modify %s, whose scope is '%s'",
                 status->named.id, scope_name(status->scope), trait->named.id,
                 scope_name(trait->model->scope)),
             "%s",
             trait->model->scope == MIEN_OF_WORLD
                 ? "give the trait an offset that reads has(someone, status)"
                 : "give the status the trait's scope");
        return;
    }
    Context context = context_of_holder(trait ? trait->model->scope : status->scope, WANT_NUMBER);
    const Expression *amount =
        expression_compile(builder, node_attribute(node, FIELD_MODIFY_BY), context);
    if (trait && amount && check_gradual(builder, trait, node, "assign it with an <effect>")) {
        Modifier *modifier = POOL_NEW(builder->pool, Modifier, 1);
        *modifier = (Modifier){node, status, trait, amount};
        trait->modifiers = trait->modifiers ? trait->modifiers : pool_list(builder->pool);
        g_ptr_array_add(trait->modifiers, modifier);
        g_ptr_array_add(status->modifiers, modifier);
    }
}

static void read_status(Builder *builder, Status *status)
{
    const Node *node = status->named.node;
    status->lasts =
        read_amount(builder, node, FIELD_LASTS, context_of_holder(status->scope, WANT_NUMBER));
    status->lasts.fallback = MIEN_ENDLESS;
    status->stacks = (uint32_t)node_number(node, FIELD_STACKS);
    status->fades = node_number(node, FIELD_FADES) != 0;
    status_condition(builder, status);
    check_attributes(builder, status);
    if (is_switched_off(node)) {
        status->lasts = (Amount){NULL, 0};
        return;
    }
    FOR_EACH_CHILD (modifier, node, ELEMENT_MODIFY) {
        read_modifier(builder, status, modifier);
    }
}

/* They go by id, so that moving a status changes no sum. */
void read_statuses(Builder *builder)
{
    GPtrArray *statuses = builder->project->statuses.list;
    g_ptr_array_sort(statuses, compare_named);
    FOR_EACH (Status, status, statuses) {
        read_status(builder, status);
    }
}
