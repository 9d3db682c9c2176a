/* The editor's changes follow overrides, and go to the line that is in force. */
#include "compiler/edit/references.h"
#include "compiler/source/source.h"
#include "tests/support/edit.h"

/* Each capital is an id to rename. */
static const char game[] =
    "<model id='M'><trait id='T'/><choice id='C'><option id='O'><consider input='T'/></option>"
    "</choice></model><tag id='G'/><character id='P'><set trait='M.T' value='0'/></character>"
    "<thing id='W'><offer action='A'/></thing><status id='S'/><event id='E'/>"
    "<rule id='R' on='E'><apply status='S'/></rule>"
    "<action id='A' target='thing' weight='0.5'><effect add='1' to='M.T'/></action>"
    "<scenario id='N'><place id='L' x='0' y='0'/><spawn who='P' at='L'/></scenario>";

static const char mod[] =
    "<include href='game.xml'/>"
    "<override choice='M.C'><option id='O' weight='0.5'/><option id='X'><require that='T above 0'/>"
    "</option><override option='O'><override consider='T' low='0.1'/></override></override>"
    "<override character='P' tags='+G'><override set='M.T' value='1'/></override>"
    "<override thing='W'><override offer='A' name='use'/><offer action='B'/></override>"
    "<override rule='R' on='-E +A'><override apply='S' lasts='score(M.C.X)'/></override>"
    "<override status='S' stacks='2'/><override event='E' loudness='1'/>"
    "<override action='A' weight='0.25'><consider input='score(M.C.O)'/></override>"
    "<action id='B' like='A'><override effect='M.T' add='2'/></action>"
    "<override scenario='N'><override place='L' x='1'/><override spawn='P' facing='9'/>"
    "<crowd id='many' who='P' count='2' at='L'/></override>";

static Editing *open_mod(void)
{
    write_file("game.xml", wrapped(game));
    write_file("mod.xml", wrapped(mod));
    Editing *editing = editing_open("mod.xml");
    blob_of(editing->compilation);
    return editing;
}

static const struct {
    const char *id;
    Address address;
} names[] = {
    {"M", {ELEMENT_MODEL, .id = "M"}},
    {"T", {ELEMENT_TRAIT, .id = "M.T"}},
    {"C", {ELEMENT_CHOICE, .id = "M.C"}},
    {"O", {ELEMENT_CHOICE, "M.C", {{ELEMENT_OPTION, 0}}}},
    {"X", {ELEMENT_MIEN, "mod.xml", {{ELEMENT_OVERRIDE, 0}, {ELEMENT_OPTION, 1}}}},
    {"G", {ELEMENT_MIEN, "game.xml", {{ELEMENT_TAG, 0}}}},
    {"P", {ELEMENT_CHARACTER, .id = "P"}},
    {"W", {ELEMENT_THING, .id = "W"}},
    {"S", {ELEMENT_STATUS, .id = "S"}},
    {"E", {ELEMENT_EVENT, .id = "E"}},
    {"R", {ELEMENT_RULE, .id = "R"}},
    {"A", {ELEMENT_ACTION, .id = "A"}},
    {"N", {ELEMENT_SCENARIO, .id = "N"}},
    {"L", {ELEMENT_SCENARIO, "N", {{ELEMENT_PLACE, 0}}}},
};

static const char *path_of(const char *file)
{
    return scratch_keep(real_path(file), g_free);
}

static const char *renamed(const char *text, const char *id)
{
    GString *result = scratch_string(text);
    g_string_replace(result, id, "fresh", 0);
    return wrapped(result->str);
}

TEST_EACH(a_rename_reaches_every_override, G_N_ELEMENTS(names))
{
    Editing *editing = open_mod();
    Address address = names[_i].address;
    address.id = address.element == ELEMENT_MIEN ? path_of(address.id) : address.id;
    editing_do(editing, (Change){CHANGE_RENAME, address, .text = "fresh"});
    ck_assert_str_eq(editing_saved(editing, "mod.xml"), renamed(mod, names[_i].id));
    ck_assert_str_eq(editing_saved(editing, "game.xml"), renamed(game, names[_i].id));
    blob_of(editing->compilation);
}

