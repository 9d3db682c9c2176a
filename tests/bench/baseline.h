/* Utility scoring as a game would write it by hand: a struct for each character, one at a time. */
#ifndef BENCH_BASELINE_H
#define BENCH_BASELINE_H

#include <stdint.h>

enum { TRAITS = 64, OPTIONS = 32, CONSIDERATIONS = 4 };

typedef enum PlainShape {
    PLAIN_LINEAR,
    PLAIN_SQUARE,
    PLAIN_LOGISTIC,
    PLAIN_BELL,
    PLAIN_SHAPES
} PlainShape;

/* The curve's argument is (trait - origin) * scale. */
typedef struct PlainConsideration {
    uint32_t trait;
    PlainShape shape;
    float origin;
    float scale;
} PlainConsideration;

typedef struct PlainOption {
    PlainConsideration considerations[CONSIDERATIONS];
} PlainOption;

typedef struct PlainCharacter {
    float traits[TRAITS];
} PlainCharacter;

typedef struct PlainDecision {
    uint32_t option;
    float score;
} PlainDecision;

void plain_choose(const PlainOption *options, const PlainCharacter *characters, uint32_t count,
                  PlainDecision *decisions);

#endif
