/* packaging/example, built by each way in, in a folder with a space in its name. */
#include "mien.h"
#include "tests/support/install.h"

/* These build their own code or use an installation, so the sanitizers would add nothing. */
#ifndef SANITIZED

/* Waits until the clock, which is coarse, has passed the time of every file written so far. */
static void let_time_pass(void)
{
    shell_ok("touch before; until touch after && [ after -nt before ]; do sleep 0.01; done");
}

/* Makes a change and builds. Says what the build did, and checks that it leaves nothing to do. */
static const char *work_after(const char *change, const char *build, const char *folder)
{
    const char *blob = format("stat -c %%y '%s/game.mien'", folder);
    const char *game = format("stat -c %%y '%s/game'", folder);
    const char *dates[] = {shell_ok("%s", blob), shell_ok("%s", game)};
    const char *compiling = "mien compile|Generating (game|assets)";
    let_time_pass();
    const char *said = shell_ok("(cd 'my game' && %s) && %s", change, build);
    const char *work = format("%s%s%s", g_regex_match_simple(compiling, said, 0, 0) ? "run " : "",
                              strcmp(dates[0], shell_ok("%s", blob)) != 0 ? "blob " : "",
                              strcmp(dates[1], shell_ok("%s", game)) != 0 ? "game " : "");
    said = shell_ok("%s", build);
    ck_assert_msg(!g_regex_match_simple(compiling, said, 0, 0) && !strstr(said, "Linking") &&
                      !strstr(said, "game.o"),
                  "after '%s', a second build said:\n%s", change, said);
    return work;
}

static void assert_builds_what_it_must(const char *build, const char *folder)
{
    shell_ok("%s", build);
    assert_example_plays(folder);
    ck_assert_str_eq(work_after("touch game.c assets/unused.xml", build, folder), "game ");
    ck_assert_str_eq(work_after("touch assets/answer.xml", build, folder), "run ");
    ck_assert_str_eq(work_after("sed -i s/0.8/0.1/ assets/cast.csv", build, folder), "run blob ");
    ck_assert_str_eq(shell_ok("cd '%s' && ./game", folder), "Ada shrugs.\nAda shrugs.\n");
    const char *into_folder = "mkdir \"assets/R&D's;a|b\" && mv assets/answer.xml assets/R* && "
                              "sed -i \"s/answer.xml/R\\&amp;D's;a|b/\" assets/game.xml";
    ck_assert_str_eq(work_after(into_folder, build, folder), "run ");
    /* Only GNU Make's own dependency file can tell a swap file from a new source. */
    ck_assert_str_eq(work_after("cd assets/R* && touch .answer.xml.swp", build, folder),
                     g_str_has_prefix(build, "make ") ? "" : "run ");
    const char *new_id =
        "cd assets/R* && echo '<mien version=\"1\"><event id=\"e\"/></mien>' >e.xml";
    ck_assert_str_eq(work_after(new_id, build, folder), "run blob game ");
    assert_contains(work_after(format("rm '../%s/game.h'", folder), build, folder), "game ");
    assert_contains(work_after(format("rm '../%s/game.mien'", folder), build, folder), "blob ");
}

/* A repository of the sources as they are now, committed or not. Gives its URL. */
static const char *publish_sources(void)
{
    shell_ok("mkdir origin && tar -C '%s' --anchored --exclude='./build*' --exclude=./.git -c . | "
             "tar -C origin -x && cd origin && git init -q -b main && git add -A && "
             "git -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false "
             "commit -qm sources",
             SOURCE_ROOT);
    return shell_ok("printf %%s \"file://$PWD/origin\"");
}

TEST(two_files_and_make)
{
    install_from(BUILD_ROOT);
    copy_example();
    shell_ok("cp moved/share/mien/mien.[ch] 'my game'");
    g_unsetenv("PKG_CONFIG_PATH");
    assert_builds_what_it_must("make -C 'my game'", "my game");
}

TEST(pkg_config_and_make)
{
    install_from(BUILD_ROOT);
    copy_example();
    g_setenv("LD_LIBRARY_PATH", shell_ok("printf %%s $(pkg-config --variable=libdir mien)"), true);
    assert_builds_what_it_must("make -C 'my game'", "my game");
}

static const char *const generators[] = {"Ninja", "Unix Makefiles"};

TEST_EACH(cmake_finds_the_package, G_N_ELEMENTS(generators))
{
    install_from(BUILD_ROOT);
    copy_example();
    shell_ok("cmake -S 'my game' -B 'my build' -G '%s' -DCMAKE_PREFIX_PATH=\"$PWD/moved\"",
             generators[_i]);
    assert_builds_what_it_must("cmake --build 'my build'", "my build");
    assert_contains(read_file("my build/game.mien.d", NULL), "/moved/share/mien/library/");
}

TEST(cmake_honours_a_range_of_versions)
{
    install_from(BUILD_ROOT);
    const char *version =
        format("%d.%d.%d", MIEN_VERSION / 10000, MIEN_VERSION / 100 % 100, MIEN_VERSION % 100);
    write_file("CMakeLists.txt",
               format("cmake_minimum_required(VERSION 3.21)\nproject(p C)\nset(v %s)\n"
                      "foreach(wanted 0...${v} ${v}...99 ${v} 0...<${v} 0...0.0.1 98...99 99)\n"
                      "  find_package(mien ${wanted} QUIET)\n"
                      "  string(APPEND found ${mien_FOUND})\nendforeach()\n"
                      "message(STATUS \"found ${found}\")\n",
                      version));
    assert_contains(shell_ok("cmake -B b -DCMAKE_PREFIX_PATH=\"$PWD/moved\""), "found 1110000\n");
}

/* In both of these the game uses fast-math, and Mien must not. */
TEST(cmake_fetches_from_git_and_what_it_installs_outlives_the_checkout)
{
    copy_example();
    shell_ok("cmake -S 'my game' -B 'my build' -G Ninja -DMIEN_URL='%s' "
             "-DMIEN_PROGRAM_BUILDTYPE=plain -DCMAKE_C_FLAGS=-ffast-math",
             publish_sources());
    assert_builds_what_it_must("cmake --build 'my build'", "my build");
    shell_ok("rm -rf origin 'my build/_deps/mien-src' && "
             "'my build/_deps/mien-build/program/bin/mien' check 'my game/assets/game.xml'");
}

TEST(meson_takes_it_as_a_subproject)
{
    copy_example();
    write_file("my game/subprojects/mien.wrap",
               format("[wrap-git]\nurl = %s\nrevision = main\n", publish_sources()));
    shell_ok("meson setup 'my build' 'my game' --force-fallback-for=mien -Dbuildtype=plain "
             "-Dc_args=-ffast-math");
    assert_builds_what_it_must("ninja -C 'my build'", "my build");
    assert_contains(shell_ok("ninja -C 'my build' -t commands game.mien | tail -n 1"),
                    "subprojects/mien/cli/mien");
}

#endif
