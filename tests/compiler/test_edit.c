/* Each change writes what a careful person would, and leaves every other byte alone. */
#include "compiler/edit/references.h"
#include "tests/support/edit.h"

static const char original[] = "<?xml version='1.0'?>\n"
                               "<mien version='1'>\n"
                               "\t<!-- keep me -->\n"
                               "\t<include href='library:ffm'/>\n"
                               "\t<model id = \"m\" >\n"
                               "\t\t<trait id='a' min='0' half-life='5' />\n"
                               "\t\t<trait id='b'/> <!-- about b -->\n"
                               "\t\t<trait id='sum'>\n"
                               "\t\t\t<link to='a' weight='70%'/>\n"
                               "\t\t</trait>\n"
                               "\t\t<trait id='f' formula='max(a, self.M.A) &gt; 0.5'/>\n"
                               "\t</model>\n"
                               "\t<archetype id='base'><set trait='m.a' value='0,5'/></archetype>\n"
                               "\t<character id='tom' like='base'/>\n"
                               "</mien>\n";

#define TRAIT(name)                                                                                \
    {                                                                                              \
        ELEMENT_TRAIT, .id = (name)                                                                \
    }
#define TOM                                                                                        \
    {                                                                                              \
        ELEMENT_CHARACTER, .id = "tom"                                                             \
    }

/* `before` is the one stretch of the file that becomes `after`. */
static const struct {
    Change change;
    const char *before;
    const char *after;
} edits[] = {
    {{CHANGE_LINK, TRAIT("m.sum"), .other = "m.a", .text = "0.3"}, "'70%'", "'0.3'"},
    {{CHANGE_LINK, TRAIT("m.sum"), .other = "m.b"},
     "'70%'/>\n",
     "'70%'/>\n\t\t\t<link to=\"b\"/>\n"},
    {{CHANGE_LINK, TRAIT("m.a"), .other = "ffm.trust"},
     "'a' min='0' half-life='5' />",
     "'a'>\n\t\t\t<link to=\"ffm.trust\"/>\n\t\t</trait>"},
    {{CHANGE_UNLINK, TRAIT("m.sum"), .other = "m.a"},
     "'sum'>\n\t\t\t<link to='a' weight='70%'/>\n\t\t</trait>",
     "'sum'/>"},
    {{CHANGE_FIELD, TRAIT("m.a"), FIELD_RATE, .text = "0.1"}, " half-life='5'", " rate='0.1'"},
    {{CHANGE_FIELD, TRAIT("m.a"), FIELD_MIN, .text = ""}, " min='0'", ""},
    {{CHANGE_FIELD, TOM, FIELD_NAME, .text = "Tom & \"Jerry\" <3 'x'"},
     "like='base'",
     "like='base' name='Tom &amp; \"Jerry\" &lt;3 &apos;x&apos;'"},
    {{CHANGE_FIELD, {ELEMENT_MODEL, "m", {{ELEMENT_DEFAULTS, 0}}}, FIELD_MAX, .text = "0.9"},
     "\"m\" >\n",
     "\"m\" >\n\t\t<defaults max=\"0.9\"/>\n"},
    {{CHANGE_NOTE, TRAIT("m.b"), .text = "a < b"},
     "'b'/>",
     "'b'>\n\t\t\t<note>a &lt; b</note>\n\t\t</trait>"},
    {{CHANGE_DUPLICATE, .at = TRAIT("m.b")},
     "about b -->\n",
     "about b -->\n\t\t<trait id='b_2'/>\n"},
    {{CHANGE_ADD, .at = TRAIT("m.c")}, "0.5'/>\n", "0.5'/>\n\t\t<trait id=\"c\"/>\n"},
    {{CHANGE_DELETE, .at = TOM}, "\t<character id='tom' like='base'/>\n", ""},
    {{CHANGE_VALUE, {ELEMENT_ARCHETYPE, .id = "base"}, .other = "m.a", .text = "0.25"},
     "'0,5'",
     "'0.25'"},
    {{CHANGE_KEEP, {ELEMENT_ARCHETYPE, .id = "base"}, .other = "m.a", .text = "true"},
     "'0,5'",
     "'0,5' keep='true'"},
    {{CHANGE_VALUE, TOM, .other = "m.b", .text = "-1"},
     "like='base'/>",
     "like='base'>\n\t\t<set trait=\"m.b\" value=\"-1\"/>\n\t</character>"},
    {{CHANGE_INCLUDE, .other = "ffm", .text = "ffm.trust"}, "ffm'/>", "ffm' only='ffm.trust'/>"},
    {{CHANGE_EXCLUDE, .other = "ffm"}, "\t<include href='library:ffm'/>\n", ""},
    {{CHANGE_LINK, TRAIT("ffm.openness"), .other = "ffm.intellect", .text = "3"},
     "</mien>",
     "\t<override trait=\"ffm.openness\">\n\t\t<link to=\"intellect\" "
     "weight=\"3\"/>\n\t</override>\n</mien>"},
};

