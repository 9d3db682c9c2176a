/* The escape room: its rules, and what its trained visitors do on seeds that training never saw. */
#include "tests/support/playing.h"
#include "tests/support/program.h"

#define FOLDER SOURCE_ROOT "/models/examples/escape_room/"

/* The same seeds as tests/escape/tables.py. */
enum { FIRST_SEED = 1001, EPISODES = 200, FEW_EPISODES = 40, TIME_LIMIT = 120 };

typedef enum Measured { ESCAPED, SECONDS, TO_A_GOAL, CORNERS, PUSHES, PANICS, MEASURED } Measured;

typedef struct Episode {
    double figures[MEASURED];
    int inside;
} Episode;

static const Compilation *compiled(const char *path)
{
    CompileOptions options = {LIBRARY_FOLDER, .for_playtest = true};
    return scratch_keep(compile_file(path, &options, NULL), (GDestroyNotify)compilation_free);
}

static void watch(void *data, Play *play, const mien_notice *notice)
{
    Episode *episode = data;
    double *figures = episode->figures;
    double now = (double)notice->time / MIEN_SECOND;
    const PlayEntity *target = play_entity(play, notice->target);
    if (notice->kind == MIEN_START) {
        figures[PUSHES] += notice->what == mien_id_of("push");
    } else if (notice->kind == MIEN_EVENT) {
        figures[CORNERS] += notice->what == mien_id_of("explore");
        figures[PANICS] += notice->what == mien_id_of("panic");
        if (notice->what == mien_id_of("escape") && --episode->inside == 0) {
            figures[ESCAPED] = 1;
            figures[SECONDS] = now;
        }
    } else if (target && g_str_has_prefix(target->id, "goal") &&
               notice->what != mien_id_of("indicate")) {
        figures[TO_A_GOAL] = MIN(figures[TO_A_GOAL], now);
    }
}

/* `poles` is such as "C+ A-". */
static GArray *overrides_for(const Scenario *scenario, const char *poles)
{
    static const char letters[] = "OCEAN";
    static const char *const factors[] = {"ffm.openness", "ffm.conscientiousness",
                                          "ffm.extraversion", "ffm.agreeableness",
                                          "ffm.neuroticism"};
    GArray *sets = g_array_new(false, false, sizeof(Override));
    for (size_t at = 0; at < strlen(poles); at += strlen("C+ ")) {
        mien_id trait = mien_id_of(factors[strchr(letters, poles[at]) - letters]);
        float value = poles[at + 1] == '+' ? 1 : -1;
        Override both[] = {{scenario_slots(scenario, "ann"), trait, value},
                           {scenario_slots(scenario, "bob"), trait, value}};
        g_array_append_vals(sets, both, 1 + both[1].slots.count);
    }
    return sets;
}

static Episode mean_episode(const Compilation *compilation, const char *id, const char *poles,
                            int count)
{
    const Scenario *scenario = g_hash_table_lookup(compilation->project->scenarios.by_id, id);
    g_autoptr(GArray) overrides = overrides_for(scenario, poles);
    Episode mean = {0};
    for (int i = 0; i < count; i++) {
        Episode episode = {{[SECONDS] = TIME_LIMIT, [TO_A_GOAL] = TIME_LIMIT},
                           1 + (int)scenario_slots(scenario, "bob").count};
        uint32_t kinds = NOTICE_BIT(MIEN_START) | NOTICE_BIT(MIEN_DONE) | NOTICE_BIT(MIEN_EVENT);
        Observer observer = {&episode, kinds, .on_notice = watch};
        PlayOptions options = {.seed = (uint64_t)(FIRST_SEED + i), overrides, &observer, 1};
        g_autoptr(Play) play = play_new(compilation, scenario, &options, NULL);
        for (int second = 0; episode.inside > 0 && !play_is_over(play); second++) {
            play_seconds(play, second);
        }
        for (int measure = 0; measure < MEASURED; measure++) {
            mean.figures[measure] += episode.figures[measure];
        }
    }
    for (int measure = 0; measure < MEASURED; measure++) {
        mean.figures[measure] /= count;
    }
    return mean;
}

TEST_EACH(the_trained_escape_and_in_under_half_the_time, 2)
{
    const char *scenario = _i ? "team" : "alone";
    Episode trained = mean_episode(compiled(FOLDER "escape_room.xml"), scenario, "", FEW_EPISODES);
    Episode untrained = mean_episode(compiled(FOLDER "untrained.xml"), scenario, "", 20);
    ck_assert_double_ge(trained.figures[ESCAPED], 0.9);
    ck_assert_double_lt(2 * trained.figures[SECONDS], untrained.figures[SECONDS]);
}

