#include "tests/support/install.h"

void install_from(const char *build)
{
    shell_ok("meson install -C '%s' --no-rebuild --quiet --destdir \"$PWD/stage\" && "
             "mv \"$(dirname \"$(find stage -type d -name include)\")\" moved && rm -r stage",
             build);
    const char *folder =
        shell_ok("printf %%s \"$(dirname \"$(find \"$PWD/moved\" -name mien.pc)\")\"");
    g_setenv("PKG_CONFIG_PATH", folder, true);
}

void copy_example(void)
{
    shell_ok("cp -r '%s/packaging/example' 'my game'", SOURCE_ROOT);
}

void assert_example_plays(const char *folder)
{
    ck_assert_str_eq(shell_ok("cd '%s' && ./game game.mien", folder), "Ada snaps.\nAda shrugs.\n");
}
