/* What the files that make up a Play share. */
#ifndef PLAYTEST_SIM_PLAY_PRIVATE_H
#define PLAYTEST_SIM_PLAY_PRIVATE_H

#include "playtest/sim/play.h"

/* play.c */

/* The two halves of play_new. The world has room for all that `saved` had, unless that is null. */
Play *play_prepare(const Compilation *compilation, const Scenario *scenario,
                   const PlayOptions *options);
mien_status play_make_world(Play *play, const mien_world_def *saved);

/* Whether a call that gave this status is to be made again, now that the outbox has been emptied:
 *     do { status = call(); } while (play_must_retry(play, status)); */
bool play_must_retry(Play *play, mien_status status);

/* Notes a status that no content should be able to cause. It ends the play. */
void play_check(Play *play, mien_status status);
bool play_is_sound(const Play *play, GError **error);

/* Passes every waiting notice to the bodies, the tallies and the observers. */
void play_deliver(Play *play);

void play_remark(Play *play, const PlayEntity *entity, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* obstacles.c */

typedef struct Obstacles Obstacles;

/* Fills in the play's `walls` too. */
Obstacles *obstacles_new(Play *play);
void obstacles_free(Obstacles *obstacles);

/* Raises or lowers each wall that has an `if`. */
void obstacles_review_walls(Play *play);

/* Works out every girth, for the step that is about to be taken. */
void obstacles_measure_bodies(Play *play);

typedef enum Way { WAY_CLEAR, WAY_TURNED, WAY_BLOCKED } Way;

/* A figure has gone straight from `from` to its position. Puts it where it could really get to. */
Way obstacles_stop(const Play *play, PlayEntity *entity, Point from);

/* bodies.c */

/* Puts a figure somewhere in an area, or sends it walking there. `facing` may be null. */
void body_put(Play *play, PlayEntity *entity, const Area *area, const double *facing);
void body_send(Play *play, PlayEntity *entity, const Area *area, const double *facing);
void body_turn(Play *play, PlayEntity *entity, const double *facing);

const Gait *gait_for(const Scenario *scenario, mien_id action);

void bodies_notice(Play *play, const mien_notice *notice);
void bodies_step(Play *play);

/* timeline.c */

/* Spawns the cast, plays time zero, and applies the overrides. */
void timeline_begin(Play *play);

/* Plays the moments that are due now. */
void timeline_fire(Play *play);

void timeline_spawn(Play *play, const Spawn *spawn, PlayEntity *entity);
void timeline_dismiss(Play *play, PlayEntity *entity);

/* Spawns those who come later too, and plays no moment. */
void timeline_spawn_all(Play *play);

/* Takes up a new timeline from now on. */
void timeline_resume(Play *play);

/* reload.c */

/* The figure of another play with the same id and definition, or null. */
PlayEntity *play_entity_counterpart(const Play *play, const PlayEntity *entity);

/* reload_starts.c */

void reload_starts(Play *play, const Play *old);

#endif
