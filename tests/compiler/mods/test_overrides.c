/* Overrides of any definition, and actions that are like another. Most tests ask that the blob is
 * the one that editing the game's own file would give. */
#include "compiler/model/origin.h"
#include "tests/support/minds.h"

static const char game[] =
    "<model id='me'><defaults min='0'/><trait id='thirst'/><trait id='nerve'/>"
    "<choice id='mood'><option id='calm'/></choice></model>\n"
    "<model id='bond' scope='tie'><trait id='trust'/><trait id='fear'/></model>\n"
    "<role id='boss'/><role id='hand'/><tag id='wet'/>\n"
    "<archetype id='sailor'/>\n"
    "<character id='ida' tags='old salt'><set trait='me.thirst' value='0.5'/>"
    "<tie to='jon'><set trait='bond.trust' value='0.2'/></tie></character><character id='jon'/>\n"
    "<thing id='pump' capacity='1'><offer action='drink'/><offer action='wash'/></thing>\n"
    "<population id='crew'><member like='sailor' weight='2'/><normal trait='me.nerve' sd='0.1'/>"
    "</population>\n"
    "<status id='damp' lasts='9'><modify trait='me.nerve' by='-0.1'/></status>\n"
    "<event id='splash' loudness='3'/>\n"
    "<rule id='flinch' on='splash'><apply status='damp'/></rule>\n"
    "<action id='drink' target='thing' reach='1' weight='0.8'>"
    "<require name='bold' that='me.nerve at least 0'/><consider input='me.thirst' from='0.1'/>"
    "<consider input='1 - me.nerve' low='0.5'/><effect add='-0.5' to='me.thirst'/></action>\n"
    "<action id='wash' target='thing' weight='0.1' tags='wet'/>\n"
    "<action id='toast' target='character'><accept weight='0.4'><consider input='me.thirst'/>"
    "</accept></action>\n"
    "<goal id='slake' wants='me.thirst below 0.2'/>\n"
    "<routine id='watch' weight='0.05'><step action='wash'/></routine>\n"
    "<choice id='reply'><option id='aye' weight='0.9'><consider input='me.nerve'/></option>"
    "<option id='nay' weight='0.2'/></choice>\n";

static Compilation *try_mod(const char *mod)
{
    write_file("game.xml", wrapped(game));
    return try_body(format("<include href='game.xml'/>\n%s", mod));
}

static Compilation *try_edited(const char *old, const char *new)
{
    GString *edited = scratch_string(game);
    ck_assert_uint_eq(g_string_replace(edited, old, new, 0), 1);
    return try_body(edited->str);
}

