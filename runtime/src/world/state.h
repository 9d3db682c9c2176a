/* What a world holds. Entities live in blocks of MIEN_LANES slots, with a row for each leaf. */
#ifndef MIEN_STATE_H
#define MIEN_STATE_H

#include "arena.h"
#include "format/constraint.h"
#include "simd/lanes.h"

/* A handle is a generation, never zero, above the number of an entry. */
enum { MIEN_ENTRY_BITS = 20 };

#define MIEN_NEVER INT64_MAX

#ifdef __GNUC__
/* For the long way through a function, so that the short way need not save its registers. */
#define MIEN_APART static __attribute__((noinline))
#else
#define MIEN_APART static
#endif

/* Asks for memory that will be read soon. It changes no result, so small builds leave it out. */
static inline void mien_prefetch(const void *address)
{
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
    __builtin_prefetch(address);
    /* Or GCC takes a function that only prefetches for one that does nothing, and drops it. */
    __asm__ volatile("");
#else
    (void)address;
#endif
}

/* `width` rows for each block, one block after another. */
typedef struct mien_columns {
    mien_row *rows;
    uint32_t width;
} mien_columns;

/* The leaves of every entity, of every tie, or of the world. A leaf is kept as value + residue, so
 * that the smallest adds still accumulate. Reading one that does not drift takes only its value. */
typedef struct mien_store {
    mien_extent extent;
    mien_columns values;
    mien_columns residues;
    mien_columns samples;
    mien_time *anchors; /* when each slot's drifting leaves had their stored values */
    int is_live;        /* some sample can change with no write */
} mien_store;

/* Where a handle leads. Entities change slots, as slots.h explains, but keep their entries. */
typedef struct mien_entry {
    mien_entity handle; /* the latest to be given out */
    uint32_t slot;      /* nobody, once it is despawned */
} mien_entry;

typedef struct mien_slot {
    mien_key key;
    uint32_t picks_made; /* counts random picks, so that two in one instant differ */
    uint32_t character;  /* what it was spawned from, or MIEN_NONE */
    uint32_t users;      /* how many actions are aimed at it */
    uint8_t sort;
    uint8_t control;
} mien_slot;

/* How an entity was drawn, so that leaves that a patch adds can be drawn for it too. */
typedef struct mien_draw {
    uint64_t seed;
    uint32_t number;
    uint32_t population; /* or MIEN_NONE */
} mien_draw;

/* Someone spoken of. One who is not alive here has the world's `nobody` for a slot. */
typedef struct mien_entity_ref {
    mien_key key;
    uint32_t slot;
} mien_entity_ref;

/* The last answer to a choice with a margin. */
typedef struct mien_held {
    mien_entity target;
    uint32_t option; /* plus one, so that zero is none */
} mien_held;

/* ---- Ties and memories ---------------------------------------------------------------------- */

/* Tie k of an entity has the slot `entity's slot * def.ties + k` in the store of ties. */
typedef struct mien_tie {
    mien_key to; /* zero if it is free */
    uint64_t roles;
    uint32_t touched;    /* the higher, the more recently changed among its owner's */
    uint32_t has_values; /* until a trait is written, each reads its start */
} mien_tie;

/* Something that happened, or is thought to have: an event on its way, or a memory. */
typedef struct mien_event_record {
    mien_key actor;
    mien_key target;
    mien_key source;
    mien_time time;
    float amount;
    uint16_t event;
    uint16_t confidence; /* at `time`, in MIEN_NARROW_SCALE parts; zero if the record is free */
} mien_event_record;

typedef struct mien_pending {
    mien_event_record event_record;
    uint64_t number;
    float position[3];
    float loudness;
    mien_entity recipient; /* or null for all whom it reaches */
    uint16_t has_position;
    uint16_t depth; /* how many events led to it, one through another */
} mien_pending;

/* ---- Space ---------------------------------------------------------------------------------- */

typedef struct mien_site {
    mien_body body; /* `facing` is of length one, or zero */
    uint32_t is_placed;
    uint32_t bucket; /* MIEN_NONE if it is on no grid */
    uint32_t next;   /* each bucket is a ring of slots */
    uint32_t previous;
} mien_site;

/* Square cells that wrap around, so that any map fits. One more bucket holds the unplaced. */
typedef struct mien_grid {
    uint32_t *heads; /* a slot plus one, or zero */
    uint32_t side;   /* a power of two */
    double cells_per_unit;
} mien_grid;

/* ---- Minds ---------------------------------------------------------------------------------- */

/* A decision to act. */
typedef struct mien_move {
    uint32_t action; /* or MIEN_NONE */
    mien_entity target;
    float score;
    uint32_t behaviour;     /* the action itself, or the goal or routine that it serves */
    uint16_t behaviour_tag; /* which of the three that is; zero if the game forced it */
    uint16_t step;
} mien_move;

