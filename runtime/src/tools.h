/* What Mien's own tools need from the runtime beyond mien.h. This header is not installed, and the
 * code behind it, in tools/, is no part of the library that a game links.
 *
 * Unlike mien.h, these functions trust their callers: an index must be one of the blob's, and an
 * entity must be alive unless the comment says otherwise. */
#ifndef MIEN_TOOLS_H
#define MIEN_TOOLS_H

#include "format/constraint.h"
#include "format/mind_records.h"
#include "mien.h"

/* ---- Solving sets without a world ----------------------------------------------------------- */

/* The traits that a solver works on. It reads only the `form`, `min`, `max` and `terms` of each.
 * The arrays must outlive the solver. */
typedef struct mien_trait_arrays {
    const mien_trait *traits;
    const mien_term *terms;
    uint32_t leaf_count;      /* the leaves are the first traits */
    const float *compliances; /* one for each term, or null if all are 1 */
} mien_trait_arrays;

/* The solver lives in `memory`, which must be mien_solver_size bytes, aligned as by malloc. */
uint64_t mien_solver_size(const mien_trait_arrays *arrays);
mien_solver *mien_solver_create(const mien_trait_arrays *arrays, void *memory);

/* Finds the smallest change to `leaves`, which has a value for every leaf, that makes the
 * constraints hold together, and gives the furthest that any is missed. No trait may be a formula
 * or be named twice. The constraints are sorted in place, by value and then by trait.
 *
 * `leaves` is not changed. Afterwards the solver includes just the leaves under the constraints,
 * and mien_solver_read gives the result. */
double mien_solver_solve(mien_solver *solver, const double *leaves, mien_constraint *constraints,
                         uint32_t count);

/* The value of a trait whose leaves were all part of the last solution. */
double mien_solver_read(const mien_solver *solver, uint32_t trait);

/* The solver keeps a set of included leaves, which also serves to ask what lies under some traits.
 * These empty it, add every leaf under a trait, and say whether any leaf under a trait is in it. */
void mien_solver_clear(mien_solver *solver);
void mien_solver_include(mien_solver *solver, uint32_t trait);
int mien_solver_touches(const mien_solver *solver, uint32_t trait);

/* The included leaves, in the order that they were added. The caller may reorder them. */
uint32_t *mien_solver_leaves(mien_solver *solver, uint32_t *count);

/* ---- Curves --------------------------------------------------------------------------------- */

/* Runs the scorer's own curve loop on any number of inputs. `points` is the array that
 * `curve->points` indexes. */
void mien_evaluate_curve(const mien_curve *curve, const mien_point *points, const float *inputs,
                         float *outputs, uint32_t count);

/* ---- Looking at and changing a world -------------------------------------------------------- */

/* The value that would set an entity's trait to what it is now: drift is included, but offsets are
 * not. The trait must be neither a formula nor one of a tie or the world. */
double mien_stored_trait(mien_world *world, mien_entity entity, mien_id trait);

/* Has `watcher` called just before each line is picked to be said, which is the moment at which
 * mien_explain gives the reasons for it. It must change nothing. Null takes it away. */
typedef void (*mien_line_watcher)(void *user, mien_entity speaker, mien_id choice,
                                  mien_entity target, mien_id cause);
void mien_watch_lines(mien_world *world, mien_line_watcher watcher, void *user);

/* Gives an entity the traits of a character that is like `like` (an index, or MIEN_NONE) and has
 * these sets, so that an editor can try sets without compiling. It sorts the constraints, and gives
 * the furthest that any is missed. The world's solver is left holding the solution. */
double mien_redefine(mien_world *world, mien_entity entity, uint32_t like,
                     mien_constraint *constraints, uint32_t count);
mien_solver *mien_world_solver(mien_world *world);

/* Runs one of the blob's programs now. An entity that is null or gone is taken to be nobody.
 * `inputs` are what MIEN_OP_INPUT reads. */
float mien_probe(mien_world *world, uint32_t program, mien_entity self, mien_entity target,
                 const float *inputs, uint32_t input_count);

/* Applies a run of the blob's effects now, as a rule of `self` would. `self` may be null.
 * Errors: MIEN_OUTBOX_FULL. */
