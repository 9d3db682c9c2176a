/* A ReLU network, run on many rows of inputs at once, and its gradient. Its shape is a mien_policy,
 * and its weights are laid out as in the blob. Every sum is taken in a fixed order, so the results
 * do not depend on the processor. */
#ifndef PLAYTEST_TRAIN_NETWORK_H
#define PLAYTEST_TRAIN_NETWORK_H

#include "runtime/src/format/mind_records.h"

/* The buffers for one forward and backward pass. A zeroed one is valid and empty. */
typedef struct Pass {
    uint32_t rows;
    uint32_t capacity;
    float *values[MIEN_MAX_LAYERS + 2]; /* the inputs, and then what each layer gives */
    float *errors; /* the loss's gradient at each output; the caller fills it */
    float *spare;
} Pass;

/* Makes room for this many rows, and returns the inputs for the caller to fill. */
float *pass_begin(Pass *pass, const mien_policy *shape, uint32_t rows);
void pass_clear(Pass *pass);

/* Returns the outputs, in rows as wide as the last layer, and zeroes the errors. */
const float *network_forward(const mien_policy *shape, const float *weights, Pass *pass);

/* Fills `gradient`, which has the same layout as the weights. It overwrites the errors. */
void network_backward(const mien_policy *shape, const float *weights, Pass *pass, float *gradient);

/* Gives random weights to the first `units` units of each hidden layer. The padding and the output
 * layer stay zero. */
void network_randomize(const mien_policy *shape, uint32_t units, uint64_t key, float *weights);

/* Returns where a layer's biases start among the weights. A row for each of its inputs follows
 * them. */
uint32_t network_layer_start(const mien_policy *shape, uint32_t layer);

#endif
