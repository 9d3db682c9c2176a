/* Starts a private X server, sends it input with xdotool, and waits for the editor to respond. */
#include "tests/editor/display.h"

#include "editor/model/play/playtest.h"

#include <gdk/x11/gdkx.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60, POLL_MICROSECONDS = 2000 };

static MienWindow *main_window;
static const char *screen; /* or null for the usual size */

/* GTK and Fontconfig keep many allocations until the process ends, which would hide any leak of
 * ours. */
int __lsan_is_turned_off(void); /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
int __lsan_is_turned_off(void)  /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
{
    return main_window != NULL;
}

static void die_with_test(G_GNUC_UNUSED void *data)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

/* Starts a program, and returns the first line that it prints. */
static char *start_and_read_line(char **argv)
{
    int out = -1;
    char line[32] = "";
    ck_assert_msg(g_spawn_async_with_pipes(NULL, argv, NULL,
                                           G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                               G_SPAWN_STDERR_TO_DEV_NULL,
                                           die_with_test, NULL, NULL, NULL, &out, NULL, NULL),
                  "cannot start %s", argv[0]);
    ck_assert_int_gt(read(out, line, sizeof line - 1), 0);
    return format("%s", g_strchomp(line));
}

void display_set_screen(const char *size)
{
    screen = size;
}

void display_start(void)
{
    static const char *const settings[][2] = {
        {"GDK_BACKEND", "x11"},
        {"GSK_RENDERER", "cairo"},
        {"GTK_A11Y", "none"},
        {"GIO_USE_VFS", "local"},
        {"GSETTINGS_BACKEND", "memory"},
        {"ADW_DISABLE_PORTAL", "1"},
        {"GTK_IM_MODULE", "simple"},
        {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
    };
    static const char *const homes[] = {"XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_setenv(settings[i][0], settings[i][1], true);
    }
    g_mkdir("home", 0700);
    for (size_t i = 0; i < G_N_ELEMENTS(homes); i++) {
        g_setenv(homes[i], scratch_keep(g_canonicalize_filename("home", NULL), g_free), true);
    }
    /* With -r, a key does not repeat if xdotool is held up between pressing and releasing it. */
    char *size = format("%sx24", screen ? screen : "1280x800");
    char *xvfb[] = {"Xvfb",      "-displayfd", "1",        "-screen", "0", size,
                    "-nolisten", "tcp",        "-noreset", "-r",      NULL};
    g_setenv("DISPLAY", format(":%s", start_and_read_line(xvfb)), true);
    /* With any mouse binding, X would hold each click back until the window manager had seen it. */
    write_file("home/openbox.xml",
               "<openbox_config xmlns='http://openbox.org/3.4/rc'><mouse/></openbox_config>");
    start_and_read_line((char *[]){"openbox", "--sm-disable", "--config-file", "home/openbox.xml",
                                   "--startup", "echo ready", NULL});
}

static void drop_tooltip(GtkWidget *widget)
{
    gtk_widget_set_has_tooltip(widget, false);
}

static gboolean on_any_realize(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                               const GValue *arguments, G_GNUC_UNUSED void *data)
{
    GtkWidget *widget = g_value_get_object(arguments);
    drop_tooltip(widget);
    g_signal_connect(widget, "notify::has-tooltip", G_CALLBACK(drop_tooltip), NULL);
    return true;
}

/* Tooltips appear on a timer, so on a busy machine one can be where the pointer jumps next, and
 * take the click. GTK has no setting that turns them off. */
static void forbid_tooltips(void)
{
    g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, on_any_realize, NULL,
                               NULL);
}

MienWindow *display_open(const char *path)
{
    display_start();
    AdwApplication *application = application_new();
    ck_assert(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", false,
                 "gtk-recent-files-enabled", false, NULL);
    forbid_tooltips();
    main_window = g_object_ref(window_new(application, LIBRARY_FOLDER));
    if (screen) {
        gtk_window_maximize(GTK_WINDOW(main_window));
    }
    gtk_window_present(GTK_WINDOW(main_window));
    await_main_window();
    if (path) {
        window_open(main_window, path);
        WAIT_UNTIL(session_latest(window_session(main_window)));
    }
    return main_window;
}

