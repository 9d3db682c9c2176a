/* A sample such as `if(hour above 22, 1, 0)` can be the same at both ends of a stride, and differ
 * in between. But then some comparison, or the quotient of some `mod`, differs at the two ends. So
 * trying a stride has the interpreter hash those. Where something may repeat, it also hashes the
 * sides of each point at which a result may turn back, and so hide a peak. */
#include "format/maths.h"
#include "vm.h"

MIEN_OUT_OF_LINE static uint64_t piece_of_curve(const mien_view *view, const mien_curve *curve,
                                                float x)
{
    double along = ((double)x - curve->origin) * curve->scale;
    uint64_t piece = along < 0;
    for (uint32_t i = curve->points.first; i < mien_span_end(curve->points); i++) {
        piece += along < mien_point_at(view, i)->x;
    }
    return piece;
}

/* `b` is 1 for an operation that has only one input. */
MIEN_OUT_OF_LINE static uint64_t branch_of(const mien_view *view, const mien_instruction *step,
                                           float a, float b)
{
    const double largest = 1e18;
    uint64_t signs = (uint64_t)(a < 0) * 2 + (b < 0);
    switch (step->opcode) {
    case MIEN_OP_MODULO:
    case MIEN_OP_FLOOR:
        return b == 0 ? 0
                      : (uint64_t)(int64_t)mien_clamp((double)a / b, -largest, largest) * 4 + signs;
    case MIEN_OP_MIN:
    case MIEN_OP_MAX:
        return a < b;
    case MIEN_OP_MULTIPLY:
    case MIEN_OP_ABS:
    case MIEN_OP_POW:
        return signs;
    case MIEN_OP_CURVE:
        return piece_of_curve(view, mien_curve_at(view, step->operand), a);
    default:
        return 0;
    }
}

void mien_note_branches(const mien_worker *worker, const mien_instruction *step,
                        const float *const *inputs, uint32_t count)
{
    mien_branches *branches = worker->branches;
    int is_comparison = mien_class_of(step->opcode) == MIEN_CLASS_COMPARISON;
    if (!is_comparison && !branches->has_cycles) {
        return;
    }
    const float *right = mien_arity(step->opcode) > 1 ? inputs[1] : worker->ones->lanes;
    for (uint32_t lane = 0; lane < count; lane++) {
        float a = inputs[0][lane];
        float b = right[lane];
        uint64_t branch =
            is_comparison ? (uint64_t)(a < b) + (a <= b) : branch_of(worker->view, step, a, b);
        branches->hash = branches->hash * UINT64_C(0x9e3779b97f4a7c15) + branch;
    }
}
