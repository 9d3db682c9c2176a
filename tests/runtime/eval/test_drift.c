#include "tests/support/content.h"

#include <math.h>
#ifdef __SSE2__
#include <xmmintrin.h>
#endif

#define EXACT 1e-5

static Actor with_traits(const char *traits)
{
    return actor_from(compile_body(format("<model id='m'>%s</model>", traits)), NULL);
}

static const double half_lives[] = {1, 7.5, 60, 3600, 86400, 30 * 86400, 365 * 86400};

TEST_EACH(a_half_life_is_followed_to_the_end, G_N_ELEMENTS(half_lives))
{
    double half_life = half_lives[_i];
    Actor actor =
        with_traits(format("<trait id='a' start='1' rest='-0.9' half-life='%g'/>", half_life));
    for (int step = 1; step <= 3000; step++) {
        pass_seconds(actor, half_life / 100);
        expect_near(value_of(actor, "m.a"), -0.9 + 1.9 * exp2(-step / 100.0), EXACT, "m.a");
    }
    ck_assert_float_eq(value_of(actor, "m.a"), -0.9f);
}

/* Writing one drifting leaf makes the runtime store them all. */
TEST_EACH(writes_to_another_trait_on_every_frame_do_not_stall_it, G_N_ELEMENTS(half_lives))
{
    double half_life = half_lives[_i];
    Actor actor = with_traits(format("<trait id='a' start='1' rest='0.25' half-life='%g'/>"
                                     "<trait id='b' rate='1 / %g'/><trait id='c' half-life='5'/>",
                                     half_life, half_life));
    for (int frame = 1; frame <= 100000; frame++) {
        pass_seconds(actor, 0.016);
        add_value(actor, "m.c", 0.001);
        double halvings = frame * 0.016 / half_life;
        expect_near(value_of(actor, "m.a"), 0.25 + 0.75 * exp2(-halvings), EXACT, "m.a");
        expect_near(value_of(actor, "m.b"), fmin(halvings, 1), EXACT, "m.b");
    }
}

static const struct {
    const char *attributes;
    double after_10;
    double after_1000;
} motions[] = {
    {"rate='0.01'", 0.1, 1},
    {"rate='-0.01' min='-0.5'", -0.1, -0.5},
    {"rate='0.01' rest='0.3'", 0.1, 0.3},
    {"rate='0.01' rest='-0.3'", -0.1, -0.3},
    {"rate='-0.01' rest='0.3'", 0.1, 0.3},
    {"rate='1 / 1h' min='0' max='24' start='6'", 6 + 10 / 3600.0, 6 + 1000 / 3600.0},
    {"half-life='10' min='0.2' start='1'", 0.6, 0.2},
    {"half-life='10' rest='9 * half'", 0.5, 1},
    {"half-life='20 * half' start='0.8'", 0.4, 0},
    {"half-life='half - 1' start='0.8'", 0, 0},
    {"rate='half - 0.5' start='0.8'", 0.8, 0.8},
    {"rest='half' start='rest'", 0.5, 0.5},
};

TEST_EACH(each_motion_goes_its_way_and_stops, G_N_ELEMENTS(motions))
{
    Actor actor = with_traits(
        format("<trait id='half' start='0.5'/><trait id='a' %s/>", motions[_i].attributes));
    pass_seconds(actor, 10);
    assert_near(value_of(actor, "m.a"), motions[_i].after_10, 1e-6);
    pass_seconds(actor, 990);
    assert_near(value_of(actor, "m.a"), motions[_i].after_1000, 1e-6);
}

TEST(a_write_changes_the_parameters_from_that_moment_on)
{
    Actor actor = with_traits("<trait id='b'/><trait id='linked'><link to='b'/></trait>"
                              "<trait id='pace' formula='10 + 10 * linked'/>"
                              "<trait id='a' start='0.8' half-life='pace'/>");
    pass_seconds(actor, 10);
    set_value(actor, "m.b", 1);
    assert_near(value_of(actor, "m.a"), 0.4, 1e-6);
    pass_seconds(actor, 20);
    add_value(actor, "m.a", 0.1);
    assert_near(value_of(actor, "m.a"), 0.3, 1e-6);
    set_value(actor, "m.linked", -0.5);
    pass_seconds(actor, 5);
    assert_near(value_of(actor, "m.a"), 0.15, 1e-6);
}

TEST(drift_counts_from_the_moment_of_spawning)
{
    Actor early = with_traits("<trait id='a' rate='0.01'/>");
    pass_seconds(early, 30);
    Actor late = actor_beside(early, NULL);
    pass_seconds(late, 10);
    assert_near(value_of(early, "m.a"), 0.4, 1e-6);
    assert_near(value_of(late, "m.a"), 0.1, 1e-6);
}

