/* The manual's examples do what it says they do. */
#include "runtime/src/format/view.h"
#include "tests/support/content.h"
#include "tests/support/program.h"

#define DOCS SOURCE_ROOT "/docs"
#define DIAGNOSTICS DOCS "/reference/diagnostics.md"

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

TEST_EACH(every_code_has_an_entry_whose_example_draws_it, CODE_COUNT)
{
    const char *code = code_text((Code)_i);
    const char *entry = entry_for(code);
    const char *xml = first_block(entry, "xml");
    const char *csv = first_block(entry, "csv");
    const char *command = first_block(entry, "sh");
    if (csv) {
        write_file("cast.csv", csv);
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

/* As opposed to a fragment, such as one <trait>. */
static bool can_be_compiled(const char *xml)
{
    const char *name = format("%.*s", (int)strcspn(xml + 1, " />\n"), xml + 1);
    Element element = element_named(name);
    return is_whole(xml) || (element != ELEMENT_COUNT && element_allows(ELEMENT_MIEN, element));
}

TEST(the_examples_on_the_other_pages_compile_cleanly)
{
    g_auto(GStrv) pages = g_strsplit(shell_ok("find '%s' -name '*.md'", DOCS), "\n", -1);
    int compiled = 0;
    for (char **page = pages; **page; page++) {
        const char *text = strcmp(*page, DIAGNOSTICS) ? read_file(*page, NULL) : "";
        for (const char *xml = next_block(&text, "xml"); xml; xml = next_block(&text, "xml")) {
            const char *problems = can_be_compiled(xml) ? problems_of(try_example(xml)) : "";
            ck_assert_msg(!*problems, "in %s:\n%.1500s", *page, problems);
            compiled += can_be_compiled(xml);
        }
    }
    ck_assert_int_ge(compiled, 7);
}

TEST(the_page_on_the_blob_gives_each_section_its_size)
{
    const char *page = read_file(DOCS "/reference/blob.md", NULL);
    for (mien_tag tag = MIEN_TRAITS; tag < MIEN_TAG_END; tag++) {
        const char *row = format("\n\\| %d \\| [a-z]+ \\| %u \\|", tag, mien_record_size(tag));
        ck_assert_msg(g_regex_match_simple(row, page, 0, 0), "no row for section %d", tag);
    }
}