void display_wait(gint64 since, const char *what)
{
    if (g_get_monotonic_time() - since > (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC) {
        ck_abort_msg("gave up waiting for %s", what);
    }
    /* This must not block, since not every condition wakes the main loop when it comes true. */
    if (!g_main_context_iteration(NULL, false)) {
        g_usleep(POLL_MICROSECONDS);
    }
}

GtkWindow *front_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (gtk_widget_get_mapped(GTK_WIDGET(window))) {
            return window;
        }
    }
    return NULL;
}

static gboolean count_frame(G_GNUC_UNUSED GtkWidget *window, G_GNUC_UNUSED GdkFrameClock *clock,
                            void *frames)
{
    return ++*(int *)frames < 2;
}

/* A tick comes before its frame is laid out, so the second tick follows a whole frame. */
static void await_frame(void)
{
    int frames = 0;
    g_autoptr(GtkWidget) window = front_window() ? g_object_ref(GTK_WIDGET(front_window())) : NULL;
    guint tick = window ? gtk_widget_add_tick_callback(window, count_frame, &frames, NULL) : 0;
    WAIT_UNTIL(frames >= 2 || !window || !gtk_widget_get_mapped(window));
    if (window && frames < 2) {
        gtk_widget_remove_tick_callback(window, tick);
    }
}

static gboolean run_once(G_GNUC_UNUSED void *data)
{
    return G_SOURCE_REMOVE;
}

/* An idle callback runs only after the input that has arrived, and after earlier idle callbacks. */
static void await_idle(void)
{
    guint idle = g_idle_add(run_once, NULL);
    WAIT_UNTIL(!g_main_context_find_source_by_id(NULL, idle));
}

static bool workers_are_busy(void)
{
    MienSession *session = window_session(main_window);
    return session && (session_is_busy(session) || playtest_is_busy(playtest_of(session)));
}

/* Waits until all the input sent so far has been handled, the work that it started is done, and the
 * result has been laid out. Each step waits for a fact, so a slow machine only takes longer. */
static void settle(void)
{
    gdk_display_sync(gdk_display_get_default());
    await_frame(); /* GTK holds motion events back until the next frame */
    await_idle();
    do {
        WAIT_UNTIL(!workers_are_busy());
        await_frame();
    } while (workers_are_busy());
    gdk_display_sync(gdk_display_get_default()); /* so that X knows where any new popover is */
}

void display_settle(void)
{
    settle();
}

void await_dialog(void)
{
    WAIT_UNTIL(front_window() != GTK_WINDOW(main_window) && gtk_window_is_active(front_window()));
    settle();
}

void await_main_window(void)
{
    WAIT_UNTIL(front_window() == GTK_WINDOW(main_window) && gtk_window_is_active(front_window()));
    settle();
}

typedef enum Sought { BY_NAME, BY_TEXT } Sought;

static GtkWidget *search(GtkWidget *at, Sought sought, const char *text)
{
    if (!at || !gtk_widget_get_mapped(at)) {
        return NULL;
    }
    bool holds_text =
        sought == BY_TEXT && GTK_IS_LABEL(at) && strstr(gtk_label_get_text(GTK_LABEL(at)), text);
    if (holds_text || (sought == BY_NAME && strcmp(gtk_widget_get_name(at), text) == 0)) {
        return at;
    }
    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(at); child && !found;
         child = gtk_widget_get_next_sibling(child)) {
        found = search(child, sought, text);
    }
    return found;
}

GtkWidget *showing(const char *label)
{
    return search(GTK_WIDGET(front_window()), BY_NAME, label);
}

GtkWidget *widget(const char *label)
{
    for (gint64 since = g_get_monotonic_time();
         !showing(label) || gtk_widget_get_width(showing(label)) == 0;) {
        display_wait(since, label);
    }
    return showing(label);
}

bool says(const char *text)
{
    return search(GTK_WIDGET(front_window()), BY_TEXT, text) != NULL;
}

/* The window keeps running while xdotool does, as it would for a person. */
static void xdotool(const char *arguments)
{
    g_auto(GStrv) argv = NULL;
    ck_assert(g_shell_parse_argv(format("xdotool %s", arguments), NULL, &argv, NULL));
    g_autoptr(GSubprocess) process = g_subprocess_newv((const char *const *)argv, 0, NULL);
    ck_assert_msg(process, "cannot start xdotool");
    WAIT_UNTIL(!g_subprocess_get_identifier(process));
    ck_assert_msg(g_subprocess_get_successful(process), "xdotool %s failed", arguments);
    settle();
}

