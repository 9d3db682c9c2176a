/* What only the game knows: facts, candidates, a spawn's sets, which way is up, and items. */
#include "tests/support/saving.h"

#include <math.h>

static const char *const MARSH =
    "<model id='me'><trait id='nerve'/><trait id='calm' start='nerve / 2'/>"
    "<trait id='poise'><link to='nerve'/></trait>"
    "<trait id='wet' fact='true' min='0' max='1' formula='0'/>"
    "<trait id='chill' min='0' max='99' rate='wet'/></model>"
    "<model id='way' scope='tie'>"
    "<trait id='path' fact='true' min='0' max='500' formula='distance(self, target)'/></model>"
    "<model id='sky' scope='world'><trait id='fog' fact='true' formula='0.25'/></model>"
    "<thing id='ford'><offer action='cross'/></thing><thing id='bridge' like='ford'/>"
    "<action id='cross' target='thing' among='supplied' duration='99'>"
    "<consider input='tie(self, target).way.path' from='200' to='0'/></action>";

typedef struct Game {
    mien_entity walker;
    mien_entity far_round; /* the way to this one is long */
    mien_entity supplied[3];
    float wetness;
} Game;

static float answer(void *user, mien_id fact, mien_entity who, mien_entity whom)
{
    const Game *game = user;
    if (fact == mien_id_of("way.path") && who == game->walker && whom == game->far_round) {
        return 150;
    }
    if (fact == mien_id_of("sky.fog")) {
        return who || whom ? 0 : 0.75f;
    }
    return fact == mien_id_of("me.wet") && who == game->walker && !whom ? game->wetness : NAN;
}

static mien_entity supply(void *user, mien_id behaviour, mien_entity who, uint32_t index)
{
    const Game *game = user;
    return behaviour == mien_id_of("cross") && who == game->walker ? game->supplied[index] : 0;
}

/* ---- Facts ---------------------------------------------------------------------------------- */

TEST_EACH(a_fact_steers_a_choice_of_target_and_makes_no_tie, 2)
{
    Scene scene = scene_of(MARSH);
    Game game = {enter(scene, "ida", 0, 0), .far_round = enter(scene, "ford", 5, 0)};
    mien_entity bridge = enter(scene, "bridge", 40, 0);
    assert_ok(mien_set_fact_source(scene.world, _i ? answer : NULL, &game));
    run_for(scene, 1);
    ck_assert_uint_eq(activity_of(scene, game.walker).target, _i ? bridge : game.far_round);
    assert_near(tie_of(scene, game.walker, game.far_round, "way.path"), _i ? 150 : 5, 1e-4);
    assert_near(tie_of(scene, game.walker, bridge, "way.path"), 40, 1e-4);
    assert_near(trait_of(scene, MIEN_WORLD, "sky.fog"), _i ? 0.75 : 0.25, 1e-6);
    ck_assert_uint_eq(tie_count(scene, game.walker), 0);
}

TEST(a_fact_stays_in_range_and_drift_follows_it)
{
    Scene scene = scene_of(MARSH);
    Game game = {enter_unplaced(scene, "ida"), .wetness = 0};
    assert_ok(mien_set_fact_source(scene.world, answer, &game));
    run_for(scene, 10);
    game.wetness = 7;
    ck_assert_float_eq(trait_of(scene, game.walker, "me.wet"), 1);
    run_for(scene, 20);
    game.wetness = INFINITY;
    run_for(scene, 10);
    assert_near(trait_of(scene, game.walker, "me.chill"), 20, 0.3);
    assert_status(mien_set(scene.world, game.walker, mien_id_of("me.wet"), 1), READ_ONLY);
}

/* ---- Candidates ----------------------------------------------------------------------------- */

TEST(only_the_candidates_that_the_game_supplies_are_scored)
{
    Scene scene = scene_of(MARSH);
    Game game = {enter(scene, "ida", 0, 0), .wetness = 0};
    enter(scene, "ford", 5, 0);
    mien_entity bridge = enter(scene, "bridge", 160, 0);
    assert_ok(mien_set_candidate_source(scene.world, supply, &game));
    run_for(scene, 1);
    ck_assert_uint_eq(activity_of(scene, game.walker).action, 0);
    game.supplied[0] = game.walker; /* of the wrong sort, so it is passed over */
    game.supplied[1] = bridge;
    run_for(scene, 1);
    ck_assert_uint_eq(activity_of(scene, game.walker).target, bridge);
}

