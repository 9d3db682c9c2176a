/* Renaming and deleting reach every place that names something, in behaviour and scenarios too. */
#include "compiler/edit/references.h"
#include "playtest/sim/trial.h"
#include "tests/support/edit.h"

#include <math.h>

/* Each mark stands for a use of one id: @ the character, # the archetype, $ the thing, ^ the
 * population, ~ the model and ` its trait. Where the same word is written out, it names something
 * else, and must not be renamed. */
static const char marked[] =
    "<model id='~'><trait id='`' start='rest' rest='0.1' rate='1'/><trait id='rest'/>"
    "<trait id='late' start='`'/>"
    "<trait id='f' formula='if(` above 0 and ` at least target_, @.`, @.~.`)'/>"
    "<trait id='target_'/>"
    "<choice id='mood'><option id='calm'/></choice></model>"
    "<model id='bond' scope='tie'><trait id='liking' start='target.~.`'/></model>"
    "<role id='tom'/><event id='tom' memory='9'/><event id='guard' memory='1'/>"
    "<archetype id='#'/><character id='@' like='#'/>"
    "<character id='ann'><tie to='@' as='tom'/><tie to='$'/></character>"
    "<thing id='$'><offer action='well'/></thing><thing id='spring' like='$'/>"
    "<population id='^'><member like='#'/></population>"
    "<action id='well' target='thing' duration='distance(@, $)'>"
    "<require that='target is $ and doing(@, well, $) and not (@ is not #)'/>"
    "<consider input='score(~.mood.calm) + tie(self, @).bond.liking'/>"
    "<require that='any(memories, it is tom and it.actor is @ and any(ties, it is @) and "
    "(it is guard) and it.target.~.` above 0) or tie(@, ann) is tom'/>"
    "<effect add='1' to='@.~.`' each='memories' if='it is tom'/>"
    "<emit event='tom' actor='@' target='$' to='@'/><forget about='tom' actor='@'/>"
    "<grant role='tom' who='@' of='$'/></action>"
    "<rule on='tom' if='event is tom and actor is @'><tell to='@'/></rule>"
    "<routine id='day'><step action='well' target='$'/></routine>"
    "<scenario id='base' abstract='true' length='5'><place id='tom' x='0' y='0'/>"
    "<expect never='tom' by='@, ann' to='$'/><expect never='tom' by='guard'/></scenario>"
    "<scenario id='one' like='base'><spawn who='@' at='tom'><set trait='~.`' value='1'/></spawn>"
    "<spawn who='ann'/><spawn id='$' who='$'/><crowd id='guard' who='#' count='2'/>"
    "<spawn population='^'&/><tally id='tom' happens='tom' by='folk'/>"
    "<at time='1' each='self is #'><move who='@' to='tom'/>"
    "<force who='ann @' action='well' target='$'/></at>"
    "<expect that='tom.count at least @.~.` + guard1.~.` + folk.~.`'/></scenario>"
    "<scenario id='two' length='5'><spawn who='#'/><expect never='guard' by='#'/></scenario>";

static const struct {
    const char *mark;
    const char *own_id;
    Address address;
} names[] = {
    {"@", "tom", {ELEMENT_CHARACTER, .id = "tom"}},
    {"#", "guard", {ELEMENT_ARCHETYPE, .id = "guard"}},
    {"$", "well", {ELEMENT_THING, .id = "well"}},
    {"^", "folk", {ELEMENT_POPULATION, .id = "folk"}},
    {"~", "m", {ELEMENT_MODEL, .id = "m"}},
    {"`", "above", {ELEMENT_TRAIT, .id = "m.above"}},
};

/* `renamed` is a mark whose id is to be "fresh", or "". */
static char *source_with(const char *renamed)
{
    GString *text = scratch_string(marked);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        bool is_renamed = strcmp(names[i].mark, renamed) == 0;
        g_string_replace(text, names[i].mark, is_renamed ? "fresh" : names[i].own_id, 0);
    }
    g_string_replace(text, "&", *renamed == '^' ? " id='folk'" : "", 0);
    return wrapped(text->str);
}

