/* The dead and the streamed out: what can be read of them, their roles, and retiring them. */
#include "runtime/src/tools.h"
#include "tests/support/program.h"
#include "tests/support/saving.h"

static const char *const COURT =
    "<model id='me'><trait id='rank' min='0'/><trait id='wound' min='0' half-life='10'/>"
    "<trait id='shock' min='0' max='99'/><trait id='grief' min='0'/>"
    "<trait id='losses' formula='count(memories, it.target is royal or it.target is "
    "tool)'/></model>"
    "<model id='bond' scope='tie'><trait id='liking'/></model>"
    "<role id='spouse' inverse='spouse'/><role id='owner' inverse='owned'/><role id='owned'/>"
    "<role id='fan'/><thing id='crumb'/><thing id='spade' tags='tool'/>"
    "<character id='duke' tags='royal'><set trait='me.rank' value='0.75'/>"
    "<tie to='duchess' as='spouse'><set trait='bond.liking' value='0.5'/></tie></character>"
    "<character id='duchess'/><character id='gardener'><tie to='spade' as='owner'/></character>"
    "<event id='fall' memory='forever'/><rule on='fall' as='witness hearer'>"
    "<effect add='target.me.rank' to='me.shock' if='target is royal and target is character'/>"
    "<effect assign='tie(target, self).bond.liking' to='me.grief' if='tie(target, self) is "
    "spouse'/>"
    "<effect add='0.1' to='tie(self, target).bond.liking'/></rule>"
    "<event id='chat' visible='false'/><rule on='chat' as='actor'><tell/></rule>"
    "<event id='elope'/><rule on='elope' as='actor'><revoke role='spouse' each='ties' "
    "of='it'/></rule>";

static bool holds(Scene scene, const char *from, const char *to, const char *role)
{
    uint32_t held = 0;
    assert_ok(mien_role_get_by_key(scene.world, mien_id_of(from), mien_id_of(to), mien_id_of(role),
                                   &held));
    return held;
}

static void assert_married(Scene scene, const char *one, const char *other, bool is_married)
{
    ck_assert_int_eq(holds(scene, one, other, "spouse"), is_married);
    ck_assert_int_eq(holds(scene, other, one, "spouse"), is_married);
    ck_assert_pstr_eq(mien_check_integrity(scene.world, 0), NULL);
}

static void marry(Scene scene, const char *one, const char *other, bool is_married)
{
    assert_ok(mien_role_set_by_key(scene.world, mien_id_of(one), mien_id_of(other),
                                   mien_id_of("spouse"), is_married));
}

static Save stream_out(Scene scene, const char *name)
{
    Save save = save_of(scene.world, entity_named(scene, name));
    assert_ok(mien_despawn(scene.world, entity_named(scene, name)));
    return save;
}

static mien_entity stream_in(Scene scene, Save save)
{
    mien_entity entity = 0;
    assert_ok(mien_restore_entity(scene.world, save.bytes, save.size, &entity, NULL));
    return entity;
}

static void emit_fall(Scene scene, mien_entity victim)
{
    mien_event_def fall = {sizeof fall, .event = mien_id_of("fall"), .target = victim};
    assert_ok(mien_emit(scene.world, &fall));
}

/* ---- Reading -------------------------------------------------------------------------------- */

TEST_EACH(an_event_reads_one_who_is_despawned_or_retired_before_it_arrives, 3)
{
    Scene scene = scene_of(COURT);
    mien_entity duke = enter(scene, "duke", 0, 0);
    mien_entity duchess = enter(scene, "duchess", 1, 0);
    emit_fall(scene, duke);
    assert_ok(_i ? mien_retire(scene.world, mien_id_of("duke")) : mien_despawn(scene.world, duke));
    scene = _i == 2 ? scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL) : scene;
    run_for(scene, 1);
    ck_assert_float_eq(trait_of(scene, duchess, "me.shock"), 0.75f);
    ck_assert_float_eq(trait_of(scene, duchess, "me.grief"), 0.5f);
    assert_married(scene, "duke", "duchess", _i == 0);
    ck_assert_uint_eq(tie_count(scene, duchess), _i == 0);
}

