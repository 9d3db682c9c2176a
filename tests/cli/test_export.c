/* Tests mien export, in each of its formats. */
#include "tests/support/content.h"
#include "tests/support/program.h"

#define MODELS                                                                                     \
    "<model id='p' aspect='personality' name='A \"B\" \\N &amp;amp;'>"                             \
    "<trait id='a'/><trait id='b'/><trait id='odd' max='0.123456789'/>"                            \
    "<trait id='sum'><link to='a' weight='3'/><link to='b' weight='-1'/></trait>"                  \
    "<trait id='gold' min='0' max='123456789'/></model>"                                           \
    "<model id='e' aspect='emotion'><defaults min='0'/>"                                           \
    "<trait id='hot' offset='0.25 + 0.1 * p.a' half-life='10'/>"                                   \
    "<trait id='low' start='rest' rest='0.3 + 0.2 * p.sum' half-life='5'/>"                        \
    "<trait id='top' combine='strongest'><link to='hot' weight='4'/><link to='low'/></trait>"      \
    "<trait id='calc' formula='hot * 2'/></model>"                                                 \
    "<model id='m' aspect='mood'><trait id='up'/></model>"

#define PEOPLE                                                                                     \
    "<archetype id='base'><set trait='p.sum' value='0.37' keep='true'/></archetype>"               \
    "<character id='=1+1' name='@SUM(A1)' like='base'><set trait='e.hot' value='0.9'/>"            \
    "<set trait='p.gold' value='123456789'/><set trait='p.odd' value='0.123456789'/></character>"  \
    "<character id='a,\"b\" &lt;c' name='1,5'><set trait='p.gold' value='1.234'/>"                 \
    "<set trait='m.up' value='-0.5'/></character>"                                                 \
    "<character id=\"'-x\" name=''><set trait='p.a' value='1e-9'/></character>"                    \
    "<character id='NA' name='Zo\u00eb&#10;two &amp; ]]&gt;'/><character id='007' name='id'/>"     \
    "<population id='crowd'><member like='base'/><normal trait='p.a p.b e.hot' sd='0.4'/>"         \
    "<uniform trait='p.gold'/></population>"

static void write_project(void)
{
    write_file("game.xml", wrapped(MODELS PEOPLE));
    write_file("back.xml", wrapped(MODELS "<cast href='out.csv'/>"));
}

static const char *const selections[] = {"", "--population crowd --count 300 --seed 4",
                                         "--character base --set e.top=0.5 --add p.sum=0.1"};

TEST_EACH(a_cast_compiles_back_to_the_same_characters, G_N_ELEMENTS(selections))
{
    write_project();
    shell_ok("mien export game.xml %s -o out.csv && mien check --strict back.xml", selections[_i]);
    shell_ok("mien show game.xml %s --json >before && mien show back.xml --json >after && "
             "cmp before after",
             selections[_i]);
    shell_ok("mien export back.xml -o again.csv && cmp again.csv out.csv");
}

TEST(a_cast_holds_what_is_stored_after_time_has_passed)
{
    write_project();
    const char *out = shell_ok("mien export game.xml --character =1+1 --after 10 --trait e.hot");
    const char *start = "id,name,e.hot\n'=1+1,'@SUM(A1),";
    ck_assert(g_str_has_prefix(out, start));
    assert_near(g_ascii_strtod(out + strlen(start), NULL), 0.45, 1e-5);
}

TEST(a_blob_gives_a_cast_too)
{
    write_project();
    shell_ok("mien compile game.xml -o game.mien");
    ck_assert_str_eq(shell_ok("mien export game.mien --population crowd"),
                     shell_ok("mien export game.xml --population crowd"));
}

TEST(spaces_that_a_cast_cannot_keep_are_reported)
{
    write_file("game.xml", wrapped("<character id='a' name=' =2 '/>"));
    Run run = shell("mien export game.xml");
    ck_assert_str_eq(run.out, "id,name\na,'=2\n");
    assert_contains(run.err, "cannot keep the spaces around '=2'");
}