/* An action not to be tried for a while, on one target or with null on any. */
typedef struct mien_retry_delay {
    mien_time until;
    uint32_t action;
    mien_entity target;
} mien_retry_delay;

enum { MIEN_RETRY_DELAYS = 3 };

/* Every beat reads this, so what is seldom read is kept elsewhere. */
typedef struct mien_mind {
    mien_move move;
    uint8_t stage; /* MIEN_START, MIEN_JOIN or MIEN_PERFORM; zero if it is idle */
    uint8_t is_partner;
    uint32_t armed; /* its alarm's place in the heap, plus one; or zero */
    mien_time timer;
    mien_time since;
    mien_time until;
} mien_mind;

/* What a thinker found that commit must see to. */
enum { MIEN_TO_RESAMPLE = 1, MIEN_TO_TRIGGER = 2, MIEN_TO_REVIEW = 4, MIEN_TO_ARM = 8 };

typedef struct mien_intent {
    uint32_t commit_flags;
    mien_move move;
} mien_intent;

/* MIEN_LANES of this tick's thinkers. */
typedef struct mien_job {
    uint64_t pending; /* a bit for each with an intent that is still to be committed */
    int is_done;
} mien_job;

typedef struct mien_timer {
    mien_time time;
    uint32_t slot;
} mien_timer;

/* An effect whose inputs have been read. */
typedef struct mien_write {
    const mien_effect *effect;
    mien_id cause;
    mien_entity_ref subject;
    mien_entity_ref other;
    mien_entity_ref recipient;
    uint32_t self;
    float amount;
    float confidence;
} mien_write;

/* ---- The world ------------------------------------------------------------------------------ */

typedef struct mien_ring {
    uint32_t first;
    uint32_t count;
    uint32_t capacity;
} mien_ring;

typedef enum mien_phase {
    MIEN_BETWEEN_TICKS,
    MIEN_FIRING_TIMERS,
    MIEN_DELIVERING,
    MIEN_THINKING,
    MIEN_COMMITTING
} mien_phase;

/* How far the present tick has got, so that it can be stopped and taken up again. */
typedef struct mien_progress {
    mien_phase phase;
    uint32_t events_left;
    mien_entity *recipients; /* of the first event in the queue */
    uint32_t recipient_count;
    uint32_t cursor; /* among recipients, and later among turns */
    mien_entity *thinkers;
    uint32_t thinker_count;
    uint32_t *places;     /* of each slot among the thinkers; stale unless it is found there */
    mien_intent *intents; /* one for each thinker, but only written for the few that are pending */
    mien_job *jobs;
    uint32_t *turns; /* the places of the pending, in the order that they commit */
    uint32_t turn_count;
} mien_progress;

typedef struct mien_worker mien_worker;

/* What is used most comes first, where the code that reaches it is shortest. */
struct mien_world {
    const mien_view *view;
    mien_time now;
    mien_worker *worker;  /* the first of `workers`, for all that is not mien_think */
    mien_entity *handles; /* of each slot; zero for nobody */
    mien_entry *entries;
    mien_slot *slots;
    mien_mind *minds;
    mien_retry_delay *retry_delays; /* MIEN_SHUNS for each */
    mien_site *sites;
    mien_tie *ties;
    uint32_t *lone_traits; /* for each program that only reads a trait of self; or MIEN_NONE */
    uint32_t nobody; /* one slot more than the capacity, where every trait stays at its start */
    uint32_t awake_count;
    uint32_t entity_count;
    uint32_t entries_used; /* those from here on have never been given out */
    int has_beats;         /* otherwise nothing changes but by a call, and there are no minds */
    mien_world_def def;

    int64_t ticks_per_beat;
    uint64_t blob_checksum;
    mien_entity *vacancies; /* the last handles of free entries, oldest first */
    mien_ring vacant;
    uint64_t spawn_count;
    mien_draw *draws;
    uint16_t *paces;
    uint32_t *key_table; /* slots plus one, by the hash of their keys */
    uint32_t key_mask;

    mien_store stores[MIEN_STORES];
    mien_held *held;
    size_t held_width;
    mien_event_record *memories;

    mien_grid grids[2]; /* characters, then things */
    float cone;         /* the cosine of half the field of view */
    mien_sight_test sight_test;
    void *sight_user;
    mien_entity *fed; /* what each perceives, with MIEN_SENSES_FED */

    mien_time *cooldowns; /* when each action is ready again */
    uint8_t *cursors;     /* the next step of each routine */
    uint8_t *triggers;    /* whether each waiting rule's condition held when last seen */
    mien_timer *timers;   /* a heap of those that are armed, soonest first */
    uint32_t timer_count;