static char *replaced(const char *text, const char *before, const char *after)
{
    GString *result = scratch_string(text);
    ck_assert_uint_gt(g_string_replace(result, before, after, 0), 0);
    return result->str;
}

TEST(saving_under_another_name_replaces_a_source_and_nothing_else)
{
    write_file("game.xml", wrapped(TWO_MODELS));
    write_file("other.xml", wrapped(""));
    write_file("pom.xml", "<project/>");
    Editing *editing = editing_open("game.xml");
    g_autoptr(GError) error = NULL;
    ck_assert(!document_save_as(editing->document, "pom.xml", &error));
    assert_contains(error->message, "is not a Mien source but a file that starts \"<project/>\"");
    ck_assert_str_eq(read_file("pom.xml", NULL), "<project/>");
    ck_assert(document_save_as(editing->document, "other.xml", NULL));
    ck_assert_str_eq(read_file("other.xml", NULL), wrapped(TWO_MODELS));
}

TEST_EACH(a_change_touches_only_its_own_bytes, 2 * G_N_ELEMENTS(edits))
{
    const char *line_end = _i % 2 ? "\r\n" : "\n";
    const char *expected = replaced(original, edits[_i / 2].before, edits[_i / 2].after);
    write_file("game.xml", replaced(original, "\n", line_end));
    Editing *editing = editing_open("game.xml");
    editing_do(editing, edits[_i / 2].change);
    ck_assert_str_eq(editing_saved(editing, "game.xml"), replaced(expected, "\n", line_end));
}

static const struct {
    Change change;
    const char *reason;
} refusals[] = {
    {{CHANGE_LINK, TRAIT("m.a"), .other = "m.sum"}, "cycle: m.a \u2192 m.sum \u2192 m.a"},
    {{CHANGE_LINK, TRAIT("m.b"), .other = "m.f"}, "m.f is a formula"},
    {{CHANGE_LINK, TRAIT("m.sum"), .other = "m.a", .text = "lots"}, "not a weight"},
    {{CHANGE_LINK, TRAIT("m.sum"), .other = "m.a"}, "already feeds"},
    {{CHANGE_RENAME, TRAIT("m.a"), .text = "B"}, "in use"},
    {{CHANGE_RENAME, TRAIT("m.a"), .text = "my trait"}, "letters, digits"},
    {{CHANGE_RENAME, TRAIT("ffm.trust"), .text = "faith"}, "read-only"},
    {{CHANGE_DELETE, .at = TRAIT("ffm.trust")}, "read-only"},
    {{CHANGE_ADD, .at = TRAIT("ffm.extra")}, "read-only"},
    {{CHANGE_FIELD, TOM, FIELD_NAME, .text = "bell\a"}, "control character"},
    {{CHANGE_FIELD, TRAIT("m.sum"), FIELD_FORMULA, .text = "a"}, "has links"},
    {{CHANGE_VALUE, TOM, .other = "m.f", .text = "1"}, "cannot be set"},
    {{CHANGE_DELETE, .at = TRAIT("m.gone")}, "There is no trait"},
};

TEST_EACH(a_refused_change_says_why_and_changes_nothing, G_N_ELEMENTS(refusals))
{
    write_file("game.xml", original);
    Editing *editing = editing_open("game.xml");
    const char *refusal = editing_try(editing, refusals[_i].change);
    ck_assert_ptr_nonnull(refusal);
    assert_contains(refusal, refusals[_i].reason);
    ck_assert(!document_is_edited(editing->document));
}

