/* The linter of includes, on toy trees. `./dev lint` runs it on the real one. */
#include "tests/support/program.h"

typedef struct Include {
    const char *file;
    const char *included;
    const char *complaint; /* or null if it is allowed */
} Include;

static const Include includes[] = {
    {"compiler/emit/a.c", "compiler/check/b.h", NULL},
    {"compiler/check/deeper/a.c", "compiler/emit/b.h", "comes after compiler/check"},
    {"compiler/edit/a.c", "compiler/driver.h", NULL},
    {"compiler/driver.c", "compiler/edit/b.h", "comes after compiler"},
    {"playtest/train/a.c", "analysis/report/b.h", "comes after playtest/train"},
    {"runtime/src/world/a.c", "runtime/src/mind/b.h", "comes after runtime/src/world"},
    {"tests/a.c", "runtime/src/format/b.h", NULL},
    {"tests/a.c", "runtime/src/tools.h", NULL},
    {"tests/a.c", "runtime/src/world/b.h", "is private"},
    {"runtime/examples/a.c", "runtime/src/tools.h", "a game has only mien.h"},
    {"editor/window/a.c", "cli/b.h", "does not use the command"},
    {"playtest/sim/a.c", "compiler/source/node.h", "not XML nodes"},
    {"compiler/new/a.c", "compiler/model/b.h", "in none of the layers"},
};

static Run lint(void)
{
    return shell("'%s/tests/lint/layout.py' .", SOURCE_ROOT);
}

TEST_EACH(includes_run_one_way, G_N_ELEMENTS(includes))
{
    const Include *include = &includes[_i];
    write_file(include->file, format("\n#include \"%s\"\n", include->included));
    write_file(include->included, "");
    Run run = lint();
    ck_assert_int_eq(run.status, include->complaint != NULL);
    if (include->complaint) {
        assert_contains(run.err, include->file);
        assert_contains(run.err, include->complaint);
    }
}

TEST(the_editors_model_cannot_reach_gtk_through_another_header)
{
    write_file("editor/model/a.c", "\n#include \"compiler/edit/b.h\"\n");
    write_file("compiler/edit/b.h", "#include <gtk/gtk.h>\n");
    assert_contains(lint().err, "editor/model/a.c:2: compiler/edit/b.h reaches gtk/gtk.h");
}

TEST(the_runtime_includes_no_library)
{
    write_file("runtime/src/eval/a.c", "#include <stdint.h>\n#include <math.h>\n");
    ck_assert_str_eq(lint().err,
                     "runtime/src/eval/a.c:2: math.h is a library, and the runtime uses none\n");
}

TEST(a_folder_holds_at_most_25_sources)
{
    for (int i = 0; i < 25; i++) {
        write_file(format("cli/%d.c", i), "");
    }
    ck_assert_int_eq(lint().status, 0);
    write_file("cli/one_more.c", "");
    assert_contains(lint().err, "cli: has 26 .c files");
}
