/* Sight, hearing, fed perception, and the grid against brute force. */
#include "tests/support/minds.h"

#include <math.h>

static const char *const SENSES =
    "<model id='m'><trait id='fear' min='0'/><trait id='mark' min='0' max='1e6'/></model>"
    "<model id='q'><trait id='count' formula='count(perceived)'/>"
    "<trait id='marks' formula='sum(perceived, it.m.mark)'/>"
    "<trait id='sees' formula='sees(self, tom)'/></model><character id='tom'/><thing id='rock'/>"
    "<event id='stab' memory='1h'/><event id='yell' visible='false' loudness='40'/>"
    "<event id='think' visible='false'/>"
    "<rule on='stab yell think' as='witness'><effect add='0.25' to='m.fear'/></rule>";

static int32_t wall_at_x(void *user, const float *from, const float *to)
{
    float x = *(const float *)user;
    return (from[0] < x) == (to[0] < x);
}

static const struct {
    mien_body body;
    bool sees;
    bool hears;
} places[] = {
    {{{-20, 0, 0}, {1, 0}}, true, true},      {{{-20.1f, 0, 0}, {1, 0}}, false, true},
    {{{-10, 0, 0}, {5, 4.9f}}, true, true},   {{{-10, 0, 0}, {5, 5.1f}}, false, true},
    {{{-2, 0, 0}, {-1, 0}}, true, true},      {{{-2.1f, 0, 0}, {-1, 0}}, false, true},
    {{{0, -15, 0}, {0, 0}}, true, true},      {{{6, 0, 0}, {-1, 0}}, false, true},
    {{{-1, 0, 25}, {1, 0}}, false, true},     {{{40, 0, 0}, {1, 0}}, false, true},
    {{{0, 40.1f, 0}, {0, -1}}, false, false}, {{{320, 0, 0}, {0, 0}}, false, false},
};

TEST_EACH(sight_has_a_range_a_cone_and_walls_and_sound_only_a_range, G_N_ELEMENTS(places))
{
    Scene scene = scene_with(SENSES, (mien_world_def){.field_of_view = 90});
    float wall = 5;
    assert_ok(mien_set_sight_test(scene.world, wall_at_x, &wall));
    mien_entity tom = enter(scene, "tom", 0, 0);
    mien_entity ann = enter_unplaced(scene, "ann");
    assert_ok(mien_place(scene.world, ann, &places[_i].body));
    bool sees = places[_i].sees;
    ck_assert(trait_of(scene, ann, "q.sees") == sees && trait_of(scene, ann, "q.count") == sees);
    happen(scene, "think", tom, 0);
    happen(scene, "stab", tom, 0);
    ck_assert_float_eq(trait_of(scene, ann, "m.fear"), sees ? 0.25f : 0);
    ck_assert_uint_eq(beliefs_of(scene, ann)->len, sees);
    started(scene);
    happen(scene, "yell", tom, 0);
    assert_told(scene, KIND(CHANGE), places[_i].hears ? "ann change m.fear" : "");
}

TEST(an_unseen_event_changes_nothing)
{
    Scene scene = scene_of(SENSES);
    float wall = 5;
    assert_ok(mien_set_sight_test(scene.world, wall_at_x, &wall));
    mien_entity tom = enter(scene, "tom", 0, 0);
    mien_entity ann = enter(scene, "ann", 6, 0);
    happen(scene, "stab", tom, 0);
    assert_told(scene, MIEN_POST_ALL, "tom event stab; tom got stab");
    ck_assert(trait_of(scene, ann, "m.fear") == 0 && beliefs_of(scene, ann)->len == 0);
    assert_ok(mien_set_sight_test(scene.world, NULL, NULL));
    happen(scene, "stab", tom, 0);
    ck_assert(trait_of(scene, ann, "m.fear") > 0 && beliefs_of(scene, ann)->len == 1);
}

TEST(an_event_happens_where_the_game_says_or_its_actor_is_or_else_its_target)
{
    Scene scene = scene_of(SENSES);
    mien_entity tom = enter(scene, "tom", 0, 0);
    mien_entity rock = enter(scene, "rock", 100, 0);
    enter(scene, "west", 1, 0);
    enter(scene, "east", 101, 0);
    happen(scene, "stab", tom, rock);
    assert_told(scene, KIND(CHANGE), "west change m.fear");
    assert_ok(mien_place(scene.world, tom, NULL));
    happen(scene, "stab", tom, rock);
    assert_told(scene, KIND(CHANGE), "east change m.fear");
    happen(scene, "stab", tom, 0);
    assert_told(scene, KIND(CHANGE), "");
    happen_with(scene, "think",
                (mien_event_def){.given = MIEN_GIVES_POSITION | MIEN_GIVES_LOUDNESS,
                                 .loudness = 45,
                                 .position = {45}});
    assert_told(scene, KIND(CHANGE), "west change m.fear");
}