TEST(an_overridden_value_is_shown_and_changed_in_the_mod)
{
    Editing *editing = open_mod();
    Address effect = address_child(AT(ACTION, "A"), ELEMENT_EFFECT, 0);
    const Project *project = editing->compilation->project;
    ck_assert_str_eq(address_text(project, AT(ACTION, "A"), FIELD_OPTION_WEIGHT), "0.25");
    ck_assert_ptr_null(address_text(project, AT(ACTION, "B"), FIELD_OPTION_WEIGHT));
    ck_assert_str_eq(address_text(project, effect, FIELD_ADD), "1");
    editing_do(editing,
               (Change){CHANGE_FIELD, AT(ACTION, "A"), FIELD_OPTION_WEIGHT, .text = "0.7"});
    editing_do(editing,
               (Change){CHANGE_FIELD, AT(ACTION, "B"), FIELD_OPTION_WEIGHT, .text = "0.1"});
    editing_do(editing, (Change){CHANGE_VALUE, AT(CHARACTER, "P"), .other = "M.T", .text = "-1"});
    const char *saved = editing_saved(editing, "mod.xml");
    assert_contains(saved, "<override action='A' weight='0.7'>");
    assert_contains(saved, "<action id='B' like='A' weight='0.1'>");
    assert_contains(saved, "<override set='M.T' value='-1'/>");
    ck_assert_str_eq(editing_saved(editing, "game.xml"), wrapped(game));
}

TEST(an_override_follows_a_change_to_the_key_that_it_names_a_part_by)
{
    Editing *editing = open_mod();
    Address effect = address_child(AT(ACTION, "A"), ELEMENT_EFFECT, 0);
    editing_do(editing, (Change){CHANGE_FIELD, effect, FIELD_EFFECT_TO, .text = "self.M.T"});
    assert_contains(editing_saved(editing, "mod.xml"), "<override effect='self.M.T' add='2'/>");
    blob_of(editing->compilation);
}

TEST(an_override_is_made_and_filled_in_as_any_element_is)
{
    Editing *editing = open_mod();
    Address file = AT(MIEN, path_of("mod.xml"));
    Address made = address_child(file, ELEMENT_OVERRIDE, 8);
    editing_do(editing, (Change){CHANGE_INSERT, file, .child = ELEMENT_OVERRIDE,
                                 .settings = {{selector_field(ELEMENT_ACTION), "B"}}});
    editing_do(editing, (Change){CHANGE_FIELD, made, FIELD_COOLDOWN, .text = "5"});
    editing_do(editing, (Change){CHANGE_INSERT, made, .child = ELEMENT_REQUIRE});
    assert_contains(editing_try(editing, (Change){CHANGE_INSERT, made, .child = ELEMENT_LINK}),
                    "cannot hold");
    assert_contains(editing_saved(editing, "mod.xml"), "<override action=\"B\" cooldown=\"5\">");
    blob_of(editing->compilation);
}

TEST(deleting_a_definition_takes_its_overrides_and_they_are_among_its_uses)
{
    Editing *editing = open_mod();
    g_autoptr(GPtrArray) uses = describe_uses(editing->compilation->project, AT(THING, "W"));
    ck_assert_uint_eq(uses->len, 1);
    ck_assert_str_eq(uses->pdata[0], "mod.xml overrides W");
    editing_do(editing, (Change){CHANGE_DELETE, AT(THING, "W"), .text = NULL});
    assert_lacks(editing_saved(editing, "mod.xml"), "thing='W'");
    ck_assert_uint_eq(editing->compilation->project->diagnostics->errors, 0);
}
