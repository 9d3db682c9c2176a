/* Tests mien check and mien compile, and the behaviour that every command shares. */
#include "tests/support/content.h"
#include "tests/support/program.h"

static void write_sources(void)
{
    write_file("good.xml", wrapped(TWO_MODELS));
    write_file("bad.xml",
               wrapped("<model id='m'>\n<trait id='a' mni='0'/>\n<trait id='A'/></model>"));
    write_file("iffy.xml", wrapped("<model id='m'><trait id='a' rest='1'/></model>"));
}

static const struct {
    const char *arguments;
    int status;
    const char *complaint;
} outcomes[] = {
    {"check good.xml", 0, ""},
    {"check iffy.xml", 0, "iffy.xml:2:29: warning: "},
    {"check --strict iffy.xml", 1, "[no-effect]"},
    {"check good.xml bad.xml good.xml", 1, "[duplicate]"},
    {"check none.xml bad.xml", 2, "[duplicate]"},
    {"check none.xml", 2, "cannot read 'none.xml'"},
    {"check .", 2, "cannot read"},
    {"check", 2, "usage: mien check FILE"},
    {"check good.xml --loud", 2, "--loud"},
    {"check -- -dash.xml", 2, "cannot read '-dash.xml'"},
    {"", 2, "Usage: mien COMMAND"},
    {"chekc good.xml", 2, "did you mean 'check'?"},
    {"compile good.xml", 2, "-o OUT"},
    {"compile good.xml -o", 2, "-o"},
    {"compile good.xml iffy.xml -o out", 2, "unexpected argument 'iffy.xml'"},
    {"compile bad.xml -o out", 1, "[duplicate]"},
    {"compile good.xml -o none/out", 2, "cannot write 'none/out'"},
    {"compile good.xml -o .", 2, "cannot write"},
    {"compile good.xml -o ./good.xml", 2, "one of the inputs"},
    {"compile good.xml -o out --header ./out", 2, "two outputs"},
    {"show bad.xml", 1, "[duplicate]"},
    {"show good.xml >&-", 2, "cannot write the output"},
};

TEST_EACH(each_outcome_has_its_exit_status_and_its_words, G_N_ELEMENTS(outcomes))
{
    write_sources();
    Run run = shell("mien %s", outcomes[_i].arguments);
    ck_assert_int_eq(run.status, outcomes[_i].status);
    assert_contains(run.err, outcomes[_i].complaint);
    ck_assert(!*run.err == !*outcomes[_i].complaint);
    ck_assert(!g_file_test("out", G_FILE_TEST_EXISTS));
}

TEST(problems_go_to_standard_error_in_the_fixed_format)
{
    write_sources();
    Run run = shell("mien check bad.xml");
    ck_assert_str_eq(run.out, "bad.xml: 2 errors, 0 warnings\n");
    ck_assert_str_eq(
        run.err, "bad.xml:3:15: error: unknown attribute 'mni' on <trait> [unknown-attribute]\n"
                 "    <trait id='a' mni='0'/>\n"
                 "                  ^\n"
                 "    hint: did you mean 'min'?\n"
                 "bad.xml:4:12: error: the id 'm.A' is already in use, at bad.xml:3 [duplicate]\n"
                 "    <trait id='A'/></model>\n"
                 "               ^\n"
                 "    hint: give one of them another id; letter case does not tell ids apart\n");
}

static const char *const json_commands[] = {"check --json", "--json check", "compile -o out --json",
                                            "show --json"};

TEST_EACH(with_json_the_problems_are_data, G_N_ELEMENTS(json_commands))
{
    write_sources();
    JsonObject *verdict = parse_json(shell("mien %s bad.xml", json_commands[_i]).out);
    ck_assert(!json_object_get_boolean_member(verdict, "ok"));
    JsonArray *list = json_object_get_array_member(verdict, "diagnostics");
    ck_assert_uint_eq(json_array_get_length(list), 2);
    JsonObject *first = json_array_get_object_element(list, 0);
    ck_assert_str_eq(json_object_get_string_member(first, "file"), "bad.xml");
    ck_assert_int_eq(json_object_get_int_member(first, "line"), 3);
    ck_assert_int_eq(json_object_get_int_member(first, "column"), 15);
    ck_assert_str_eq(json_object_get_string_member(first, "code"), "unknown-attribute");
}