TEST(fed_senses_take_the_place_of_positions)
{
    Scene scene = scene_with(SENSES, (mien_world_def){.senses = MIEN_SENSES_FED, .candidates = 2});
    mien_entity ann = enter(scene, "ann", 0, 0);
    mien_entity others[] = {enter(scene, "tom", 999, 0), enter_unplaced(scene, "rock"),
                            enter(scene, "bob", 1, 0)};
    happen(scene, "yell", others[2], 0);
    ck_assert(trait_of(scene, ann, "q.count") == 0 && trait_of(scene, ann, "m.fear") == 0);
    happen_with(scene, "yell", (mien_event_def){.actor = others[2], .recipient = ann});
    ck_assert_float_eq(trait_of(scene, ann, "m.fear"), 0.25f);
    assert_ok(mien_perceive(scene.world, ann, others, 3));
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_TARGETS), 1);
    ck_assert(trait_of(scene, ann, "q.count") == 2 && trait_of(scene, ann, "q.sees") == 1);
    assert_ok(mien_despawn(scene.world, others[0]));
    ck_assert(trait_of(scene, ann, "q.count") == 1 && trait_of(scene, ann, "q.sees") == 0);
    assert_ok(mien_perceive(scene.world, ann, NULL, 0));
    ck_assert_float_eq(trait_of(scene, ann, "q.count"), 0);
}

TEST(by_default_hundreds_can_be_fed)
{
    enum { GUESTS = 255 };
    Scene scene =
        scene_with(SENSES, (mien_world_def){.capacity = GUESTS + 1, .senses = MIEN_SENSES_FED});
    mien_entity ann = enter_unplaced(scene, "ann");
    mien_entity guests[GUESTS];
    for (int i = 0; i < GUESTS; i++) {
        guests[i] = enter_unplaced(scene, format("guest%d", i));
    }
    assert_ok(mien_perceive(scene.world, ann, guests, GUESTS));
    ck_assert_float_eq(trait_of(scene, ann, "q.count"), GUESTS);
    assert_ok(mien_perceive(scene.world, ann, guests, 2));
    assert_ok(mien_perceive(scene.world, ann, guests, 3));
    ck_assert_float_eq(trait_of(scene, ann, "q.count"), 3);
    ck_assert_uint_eq(count_notices(scene, MIEN_LOST), 0);
}

TEST(in_a_dense_crowd_all_are_perceived)
{
    Scene scene = scene_with(SENSES, (mien_world_def){.capacity = 300});
    mien_entity last = 0;
    for (int i = 0; i < 300; i++) {
        last = enter(scene, format("guest%d", i), 0.01 * i, 0);
    }
    ck_assert_float_eq(trait_of(scene, last, "q.count"), 299);
    happen(scene, "stab", last, 0);
    ck_assert_uint_eq(count_notices(scene, MIEN_PERCEIVED), 300);
}

/* ---- Against brute force -------------------------------------------------------------------- */

enum { SCATTERED = 120 };

typedef struct Scatter {
    mien_entity entities[SCATTERED]; /* the odd ones are things */
    float positions[SCATTERED][2];
} Scatter;

static double gap(const Scatter *all, int a, int b)
{
    return hypot((double)all->positions[a][0] - all->positions[b][0],
                 (double)all->positions[a][1] - all->positions[b][1]);
}

/* How many of its own sort are nearer to the seeker. */
static uint32_t rank_by_distance(const Scatter *all, int seeker, int other)
{
    uint32_t nearer = 0;
    for (int rival = other % 2; rival < SCATTERED; rival += 2) {
        nearer += rival != seeker && gap(all, seeker, rival) < gap(all, seeker, other);
    }
    return nearer;
}

static double marks_in_sight(const Scatter *all, int seeker)
{
    double marks = 0;
    for (int other = 0; other < SCATTERED; other++) {
        bool is_seen = other != seeker && gap(all, seeker, other) <= 20;
        marks += is_seen ? other * other + 1 : 0;
    }
    return marks;
}

/* Some are a whole turn of the grid away, and so share its cells. */
static void scatter(Scene scene, Scatter *all, GRand *random, double centre)
{
    for (int i = 0; i < SCATTERED; i++) {
        for (int axis = 0; axis < 2; axis++) {
            double turns = g_rand_int_range(random, 0, 8) == 0 ? 320 : 0;
            all->positions[i][axis] =
                (float)(centre + turns + g_rand_double_range(random, -40, 40));
        }
        move_to(scene, all->entities[i], all->positions[i][0], all->positions[i][1]);
    }
}

