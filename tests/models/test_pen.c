/* Eysenck's dimensions follow the five factors. */
#include "tests/support/library.h"

static const struct {
    const char *dimension;
    const char *factor;
    double sign;
} pairs[] = {
    {"pen.extraversion", "ffm.extraversion", 1},
    {"pen.neuroticism", "ffm.neuroticism", 1},
    {"pen.psychoticism", "ffm.agreeableness", -1},
    {"pen.psychoticism", "ffm.conscientiousness", -1},
};

TEST_EACH(a_dimension_and_its_factor_move_each_other, G_N_ELEMENTS(pairs))
{
    Actor actor = actor_from(library_blob("pen"), NULL);
    set_value(actor, pairs[_i].factor, 1);
    ck_assert_double_gt(value_of(actor, pairs[_i].dimension) * pairs[_i].sign, 0.2);
    respawn(&actor);
    set_value(actor, pairs[_i].dimension, 0.8);
    ck_assert_double_gt(value_of(actor, pairs[_i].factor) * pairs[_i].sign, 0.2);
}
