/* Tests how scenarios are checked and inherited, and that they stay out of a game's blob. */
#include "tests/support/playing.h"

static const struct {
    const char *children;
    const char *code;
    const char *says;
} faults[] = {
    {"<spawn who='anne' id='x'/>", "unknown-name", "did you mean 'ann'"},
    {"<spawn id='x'/>", "missing", "'who' or 'population'"},
    {"<spawn who='guest' population='regulars'/>", "misplaced", "only one"},
    {"<spawn who='guest' at='hal'/>", "unknown-name", "did you mean 'hall'"},
    {"<spawn who='guest' at='hall' x='1'/>", "misplaced", "'x'"},
    {"<spawn who='guest'/><spawn who='guest'/>", "duplicate", "'guest'"},
    {"<spawn id='g2' who='guest'/><crowd id='g' who='guest' count='3'/>", "duplicate", "'g2'"},
    {"<at><spawn id='ann' who='barrel'/></at>", "duplicate", "'ann'"},
    {"<crowd id='g' who='guest' count='2.5'/>", "bad-number", "whole"},
    {"<crowd id='g' who='guest' count='1000000'/>", "limit", "entities"},
    {"<spawn who='guest'><set trait='feel.anger' value='2'/></spawn>", "out-of-range", "anger"},
    {"<spawn who='guest'><set trait='feel.calm' value='0'/></spawn>", "read-only", "formula"},
    {"<place id='a'/><place id='A'/>", "duplicate", "'A'"},
    {"<gait action='pase' move='roam'/>", "unknown-name", "did you mean 'pace'"},
    {"<at><move to='hall'/></at>", "missing", "'who'"},
    {"<at><move who='ann'/></at>", "missing", "where"},
    {"<at><despawn who='barrel'/></at>", "unknown-name", "spawns nobody"},
    {"<at><force who='ann' action='shout'/></at>", "no-target", "'shout'"},
    {"<at><force who='ann' action='shout' target='bib'/></at>", "unknown-name", "'bob'"},
    {"<at><force who='ann' action='pace' target='bob'/></at>", "misplaced", "'target'"},
    {"<at time='31'/>", "no-effect", "never comes"},
    {"<at until='3'/>", "misplaced", "'every'"},
    {"<expect/>", "missing", "'happens', 'that' or 'never'"},
    {"<expect happens='shout' never='chat'/>", "misplaced", "only one"},
    {"<expect never='shuot'/>", "unknown-name", "did you mean 'shout'"},
    {"<expect never='shout' by='bib'/>", "unknown-name", "did you mean 'bob'"},
    {"<expect never='insult' stage='done'/>", "bad-value", "never reaches"},
    {"<expect never='shout' from='1min'/>", "no-effect", "never comes"},
    {"<expect never='shout' from='9' until='8'/>", "out-of-range", "'until'"},
    {"<expect happens='shout' least='3' most='2'/>", "out-of-range", "'most'"},
    {"<expect happens='shout' when='always'/>", "misplaced", "'that'"},
    {"<expect happens='shout' after='nothing'/>", "unknown-name", "'nothing'"},
    {"<expect that='sky.rain above 0' grace='2'/>", "misplaced", "always"},
    {"<expect that='barrel.stock.ale above 0'/>", "unknown-name", "spawns nobody"},
    {"<tally id='a' happens='chat'/><expect id='a' never='chat'/>", "duplicate", "'a'"},
};

TEST_EACH(a_fault_is_reported_once_with_its_cause, G_N_ELEMENTS(faults))
{
    only_problem(try_tavern(in_room(faults[_i].children)), faults[_i].code, faults[_i].says);
}

TEST(an_inherited_fault_is_reported_once)
{
    only_problem(try_tavern("<scenario id='a' like='room'><expect never='shuot'/></scenario>"
                            "<scenario id='b' like='a'/><scenario id='c' like='a'/>"),
                 "unknown-name", "shuot");
}

TEST(like_cannot_go_round_or_name_nothing)
{
    only_problem(try_tavern("<scenario id='a' like='b'/><scenario id='b' like='a'/>"), "cycle",
                 "a -> b -> a");
    only_problem(
        try_tavern("<scenario id='a' like='rom'><expect never='chat' by='ann'/></scenario>"),
        "unknown-name", "did you mean 'room'");
}

TEST(an_heir_inherits_everything_and_replaces_by_id)
{
    const Compilation *compilation =
        try_tavern("<scenario id='base' like='quarrel' abstract='true' speed='3'>"
                   "  <at time='1'><move who='ann' to='later'/></at></scenario>"
                   "<scenario id='heir' like='base' length='5'>"
                   "  <place id='later' x='-4' y='0'/><spawn who='bob' x='7' y='7'/>"
                   "  <expect id='row' never='shout'/></scenario>");
    Play *play = play_begun(compilation, "heir", &(PlayOptions){.seed = 1});
    play_seconds(play, 1);
    ck_assert_uint_eq(play->entity_count, 2);
    ck_assert_uint_eq(play->scenario->expectations->len, 2);
    ck_assert_int_eq(play->end, 5 * MIEN_SECOND);
    ck_assert_double_eq(play->speed, 3);
    ck_assert_double_eq(entity_called(play, "bob")->position.y, 7);
    ck_assert_double_eq(entity_called(play, "ann")->position.x, -4);
}

TEST(an_inherited_expression_reads_each_heir_s_own_tallies)
{
    const char *others = "<scenario id='base' like='room' abstract='true'>"
                         "  <at time='1' if='n.count above 0'>"
                         "    <effect assign='1' to='ann.feel.fear'/></at>"
                         "  <at><emit event='crash'/></at></scenario>"
                         "<scenario id='a' like='base'><tally id='n' happens='crash'/></scenario>"
                         "<scenario id='b' like='base'><tally id='m' happens='chat'/>"
                         "  <tally id='n' happens='crash'/></scenario>";
    Play *play = play_begun(try_tavern(others), "b", &(PlayOptions){.seed = 1});
    play_seconds(play, 2);
    ck_assert_float_eq(trait_in(play, "ann", "feel.fear"), 1);
}

TEST(scenarios_leave_no_mark_on_the_shipped_blob)
{
    char *tavern = read_file(TAVERN, NULL);
    write_file("bare.xml",
               format("%.*s</mien>", (int)(strstr(tavern, "<scenario") - tavern), tavern));
    const Compilation *played = try_tavern(
        in_room("<at if='random() above 0.5'><effect add='0.123' to='bob.feel.fear'/></at>"
                "<expect that='any(memories, it is rude)' each='self is patron'/>"));
    const Compilation *shipped = try_file("game.xml");
    assert_same_blob(shipped, try_file("bare.xml"));
    ck_assert_uint_gt(g_bytes_get_size(played->bytes), g_bytes_get_size(shipped->bytes));
}

TEST(a_scenario_cannot_bring_in_what_only_left_out)
{
    write_file("more.xml", wrapped("<model id='m'><trait id='a'/><trait id='b'/></model>"));
    const char *include = "<include href='more.xml' only='m.a'/>";
    blob_of(try_tavern(format("%s%s", include, in_room("<expect that='ann.m.a above 0'/>"))));
    only_problem(try_tavern(format("%s%s", include, in_room("<expect that='ann.m.b above 0'/>"))),
                 "unknown-name", "add m.b to that include's 'only'");
}
