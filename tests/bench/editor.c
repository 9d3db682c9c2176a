/* Measures the editor with 2,000 traits and 10,000 characters: the cost of a slider step, and the
 * longest that any command blocks the window. It needs a display. */
#include "tests/bench/editor.h"

#include "editor/characters/grid/grid_view.h"
#include "editor/model/play/playtest.h"

#include <stdio.h>
#include <time.h>

enum { MODEL_COUNT = 20, LEAVES = 80, LINKED = 20, LINKS = 8, CHARACTERS = 10000, STEPS = 101 };

enum { BEHAVIOURS = 100 };

#define TRAIT(name) ((Address){ELEMENT_TRAIT, .id = (name)})

typedef struct Bench {
    const Table *table;
    MienWindow *window;
    MienSession *session;
    double longest; /* the longest call or turn of the main loop, in milliseconds */
    double total;
    double worst;
} Bench;

static void append_behaviour(GString *text)
{
    for (int i = 0; i < BEHAVIOURS; i++) {
        g_autofree char *trait = g_strdup_printf("m%d.factor%d", i % MODEL_COUNT, i / MODEL_COUNT);
        g_string_append_printf(
            text,
            "  <event id=\"e%d\"/>\n  <rule id=\"r%d\" on=\"e%d\" if=\"actor is not self\">"
            "<effect add=\"0.2 * (1 + 0.5 * actor.m0.leaf1)\" to=\"%s\"/></rule>\n"
            "  <action id=\"a%d\" weight=\"0.5\"><consider input=\"%s\"/></action>\n"
            "  <status id=\"s%d\" lasts=\"1h\"><modify trait=\"m19.leaf79\" "
            "by=\"0.01\"/></status>\n",
            i, i, i, trait, i, trait, i);
    }
}

/* With --cpu, work is timed by the window's thread alone, so that a busy machine counts for less.
 * That leaves out the X server's share of the painting. */
static clockid_t work_clock = CLOCK_MONOTONIC;

static gint64 work_time(void)
{
    struct timespec time;
    clock_gettime(work_clock, &time);
    return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

/* Each linked trait is made of six leaves of its own model and two of the next. */
static char *write_project(const char *folder)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new("<mien version=\"1\">\n");
    for (int m = 0; m < MODEL_COUNT; m++) {
        g_string_append_printf(text, "  <model id=\"m%d\" aspect=\"personality\">\n", m);
        for (int t = 0; t < LINKED; t++) {
            g_string_append_printf(text,
                                   "    <trait id=\"factor%d\" low=\"Little\" high=\"Much\">\n", t);
            for (int l = 0; l < LINKS; l++) {
                g_string_append_printf(text, "      <link to=\"m%d.leaf%d\" weight=\"%d\"/>\n",
                                       (m + (l > 5)) % MODEL_COUNT, (4 * t + l) % LEAVES,
                                       g_rand_int_range(random, 1, 5) * (l == 3 ? -1 : 1));
            }
            g_string_append(text, "    </trait>\n");
        }
        for (int t = 0; t < LEAVES; t++) {
            g_string_append_printf(text,
                                   "    <trait id=\"leaf%d\" low=\"Little\" high=\"Much\"/>\n", t);
        }
        g_string_append(text, "  </model>\n");
    }
    for (int c = 0; c < CHARACTERS; c++) {
        g_string_append_printf(text, "  <character id=\"npc-%d\" name=\"Person %d\">\n", c,
                               g_rand_int_range(random, 0, CHARACTERS));
        for (int s = 0; s < 5; s++) {
            g_string_append_printf(text, "    <set trait=\"m%d.factor%d\" value=\"%d%%\"/>\n",
                                   c % MODEL_COUNT, s + 1, g_rand_int_range(random, -30, 30));
        }
        g_string_append(text, "  </character>\n");
    }
    append_behaviour(text);
    g_string_append(text, "  <scenario id=\"day\"><spawn who=\"npc-1\" x=\"0\"/></scenario>\n");
    char *path = g_build_filename(folder, "big.xml", NULL);
    g_file_set_contents(path, g_string_append(text, "</mien>\n")->str, -1, NULL);
    return path;
}

