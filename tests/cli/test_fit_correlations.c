/* Tests mien fit with a table of target correlations. */
#include "tests/support/content.h"
#include "tests/support/program.h"

#define TARGETS "trait,f.x,f.y\nt.one,0.6,-0.3\n"

/* f.x and f.y share a leaf and differ in spread. */
static void write_project(const char *more)
{
    write_file("game.xml",
               wrapped(format(
                   "<model id='l'><trait id='a'/><trait id='b'/><trait id='c'/><trait id='flat'/>"
                   "<trait id='gold' max='99'/><trait id='calc' formula='a'/></model>"
                   "<model id='f'><trait id='x'><link to='l.a'/><link to='l.b'/></trait>"
                   "<trait id='y'><link to='l.b'/><link to='l.c' weight='2'/></trait></model>"
                   "<model id='t'><trait id='own'/><trait id='spare'/><trait id='bare'/>"
                   "<trait id='one'><link to='l.a'/><link to='own'/></trait>"
                   "<trait id='two'><link to='spare'/></trait></model>"
                   "<population id='all'><normal trait='l.a t.own t.spare' sd='0.1'/>"
                   "<normal trait='l.b l.c' sd='0.3'/></population>%s",
                   more)));
}

static const char *fit(const char *table, const char *options)
{
    write_file("table.csv", table);
    return shell_ok("mien fit game.xml table.csv --population all --count 2000 %s", options);
}

static JsonObject *member(JsonObject *object, const char *outer, const char *inner)
{
    return json_object_get_object_member(json_object_get_object_member(object, outer), inner);
}

static double correlation(const char *options, const char *row, const char *column)
{
    const char *out = shell_ok("mien correlate game.xml --json --count 2000 %s", options);
    return json_object_get_double_member(member(parse_json(out), "correlations", row), column);
}

TEST(the_included_override_meets_the_targets_on_other_draws_too)
{
    write_project("");
    fit(TARGETS, "-o fitted.xml");
    assert_contains(read_file("fitted.xml", NULL), "<unlink to=\"l.a\"/>");
    assert_contains(read_file("fitted.xml", NULL), "source=\"Fitted to r = -0.3 in table.csv\"");
    write_project("<include href='fitted.xml'/>");
    shell_ok("mien check --strict game.xml");
    assert_near(correlation("--population all", "t.one", "f.x"), 0.6, 0.001);
    assert_near(correlation("--population all", "t.one", "f.y"), -0.3, 0.001);
    assert_near(correlation("--population all --seed 9", "t.one", "f.x"), 0.6, 0.06);
}

TEST(what_correlate_writes_gives_back_the_weights)
{
    write_project("");
    shell_ok("mien correlate game.xml --population all --count 2000 --trait f.y --with l.a,l.b,l.c "
             "-o measured.csv");
    JsonObject *result = parse_json(fit(read_file("measured.csv", NULL), "--json"));
    JsonObject *fitted = member(result, "traits", "f.y");
    assert_near(json_object_get_double_member(member(fitted, "links", "l.c"), "weight"), 2.0 / 3,
                0.001);
    assert_near(json_object_get_double_member(fitted, "r_squared"), 1, 0.001);
}

TEST(with_no_leaf_of_its_own_the_miss_is_reported)
{
    write_project("");
    JsonObject *result = parse_json(fit("trait,f.x\nt.bare,0.6\n", "--json"));
    JsonObject *fitted = member(result, "traits", "t.bare");
    assert_near(json_object_get_double_member(member(fitted, "links", "f.x"), "achieved"), 1, 1e-5);
    assert_near(json_object_get_double_member(fitted, "worst_miss"), 0.4, 1e-5);
    assert_near(json_object_get_double_member(fitted, "unexplained"), 0.64, 1e-5);
    Run run = shell("mien fit game.xml table.csv --population all");
    assert_contains(run.err, "t.bare misses a target correlation by 0.4 [loose-fit]");
    assert_contains(run.err, "a leaf of its own");
}

