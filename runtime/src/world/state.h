/* The world's own struct, and how to find an entity's state in it.
 *
 * An entity's state lies in a slot, which is an index into each of many arrays. One extra slot,
 * `nobody`, stands for any entity that is not there: its key and handle are zero, and its traits
 * stay at their starts. So most code needs no special case for a missing target. */
#ifndef MIEN_STATE_H
#define MIEN_STATE_H

#include "drift_state.h"
#include "format/constraint.h"
#include "format/maths.h"
#include "plans.h"
#include "pool.h"
#include "ring.h"
#include "store.h"
#include "tick.h"

#include <string.h>

/* Zero in the amalgamation, which lacks the tools and so needs none of their hooks. */
#ifndef MIEN_HAS_TOOLS
#define MIEN_HAS_TOOLS 1
#endif

/* A spatial hash of square cells. It wraps around, so a map of any size fits. */
typedef struct mien_grid {
    uint32_t *heads; /* for each bucket, its first slot plus one; zero if it is empty */
    uint32_t side;   /* in cells; a power of two */
    double cells_per_unit;
} mien_grid;

enum { MIEN_CHARACTER_GRID, MIEN_THING_GRID, MIEN_GRIDS };

typedef struct mien_worker mien_worker;

/* Where records are written. `next` is null once one has found no room. */
typedef struct mien_tape {
    uint8_t *next;
    uint8_t *end;
} mien_tape;

/* See recording.h. */
typedef struct mien_recording {
    mien_tape tape;
    uint8_t *buffer;
    uint8_t *keyframe; /* the latest */
    uint8_t *chunk;    /* the one that is open */
    uint32_t capacity;
    uint32_t chunk_number;
    int is_rolling;
    int is_mid_step;
    int is_advancing; /* so the game's threads are not thinking, and have left nothing to gather */
    int is_broken;    /* it has overflowed, and waits for a keyframe */
    int has_gap;      /* that the game has yet to be told of */
    int lacks_room;   /* even for a keyframe, so none is tried until the next drain */
} mien_recording;

struct mien_world {
    /* The most used fields come first, since x86 has shorter instructions for offsets below 128.
     * They fill that space, up to the start of `progress`, so any other belongs further down. */
    const mien_view *view; /* points to `sections` */
    mien_worker *worker;   /* the first of `workers`, which serves every call but mien_think */
    mien_time now;
    uint32_t nobody;
    uint32_t awake_count;
    uint32_t entity_count;
    uint32_t absentee_count;
    uint32_t write_count;
    int has_beats; /* if not, nothing changes except by a call, and the arrays of minds are empty */
    mien_entity *handles; /* each slot has one item of this and the next three */
    mien_slot *slots;
    mien_placement *placements;
    mien_mind *minds;
    mien_tie *ties;
    mien_ring queue; /* of `events` */
    int keeps_absentees;
    mien_recording *recording; /* points to `recorder`, or is null */
    mien_progress progress;

    /* These are fixed when the world is made. */
    mien_view sections;
    const mien_header *header; /* of the blob */
    /* For each program that does nothing but load a trait of self, that trait. Otherwise MIEN_NONE.
     */
    uint32_t *lone_traits;
    mien_kernels wide;
    mien_kernels scalar; /* quicker for one lane, though it may run to the end of a vector */
    mien_world_def def;  /* with its defaults filled in */
    int64_t ticks_per_beat;
    uint32_t slot_count; /* with `nobody` */
    uint32_t trigger_width;
    float cone; /* the cosine of half the field of view */

    /* Which slots and handles are in use. See slots.h and keys.h. */
    mien_entry *entries;
    uint32_t entries_used; /* `entries` from here on have never been given out */
    mien_ring vacant;
    mien_entity *vacancies; /* the last handle of each free entry, the longest free first */
    uint64_t spawn_count;   /* how many keys have been made up */
    uint32_t *key_table;    /* slots plus one, hashed by their keys */
    uint32_t key_mask;

    /* An entity that is awake has a seat, whose number says when its beat falls. See slots.h. A
     * world with no beats has no seats. */
    mien_entity *seats;       /* null where one is free */
    uint32_t seats_used;      /* those from here on have never been taken */
    uint32_t first_free_seat; /* none before it is free */