TEST(a_rumour_reads_the_dead_however_many_others_have_come_and_gone)
{
    Scene scene = scene_of(COURT);
    mien_entity duke = enter(scene, "duke", 0, 0);
    mien_entity page = enter(scene, "page", 1, 0);
    mien_entity cook = enter(scene, "cook", 100, 0);
    happen(scene, "fall", 0, duke);
    assert_ok(mien_retire(scene.world, mien_id_of("duke")));
    for (mien_key key = 1; key < 2000; key++) {
        mien_spawn_def def = {sizeof def, .character = key % 2 ? mien_id_of("crumb") : 0,
                              .key = key};
        mien_entity passer = 0;
        mien_spawn_with(scene.world, &def, &passer);
        mien_despawn(scene.world, passer);
    }
    happen(scene, "chat", page, cook);
    ck_assert_float_eq(trait_of(scene, cook, "me.shock"), 0.75f);
    ck_assert_uint_eq(tie_count(scene, cook), 0);
    ck_assert_uint_eq(count_notices(scene, MIEN_LOST), 0);
}

TEST(an_event_that_is_put_down_to_the_dead_takes_its_amount_from_them)
{
    Scene scene =
        scene_of(format("%s<event id='haunt' amount='me.rank' memory='1d'/><event id='doze'/>"
                        "<rule on='doze'><emit event='haunt' actor='duke' to='self'/></rule>",
                        COURT));
    assert_ok(mien_despawn(scene.world, enter_unplaced(scene, "duke")));
    mien_entity page = enter_unplaced(scene, "page");
    happen(scene, "doze", page, 0);
    ck_assert_float_eq(g_array_index(beliefs_of(scene, page), mien_belief, 0).amount, 0.75f);
}

TEST(the_game_reads_the_despawned_by_key_and_they_go_on_drifting)
{
    Scene scene = scene_of(COURT);
    mien_key duke = mien_id_of("duke");
    mien_key duchess = mien_id_of("duchess");
    set_trait(scene, enter_unplaced(scene, "duke"), "me.wound", 1);
    stream_out(scene, "duke");
    run_for(scene, 10);
    float value = 0;
    assert_ok(mien_get_by_key(scene.world, duke, mien_id_of("me.wound"), &value));
    assert_near(value, 0.5, 1e-6);
    assert_ok(mien_tie_get_by_key(scene.world, duke, duchess, mien_id_of("bond.liking"), &value));
    ck_assert_float_eq(value, 0.5f);
    mien_key other = 0;
    assert_ok(mien_ties_by_key(scene.world, duke, &other, 1, &(uint32_t){0}));
    ck_assert_uint_eq(other, duchess);

    assert_status(mien_get_by_key(scene.world, duchess, mien_id_of("me.rank"), &value), NO_ENTITY);
    assert_status(mien_get_by_key(scene.world, duke, mien_id_of("bond.liking"), &value),
                  WRONG_SCOPE);
    assert_status(mien_get_by_key(scene.world, duke, 1, &value), NOT_FOUND);
    assert_status(mien_tie_end(scene.world, duchess, duke), NO_ENTITY);
    assert_status(mien_tie_end(scene.world, duke, 0), BAD_ARGUMENT);
    assert_status(mien_retire(scene.world, 0), BAD_ARGUMENT);
    assert_status(mien_retire(NULL, duke), BAD_ARGUMENT);
}

/* ---- Roles ---------------------------------------------------------------------------------- */

