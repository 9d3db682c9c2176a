/* The playtest of one session. It knows which scenario is playing, keeps the latest view that the
 * runner has sent, and passes each good compilation on to the play.
 *
 * Signals:
 *   state             the time, the scenario, the seed or the warning may have changed
 *   metadata, world-snapshot, entity-snapshot, event-log, answer, plot
 *                     that part of the view has been replaced, perhaps by null
 *   watched           another entity is being watched
 *   refused(text)     a request did nothing, for this reason */
#ifndef EDITOR_MODEL_PLAY_PLAYTEST_H
#define EDITOR_MODEL_PLAY_PLAYTEST_H

#include "editor/model/play/runner.h"
#include "editor/model/session.h"

G_DECLARE_FINAL_TYPE(MienPlaytest, mien_playtest, MIEN, PLAYTEST, GObject)

/* Returns the session's playtest, creating it on first use. It lasts as long as the session. */
MienPlaytest *playtest_of(MienSession *session);
MienSession *playtest_session(const MienPlaytest *playtest);

/* Nothing is played until the page is first shown, and no view is captured while it is hidden. */
void playtest_show(MienPlaytest *playtest, bool is_shown);
bool playtest_is_shown(const MienPlaytest *playtest);

/* Restarts, paused. A null scenario means the current one, or else the first. */
void playtest_start(MienPlaytest *playtest, const char *scenario, uint64_t seed);

/* Shows a trace or a save, or follows a recording as its game writes it. */
void playtest_open(MienPlaytest *playtest, const char *path);

/* While this recording is followed, compiles the project to the blob at `path`, now and after each
 * edit. Null stops that. */
void playtest_set_game_blob(MienPlaytest *playtest, const char *path);
const char *playtest_game_blob(const MienPlaytest *playtest);

/* Running a play that has reached its end starts it again. */
void playtest_run(MienPlaytest *playtest, bool is_running);

/* WORLD_NUMBER watches the world's own traits. */
void playtest_watch(MienPlaytest *playtest, int64_t entity);
void playtest_send(MienPlaytest *playtest, const Request *request);

/* Returns whether the runner has yet to handle some request. */
bool playtest_is_busy(const MienPlaytest *playtest);

/* Returns the latest of each part of the view. Any part may be null. */
const PlayView *playtest_view(const MienPlaytest *playtest);

const char *playtest_scenario(const MienPlaytest *playtest); /* may be null */
uint64_t playtest_seed(const MienPlaytest *playtest);
int64_t playtest_watched(const MienPlaytest *playtest);

/* Returns a warning about what is showing, or null. Free it with g_free. */
char *playtest_warning(const MienPlaytest *playtest);

/* Returns the ids of the scenarios that can be played. `snapshot` may be null. */
GPtrArray *playable_scenarios(const Snapshot *snapshot);

#endif
