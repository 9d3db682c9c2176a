/* What the files that make up a Play share. */
#ifndef PLAYTEST_SIM_PLAY_PRIVATE_H
#define PLAYTEST_SIM_PLAY_PRIVATE_H

#include "playtest/sim/play.h"

#define FOR_EACH_OBSERVER(observer, play)                                                          \
    for (const Observer *(observer) = (const Observer *)(play)->observers->data;                   \
         (observer) < (const Observer *)(play)->observers->data + (play)->observers->len;          \
         (observer)++)

/* play.c */

/* These are the two halves of play_new, which a reload calls separately. Unless `saved` is null,
 * the world is made at least as large as the one that it describes. */
Play *play_prepare(const Compilation *compilation, const Scenario *scenario,
                   const PlayOptions *options);
mien_status play_make_world(Play *play, const mien_world_def *saved);

/* If a call failed because the outbox was full, drains it and returns true. Use it like this:
 *     do { status = call(); } while (play_must_retry(play, status)); */
bool play_must_retry(Play *play, mien_status status);

/* Records a status that no content should be able to cause. The first such fault ends the play. */
void play_note_status(Play *play, mien_status status);
/* Returns false, with an error, if there has been a fault. */
bool play_check_fault(const Play *play, GError **error);

/* Passes every waiting notice to the bodies, the tallies and the observers. */
void play_dispatch_notices(Play *play);

/* Tells the observers of everyone who is about to start something. The thinking must be done. */
void play_notify_decisions(Play *play);

/* A mien_line_watcher, whose `data` is the Play. */
void play_notify_saying(void *data, mien_entity speaker, mien_id choice, mien_entity target,
                        mien_id cause);

/* Tells the observers of something that the timeline did. `entity` may be null. */
void play_remark(Play *play, const PlayEntity *entity, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* obstacles.c */

typedef struct Obstacles Obstacles;

/* Also fills in the play's `walls`. */
Obstacles *obstacles_new(Play *play);
void obstacles_free(Obstacles *obstacles);

/* Raises or lowers each wall that has an `if`. */
void obstacles_update_walls(Play *play);
bool obstacles_line_is_clear(const Play *play, Point from, Point to);

/* Works out every body's girth, for the step that is about to be taken. */
void obstacles_measure_bodies(Play *play);

typedef enum MoveResult { MOVE_CLEAR, MOVE_DEFLECTED, MOVE_BLOCKED } MoveResult;

/* The entity has been moved straight from `from` to its position. This pulls it back to where walls
 * and other bodies let it go. */
MoveResult obstacles_resolve_move(const Play *play, PlayEntity *entity, Point from);

/* bodies.c */

/* These put an entity somewhere in an area, send it walking there, and turn it. `facing` may be
 * null. */
void body_put(Play *play, PlayEntity *entity, const Area *area, const double *facing);
void body_send(Play *play, PlayEntity *entity, const Area *area, const double *facing);
void body_turn(Play *play, PlayEntity *entity, const double *facing);

/* Returns the scenario's last <gait> for the action, or null. */
const Gait *gait_for(const Scenario *scenario, mien_id action);

/* Keeps an entity's `action` and its kin up to date, from a notice of a stage or an end. */
void play_follow_action(const Play *play, PlayEntity *entity, const mien_notice *notice);

void bodies_notice(Play *play, const mien_notice *notice);
void bodies_step(Play *play);

/* spawn.c */

void play_spawn(Play *play, const Spawn *spawn, PlayEntity *entity);
void play_despawn(Play *play, PlayEntity *entity);

/* Spawns those of a <spawn> or <crowd> who are absent, and leaves the rest as they are. */
void play_spawn_absent(Play *play, const Spawn *spawn);

/* Spawns the whole cast at once, including those whom the timeline would bring in later. */
void play_spawn_all(Play *play);

/* Applies the overrides that are about an entity, or with null those about the world. */
void play_apply_overrides(Play *play, const PlayEntity *entity);

/* timeline.c */

/* Spawns the cast, plays the moments at time zero, and applies the overrides. */
void timeline_begin(Play *play);

/* Plays the moments that are due now. */
void timeline_fire(Play *play);

/* After a reload, schedules the new timeline's moments from the present time on. */
void timeline_resume(Play *play);

/* reload.c */

void play_notify_reload(Play *play);

/* Finds the entity in `play` with the same id and definition as one from another play, or null. */
PlayEntity *play_entity_counterpart(const Play *play, const PlayEntity *entity);

/* reload_starts.c */

/* Applies to the live entities whatever an edit changed about how they start. */
void reload_starts(Play *play, const Play *old);

#endif
