/* Saves that go into a blob that has changed since. */
#include "tests/support/saving.h"

static mien_restore_report changes;

static Scene patched(Scene scene, const char *body)
{
    changes = new_report();
    return scene_restored(compile_body(body), save_of(scene.world, MIEN_WORLD), &changes);
}

TEST(leaves_are_matched_by_name)
{
    Scene old =
        scene_of("<model id='m'><trait id='a'/><trait id='b'/><trait id='c'/><trait id='d'/>"
                 "<trait id='e'/></model><character id='tom'/>");
    mien_entity tom = enter_unplaced(old, "tom");
    const char *const traits[] = {"m.a", "m.b", "m.c", "m.d", "m.e"};
    for (size_t i = 0; i < G_N_ELEMENTS(traits); i++) {
        set_trait(old, tom, traits[i], 0.1 * (double)(i + 1));
    }
    Scene scene = patched(old, "<model id='m'><trait id='z' was='a'/><trait id='d' max='0.25'/>"
                               "<trait id='c'/><trait id='aa' start='0.7'/><trait id='ab'/>"
                               "<trait id='ac' start='2 * c'/><trait id='e'><link to='c'/></trait>"
                               "</model><character id='tom'><set trait='m.ab' value='-0.6'/>"
                               "<set trait='m.c' value='0.9'/></character>");
    ck_assert_str_eq(differences_in(&changes),
                     "renamed m.a; dropped m.b; dropped m.e; added m.aa; added m.ab; added m.ac");
    ck_assert_uint_eq(changes.is_same_blob, 0);
    ck_assert_uint_eq(changes.values_clamped, 1);
    ck_assert_float_eq(trait_of(scene, tom, "m.z"), 0.1f);
    ck_assert_float_eq(trait_of(scene, tom, "m.c"), 0.3f);
    ck_assert_float_eq(trait_of(scene, tom, "m.d"), 0.25f);
    ck_assert_float_eq(trait_of(scene, tom, "m.aa"), 0.7f);
    ck_assert_float_eq(trait_of(scene, tom, "m.ab"), -0.6f);
    ck_assert_float_eq(trait_of(scene, tom, "m.ac"), 0.6f);
}

TEST(a_report_with_too_little_room_still_counts_all)
{
    Scene old = scene_of("<model id='m'><trait id='a'/><trait id='b'/><trait id='c'/></model>");
    mien_difference only = {0};
    mien_restore_report small = {sizeof small, 1, .differences = &only};
    scene_restored(compile_body(""), save_of(old.world, MIEN_WORLD), &small);
    ck_assert_uint_eq(small.count, 3);
    ck_assert_str_eq(only.text, "m.a");
}

TEST(a_changed_drift_goes_on_from_where_the_old_one_had_got_to)
{
    const char *body = "<model id='m'><trait id='a' min='0' rate='%s'/></model>"
                       "<model id='w' scope='world'><trait id='a' min='0' rate='%s'/></model>";
    Scene old = scene_of(format(body, "0.01", "0.02"));
    mien_entity tom = enter_unplaced(old, "tom");
    run_for(old, 30);
    Scene scene = patched(old, format(body, "0.001", "0"));
    assert_near(trait_of(scene, tom, "m.a"), 0.3, 1e-6);
    run_for(scene, 100);
    assert_near(trait_of(scene, tom, "m.a"), 0.4, 1e-6);
    assert_near(trait_of(scene, MIEN_WORLD, "w.a"), 0.6, 1e-6);
}

TEST(a_new_leaf_is_drawn_for_a_crowd_as_it_would_have_been)
{
    const char *body = "<model id='m'><trait id='a'/>%s</model>"
                       "<population id='p'><uniform trait='m.a %s'/></population>";
    Scene old = scene_of(format(body, "", ""));
    mien_spawn_def def = {sizeof def, 5, .population = mien_id_of("p"), .seed = 9};
    mien_entity member = 0;
    assert_ok(mien_spawn_with(old.world, &def, &member));
    set_trait(old, member, "m.a", 0.5);
    Scene scene = patched(old, format(body, "<trait id='b'/>", "m.b"));
    mien_entity twin = 0;
    assert_ok(mien_spawn_with(scene.world, &def, &twin));
    ck_assert_float_eq(trait_of(scene, member, "m.a"), 0.5f);
    ck_assert_float_ne(trait_of(scene, member, "m.b"), 0);
    ck_assert_float_eq(trait_of(scene, member, "m.b"), trait_of(scene, twin, "m.b"));
}

TEST(ties_memories_keys_and_actions_follow_renames)
{
    changes = new_report();
    Scene scene = scene_restored(blob_of(try_file(FIXTURES "/patched.xml")),
                                 save_from(FIXTURES "/1/harbour.save"), &changes);
    ck_assert_str_eq(differences_in(&changes), "renamed me.bold; dropped hand; added me.wit");
    ck_assert_uint_eq(changes.actions_cancelled, 0);
    ck_assert_uint_eq(changes.definitions_lost, 0);
    mien_entity ada = entity_named(scene, "ada");
    mien_entity beau = entity_named(scene, "beau");
    ck_assert(has_role(scene, ada, beau, "skipper") && !has_role(scene, beau, ada, "skipper"));
    assert_near(tie_of(scene, ada, beau, "bond.liking"), 0.1, 1e-4);
    ck_assert_uint_eq(g_array_index(beliefs_of(scene, ada), mien_belief, 0).actor,
                      mien_id_of("beau"));
    ck_assert_uint_eq(activity_of(scene, ada).action, mien_id_of("trawl"));
    ck_assert_int_eq(activity_of(scene, ada).since, 4005000);
    ck_assert_uint_eq(activity_of(scene, beau).target, entity_named(scene, "stool"));
}

