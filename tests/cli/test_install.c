/* Tests what `meson install` gives, by using it as a game's build would. */
#include "tests/support/content.h"
#include "tests/support/install.h"

/* A sanitized library needs its sanitizer's runtime, so nobody would install it. */
#ifndef SANITIZED

TEST(a_moved_installation_finds_its_library_from_any_folder)
{
    install_from(BUILD_ROOT);
    write_file("moved/share/mien/library/only_here.xml", wrapped(TWO_MODELS));
    write_file("work/game.xml", wrapped("<include href='library:only_here'/><character id='c'/>"));
    shell_ok("mkdir links && ln -s ../moved/bin/mien links/mien");
    const char *programs[] = {"../moved/bin/mien", "PATH=$PWD/../links mien"};
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        assert_contains(shell_ok("cd work && %s show game.xml", programs[i]), "big5.extraversion");
    }
    shell_ok("moved/bin/mien check moved/share/mien/examples/reactions/reactions.xml && "
             "test -f moved/share/mien/schemas/mien.xsd");
    assert_lacks(shell_ok("readelf -d moved/bin/mien"), SOURCE_ROOT);
}

static const char *const game =
    "#include <mien.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include \"game.h\"\n"
    "static uint64_t bytes[4096];\n"
    "int main(void) {\n"
    "    const mien_blob *blob; mien_world *world; mien_entity tom; float value; uint64_t need;\n"
    "    size_t size = fread(bytes, 1, sizeof bytes, stdin);\n"
    "    if (mien_blob_open(bytes, size, &blob, NULL) ||\n"
    "        mien_world_size(blob, NULL, &need) ||\n"
    "        mien_world_create(blob, NULL, malloc(need), need, &world) ||\n"
    "        mien_spawn(world, GAME_CHARACTER_TOM, &tom) ||\n"
    "        mien_get(world, tom, GAME_TRAIT_M_GOLD, &value)) return 1;\n"
    "    return printf(\"%g\", (double)value) < 0;\n"
    "}\n";

static void assert_game_runs(const char *compiler)
{
    write_file("game.c", game);
    const char *said =
        shell_ok("mien compile '%s' -o game.mien --header game.h && "
                 "%s -pedantic -Wall -Wextra -Werror game.c -o game "
                 "$(pkg-config --cflags --libs mien) && "
                 "LD_LIBRARY_PATH=$(pkg-config --variable=libdir mien) ./game < game.mien",
                 EVERYTHING, compiler);
    ck_assert_str_eq(said, "250");
}

TEST(c99_and_cpp_programs_build_with_pkg_config)
{
    install_from(BUILD_ROOT);
    assert_game_runs("cc -std=c99");
    assert_game_runs("c++ -std=c++11 -x c++");
}

/* Weak symbols are the C library's own start-up hooks. */
TEST(the_library_imports_only_the_mem_functions_and_exports_only_its_header)
{
    const char *library = BUILD_ROOT "/runtime/libmien.so";
    const char *imports =
        shell_ok("nm -D --undefined-only '%s' | awk '$1 == \"U\" { print $2 }'", library);
    ck_assert_msg(g_regex_match_simple("^(mem(cpy|move|set|cmp)(@.*)?\n)+$", imports, 0, 0), "%s",
                  imports);
    ck_assert_str_eq(shell_ok("nm -D --defined-only '%s' | awk '{ print $3 }' | sort", library),
                     shell_ok("grep '^MIEN_API' '%s/runtime/include/mien.h' | "
                              "grep -o 'mien_[a-z_]*(' | tr -d '(' | sort",
                              SOURCE_ROOT));
}

TEST(the_static_library_has_only_mien_names_and_no_writable_data)
{
    const char *symbols = shell_ok("nm --defined-only '%s/runtime/libmien.a'", BUILD_ROOT);
    assert_contains(symbols, " T mien_get\n");
    ck_assert_msg(!g_regex_match_simple(" [A-Z] (?!mien_)| [bBdDC] ", symbols, 0, 0), "%.1500s",
                  symbols);
}

TEST(the_runtime_alone_builds_with_no_dependency)
{
    shell_ok("PKG_CONFIG=false meson setup alone '%s' -Druntime_only=true -Dwerror=true "
             "-Dbuildtype=plain -Ddefault_library=static && ninja -C alone",
             SOURCE_ROOT);
    install_from("alone");
    ck_assert_str_eq(shell_ok("find moved -type f -printf '%%f\\n' | LC_ALL=C sort"),
                     "libmien.a\nmien-compile.cmake\nmien-config-version.cmake\nmien-config.cmake\n"
                     "mien.c\nmien.h\nmien.h\nmien.pc\n");
    assert_game_runs("cc -std=c99");
}

#endif