TEST(it_converges_where_characters_set_the_fitted_trait)
{
    const char *crowd = "<population id='crowd' like='all'><normal trait='t.one' sd='0.1'/>"
                        "</population>";
    write_project(crowd);
    write_file("table.csv", TARGETS);
    shell_ok("mien fit game.xml table.csv --population crowd --count 2000 -o fitted.xml");
    write_project(format("%s<include href='fitted.xml'/>", crowd));
    assert_near(correlation("--population crowd", "t.one", "f.x"), 0.6, 0.01);
}

TEST(a_second_fit_rewrites_its_own_traits_and_keeps_the_rest)
{
    write_project("");
    fit(TARGETS "t.two,,0.5\n", "-o fitted.xml");
    write_project("<include href='fitted.xml'/>");
    assert_contains(fit("trait,f.x\nt.one,-0.2\n", "-o fitted.xml"), "Rewrote fitted.xml");
    shell_ok("mien check --strict game.xml");
    assert_near(correlation("--population all", "t.one", "f.x"), -0.2, 0.001);
    assert_near(correlation("--population all", "t.two", "f.y"), 0.5, 0.001);
    assert_contains(fit(TARGETS, "-o other.xml"), "in place of fitted.xml");
}

TEST(an_included_folder_takes_one_fit_and_not_a_second_beside_it)
{
    write_project("<include href='mods'/>");
    shell_ok("mkdir mods");
    assert_contains(fit(TARGETS, "-o mods/first.xml"), "in a folder that the project includes");
    Run run = shell("mien fit game.xml table.csv --population all --count 200 -o mods/second.xml");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "the earlier fit 'mods/first.xml'");
    ck_assert_str_eq(shell_ok("ls mods"), "first.xml\n");
}

TEST_EACH(a_second_fit_changes_only_links_whether_or_not_the_file_is_included, 2)
{
    write_project("");
    fit("trait,f.x,f.y\nt.one,0.6,-0.3\n", "-o fitted.xml");
    fit("trait,f.y\nt.two,0.5\n", "-o fitted.xml");
    shell_ok("sed -i -e 's|trait=\"t.one\">|trait=\"t.one\" name=\"Caf\\xe9\"><!-- why -->|' "
             "-e 's|\\(<link to=\"f.x\".*\\)/>|\\1><note>Keep</note></link>|' -e s/UTF-8/latin1/ "
             "-e 's|</mien>|<character id=\"mine\"/></mien>|' -e 's/$/\\r/' fitted.xml && "
             "cp fitted.xml before.xml");
    write_project(_i ? "<include href='fitted.xml'/>" : "");
    fit("trait,f.x\nt.one,-0.2\n", "-o fitted.xml");
    const char *rest = "grep -av -e '<link' -e '<unlink'";
    ck_assert_str_eq(shell_ok("%s fitted.xml", rest), shell_ok("%s before.xml", rest));
    assert_contains(read_file("fitted.xml", NULL), "<note>Keep</note></link>\r\n");
    assert_contains(read_file("fitted.xml", NULL), "name=\"Caf\xe9\"><!-- why -->");
    write_project("<include href='fitted.xml'/>");
    assert_near(correlation("--population all", "t.one", "f.x"), -0.2, 0.001);
    ck_assert_str_eq(shell_ok("grep -ac '<link to=.f.y' fitted.xml"), "1\n");
    assert_near(correlation("--population all", "t.two", "f.y"), 0.5, 0.001);
}

TEST(an_earlier_fit_with_a_mistake_in_it_is_reported_and_left_alone)
{
    write_project("");
    fit(TARGETS, "-o fitted.xml");
    Run run = shell("sed -i '$d' fitted.xml && cp fitted.xml before.xml && "
                    "mien fit game.xml table.csv --population all -o fitted.xml");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "<mien> from line 2 is not closed");
    shell_ok("cmp fitted.xml before.xml");
}

static const char *const spellings[] = {
    "Our study\n\n;F.X;f.y\nT.ONE;0,6;\u22120,3\n",
    "\ufeff\"\",\"f.x\",\"f.y\"\r\n\"t.one\",.6,-30%\r\n",
    "f.y\tf.x\tScale\n-0.3\t0.6\tt.one\n",
};

