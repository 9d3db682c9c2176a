/* What the planner foresees of a step. */
#include "tests/support/minds.h"

#define ME(traits) "<model id='me'><defaults min='0'/>" traits "</model>"
#define GOAL(wants) "<goal id='aim' wants='" wants "'/>"
#define STEP(id, attributes, body) "<action id='" id "' weight='0' " attributes ">" body "</action>"
#define NEEDS(that) "<require that='" that "'/>"
#define ADD(amount, trait) "<effect add='" #amount "' to='" trait "'/>"
#define SET(value, trait) "<effect assign='" #value "' to='" trait "'/>"
#define BOND "<model id='bond' scope='tie'><trait id='liking'/></model>"

/* Tom stands with Ann and Bob. Only he has the goal. */
static Scene scene_for_tom(const char *content)
{
    const char *body = format("%s<character id='ann'/><character id='bob'/>", content);
    Scene scene = scene_of(body);
    enter(scene, "tom", 0, 0);
    assert_ok(mien_set_control(scene.world, enter(scene, "ann", 1, 0), MIEN_CONTROLLED));
    assert_ok(mien_set_control(scene.world, enter(scene, "bob", 2, 0), MIEN_CONTROLLED));
    return scene;
}

/* clang-format off */
static const struct {
    const char *name;
    const char *content;
    const char *done;
} plans[] = {
    {"amounts decide",
     ME("<trait id='wool' max='99'/>") GOAL("me.wool at least 23")
     STEP("glean", "", ADD(1, "me.wool")) STEP("shear", "cost='4'", ADD(11, "me.wool")),
     "glean shear shear"},
    {"tenths add up",
     ME("<trait id='dye'/>") GOAL("me.dye == 0.3") STEP("dip", "", ADD(0.1, "me.dye")),
     "dip dip dip"},
    {"an exact amount is reached by overshooting",
     ME("<trait id='pints' max='20'/>") GOAL("me.pints == 4")
     STEP("fill", "", ADD(7, "me.pints")) STEP("pour", "", ADD(-3, "me.pints")),
     "fill pour"},
    {"a trade at a loss is not made",
     ME("<trait id='coin' max='99' start='6'/><trait id='salt' max='9'/>") GOAL("me.coin above 7")
     STEP("buy", "", NEEDS("me.coin at least 3") ADD(-3, "me.coin") ADD(1, "me.salt"))
     STEP("sell", "", NEEDS("me.salt at least 1") ADD(2, "me.coin") ADD(-1, "me.salt"))
     STEP("toil", "cost='30'", ADD(2, "me.coin")),
     "toil"},
    {"what one step undoes comes first",
     ME("<trait id='shod'/><trait id='socked'/>") GOAL("me.shod above 0 and me.socked above 0")
     STEP("boots", "", SET(1, "me.shod")) STEP("socks", "", NEEDS("not me.shod above 0") SET(1, "me.socked")),
     "socks boots"},
    {"amounts and conditions are worked out as they will be",
     ME("<trait id='skill' max='9' start='1'/><trait id='pots' max='99'/>") GOAL("me.pots at least 10")
     STEP("learn", "", "<effect add='4' to='me.skill' if='me.skill below 2'/>")
     STEP("throw", "", "<effect add='me.skill' to='me.pots'/>"),
     "learn throw throw"},
    {"effects read what was there before any of them",
     ME("<trait id='left' start='1'/><trait id='right'/>") GOAL("me.left == 0 and me.right == 1")
     STEP("swap", "", "<effect assign='me.right' to='me.left'/><effect assign='me.left' to='me.right'/>"),
     "swap"},
    {"a cost may be lowered first",
     ME("<trait id='saw'/><trait id='plank'/>") GOAL("me.plank above 0")
     STEP("borrow", "", SET(1, "me.saw")) STEP("cut", "cost='if(me.saw above 0, 1, 9)'", SET(1, "me.plank")),
     "borrow cut"},
    {"formulas and links are seen through",
     "<model id='me'><trait id='grit'/><trait id='wit'/><trait id='lack' min='-9' max='9' formula='1 - grit'/>"
     "<trait id='nerve'><link to='grit'/><link to='wit'/></trait></model>" GOAL("me.lack below 0.45")
     STEP("drill", "", ADD(0.2, "me.nerve")),
     "drill drill drill"},
    {"drift that an action brings is counted",
     ME("<trait id='heat' rate='if(doing(self, bask), 0.1, if(doing(self, sit), 0.01, 0))'/>")
     GOAL("me.heat above 0.5") STEP("bask", "duration='3' cost='2'", "") STEP("sit", "duration='3'", ""),
     "bask bask"},
    {"drift rules out a way that is too slow",
     ME("<trait id='torch' start='1' rate='-0.1'/><trait id='there'/><trait id='found'/>") GOAL("me.found above 0")
     STEP("walk", "duration='12'", SET(1, "me.there")) STEP("ride", "duration='2' cost='5'", SET(1, "me.there"))
     STEP("look", "", NEEDS("me.there above 0 and me.torch above 0") SET(1, "me.found")),
     "ride look"},
    {"drift is set going and waited for",
     ME("<trait id='lit'/><trait id='baked' rate='0.1 * lit'/>") GOAL("me.baked above 0.7")
     STEP("light", "cost='3'", SET(1, "me.lit")) STEP("wait", "duration='4'", ""),
     "light wait wait"},
    {"a rule with a condition is followed, and so is a chain of events",
     ME("<trait id='robed'/><trait id='blessed'/>") GOAL("me.blessed above 0") "<event id='omen'/>"
     STEP("dress", "", SET(1, "me.robed")) STEP("pray", "announce='perform'", "")
     "<rule on='pray' as='actor' if='me.robed above 0'><emit event='omen' to='self'/></rule>"
     "<rule on='omen'>" SET(1, "me.blessed") "</rule>",
     "dress pray"},
    {"a rule on a condition is followed",
     ME("<trait id='drills' max='9'/><trait id='rank'/>") GOAL("me.rank above 0")
     STEP("drill", "", ADD(1, "me.drills")) "<rule when='me.drills at least 3'>" SET(1, "me.rank") "</rule>",
     "drill drill drill"},
    {"a role is granted so that it can be used",
     ME("<trait id='served'/>") GOAL("me.served above 0") "<role id='master'/>"
     STEP("hire", "target='character'", "<grant role='master'/>")
     STEP("command", "role='master'", SET(1, "me.served")),
     "hire command"},
    {"ties that do not exist yet are counted",
     BOND GOAL("count(ties, tie(self, it).bond.liking above 0.5) at least 2")
     STEP("visit", "target='character'", ADD(0.6, "tie(self, target).bond.liking")),
     "visit visit"},
    {"so are ties of which nothing else is read",
     BOND GOAL("count(ties, it is character) at least 2")
     STEP("visit", "target='character'", ADD(0.6, "tie(self, target).bond.liking")),
     "visit visit"},
    {"another's trait is changed on the way",
     ME("<trait id='calm'/><trait id='loan'/>") GOAL("me.loan above 0")
     STEP("soothe", "target='character'", NEEDS("target is bob") ADD(0.4, "target.me.calm"))
     STEP("ask", "target='character'", NEEDS("target.me.calm above 0.7") SET(1, "me.loan")),
     "soothe soothe ask"},
    {"memories are made and forgotten",
     ME("<trait id='loot'/>") GOAL("me.loot above 0 and not any(memories, it is steal)")
     STEP("steal", "memory='1d'", SET(1, "me.loot")) STEP("drink", "", "<forget about='steal'/>"),
     "steal drink"},
    {"memories are counted",
     GOAL("count(memories, it is rehearse) at least 3") STEP("rehearse", "memory='1d'", ""),
     "rehearse rehearse rehearse"},
};
/* clang-format on */

