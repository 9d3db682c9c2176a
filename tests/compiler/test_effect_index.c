/* Tests which actions the compiler lists as moving a goal the right way. */
#include "tests/support/content.h"

#define UP "<effect add='0.1' to='m.a'/>"
#define DOWN "<effect add='-0.1' to='m.a'/>"
#define RULE(attributes, effect)                                                                   \
    "</action><rule on='act' " attributes ">" effect "</rule><action id='z'>"

typedef struct Case {
    const char *wants;
    const char *effects;
    bool helps;
} Case;

static bool helps(const char *wants, const char *effects)
{
    const Compilation *compilation = try_body(
        format("<model id='m'><trait id='a'/><trait id='b'/><trait id='size' min='0'/>"
               "<trait id='against'><link to='a' weight='-1'/><link to='b'/></trait>"
               "<trait id='top' combine='strongest'><link to='a'/><link to='b'/></trait>"
               "<trait id='rested' rate='if(doing(self, act), 1, 0)'/><trait id='ripe' rate='1'/>"
               "<trait id='lack' formula='1 - a'/></model><character id='tom'/>"
               "<model id='bond' scope='tie'><trait id='liking'/></model>"
               "<model id='sky' scope='world'><trait id='rain'/></model>"
               "<role id='boss' inverse='clerk'/><role id='clerk'/><event id='news' memory='1h'/>"
               "<goal id='goal' target='character' wants='%s'/>"
               "<action id='act' target='character'>%s</action>",
               wants, effects));
    if (compilation->project->diagnostics->list->len > 0) {
        only_problem(compilation, "unreachable-goal", "'goal'");
        return false;
    }
    return true;
}

/* Whether raising m.a helps, and whether lowering it does. */
static const struct {
    const char *wants;
    bool up;
    bool down;
} goals_and_ways[] = {
    {"m.a above 0", true, false},
    {"0 at least m.a", false, true},
    {"not m.a above 0", false, true},
    {"m.b - m.a above 0", false, true},
    {"-2 * m.a below 1", true, false},
    {"m.a * m.size above 0", true, false},
    {"m.a * m.b above 0", true, true},
    {"m.a / -2 above 0", false, true},
    {"1 / (m.a + 2) above 0.5", false, true},
    {"abs(m.a) above 0.5", true, true},
    {"m.a == 0.5", true, true},
    {"min(m.a, m.b) above 0 or m.size above 0", true, false},
    {"floor(clamp(m.a, 0, 1)) above 0", true, false},
    {"if(m.b above 0, -m.a, 0) above 0", false, true},
    {"sqrt(m.a) above 0.5", true, false},
    {"-m.a * sqrt(m.b) above 0", false, true},
    {"pow(m.a, 2) above 0.5", true, true},
    {"pow(m.a + 1, 2) above 0.5", true, false},
    {"pow(m.a + 2, -2) above 0.5", false, true},
    {"pow(2, m.a) above 1", true, false},
    {"pow(0.5, m.a) above 1", false, true},
    {"m.a * pow(m.size, m.b) above 0", true, false},
    {"m.a * pow(m.b, 3) above 0", true, true},
    {"logistic(m.a) above 0.5", true, false},
    {"logistic(m.a, 0, -5) above 0.5", false, true},
    {"linear(m.a, 1, 0) above 0.5", false, true},
    {"bell(m.a) above 0.5", true, true},
    {"m.against above 0", false, true},
    {"m.top above 0", true, false},
    {"m.lack above 0", false, true},
    {"m.b above 0", false, false},
    {"target.m.a above 0", false, false},
};

TEST_EACH(an_action_helps_if_it_moves_a_trait_the_way_that_raises_the_goal,
          G_N_ELEMENTS(goals_and_ways))
{
    ck_assert_msg(helps(goals_and_ways[_i].wants, UP) == goals_and_ways[_i].up &&
                      helps(goals_and_ways[_i].wants, DOWN) == goals_and_ways[_i].down,
                  "%s", goals_and_ways[_i].wants);
}

