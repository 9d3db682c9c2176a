/* The party meets its expectations, judges by personality, and does not wear out. */
#include "tests/support/program.h"

#define PARTY SOURCE_ROOT "/models/examples/party/party.xml"

#if defined(SANITIZED) || !defined(__OPTIMIZE__)
enum { SEEDS = 2 };
#else
enum { SEEDS = 20 };
#endif

TEST(every_scenario_holds_with_no_incident)
{
    Run run = shell("mien test " PARTY " --seeds %d", SEEDS);
    ck_assert_msg(run.status == 0, "%.1500s%s", run.out, run.err);
    ck_assert_str_eq(run.err, "");
    assert_contains(run.out, "5 passed, 0 failed");
    assert_lacks(run.out, "hint: ");
    assert_lacks(run.out, "never fired: ");
}

TEST(a_lawless_knight_stays_with_a_thief)
{
    const char *story = shell_ok("mien run " PARTY " --scenario thief "
                                 "--set orla:ffm.dutifulness=-0.8 --set orla:ffm.morality=-0.8");
    assert_contains(story, "FAIL  Orla confronts the player");
    assert_contains(story, "FAIL  Then she leaves");
    assert_contains(story, "Orla, to Captain: \"Nobody saw. Keep walking.\"");
}

TEST(at_ten_times_its_length_they_still_talk_and_never_repeat_themselves)
{
    const char *said =
        shell_ok("mien run " PARTY " --until 400min --json | grep '\"kind\":\"say\"'");
    g_auto(GStrv) rows = g_strsplit(said, "\n", -1);
    g_autoptr(GHashTable) last = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) late = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **row = rows; **row; row++) {
        JsonObject *saying = parse_json(*row);
        const char *speaker = json_object_get_string_member(saying, "actor");
        const char *line = json_object_get_string_member(saying, "line");
        ck_assert(g_strcmp0(g_hash_table_lookup(last, speaker), line) != 0);
        g_hash_table_insert(last, (void *)speaker, (void *)line);
        if (json_object_get_double_member(saying, "t") > 320 * 60) {
            g_hash_table_add(late, (void *)line);
        }
    }
    ck_assert_uint_ge(g_hash_table_size(late), 20);
}