TEST(cooldowns_routines_and_triggers_are_kept_by_name)
{
    const char *body =
        "<model id='m'><trait id='n' max='9' start='1'/></model>%s"
        "<rule id='once' when='m.n above 0'><effect add='1' to='m.n'/></rule>"
        "<action id='shout' cooldown='1h'/><action id='x' weight='0'/>"
        "<action id='y' weight='0' duration='60'/>"
        "<routine id='day' weight='0.1'><step action='x'/><step action='y'/></routine>";
    Scene old = scene_of(format(body, ""));
    mien_entity tom = enter_unplaced(old, "tom");
    run_for(old, 5);
    ck_assert_str_eq(started(old), "shout x y");
    Scene scene =
        patched(old, format(body, "<action id='a' weight='0' cooldown='1'/>"
                                  "<routine id='a' weight='0'><step action='a'/></routine>"
                                  "<rule id='a' when='false'/>"));
    run_for(scene, 5);
    ck_assert_uint_eq(count_notices(scene, MIEN_START), 0);
    report_that(scene, tom, "y", MIEN_INTERRUPTED);
    run_for(scene, 1);
    ck_assert_str_eq(started(scene), "y");
    ck_assert_float_eq(trait_of(scene, tom, "m.n"), 2);
}

TEST(what_a_mod_switches_off_is_hidden_and_comes_back_without_it)
{
    const char *game = "<model id='m'><trait id='cursed' formula='has(self, curse)'/></model>"
                       "<status id='curse'/><event id='murder' memory='forever'/>";
    Scene scene = scene_of(game);
    mien_entity tom = enter_unplaced(scene, "tom");
    mien_status_def curse = {.size = sizeof curse, .entity = tom, .status = mien_id_of("curse")};
    assert_ok(mien_apply_status(scene.world, &curse));
    happen(scene, "murder", tom, 0);
    const char *mod = "<override status='curse' off='true'/><override event='murder' off='true'/>";
    for (int is_on = 0; is_on <= 1; is_on++) {
        scene = scene_restored(compile_body(format("%s%s", game, is_on ? "" : mod)),
                               save_of(scene.world, MIEN_WORLD), NULL);
        uint32_t count = 0;
        assert_ok(mien_statuses(scene.world, tom, 0, NULL, 0, &count));
        ck_assert_uint_eq(count, (uint32_t)is_on);
        ck_assert_float_eq(trait_of(scene, tom, "m.cursed"), (float)is_on);
        happen(scene, "murder", tom, 0);
        ck_assert_uint_eq(beliefs_of(scene, tom)->len, 1 + (uint32_t)is_on);
    }
}

TEST(what_has_gone_from_the_blob_is_dropped_and_counted)
{
    changes = new_report();
    Scene scene = scene_restored(compile_body("<model id='me'><trait id='warm'/></model>"),
                                 save_from(FIXTURES "/1/harbour.save"), &changes);
    ck_assert_str_eq(differences_in(&changes),
                     "dropped me.anger; dropped me.bold; dropped me.fish; dropped me.hunger; "
                     "dropped me.net; dropped bond.liking; dropped sea.tide; dropped hand; "
                     "dropped skipper; dropped theft");
    ck_assert_uint_eq(changes.definitions_lost, 5);
    ck_assert_uint_eq(changes.memories_dropped, 4);
    assert_near(trait_of(scene, entity_named(scene, "ada"), "me.warm"), 0.6, 1e-6);
}

TEST(one_who_streams_in_after_a_patch_still_aims_its_goal_at_a_renamed_character)
{
    const char *const plot = "<model id='m'><trait id='plot'/></model><role id='rival'/>"
                             "<goal id='scheme' role='rival' wants='m.plot above 0.5'/>"
                             "<action id='brood' weight='0' duration='60'>"
                             "<effect add='1' to='m.plot'/></action>";
    g_autofree char *before = g_strconcat(
        plot, "<character id='bo'/><character id='tom'><tie to='bo' as='rival'/></character>",
        NULL);
    g_autofree char *after =
        g_strconcat(plot, "<character id='beau' was='bo'/><character id='tom'/>", NULL);
    Scene old = scene_of(before);
    mien_entity tom = enter(old, "tom", 0, 0);
    enter(old, "bo", 1, 0);
    run_for(old, 1);
    ck_assert_uint_eq(activity_of(old, tom).cause, mien_id_of("scheme"));
    Save save = save_of(old.world, tom);

    Scene scene = scene_of(after);
    enter(scene, "beau", 1, 0);
    assert_ok(mien_restore_entity(scene.world, save.bytes, save.size, &tom, NULL));
    ck_assert_uint_eq(activity_of(scene, tom).cause, mien_id_of("scheme"));
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), "it is under way");
}
