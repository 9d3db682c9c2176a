/* Tests mien correlate. */
#include "tests/support/content.h"
#include "tests/support/program.h"

static void write_project(void)
{
    write_file("cast.csv", "id,m.a,m.b\nw,0.1,0.2\nx,0.2,0.1\ny,0.3,0.4\nz,0.4,0.3\n");
    write_file("game.xml", wrapped("<model id='m'><trait id='a'/><trait id='b'/><trait id='flat'/>"
                                   "</model><model id='n'><trait id='sum'><link to='m.a'/>"
                                   "<link to='m.b' weight='-1'/></trait></model>"
                                   "<cast href='cast.csv'/><population id='all'>"
                                   "<normal trait='m.a m.b' sd='0.2'/></population>"));
}

static JsonNode *cell(JsonObject *result, const char *row, const char *column)
{
    JsonObject *rows = json_object_get_object_member(result, "correlations");
    return json_object_get_member(json_object_get_object_member(rows, row), column);
}

TEST(the_cast_is_measured_by_default)
{
    write_project();
    JsonObject *result = parse_json(shell_ok("mien correlate game.xml --json"));
    ck_assert_int_eq(json_object_get_int_member(result, "count"), 4);
    assert_near(json_node_get_double(cell(result, "m.a", "m.b")), 0.6, 1e-6);
    ck_assert(json_node_is_null(cell(result, "m.a", "m.flat")));
}

TEST(a_population_follows_its_seed)
{
    write_project();
    const char *command = "mien correlate game.xml --population all --count 4000 --json --seed";
    const char *first = shell_ok("%s 1", command);
    assert_near(json_node_get_double(cell(parse_json(first), "n.sum", "m.b")), -0.7071, 0.03);
    ck_assert_str_eq(first, shell_ok("%s 1", command));
    ck_assert_str_ne(first, shell_ok("%s 2", command));
}

TEST(the_table_shows_a_constant_as_undefined)
{
    write_project();
    const char *out = shell_ok("mien correlate game.xml --trait m.a --with m");
    assert_contains(out, "         a      b   flat\nm.a   1.00   0.60      -\n");
    assert_contains(out, "undefined");
}

TEST(a_blob_gives_the_same_csv_in_any_locale)
{
    write_project();
    shell_ok("mien compile game.xml -o game.mien");
    shell_ok("LOCPATH=%s/tests LC_ALL=de_DE.UTF-8 mien correlate game.mien --trait n --with 'm.*' "
             "-o table.csv",
             BUILD_ROOT);
    ck_assert_str_eq(read_file("table.csv", NULL),
                     "trait,m.a,m.b,m.flat\nn.sum,0.4472,-0.4472,NA\n");
}

TEST(a_wide_table_is_printed_in_blocks)
{
    GString *body = scratch_string("<character id='a'/><character id='b'/><model id='m'>");
    for (int i = 0; i < 40; i++) {
        g_string_append_printf(body, "<trait id='column_%02d'/>", i);
    }
    write_file("game.xml", wrapped(format("%s</model>", body->str)));
    const char *out = shell_ok("mien correlate game.xml --trait m.column_00 --with m");
    assert_contains(out, "column_39");
    g_auto(GStrv) lines = g_strsplit(out, "\n", -1);
    for (char **line = lines; *line; line++) {
        ck_assert_uint_le(strlen(*line), 100);
    }
}

static const struct {
    const char *options;
    int status;
    const char *message;
} faults[] = {
    {"--character w", 1, "at least two characters"},
    {"--with m.flta", 2, "did you mean 'm.flat'"},
    {"-o cast.csv", 2, "one of the inputs"},
};

TEST_EACH(faults_are_named, G_N_ELEMENTS(faults))
{
    write_project();
    Run run = shell("mien correlate game.xml %s", faults[_i].options);
    ck_assert_int_eq(run.status, faults[_i].status);
    assert_contains(run.err, faults[_i].message);
}
