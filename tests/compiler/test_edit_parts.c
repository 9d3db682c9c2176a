/* Behaviour can be edited, and so can the parts that the project keeps no list of. */
#include "compiler/edit/references.h"
#include "tests/support/edit.h"

#define PART(kind, name, child, number)                                                            \
    ((Address){ELEMENT_##kind, name, {{ELEMENT_##child, number}}})

static const char behaviour[] =
    "<model id='m'><trait id='a'/><choice id='c'><option id='yes'/><option "
    "id='no'/></choice></model>\n"
    "<tag id='rude'/><role id='boss' inverse='staff'/><role id='staff'/>\n"
    "<character id='tom'><tie to='ann' as='boss'/></character><character id='ann'/>\n"
    "<thing id='bed'><offer action='nap'/></thing>\n"
    "<action id='nap' target='thing'/>\n"
    "<action id='shout' role='boss' tags='rude' memory='1h'>\n"
    "  <require that='tie(self, target) is boss and not doing(target, shout)'/>\n"
    "  <consider input='score(m.c.yes)' curve='logistic' middle='0.2'/>\n"
    "  <!-- first -->\n"
    "  <effect add='0.1' to='m.a'/>\n"
    "  <emit event='shout'/> <!-- second -->\n"
    "</action>\n"
    "<rule on='shout rude' if='event is shout or any(memories, it is rude)'/>\n"
    "<goal id='calm' wants='m.a above 0'/>\n"
    "<routine id='day'><step action='shout'/><step action='nap'/></routine>\n"
    "<scenario id='base'><place id='yard'/><spawn who='tom' at='yard'/>\n"
    "<tally id='rows' happens='shout calm day'/></scenario>\n"
    "<scenario id='heir' like='base'><spawn who='ann' at='yard'/><expect that='rows.count above "
    "0'/>"
    "</scenario>\n"
    "<scenario id='other'><place id='yard'/><spawn who='tom' at='yard'/></scenario>";

static Editing *open_behaviour(void)
{
    write_file("game.xml", wrapped(behaviour));
    Editing *editing = editing_open("game.xml");
    blob_of(editing->compilation);
    return editing;
}

static Address in_file(const Editing *editing, Element child, uint32_t index)
{
    return address_child((Address){ELEMENT_MIEN, .id = document_root(editing->document)}, child,
                         index);
}

static guint occurrences(const char *text, const char *word)
{
    guint count = 0;
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word)) {
        count++;
    }
    return count;
}

