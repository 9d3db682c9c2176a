/* Tests a play's clock, bodies and timeline. */
#include "playtest/trace/write/writer.h"
#include "tests/support/playing.h"

#include <math.h>

#define INSULT "<at time='2'><emit event='insult' actor='ann' target='bob'/></at>"

/* Plays the evening in frames of the given length, or of random lengths for zero, with `extra` as a
 * second observer. */
static const char *evening_log(uint64_t seed, double frame, Observer extra)
{
    GString *log = scratch_string("");
    Observer observers[] = {log_observer(log, MIEN_POST_ACTIONS), extra};
    PlayOptions options = {.seed = seed, .observers = observers, .observer_count = 2};
    Play *play = play_begun(try_tavern(""), "evening", &options);
    GRand *random = scratch_random(1);
    for (double time = 0; !play_is_over(play);) {
        time += frame > 0 ? frame : g_rand_double_range(random, 0, 0.7);
        play_seconds(play, time);
    }
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        Point position = play->entities[slot].position;
        g_string_append_printf(log, "%a %a\n", position.x, position.y);
    }
    return log->str;
}

TEST(frames_make_no_difference_and_seeds_do)
{
    const char *whole = evening_log(1, 60, (Observer){0});
    assert_contains(whole, "done regular2 shout regular1");
    const double frames[] = {1.0 / 30, 1.0 / 60, 1.0 / 144, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(frames); i++) {
        ck_assert(strcmp(evening_log(1, frames[i], (Observer){0}), whole) == 0);
    }
    ck_assert(strcmp(evening_log(2, 60, (Observer){0}), whole) != 0);
}

/* With a tick as long as a beat everyone thinks at once, which is enough work for three threads. */
TEST(threads_make_no_difference)
{
    const Compilation *compilation =
        try_tavern("<scenario id='fair' like='room' length='2' tick='0.25'>"
                   "<place id='field' radius='200'/><gait action='pace' move='roam'/>"
                   "<wall x1='0' y1='-99' x2='0' y2='99'/>"
                   "<crowd id='guest' population='regulars' count='1600' at='field'/></scenario>");
    GString *logs[] = {scratch_string(""), scratch_string("")};
    for (uint32_t i = 0; i < G_N_ELEMENTS(logs); i++) {
        Observer observer = log_observer(logs[i], MIEN_POST_ACTIONS);
        PlayOptions options = {.observers = &observer, .observer_count = 1, .threads = 3 * i};
        Play *play = play_begun(compilation, "fair", &options);
        ck_assert_uint_eq(play->workers, i ? 3 : 1);
        play_seconds(play, 2);
    }
    ck_assert_uint_gt(logs[0]->len, 1600 * strlen("0.25 start guest1 chat"));
    ck_assert(g_string_equal(logs[0], logs[1]));
}

TEST(tracing_makes_no_difference)
{
    g_autoptr(TraceWriter) trace = trace_writer_new("evening.db", false, MIEN_SECOND / 4, NULL);
    const char *traced = evening_log(1, 60, trace_writer_observer(trace));
    ck_assert(trace_writer_check(trace, NULL));
    ck_assert(strcmp(traced, evening_log(1, 60, (Observer){0})) == 0);
}

static guint count_lines(const char *text)
{
    guint count = 0;
    for (; *text; text++) {
        count += *text == '\n';
    }
    return count;
}

TEST(a_full_outbox_loses_nothing)
{
    GString *log = scratch_string("");
    Observer observers[] = {log_observer(log, NOTICE_BIT(MIEN_RULE)),
                            log_observer(scratch_string(""), MIEN_POST_ALL)};
    const Compilation *compilation =
        try_tavern(in_room("<crowd id='g' who='guest' count='2000' at='hall'/>" INSULT));
    Play *play = play_begun(compilation, "test",
                            &(PlayOptions){.observers = observers, .observer_count = 2});
    play_seconds(play, 2.1);
    ck_assert_uint_eq(count_lines(log->str), 2001);
}

TEST(a_body_walks_to_within_reach_at_its_speed)
{
    Play *play = play_room(INSULT);
    const PlayEntity *bob = entity_called(play, "bob");
    play_seconds(play, 7);
    assert_near(bob->position.x, 10 - 5 * 1.4, 0.001);
    ck_assert_uint_eq(bob->stage, MIEN_START);
    play_seconds(play, 8.6);
    ck_assert_uint_eq(bob->stage, MIEN_PERFORM);
    assert_near(bob->position.x, 0.95, 0.051);
    play_seconds(play, 12);
    ck_assert_uint_eq(play->walkers->len, 0);
}

TEST(a_wall_blocks_sight_only_where_it_stands)
{
    Play *play = play_room("<wall x1='-9' y1='2' x2='1' y2='2'/>"
                           "<spawn id='behind' who='guest' x='0' y='5'/>"
                           "<spawn id='beside' who='guest' x='5' y='5'/>" INSULT);
    play_seconds(play, 3);
    ck_assert_float_eq(trait_in(play, "behind", "feel.fear"), 0);
    assert_near(trait_in(play, "beside", "feel.fear"), 0.1, 1e-6);
}