TEST(the_graph_has_shares_signs_clusters_and_inputs)
{
    write_project();
    shell_ok("mien export game.xml -o graph.dot");
    const char *graph = read_file("graph.dot", NULL);
    assert_contains(graph,
                    "subgraph \"cluster_p\" {\n    label=\"p\\nA \\\"B\\\" \\\\N &amp;amp;\"");
    assert_contains(graph, "\"p.sum\" -> \"p.a\" [label=\"0.75\"]");
    assert_contains(graph, "\"p.sum\" -> \"p.b\" [label=\"-0.25\", style=dashed");
    assert_contains(graph, "\"e.top\" -> \"e.low\" [label=\"0.25\"]");
    assert_contains(graph, "\"e.calc\" -> \"e.hot\" [label=\"\", style=dotted]");
    assert_contains(graph, "\"e.low\" -> \"p.sum\" [label=\"rest\", style=dotted]");
}

TEST(a_part_of_the_graph_brings_what_it_reads)
{
    write_project();
    const char *graph = shell_ok("mien export game.xml --format dot --trait e.calc");
    assert_contains(graph, "\"p.a\" [shape=ellipse");
    assert_lacks(graph, "p.b");
    assert_lacks(graph, "cluster_m");
}

static const char *query(const char *path)
{
    return g_strchomp(format("%s", shell_ok("sed 's/ xmlns=\"[^\"]*\"//' out.emotionml | "
                                            "xmllint --xpath '%s' -",
                                            path)));
}

TEST(emotions_follow_the_rules_of_emotionml)
{
    write_project();
    Run run = shell("mien export game.xml -o out.emotionml");
    assert_contains(run.err, "e.calc is left out");
    ck_assert_str_eq(query("count(//emotion)"), "10");
    ck_assert_str_eq(query("count(//vocabulary)"), "2");
    ck_assert_str_eq(query("count(//emotion[@category-set=\"#e\"]/category[@name = "
                           "//vocabulary[@id=\"e\"][@type=\"category\"]/item/@name])"),
                     "15");
    ck_assert_str_eq(query("count(//emotion[@dimension-set=\"#m\"]/dimension[@name = "
                           "//vocabulary[@id=\"m\"][@type=\"dimension\"]/item/@name])"),
                     "5");
    ck_assert_str_eq(query("count(//@value[. >= 0 and . <= 1])"), "20");
    ck_assert_str_eq(query("string(//emotion[reference/@uri=\"character:a%2C%22b%22%20%3Cc\"]"
                           "/dimension/@value)"),
                     "0.25");
    ck_assert_str_eq(query("string(//emotion[reference/@uri=\"character:NA\"]/info)"),
                     "Zo\u00eb\ntwo & ]]>");
}

TEST(other_models_are_chosen_by_aspect_and_scaled_by_their_range)
{
    write_project();
    shell_ok("mien export game.xml --aspect Personality --character =1+1 -o out.emotionml");
    ck_assert_str_eq(query("count(//vocabulary)"), "1");
    ck_assert_str_eq(query("string(//dimension[@name=\"sum\"]/@value)"), "0.685");
    ck_assert_str_eq(query("string(//dimension[@name=\"gold\"]/@value)"), "1");
}

TEST(a_control_character_in_a_name_leaves_the_xml_well_formed)
{
    write_project();
    write_file("out.csv", "id,name\na,b\001c\n");
    shell_ok("mien export back.xml -o out.emotionml");
    ck_assert_str_eq(query("string(//info)"), "b\ufffdc");
}

static const struct {
    const char *arguments;
    int status;
    const char *message;
} faults[] = {
    {"game.mien --format dot", 2, "name its source"},
    {"game.xml --format svg", 2, "--format takes"},
    {"game.xml -o out.txt", 2, "say what to write"},
    {"game.xml --format dot --after 2", 2, "the same for everyone"},
    {"game.xml --aspect needs", 2, "aspect=\"needs\""},
    {"game.xml --format csv -o game.xml", 2, "one of the inputs"},
    {"game.xml --format emotionml --trait e.calc", 1, "no emotions to export"},
};

TEST_EACH(faults_are_named, G_N_ELEMENTS(faults))
{
    write_project();
    shell_ok("mien compile game.xml -o game.mien");
    Run run = shell("mien export %s", faults[_i].arguments);
    ck_assert_int_eq(run.status, faults[_i].status);
    assert_contains(run.err, faults[_i].message);
}
