/* A state that the world might come to be in, for the planner. While a worker has a hypothesis, the
 * evaluator reads its facts in place of the world's, and everything else as it really is. So a
 * formula or an aggregate needs no code of its own to be planned for.
 *
 * The evaluator also finds out which facts matter. While `is_noting`, whatever it reads becomes a
 * fact, with its actual value. To let plans see a new kind of state, give it a kind of fact, pass
 * its reads through mien_read_fact, and carry out its effects in plan/simulate_effects.c. */
#ifndef MIEN_HYPOTHESIS_H
#define MIEN_HYPOTHESIS_H

#include "format/topics.h"
#include "query.h"

typedef enum mien_fact_kind {
    MIEN_FACT_LEAF,      /* the stored value of the leaf `what`; of a tie, if there is an `other` */
    MIEN_FACT_ROLE,      /* the tie to `other` has the role `what`; for MIEN_NONE, it exists */
    MIEN_FACT_STATUS,    /* what the operation `actor` gives for the status `what` */
    MIEN_FACT_TIES,      /* no value: something goes through all of the owner's ties */
    MIEN_FACT_TRIGGER,   /* the condition of the rule `what` held when last seen */
    MIEN_FACT_RECALL,    /* no value: something looks for memories that match the word `what` */
    MIEN_FACT_MEMORY,    /* how many new memories there are of the event `what` */
    MIEN_FACT_FORGETTING /* the real memories that match the word `what` are gone */
} mien_fact_kind;

/* The ways in which a value may move. */
enum { MIEN_UP = 1, MIEN_DOWN = 2, MIEN_EITHER_WAY = 3 };

/* A fact has a value in each of these states. The evaluator reads the first. */
typedef enum mien_state {
    MIEN_SUPPOSED,
    MIEN_ACTUAL,
    MIEN_EXPANDED, /* that of the node that the search last expanded */
    MIEN_STEPPED,  /* one end of a step that is being repeated */
    MIEN_STATES
} mien_state;

typedef struct mien_fact_value {
    double value;
    double loss; /* how much of it is due to drift that nobody asked for */
} mien_fact_value;

typedef struct mien_condition mien_condition;

/* An item of the list of the planner's conditions that read one fact. */
typedef struct mien_fact_read {
    mien_condition *condition;
    const struct mien_fact_read *next;
    uint32_t ways; /* in which the fact may help to meet it */
} mien_fact_read;

typedef struct mien_fact {
    mien_fact_value in[MIEN_STATES];
    float min;
    float max;

    /* Which fact it is. */
    mien_key other; /* the far end of a tie, or the target of a memory */
    mien_key actor; /* of a memory */
    uint32_t what;
    uint32_t owner; /* a slot; zero for the world */
    uint8_t kind;

    uint8_t wanted;    /* the ways in which a change may help */
    uint8_t flags;     /* of its trait, if it is a leaf */
    uint8_t is_steady; /* `rest` and `pace` are known, and no plan can alter them */
    uint32_t read_count;
    struct mien_fact *next; /* in its bucket */
    const mien_fact_read *reads;

    const mien_drift *drift; /* or null */
    float rest;
    float pace;
    uint64_t salt;            /* for hashing; unlike a slot, it stays the same from tick to tick */
    uint8_t can_change;       /* some operator may change it */
    mien_event_record memory; /* for MIEN_FACT_MEMORY */
} mien_fact;

/* Facts are found by hashing, but those of memories are all in the first bucket. */
enum { MIEN_MEMORY_BUCKET = 0, MIEN_FACT_BUCKETS = 128 };

struct mien_hypothesis {
    mien_fact *facts;
    mien_fact *facts_end;

    /* From here to `reads`, everything is zero in an empty hypothesis. */
    uint8_t is_noting;
    uint8_t is_full;           /* something was left out for lack of room */
    uint8_t is_open_to_others; /* they can change some leaf that is a fact */
    uint8_t was_doing; /* doing() was asked about `doing`, and held; the planner resets it */
    uint32_t self;
    mien_fact *last_read;   /* likewise */
    uint64_t known;         /* the topics that have facts */
    uint64_t fresh;         /* those that have gained a fact, or a way in which one is wanted */
    uint64_t sought;        /* effects that change none of these topics are passed over */
    uint64_t unwanted[2];   /* the topics that cannot help `reader` by rising, and by falling */
    mien_condition *reader; /* that is being noted, or null */
    uint32_t lookups;       /* counts what is read, as a measure of the work done */

    uint8_t has_luck; /* random() gives `luck`, and not its real draw */
    uint8_t has_drawn;
    uint8_t has_read_changing; /* some fact that can change; the planner resets it */
    float luck;
    uint32_t doing_target;    /* a slot */
    const mien_action *doing; /* that self is performing, or null for its real one */

    uint32_t read_count;
    mien_fact *buckets[MIEN_FACT_BUCKETS];

    mien_fact_read *reads;
    uint32_t capacity;
    uint32_t read_capacity;
};

/* Gives a worker an empty hypothesis, and returns it to the real world. */
void mien_start_supposing(mien_worker *worker, mien_hypothesis *hypothesis, uint32_t self);
void mien_stop_supposing(mien_worker *worker);

/* Gives null if there is no such fact. */
mien_fact *mien_find_fact(const mien_hypothesis *hypothesis, uint32_t kind, uint32_t what,
                          uint32_t owner, mien_key other, mien_key actor);

/* The same, but while noting it first adds the fact if there is room, and notes the read. */
mien_fact *mien_read_fact(mien_worker *worker, uint32_t kind, uint32_t what, uint32_t owner,
                          mien_key other, mien_key actor, float actual);

/* Whether what a record of the blob may change can matter. See mien_topics_of. */
MIEN_COMMON int mien_bears_on_facts(const mien_worker *worker, mien_tag tag, uint32_t index)
{
    const mien_hypothesis *hypothesis = worker->hypothesis;
    return (mien_topics_of(worker->view, tag, index) & hypothesis->known & hypothesis->sought) != 0;
}

/* Whether a memory is one of those that a MIEN_FACT_FORGETTING is about. */
int mien_is_forgotten_by(const mien_view *view, const mien_fact *fact,
                         const mien_event_record *memory);

/* ---- For the evaluator, when the worker has a hypothesis ------------------------------------ */

/* Writes a leaf's supposed value in each lane. `out` may be `stored`. */
void mien_suppose_leaf(const mien_group *group, uint32_t leaf, const float *stored, float *out);

/* Gives the supposed answer to a query about the slot `who`, whose real answer is `actual`. */
float mien_suppose_answer(mien_worker *worker, uint32_t who, mien_entity_ref whom,
                          const mien_instruction *step, float actual);

/* As mien_query, but it counts the work, and may choose what random() gives. */
float mien_suppose_query(mien_worker *worker, const mien_lane *lane, const mien_instruction *step);

/* A walk through a collection's real items, and then through those that are only supposed. It may
 * be used with or without a hypothesis. */
typedef struct mien_supposed_items {
    const mien_fact *fact; /* the next to be looked at, once the real items are over */
    uint32_t owner;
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
