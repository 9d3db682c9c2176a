/* Plays random content five ways: stepped, skipped, slowed, dormant and streamed out. Each must
 * bring a character to the same values. */
#include "tests/support/saving.h"

#include <math.h>
#ifdef __SSE2__
#include <xmmintrin.h>
#endif

enum { SEEDS = 10, LEAVES = 7, VALUES = LEAVES + 1, WEATHER_CHANGES = 6 };

/* The manual's figure, as a part of the span that a value covers. */
#define STATED_ERROR 0.01

typedef enum Way { STEPPED, SKIPPED, SLOWED, STREAMED, STOPPED, DORMANT, WAYS } Way;
static const char *const way_names[] = {"stepped",      "skipped", "slowed",
                                        "streamed out", "stopped", "dormant"};

typedef struct Story {
    const mien_blob *blob;
    const char *source;
    mien_time departure;
    mien_time changes[WEATHER_CHANGES + 1]; /* the last is the end */
    float rain[WEATHER_CHANGES];
    uint32_t pace;
} Story;

typedef struct Outcome {
    float values[VALUES];
    float low[VALUES];
    float high[VALUES];
} Outcome;

/* ---- Random content ------------------------------------------------------------------------- */

static int between(GRand *random, int least, int most)
{
    return g_rand_int_range(random, least, most + 1);
}

static int some_seconds(GRand *random)
{
    return (int)exp(g_rand_double_range(random, log(20), log(3000)));
}

/* Something from 0 to 1 that changes as time passes. */
static const char *random_input(GRand *random, int leaf)
{
    int first = between(random, 0, 22);
    int other = between(random, 0, LEAVES - 1);
    switch (between(random, 0, 9)) {
    case 0:
        return format("if(sky.hour above %d and sky.hour below %d, 1, 0)", first, first + 2);
    case 1:
        return format("max(0, 1 - abs(sky.hour - %d) / 3)", first);
    case 2:
        return "if(doing(self, work), 1, 0)";
    case 3:
        return "sky.rain";
    case 4:
        return "sky.heat";
    case 5:
        return format("if(me.fuel above 0.%d, 0.8, 0.1)", between(random, 1, 9));
    case 6:
        return format("(1 - me.v%d)", other);
    case 7:
        return format("(me.v%d * me.fuel)", other);
    default:
        return leaf > 0 ? format("me.v%d", between(random, 0, leaf - 1)) : "me.fuel";
    }
}

static const char *random_drift(GRand *random, int leaf)
{
    const char *first = random_input(random, leaf);
    const char *second = random_input(random, leaf);
    int seconds = some_seconds(random);
    switch (between(random, 0, 4)) {
    case 0:
        return format("rate='%s / %d'", first, 3000 + seconds);
    case 1:
        return format("rate='(%s - %s) / %d'", first, second, 300 + seconds);
    case 2:
        return format("rest='%s' rate='1 / %d'", first, 300 + seconds);
    case 3:
        return format("rest='%s' half-life='%d * (1 + %s)'", first, seconds, second);
    default:
        return format("rest='(%s + %s) / 2' half-life='%d'", first, second, seconds);
    }
}

static const char *random_source(GRand *random)
{
    GString *text = scratch_string("");
    int hour = between(random, 30, 200);
    g_string_append_printf(
        text,
        "<model id='sky' scope='world'><trait id='hour' formula='mod(now() / %d, 24)'/>"
        "<trait id='rain' min='0'/><trait id='heat' min='0' half-life='%d' rest='%s'/></model>"
        "<model id='me'><trait id='fuel' min='0' start='1' rate='-1 / %d'/>",
        hour, 100 + some_seconds(random),
        g_rand_boolean(random) ? "1 - rain" : "if(hour above 12, 1, 0)", hour * 20);
    for (int leaf = 0; leaf < LEAVES; leaf++) {
        const char *drift = random_drift(random, leaf);
        g_string_append_printf(text, "\n<trait id='v%d' min='0' start='0.%d' %s/>", leaf,
                               between(random, 0, 9), drift);
    }
    const char *drift = random_drift(random, LEAVES);
    int duration = 30 + some_seconds(random);
    int gains = between(random, 0, LEAVES - 1);
    g_string_append_printf(
        text,
        "</model>\n<model id='bond' scope='tie'><trait id='v' min='0' %s/></model>"
        "<action id='work' weight='0' duration='%d'><effect add='0.5' to='me.v%d'/>"
        "<effect add='-0.3' to='me.v0' at='start interrupted'/></action>",
        drift, duration, gains);
    return text->str;
}

