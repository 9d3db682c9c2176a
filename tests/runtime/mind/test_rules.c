/* Events, the rules that they run, and effects. */
#include "tests/support/minds.h"

#define TRAITS                                                                                     \
    "<model id='m'><defaults min='-999' max='999' start='0'/><trait id='a'/><trait id='b'/>"       \
    "</model>"

TEST(a_rule_runs_once_for_those_in_its_parts)
{
    Scene scene = scene_of(
        TRAITS "<event id='theft' tags='crime sin'/><thing id='box'/><character id='bob'/>"
               "<rule id='all' on='theft crime sin'/><rule id='doer' on='crime' as='actor'/>"
               "<rule id='victim' on='theft' as='target'/><rule id='gossip' on='sin' as='hearer'/>"
               "<rule id='seen' on='theft' as='witness' if='self is bob and event is crime'/>"
               "<rule id='rattle' on='theft' for='thing'/>");
    mien_entity tom = enter(scene, "tom", 0, 0);
    mien_entity ann = enter(scene, "ann", 500, 0);
    mien_entity box = enter(scene, "box", 1, 0);
    mien_entity bob = enter(scene, "bob", 2, 0);
    happen(scene, "theft", tom, ann);
    assert_told(scene, KIND(RULE),
                "tom rule all ann; tom rule doer ann; ann rule all ann; ann rule victim ann; "
                "bob rule all ann; bob rule seen ann");
    move_to(scene, bob, 99, 0);
    happen(scene, "theft", 0, box);
    assert_told(scene, KIND(RULE), "box rule rattle box; tom rule all box");
    happen(scene, "theft", tom, tom);
    assert_told(scene, KIND(RULE), "tom rule all tom; tom rule doer tom; tom rule victim tom");
    happen_with(scene, "theft", (mien_event_def){.actor = tom, .recipient = bob, .source = ann});
    assert_told(scene, KIND(PERCEIVED) | KIND(RULE), "bob got theft ann; bob rule gossip");
}

TEST(an_amount_is_the_games_or_else_worked_out_for_the_actor)
{
    Scene scene = scene_of(TRAITS "<event id='pay' amount='m.a + target.m.a'/>"
                                  "<rule id='earn' on='pay' as='target'>"
                                  "<effect add='event.amount' to='m.b'/></rule>");
    mien_entity tom = enter_unplaced(scene, "tom");
    mien_entity ann = enter_unplaced(scene, "ann");
    set_trait(scene, tom, "m.a", 10);
    set_trait(scene, ann, "m.a", 1);
    happen(scene, "pay", tom, ann);
    started(scene);
    happen_with(scene, "pay",
                (mien_event_def){.given = MIEN_GIVES_AMOUNT, .target = ann, .amount = 5});
    mien_notice change = first_notice(scene, MIEN_CHANGE);
    ck_assert(change.entity == ann && change.detail == 11 && change.value == 16);
    ck_assert(change.cause == mien_id_of("earn") && change.event == 2);
    ck_assert(first_notice(scene, MIEN_EVENT).event == 2 && change.time == 105000);
}

TEST(all_the_rules_of_one_event_read_before_any_writes_and_write_in_order)
{
    Scene scene =
        scene_of(TRAITS "<event id='swap'/>"
                        "<rule id='r2' on='swap' if='m.a == 1'>"
                        "<effect assign='m.a' to='m.b'/><effect add='10' to='m.a'/></rule>"
                        "<rule id='r1' on='swap'><effect assign='m.b' to='m.a'/></rule>");
    mien_entity tom = enter_unplaced(scene, "tom");
    set_trait(scene, tom, "m.a", 1);
    set_trait(scene, tom, "m.b", 2);
    happen(scene, "swap", tom, 0);
    ck_assert(trait_of(scene, tom, "m.a") == 12 && trait_of(scene, tom, "m.b") == 1);
}

TEST(an_effect_reaches_anyone_and_does_nothing_to_one_who_is_not_there)
{
    Scene scene = scene_of(
        TRAITS "<model id='w' scope='world'><trait id='x'/></model><character id='king'/>"
               "<model id='q'><trait id='royal' formula='king.m.a'/></model><event id='go'/>"
               "<rule on='go' as='actor'><effect add='1' to='king.m.a'/>"
               "<effect add='1' to='target.m.a'/><effect add='0.5' to='world.w.x'/>"
               "<effect add='distance(self, it)' to='it.m.b' each='perceived' "
               "if='distance(self, it) above 1'/></rule>");
    mien_entity tom = enter(scene, "tom", 0, 0);
    mien_entity near = enter(scene, "near", 1, 0);
    mien_entity far = enter(scene, "far", 7, 0);
    happen(scene, "go", tom, 0);
    ck_assert_uint_eq(first_notice(scene, MIEN_CHANGE).entity, MIEN_WORLD);
    assert_told(scene, KIND(CHANGE), "- change w.x; far change m.b");
    ck_assert(trait_of(scene, near, "m.b") == 0 && trait_of(scene, far, "m.b") == 7);
    ck_assert_float_eq(trait_of(scene, tom, "q.royal"), 0);
    enter_unplaced(scene, "king");
    happen(scene, "go", tom, 0);
    ck_assert_float_eq(trait_of(scene, tom, "q.royal"), 1);
}

