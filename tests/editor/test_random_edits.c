/* Makes random edits with real clicks in the views of the cast, the scenario and the play, and then
 * undoes them all. */
#include "editor/characters/grid/grid_view.h"
#include "editor/characters/sliders.h"
#include "editor/widgets/map/map.h"
#include "tests/editor/display.h"

/* Both files are untidy, so that an edit that rewrote more than it must would show. */
#define GAME                                                                                       \
    "<model id='m'><trait id='bold'/>\t<trait id = 'kind' /></model>\r\n"                          \
    "<model id='bond' scope='tie'><trait id='liking'/></model><role id='boss'/>\n"                 \
    "<character id='ann'><!-- why --><set trait='m.bold' value='30%'/></character>\n"              \
    "<character id='bob'/><cast href='folk.csv'/><event id='bang'/>\n"                             \
    "<scenario id='day'><spawn who='ann' x='-4' y='0'/>\n   <spawn who='bob' x='4'/></scenario>"
#define FOLK                                                                                       \
    "\xef\xbb\xbf"                                                                                 \
    "id;name;m.kind\r\nodo;\"Odo\";0,25\r\nivy\r\n"

static const char *const cast[] = {"ann", "bob", "odo", "ivy"};
static const char *const traits[] = {"m.bold", "m.kind"};

static MienSession *session;
static GRand *dice;

#define ANY(array) (array)[g_rand_int(dice) % G_N_ELEMENTS(array)]

static double any_value(void)
{
    return g_rand_int_range(dice, -9, 10) / 10.0;
}

static void slide(void)
{
    graphene_point_t point;
    ck_assert(
        sliders_locate(MIEN_SLIDERS(widget("Sliders of m")), ANY(traits), any_value(), &point));
    click_at(widget("Sliders of m"), point);
}

static void edit_card(void)
{
    press("alt+2");
    click("Show the card");
    session_select(session, AT(CHARACTER, ANY(cast)));
    slide();
    fill_in("Biography", "<A;\"&");
}

static graphene_point_t any_cell(const char *trait)
{
    graphene_point_t point;
    ck_assert(
        grid_view_locate(MIEN_GRID_VIEW(widget("Grid of characters")), ANY(cast), trait, &point));
    return point;
}

static void edit_grid(void)
{
    static const char *const keys[] = {"period 5 Return", "minus equal period 2 Return"};
    press("alt+2");
    click("Show the grid");
    click_at(widget("Grid of characters"), any_cell(ANY(traits)));
    press(format("shift+Down %s", ANY(keys)));
}

static graphene_point_t on_mark(const char *map, uint32_t key)
{
    const Mark *mark = map_find(MIEN_MAP(widget(map)), key);
    return map_locate(MIEN_MAP(widget(map)), mark->x, mark->y);
}

static void edit_tie(void)
{
    const char *graph = "Graph of ties";
    uint32_t from = g_rand_int(dice) % 4;
    uint32_t to = (from + 1 + g_rand_int(dice) % 3) % 4;
    press("alt+2");
    click("Show ties");
    drag(widget(graph), on_mark(graph, from + 1), on_mark(graph, to + 1));
    click("The role boss");
    click_at(widget("liking"), GRAPHENE_POINT_INIT((float)g_rand_int_range(dice, 10, 90), 10));
}

static void edit_map(void)
{
    const char *map = "Map of the scenario";
    press("alt+4");
    search_and_choose("Place a character", g_rand_boolean(dice) ? "folk" : "bob");
    click_at(widget(map), map_locate(MIEN_MAP(widget(map)), 3 * any_value(), 3));
    drag(widget(map), on_mark(map, 1), map_locate(MIEN_MAP(widget(map)), -4, any_value() - 2));
}

static void edit_expectation(void)
{
    press("alt+4");
    search_and_choose("Add an expectation", "bang");
    click("It must never happen");
}

static void tune(void)
{
    press("alt+5");
    click("Show the tuning");
    search_and_choose("What to tune", ANY(cast));
    slide();
}

TEST(random_edits_in_every_view_undo_to_the_same_bytes)
{
    void (*edits[])(void) = {edit_card, edit_grid, edit_tie, edit_map, edit_expectation, tune};
    write_file("folk.csv", FOLK);
    write_file("game.xml", wrapped(GAME));
    session = window_session(display_open("game.xml"));
    dice = scratch_random(0);
    for (int round = 0; round < 2; round++) {
        for (guint left = G_N_ELEMENTS(edits); left > 0; left--) {
            guint picked = g_rand_int(dice) % left;
            void (*edit)(void) = edits[picked];
            edits[picked] = edits[left - 1];
            edits[left - 1] = edit;
            edit();
            ck_assert_ptr_nonnull(session_latest(session)->blob);
        }
    }
    ck_assert_str_ne(save_and_read(), wrapped(GAME));
    ck_assert_str_ne(read_file("folk.csv", NULL), FOLK);
    int steps = 0;
    for (; document_undo_label(session_document(session)); steps++) {
        session_undo(session);
        WAIT_UNTIL(!session_is_busy(session));
    }
    ck_assert_int_ge(steps, 18);
    ck_assert_str_eq(save_and_read(), wrapped(GAME));
    ck_assert_str_eq(read_file("folk.csv", NULL), FOLK);
}
