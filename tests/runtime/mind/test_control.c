/* The game's hand on a mind: force, report, control, pace and skip. */
#include "tests/support/minds.h"
#include "tests/support/program.h"

static const char *const CHORES =
    "<model id='m'><defaults min='0'/><trait id='urge'/><trait id='sore'/>"
    "<trait id='hunger' rate='0.01'/><trait id='company' max='9' formula='count(perceived)'/>"
    "</model><event id='slap' memory='1h'/>"
    "<rule on='slap'><effect add='0.25' to='m.sore'/></rule>"
    "<thing id='bed' capacity='1'><offer action='nap'/></thing>"
    "<action id='nap' target='thing' reach='1' duration='5' cooldown='1h'>"
    "<require that='m.urge above 2' throughout='true'/></action>"
    "<action id='hug' target='character' weight='0' duration='5'><accept weight='0.3'>"
    "<require that='m.sore == 0'/></accept><effect at='refused' add='0.5' to='m.sore'/></action>"
    "<action id='work' duration='2'><consider input='m.urge'/></action>";

TEST(a_forced_action_ignores_scores_requirements_and_cooldowns)
{
    Scene scene = scene_of(CHORES);
    mien_entity tom = enter(scene, "tom", 5, 0);
    mien_entity bed = enter(scene, "bed", 0, 0);
    set_trait(scene, tom, "m.urge", 1);
    force(scene, tom, "nap", bed);
    run_for(scene, 1);
    move_to(scene, tom, 0, 0);
    run_for(scene, 5.25);
    assert_told(scene, MIEN_POST_ACTIONS,
                "tom start nap bed; tom perform nap bed; tom done nap bed; "
                "tom start work; tom perform work");
    force(scene, tom, "nap", bed);
    assert_told(scene, MIEN_POST_ACTIONS,
                "tom interrupted work; tom start nap bed; tom perform nap bed");
}

TEST(what_cannot_be_forced_says_why_and_changes_nothing)
{
    Scene scene = scene_of(CHORES);
    mien_world *world = scene.world;
    mien_entity tom = enter(scene, "tom", 0, 0);
    mien_entity ann = enter(scene, "ann", 0, 0);
    mien_entity bed = enter(scene, "bed", 0, 0);
    mien_id nap = mien_id_of("nap");
    assert_status(mien_force(world, ann, mien_id_of("hug"), ann), UNAVAILABLE);
    assert_status(mien_force(world, tom, nap, 0), NEEDS_TARGET);
    assert_status(mien_force(world, tom, nap, ann), UNAVAILABLE);
    assert_status(mien_force(world, bed, mien_id_of("work"), 0), UNAVAILABLE);
    force(scene, ann, "nap", bed);
    assert_status(mien_force(world, tom, nap, bed), UNAVAILABLE);
    assert_ok(mien_set_pace(world, tom, 0));
    assert_status(mien_force(world, tom, mien_id_of("work"), 0), UNAVAILABLE);
    assert_told(scene, MIEN_POST_ALL, "ann start nap bed; ann perform nap bed");
}

TEST_EACH(a_partner_who_is_unwilling_or_busy_refuses_a_forced_action, 2)
{
    Scene scene = scene_of(CHORES);
    mien_entity tom = enter(scene, "tom", 0, 0);
    mien_entity ann = enter(scene, "ann", 0, 0);
    set_trait(scene, tom, _i ? "m.urge" : "m.sore", 1);
    run_for(scene, 0.25);
    started(scene);
    assert_status(mien_force(scene.world, ann, mien_id_of("hug"), tom), UNAVAILABLE);
    assert_told(scene, MIEN_POST_ACTIONS, "ann refused hug tom");
    ck_assert_float_eq(trait_of(scene, ann, "m.sore"), 0.5f);
}

