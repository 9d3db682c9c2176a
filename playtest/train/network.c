/* The forward and backward passes, both built on one vectorised matrix multiplication. */
#include "playtest/train/network.h"

#include "runtime/src/format/maths.h"

#include <glib.h>
#include <math.h>

#if defined(__x86_64__) && defined(__GLIBC__)
#define ALSO_FOR_AVX2 __attribute__((target_clones("avx2", "default")))
#else
#define ALSO_FOR_AVX2
#endif

typedef float Block
    __attribute__((vector_size(MIEN_UNIT_BLOCK * sizeof(float)), aligned(4), may_alias));
typedef int32_t BlockMask __attribute__((vector_size(sizeof(Block))));

enum { ROWS_AT_ONCE = 4 };

/* A matrix is read by strides, so that one loop can multiply by it or by its transpose. */
typedef struct Matrix {
    const float *cells;
    size_t rows;
    size_t columns;
    size_t row_stride;
    size_t column_stride;
} Matrix;

/* Each row of `out` is `start` plus that row of `left` times `right`. Rows go four at a time, and a
 * short final group repeats the last row rather than branching. */
ALSO_FOR_AVX2 static void multiply(float *out, const float *start, const Matrix *left,
                                   const float *right, size_t width)
{
    for (size_t row = 0; row < left->rows; row += ROWS_AT_ONCE) {
        size_t last = left->rows - 1;
        size_t at[ROWS_AT_ONCE] = {row, MIN(row + 1, last), MIN(row + 2, last), MIN(row + 3, last)};
        const float *in[ROWS_AT_ONCE];
        for (size_t i = 0; i < ROWS_AT_ONCE; i++) {
            in[i] = left->cells + at[i] * left->row_stride;
        }
        for (size_t unit = 0; unit < width; unit += MIEN_UNIT_BLOCK) {
            Block first = *(const Block *)(start + unit);
            Block second = first;
            Block third = first;
            Block fourth = first;
            for (size_t k = 0; k < left->columns; k++) {
                Block factor = *(const Block *)(right + k * width + unit);
                size_t column = k * left->column_stride;
                first += factor * in[0][column];
                second += factor * in[1][column];
                third += factor * in[2][column];
                fourth += factor * in[3][column];
            }
            *(Block *)(out + at[0] * width + unit) = first;
            *(Block *)(out + at[1] * width + unit) = second;
            *(Block *)(out + at[2] * width + unit) = third;
            *(Block *)(out + at[3] * width + unit) = fourth;
        }
    }
}

/* Zeroes the values whose gates are not above zero. */
ALSO_FOR_AVX2 static void rectify(float *values, const float *gates, size_t count)
{
    for (size_t at = 0; at < count; at += MIEN_UNIT_BLOCK) {
        Block *block = (Block *)(values + at);
        *block = (Block)((BlockMask)*block & (*(const Block *)(gates + at) > 0));
    }
}

static uint32_t inputs_of(const mien_policy *shape, uint32_t layer)
{
    return layer == 0 ? shape->inputs.count : mien_layer_width(shape, layer - 1);
}

uint32_t network_layer_start(const mien_policy *shape, uint32_t layer)
{
    uint32_t start = 0;
    for (uint32_t before = 0; before < layer; before++) {
        start += (inputs_of(shape, before) + 1) * mien_layer_width(shape, before);
    }
    return start;
}

void pass_clear(Pass *pass)
{
    for (size_t i = 0; i < G_N_ELEMENTS(pass->values); i++) {
        g_free(pass->values[i]);
    }
    g_free(pass->errors);
    g_free(pass->spare);
    *pass = (Pass){0};
}

float *pass_begin(Pass *pass, const mien_policy *shape, uint32_t rows)
{
    if (rows > pass->capacity) {
        pass_clear(pass);
        pass->capacity = rows + rows / 2;
        for (uint32_t i = 0; i <= shape->layers + 1U; i++) {
            pass->values[i] = g_new(float, (size_t)pass->capacity *inputs_of(shape, i));
        }
        pass->errors = g_new(float, (size_t)pass->capacity *MIEN_MAX_UNITS);
        pass->spare = g_new(float, (size_t)pass->capacity *MIEN_MAX_UNITS);
    }
    pass->rows = rows;
    return pass->values[0];
}

const float *network_forward(const mien_policy *shape, const float *weights, Pass *pass)
{
    size_t width = 0;
    for (uint32_t layer = 0; layer <= shape->layers; layer++) {
        const float *biases = weights + network_layer_start(shape, layer);
        size_t inputs = inputs_of(shape, layer);
        Matrix values = {pass->values[layer], pass->rows, inputs, inputs, 1};
        float *out = pass->values[layer + 1];
        width = mien_layer_width(shape, layer);
        multiply(out, biases, &values, biases + width, width);
        if (layer < shape->layers) {
            rectify(out, out, pass->rows * width);
        }
    }
    memset(pass->errors, 0, pass->rows * width * sizeof(float));
    return pass->values[shape->layers + 1];
}

static const float zeros[MIEN_MAX_UNITS];

/* Propagates the errors from a layer's outputs back to its inputs. */
static void pass_back(const float *links, size_t inputs, size_t width, const float *gates,
                      Pass *pass)
{
    float transposed[MIEN_MAX_UNITS * MIEN_MAX_UNITS];
    for (size_t input = 0; input < inputs; input++) {
        for (size_t unit = 0; unit < width; unit++) {
            transposed[unit * inputs + input] = links[input * width + unit];
        }
    }
    float *errors = pass->errors;
    multiply(pass->spare, zeros, &(Matrix){errors, pass->rows, width, width, 1}, transposed,
             inputs);
    rectify(pass->spare, gates, pass->rows * inputs);
    pass->errors = pass->spare;
    pass->spare = errors;
}

void network_backward(const mien_policy *shape, const float *weights, Pass *pass, float *gradient)
{
    const float one = 1;
    for (uint32_t layer = shape->layers + 1U; layer-- > 0;) {
        uint32_t start = network_layer_start(shape, layer);
        size_t inputs = inputs_of(shape, layer);
        size_t width = mien_layer_width(shape, layer);
        Matrix ones = {&one, 1, pass->rows, 0, 0};
        Matrix by_input = {pass->values[layer], inputs, pass->rows, 1, inputs};
        multiply(gradient + start, zeros, &ones, pass->errors, width);
        multiply(gradient + start + width, zeros, &by_input, pass->errors, width);
        if (layer > 0) {
            pass_back(weights + start + width, inputs, width, pass->values[layer], pass);
        }
    }
}

/* He initialisation keeps the activations about the same size from one layer to the next. */
void network_randomize(const mien_policy *shape, uint32_t units, uint64_t key, float *weights)
{
    for (uint32_t layer = 0; layer < shape->layers; layer++) {
        uint32_t inputs = layer == 0 ? shape->inputs.count : units;
        uint32_t width = mien_layer_width(shape, layer);
        uint32_t start = network_layer_start(shape, layer) + width;
        for (uint32_t i = 0; i < inputs * units; i++) {
            uint32_t at = start + i / units * width + i % units;
            weights[at] = (float)(mien_normal(mien_mix(key, at)) * sqrt(2.0 / inputs));
        }
    }
}