static const struct {
    const char *mod;
    const char *old;
    const char *new;
} edits[] = {
    {"<override action='DRINK' weight='0.3' cooldown='5'/>", "weight='0.8'",
     "weight='0.3' cooldown='5'"},
    {"<override trait='me.thirst' min=''/>", "id='thirst'", "id='thirst' min='-1'"},
    {"<override action='drink' reach=''/>", " reach='1'", ""},
    {"<override role='boss' action='toast'/>", "id='toast'", "id='toast' role='boss'"},
    {"<override event='wash' memory='1d'/>", "id='wash'", "id='wash' memory='1d'"},
    {"<override action='drink'><effect add='random()' to='me.thirst'/></override>",
     "to='me.thirst'/>", "to='me.thirst'/><effect add='random()' to='me.thirst'/>"},
    {"<override action='drink'><override effect='me.thirst' assign='0'/></override>", "add='-0.5'",
     "assign='0'"},
    {"<override action='drink'><override consider='1-ME.nerve' low='0.2'/></override>", "low='0.5'",
     "low='0.2'"},
    {"<override action='drink'><override consider='1' curve='bell'/></override>", "from='0.1'",
     "curve='bell'"},
    {"<override action='drink'><override require='bold' off='true'/></override>",
     "<require name='bold' that='me.nerve at least 0'/>", ""},
    {"<override action='drink'><override consider='1' off='true'/><override consider='2' low=''/>"
     "</override>",
     "<consider input='me.thirst' from='0.1'/><consider input='1 - me.nerve' low='0.5'/>",
     "<consider input='1 - me.nerve'/>"},
    {"<override action='toast'><accept weight='0.7'/></override>", "weight='0.4'", "weight='0.7'"},
    {"<override action='toast'><override accept='1'><override consider='1' to='2'/></override>"
     "</override>",
     "input='me.thirst'/></accept>", "input='me.thirst' to='2'/></accept>"},
    {"<override thing='pump' capacity='3'><offer action='drink'/></override>", "capacity='1'",
     "capacity='3'"},
    {"<override thing='pump'><override offer='drink' off='true'/><offer "
     "action='drink'/></override>",
     "<offer action='drink'/><offer action='wash'/>",
     "<offer action='wash'/><offer action='drink'/>"},
    {"<override character='ida'><set trait='me.thirst' value='0.9'/></override>", "value='0.5'",
     "value='0.9'"},
    {"<override character='ida' tags='-old +wise +salt'/>", "'old salt'", "'salt wise'"},
    {"<override character='ida'><tie to='jon' as='boss'><set trait='bond.trust' value='1'/>"
     "<set trait='bond.fear' value='1'/></tie></override>",
     "to='jon'><set trait='bond.trust' value='0.2'/>",
     "to='jon' as='boss'><set trait='bond.trust' value='1'/><set trait='bond.fear' value='1'/>"},
    {"<override archetype='sailor' name='Tar'/>", "id='sailor'", "id='sailor' name='Tar'"},
    {"<override population='crew'><override normal='me.nerve' sd='0.3'/></override>", "sd='0.1'",
     "sd='0.3'"},
    {"<override status='damp' stacks='2'><modify trait='me.nerve' by='0.4'/></override>",
     "><modify trait='me.nerve' by='-0.1'/>", " stacks='2'><modify trait='me.nerve' by='0.4'/>"},
    {"<override event='splash' loudness='9' tags='+wet'/>", "loudness='3'",
     "loudness='9' tags='wet'"},
    {"<override rule='flinch' on='+wet'/>", "on='splash'", "on='splash wet'"},
    {"<override rule='flinch' when='me.thirst above 0.9'/>", "on='splash'",
     "when='me.thirst above 0.9'"},
    {"<override goal='slake' wants='me.thirst below 0.4'/>", "below 0.2", "below 0.4"},
    {"<override routine='watch'><step action='drink'/></override>", "<step action='wash'/>",
     "<step action='wash'/><step action='drink'/>"},
    {"<override role='boss' inverse='hand'/>", "id='boss'", "id='boss' inverse='hand'"},
    {"<override choice='reply'><option id='aye' weight='0.5'/></override>", "weight='0.9'",
     "weight='0.5'"},
    {"<override choice='me.mood'><option id='dry'><consider input='thirst'/></option></override>",
     "<option id='calm'/>",
     "<option id='calm'/><option id='dry'><consider input='thirst'/></option>"},
    {"<override model='me'><defaults half-life='9'/></override>", "min='0'",
     "min='0' half-life='9'"},
    {"<action id='rinse' like='wash' weight='0.2' tags='+cold' target='character'/>", "<goal ",
     "<action id='rinse' target='character' weight='0.2' tags='wet cold'/><goal "},
    {"<action id='c' like='b' reach=''/><action id='b' like='toast' reach='2'><accept weight='1'/>"
     "<effect add='1' to='me.nerve'/></action>"
     "<override action='c'><override effect='1' add='random()'/></override>",
     "<goal ",
     "<action id='c' target='character'><accept weight='1'><consider input='me.thirst'/></accept>"
     "<effect add='random()' to='me.nerve'/></action>"
     "<action id='b' target='character' reach='2'><accept weight='1'><consider input='me.thirst'/>"
     "</accept><effect add='1' to='me.nerve'/></action><goal "},
    {"<action id='b' like='toast'><override accept='1' off='true'/></action>"
     "<override action='toast' cost='4'/>",
     "<action id='toast'",
     "<action id='b' target='character' cost='4'/><action cost='4' id='toast'"},
};

