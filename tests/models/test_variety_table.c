/* The table in docs/studies/variety.md is what its method gives. */
#include "tests/support/program.h"

#ifdef SANITIZED
/* The two long plays run the same code, and have tests of their own here. */
static const char *const examples[] = {"reactions"};
#else
static const char *const examples[] = {"reactions", "village", "island"};
#endif

/* Two for the heading, one for the example and one for its control. */
enum { LINES = 4 };

TEST_EACH(the_manual_has_the_measured_figures, G_N_ELEMENTS(examples))
{
    const char *manual = read_file(SOURCE_ROOT "/docs/studies/variety.md", NULL);
    const char *table =
        shell_ok("%s/tests/variety/table.py %s %s", SOURCE_ROOT, MIEN_PROGRAM, examples[_i]);
    g_auto(GStrv) lines = g_strsplit(table, "\n", -1);
    ck_assert_uint_eq(g_strv_length(lines), LINES + 1);
    for (char **line = lines; **line; line++) {
        ck_assert_msg(strstr(manual, format("\n%s\n", *line)) != NULL,
                      "docs/studies/variety.md lacks this row; ./dev variety prints the table:\n%s",
                      *line);
    }
}