    mien_pending *events;
    mien_ring queue;
    uint64_t event_count;
    mien_notice *notices;
    mien_ring outbox;
    uint32_t outbox_reserve; /* the most that one piece of work can post */
    mien_progress progress;

    mien_view tables; /* what `view` points to */
    mien_kernels wide;
    mien_kernels scalar; /* for one lane, though it may still run to the end of a vector */

    /* Working memory. Nothing in it outlasts a call. */
    mien_worker **workers;
    mien_solver *solver;
    mien_constraint *constraints; /* one for each trait */
    uint8_t *authored;       /* one for each leaf: whether whoever is being made gives it a value */
    uint32_t *saved_columns; /* one for each leaf: where the save being restored has it */
    mien_write *writes;
    uint32_t write_count;
    uint32_t write_capacity;
};

static inline float *mien_cell(const mien_columns *columns, uint32_t column, uint32_t slot)
{
    size_t row = (size_t)(slot / MIEN_LANES) * columns->width + column;
    return &columns->rows[row].lanes[slot % MIEN_LANES];
}

static inline uint32_t mien_entry_number(mien_entity entity)
{
    return entity & ((1u << MIEN_ENTRY_BITS) - 1);
}

/* Nobody, unless the entity is alive. */
static inline uint32_t mien_slot_of(const mien_world *world, mien_entity entity)
{
    uint32_t number = mien_entry_number(entity);
    int is_latest = number < world->entries_used && world->entries[number].handle == entity;
    return is_latest ? world->entries[number].slot : world->nobody;
}

static inline int mien_is_alive(const mien_world *world, mien_entity entity)
{
    return mien_slot_of(world, entity) != world->nobody;
}

static inline int mien_is_awake(const mien_world *world, uint32_t slot)
{
    return slot < world->awake_count;
}

static inline mien_entity_ref mien_ref_at(const mien_world *world, uint32_t slot)
{
    mien_entity_ref ref = {world->slots[slot].key, slot};
    return ref;
}

static inline mien_entity_ref mien_ref_of(const mien_world *world, mien_entity entity)
{
    return mien_ref_at(world, mien_slot_of(world, entity));
}

static inline mien_store *mien_store_of(mien_world *world, uint32_t trait)
{
    return &world->stores[mien_store_for(mien_trait_at(world->view, trait)->scope)];
}

static inline mien_time *mien_cooldown_of(const mien_world *world, uint32_t slot, uint32_t index)
{
    return &world->cooldowns[(size_t)slot * mien_summary_of(world->view)->cooldown_count + index];
}

static inline mien_retry_delay *mien_retry_delays_of(const mien_world *world, uint32_t slot)
{
    return &world->retry_delays[(size_t)slot * MIEN_RETRY_DELAYS];
}

static inline uint8_t *mien_cursor_of(const mien_world *world, uint32_t slot, uint32_t routine)
{
    return &world->cursors[(size_t)slot * mien_count(world->view, MIEN_ROUTINES) + routine];
}

static inline uint8_t *mien_trigger_of(const mien_world *world, uint32_t slot, uint32_t rule)
{
    return &world->triggers[(size_t)slot * mien_summary_of(world->view)->trigger_count + rule];
}

/* Where in its array a ring has the item that is `offset` from its first. */
static inline uint32_t mien_ring_at(const mien_ring *ring, uint32_t offset)
{
    uint32_t at = ring->first + offset;
    return at < ring->capacity ? at : at - ring->capacity;
}

static inline void mien_ring_drop(mien_ring *ring)
{
    ring->first = mien_ring_at(ring, 1);
    ring->count--;
}

/* What nearly every public function checks first. */
mien_status mien_check_entity(const mien_world *world, mien_entity entity);
int mien_all_alive(const mien_world *world, const mien_entity *entities, uint32_t count);

/* The status of a list that has `count` items for the caller's buffer, which may be null. */
mien_status mien_listed(const void *buffer, uint32_t capacity, uint32_t count);

/* `slot` is in the leaf's own store. Storing brings the value into the leaf's range. */
double mien_load_leaf(mien_world *world, uint32_t slot, uint32_t leaf);
void mien_store_leaf(mien_world *world, uint32_t slot, uint32_t leaf, double value);

/* Now plus some seconds, of which any number will do. */
mien_time mien_after(const mien_world *world, float seconds);

static inline float mien_seconds_since(const mien_world *world, mien_time then)
{
    return (float)((double)(world->now - then) / MIEN_SECOND);
}

/* Copies a caller's struct, which starts with its size, into ours. A longer one comes from a later
 * header, and is refused unless the fields that we do not know are zero. */
mien_status mien_read_sized(void *ours, uint32_t our_size, const void *theirs);

#endif
