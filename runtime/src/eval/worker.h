/* One thread's working memory, and how it is pointed at entities. Nothing in it outlasts a call.
 *
 * Expressions are worked out for up to MIEN_LANES entities at once, one in each lane. A group is
 * bound to those entities' slots, and caches each trait's row once it is worked out. A frame says
 * whom `self`, `target` and the other subjects mean in each lane.
 *
 * Every binding gets a new serial number, and every cache entry holds the number that it was made
 * under. So binding again empties the caches at no cost. */
#ifndef MIEN_WORKER_H
#define MIEN_WORKER_H

#include "world/arena.h"
#include "world/state.h"

/* Everything that an expression can refer to, in one lane. */
typedef struct mien_lane {
    uint32_t self;
    mien_entity_ref target;
    mien_entity_ref item;            /* `it`, inside an aggregate */
    const mien_event_record *event;  /* or null */
    const mien_event_record *memory; /* the item, if that is a memory */
} mien_lane;

/* One trait's row, cached for a group. */
typedef struct mien_memo {
    uint64_t binding;
    const float *row;
} mien_memo;

/* Up to MIEN_LANES slots of one store, and the traits that have been worked out for them. */
typedef struct mien_group {
    uint32_t count;
    int adjacent;      /* the slots follow one another in one block, so rows can be used in place */
    int stale;         /* time has passed since some lane's anchor */
    uint32_t upcoming; /* the first slot of the block that will be bound next, or MIEN_NONE */
    mien_lane *ends;   /* who is at each end of each tie, or of a single pair */
    mien_store *store;
    mien_worker *worker;
    const mien_kernels *kernels;
    uint64_t binding;
    mien_memo *memos; /* one for each trait */
    mien_row *rows;   /* room for each trait's row */

    const uint8_t *owners; /* if not null, the lane of the worker's `self` that each lane repeats */
    uint64_t missing;      /* for ties: a bit for each lane that may read starts afresh */

    /* A group that is borrowed to read another subject remembers which, so it can be reused. */
    uint64_t frame;
    uint32_t subjects;
    int is_busy;

    uint32_t slots[MIEN_LANES];
    mien_row elapsed; /* seconds since each lane's anchor */
} mien_group;

/* The lanes that a program runs across. */
typedef struct mien_frame {
    mien_worker *worker;
    uint32_t count;
    const mien_kernels *kernels;
    mien_group *own;        /* bound to self, to its tie to the target, or to the world; or null */
    const mien_lane *lanes; /* null if `own` is the only subject */
    uint64_t serial;
    const float *needed; /* if not null, it is zero in lanes whose result will be ignored */
} mien_frame;

/* ---- Caches that last as long as the binding of `self` -------------------------------------- */

typedef struct mien_policy_key {
    uint64_t binding;
    mien_key target;
    uint32_t self;
    uint32_t policy;
} mien_policy_key;

/* The outputs of a policy's network, for one character and one target. */
typedef struct mien_policy_cache {
    mien_policy_key key;
    float outputs[MIEN_MAX_OUTPUTS];
} mien_policy_cache;

enum {
    MIEN_POLICY_CACHES = 16, /* for each lane */
    MIEN_SPARE_ROWS = 4
};

/* A hash of the branches that programs take. See branches.c. */
typedef struct mien_branches {
    uint64_t hash;
    int has_cycles; /* if not, only comparisons count */
} mien_branches;

/* ---- What would otherwise be on the C stack, at each level of nesting ------------------------ */

/* In an aggregate, every item is given a lane of its own, so that the body runs in batches. */
typedef struct mien_item_batch {
    const mien_instruction *step;
    uint32_t count;
    uint64_t begun;             /* a bit for each owner that has had an item */
    uint8_t owners[MIEN_LANES]; /* for each item, the lane of the outer frame that it belongs to */
    double results[MIEN_LANES];
    mien_lane lanes[MIEN_LANES];
} mien_item_batch;

/* Traits up to this level are worked out by plain recursion. See deep_traits.c for the rest. */
enum { MIEN_SHALLOW_LEVELS = 12 };

/* A trait whose inputs are being worked out. */
typedef struct mien_open_trait {
    uint32_t trait;
    uint32_t cursor; /* in its program or its terms */
    uint32_t start_cursor;
    uint32_t reader_level;
} mien_open_trait;

/* ---- Workers -------------------------------------------------------------------------------- */

typedef struct mien_hypothesis mien_hypothesis;

struct mien_worker {
    mien_world *world;
    const mien_view *view;
    uint64_t serial;             /* the latest number given to a binding or a frame */
    mien_hypothesis *hypothesis; /* null unless it is planning */

    /* For running programs. */
    uint32_t level; /* of nesting */
    uint32_t other_count;
    mien_group *others; /* borrowed to read the traits of other subjects */
    mien_row *ones;
    mien_row *spare; /* MIEN_SPARE_ROWS of them */

    mien_row *scores; /* a row for each option of a choice */
    mien_ranking *ranking;
    mien_tape *tape; /* for the game's answers, in mien_think; otherwise null */

    mien_group self; /* the entities that are thinking, or being asked about */
    mien_group pair; /* some of them again, each paired with a target */