/* ---- Spawning with sets --------------------------------------------------------------------- */

TEST(a_spawns_sets_hold_before_its_starts_run)
{
    Scene scene = scene_of(MARSH);
    mien_id traits[] = {mien_id_of("me.poise"), mien_id_of("me.chill")};
    const float values[] = {0.8f, 30};
    mien_spawn_def def = {sizeof def, .traits = traits, .values = values, .count = 2};
    mien_entity ida = 0;
    assert_ok(mien_spawn_with(scene.world, &def, &ida));
    assert_near(trait_of(scene, ida, "me.calm"), 0.4, 1e-6);
    assert_near(trait_of(scene, ida, "me.chill"), 30, 1e-6);
    ck_assert_float_eq(trait_of(scene, enter_unplaced(scene, "jon"), "me.calm"), 0);

    traits[1] = mien_id_of("me.wet");
    assert_status(mien_spawn_with(scene.world, &def, &ida), READ_ONLY);
    traits[1] = 1;
    assert_status(mien_spawn_with(scene.world, &def, &ida), NOT_FOUND);
    def.count = MIEN_MAX_SETS + 1;
    assert_status(mien_spawn_with(scene.world, &def, &ida), BAD_ARGUMENT);
    uint32_t count = 0;
    assert_ok(mien_entities(scene.world, NULL, 0, &count));
    ck_assert_uint_eq(count, 2);

    def.size = offsetof(mien_spawn_def, traits);
    assert_ok(mien_spawn_with(scene.world, &def, &ida));
}

/* ---- Which way is up ------------------------------------------------------------------------ */

static mien_entity stand(Scene scene, const char *name, float x, float y, float z)
{
    mien_entity entity = enter_unplaced(scene, name);
    assert_ok(mien_place(scene.world, entity, &(mien_body){{x, y, z}, {0, 1}}));
    return entity;
}

TEST(with_y_up_the_ground_is_x_and_z)
{
    Scene scene = scene_with("<model id='me'><trait id='seen' min='0' max='99' "
                             "formula='sum(perceived, distance(self, it))'/></model>",
                             (mien_world_def){.field_of_view = 90, .up = MIEN_Y_UP});
    mien_entity ida = stand(scene, "ida", 500, 300, 900);
    stand(scene, "ahead", 500, 303, 904);
    stand(scene, "behind", 500, 310, 893);
    stand(scene, "aside", 511, 300, 901);
    assert_near(trait_of(scene, ida, "me.seen"), 5, 1e-4);
}

/* ---- Events --------------------------------------------------------------------------------- */

static const char *const FAIR =
    "<model id='me'><trait id='shock' min='0' max='99'/><trait id='sure' min='0' max='9'/>"
    "<trait id='losses' min='0' max='99' formula='sum(memories, it.item.ware.price)'/>"
    "<trait id='blames' min='0' max='9' formula='count(memories, it.actor is not nobody)'/>"
    "</model><model id='ware' scope='thing'><trait id='price' min='0' max='99'/></model>"
    "<thing id='ring'><set trait='ware.price' value='40'/></thing>"
    "<thing id='bun'><set trait='ware.price' value='2'/></thing>"
    "<event id='theft' memory='1d' loudness='60' anonymous='true'/>"
    "<rule on='theft' as='target witness hearer'>"
    "<effect add='event.item.ware.price' to='me.shock'/>"
    "<effect add='1' to='me.sure' if='actor is not nobody'/></rule>"
    "<action id='pinch' target='character' weight='0'>"
    "<emit event='theft' target='target' item='bun' at='perform'/></action>"
    "<action id='gossip' target='character' weight='0'><tell at='perform'/></action>"
    "<action id='dance' target='character' weight='0' duration='9'><accept/></action>";

