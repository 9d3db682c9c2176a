/* What a world keeps for each entity, besides the values of its traits. */
#ifndef MIEN_ENTITY_H
#define MIEN_ENTITY_H

#include "format/social_records.h"

/* The time of something that will not happen. */
#define MIEN_NEVER INT64_MAX

static inline mien_time mien_earlier(mien_time a, mien_time b)
{
    return a < b ? a : b;
}

static inline mien_time mien_later(mien_time a, mien_time b)
{
    return a > b ? a : b;
}

/* ---- Identity ------------------------------------------------------------------------------- */

/* A handle's low bits are the number of an entry. The rest are a generation, which is never
 * zero. */
enum { MIEN_ENTRY_BITS = 20 };

static inline uint32_t mien_entry_number(mien_entity entity)
{
    return entity & ((1u << MIEN_ENTRY_BITS) - 1);
}

/* Leads from a handle to a slot. An entity may change slots (see slots.h), but keeps its entry. */
typedef struct mien_entry {
    mien_entity handle; /* the latest that was given out */
    uint32_t slot;      /* the world's `nobody` once that entity is despawned */
} mien_entry;

/* Why an entity that has a slot is not in the world. See social/absentees.h. */
enum { MIEN_AWAY = 1, MIEN_RETIRING = 2, MIEN_RETIRED = 3 };

typedef struct mien_slot {
    mien_key key;
    uint32_t character; /* what it was spawned from, or MIEN_NONE */
    uint8_t sort;
    uint8_t control;
    uint8_t absence;  /* zero while it is alive */
    uint8_t mentions; /* in the memories of those who have left; it sticks at its highest */
} mien_slot;

/* How an entity was drawn from a population. It is kept so that, when a patch adds a leaf, a value
 * can be drawn for the entities in an old save. */
typedef struct mien_draw {
    uint64_t seed;
    uint32_t number;
    uint32_t population; /* or MIEN_NONE */
} mien_draw;

/* Refers to an entity that need not be in the world. If it is not, its slot is `nobody`. */
typedef struct mien_entity_ref {
    mien_key key;
    uint32_t slot;
} mien_entity_ref;

/* Where an entity is, and its links in the grid. */
typedef struct mien_placement {
    mien_body body; /* `facing` has length one or zero */
    uint32_t is_placed;
    uint32_t bucket; /* MIEN_NONE if it is on no grid */
    uint32_t next;   /* the slots in a bucket form a circular list */
    uint32_t previous;
} mien_placement;

/* ---- Ties ----------------------------------------------------------------------------------- */

/* The first four are saved. */
enum {
    MIEN_TIE_REVISED = 1, /* its roles changed while its owner was absent */
    MIEN_TIE_ENDED = 2,   /* it ended while its owner was absent, though it may have roles again */
    MIEN_TIE_WAITING = 4, /* it is authored, and its starts are not yet fixed: see eval/start.h */
    MIEN_TIE_FRESH = 8,   /* it is waiting, and no time has passed since it was made */
    MIEN_TIE_AUTHORED = 16,
    MIEN_TIE_PINNED = 32 /* it is lasting and its owner is alive, so it is never evicted */
};

/* One entity's relationship to another. Its traits are in the store of ties. */
typedef struct mien_tie {
    mien_key to;
    uint64_t roles;        /* a bit for each */
    uint32_t owner;        /* a slot */
    uint16_t significance; /* the high bits of a float, as it was last weighed; or zero */
    uint8_t has_values;    /* until one of its traits is written, each reads as its start */
    uint8_t flags;
} mien_tie;

/* A tie that is not lasting is called passing. */
static inline int mien_is_lasting(const mien_tie *tie)
{
    return tie->roles || tie->flags & (MIEN_TIE_AUTHORED | MIEN_TIE_REVISED | MIEN_TIE_ENDED);
}

/* Whether it is only the mark of a tie that has ended. */
static inline int mien_is_void(const mien_tie *tie)
{
    return (tie->flags & (MIEN_TIE_ENDED | MIEN_TIE_REVISED)) == MIEN_TIE_ENDED;
}

/* ---- Minds ---------------------------------------------------------------------------------- */

/* The last answer to a choice that has a margin. */
typedef struct mien_held_answer {
    mien_entity target;
    uint32_t option; /* plus one, so that zero means none */
} mien_held_answer;

/* An action with its target, and the reason for doing it. */
typedef struct mien_move {
    uint32_t action; /* or MIEN_NONE */
    mien_entity target;
    float score;
    uint32_t behaviour;     /* the action itself, or the goal or routine that it serves */
    uint16_t behaviour_tag; /* the section that `behaviour` indexes; zero if the game forced it */
    uint16_t step;          /* of a routine */
} mien_move;

/* Keeps a character from trying an action again for a while, after it failed or was refused. */
typedef struct mien_retry_delay {
    mien_time until;
    uint32_t action;
    mien_entity target; /* null for any target */
} mien_retry_delay;

enum { MIEN_RETRY_DELAYS = 12 };

/* How far an action has got through targets that keep failing. See mind/retries.h. */
typedef struct mien_sweep {
    uint32_t action; /* plus one, so that zero means none */
    float origin[3];
    float rank; /* this and `key` are of the last target that failed */
    mien_key key;
} mien_sweep;

typedef struct mien_retries {
    uint32_t count;
    mien_sweep sweep;
    mien_retry_delay delays[MIEN_RETRY_DELAYS]; /* the oldest first */
} mien_retries;

/* What an entity is doing. Every beat reads this, so whatever is seldom read is kept elsewhere. */
typedef struct mien_mind {
    mien_move move;
    uint8_t stage;       /* MIEN_START, MIEN_JOIN or MIEN_PERFORM; zero if it is idle */
    uint8_t is_partner;  /* it has joined an action that `move.target` leads */
    uint32_t heap_place; /* of its timer, plus one; zero if the timer is not armed */
    mien_entity aim;     /* the target of the behaviour; a goal's need not be that of its step */
    mien_time reviewed;  /* when its baselines were set, or last lowered */
    mien_time timer;     /* when it must next be woken, or MIEN_NEVER */
    mien_time since;     /* when the stage began */
    mien_time until;     /* when the stage must end, or MIEN_NEVER */
} mien_mind;

#endif
