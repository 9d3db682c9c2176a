/* The manual's examples do what it says they do. */
#include "compiler/schema/elements.h"
#include "runtime/src/format/view.h"
#include "tests/support/content.h"
#include "tests/support/program.h"

#include <glib/gstdio.h>

#define DOCS SOURCE_ROOT "/docs"
#define DIAGNOSTICS DOCS "/reference/diagnostics.md"
#define TUTORIAL DOCS "/guide/programmer-tutorial.md"

/* The pieces last until the test ends. */
static char **split(const char *text, const char *separator)
{
    return scratch_keep(g_strsplit(text, separator, -1), (GDestroyNotify)g_strfreev);
}

/* The paths of the README, the changelog and every page under docs/, and then a null. */
static char **manual_pages(void)
{
    const char *paths = shell_ok("find '%s'/*.md '%s' -name '*.md'", SOURCE_ROOT, DOCS);
    return split(g_strchomp(format("%s", paths)), "\n");
}

/* ---- XML examples --------------------------------------------------------------------------- */

/* Gives the next block fenced as `language` and moves `*text` past it, or gives null. */
static char *next_block(const char **text, const char *language)
{
    const char *fence = format("\n```%s\n", language);
    const char *start = strstr(*text, fence);
    if (!start) {
        return NULL;
    }
    start += strlen(fence);
    *text = strstr(start, "```");
    ck_assert_ptr_nonnull(*text);
    return format("%.*s", (int)(*text - start), start);
}

static char *first_block(const char *text, const char *language)
{
    return next_block(&text, language);
}

static bool is_whole(const char *xml)
{
    return g_str_has_prefix(xml, "<?xml") || strstr(xml, "<mien");
}

static Compilation *try_example(const char *xml)
{
    write_file("game.xml", is_whole(xml) ? xml : wrapped(xml));
    return try_file("game.xml");
}

static const char *entry_for(const char *code)
{
    const char *entry = strstr(read_file(DIAGNOSTICS, NULL), format("\n### `%s`\n", code));
    ck_assert_msg(entry != NULL, "docs/reference/diagnostics.md has no entry for %s", code);
    const char *end = strstr(entry + 1, "\n##");
    return end ? format("%.*s", (int)(end - entry), entry) : entry;
}

TEST_EACH(every_code_has_an_entry_whose_example_causes_it, CODE_COUNT)
{
    const char *code = code_text((Code)_i);
    const char *entry = entry_for(code);
    const char *xml = first_block(entry, "xml");
    const char *csv = first_block(entry, "csv");
    const char *command = first_block(entry, "sh");
    if (csv) {
        write_file("cast.csv", csv);
    }
    const char *translation = first_block(entry, "po");
    if (translation) {
        write_file("fr.po", translation);
    }
    const Compilation *compilation = try_example(xml ? xml : "");
    const char *said = command ? shell("%s", command).err : problems_of(compilation);
    const char *page = read_file(DIAGNOSTICS, NULL);
    bool is_among_warnings = strstr(page, entry) > strstr(page, "\n## Warnings\n");
    const char *line = format(": %s: .* \\[%s]\n", is_among_warnings ? "warning" : "error", code);
    ck_assert_msg(g_regex_match_simple(line, said, 0, 0), "wanted [%s] in:\n%.1500s", code, said);
    if (!command) {
        only_problem(compilation, code, "");
    }
}

TEST(the_sample_of_output_is_real)
{
    const char *page = read_file(DIAGNOSTICS, NULL);
    ck_assert_str_eq(problems_of(try_example(first_block(page, "xml"))), first_block(page, "text"));
}

/* False for a fragment, such as one <trait>, which cannot stand at the top of a file. */
static bool can_be_compiled(const char *xml)
{
    const char *name = format("%.*s", (int)strcspn(xml + 1, " />\n"), xml + 1);
    Element element = element_named(name);
    return is_whole(xml) || (element != ELEMENT_COUNT && element_allows(ELEMENT_MIEN, element));
}