static const struct {
    const char *scenario;
    Measured measure;
    int sign; /* 1 if the first group should have the most, and -1 if the least */
    const char *groups[5];
} claims[] = {
    {"alone", CORNERS, 1, {"O+", "O-"}},
#ifndef SANITIZED /* the rest run the same code */
    {"alone", SECONDS, 1, {"O+", "O-"}},
    {"alone", PUSHES, -1, {"C+ A+", "C+ A-", "C- A+", "C- A-"}},
    {"team", SECONDS, -1, {"C+ A+", "C- A-"}},
    {"alone", TO_A_GOAL, -1, {"E+", "E-"}},
    {"alone", PUSHES, 1, {"E+", "E-"}},
    {"alone", PANICS, 1, {"N+ C-", "N+ C+", "N- C-", "N- C+"}},
#endif
};

TEST_EACH(each_group_that_the_manual_finds_ahead_is_so, G_N_ELEMENTS(claims))
{
    const Compilation *compilation = compiled(FOLDER "escape_room.xml");
    const char *const *groups = claims[_i].groups;
    double own = 0;
    for (int i = 0; groups[i]; i++) {
        Episode mean = mean_episode(compilation, claims[_i].scenario, groups[i], FEW_EPISODES);
        double figure = mean.figures[claims[_i].measure];
        own = i == 0 ? figure : own;
        ck_assert_msg(i == 0 || claims[_i].sign * (own - figure) > 0, "%s has %g, and %s %g",
                      groups[0], own, groups[i], figure);
    }
}

/* Almost any change to the room, the weights or the playtest would move this one. */
TEST(the_manual_has_the_measured_time)
{
    Episode mean = mean_episode(compiled(FOLDER "escape_room.xml"), "alone", "", EPISODES);
    char *row = format("| alone | trained | %.0f of %d | %.1f ", mean.figures[ESCAPED] * EPISODES,
                       EPISODES, mean.figures[SECONDS]);
    ck_assert_msg(strstr(read_file(SOURCE_ROOT "/docs/studies/escape-room.md", NULL), row) != NULL,
                  "docs/studies/escape-room.md lacks this; ./dev escape prints the tables:\n%s",
                  row);
}

/* Chance would get 3 of the 30. */
TEST(profiles_tell_the_ten_poles_apart)
{
    const char *tables =
        shell_ok("%s/tests/escape/tables.py %s --episodes 12 poles", SOURCE_ROOT, MIEN_PROGRAM);
    assert_contains(tables, " of 30 are right.\n");
    ck_assert_int_ge(g_ascii_strtoll(g_strrstr(tables, "\n\n"), NULL, 10), 12);
}

TEST(the_room_is_what_plays_by_default)
{
    assert_contains(shell_ok("mien run %sescape_room.xml", FOLDER), "Ann is out");
}

TEST(only_the_policy_scores_what_a_visitor_does)
{
    assert_lacks(read_file(FOLDER "visitors.xml", NULL), "<consider");
    assert_lacks(read_file(FOLDER "visitors.xml", NULL), "weight=");
    shell_ok("mien check --strict %sescape_room.xml", FOLDER);
}

TEST(in_a_team_each_button_opens_the_other_door)
{
    write_file("game.xml",
               wrapped("<include href='" FOLDER "escape_room.xml'/>"
                       "<scenario id='test' like='team' length='40'>"
                       "<spawn id='ann' who='visitor' x='-3' y='-5' controlled='true'>"
                       "<set trait='where.room' value='1'/></spawn>"
                       "<spawn id='bob' who='visitor' x='4' y='-5' controlled='true'>"
                       "<set trait='where.room' value='2'/></spawn>"
                       "<at time='1'><force who='ann' action='walk' target='west_button'/></at>"
                       "<at time='20'><force who='ann' action='walk' target='west_right'/>"
                       "<force who='bob' action='walk' target='east_right'/></at></scenario>"));
    Play *play = play_begun(compiled("game.xml"), "test", &(PlayOptions){.seed = 1});
    play_seconds(play, 40);
    ck_assert_double_lt(entity_called(play, "ann")->position.y, 0);
    ck_assert_float_eq(trait_in(play, "ann", "where.room"), 1);
    ck_assert_double_gt(entity_called(play, "bob")->position.y, 0);
    ck_assert_float_eq(trait_in(play, "bob", "where.room"), 0);
}
