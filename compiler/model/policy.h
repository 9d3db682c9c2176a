/* What the compiler knows about policies. */
#ifndef COMPILER_MODEL_POLICY_H
#define COMPILER_MODEL_POLICY_H

#include "compiler/model/scenario.h"

/* A <reward>, as one scenario reads it. */
typedef struct Reward {
    const Node *node;
    const Probe *amount;
    const Probe *condition; /* or null */
    GArray *matches;        /* of Match: the notices that earn it; or null to go by `when` */
    Payday when;
    uint32_t outputs; /* for PAID_EACH_STEP: a bit for each output whose being picked earns it */
} Reward;

/* A <train>. */
typedef struct Lesson {
    const Node *node;
    const Scenario *scenario;
    const Group *learners; /* either may be null */
    const Probe *until;
    GArray *rewards; /* of Reward */
} Lesson;

typedef struct Policy {
    Named named;
    const Choice *choice;         /* or null if it scores actions */
    GPtrArray *outputs;           /* its Motives or Options */
    GArray *inputs;               /* of Criterion */
    const Expression *all_inputs; /* their steps in a row: not to run, but to see what they read */
    const Curve *curve;           /* from an output to a factor of a score */
    GPtrArray *lessons;
    uint32_t layers;
    uint32_t units;
    bool broken;

    const Node *weights_node;
    const float *weights; /* as in the blob; null if it is untrained */
} Policy;

/* Its record, but for the places of its inputs and weights. */
mien_policy policy_record(const Policy *policy);

/* How many values go into a layer, and come out of it, not counting padding. */
uint32_t policy_layer_inputs(const Policy *policy, uint32_t layer);
uint32_t policy_layer_outputs(const Policy *policy, uint32_t layer);

/* An action's id, or an option's without its choice's. */
const char *policy_output_id(const Policy *policy, uint32_t output);

/* The place of the output that has the id, or MIEN_NONE. */
uint32_t policy_find_output(const Policy *policy, const char *id);

/* A reward's or an input's name, or else its expression. */
const char *policy_part_name(const Node *node);

#endif