static Editing *open_marked(void)
{
    write_file("game.xml", source_with(""));
    Editing *editing = editing_open("game.xml");
    blob_of(editing->compilation);
    return editing;
}

TEST_EACH(a_rename_reaches_every_use_and_no_namesake, G_N_ELEMENTS(names))
{
    Editing *editing = open_marked();
    editing_do(editing, (Change){CHANGE_RENAME, names[_i].address, .text = "fresh"});
    blob_of(editing->compilation);
    ck_assert_str_eq(editing_saved(editing, "game.xml"), source_with(names[_i].mark));
}

/* Expressions that the compiler rejects, or never reads. @ stands for the id that is renamed. */
static const struct {
    Address address;
    const char *body;
} uncompiled[] = {
    {{ELEMENT_TRAIT, .id = "m.old"},
     "<model id='m'><defaults rest='@' half-life='1 + m.@'/>"
     "<trait id='@' rest='0' half-life='1'/></model>"},
    {{ELEMENT_TRAIT, .id = "m.old"},
     "<model id='m'><trait id='@'/><trait id='f' formula='2 * @'/><trait id='g' offset='@'/>"
     "</model><override trait='m.f' formula='@'/><override trait='m.g' formula='1'/>"},
    {{ELEMENT_TRAIT, .id = "m.old"},
     "<model id='m'><trait id='@'/><trait id='f' formula='gone + @ * * @) = mxa(@, target.@'/>"
     "<trait id='f' formula='@ +'/></model>"},
    {{ELEMENT_CHARACTER, .id = "old"},
     "<model id='m'><trait id='a'/></model><character id='@'/><action id='x'>"
     "<require that='distance(@ @) ? @.m.gone : @ is @ and'/><tell to='@ please'/></action>"},
    {{ELEMENT_EVENT, .id = "old"},
     "<event id='@' memory='1'/><rule when='event is @ or any(memories, 1 1 and it is @'>"
     "<forget each='memories' if='! it is @'/></rule>"},
    {{ELEMENT_SCENARIO, "s", {{ELEMENT_TALLY, 0}}},
     "<event id='e'/><scenario id='s' abstract='true'><tally id='@' happens='e'/>"
     "<expect that='@.count = @.gone'/></scenario>"},
    {{ELEMENT_SCENARIO, "s", {{ELEMENT_SPAWN, 0}}},
     "<model id='m'><trait id='a'/></model><archetype id='folk'/><scenario id='s' abstract='true'>"
     "<spawn id='@' who='folk'/><expect that='@.m.a > > distance(@, @'/></scenario>"},
};

static char *body_with(const char *body, const char *id)
{
    GString *text = scratch_string(body);
    g_string_replace(text, "@", id, 0);
    return wrapped(text->str);
}

TEST_EACH(a_rename_reaches_expressions_that_are_not_compiled, G_N_ELEMENTS(uncompiled))
{
    write_file("game.xml", body_with(uncompiled[_i].body, "old"));
    Editing *editing = editing_open("game.xml");
    editing_do(editing, (Change){CHANGE_RENAME, uncompiled[_i].address, .text = "fresh"});
    ck_assert_str_eq(editing_saved(editing, "game.xml"), body_with(uncompiled[_i].body, "fresh"));
}

TEST(a_start_at_rest_is_never_taken_for_a_trait_of_that_name)
{
    Editing *editing = open_marked();
    editing_do(editing, (Change){CHANGE_RENAME, AT(TRAIT, "m.rest"), .text = "sleep"});
    editing_do(editing, (Change){CHANGE_RENAME, AT(TRAIT, "m.above"), .text = "rest"});
    blob_of(editing->compilation);
    assert_contains(editing_saved(editing, "game.xml"), "<trait id='rest' start='rest'");
    assert_contains(read_file("game.xml", NULL), "<trait id='late' start='m.rest'/>");
}

