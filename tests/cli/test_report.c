/* Tests mien report: its figures, and its page. */
#include "tests/cli/trace_helpers.h"
#include "tests/support/content.h"
#include "tests/support/program.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <math.h>

/* Ann does a, b, a, b and Bob b, c, b, c, where c is aimed at Ann. */
static const char PAIR[] =
    "<model id='me' aspect='mood'><trait id='glow' name='Glow' min='0'/><trait id='still'/></model>"
    "<model id='view' aspect='mood'><trait id='shine' min='0' formula='me.glow'/></model>"
    "<model id='sky' aspect='weather' scope='world'><trait id='rain' min='0'/></model>"
    "<model id='bond' scope='tie'><trait id='trust'/></model><role id='pal'/>"
    "<character id='ann' name='Ann'/><character id='bob' name='Bob'/><event id='bang'/>"
    "<action id='a' weight='0'/><action id='b' weight='0'/>"
    "<action id='c' weight='0' target='character'>"
    "<effect add='-0.25' to='tie(self, target).bond.trust'/><grant role='pal'/></action>"
    "<scenario id='pair' length='2min'><spawn who='ann'/><spawn who='bob'/>"
    "<at time='1' every='60'><force who='ann' action='a'/><force who='bob' action='b'/></at>"
    "<at time='9' every='60'><force who='ann' action='b'/>"
    "<force who='bob' action='c' target='ann'/></at>"
    "<at time='30'><emit event='bang'/><effect assign='0.8' to='ann.me.glow'/>"
    "<effect assign='1' to='world.sky.rain'/></at>"
    "<expect name='Kept' happens='a'/><expect name='Broken' never='b'/></scenario>";

static void trace(const char *body)
{
    write_file("game.xml", wrapped(body));
    shell_ok("mien run \"$PWD/game.xml\" --trace t.db --sample 1 && rm game.xml");
}

static JsonObject *figures(const char *options)
{
    return parse_json(shell_ok("mien report t.db --json %s", options));
}

#define NUMBER json_object_get_double_member
#define TEXT json_object_get_string_member

static xmlDoc *document;

static int count_of(const char *path)
{
    xmlXPathContext *context = xmlXPathNewContext(document);
    xmlXPathObject *found = xmlXPathEvalExpression(BAD_CAST format("count(%s)", path), context);
    int count = (int)found->floatval;
    xmlXPathFreeObject(found);
    xmlXPathFreeContext(context);
    return count;
}

/* Fails unless the page is well-formed, and can neither run nor fetch anything. */
static const char *page(const char *options)
{
    shell_ok("mien report t.db -o t.html %s", options);
    const char *text = read_file("t.html", NULL);
    document = xmlReadDoc(BAD_CAST text, NULL, NULL, XML_PARSE_NONET);
    ck_assert_msg(document != NULL, "the page is not well-formed");
    scratch_keep(document, (GDestroyNotify)xmlFreeDoc);
    ck_assert_int_eq(count_of("//script | //img | //link | //@src | //@*[starts-with(name(), 'on')]"
                              " | //@href[not(starts-with(., '#'))]"),
                     0);
    ck_assert_int_eq(count_of("//@d[translate(., 'MLQhvz0123456789 -', '') != '']"), 0);
    assert_lacks(text, "url(");
    return text;
}

TEST(acts_are_counted_and_their_variety_measured)
{
    trace(PAIR);
    JsonObject *report = figures("");
    ck_assert_double_eq(NUMBER(report, "acts"), 8);
    ck_assert_str_eq(TEXT(item(report, "actions", 0), "id"), "b");
    ck_assert_double_eq(NUMBER(item(report, "actions", 0), "count"), 4);
    ck_assert_double_eq(NUMBER(item(report, "actions", 0), "doers"), 2);
    ck_assert_double_eq(number_at(item(report, "characters", 0), "counts", 1), 2);
    ck_assert_double_eq(number_at(item(report, "characters", 1), "counts", 1), 0);
    ck_assert_str_eq(TEXT(item(report, "events", 0), "id"), "bang");
    JsonObject *variety = json_object_get_object_member(report, "variety");
    ck_assert_double_eq(NUMBER(variety, "entropy"), 1);
    ck_assert_double_eq(NUMBER(variety, "next_entropy"), 0);
    assert_near(NUMBER(variety, "distance"), sqrt(0.5), 1e-6);
}

TEST(a_player_s_acts_are_counted_but_not_measured)
{
    GString *body = scratch_string(PAIR);
    g_string_replace(body, "<spawn who='bob'/>", "<spawn who='bob' controlled='true'/>", 1);
    trace(body->str);
    JsonObject *report = figures("");
    ck_assert_double_eq(NUMBER(item(report, "characters", 1), "acts"), 4);
    ck_assert(json_object_get_null_member(item(report, "characters", 1), "entropy"));
    ck_assert(json_object_get_null_member(item(report, "characters", 0), "distance"));
    assert_contains(page(""), "the 1 character who acted");
}