TEST(a_waiting_rule_runs_each_time_that_its_condition_turns_true)
{
    Scene scene = scene_of(TRAITS "<thing id='pot'/><rule id='panic' when='m.a above 0'/>"
                                  "<rule id='boil' for='thing' when='m.a above 0'/>");
    mien_entity both[] = {enter_unplaced(scene, "tom"), enter_unplaced(scene, "pot")};
    const double values[] = {0, 1, 2, 0, 1};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(values); i++) {
        set_trait(scene, both[i % 2], "m.a", values[i / 2]);
        run_for(scene, 1);
    }
    assert_told(scene, KIND(RULE), "tom rule panic; pot rule boil; tom rule panic; pot rule boil");
}

TEST(rules_that_answer_each_other_take_a_tick_each_and_end_at_the_sixteenth)
{
    Scene scene = scene_of("<event id='ping'/><event id='pong'/>"
                           "<rule on='ping'><emit event='pong'/></rule>"
                           "<rule on='pong'><emit event='ping'/></rule>");
    happen(scene, "ping", enter_unplaced(scene, "tom"), 0);
    run_for(scene, 10);
    ck_assert_uint_eq(count_notices(scene, MIEN_PERCEIVED), 16);
    ck_assert_int_eq(first_notice(scene, MIEN_LOST).time, 16 * INT64_C(5000));
    assert_told(scene, KIND(LOST), "tom lost ping");
}

TEST(a_storm_of_events_is_bounded_by_the_queue_and_every_loss_is_told)
{
    Scene scene = scene_with("<event id='yell'/><rule on='yell'><emit event='yell'/></rule>",
                             (mien_world_def){.queue = 20, .outbox = 1});
    mien_event_def yell = {sizeof yell, .event = mien_id_of("yell")};
    for (int i = 0; i < 10; i++) {
        yell.actor = enter(scene, format("guest%d", i), i, 0);
    }
    for (int i = 0; i < 20; i++) {
        assert_ok(mien_emit(scene.world, &yell));
        poll_all(scene);
    }
    assert_status(mien_emit(scene.world, &yell), QUEUE_FULL);
    run_for(scene, 10);
    uint32_t sent = count_notices(scene, MIEN_EVENT);
    ck_assert_uint_le(sent, 16 * UINT64_C(20));
    ck_assert_uint_eq(count_notices(scene, MIEN_RULE), 10 * (uint64_t)sent);
    ck_assert_uint_eq(sent + count_notices(scene, MIEN_LOST), 20 + 10 * sent);
}

TEST(a_finished_action_is_delivered_and_answered_in_its_own_tick)
{
    Scene scene = scene_of(TRAITS "<action id='trip' weight='0' duration='0.1'/>"
                                  "<rule on='trip' as='witness'><effect add='1' to='m.a'/></rule>"
                                  "<action id='laugh'><require that='m.a above 0'/></action>");
    force(scene, enter(scene, "tom", 0, 0), "trip", 0);
    enter(scene, "ann", 1, 0);
    run_for(scene, 0.1);
    assert_told(scene, KIND(START) | KIND(DONE), "tom start trip; tom done trip; ann start laugh");
}

TEST(the_amount_of_an_emitted_event_is_read_before_any_write)
{
    Scene scene = scene_of(TRAITS "<event id='roar' amount='m.a'/><action id='vent' weight='0'>"
                                  "<effect assign='0' to='m.a'/><emit event='roar'/></action>");
    mien_entity tom = enter_unplaced(scene, "tom");
    set_trait(scene, tom, "m.a", 7);
    force(scene, tom, "vent", 0);
    run_for(scene, 1);
    ck_assert_float_eq(first_notice(scene, MIEN_EVENT).value, 7);
}

TEST(rules_with_no_id_draw_apart)
{
    Scene scene =
        scene_of(TRAITS "<event id='go'/>"
                        "<rule on='go' if='random() below 0.5'><effect add='1' to='m.a'/></rule>"
                        "<rule on='go' if='random() below 0.5'><effect add='2' to='m.a'/></rule>");
    mien_entity tom = enter_unplaced(scene, "tom");
    uint32_t outcomes = 0;
    for (int i = 0; i < 40; i++) {
        set_trait(scene, tom, "m.a", 0);
        happen(scene, "go", tom, 0);
        outcomes |= 1u << (int)trait_of(scene, tom, "m.a");
    }
    ck_assert_uint_eq(outcomes, 0xf);
}