    /* Each slot has one item of these, or as many as the comment says. */
    uint32_t *seat_numbers; /* of the seat that it has or last had, plus one */
    mien_draw *draws;
    uint64_t *predecessors; /* one, if the world keeps absentees */
    uint32_t *users;        /* how many actions are aimed at it */
    uint16_t *paces;        /* it thinks once in so many beats; zero if it is dormant */
    mien_held_answer *held; /* `held_width` */
    uint32_t behaviour_count;
    uint32_t held_width;
    uint32_t fed_width;
    uint32_t cooldown_width;
    uint32_t last_line_width;
    mien_entity *fed;      /* def.candidates, with MIEN_SENSES_FED: what it perceives */
    mien_retries *retries; /* one, if the world has beats */
    uint8_t *baselines;    /* `behaviour_count`: see mind/commitment.h */
    uint16_t *picks; /* `pick_width`: each choice's random picks, so that two at once differ */
    uint32_t pick_width;
    int has_goals;             /* if not, nothing for plans takes any memory */
    mien_pursuit *pursuits;    /* one, if the world has goals */
    mien_draft *drafts;        /* likewise */
    mien_time *cooldowns;      /* one for each action with a cooldown: when it is ready again */
    uint8_t *cursors;          /* one for each routine: its next step */
    uint8_t *triggers;         /* `trigger_width`: whether each mien_watch held when last seen */
    mien_time *line_cooldowns; /* this and the next: see eval/lines.h */
    uint32_t *last_lines;      /* `last_line_width` */
    mien_store stores[MIEN_STORES];
    mien_drift_state drift;

    /* Ties and memories. See social/. */
    mien_pool tie_pool;
    uint32_t pinned_ties;
    uint32_t *tie_table; /* ties plus one, hashed by the keys of their ends */
    uint32_t tie_table_size;
    mien_pool memory_pool;
    uint8_t *memories;
    size_t memory_size; /* of each: see mien_memory_at */

    /* Statuses. See social/statuses.h. */
    mien_pool stack_pool;
    mien_stack *stacks;

    /* Each is a Bloom filter of keys that had no slot when it was needed. See mind/arrival.c. */
    uint64_t unrecorded_keys; /* a role to or from one may have changed */
    uint64_t unanswered_keys; /* someone has arrived with a role toward one */

    /* Each says that there may be work to do. One that is set needlessly changes no result. */
    int has_newcomers;
    int has_waiting_ties;
    int is_retiring;
    int has_loose_ends; /* a lasting tie may have an end that is not in the world */

    /* Space. */
    mien_grid grids[MIEN_GRIDS];
    mien_sight_test sight_test;
    void *sight_user;

    /* The game's answers. */
    mien_fact_source fact_source;
    void *fact_user;
    mien_candidate_source candidate_source;
    void *candidate_user;

    /* Recording and replaying. */
    mien_recording recorder;
    uint64_t decisions_hash; /* see mien_hash_decision */
    /* If not null, it is told of each notice, whether or not the game wants it. See tools.h. */
    mien_notice *(*notice_watcher)(void *user, mien_notice *posted);
    void *notice_watcher_user;

    /* Timers and messages. */
    mien_timer *timers; /* a heap of those that are armed, the soonest first */
    uint32_t timer_count;
    uint32_t expiry_count;
    mien_time *expiries; /* of statuses: see timers.h */
    mien_queued_event *events;
    uint64_t event_count; /* how many have ever been queued */
    mien_notice *notices;
    mien_ring outbox;
    uint32_t outbox_reserve; /* the most notices that one piece of work can post */
    uint32_t outbox_spare;   /* room that only a skip or a patch may use, to end every action */
    uint32_t untold_losses[MIEN_LOST_ANSWER + 1]; /* of each mien_loss: see mien_post_loss */

    /* Lines. */
    mien_speech *speeches; /* one for each line */
    /* If not null, it is told of each line that is about to be picked and said. See tools.h. */
    void (*line_watcher)(void *user, mien_entity speaker, mien_id choice, mien_entity target,
                         mien_id cause);
    void *line_watcher_user;

    /* Planning. */
    mien_long_searches searches;

    /* Working memory. Nothing in it outlasts a call, so it is not saved. */
    mien_worker **workers;
    mien_solver *solver;
    mien_constraint *constraints; /* one for each trait */
    uint8_t *authored; /* for each leaf, whether the entity being made was given a value */
    /* For each leaf, its place in the save that is being restored. Then for each named value, its
     * number there. */
    uint32_t *saved_columns;
    float *absentee_weights; /* one for each slot, if the world keeps absentees */
    mien_write *writes;
    uint32_t write_capacity;
};