static void count(Bench *bench, gint64 since)
{
    double milliseconds = (double)(work_time() - since) / 1000;
    bench->longest = MAX(bench->longest, milliseconds);
    bench->total += milliseconds;
}

static bool is_busy(MienSession *session)
{
    return session_is_busy(session) || playtest_is_busy(playtest_of(session));
}

/* Runs the window until the session has been idle for `quiet` microseconds, and adds up the time
 * spent working. */
static void run_until_quiet(Bench *bench, gint64 quiet)
{
    for (gint64 last = g_get_monotonic_time(); g_get_monotonic_time() - last < quiet;) {
        gint64 start = work_time();
        if (g_main_context_iteration(NULL, false)) {
            count(bench, start);
        } else {
            g_usleep(200);
        }
        last = bench->session && is_busy(bench->session) ? g_get_monotonic_time() : last;
    }
}

static void add_row(const Bench *bench, const char *what, double milliseconds)
{
    g_autofree char *id = g_strcanon(g_ascii_strdown(what, -1), G_CSET_a_2_z G_CSET_DIGITS, '_');
    g_autofree char *whole = g_strconcat("editor.", id, NULL);
    table_add(bench->table, &(Row){whole, what, milliseconds, "ms", .comparison = BY_ITSELF});
}

static void finish_step(Bench *bench, const char *what, gint64 start)
{
    bench->longest = 0;
    count(bench, start);
    bench->session = window_session(bench->window);
    run_until_quiet(bench, G_USEC_PER_SEC / 2);
    bench->worst = MAX(bench->worst, bench->longest);
    add_row(bench, what, bench->longest);
}

#define MEASURE(what, call)                                                                        \
    do {                                                                                           \
        gint64 start = work_time();                                                                \
        call;                                                                                      \
        finish_step(bench, what, start);                                                           \
    } while (0)

static void activate(Bench *bench, const char *action)
{
    g_action_group_activate_action(G_ACTION_GROUP(bench->window), action, NULL);
}

GtkWidget *find_named(GtkWidget *at, const char *name)
{
    GtkWidget *found = strcmp(gtk_widget_get_name(at), name) == 0 ? at : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(at); child && !found;
         child = gtk_widget_get_next_sibling(child)) {
        found = find_named(child, name);
    }
    return found;
}

void turn_to(MienWindow *window, const char *page)
{
    GtkWidget *pages = ui_find_type(GTK_WIDGET(window), ADW_TYPE_VIEW_STACK);
    adw_view_stack_set_visible_child_name(ADW_VIEW_STACK(pages), page);
}

static void *named(Bench *bench, const char *name)
{
    return find_named(GTK_WIDGET(bench->window), name);
}

/* A step's time covers the solver and everything after it, up to the painted frame. */
static void measure_drag(Bench *bench, const char *what)
{
    double steps[STEPS];
    for (int i = 0; i < STEPS; i++) {
        gint64 start = work_time();
        bench->total = 0;
        session_drag(bench->session, "m0.factor0", (i - 50) / 125.0);
        count(bench, start);
        run_until_quiet(bench, G_USEC_PER_SEC / 25);
        steps[i] = bench->total;
    }
    add_row(bench, what, median(steps, STEPS));
    g_autofree char *release = g_strconcat("let go after ", what, NULL);
    MEASURE(release, session_drop(bench->session));
}

static void type_in_grid(Bench *bench, const char *text)
{
    gtk_editable_set_text(named(bench, "Cell"), text);
    gtk_widget_show(named(bench, "Cell"));
    g_signal_emit_by_name(named(bench, "Cell"), "activate");
}

