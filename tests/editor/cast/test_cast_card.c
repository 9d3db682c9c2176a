/* Tests what a character's card and sliders show, with no display. */
#include "editor/model/cast/comparison.h"
#include "editor/model/cast/face_pose.h"
#include "editor/model/cast/sketch.h"
#include "editor/model/cast/slider_rows.h"

#include "tests/support/content.h"

#include <math.h>

static Snapshot *compiled(const char *body)
{
    write_file("game.xml", wrapped(body));
    Compilation *compilation =
        compile_file("game.xml", &(CompileOptions){.library = LIBRARY_FOLDER}, NULL);
    blob_of(compilation);
    return scratch_keep(snapshot_new(compilation, 0), (GDestroyNotify)snapshot_unref);
}

static Draft *drafted(Snapshot *snapshot, const char *id)
{
    return scratch_keep(draft_new(snapshot, id), (GDestroyNotify)draft_free);
}

static const char *sketched(Snapshot *snapshot, const char *id)
{
    g_autoptr(Sketcher) sketcher = sketcher_new(snapshot);
    return scratch_keep(sketch_character(sketcher, id, drafted(snapshot, id)), g_free);
}

TEST(the_sketch_is_made_of_the_projects_own_words)
{
    Snapshot *snapshot =
        compiled("<model id='bot' aspect='build'><trait id='heft' low='Wiry' high='Hulking'/>"
                 "<trait id='gloss' low='Rusty' high='Shiny'/><trait id='din' low='Runs silent' "
                 "high='Loud'/>"
                 "<trait id='top_speed'/></model>"
                 "<model id='tank' aspect='fuel'><trait id='oil' min='0' high='Brimming'/>"
                 "<trait id='charge' min='0' start='1' low='Flat'/></model><role id='maker'/>"
                 "<character id='a' name='Ajax'><set trait='bot.heft' value='0.9'/>"
                 "<set trait='bot.gloss' value='-0.5'/><set trait='bot.din' value='-0.4'/>"
                 "<set trait='tank.oil' value='0.5'/><tie to='b' as='maker'/></character>"
                 "<character id='b'><set trait='bot.top_speed' value='-0.6'/>"
                 "<set trait='tank.charge' value='0.1'/></character><character id='c'/>");
    ck_assert_str_eq(sketched(snapshot, "a"), "Ajax is rusty and very hulking. Runs silent. Ajax "
                                              "has some oil. Ajax is b\u2019s maker.");
    ck_assert_str_eq(sketched(snapshot, "b"), "B is low in top speed. Also flat.");
    ck_assert_str_eq(sketched(snapshot, "c"), "Nothing marks c out yet.");
}

TEST(a_facet_is_told_if_it_stands_out_from_its_factor)
{
    Snapshot *snapshot =
        compiled("<include href='library:ffm'/>"
                 "<character id='a'><set trait='ffm.orderliness' value='0.9'/></character>"
                 "<character id='b'><set trait='ffm.conscientiousness' value='0.9'/></character>");
    assert_contains(sketched(snapshot, "a"), "A is very tidy");
    ck_assert_str_eq(sketched(snapshot, "b"), "B is very conscientious.");
}

static const char *const emotions[] = {"anger", "disgust", "fear", "joy", "sadness", "surprise"};

static FacePose pose_with(const char *library_model, const char *emotion)
{
    Snapshot *snapshot = compiled(format("<include href='library:%s'/><character id='c'><set "
                                         "trait='ekman.%s' value='0.6'/></character>",
                                         library_model, emotion));
    return face_pose_of_draft(LIBRARY_FOLDER, drafted(snapshot, "c"));
}

TEST_EACH(a_project_that_lacks_the_face_model_gets_the_same_pose, G_N_ELEMENTS(emotions))
{
    FacePose direct = pose_with("face", emotions[_i]);
    FacePose borrowed = pose_with("ekman", emotions[_i]);
    float strongest = 0;
    for (FaceUnit unit = 0; unit < FACE_UNIT_COUNT; unit++) {
        assert_near(borrowed.units[unit], direct.units[unit], 1e-4);
        strongest = fmaxf(strongest, direct.units[unit]);
    }
    assert_near(strongest, 0.6, 1e-4);
}

