/* Measures the Playtest page: the cost of a frame of the town, and how soon an edit reaches the
 * running village. */
#include "editor/model/play/playtest.h"
#include "tests/bench/editor.h"

#include <time.h>

enum { FRAMES = 150, EDITS = 21, PATIENCE_MS = 120000, TOWNSFOLK = 1000 };

typedef struct Watch {
    MienWindow *window;
    MienPlaytest *playtest;
    const PlayView *view;
    double deadline;
    double busy; /* milliseconds that the window has worked since its last frame */
    bool has_new_map;
    bool has_painted;
} Watch;

/* Runs one turn of the main loop, and waits for the X server to finish its drawing. Returns false
 * if the play has halted or the deadline has passed. */
static bool turn(Watch *watch)
{
    double start = clock_ms();
    if (g_main_context_iteration(NULL, false)) {
        gdk_display_sync(gdk_display_get_default());
        watch->busy += clock_ms() - start;
    } else {
        g_usleep(200);
    }
    return clock_ms() < watch->deadline && !watch->view->halt;
}

#define AWAIT(watch, condition)                                                                    \
    while (!(condition) && turn(watch)) {                                                          \
    }

/* Unlike real time, this does not count waiting for a core or for the X server. */
static double processor_ms(clockid_t whose)
{
    struct timespec time;
    clock_gettime(whose, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void note_map(Watch *watch)
{
    watch->has_new_map = true;
}

static void note_paint(Watch *watch)
{
    watch->has_painted |= watch->has_new_map;
}

static void await_frame(Watch *watch)
{
    watch->busy = 0;
    watch->has_new_map = watch->has_painted = false;
    AWAIT(watch, watch->has_painted)
}

/* Plays a scenario while watching a character, as a designer would. */
static void play(Watch *watch, const char *scenario, double speed)
{
    playtest_start(watch->playtest, scenario, 1);
    AWAIT(watch, !playtest_is_busy(watch->playtest))
    playtest_watch(watch->playtest, watch->view->metadata->entities->len);
    playtest_send(watch->playtest, &(Request){REQUEST_SPEED, .value = speed});
    playtest_run(watch->playtest, true);
    AWAIT(watch, watch->view->state.time > 2 * MIEN_SECOND)
}

static bool measure_town(const Table *table, Watch *watch)
{
    double frames[FRAMES];
    double work[FRAMES];
    play(watch, "town", 4);
    for (int i = 0; i < FRAMES; i++) {
        double start = processor_ms(CLOCK_THREAD_CPUTIME_ID);
        await_frame(watch);
        frames[i] = watch->busy;
        work[i] = processor_ms(CLOCK_THREAD_CPUTIME_ID) - start;
    }
    table_add(table, &(Row){"editor.playtest.frame", "a frame of 1,000 villagers, median",
                            median(frames, FRAMES), "ms", BY_ITSELF, .target = 33});
    table_add(table, &(Row){"editor.playtest.frame_95", "the same, 95th percentile",
                            percentile(frames, FRAMES, 95), "ms", BY_ITSELF, .target = 33});
    table_add(table,
              &(Row){"editor.playtest.frame_cpu", "the window's processor time for one, median",
                     median(work, FRAMES), "ms", .comparison = BY_ITSELF});
    table_add(table, &(Row){"editor.playtest.frame_cpu_95", "the same, 95th percentile",
                            percentile(work, FRAMES, 95), "ms", .comparison = BY_ITSELF});
    return watch->view->state.is_running && watch->view->world_snapshot->states->len > TOWNSFOLK;
}

/* Times each edit from the change to the first painted frame that includes it. */
static bool measure_edits(const Table *table, Watch *watch)
{
    MienSession *session = window_session(watch->window);
    double edits[EDITS];
    double work[EDITS];
    play(watch, "sixteen", 1);
    mien_time began = watch->view->state.time;
    for (int i = 0; i < EDITS; i++) {
        double start = clock_ms();
        double worked = processor_ms(CLOCK_PROCESS_CPUTIME_ID);
        uint64_t before = watch->view->state.revision;
        session_change(session, &(Change){CHANGE_FIELD,
                                          {ELEMENT_ACTION, .id = "wave"},
                                          FIELD_COMMITMENT,
                                          .text = i % 2 ? "0.5" : "0.6"});
        watch->has_new_map = watch->has_painted = false;
        AWAIT(watch, watch->view->state.revision != before)
        watch->has_painted = false;
        AWAIT(watch, watch->has_painted)
        edits[i] = clock_ms() - start;
        work[i] = processor_ms(CLOCK_PROCESS_CPUTIME_ID) - worked;
        await_frame(watch);
    }
    table_add(table, &(Row){"editor.playtest.edit", "an edit reaches the running village, median",
                            median(edits, EDITS), "ms", BY_ITSELF, .target = 200});
    table_add(table, &(Row){"editor.playtest.edit_slowest", "the same, slowest", edits[EDITS - 1],
                            "ms", BY_ITSELF, .target = 200});
    table_add(table,
              &(Row){"editor.playtest.edit_cpu", "all threads' processor time for one, median",
                     median(work, EDITS), "ms", .comparison = BY_ITSELF});
    return watch->view->state.is_running && watch->view->state.time > began;
}

bool bench_playtest(const Table *table, AdwApplication *application)
{
    MienWindow *window = window_new(application, MODELS "/library");
    window_open(window, MODELS "/examples/village/village.xml");
    MienPlaytest *playtest = playtest_of(window_session(window));
    Watch watch = {window, playtest, playtest_view(playtest), .deadline = clock_ms() + PATIENCE_MS};
    AWAIT(&watch, session_good(window_session(window)) && gtk_widget_get_width(GTK_WIDGET(window)))
    turn_to(window, "Playtest");
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    g_signal_connect_swapped(playtest, "world-snapshot", G_CALLBACK(note_map), &watch);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_paint), &watch);
    table_heading(table, "The Playtest page: %d frames and %d edits, painting included", FRAMES,
                  EDITS);
    bool fine = measure_town(table, &watch) && measure_edits(table, &watch) && turn(&watch);
    g_signal_handlers_disconnect_by_data(playtest, &watch);
    g_signal_handlers_disconnect_by_data(clock, &watch);
    gtk_window_destroy(GTK_WINDOW(window));
    return fine;
}
