/* The generator of the wrappers' raw layers. test_csharp.c and test_javascript.c check what it
 * wrote against a C compiler. */
#include "tests/support/program.h"

/* Nothing here runs sanitized code, so once is enough. */
#ifndef SANITIZED

#define GENERATE "'" SOURCE_ROOT "/packaging/bindings/generate.py' "

TEST(the_committed_files_are_up_to_date)
{
    shell_ok(GENERATE ".");
    Run run = shell("for file in csharp/* js/*; do diff -q $file '%s/runtime/bindings/'$file; done",
                    SOURCE_ROOT);
    ck_assert_msg(!*run.out && !*run.err, "run ./dev generate: %s%s", run.out, run.err);
}

static Run generate_with(const char *declarations)
{
    const char *header = read_file(SOURCE_ROOT "/runtime/include/mien.h", NULL);
    write_file("mien.h", format("%s\n%s", header, declarations));
    return shell(GENERATE "--header mien.h .");
}

TEST(new_declarations_reach_both_languages)
{
    Run run =
        generate_with("typedef uint32_t mien_tone;\n"
                      "enum { MIEN_TONE_VERY_SOFT = 1, /* a < b, c */\n"
                      "       MIEN_TONE_LOUD = 0x10 };\n"
                      "typedef struct mien_line {\n"
                      "    mien_key speaker;\n    mien_tone tone;\n} mien_line;\n"
                      "MIEN_API mien_status mien_lines(const mien_world *world, mien_id event,\n"
                      "    mien_line *lines, uint32_t capacity, uint32_t *count);\n");
    ck_assert_int_eq(run.status, 0);
    assert_contains(shell_ok("cat csharp/* | tr -s ' \n' ' '"),
                    "mien_lines(Block world, Id @event, [Out] Line[] lines, int capacity, "
                    "out int count);");
    assert_contains(read_file("csharp/Enums.cs", NULL),
                    "a &lt; b, c</summary>\n        VerySoft = 1,\n        Loud = 16,\n");
    assert_contains(read_file("js/layouts.js", NULL),
                    "line = struct({\n  speaker: type.id,\n  tone: type.u32,\n});");
}

TEST(a_declaration_that_it_cannot_read_is_an_error)
{
    assert_contains(generate_with("enum { MIEN_LONELY = 1 };\n").err, "must follow its type");
    assert_contains(generate_with("MIEN_API void mien_odd(unsigned long n);\n").err,
                    "cannot read `unsigned long n`");
}

#endif