/* Fills the room for absentees with others who are married, and remembered for ever. */
static void crowd_out_absentees(Scene scene, mien_entity witness)
{
    for (mien_key key = 1; key < 400; key++) {
        mien_spawn_def def = {sizeof def, .key = key};
        mien_entity passer = 0;
        mien_spawn_with(scene.world, &def, &passer);
        happen(scene, "fall", witness, passer);
        mien_despawn(scene.world, passer);
    }
}

TEST_EACH(a_divorce_and_a_wedding_hold_for_one_who_was_away, 4)
{
    bool is_respawned = _i & 1;
    bool is_forgotten = _i & 2;
    Scene scene = scene_of(COURT);
    enter_unplaced(scene, "duke");
    mien_entity duchess = enter_unplaced(scene, "duchess");
    enter_unplaced(scene, "cook");
    Save save = stream_out(scene, "duke");
    if (is_forgotten) {
        crowd_out_absentees(scene, duchess);
        ck_assert_uint_gt(count_losses(scene, MIEN_LOST_ABSENTEE), 0);
        assert_status(mien_tie_end(scene.world, mien_id_of("duke"), 1), NO_ENTITY);
    }
    happen(scene, "elope", duchess, 0);
    marry(scene, "cook", "duke", true);
    mien_entity duke = is_respawned ? enter_unplaced(scene, "duke") : stream_in(scene, save);
    assert_married(scene, "duke", "duchess", false);
    assert_married(scene, "duke", "cook", true);
    ck_assert_float_eq(tie_of(scene, duke, duchess, "bond.liking"), 0.5f);
}

TEST_EACH(a_divorce_holds_when_both_are_away_whoever_comes_back_first, 2)
{
    Scene scene = scene_of(COURT);
    enter_unplaced(scene, "duke");
    enter_unplaced(scene, "duchess");
    Save saves[] = {stream_out(scene, "duke"), stream_out(scene, "duchess")};
    marry(scene, "duke", "duchess", false);
    scene = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
    stream_in(scene, saves[_i]);
    stream_in(scene, saves[!_i]);
    assert_married(scene, "duke", "duchess", false);
}

TEST(a_role_that_is_revoked_before_the_other_end_is_spawned_stays_so)
{
    Scene scene = scene_of(COURT);
    happen(scene, "elope", enter_unplaced(scene, "duchess"), 0);
    enter_unplaced(scene, "duke");
    assert_married(scene, "duke", "duchess", false);
}

TEST_EACH(a_role_that_is_brought_from_another_world_gets_its_inverse, 2)
{
    Scene abroad = scene_of(COURT);
    enter_unplaced(abroad, "cook");
    enter_unplaced(abroad, "page");
    marry(abroad, "cook", "page", true);
    Scene home = scene_from(abroad.blob, (mien_world_def){0});
    for (int turn = 0; turn < 2; turn++) {
        turn == _i ? enter_unplaced(home, "page") : stream_in(home, stream_out(abroad, "cook"));
    }
    assert_married(home, "cook", "page", true);
}

TEST_EACH(a_role_that_an_interruption_revokes_is_not_brought_back, 2)
{
    const char *ends = _i ? "role='owned' who='target' of='self'" : "role='owner'";
    Scene scene = scene_of(format(
        "%s<action id='borrow' target='thing' duration='60'><require that='me.rank above 0.9'/>"
        "<grant %s at='start'/><revoke %s at='done interrupted'/></action>"
        "<thing id='rake'><offer action='borrow'/></thing>",
        COURT, ends, ends));
    force(scene, enter_unplaced(scene, "page"), "borrow", enter_unplaced(scene, "rake"));
    ck_assert(holds(scene, "page", "rake", "owner"));
    mien_entity page = stream_in(scene, stream_out(scene, "page"));
    ck_assert_uint_eq(activity_of(scene, page).action, 0);
    ck_assert(!holds(scene, "page", "rake", "owner") && !holds(scene, "rake", "page", "owned"));
}

