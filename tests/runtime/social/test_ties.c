/* Scopes, ties, roles and keys. */
#include "tests/support/minds.h"

static const char *const FAMILY =
    "<model id='me'><trait id='warm'/></model>"
    "<model id='comfort' scope='thing'><trait id='soft' min='0' start='0.25'/></model>"
    "<model id='clock' scope='world'><trait id='alarm' min='0' half-life='10'/>"
    "<trait id='hour' formula='mod(8 + now() / 1h, 24)'/></model>"
    "<model id='bond' scope='tie'><trait id='liking' start='0.5 * me.warm + 0.25 * "
    "target.me.warm'/>"
    "<trait id='grudge' min='0' half-life='10' rest='clock.alarm'/>"
    "<trait id='goodwill' formula='liking - grudge'/>"
    "<trait id='trust'/><trait id='regard'><link to='liking'/><link to='trust'/></trait></model>"
    "<model id='q'><trait id='fond' formula='sum(ties, tie(self, it).bond.liking)'/></model>"
    "<role id='boss' inverse='employee'/><role id='employee'/><role id='twin' inverse='twin'/>"
    "<role id='fan'/><character id='jack'><set trait='me.warm' value='1'/></character>"
    "<character id='tom'><tie to='jack' as='boss twin'><set trait='bond.grudge' value='0.5'/></tie>"
    "</character><character id='heir' like='tom'/>"
    "<thing id='sofa'><set trait='comfort.soft' value='1'/></thing><event id='meet'/>"
    "<rule on='meet' as='actor'><effect add='event.amount' to='tie(self, target).bond.liking'/>"
    "<grant role='fan' if='event.amount above 0'/><revoke role='boss'/></rule>";

TEST(each_scope_has_its_own_holder)
{
    Scene scene = scene_of(FAMILY);
    mien_entity jack = enter_unplaced(scene, "jack");
    mien_entity sofa = enter_unplaced(scene, "sofa");
    ck_assert_float_eq(trait_of(scene, sofa, "comfort.soft"), 1);
    ck_assert_float_eq(trait_of(scene, jack, "comfort.soft"), 0.25f);
    set_trait(scene, jack, "clock.alarm", 1);
    run_for(scene, 10);
    assert_near(trait_of(scene, MIEN_WORLD, "clock.alarm"), 0.5, 1e-6);
    assert_ok(mien_skip_to(scene.world, MIEN_SECOND * 3600 * 18));
    ck_assert_float_eq(trait_of(scene, sofa, "clock.hour"), 2);

    float value = 0;
    mien_id ids[] = {mien_id_of("me.warm"), mien_id_of("clock.alarm"), mien_id_of("bond.liking")};
    assert_status(mien_get(scene.world, jack, ids[2], &value), WRONG_SCOPE);
    assert_status(mien_set(scene.world, jack, ids[2], 0), WRONG_SCOPE);
    assert_status(mien_get(scene.world, MIEN_WORLD, ids[0], &value), NO_ENTITY);
    assert_status(mien_tie_get(scene.world, jack, sofa, ids[0], &value), WRONG_SCOPE);
    assert_status(mien_tie_set(scene.world, jack, sofa, mien_id_of("bond.goodwill"), 0), READ_ONLY);
    assert_status(mien_set_together(scene.world, jack, ids, (float[2]){0}, 2, NULL), WRONG_SCOPE);
}

TEST(a_missing_tie_reads_its_start_afresh_and_a_write_fixes_it)
{
    Scene scene = scene_of(FAMILY);
    mien_entity ann = enter_unplaced(scene, "ann");
    mien_entity bob = enter_unplaced(scene, "bob");
    set_trait(scene, ann, "me.warm", 1);
    ck_assert_float_eq(tie_of(scene, ann, bob, "bond.goodwill"), 0.5f);
    ck_assert_float_eq(tie_of(scene, bob, ann, "bond.liking"), 0.25f);
    ck_assert_uint_eq(tie_count(scene, ann), 0);
    assert_ok(mien_tie_add(scene.world, ann, bob, mien_id_of("bond.grudge"), 0.25f));
    set_trait(scene, ann, "me.warm", -1);
    ck_assert_float_eq(tie_of(scene, ann, bob, "bond.goodwill"), 0.25f);
    ck_assert_float_eq(tie_of(scene, bob, ann, "bond.liking"), -0.25f);
    ck_assert(tie_count(scene, ann) == 1 && tie_count(scene, bob) == 0);
    set_tie(scene, ann, bob, "bond.regard", -0.5);
    assert_near(tie_of(scene, ann, bob, "bond.goodwill"), -0.5, 1e-6);
}