static const Case cases[] = {
    {"m.a above 0", "<effect add='m.size' to='m.a'/>", true},
    {"m.a below 0", "<effect add='m.size' to='m.a'/>", false},
    {"m.a below 0", "<effect add='0.1' to='m.against'/>", true},
    {"m.a above 0.5", "<effect assign='0.6' to='m.a'/>", true},
    {"m.a above 0.5", "<effect assign='0.5' to='m.a'/>", false},
    {"m.a at least 0.3", "<effect assign='0.3' to='m.a'/>", true},
    {"m.a above 0", "<effect add='1' to='m.a' at='start'/>", true},
    {"m.a above 0", "<effect add='1' to='m.a' at='failed refused interrupted'/>", false},
    {"m.a above 0", "<effect add='1' to='target.m.a'/>", false},
    {"m.a above 0", "<effect add='1' to='target.m.a' both='true'/>", true},
    {"target.m.lack below 0.5", "<effect add='1' to='target.m.a'/>", true},
    {"tom.m.a above 0", "<effect add='1' to='target.m.a'/>", true},
    {"any(ties, it.m.a above 0)", "<effect add='1' to='target.m.a'/>", true},
    {"sky.rain above 0", "<effect add='1' to='world.sky.rain'/>", true},
    {"tie(target, self).bond.liking above 0",
     "<effect add='1' to='tie(self, target).bond.liking'/>", false},
    {"tie(target, self).bond.liking above 0",
     RULE("as='target'", "<effect add='event.amount' to='tie(self, actor).bond.liking'/>"), true},
    {"m.a above 0", RULE("as='actor'", UP), true},
    {"m.a above 0", RULE("as='witness target'", UP), false},
    {"m.a above 0", RULE("if='m.b above 0'", UP), true},
    {"m.a above 0",
     "<emit event='news' to='self'/></action><rule on='news'>" UP "</rule><action id='z'>", true},
    {"m.a above 0", "</action><rule on='news'>" UP "</rule><action id='z'>", false},
    {"m.a above 0",
     "<effect add='1' to='m.b'/></action><rule when='m.b above 0'>" UP "</rule><action id='z'>",
     true},
    {"m.a above 0",
     "<effect add='-1' to='m.b'/></action><rule when='m.b above 0'>" UP "</rule><action id='z'>",
     false},
    {"m.rested above 0", "", true},
    {"m.ripe above 0", "", false},
    {"m.ripe above 0", "</action><action id='wait' weight='0'>", true},
    {"m.ripe below 0", "</action><action id='wait' weight='0'>", false},
    {"not any(memories, it is news)", "<forget about='news'/>", true},
    {"tied(self, target)", "<grant role='boss'/>", true},
    {"tie(self, target) is boss", "<grant role='boss'/>", true},
    {"tie(self, target) is boss", "<revoke role='boss'/>", false},
    {"tie(self, target) is not boss", "<revoke role='boss'/>", true},
    {"tie(target, self) is clerk", "<grant role='boss'/>", true},
    {"tie(self, target) is clerk", "<grant role='boss'/>", false},
    {"any(memories, it is news)", "<emit event='news' to='self'/>", true},
    {"any(memories, it is news)", "<emit event='news' to='target'/>", false},
};

TEST_EACH(an_effect_helps_only_if_it_moves_the_right_entity_the_right_way, G_N_ELEMENTS(cases))
{
    ck_assert_msg(helps(cases[_i].wants, cases[_i].effects) == cases[_i].helps, "%s by %s",
                  cases[_i].wants, cases[_i].effects);
}

TEST(an_action_that_is_not_remembered_meets_no_goal_about_memories)
{
    const Compilation *compilation =
        try_body("<goal id='goal' wants='any(memories, it is act)'/><action id='act'/>");
    ck_assert_uint_eq(compilation->project->diagnostics->list->len, 2);
    assert_contains(problems_of(compilation), "[unreachable-goal]");
    assert_contains(problems_of(compilation), "'act' is not remembered");
}