static Editing *open_three_files(void)
{
    write_file("game.xml", replaced(original, "</mien>",
                                    "<include href='more.xml'/><cast href='folk.csv'/></mien>"));
    write_file("more.xml",
               "<mien version='1'><model id='n'><trait id='a' rate='1'/><trait id='c'><link "
               "to='m.a'/><link to='a'/></trait></model>"
               "<choice id='q' target='character'><option id='o'><consider "
               "input='target.m.a + n.a'/></option></choice>"
               "<population id='p'><member like='base'/><normal trait='m.b m.a' "
               "sd='1'/></population></mien>");
    write_file("folk.csv", "Town\r\nid;like;\"M.A\";n.a\r\nann;base;0,25;\r\nbob;;;0,5\r\n");
    return editing_open("game.xml");
}

TEST(renaming_a_trait_reaches_every_file)
{
    Editing *editing = open_three_files();
    editing_do(editing, (Change){CHANGE_RENAME, AT(TRAIT, "m.a"), .text = "anger"});
    blob_of(editing->compilation);
    assert_contains(editing_saved(editing, "game.xml"),
                    "formula='max(anger, self.m.anger) &gt; 0.5'");
    assert_contains(read_file("more.xml", NULL), "<link to='m.anger'/><link to='a'/>");
    assert_contains(read_file("more.xml", NULL), "'target.m.anger + n.a'");
    assert_contains(read_file("more.xml", NULL), "trait='m.b m.anger'");
    ck_assert_str_eq(read_file("folk.csv", NULL),
                     "Town\r\nid;like;\"m.anger\";n.a\r\nann;base;0,25;\r\nbob;;;0,5\r\n");
}

TEST(renaming_a_model_or_an_archetype_reaches_every_file)
{
    Editing *editing = open_three_files();
    editing_do(editing, (Change){CHANGE_RENAME, AT(MODEL, "m"), .text = "mind"});
    editing_do(editing, (Change){CHANGE_RENAME, AT(ARCHETYPE, "base"), .text = "R&D; <old>"});
    Actor ann = actor_from(blob_of(editing->compilation), "ann");
    ck_assert_float_eq(value_of(ann, "mind.sum"), 0.25f);
    assert_contains(editing_saved(editing, "folk.csv"), "ann;\"R&D; <old>\";0,25;");
}

TEST(deleting_says_what_uses_it_and_leaves_only_expressions_to_fix)
{
    Editing *editing = open_three_files();
    g_autoptr(GPtrArray) uses = describe_uses(editing->compilation->project, AT(TRAIT, "m.a"));
    g_ptr_array_add(uses, NULL);
    ck_assert_str_eq(scratch_keep(g_strjoinv("; ", (char **)uses->pdata), g_free),
                     "m.sum links to m.a; m.f reads m.a; base sets m.a; n.c links to m.a; q reads "
                     "m.a; p varies m.a; "
                     "folk.csv has a column for m.a");
    editing_do(editing, (Change){CHANGE_DELETE, .at = AT(TRAIT, "m.a")});
    ck_assert_uint_eq(editing->compilation->project->diagnostics->errors, 3);
    assert_contains(editing_saved(editing, "game.xml"), "<archetype id='base'/>");
    assert_contains(read_file("more.xml", NULL), "<normal trait='m.b' sd='1'/>");
}

TEST(a_row_of_a_cast_is_edited_in_its_own_dialect)
{
    Editing *editing = open_three_files();
    editing_do(editing,
               (Change){CHANGE_VALUE, AT(CHARACTER, "bob"), .other = "m.b", .text = "-0.75"});
    editing_do(editing, (Change){CHANGE_VALUE, AT(CHARACTER, "ann"), .other = "m.a"});
    editing_do(editing, (Change){CHANGE_FIELD, AT(CHARACTER, "ann"), FIELD_NAME, .text = "=Ann"});
    editing_do(editing, (Change){CHANGE_DUPLICATE, .at = AT(CHARACTER, "bob")});
    ck_assert_str_eq(editing_saved(editing, "folk.csv"),
                     "Town\r\nid;like;\"M.A\";n.a;m.b;name\r\nann;base;;;;'=Ann\r\n"
                     "bob;;;0,5;-0,75\r\nbob_2;;;0,5;-0,75\r\n");
    ck_assert_float_eq(value_of(actor_from(blob_of(editing->compilation), "bob_2"), "m.b"), -0.75f);
}