TEST(the_game_can_say_that_an_action_has_begun_or_is_done)
{
    Scene scene = scene_of(CHORES);
    mien_entity tom = enter(scene, "tom", 50, 0);
    mien_entity bed = enter(scene, "bed", 0, 0);
    force(scene, tom, "nap", bed);
    report_that(scene, tom, "nap", MIEN_PERFORM);
    report_that(scene, tom, "nap", MIEN_PERFORM);
    assert_status(mien_report(scene.world, tom, mien_id_of("work"), MIEN_DONE), NOT_DOING);
    report_that(scene, tom, "nap", MIEN_DONE);
    assert_status(mien_report(scene.world, tom, mien_id_of("nap"), MIEN_DONE), NOT_DOING);
    const char *story = told(scene, MIEN_POST_ACTIONS);
    ck_assert_str_eq(story, "tom start nap bed; tom perform nap bed; tom done nap bed");
    force(scene, tom, "nap", bed);
    report_that(scene, tom, "nap", MIEN_DONE);
    assert_told(scene, MIEN_POST_ACTIONS, story);
}

TEST(an_animated_action_outlasts_its_duration_until_it_goes_off_screen)
{
    Scene scene = scene_of(CHORES);
    mien_entity tom = enter(scene, "tom", 0, 0);
    assert_ok(mien_set_control(scene.world, tom, MIEN_ANIMATED));
    force(scene, tom, "work", 0);
    run_for(scene, 60.1);
    assert_told(scene, KIND(DONE), "");
    assert_ok(mien_set_control(scene.world, tom, 0));
    run_for(scene, 0.005);
    assert_told(scene, KIND(DONE), "tom done work");
}

TEST(a_controlled_character_never_decides_though_rules_run)
{
    Scene scene = scene_of(CHORES);
    mien_entity player = enter(scene, "player", 0, 0);
    assert_ok(mien_set_control(scene.world, player, MIEN_CONTROLLED));
    set_trait(scene, player, "m.urge", 1);
    happen(scene, "slap", 0, player);
    run_for(scene, 5);
    ck_assert_str_eq(started(scene), "");
    ck_assert_float_eq(trait_of(scene, player, "m.sore"), 0.25f);
}

TEST(a_slow_character_thinks_at_its_pace_and_when_an_event_reaches_it)
{
    Scene scene = scene_of(CHORES);
    mien_entity tom = enter(scene, "tom", 0, 0);
    assert_ok(mien_set_pace(scene.world, tom, 40));
    set_trait(scene, tom, "m.urge", 1);
    run_for(scene, 10);
    ck_assert_int_eq(first_notice(scene, MIEN_START).time, 10 * MIEN_SECOND);
    set_trait(scene, tom, "m.urge", 0);
    run_for(scene, 3);
    started(scene);
    set_trait(scene, tom, "m.urge", 1);
    happen(scene, "slap", 0, tom);
    ck_assert_int_eq(first_notice(scene, MIEN_START).time, 13005000);
}

TEST(one_who_has_arrived_when_patience_runs_out_performs)
{
    Scene scene = scene_of(CHORES);
    mien_entity tom = enter(scene, "tom", 5, 0);
    assert_ok(mien_set_pace(scene.world, tom, 1000));
    force(scene, tom, "nap", enter(scene, "bed", 0, 0));
    move_to(scene, tom, 0, 0);
    run_for(scene, 125);
    assert_told(scene, MIEN_POST_ACTIONS,
                "tom start nap bed; tom perform nap bed; tom done nap bed");
}

TEST(a_dormant_character_only_drifts_and_takes_what_is_aimed_at_it)
{
    Scene scene = scene_of(CHORES);
    mien_entity tom = enter(scene, "tom", 0, 0);
    mien_entity ann = enter(scene, "ann", 1, 0);
    set_trait(scene, tom, "m.urge", 1);
    assert_ok(mien_set_pace(scene.world, tom, 0));
    happen(scene, "slap", 0, ann);
    ck_assert_float_eq(trait_of(scene, tom, "m.sore"), 0);
    happen(scene, "slap", 0, tom);
    ck_assert_float_eq(trait_of(scene, tom, "m.sore"), 0.25f);
    run_to(scene, 50 * MIEN_SECOND);
    ck_assert_str_eq(started(scene), "");
    assert_near(trait_of(scene, tom, "m.hunger"), 0.5, 1e-6);
    ck_assert(trait_of(scene, tom, "m.company") == 0 && trait_of(scene, ann, "m.company") == 0);
    assert_ok(mien_set_pace(scene.world, tom, 1));
    ck_assert(trait_of(scene, tom, "m.company") == 1 && trait_of(scene, ann, "m.company") == 1);
    run_for(scene, 0.25);
    ck_assert_str_eq(started(scene), "work");
}

