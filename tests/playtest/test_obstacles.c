/* Tests solid walls, doors, bodies in one another's way, and shoves. */
#include "tests/support/playing.h"

#include <math.h>

/* Bob sets off from (10, 0) for Ann at (0, 0). */
#define BOB_COMES "<at><force who='bob' action='shout' target='ann'/></at>"
#define WIDE_BOB "<spawn who='bob' x='10' y='0' girth='1'/>"
#define SHOVE                                                                                      \
    "<gait action='shout' move='shove' speed='2'/>"                                                \
    "<spawn who='bob' x='0.5' y='0'/>" BOB_COMES

static Point place_after(const char *children, double seconds, const char *id)
{
    Play *play = play_room(children);
    play_seconds(play, seconds);
    return entity_called(play, id)->position;
}

TEST(only_a_solid_wall_stops_a_body_and_fails_its_action)
{
    const char *solid = "<wall x1='5' y1='-3' x2='5' y2='3' solid='true'/>" BOB_COMES;
    assert_near(place_after(solid, 20, "bob").x, 5.001, 1e-6);
    assert_contains(failure_in_room(format("%s<expect never='shout' stage='failed'/>", solid)),
                    "once, at 0:03.7");
    assert_near(place_after("<wall x1='5' y1='-3' x2='5' y2='3'/>" BOB_COMES, 20, "bob").x, 0.9,
                0.11);
}

TEST(one_who_is_within_reach_has_not_arrived_while_a_wall_is_between)
{
    const char *wall = BOB_COMES "<wall x1='0.3' y1='-3' x2='0.3' y2='3'";
    const char *never = "<expect never='shout' stage='perform'/>";
    ck_assert_str_eq(failure_in_room(format("%s solid='true'/>%s", wall, never)), "");
    ck_assert_double_le(place_after(format("%s/>", wall), 20, "bob").x, 0.3);
}

TEST(a_body_slides_along_a_wall_and_round_its_end)
{
    Play *play = play_room("<wall x1='7' y1='-2' x2='3' y2='2' solid='true'/>" BOB_COMES);
    const PlayEntity *bob = entity_called(play, "bob");
    play_seconds(play, 5);
    assert_near(bob->position.x + bob->position.y, 5, 0.002);
    ck_assert_double_gt(bob->position.y, 0.5);
    play_seconds(play, 20);
    assert_near(hypot(bob->position.x, bob->position.y), 0.95, 0.051);
}

TEST(a_door_blocks_walking_and_sight_until_it_opens)
{
    Play *play = play_room("<wall x1='5' y1='-3' x2='5' y2='3' solid='true' if='sky.rain below 1'/>"
                           "<at><move who='bob' x='1' y='0' walk='true'/></at>"
                           "<at time='5' every='6'><emit event='insult' actor='ann'/></at>"
                           "<at time='10'><effect assign='1' to='sky.rain'/></at>");
    play_seconds(play, 10);
    assert_near(entity_called(play, "bob")->position.x, 5.001, 1e-6);
    ck_assert_float_eq(trait_in(play, "bob", "feel.fear"), 0);
    play_seconds(play, 11.5);
    assert_near(entity_called(play, "bob")->position.x, 5.001 - 1.5 * 1.4, 1e-6);
    assert_near(trait_in(play, "bob", "feel.fear"), 0.1, 1e-6);
}