static char *move_to(GtkWidget *within, graphene_point_t point)
{
    GtkNative *native = gtk_widget_get_native(within);
    double x = 0;
    double y = 0;
    gtk_native_get_surface_transform(native, &x, &y);
    ck_assert(gtk_widget_compute_point(within, GTK_WIDGET(native), &point, &point));
    return format("mousemove --window %lu %d %d",
                  gdk_x11_surface_get_xid(gtk_native_get_surface(native)), (int)(x + point.x + 0.5),
                  (int)(y + point.y + 0.5));
}

void click_at(GtkWidget *within, graphene_point_t point)
{
    xdotool(format("%s click 1", move_to(within, point)));
}

static graphene_point_t middle_of(GtkWidget *target)
{
    return GRAPHENE_POINT_INIT((float)gtk_widget_get_width(target) / 2,
                               (float)gtk_widget_get_height(target) / 2);
}

static void scroll_to(GtkWidget *target)
{
    GtkWidget *port = gtk_widget_get_ancestor(target, GTK_TYPE_VIEWPORT);
    graphene_rect_t box;
    if (port && gtk_widget_compute_bounds(target, gtk_widget_get_first_child(port), &box)) {
        GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(port));
        double before = gtk_adjustment_get_value(scroll);
        double middle = box.origin.y + box.size.height / 2;
        gtk_adjustment_clamp_page(scroll, middle - 4, middle + 32);
        if (gtk_adjustment_get_value(scroll) != before) {
            settle();
        }
    }
}

void click(const char *label)
{
    /* A widget that has only just appeared may not have been laid out yet. */
    WAIT_UNTIL(gtk_widget_is_sensitive(widget(label)));
    settle();
    scroll_to(widget(label));
    click_at(widget(label), middle_of(widget(label)));
}

void click_text(const char *text)
{
    WAIT_UNTIL(says(text));
    display_settle();
    click_at(search(GTK_WIDGET(front_window()), BY_TEXT, text), GRAPHENE_POINT_INIT(4, 4));
}

void point_at(GtkWidget *target)
{
    xdotool(move_to(target, middle_of(target)));
}

void click_in_place(void)
{
    xdotool("click 1");
}

void show_page(const char *title)
{
    settle();
    GtkWidget *tabs = ui_find_type(GTK_WIDGET(main_window), ADW_TYPE_VIEW_SWITCHER);
    click_at(search(tabs, BY_TEXT, title), GRAPHENE_POINT_INIT(4, 4));
}

void search_and_choose(const char *label, const char *text)
{
    click(label);
    choose_in_picker(text);
}

void choose_in_picker(const char *text)
{
    widget("Choices");
    settle();
    type(text);
    press("Return");
}

const char *edited_text(void)
{
    const Document *document = session_document(window_session(main_window));
    GBytes *text = document_file(document, document_root(document))->text;
    return g_strdelimit(
        format("%.*s", (int)g_bytes_get_size(text), (const char *)g_bytes_get_data(text, NULL)),
        "\"", '\'');
}

const char *save_and_read(void)
{
    press("ctrl+s");
    WAIT_UNTIL(!says("\u2022 "));
    return read_file("game.xml", NULL);
}

void drag(GtkWidget *within, graphene_point_t from, graphene_point_t to)
{
    graphene_point_t middle;
    graphene_point_interpolate(&from, &to, 0.5, &middle);
    const char *halfway = move_to(within, middle);
    const char *end = move_to(within, to);
    xdotool(format("%s mousedown 1", move_to(within, from)));
    xdotool(halfway);
    xdotool(end);
    xdotool("mouseup 1");
}

void press(const char *keys)
{
    xdotool(format("key %s", keys));
}

void press_for_dialog(const char *keys)
{
    press(keys);
    await_dialog();
}

void type(const char *text)
{
    xdotool(format("type -- %s", (char *)scratch_keep(g_shell_quote(text), g_free)));
}

void fill_in(const char *label, const char *text)
{
    click(label);
    press("ctrl+a");
    type(text);
}
