/* Every question and aggregate that an expression can ask of the world. */
#include "tests/support/minds.h"

#include <math.h>

static const struct {
    const char *formula;
    double value;
} answers[] = {
    {"self is tom and self is host and self is adult and self is character", 1},
    {"self is ann or self is thing or self is nobody or ann is self", 0},
    {"seat is thing and seat is not character and self is self", 1},
    {"ghost.m.x", 0.125},
    {"ann.m.x", 0.5},
    {"distance(self, ghost)", 1e9},
    {"distance(self, ann)", 5},
    {"distance(self, guild)", 0},
    {"sees(self, ann) and not sees(self, guild) and not sees(self, ghost)", 1},
    {"tie(self, ann) is boss and tie(ann, self) is not boss", 1},
    {"tied(self, ghost) and not tied(self, seat)", 1},
    {"tie(self, ann).bond.liking", -0.5},
    {"doing(self, sit) and doing(self, rest, seat)", 1},
    {"doing(self, sit, ann) or doing(ann, sit) or doing(ghost, sit)", 0},
    {"present(self) and present(seat) and not present(ghost)", 1},
    {"busy(self) and busy(ann) and not busy(seat) and not busy(ghost)", 1},
    {"users(seat) + 10 * users(ann)", 2},
    {"now()", 100},
    {"elapsed()", 40},
    {"count(ties)", 2},
    {"count(ties, it is ann)", 1},
    {"sum(ties, tie(self, it).bond.liking)", -0.75},
    {"max(ties, tie(self, it).bond.liking)", -0.25},
    {"any(ties, it.m.x above 0.5)", 0},
    {"count(perceived, it is thing) + 10 * count(perceived, it is character)", 11},
    {"sum(perceived, count(ties, it is ann) + distance(self, it))", 7},
    {"count(memories, it is crime and it.actor is ann and it.target is self)", 1},
    {"any(memories, it.source is not nobody)", 0},
    {"sum(memories, it.amount)", 3},
    {"max(memories, it.confidence)", 0.5},
    {"max(memories, it.age)", 100},
    {"max(memories, it.actor.m.x)", 0.5},
    {"floor(m.x - 3) + 10 * floor(m.x + 2)", 17},
    {"mod(now(), 0)", 0},
    {"mod(-1e-9 * now(), 24) below 24", 1},
};

TEST_EACH(a_question_has_its_answer, G_N_ELEMENTS(answers))
{
    Scene scene = scene_of(format(
        "<model id='m'><trait id='x' start='0.125'/><trait id='asked' formula='%s'/></model>"
        "<model id='bond' scope='tie'><trait id='liking' start='-0.25'/></model><role id='boss'/>"
        "<archetype id='host' tags='adult'/><character id='ghost'/><thing id='guild'/>"
        "<character id='ann'><set trait='m.x' value='0.5'/></character>"
        "<character id='tom' like='host'><tie to='ghost'/><tie to='ann' as='boss'>"
        "<set trait='bond.liking' value='-0.5'/></tie></character>"
        "<thing id='seat'><offer action='sit'/></thing>"
        "<action id='sit' tags='rest' target='thing' weight='0' reach='1' duration='1h'/>"
        "<event id='theft' tags='crime' amount='3' memory='100'/>",
        answers[_i].formula));
    mien_entity tom = enter(scene, "tom", 0, 0);
    mien_entity ann = enter(scene, "ann", 3, 4);
    mien_entity seat = enter(scene, "seat", 0, 0);
    enter_unplaced(scene, "guild");
    happen(scene, "theft", ann, tom);
    run_to(scene, 60 * MIEN_SECOND);
    force(scene, tom, "sit", seat);
    force(scene, ann, "sit", seat);
    run_for(scene, 40);
    expect_near(trait_of(scene, tom, "m.asked"), answers[_i].value, 1e-6, answers[_i].formula);
}

