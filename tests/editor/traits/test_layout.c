/* Tests the lanes, the matrix and the gallery, with no display. */
#include "editor/model/traits/gallery.h"
#include "editor/model/traits/layout.h"
#include "editor/model/traits/matrix.h"
#include "tests/support/edit.h"

#define FOUR_MODELS                                                                                \
    "<include href='library:mbti'/><include href='library:ekman'/><include href='library:reiss'/>"

static Editing *open_body(const char *body)
{
    write_file("game.xml", wrapped(body));
    return editing_open("game.xml");
}

static double measure(G_GNUC_UNUSED void *data, const char *text, G_GNUC_UNUSED Lettering lettering)
{
    return 7.0 * (double)g_utf8_strlen(text, -1);
}

static Layout *lay_out(const Editing *editing, const char *subject, const char *focus)
{
    g_autoptr(GHashTable) folds = g_hash_table_new(g_str_hash, g_str_equal);
    return layout_new(&(LayoutRequest){editing->compilation->project, subject, focus, folds,
                                       .room = {1000, 700}, .measure = measure});
}

static bool overlap(Box a, Box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool is_under_a_lane(const Layout *layout, Box box)
{
    for (uint32_t i = 0; i < layout->lanes->len; i++) {
        if (overlap(layout_lane(layout, i)->box, box)) {
            return true;
        }
    }
    return false;
}

static void expect_clear(const Layout *layout, const char *view)
{
    for (uint32_t i = 0; i < layout->lanes->len; i++) {
        for (uint32_t j = 0; j < i; j++) {
            expect_that(!overlap(layout_lane(layout, i)->box, layout_lane(layout, j)->box),
                        "two lanes overlap in the view of %s", view);
        }
    }
    for (uint32_t i = 0; i < layout->tags->len; i++) {
        const WeightTag *tag = layout_tag(layout, i);
        expect_that(tag->is_inside || !is_under_a_lane(layout, tag->box),
                    "a weight covers a lane in the view of %s", view);
        for (uint32_t j = 0; j < i; j++) {
            expect_that(!overlap(tag->box, layout_tag(layout, j)->box),
                        "two weights overlap in the view of %s", view);
        }
    }
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        const GraphEdge *edge = layout_edge(layout, i);
        const Point *route = &g_array_index(layout->points, Point, edge->first_point);
        expect_that(edge->input->kind != INPUT_LINK || edge->from->box.x <= edge->to->box.x,
                    "a link runs backward in the view of %s", view);
        for (uint32_t j = 1; j < edge->point_count; j++) {
            Box stretch = box_union((Box){route[j - 1].x, route[j - 1].y, 0, 0},
                                    (Box){route[j].x, route[j].y, 0, 0});
            expect_that(!is_under_a_lane(layout, stretch), "an edge crosses a lane in %s", view);
        }
    }
}

TEST(nothing_overlaps_and_no_edge_crosses_a_lane_in_the_whole_library)
{
    const Editing *editing = open_body(format("<include href='%s'/>", LIBRARY_FOLDER));
    g_autoptr(Layout) whole = lay_out(editing, NULL, NULL);
    ck_assert_uint_gt(whole->lanes->len, 20);
    expect_clear(whole, "everything");
    for (uint32_t i = 0; i < whole->tree->count; i += i < whole->tree->model_count ? 1 : 7) {
        const Branch *branch = &whole->tree->branches[i];
        const char *id = branch->named->id;
        g_autoptr(Layout) layout = lay_out(editing, id, branch->trait ? NULL : id);
        expect_that(layout_find(layout, id), "%s is not in its own view", id);
        expect_clear(layout, id);
    }
}

static bool has_tag(const Layout *layout, const Trait *trait, const char *from)
{
    for (uint32_t i = 0; i < layout->tags->len; i++) {
        const WeightTag *tag = layout_tag(layout, i);
        if (tag->trait == trait && strcmp(tag->input->from_id, from) == 0) {
            return true;
        }
    }
    return false;
}

TEST(a_selected_trait_shows_every_weight_that_it_is_made_of)
{
    const Editing *editing = open_body(FOUR_MODELS);
    FOR_EACH (const Trait, trait, editing->compilation->project->traits.list) {
        g_autoptr(Layout) layout =
            trait->link_count ? lay_out(editing, trait->named.id, NULL) : NULL;
        for (uint32_t i = 0; i < trait->link_count; i++) {
            const char *from = trait->links[i].to->named.id;
            expect_that(has_tag(layout, trait, from), "no weight from %s to %s", from,
                        trait->named.id);
        }
    }
}

static const char *shown_as(const Layout *layout, const char *id)
{
    return layout_row_for(layout, id)->branch->named->id;
}

