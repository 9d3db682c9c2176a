/* Memory and rumour. */
#include "tests/support/minds.h"

static const char *const GOSSIP =
    "<model id='bond' scope='tie'><trait id='liking'/></model>"
    "<event id='theft' tags='crime' memory='100'/><event id='feast' memory='1000'/>"
    "<event id='water' memory='100' supersedes='true'/><event id='sneeze'/>"
    "<character id='thief'/><thing id='spring'/><thing id='pond'/>"
    "<rule id='blame' on='crime' as='witness hearer'>"
    "<effect add='-0.5 * event.confidence' to='tie(self, actor).bond.liking'/></rule>"
    "<event id='chat' visible='false'/><rule on='chat' as='actor'><tell/></rule>"
    "<event id='accuse' visible='false'/>"
    "<rule on='accuse' as='actor'><tell about='crime' confidence='0.5'/></rule>"
    "<event id='lie' visible='false'/>"
    "<rule on='lie' as='actor'><emit event='theft' actor='thief' amount='3' to='target'/></rule>"
    "<event id='dream' visible='false'/>"
    "<rule on='dream'><emit event='theft' actor='thief' to='self'/></rule>"
    "<event id='pardon' visible='false'/>"
    "<rule on='pardon' as='actor'><forget about='crime' actor='target'/></rule>";

typedef struct Town {
    Scene scene;
    mien_entity thief;
    mien_entity witness;
    mien_entity friend;
    mien_entity stranger;
} Town;

/* Only the witness is near the thief. */
static Town new_town(void)
{
    Town town = {.scene = scene_of(GOSSIP)};
    town.thief = enter(town.scene, "thief", 0, 0);
    town.witness = enter(town.scene, "witness", 5, 0);
    town.friend = enter(town.scene, "friend", 100, 0);
    town.stranger = enter(town.scene, "stranger", 200, 0);
    return town;
}

static mien_belief only_belief(Scene scene, mien_entity entity)
{
    const GArray *beliefs = beliefs_of(scene, entity);
    ck_assert_uint_eq(beliefs->len, 1);
    return g_array_index(beliefs, mien_belief, 0);
}

TEST(a_memory_halves_with_each_half_life_and_then_is_gone)
{
    Town town = new_town();
    happen(town.scene, "theft", town.thief, town.stranger);
    happen(town.scene, "sneeze", town.thief, 0);
    run_to(town.scene, 200 * MIEN_SECOND);
    mien_belief belief = only_belief(town.scene, town.witness);
    ck_assert(belief.event == mien_id_of("theft") && belief.actor == mien_id_of("thief"));
    ck_assert(belief.target == mien_id_of("stranger") && belief.source == 0 && belief.time == 0);
    assert_near(belief.confidence, 0.25, 1e-6);
    run_to(town.scene, 432 * MIEN_SECOND);
    only_belief(town.scene, town.witness);
    run_for(town.scene, 1);
    ck_assert_uint_eq(beliefs_of(town.scene, town.witness)->len, 0);
}

TEST(a_rumour_is_weaker_than_what_was_seen_and_weakens_with_each_telling)
{
    Town town = new_town();
    Scene scene = town.scene;
    happen(scene, "theft", town.thief, 0);
    happen(scene, "chat", town.witness, town.friend);
    happen(scene, "accuse", town.friend, town.stranger);
    float seen = only_belief(scene, town.witness).confidence;
    mien_belief heard = only_belief(scene, town.friend);
    ck_assert(heard.source == mien_id_of("witness") && heard.time == 0);
    assert_near(heard.confidence, 0.7 * seen, 1e-4);
    assert_near(only_belief(scene, town.stranger).confidence, 0.35 * seen, 1e-4);
    assert_near(tie_of(scene, town.witness, town.thief, "bond.liking"), -0.5, 1e-3);
    assert_near(tie_of(scene, town.friend, town.thief, "bond.liking"), -0.35, 1e-3);
    assert_near(tie_of(scene, town.stranger, town.thief, "bond.liking"), -0.175, 1e-3);
}