TEST_EACH(the_cheapest_plan_that_works_is_carried_out, G_N_ELEMENTS(plans))
{
    Scene scene = scene_for_tom(plans[_i].content);
    run_for(scene, 30);
    const char *done = started(scene);
    ck_assert_msg(strcmp(done, plans[_i].done) == 0, "%s: %s", plans[_i].name, done);
}

TEST_EACH(luck_is_counted_on_and_tried_again, 4)
{
    Scene scene = scene_with(ME("<trait id='fish' max='9'/><trait id='rod' start='1'/>")
                                 GOAL("me.fish at least 2")
                                     STEP("cast", "",
                                          "<effect add='floor(2 * random())' to='me.fish' "
                                          "if='random() below 0.6'/>"),
                             (mien_world_def){.seed = (uint64_t)_i});
    mien_entity tom = enter_unplaced(scene, "tom");
    assert_contains(reasons_of(scene, tom, MIEN_REASON_STEP), "cast");
    run_for(scene, 60);
    ck_assert_float_eq(trait_of(scene, tom, "me.fish"), 2);
    ck_assert_uint_eq(count_notices(scene, MIEN_GAVE_UP), 0);
}

TEST(a_repeated_step_counts_once)
{
    Scene scene =
        scene_of(ME("<trait id='beads' max='1000000'/><trait id='string'/>")
                     GOAL("me.string above 0") STEP("bead", "", ADD(1, "me.beads"))
                         STEP("tie", "", NEEDS("me.beads at least 250000") SET(1, "me.string")));
    mien_entity tom = enter_unplaced(scene, "tom");
    mien_reason reasons[16];
    mien_activity choice;
    uint32_t count = 0;
    assert_ok(mien_explain_mind(scene.world, tom, &choice, reasons, 16, &count));
    const mien_reason *first = &reasons[count - 2];
    ck_assert_str_eq(first->text, "bead");
    ck_assert(first->output == 250000 && first->input == 250000);
    run_for(scene, 2.5);
    set_trait(scene, tom, "me.beads", 249998);
    run_for(scene, 9);
    ck_assert_str_eq(started(scene), "bead bead bead bead tie");
}