TEST(in_a_skip_nobody_thinks_but_memories_fade_and_actions_run_out)
{
    Scene scene = scene_of(CHORES);
    mien_entity tom = enter(scene, "tom", 0, 0);
    force(scene, tom, "nap", enter(scene, "bed", 0, 0));
    happen(scene, "slap", 0, tom);
    set_trait(scene, tom, "m.urge", 1);
    started(scene);
    assert_ok(mien_skip_to(scene.world, 7200 * MIEN_SECOND));
    assert_told(scene, MIEN_POST_ALL, "tom done nap bed");
    assert_near(g_array_index(beliefs_of(scene, tom), mien_belief, 0).confidence, 0.25, 1e-6);
    run_for(scene, 0.005);
    assert_told(scene, KIND(DONE) | KIND(START), "tom start work");
}

TEST(an_unfinished_step_must_be_finished_before_a_skip)
{
    Scene scene = scene_of(CHORES);
    mien_entity tom = enter(scene, "tom", 0, 0);
    set_trait(scene, tom, "m.urge", 1);
    uint32_t jobs = 0;
    assert_ok(mien_advance(scene.world, MIEN_SECOND, &jobs));
    ck_assert_uint_eq(jobs, 1);
    assert_status(mien_skip_to(scene.world, 9 * MIEN_SECOND), MID_TICK);
    assert_status(mien_think(scene.world, 1, 0, 1), BAD_ARGUMENT);
    assert_status(mien_think(scene.world, 0, 1, 1), BAD_ARGUMENT);
    assert_status(mien_think(scene.world, 0, 1, UINT32_MAX), BAD_ARGUMENT);
    run_for(scene, 0);
    ck_assert_str_eq(started(scene), "work");
    assert_ok(mien_skip_to(scene.world, 9 * MIEN_SECOND));
}

TEST(one_who_is_replaced_after_thinking_passes_no_decision_on)
{
    Scene scene = scene_with(CHORES, (mien_world_def){.capacity = 1});
    mien_entity tom = enter(scene, "tom", 0, 0);
    set_trait(scene, tom, "m.urge", 1);
    uint32_t jobs = 0;
    assert_ok(mien_advance(scene.world, MIEN_SECOND, &jobs));
    assert_ok(mien_think(scene.world, 0, 0, jobs));
    assert_ok(mien_despawn(scene.world, tom));
    enter(scene, "ann", 0, 0);
    run_for(scene, 1);
    ck_assert_str_eq(started(scene), "");
}

TEST(not_even_a_partner_decides_against_a_forced_action)
{
    Scene scene = scene_of(CHORES);
    mien_entity ann = enter(scene, "ann", 0, 0);
    set_trait(scene, ann, "m.urge", 1);
    force(scene, enter(scene, "tom", 0, 0), "hug", ann);
    run_for(scene, 5);
    assert_told(scene, KIND(DONE) | KIND(INTERRUPTED), "tom done hug ann; ann done hug tom");
}

TEST(the_example_game_prints_what_the_manual_shows)
{
    const char *out = shell_ok("cd %s/runtime/examples && ./minds minds.mien", BUILD_ROOT);
    assert_contains(out, "Ada begins to scold the player");
    assert_contains(read_file(SOURCE_ROOT "/docs/reference/c-api.md", NULL),
                    format("```text\n%s```", out));
}
