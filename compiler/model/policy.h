/* Policies: small networks that score actions or options, and how they are trained. */
#ifndef COMPILER_MODEL_POLICY_H
#define COMPILER_MODEL_POLICY_H

#include "compiler/model/choices.h"
#include "compiler/model/scenario.h"

/* A <reward>, compiled for one scenario. */
typedef struct Reward {
    const char *title; /* its name, or else what earns it, or else its amount */
    const Probe *amount;
    const Probe *condition; /* or null */
    GArray *matches;        /* of Match: the notices that earn it; or null to go by `when` */
    Payday when;
    uint32_t outputs; /* for PAID_EACH_STEP: a bit for each output that earns it when picked */
} Reward;

/* A <train>: one scenario that a policy is trained in. */
typedef struct Lesson {
    const Node *node;
    const Scenario *scenario;
    const Group *learners; /* either may be null */
    const Probe *until;
    GArray *rewards; /* of Reward */
} Lesson;

/* The attributes of an <input> as they were written, for a file of weights to repeat. Those that
 * are absent are null. */
typedef struct InputText {
    const char *name;
    const char *value;
    const char *min;
    const char *max;
} InputText;

typedef struct TrainingSettings {
    uint64_t steps;
    double horizon; /* a reward this many seconds away counts half */
    double learning_rate;
    double exploration;
} TrainingSettings;

typedef struct Policy {
    Named named;
    const Choice *choice;         /* or null if it scores actions */
    GPtrArray *outputs;           /* of Option or of Behaviour */
    GArray *inputs;               /* of Criterion */
    GArray *input_texts;          /* of InputText, one for each of those */
    const Expression *all_inputs; /* their steps joined, to see what they read; it is never run */
    const Curve *curve;           /* turns an output into a factor of a score */
    uint32_t layers;              /* hidden ones */
    uint32_t units;               /* in each of those */
    bool picks_best;
    bool broken; /* it has an error, so it scores nothing */

    TrainingSettings training;
    GPtrArray *lessons;
    const Node *weights_node; /* or null */
    const float *weights;     /* laid out as in the blob; null if it is untrained */
} Policy;

/* Its record in the blob, except for where its inputs and weights start. */
mien_policy policy_record(const Policy *policy);

/* How many values go into a layer and come out of it, not counting padding. */
uint32_t policy_layer_inputs(const Policy *policy, uint32_t layer);
uint32_t policy_layer_outputs(const Policy *policy, uint32_t layer);

/* An action's id, or an option's without its choice's. */
const char *policy_output_id(const Policy *policy, uint32_t output);

/* The index of the output that has this id, or MIEN_NONE. */
uint32_t policy_find_output(const Policy *policy, const char *id);

/* The file that holds its <weights>, or null. */
const char *policy_weights_path(const Policy *policy);

#endif