TEST_EACH(a_table_is_read_as_it_was_saved, G_N_ELEMENTS(spellings))
{
    write_project("");
    const char *expected = fit(TARGETS, "");
    ck_assert_str_eq(fit(spellings[_i], ""), expected);
}

static const struct {
    const char *table;
    const char *more;
    const char *message;
} bad_tables[] = {
    {"trait,f.x\nt.one,1.2\n", "", "table.csv:2:7: error: 1.2 cannot be the correlation"},
    {"trait,f.x,f.y\nt.one,0.7,-0.7\n", "", "of the variance of t.one, and there is only 100%"},
    {"trait,l.a,l.b,f.x\nt.two,0.1,0.1,0.1\n", "", "f.x is collinear with l.a, l.b"},
    {"trait,l.flat\nt.one,0.1\n", "", "l.flat is the same in all"},
    {"trait,l.calc\nt.one,0.1\n", "", "l.calc: it is a formula"},
    {"trait,f.x\nl.gold,0.1\n", "", "l.gold cannot be fitted: it is a game value"},
    {"trait,f.x\nl.a,0.1\n", "", "l.a cannot link to f.x, which is built on it"},
    {"trait,t.one,t.two\nt.one,1,0.2\nt.two,0.2,1\n", "", "would each link to the other"},
    {"trait,f.x\nt.oen,0.1\n", "", "did you mean 't.one'"},
    {"trait,f.x\nt.one,high\n", "", "'high' is not a finite number"},
    {"trait,f.x\nt.one,NA\n", "", "t.one has no target correlations"},
    {"trait,f.x\nt.bare,0\n", "", "every target of t.bare is 0"},
    {"trait,f.x,F.X\nt.one,0.1,0.1\n", "", "already a column for f.x"},
    {TARGETS "t.one,0,0\n", "", "already a row for t.one"},
    {"trait,f.x\n", "", "no rows under its header"},
    {"trait,f.x\n,0.1\n", "", "this row names no trait"},
    {"trait,f.x\nt.one,\n", "", "the column 'f.x' is empty"},
    {"", "", "the file is empty"},
    {TARGETS, "<override trait='t.one'><link to='l.c'/></override>", "would compete"},
    {TARGETS,
     "<character id='al'><set trait='t.one' value='0.5'/><set trait='t.own' value='0'/>"
     "<set trait='l.a' value='1'/><set trait='l.b' value='-1'/></character>",
     "would cause an error at game.xml:2"},
};

TEST_EACH(a_bad_table_is_named_and_writes_nothing, G_N_ELEMENTS(bad_tables))
{
    write_project(bad_tables[_i].more);
    write_file("table.csv", bad_tables[_i].table);
    Run run = shell("mien fit game.xml table.csv --population all --count 500 -o out.xml --json");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, bad_tables[_i].message);
    ck_assert(!json_object_get_boolean_member(parse_json(run.out), "ok"));
    ck_assert(!g_file_test("out.xml", G_FILE_TEST_EXISTS));
}

static const struct {
    const char *arguments;
    int status;
    const char *message;
} bad_uses[] = {
    {"game.xml table.csv", 1, "cannot be measured over 0 characters"},
    {"game.xml absent.csv", 2, "cannot read 'absent.csv'"},
    {"game.mien table.csv", 2, "name its source"},
    {"game.xml table.csv --drop 0.1", 2, "goes with a table of scores"},
    {"game.xml table.csv --population all -o table.csv", 2, "one of the inputs"},
    {"game.xml table.csv --population all -o game.xml", 2, "one of the inputs"},
    {"game.xml table.csv --population all -o mine.xml", 2, "one of the inputs"},
};

TEST_EACH(bad_use_is_named, G_N_ELEMENTS(bad_uses))
{
    write_project("<include href='mine.xml'/>");
    write_file("mine.xml", wrapped("<override trait='t.one' name='By hand'/>"));
    write_file("table.csv", TARGETS);
    shell_ok("mien compile game.xml -o game.mien");
    Run run = shell("mien fit %s", bad_uses[_i].arguments);
    ck_assert_int_eq(run.status, bad_uses[_i].status);
    assert_contains(run.err, bad_uses[_i].message);
}