TEST(a_leaf_starts_at_its_characters_own_rest_unless_it_is_set)
{
    const mien_blob *blob = compile_body(
        "<model id='m'><trait id='sunny'/><trait id='mood' start='rest' rest='sunny / 2'/>"
        "<trait id='cheer' start='rest' rest='mood / 2'/>"
        "<trait id='blush' start='rest' rest='cheer / 2'/></model>"
        "<character id='a'><set trait='m.sunny' value='0.8'/></character>"
        "<character id='b' like='a'><set trait='m.mood' value='-1'/></character>");
    Actor a = actor_from(blob, "a");
    ck_assert_float_eq(value_of(a, "m.mood"), 0.4f);
    ck_assert_float_eq(value_of(a, "m.blush"), 0.1f);
    Actor b = actor_from(blob, "b");
    ck_assert_float_eq(value_of(b, "m.mood"), -1);
    ck_assert_float_eq(value_of(b, "m.blush"), -0.25f);
}

static const char *const coupled =
    "<model id='m'><trait id='joy' start='1' half-life='20'/>"
    "<trait id='mood' rest='joy' half-life='60'/><trait id='hunger' min='0' rate='1 / 16h'/>"
    "<trait id='temper' rest='hunger' half-life='1min'/></model>";

TEST(one_drift_follows_another_beat_by_beat)
{
    Actor actor = actor_from(compile_body(coupled), NULL);
    double mood = 0;
    for (int beat = 0; beat < 1200; beat++) {
        double rest = exp2(-beat * 0.25 / 20);
        mood = rest + (mood - rest) * exp2(-0.25 / 60);
        pass_seconds(actor, 0.25);
        expect_near(value_of(actor, "m.mood"), mood, EXACT, "m.mood");
    }
}

TEST(a_skip_is_exact_for_plain_drift_and_close_for_the_rest)
{
    Actor actor = actor_from(compile_body(coupled), NULL);
    assert_ok(mien_skip_to(actor.world, MIEN_SECOND * 8 * 3600));
    assert_near(value_of(actor, "m.hunger"), 0.5, 1e-6);
    ck_assert_float_eq(value_of(actor, "m.mood"), 0);
    /* It trails a steady rise by its half-life over ln 2. */
    assert_near(value_of(actor, "m.temper"), 0.5 - 60 / G_LN2 / (16 * 3600), 1e-3);
    assert_ok(mien_skip_to(actor.world, MIEN_MAX_TIME));
    ck_assert_float_eq(value_of(actor, "m.temper"), 1);
}

enum { CROWD = 150, WRITES = 20 };

static void step_in_slices(Actor actor, mien_time until, GRand *slicer)
{
    mien_time now = 0;
    mien_now(actor.world, &now);
    while (now < until) {
        mien_time slice = slicer ? g_rand_int_range(slicer, 0, 400000) : until;
        now = MIN(now + slice, until);
        mien_step_to(actor.world, now);
        value_of(actor, "m.mood");
    }
}

/* The same writes at the same times, then long enough for some leaves to come to rest. */
static GBytes *play(const mien_blob *blob, GRand *slicer)
{
    mien_world_def def = {sizeof def, .capacity = CROWD};
    Actor actor = {blob, world_with(blob, &def), 0};
    mien_entity entities[CROWD];
    for (int i = 0; i < CROWD; i++) {
        mien_spawn(actor.world, 0, &entities[i]);
    }
    for (int write = 1; write <= WRITES; write++) {
        actor.entity = entities[write * 37 % CROWD];
        step_in_slices(actor, write * INT64_C(1234567), slicer);
        add_value(actor, write % 2 ? "m.joy" : "m.hunger", -0.3);
    }
    GByteArray *log = g_byte_array_new();
    for (mien_time until = 30; until < 4000; until *= 3) {
        step_in_slices(actor, until * MIEN_SECOND, slicer);
        const char *traits[] = {"m.joy", "m.mood", "m.hunger", "m.temper"};
        for (size_t i = 0; i < G_N_ELEMENTS(traits); i++) {
            float values[CROWD];
            assert_ok(mien_get_batch(actor.world, entities, CROWD, mien_id_of(traits[i]), values));
            g_byte_array_append(log, (const guint8 *)values, sizeof values);
        }
    }
    return scratch_keep(g_byte_array_free_to_bytes(log), (GDestroyNotify)g_bytes_unref);
}

TEST_EACH(the_bits_are_the_same_however_time_is_sliced_and_read, 3)
{
    const mien_blob *blob = compile_body(coupled);
    ck_assert(g_bytes_equal(play(blob, NULL), play(blob, scratch_random(_i))));
}

#ifdef __SSE2__
TEST(flush_to_zero_changes_nothing)
{
    const unsigned flush_to_zero = 0x8000;
    const unsigned denormals_are_zero = 0x40;
    const mien_blob *blob = compile_body(coupled);
    GBytes *plain = play(blob, NULL);
    _mm_setcsr(_mm_getcsr() | flush_to_zero | denormals_are_zero);
    ck_assert(g_bytes_equal(plain, play(blob, NULL)));
}
#endif