/* The column is of a trait that few set, so that nearly every value takes a spawn. */
static void measure_grid(Bench *bench)
{
    GtkWidget *view = named(bench, "Grid of characters");
    MEASURE("show the grid", g_signal_emit_by_name(named(bench, "Show the grid"), "clicked"));
    MEASURE("move the grid's cursor",
            grid_view_pick(MIEN_GRID_VIEW(view), (GridPlace){5000, 5}, PICK_ONLY));
    MEASURE("sort the grid by a trait", gtk_widget_activate_action(view, "grid.sort", NULL));
    MEASURE("filter the grid by a value",
            gtk_editable_set_text(named(bench, "Filter the grid"), "m0.leaf9 > -0.9"));
    MEASURE("select every row", gtk_widget_activate_action(view, "grid.select-all", NULL));
    MEASURE("add to a trait of every character", type_in_grid(bench, "+= 0.01"));
    MEASURE("select every cell", gtk_widget_activate_action(view, "grid.select-all", NULL));
    MEASURE("copy every cell", gtk_widget_activate_action(view, "grid.copy", NULL));
    MEASURE("paste every cell", gtk_widget_activate_action(view, "grid.paste", NULL));
    MEASURE("undo the edit of every character", activate(bench, "undo"));
}

static void measure_characters(Bench *bench)
{
    MEASURE("show the Characters page", turn_to(bench->window, "Characters"));
    MEASURE("pick a character",
            session_select(bench->session, (Address){ELEMENT_CHARACTER, .id = "npc-9000"}));
    measure_drag(bench, "a slider step");
    MEASURE("filter the table",
            gtk_editable_set_text(named(bench, "Filter characters"), "npc-900"));
    MEASURE("clear the filter", gtk_editable_set_text(named(bench, "Filter characters"), ""));
    MEASURE("duplicate the character", activate(bench, "duplicate"));
    MEASURE("show the ties", g_signal_emit_by_name(named(bench, "Show ties"), "clicked"));
    MEASURE("show the comparison",
            g_signal_emit_by_name(named(bench, "Show the comparison"), "clicked"));
    measure_grid(bench);
    MEASURE("show the card", g_signal_emit_by_name(named(bench, "Show the card"), "clicked"));
}

static void open_and_shut(Bench *bench, const char *what, const char *chooser)
{
    MEASURE(what, gtk_menu_button_popup(named(bench, chooser)));
    gtk_menu_button_popdown(named(bench, chooser));
}

static void place_everyone(Bench *bench)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (int c = 0; c < CHARACTERS; c++) {
        g_string_append_printf(ids, "npc-%d\n", c);
    }
    session_change(bench->session,
                   &(Change){CHANGE_SPAWNS, {ELEMENT_SCENARIO, .id = "day"}, .text = ids->str});
}

static void measure_scenario(Bench *bench)
{
    MienPlaytest *playtest = playtest_of(bench->session);
    MEASURE("show the Scenarios page", turn_to(bench->window, "Scenarios"));
    open_and_shut(bench, "list whom to place", "Place a character");
    MEASURE("place every character", place_everyone(bench));
    MEASURE("undo placing them", activate(bench, "undo"));
    MEASURE("show the Playtest page", turn_to(bench->window, "Playtest"));
    MEASURE("see into a mind", playtest_watch(playtest, 1));
    MEASURE("show the plot", g_signal_emit_by_name(named(bench, "Show the plot"), "clicked"));
    open_and_shut(bench, "list the traits to plot", "Trait to plot");
    MEASURE("show the tuning", g_signal_emit_by_name(named(bench, "Show the tuning"), "clicked"));
    measure_drag(bench, "a slider step beside the play");
    open_and_shut(bench, "list what to tune", "What to tune");
}

