#include "tests/support/content.h"
#include "tests/support/program.h"

static const char *const stats[] = {"player.recognition", "player.morality", "player.charisma",
                                    "player.strength", "player.dexterity"};
static const char *const people[] = {"pip", "maud", "odo", "brenna", "silas"};

static Actor new_player(void)
{
    return actor_from(blob_of(try_file(EXAMPLES_FOLDER "/reactions/reactions.xml")), "player");
}

static const struct {
    double stats[5];
    const char *reactions[5];
} cases[] = {
    {{0, 0, 0, 0, 0}, {"indifferent", "indifferent", "indifferent", "indifferent", "indifferent"}},
    {{0.9, 0.8, 0.6, 0.8, 0.3}, {"excited", "hostile", "friendly", "friendly", "terrified"}},
    {{0.9, -0.9, 0.6, 0.8, 0.7}, {"terrified", "hostile", "terrified", "hostile", "friendly"}},
    /* A villain whom nobody has heard of is just a stranger. */
    {{0, -1, 0, 0, 0}, {"indifferent", "indifferent", "indifferent", "indifferent", "indifferent"}},
};

TEST_EACH(each_reacts_in_their_own_way, G_N_ELEMENTS(cases))
{
    Actor player = new_player();
    for (size_t i = 0; i < G_N_ELEMENTS(stats); i++) {
        set_value(player, stats[i], cases[_i].stats[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(people); i++) {
        ck_assert_str_eq(choice_about(actor_beside(player, people[i]), "reaction", player.entity),
                         cases[_i].reactions[i]);
    }
}

TEST_EACH(a_reaction_never_flickers_while_nothing_changes, G_N_ELEMENTS(people))
{
    GRand *random = scratch_random(_i);
    Actor player = new_player();
    Actor person = actor_beside(player, people[_i]);
    for (int round = 0; round < 200; round++) {
        for (size_t i = 0; i < G_N_ELEMENTS(stats); i++) {
            set_value(player, stats[i], g_rand_double_range(random, -1, 1));
        }
        const char *first = choice_about(person, "reaction", player.entity);
        for (int frame = 0; frame < 10; frame++) {
            pass_seconds(person, 0.1);
            ck_assert_str_eq(choice_about(person, "reaction", player.entity), first);
        }
    }
}

TEST(the_demo_shows_every_reaction_and_why)
{
    const char *out = shell_ok("cd %s/runtime/examples && ./reactions reactions.mien", BUILD_ROOT);
    const char *words[] = {"Excited", "Friendly", "Indifferent", "Hostile", "Terrified"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        assert_contains(out, words[i]);
    }
    assert_contains(out, "because opinion of the player -0.53");
}

TEST(the_meetings_and_their_control_go_as_expected)
{
    const char *out = shell_ok("cd %s/reactions && mien test encounters.xml control.xml --seeds 20",
                               EXAMPLES_FOLDER);
    assert_contains(out, "2 passed, 0 failed");
    assert_lacks(out, "ever fired");
}
