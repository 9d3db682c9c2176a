/* Queries about expressions and criteria. */
#include "compiler/model/expressions.h"

#include "compiler/source/node.h"

bool expression_is_constant(const Expression *expression, double *value)
{
    if (!expression || expression->count != 1 || expression->steps[0].opcode != MIEN_OP_CONSTANT) {
        return false;
    }
    *value = expression->steps[0].constant;
    return true;
}

uint32_t first_step_of_operand(const Step *steps, uint32_t last)
{
    uint32_t at = last;
    for (uint32_t wanted = mien_arity(steps[at].opcode); wanted > 0; wanted--) {
        wanted += mien_arity(steps[--at].opcode);
    }
    return at;
}

bool reads_target(const Expression *expression)
{
    for (uint32_t i = 0; i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        /* A random draw differs for each target, and so does the noise of a policy. */
        if (step->who.subject == MIEN_TARGET || step->other.subject == MIEN_TARGET ||
            mien_reads(step->opcode, MIEN_READS_RANDOM | MIEN_READS_POLICY) ||
            (step->body && reads_target(step->body))) {
            return true;
        }
    }
    return false;
}

const char *expression_text(const Expression *expression)
{
    return expression->attribute->text;
}

Place expression_place(const Expression *expression)
{
    return attribute_place(expression->attribute);
}

Place criterion_place(const Criterion *criterion)
{
    return node_place(criterion->node);
}
