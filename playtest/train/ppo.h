/* Proximal policy optimization (Schulman et al., 2017). The actor is the policy's network, which
 * scores each alternative of a decision. The critic, which never leaves training, guesses what is
 * still to be earned from the mean of the decision's rows and from the time. */
#ifndef PLAYTEST_TRAIN_PPO_H
#define PLAYTEST_TRAIN_PPO_H

#include "playtest/sim/thread_pool.h"
#include "playtest/train/episode.h"
#include "playtest/train/network.h"

/* All that changes as it learns, but for the weights. It is saved as it stands. */
typedef struct Bearings {
    float centres[MIEN_MAX_INPUTS]; /* the networks see (input - centre) * scale */
    float scales[MIEN_MAX_INPUTS];
    double value_centre; /* the critic's output is (value - centre) / spread */
    double value_spread;
    double fading[2]; /* Adam's two rates, to the power of the updates so far */
} Bearings;

typedef struct Brain {
    mien_policy actor;
    mien_policy critic;
    uint32_t weight_count;
    float *weights; /* the actor's, then the critic's */
    float *moments; /* Adam's means, then its mean squares */
    Bearings bearings;
} Brain;

/* Room to work on some decisions. Zeroed, it is empty. */
typedef struct Desk {
    Pass actor;
    Pass critic;
    float *gradient;
    double loss; /* these three are sums over the decisions */
    double entropy;
    double level; /* how far the outputs are from zero */
} Desk;

typedef struct Update {
    double rate;
    double exploration;
    uint64_t key;
    double entropy; /* results: the means over all decisions */
    double level;
} Update;

/* brain.c */

void brain_init(Brain *brain, const Policy *policy, uint64_t key);
void brain_clear(Brain *brain);

/* Sets the centres and scales from a first sample. */
void brain_calibrate(Brain *brain, Decision *const *decisions, uint32_t count);

/* Moves the critic's centre and spread toward a sample's, and leaves its guesses as they were. */
void brain_rescale(Brain *brain, Decision *const *decisions, uint32_t count, double share);

/* The actor's weights for inputs as the runtime gives them, from 0 to 1. */
void brain_export(const Brain *brain, float *weights);

/* One step of Adam down a gradient, which is first shortened if it is long. */
void brain_descend(Brain *brain, const float *gradient, double rate);

/* ppo.c */

void desk_clear(Desk *desk);

/* Fills in the second part of each of an episode's decisions. */
void ppo_assess(const Brain *brain, Episode *episode);

/* Fills the desk's sums and gradient. Advantages are divided by `spread`. */
void ppo_gradient(const Brain *brain, Decision *const *decisions, uint32_t count, double spread,
                  double exploration, Desk *desk);

/* Learns from assessed decisions, which it shuffles. */
void ppo_update(Brain *brain, ThreadPool *thread_pool, Decision **decisions, uint32_t count,
                Update *update);

#endif
