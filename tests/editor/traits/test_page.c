/* Tests the graph, the matrix and the gallery with real clicks. */
#include "editor/traits/weight_grid.h"
#include "editor/widgets/paint.h"
#include "tests/editor/traits/page.h"

#define FOUR_MODELS                                                                                \
    "<include href='library:ffm'/><include href='library:mbti'/><include href='library:ekman'/>"   \
    "<include href='library:reiss'/><character id='zoe'/>"

static MienSession *open_body(const char *body)
{
    write_file("game.xml", wrapped(body));
    return window_session(display_open("game.xml"));
}

static GArray *labels(void)
{
    display_settle();
    return scratch_keep(graph_labels(MIEN_GRAPH(widget("Trait graph"))),
                        (GDestroyNotify)g_array_unref);
}

static bool graph_says(const char *text)
{
    const GArray *all = labels();
    for (guint i = 0; i < all->len; i++) {
        if (strcmp(g_array_index(all, GraphLabel, i).text, text) == 0) {
            return true;
        }
    }
    return false;
}

static void expect_legible(const char *view)
{
    const GArray *all = labels();
    ck_assert_uint_gt(all->len, 20);
    for (guint i = 0; i < all->len; i++) {
        const GraphLabel *label = &g_array_index(all, GraphLabel, i);
        expect_that(!label->is_cut, "\"%s\" is cut in the view of %s", label->text, view);
        for (guint j = 0; j < i; j++) {
            const GraphLabel *other = &g_array_index(all, GraphLabel, j);
            expect_that(!graphene_rect_intersection(&label->bounds, &other->bounds, NULL),
                        "\"%s\" covers \"%s\" in the view of %s", label->text, other->text, view);
        }
    }
}

TEST_EACH(no_label_is_cut_or_covered_with_the_four_main_models, 2)
{
    display_set_screen(_i == 0 ? "1024x640" : "1600x900");
    MienSession *session = open_body(FOUR_MODELS);
    for (int has_values = 0; has_values < 2; has_values++) {
        session_select(session, AT(CHARACTER, has_values ? "zoe" : NULL));
        session_select(session, AT(MODEL, NULL));
        expect_legible("everything");
        FOR_EACH (const Named, model, session_project(session)->models.list) {
            session_select(session, AT(MODEL, model->id));
            expect_legible(model->id);
        }
    }
    graph_zoom(MIEN_GRAPH(widget("Trait graph")), 3);
    ck_assert(g_array_index(labels(), GraphLabel, 0).is_cut);
}

TEST(a_factor_unfolds_and_a_weight_reads_the_same_everywhere)
{
    open_body(FOUR_MODELS);
    ck_assert(!graph_says("Trust"));
    click_on_graph("ffm.agreeableness", GRAPH_ARROW);
    ck_assert(graph_says("Trust"));
    click("Fit");
    click_on_graph("mbti.ei", GRAPH_TITLE);
    ck_assert(graph_says("-0.74") && graph_says("E-I, own part"));
    ck_assert_str_eq(gtk_editable_get_text(GTK_EDITABLE(widget("Weight of ffm.extraversion"))),
                     "-0.74");
    click_weight("mbti.ei", "ffm.extraversion");
    ck_assert_str_eq(gtk_editable_get_text(GTK_EDITABLE(widget("Weight of this link"))), "-0.74");
    type("-60%");
    press("Return");
    ck_assert(graph_says("-60%"));
    press("space");
    ck_assert(!graph_says("E-I, own part"));
}

TEST(a_dragged_value_shows_what_it_moves_until_the_next_change)
{
    MienSession *session = open_body(format("%s<character id='c'/>", TWO_MODELS));
    session_select(session, AT(CHARACTER, "c"));
    graphene_point_t value = on_graph("facets.outgoing", GRAPH_VALUE);
    drag(widget("Trait graph"), value, GRAPHENE_POINT_INIT(value.x + 50, value.y));
    assert_contains(edited_text(), "trait='facets.outgoing' value='0.5'");
    ck_assert(graph_says("+0.50") && graph_says("+0.35"));
    press("ctrl+z");
    ck_assert(!graph_says("+0.35") && !graph_says("-0.35") && graph_says("0.7"));
}

TEST(linking_starts_at_a_port_and_asks_before_a_half_life_goes)
{
    MienSession *session = open_body("<model id='a'><trait id='rum'/></model>"
                                     "<model id='b'><trait id='nerve' half-life='20'/></model>");
    drag(widget("Trait graph"), on_graph("a.rum", GRAPH_TITLE), on_graph("b.nerve", GRAPH_TITLE));
    ck_assert(!showing("Is made of"));
    click("Fit");
    drag_link("a.rum", "b.nerve");
    ck_assert(says("nerve would lose: Half-life."));
    press("Return");
    assert_contains(edited_text(), "half-life='20'>");
    assert_contains(edited_text(), "<influence from='a.rum' weight='0.2'/>");
    press("ctrl+z");
    click_on_graph("b.nerve", GRAPH_TITLE);
    fill_in("Add a part", "a.rum");
    press("Return");
    widget("Is made of");
    ck_assert(!document_is_edited(session_document(session)));
    click("Is made of");
    assert_contains(edited_text(), "<link to='a.rum'/>");
    assert_lacks(edited_text(), "half-life");
}

TEST(the_matrix_is_edited_in_place_and_undone)
{
    open_body("<include href='library:mbti'/>");
    const char *original = edited_text();
    point_at(gtk_widget_get_last_child(widget("View")));
    click_in_place();
    GtkWidget *grid = widget("Matrix of weights");
    graphene_point_t cell;
    ck_assert(weight_grid_locate(MIEN_WEIGHT_GRID(grid), "mbti.ei", "ffm.extraversion", &cell));
    click_at(grid, cell);
    ck_assert_str_eq(gtk_editable_get_text(GTK_EDITABLE(widget("Weight in this cell"))), "-0.74");
    press("minus 0 period 5 Return 0 period 2 5 Tab 9 Escape Delete");
    assert_contains(edited_text(), "<link to='ffm.extraversion' weight='-0.5'/>");
    assert_contains(edited_text(), "<link to='ffm.agreeableness' weight='0.25'/>");
    assert_contains(edited_text(), "<unlink to='ffm.agreeableness'/>");
    type("3");
    click("Search traits");
    assert_contains(edited_text(), "<link to='ffm.agreeableness' weight='3'/>");
    for (int i = 0; i < 4; i++) {
        gtk_widget_grab_focus(grid);
        press("ctrl+z");
    }
    ck_assert_str_eq(edited_text(), original);
}

static guint series_of(MienSession *session, const char *model)
{
    return model_series((const Model *)address_named(session_project(session), AT(MODEL, model)));
}

TEST(several_models_are_added_in_one_step_and_no_colour_changes)
{
    MienSession *session = open_body("<model id='mine'/>");
    guint colour = series_of(session, "mine");
    press_for_dialog("ctrl+l");
    click("mbti");
    click("pen");
    click("ekman");
    click("pen");
    click("Add to the project");
    await_main_window();
    assert_contains(edited_text(), "<include href='library:mbti'/>\n");
    assert_contains(edited_text(), "<include href='library:ekman'/>");
    assert_lacks(edited_text(), "pen");
    ck_assert_uint_eq(series_of(session, "mine"), colour);
    ck_assert_uint_ne(series_of(session, "mbti"), series_of(session, "ffm"));
    press("ctrl+z");
    ck_assert(!document_is_edited(session_document(session)));
}
