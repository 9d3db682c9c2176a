/* Tests the sheets that the command writes and reads, as spreadsheets see them. */
#include "tests/support/content.h"
#include "tests/support/program.h"

#define OLD_PROJECT SOURCE_ROOT "/tests/fixtures/windows-1252"

TEST(a_windows_1252_project_of_release_1_compiles_to_the_same_cast_after_the_upgrade_step)
{
    shell_ok("cp '%s'/* .", OLD_PROJECT);
    Run before = shell("mien check inn.xml");
    ck_assert_int_eq(before.status, 1);
    assert_contains(before.err, "guests.csv:2:");
    assert_contains(before.err, "encoding=\"windows-1252\" on the <cast> at inn.xml");
    assert_contains(read_file(SOURCE_ROOT "/CHANGELOG.md", NULL), "`encoding=\"windows-1252\"`");

    shell_ok("sed -i 's/<cast /<cast encoding=\"windows-1252\" /' inn.xml");
    shell_ok("mien check --strict inn.xml");
    const char *cast = shell_ok("mien export inn.xml");
    assert_contains(cast, "Ren\u00e9e d\u2019Arc");
    ck_assert_str_eq(cast, shell_ok("mien export inn.mien"));
}

static const char *const model = "<model id='m'><trait id='a' name='Ardour'/><trait id='b'/><trait "
                                 "id='gold' min='0' max='9999'/>"
                                 "<trait id='sum'><link to='a'/></trait></model>";

TEST(an_exported_file_has_a_bom_if_it_needs_one_and_reads_back)
{
    write_file("game.xml", wrapped(format("%s<character id='x' name='\u041e\u043b\u044f'>"
                                          "<set trait='m.gold' value='1.125'/></character>"
                                          "<character id='y'/>",
                                          model)));
    write_file("back.xml", wrapped(format("%s<cast href='out.csv'/>", model)));
    shell_ok("mien export game.xml --character y -o out.csv");
    ck_assert(g_str_has_prefix(read_file("out.csv", NULL), "id,"));
    shell_ok("mien export game.xml -o out.csv && mien export game.xml --set m.b=0 -o out.csv");
    ck_assert(g_str_has_prefix(read_file("out.csv", NULL), "\ufeffid,"));
    ck_assert_str_eq(shell_ok("mien export back.xml"), shell_ok("mien export game.xml"));
}

TEST(fit_is_told_a_tables_encoding_and_decimal_mark)
{
    write_file("game.xml", wrapped(model));
    write_file("plain.csv", "m.a,m.b,m.sum\n1,0,1200\n0,1,400\n1,1,1600\n0,0,0\n-1,1,-800\n");
    write_file("local.csv", "name;Ardour;b;sum\n\xc9lo;1;0;1.200\nBo;0;1;400\nCy;1;1;1.600\n"
                            "d;0;0;0\ne;-1;1;-800\n");
    const char *fit = "mien fit game.xml --trait m.sum --from m.a --from m.b";
    assert_contains(shell("%s local.csv", fit).err, "--encoding windows-1252");
    assert_contains(shell("%s local.csv --encoding windows-1252", fit).err, "--decimal comma");
    ck_assert_int_eq(shell("%s local.csv --decimal dot", fit).status, 2);
    shell_ok("%s local.csv --encoding windows-1252 --decimal comma -o local.xml", fit);
    shell_ok("%s plain.csv -o plain.xml && sed s/plain/local/ plain.xml | cmp - local.xml", fit);
}
