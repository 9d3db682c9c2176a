/* Tests the header, the depfile and the schema, by giving each to the tool that reads it. */
#include "analysis/export/header.h"
#include "analysis/export/schema.h"
#include "compiler/schema/elements.h"
#include "tests/support/content.h"
#include "tests/support/program.h"

#include <inttypes.h>

static const char *header_of(const char *body, const char *path)
{
    return scratch_keep(header_text(compile_body(body), path), g_free);
}

TEST(the_header_has_the_id_of_everything_named)
{
    static const char *const constants[][2] = {
        {"TRAIT_FEEL_ANGER", "feel.anger"}, {"CHARACTER_TOM", "tom"},
        {"CHARACTER_HOST", "host"},         {"CHOICE_FEEL_MOOD", "feel.mood"},
        {"OPTION_GREET_BOW", "greet.bow"},  {"POPULATION_CROWD", "crowd"},
    };
    g_autofree char *header = header_text(blob_of(try_file(EVERYTHING)), "out/my-game.ids.h");
    for (size_t i = 0; i < G_N_ELEMENTS(constants); i++) {
        const char *line = format("#define MY_GAME_%s UINT64_C(0x%016" PRIx64 ")\n",
                                  constants[i][0], mien_id_of(constants[i][1]));
        assert_contains(header, line);
    }
}

static const char *const awkward =
    "<model id='a_b'><trait id='c'/></model><model id='a'><trait id='b_c'/><trait id='_'/></model>"
    "<character id='npc-1'/><character id='npc_1'/><character id='npc 1'/><character id='61617'/>"
    "<character id='*/ oops /*' name='*/'/><character id='x&#10;#error'/><character id='end\\'/>"
    "<character id='?'/><character id='!'/><character id='\u65e5\u672c'/><character id='int'/>";

static const char *const header_names[] = {"game.h", "mien.h", "3d.h", ".h", "\u00e9.h"};

TEST_EACH(a_header_of_awkward_ids_compiles_beside_mien_h, G_N_ELEMENTS(header_names))
{
    const char *header = header_of(awkward, header_names[_i]);
    write_file("ids.h", header);
    write_file("use.c", "#include <mien.h>\n#include \"ids.h\"\n#include \"ids.h\"\n");
    const char *defined =
        shell_ok("cc -std=c99 -pedantic -Wall -Werror -I'%s/runtime/include' "
                 "-E -dM use.c > macros && grep -cE '_(TRAIT|CHARACTER).* UINT64_C' macros",
                 SOURCE_ROOT);
    ck_assert_str_eq(defined, "14\n");
}

TEST(constants_stay_as_they_are_when_content_is_added)
{
    g_auto(GStrv) lines = g_strsplit(header_of(TWO_MODELS, "game.h"), "\n", -1);
    const char *grown = header_of(
        format("<model id='aardvark'><trait id='first'/></model>%s<character id='c'/>", TWO_MODELS),
        "game.h");
    ck_assert_uint_gt(g_strv_length(lines), 10);
    for (char **line = lines; *line; line++) {
        assert_contains(grown, *line);
    }
}

static const char *const builders[] = {"make", "ninja"};

/* Whether the build runs the compiler, when everything is old but for what `change` touches. */
static bool rebuilds_after(const char *builder, const char *change)
{
    shell_ok("find . ! -name game.mien -exec touch -d 2001-01-01 {} + && %s && rm -f log/ran && %s "
             "&& %s",
             builder, change, builder);
    return g_file_test("log/ran", G_FILE_TEST_EXISTS);
}

