#include "tests/bench/baseline.h"

#include <math.h>

static float unit(float x)
{
    float positive = x > 0 ? x : 0;
    return positive < 1 ? positive : 1;
}

static float consider(const PlainConsideration *consideration, const PlainCharacter *character)
{
    float x =
        (character->traits[consideration->trait] - consideration->origin) * consideration->scale;
    switch (consideration->shape) {
    case PLAIN_LINEAR:
        return unit(x);
    case PLAIN_SQUARE:
        return unit(x) * unit(x);
    case PLAIN_LOGISTIC:
        return 1 / (1 + expf(-x));
    default:
        return expf(-0.5f * x * x);
    }
}

void plain_choose(const PlainOption *options, const PlainCharacter *characters, uint32_t count,
                  PlainDecision *decisions)
{
    for (uint32_t c = 0; c < count; c++) {
        PlainDecision best = {0, 0};
        for (uint32_t option = 0; option < OPTIONS; option++) {
            /* A score only falls, so an option is dropped as soon as it cannot win. */
            float score = 1;
            for (uint32_t i = 0; i < CONSIDERATIONS && score > best.score; i++) {
                score *= consider(&options[option].considerations[i], &characters[c]);
            }
            if (score > best.score) {
                best = (PlainDecision){option, score};
            }
        }
        decisions[c] = best;
    }
}