/* ---- The blob's records --------------------------------------------------------------------- */

/* mien_world_trait(world, index) is mien_trait_at(world->view, index), and so on. These take less
 * code to call, since a caller's world stays in the register of the first argument. */
#define MIEN_WORLD_ACCESSOR(name, type, tag)                                                       \
    MIEN_COMMON const type *name(const mien_world *world, uint32_t index)                          \
    {                                                                                              \
        size_t offset = (size_t)index * world->sections.strides[tag];                              \
        return (const type *)(const void *)(world->sections.records[tag] + offset);                \
    }
MIEN_WORLD_ACCESSOR(mien_world_trait, mien_trait, MIEN_TRAITS)
MIEN_WORLD_ACCESSOR(mien_world_action, mien_action, MIEN_ACTIONS)
MIEN_WORLD_ACCESSOR(mien_world_event, mien_event, MIEN_EVENTS)
MIEN_WORLD_ACCESSOR(mien_world_character, mien_character, MIEN_CHARACTERS)
MIEN_WORLD_ACCESSOR(mien_world_status, mien_status_record, MIEN_STATUSES)
MIEN_WORLD_ACCESSOR(mien_world_word, mien_id, MIEN_WORDS)
#undef MIEN_WORLD_ACCESSOR

/* ---- From handles to slots ------------------------------------------------------------------ */

/* Gives `nobody` unless the entity is alive. */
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

static inline int mien_is_present(const mien_world *world, uint32_t slot)
{
    return slot < world->entity_count;
}

/* Absentees fill the slots from this one up to `nobody`. */
static inline uint32_t mien_first_absentee(const mien_world *world)
{
    return world->nobody - world->absentee_count;
}

/* Whether a slot holds an entity or an absentee, or is `nobody`. Any other holds stale data. */
static inline int mien_is_valid_slot(const mien_world *world, uint32_t slot)
{
    return mien_is_present(world, slot) ||
           (slot >= mien_first_absentee(world) && slot <= world->nobody);
}

/* These walk the entities and then the absentees, and give `nobody` at the end. */
static inline uint32_t mien_next_known(const mien_world *world, uint32_t slot)
{
    return mien_is_valid_slot(world, slot + 1) ? slot + 1 : mien_first_absentee(world);
}

MIEN_COMMON uint32_t mien_first_known(const mien_world *world)
{
    return world->entity_count > 0 ? 0 : mien_first_absentee(world);
}

static inline mien_entity_ref mien_ref_at(const mien_world *world, uint32_t slot)
{
    MIEN_ASSERT(mien_is_valid_slot(world, slot));
    mien_entity_ref ref = {world->slots[slot].key, slot};
    return ref;
}

static inline mien_entity_ref mien_ref_of(const mien_world *world, mien_entity entity)
{
    return mien_ref_at(world, mien_slot_of(world, entity));
}

/* ---- From slots to state -------------------------------------------------------------------- */

static inline mien_store *mien_store_of(mien_world *world, uint32_t trait)
{
    return &world->stores[mien_store_for(mien_world_trait(world, trait)->scope)];
}

/* Unless the blob reads items, memories lie so close that each lacks its `item`. */
MIEN_COMMON mien_event_record *mien_memory_at(const mien_world *world, uint32_t memory)
{
    return (mien_event_record *)(void *)(world->memories + memory * world->memory_size);
}

static inline int mien_keeps_items(const mien_world *world)
{
    return world->memory_size == sizeof(mien_event_record);
}

/* The ground is spanned by axis 0 and this one. */
static inline uint32_t mien_second_axis(const mien_world *world)
{
    return 1 + world->def.up;
}

/* The slot in the store of ties that stands for any tie that has no values. */
MIEN_COMMON uint32_t mien_no_tie(const mien_world *world)
{
    return mien_pool_size(&world->tie_pool);
}

static inline int mien_keeps_absentees(const mien_world *world)
{
    return world->keeps_absentees;
}

/* See mien_key_as_of. */
MIEN_COMMON uint64_t mien_predecessor_of(const mien_world *world, uint32_t slot)
{
    return world->keeps_absentees ? world->predecessors[slot] : 0;
}

/* The key for an entity's random numbers at this instant. */
MIEN_COMMON uint64_t mien_luck_of(const mien_world *world, uint32_t slot)
{
    return mien_mix(mien_mix(world->def.seed, world->slots[slot].key), (uint64_t)world->now);
}