TEST_EACH(the_depfile_makes_a_build_follow_every_input, G_N_ELEMENTS(builders))
{
    const char *command = "mien compile game.xml -o game.mien --depfile game.d && touch log/ran";
    write_file("Makefile", format("game.mien:\n\t%s\n-include game.d\n", command));
    write_file("build.ninja", format("rule mien\n command = %s\n depfile = game.d\n"
                                     "build game.mien: mien\n",
                                     command));
    write_file("log/ran", "");
    write_file("game.xml", wrapped("<include href='my parts'/><cast href='#1 $cast.csv'/>"));
    write_file("my parts/a.xml", wrapped(""));
    write_file("#1 $cast.csv", "id\nx\n");
    /* A minute ahead, so that a coarse timestamp cannot hide a change. */
    const char *touch = "touch -d '1 minute'";
    const char *builder = builders[_i];
    ck_assert(!rebuilds_after(builder, "true"));
    ck_assert(rebuilds_after(builder, format("%s game.xml", touch)));
    ck_assert(rebuilds_after(builder, format("%s 'my parts/a.xml'", touch)));
    ck_assert(rebuilds_after(builder, format("%s '#1 $cast.csv'", touch)));
    ck_assert(rebuilds_after(builder, format("%s 'my parts'", touch)));
    ck_assert(rebuilds_after(builder, "rm 'my parts/a.xml'"));
    ck_assert(!rebuilds_after(builder, "true"));
}

static const char *const odd_names[] = {"a;b",   "a|b",     "it's", "R&D",       "a=b",  "100%",
                                        "[a]*?", "a (old)", "~a",   "\"a\" <b>", "a\tb", "a\nb"};

/* The first build must settle, and each later one must follow a file in the folder. */
TEST_EACH(the_depfile_survives_any_punctuation, G_N_ELEMENTS(builders))
{
    const char *command = "mien compile game.xml -o game.mien --depfile game.d && touch ran";
    write_file("Makefile", format("game.mien:\n\t%s\n-include game.d\n", command));
    write_file("build.ninja", format("rule mien\n command = %s\n depfile = game.d\n restat = 1\n"
                                     "build game.mien: mien\n",
                                     command));
    write_file("game.xml", wrapped("<include href='parts'/>"));
    for (size_t i = 0; i < G_N_ELEMENTS(odd_names); i++) {
        write_file(format("parts/%s.xml", odd_names[i]), wrapped(""));
    }
    const char *build = format("%s && rm ran && %s && test ! -e ran", builders[_i], builders[_i]);
    const char *wait = "touch now; until touch later && [ later -nt now ]; do sleep 0.01; done";
    shell_ok("%s", build);
    for (size_t i = 0; i < G_N_ELEMENTS(odd_names); i++) {
        g_autofree char *path = g_shell_quote(format("parts/%s.xml", odd_names[i]));
        shell_ok("%s; touch %s && %s", wait, path, build);
    }
    shell_ok("%s; rm parts/* && %s && test ! -e game.d.links", wait, build);
}

static const char *const folders[] = {"parts", "my small parts/", "#1: a,b $c", "R&D (old)"};

TEST_EACH(gnu_make_runs_for_a_new_source_in_a_folder_and_for_no_other_file, G_N_ELEMENTS(folders))
{
    write_file("Makefile", "game.mien:\n\tmien compile game.xml -o $@ --depfile game.d --gnu-make "
                           "&& touch log/ran\n-include game.d\n");
    write_file("log/ran", "");
    g_autofree char *href = g_markup_escape_text(folders[_i], -1);
    write_file("game.xml", wrapped(format("<include href='%s'/>", href)));
    write_file(format("%s/a b.xml", folders[_i]), wrapped(""));
    write_file("old.XML", wrapped(""));
    const char *later = "touch -d '1 minute'";
    const char *in = format("'%s'", folders[_i]);
    ck_assert(!rebuilds_after("make", format("touch %s/.a.xml.swp %s/a.xml~ %s/.#a.xml && %s %s",
                                             in, in, in, later, in)));
    ck_assert(rebuilds_after("make", format("mv old.XML %s && %s %s", in, later, in)));
    ck_assert(!rebuilds_after("make", format("rm %s/.a.xml.swp && %s %s", in, later, in)));
    ck_assert(rebuilds_after("make", format("rm %s/*", in)));
    ck_assert_int_ne(shell("rm -r %s && make", in).status, 0);
}