static const struct {
    Change change;
    const char *reason;
} refusals[] = {
    {{CHANGE_RENAME, {ELEMENT_CHARACTER, .id = "tom"}, .text = "tom-2"}, "An expression names tom"},
    {{CHANGE_RENAME, {ELEMENT_CHARACTER, .id = "tom"}, .text = "Self"}, "An expression names tom"},
    {{CHANGE_RENAME, {ELEMENT_CHARACTER, .id = "tom"}, .text = "guard2"}, "scenario one already"},
    {{CHANGE_RENAME, {ELEMENT_CHARACTER, .id = "tom"}, .text = "kin"}, "also a tag"},
    {{CHANGE_RENAME, {ELEMENT_THING, .id = "well"}, .text = "pump"}, "also a tag"},
    {{CHANGE_RENAME, {ELEMENT_CHARACTER, .id = "kith"}, .text = "Old Kith"}, "A list names kith"},
    {{CHANGE_RENAME, {ELEMENT_MODEL, .id = "m"}, .text = "target"}, "a meaning of its own"},
    {{CHANGE_VALUE, {ELEMENT_CHARACTER, .id = "tom"}, .other = "bond.liking", .text = "1"},
     "a trait of ties"},
    {{CHANGE_ADD, {ELEMENT_POPULATION, "folk", {{ELEMENT_NORMAL, 0}}}, .other = "bond.liking"},
     "a trait of ties"},
};

TEST_EACH(a_change_that_would_break_a_use_is_refused, G_N_ELEMENTS(refusals))
{
    write_file("base.xml", source_with(""));
    write_file("game.xml",
               wrapped("<include href='base.xml'/><character id='kith' tags='kin'/>"
                       "<thing id='bucket' tags='well'/><scenario id='three'>"
                       "<spawn who='kith'/><expect never='tom' by='kith'/></scenario>"));
    const char *refusal = editing_try(editing_open("game.xml"), refusals[_i].change);
    ck_assert_ptr_nonnull(refusal);
    assert_contains(refusal, refusals[_i].reason);
}

TEST(deleting_a_thing_removes_its_ties_and_leaves_behaviour_to_fix)
{
    Editing *editing = open_marked();
    g_autoptr(GPtrArray) uses = describe_uses(editing->compilation->project, AT(THING, "well"));
    g_ptr_array_add(uses, NULL);
    ck_assert_str_eq(scratch_keep(g_strjoinv("; ", (char **)uses->pdata), g_free),
                     "ann has a tie to well; spring is like well; action well names well; "
                     "routine day names well; scenario base names well; "
                     "scenario one spawns well; scenario one names well");
    editing_do(editing, (Change){CHANGE_DELETE, .at = AT(THING, "well")});
    GString *expected = scratch_string(source_with(""));
    g_string_replace(expected, "<tie to='well'/>", "", 0);
    g_string_replace(expected, "<thing id='well'><offer action='well'/></thing>", "", 0);
    g_string_replace(expected, " like='well'", "", 0);
    ck_assert_str_eq(editing_saved(editing, "game.xml"), expected->str);
    ck_assert_uint_gt(editing->compilation->project->diagnostics->errors, 0);
}

/* ---- Whole projects ------------------------------------------------------------------------- */

/* Whether the trait depends on random(). Its draws are salted with ids, so a rename may change
 * it. */
static bool is_random(const Trait *trait)
{
    const Expression *expressions[] = {trait->expression, trait->start_expression};
    bool drawn = false;
    for (size_t i = 0; i < G_N_ELEMENTS(expressions); i++) {
        for (uint32_t j = 0; expressions[i] && j < expressions[i]->count; j++) {
            const Step *step = &expressions[i]->steps[j];
            drawn |= step->opcode == MIEN_OP_RANDOM || (step->trait && is_random(step->trait));
        }
    }
    for (uint32_t i = 0; i < trait->link_count; i++) {
        drawn |= is_random(trait->links[i].to);
    }
    return drawn;
}

