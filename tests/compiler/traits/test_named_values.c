/* Leaves whose values have names: in expressions, sets, casts, populations and overrides. */
#include "tests/support/edit.h"
#include "tests/support/minds.h"

static const char quest[] =
    "<model id='quest'><defaults min='0.2' start='0.5' half-life='1'/>"
    "<trait id='stage' values='unknown offered on_the_way done'/><trait id='zeal'/></model>"
    "<model id='pact' scope='tie'><trait id='terms' values='war truce NA' start='truce'/></model>";

static Compilation *try_quest(const char *rest)
{
    return try_body(format("%s\n%s", quest, rest));
}

/* The stage is on_the_way. */
static const struct {
    const char *formula;
    float value;
} formulas[] = {
    {"quest.stage", 2},
    {"quest.stage is on_the_way", 1},
    {"quest.stage IS Done", 0},
    {"quest.stage is not done and not quest.stage is offered", 1},
    {"self.quest.stage == on_the_way and mo.quest.stage != unknown", 1},
    {"quest.stage at least offered and quest.stage below done", 1},
    {"quest.stage is if(quest.zeal above 2, done, on_the_way)", 1},
    {"quest.stage is mo.quest.stage", 1},
    {"quest.stage.done - quest.stage", 1},
    {"tie(self, mo).pact.terms is truce", 1},
    {"if(self is mo, quest.stage.offered, 7)", 1},
};

TEST_EACH(a_name_stands_for_its_place_in_the_list, G_N_ELEMENTS(formulas))
{
    const mien_blob *blob = blob_of(try_quest(
        format("<character id='mo'><set trait='quest.stage' value='On_The_Way'/></character>"
               "<model id='f'><trait id='f' formula='%s'/></model>",
               formulas[_i].formula)));
    ck_assert_float_eq(value_of(actor_from(blob, "mo"), "f.f"), formulas[_i].value);
}

TEST(a_named_leaf_starts_as_its_first_value_and_ignores_the_defaults_for_numbers)
{
    Actor actor = actor_from(blob_of(try_quest("")), NULL);
    ck_assert_float_eq(value_of(actor, "quest.stage"), 0);
    set_value(actor, "quest.stage", 9);
    pass_seconds(actor, 10);
    ck_assert_float_eq(value_of(actor, "quest.stage"), 3);
}

TEST(leaves_can_share_their_names_and_their_start)
{
    Actor actor =
        actor_from(compile_body("<model id='m'><defaults values='no yes rest' start='rest'/>"
                                "<trait id='a'/><trait id='b' start='if(a is rest, yes, no)'/>"
                                "</model>"),
                   NULL);
    ck_assert_float_eq(value_of(actor, "m.a"), 2);
    ck_assert_float_eq(value_of(actor, "m.b"), 1);
}

TEST(a_goal_is_planned_through_named_values)
{
    Scene scene = scene_from(
        blob_of(try_quest(
            "<goal id='finish' wants='quest.stage is done'/>"
            "<action id='arrive' weight='0'><require that='quest.stage is on_the_way'/>"
            "<effect assign='if(quest.zeal at least 0, done, unknown)' to='quest.stage'/></action>"
            "<action id='ask' weight='0'><require that='quest.stage is unknown'/>"
            "<effect assign='offered' to='self.quest.stage'/></action>"
            "<action id='leave' weight='0'><require that='quest.stage is offered'/>"
            "<effect add='1' to='quest.stage'/></action>")),
        (mien_world_def){0});
    mien_entity mo = enter_unplaced(scene, "mo");
    run_for(scene, 6);
    ck_assert_str_eq(started(scene), "ask leave arrive");
    ck_assert_float_eq(trait_of(scene, mo, "quest.stage"), 3);
}

TEST(a_cast_has_names_as_people_type_them)
{
    write_file("folk.csv", "id;stage;ties\na; On the way ;b with pact.terms=NA\nb;on-the-way\n"
                           "c;DONE\nd;1\ne;\nf;NA\n");
    assert_same_blob(
        try_quest("<cast href='folk.csv'/>"),
        try_quest("<character id='a'><set trait='quest.stage' value='2'/>"
                  "<tie to='b'><set trait='pact.terms' value='2'/></tie></character>"
                  "<character id='b'><set trait='quest.stage' value='2'/></character>"
                  "<character id='c'><set trait='quest.stage' value='3'/></character>"
                  "<character id='d'><set trait='quest.stage' value='offered'/></character>"
                  "<character id='e'/><character id='f'/>"));
}

TEST_EACH(a_cell_that_names_no_value_is_an_error, 5)
{
    static const char *const cells[] = {"dnoe", "TRUE", "1.5", "4", "-1"};
    write_file("folk.csv", format("id,stage\na,%s\n", cells[_i]));
    only_problem(try_quest("<cast href='folk.csv'/>"), "unknown-name",
                 format("quest.stage has no value '%s'", cells[_i]));
}

