/* Plays random small worlds on default options beside a plain reference, which has no grid, no
 * batches and no bounds. The two must agree on every target and every aggregate. */
#include "tests/support/minds.h"

#include <math.h>

enum { CAST = 64, ROUNDS = 60, SIGHT = 20, RANGE = 35, CAPACITY = 2, MOST_FAILURES = 10 };

typedef enum Way { BY_SIGHT, THING_BY_SIGHT, NEARBY, THING_NEARBY, BY_ROLE, WAYS } Way;

static const char *const aims[WAYS] = {"target='character'", "target='thing' among='perceived'",
                                       "target='character' among='nearby' range='35'",
                                       "target='thing' range='35'", "role='ward'"};

typedef struct Member {
    mien_entity entity;
    bool is_thing;
    bool is_awake;
    bool is_sound;
    int worth; /* in sixteenths */
    mien_body body;
    int target; /* of the action that it is doing, or -1 */
    Way way;
    bool wards[CAST];
} Member;

typedef struct Reference {
    Scene scene;
    GRand *random;
    float wall; /* it runs along this x */
    Member members[CAST];
} Reference;

static const char *content(void)
{
    GString *text = scratch_string(
        "<model id='m'><defaults min='0' max='16'/><trait id='worth'/><trait id='sound'/>"
        "<trait id='way'/></model><role id='ward'/><archetype id='folk'/>"
        "<model id='seen'><trait id='count' formula='count(perceived, it.m.sound above 0)'/>"
        "<trait id='sum' formula='sum(perceived, it.m.worth)'/>"
        "<trait id='max' formula='max(perceived, it.m.worth)'/>"
        "<trait id='any' formula='any(perceived, it is thing and it.m.worth == 16)'/></model>"
        "<thing id='prop' capacity='2'><offer action='way1'/><offer action='way3'/></thing>");
    for (int way = 0; way < WAYS; way++) {
        g_string_append_printf(text,
                               "<action id='way%d' %s duration='1h' retry='0.6'>"
                               "<require that='m.way == %d and target.m.sound above 0'/>"
                               "<consider input='target.m.worth' to='16'/></action>",
                               way, aims[way], way);
    }
    return text->str;
}

/* ---- The reference -------------------------------------------------------------------------- */

static int32_t is_same_side(void *user, const float *from, const float *to)
{
    return (from[0] < *(const float *)user) == (to[0] < *(const float *)user);
}

static double apart(const Member *a, const Member *b)
{
    return hypot((double)a->body.position[0] - b->body.position[0],
                 (double)a->body.position[1] - b->body.position[1]);
}

static bool perceives(Reference *world, const Member *seeker, const Member *other)
{
    return other != seeker && other->is_awake && apart(seeker, other) <= SIGHT &&
           is_same_side(&world->wall, seeker->body.position, other->body.position);
}

static bool will_do(Reference *world, const Member *seeker, int index)
{
    const Member *other = &world->members[index];
    int users = 0;
    for (int i = 0; i < CAST; i++) {
        users += world->members[i].target == index;
    }
    bool wants_thing = seeker->way == THING_BY_SIGHT || seeker->way == THING_NEARBY;
    bool is_found = seeker->way <= THING_BY_SIGHT ? perceives(world, seeker, other)
                    : seeker->way == BY_ROLE      ? seeker->wards[index]
                                                  : apart(seeker, other) <= RANGE;
    return is_found && other != seeker && other->is_awake && other->is_thing == wants_thing &&
           other->is_sound && other->worth > 0 && (!other->is_thing || users < CAPACITY);
}

static int best_target(Reference *world, const Member *seeker, const bool *has_failed)
{
    int best = -1;
    for (int i = 0; i < CAST; i++) {
        const Member *other = &world->members[i];
        const Member *leader = &world->members[MAX(best, 0)];
        if (!has_failed[i] && will_do(world, seeker, i) &&
            (best < 0 || other->worth > leader->worth ||
             (other->worth == leader->worth && apart(seeker, other) < apart(seeker, leader)))) {
            best = i;
        }
    }
    return best;
}

static void compare_aggregates(Reference *world, const Member *seeker)
{
    static const char *const traits[] = {"seen.count", "seen.sum", "seen.max", "seen.any"};
    int expected[4] = {0};
    for (const Member *other = world->members; other < world->members + CAST; other++) {
        if (perceives(world, seeker, other)) {
            expected[0] += other->is_sound;
            expected[1] += other->worth;
            expected[2] = MAX(expected[2], other->worth);
            expected[3] |= other->is_thing && other->worth == 16;
        }
    }
    for (int i = 0; i < 4; i++) {
        expect_near(trait_of(world->scene, seeker->entity, traits[i]), expected[i], 0, traits[i]);
    }
}