TEST_EACH(an_override_gives_the_blob_that_an_edit_would, G_N_ELEMENTS(edits))
{
    assert_same_blob(try_mod(edits[_i].mod), try_edited(edits[_i].old, edits[_i].new));
}

TEST(a_row_of_a_cast_is_overridden_as_a_character_is)
{
    write_file("crew.csv", "id,name,like,tags,me.thirst,me.nerve,ties\n"
                           "kit,Kit,sailor,young,0.1,0.2,ida with bond.trust=0.1 bond.fear=0.3\n");
    Compilation *modded =
        try_mod("<cast href='crew.csv'/><override character='kit' like='' tags='+keen'>"
                "<set trait='me.thirst' value='0.7'/><override set='me.nerve' off='true'/>"
                "<tie to='ida' as='hand'><set trait='bond.trust' value='0.9'/></tie></override>");
    assert_same_blob(modded, try_mod("<character id='kit' name='Kit' tags='young keen'>"
                                     "<set trait='me.thirst' value='0.7'/><tie to='ida' as='hand'>"
                                     "<set trait='bond.trust' value='0.9'/>"
                                     "<set trait='bond.fear' value='0.3'/></tie></character>"));
}

TEST(a_line_in_a_sheet_is_overridden_as_an_option_is)
{
    const char *choice = "<choice id='hail'/><lines href='hails.csv' choice='hail'/>";
    write_file("hails.csv", "id,text,weight\nahoy,Ahoy!,0.5\navast,Avast!,\n");
    Compilation *modded = try_mod(
        format("%s<override choice='hail'><option id='ahoy' text='Hello.'/>"
               "<override option='avast' weight='0.1'/><option id='oi' text='Oi!'/></override>",
               choice));
    write_file("hails.csv", "id,text,weight\nahoy,Hello.,0.5\navast,Avast!,0.1\noi,Oi!,\n");
    assert_same_blob(modded, try_mod(choice));
}

TEST(a_rule_with_no_id_is_named_by_its_name_and_keeps_the_id_that_saves_use)
{
    const char *rule = "<rule name='Dry out' when='me.thirst above 0.5'/>";
    const Named *before = try_mod(rule)->project->rules.list->pdata[1];
    const char *selectors[] = {"dry out", before->id};
    for (size_t i = 0; i < G_N_ELEMENTS(selectors); i++) {
        Compilation *modded =
            try_mod(format("%s<override rule='%s'><effect add='1' to='me.nerve'/></override>", rule,
                           selectors[i]));
        Scene scene = scene_from(blob_of(modded), (mien_world_def){0});
        mien_entity jon = enter_unplaced(scene, "jon");
        set_trait(scene, jon, "me.thirst", 0.6);
        run_for(scene, 1);
        ck_assert_float_eq(trait_of(scene, jon, "me.nerve"), 1);
        ck_assert(g_hash_table_contains(modded->project->rules.by_id, before->id));
    }
}

/* Writes an override that gives the attribute a value that is an error wherever it is used. */
static const char *spoiler(const Node *node, const Attribute *attribute)
{
    const char *inner = format("%s='no.such.thing'>", attribute_name(attribute));
    for (; !is_definition(node->parent->element, node->element); node = node->parent) {
        uint32_t number = 1;
        for (const Node *at = node->parent->first_child; at != node; at = at->next) {
            number += at->element == node->element;
        }
        inner = format("><override %s='%u' %s</override>", element_spec(node->element)->name,
                       number, inner);
    }
    const char *model = node_text(node->parent, FIELD_ID, NULL);
    return format("<override %s='%s%s%s' %s</override>\n", element_spec(node->element)->name,
                  model ? model : "", model ? "." : "", node_key(node)->text, inner);
}