TEST(an_override_of_the_face_model_shows)
{
    Snapshot *snapshot = compiled("<include href='library:face'/><character id='c'/>"
                                  "<override trait='face.au12' formula='0.75'/>");
    FacePose pose = face_pose_of_draft(LIBRARY_FOLDER, drafted(snapshot, "c"));
    ck_assert_float_eq(pose.units[FACE_LIP_CORNER_PULLER], 0.75f);
}

static const char *listed(const Model *model, GHashTable *open, const char *filter)
{
    g_autoptr(GArray) rows = slider_rows_new(model, open, filter);
    GString *text = scratch_string("");
    for (guint i = 0; i < rows->len; i++) {
        const SliderRow *row = &g_array_index(rows, SliderRow, i);
        g_string_append_printf(text, "%.*s%s ", row->depth, ">>>",
                               row->trait               ? own_id(&row->trait->named)
                               : row->kind == ROW_MODEL ? "M"
                                                        : "F");
    }
    return text->str;
}

TEST(parts_and_formulas_fold_and_a_filter_finds_them)
{
    Snapshot *snapshot =
        compiled("<model id='m'><trait id='twice' formula='2 * a'/><trait id='a'/><trait id='b'/>"
                 "<trait id='ab'><link to='a'/><link to='b'/></trait><trait id='c'/></model>"
                 "<character id='x'><set trait='m.a' value='1'/></character>");
    const Model *model = snapshot->project->models.list->pdata[0];
    g_autoptr(GHashTable) open = g_hash_table_new(g_str_hash, g_str_equal);
    ck_assert_str_eq(listed(model, open, ""), "M ");
    ck_assert_str_eq(listed(model, open, "m.b, twice"), "M twice b ");
    ck_assert_str_eq(listed(model, open, "nothing"), "");
    g_hash_table_add(open, "m");
    ck_assert_str_eq(listed(model, open, ""), "M ab c F ");
    g_autoptr(GArray) rows = slider_rows_new(model, open, "");
    ck_assert_uint_eq(slider_row_hidden_sets(&g_array_index(rows, SliderRow, 1), model,
                                             snapshot->project->characters.list->pdata[0]),
                      1);
    g_hash_table_add(open, "m.ab");
    g_hash_table_add(open, (void *)g_array_index(rows, SliderRow, 3).fold);
    ck_assert_str_eq(listed(model, open, ""), "M ab >a >b c F twice ");
}

TEST(a_comparison_has_the_facets_that_are_set_and_no_lines)
{
    Snapshot *snapshot =
        compiled("<include href='library:ffm'/><choice id='hi'><option id='a' text='Hi' "
                 "once='true'/></choice>"
                 "<character id='a'><set trait='ffm.orderliness' value='0.9'/></character>");
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_ptr_array_add(ids, "a");
    g_autoptr(Comparison) comparison = comparison_new(snapshot, ids, 0);
    ck_assert_uint_eq(comparison->rows->len, 7);
    ck_assert_str_eq(g_array_index(comparison->rows, ComparedRow, 3).trait->named.id,
                     "ffm.orderliness");
}

TEST(a_comparison_can_leave_out_what_is_the_same)
{
    Snapshot *snapshot = compiled("<model id='m'><trait id='a'/><trait id='b'/></model>"
                                  "<model id='n'><trait id='c'/></model><thing id='t'/>"
                                  "<character id='x'><set trait='m.b' value='0.5'/></character>"
                                  "<character id='y'><set trait='m.b' value='-0.25'/></character>");
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (const char *const *id = (const char *[]){"x", "t", "x", "gone", "y", NULL}; *id; id++) {
        g_ptr_array_add(ids, (void *)*id);
    }
    g_autoptr(Comparison) all = comparison_new(snapshot, ids, 0);
    g_autoptr(Comparison) some = comparison_new(snapshot, ids, COMPARE_DIFFERENCES);
    ck_assert_uint_eq(all->count, 2);
    ck_assert_uint_eq(all->rows->len, 5);
    ck_assert_uint_eq(some->rows->len, 2);
    ck_assert_double_eq(comparison_gap(some, g_array_index(some->rows, ComparedRow, 1).trait),
                        0.75);
}