TEST(one_who_faces_away_sees_nothing)
{
    const Compilation *compilation = try_tavern(
        "<scenario id='test' like='room' field-of-view='90'>"
        "<spawn id='away' who='guest' x='0' y='5' facing='90'/>"
        "<spawn id='toward' who='guest' x='0' y='5' facing='-90'/>" INSULT "</scenario>");
    Play *play = play_begun(compilation, "test", &(PlayOptions){.seed = 1});
    play_seconds(play, 3);
    ck_assert_float_eq(trait_in(play, "away", "feel.fear"), 0);
    assert_near(trait_in(play, "toward", "feel.fear"), 0.1, 1e-6);
}

TEST(a_roamer_moves_and_keeps_to_its_place)
{
    Play *play = play_room("<spawn id='g' who='guest' at='hall'/><gait action='pace' move='roam'/>"
                           "<at><force who='g' action='pace'/></at>");
    play_seconds(play, 0);
    const PlayEntity *guest = entity_called(play, "g");
    double walked = 0;
    for (int step = 1; step <= 190; step++) {
        Point before = guest->position;
        play_seconds(play, step * 0.1);
        walked += hypot(guest->position.x - before.x, guest->position.y - before.y);
        ck_assert_double_le(hypot(guest->position.x, guest->position.y), 8);
    }
    assert_near(walked, 19 * 1.4, 1.5);
}

TEST(a_gait_goes_away_from_a_target_or_toward_a_place)
{
    Play *play = play_room("<gait action='rude' move='away' speed='3'/>"
                           "<gait action='pace' move='toward' at='yard' speed='2'/>"
                           "<spawn who='guest' x='-0.5' y='0'/>"
                           "<at><force who='guest' action='shout' target='ann'/>"
                           "<force who='bob' action='pace'/></at>");
    play_seconds(play, 1);
    assert_near(entity_called(play, "guest")->position.x, -3.5, 0.001);
    assert_near(entity_called(play, "bob")->position.x, 12, 0.001);
}

TEST(a_move_is_at_once_unless_it_walks)
{
    Play *play = play_room("<at time='1'><move who='ann' to='yard'/>"
                           "<move who='patron' x='10' y='7' walk='true' facing='180'/></at>");
    play_seconds(play, 2);
    ck_assert_double_eq(entity_called(play, "ann")->position.x, 100);
    assert_near(entity_called(play, "bob")->position.y, 1.4, 0.001);
    play_seconds(play, 9);
    ck_assert_double_eq(entity_called(play, "bob")->position.y, 7);
    assert_near(entity_called(play, "bob")->facing.x, -1, 1e-9);
}

TEST(moments_repeat_test_their_condition_and_pick_each)
{
    Play *play = play_room("<at time='1' every='2' until='8'>"
                           "  <effect add='0.1' to='ann.feel.fear'/></at>"
                           "<at every='1' if='ann.feel.fear above 0.35' each='self is patron'>"
                           "  <effect add='0.01' to='feel.fear'/></at>");
    play_seconds(play, 30);
    assert_near(trait_in(play, "ann", "feel.fear"), 0.4, 1e-5);
    assert_near(trait_in(play, "bob", "feel.fear"), 0.24, 1e-5);
}

TEST(someone_may_leave_and_come_back_as_new)
{
    Play *play = play_room(INSULT "<at time='3'><despawn who='bob'/></at>"
                                  "<at time='5'><spawn who='bob' at='yard'>"
                                  "  <set trait='feel.upset' value='0.1'/></spawn></at>");
    play_seconds(play, 4);
    ck_assert_uint_eq(entity_called(play, "bob")->handle, 0);
    play_seconds(play, 6);
    assert_near(trait_in(play, "bob", "feel.anger"), 0.1, 1e-4);
    ck_assert_double_eq(entity_called(play, "bob")->position.x, 100);
}

TEST(nobody_thinks_in_a_skip_or_while_dormant)
{
    const char *chatty =
        "<spawn who='ann' x='9' y='0'><set trait='feel.chatty' value='1'/></spawn>";
    const char *pauses[] = {
        "<at><skip length='20'/></at>",
        "<at><pace who='ann' beats='0'/></at><at time='20'><pace who='ann' beats='1'/></at>"};
    for (size_t i = 0; i < G_N_ELEMENTS(pauses); i++) {
        assert_contains(failure_in_room(format("%s%s<expect never='chat'/>", chatty, pauses[i])),
                        "first at 0:20.");
    }
}

TEST(a_crowd_is_drawn_and_spread_by_the_seed)
{
    const Compilation *compilation = try_tavern("");
    Play *plays[3];
    for (uint64_t i = 0; i < G_N_ELEMENTS(plays); i++) {
        plays[i] = play_begun(compilation, "evening", &(PlayOptions){.seed = i / 2});
        play_seconds(plays[i], 0);
    }
    float chatty = trait_in(plays[0], "regular12", "feel.chatty");
    ck_assert_float_ne(chatty, trait_in(plays[0], "regular11", "feel.chatty"));
    ck_assert_float_eq(chatty, trait_in(plays[1], "regular12", "feel.chatty"));
    ck_assert_float_ne(chatty, trait_in(plays[2], "regular12", "feel.chatty"));
    ck_assert_double_ne(entity_called(plays[0], "regular12")->position.x,
                        entity_called(plays[2], "regular12")->position.x);
}
