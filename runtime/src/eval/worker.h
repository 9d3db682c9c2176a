/* One thread's working memory, and how it is pointed at entities. Nothing in it outlasts a call. */
#ifndef MIEN_WORKER_H
#define MIEN_WORKER_H

#include "world/state.h"

/* Everything that an expression can speak of, for one lane. */
typedef struct mien_lane {
    uint32_t self;
    mien_entity_ref target;
    mien_entity_ref item;
    const mien_event_record *event;  /* or null */
    const mien_event_record *memory; /* the item, if it is a memory */
} mien_lane;

typedef struct mien_memo {
    uint64_t binding;
    const float *row;
} mien_memo;

/* Up to MIEN_LANES slots of one store, and the traits worked out for them so far. */
typedef struct mien_group {
    const mien_kernels *kernels;
    mien_store *store;
    uint32_t count;
    int adjacent;      /* the slots follow one another in one block, so rows are used in place */
    int stale;         /* some of `elapsed` is not zero */
    uint32_t upcoming; /* the first slot of the block that will be bound next, or MIEN_NONE */
    uint64_t binding;  /* new with each use, so that forgetting the memos costs nothing */
    mien_memo *memos;
    mien_row *rows;

    const uint8_t *owners; /* the lane of `self` that each repeats, or null */
    mien_lane *ends;       /* who is at each end of a tie, or of a single pair */
    uint64_t missing;      /* for ties: a bit for each lane that has no values */

    /* A group that is borrowed for another subject remembers which, in case it is wanted again. */
    uint64_t frame;
    uint32_t subjects;
    int is_busy;

    uint32_t slots[MIEN_LANES];
    mien_row elapsed; /* seconds since each lane's drifting leaves were stored */
} mien_group;

/* The lanes that a program runs across. */
typedef struct mien_frame {
    uint32_t count;
    const mien_kernels *kernels;
    mien_group *own;        /* already bound to self, its tie to the target or the world; or null */
    const mien_lane *lanes; /* null if there is only `own` to speak of */
    uint64_t serial;
    const float *needed; /* zero in lanes whose result will not be looked at; or null */
} mien_frame;

/* Which of a group's lanes meet a requirement. */
typedef struct mien_truth {
    uint64_t binding;
    uint64_t lanes;
} mien_truth;

/* Whom one character perceives, of one sort. */
typedef struct mien_view_cache {
    uint64_t binding;
    uint32_t slot;
    uint32_t count;
} mien_view_cache;

typedef struct mien_opinion_key {
    uint64_t binding;
    mien_key target;
    uint32_t self;
    uint32_t policy;
} mien_opinion_key;

/* What a policy's network gave for one character and target. */
typedef struct mien_opinion {
    mien_opinion_key key;
    float outputs[MIEN_MAX_OUTPUTS];
} mien_opinion;

enum { MIEN_OPINIONS = 16 }; /* kept for each lane */

enum { MIEN_SPARE_ROWS = 4, MIEN_CACHED_VIEWS = 2 * MIEN_LANES };

struct mien_worker {
    mien_world *world;
    const mien_view *view;
    uint64_t serial;
    uint32_t level; /* of nesting; each has a stack of its own */
    uint32_t other_count;
    mien_group *others;
    mien_row *stack_rows;
    const float **stack;
    mien_row *ones;
    mien_row *spare; /* MIEN_SPARE_ROWS of them */
    mien_row *allowed;
    mien_ranking *ranking;
    mien_row *scores;

    mien_group self;    /* whoever is being asked about. Caches last as long as its binding */
    mien_group pair;    /* some of them again, each beside a target */
    mien_truth *truths; /* one for each criterion */
    mien_view_cache views[MIEN_CACHED_VIEWS];
    uint32_t *viewed;   /* def.candidates slots for each of `views` */
    mien_row *features; /* a policy's inputs. This and the next have no room without a policy */
    mien_opinion *opinions;
    const float *inputs;
    uint32_t input_count;
};

static inline mien_lane mien_lane_of(const mien_world *world, uint32_t self, uint32_t target)
{
    mien_lane lane = {self, mien_ref_at(world, target), {0, world->nobody}, NULL, NULL};
    return lane;
}

static inline const mien_kernels *mien_kernels_for(const mien_world *world, uint32_t count)
{
    return count == 1 ? &world->scalar : &world->wide;
}

/* Binding forgets whatever the group had worked out. `slots` may be the group's own. */
void mien_bind(mien_worker *worker, mien_group *group, mien_store *store, const uint32_t *slots,
               uint32_t count);

/* Binds `self` to the next of some entities: as many as lets stretches of a block be used in place.
 */
void mien_bind_next(mien_worker *worker, const mien_entity *entities, uint32_t count);

/* Says whose block `self` will be bound to next. It changes no result. */
static inline void mien_look_ahead(mien_worker *worker, mien_entity next)
{
    worker->self.upcoming = mien_slot_of(worker->world, next) / MIEN_LANES * MIEN_LANES;
}

/* Binds to the ties between the group's `ends`, which need not exist. */
void mien_bind_ends(mien_worker *worker, mien_group *group, uint32_t count);

mien_frame mien_frame_of(mien_worker *worker, mien_group *own);

/* Binds `own`, unless it is null, to each lane's self. The lanes must outlast the frame. */
mien_frame mien_open_frame(mien_worker *worker, mien_group *own, const mien_lane *lanes,
                           uint32_t count);

/* The same for one character and its target, in the group's own lane. */
mien_frame mien_open_pair(mien_worker *worker, mien_group *own, uint32_t self, uint32_t target);

static inline int mien_is_needed(const mien_frame *frame, uint32_t lane)
{
    return !frame->needed || frame->needed[lane] != 0;
}

static inline mien_lane mien_lane_at(const mien_world *world, const mien_frame *frame,
                                     uint32_t index)
{
    if (frame->lanes) {
        return frame->lanes[index];
    }
    int has_self = frame->own && frame->own->store == &world->stores[MIEN_ENTITY_STORE];
    return mien_lane_of(world, has_self ? frame->own->slots[index] : world->nobody, world->nobody);
}

/* One column for the group: in place if it can be, or else gathered into `spare`. */
const float *mien_fetch(const mien_group *group, const mien_columns *columns, uint32_t column,
                        mien_row *spare);

void mien_put(const mien_group *group, const mien_columns *columns, uint32_t column,
              const float *row);

#endif
