/* The npm package, installed offline in an empty folder and run by Node.js. */
#include "tests/support/bindings.h"

#ifndef SANITIZED

static void install_package(void)
{
    shell_ok("'%s/packaging/npm.sh' '%s/packaging' packed", SOURCE_ROOT, BUILD_ROOT);
    write_file("package.json", "{}");
    shell_ok("npm install --offline --no-audit --no-fund --no-update-notifier --cache cache "
             "./packed/mien-*.tgz");
}

static void assert_the_example_plays(void)
{
    copy_example();
    ck_assert_str_eq(
        shell_ok("cd 'my game' && mien compile assets/game.xml -o game.mien && node game.mjs"),
        EXAMPLE_WITH_A_SAVE);
}

static const char *ink_story(const char *choices)
{
    return shell_ok("printf '%%s\\n' %s | node ink/play.mjs", choices);
}

/* `./dev test` installs inkjs. */
static void assert_the_ink_story_follows_the_mind(void)
{
    shell_ok("cp -r '%s/runtime/examples/ink' . && cp -r '%s/build/ink/node_modules/inkjs' "
             "node_modules && mien compile ink/ferry.xml --strict -o ink/ferry.mien",
             SOURCE_ROOT, SOURCE_ROOT);
    const char *story = ink_story("");
    assert_contains(story, "Marit says, \"River's high, stranger. It's two coins.\"");
    assert_lacks(story, "no money");

    story = ink_story("1 4");
    assert_contains(story, "Mind the third plank, friend.");
    assert_contains(story, "> Admit that you have no money\n\"I didn't hear that,\"");

    story = ink_story("2 5 4 5");
    assert_contains(story, "You're still here, then.\"\nShe is coiling a rope");
    assert_contains(story, "\"You called my boat a coffin. Swim.\"");
    assert_contains(story, "thickens again.\nMarit says, \"Well?\"\n  1.");
    ck_assert(g_str_has_suffix(story, "nods at the bench.\nYou reach the far bank.\n"));

    story = ink_story("3 4 1 3");
    assert_contains(story, "\"You ate my dinner. Swim.\"");
    assert_contains(story, "You owe me a pie");
}

/* These are one test because building the module takes most of the time. */
TEST(the_package_plays_is_typed_and_has_all_of_the_header)
{
    install_package();
    assert_the_example_plays();
    assert_the_ink_story_follows_the_mind();
    prepare_tour();
    assert_tours("node play.mjs");
    shell_ok("tsc --noEmit --allowJs --checkJs --strict --skipDefaultLibCheck --target es2022 "
             "--module node16 tour.mjs");
    /* The module has no vector loops, and a JavaScript number cannot reach the last time. */
    assert_follows_header(shell_ok("node claims.mjs"), "clang --target=wasm32-wasi",
                          "SIMD_\\w+|MAX_TIME");
}

#endif
