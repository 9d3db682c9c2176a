/* Tests how files, folders and the library are included, whole or in part. */
#include "tests/support/content.h"

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

static void write_source(const char *path, const char *body)
{
    write_file(path, wrapped(body));
}

static void write_model(const char *path, const char *id)
{
    write_source(path, format("<model id='%s'><trait id='t'/></model>", id));
}

static const char *ids_of(const Compilation *compilation, mien_kind kind)
{
    g_autoptr(GArray) infos = catalog_list(blob_of(compilation), kind);
    catalog_sort(infos);
    GString *ids = scratch_string("");
    for (guint i = 0; i < infos->len; i++) {
        g_string_append_printf(ids, "%s%s", i ? " " : "", catalog_at(infos, i)->text);
    }
    return ids->str;
}

TEST(a_file_is_read_once_however_it_is_named)
{
    write_source("main.xml", "<include href='sub/a.xml'/><include href='./sub/../sub/a.xml'/>"
                             "<include href='sub\\a.xml'/><include href='alias.xml'/>");
    write_source("sub/a.xml", "<include href='b.xml'/><include href='../main.xml'/>");
    write_model("sub/b.xml", "b");
    ck_assert_int_eq(symlink("sub/b.xml", "alias.xml"), 0);
    ck_assert_str_eq(ids_of(try_file("main.xml"), MIEN_KIND_TRAIT), "b.t");
}

TEST(a_folder_gives_its_own_xml_files_and_nothing_else)
{
    write_model("parts/a.xml", "a");
    write_model("parts/B.XML", "b");
    write_model("parts/.hidden.xml", "hidden");
    write_model("parts/a.xml.bak", "backup");
    write_model("parts/deeper/c.xml", "c");
    write_model("parts/old.xml/d.xml", "d");
    ck_assert_str_eq(ids_of(try_body("<include href='parts'/>"), MIEN_KIND_TRAIT), "a.t b.t");
}

TEST(the_same_sources_give_the_same_bytes_from_any_folder)
{
    const char *folders[] = {"here", "far away/z\u00fc"};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        write_source(format("%s/main.xml", folders[i]), "<include href='parts/'/>");
        /* Written in opposite orders, in case the file system lists them as they were made. */
        for (size_t n = 0; n < 6; n++) {
            size_t number = i ? n : 5 - n;
            write_source(format("%s/parts/%zu.xml", folders[i], number),
                         format("<character id='c%zu'/><cast href='../cast.csv'/>", number));
        }
        write_file(format("%s/cast.csv", folders[i]), "id\nx\n");
    }
    Compilation *first = try_file("here/main.xml");
    assert_same_blob(first, try_file(format("%s/main.xml", folders[1])));
    g_autofree char *absolute = g_canonicalize_filename("here/main.xml", NULL);
    assert_same_blob(first, try_file(absolute));
    ck_assert_int_eq(g_chdir("here/parts"), 0);
    assert_same_blob(first, try_file("../main.xml"));
}

static const char *const stock =
    "<model id='m'><trait id='a'/><trait id='b'/><trait id='c' half-life='9' rest='d'/>"
    "<trait id='d'/><trait id='ab'><link to='a'/><link to='b'/></trait>"
    "<choice id='pick'><option id='o'><consider input='b'/></option></choice></model>"
    "<model id='n'><trait id='t'/></model>"
    "<archetype id='host'><set trait='n.t' value='1'/></archetype>"
    "<population id='crowd'><member like='host'/><uniform trait='m.a'/></population>";

