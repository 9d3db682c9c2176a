/* The playtest of one session: which scenario is on, and the latest that its runner has sent. It
 * passes each good compilation on to the play. It has no widgets.
 *
 * Signals:
 *   state        the time, the scenario, the seed or the warning may have changed
 *   programme    there is a new one, or none
 *   tableau, portrait, chronicle, answer    likewise
 *   watched      another entity is being watched
 *   refused(text)    a request did nothing, for this reason */
#ifndef EDITOR_MODEL_PLAY_PLAYTEST_H
#define EDITOR_MODEL_PLAY_PLAYTEST_H

#include "editor/model/play/runner.h"
#include "editor/model/session.h"

G_DECLARE_FINAL_TYPE(MienPlaytest, mien_playtest, MIEN, PLAYTEST, GObject)

/* The session's own, made when it is first asked for. It lasts as long as the session. */
MienPlaytest *playtest_of(MienSession *session);
MienSession *playtest_session(const MienPlaytest *playtest);

/* Nothing is played until it is first shown, and nothing is looked at while it is not. */
void playtest_show(MienPlaytest *playtest, bool is_shown);

/* From the beginning, paused. A null scenario is the present one, or else the first. */
void playtest_start(MienPlaytest *playtest, const char *scenario, uint64_t seed);

/* At the end, playing begins again. */
void playtest_run(MienPlaytest *playtest, bool is_running);

/* With nobody in particular, it is the world that is watched. */
void playtest_watch(MienPlaytest *playtest, int64_t entity);
void playtest_send(MienPlaytest *playtest, const Request *request);

/* Whether any request has yet to be answered. */
bool playtest_is_busy(const MienPlaytest *playtest);

/* The latest of each part. Any may be null. */
const PlayView *playtest_view(const MienPlaytest *playtest);

const char *playtest_scenario(const MienPlaytest *playtest); /* may be null */
uint64_t playtest_seed(const MienPlaytest *playtest);
int64_t playtest_watched(const MienPlaytest *playtest);

/* What the designer must know about what is showing, or null. Free it with g_free. */
char *playtest_warning(const MienPlaytest *playtest);

/* The ids of the scenarios that can be played. `snapshot` may be null. */
GPtrArray *playable_scenarios(const Snapshot *snapshot);

#endif