MIEN_COMMON int mien_is_acting(const mien_world *world, uint32_t slot)
{
    return world->has_beats && world->minds[slot].stage != 0;
}

/* The slot of the target of an entity's action. */
MIEN_COMMON uint32_t mien_target_of(const mien_world *world, uint32_t slot)
{
    return mien_slot_of(world, world->minds[slot].move.target);
}

MIEN_COMMON const mien_action *mien_action_of(const mien_world *world, uint32_t slot)
{
    return mien_world_action(world, world->minds[slot].move.action);
}

static inline mien_entity *mien_fed_to(const mien_world *world, uint32_t slot)
{
    MIEN_ASSERT(world->def.senses == MIEN_SENSES_FED);
    return world->fed + (size_t)slot * world->def.candidates;
}

MIEN_COMMON uint8_t *mien_baselines_of(const mien_world *world, uint32_t slot)
{
    return world->baselines + (size_t)slot * world->behaviour_count;
}

static inline uint16_t *mien_picks_of(const mien_world *world, uint32_t slot)
{
    return world->picks + (size_t)slot * world->pick_width;
}

/* `index` is an action's `cooldown_index`. */
MIEN_COMMON mien_time *mien_cooldown_of(const mien_world *world, uint32_t slot, uint32_t index)
{
    uint32_t count = mien_summary_of(world->view)->cooldown_count;
    MIEN_ASSERT(index < count);
    return &world->cooldowns[(size_t)slot * count + index];
}

static inline uint8_t *mien_cursor_of(const mien_world *world, uint32_t slot, uint32_t routine)
{
    uint32_t count = mien_count(world->view, MIEN_ROUTINES);
    MIEN_ASSERT(routine < count);
    return &world->cursors[(size_t)slot * count + routine];
}

/* A condition that is looked at on every beat. The first are those of rules, and the rest those of
 * statuses, which are watched only so that they can be announced. */
typedef struct mien_watch {
    uint32_t condition;
    uint32_t sort; /* of the entities that it is for */
} mien_watch;

static inline mien_watch mien_watch_at(const mien_view *view, uint32_t index)
{
    uint32_t rules = mien_summary_of(view)->trigger_count;
    mien_watch watch;
    if (index < rules) {
        watch.condition = mien_rule_at(view, index)->condition;
        watch.sort = mien_rule_at(view, index)->sort;
    } else {
        watch.condition = mien_status_at(view, index - rules)->condition;
        watch.sort = mien_sort_of_status(mien_status_at(view, index - rules));
    }
    return watch;
}

MIEN_COMMON uint8_t *mien_trigger_of(const mien_world *world, uint32_t slot, uint32_t watch)
{
    MIEN_ASSERT(watch < world->trigger_width);
    return &world->triggers[(size_t)slot * world->trigger_width + watch];
}

/* The event that is `place` places behind the front of the queue. */
MIEN_COMMON mien_queued_event *mien_queued_at(const mien_world *world, uint32_t place)
{
    return &world->events[mien_ring_at(&world->queue, place)];
}

/* The queue must have room. `event` may be the one that has just left it. */
MIEN_COMMON void mien_enqueue(mien_world *world, const mien_queued_event *event)
{
    MIEN_ASSERT(!mien_ring_is_full(&world->queue));
    memmove(mien_queued_at(world, world->queue.count++), event, sizeof *event);
}

/* A job is MIEN_LANES of this tick's thinkers. */
static inline uint32_t mien_job_count(const mien_world *world)
{
    return (world->progress.thinker_count + MIEN_LANES - 1) / MIEN_LANES;
}

/* Entities from this slot on pass time in strides. See eval/stride.h. */
static inline uint32_t mien_first_without_beats(const mien_world *world)
{
    return world->progress.skip.is_under_way ? 0 : world->awake_count;
}

static inline mien_stride *mien_stride_of(const mien_world *world, uint32_t slot)
{
    return &world->drift.strides[1 + slot / MIEN_LANES];
}

/* Has the block of an entity that has no beats looked at afresh, before the clock moves on. */
MIEN_COMMON void mien_end_stride(mien_world *world, uint32_t slot)
{
    if (slot >= mien_first_without_beats(world) && mien_is_present(world, slot)) {
        mien_stride *stride = mien_stride_of(world, slot);
        stride->due = stride->length = world->drift.next_due = 0;
    }
}

MIEN_COMMON float mien_seconds_since(const mien_world *world, mien_time then)
{
    return (float)((double)(world->now - then) / MIEN_SECOND);
}

#endif