TEST(the_examples_on_the_other_pages_compile_cleanly)
{
    int compiled = 0;
    for (char **page = manual_pages(); *page; page++) {
        bool has_own_test = g_str_equal(*page, DIAGNOSTICS) || g_str_equal(*page, TUTORIAL);
        const char *text = has_own_test ? "" : read_file(*page, NULL);
        for (const char *xml = next_block(&text, "xml"); xml; xml = next_block(&text, "xml")) {
            const char *problems = can_be_compiled(xml) ? problems_of(try_example(xml)) : "";
            ck_assert_msg(!*problems, "in %s:\n%.1500s", *page, problems);
            compiled += can_be_compiled(xml);
        }
    }
    ck_assert_int_ge(compiled, 25);
}

/* ---- Tables and pictures -------------------------------------------------------------------- */

TEST(the_page_on_the_blob_gives_each_section_its_size)
{
    const char *page = read_file(DOCS "/reference/blob.md", NULL);
#define SECTION_NAME(number, tag, name, ...) [number] = #name,
    const char *names[] = { MIEN_SECTIONS(SECTION_NAME) };
#undef SECTION_NAME
    for (mien_tag tag = MIEN_FIRST_TAG; tag < MIEN_TAG_END; tag++) {
        const char *row = format("\n| %d | %s | %u |", tag, names[tag], mien_record_size(tag));
        ck_assert_msg(strstr(page, row) != NULL, "the page lacks this row:%s", row);
    }
}

TEST(the_pictures_of_curves_are_what_the_runtime_gives)
{
    shell_ok("'%s/pictures/curves.py' mien .", DOCS);
    ck_assert_str_eq(shell_ok("ls *.svg"),
                     shell_ok("cd '%s/pictures' && ls curve-*.svg drift.svg", DOCS));
    shell_ok("for file in *.svg; do cmp $file '%s/pictures/'$file >&2 || exit; done", DOCS);
}

/* ---- Links ---------------------------------------------------------------------------------- */

/* A page without its fenced blocks, where brackets and # are code and not Markdown. */
static const char *prose_of(const char *page)
{
    GString *prose = scratch_string("\n");
    char **parts = split(read_file(page, NULL), "```");
    for (guint i = 0; i < g_strv_length(parts); i += 2) {
        g_string_append(prose, parts[i]);
    }
    return prose->str;
}

/* As on GitHub, a heading's anchor is its words in lower case, with hyphens between them. */
static bool has_anchor(const char *page, const char *wanted)
{
    for (const char *at = strstr(prose_of(page), "\n#"); at; at = strstr(at, "\n#")) {
        GString *anchor = scratch_string("");
        for (at += 1 + strspn(at + 1, "# "); *at && *at != '\n'; at++) {
            if (g_ascii_isalnum(*at) || strchr(" -_", *at)) {
                g_string_append_c(anchor, *at == ' ' ? '-' : g_ascii_tolower(*at));
            }
        }
        if (g_str_equal(anchor->str, wanted)) {
            return true;
        }
    }
    return false;
}

static bool link_resolves(const char *page, const char *link)
{
    g_autofree char *folder = g_path_get_dirname(page);
    int length = (int)strcspn(link, "#");
    const char *path = length > 0 ? format("%s/%.*s", folder, length, link) : page;
    return g_file_test(path, G_FILE_TEST_EXISTS) &&
           (!link[length] || has_anchor(path, link + length + 1));
}

/* A line for each relative link or picture on the page that leads nowhere. */
static const char *broken_links(const char *page)
{
    GString *broken = scratch_string("");
    for (const char *at = strstr(prose_of(page), "]("); at; at = strstr(at, "](")) {
        at += strlen("](");
        const char *link = format("%.*s", (int)strcspn(at, ")"), at);
        if (!strstr(link, "://") && !link_resolves(page, link)) {
            g_string_append_printf(broken, "%s: %s\n", page, link);
        }
    }
    return broken->str;
}

TEST(a_missing_page_or_anchor_is_found)
{
    write_file("b/b.md", "# The `C#` way, in full\n```sh\n# comment [x](none)\n```\n");
    write_file("a.md", "# Top\n[1](#top) [2](b/b.md#the-c-way-in-full) [3](b) [4](https://a.b/c)\n"
                       "[5](c.md) [6](#bottom) ![7](b/b.md#comment-xnone)\n");
    ck_assert_str_eq(broken_links("b/b.md"), "");
    ck_assert_str_eq(broken_links("a.md"),
                     "a.md: c.md\na.md: #bottom\na.md: b/b.md#comment-xnone\n");
}