    mien_row *stack_rows; /* each level of nesting has a stack of its own */
    const float **stack;
    mien_row *allowed;
    mien_item_batch *item_batches;
    mien_open_trait *open_traits; /* `trait_levels` for each level of nesting */
    uint32_t trait_levels;
    uint32_t level_count; /* of nesting */
    uint32_t stack_depth; /* at each level */
    uint32_t batch_count;
    uint32_t option_count;
    uint32_t feature_count;
    uint32_t cache_count;
    mien_row *features; /* a row for each input of a policy */
    mien_policy_cache *policy_caches;

    mien_key missed;       /* the last key that a program read about and the world does not have */
    int was_cut_short;     /* see mien_find_targets */
    mien_planner *planner; /* if the blob has goals */

    const float *inputs; /* what MIEN_OP_INPUT reads. Only the tools supply any */
    uint32_t input_count;
    mien_branches *branches; /* null, except while trying a stride */
};

/* The world must have been laid out. Gives null if the arena only measures. */
mien_worker *mien_lay_out_worker(mien_world *world, mien_arena *arena);

static inline const mien_kernels *mien_kernels_for(const mien_world *world, uint32_t count)
{
    return MIEN_SHORTCUTS && count == 1 ? &world->scalar : &world->wide;
}

/* ---- Binding groups ------------------------------------------------------------------------- */

/* Binds a group to from 1 to MIEN_LANES slots. `slots` may be the group's own array. */
void mien_bind(mien_group *group, mien_store *store, const uint32_t *slots, uint32_t count);

/* Binds the first worker's `self` to one slot. */
void mien_bind_one(mien_world *world, mien_store *store, uint32_t slot);

/* Binds `self` to the first few of some entities, and its `count` says how many. It takes fewer
 * than it could if that lets a run of slots be used in place. */
void mien_bind_next(mien_worker *worker, const mien_entity *entities, uint32_t count);

/* Says whose block `self` will be bound to next, for prefetching. It changes no result. */
static inline void mien_look_ahead(mien_worker *worker, mien_entity next)
{
    if (MIEN_SHORTCUTS) {
        worker->self.upcoming = mien_slot_of(worker->world, next) / MIEN_LANES * MIEN_LANES;
    }
}

/* Binds a group to the ties between its `ends`. Those ties need not exist. */
void mien_bind_ends(mien_group *group, uint32_t count);

/* Binds a group to one tie, which need not exist. */
void mien_bind_tie(mien_group *group, uint32_t owner, mien_key to);

/* Binds a group to whatever has a trait: the world, the entity in `slot`, or its tie to `other`. */
void mien_bind_owner(mien_group *group, uint32_t trait, uint32_t slot, mien_key other);

/* Gives one column for a group's slots: in place if it can, or else gathered into `spare`. */
const float *mien_fetch(const mien_group *group, const mien_columns *columns, uint32_t column,
                        mien_row *spare);

/* Writes a row back to one column of a group's slots. */
void mien_put(const mien_group *group, const mien_columns *columns, uint32_t column,
              const float *row);

/* ---- Frames --------------------------------------------------------------------------------- */

MIEN_COMMON void mien_set_lane(const mien_world *world, mien_lane *lane, uint32_t self,
                               uint32_t target)
{
    lane->self = self;
    lane->target = mien_ref_at(world, target);
    lane->item.key = 0;
    lane->item.slot = world->nobody;
    lane->event = lane->memory = NULL;
}

/* The same for a target that need not be in the world. */
void mien_set_lane_by_key(const mien_world *world, mien_lane *lane, uint32_t self, mien_key target);

/* A frame with no group of its own. The lanes must outlast it. */
void mien_open_lanes(mien_frame *frame, mien_worker *worker, const mien_lane *lanes,
                     uint32_t count);

/* A frame over a group that is bound already. */
void mien_open_group(mien_frame *frame, mien_group *own);

/* Binds `own` to each lane's self. The lanes must outlast the frame. */
void mien_open_frame(mien_frame *frame, mien_group *own, const mien_lane *lanes, uint32_t count);

/* The same for one entity and its target. The lane is kept in the group's `ends`. */
void mien_open_pair(mien_frame *frame, mien_group *own, uint32_t self, uint32_t target);

/* The same, on the `self` of the world's first worker. */
MIEN_COMMON void mien_open_self(mien_frame *frame, mien_world *world, uint32_t self,
                                uint32_t target)
{
    mien_open_pair(frame, &world->worker->self, self, target);
}

static inline int mien_is_needed(const mien_frame *frame, uint32_t lane)
{
    return !frame->needed || frame->needed[lane] != 0;
}

static inline void mien_get_lane(const mien_frame *frame, uint32_t index, mien_lane *lane)
{
    MIEN_ASSERT(index < frame->count);
    if (frame->lanes) {
        *lane = frame->lanes[index];
        return;
    }
    const mien_world *world = frame->worker->world;
    int has_self = frame->own && frame->own->store->number == MIEN_ENTITY_STORE;
    mien_set_lane(world, lane, has_self ? frame->own->slots[index] : world->nobody, world->nobody);
}

#endif
