/* Tests models as they are written: links, ranges, defaults, overrides and former ids. */
#include "tests/support/content.h"

TEST(the_worked_example_comes_out)
{
    Actor charlie = actor_from(
        compile_body(format("%s<character id='charlie'><set trait='facets.outgoing' value='0.8'/>"
                            "<set trait='facets.independent' value='0.9'/></character>",
                            TWO_MODELS)),
        "charlie");
    ck_assert_float_eq(value_of(charlie, "big5.extraversion"), 0.83f);
    ck_assert_float_eq(value_of(charlie, "jung.ei"), -0.48f);
    set_value(charlie, "big5.extraversion", 0.5);
    assert_near(value_of(charlie, "facets.outgoing"), 0.4017, 5e-5);
    assert_near(value_of(charlie, "facets.independent"), 0.7293, 5e-5);
    assert_near(value_of(charlie, "jung.ei"), -0.6 * 0.4017, 5e-5);
    ck_assert_float_eq(value_of(charlie, "facets.open"), 0);
}

static Compilation *try_weights(const char *first, const char *second)
{
    return try_body(format("<model id='m'><trait id='a'/><trait id='b'/><trait id='c'>"
                           "<link to='a' weight='%s'/><link to='b' weight='%s'/></trait></model>",
                           first, second));
}

TEST(weights_are_shares)
{
    assert_same_blob(try_weights("0.7", "0.3"), try_weights("70", "30"));
    assert_same_blob(try_weights("0.7", "0.3"), try_weights("70%", "30%"));
}

TEST(neither_the_order_of_definitions_nor_the_case_of_references_matters)
{
    assert_same_blob(
        try_body(TWO_MODELS),
        try_body("<model id='jung'><trait id='ei'><link to='FACETS.open' weight='-0.4'/>"
                 "<link to='facets.Outgoing' weight='-0.6'/></trait></model>"
                 "<model id='big5'><trait id='extraversion'>"
                 "<link weight='0.3' to='facets.independent'/>"
                 "<link to='facets.outgoing' weight='0.7'/></trait></model>"
                 "<model id='facets'><trait id='open'/><trait id='independent'/>"
                 "<trait id='outgoing'><note>Likes <![CDATA[<people>]]></note></trait></model>"));
}

TEST(a_trait_whose_links_cancel_reads_zero_and_ignores_sets)
{
    Compilation *compilation = try_body(
        "<model id='m'><trait id='a' start='0.5'/><trait id='b'><link to='a'/></trait>"
        "<trait id='c'><link to='a' weight='0.1'/><link to='b' weight='-0.1'/></trait></model>");
    only_problem(compilation, "no-terms", "m.c");
    Actor actor = actor_from(compilation->blob, NULL);
    set_value(actor, "m.c", 1);
    ck_assert_float_eq(value_of(actor, "m.c"), 0);
    ck_assert_float_eq(value_of(actor, "m.a"), 0.5f);
}

TEST(a_leaf_starts_at_zero_brought_into_range)
{
    Actor actor = actor_from(compile_body("<model id='m'><trait id='age' min='16' max='90'/>"
                                          "<trait id='debt' min='-9' max='-2'/></model>"),
                             NULL);
    ck_assert_float_eq(value_of(actor, "m.age"), 16);
    ck_assert_float_eq(value_of(actor, "m.debt"), -2);
}

TEST(a_strongest_trait_sets_the_linked_traits_under_it)
{
    Actor actor = actor_from(
        compile_body("<model id='m'><trait id='a'/><trait id='b'/><trait id='c' start='0.9'/>"
                     "<trait id='ab'><link to='a'/><link to='b'/></trait>"
                     "<trait id='top' combine='strongest'>"
                     "<link to='c' weight='1'/><link to='ab' weight='2'/></trait></model>"),
        NULL);
    ck_assert_float_eq(value_of(actor, "m.top"), 0.45f);
    add_value(actor, "m.top", 0.35);
    ck_assert_float_eq(value_of(actor, "m.a"), 0.8f);
    ck_assert_float_eq(value_of(actor, "m.c"), 0.9f);
    set_value(actor, "m.top", 0.1);
    ck_assert_float_eq(value_of(actor, "m.b"), 0.1f);
    ck_assert_float_eq(value_of(actor, "m.c"), 0.2f);
}

