/* Diagnostics point at the right character, and each mistake is reported exactly once. */
#include "tests/support/content.h"

static const struct {
    const char *body;
    Position position;
} places[] = {
    {"<model id='m'><trait id='a' min='x'/></model>", {2, 34}},
    {"<model id='m'>\n  <trait\n    id='a'\n    mni='0'/></model>", {5, 5}},
    {"<model id='m'>\r\n\t<trait id='a'\r\n\t\tmin = \"x\"/></model>", {4, 10}},
    {"<model id='m' name='\u00e9\u65e5\U0001f600'><oops/></model>", {2, 26}},
    {"<model id='m'><trait id='a' formula='1 &lt; 2 &#97;nd oops > 0'/></model>", {2, 55}},
    {"<model id='m'><trait id='a' formula=' 1 &#x2212; 2 \u2212 oops'/></model>", {2, 54}},
    {"<model id='m'><trait id='a' formula='&#32;&#10;oops'/></model>", {2, 48}},
    {"<model id='m'><trait id='a' formula='1 +\r\n  2 +\r\n  oops'/></model>", {4, 3}},
    {"<model id='m'><trait id='a' formula='1 < 2'/></model>", {2, 40}},
    {"<!-- <model id='x'> --><model xmlns:x='urn:x' id='m' oops=''/>", {2, 54}},
    {"<model id='m'><!-- c -->\n  words</model>", {3, 3}},
    {"<model id='m' name='a & b'/>", {2, 23}},
    {"<model id='m'>\n<trait id='a'>\n  </model>", {4, 3}},
};

static Position only_place(const char *body)
{
    Compilation *compilation = try_body(body);
    const GPtrArray *list = compilation->project->diagnostics->list;
    ck_assert_msg(list->len == 1, "%s", problems_of(compilation));
    return ((const Diagnostic *)list->pdata[0])->position;
}

TEST_EACH(a_problem_is_placed_at_its_own_character, G_N_ELEMENTS(places))
{
    Position position = only_place(places[_i].body);
    ck_assert_uint_eq(position.line, places[_i].position.line);
    ck_assert_uint_eq(position.column, places[_i].position.column);
}

TEST_EACH(lines_past_65535_are_right, G_N_ELEMENTS(places))
{
    g_autofree char *blank = g_strnfill(70000, '\n');
    Position position = only_place(format("%s%s", blank, places[_i].body));
    ck_assert_uint_eq(position.line, 70000 + places[_i].position.line);
    ck_assert_uint_eq(position.column, places[_i].position.column);
}

TEST(a_problem_is_printed_with_its_line_a_caret_and_a_hint)
{
    ck_assert_str_eq(problems_of(try_body("<model id='m' apsect='x'/>")),
                     "main.xml:2:15: error: unknown attribute 'apsect' on <model> "
                     "[unknown-attribute]\n"
                     "    <model id='m' apsect='x'/>\n"
                     "                  ^\n"
                     "    hint: did you mean 'aspect'?\n");
}

TEST(a_long_line_is_cut_around_the_problem)
{
    g_autofree char *spaces = g_strnfill(100000, ' ');
    const char *text = problems_of(try_body(format("%s<oops/>%s", spaces, spaces)));
    assert_contains(text, "main.xml:2:100001: ");
    assert_contains(text, "<oops/>");
    ck_assert_uint_lt(strlen(text), 600);
}

TEST(quoted_text_cannot_break_the_line_or_drive_the_terminal)
{
    write_file("cast.csv", "id,like\nx,\"a\033[2J\nb\302\233c\"\n");
    const char *text = problems_of(try_body("<cast href='cast.csv'/>"));
    assert_contains(text, "'a [2J b");
    assert_lacks(text, "\033");
    assert_lacks(text, "\302\233");
}

static const char *summary_of(const char *body)
{
    GString *summary = scratch_string("");
    const Compilation *compilation = try_body(body);
    FOR_EACH (const Diagnostic, problem, compilation->project->diagnostics->list) {
        g_string_append_printf(summary, "%u:%s ", problem->position.line, code_text(problem->code));
    }
    return g_strchomp(summary->str);
}

TEST(one_run_reports_every_problem_in_the_order_of_the_file)
{
    ck_assert_str_eq(
        summary_of("<character id='c'><set trait='m.a' value='2'/></character>\n"
                   "<charcter id='typo'/>\n"
                   "<model id='m'><trait id='a' colour='red'/>\n"
                   "<trait id='b'><link to='aa'/></trait>\n"
                   "<trait id='c'><link to='d'/></trait><trait id='d'><link to='c'/></trait>\n"
                   "<trait id='e' formula='a < 1'/>\n"
                   "<trait id='f' formula='a +'/>\n"
                   "<trait id='g' min='low'/><trait id='h'><link to='a'/></trait></model>\n"
                   "<character id='d' like='nobody'><set trait='m.e' value='1'/></character>\n"
                   "<character id='e'><set trait='m.a' value='1'/><set trait='m.h' value='0'/>"
                   "</character>\n"
                   "<character id='E'/>\n"
                   "<choice id='empty'/>\n"
                   "<population id='p'><uniform trait='m.a' min='-3'/></population>"),
        "2:out-of-range 3:unknown-element 4:unknown-attribute 5:unknown-name 6:cycle "
        "7:raw-less-than 8:syntax 9:bad-number 10:unknown-name 10:read-only 11:conflicting-sets "
        "12:duplicate 13:missing 14:out-of-range");
}