TEST(a_round_of_steps_is_repeated_further_than_a_search_can_see)
{
    Scene scene = scene_of(
        ME("<trait id='log' max='50'/><trait id='coin' max='100000'/>")
            GOAL("me.coin at least 90000") STEP("fell", "", ADD(1, "me.log"))
                STEP("sell", "", NEEDS("me.log at least 1") ADD(-1, "me.log") ADD(1, "me.coin")));
    mien_entity tom = enter_unplaced(scene, "tom");
    run_for(scene, 100);
    ck_assert_float_ge(trait_of(scene, tom, "me.coin"), 40);
    ck_assert_uint_eq(count_notices(scene, MIEN_GAVE_UP), 0);
}

TEST(a_stock_is_gathered_from_more_places_than_one_search_looks_at)
{
    Scene scene = scene_of(
        ME("<trait id='reed' max='99'/><trait id='bundle' max='9'/><trait "
           "id='roof'/>") "<model id='bed' scope='thing'><trait id='left' "
                          "min='0' start='1'/></model>"
                          "<thing id='clump'><offer action='cut'/></thing>" GOAL("me.roof above 0")
                              STEP("cut", "target='thing'",
                                   NEEDS("target.bed.left above 0") ADD(-1, "target.bed.left")
                                       ADD(1, "me.reed"))
                                  STEP("bind", "",
                                       NEEDS("me.reed at least 4") ADD(-4, "me.reed")
                                           ADD(1, "me.bundle"))
                                      STEP("thatch", "",
                                           NEEDS("me.bundle at least 4") SET(1, "me.roof")));
    mien_entity tom = enter(scene, "tom", 0, 0);
    for (mien_key key = 1; key <= 18; key++) {
        mien_entity clump = 0;
        mien_spawn_def def = {sizeof def, .character = mien_id_of("clump"), .key = key};
        assert_ok(mien_spawn_with(scene.world, &def, &clump));
        move_to(scene, clump, (double)key, 0);
    }
    run_for(scene, 90);
    ck_assert_float_eq(trait_of(scene, tom, "me.roof"), 1);
    ck_assert_uint_eq(count_notices(scene, MIEN_START), 21);
}

