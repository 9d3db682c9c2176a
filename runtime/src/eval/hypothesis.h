/* A state that the world might come to be in, for the planner. While a worker has a hypothesis, the
 * evaluator reads its facts in place of the world's, and everything else as it really is. So a
 * formula or an aggregate needs no code of its own to be planned for.
 *
 * The evaluator also finds out which facts matter. While `is_noting`, whatever it reads becomes a
 * fact, with its present value. To let plans see a new kind of state, give it a kind of fact, pass
 * its reads through `suppose`, and carry out its effects in plan/simulate_effects.c. */
#ifndef MIEN_HYPOTHESIS_H
#define MIEN_HYPOTHESIS_H

#include "format/topics.h"
#include "query.h"

typedef enum mien_fact_kind {
    MIEN_FACT_LEAF,      /* the stored value of the leaf `what`; of a tie, if there is an `other` */
    MIEN_FACT_ROLE,      /* the tie to `other` has the role `what`; for MIEN_NONE, it exists */
    MIEN_FACT_STATUS,    /* what the operation `actor` gives for the status `what` */
    MIEN_FACT_TRIGGER,   /* the condition of the rule `what` held when last seen */
    MIEN_FACT_RECALL,    /* no value: something looks for memories that match the word `what` */
    MIEN_FACT_MEMORY,    /* how many new memories there are of the event `what` */
    MIEN_FACT_FORGETTING /* the real memories that match the word `what` are gone */
} mien_fact_kind;

/* The ways in which a value may move. */
enum { MIEN_UP = 1, MIEN_DOWN = 2, MIEN_EITHER_WAY = 3 };

typedef struct mien_fact_key {
    uint32_t kind;
    uint32_t what;
    uint32_t owner; /* a slot; zero for the world */
    mien_key other; /* the far end of a tie, or the target of a memory */
    mien_key actor; /* of a memory */
} mien_fact_key;

typedef struct mien_fact {
    mien_fact_key key;
    uint32_t next;       /* the next fact of its topic, or MIEN_NONE */
    uint32_t first_read; /* in the hypothesis's `reads`, or MIEN_NONE */
    uint8_t wanted;      /* the ways in which a change may help */
    uint8_t is_gradual;  /* something changes it other than by assigning a constant */
    uint8_t is_sampled;  /* `rest` and `pace` have been worked out for its drift */
    uint8_t is_steady;   /* and nothing that a plan does can alter them */
    float price;         /* of raising it by 1; zero if nothing is known to */
    uint32_t maker;      /* the operator that does so */
    float rest;
    float pace;
    float min;
    float max;
    double present;
    uint64_t salt;            /* for hashing; unlike a slot, it stays the same from tick to tick */
    mien_event_record memory; /* for MIEN_FACT_MEMORY */
} mien_fact;

typedef struct mien_fact_value {
    double value;
    double loss; /* how much of it is due to drift in a way that is not wanted */
} mien_fact_value;

/* An item of the list of the planner's conditions that read one fact. */
typedef struct mien_fact_read {
    uint32_t condition;
    uint32_t next;
} mien_fact_read;

struct mien_hypothesis {
    mien_fact *facts;
    mien_fact_value *values; /* one for each fact */
    uint32_t count;
    uint32_t self;
    uint64_t known; /* the topics that have facts */
    uint64_t fresh; /* those that have gained a fact, or a way in which one is wanted */

    mien_fact_read *reads;
    uint32_t reader;    /* the condition that is being noted, or MIEN_NONE */
    uint32_t last_read; /* the latest fact to be read; the planner resets it to MIEN_NONE */
    uint8_t is_noting;
    uint8_t wanting;        /* the ways that are added to the `wanted` of each fact that is noted */
    uint8_t is_full;        /* something was left out for lack of room */
    uint8_t was_changeable; /* something was read that could be a fact; the planner resets it */
    uint32_t lookups;       /* counts what is read, as a measure of the work done */

    float luck;            /* what random() gives, or negative for its real draw */
    uint32_t doing;        /* the action that self is performing, or MIEN_NONE for its real one */
    uint32_t doing_target; /* a slot */
    uint8_t has_drawn;     /* `luck` was read */
    uint8_t was_doing;     /* doing() was asked about `doing`, and held */

    uint32_t capacity;
    uint32_t read_count;
    uint32_t read_capacity;
    uint32_t firsts[MIEN_TOPIC_COUNT]; /* the first fact of each topic that is in `known` */
};

/* Drops every fact. */
void mien_clear_hypothesis(mien_hypothesis *hypothesis, uint32_t self);

/* Returns a worker to the real world. */
void mien_stop_supposing(mien_worker *worker);

static inline uint32_t mien_first_fact(const mien_hypothesis *hypothesis, uint32_t topic)
{
    return hypothesis->known >> topic & 1 ? hypothesis->firsts[topic] : MIEN_NONE;
}

/* Gives MIEN_NONE if there is no such fact. */
uint32_t mien_find_fact(const mien_hypothesis *hypothesis, const mien_fact_key *key);

/* The same, but while noting it first adds the fact, if there is room. */
uint32_t mien_claim_fact(mien_worker *worker, const mien_fact_key *key, double present);

/* Says that a change in these ways may help, and that the hypothesis's `reader` reads the fact. */
void mien_want_fact(mien_hypothesis *hypothesis, uint32_t fact, uint32_t ways);

/* Whether a memory is one of those that a MIEN_FACT_FORGETTING is about. */
int mien_is_forgotten_by(const mien_view *view, const mien_fact_key *key,
                         const mien_event_record *memory);

/* ---- For the evaluator, when the worker has a hypothesis ------------------------------------ */

/* Writes a leaf's supposed value in each lane. `out` may be `stored`. */
void mien_suppose_leaf(mien_worker *worker, const mien_group *group, uint32_t leaf,
                       const float *stored, float *out);

/* Takes the place of mien_query. */
float mien_suppose_query(mien_worker *worker, const mien_lane *lane, const mien_instruction *step);

/* A walk through a collection's real items, and then through those that are only supposed. It may
 * be used with or without a hypothesis. */
typedef struct mien_supposed_items {
    uint32_t owner;
    uint32_t fact;   /* the next to be looked at, once the real items are over */
    uint32_t copies; /* of that fact's memory that have been given; MIEN_NONE until then */
    mien_items real;
} mien_supposed_items;

/* `body` is the program that will be run on each item, or MIEN_NONE. */
void mien_open_supposed_items(mien_worker *worker, uint32_t slot, uint32_t collection,
                              uint32_t body, mien_supposed_items *items);

/* The slow path of mien_next_supposed_item. */
int mien_suppose_next_item(const mien_worker *worker, mien_supposed_items *items, mien_lane *lane);

static inline int mien_next_supposed_item(const mien_worker *worker, mien_supposed_items *items,
                                          mien_lane *lane)
{
    return worker->hypothesis ? mien_suppose_next_item(worker, items, lane)
                              : mien_next_item(worker->world, &items->real, lane);
}

#endif