TEST(a_missing_file_hides_only_the_names_that_could_be_in_it)
{
    ck_assert_str_eq(summary_of("<include href='gone.xml'/>\n"
                                "<model id='m'><trait id='a'><link to='gone.t'/></trait>\n"
                                "<trait id='b' formula='aa'/></model>\n"
                                "<character id='c' like='gone'><set trait='m.bb' value='0'/>"
                                "</character>"),
                     "2:unreadable 4:unknown-name 5:unknown-name");
}

TEST(a_character_that_is_wrong_in_one_way_still_has_its_values_checked)
{
    ck_assert_str_eq(summary_of("<model id='m'><trait id='a'/></model>\n"
                                "<character id='c' like='c'>\n"
                                "<set trait='m.a' value='5'/></character>"),
                     "3:cycle 4:out-of-range");
}

#define USE_OF_A                                                                                   \
    "<model id='user'><trait id='u'><link to='m.a'/></trait><trait id='f' formula='m.a'/></model>" \
    "<character id='c'><set trait='m.a' value='0.5'/><set trait='user.u' "                         \
    "value='0.5'/></character>"

static const char *const single_faults[][3] = {
    {"<modle id='m'><trait id='a'/></modle>" USE_OF_A, "unknown-element", "'model'"},
    {"<model id='m'><trati id='a'/></model>" USE_OF_A, "unknown-element", "'trait'"},
    {"<model di='m'><trait id='a'/></model>" USE_OF_A, "unknown-attribute", "'id'"},
    {"<model id='m'><trait ID='a'/></model>" USE_OF_A, "unknown-attribute", "'id'"},
    {"<model id='m'/><trait id='a'/>" USE_OF_A, "misplaced", "<model>"},
    {"<inclde href='there.xml'/>" USE_OF_A, "unknown-element", "'include'"},
    {"<import href='m.xml'/>" USE_OF_A, "unknown-element", "<import>"},
    {"<models><model id='m'><trait id='a'/></model></models>" USE_OF_A, "unknown-element",
     "'model'"},
    {"<include href='m.xml'/>" USE_OF_A, "unreadable", "m.xml"},
    {"<model id='m'><trait id='a' min='x' start='-5'/></model>" USE_OF_A, "bad-number", "'x'"},
    {"<model id='m'><trait id='a'><link to='b'/></trait></model>" USE_OF_A, "unknown-name", "'b'"},
    {"<model id='m'><trait id='a'><link to='user.u'/></trait></model>" USE_OF_A, "cycle",
     "m.a -> user.u -> m.a"},
    {"<model id='m'><trait id='a'/></model><model id='m'><trait id='a'/></model>" USE_OF_A,
     "duplicate", "'m'"},
    {"<model id='m'><defaults rate='x'/><trait id='a'/><trait id='b'/></model>", "unknown-name",
     "'x'"},
    {"<model id='m'><trait id='a'/><trait id='s' combine='strongest'><lnik "
     "to='a'/></trait></model>",
     "unknown-element", "'link'"},
    {"<choice id='c'><opton id='o'/></choice>", "unknown-element", "'option'"},
    {"<choice id='c' pick='randon' within='0.1'><option id='o'/></choice>", "bad-value",
     "'random'"},
    {"<archtype id='host'/><character id='c' like='host'/>", "unknown-element", "'archetype'"},
    {"<cast href='gone.csv'/><character id='c' like='row'/>", "unreadable", "gone.csv"},
    {"<cast href='headless.csv'/><character id='c' like='row'/>", "bad-csv", "'id'"},
    {"<character id='a' like='b'/><character id='b' like='c'/><character id='c' like='a'/>"
     "<character id='heir' like='a'/>",
     "cycle", "a -> b -> c -> a"},
    {"<population id='a' like='b'/><population id='b' like='a'/>", "cycle", "a -> b -> a"},
    {"<model id='m'><trait id='a'/></model><character id='c'><set trait='m.a' value='1'/>"
     "<set trait='m.a' value='0'/></character>",
     "conflicting-sets", "twice"},
    {"<choice id='c'><option id='o'><consider input='1' curve='step' width='1'/></option></choice>",
     "misplaced", "it takes at"},
    {"<choice id='c'><option id='o'><require that='1'/></option></choice>", "type", "condition"},
    {"<choice id='c'><option id='o' weight='2'/></choice>", "out-of-range", "0 to 1"},
    {"<choice id='c'><option id='o'/><option id='O'/></choice>", "duplicate", "c.O"},
};

TEST_EACH(one_mistake_gives_one_error, G_N_ELEMENTS(single_faults))
{
    write_file("there.xml", wrapped("<model id='m'><trait id='a'/></model>"));
    write_file("headless.csv", "name\nrow\n");
    only_problem(try_body(single_faults[_i][0]), single_faults[_i][1], single_faults[_i][2]);
}

static const char *const misspellings[][2] = {
    {"big5.extroversion", "did you mean 'big5.extraversion'?"},
    {"extraversion", "did you mean 'big5.extraversion'?"},
    {"big5.outgoing", "did you mean 'facets.outgoing'?"},
    {"facts.opne", "did you mean 'facets.open'?"},
    {"jung.xyzzy", "the nearest is 'jung.ei'"},
};

TEST_EACH(a_misspelt_name_is_given_the_nearest, G_N_ELEMENTS(misspellings))
{
    only_problem(try_body(format("%s<character id='c'><set trait='%s' value='0'/></character>",
                                 TWO_MODELS, misspellings[_i][0])),
                 "unknown-name", misspellings[_i][1]);
}
