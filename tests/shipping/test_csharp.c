/* The C# wrapper, taken from an installation and run by Mono. */
#include "tests/support/bindings.h"

#ifndef SANITIZED

#define MCS "mcs -warnaserror -langversion:7 -codepage:utf8 "

static void build_wrapper(void)
{
    install_from(BUILD_ROOT);
    g_setenv("LD_LIBRARY_PATH", shell_ok("printf %%s $(pkg-config --variable=libdir mien)"), true);
    shell_ok(MCS "-target:library -out:Mien.dll moved/share/mien/csharp/*.cs");
    prepare_tour();
}

TEST(the_example_plays)
{
    build_wrapper();
    copy_example();
    ck_assert_str_eq(
        shell_ok("cd 'my game' && mien compile assets/game.xml -o game.mien --csharp GameIds.cs "
                 "&& " MCS "Game.cs GameIds.cs ../moved/share/mien/csharp/*.cs && mono Game.exe"),
        EXAMPLE_WITH_A_SAVE);
}

TEST(every_call_does_as_in_c)
{
    build_wrapper();
    assert_tours(MCS "-r:Mien.dll Tour.cs TourIds.cs && mono Tour.exe");
}

TEST(a_frame_makes_no_garbage)
{
    build_wrapper();
    ck_assert_str_eq(shell_ok(MCS "-r:Mien.dll Garbage.cs TourIds.cs && mono Garbage.exe"),
                     "1000 frames: 0 bytes\nbusy: True\none new array is seen: True\n");
}

TEST(it_has_all_of_the_header)
{
    build_wrapper();
    const char *claims = shell_ok(MCS "-r:Mien.dll Claims.cs && mono Claims.exe");
    assert_follows_header(claims, "gcc", "");
    const char *unused =
        shell_ok("cd moved/share/mien/csharp && for name in $(grep -o 'mien_[a-z_]*' Native.cs); "
                 "do grep -q \"Native.$name(\" *.cs || echo $name; done");
    ck_assert_str_eq(unused, "");
}

TEST(awkward_ids_and_file_names_give_constants_that_compile)
{
    write_file("odd.xml", "<mien version='1'><character id='npc-1'/><character id='npc1'/>"
                          "<character id='*/ oops /*'/><character id='x&#10;#error'/>"
                          "<character id='?'/><character id='!'/><character id='\u65e5'/></mien>");
    shell_ok("for name in Mien 3d class my-ids; do "
             "mien compile odd.xml -o odd.mien --csharp $name.cs || exit 1; done && " MCS
             "-target:library -out:ids.dll *.cs '%s/runtime/bindings/csharp'/*.cs",
             SOURCE_ROOT);
    assert_contains(read_file("my-ids.cs", NULL), "class MyIds\n");
    ck_assert_str_eq(shell_ok("grep -c ' Character' my-ids.cs"), "7\n");
}

#endif
