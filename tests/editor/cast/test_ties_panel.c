/* Tests the graph of ties with real clicks and keys. */
#include "editor/widgets/map/map.h"
#include "tests/editor/display.h"

#define GRAPH "Graph of ties"
#define ROLES                                                                                      \
    "<model id='bond' scope='tie'><trait id='liking'/></model>\n"                                  \
    "<role id='boss' inverse='employee'/><role id='employee'/>\n"

static MienSession *open_ties(const char *body)
{
    write_file("game.xml", wrapped(body));
    MienSession *session = window_session(display_open("game.xml"));
    show_page("Characters");
    click("Show ties");
    return session;
}

static const Mark *mark_called(const char *name)
{
    const Mark *mark = NULL;
    for (uint32_t key = 1; (mark = map_find(MIEN_MAP(widget(GRAPH)), key)); key++) {
        if (g_strcmp0(mark->name, name) == 0) {
            break;
        }
    }
    return mark;
}

static graphene_point_t at(const char *name)
{
    const Mark *mark = mark_called(name);
    ck_assert_msg(mark, "%s is not in the graph", name);
    return map_locate(MIEN_MAP(widget(GRAPH)), mark->x, mark->y);
}

TEST(a_tie_is_dragged_given_a_role_and_a_value_and_removed)
{
    open_ties(ROLES "<character id='ann'/>\n<character id='bob'/>\n<character id='cy'/>");
    drag(widget(GRAPH), at("ann"), at("bob"));
    click("The role boss");
    assert_contains(edited_text(), "<tie to='bob' as='boss'/>");
    ck_assert(mark_called("employee")->hollow);
    GtkWidget *scale = widget("liking");
    float middle = (float)gtk_widget_get_height(scale) / 2;
    float width = (float)gtk_widget_get_width(scale);
    drag(scale, GRAPHENE_POINT_INIT(width / 2, middle), GRAPHENE_POINT_INIT(-2, middle));
    assert_contains(edited_text(), "<set trait='bond.liking' value='-1'/>");
    ck_assert_str_eq(mark_called("boss")->caption, "-1");
    ck_assert_float_gt(mark_called("boss")->colour.red, 2 * mark_called("boss")->colour.blue);
    press("End");
    ck_assert_float_gt(mark_called("boss")->colour.blue, 2 * mark_called("boss")->colour.red);
    press("ctrl+z");
    ck_assert_str_eq(mark_called("boss")->caption, "-1");
    click("Stop setting liking");
    assert_lacks(edited_text(), "<set ");
    click("Remove this tie");
    assert_lacks(edited_text(), "<tie ");
    ck_assert_ptr_null(mark_called("employee"));
}

TEST(a_large_cast_shows_a_neighbourhood)
{
    g_autoptr(GString) rows = g_string_new("id,like\n");
    for (int i = 0; i < 10000; i++) {
        g_string_append_printf(rows, "npc%d,%s\n", i, i < 100 ? "subject" : "");
    }
    write_file("folk.csv", rows->str);
    MienSession *session = open_ties(
        ROLES "<character id='queen'/><archetype id='subject'><tie to='queen'/></archetype>\n"
              "<cast href='folk.csv'/>");
    click_at(widget(GRAPH), at("queen"));
    ck_assert_ptr_nonnull(mark_called("npc0"));
    ck_assert_ptr_null(mark_called("npc99"));
    search_and_choose("Tie the selected one to another", "npc9000");
    assert_contains(edited_text(), "<tie to='npc9000'/>");
    drag(widget(GRAPH), at("npc9000"), at("npc0"));
    click("The role boss");
    press("ctrl+s");
    assert_contains(read_file("folk.csv", NULL), "\nnpc9000,,npc0 as boss\n");
    session_select(session, AT(CHARACTER, "npc99"));
    ck_assert_ptr_nonnull(mark_called("npc99"));
    session_select(session, AT(CHARACTER, "npc5000"));
    ck_assert_ptr_nonnull(mark_called("npc5000"));
    ck_assert_ptr_nonnull(mark_called("queen"));
}