TEST(an_id_that_takes_the_name_of_a_constant_is_reported)
{
    const char *compile = "mien compile game.xml -o g.mien --strict";
    write_file("game.xml", wrapped("<choice id='a'><option id='b_c'/></choice>\n"
                                   "<choice id='a_b'><option id='c'/></choice>\n"
                                   "<character id='x1'/><character id='x-1'/>"));
    shell_ok("%s", compile);
    Run run = shell("%s --header g.h", compile);
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err,
                    "game.xml:3:30: warning: 'a.b_c' and 'a_b.c' would both be G_OPTION_A_B_C");
    assert_lacks(run.err, "x1");
    assert_contains(shell("mien compile g.mien -o copy.mien --csharp G.cs").err,
                    "both be CharacterX1,");
}

TEST(the_committed_schema_is_the_one_that_the_element_table_gives)
{
    g_autofree char *schema = elements_to_xsd();
    ck_assert_msg(strcmp(schema, read_file(SOURCE_ROOT "/schemas/mien.xsd", NULL)) == 0,
                  "run ./dev generate");
}

TEST(the_committed_reference_page_is_the_one_that_the_element_table_gives)
{
    const char *page = shell_ok("mien schema --markdown");
    ck_assert_msg(strcmp(page, read_file(SOURCE_ROOT "/docs/reference/elements.md", NULL)) == 0,
                  "run ./dev generate");
}

TEST(the_reference_page_gives_parents_children_types_defaults_and_ranges)
{
    const char *page = scratch_keep(elements_to_markdown(), g_free);
    const char *option = strstr(page, "\n## option\n");
    assert_contains(option, "- Goes in: [`<choice>`](#choice)\n"
                            "- Holds: [`<require>`](#require), [`<consider>`](#consider)\n");
    assert_contains(option, "| `weight` | number | 1 | 0 to 1 | The highest score");
    assert_contains(page, "| `count` | number | required | 1 to 1e6 |");
    assert_contains(page, "| `as` | list of keywords | `actor`, `target`, `witness` | `actor`,");
    assert_contains(page,
                    "| `announce` | keyword | `done` | `start`, `perform`, `done`, `never` |");
    assert_contains(page, "| `reach` | number |  | 0 to 1e9 |");
    assert_lacks(page, "(null)");
}

TEST(every_row_of_the_element_table_is_complete_and_in_use)
{
    bool is_used[FIELD_COUNT] = {false};
    for (Element element = 0; element < ELEMENT_COUNT; element++) {
        const ElementSpec *spec = element_spec(element);
        ck_assert_int_eq(element_named(spec->name), element);
        ck_assert(g_str_has_suffix(spec->meaning, "."));
        for (const Field *field = spec->fields; *field != FIELD_END; field++) {
            ck_assert_int_eq(field_named(element, field_spec(*field)->name), *field);
            is_used[*field] = true;
        }
    }
    for (Field field = FIELD_END + 1; field < FIELD_FIRST_SELECTOR; field++) {
        const FieldSpec *spec = field_spec(field);
        ck_assert_msg(is_used[field], "no element has the attribute '%s'", spec->name);
        ck_assert(g_str_has_suffix(spec->meaning, ".") && !strpbrk(spec->meaning, "|<"));
    }
}

#define VALIDATE "xmllint --noout --schema '" SOURCE_ROOT "/schemas/mien.xsd'"

TEST(the_schema_accepts_every_model_and_refuses_mistakes)
{
    const char *said = shell_ok("find '%s/models' '%s' -name '*.xml' -exec " VALIDATE " {} + 2>&1",
                                SOURCE_ROOT, EVERYTHING);
    assert_contains(said, "reactions.xml validates");
    const char *mistakes[] = {"<modle id='m'/>", "<model/>", "<model id='m' colour='red'/>",
                              "<trait id='t'/>"};
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        write_file("bad.xml", wrapped(mistakes[i]));
        assert_contains(shell(VALIDATE " bad.xml").err, "fails to validate");
    }
}