TEST_EACH(the_grid_finds_what_brute_force_does, 3)
{
    Scene scene = scene_with(SENSES, (mien_world_def){.capacity = SCATTERED});
    GRand *random = scratch_random(_i);
    Scatter all;
    for (int i = 0; i < SCATTERED; i++) {
        all.entities[i] = enter_unplaced(scene, i % 2 ? "rock" : "tom");
        set_trait(scene, all.entities[i], "m.mark", i * i + 1);
    }
    for (int round = 0; round < 3; round++) {
        scatter(scene, &all, random, -5000.0 * _i);
        float loudness = 15 + 200 * (float)round;
        uint32_t hearers = 0;
        for (int i = 0; i < SCATTERED; i += 2) {
            expect_near(trait_of(scene, all.entities[i], "q.marks"), marks_in_sight(&all, i), 0,
                        "the marks");
            hearers += gap(&all, 0, i) <= loudness;
        }
        mien_event_def yell = {
            .given = MIEN_GIVES_LOUDNESS, .actor = all.entities[0], .loudness = loudness};
        happen_with(scene, "yell", yell);
        ck_assert_uint_eq(count_notices(scene, MIEN_PERCEIVED), hearers);
        started(scene);
    }
}

static const float ranges[] = {30, 130, 700, 1e6f};

/* The longer ranges go right round the grid. */
TEST_EACH(things_are_candidates_at_any_range_and_the_nearest_come_first, G_N_ELEMENTS(ranges))
{
    Scene scene =
        scene_with(format("<thing id='rock'><offer action='go'/></thing>"
                          "<character id='tom'/><action id='go' target='thing' range='%.0f'/>",
                          ranges[_i]),
                   (mien_world_def){.capacity = SCATTERED});
    GRand *random = scratch_random(_i);
    Scatter all;
    for (int i = 0; i < SCATTERED; i++) {
        for (int axis = 0; axis < 2; axis++) {
            double spread = MIN(ranges[_i], 1000) * 1.5;
            all.positions[i][axis] = (float)g_rand_double_range(random, -spread, spread);
        }
        all.entities[i] =
            enter(scene, i % 2 ? "rock" : "tom", all.positions[i][0], all.positions[i][1]);
    }
    for (int seeker = 0; seeker < SCATTERED; seeker += 2) {
        mien_reason reasons[SCATTERED];
        mien_activity choice;
        uint32_t count = 0;
        assert_ok(mien_explain_mind(scene.world, all.entities[seeker], &choice, reasons,
                                    G_N_ELEMENTS(reasons), &count));
        uint32_t listed = 0;
        for (uint32_t i = 0; i < count; i++) {
            reasons[listed] = reasons[i];
            listed += reasons[i].kind == MIEN_REASON_ACTION;
        }
        for (int rock = 1; rock < SCATTERED; rock += 2) {
            uint32_t rank = rank_by_distance(&all, seeker, rock);
            bool is_listed = rank < listed && reasons[rank].target == all.entities[rock];
            ck_assert(is_listed == (gap(&all, seeker, rock) <= ranges[_i]));
        }
    }
}

TEST(a_dense_crowd_does_not_fight_over_the_same_few_things)
{
    enum { SEATS = 600, SITTERS = 300 };
    Scene scene = scene_with("<thing id='seat' capacity='1'><offer action='sit'/></thing>"
                             "<character id='tom'/><action id='sit' target='thing' duration='1h'/>",
                             (mien_world_def){.capacity = SEATS + SITTERS});
    GRand *random = scratch_random(1);
    for (int i = 0; i < SEATS + SITTERS; i++) {
        enter(scene, i < SEATS ? "seat" : "tom", g_rand_double_range(random, 1, 9),
              g_rand_double_range(random, 1, 9));
    }
    run_for(scene, 10);
    ck_assert_uint_eq(count_notices(scene, MIEN_START), SITTERS);
}

TEST_EACH(with_fed_senses_too_the_dormant_neither_see_nor_are_seen, 2)
{
    Scene scene = scene_with(SENSES, (mien_world_def){.senses = MIEN_SENSES_FED});
    mien_entity ann = enter_unplaced(scene, "ann");
    mien_entity tom = enter_unplaced(scene, "tom");
    assert_ok(mien_perceive(scene.world, ann, &tom, 1));
    assert_ok(mien_set_pace(scene.world, _i ? ann : tom, 0));
    ck_assert(trait_of(scene, ann, "q.count") == 0 && trait_of(scene, ann, "q.sees") == 0);
}