TEST_EACH(an_authored_tie_starts_the_same_whichever_end_is_spawned_first, 2)
{
    Scene scene = scene_of(FAMILY);
    mien_entity jack = _i ? enter_unplaced(scene, "jack") : 0;
    mien_entity tom = enter_unplaced(scene, "tom");
    jack = jack ? jack : enter_unplaced(scene, "jack");
    ck_assert_float_eq(tie_of(scene, tom, jack, "bond.liking"), 0.25f);
    set_trait(scene, jack, "me.warm", 0.5);
    run_for(scene, 10);
    set_trait(scene, jack, "me.warm", -1);
    ck_assert_float_eq(tie_of(scene, tom, jack, "bond.liking"), 0.125f);
    assert_near(tie_of(scene, tom, jack, "bond.grudge"), 0.25, 1e-6);
    set_trait(scene, MIEN_WORLD, "clock.alarm", 1);
    run_for(scene, 10);
    ck_assert_float_gt(tie_of(scene, tom, jack, "bond.grudge"), 0.4f);
}

TEST_EACH(a_start_that_names_others_is_the_same_in_any_order_of_spawning, 6)
{
    static const char *const cast[] = {"page", "queen", "bishop"};
    Scene scene = scene_with(
        "<model id='me'><trait id='faith' start='0.5 * bishop.me.zeal'/><trait id='zeal'/>"
        "<trait id='awe' start='if(queen is royal, queen.me.faith, -1)'/></model>"
        "<character id='page'/><character id='queen' tags='royal'/>"
        "<character id='bishop'><set trait='me.zeal' value='0.75'/></character>",
        (mien_world_def){.capacity = 3});
    mien_entity entities[3];
    for (int turn = 0; turn < 3; turn++) {
        entities[turn] = enter_unplaced(scene, cast[(_i + (_i < 3 ? turn : 3 - turn)) % 3]);
    }
    for (int turn = 0; turn < 3; turn++) {
        ck_assert_float_eq(trait_of(scene, entities[turn], "me.awe"), 0.375f);
    }
}

TEST(an_authored_tie_waits_for_a_latecomer_while_what_it_sets_drifts)
{
    Scene scene = scene_of(FAMILY);
    mien_entity tom = enter_unplaced(scene, "tom");
    run_for(scene, 10);
    mien_entity jack = enter_unplaced(scene, "jack");
    ck_assert_float_eq(tie_of(scene, tom, jack, "bond.liking"), 0.25f);
    run_for(scene, 10);
    set_trait(scene, jack, "me.warm", -1);
    ck_assert_float_eq(tie_of(scene, tom, jack, "bond.liking"), 0.25f);
    assert_near(tie_of(scene, tom, jack, "bond.grudge"), 0.125, 1e-6);
}

TEST_EACH(a_role_comes_with_its_inverse_even_if_it_is_inherited, 2)
{
    Scene scene = scene_of(FAMILY);
    mien_entity tom = enter_unplaced(scene, "tom");
    mien_entity jack = _i ? enter_unplaced(scene, "jack") : 0;
    mien_entity heir = enter_unplaced(scene, "heir");
    jack = jack ? jack : enter_unplaced(scene, "jack");
    ck_assert(has_role(scene, tom, jack, "boss") && has_role(scene, jack, tom, "employee"));
    ck_assert(has_role(scene, jack, tom, "twin") && !has_role(scene, jack, tom, "boss"));
    ck_assert(has_role(scene, heir, jack, "boss") && has_role(scene, jack, heir, "employee"));
    assert_ok(mien_role_set(scene.world, heir, tom, mien_id_of("employee"), 7));
    ck_assert(has_role(scene, tom, heir, "boss"));
    happen(scene, "meet", tom, jack);
    ck_assert(!has_role(scene, jack, tom, "employee") && has_role(scene, jack, tom, "twin"));
    ck_assert(has_role(scene, tom, jack, "fan") && !has_role(scene, jack, tom, "fan"));
}