/* Spawns everyone and lists their values in the order declared, which a rename does not change. */
static char *list_values(const Compilation *compilation)
{
    const Project *project = compilation->project;
    mien_world *world = world_with(blob_of(compilation), NULL);
    g_autoptr(GArray) entities = g_array_new(false, false, sizeof(mien_entity));
    FOR_EACH (const Named, character, project->characters.list) {
        mien_spawn_def def = {sizeof def, .character = mien_id_of(character->id)};
        def.key = def.character;
        mien_entity entity = 0;
        assert_ok(mien_spawn_with(world, &def, &entity));
        g_array_append_val(entities, entity);
    }
    GString *values = scratch_string("");
    FOR_EACH (const Trait, trait, project->traits.list) {
        guint count = is_random(trait) ? 0 : entities->len;
        for (guint i = 0; i < count; i++) {
            float value = 0;
            mien_get(world, g_array_index(entities, mien_entity, i), mien_id_of(trait->named.id),
                     &value);
            g_string_append_printf(values, "%ld ", lroundf(value * 1000));
        }
    }
    return values->str;
}

/* A rename may change a scenario's random draws, but its expectations must still hold. */
static void assert_scenario_holds(const Editing *editing, const char *id)
{
    g_autoptr(GHashTable) texts = document_snapshot(editing->document);
    CompileOptions options = {LIBRARY_FOLDER, texts, .for_playtest = true};
    const char *root = document_root(editing->document);
    g_autoptr(Compilation) compilation =
        compile_bytes(root, g_hash_table_lookup(texts, root), &options);
    blob_of(compilation);
    const Scenario *scenario = g_hash_table_lookup(compilation->project->scenarios.by_id, id);
    g_autoptr(GPtrArray) trials = g_ptr_array_new_with_free_func((GDestroyNotify)trial_free);
    g_ptr_array_add(trials, trial_new(compilation, scenario, NULL, 1));
    trials_run(trials, 1, NULL, NULL);
    ck_assert(((const Trial *)trials->pdata[0])->passed);
}

static void list_own(const Project *project, const Registry *registry, GArray *addresses)
{
    FOR_EACH (const Named, named, registry->list) {
        if (!source_is_library(project, named->place.source)) {
            Address address = {named->node->element, .id = format("%s", named->id)};
            g_array_append_val(addresses, address);
        }
    }
}

static const struct {
    const char *root;
    const char *scenario;
} projects[] = {
    {EVERYTHING, NULL},
    {EXAMPLES_FOLDER "/brothers/brothers.xml", "upset_then_home"},
    {EXAMPLES_FOLDER "/village/village.xml", NULL},
    {EXAMPLES_FOLDER "/island/island.xml", NULL},
};

/* Nothing is saved, so the files stay as they are. */
TEST_EACH(every_id_of_a_project_can_be_renamed, G_N_ELEMENTS(projects))
{
    Editing *editing = editing_open(projects[_i].root);
    const Project *project = editing->compilation->project;
    const char *values = list_values(editing->compilation);
    g_autoptr(GArray) addresses = g_array_new(false, false, sizeof(Address));
    /* A trait's id holds its model's, so traits go first. */
    list_own(project, &project->traits, addresses);
    list_own(project, &project->models, addresses);
    list_own(project, &project->characters, addresses);
    list_own(project, &project->populations, addresses);
    ck_assert_uint_ge(addresses->len, 8);
    for (guint i = 0; i < addresses->len; i++) {
        Address address = g_array_index(addresses, Address, i);
        editing_do(editing, (Change){CHANGE_RENAME, address, .text = format("renamed_%u", i)});
        ck_assert_ptr_null(address_named(editing->compilation->project, address));
        ck_assert_msg(strcmp(list_values(editing->compilation), values) == 0,
                      "renaming %s changed a value", address.id);
    }
    if (projects[_i].scenario) {
        assert_scenario_holds(editing, projects[_i].scenario);
    }
}
