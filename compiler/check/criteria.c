/* Reads the requirements and considerations that options, actions, goals and routines are scored
 * on. */
#include "compiler/check/shared.h"
#include "compiler/check/switch_off.h"
#include "compiler/expr/curves.h"
#include "compiler/source/text.h"

static void add_part(Builder *builder, GArray *criteria, Criterion part, const Step *steps,
                     uint32_t count, const char *const *side)
{
    part.expression = expression_of(builder, part.expression->attribute, steps, count);
    /* The name of a goal or an expectation is for the whole of it, not for its condition. */
    if (!node_attribute(part.node, FIELD_NAME) || part.node->element != ELEMENT_REQUIRE) {
        part.text = trim(pool_text(builder->pool, side[0], (size_t)(side[1] - side[0])));
    }
    add_conjuncts(builder, criteria, part);
}

/* `a and b and c` parses as `(a and b) and c`. A loop finds the `and`s from last to first, so that
 * a long chain does not recurse deeply. */
void add_conjuncts(Builder *builder, GArray *criteria, Criterion whole)
{
    const Step *steps = whole.expression->steps;
    uint32_t count = whole.expression->count;
    if (!steps[count - 1].sides[0]) {
        g_array_append_val(criteria, whole);
        return;
    }
    g_autoptr(GArray) joins = g_array_new(false, false, sizeof(uint32_t));
    while (steps[count - 1].sides[0]) {
        uint32_t join = count - 1;
        g_array_append_val(joins, join);
        count = first_step_of_operand(steps, join - 1);
    }
    uint32_t first_join = g_array_index(joins, uint32_t, joins->len - 1);
    add_part(builder, criteria, whole, steps, count, steps[first_join].sides);
    for (guint i = joins->len; i-- > 0;) {
        uint32_t join = g_array_index(joins, uint32_t, i);
        add_part(builder, criteria, whole, steps + count, join - count, steps[join].sides + 2);
        count = join + 1;
    }
}

static void check_throughout(Builder *builder, const Node *node)
{
    const Attribute *throughout = node_attribute(node, FIELD_THROUGHOUT);
    if (throughout && node->parent->element != ELEMENT_ACTION) {
        hint(report(builder->diagnostics, attribute_name_place(throughout), CODE_MISPLACED,
                    "only an action's own requirements can hold throughout"),
             "put it on the actions that should stop");
    }
}

static void add_criteria(Builder *builder, GArray *criteria, const Node *parent, Element element,
                         Context context, bool split)
{
    bool is_requirement = element == ELEMENT_REQUIRE;
    context.wanted = is_requirement ? WANT_CONDITION : WANT_VALUE;
    FOR_EACH_CHILD (node, parent, element) {
        const Attribute *input = node_attribute(node, is_requirement ? FIELD_THAT : FIELD_INPUT);
        Criterion criterion = {
            .expression = expression_compile(builder, input, context),
            .curve = is_requirement ? NULL : curve_read(node, builder->pool, builder->diagnostics),
            .text = node_text(node, FIELD_NAME, input ? input->text : ""),
            .node = node,
            .holds_throughout = node_number(node, FIELD_THROUGHOUT) != 0,
        };
        check_throughout(builder, node);
        if (criterion.expression && split) {
            add_conjuncts(builder, criteria, criterion);
        } else if (criterion.expression) {
            g_array_append_val(criteria, criterion);
        }
    }
}

GArray *read_criteria(Builder *builder, const Node *node, Context context, bool split)
{
    GArray *criteria = pool_array(builder->pool, sizeof(Criterion));
    if (is_switched_off(node) ||
        (node->element == ELEMENT_OPTION && is_switched_off(node->parent))) {
        Criterion blocker = blocker_of(builder, node);
        g_array_append_val(criteria, blocker);
    }
    add_criteria(builder, criteria, node, ELEMENT_REQUIRE, context, split);
    add_criteria(builder, criteria, node, ELEMENT_CONSIDER, context, false);
    return criteria;
}
