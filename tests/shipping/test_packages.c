/* What `./dev package` makes, unpacked far from the checkout. */
#include "tests/support/install.h"

#ifndef SANITIZED

static void assert_works(const char *prefix)
{
    shell_ok("cd '%s' && test -f share/mien/mien.c -a -f share/man/man1/mien.1.gz "
             "-a -f share/bash-completion/completions/mien.bash -a -f share/doc/mien/copyright",
             prefix);
    shell_ok("diff -r '%s/share/mien/csharp' '%s/runtime/bindings/csharp'", prefix, SOURCE_ROOT);
    /* No program, link or build file may lead back to the checkout. */
    ck_assert_str_eq(
        shell("grep -rlF '%s' '%s'; find '%s' -lname '/*'", SOURCE_ROOT "/", prefix, prefix).out,
        "");
    shell_ok("rm -rf 'my game' town && cp -r '%s/share/doc/mien/example' 'my game' && "
             "export PATH=\"$PWD/%s/bin:$PATH\" && mien new town && mien check town/game.xml && "
             "cp '%s'/share/mien/mien.h 'my game' && "
             "make -C 'my game' CPPFLAGS= LDLIBS=\"$(find \"$PWD/%s\" -name libmien.a)\"",
             prefix, prefix, prefix, prefix);
    assert_example_plays("my game");
    assert_contains(read_file("my game/game.mien.d", NULL),
                    format("/%s/share/mien/library/ekman.xml", prefix));
    if (g_file_test(BUILD_ROOT "/editor/mien-editor", G_FILE_TEST_EXISTS)) {
        assert_contains(shell_ok("'%s/bin/mien-editor' --version", prefix), "mien-editor ");
    }
}

TEST(the_tarball_and_the_deb_each_hold_a_working_installation)
{
    shell_ok("'%s/packaging/package.sh' '%s' out", SOURCE_ROOT, BUILD_ROOT);
    shell_ok("mkdir tarball && tar -C tarball --strip-components=1 -xf out/mien-*.tar.gz");
    assert_works("tarball");

    shell_ok("dpkg-deb --raw-extract out/mien_*.deb deb && cd deb && md5sum -c DEBIAN/md5sums");
    assert_works("deb/usr");
    const char *depends = shell_ok("dpkg-deb --field out/mien_*.deb Depends");
    assert_contains(depends, "libxml2");
    assert_contains(depends, "libcsv");
    assert_contains(depends, "libgettextpo");
    assert_contains(depends, "libsqlite3-0 (>= 3.38)");
    shell_ok("lintian --fail-on error out/mien_*.deb");
}

#endif
