/* The pools of ties and memories: how much they hold, and what goes when they are full. */
#include "runtime/src/tools.h"
#include "tests/support/saving.h"

static const char *const TOWN =
    "<model id='me'><trait id='charm'/><trait id='known' formula='count(ties, true)'/></model>"
    "<model id='bond' scope='tie'><trait id='liking' start='target.me.charm'/>"
    "<trait id='grudge' min='0' half-life='10'/><trait id='debt' min='0' max='100'/></model>"
    "<role id='member' inverse='club'/><role id='club'/><role id='fan'/>"
    "<thing id='lodge'/><character id='ida'/>"
    "<event id='greet' visible='false'/><rule on='greet' as='actor'>"
    "<effect add='event.amount' to='tie(self, target).bond.liking'/></rule>"
    "<event id='admire'/><rule on='admire' as='actor'>"
    "<effect add='1' to='tie(self, target).bond.debt'/><grant role='fan'/></rule>"
    "<event id='levy'/><rule on='levy' for='thing'>"
    "<effect add='2' to='tie(self, it).bond.debt' each='ties'/></rule>"
    "<event id='oath' memory='forever'/><event id='duel' memory='30d'/>"
    "<event id='wink' memory='1min'/>";

enum { FOLK = 4 };

/* Four strangers, whose pools hold four ties and four memories. */
static Scene cramped(mien_entity *folk)
{
    Scene scene = scene_with(TOWN, (mien_world_def){.capacity = FOLK, .ties = 1, .memories = 1});
    for (int i = 0; i < FOLK; i++) {
        folk[i] = enter_unplaced(scene, format("p%d", i));
    }
    return scene;
}

static void set_role(Scene scene, mien_entity from, mien_entity to, const char *role)
{
    assert_ok(mien_role_set(scene.world, from, to, mien_id_of(role), 1));
}

/* ---- Room ----------------------------------------------------------------------------------- */

TEST(by_default_64_characters_all_know_each_other_and_remember_meeting)
{
    enum { ALL = 64 };
    Scene scene = scene_of(TOWN);
    mien_entity folk[ALL];
    for (int i = 0; i < ALL; i++) {
        folk[i] = enter(scene, format("p%d", i), 0, 0);
    }
    for (int i = 0; i < ALL; i++) {
        happen(scene, "duel", folk[i], 0);
        for (int j = 0; j < ALL; j++) {
            mien_tie_set(scene.world, folk[i], folk[j], mien_id_of("bond.debt"), (float)j);
        }
    }
    for (int i = 0; i < ALL; i++) {
        ck_assert(tie_count(scene, folk[i]) == ALL && beliefs_of(scene, folk[i])->len == ALL);
        ck_assert_float_eq(tie_of(scene, folk[i], folk[ALL - 1 - i], "bond.debt"),
                           (float)(ALL - 1 - i));
    }
    ck_assert_uint_eq(count_notices(scene, MIEN_LOST), 0);
}

TEST(one_entity_can_have_thousands_of_ties_and_reach_them_all)
{
    enum { MEMBERS = 3000 };
    Scene scene = scene_with(TOWN, (mien_world_def){.capacity = MEMBERS + 1});
    mien_entity lodge = enter_unplaced(scene, "lodge");
    mien_entity member = 0;
    for (int i = 0; i < MEMBERS; i++) {
        mien_spawn(scene.world, 0, &member);
        mien_role_set(scene.world, member, lodge, mien_id_of("member"), 1);
    }
    happen(scene, "levy", lodge, 0);
    ck_assert_float_eq(trait_of(scene, lodge, "me.known"), MEMBERS);
    ck_assert_uint_eq(count_notices(scene, MIEN_CHANGE), MEMBERS);
    ck_assert_float_eq(tie_of(scene, lodge, member, "bond.debt"), 2);
    ck_assert_uint_eq(count_notices(scene, MIEN_LOST), 0);
    ck_assert_pstr_eq(mien_check_integrity(scene.world, 0), NULL);
}

TEST(authored_ties_always_fit_however_many_lead_to_one)
{
    enum { MEMBERS = 600 };
    GString *body = scratch_string(TOWN);
    for (int i = 0; i < MEMBERS; i++) {
        g_string_append_printf(body,
                               "<character id='m%d'><tie to='lodge' as='member'/></character>", i);
    }
    Scene scene = scene_with(body->str, (mien_world_def){.capacity = 2, .ties = 1});
    ck_assert_uint_eq(tie_count(scene, enter_unplaced(scene, "lodge")), MEMBERS);
    ck_assert_uint_eq(count_notices(scene, MIEN_LOST), 0);
}

/* ---- Ties ----------------------------------------------------------------------------------- */

