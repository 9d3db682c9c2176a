/* Runs policies. The inputs are worked out across a frame's lanes. The network then runs once for
 * each lane, with its units spread across the vector. So a lone character costs no more than one in
 * a crowd. */
#include "policy.h"

#include "format/maths.h"
#include "query.h"
#include "vm.h"

/* A smaller activation counts as zero. That skips its row of weights, and avoids denormals. */
#define LEAST_ACTIVATION 1e-6f

void mien_read_features(const mien_frame *frame, const mien_policy *policy)
{
    mien_worker *worker = frame->worker;
    const mien_view *view = worker->view;
    for (uint32_t i = 0; i < policy->inputs.count; i++) {
        const mien_input *input = mien_input_at(view, policy->inputs.first + i);
        mien_apply_curve(view, frame, input->curve, mien_run(frame, input->program),
                         worker->ones->lanes, worker->features[i].lanes);
    }
}

static void run_network(const mien_worker *worker, const mien_policy *policy, uint32_t lane,
                        float *outputs)
{
    const mien_kernels *kernels = &worker->world->wide;
    const float *weights = mien_weight_at(worker->view, policy->weights.first);
    float values[MIEN_MAX_INPUTS];
    uint32_t count = policy->inputs.count;
    for (uint32_t i = 0; i < count; i++) {
        values[i] = worker->features[i].lanes[lane];
    }
    for (uint32_t layer = 0; layer <= policy->layers; layer++) {
        mien_row hidden;
        mien_row carry;
        uint32_t width = mien_layer_width(policy, layer);
        float *sums = layer < policy->layers ? hidden.lanes : outputs;
        memcpy(sums, weights, width * sizeof *sums);
        kernels->fill(carry.lanes, 0, width);
        for (uint32_t i = 0; i < count; i++) {
            weights += width;
            if (values[i] > LEAST_ACTIVATION) {
                kernels->accumulate(sums, carry.lanes, weights, values[i], width);
            }
        }
        kernels->bound(values, sums, 0, MIEN_MAX_MAGNITUDE, width);
        weights += width;
        count = width;
    }
}

/* Gives the entry that has this key, or else the one to replace: a stale one if there is any. */
static mien_policy_cache *find_policy_cache(const mien_worker *worker, const mien_policy_key *key)
{
    mien_policy_cache *cache =
        worker->policy_caches + (size_t)(key->self % MIEN_LANES) * MIEN_POLICY_CACHES;
    const mien_policy_cache *last = cache + MIEN_POLICY_CACHES - 1;
    while (cache != last && cache->key.binding == key->binding &&
           memcmp(&cache->key, key, sizeof *key) != 0) {
        cache++;
    }
    return cache;
}

/* All of a lane's outputs are cached, since each action that is aimed at the same target needs one
 * of them. */
void mien_run_policy(const mien_frame *frame, const mien_instruction *step, float *out)
{
    mien_worker *worker = frame->worker;
    uint32_t number = step->operand / MIEN_MAX_OUTPUTS;
    uint32_t output = step->operand % MIEN_MAX_OUTPUTS;
    const mien_policy *policy = mien_policy_at(worker->view, number);
    mien_instruction draw = {MIEN_OP_RANDOM, 0, 0, 0, policy->purpose + output};
    int has_features = 0;
    for (uint32_t i = 0; i < frame->count; i++) {
        if (!mien_is_needed(frame, i)) {
            out[i] = 0;
            continue;
        }
        mien_lane lane;
        mien_get_lane(frame, i, &lane);
        /* An output for a hypothesis is never to be found again. */
        uint64_t binding = worker->hypothesis ? ++worker->serial : worker->self.binding;
        mien_policy_key key = {binding, lane.target.key, lane.self, number};
        mien_policy_cache *cache =
            MIEN_SHORTCUTS ? find_policy_cache(worker, &key) : worker->policy_caches;
        if (!MIEN_SHORTCUTS || memcmp(&cache->key, &key, sizeof key) != 0) {
            if (!has_features) {
                mien_read_features(frame, policy);
                has_features = 1;
            }
            run_network(worker, policy, i, cache->outputs);
            if (MIEN_SHORTCUTS) {
                cache->key = key;
            }
        }
        out[i] = cache->outputs[output];
        /* With Gumbel noise added, each output is the highest as often as a softmax would pick
         * it. */
        if (policy->is_random) {
            out[i] -= mien_log(-mien_log(mien_query(worker, &lane, &draw)));
        }
    }
}