TEST(one_whom_a_patch_adds_brings_a_role_to_a_save_of_version_1)
{
    const char *source = read_file(FIXTURES "/1/harbour.xml", NULL);
    int length = (int)(strstr(source, "</mien>") - source);
    write_file("patched.xml",
               format("%.*s<character id='cy'><tie to='ada' as='hand'/></character></mien>", length,
                      source));
    Scene scene = scene_restored(blob_of(try_file("patched.xml")),
                                 save_from(FIXTURES "/1/harbour.save"), NULL);
    enter_unplaced(scene, "cy");
    ck_assert(holds(scene, "cy", "ada", "hand") && holds(scene, "ada", "cy", "skipper"));
}

/* ---- Ending --------------------------------------------------------------------------------- */

TEST_EACH(a_tie_that_is_ended_by_key_stays_ended, 2)
{
    Scene scene = scene_of(COURT);
    mien_entity duke = enter_unplaced(scene, "duke");
    mien_entity duchess = enter_unplaced(scene, "duchess");
    set_tie(scene, duchess, duke, "bond.liking", -1);
    Save save = _i ? stream_out(scene, "duke") : (Save){0};
    assert_ok(mien_tie_end(scene.world, mien_id_of("duke"), mien_id_of("duchess")));
    duke = _i ? stream_in(scene, save) : duke;
    assert_married(scene, "duke", "duchess", false);
    ck_assert_uint_eq(tie_count(scene, duke), 0);
    ck_assert_float_eq(tie_of(scene, duchess, duke, "bond.liking"), -1);
}

TEST_EACH(a_new_spade_inherits_nothing_from_one_that_is_gone_for_good, 2)
{
    Scene scene = scene_of(COURT);
    mien_entity gardener = enter_unplaced(scene, "gardener");
    mien_entity page = enter_unplaced(scene, "page");
    happen(scene, "fall", page, enter_unplaced(scene, "spade"));
    Save save = _i ? stream_out(scene, "gardener") : (Save){0};
    assert_ok(mien_retire(scene.world, mien_id_of("spade")));
    assert_status(mien_role_set_by_key(scene.world, mien_id_of("page"), mien_id_of("spade"),
                                       mien_id_of("fan"), 1),
                  NO_ENTITY);
    mien_entity spade = enter_unplaced(scene, "spade");
    gardener = _i ? stream_in(scene, save) : gardener;
    ck_assert(tie_count(scene, gardener) == 0 && tie_count(scene, spade) == 0);
    ck_assert_uint_eq(entity_named(scene, "spade"), spade);
    ck_assert_uint_ne(g_array_index(beliefs_of(scene, page), mien_belief, 0).target,
                      mien_id_of("spade"));
    ck_assert_float_eq(trait_of(scene, page, "me.losses"), 1);
}

static mien_key first_loss(Scene scene, mien_entity who)
{
    return g_array_index(beliefs_of(scene, who), mien_belief, 0).target;
}

static void let_crumbs_come_and_go(Scene scene)
{
    for (int i = 0; i < 700; i++) {
        mien_entity crumb = 0;
        mien_spawn(scene.world, mien_id_of("crumb"), &crumb);
        mien_despawn(scene.world, crumb);
    }
}

/* The page remembers the first spade, and the cook the second. There is then a third. */
TEST_EACH(nor_does_it_inherit_the_memories_of_those_who_were_away, 3)
{
    Scene scene = scene_of(COURT);
    mien_key spade = mien_id_of("spade");
    const char *names[] = {"page", "cook"};
    Save saves[2];
    for (int i = 0; i < 2; i++) {
        happen(scene, "fall", enter_unplaced(scene, names[i]), enter_unplaced(scene, "spade"));
        set_trait(scene, entity_named(scene, "spade"), "me.rank", 0.25 * (i + 1));
        saves[i] = stream_out(scene, names[i]);
        assert_ok(mien_retire(scene.world, spade));
        if (_i == 1) {
            let_crumbs_come_and_go(scene);
        }
    }
    enter_unplaced(scene, "spade");
    stream_in(scene, stream_out(scene, "spade"));
    scene = _i == 2 ? scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL) : scene;
    for (int i = 0; i < 2; i++) {
        mien_key remembered = first_loss(scene, stream_in(scene, saves[i]));
        float rank = 0;
        assert_ok(mien_get_by_key(scene.world, remembered, mien_id_of("me.rank"), &rank));
        ck_assert(remembered != spade && rank == 0.25f * (float)(i + 1));
    }
    happen(scene, "fall", enter_unplaced(scene, "duke"), entity_named(scene, "spade"));
    ck_assert_uint_eq(first_loss(scene, stream_in(scene, stream_out(scene, "duke"))), spade);
    ck_assert_uint_eq(count_notices(scene, MIEN_LOST), 0);
}

