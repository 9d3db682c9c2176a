/* Tests what a rule would do to the cast, and the map of cause and effect, with no display. */
#include "editor/model/behaviour/causes.h"
#include "editor/model/behaviour/outcomes.h"
#include "tests/support/edit.h"

#define WORLD                                                                                      \
    "<model id='me'><trait id='greed'/><trait id='rage' min='0'/>"                                 \
    "<trait id='temper' formula='2 * rage'/></model>"                                              \
    "<model id='bond' scope='tie'><trait id='liking'/></model><event id='theft' amount='0.5'/>"    \
    "<character id='ann'><set trait='me.greed' value='-1'/><set trait='me.rage' value='0.9'/>"     \
    "</character><character id='bob'><set trait='me.greed' value='0.5'/></character>"              \
    "<archetype id='villager'/><thing id='till'/>"                                                 \
    "<status id='wary'><modify trait='me.greed' by='0.1'/></status>"

static Snapshot *snapshot_of(const char *body)
{
    write_file("game.xml", wrapped(format(WORLD "%s", body)));
    Snapshot *snapshot = snapshot_new(compile_file("game.xml", &(CompileOptions){0}, NULL), 0);
    ck_assert_msg(snapshot->blob, "%s", problems_of(snapshot->compilation));
    return scratch_keep(snapshot, (GDestroyNotify)snapshot_unref);
}

static const char *told(const Outcomes *outcomes)
{
    GString *text = scratch_string("");
    FOR_EACH (const OutcomeGroup, group, outcomes->groups) {
        g_string_append_printf(text, "%s:", group->heading);
        for (guint i = 0; i < group->outcomes->len; i++) {
            const Outcome *outcome = &g_array_index(group->outcomes, Outcome, i);
            g_string_append_printf(text, group->trait ? " %s %.2f" : " %s", outcome->who->id,
                                   outcome->change);
        }
        g_string_append(text, ". ");
    }
    return text->str;
}

static const struct {
    const char *rule;
    OutcomeRequest request;
    const char *told;
} trials[] = {
    {"<rule id='r' on='theft' as='witness'>"
     "<effect add='-0.4 * (1 - 1 * me.greed) * event.amount' to='tie(self, actor).bond.liking'/>"
     "<effect add='0.2' to='me.rage'/><effect add='0.1' to='me.rage'/></rule>"
     "<rule on='theft'><effect add='0.5' to='me.greed'/></rule>",
     {.part = 0},
     "Their liking of the actor: ann -0.40 bob -0.10. Their rage: ann 0.10 bob 0.30. "},
    {"<rule id='r' on='theft' if='me.greed above 0'><apply status='wary'/></rule>",
     {.part = 0},
     "\u201cwary\u201d is given to them: bob. It does not run for: ann. "},
    {"<rule id='r' on='theft'><effect add='actor.me.greed' to='tie(self, "
     "actor).bond.liking'/></rule>",
     {.part = MIEN_AS_TARGET, .actor = "bob"},
     "Their liking of the actor: ann 0.50. "},
    {"<rule id='r' on='theft' as='hearer'><effect add='ann.me.rage / 3' to='me.greed'/></rule>",
     {.search = "BO"},
     "Their greed: bob 0.30. "},
    {"<rule id='r' when='me.rage above 0.95'><effect add='me.greed / -2' to='me.greed'/></rule>",
     {.part = 0},
     "Their greed: ann 0.50 bob -0.25. "},
    {"<model id='goods' scope='thing'><trait id='price'/></model>"
     "<thing id='ring'><set trait='goods.price' value='0.25'/></thing><rule id='r' on='theft'>"
     "<effect add='event.item.goods.price' to='me.greed'/></rule>",
     {.item = "ring"},
     "Their greed: ann 0.25 bob 0.25. "},
    {"<choice id='cry' target='character'><option id='a' text='Stop {target}!' if='me.greed below "
     "0'/>"
     "<option id='b' text='Go on.' if='me.greed above 0'/></choice>"
     "<rule id='r' on='theft'><say choice='cry' target='actor'/></rule>",
     {.part = 0},
     "\u201cStop the actor!\u201d: ann. \u201cGo on.\u201d: bob. "},
    {"<rule id='r' on='theft' if='actor is bob'><effect add='0.1' to='me.greed'/></rule>",
     {.part = 0},
     "Their greed: ann 0.10. "},
    {"<rule id='r' on='theft' if='actor is bob'><effect add='0.1' to='me.greed'/></rule>",
     {.actor = ""},
     "It does not run for: ann bob. "},
    {"<model id='job'><trait id='rank' values='none on_watch'/></model>"
     "<rule id='r' on='theft'><effect assign='on_watch' to='job.rank'/></rule>",
     {.part = 0},
     "Their rank becomes \u201con watch\u201d: ann bob. "},
    {"<rule id='r' on='theft' for='thing' as='target'/>",
     {.part = 0},
     "It runs, and moves no trait: till. "},
};

TEST_EACH(a_rule_is_tried_on_each_of_the_cast, G_N_ELEMENTS(trials))
{
    OutcomeRequest request = trials[_i].request;
    request.rule = AT(RULE, "r");
    g_autoptr(Outcomes) outcomes = outcomes_new(snapshot_of(trials[_i].rule), &request);
    ck_assert_str_eq(told(outcomes), trials[_i].told);
}

TEST(a_large_cast_is_tried_in_part_and_says_so)
{
    const char *cast = "<rule id='r' on='theft'/>";
    for (int i = 0; i < MOST_TRIED + 5; i++) {
        cast = format("%s<character id='guest_%d'/>", cast, i);
    }
    g_autoptr(Outcomes) outcomes =
        outcomes_new(snapshot_of(cast), &(OutcomeRequest){.rule = AT(RULE, "r")});
    ck_assert_uint_eq(((const OutcomeGroup *)outcomes->groups->pdata[0])->outcomes->len,
                      MOST_TRIED);
    ck_assert_uint_eq(outcomes->untried, 7);
}

static const char *lit_in(CauseMap *map, const Project *project, Address focus)
{
    GString *text = scratch_string("");
    cause_map_focus(map, address_node(project, focus));
    for (Tier tier = 0; tier < TIER_COUNT; tier++) {
        FOR_EACH (const Cause, cause, map->tiers[tier]) {
            g_string_append_printf(text, "%s%s", cause->is_lit ? cause->named->id : "",
                                   cause->is_lit ? " " : "");
        }
        g_string_append(text, "| ");
    }
    return text->str;
}

TEST(the_map_follows_formulas_and_statuses_from_event_to_action)
{
    const Project *project =
        snapshot_of(
            "<event id='gift'/><rule id='fume' on='theft'><effect add='1' to='me.rage'/></rule>"
            "<rule id='doubt' on='gift'><apply status='wary'/></rule>"
            "<action id='shout'><consider input='me.temper'/></action>"
            "<action id='hoard'><consider input='me.greed'/></action>"
            "<choice id='greet'><option id='nod'><require that='has(self, wary)'/>"
            "<consider input='me.rage'/></option></choice>")
            ->project;
    g_autoptr(CauseMap) map = cause_map_new(project);
    ck_assert_str_eq(lit_in(map, project, AT(EVENT, "theft")),
                     "theft | fume | me.rage | greet shout | ");
    ck_assert_str_eq(lit_in(map, project, AT(ACTION, "hoard")), "gift | doubt | wary | hoard | ");
    ck_assert_str_eq(lit_in(map, project, AT(CHOICE, "greet")),
                     "gift theft | doubt fume | wary me.rage | greet | ");
}