TEST(a_rename_of_behaviour_reaches_every_use)
{
    Editing *editing = open_behaviour();
    const struct {
        Address address;
        const char *old_id;
        guint uses;
    } renames[] = {
        {AT(ACTION, "shout"), "shout", 7},
        {AT(ROLE, "boss"), "boss", 4},
        {in_file(editing, ELEMENT_TAG, 0), "rude", 4},
        {AT(GOAL, "calm"), "calm", 2},
        {AT(ROUTINE, "day"), "day", 2},
        {PART(CHOICE, "m.c", OPTION, 0), "yes", 2},
        {AT(CHOICE, "m.c"), "c", 2},
        {PART(SCENARIO, "base", PLACE, 0), "yard", 3},
        {PART(SCENARIO, "base", TALLY, 0), "rows", 2},
        {AT(SCENARIO, "base"), "base", 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(renames); i++) {
        const char *id = format("new_%s_", renames[i].old_id);
        editing_do(editing, (Change){CHANGE_RENAME, renames[i].address, .text = id});
        blob_of(editing->compilation);
        ck_assert_uint_eq(occurrences(editing_saved(editing, "game.xml"), id), renames[i].uses);
    }
}

TEST(a_rename_that_would_change_what_matches_is_refused)
{
    Editing *editing = open_behaviour();
    Change change = {CHANGE_RENAME, AT(ACTION, "shout"), .text = "rude"};
    assert_contains(editing_try(editing, change), "is also a tag");
    change = (Change){CHANGE_RENAME, in_file(editing, ELEMENT_TAG, 0), .text = "nap"};
    assert_contains(editing_try(editing, change), "is also an id");
    change = (Change){CHANGE_RENAME, PART(CHOICE, "m.c", OPTION, 0), .text = "NO"};
    assert_contains(editing_try(editing, change), "is in use");
}

TEST(effects_of_any_kind_are_swapped_with_their_comments)
{
    Editing *editing = open_behaviour();
    editing_do(editing, (Change){CHANGE_RAISE, .at = PART(ACTION, "shout", EMIT, 0)});
    editing_do(editing, (Change){CHANGE_LOWER, .at = PART(ROUTINE, "day", STEP, 0)});
    const char *text = editing_saved(editing, "game.xml");
    assert_contains(text, "  <emit event='shout'/> <!-- second -->\n  <!-- first -->\n  <effect ");
    assert_contains(text, "<step action='nap'/><step action='shout'/>");
}

TEST(another_shape_of_curve_drops_the_settings_that_it_lacks)
{
    Editing *editing = open_behaviour();
    Change change = {CHANGE_FIELD, PART(ACTION, "shout", CONSIDER, 0), FIELD_CURVE, .text = "bell"};
    editing_do(editing, change);
    assert_contains(editing_saved(editing, "game.xml"), "curve='bell' middle='0.2'/>");
    change.text = "points";
    editing_do(editing, change);
    assert_lacks(editing_saved(editing, "game.xml"), "middle");
    blob_of(editing->compilation);
}

TEST(deleting_an_action_takes_its_offers_and_leaves_its_steps)
{
    Editing *editing = open_behaviour();
    g_autoptr(GPtrArray) uses = describe_uses(editing->compilation->project, AT(ACTION, "nap"));
    ck_assert_uint_eq(uses->len, 2);
    ck_assert_str_eq(uses->pdata[0], "bed offers nap");
    ck_assert_str_eq(uses->pdata[1], "routine day does nap");
    editing_do(editing, (Change){CHANGE_DELETE, .at = AT(ACTION, "nap")});
    assert_lacks(editing_saved(editing, "game.xml"), "<offer");
    assert_contains(problems_of(editing->compilation), "there is no action 'nap'");
}

static void assert_addressed(const Project *project, const Node *node)
{
    ck_assert_ptr_eq(address_node(project, address_of_node(project, node)), node);
    for (const Node *child = node->first_child; child; child = child->next) {
        assert_addressed(project, child);
    }
}

TEST(every_node_has_an_address_even_with_a_duplicate_id)
{
    write_file("game.xml", wrapped(format("%s%s", behaviour, behaviour)));
    const Project *project = editing_open("game.xml")->compilation->project;
    assert_addressed(project, ((const File *)project->files->pdata[0])->root);
}

static int deepest_under(Element parent)
{
    int deepest = 0;
    for (Element child = 0; child < ELEMENT_COUNT; child++) {
        int depth = element_allows(parent, child) ? 1 + deepest_under(child) : 0;
        deepest = MAX(deepest, depth);
    }
    return deepest;
}

TEST(an_address_can_reach_as_deep_as_the_format_goes)
{
    ck_assert_int_le(deepest_under(ELEMENT_MIEN), MOST_PARTS);
}

TEST(a_policy_and_its_weights_follow_each_rename)
{
    write_file(
        "game.xml",
        wrapped(
            "<model id='m'><trait id='x'/></model><archetype id='folk'/><action id='sit'/>"
            "<choice id='c'><option id='a'/><option id='b'/></choice>"
            "<policy id='p' choice='c' layers='0'><input value='m.x'/>"
            "<reward on='a' amount='sits.count + hero.m.x'/><train scenario='s' "
            "who='hero'/></policy>"
            "<weights policy='p' outputs='a b'><input value='m.x'/><layer values='1 2 3 "
            "4'/></weights>"
            "<policy id='q' actions='sit' layers='0'><input value='m.x'/></policy>"
            "<weights policy='q' outputs='sit'><input value='m.x'/><layer values='1 2'/></weights>"
            "<scenario id='s'><spawn id='hero' who='folk'/><tally id='sits' "
            "happens='sit'/></scenario>"));
    Editing *editing = editing_open("game.xml");
    const Address renamed[] = {PART(CHOICE, "c", OPTION, 0),
                               PART(SCENARIO, "s", SPAWN, 0),
                               PART(SCENARIO, "s", TALLY, 0),
                               AT(TRAIT, "m.x"),
                               AT(ACTION, "sit"),
                               AT(CHOICE, "c"),
                               AT(SCENARIO, "s"),
                               AT(POLICY, "p")};
    for (size_t i = 0; i < G_N_ELEMENTS(renamed); i++) {
        editing_do(editing, (Change){CHANGE_RENAME, renamed[i], .text = format("new%zu", i)});
        blob_of(editing->compilation);
    }
}

TEST(a_move_that_could_change_the_project_is_refused)
{
    write_file("some.xml", wrapped("<event id='kept'/><event id='left'/>"));
    write_file("far/off.xml", wrapped(""));
    write_file("game.xml",
               wrapped("<include href='some.xml' only='kept'/><include href='far/off.xml'/>"
                       "<model id='m'><trait id='t'/></model>"));
    Editing *editing = editing_open("game.xml");
    assert_contains(
        editing_try(editing, (Change){CHANGE_MOVE, AT(MODEL, "m"), .other = "some.xml"}),
        "only in part");
    assert_contains(
        editing_try(editing, (Change){CHANGE_MOVE, AT(TRAIT, "m.t"), .other = "far/off.xml"}),
        "whole definition");
    editing_do(editing, (Change){CHANGE_MOVE, AT(MODEL, "m"), .other = "far/off.xml"});
    assert_contains(editing_saved(editing, "far/off.xml"), "<model id='m'><trait id='t'/></model>");
}