TEST(things_of_one_definition_are_one_kind_of_act)
{
    trace("<character id='ann'/><action id='use' weight='0' target='thing'/>"
          "<thing id='well'><offer action='use'/></thing><thing id='pump' like='well'/>"
          "<scenario id='s'><spawn who='ann'/><spawn who='pump'/>"
          "<spawn who='well' id='east'/><spawn who='well' id='west'/>"
          "<at time='1'><force who='ann' action='use' target='east'/></at>"
          "<at time='5'><force who='ann' action='use' target='west'/></at>"
          "<at time='9'><force who='ann' action='use' target='pump'/></at></scenario>");
    JsonObject *report = figures("");
    ck_assert_str_eq(TEXT(item(report, "actions", 0), "thing"), "well");
    ck_assert_double_eq(NUMBER(item(report, "actions", 0), "count"), 2);
    ck_assert_str_eq(TEXT(item(report, "actions", 1), "thing"), "pump");
}

TEST(traits_that_moved_are_charted_by_aspect)
{
    trace(PAIR);
    JsonObject *glow = item(figures("--aspect Mood"), "traits", 0);
    ck_assert_str_eq(TEXT(glow, "id"), "me.glow");
    assert_near(NUMBER(glow, "swing"), 0.4, 1e-6);
    ck_assert_double_eq(number_at(glow, "most", 29), 0);
    assert_near(number_at(glow, "most", 31), 0.8, 1e-6);
    assert_near(number_at(glow, "median", 119), 0.4, 1e-6);
    assert_near(number_at(glow, "lower", 119), 0.2, 1e-6);
    assert_near(number_at(json_object_get_object_member(glow, "followed"), "ann", 60), 0.8, 1e-6);

    const char *text = page("");
    assert_contains(text, "me.glow like view.shine");
    assert_lacks(text, "me.still");
    ck_assert_int_eq(count_of("//section[h3 = 'mood']//figure"), 1);
    ck_assert_int_eq(count_of("//section[h3 = 'weather']//figure"), 1);
    assert_lacks(page("--aspect mood"), "sky.rain");
    page("--character bob");
    ck_assert_int_eq(count_of("//section[h3 = 'mood']//figure//path[@class = 'band']"), 2);
    ck_assert_int_eq(count_of("//p[@class = 'legend']//bdi[. = 'Ann']"), 0);
}

TEST(a_line_runs_only_while_its_owner_is_there)
{
    trace("<model id='me'><trait id='age' min='0' rate='0.01'/></model><character id='ann'/>"
          "<scenario id='s' length='2min'><at time='30'><spawn who='ann' x='0' y='0'/></at>"
          "<at time='90'><despawn who='ann'/></at></scenario>");
    JsonArray *line = json_object_get_array_member(item(figures(""), "traits", 0), "median");
    ck_assert(json_array_get_null_element(line, 28) && json_array_get_null_element(line, 92));
    assert_near(json_array_get_double_element(line, 60), 0.3, 0.011);
    page("");
}

TEST(ties_are_drawn_as_they_ended)
{
    trace(PAIR);
    JsonObject *report = figures("");
    JsonObject *tie = item(item(report, "webs", 0), "ties", 0);
    ck_assert_str_eq(TEXT(tie, "from"), "bob");
    ck_assert_str_eq(TEXT(tie, "roles"), "pal");
    ck_assert_double_eq(NUMBER(tie, "first"), -0.25);
    ck_assert_double_eq(NUMBER(tie, "value"), -0.5);
    ck_assert_double_eq(NUMBER(item(item(report, "webs", 1), "ties", 0), "value"), 2);
    page("");
    ck_assert_int_eq(count_of("//g[@class = 'minus']/path[@class = 'head']"), 1);
}

TEST(the_page_puts_failures_first_and_names_no_folder)
{
    trace(PAIR);
    const char *text = page("");
    assert_contains(text, "<bdi>game.xml</bdi>");
    assert_contains(text, "1 of 2 expectations held");
    ck_assert_int_eq(count_of("//li[1][b = 'failed'][bdi = 'Broken']"), 1);
    ck_assert_str_eq(page(""), text);
}

