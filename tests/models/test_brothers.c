/* You and Katchabaw's experiment, through the command line, and the page that teaches from it. */
#include "tests/support/content.h"
#include "tests/support/program.h"

#include <stdio.h>

#define BROTHERS EXAMPLES_FOLDER "/brothers"

#ifdef SANITIZED
enum { SEEDS = 10 };
#else
enum { SEEDS = 50 };
#endif

static const char *const scenarios[] = {"work", "home_private", "home_public", "settled_then_home",
                                        "upset_then_home"};

static void copy_example(void)
{
    shell_ok("cp '%s'/*.xml .", BROTHERS);
}

TEST(all_five_come_out_and_everything_fires)
{
    copy_example();
    const char *out = shell_ok("mien test brothers.xml --seeds %d", SEEDS);
    for (size_t i = 0; i < G_N_ELEMENTS(scenarios); i++) {
        const char *line = format("ok +%s: .* seeds, needs %d\n", scenarios[i], SEEDS * 9 / 10);
        ck_assert_msg(g_regex_match_simple(line, out, 0, 0), "no %s in:\n%.1500s", line, out);
    }
    assert_lacks(out, "never fired:");
}

TEST(all_five_come_out_with_a_cast_of_types)
{
    copy_example();
    const char *out = shell_ok("mien test types.xml --seeds 3");
    assert_contains(out, "5 passed, 0 failed");
    assert_lacks(out, "never fired:");
}

TEST_EACH(the_seed_changes_the_story, G_N_ELEMENTS(scenarios))
{
    copy_example();
    const char *command = format("mien run brothers.xml --scenario %s", scenarios[_i]);
    ck_assert_str_ne(shell_ok("%s --seed 1 | tail -n +2", command),
                     shell_ok("%s --seed 2 | tail -n +2", command));
}

static const char *work_with(const char *set, int seed)
{
    return shell_ok("mien run brothers.xml --scenario work --seed %d --set %s", seed, set);
}

static const char *const introverts[] = {"kate:ffm.extraversion=-0.8", "kate:mbti.ei=0.6",
                                         "kate:mbti.ei=0.8", "kate:mbti.ei=1"};

TEST_EACH(an_introverted_kate_does_not_flatter_and_no_work_is_done, G_N_ELEMENTS(introverts))
{
    copy_example();
    for (int seed = 1; seed <= 3; seed++) {
        const char *story = work_with(introverts[_i], seed);
        assert_contains(story, "  Tom scolds Kate\n");
        assert_lacks(story, "flatters Tom");
        assert_lacks(story, "gives Kate a job");
    }
}

TEST(any_extravert_flatters)
{
    copy_example();
    assert_contains(work_with("kate:mbti.ei=-0.6", 1), "Kate flatters Tom");
    assert_contains(work_with("jack:ffm.extraversion=0.8", 1), "Jack flatters Tom");
}

static const char *select_from_example(const char *xpath)
{
    return shell("xmllint --xpath '%s' '%s'/*.xml", xpath, BROTHERS).out;
}

TEST(no_behaviour_names_a_character_or_a_scenario)
{
    const char *behaviour =
        select_from_example("//rule|//action|//goal|//event|//model|//override");
    assert_contains(behaviour, "<action id=\"attack\"");
    assert_contains(behaviour, "<goal id=\"make_peace\"");
    assert_contains(behaviour, "<rule id=\"see_a_rival\"");
    /* The scenario `work` shares its id with an action. */
    const char *names = "\\b(tom|jack|kate|home_private|home_public|\\w+_then_home)\\b";
    ck_assert(!g_regex_match_simple(names, behaviour, G_REGEX_CASELESS, 0));
}

TEST(the_second_cast_is_types_and_ties_and_nothing_else)
{
    ck_assert_str_eq(shell_ok("xmllint --xpath 'count(/mien/*[not(self::note or "
                              "self::include)][not(@like)] | //character/set)' '%s/types.xml'",
                              BROTHERS),
                     "0\n");
}

TEST(no_scenario_forces_an_outcome_or_changes_a_personality)
{
    ck_assert_str_eq(select_from_example("//at/*[not(self::move)]"), "");
    ck_assert_str_eq(select_from_example("//scenario//set/@trait"), " trait=\"ekman.anger\"\n");
}

/* ---- docs/guide/behaviour.md ---------------------------------------------------------------- */

static char **split(const char *text, const char *separator)
{
    return scratch_keep(g_strsplit(text, separator, -1), (GDestroyNotify)g_strfreev);
}

static char **blocks_of_page(void)
{
    return split(read_file(SOURCE_ROOT "/docs/guide/behaviour.md", NULL), "```");
}

/* The page leaves things out with "...", and indents less than the files do. */
static void assert_quoted(const char *quote, const char *whole)
{
    g_autoptr(GRegex) spaces = g_regex_new("\\s+", 0, 0, NULL);
    g_autofree char *shown = g_regex_replace_literal(spaces, quote, -1, 0, " ", 0, NULL);
    g_autofree char *real = g_regex_replace_literal(spaces, whole, -1, 0, " ", 0, NULL);
    const char *rest = real;
    for (char **piece = split(shown, "..."); *piece; piece++) {
        assert_contains(rest, g_strstrip(*piece));
        rest = strstr(rest, *piece) + strlen(*piece);
    }
}

TEST(the_manual_quotes_the_files_as_they_are)
{
    int quotes = 0;
    for (char **block = blocks_of_page(); *block; block++) {
        char file[32];
        if (sscanf(*block, "xml\n<!-- %31s", file) == 1) {
            assert_quoted(strstr(*block, "-->") + strlen("-->"),
                          read_file(format(BROTHERS "/%s", file), NULL));
            quotes++;
        }
    }
    ck_assert_int_ge(quotes, 6);
}

/* It plays 50 seeds, which is too slow under the sanitizers. */
#ifndef SANITIZED
TEST(the_manual_s_transcripts_are_real)
{
    copy_example();
    int commands = 0;
    for (char **block = blocks_of_page(); *block; block++) {
        if (!g_str_has_prefix(*block, "console\n")) {
            continue;
        }
        for (char **step = split(*block, "\n$ ") + 1; *step; step++, commands++) {
            int length = (int)strcspn(*step, "\n");
            assert_quoted(*step + length, shell("%.*s", length, *step).out);
        }
    }
    ck_assert_int_ge(commands, 6);
}
#endif