TEST(a_population_draws_names_and_its_patterns_pass_over_named_leaves)
{
    const char *population =
        "<population id='p'><normal trait='quest.*' sd='1'/>%s</population>"
        "<population id='q'><pick trait='quest.stage' values='%s'/></population>";
    GString *texts[2];
    for (int i = 0; i < 2; i++) {
        texts[i] = scratch_string(population);
        g_string_replace(texts[i], "%s",
                         format("<some id='s'><candidate trait='quest.stage' value='%s'/></some>",
                                i ? "1" : "offered"),
                         1);
        g_string_replace(texts[i], "%s", i ? "3 1" : "done offered", 1);
    }
    g_string_replace(texts[1], "quest.*", "quest.zeal", 1);
    assert_same_blob(try_quest(texts[0]->str), try_quest(texts[1]->str));
}

TEST(two_mods_each_add_a_value)
{
    write_file("game.xml", wrapped(quest));
    write_file("a.xml", wrapped("<override trait='quest.stage' values='+failed'/>"));
    write_file("b.xml", wrapped("<override trait='quest.stage' values='+paid -offered'/>"));
    GString *edited = scratch_string(quest);
    g_string_replace(edited, "offered on_the_way done", "on_the_way done failed paid", 1);
    assert_same_blob(
        try_body("<include href='b.xml'/><include href='a.xml'/><include href='game.xml'/>"),
        try_body(edited->str));
}

TEST(a_rename_tells_a_value_from_a_character_of_that_name)
{
    const char *rest =
        "<character id='done'/><rule when='done.quest.stage is done'>"
        "<effect assign='done' to='done.quest.stage' if='quest.stage.done above 0'/></rule>"
        "<override trait='quest.stage' start='done'/>";
    write_file("main.xml", wrapped(format("%s%s", quest, rest)));
    Editing *editing = editing_open("main.xml");
    editing_do(editing, (Change){CHANGE_RENAME, AT(CHARACTER, "done"), .text = "mo"});
    editing_do(editing, (Change){CHANGE_RENAME, AT(TRAIT, "quest.stage"), .text = "leg"});
    assert_contains(editing_saved(editing, "main.xml"),
                    "<rule when='mo.quest.leg is done'>"
                    "<effect assign='done' to='mo.quest.leg' if='quest.leg.done above 0'/></rule>"
                    "<override trait='quest.leg' start='done'/>");
}

static const struct {
    const char *rest;
    const char *code;
    const char *part;
} faults[] = {
    {"<rule when='quest.stage is ofered'/>", "unknown-name", "did you mean 'offered'?"},
    {"<rule when='quest.stage is truce'/>", "unknown-name", "unknown offered on_the_way done"},
    {"<rule when='quest.stage.truce above 0'/>", "unknown-name", "no value 'truce'"},
    {"<rule when='quest.stage is'/>", "syntax", "ends too soon"},
    {"<rule when='quest.zeal is done'/>", "type", "named 'values'"},
    {"<rule when='quest.stage is tie(self, self).pact.terms'/>", "type", "different values"},
    {"<action id='a'><effect assign='war' to='quest.stage'/></action>", "unknown-name", "'war'"},
    {"<action id='a'><effect assign='0.5' to='quest.stage'/></action>", "unknown-name", "'0.5'"},
    {"<action id='a'><effect add='0.5' to='quest.stage'/></action>", "bad-number", "whole"},
    {"<character id='c'><set trait='quest.stage' value='gone'/></character>", "unknown-name",
     "'gone'"},
    {"<character id='c'><set trait='quest.zeal' value='done'/></character>", "bad-number",
     "'done'"},
    {"<override trait='quest.stage' start='4'/>", "unknown-name", "'4'"},
    {"<override trait='quest.stage' rate='1'/>", "misplaced", "'rate'"},
    {"<override trait='quest.stage' values='a A'/>", "duplicate", "'A'"},
    {"<override trait='quest.stage' values='1st'/>", "bad-id", "'1st'"},
    {"<override trait='quest.stage' values='true maybe'/>", "bad-id", "'true'"},
    {"<override trait='quest.stage' values=','/>", "missing", "no values"},
    {"<override trait='quest.stage'><influence from='zeal'/></override>", "misplaced",
     "<influence>"},
    {"<status id='s'><modify trait='quest.stage' by='1'/></status>", "misplaced", "<modify>"},
    {"<population id='p'><uniform trait='quest.stage'/></population>", "misplaced", "<pick"},
    {"<model id='m'><trait id='a' values='x y'/><trait id='b'><link to='a'/></trait></model>",
     "bad-link", "named values"},
    {"<model id='m'><trait id='f' formula='1' values='x y'/></model>", "misplaced", "not a leaf"},
};

TEST_EACH(what_would_leave_the_list_is_refused, G_N_ELEMENTS(faults))
{
    const Diagnostic *problem =
        only_problem(try_quest(faults[_i].rest), faults[_i].code, faults[_i].part);
    ck_assert_uint_eq(problem->position.line, 3);
}
