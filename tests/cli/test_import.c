/* Tests mien import, which reads EmotionML vocabularies. */
#include "tests/support/content.h"
#include "tests/support/program.h"

#define NAMESPACE "\"http://www.w3.org/2009/10/emotionml\""
#define WORDS(items) "<vocabulary type='category' id='v'>" items "</vocabulary>"

static void write_vocabularies(const char *body)
{
    write_file("in.xml",
               format("<emotionml version='1.0' xmlns=" NAMESPACE ">\n%s</emotionml>", body));
}

static const mien_blob *imported(const char *options)
{
    shell_ok("mien import in.xml -o out.xml %s", options);
    return blob_of(try_file("out.xml"));
}

static mien_info trait_of(const mien_blob *blob, const char *id)
{
    mien_info info = {.size = sizeof info};
    assert_ok(mien_blob_describe(blob, MIEN_KIND_TRAIT, mien_id_of(id), &info));
    return info;
}

static const struct {
    const char *type;
    const char *aspect;
    float min;
} types[] = {{"category", "emotion", 0},
             {"dimension", "emotion", -1},
             {"appraisal", "appraisal", 0},
             {"action-tendency", "action-tendency", 0}};

TEST_EACH(each_type_becomes_a_model_and_goes_out_as_it_came, G_N_ELEMENTS(types))
{
    write_vocabularies(format("<vocabulary type='%s' id='my-words'><item name='at-ease'/>"
                              "</vocabulary>",
                              types[_i].type));
    mien_info trait = trait_of(imported(""), "my_words.at_ease");
    ck_assert_str_eq(trait.name, "at-ease");
    ck_assert_str_eq(trait.aspect, types[_i].aspect);
    ck_assert_float_eq(trait.min, types[_i].min);
    assert_contains(
        shell_ok("mien export out.xml --format emotionml"),
        format("type=\"%s\" id=\"my_words\">\n    <item name=\"at-ease\"/>", types[_i].type));
}

TEST(awkward_names_get_ids_of_their_own_and_come_back)
{
    static const char *const names[][2] = {
        {"a-b", "a_b_3"}, {"a_b", "a_b"},   {"A_B", "A_B_4"},          {"a_b_2", "a_b_2"},
        {"a.b", "a_b_5"}, {"2nd", "_2nd"},  {"col\u00e8re", "colere"}, {"\u559c", "u559c"},
        {"not", "not"},   {"self", "self"}, {"\u6012", "u6012"}};
    GString *items = scratch_string("");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_string_append_printf(items, "<item name='%s'/>", names[i][0]);
    }
    write_vocabularies(format(WORDS("%s"), items->str));
    const mien_blob *blob = imported("");
    const char *exported = shell_ok("mien export out.xml --format emotionml");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        mien_info trait = trait_of(blob, format("v.%s", names[i][1]));
        bool is_renamed = strcmp(names[i][0], names[i][1]) != 0;
        ck_assert_str_eq(trait.name, is_renamed ? names[i][0] : trait.text);
        assert_contains(exported, format("<item name=\"%s\"/>", names[i][0]));
    }
}

TEST(prefixes_and_other_markup_are_understood)
{
    write_file("in.xml", "<doc xmlns='urn:x' xmlns:e=" NAMESPACE "><vocabulary id='theirs'/>"
                         "<e:vocabulary type='category' id='v'><e:item name='calm'>"
                         "<e:info>Not\n  <b>very</b> &lt;loud&gt;</e:info></e:item></e:vocabulary>"
                         "</doc>");
    trait_of(imported(""), "v.calm");
    assert_contains(read_file("out.xml", NULL), "<note>Not very &lt;loud&gt;</note>");
    assert_lacks(read_file("out.xml", NULL), "theirs");
}

TEST(vocabularies_can_be_chosen_and_their_ids_may_clash)
{
    write_vocabularies(WORDS("<item name='a'/>") "<vocabulary type='category' id='V'>"
                                                 "<item name='b'/></vocabulary>");
    trait_of(imported(""), "v_2.b");
    trait_of(imported("--vocabulary V"), "v.b");
    ck_assert_int_eq(shell("mien import in.xml --vocabulary w").status, 2);
    assert_contains(shell("mien import in.xml -o in.xml").err, "one of the inputs");
}

static const struct {
    const char *body;
    const char *message;
} faults[] = {
    {"<vocabulary type='categry' id='v'><item name='a'/></vocabulary>",
     "in.xml:2:19: error: 'categry' is not a type of vocabulary"},
    {"<vocabulary id='v'><item name='a'/></vocabulary>", "this <vocabulary> has no 'type'"},
    {"<vocabulary type='category'><item name='a'/></vocabulary>", "has no 'id'"},
    {WORDS(""), "this vocabulary has no items"},
    {WORDS("<item name=' '/>"), "this <item> has no 'name'"},
    {WORDS("<item name='a b'/>"), "does not allow 'a b'"},
    {WORDS("<item name='a'/>\n<item name='a'/>"), "3:13: error: the item 'a' is already defined"},
    {WORDS("<item name='a'/>") WORDS("<item name='a'/>"), "the vocabulary 'v' is already defined"},
    {WORDS("<item name='a'/><itme name='b'/>"), "<itme> cannot be inside a <vocabulary>"},
    {WORDS("<item name='a'><item name='b'/></item>"), "vocabularies are flat"},
    {"<item name='a'/>", "<item> cannot be here"},
    {"<vocabulary xmlns='urn:x'/>", "not in EmotionML's namespace"},
    {"<emotion><category name='a'/></emotion>", "the file has no <vocabulary>"},
    {WORDS("<item name='a'>"), "<item> from line 2 is not closed"},
};

TEST_EACH(a_bad_vocabulary_is_named_and_writes_nothing, G_N_ELEMENTS(faults))
{
    write_vocabularies(faults[_i].body);
    Run run = shell("mien import in.xml -o out.xml --json");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, faults[_i].message);
    JsonArray *problems = json_object_get_array_member(parse_json(run.out), "diagnostics");
    ck_assert_uint_gt(json_array_get_length(problems), 0);
    ck_assert(!g_file_test("out.xml", G_FILE_TEST_EXISTS));
}