TEST(the_tie_nearest_its_start_goes_whoever_has_it_and_the_game_is_told)
{
    mien_entity p[FOLK];
    Scene scene = cramped(p);
    set_trait(scene, p[3], "me.charm", 0.875);
    set_tie(scene, p[0], p[1], "bond.liking", -1);
    set_tie(scene, p[1], p[3], "bond.liking", 1);
    set_tie(scene, p[2], p[3], "bond.liking", 0);
    set_tie(scene, p[0], p[2], "bond.debt", 20);
    set_tie(scene, p[3], p[0], "bond.liking", 0.25);
    mien_notice notice = first_notice(scene, MIEN_LOST);
    ck_assert(notice.entity == p[1] && notice.target == p[3] && notice.what == mien_id_of("p3"));
    ck_assert(notice.detail == MIEN_LOST_TIE && notice.value == 1);
    ck_assert_float_eq(tie_of(scene, p[1], p[3], "bond.liking"), 0.875f);
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_TIE), 1);
}

TEST(a_new_tie_that_is_slighter_than_all_the_rest_goes_itself)
{
    mien_entity p[FOLK];
    Scene scene = cramped(p);
    for (int i = 0; i < FOLK; i++) {
        set_tie(scene, p[0], p[i], "bond.liking", -0.5);
    }
    happen_with(scene, "greet",
                (mien_event_def){
                    .given = MIEN_GIVES_AMOUNT, .amount = 0.01f, .actor = p[1], .target = p[2]});
    ck_assert(tie_count(scene, p[0]) == FOLK && tie_count(scene, p[1]) == 0);
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_TIE), 1);
}

TEST(a_grudge_that_has_faded_goes_before_a_mild_liking)
{
    mien_entity p[FOLK];
    Scene scene = cramped(p);
    set_tie(scene, p[1], p[0], "bond.grudge", 1);
    for (int i = 0; i < FOLK; i++) {
        set_tie(scene, p[0], p[i], "bond.liking", 0.25);
    }
    ck_assert_uint_eq(tie_count(scene, p[1]), 1);
    run_for(scene, 100);
    set_tie(scene, p[2], p[0], "bond.liking", 0.125);
    ck_assert(tie_count(scene, p[1]) == 0 && tie_count(scene, p[2]) == 1);
}

TEST(an_authored_tie_and_a_role_outlast_any_passing_tie)
{
    const char *body = format("%s<character id='una'><tie to='ida'/></character>", TOWN);
    Scene scene = scene_with(body, (mien_world_def){.capacity = 3, .ties = 1});
    mien_entity p[] = {enter_unplaced(scene, "una"), enter_unplaced(scene, "ida"),
                       enter_unplaced(scene, "ned")};
    set_role(scene, p[1], p[2], "fan");
    for (int i = 0; i < 3; i++) {
        set_tie(scene, p[2], p[i], "bond.liking", 1);
    }
    ck_assert(tie_count(scene, p[0]) == 1 && has_role(scene, p[1], p[2], "fan"));
    ck_assert_uint_eq(tie_count(scene, p[2]), 2);
    set_role(scene, p[0], p[0], "fan");
    ck_assert_uint_eq(tie_count(scene, p[2]), 1);
}

TEST(a_role_that_has_no_room_is_refused_and_the_game_is_told)
{
    mien_entity p[FOLK];
    Scene scene = cramped(p);
    set_role(scene, p[0], p[1], "member");
    set_role(scene, p[0], p[2], "fan");
    assert_status(mien_role_set(scene.world, p[2], p[3], mien_id_of("member"), 1), TIES_FULL);
    ck_assert(tie_count(scene, p[2]) == 0 && tie_count(scene, p[3]) == 0);
    set_role(scene, p[0], p[3], "fan");
    happen(scene, "admire", p[2], p[3]);
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_EFFECT), 1);
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_TIE), 1);
}

/* With default options, and with the roles held by the present or by the absent. */
TEST_EACH(roles_never_take_the_room_of_all_other_ties, 2)
{
    enum { ALL = 200 };
    Scene scene = scene_with(TOWN, (mien_world_def){.capacity = ALL});
    mien_entity folk[ALL];
    for (int i = 0; i < ALL; i++) {
        mien_spawn(scene.world, 0, &folk[i]);
    }
    int granted = 0;
    while (mien_role_set(scene.world, folk[granted / ALL], folk[granted % ALL], mien_id_of("fan"),
                         1) == MIEN_OK) {
        granted++;
    }
    for (int i = 0; _i && i <= granted / ALL; i++) {
        assert_ok(mien_despawn(scene.world, folk[i]));
    }
    for (int i = ALL / 2; i < ALL; i++) {
        set_tie(scene, folk[ALL - 1], folk[i], "bond.liking", -1);
    }
    ck_assert_uint_eq(tie_count(scene, folk[ALL - 1]), ALL / 2);
    ck_assert(_i || tie_count(scene, folk[0]) == ALL);
    ck_assert_uint_eq(count_notices(scene, MIEN_LOST), 0);
    ck_assert_int_eq(mien_role_set(scene.world, folk[ALL - 1], folk[ALL - 2], mien_id_of("fan"), 1),
                     _i ? MIEN_OK : MIEN_TIES_FULL);
    ck_assert_pstr_eq(mien_check_integrity(scene.world, 0), NULL);
}