TEST(compile_lists_its_inputs_even_when_it_fails)
{
    write_sources();
    shell_ok("echo \"<mien version='1'><include href='bad.xml'/></mien>\" > top.xml");
    JsonObject *verdict = parse_json(shell("mien compile top.xml -o out --json").out);
    ck_assert(!json_object_get_boolean_member(verdict, "ok"));
    JsonArray *inputs = json_object_get_array_member(verdict, "inputs");
    ck_assert_uint_eq(json_array_get_length(inputs), 2);
    ck_assert_str_eq(json_array_get_string_element(inputs, 0), "top.xml");
    ck_assert_str_eq(json_array_get_string_element(inputs, 1), "bad.xml");
}

TEST(help_and_version_are_given_at_the_top_and_after_a_command)
{
    const char *commands[] = {"check", "compile", "show"};
    const char *help = shell_ok("mien --help");
    const char *version = format("mien %d.%d.%d\n", MIEN_VERSION / 10000, MIEN_VERSION / 100 % 100,
                                 MIEN_VERSION % 100);
    ck_assert_str_eq(shell_ok("mien --version"), version);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        const char *own = shell_ok("mien %s --help", commands[i]);
        assert_contains(help, commands[i]);
        assert_contains(own, format("Example:\n  mien %s", commands[i]));
        ck_assert_str_eq(shell_ok("mien %s --version", commands[i]), version);
    }
    ck_assert(json_object_has_member(parse_json(shell_ok("mien --version --json")), "version"));
}

#define OUTPUTS "-o out/game.mien --header out/game.h --depfile out/game.d"

TEST(compile_writes_the_blob_quietly_and_the_same_in_any_locale)
{
    write_sources();
    ck_assert_str_eq(shell_ok("mkdir out && LOCPATH='%s/tests' LC_ALL=de_DE.UTF-8 "
                              "mien compile good.xml " OUTPUTS " 2>&1",
                              BUILD_ROOT),
                     "");
    assert_same_blob(try_file("out/game.mien"), try_file("good.xml"));
    ck_assert_str_eq(shell_ok("LC_ALL=C ls out"), "game.d\ngame.h\ngame.mien\n");
}

static const char *const failures[] = {
    "mien compile bad.xml " OUTPUTS,
    "mien compile iffy.xml --strict " OUTPUTS,
    "mien compile iffy.xml --header out/game.h --depfile out/game.d -o none/game.mien",
    "mien compile iffy.xml -o out/game.mien --header out/game.h --depfile none/game.d",
    /* As when the disk fills up partway. */
    "trap '' XFSZ; ulimit -f 1; mien compile '" EVERYTHING "' -o out/game.mien",
};

TEST_EACH(a_failed_compile_leaves_the_old_outputs_and_no_litter, G_N_ELEMENTS(failures))
{
    write_sources();
    shell_ok("mkdir out && mien compile good.xml " OUTPUTS " && cp -r out before");
    ck_assert_int_ne(shell("%s", failures[_i]).status, 0);
    shell_ok("diff -r before out");
}

TEST(a_blob_is_checked_as_a_blob_whatever_it_is_called)
{
    write_sources();
    shell_ok("mien compile good.xml -o game.bin && mien check game.bin");
    Run run = shell("head -c 100 game.bin > cut.bin && mien check cut.bin");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "cut.bin:1:1: error: ");
    assert_contains(run.err, "[bad-blob]");
}

TEST(a_blob_has_a_blobs_limit_whatever_it_is_called)
{
    write_sources();
    Run run = shell("mien compile good.xml -o game.bin && truncate -s 2049M game.bin && "
                    "mien check game.bin");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "2,048 MiB [limit]");
}

