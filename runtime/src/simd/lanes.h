/* Arithmetic on rows. A row has one value, or lane, for each of up to MIEN_LANES characters.
 *
 * The loops are written once, in lanes_loops.h, and built for each instruction set. They use only
 * operations that IEEE 754 defines exactly, so every build gives the same bits.
 * A loop may run past `count` to the end of a vector, so rows need that much slack. An output row
 * may be one of the inputs. */
#ifndef MIEN_LANES_H
#define MIEN_LANES_H

#include "format/assert.h"
#include "format/table.h"

#if defined(__x86_64__) || defined(_M_X64)
#define MIEN_X86
#endif

/* A build for one vector instruction set has no scalar loops, and uses its own for single lanes. */
#if !defined(MIEN_X86) || !(defined(MIEN_ONLY_SSE2) || defined(MIEN_ONLY_AVX2))
#define MIEN_HAS_SCALAR
#endif

#if defined(MIEN_X86) && defined(__GNUC__) && !defined(MIEN_ONLY_SCALAR) && !defined(MIEN_ONLY_SSE2)
#define MIEN_HAS_AVX2
#endif

#if defined(MIEN_HAS_AVX2) && !defined(MIEN_ONLY_AVX2)
#define MIEN_HAS_AVX512
#endif

enum { MIEN_LANES = 64 };

typedef struct mien_row {
    float lanes[MIEN_LANES];
} mien_row;

/* The inputs and outputs of drifting one leaf. It is stored as value + residue, which together have
 * 48 bits of precision, so that the smallest step of the slowest drift is not rounded away. */
typedef struct mien_drift_rows {
    const float *value;
    const float *residue;
    const float *rest;
    const float *pace;
    const float *elapsed; /* seconds */
    float *new_value;
    float *new_residue;
} mien_drift_rows;

/* The best score so far in each lane, and which option has it. */
typedef struct mien_ranking {
    mien_row score;
    mien_row option;
} mien_ranking;

typedef struct mien_kernels {
    void (*fill)(float *out, float value, uint32_t count);
    /* Carries out a function or a comparison. `inputs` has a row for each value that it pops. */
    void (*operate)(float *out, uint32_t opcode, const float *const *inputs, uint32_t count);
    /* out = factor * curve(in) */
    void (*curve)(float *out, const float *factor, const float *in, mien_table points,
                  const mien_curve *curve, uint32_t count);
    /* sum += weight * in, with the rounding error kept in `carry` */
    void (*accumulate)(float *sum, float *carry, const float *in, float weight, uint32_t count);
    /* out = max(out, weight * in) */
    void (*strengthen)(float *out, const float *in, float weight, uint32_t count);
    /* Rounds to four decimals each value that is only a rounding error away from them. */
    void (*tidy)(float *row, uint32_t count);
    /* out = clamp(in, min, max) */
    void (*bound)(float *out, const float *in, float min, float max, uint32_t count);
    /* `motion` is a mien_motion. */
    void (*drift)(const mien_drift_rows *rows, uint32_t motion, float min, float max,
                  uint32_t count);
    /* score = allowed ? weight * product : MIEN_RULED_OUT, and updates the ranking */
    void (*rank)(float *score, const float *product, const float *allowed, float weight,
                 uint32_t option, mien_ranking *ranking, uint32_t count);
} mien_kernels;

/* Each fills in the table, or gives 0 if this build or processor lacks the instruction set. */
int mien_kernels_scalar(mien_kernels *kernels);
int mien_kernels_sse2(mien_kernels *kernels);
int mien_kernels_avx2(mien_kernels *kernels);
int mien_kernels_avx512(mien_kernels *kernels);

#endif
