/* A network of rectified units, run on many rows of inputs at once, and its gradient. Its shape is
 * a mien_policy and its weights are laid out as in the blob. Every sum is taken in one order, so
 * the results do not depend on the processor. */
#ifndef PLAYTEST_TRAIN_NETWORK_H
#define PLAYTEST_TRAIN_NETWORK_H

#include "runtime/src/format/mind_records.h"

/* Room for what one run of a network works out. Zeroed, it is empty. */
typedef struct Pass {
    uint32_t rows;
    uint32_t capacity;
    float *values[MIEN_MAX_LAYERS + 2]; /* the inputs, and then what each layer gives */
    float *errors;                      /* the loss's slope at each output; the caller fills it */
    float *spare;
} Pass;

/* Makes room for so many rows, and gives the inputs, for the caller to fill. */
float *pass_begin(Pass *pass, const mien_policy *shape, uint32_t rows);
void pass_clear(Pass *pass);

/* Gives the outputs, in rows of the last layer's width, and zeroes the errors. */
const float *network_forward(const mien_policy *shape, const float *weights, Pass *pass);

/* Fills `gradient`, which is laid out as the weights are. It uses up the errors. */
void network_backward(const mien_policy *shape, const float *weights, Pass *pass, float *gradient);

/* Draws the hidden layers' weights for their first `units`. The rest, and the outputs, stay zero.
 */
void network_randomize(const mien_policy *shape, uint32_t units, uint64_t key, float *weights);

/* Where a layer's biases are among the weights. A row for each of its inputs follows them. */
uint32_t network_layer_start(const mien_policy *shape, uint32_t layer);

#endif
