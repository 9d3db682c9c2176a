/* The two networks' weights, the scales of what goes in and comes out, and Adam. */
#include "playtest/train/ppo.h"
#include "playtest/train/spread.h"
#include "runtime/src/format/maths.h"

#include <math.h>

enum { CRITIC_LAYERS = 2, CRITIC_UNITS = 32 };

/* An input that varies little at first may vary more once there is something to be good at. */
#define LEAST_INPUT_SPREAD 0.1
#define LEAST_VALUE_SPREAD 1e-6
#define LONGEST_GRADIENT 1.0
#define MEAN_KEPT 0.9f
#define SQUARE_KEPT 0.999f
#define EPSILON 1e-6f

void brain_init(Brain *brain, const Policy *policy, uint64_t key)
{
    *brain = (Brain){policy_record(policy), .bearings = {.value_spread = 1, .fading = {1, 1}}};
    brain->critic = (mien_policy){.inputs.count = brain->actor.inputs.count + 1,
                                  .layers = CRITIC_LAYERS,
                                  .unit_blocks = CRITIC_UNITS / MIEN_UNIT_BLOCK,
                                  .output_blocks = 1};
    brain->critic.weights =
        (mien_span){brain->actor.weights.count, mien_weight_count(&brain->critic)};
    brain->weight_count = brain->actor.weights.count + brain->critic.weights.count;
    brain->weights = g_new0(float, brain->weight_count);
    brain->moments = g_new0(float, 2 * (size_t)brain->weight_count);
    network_randomize(&brain->actor, policy->units, mien_mix(key, 0), brain->weights);
    network_randomize(&brain->critic, CRITIC_UNITS, mien_mix(key, 1),
                      brain->weights + brain->critic.weights.first);
}

void brain_clear(Brain *brain)
{
    g_free(brain->weights);
    g_free(brain->moments);
}

void brain_calibrate(Brain *brain, Decision *const *decisions, uint32_t count)
{
    uint32_t inputs = brain->actor.inputs.count;
    for (uint32_t input = 0; input < inputs; input++) {
        Spread sample = {0};
        for (uint32_t i = 0; i < count; i++) {
            const float *features = decision_features(decisions[i], inputs);
            for (uint32_t row = 0; row < decisions[i]->row_count; row++) {
                spread_add(&sample, features[row * inputs + input]);
            }
        }
        double spread = spread_deviation(&sample);
        brain->bearings.centres[input] = (float)sample.mean;
        brain->bearings.scales[input] =
            spread > 0 ? (float)(1 / MAX(spread, LEAST_INPUT_SPREAD)) : 2;
    }
}

/* PopArt, after van Hasselt et al. (2016), so that rewards may be of any size. */
void brain_rescale(Brain *brain, Decision *const *decisions, uint32_t count, double share)
{
    Spread values = {0};
    for (uint32_t i = 0; i < count; i++) {
        spread_add(&values, (double)decisions[i]->value + decisions[i]->advantage);
    }
    Bearings *bearings = &brain->bearings;
    double centre = bearings->value_centre + share * (values.mean - bearings->value_centre);
    double spread =
        bearings->value_spread + share * (spread_deviation(&values) - bearings->value_spread);
    spread = MAX(spread, LEAST_VALUE_SPREAD);
    float *last = brain->weights + brain->critic.weights.first +
                  network_layer_start(&brain->critic, CRITIC_LAYERS);
    for (float *weight = last; weight < brain->weights + brain->weight_count; weight++) {
        *weight = (float)(*weight * bearings->value_spread / spread);
    }
    *last += share < 1 ? (float)((bearings->value_centre - centre) / spread) : 0;
    bearings->value_centre = centre;
    bearings->value_spread = spread;
}

void brain_export(const Brain *brain, float *weights)
{
    memcpy(weights, brain->weights, brain->actor.weights.count * sizeof *weights);
    uint32_t width = mien_layer_width(&brain->actor, 0);
    for (uint32_t input = 0; input < brain->actor.inputs.count; input++) {
        float *row = weights + (size_t)(input + 1) * width;
        for (uint32_t unit = 0; unit < width; unit++) {
            row[unit] *= brain->bearings.scales[input];
            weights[unit] -= row[unit] * brain->bearings.centres[input];
        }
    }
}

/* A mean that only fades would end as a slow denormal number. */
static float tidy(float moment)
{
    return fabsf(moment) < MIEN_MIN_MAGNITUDE ? 0 : moment;
}

static void descend_part(Brain *brain, mien_span part, const float *gradient, float rate)
{
    double length = 0;
    for (uint32_t i = part.first; i < part.first + part.count; i++) {
        length += (double)gradient[i] * gradient[i];
    }
    float shortening = (float)(LONGEST_GRADIENT / MAX(sqrt(length), LONGEST_GRADIENT));
    float *means = brain->moments;
    float *squares = brain->moments + brain->weight_count;
    for (uint32_t i = part.first; i < part.first + part.count; i++) {
        float slope = gradient[i] * shortening;
        means[i] = tidy(MEAN_KEPT * means[i] + (1 - MEAN_KEPT) * slope);
        squares[i] = tidy(SQUARE_KEPT * squares[i] + (1 - SQUARE_KEPT) * slope * slope);
        brain->weights[i] -= rate * means[i] / (sqrtf(squares[i]) + EPSILON);
    }
}

void brain_descend(Brain *brain, const float *gradient, double rate)
{
    double *fading = brain->bearings.fading;
    fading[0] = mien_narrow(fading[0] * MEAN_KEPT);
    fading[1] = mien_narrow(fading[1] * SQUARE_KEPT);
    float unbiased = (float)(rate * sqrt(1 - fading[1]) / (1 - fading[0]));
    descend_part(brain, brain->actor.weights, gradient, unbiased);
    descend_part(brain, brain->critic.weights, gradient, unbiased);
}