TEST(an_aggregate_over_nothing_is_zero)
{
    Actor tom = actor_from(compile_body("<model id='m'><trait id='f' formula='max(ties, -1) + "
                                        "sum(memories, 1) + count(perceived) + "
                                        "if(any(ties, true), 1, 0)'/></model>"),
                           NULL);
    ck_assert_float_eq(value_of(tom, "m.f"), 0);
}

TEST(a_draw_is_uniform_and_follows_the_seed_the_time_self_and_where_it_is_written)
{
    const char *body = "<model id='m'><trait id='a' formula='random()'/>"
                       "<trait id='b' formula='random()'/></model>";
    Scene scene = scene_of(body);
    Scene same = scene_of(body);
    Scene other = scene_with(body, (mien_world_def){.seed = 1});
    mien_entity tom = enter_unplaced(scene, "tom");
    mien_entity ann = enter_unplaced(same, "ann");
    float first = trait_of(scene, tom, "m.a");
    ck_assert_float_eq(trait_of(same, enter_unplaced(same, "tom"), "m.a"), first);
    ck_assert_float_ne(trait_of(same, ann, "m.a"), first);
    ck_assert_float_ne(trait_of(other, enter_unplaced(other, "tom"), "m.a"), first);
    ck_assert_float_ne(trait_of(scene, tom, "m.b"), first);
    int quarters[4] = {0};
    for (int i = 0; i < 4000; i++) {
        run_for(scene, 0.25);
        float draw = trait_of(scene, tom, "m.a");
        expect_that(draw >= 0 && draw < 1, "drew %g", draw);
        quarters[(int)(4 * draw)]++;
    }
    for (int i = 0; i < 4; i++) {
        assert_near(quarters[i], 1000, 100);
    }
}

enum { BATCH = 64 };

static void assert_floor_and_mod(Scene scene, const mien_entity *entities)
{
    float floors[BATCH];
    float rests[BATCH];
    mien_get_batch(scene.world, entities, BATCH, mien_id_of("m.whole"), floors);
    mien_get_batch(scene.world, entities, BATCH, mien_id_of("m.rest_of"), rests);
    for (int i = 0; i < BATCH; i++) {
        double x = trait_of(scene, entities[i], "m.x");
        double by = trait_of(scene, entities[i], "m.by");
        expect_near(floors[i], floor(x), 0, "floor");
        expect_near(rests[i], trait_of(scene, entities[i], "m.rest_of"), 0, "mod alone");
        expect_that(rests[i] / by >= 0 && rests[i] / by < 1, "mod(%g, %g) is %g", x, by, rests[i]);
        if (fabs(x) < 1000) {
            expect_near(rests[i], x - by * floor(x / by), 0, "mod");
        }
    }
}

TEST(floor_and_mod_agree_with_the_c_library_in_a_batch_and_alone)
{
    Scene scene = scene_of("<model id='m'><trait id='x' min='-1e15' max='1e15' start='0'/>"
                           "<trait id='by' min='-99' max='99' start='1'/>"
                           "<trait id='whole' formula='floor(x)'/>"
                           "<trait id='rest_of' formula='mod(x, by)'/></model>");
    GRand *random = scratch_random(0);
    mien_entity entities[BATCH];
    for (int i = 0; i < BATCH; i++) {
        entities[i] = enter_unplaced(scene, format("n%d", i));
    }
    for (int power = -3; power < 36; power++) {
        for (int i = 0; i < BATCH; i++) {
            set_trait(scene, entities[i], "m.x", ldexp(g_rand_int_range(random, -99, 99), power));
            set_trait(scene, entities[i], "m.by",
                      g_rand_int_range(random, 1, 99) * (i % 2 ? 0.25 : -0.25));
        }
        assert_floor_and_mod(scene, entities);
    }
}

TEST(an_action_with_no_target_is_not_done_to_one_who_is_absent)
{
    Scene scene = scene_of("<character id='ghost'/><action id='nap'/><model id='m'>"
                           "<trait id='f' formula='doing(self, nap, ghost)'/></model>");
    mien_entity tom = enter_unplaced(scene, "tom");
    force(scene, tom, "nap", 0);
    ck_assert_float_eq(trait_of(scene, tom, "m.f"), 0);
}
