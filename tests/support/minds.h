/* A world of whole minds, with the notices that it has posted. Everything lasts until the test
 * ends.
 */
#ifndef TESTS_MINDS_H
#define TESTS_MINDS_H

#include "tests/support/content.h"

#define assert_status(call, status) ck_assert_int_eq(call, MIEN_##status)
#define assert_told(scene, kinds, story) ck_assert_str_eq(told(scene, kinds), story)

/* The bit for one kind of notice. */
#define KIND(kind) (1u << MIEN_##kind)

typedef struct Scene {
    const mien_blob *blob;
    mien_world *world;
    GArray *notices;
    GHashTable *names; /* of entities */
} Scene;

/* `def` needs no size. Unless it says otherwise, every kind of notice is posted. */
Scene scene_from(const mien_blob *blob, mien_world_def def);
Scene scene_with(const char *body, mien_world_def def);
Scene scene_of(const char *body);

/* Spawns a character or thing. A name that the blob lacks is a blank character with that key. */
mien_entity enter_unplaced(Scene scene, const char *name);
mien_entity enter(Scene scene, const char *name, double x, double y);
void move_to(Scene scene, mien_entity entity, double x, double y);

mien_time time_in(Scene scene);
void poll_all(Scene scene);
void run_to(Scene scene, mien_time until);
void run_for(Scene scene, double seconds);

float trait_of(Scene scene, mien_entity entity, const char *trait);
void set_trait(Scene scene, mien_entity entity, const char *trait, double value);
float tie_of(Scene scene, mien_entity from, mien_entity to, const char *trait);
void set_tie(Scene scene, mien_entity from, mien_entity to, const char *trait, double value);
bool has_role(Scene scene, mien_entity from, mien_entity to, const char *role);

/* Emits an event, and passes the time for it and any that it leads to to arrive. */
void happen_with(Scene scene, const char *event, mien_event_def def);
void happen(Scene scene, const char *event, mien_entity actor, mien_entity target);

/* Forces an action, or says how one went. */
void force(Scene scene, mien_entity entity, const char *action, mien_entity target);
void report_that(Scene scene, mien_entity entity, const char *action, uint32_t outcome);

mien_activity activity_of(Scene scene, mien_entity entity);
uint32_t tie_count(Scene scene, mien_entity entity);
GArray *beliefs_of(Scene scene, mien_entity entity);

/* The first notice of a kind since the last telling. Fails if there is none. */
mien_notice first_notice(Scene scene, uint32_t kind);
uint32_t count_notices(Scene scene, uint32_t kind);

/* How many of one mien_loss there have been since the last telling. */
uint32_t count_losses(Scene scene, mien_loss loss);

/* Tells the notices of some kinds, as in "tom start sit seat; tom done sit seat", and forgets all.
 */
const char *told(Scene scene, uint32_t kinds);

/* The same for only the actions that started, as in "carve fish eat". */
const char *started(Scene scene);

/* The texts of a character's reasons of one kind, with "; " between. */
const char *reasons_of(Scene scene, mien_entity entity, uint32_t kind);

#endif
