/* mien.c and its generator. That it gives the library's bits is checked by `./dev cross`. */
#include "tests/support/program.h"

/* Nothing here runs sanitized code, so once is enough. */
#ifndef SANITIZED

#define AMALGAMATION BUILD_ROOT "/packaging/mien.c"

static const char *const compilers[] = {"gcc", "g++ -x c++", "clang", "clang++ -x c++"};

TEST_EACH(it_compiles_with_no_flags_and_no_warning, G_N_ELEMENTS(compilers))
{
    ck_assert_str_eq(shell_ok("%s -c '%s' 2>&1", compilers[_i], AMALGAMATION), "");
    assert_contains(shell_ok("nm mien.o"), " T mien_spawn\n");
}

static const char *const inexact[][2] = {
    {"gcc -ffast-math", "without -ffast-math"},
    {"gcc -Ofast", "without -ffast-math"},
    {"gcc -funsafe-math-optimizations", "without -ffast-math"},
    {"gcc -ffinite-math-only", "without -ffast-math"},
    {"clang -ffast-math", "without -ffast-math"},
    {"gcc -mfpmath=387", "x87"},
};

TEST_EACH(inexact_arithmetic_is_a_compile_error, G_N_ELEMENTS(inexact))
{
    Run run = shell("%s -E '%s' >/dev/null", inexact[_i][0], AMALGAMATION);
    ck_assert_int_ne(run.status, 0);
    assert_contains(run.err, inexact[_i][1]);
}

TEST(a_macro_leaves_out_the_other_instruction_sets)
{
    const char *count = "gcc -E %s '" AMALGAMATION "' | grep -oE '^typedef \\w+ wide_lanes_\\w+' | "
                        "sed 's/.*_//' | xargs";
    const char *cases[][2] = {{"", "avx2 avx512 scalar sse2\n"},
                              {"-DMIEN_ONLY_SCALAR", "scalar\n"},
                              {"-DMIEN_ONLY_SSE2", "sse2\n"},
                              {"-DMIEN_ONLY_AVX2", "avx2\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        ck_assert_str_eq(shell_ok(count, cases[i][0]), cases[i][1]);
    }
}

/* A line in a debugger, or a name in a profile, is then the same as in the sources. */
TEST(every_line_of_the_sources_is_there_unchanged)
{
    shell_ok("cd '%s/runtime/src' && cat $(ls */*.c | grep -v ^tools/) >\"$OLDPWD/sources\"",
             SOURCE_ROOT);
    assert_contains(read_file("sources", NULL), "mien_status mien_spawn(");
    ck_assert_str_eq(shell("grep -v '#include \"' sources | grep -vxFf '%s'", AMALGAMATION).out,
                     "");
}

TEST(it_exports_the_public_functions_and_nothing_else)
{
    const char *exported =
        shell_ok("gcc -c '%s' && nm --defined-only --extern-only mien.o | cut -d ' ' -f 3 | sort",
                 AMALGAMATION);
    const char *declared = shell_ok("grep '^MIEN_API' '%s/packaging/mien.h' | "
                                    "grep -oP 'mien_\\w+(?=\\()' | sort",
                                    BUILD_ROOT);
    ck_assert_str_eq(exported, declared);
}

#endif