TEST(every_link_resolves)
{
    GString *broken = scratch_string("");
    for (char **page = manual_pages(); *page; page++) {
        g_string_append(broken, broken_links(*page));
    }
    ck_assert_msg(broken->len == 0, "these links lead nowhere:\n%.1500s", broken->str);
}

TEST(the_index_lists_every_page)
{
    const char *index = read_file(DOCS "/README.md", NULL);
    for (char **page = manual_pages(); *page; page++) {
        if (g_str_has_prefix(*page, DOCS "/") && !g_str_equal(*page, DOCS "/README.md")) {
            const char *path = *page + strlen(DOCS "/");
            ck_assert_msg(strstr(index, format("](%s)", path)) != NULL,
                          "docs/README.md does not list %s", path);
        }
    }
}

/* ---- Programs ------------------------------------------------------------------------------- */

/* An ordinary program cannot load a runtime that was built with the sanitizers. */
#ifndef SANITIZED

static void use_built_runtime(void)
{
    g_setenv("PKG_CONFIG_PATH", BUILD_ROOT "/meson-uninstalled", true);
    g_setenv("LD_LIBRARY_PATH", BUILD_ROOT "/runtime", true);
}

/* Adds a block to the end of the file that the comment on its first line names. */
static void append_block(const char *code)
{
    char name[32];
    ck_assert_int_eq(sscanf(code, "%*s %31[a-z.]", name), 1);
    const char *before = g_file_test(name, G_FILE_TEST_EXISTS) ? read_file(name, NULL) : "";
    write_file(name, format("%s%s", before, code));
}

/* Runs each "$ command" of a transcript, which must print exactly the lines that follow it. */
static int run_transcript(const char *transcript)
{
    const char *strict = "cc() { command cc -std=c99 -Wall -Wextra -pedantic -Werror \"$@\"; }";
    int count = 0;
    for (char **step = split(format("\n%s$ ", transcript), "\n$ ") + 1; **step; step++, count++) {
        int length = (int)strcspn(*step, "\n");
        const char *command = format("%.*s", length, *step);
        if (g_str_has_prefix(command, "cd ")) {
            ck_assert_int_eq(g_chdir(command + strlen("cd ")), 0);
        } else {
            const char *output = shell_ok("%s; %s", strict, command);
            ck_assert_str_eq(format("%s\n%s", command, output), format("%s\n", *step));
        }
    }
    return count;
}

TEST(the_programmer_s_tutorial_works_as_written)
{
    use_built_runtime();
    int commands = 0;
    char **parts = split(read_file(TUTORIAL, NULL), "```");
    for (guint i = 1; i < g_strv_length(parts); i += 2) {
        const char *body = strchr(parts[i], '\n') + 1;
        if (g_str_has_prefix(parts[i], "console\n")) {
            commands += run_transcript(body);
        } else {
            append_block(body);
        }
    }
    ck_assert_int_ge(commands, 8);
}

TEST(the_csharp_sample_compiles_and_plays)
{
    use_built_runtime();
    write_file("Minds.cs", first_block(read_file(DOCS "/reference/bindings.md", NULL), "csharp"));
    write_file("game.xml", wrapped("<character id='tom'/><action id='wait' duration='5'/>"));
    write_file("Game.cs",
               "static class Game { static void Main() { using (var minds = new Minds()) {\n"
               "    minds.Load(minds.Save());\n"
               "    minds.Update(1000000, new Mien.Point(0, 0),\n"
               "                 notice => System.Console.WriteLine(notice.Kind));\n"
               "} } }\n");
    shell_ok("mien compile game.xml -o game.mien --csharp GameIds.cs");
    shell_ok("mcs -warnaserror -langversion:7 -codepage:utf8 Game.cs Minds.cs GameIds.cs "
             "'%s'/runtime/bindings/csharp/*.cs",
             SOURCE_ROOT);
    ck_assert_str_eq(shell_ok("mono Game.exe"), "Start\nPerform\n");
}

#endif
