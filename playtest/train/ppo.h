/* Proximal policy optimization (Schulman et al., 2017). The actor is the policy's network, which
 * scores each alternative of a decision. The critic is used only in training. It estimates the
 * reward still to come, from the mean of the decision's input rows and from the time. */
#ifndef PLAYTEST_TRAIN_PPO_H
#define PLAYTEST_TRAIN_PPO_H

#include "playtest/sim/thread_pool.h"
#include "playtest/train/episode.h"
#include "playtest/train/network.h"

/* The normalisation and optimiser state that goes with the weights. A checkpoint holds its raw
 * bytes. */
typedef struct AgentStats {
    float centres[MIEN_MAX_INPUTS]; /* the networks see (input - centre) * scale */
    float scales[MIEN_MAX_INPUTS];
    double value_centre; /* the critic's output is (value - centre) / spread */
    double value_spread;
    double beta_powers[2]; /* Adam's two betas, each to the power of the updates so far */
} AgentStats;

/* The actor and the critic, with their optimiser. */
typedef struct Agent {
    mien_policy actor;
    mien_policy critic;
    uint32_t weight_count;
    float *weights; /* the actor's, then the critic's */
    float *moments; /* Adam's means, then its mean squares */
    AgentStats stats;
} Agent;

/* Scratch memory for working on some decisions. A zeroed one is valid and empty. */
typedef struct Workspace {
    Pass actor;
    Pass critic;
    float *gradient;
    double loss; /* these three are sums over the decisions */
    double entropy;
    double level; /* the size of the softmax's log-sum-exp */
} Workspace;

typedef struct Update {
    double rate;
    double exploration;
    uint64_t key;
    double entropy; /* this and `level` are results: the means over all decisions */
    double level;
} Update;

/* agent.c */

void agent_init(Agent *agent, const Policy *policy, uint64_t key);
void agent_clear(Agent *agent);

/* Sets the inputs' centres and scales from a first sample. */
void agent_calibrate(Agent *agent, Decision *const *decisions, uint32_t count);

/* Moves the critic's centre and spread toward a sample's by `share`, without changing its
 * estimates. */
void agent_rescale(Agent *agent, Decision *const *decisions, uint32_t count, double share);

/* Writes the actor's weights with the normalisation folded in, so that they take the runtime's raw
 * inputs. */
void agent_export(const Agent *agent, float *weights);

/* Takes one step of Adam, after clipping the gradient's norm. */
void agent_descend(Agent *agent, const float *gradient, double rate);

/* ppo.c */

void workspace_clear(Workspace *workspace);

/* Fills in the log probability, value and advantage of each of an episode's decisions. */
void ppo_assess(const Agent *agent, Episode *episode);

/* Fills in the workspace's sums and gradient. Advantages are divided by `spread`. */
void ppo_gradient(const Agent *agent, Decision *const *decisions, uint32_t count, double spread,
                  double exploration, Workspace *workspace);

/* Learns from assessed decisions, which it shuffles. */
void ppo_update(Agent *agent, ThreadPool *pool, Decision **decisions, uint32_t count,
                Update *update);

#endif