static Story random_story(int seed)
{
    GRand *random = scratch_random(seed);
    Story story = {.source = random_source(random)};
    story.blob = try_body(story.source)->blob;
    ck_assert_msg(story.blob, "%s", story.source);
    story.pace = (uint32_t)between(random, 2, 2000);
    mien_time time = story.departure = between(random, 1000, 30000) * INT64_C(1000);
    for (int i = 0; i <= WEATHER_CHANGES; i++) {
        time += between(random, 1000, 900000) * INT64_C(1000);
        story.changes[i] = time;
    }
    for (int i = 0; i < WEATHER_CHANGES; i++) {
        story.rain[i] = (float)g_rand_double(random);
    }
    return story;
}

/* ---- Playing it ----------------------------------------------------------------------------- */

static void note_values(Scene scene, Outcome *outcome)
{
    static const char *const leaves[LEAVES] = {"me.v0", "me.v1", "me.v2", "me.v3",
                                               "me.v4", "me.v5", "me.v6"};
    mien_entity tom = 0;
    mien_entity ann = 0;
    mien_entity_of(scene.world, mien_id_of("tom"), &tom);
    mien_entity_of(scene.world, mien_id_of("ann"), &ann);
    for (int i = 0; i < VALUES; i++) {
        float value =
            i < LEAVES ? trait_of(scene, tom, leaves[i]) : tie_of(scene, tom, ann, "bond.v");
        outcome->values[i] = value;
        outcome->low[i] = MIN(outcome->low[i], value);
        outcome->high[i] = MAX(outcome->high[i], value);
    }
}

static void pass_time(Scene scene, Way way, mien_time until, Outcome *outcome)
{
    if (way == SKIPPED) {
        assert_ok(mien_skip_to(scene.world, until));
    }
    while ((way == STEPPED || way == STOPPED) && time_in(scene) < until) {
        run_to(scene, MIN(until, time_in(scene) + 20 * MIEN_SECOND));
        note_values(scene, outcome);
    }
    run_to(scene, until);
}

/* Dormancy interrupts an action, so it is compared with a play in which the game does that. */
static Outcome play(const Story *story, Way way)
{
    Outcome outcome = {0};
    for (int i = 0; i < VALUES; i++) {
        outcome.low[i] = 1;
    }
    Scene scene = scene_from(story->blob, (mien_world_def){.notices = MIEN_POST_ACTIONS});
    mien_entity tom = enter_unplaced(scene, "tom");
    set_tie(scene, tom, enter_unplaced(scene, "ann"), "bond.v", 0.5);
    note_values(scene, &outcome);
    force(scene, tom, "work", 0);
    pass_time(scene, STEPPED, story->departure, &outcome);
    Save save = save_of(scene.world, tom);
    if (way == STREAMED) {
        assert_ok(mien_despawn(scene.world, tom));
    } else if (way == SLOWED || way == DORMANT) {
        assert_ok(mien_set_pace(scene.world, tom, way == SLOWED ? story->pace : 0));
    } else if (way == STOPPED) {
        report_that(scene, tom, "work", MIEN_INTERRUPTED);
    }
    for (int i = 0; i < WEATHER_CHANGES; i++) {
        pass_time(scene, way, story->changes[i], &outcome);
        set_trait(scene, MIEN_WORLD, "sky.rain", story->rain[i]);
    }
    pass_time(scene, way, story->changes[WEATHER_CHANGES], &outcome);
    if (way == STREAMED) {
        assert_ok(mien_restore_entity(scene.world, save.bytes, save.size, &tom, NULL));
    }
    note_values(scene, &outcome);
    return outcome;
}

TEST_EACH(every_way_of_passing_time_comes_to_the_same_values, SEEDS)
{
    Story story = random_story(_i);
    Outcome outcomes[WAYS];
    for (Way way = STEPPED; way < WAYS; way++) {
        outcomes[way] = play(&story, way);
        const Outcome *wanted = &outcomes[way < STOPPED ? STEPPED : STOPPED];
        for (int i = 0; i < VALUES; i++) {
            double span = MAX(wanted->high[i] - wanted->low[i], 1e-3);
            double error = fabs((double)outcomes[way].values[i] - wanted->values[i]) / span;
            expect_that(error <= STATED_ERROR, "%s, value %d is %g and not %g:\n%s", way_names[way],
                        i, outcomes[way].values[i], wanted->values[i], story.source);
        }
    }
}

#ifdef __SSE2__
TEST_EACH(flushing_denormals_changes_no_bit_of_any_way, 1)
{
    const unsigned flush_to_zero = 0x8000;
    const unsigned denormals_are_zero = 0x40;
    Story story = random_story(_i);
    for (Way way = STEPPED; way < WAYS; way++) {
        unsigned mode = _mm_getcsr();
        Outcome plain = play(&story, way);
        _mm_setcsr(mode | flush_to_zero | denormals_are_zero);
        Outcome flushed = play(&story, way);
        _mm_setcsr(mode);
        ck_assert_mem_eq(plain.values, flushed.values, sizeof plain.values);
    }
}
#endif
