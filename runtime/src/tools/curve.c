/* Evaluates a curve that is not in any blob, for the editor and the trace to draw. */
#include "simd/lanes.h"
#include "tools.h"

#include <string.h>

void mien_evaluate_curve(const mien_curve *curve, const mien_point *points, const float *inputs,
                         float *outputs, uint32_t count)
{
    /* Every instruction set gives the same bits, but a build may have only one of these. */
    mien_kernels kernels;
    if (!mien_kernels_scalar(&kernels) && !mien_kernels_sse2(&kernels)) {
        mien_kernels_avx2(&kernels);
    }
    mien_table table = {points, sizeof *points};
    mien_row ones;
    kernels.fill(ones.lanes, 1, MIEN_LANES);
    for (uint32_t done = 0; done < count; done += MIEN_LANES) {
        uint32_t lanes = count - done < MIEN_LANES ? count - done : (uint32_t)MIEN_LANES;
        mien_row row = {{0}};
        memcpy(row.lanes, inputs + done, lanes * sizeof *inputs);
        kernels.curve(row.lanes, ones.lanes, row.lanes, table, curve, lanes);
        memcpy(outputs + done, row.lanes, lanes * sizeof *outputs);
    }
}
