/* Tests --without, which switches off a rule, action, goal or routine. */
#include "tests/support/playing.h"
#include "tests/support/program.h"

#define QUARREL "mien run " TAVERN " --scenario quarrel"

/* Left alone, Ann shivers, paces, hums and drinks. */
static void write_chores(void)
{
    blob_of(try_tavern(format(
        "<rule id='shiver' when='feel.thirst above 0'><emit event='crash'/></rule>"
        "<action id='hum' weight='0' duration='5'/>"
        "<routine id='round' weight='0.2'><step action='pace'/><step action='hum'/></routine>%s",
        in_room("<spawn who='barrel' x='0' y='1'/>"
                "<at time='1'><effect assign='1' to='ann.feel.thirst'/></at>"
                "<expect name='shivers' happens='shiver'/><expect name='paces' happens='pace'/>"
                "<expect name='hums' happens='hum'/><expect name='drinks' happens='drink'/>"))));
}

/* Returns the names of the expectations that fail, one to a line. */
static const char *failing(const char *options)
{
    return shell_ok(
        "mien run game.xml --scenario test %s | sed -n 's/^  FAIL  \\([a-z]*\\).*/\\1/p'", options);
}

TEST(each_kind_can_be_switched_off_and_the_rest_goes_on)
{
    write_chores();
    ck_assert_str_eq(failing(""), "");
    ck_assert_str_eq(failing("--without shiver"), "shivers\n");
    ck_assert_str_eq(failing("--without quench"), "drinks\n");
    ck_assert_str_eq(failing("--without round"), "paces\nhums\n");
    ck_assert_str_eq(failing("--without SHIVER --without quench --without quench"),
                     "shivers\ndrinks\n");
}

TEST(an_action_that_is_off_is_no_step_of_a_plan_or_a_routine)
{
    write_chores();
    ck_assert_str_eq(failing("--without drink"), "drinks\n");
    ck_assert_str_eq(failing("--without pace"), "paces\n");
}

TEST(a_scenario_can_still_force_an_action_that_is_off)
{
    blob_of(try_tavern(in_room("<at time='1'><force who='ann' action='pace'/></at>"
                               "<expect name='paces' happens='pace'/>")));
    assert_contains(shell_ok("mien run game.xml --scenario test --without pace"), "ok    paces");
}

TEST(a_failure_is_replayed_without_the_same)
{
    Run run = shell("mien test " TAVERN " --scenario quarrel --without take_offence --junit j.xml");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.out, "Bob shouts at Ann: held in 0 of 20");
    assert_contains(run.out, "--seed 1 --without take_offence\n");
    assert_contains(shell_ok("cat j.xml"), "--seed 1 --without take_offence<");
}

TEST(why_says_what_was_switched_off)
{
    assert_lacks(shell_ok(QUARREL " --without shout --trace t.db"), "Bob shouts at Ann\n");
    assert_contains(shell_ok("mien why t.db --character bob --not shout"), "it is switched on");
}

TEST(an_unknown_id_is_a_usage_error)
{
    const char *commands[] = {QUARREL, "mien test " TAVERN};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        Run run = shell("%s --without shout --without take_ofence", commands[i]);
        ck_assert_int_eq(run.status, 2);
        ck_assert_str_eq(run.out, "");
        assert_contains(run.err, "no rule, action, goal, routine or policy 'take_ofence'");
        assert_contains(run.err, "did you mean 'take_offence'?");
    }
    ck_assert_int_eq(shell(QUARREL " --without insult").status, 2);
    ck_assert_int_eq(shell(QUARREL " --without ''").status, 2);
}