TEST_EACH(a_scenario_can_despawn_for_good, 2)
{
    write_file("shed.xml",
               format("<mien version='1'>%s<scenario id='s' length='3'><spawn who='gardener'/>"
                      "<spawn who='spade'/><at time='1'><despawn who='spade' for-good='%d'/></at>"
                      "<at time='2'><spawn who='spade'/></at>"
                      "<expect that='not present(spade)' from='1.25' until='1.75' when='always'/>"
                      "<expect that='tie(gardener, spade) is owner'/></scenario></mien>",
                      COURT, _i));
    Run run = shell("mien test shed.xml --seeds 1");
    ck_assert_int_eq(run.status, _i);
    assert_lacks(run.out, "present(spade)");
}

/* ---- Forgeries ------------------------------------------------------------------------------ */

/* Copies a few words over others, so that tags, keys and flags take values that mean something. */
static void forge(Save original, Save forged, GRand *random)
{
    const int32_t header = 32;
    memcpy(forged.bytes, original.bytes, original.size);
    for (int changes = g_rand_int_range(random, 1, 4); changes > 0; changes--) {
        int32_t width = 1 << g_rand_int_range(random, 0, 4);
        int32_t words = (int32_t)original.size / width;
        int32_t to = g_rand_int_range(random, header / width, words) * width;
        int32_t from = g_rand_int_range(random, header / width, words) * width;
        memcpy(forged.bytes + to, original.bytes + from, (size_t)width);
    }
    repair_checksum(forged);
}

TEST(a_forged_save_of_ties_and_absentees_leaves_a_sound_world)
{
    enum { ROUNDS = 4000 };
    Scene scene = scene_with(COURT, (mien_world_def){.capacity = 4, .ties = 1, .memories = 1});
    mien_entity duke = enter(scene, "duke", 0, 0);
    enter(scene, "duchess", 0, 0);
    enter(scene, "gardener", 0, 0);
    happen(scene, "fall", enter(scene, "spade", 0, 0), duke);
    Save saves[2] = {stream_out(scene, "duke")};
    marry(scene, "duke", "gardener", true);
    assert_ok(mien_retire(scene.world, mien_id_of("spade")));
    saves[1] = save_of(scene.world, MIEN_WORLD);
    char *bytes = scratch_keep(g_malloc(saves[1].size), g_free);
    GRand *random = scratch_random(0);
    int accepted = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Save used[] = {saves[0], saves[1]};
        used[round % 2].bytes = bytes;
        forge(saves[round % 2], used[round % 2], random);
        mien_entity entity = 0;
        accepted +=
            mien_restore(scene.world, used[1].bytes, used[1].size, NULL) == MIEN_OK &&
            mien_restore_entity(scene.world, used[0].bytes, used[0].size, &entity, NULL) == MIEN_OK;
        mien_spawn(scene.world, mien_id_of("spade"), &entity);
        mien_retire(scene.world, mien_id_of("duchess"));
        const char *fault = mien_check_integrity(scene.world, 0);
        expect_that(!fault, "round %d: %s", round, fault);
    }
    ck_assert_int_gt(accepted, ROUNDS / 4);
}