static void spoil_numbers(const Node *node, GString *mod, guint *count)
{
    for (uint32_t i = 0; node->parent && i < node->attribute_count; i++) {
        ValueType type = field_spec(node->attributes[i].field)->type;
        if (type == VALUE_NUMBER || type == VALUE_SECONDS || type == VALUE_EXPRESSION) {
            g_string_append(mod, spoiler(node, &node->attributes[i]));
            ++*count;
        }
    }
    /* A trait's links have overrides of their own, and weights are trained. */
    for (const Node *child = node->first_child; child; child = child->next) {
        if (node->element != ELEMENT_TRAIT && child->element != ELEMENT_OVERRIDE &&
            child->element != ELEMENT_WEIGHTS && (node->parent || node_key(child))) {
            spoil_numbers(child, mod, count);
        }
    }
}

TEST_EACH(every_number_and_expression_of_a_project_is_within_reach, 2)
{
    const char *path = _i ? EXAMPLES_FOLDER "/colony/scenarios.xml" : EVERYTHING;
    const char *root = _i ? EXAMPLES_FOLDER "/colony/colony.xml" : EVERYTHING;
    GString *mod = scratch_string(format("<include href='%s'/>\n", root));
    guint count = 0;
    FOR_EACH (const File, file, try_file(root)->project->files) {
        if (strcmp(file->source->path, path) == 0) {
            spoil_numbers(file->root, mod, &count);
        }
    }
    ck_assert_uint_gt(count, 50);
    g_autoptr(GHashTable) lines = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Diagnostic, problem, try_body(mod->str)->project->diagnostics->list) {
        if (strcmp(problem->path, "main.xml") == 0) {
            ck_assert_msg(strstr(problem->message, "such.thing"), "%s", problem->message);
            g_hash_table_add(lines, GUINT_TO_POINTER(problem->position.line));
        }
    }
    ck_assert_uint_eq(g_hash_table_size(lines), count);
}

/* ---- Switching off -------------------------------------------------------------------------- */

static Scene scene_with_mod(const char *mod)
{
    return scene_from(blob_of(try_mod(mod)), (mien_world_def){0});
}

static const struct {
    const char *mod;
    const char *started;
} days[] = {
    {"", "drink"},
    {"<override action='drink' off='true'/>", "wash"},
    {"<override action='drink' off='true'/><override action='wash' off='true'/>", ""},
    {"<override action='drink' off='true'/><action id='sip' like='drink'/>"
     "<override thing='pump'><offer action='sip'/></override>",
     "sip"},
};

TEST_EACH(what_is_switched_off_is_never_chosen_or_planned, G_N_ELEMENTS(days))
{
    Scene scene = scene_with_mod(days[_i].mod);
    enter(scene, "ida", 0, 0);
    enter(scene, "pump", 0, 0);
    run_for(scene, 0.6);
    ck_assert_str_eq(started(scene), days[_i].started);
}

TEST_EACH(switching_off_any_link_of_a_reaction_stops_it, 4)
{
    static const char *const off[] = {"rule='flinch' off='false'", "rule='flinch' off='true'",
                                      "event='splash' off='true'", "status='damp' off='true'"};
    Scene scene = scene_with_mod(format("<override %s/><override trait='me.nerve' start='0.5' "
                                        "offset='if(has(self, damp), -0.2, 0)'/>",
                                        off[_i]));
    mien_entity jon = enter(scene, "jon", 0, 0);
    happen(scene, "splash", jon, 0);
    assert_near(trait_of(scene, jon, "me.nerve"), _i == 0 ? 0.2 : 0.5, 1e-6);
}

TEST(a_status_with_a_condition_never_holds_once_it_is_off)
{
    const char *body =
        "<model id='m'><trait id='t' offset='if(has(self, s), 0.25, 0)'/></model>"
        "<status id='s' while='true' off='%s'><modify trait='m.t' by='0.5'/></status>";
    for (int off = 0; off <= 1; off++) {
        GString *text = scratch_string(body);
        g_string_replace(text, "%s", off ? "true" : "false", 0);
        ck_assert_float_eq(value_of(actor_from(compile_body(text->str), NULL), "m.t"),
                           off ? 0 : 0.75f);
    }
}