TEST(facets_and_own_parts_start_folded_into_their_traits)
{
    const Editing *editing = open_body(FOUR_MODELS);
    g_autoptr(Layout) layout = lay_out(editing, NULL, NULL);
    ck_assert_str_eq(shown_as(layout, "ffm.trust"), "ffm.agreeableness");
    ck_assert_str_eq(shown_as(layout, "mbti.ei_own"), "mbti.ei");
    ck_assert_str_eq(shown_as(layout, "reiss.power_urge"), "reiss.power");
    ck_assert_str_eq(shown_as(layout, "feeling_base.joy"), "feeling_base");
    ck_assert_str_eq(shown_as(layout, "feeling.joy"), "feeling.joy");
    g_autoptr(Layout) narrowed = lay_out(editing, "mbti", "mbti");
    ck_assert_uint_eq(narrowed->lanes->len, 2);
}

TEST(a_cycle_of_links_still_gives_each_trait_a_row)
{
    const Editing *editing = open_body("<model id='m'><trait id='a'><link to='b'/></trait>"
                                       "<trait id='b'><link to='a'/></trait>"
                                       "<trait id='c'><link to='a_x'/></trait>"
                                       "<trait id='a_x'><link to='c'/></trait></model>");
    g_autoptr(Layout) layout = lay_out(editing, NULL, NULL);
    ck_assert_uint_eq(layout->rows->len, 5);
}

TEST(the_matrix_gathers_own_parts_in_one_row)
{
    const Project *project = open_body(FOUR_MODELS)->compilation->project;
    const Model *model = densest_model(project);
    ck_assert_str_eq(model->named.id, "mbti");
    g_autoptr(WeightMatrix) matrix = matrix_new(project, model, INPUT_LINK, NULL);
    ck_assert_uint_eq(matrix->columns->len, 4);
    ck_assert_uint_eq(matrix->rows->len, 6);
    ck_assert_str_eq(matrix_input(matrix, 5, 2)->from_id, "mbti.tf_own");
    ck_assert_str_eq(input_weight_text(matrix_input(matrix, 2, 0)).text, "-0.74");
}

static guint pick(GRand *random, guint count)
{
    return (guint)g_rand_int_range(random, 0, (int)MAX(count, 1));
}

/* Returns whether the text was taken. */
static bool type_in_a_random_cell(Editing *editing, GRand *random)
{
    static const char *const texts[] = {"", "", "0.5", "-25%", "2", "0,3", "heavy"};
    const Project *project = editing->compilation->project;
    g_autoptr(GPtrArray) models = project_models(project);
    const Model *model = models->pdata[pick(random, models->len)];
    InputKind kind = pick(random, 3) ? INPUT_LINK : INPUT_INFLUENCE;
    g_autoptr(WeightMatrix) matrix =
        matrix_new(project, model, kind, list_item(models, pick(random, 2 * models->len)));
    guint row = pick(random, matrix->rows->len);
    guint column = pick(random, matrix->columns->len);
    const char *text = texts[pick(random, G_N_ELEMENTS(texts))];
    Change change;
    if (!matrix_change(matrix, row, column, text, &change)) {
        return false;
    }
    const char *trait = change.at.id = format("%s", change.at.id);
    const char *from = change.other = format("%s", change.other);
    if (editing_try(editing, change)) {
        return false;
    }
    project = editing->compilation->project;
    g_autoptr(GArray) inputs = written_inputs(project, find_trait(project, NULL, trait), kind);
    const char *shown = "";
    for (guint i = 0; i < inputs->len; i++) {
        const Input *input = &g_array_index(inputs, Input, i);
        bool is_it = input->from && strcmp(input->from_id, from) == 0;
        shown = is_it ? format("%s", input_weight_text(input).text) : shown;
    }
    ck_assert_str_eq(shown, text);
    return true;
}

TEST_EACH(random_edits_in_the_matrix_read_back_and_undo_to_the_same_bytes, 3)
{
    const char *original =
        wrapped(format("<include href='library:pen'/>\r\n\t<!-- ours -->%s", TWO_MODELS));
    write_file("game.xml", original);
    Editing *editing = editing_open("game.xml");
    GRand *random = scratch_random(_i);
    int made = 0;
    for (int i = 0; i < 60; i++) {
        made += type_in_a_random_cell(editing, random);
    }
    ck_assert_int_gt(made, 10);
    ck_assert_str_ne(editing_saved(editing, "game.xml"), original);
    for (; made > 0; made--) {
        document_undo(editing->document);
    }
    ck_assert_str_eq(editing_saved(editing, "game.xml"), original);
}

TEST(the_gallery_starts_with_what_the_rest_build_on_and_knows_what_is_included)
{
    const Project *project = open_body("<include href='library:mbti'/>")->compilation->project;
    g_autoptr(Gallery) gallery = gallery_new(LIBRARY_FOLDER);
    const GalleryEntry *const *entries = (const void *)gallery->entries->pdata;
    ck_assert_str_eq(entries[0]->title, "Five factors");
    ck_assert_str_eq(entries[1]->needs, "Five factors");
    ck_assert_int_eq(gallery_presence(entries[0], project), PRESENCE_NEEDED);
    ck_assert_int_eq(gallery_presence(entries[1], project), PRESENCE_WHOLE);
    ck_assert_int_eq(gallery_presence(entries[2], project), PRESENCE_NONE);
}