TEST(a_rumour_can_be_false_and_spreads_all_the_same)
{
    Town town = new_town();
    happen(town.scene, "lie", town.witness, town.friend);
    happen(town.scene, "chat", town.friend, town.stranger);
    mien_belief belief = only_belief(town.scene, town.stranger);
    ck_assert(belief.actor == mien_id_of("thief") && belief.amount == 3);
    assert_near(belief.confidence, 0.49, 1e-3);
    ck_assert_uint_eq(beliefs_of(town.scene, town.thief)->len, 0);
    ck_assert_uint_eq(beliefs_of(town.scene, town.witness)->len, 0);
}

TEST(what_one_only_imagines_is_believed_as_if_seen)
{
    Town town = new_town();
    happen(town.scene, "dream", town.witness, 0);
    mien_belief belief = only_belief(town.scene, town.witness);
    ck_assert(belief.source == 0 && belief.confidence > 0.999f);
    ck_assert_uint_eq(beliefs_of(town.scene, town.thief)->len, 0);
}

TEST(the_strongest_news_is_told_first_and_nothing_twice_or_to_its_doer)
{
    Town town = new_town();
    Scene scene = town.scene;
    happen(scene, "theft", town.thief, 0);
    happen(scene, "feast", town.friend, town.witness);
    started(scene);
    happen(scene, "chat", town.witness, town.friend);
    for (int i = 0; i < 3; i++) {
        happen(scene, "chat", town.witness, town.stranger);
    }
    const mien_belief *beliefs = (void *)beliefs_of(scene, town.stranger)->data;
    ck_assert(beliefs[0].event == mien_id_of("feast") && beliefs[1].event == mien_id_of("theft"));
    ck_assert_uint_eq(count_notices(scene, MIEN_EVENT), 4 + 3);
}

TEST(hearing_the_same_from_two_at_once_runs_the_rule_once)
{
    Town town = new_town();
    mien_entity second = enter(town.scene, "second", 6, 0);
    happen(town.scene, "theft", town.thief, 0);
    mien_event_def chat = {sizeof chat, 0, mien_id_of("chat"), second, .target = town.friend};
    assert_ok(mien_emit(town.scene.world, &chat));
    happen(town.scene, "chat", town.witness, town.friend);
    only_belief(town.scene, town.friend);
    assert_near(tie_of(town.scene, town.friend, town.thief, "bond.liking"), -0.35, 1e-3);
}

TEST(a_newer_belief_about_one_target_supersedes_the_older_and_never_the_reverse)
{
    Town town = new_town();
    Scene scene = town.scene;
    mien_entity spring = enter_unplaced(scene, "spring");
    happen(scene, "water", town.friend, spring);
    mien_event_def dry = {.given = MIEN_GIVES_AMOUNT, .actor = town.stranger, .target = spring};
    happen_with(scene, "water", dry);
    happen(scene, "chat", town.friend, town.stranger);
    ck_assert_float_eq(only_belief(scene, town.stranger).amount, 0);
    happen(scene, "chat", town.stranger, town.friend);
    ck_assert_float_eq(only_belief(scene, town.friend).amount, 0);
    happen(scene, "water", town.friend, enter_unplaced(scene, "pond"));
    ck_assert_uint_eq(beliefs_of(scene, town.friend)->len, 2);
}

TEST(forgetting_drops_only_what_matches)
{
    Town town = new_town();
    happen(town.scene, "theft", town.thief, 0);
    happen(town.scene, "feast", town.thief, 0);
    happen(town.scene, "theft", town.friend, town.witness);
    happen(town.scene, "pardon", town.witness, 0);
    ck_assert_uint_eq(beliefs_of(town.scene, town.witness)->len, 3);
    happen(town.scene, "pardon", town.witness, town.thief);
    const GArray *beliefs = beliefs_of(town.scene, town.witness);
    ck_assert_uint_eq(beliefs->len, 2);
    ck_assert_uint_eq(g_array_index(beliefs, mien_belief, 0).event, mien_id_of("feast"));
}

TEST(a_thing_is_told_nothing)
{
    Town town = new_town();
    happen(town.scene, "theft", town.thief, 0);
    started(town.scene);
    happen(town.scene, "chat", town.witness, enter_unplaced(town.scene, "pond"));
    assert_told(town.scene, KIND(EVENT), "witness event chat pond");
}