TEST(a_source_can_come_through_a_pipe)
{
    write_sources();
    shell_ok("cat good.xml | mien compile /dev/stdin -o piped.mien");
    assert_same_blob(try_file("piped.mien"), try_file("good.xml"));
}

static void write_project_in_parts(const char *mistake)
{
    write_file("game/main.xml",
               wrapped("<model id='m'><trait id='a'/></model>"
                       "<include href='folk/all.xml'/><cast href='folk/cast.csv'/>"));
    write_file("game/folk/all.xml", wrapped("<include href='north'/>"));
    write_file("game/folk/cast.csv", "id,m.a\nodo,0.5\n");
    write_file("game/folk/north/ivy.xml",
               wrapped(format("<character id='ivy' like='odo'><set trait='m.a' value='1'/>"
                              "</character>%s",
                              mistake)));
}

TEST(a_part_of_a_project_is_checked_as_part_of_it)
{
    write_project_in_parts("");
    ck_assert_str_eq(
        shell_ok("mien check --strict game/folk/north/ivy.xml game/folk/cast.csv 2>&1"),
        "game/folk/north/ivy.xml, as part of game/main.xml: no problems\n"
        "game/folk/cast.csv, as part of game/main.xml: no problems\n");
    shell_ok("cd game/folk/north && mien check ivy.xml");

    write_project_in_parts("<character id='pip' like='nobody'/>");
    Run run = shell("mien check --json game/folk/north/ivy.xml game/folk/all.xml game/main.xml");
    ck_assert_int_eq(run.status, 1);
    JsonArray *problems = json_object_get_array_member(parse_json(run.out), "diagnostics");
    ck_assert_uint_eq(json_array_get_length(problems), 1);
    assert_contains(run.err, "nobody");
}

TEST(a_part_that_is_sound_alone_fails_if_it_clashes_with_the_rest)
{
    write_file("game.xml", wrapped("<include href='folk'/>"));
    write_file("folk/a.xml", wrapped("<character id='odo'/>"));
    write_file("folk/b.xml", wrapped("<character id='odo'/>"));
    write_file("folk/c.xml", wrapped("<character id='ivy'/>"));
    Run run = shell("mien check folk/*.xml");
    ck_assert_int_eq(run.status, 1);
    ck_assert_str_eq(run.out, "folk/a.xml, as part of game.xml: 1 error, 0 warnings\n"
                              "folk/b.xml, as part of game.xml: 1 error, 0 warnings\n"
                              "folk/c.xml: no problems\n");
    write_file("mod.xml", wrapped("<include href='base.xml'/><character id='pip'/>"));
    write_file("base.xml", wrapped("<include href='folk/c.xml'/><character id='pip'/>"));
    shell_ok("mien check base.xml");
}

TEST(a_project_elsewhere_can_be_named)
{
    write_file("part/ivy.xml", wrapped("<character id='ivy' like='odo'/>"));
    write_file("far/game.xml", wrapped("<character id='odo'/><include href='../part'/>"));
    ck_assert_int_eq(shell("mien check part/ivy.xml").status, 1);
    shell_ok("mien check part/ivy.xml --project far/game.xml && mien check part/* far/*");
    assert_contains(shell("mien check far/game.xml --project part/ivy.xml").err, "is not part of");
}

TEST(a_file_is_not_blamed_for_the_mistakes_of_one_that_includes_it)
{
    write_sources();
    write_file("mod.xml", wrapped("<include href='iffy.xml'/><oops/>"));
    ck_assert_str_eq(shell_ok("mien check iffy.xml"), "iffy.xml: 0 errors, 1 warning\n");
}

TEST(the_environment_can_name_the_library)
{
    write_file("shelf/mine.xml", wrapped(TWO_MODELS));
    write_file("game.xml", wrapped("<include href='library:mine'/>"));
    ck_assert_int_eq(shell("mien check game.xml").status, 1);
    shell_ok("MIEN_LIBRARY=shelf mien check game.xml");
}