TEST(a_tie_outlasts_its_other_end_being_streamed_out)
{
    Scene scene = scene_with(FAMILY, (mien_world_def){.capacity = 2});
    mien_entity ann = enter_unplaced(scene, "ann");
    mien_entity bob = enter_unplaced(scene, "bob");
    set_tie(scene, ann, bob, "bond.liking", 0.75);
    assert_ok(mien_despawn(scene.world, bob));
    assert_status(mien_entity_of(scene.world, mien_id_of("bob"), &bob), NO_ENTITY);
    mien_key key = 0;
    assert_ok(mien_ties(scene.world, ann, &key, 1, &(uint32_t){0}));
    ck_assert(bob == 0 && key == mien_id_of("bob"));
    ck_assert_float_eq(trait_of(scene, ann, "q.fond"), 0.75f);

    mien_entity stranger = enter_unplaced(scene, "stranger");
    ck_assert_float_eq(tie_of(scene, ann, stranger, "bond.liking"), 0);
    set_tie(scene, stranger, ann, "bond.liking", 1);
    assert_ok(mien_despawn(scene.world, stranger));
    bob = enter_unplaced(scene, "bob");
    ck_assert_float_eq(tie_of(scene, ann, bob, "bond.liking"), 0.75f);
    ck_assert_uint_eq(tie_count(scene, bob), 0);
}

TEST(the_first_copy_has_the_id_for_a_key_and_no_key_is_given_twice)
{
    Scene scene = scene_of(FAMILY);
    mien_entity copies[] = {enter_unplaced(scene, "jack"), enter_unplaced(scene, "jack")};
    mien_key keys[2];
    for (int i = 0; i < 2; i++) {
        mien_entity found = 0;
        assert_ok(mien_key_of(scene.world, copies[i], &keys[i]));
        assert_ok(mien_entity_of(scene.world, keys[i], &found));
        ck_assert_uint_eq(found, copies[i]);
        mien_spawn_def def = {sizeof def, .key = keys[i]};
        assert_status(mien_spawn_with(scene.world, &def, &found), KEY_IN_USE);
    }
    ck_assert(keys[0] == mien_id_of("jack") && keys[1] != keys[0] && keys[1] != 0);
}

TEST(keys_are_found_through_any_amount_of_coming_and_going)
{
    enum { KEYS = 31 };
    Scene scene = scene_with(FAMILY, (mien_world_def){.capacity = KEYS});
    GRand *random = scratch_random(0);
    mien_entity alive[KEYS] = {0};
    for (int round = 0; round < 3000; round++) {
        mien_key pick = (mien_key)g_rand_int_range(random, 0, KEYS);
        if (alive[pick]) {
            mien_despawn(scene.world, alive[pick]);
            alive[pick] = 0;
        } else {
            mien_spawn_def def = {sizeof def, .key = 1 + pick * pick * pick};
            mien_spawn_with(scene.world, &def, &alive[pick]);
        }
        for (mien_key i = 0; i < KEYS; i++) {
            mien_entity found = 0;
            mien_entity_of(scene.world, 1 + i * i * i, &found);
            expect_that(found == alive[i], "round %d", round);
        }
    }
}

TEST(an_absentee_has_no_tie_to_end_in_a_world_without_ties)
{
    Scene scene = scene_of("<event id='wave'/>");
    enter_unplaced(scene, "ann");
    assert_ok(mien_despawn(scene.world, enter_unplaced(scene, "tom")));
    assert_ok(mien_tie_end(scene.world, mien_id_of("tom"), mien_id_of("ann")));
    uint32_t count = 1;
    assert_ok(mien_ties_by_key(scene.world, mien_id_of("tom"), NULL, 0, &count));
    ck_assert_uint_eq(count, 0);
}