static void measure_traits(Bench *bench)
{
    MEASURE("show the Traits page", turn_to(bench->window, "Traits"));
    MEASURE("select a model", session_select(bench->session, (Address){ELEMENT_MODEL, .id = "m3"}));
    MEASURE("select a trait", session_select(bench->session, TRAIT("m0.factor0")));
    measure_drag(bench, "a step of a drag on the graph");
    MEASURE("search for what every trait matches",
            gtk_editable_set_text(named(bench, "Search traits"), "a"));
    MEASURE("clear the search", gtk_editable_set_text(named(bench, "Search traits"), ""));
    MEASURE("change a weight",
            session_change(bench->session, &(Change){CHANGE_LINK, TRAIT("m0.factor0"),
                                                     .other = "leaf0", .text = "9"}));
    MEASURE("rename a trait that 500 set",
            session_change(bench->session,
                           &(Change){CHANGE_RENAME, TRAIT("m0.factor1"), .text = "renamed"}));
    MEASURE("undo", activate(bench, "undo"));
    MEASURE("show all models", g_signal_emit_by_name(named(bench, "Show all models"), "clicked"));
    MEASURE("show all 2,000 traits", g_signal_emit_by_name(named(bench, "Unfold all"), "clicked"));
    measure_drag(bench, "a step of a drag with all unfolded");
    MEASURE("fit them all", activate(bench, "fit"));
    MEASURE("show the matrix of weights",
            g_signal_emit_by_name(gtk_widget_get_last_child(named(bench, "View")), "clicked"));
    MEASURE("save", activate(bench, "save"));
}

static void press_button(Bench *bench, const char *name)
{
    g_signal_emit_by_name(named(bench, name), "clicked");
}

static void measure_behaviour(Bench *bench)
{
    Address rule = {ELEMENT_RULE, .id = "r1"};
    MEASURE("show the Behaviour page", turn_to(bench->window, "Behaviour"));
    MEASURE("select a rule", session_select(bench->session, rule));
    MEASURE("open a picker of every trait", press_button(bench, "Add a term"));
    GtkWidget *search = named(bench, "Search, or type a number or a new name");
    MEASURE("search that picker", gtk_editable_set_text(GTK_EDITABLE(search), "leaf7"));
    MEASURE("take its best match", g_signal_emit_by_name(search, "activate"));
    MEASURE("show the map of cause and effect", press_button(bench, "Cause and effect"));
    MEASURE("show the table of statuses", press_button(bench, "Statuses"));
    MEASURE("select an action",
            session_select(bench->session, (Address){ELEMENT_ACTION, .id = "a1"}));
}

static bool bench_large_project(const Table *table, AdwApplication *application, const char *folder)
{
    g_autofree char *path = write_project(folder);
    Bench *bench = &(Bench){table, .window = window_new(application, NULL)};
    gtk_window_present(GTK_WINDOW(bench->window));
    run_until_quiet(bench, G_USEC_PER_SEC);

    table_heading(
        table,
        "The editor, with %d traits and %d characters: the longest that each holds the window, "
        "painting included; for a step, the median of %d",
        MODEL_COUNT * (LEAVES + LINKED), CHARACTERS, STEPS);
    MEASURE("open the project", window_open(bench->window, path));
    measure_characters(bench);
    measure_behaviour(bench);
    measure_scenario(bench);
    measure_traits(bench);
    add_row(bench, "the longest of all", bench->worst);
    bool fine = session_latest(bench->session)->blob &&
                !document_is_edited(session_document(bench->session));
    gtk_window_destroy(GTK_WINDOW(bench->window));
    return fine;
}

int main(int argc, char **argv)
{
    Table table = {.is_json = g_strv_contains((const char *const *)argv, "--json")};
    bool is_by_thread = g_strv_contains((const char *const *)argv, "--cpu");
    work_clock = is_by_thread ? CLOCK_THREAD_CPUTIME_ID : work_clock;
    if (argc != 2 + table.is_json + is_by_thread) {
        fputs("usage: mien-bench-editor [--json] [--cpu] SCRATCH_FOLDER\n", stderr);
        return EXIT_FAILURE;
    }
    const char *folder = argv[argc - 1];
    g_setenv("XDG_STATE_HOME", folder, true);
    g_setenv("XDG_DATA_HOME", folder, true);
    AdwApplication *application = application_new();
    g_application_register(G_APPLICATION(application), NULL, NULL);
    bool fine = bench_playtest(&table, application);
    return bench_large_project(&table, application, folder) && fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
