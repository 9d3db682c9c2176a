/* mien replay, and the other commands on what it writes. */
#include "tests/support/program.h"
#include "tests/support/saving.h"

static const char *const INN =
    "<model id='me'><trait id='thirst' min='0' rate='0.1'/><trait id='cheer' min='0'/></model>\n"
    "<archetype id='guest'/><character id='ann' name='Ann'/><thing id='keg'/>\n"
    "<action id='drink' duration='1'><require that='me.thirst above 0.5'/>\n"
    "<effect assign='0' to='me.thirst'/></action>\n"
    "<action id='sing' duration='30' weight='0.5'><require that='me.cheer above 0.5'/></action>\n"
    "<choice id='hello'><option id='grunt' weight='0.3'/>\n"
    "<option id='beam'><consider input='me.cheer'/></option></choice>";

enum { BUFFER_SIZE = 1 << 18 };

typedef struct Game {
    Scene scene;
    mien_entity ann;
    void *buffer;
} Game;

static Game start_game(void)
{
    write_file("main.xml", wrapped(INN));
    Game game = {scene_of(INN), .buffer = scratch_keep(g_malloc(BUFFER_SIZE), g_free)};
    assert_ok(mien_start_recording(game.scene.world, game.buffer, BUFFER_SIZE, MIEN_RECORD_ALL));
    game.ann = enter(game.scene, "ann", 0, 0);
    enter(game.scene, "keg", 1, 0);
    return game;
}

static void end_game(Game game)
{
    uint32_t size = 0;
    assert_ok(mien_drain_recording(game.scene.world, &size));
    write_bytes("game.mrec", game.buffer, size);
    Save save = save_of(game.scene.world, MIEN_WORLD);
    write_bytes("game.save", save.bytes, save.size);
}

static void play_seconds(Game game, int seconds)
{
    for (int i = 0; i < 4 * seconds; i++) {
        mien_decision decision;
        assert_ok(mien_choose(game.scene.world, game.ann, mien_id_of("hello"), 0, &decision));
        run_for(game.scene, 0.25);
    }
}

static void record_an_evening(void)
{
    Game game = start_game();
    play_seconds(game, 2);
    set_trait(game.scene, game.ann, "me.cheer", 0.9);
    play_seconds(game, 8);
    end_game(game);
}

TEST_EACH(the_games_own_writes_are_the_causes_of_actions_and_answers, 3)
{
    const char *content = (const char *[]){"", "main.xml", "main.mien"}[_i];
    record_an_evening();
    shell_ok("mien compile main.xml -o main.mien");
    const char *out = shell_ok("mien replay game.mrec %s --trace t.db --save end.save", content);
    assert_contains(out, "0:02.2  Ann sings");
    assert_contains(out, "from 0:00.0 to 0:10.0.\nEvery check matches the game's.\n");
    shell_ok("cmp end.save game.save && mien report t.db -o t.html");

    const char *cause = "at 0:02.0 me.cheer of ann went from 0 to 0.9, by the game\n";
    out = shell_ok("mien why t.db --character ann --action sing");
    assert_contains(out, cause);
    ck_assert((strstr(out, "[main.xml:6]") != NULL) == (_i == 1));
    out = shell_ok("mien why t.db --character ann --action hello");
    assert_contains(out, "At 0:02.0 ann answered hello.beam, when asked by the game.");
    assert_contains(out, cause);
    assert_contains(shell_ok("mien why t.db --character ann --at 1 --not hello.beam"),
                    "At 0:00.0 ann answered hello.grunt");
}

TEST(other_content_is_named_as_such_and_shows_the_first_difference)
{
    record_an_evening();
    shell_ok(
        "sed 's/thirst above 0.5/thirst above 0.3/' main.xml > keen.xml && "
        "sed 's/0.3/0.2/' main.xml > same.xml && sed 's/<character[^>]*>//' main.xml > no.xml");
    Run run = shell("mien replay game.mrec keen.xml --trace t.db");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "'game.mrec' was made with another blob than that of 'keen.xml'");
    assert_contains(run.out, "The first difference is at 0:03.2.\n"
                             "  In the game:        nothing happens then\n"
                             "  With this content:  ann breaks off sing\n");
    assert_contains(shell_ok("mien why t.db --character ann --action drink --at 3"), "At 0:03.2");
    JsonObject *result =
        parse_json(shell("mien replay game.mrec main.xml --without sing --json").out);
    ck_assert(json_object_get_boolean_member(result, "other_content"));
    JsonObject *difference = json_object_get_object_member(result, "difference");
    ck_assert_str_eq(json_object_get_string_member(difference, "recorded"), "ann starts sing");
    assert_contains(shell_ok("mien replay game.mrec same.xml"), "everyone does as they did");
    assert_contains(shell("mien replay game.mrec no.xml").out, "this content lacks");
}

TEST(a_game_that_only_asks_choices_is_checked_too)
{
    Game game = start_game();
    assert_ok(mien_choose(game.scene.world, game.ann, mien_id_of("hello"), 0, &(mien_decision){0}));
    end_game(game);
    shell_ok("sed 's/<character id=.ann. name=.Ann./& like=\"merry\"/; s|<thing|<archetype "
             "id=\"merry\"><set trait=\"me.cheer\" value=\"1\"/></archetype>&|' main.xml > b.xml");
    assert_contains(
        shell("mien replay game.mrec b.xml").out,
        "In the game:        ann answers grunt\n  With this content:  ann answers beam");
}