mien_status mien_apply_effects(mien_world *world, mien_span effects, mien_entity self);

/* Also require that no action is past its deadline. That holds just after a tick, unless the game
 * keeps actions going with MIEN_ANIMATED. */
enum { MIEN_CHECK_DEADLINES = 1 };

/* Checks that a world's tables agree with each other. Gives a sentence about the first fault that
 * it finds, or null. Call it between ticks. It changes no result. */
const char *mien_check_integrity(mien_world *world, uint32_t flags);

/* ---- Replaying ------------------------------------------------------------------------------ */

/* Has `watcher` told of every notice as it is posted, whichever kinds the world's options ask for.
 * So the outbox fills just as it did in the game. `posted` is its place in the outbox, or null.
 * The notice is written to the place that the watcher returns, and once the call on the world is
 * over it must be copied from there to `posted`. */
typedef mien_notice *(*mien_notice_watcher)(void *user, mien_notice *posted);
void mien_watch_notices(mien_world *world, mien_notice_watcher watcher, void *user);

/* The hash that a recording's check would have now. Its upper half counts from the last call of
 * the second function, and only while notices are watched. */
uint64_t mien_replay_hash(const mien_world *world, uint32_t chunk_number);
void mien_reset_replay_hash(mien_world *world);

/* Does the thinking that mien_advance to this time would do first, so that mien_deciders can be
 * asked. False if the world is not waiting for any. */
int mien_finish_thinking(mien_world *world, mien_time until);

/* What an entity is, and where. */
typedef struct mien_entity_facts {
    mien_id character; /* that it was spawned from, or zero */
    mien_id population;
    mien_body body;
    uint32_t is_placed;
    mien_control_flags control;
    int is_thing;
} mien_entity_facts;

/* False if the entity is not alive. */
int mien_describe_entity(const mien_world *world, mien_entity entity, mien_entity_facts *facts);

/* The same as mien_place, but the facing has been normalised already, and is kept to the bit. */
mien_status mien_place_exactly(mien_world *world, mien_entity entity, const mien_body *body);

/* ---- Training ------------------------------------------------------------------------------- */

/* The actions that a policy scores, in the order of its outputs. */
typedef struct mien_policy_actions {
    uint32_t count;
    uint32_t actions[MIEN_MAX_OUTPUTS]; /* MIEN_NONE for one that the blob leaves out */
    uint32_t twins;                     /* filled in by mien_find_twins */
} mien_policy_actions;

/* Sets a bit in `twins` for each action that always has the same targets as the one before it, as
 * several ways of going somewhere do. That only saves time: a survey finds such targets once. */
void mien_find_twins(const mien_world *world, mien_policy_actions *actions);

/* An action or option that could have been picked, and the row of inputs for its target. */
typedef struct mien_alternative {
    uint16_t row;
    uint16_t output;
} mien_alternative;

enum { MIEN_MAX_ALTERNATIVES = MIEN_MAX_OUTPUTS * MIEN_MAX_PER_ENTITY };

/* Everything that a policy chose among in one decision: whatever the scorer would allow if the
 * policy gave it the top score. */
typedef struct mien_survey {
    mien_entity entity;
    uint32_t picked; /* the place among `alternatives` of the one that the runtime picked */
    uint32_t alternative_count;
    uint32_t row_count;
    mien_alternative alternatives[MIEN_MAX_ALTERNATIVES];
    mien_entity targets[MIEN_MAX_ALTERNATIVES]; /* one for each row; null for no target */
} mien_survey;

/* Surveys one of the entities that mien_deciders lists. False if it is about to start something
 * that the policy does not score. */
int mien_survey_actions(mien_world *world, mien_entity entity, const mien_policy_actions *actions,
                        mien_survey *survey);

/* Asks a choice that a policy scores, as mien_choose does. False if that fails, or if the answer is
 * not simply the best option. */
int mien_survey_choice(mien_world *world, mien_entity entity, mien_id choice, mien_entity target,
                       mien_survey *survey);

/* Writes the policy's inputs, each from 0 to 1, for one row after another. It reuses the traits
 * that the survey worked out, so no other call on the world may come between the two. */
void mien_survey_inputs(mien_world *world, const mien_survey *survey, uint32_t policy,
                        float *inputs);

#endif
