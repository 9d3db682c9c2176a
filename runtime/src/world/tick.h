/* The work that passes from one phase of a tick to the next. mind/step.c runs the phases. */
#ifndef MIEN_TICK_H
#define MIEN_TICK_H

#include "entity.h"
#include "format/mind_records.h"

typedef enum mien_phase {
    MIEN_BETWEEN_TICKS,
    MIEN_FIRING_TIMERS,
    MIEN_DELIVERING,
    MIEN_THINKING,
    MIEN_COMMITTING
} mien_phase;

/* An item of the heap of timers. */
typedef struct mien_timer {
    mien_time time;
    uint32_t slot;
    uint32_t luck; /* from its key, to order timers that fire together */
} mien_timer;

/* The latest saying of a line. */
typedef struct mien_speech {
    mien_time until;
    mien_entity speaker;
} mien_speech;

/* The parts that the entity with this key plays in an event, as MIEN_AS_ bits. */
MIEN_COMMON uint32_t mien_parts_in_event(const mien_event_record *record, mien_key key)
{
    if (record->source) {
        return MIEN_AS_HEARER;
    }
    uint32_t parts = (record->actor == key ? (uint32_t)MIEN_AS_ACTOR : 0) |
                     (record->target == key ? (uint32_t)MIEN_AS_TARGET : 0);
    return parts ? parts : (uint32_t)MIEN_AS_WITNESS;
}

/* An effect whose inputs have been read, and which waits to be written. */
typedef struct mien_write {
    const mien_effect *effect;
    mien_id cause;
    mien_entity_ref subject;
    mien_entity_ref other;
    mien_entity_ref recipient;
    mien_key item;
    uint32_t self;
    float amount;
    float confidence;
} mien_write;

/* Commit flags: what thinking found out, and committing must act on. */
enum {
    MIEN_TO_TRIGGER = 1, /* the condition of a rule has turned true or false */
    MIEN_TO_REVIEW = 2,  /* it has arrived, or lost its target, a requirement or its reason */
    MIEN_TO_ARM = 4,     /* its timer is near, and not yet in the heap */
    MIEN_TO_LOWER = 8,   /* its baselines are due to be lowered */
    MIEN_TO_PURSUE = 16  /* it has news of a goal, or needs a long search */
};

/* The result of one entity's thinking. */
typedef struct mien_intent {
    uint32_t commit_flags;
    mien_move move;    /* what it wants to start, if anything */
    mien_entity aim;   /* the target of the move's behaviour */
    mien_id cut_short; /* a behaviour whose best target may not have been looked at; or zero */
} mien_intent;

/* A pending intent, and what puts it in its order among the others. */
typedef struct mien_turn {
    uint32_t place;
    uint32_t luck;
} mien_turn;

/* The thinkers are divided into jobs of MIEN_LANES, which threads may take. */
typedef struct mien_job {
    uint64_t pending;  /* a bit for each thinker whose intent has yet to be committed */
    uint64_t outdated; /* and for each that has a sample that is out of date */
    int is_done;
    uint32_t recorded; /* bytes that mien_think has left in the job's part of a recording */
} mien_job;

typedef struct mien_skip {
    int is_under_way;
    mien_time start;
    mien_time until;
} mien_skip;

/* How far the present tick has got. A tick stops when the outbox is full, or to let the game's
 * threads think, and goes on from here. */
typedef struct mien_progress {
    mien_phase phase;
    uint32_t thinker_count; /* see `thinkers` */
    mien_skip skip;
    uint32_t cursor; /* the next of `recipients`, and later the next of `turns` */

    uint32_t events_left;    /* to deliver in this tick */
    mien_entity *recipients; /* of the event at the front of the queue */
    uint32_t recipient_count;

    /* Those who think in this tick, as a sparse set. `thinker_places` leads from a slot to a place
     * in `thinkers`. It is never cleared, so it counts only if that place holds the same entity. */
    mien_entity *thinkers;
    uint32_t *thinker_places;

    mien_intent *intents; /* one for each thinker, but written only if it is pending */
    uint8_t *baselines;   /* a row for each of those */
    mien_job *jobs;
    mien_turn *turns; /* in the order that they are committed */
    uint32_t turn_count;
} mien_progress;

#endif