static const char *const partial_cases[][2] = {
    {"<include href='stock.xml' only='m.a'/>", "m.a"},
    {"<include href='stock.xml' only='M.AB'/>", "m.a m.ab m.b"},
    {"<include href='stock.xml' only='m.c, n'/>", "m.c m.d n.t"},
    {"<include href='stock.xml' only='m.pick'/>", "m.b"},
    {"<include href='stock.xml' only='crowd'/>", "m.a n.t"},
    {"<include href='stock.xml' only='m.a'/><character id='c' like='host'/>", "m.a n.t"},
    {"<include href='stock.xml' only='m.a'/><include href='stock.xml' only='m.d'/>", "m.a m.d"},
    {"<include href='stock.xml' only='m.a'/><include href='stock.xml'/>",
     "m.a m.ab m.b m.c m.d n.t"},
    {"<include href='stock.xml' only='m.ab'/><override trait='m.ab'><unlink to='b'/></override>",
     "m.a m.ab"},
};

TEST_EACH(only_takes_what_it_names_and_what_that_needs, G_N_ELEMENTS(partial_cases))
{
    write_source("stock.xml", stock);
    ck_assert_str_eq(ids_of(try_body(partial_cases[_i][0]), MIEN_KIND_TRAIT), partial_cases[_i][1]);
}

TEST(a_cast_named_by_a_whole_file_is_taken_though_a_partial_one_names_it_first)
{
    write_source("part.xml", "<model id='m'><trait id='t'/></model><cast href='cast.csv'/>");
    write_source("whole.xml", "<cast href='cast.csv'/>");
    write_file("cast.csv", "id\nx\n");
    Compilation *compilation =
        try_body("<include href='part.xml' only='m'/><include href='whole.xml'/>");
    ck_assert_str_eq(ids_of(compilation, MIEN_KIND_CHARACTER), "x");
}

static Compilation *try_with(const char *body, CompileOptions options)
{
    write_source("main.xml", body);
    return scratch_keep(compile_file("main.xml", &options, NULL), (GDestroyNotify)compilation_free);
}

TEST(the_library_is_a_folder_of_models)
{
    write_source("shelf/moods.xml", "<include href='library:base'/>");
    write_model("shelf/base.xml", "base");
    CompileOptions options = {"shelf", .unsaved = NULL};
    Compilation *compilation = try_with("<include href='library:Moods'/>", options);
    ck_assert_str_eq(ids_of(compilation, MIEN_KIND_TRAIT), "base.t");
    only_problem(try_with("<include href='library:modos'/>", options), "unknown-name", "'moods'");
    only_problem(try_with("<include href='library:../main'/>", options), "unknown-name", "library");
    only_problem(try_with("<include href='library:base'/>", (CompileOptions){0}), "unknown-name",
                 "MIEN_LIBRARY");
}

TEST(unsaved_text_stands_in_for_its_file)
{
    write_model("a.xml", "saved");
    const char *text = wrapped("<model id='edited'><trait id='t'/></model>");
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GHashTable) unsaved = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(unsaved, scratch_keep(realpath("a.xml", NULL), free), bytes);
    Compilation *compilation =
        try_with("<include href='a.xml'/>", (CompileOptions){NULL, .unsaved = unsaved});
    ck_assert_str_eq(ids_of(compilation, MIEN_KIND_TRAIT), "edited.t");
}

static const char *const faults[][3] = {
    {"<include href='stokc.xml'/>", "unreadable", "'stock.xml'"},
    {"<cast href='none.csv'/>", "unreadable", "none.csv"},
    {"<include href='pipe.xml'/>", "unreadable", "not a regular file"},
    {"<include href='stock.xml' only='m.pcik'/>", "unknown-name", "'m.pick'"},
    {"<include href='stock.xml'/><cast href='stock.xml'/>", "bad-csv", "read as XML"},
    {"<include href='stock.xml'/><model id='N'/>", "duplicate", "main.xml:2"},
};

TEST_EACH(each_faulty_include_gives_one_error, G_N_ELEMENTS(faults))
{
    write_source("stock.xml", stock);
    ck_assert_int_eq(mkfifo("pipe.xml", 0600), 0);
    only_problem(try_body(faults[_i][0]), faults[_i][1], faults[_i][2]);
}
