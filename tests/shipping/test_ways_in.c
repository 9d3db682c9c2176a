/* packaging/example, built by each way in, in a folder with a space in its name. */
#include "tests/support/install.h"

/* These build their own code or use an installation, so the sanitizers would add nothing. */
#ifndef SANITIZED

/* Waits until the clock, which is coarse, has passed the time of every file written so far. */
static void let_time_pass(void)
{
    shell_ok("touch before; until touch after && [ after -nt before ]; do sleep 0.01; done");
}

static bool rebuilds_blob(const char *change, const char *build, const char *folder)
{
    let_time_pass();
    const char *stamp = format("stat -c %%y '%s/game.mien'", folder);
    const char *before = shell_ok("%s", stamp);
    shell_ok("(cd 'my game' && %s) && %s", change, build);
    return strcmp(before, shell_ok("%s", stamp)) != 0;
}

static void assert_builds_what_it_must(const char *build, const char *folder)
{
    shell_ok("%s", build);
    assert_example_plays(folder);
    ck_assert(!rebuilds_blob("touch game.c assets/unused.xml", build, folder));
    ck_assert(rebuilds_blob("touch assets/answer.xml", build, folder));
    ck_assert(rebuilds_blob("sed -i s/0.8/0.1/ assets/cast.csv", build, folder));
    ck_assert_str_eq(shell_ok("cd '%s' && ./game", folder), "Ada shrugs.\nAda shrugs.\n");
    ck_assert(rebuilds_blob("mv assets/answer.xml assets/reply.xml && "
                            "sed -i s/answer/reply/ assets/game.xml",
                            build, folder));
    ck_assert(!rebuilds_blob("true", build, folder));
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
