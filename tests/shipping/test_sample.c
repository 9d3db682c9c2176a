/* The playable village, built outside the checkout and played by key events with no display. */
#include "tests/support/install.h"

#ifndef SANITIZED

#define SAMPLE "runtime/examples/village"

static void build_sample(void)
{
    install_from(BUILD_ROOT);
    g_setenv("LD_LIBRARY_PATH", shell_ok("printf %%s $(pkg-config --variable=libdir mien)"), true);
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    shell_ok("tar -C '%s' -c " SAMPLE " models/examples/village | tar -x && "
             "mien compile " SAMPLE "/village.xml -o village.mien --header village.h && "
             "cc -I. -DSDL_DISABLE_IMMINTRIN_H " SAMPLE "/*.c -o village "
             "$(pkg-config --cflags --libs mien sdl2 SDL2_ttf)",
             SOURCE_ROOT);
}

/* The script has a comma for each line break. Gives the log, and leaves a recording. */
static char *play(const char *script)
{
    write_file("script", g_strdelimit(format("%s", script), ",", '\n'));
    return format("%s", shell_ok("./village --record game.mrec village.mien game.save script"));
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

/* How many of the portraits differ between two photographs, looking only inside their rims. */
static int faces_changed(const char *before_path, const char *after_path)
{
    enum { WIDTH = 1200, LEFT = 772, TOP = 92, ACROSS = 113, DOWN = 104, SIDE = 34 };
    size_t size = 0;
    const char *before = read_file(before_path, &size);
    const char *after = read_file(after_path, NULL);
    int changed = 0;
    for (size_t face = 0; face < 16; face++) {
        bool differs = false;
        for (size_t row = 0; row < SIDE; row++) {
            /* A BMP ends with its top row. */
            size_t at = size - (TOP + face / 4 * DOWN + row + 1) * WIDTH * 3 +
                        (LEFT + face % 4 * ACROSS) * 3;
            differs |= memcmp(before + at, after + at, (size_t)SIDE * 3) != 0;
        }
        changed += differs;
    }
    return changed;
}

static void assert_deeds_are_seen_and_told(void)
{
    const char *log = play("photograph calm.bmp,press T,wait 3,photograph cross.bmp,"
                           "hold Space,wait 60");
    assert_contains(log, "You steal from the stall.");
    int witnesses = count_of(log, "sees you steal.");
    ck_assert(witnesses > 0 && witnesses < 16);
    ck_assert_int_eq(faces_changed("calm.bmp", "cross.bmp"), witnesses);
    ck_assert_int_ge(count_of(log, "that you stole."), (16 - witnesses) / 2);
    assert_contains(log, "glares at you.");
    assert_lacks(log, "waves to you.");

    log = play("press H,hold Space,wait 60");
    assert_contains(log, "sees you help.");
    assert_contains(log, "that you helped.");
    assert_contains(log, "waves to you.");
    assert_lacks(log, "glares at you.");
}

/* How many pixels of a photograph are white, which only bubbles and the tooltip are. */
static int white_pixels(const char *path)
{
    size_t size = 0;
    const char *photograph = read_file(path, &size);
    int count = 0;
    for (size_t at = size; at >= 3; at -= 3) {
        count += memcmp(photograph + at - 3, "\xff\xff\xff", 3) == 0;
    }
    return count;
}

static void assert_speech_and_reasons_are_shown(void)
{
    const char *log = play("press T,wait 2,photograph before.bmp,wait 1.5,photograph said.bmp,"
                           "point 1140 430,photograph why.bmp,point 0 0,photograph again.bmp");
    ck_assert_int_ge(count_of(log, ": \""), count_of(log, "sees you steal.") / 2);
    assert_contains(log, ": \"");
    int bubbles = white_pixels("said.bmp");
    ck_assert_int_gt(bubbles, white_pixels("before.bmp") + 1000);
    ck_assert_int_gt(white_pixels("why.bmp"), bubbles + 3000);
    ck_assert_int_eq(white_pixels("again.bmp"), bubbles);
}

static void assert_the_player_walks(void)
{
    const char *log = play("hold Left,wait 2,release Left,press T,wait 5");
    assert_contains(log, "Go nearer to the stall");
    assert_lacks(log, "You steal");
    assert_contains(play("hold Left,wait 2,release Left,hold D,wait 2,release D,press T,wait 5"),
                    "You steal");
    log = play("press T,wait 1,press Up,wait 5");
    assert_contains(log, "You leave off");
    assert_lacks(log, "You steal");
    assert_lacks(play("press Escape,press T,wait 5"), "You steal");
}

/* The recording alone is enough. The source adds its lines. */
static void assert_the_recording_says_why_a_villager_is_cold(void)
{
    const char *log = play("press T,wait 12");
    assert_contains(log, " glares at you.");
    const char *villager = format("%.4s", strstr(log, " glares at you.") - strlen("ENFP"));
    for (int has_source = 0; has_source < 2; has_source++) {
        assert_contains(shell_ok("mien replay game.mrec %s --trace game.db",
                                 has_source ? SAMPLE "/village.xml" : ""),
                        "Every check matches the game's.");
        const char *why = shell_ok("mien why game.db --character %s --action glare", villager);
        assert_contains(why, "needs thinks ill of them: yes");
        assert_contains(why, has_source ? "by the rule bad_deed  [library:appraisal:"
                                        : "by the rule bad_deed\n");
        assert_contains(why, "on the event steal by player to stall at 0:02.");
    }
    assert_contains(shell_ok("mien why game.db --character player"), "made by the game to steal");
}

TEST(the_player_walks_and_deeds_change_faces_and_spread)
{
    build_sample();
    assert_the_player_walks();
    assert_deeds_are_seen_and_told();
    assert_speech_and_reasons_are_shown();
    assert_the_recording_says_why_a_villager_is_cold();
}

static const char *after(const char *log, const char *line)
{
    assert_contains(log, line);
    return strstr(log, line) + strlen(line);
}

static void assert_a_save_goes_on_as_the_game_did(void)
{
    assert_contains(play("press F9"), "Not loaded: there is no save yet.");
    const char *future = after(play("press T,wait 5,press F5,hold Space,wait 20"), "Saved.\n");
    assert_contains(future, "that you stole.");
    ck_assert_str_eq(after(play("press H,wait 9,press F9,hold Space,wait 20"), "Loaded.\n"),
                     future);

    /* Once in the game's part, and once in Mien's. */
    for (int at = 100; at <= 3000; at += 2900) {
        shell_ok("cp game.save whole && printf oops | dd of=game.save bs=1 seek=%d conv=notrunc",
                 at);
        const char *log = play("press F9,press T,wait 5");
        assert_contains(after(log, "Not loaded: the save is damaged"), "You steal");
        shell_ok("mv whole game.save");
    }
}

static void assert_a_rebuilt_blob_takes_over(void)
{
    shell_ok("head -c 5000 village.mien > cut.mien && "
             "mien compile '%s/packaging/example/assets/game.xml' -o other.mien && "
             "sed -i 's/the stall\"/the cart\"/' models/examples/village/*.xml && "
             "sed -i 's|</mien>|<model id=\"new\"><trait id=\"one\"/></model>&|' " SAMPLE
             "/village.xml && mien compile " SAMPLE "/village.xml -o new.mien",
             SOURCE_ROOT);
    const char *log = play("rebuild cut.mien,wait 2,rebuild other.mien,wait 2,press T,wait 5,"
                           "rebuild new.mien,wait 1,hold Space,wait 20,press T,wait 1");
    ck_assert_int_eq(count_of(log, "Playing on with the old blob."), 2);
    log = after(after(log, "no character called player"), "You steal from the stall.");
    log = after(log, "Reloaded the blob. Traits, roles or events changed: 1.");
    assert_contains(after(log, "that you stole."), "You steal from the cart.");
    log = after(shell_ok("mien replay game.mrec"), "The game loads new content");
    assert_contains(after(log, "the player steals"), "Every check matches the game's.");
}

TEST(it_saves_loads_and_reloads)
{
    build_sample();
    assert_a_save_goes_on_as_the_game_did();
    assert_a_rebuilt_blob_takes_over();
    Run run = shell("./village missing.mien game.save");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "missing.mien: it cannot be read");
}

#endif
