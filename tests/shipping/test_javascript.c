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

/* These are one test because building the module takes most of the time. */
TEST(the_package_plays_is_typed_and_has_all_of_the_header)
{
    install_package();
    assert_the_example_plays();
    prepare_tour();
    assert_tours("node play.mjs");
    shell_ok("tsc --noEmit --allowJs --checkJs --strict --skipDefaultLibCheck --target es2022 "
             "--module node16 tour.mjs");
    /* The module has no vector loops, and a JavaScript number cannot reach the last time. */
    assert_follows_header(shell_ok("node claims.mjs"), "clang --target=wasm32-wasi",
                          "SIMD_\\w+|MAX_TIME");
}

#endif
