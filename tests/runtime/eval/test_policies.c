#include "runtime/src/format/maths.h"
#include "runtime/src/format/mind_records.h"
#include "tests/support/content.h"

#include <math.h>

enum { OPTIONS = 3, UNITS = 3, CROWD = 150 };

static const double hidden[3][UNITS] = {{0.1, -0.4, 0.3}, {1.5, 0.9, -0.7}, {-1.2, 0.8, 0.6}};
static const double last[UNITS + 1][OPTIONS] = {
    {0, 0.2, -0.5}, {2.1, -0.3, 0.4}, {-0.6, 1.4, 0.2}, {-1.7, 0.5, 1.1}};

#define INPUTS "<input name='mine' value='me.x'/><input value='target.me.x' min='0' max='0.5'/>"

static char *layer_of(const double *values, size_t count)
{
    GString *text = scratch_string("<layer values='");
    for (size_t i = 0; i < count; i++) {
        g_string_append_printf(text, "%g ", values[i]);
    }
    return g_string_append(text, "'/>")->str;
}

static const mien_blob *greetings(const char *attributes)
{
    return compile_body(format(
        "<model id='me'><trait id='x'/></model>"
        "<choice id='greet' target='character'><option id='a'/><option id='b'/>"
        "<option id='c'><require that='me.x below 0.9'/></option></choice>"
        "<policy id='p' choice='greet' layers='1' units='3' %s>" INPUTS "</policy>"
        "<weights policy='p' outputs='a b c'>" INPUTS "%s%s</weights>",
        attributes, layer_of((const double *)hidden, 9), layer_of((const double *)last, 12)));
}

static double output_for(double mine, double theirs, size_t option)
{
    double sum = last[0][option];
    for (size_t unit = 0; unit < UNITS; unit++) {
        double value = hidden[0][unit] + hidden[1][unit] * (mine + 1) / 2 +
                       hidden[2][unit] * CLAMP(2 * theirs, 0, 1);
        sum += last[unit + 1][option] * MAX(value, 0);
    }
    return sum;
}

static double trait_at(size_t i)
{
    return (double)(i * 37 % 101) / 50 - 1;
}

TEST(a_batch_scores_as_the_formula_says_and_as_each_does_alone)
{
    mien_world_def def = {.size = sizeof def, .capacity = CROWD};
    const mien_blob *blob = greetings("pick='best' low='0.25' high='0.75'");
    Actor first = {blob, world_with(blob, &def), 0};
    mien_entity entities[CROWD];
    mien_entity targets[CROWD];
    for (size_t i = 0; i < CROWD; i++) {
        Actor actor = actor_beside(first, NULL);
        set_value(actor, "me.x", trait_at(i));
        entities[i] = targets[CROWD - 1 - i] = actor.entity;
    }
    mien_decision answers[CROWD];
    float scores[CROWD * OPTIONS];
    mien_batch batch = {.size = sizeof batch,
                        .count = CROWD,
                        .choice = mien_id_of("greet"),
                        .entities = entities,
                        .targets = targets,
                        .decisions = answers,
                        .scores = scores,
                        .score_capacity = G_N_ELEMENTS(scores)};
    assert_ok(mien_choose_batch(first.world, &batch));
    for (size_t i = 0; i < G_N_ELEMENTS(scores); i++) {
        size_t who = i / OPTIONS;
        double output = output_for(trait_at(who), trait_at(CROWD - 1 - who), i % OPTIONS);
        bool is_ruled_out = i % OPTIONS == 2 && trait_at(who) > 0.89;
        expect_near(scores[i], is_ruled_out ? MIEN_RULED_OUT : 0.25 + 0.5 / (1 + exp(-output / 4)),
                    1e-6, "a score");
        mien_decision alone;
        mien_choose(first.world, entities[who], batch.choice, targets[who], &alone);
        expect_that(alone.score == answers[who].score, "%zu differs alone", who);
    }
}

TEST(a_random_policy_picks_each_option_as_often_as_a_softmax)
{
    enum { DRAWS = 20000 };
    Actor actor = actor_from(greetings(""), NULL);
    Actor other = actor_beside(actor, NULL);
    double picks[OPTIONS] = {0};
    for (int i = 0; i < DRAWS; i++) {
        mien_decision answer;
        mien_step_to(actor.world, (mien_time)i * MIEN_SECOND);
        mien_choose(actor.world, actor.entity, mien_id_of("greet"), other.entity, &answer);
        picks[answer.index]++;
    }
    double total = exp(output_for(0, 0, 0)) + exp(output_for(0, 0, 1)) + exp(output_for(0, 0, 2));
    for (size_t option = 0; option < OPTIONS; option++) {
        assert_near(picks[option] / DRAWS, exp(output_for(0, 0, option)) / total, 0.012);
    }
}

TEST(an_explanation_gives_the_factor_and_each_input_as_it_is_now)
{
    Actor actor = actor_from(greetings("pick='best'"), NULL);
    Actor other = actor_beside(actor, NULL);
    choice_about(actor, "greet", other.entity);
    set_value(actor, "me.x", 0.5);
    set_value(other, "me.x", 0.75);
    mien_reason lines[16];
    mien_decision answer;
    uint32_t count = 0;
    assert_ok(mien_explain(actor.world, actor.entity, mien_id_of("greet"), other.entity, &answer,
                           lines, 16, &count));
    ck_assert_uint_eq(count, 13);
    ck_assert_str_eq(lines[1].text, "policy p");
    assert_near(lines[1].input, output_for(0.5, 0.75, 0), 1e-6);
    ck_assert(lines[1].output == lines[0].output);
    ck_assert(lines[2].kind == MIEN_REASON_INPUT && lines[2].input == 0.5f);
    ck_assert_str_eq(lines[2].text, "mine");
    ck_assert(lines[3].kind == MIEN_REASON_INPUT && lines[3].input == 0.75f);
}

static uint64_t size_for(const mien_blob *blob, uint32_t capacity)
{
    uint64_t size = 0;
    mien_world_def def = {.size = sizeof def, .capacity = capacity};
    ck_assert_int_eq(mien_world_size(blob, &def, &size), MIEN_OK);
    return size;
}

/* With a policy, each of up to 64 lanes caches 16 sets of outputs. */
TEST(a_world_with_no_policy_sets_no_memory_aside_for_one)
{
    const uint64_t cache = sizeof(float) * MIEN_MAX_OUTPUTS * 16;
    const mien_blob *with = greetings("");
    const mien_blob *without =
        compile_body("<model id='me'><trait id='x'/></model>"
                     "<choice id='greet' target='character'><option id='a'/><option id='b'/>"
                     "<option id='c'><require that='me.x below 0.9'/></option></choice>");
    ck_assert_uint_ge(size_for(with, 63), size_for(without, 63) + 64 * cache);
    ck_assert_uint_ge(size_for(with, 1), size_for(without, 1) + 2 * cache);
    ck_assert_uint_lt(size_for(without, 63), size_for(without, 1) + 62 * cache);
}

TEST(the_logarithm_is_good_to_six_digits)
{
    for (int i = -700; i < 700; i++) {
        float x = expf((float)i / 41);
        expect_near(mien_log(x), log((double)x), 1e-6 * fabs(log((double)x)) + 1e-9, "a logarithm");
    }
    ck_assert(mien_log(nextafterf(1, 0)) < 0);
    ck_assert(isfinite(mien_log(0)));
}