/* ---- The play ------------------------------------------------------------------------------- */

static void shuffle_member(Reference *world, Member *member, double spread, double soundness)
{
    member->worth = g_rand_int_range(world->random, 0, 17);
    member->is_sound = g_rand_double(world->random) < soundness;
    for (int axis = 0; axis < 2; axis++) {
        member->body.position[axis] = (float)g_rand_double_range(world->random, -spread, spread);
    }
    assert_ok(mien_place(world->scene.world, member->entity, &member->body));
    set_trait(world->scene, member->entity, "m.worth", member->worth);
    set_trait(world->scene, member->entity, "m.sound", member->is_sound);
}

static void populate(Reference *world, double spread, double soundness)
{
    double things = g_rand_double(world->random);
    for (int i = 0; i < CAST; i++) {
        Member *member = &world->members[i];
        *member = (Member){.is_thing = i > 8 && g_rand_double(world->random) < things,
                           .is_awake = i % 11 != 10,
                           .target = -1};
        member->entity = enter_unplaced(world->scene, member->is_thing ? "prop" : "folk");
        shuffle_member(world, member, spread, soundness);
        assert_ok(mien_set_control(world->scene.world, member->entity, MIEN_CONTROLLED));
        assert_ok(mien_set_pace(world->scene.world, member->entity, member->is_awake));
    }
    for (int i = 0; i < CAST; i++) {
        for (int ward = 0; ward < 8; ward++) {
            int other = (i + g_rand_int_range(world->random, 1, CAST)) % CAST;
            world->members[i].wards[other] = true;
            assert_ok(mien_role_set(world->scene.world, world->members[i].entity,
                                    world->members[other].entity, mien_id_of("ward"), 1));
        }
    }
}

/* Lets one character choose afresh, and fails its first few choices. Gives how many it made. */
static int let_choose(Reference *world, Member *seeker)
{
    Scene scene = world->scene;
    if (seeker->target >= 0) {
        report_that(scene, seeker->entity, format("way%d", seeker->way), MIEN_DONE);
    }
    run_for(scene, 1);
    seeker->way = (Way)g_rand_int_range(world->random, 0, WAYS);
    set_trait(scene, seeker->entity, "m.way", seeker->way);
    assert_ok(mien_set_control(scene.world, seeker->entity, 0));
    bool has_failed[CAST] = {0};
    int failures = g_rand_int_range(world->random, -MOST_FAILURES, MOST_FAILURES);
    int choices = 0;
    for (;; choices++) {
        seeker->target = -1;
        seeker->target = best_target(world, seeker, has_failed);
        run_for(scene, 0.25);
        ck_assert_uint_eq(activity_of(scene, seeker->entity).target,
                          seeker->target < 0 ? 0 : world->members[seeker->target].entity);
        if (seeker->target < 0 || choices >= failures) {
            break;
        }
        has_failed[seeker->target] = true;
        report_that(scene, seeker->entity, format("way%d", seeker->way), MIEN_FAILED);
    }
    assert_ok(mien_set_control(scene.world, seeker->entity, MIEN_CONTROLLED));
    return choices + (seeker->target >= 0);
}

TEST_EACH(targets_and_aggregates_are_those_of_a_reference_with_no_bounds, 12)
{
    static const double spreads[] = {3, 15, 40};
    Reference *world = scratch_keep(g_new0(Reference, 1), g_free);
    world->scene = scene_of(content());
    world->random = scratch_random(_i);
    world->wall = (float)g_rand_double_range(world->random, -9, 9);
    assert_ok(mien_set_sight_test(world->scene.world, is_same_side, &world->wall));
    double soundness = _i % 2 ? 0.9 : 0.25;
    populate(world, spreads[_i % 3], soundness);
    int choices = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Member *member = &world->members[g_rand_int_range(world->random, 0, CAST)];
        shuffle_member(world, member, spreads[_i % 3], soundness);
        member = member->is_thing || !member->is_awake ? &world->members[round % 8] : member;
        compare_aggregates(world, member);
        choices += let_choose(world, member);
    }
    ck_assert_int_gt(choices, ROUNDS / 3);
}
