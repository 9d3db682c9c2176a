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

static Run amalgamate_toy(void)
{
    write_file("toy/src/exact.h", "");
    write_file("toy/include/mien.h", "int mien_a(void);\nint mien_b(void);\n");
    return shell("'%s/packaging/amalgamate.py' --runtime toy .", SOURCE_ROOT);
}

/* Has one of each kind of private name, and uses some of them as members and as text too. */
static char *toy_unit(const char *name, int number)
{
    return format("#include \"shared.h\"\n"
                  "#define STEP %d\n"
                  "enum { FIRST = STEP, SECOND };\n"
                  "typedef int (*reader)(void);\n"
                  "typedef struct box { int size; int (*get)(void); } box;\n"
                  "static const int table[] = {FIRST, SECOND};\n"
                  "static int size(void) { return table[1]; }\n"
                  "static int get(void) { return (int)(sizeof \"size\" + offsetof(box, size)); }\n"
                  "int mien_%s(void)\n{\n"
                  "    reader read = size;\n"
                  "    box made = {.size = read(), .get = get};\n"
                  "    pair outer = {.size = made.size};\n"
                  "    return (&outer)->size + made.get();\n}\n",
                  number, name);
}

TEST(private_names_that_clash_keep_their_own_meanings)
{
    write_file("toy/src/shared.h", "#ifndef SHARED_H\n#define SHARED_H\n#include <stddef.h>\n"
                                   "typedef struct pair { int size; } pair;\n#endif\n");
    write_file("toy/src/a.c", toy_unit("a", 10));
    write_file("toy/src/b.c", toy_unit("b", 20));
    write_file("main.c", "#include \"mien.h\"\n#include <stdio.h>\n"
                         "int main(void) { return printf(\"%d %d\", mien_a(), mien_b()) < 0; }\n");
    ck_assert_int_eq(amalgamate_toy().status, 0);
    ck_assert_str_eq(shell_ok("gcc -Wall -Werror main.c mien.c && ./a.out"), "16 26");
}

TEST(two_headers_with_one_name_are_refused_by_name)
{
    write_file("toy/src/a.h", "#ifndef A_H\n#define A_H\nenum { LIMIT = 1 };\n#endif\n");
    write_file("toy/src/b.h", "#ifndef B_H\n#define B_H\n#define LIMIT 2\n#endif\n");
    write_file("toy/src/a.c", "#include \"a.h\"\n");
    write_file("toy/src/b.c", "#include \"b.h\"\n");
    Run run = amalgamate_toy();
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "a.h and b.h both define LIMIT");
}

#endif