TEST(names_stay_text)
{
    trace(PAIR);
    page("");
    int elements = count_of("//*");
    const char *evil = "'''\"><img src=x>&'";
    tamper("t.db", format("UPDATE entity SET name = %s || id;"
                          "UPDATE definition SET name = %s || id;"
                          "UPDATE trait SET aspect = %s || aspect;"
                          "UPDATE expectation SET name = %s, failure = failure || %s;"
                          "UPDATE run SET scenario = '</title><script>%%s%%n' || x'ff01efbfbf',"
                          " seed = %s, file = %s",
                          evil, evil, evil, evil, evil, evil, evil));
    page("");
    ck_assert_int_eq(count_of("//*"), elements);
    ck_assert_int_gt(count_of("//th/bdi[contains(., '\"><img src=x>&')]"), 0);
    ck_assert_int_gt(count_of("//text[contains(., '\"><img src=x>&')]"), 0);
    assert_contains(TEXT(figures(""), "scenario"), "</title><script>%s%n");
}

TEST(namesakes_are_told_apart_and_long_names_are_cut)
{
    trace(PAIR);
    tamper("t.db", "UPDATE entity SET name = 'Sam'");
    assert_contains(page(""), "Sam (bob)");
    tamper("t.db", "UPDATE entity SET name = id || printf('%.9999c', 'x')");
    ck_assert_uint_lt(strlen(page("")), 30000);
}

TEST(a_thousand_characters_make_a_small_page)
{
    trace("<model id='me' aspect='mood'><trait id='glow' min='0' start='random()' rate='0.01'/>"
          "</model><model id='bond' scope='tie'><trait id='trust'/></model><character id='one'/>"
          "<action id='sit' duration='3'><consider input='random()'/></action>"
          "<action id='nod' target='character' duration='3'><consider input='me.glow'/>"
          "<effect add='random()' to='tie(self, target).bond.trust'/></action>"
          "<scenario id='s' length='8' beat='1' step='1' candidates='1'>"
          "<place id='green' x='0' y='0' radius='200'/>"
          "<crowd id='p' who='one' count='1000' at='green'/></scenario>");
    const char *text = page("--character p777");
    assert_contains(text, "1,000 characters");
    ck_assert_uint_lt(strlen(text), 60000);
    ck_assert_int_eq(count_of("//th[@class = 'upright']"), 16);
    ck_assert_int_eq(count_of("//th[@class = 'upright'][. = 'p777']"), 1);
    ck_assert_int_eq(count_of("//section[starts-with(h3, 'bond.trust')]//rect"), 20);
}

TEST(an_idle_an_interrupted_and_an_empty_trace_each_say_so)
{
    trace("<scenario id='s' length='5'/>");
    assert_contains(page(""), "Nobody did anything");
    trace(PAIR);
    assert_lacks(page(""), "interrupted");
    tamper("t.db", "UPDATE run SET finished = 0, reached = 0; DELETE FROM expectation");
    assert_contains(page(""), "interrupted");
    tamper("t.db", "DELETE FROM run");
    assert_contains(page(""), "An empty trace");
    ck_assert(json_object_get_null_member(figures(""), "scenario"));
}

static const char *const nonsense[] = {
    "UPDATE sample SET value = 9e999 * (rowid % 3 - 1.5)",
    "UPDATE sample SET time = 9223372036854775807 * (rowid % 3 - 1)",
    "UPDATE notice SET time = -5, entity = 99, target = -1, what = NULL",
    "UPDATE trait SET min = 9e999, max = -9e999",
    "UPDATE sample SET other = entity WHERE other IS NOT NULL; UPDATE run SET reached = -1",
    "UPDATE entity SET is_thing = 'perhaps' WHERE number = 1; DELETE FROM definition",
    "DELETE FROM entity",
};

TEST_EACH(nonsense_in_a_trace_still_gives_a_page, G_N_ELEMENTS(nonsense))
{
    trace(PAIR);
    tamper("t.db", nonsense[_i]);
    page("--json");
}

static void assert_refused(const char *arguments, int status, const char *message)
{
    Run run = shell("mien report %s", arguments);
    assert_contains(run.err, message);
    ck_assert_int_eq(run.status, status);
    ck_assert_str_eq(read_file("old.html", NULL), "old");
}

TEST(bad_files_and_options_get_a_message_and_lose_nothing)
{
    trace(PAIR);
    write_file("old.html", "old");
    shell_ok("head -c 9000 t.db > cut.db && ln -s t.db link.db");
    assert_refused("cut.db -o old.html", 1, "the trace 'cut.db' is damaged");
    assert_refused("old.html --json", 1, "'old.html' is not a trace");
    assert_refused("none.db -o old.html", 2, "cannot read 'none.db'");
    assert_refused("t.db", 2, "-o OUT.html");
    assert_refused("t.db -o link.db", 2, "'link.db' is the trace");
    assert_refused("t.db -o no/t.html", 2, "no/t.html");
    assert_refused("t.db -o old.html --character bobb", 2, "did you mean 'bob'");
    assert_refused("t.db -o old.html --aspect moods", 2, "did you mean 'mood'");
    tamper("t.db", "DROP TABLE sample");
    assert_refused("t.db -o old.html", 1, "is damaged (no such table: sample)");
}