TEST(an_option_that_is_off_is_ruled_out_and_can_still_be_named)
{
    const char *bold = "<override trait='me.nerve' start='1'/>"
                       "<action id='nod'><consider input='score(reply.aye)'/></action>";
    const char *mods[] = {"",
                          "<override choice='reply'><override option='aye' off='true'/></override>",
                          "<override choice='reply' off='true'/>"};
    const char *answers[] = {"aye", "nay", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(mods); i++) {
        Actor actor = actor_from(blob_of(try_mod(format("%s%s", bold, mods[i]))), NULL);
        ck_assert_str_eq(choice_of(actor, "reply"), answers[i]);
    }
}

/* ---- Several mods --------------------------------------------------------------------------- */

static void write_mod(const char *path, const char *includes, const char *body)
{
    write_file(path, wrapped(format("<include href='%s'/>\n%s", includes, body)));
}

/* `top` is in a file that includes both mods. The order of its includes must not matter. */
static Compilation *try_two(const char *a, const char *b, const char *top)
{
    write_mod("a.xml", "game.xml", a);
    write_mod("b.xml", "game.xml", b);
    Compilation *one = try_mod(format("<include href='a.xml'/><include href='b.xml'/>%s", top));
    Compilation *other = try_mod(format("<include href='b.xml'/><include href='a.xml'/>%s", top));
    ck_assert_uint_eq(one->project->diagnostics->errors, other->project->diagnostics->errors);
    if (one->bytes) {
        assert_same_blob(one, other);
    }
    return one;
}

TEST(two_mods_add_up_and_neither_sees_the_others_parts)
{
    assert_same_blob(
        try_two(
            "<override action='drink' tags='+a' cost='2'><effect add='0.1' to='me.thirst'/>"
            "<override consider='1' off='true'/></override>",
            "<override action='drink' tags='+b' cost='2.0'><effect add='0.2' to='me.nerve'/>"
            "<override effect='me.thirst' add='-1'/><override consider='2' low='0'/></override>",
            ""),
        try_mod("<override action='drink' tags='a b' cost='2'><override effect='1' add='-1'/>"
                "<override consider='1' off='true'/><override consider='2' low='0'/>"
                "<effect add='0.1' to='me.thirst'/><effect add='0.2' to='me.nerve'/></override>"));
}

/* Each has a place for a number. */
static const char *const contests[] = {
    "<override action='drink' weight='#'/>",
    "<override action='drink'><override consider='2' low='#'/></override>",
    "<override character='ida'><set trait='me.thirst' value='#'/></override>",
    "<override character='jon'><set trait='me.nerve' value='#'/></override>",
    "<override character='jon'><tie to='ida'><set trait='bond.fear' value='#'/></tie></override>",
    "<override trait='me.nerve' start='#'/>",
    "<override trait='bond.trust'><link to='fear' weight='#'/></override>",
};

static const char *contest(int which, const char *number)
{
    GString *text = scratch_string(contests[which]);
    g_string_replace(text, "#", number, 0);
    return text->str;
}

TEST_EACH(mods_that_disagree_are_settled_only_by_a_file_that_includes_both, G_N_ELEMENTS(contests))
{
    const char *a = contest(_i, "0.1");
    const char *b = contest(_i, "0.2");
    const char *top = contest(_i, "0.3");
    const char *problems = problems_of(try_two(a, b, ""));
    assert_contains(problems, "[competing-overrides]");
    assert_contains(problems, "a.xml:3");
    assert_contains(problems, "b.xml:3");
    assert_same_blob(try_two(a, b, top), try_mod(top));
    assert_same_blob(try_two(a, format("<include href='a.xml'/>%s", b), ""), try_mod(b));
}

TEST(a_mod_can_undo_what_the_game_has_overridden)
{
    write_mod("dlc.xml", "game.xml",
              "<override action='drink' off='true' tags='+x'><override consider='1' off='true'/>"
              "<effect add='1' to='me.nerve'/></override>"
              "<override trait='me.nerve'><link to='thirst'/></override>"
              "<override trait='me.thirst'><influence from='mood.t'/></override>");
    const char *world = "<model id='mood' scope='world'><trait id='t'/></model>";
    assert_same_blob(
        try_mod(format("%s<include href='dlc.xml'/><override action='drink' off='false' "
                       "tags=''><override consider='1' off='false'/>"
                       "<override effect='me.nerve' off='true'/></override>"
                       "<override trait='me.nerve'><unlink to='thirst'/></override>"
                       "<override trait='me.thirst'>"
                       "<influence from='mood.t' weight='0'/></override>",
                       world)),
        try_mod(world));
}

