/* Tests mien diff. */
#include "tests/cli/balancing/fishers.h"
#include "tests/cli/trace_helpers.h"

#define KEENER "/id=\"fish\"/s/weight=\"0.5\"/weight=\"0.9\"/"

static Run diff_after(const char *script, const char *options)
{
    write_fishers("old.xml", "");
    write_fishers("new.xml", script);
    return shell("mien diff old.xml new.xml %s", options);
}

/* Returns a figure from --json, or null. `section` is a kind of section. */
static JsonObject *find_figure(const char *out, const char *section, const char *kind,
                               const char *who, const char *what)
{
    JsonObject *diff = parse_json(out);
    for (guint i = 0; i < json_array_get_length(json_object_get_array_member(diff, "sections"));
         i++) {
        JsonObject *part = item(diff, "sections", i);
        guint count = json_array_get_length(json_object_get_array_member(part, "figures"));
        for (guint n = 0; n < count; n++) {
            JsonObject *figure = item(part, "figures", n);
            if (strcmp(json_object_get_string_member(part, "kind"), section) == 0 &&
                strcmp(json_object_get_string_member(figure, "kind"), kind) == 0 &&
                g_strcmp0(json_object_get_string_member(figure, "who"), who) == 0 &&
                strcmp(json_object_get_string_member(figure, "what"), what) == 0) {
                return figure;
            }
        }
    }
    return NULL;
}

TEST(notes_comments_and_layout_change_nothing)
{
    Run run = diff_after("s/Two people/<!-- More --> Some people/; s/^  <action/\\n\\n&/\n"
                         "s|<spawn who=\"bo\"/>|&<note>Bo too</note>|",
                         "");
    ck_assert_int_eq(run.status, 0);
    assert_contains(run.out, "Behaviour is the same: both compile to the same");
}

TEST(an_edit_that_no_play_shows_is_played_and_found_the_same)
{
    Run run = diff_after("s/above -0.5/above -0.4/", "");
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.out, "The cast at the start: the same\n"
                              "The populations, 20 seeds: the same\n"
                              "Scenario day, 20 seeds: the same\n"
                              "Behaviour is the same in all that was played.\n");
}

TEST(other_luck_with_the_same_odds_is_no_change)
{
    Run run = diff_after("s/random()/1 - random()/", "");
    assert_contains(run.out, "Scenario day, 60 seeds: differs by no more than chance");
    ck_assert_int_eq(run.status, 0);
}

TEST(what_is_renamed_with_was_is_compared_with_its_former_self)
{
    Run run = diff_after("s/\"fish\"/\"angle\"/; s/id=\"angle\"/& was=\"fish\"/", "--json");
    ck_assert_int_eq(run.status, 0);
    run = diff_after("s/\"fish\"/\"angle\"/", "--json");
    ck_assert(find_figure(run.out, "scenario", "action", "ada", "angle"));
}

/* Fishing wins with the chance 1 - 0.5 / (2 * 0.9), where it had one half. */
TEST(a_weight_changes_actions_traits_and_tallies)
{
    Run run = diff_after(KEENER, "--json -j3");
    ck_assert_int_eq(run.status, 1);
    JsonObject *fishing = find_figure(run.out, "scenario", "action", "hand", "fish");
    assert_near(json_object_get_double_member(fishing, "new") /
                    json_object_get_double_member(fishing, "old"),
                (1 - 0.5 / 1.8) / 0.5, 0.12);
    ck_assert_int_eq(json_object_get_int_member(fishing, "lower"), 0);
    ck_assert(find_figure(run.out, "scenario", "trait", "bo", "me.catch"));
    ck_assert(find_figure(run.out, "scenario", "tally", NULL, "naps"));
    ck_assert(!find_figure(run.out, "scenario", "trait", "bo", "me.zeal"));
    ck_assert_str_eq(shell("mien diff old.xml new.xml --json -j1").out, run.out);
}

TEST(only_the_character_who_changed_is_named)
{
    Run run = diff_after("s/value=\"0.5\"/value=\"-0.9\"/", "");
    assert_contains(run.out, "The cast at the start: changed for ada\n");
    assert_contains(run.out, "Scenario day, 20 seeds: changed for ada\n");
    assert_contains(run.out, "The populations, 20 seeds: the same\n");
    const char *squeezed = shell("mien diff old.xml new.xml | tr -s ' '").out;
    assert_contains(squeezed, " ada me.zeal 0.5 → -0.9 always\n");
    assert_contains(squeezed, " ada mood.keen: chosen 100% → 0% always\n");
    assert_contains(squeezed, " outcome Ada fishes: holds 100% → 0% down in 20 of 20\n");
}

TEST(a_project_with_no_scenario_still_has_a_cast_and_populations)
{
    write_fishers("old.xml", "/<scenario/,/<\\/scenario/d");
    write_fishers("new.xml", "/<scenario/,/<\\/scenario/d; s/sd=\"0.2\"/sd=\"0.3\"/\n"
                             "s|<character id=\"bo\"/>|<character id=\"cy\"/>|");
    Run run = shell("mien diff old.xml new.xml --json");
    ck_assert_int_eq(run.status, 1);
    JsonObject *spread = find_figure(run.out, "populations", "spread", "folk", "me.grit");
    assert_near(json_object_get_double_member(spread, "new"), 0.3, 0.02);
    ck_assert(!find_figure(run.out, "populations", "trait", "folk", "me.grit"));
    assert_contains(run.out, "\"only_old\":[\"character bo\"],\"only_new\":[\"character cy\"]");
}

TEST(an_edit_of_a_scenario_is_played_even_through_an_override)
{
    write_fishers("old.xml", "");
    write_file("mod.xml",
               wrapped("<include href='old.xml'/><override scenario='day' length='20'/>"));
    ck_assert_int_eq(shell("mien diff old.xml mod.xml --scenario day --seeds 5").status, 1);
}

TEST(markdown_keeps_names_as_text)
{
    const char *name = "s/Ada fishes/a | \\&lt;b\\&gt; *c* [d](e)/";
    write_fishers("old.xml", name);
    write_fishers("n_w.xml", format("%s; s/value=\"0.5\"/value=\"-0.9\"/", name));
    Run run = shell("mien diff old.xml n_w.xml --markdown -o review.md");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.out, "## old.xml → n\\_w.xml\n\n**Behaviour differs");
    assert_contains(run.out, "| outcome | a \\| \\<b\\> \\*c\\* \\[d\\](e): holds | 100% | 0% |");
    ck_assert_str_eq(read_file("review.md", NULL), run.out);
}

TEST(bad_files_and_options_get_a_message)
{
    assert_contains(diff_after("s/me.zeal above/me.zael above/", "").err, "did you mean 'me.zeal'");
    shell_ok("mien compile old.xml -o old.mien");
    const char *cases[][2] = {{"old.xml old.mien", "is a blob"},
                              {"old.xml none.xml", "cannot read 'none.xml'"},
                              {"old.xml old.xml --seeds 4", "from 5"},
                              {"old.xml old.xml --scenario dya", "did you mean 'day'"},
                              {"old.xml old.xml -o old.xml", "one of the inputs"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Run run = shell("mien diff %s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
        ck_assert_int_eq(run.status, 2);
    }
}
