/* Tests mien fit with a table of scores. */
#include "compiler/source/number.h"
#include "tests/support/content.h"
#include "tests/support/program.h"

/* A made-up questionnaire of eight items, scored on two scales with some items reversed. */
enum { ITEMS = 8, SCALES = 2, PEOPLE = 300 };

static const double keys[SCALES][ITEMS] = {{0.25, -0.25, 0.25, -0.25},
                                           {0, 0, 0, 0, -0.5, 0.3, 0.2}};

#define ITEM_HEADINGS ",q.i0,q.i1,q.i2,q.i3,q.i4,q.i5,q.i6,q.i7"
#define CAST "<cast href='people.csv'/>"

typedef struct Scoring {
    double scale;
    double offset;
    double noise;
} Scoring;

static const Scoring exact = {1, 0, 0};

/* The answers share a common factor, so they are correlated. A few are missing, and count as 0. */
static void write_tables(Scoring scoring)
{
    GRand *random = scratch_random(3);
    GString *people = scratch_string("id" ITEM_HEADINGS "\n");
    GString *scores = scratch_string("id,s.a,s.b\n");
    GString *both = scratch_string("id,s.a,s.b" ITEM_HEADINGS "\n");
    for (int person = 0; person < PEOPLE; person++) {
        double mood = g_rand_double_range(random, -0.5, 0.5);
        double sums[SCALES] = {g_rand_double_range(random, -1, 1) * scoring.noise, 0};
        GString *answers = scratch_string("");
        for (int item = 0; item < ITEMS; item++) {
            bool skipped = g_rand_int_range(random, 0, 30) == 0;
            double answer = skipped ? 0 : mood + g_rand_double_range(random, -0.5, 0.5);
            g_string_append_printf(answers, ",%s", skipped ? "NA" : number_text(answer).text);
            sums[0] += keys[0][item] * answer;
            sums[1] += keys[1][item] * answer;
        }
        char *scored =
            format("p%d,%s,%s", person, number_text(scoring.offset + scoring.scale * sums[0]).text,
                   person == 7 ? "" : number_text(sums[1]).text);
        g_string_append_printf(people, "p%d%s\n", person, answers->str);
        g_string_append_printf(scores, "%s\n", scored);
        g_string_append_printf(both, "%s%s\n", scored, answers->str);
    }
    write_file("people.csv", people->str);
    write_file("scores.csv", scores->str);
    write_file("both.csv", both->str);
}

static void write_project(const char *links, const char *more)
{
    GString *body = scratch_string("<model id='q'>");
    for (int item = 0; item < ITEMS; item++) {
        g_string_append_printf(body, "<trait id='i%d'/>", item);
    }
    write_file("game.xml", wrapped(format("%s</model><model id='s'><trait id='a'>%s</trait>"
                                          "<trait id='b'/></model>%s",
                                          body->str, links, more)));
}

static JsonObject *fit(const char *arguments)
{
    const char *out = shell_ok("mien fit game.xml %s --json", arguments);
    return json_object_get_object_member(parse_json(out), "traits");
}

static double number_of(JsonObject *traits, const char *trait, const char *name)
{
    return json_object_get_double_member(json_object_get_object_member(traits, trait), name);
}

static JsonObject *links_of(JsonObject *traits, const char *trait)
{
    return json_object_get_object_member(json_object_get_object_member(traits, trait), "links");
}

static void assert_key(JsonObject *traits, int scale, double tolerance)
{
    JsonObject *links = links_of(traits, scale ? "s.b" : "s.a");
    for (int item = 0; item < ITEMS; item++) {
        const char *id = format("q.i%d", item);
        ck_assert_int_eq(json_object_has_member(links, id), keys[scale][item] != 0);
        if (keys[scale][item] != 0) {
            assert_near(number_of(links, id, "weight"), keys[scale][item], tolerance);
        }
    }
}

static const char *const starting_links[] = {"", "<link to='q.i1'/><link to='q.i7' weight='3'/>"};

TEST_EACH(the_keys_are_recovered_whatever_the_links_were, G_N_ELEMENTS(starting_links))
{
    write_tables(exact);
    write_project(starting_links[_i], CAST);
    JsonObject *traits = fit("scores.csv -o fitted.xml");
    assert_key(traits, 0, 1e-5);
    assert_key(traits, 1, 1e-5);
    assert_near(number_of(traits, "s.a", "r_squared"), 1, 1e-6);
    assert_near(number_of(traits, "s.b", "count"), PEOPLE - 1, 0.1);

    const char *first = read_file("fitted.xml", NULL);
    write_project(starting_links[_i], CAST "<include href='fitted.xml'/>"
                                           "<character id='new'><set trait='q.i1' value='0.8'/>"
                                           "<set trait='q.i7' value='1'/></character>");
    shell_ok("mien check --strict game.xml");
    const char *shown = shell_ok("mien show game.xml --character new --json");
    assert_near(shown_trait(shown_character(shown, 0), "s.a"), -0.2, 1e-5);
    fit("scores.csv -o fitted.xml");
    ck_assert_str_eq(read_file("fitted.xml", NULL), first);
}

