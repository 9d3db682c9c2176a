/* Tests reloading new content into a play that is under way. */
#include "playtest/sim/intervene.h"
#include "playtest/sim/reload.h"
#include "tests/support/playing.h"

#define INSULT "<at time='2'><emit event='insult' actor='ann' target='bob'/></at>"

static void reload(Play *play, const char *body)
{
    const Compilation *compilation = try_tavern(body);
    ck_assert(compilation->blob);
    const Scenario *scenario =
        g_hash_table_lookup(compilation->project->scenarios.by_id, play->scenario->named.id);
    ck_assert(play_reload(play, compilation, scenario, NULL));
}

static const char *evening_log(bool reloads)
{
    GString *log = scratch_string("");
    Observer observer = log_observer(log, MIEN_POST_ALL);
    Play *play = play_begun(try_tavern(""), "evening",
                            &(PlayOptions){.seed = 3, .observers = &observer, .observer_count = 1});
    for (int step = 0; !play_is_over(play); step++) {
        play_seconds(play, step * 3.7);
        if (reloads) {
            reload(play, "");
        }
    }
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        Point position = play->entities[slot].position;
        g_string_append_printf(log, "%a %a\n", position.x, position.y);
    }
    return log->str;
}

TEST(a_reload_of_the_same_content_changes_nothing)
{
    const char *plain = evening_log(false);
    assert_contains(plain, "done regular2 shout regular1");
    ck_assert(strcmp(evening_log(true), plain) == 0);
}

TEST(the_world_carries_on_and_a_new_action_is_taken_up)
{
    GString *log = scratch_string("");
    Observer observer = log_observer(log, MIEN_POST_ACTIONS);
    Play *play = play_begun(try_tavern(in_room(INSULT)), "test",
                            &(PlayOptions){.observers = &observer, .observer_count = 1});
    play_seconds(play, 4);
    Point reached = entity_called(play, "bob")->position;
    ck_assert(reached.x < 9);
    reload(play, format("<action id='sulk' duration='60'><require that='feel.anger above 0.5'/>"
                        "</action>%s",
                        in_room(INSULT)));
    ck_assert_int_eq(play->now, 4 * MIEN_SECOND);
    assert_near(trait_in(play, "bob", "feel.anger"), 0.8, 1e-6);
    ck_assert(entity_called(play, "bob")->position.x == reached.x);
    assert_lacks(log->str, "interrupted bob shout ann");
    play_seconds(play, 30);
    assert_contains(log->str, "start bob sulk");
    /* The insult is not made again. */
    assert_near(trait_in(play, "bob", "feel.anger"), 0.8, 1e-6);
}

TEST(the_cast_may_change)
{
    Play *play = play_room("<spawn id='old' who='guest' x='1' y='1'/>"
                           "<crowd id='g' who='guest' count='2' at='hall'/>" INSULT);
    play_seconds(play, 3);
    uint32_t number = entity_called(play, "g2")->number;
    reload(play, in_room("<crowd id='first' who='barrel' count='3' at='yard'/>"
                         "<crowd id='g' who='guest' count='40' at='hall'/>" INSULT));
    ck_assert(!play_entity_called(play, "old"));
    mien_entity gone = 0;
    ck_assert_int_eq(mien_entity_of(play->world, mien_id_of("old"), &gone), MIEN_NO_ENTITY);
    ck_assert_uint_eq(entity_called(play, "g2")->number, number);
    assert_near(trait_in(play, "g2", "feel.fear"), 0.1, 1e-6);
    ck_assert_float_eq(trait_in(play, "g40", "feel.fear"), 0);
    ck_assert_float_eq(trait_in(play, "first3", "stock.ale"), 1);
    play_seconds(play, 6);
    reload(play, in_room("<spawn id='g2' who='barrel' x='3' y='3'/>"));
    ck_assert_float_eq(trait_in(play, "g2", "stock.ale"), 1);
    play_seconds(play, 30);
    ck_assert_float_eq(trait_in(play, "bob", "feel.anger"), 0);
}

#define CAROL(inside, x)                                                                           \
    format("<role id='friend'/><character id='carol'>" inside "</character>%s",                    \
           in_room("<spawn who='carol' x='" x "' y='1'/>" INSULT))

TEST(an_edit_to_how_someone_starts_reaches_them_and_leaves_the_rest)
{
    Play *play = play_begun(try_tavern(CAROL("", "1")), "test", &(PlayOptions){.seed = 1});
    play_seconds(play, 3);
    reload(play, CAROL("<set trait='feel.thirst' value='0.3'/>"
                       "<tie to='ann' as='friend'><set trait='bond.liking' value='0.6'/></tie>",
                       "7"));
    const PlayEntity *carol = entity_called(play, "carol");
    TraitOwner tie = {carol, entity_called(play, "ann")};
    float liking = 0;
    uint32_t is_friend = 0;
    play_get(play, tie, "bond.liking", &liking);
    mien_role_get(play->world, carol->handle, tie.other->handle, mien_id_of("friend"), &is_friend);
    assert_near(liking, 0.6, 1e-4);
    ck_assert(is_friend);
    ck_assert(carol->position.x == 7);
    assert_near(trait_in(play, "carol", "feel.thirst"), 0.3, 1e-4);
    assert_near(trait_in(play, "carol", "feel.fear"), 0.1, 1e-6);
}

#define RAIN(timing)                                                                               \
    in_room("<tally id='slights' happens='insult'/>" INSULT "<at " timing                          \
            " if='slights.count == 1'><effect add='0.1' to='sky.rain'/></at>")

TEST(a_new_timeline_goes_on_from_now_with_its_tallies)
{
    Play *play = play_begun(try_tavern(RAIN("time='25'")), "test", &(PlayOptions){.seed = 1});
    play_seconds(play, 10);
    reload(play, RAIN("time='1' every='3' until='20'"));
    play_seconds(play, 30);
    /* The new moment fires at 13, 16 and 19 seconds. */
    assert_near(trait_in(play, "ann", "sky.rain"), 0.3, 1e-6);
}
