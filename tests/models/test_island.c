/* The island's expectations hold, and each of its six qualities depends on the rules behind it. */
#include "tests/support/program.h"

#define ISLAND SOURCE_ROOT "/models/examples/island/"
#define TWO_DAYS "mien run " ISLAND "%s --seed %d --until 8:00 | tail -n +2"

#ifdef SANITIZED
enum { SEEDS = 2 };
#else
enum { SEEDS = 20 };
#endif

typedef struct Quality {
    const char *title; /* how its expectation's name begins */
    const char *without;
} Quality;

static const Quality qualities[] = {
    {"Personality:", "--without temperament"},
    {"Emotion:", "--without fear_raised"},
    {"Self-motivation:", "--without finish_work"},
    {"Change:", "--without take_stock"},
    {"Social interaction:", "--without enjoy_company --without benefit_by_another"},
    {"Situatedness:", "--without revise_belief"},
};

static JsonArray *week_without(const char *without)
{
    Run run = shell("mien test " ISLAND "island.xml --scenario week --json --seeds %d %s", SEEDS,
                    without);
    ck_assert_msg(run.status == 1, "%s: status %d\n%s", without, run.status, run.err);
    JsonArray *scenarios = json_object_get_array_member(parse_json(run.out), "scenarios");
    JsonObject *week = json_array_get_object_element(scenarios, 0);
    ck_assert(json_object_get_null_member(week, "error"));
    return json_object_get_array_member(week, "expectations");
}

static int seeds_held(JsonArray *expectations, const char *title)
{
    for (guint i = 0; i < json_array_get_length(expectations); i++) {
        JsonObject *expectation = json_array_get_object_element(expectations, i);
        if (g_str_has_prefix(json_object_get_string_member(expectation, "name"), title)) {
            return (int)json_object_get_int_member(expectation, "held");
        }
    }
    ck_abort_msg("no expectation is called '%s'", title);
    return -1;
}

TEST(the_island_and_its_control_meet_their_expectations)
{
    Run run = shell("mien test " ISLAND "island.xml " ISLAND "control.xml --seeds %d", SEEDS);
    ck_assert_msg(run.status == 0, "%s%s", run.out, run.err);
    ck_assert_str_eq(run.err, "");
    assert_contains(run.out, "5 passed, 0 failed");
    assert_lacks(run.out, "never fired: ");
}

TEST(each_quality_alone_fails_without_its_rules)
{
    for (size_t gone = 0; gone < G_N_ELEMENTS(qualities); gone++) {
        JsonArray *expectations = week_without(qualities[gone].without);
        for (size_t i = 0; i < G_N_ELEMENTS(qualities); i++) {
            int held = seeds_held(expectations, qualities[i].title);
            ck_assert_msg(held == (i == gone ? 0 : SEEDS), "%s held in %d seeds %s",
                          qualities[i].title, held, qualities[gone].without);
        }
    }
}

/* Otherwise an expectation could fail merely because it watches for what was taken out. */
TEST(no_expectation_names_what_is_taken_out)
{
    const char *scenarios = shell_ok("grep -v '<note>' " ISLAND "scenarios.xml");
    for (size_t i = 0; i < G_N_ELEMENTS(qualities); i++) {
        assert_contains(scenarios, qualities[i].title);
        g_auto(GStrv) words = g_strsplit(qualities[i].without, " ", -1);
        for (char **word = words; *word; word++) {
            assert_lacks(scenarios, *word);
        }
    }
}

TEST(seeds_give_different_weeks)
{
    const char *files[] = {"island.xml", "control.xml"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        ck_assert_str_ne(shell_ok(TWO_DAYS, files[i], 1), shell_ok(TWO_DAYS, files[i], 2));
    }
}