static const struct {
    const char *links;
    const char *more;
    const char *options;
} with_predictors[] = {
    {"", CAST, ""}, {"<link to='q.i7'/>", "", ""}, {"", "", "--trait s"}, {"", "", "--from q"}};

TEST_EACH(one_table_may_hold_the_predictors_too, G_N_ELEMENTS(with_predictors))
{
    write_tables(exact);
    write_project(with_predictors[_i].links, with_predictors[_i].more);
    JsonObject *traits = fit(format("both.csv %s", with_predictors[_i].options));
    ck_assert_uint_eq(json_object_get_size(traits), 2);
    assert_key(traits, 0, 1e-5);
    assert_key(traits, 1, 1e-5);
    ck_assert_double_lt(number_of(traits, "s.a", "worst_miss"), 1e-5);
}

TEST(one_scale_can_be_fitted_alone)
{
    write_tables(exact);
    write_project("", CAST);
    JsonObject *traits = fit("scores.csv --trait s.b");
    ck_assert_uint_eq(json_object_get_size(traits), 1);
    assert_key(traits, 1, 1e-5);
}

TEST(the_scale_that_shares_lose_is_reported)
{
    write_tables((Scoring){2.5, 3.5, 0});
    write_project("", CAST);
    JsonObject *traits = fit("scores.csv");
    assert_key(traits, 0, 1e-5);
    ck_assert_double_gt(number_of(traits, "s.a", "rms_miss"), 3);
    assert_contains(shell_ok("mien fit game.xml scores.csv -o out.xml"),
                    "score = 3.5 + 2.5 * trait");
}

TEST(noise_is_left_unexplained_and_earns_no_links)
{
    write_tables((Scoring){1, 0, 0.2});
    write_project("", CAST);
    JsonObject *traits = fit("scores.csv");
    assert_key(traits, 0, 0.05);
    /* The noise has a variance of 0.0133, and the key's part about 0.022. */
    assert_near(number_of(traits, "s.a", "unexplained"), 0.38, 0.08);
    assert_near(number_of(traits, "s.a", "rms_miss"), 0.115, 0.015);
    ck_assert_uint_eq(json_object_get_size(links_of(fit("scores.csv --drop 0"), "s.a")), ITEMS);
}

TEST(a_collinear_candidate_is_named_and_left_out)
{
    write_tables(exact);
    write_project("", CAST "<model id='z'><trait id='both'><link to='q.i0'/><link to='q.i1'/>"
                           "</trait></model>");
    Run run = shell("mien fit game.xml scores.csv --from q,z --json");
    assert_contains(run.err, "z.both is collinear with q.i0, q.i1");
    assert_key(json_object_get_object_member(parse_json(run.out), "traits"), 0, 1e-5);
}

static const struct {
    const char *table;
    const char *options;
    const char *message;
} bad_tables[] = {
    {"id,s.a\np1,0\nnobody,1\n", "", "bad.csv:3:1: error: there is no character 'nobody'"},
    {"id,s.a\np1,0\nP1,1\n", "", "already a row for 'P1'"},
    {"id,s.a\np1,0\n,1\n", "", "this row has no id"},
    {"id,s.a\np1,0\np2,1\np3,0.5\n", "", "3 scores, too few to weigh 8 traits"},
    {"id,s.a\np1,1\np2,1\np3,1\n", "--from q.i0", "every score of s.a is the same"},
    {"id,s.a\np1,lots\n", "", "'lots' is not a finite number"},
    {"s.a\n0.5\n", "", "no 'id' column"},
    {"id,s.z\np1,0\n", "", "no column that is a trait"},
    {"id,s.a\np1,0\n", "--trait s.b", "none of the columns is a trait to fit"},
    {"s.a,q.i0\n0.5,6\n", "", "6 is out of range for q.i0"},
    {"s.a,q.i0\n1,1\n1,-1\n-1,1\n-1,-1\n", "", "better than chance"},
};

TEST_EACH(a_bad_table_is_named, G_N_ELEMENTS(bad_tables))
{
    write_tables(exact);
    write_project("", CAST);
    write_file("bad.csv", bad_tables[_i].table);
    Run run = shell("mien fit game.xml bad.csv %s", bad_tables[_i].options);
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, bad_tables[_i].message);
    ck_assert_str_eq(run.out, "");
}