/* Each pair is a short way to write something, and the long way. */
static const char *const equivalents[][2] = {
    {"<model id='m'><defaults min='0' half-life='20'/><trait id='a'/><trait id='b' min='-0.5'/>"
     "<trait id='c' rate='0.1'/><trait id='d' rate='0'/><trait id='e'><link to='a'/></trait>"
     "</model>",
     "<model id='m'><trait id='a' min='0' half-life='20'/><trait id='b' min='-0.5' half-life='20'/>"
     "<trait id='c' min='0' rate='0.1'/><trait id='d' min='0'/><trait id='e'><link to='a'/></trait>"
     "</model>"},
    {"<model id='m'><trait id='a' half-life='8h'/><trait id='b' half-life='1,5 min'/></model>",
     "<model id='m'><trait id='a' half-life='28800'/><trait id='b' half-life='90'/></model>"},
    {"<model id='m'><trait id='a'/><trait id='b'/><trait id='c'/>"
     "<trait id='s'><link to='a'/><link to='b'/></trait></model><override trait='m.s' name='S'>"
     "<link to='a' weight='3'/><link to='c'/><unlink to='b'/></override>",
     "<model id='m'><trait id='a'/><trait id='b'/><trait id='c'/>"
     "<trait id='s' name='S'><link to='a' weight='3'/><link to='c'/></trait></model>"},
    {"<override trait='m.a' min='0'/><override trait='M.A' rate='1'/>"
     "<model id='m'><trait id='a' half-life='5'/></model>",
     "<model id='m'><trait id='a' min='0' rate='1'/></model>"},
    {"<model id='m'><trait id='a' min='0' half-life='5'/><trait id='b' min='0'/>"
     "<trait id='c' rate='1'/></model>"
     "<override trait='m.a'><link to='c'/></override><override trait='m.b' formula='c'/>",
     "<model id='m'><trait id='a'><link to='c'/></trait><trait id='b' min='0' formula='c'/>"
     "<trait id='c' rate='1'/></model>"},
    {"<model id='m'><trait id='a'/></model>"
     "<override trait='m.a' max='0.5' min='0'/><override trait='m.a' max='50%' min='0'/>",
     "<model id='m'><trait id='a' min='0' max='0.5'/></model>"},
    {"<model id='m'><trait id='a'/><trait id='s' combine='strongest'><link to='a'/></trait></model>"
     "<override trait='m.s'><unlink to='a'/></override>",
     "<model id='m'><trait id='a'/><trait id='s'/></model>"},
};

TEST_EACH(defaults_units_and_overrides_equal_writing_it_out, G_N_ELEMENTS(equivalents))
{
    assert_same_blob(try_body(equivalents[_i][0]), try_body(equivalents[_i][1]));
}

static const char *const rivals[][2] = {
    {"<override trait='m.a' min='0'/>", "<override trait='m.a' min='0.1'/>"},
    {"<override trait='m.a' rate='1'/>", "<override trait='m.a' half-life='1'/>"},
    {"<override trait='m.s'><link to='a' weight='2'/></override>",
     "<override trait='m.s'><link to='a' weight='3'/></override>"},
    {"<override trait='m.s'><link to='a'/></override>",
     "<override trait='m.s'><unlink to='a'/></override>"},
};

TEST_EACH(competing_overrides_are_an_error_that_cites_the_other, G_N_ELEMENTS(rivals))
{
    only_problem(try_body(format("<model id='m'><trait id='a'/><trait id='s'><link to='a'/></trait>"
                                 "</model>\n%s\n%s",
                                 rivals[_i][0], rivals[_i][1])),
                 "competing-overrides", "main.xml:3");
}

TEST(former_ids_keep_working_in_the_runtime)
{
    const mien_blob *blob = compile_body(
        "<model id='feel' was='emo'><trait id='anger' was='wrath, old.ire' start='0.5'/>"
        "<choice id='mood' was='face'><option id='calm'/></choice></model>"
        "<character id='tom' was='npc 7'/>");
    Actor tom = actor_from(blob, "NPC 7");
    const char *names[] = {"feel.anger", "emo.anger", "feel.wrath", "old.ire"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        ck_assert_float_eq(value_of(tom, names[i]), 0.5f);
    }
    ck_assert_str_eq(choice_of(tom, "emo.mood"), "calm");
    mien_info info = {.size = sizeof info};
    assert_ok(mien_blob_describe(blob, MIEN_KIND_OPTION, mien_id_of("feel.face.calm"), &info));
    ck_assert_uint_eq(info.id, mien_id_of("feel.mood.calm"));
}

static const char *const faults[][3] = {
    {"<trait id='t' min='2'/>", "out-of-range", "above its max"},
    {"<trait id='t' start='2'/>", "out-of-range", "-1 to 1"},
    {"<trait id='t' half-life='0'/>", "out-of-range", "rate=\"0\""},
    {"<trait id='t' half-life='1' rest='5'/>", "out-of-range", "rest"},
    {"<trait id='t' half-life='1' rate='1'/>", "misplaced", "both"},
    {"<trait id='t' rest='0.5'/>", "no-effect", "nothing moves it"},
    {"<trait id='t' combine='strongest'/>", "misplaced", "no links"},
    {"<trait id='t' formula='1'><link to='a'/></trait>", "misplaced", "formula and links"},
    {"<trait id='t' start='1'><link to='a'/></trait>", "misplaced", "not a leaf"},
    {"<trait id='t'><link to='gold'/></trait>", "bad-link", "game value"},
    {"<trait id='t'><link to='f'/></trait>", "bad-link", "a formula"},
    {"<trait id='t'><link to='s'/></trait>", "bad-link", "strongest"},
    {"<trait id='t' combine='strongest'><link to='a' weight='-1'/></trait>", "bad-link", "above 0"},
    {"<trait id='t'><link to='a'/><link to='A'/></trait>", "repeated", "more than once"},
    {"<trait id='GOLD'/>", "duplicate", "letter case"},
    {"<trait id='t' was='a'/>", "duplicate", "former id"},
    {"<trait id='2 fast'/>", "bad-id", "'_2_fast'"},
    {"<trait id='t' offset='t'/>", "cycle", "m.t -> m.t"},
    {"<defaults/><defaults/>", "duplicate", "merge"},
};

TEST_EACH(each_faulty_trait_gives_one_problem, G_N_ELEMENTS(faults))
{
    only_problem(
        try_body(format("<model id='m'><trait id='a'/><trait id='gold' max='99'/>"
                        "<trait id='f' formula='a'/>"
                        "<trait id='s' combine='strongest'><link to='a'/></trait>%s</model>",
                        faults[_i][0])),
        faults[_i][1], faults[_i][2]);
}