TEST(overrides_of_a_library_trait_revert_to_the_same_bytes)
{
    write_file("game.xml", original);
    Editing *editing = editing_open("game.xml");
    Address openness = AT(TRAIT, "ffm.openness");
    editing_do(editing, (Change){CHANGE_UNLINK, openness, .other = "ffm.intellect"});
    editing_do(editing, (Change){CHANGE_LINK, openness, .other = "m.b", .text = "5"});
    Actor tom = actor_from(blob_of(editing->compilation), "tom");
    set_value(tom, "m.b", 1);
    set_value(tom, "ffm.intellect", 1);
    ck_assert_float_eq(value_of(tom, "ffm.openness"), 0.5f);
    editing_do(editing, (Change){CHANGE_REVERT, openness, .other = "ffm.intellect"});
    editing_do(editing, (Change){CHANGE_REVERT, openness, .other = "m.b"});
    ck_assert_str_eq(editing_saved(editing, "game.xml"), original);
}

TEST(a_copy_of_a_library_model_stands_on_its_own)
{
    write_file("game.xml", original);
    Editing *editing = editing_open("game.xml");
    editing_do(editing, (Change){CHANGE_DUPLICATE, .at = AT(MODEL, "ffm")});
    Actor tom = actor_from(blob_of(editing->compilation), "tom");
    set_value(tom, "ffm_2.openness", 0.5);
    assert_near(value_of(tom, "ffm_2.intellect"), 0.5, 1e-6);
    ck_assert_float_eq(value_of(tom, "ffm.intellect"), 0);
}

static const struct {
    const char *declared;
    const char *actual;
    const char *bom;
    const char *name;
} encodings[] = {
    {"ISO-8859-1", "WINDOWS-1252", "", "Zo\u00eb &#x674E;"},
    {"UTF-16", "UTF-16LE", "\ufeff", "Zo\u00eb \u674e"},
    {"UTF-16", "UTF-16BE", "\ufeff", "Zo\u00eb \u674e"},
    {"UTF-8", "UTF-8", "\ufeff", "Zo\u00eb \u674e"},
};

static GBytes *encoded_file(int index, const char *name)
{
    const char *text =
        format("%s<?xml version='1.0' encoding='%s'?>\n<mien version='1'><!-- caf\u00e9 -->"
               "<character id='z' name='%s'/></mien>",
               encodings[index].bom, encodings[index].declared, name);
    gsize size = 0;
    char *bytes = g_convert(text, -1, encodings[index].actual, "UTF-8", NULL, &size, NULL);
    return scratch_keep(g_bytes_new_take(bytes, size), (GDestroyNotify)g_bytes_unref);
}

TEST_EACH(saving_keeps_the_encoding, G_N_ELEMENTS(encodings))
{
    use_german_locale();
    GBytes *before = encoded_file(_i, "old");
    write_bytes("game.xml", g_bytes_get_data(before, NULL), g_bytes_get_size(before));
    Editing *editing = editing_open("game.xml");
    editing_do(editing,
               (Change){CHANGE_FIELD, AT(CHARACTER, "z"), FIELD_NAME, .text = "Zo\u00eb \u674e"});
    editing_saved(editing, "game.xml");
    g_autoptr(GBytes) after = file_read("game.xml", 1000, NULL);
    ck_assert(g_bytes_equal(after, encoded_file(_i, encodings[_i].name)));
}

TEST(text_that_a_cast_cannot_hold_is_refused)
{
    write_file("game.xml", wrapped("<cast href='folk.csv' encoding='windows-1252'/>"));
    write_file("folk.csv", "id,name\nz,Zo\xeb\n");
    const char *refusal =
        editing_try(editing_open("game.xml"),
                    (Change){CHANGE_FIELD, AT(CHARACTER, "z"), FIELD_NAME, .text = "\u674e"});
    ck_assert_ptr_nonnull(refusal);
    assert_contains(refusal, "windows-1252");
}
