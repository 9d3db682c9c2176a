/* A sample such as `if(hour above 22, 1, 0)` can be the same at both ends of a stride, and differ
 * in between. But then some comparison, or the quotient of some `mod`, differs at the two ends. So
 * trying a stride has the interpreter hash those. */
#include "format/maths.h"
#include "vm.h"

static uint64_t order_of(float a, float b)
{
    return (uint64_t)(a < b) + (a <= b);
}

MIEN_COMMON uint64_t whole_part(double value)
{
    const double largest = 1e18;
    return (uint64_t)(int64_t)mien_clamp(value, -largest, largest) * 2 + (value < 0);
}

static uint64_t piece_of_curve(const mien_view *view, const mien_curve *curve, float x)
{
    double along = ((double)x - curve->origin) * curve->scale;
    uint64_t piece = along < 0;
    for (uint32_t i = curve->points.first; i < mien_span_end(curve->points); i++) {
        piece += along < mien_point_at(view, i)->x;
    }
    return piece;
}

/* Where a result may turn back, and so hide a peak. */
static uint64_t side_of_turn(const mien_view *view, const mien_instruction *step,
                             const float *const *inputs, uint32_t lane)
{
    switch (step->opcode) {
    case MIEN_OP_MIN:
    case MIEN_OP_MAX:
        return inputs[0][lane] < inputs[1][lane];
    case MIEN_OP_MULTIPLY:
        return (uint64_t)(inputs[0][lane] < 0) * 2 + (inputs[1][lane] < 0);
    case MIEN_OP_ABS:
    case MIEN_OP_POW:
        return inputs[0][lane] < 0;
    case MIEN_OP_CURVE:
        return piece_of_curve(view, mien_curve_at(view, step->operand), inputs[0][lane]);
    default:
        return 0;
    }
}

void mien_note_branches(const mien_worker *worker, const mien_instruction *step,
                        const float *const *inputs, uint32_t count)
{
    mien_branches *branches = worker->branches;
    int is_comparison = mien_class_of(step->opcode) == MIEN_CLASS_COMPARISON;
    for (uint32_t lane = 0; (is_comparison || branches->has_cycles) && lane < count; lane++) {
        float first = inputs[0][lane];
        uint64_t branch;
        if (is_comparison) {
            branch = order_of(first, inputs[1][lane]);
        } else if (step->opcode == MIEN_OP_MODULO) {
            branch = inputs[1][lane] == 0 ? 0 : whole_part((double)first / inputs[1][lane]);
        } else if (step->opcode == MIEN_OP_FLOOR) {
            branch = whole_part(first);
        } else {
            branch = side_of_turn(worker->view, step, inputs, lane);
        }
        branches->hash = branches->hash * UINT64_C(0x9e3779b97f4a7c15) + branch;
    }
}