TEST(an_item_is_read_by_rules_remembered_saved_and_told)
{
    Scene scene = scene_of(FAIR);
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity jon = enter_unplaced(scene, "jon");
    mien_entity kit = enter_unplaced(scene, "kit");
    mien_entity ring = enter_unplaced(scene, "ring");
    enter_unplaced(scene, "bun");
    happen_with(scene, "theft", (mien_event_def){.actor = jon, .target = ida, .item = ring});
    ck_assert_uint_eq(first_notice(scene, MIEN_EVENT).about, ring);
    assert_near(trait_of(scene, ida, "me.shock"), 40, 1e-4);
    assert_ok(mien_despawn(scene.world, ring));
    mien_highlight rows[8];
    uint32_t count = 0;
    assert_ok(mien_describe_mind(scene.world, ida, 1, rows, G_N_ELEMENTS(rows), &count));
    ck_assert_uint_eq(rows[count - 1].item, mien_id_of("ring"));

    force(scene, jon, "pinch", ida);
    scene = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
    run_for(scene, 2);
    assert_near(trait_of(scene, ida, "me.losses"), 42, 1e-4);
    for (int i = 0; i < 2; i++) {
        force(scene, ida, "gossip", kit);
        run_for(scene, 2);
    }
    assert_near(trait_of(scene, kit, "me.losses"), 42, 1e-4);
    assert_near(trait_of(scene, kit, "me.shock"), 42, 1e-4);
}

TEST(one_who_only_hears_does_not_know_who_did_it_until_told)
{
    Scene scene = scene_of(FAIR);
    mien_entity jon = enter(scene, "jon", 0, 0);
    mien_entity victim = enter(scene, "victim", 0, 50);
    mien_entity sees = enter(scene, "sees", 10, 0);
    mien_entity hears = enter(scene, "hears", 40, 0);
    happen(scene, "theft", jon, victim);
    ck_assert_float_eq(trait_of(scene, sees, "me.sure"), 1);
    ck_assert_float_eq(trait_of(scene, victim, "me.sure"), 0);
    ck_assert_uint_eq(g_array_index(beliefs_of(scene, hears), mien_belief, 0).actor, 0);
    ck_assert_uint_eq(g_array_index(beliefs_of(scene, jon), mien_belief, 0).actor,
                      mien_id_of("jon"));

    force(scene, hears, "gossip", sees);
    run_for(scene, 2);
    ck_assert_uint_eq(beliefs_of(scene, sees)->len, 1);
    for (int i = 0; i < 2; i++) {
        force(scene, sees, "gossip", hears);
        run_for(scene, 2);
    }
    ck_assert_uint_eq(beliefs_of(scene, hears)->len, 1);
    ck_assert_float_eq(trait_of(scene, hears, "me.blames"), 1);
    ck_assert_float_eq(trait_of(scene, hears, "me.sure"), 1);
}

TEST(a_partners_notices_name_who_asked)
{
    Scene scene = scene_of(FAIR);
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity jon = enter_unplaced(scene, "jon");
    force(scene, ida, "dance", jon);
    run_for(scene, 10);
    uint32_t of_partner = 0;
    for (guint i = 0; i < scene.notices->len; i++) {
        const mien_notice *notice = &g_array_index(scene.notices, mien_notice, i);
        if (notice->kind <= MIEN_DONE) {
            ck_assert_uint_eq(notice->about, notice->entity == jon ? ida : 0);
            of_partner += notice->entity == jon;
        }
    }
    ck_assert_uint_eq(of_partner, 3);
}

TEST(content_that_reads_no_item_keeps_none)
{
    const char *content = "<event id='theft' memory='1d'/><model id='me'>"
                          "<trait id='n' formula='count(memories, %s is nobody)'/></model>";
    uint64_t sizes[2] = {0};
    for (int i = 0; i < 2; i++) {
        g_autofree char *body = g_strdup_printf(content, i ? "it.item" : "it.actor");
        assert_ok(mien_world_size(scene_of(body).blob, NULL, &sizes[i]));
    }
    ck_assert_uint_lt(sizes[0], sizes[1]);
}