TEST_EACH(roles_toward_those_long_gone_make_way_for_new_ones, 2)
{
    const char *role = _i ? "member" : "fan";
    Scene scene = scene_of(TOWN);
    mien_entity ida = enter_unplaced(scene, "ida");
    mien_entity ned = enter_unplaced(scene, "ned");
    set_role(scene, ida, ned, role);
    for (int i = 0; i < 5000; i++) {
        mien_entity passer = 0;
        mien_spawn(scene.world, 0, &passer);
        expect_that(mien_role_set(scene.world, ida, passer, mien_id_of(role), 1) == MIEN_OK,
                    "role %d was refused", i);
        mien_despawn(scene.world, passer);
    }
    ck_assert(has_role(scene, ida, ned, role));
    ck_assert_uint_gt(count_losses(scene, MIEN_LOST_TIE), 0);
    ck_assert_pstr_eq(mien_check_integrity(scene.world, 0), NULL);
}

TEST(a_role_that_is_brought_in_goes_if_its_inverse_has_no_room)
{
    mien_entity p[FOLK];
    Scene abroad = cramped(p);
    set_role(abroad, p[3], p[0], "member");
    Save save = save_of(abroad.world, p[3]);
    Scene scene = cramped(p);
    for (int i = 0; i < 3; i++) {
        set_role(scene, p[1], p[i], "fan");
    }
    set_tie(scene, p[0], p[3], "bond.liking", 1);
    assert_ok(mien_despawn(scene.world, p[3]));
    assert_ok(mien_restore_entity(scene.world, save.bytes, save.size, &p[3], NULL));
    ck_assert(!has_role(scene, p[3], p[0], "member") && !has_role(scene, p[0], p[3], "club"));
    ck_assert_uint_gt(count_losses(scene, MIEN_LOST_TIE), 0);
    ck_assert_pstr_eq(mien_check_integrity(scene.world, 0), NULL);
}

TEST(a_flood_of_evictions_is_counted_and_never_fills_the_outbox)
{
    enum { WRITES = 2000 };
    mien_entity p[FOLK];
    Scene scene = cramped(p);
    for (int i = 0; i < FOLK; i++) {
        set_tie(scene, p[0], p[i], "bond.liking", 1);
    }
    for (int i = 0; i < WRITES; i++) {
        mien_tie_set(scene.world, p[1], p[2], mien_id_of("bond.liking"), 0.5f);
    }
    Scene restored = scene_restored(scene.blob, save_of(scene.world, MIEN_WORLD), NULL);
    happen(scene, "wink", p[0], 0);
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_TIE), WRITES);
    ck_assert_uint_eq(count_losses(restored, MIEN_LOST_TIE), WRITES);
}

/* ---- Memories ------------------------------------------------------------------------------- */

static void remember(Scene scene, mien_entity who, const char *event, float amount,
                     float confidence)
{
    happen_with(
        scene, event,
        (mien_event_def){
            .given = MIEN_GIVES_AMOUNT, .actor = who, .amount = amount, .confidence = confidence});
}

TEST_EACH(the_memory_with_least_time_left_or_weight_or_confidence_goes, 3)
{
    mien_entity p[FOLK];
    Scene scene = cramped(p);
    remember(scene, p[0], "duel", 1, 1);
    remember(scene, p[1], _i == 0 ? "wink" : "duel", _i == 1 ? 0.1f : 1, _i == 2 ? 0.5f : 1);
    for (int i = 0; i < 3; i++) {
        remember(scene, p[2], "duel", 1, 1);
    }
    ck_assert(beliefs_of(scene, p[0])->len == 1 && beliefs_of(scene, p[1])->len == 0);
    ck_assert_uint_eq(count_losses(scene, MIEN_LOST_MEMORY), 1);
    assert_told(scene, KIND(LOST), _i == 0 ? "p1 lost wink p1" : "p1 lost duel p1");
}

TEST(what_has_faded_or_is_too_faint_to_remember_is_no_loss)
{
    mien_entity p[FOLK];
    Scene scene = cramped(p);
    for (int i = 0; i < FOLK; i++) {
        remember(scene, p[0], "wink", 1, 1);
    }
    remember(scene, p[1], "duel", 1, 0.04f);
    ck_assert_uint_eq(beliefs_of(scene, p[0])->len, FOLK);
    run_for(scene, 300);
    for (int i = 0; i < FOLK; i++) {
        remember(scene, p[1], "wink", 0, 0.1f);
    }
    ck_assert_uint_eq(beliefs_of(scene, p[1])->len, FOLK);
    ck_assert_uint_eq(count_notices(scene, MIEN_LOST), 0);
}

TEST(a_memory_can_be_for_ever)
{
    mien_entity p[FOLK];
    Scene scene = cramped(p);
    remember(scene, p[0], "oath", 0, 0.5f);
    assert_ok(mien_skip_to(scene.world, MIEN_MAX_TIME / 2));
    for (int i = 0; i < 2 * FOLK; i++) {
        remember(scene, p[1], "duel", 100, 1);
    }
    ck_assert_uint_eq(beliefs_of(scene, p[0])->len, 1);
    ck_assert_float_eq(g_array_index(beliefs_of(scene, p[0]), mien_belief, 0).confidence, 0.5f);
}