/* ---- Faults --------------------------------------------------------------------------------- */

static const struct {
    const char *mod;
    const char *code;
    const char *part;
} faults[] = {
    {"<override action='drnk' weight='1'/>", "unknown-name", "did you mean 'drink'?"},
    {"<override character='nobody_'/>", "unknown-name", "no character 'nobody_'"},
    {"<override status='drink'/>", "unknown-name", "no status 'drink'"},
    {"<override action='splash'/>", "bad-value", "'splash' is not an action"},
    {"<override character='pump'/>", "bad-value", "defined by <thing>"},
    {"<override actoin='drink' weight='1'/>", "missing", "does not say what it changes"},
    {"<override action='drink'><override low='1'/></override>", "missing", " consider"},
    {"<override action=''/>", "missing", "'action' is empty"},
    {"<override goal='slake' wants=''/>", "missing", "'wants' is empty"},
    {"<override action='drink' wieght='1'/>", "unknown-attribute", "did you mean 'weight'?"},
    {"<override action='drink' id='sip'/>", "unknown-attribute", "'id'"},
    {"<override action='drink' weight='2'/>", "out-of-range", "'weight'"},
    {"<override action='drink' duration='1 +'/>", "syntax", ""},
    {"<override action='drink' cost='me.thirsty'/>", "unknown-name", "me.thirsty"},
    {"<override character='ida' tags='-slat'/>", "no-effect", "no 'slat' to remove"},
    {"<override action='drink' tags='+a b'/>", "bad-value", "'b' neither adds"},
    {"<override action='drink'><offer action='wash'/></override>", "misplaced", "<thing>"},
    {"<override model='me'><trait id='new'/></override>", "misplaced", "<model>"},
    {"<override action='drink'><override consider='3'/></override>", "unknown-name",
     "2 for '1 - me.nerve' at game.xml:12"},
    {"<override action='drink'><effect add='1' to='me.thirst'/><override effect='me.thirst'/>"
     "</override>",
     "duplicate", "more than one <effect>"},
    {"<override character='ida'><set trait='me.thirst' value='-1'/></override>", "out-of-range",
     "me.thirst"},
    {"<action id='a'><override consider='1'/></action>", "misplaced", "<override>"},
    {"<action id='a' like='drnk'><override consider='1'/></action>", "unknown-name", "'drnk'"},
    {"<action id='a' like='splash'/>", "bad-value", "not an action"},
    {"<action id='a' like='b'/><action id='b' like='a'/>", "cycle", "a -> b -> a"},
};

TEST_EACH(a_fault_is_reported_once_at_the_mods_line, G_N_ELEMENTS(faults))
{
    const Diagnostic *problem =
        only_problem(try_mod(faults[_i].mod), faults[_i].code, faults[_i].part);
    ck_assert_str_eq(problem->path, "main.xml");
    ck_assert_uint_eq(problem->position.line, 3);
}

TEST(a_line_of_the_game_that_a_mod_makes_wrong_cites_the_mod)
{
    assert_contains(problems_of(try_mod("<override action='drink' target=''/>")),
                    "'drink' is overridden at main.xml:3");
}

TEST(a_chain_of_like_has_a_limit)
{
    GString *chain = scratch_string("<action id='a0'/>");
    for (int i = 1; i <= MAX_DEPTH; i++) {
        g_string_append_printf(chain, "<action id='a%d' like='a%d'/>", i, i - 1);
    }
    compile_body(chain->str);
    const char *last = format("<action id='last' like='a%d'/>", MAX_DEPTH);
    only_problem(try_body(format("%s%s", chain->str, last)), "limit", "'like'");
    only_problem(try_body(format("%s%s", last, chain->str)), "limit", "'like'");
}