TEST_EACH(nobody_leaks_from_a_pen_however_fast, 4)
{
    Play *play =
        play_begun(try_tavern(in_room("<wall x1='-3' y1='-2' x2='4' y2='-1' solid='true'/>"
                                      "<wall x1='4' y1='-1' x2='-1' y2='3' solid='true'/>"
                                      "<wall x1='-1' y1='3' x2='-3' y2='-2' solid='true'/>"
                                      "<place id='pen' radius='1'/>"
                                      "<crowd id='g' who='guest' count='50' at='pen'/>"
                                      "<gait action='pace' move='roam' at='hall' speed='30'/>"
                                      "<at every='10'><force who='g' action='pace'/></at>")),
                   "test", &(PlayOptions){.seed = (uint64_t)_i});
    double furthest = 0;
    for (int step = 1; step <= 300; step++) {
        play_seconds(play, step * 0.1);
        for (uint32_t slot = 2; slot < play->entity_count; slot++) {
            Point at = play->entities[slot].position;
            expect_that(7 * at.y > at.x - 11 && 4 * at.x + 5 * at.y < 11 &&
                            2 * at.y < 5 * at.x + 11,
                        "out at %g, %g", at.x, at.y);
            furthest = MAX(furthest, at.x);
        }
    }
    ck_assert_double_gt(furthest, 3.9);
}

TEST(bodies_block_each_other_only_if_both_have_a_girth)
{
    const char *both = WIDE_BOB "<spawn who='guest' x='5' y='0' girth='2'/>" BOB_COMES;
    assert_near(place_after(both, 20, "bob").x, 6.5, 1e-9);
    assert_contains(failure_in_room(format("%s<expect never='shout' stage='failed'/>", both)),
                    "once, at 0:02.5");
    const char *clear[] = {WIDE_BOB "<spawn who='guest' x='5' y='0'/>",
                           "<spawn who='guest' x='5' y='0' girth='2'/>",
                           WIDE_BOB "<spawn who='guest' x='5' y='1.6' girth='2'/>",
                           WIDE_BOB "<spawn who='guest' x='10.2' y='0' girth='2'/>"};
    for (size_t i = 0; i < G_N_ELEMENTS(clear); i++) {
        assert_near(place_after(format("%s%s", clear[i], BOB_COMES), 20, "bob").x, 0.9, 0.11);
    }
}

TEST(touching_a_target_that_is_within_reach_is_an_arrival)
{
    ck_assert_str_eq(failure_in_room(WIDE_BOB
                                     "<spawn who='ann' x='0' y='0' girth='0.98'/>" BOB_COMES
                                     "<expect happens='shout' stage='done'/>"),
                     "");
}

TEST(a_girth_follows_its_expression_and_goes_with_its_body)
{
    const char *changes[] = {"<effect assign='0' to='guest.feel.fear'/>", "<despawn who='guest'/>"};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        Play *play = play_room(
            format(WIDE_BOB "<at><spawn who='guest' x='5' y='0' girth='4 * feel.fear'>"
                            "<set trait='feel.fear' value='0.5'/></spawn>"
                            "<move who='bob' x='1' y='0' walk='true'/></at><at time='10'>%s</at>",
                   changes[i]));
        play_seconds(play, 10);
        assert_near(entity_called(play, "bob")->position.x, 6.5, 1e-6);
        play_seconds(play, 20);
        ck_assert_double_eq(entity_called(play, "bob")->position.x, 1);
    }
}

TEST(a_shove_moves_the_target_until_something_stops_it)
{
    assert_near(place_after(SHOVE, 9, "ann").x, -19 * 0.2, 1e-6);
    ck_assert_double_eq(place_after(SHOVE, 9, "bob").x, 0.5);
    assert_near(place_after(SHOVE "<wall x1='-1' y1='-1' x2='-1' y2='1' solid='1'/>", 9, "ann").x,
                -0.999, 1e-6);
    assert_near(place_after(SHOVE "<spawn who='ann' x='0' y='0' girth='1'/>"
                                  "<spawn who='guest' x='-3' y='0' girth='1'/>",
                            9, "ann")
                    .x,
                -2, 1e-6);
}

TEST(a_door_has_no_self_a_girth_is_a_number_and_a_shove_has_no_place)
{
    const char *bad[] = {"<wall x1='0' y1='0' x2='1' y2='1' if='feel.fear above 0'/>",
                         "<spawn who='guest' girth='feel.fear above 0'/>",
                         "<gait action='shout' move='shove' at='hall'/>"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        ck_assert_uint_eq(try_tavern(in_room(bad[i]))->project->diagnostics->errors, 1);
    }
}