TEST(many_wants_that_do_not_interfere_are_met_one_after_another)
{
    GString *traits = scratch_string("");
    GString *wants = scratch_string("1 == 1");
    GString *actions = scratch_string("");
    for (int i = 0; i < 24; i++) {
        g_string_append_printf(traits, "<trait id='t%d'/>", i);
        g_string_append_printf(wants, " and me.t%d above 0", i);
        g_string_append_printf(actions, STEP("a%d", "", SET(1, "me.t%d")), i, i);
    }
    Scene scene = scene_of(format(ME("%s") GOAL("%s") "%s", traits->str, wants->str, actions->str));
    mien_entity tom = enter_unplaced(scene, "tom");
    run_for(scene, 30);
    ck_assert_uint_eq(count_notices(scene, MIEN_START), 24);
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), "it is met");
}

/* clang-format off */
static const char *const dead_ends[][2] = {
    {ME("<trait id='key'/><trait id='open'/><trait id='out'/>") GOAL("me.out above 0")
     STEP("unlock", "", NEEDS("me.key above 0") SET(1, "me.open"))
     STEP("leave", "", NEEDS("me.open above 0") SET(1, "me.out")),
     "me.key above 0"},
    {ME("<trait id='trees' max='9' start='3'/><trait id='logs' max='9'/><trait id='hut'/>") GOAL("me.hut above 0")
     STEP("fell", "", NEEDS("me.trees above 0") ADD(-1, "me.trees") ADD(1, "me.logs"))
     STEP("build", "", NEEDS("me.logs at least 4") SET(1, "me.hut")),
     "me.logs at least 4"},
    {ME("<trait id='cake' start='1'/><trait id='full'/>") GOAL("me.cake above 0 and me.full above 0")
     STEP("eat", "", SET(0, "me.cake") SET(1, "me.full")),
     ""},
};
/* clang-format on */

TEST_EACH(an_explanation_names_the_requirement_that_nothing_can_meet, G_N_ELEMENTS(dead_ends))
{
    Scene scene = scene_of(dead_ends[_i][0]);
    mien_entity tom = enter_unplaced(scene, "tom");
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_OBSTACLE), "no plan reaches it");
    ck_assert_str_eq(reasons_of(scene, tom, MIEN_REASON_UNMET), dead_ends[_i][1]);
    run_for(scene, 5);
    ck_assert_str_eq(started(scene), "");
}

static const char *const closures[] = {"now() above 8h", "target.shop.open above 0"};

TEST_EACH(an_explanation_names_what_keeps_every_target_from_fitting, G_N_ELEMENTS(closures))
{
    Scene scene = scene_of(format(
        ME("<trait id='coin' max='99'/><trait id='rope'/><trait id='up'/>") GOAL(
            "me.up above 0") "<model id='shop' scope='thing'><trait id='open' min='0'/></model>"
                             "<thing id='store'><offer action='buy'/></thing>" STEP(
                                 "work", "", ADD(1, "me.coin"))
                                 STEP("climb", "", NEEDS("me.rope above 0") SET(1, "me.up")) STEP(
                                     "buy", "target='thing'",
                                     NEEDS("me.coin at least 5") NEEDS("%s") SET(1, "me.rope")),
        closures[_i]));
    enter_unplaced(scene, "store");
    ck_assert_str_eq(reasons_of(scene, enter_unplaced(scene, "tom"), MIEN_REASON_UNMET),
                     closures[_i]);
    run_for(scene, 5);
    ck_assert_str_eq(started(scene), "");
}

TEST(part_of_the_way_is_gone_if_someone_else_may_supply_the_rest)
{
    Scene scene = scene_for_tom(
        ME("<trait id='cloth' max='9' start='1'/><trait id='coats' max='9'/>")
            GOAL("me.coats at least 3")
                STEP("sew", "", NEEDS("me.cloth above 0") ADD(-1, "me.cloth") ADD(1, "me.coats"))
                    STEP("give", "target='character'", ADD(1, "target.me.cloth")));
    run_for(scene, 5);
    ck_assert_str_eq(started(scene), "sew");
}