TEST(after_a_load_the_clock_runs_on_and_what_was_undone_is_no_cause)
{
    Game game = start_game();
    set_trait(game.scene, game.ann, "me.cheer", 0.6);
    play_seconds(game, 1);
    Save save = save_of(game.scene.world, MIEN_WORLD);
    set_trait(game.scene, game.ann, "me.thirst", 0.9);
    play_seconds(game, 1);
    assert_ok(mien_restore(game.scene.world, save.bytes, save.size, NULL));
    play_seconds(game, 6);
    end_game(game);
    const char *out = shell_ok("mien replay game.mrec --trace t.db --save end.save");
    assert_contains(out, "0:02.0  The game loads a save from 0:01.0\n");
    assert_contains(out, "to 0:08.0.");
    shell_ok("cmp end.save game.save");
    assert_contains(shell_ok("mien why t.db --character ann --action drink --at 1.5"), "the game");
    out = shell_ok("mien why t.db --character ann --action drink");
    assert_contains(out, "At 0:06.");
    assert_lacks(out, "the game");
    assert_contains(shell_ok("mien why t.db --character ann --at 3"),
                    "At 0:02.0 ann went on from a save, in which it had chosen to sing.");
}

TEST(a_cast_that_grows_is_named_by_its_keys_or_counted)
{
    Game game = start_game();
    play_seconds(game, 1);
    for (int i = 0; i < 40; i++) {
        mien_entity guest = 0;
        mien_spawn_def def = {sizeof def, .character = mien_id_of("guest"),
                              .key = i == 5 ? 700 : 0};
        assert_ok(mien_spawn_with(game.scene.world, &def, &guest));
        run_for(game.scene, 0.1);
    }
    play_seconds(game, 7);
    end_game(game);
    assert_contains(shell_ok("mien replay game.mrec --trace t.db"), "0:01.0  guest-1 appears\n");
    assert_contains(shell_ok("mien why t.db --character guest-700"), "chose to drink");
    assert_contains(shell_ok("mien why t.db --character guest-39"), "chose to drink");
}

TEST(it_stops_at_a_time_and_the_save_from_there_can_be_shown)
{
    record_an_evening();
    assert_contains(shell_ok("mien replay game.mrec --until 3 --save at3.save"), "to 0:03.0.");
    shell_ok("(printf 'my own header'; cat at3.save; printf more) > slot1");
    const char *out = shell_ok("mien show main.xml --save slot1 --json");
    ck_assert_str_eq(json_object_get_string_member(shown_character(out, 0), "name"), "Ann");
    assert_near(shown_trait(shown_character(out, 0), "me.thirst"), 0.3, 1e-4);
    assert_near(shown_trait(shown_character(out, 0), "me.cheer"), 0.9, 1e-4);
    assert_lacks(out, "keg");
    out = shell_ok("mien show main.xml --save slot1 --character ann --add me.cheer=-0.8 --after 1 "
                   "--why hello");
    assert_contains(out, "0.4000");
    assert_contains(out, "> grunt: 0.3");
    assert_contains(shell("mien show main.xml --save slot1 --character anne").err, "'ann'");
    assert_contains(shell("mien show main.xml --save main.xml").err, "not a Mien save");
    assert_contains(shell("mien show at3.save").err, "--save");
    assert_contains(shell("head -c 200 at3.save > cut; mien show main.xml --save cut").err,
                    "damaged or cut short");
}

TEST(a_cut_is_played_up_to_and_damage_is_named_with_what_came_before_it_kept)
{
    record_an_evening();
    shell_ok("head -c -300 game.mrec > cut.mrec && cp game.mrec bad.mrec && printf oops | "
             "dd of=bad.mrec bs=1 seek=$(($(wc -c < game.mrec) - 1000)) conv=notrunc");
    assert_contains(shell_ok("mien replay cut.mrec"), "cut short, as by a crash");
    Run run = shell("mien replay bad.mrec --trace t.db");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "'bad.mrec' is damaged at byte ");
    assert_contains(shell_ok("mien why t.db --character ann --action sing"), "by the game");
}

TEST(what_is_no_recording_is_refused_and_replaces_no_trace)
{
    static const char *const cases[][2] = {
        {"main.xml", "'main.xml' is not a Mien recording"},
        {"empty", "'empty' is empty, or cut short before its first save"},
        {"text.mrec", "copied as text"},
        {"missing", "cannot read 'missing'"},
        {".", "not a regular file"},
        {"game.mrec --save game.mrec", "one of the inputs"},
        {"game.mrec --without sing", "need a source"},
    };
    record_an_evening();
    shell_ok("mien replay game.mrec --trace t.db && cp t.db kept.db && touch empty && "
             "sed 's/$/\\r/' game.mrec > text.mrec");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Run run = shell("mien replay %s --trace t.db", cases[i][0]);
        ck_assert_int_ne(run.status, 0);
        assert_contains(run.err, cases[i][1]);
    }
    shell_ok("cmp t.db kept.db");
}
