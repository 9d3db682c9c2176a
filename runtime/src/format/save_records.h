/* A save is a header, then records, each with a tag and a length. Whatever the blob defines is
 * named by its id. Records only grow at their end, and what a shorter one lacks reads zero.
 * docs/reference/saves.md gives them as bytes. */
#ifndef MIEN_SAVE_RECORDS_H
#define MIEN_SAVE_RECORDS_H

#include "mien.h"
#include "plan_records.h"
#include "records.h"
#include "social_records.h"

#define MIEN_SAVE_MAGIC "\x89MSAV\r\n\x1a"

enum { MIEN_SAVE_FORMAT = 1 };

typedef struct mien_save_header {
    uint8_t magic[MIEN_MAGIC_SIZE];
    uint64_t checksum; /* of every byte after it */
    uint32_t version;
    uint32_t reserved;
    uint64_t size;
} mien_save_header;

typedef enum mien_saved_tag {
    MIEN_SAVED_WORLD = 1,  /* always the first */
    MIEN_SAVED_NAME = 2,   /* all of these come next */
    MIEN_SAVED_LEAVES = 3, /* of the latest world, entity or tie */
    MIEN_SAVED_ENTITY = 4, /* the next four kinds belong to the latest entity */
    MIEN_SAVED_TIE = 5,
    MIEN_SAVED_MEMORY = 6,
    MIEN_SAVED_MIND = 7,
    MIEN_SAVED_MARK = 8,
    MIEN_SAVED_VACANCY = 9, /* the last handle of a free slot, in the order of reuse */
    MIEN_SAVED_FILING = 10, /* a handle; these keep the order of entities in the grids */
    MIEN_SAVED_EVENT = 11,
    MIEN_SAVED_NOTICE = 12, /* a mien_notice */
    MIEN_SAVED_POOLS = 13,
    MIEN_SAVED_ABSENTEE = 14, /* its leaves and ties follow, as for an entity */
    MIEN_SAVED_WRITE = 15,    /* these follow a mind at once, unless they are owed */
    MIEN_SAVED_TRACK = 16,
    MIEN_SAVED_STRIDES = 17,  /* the swings and the strides of world/drift_state.h */
    MIEN_SAVED_PURSUIT = 18,  /* a mien_pursuit, of the latest entity */
    MIEN_SAVED_WAITING = 19,  /* a handle; these keep the queue of long searches */
    MIEN_SAVED_SEARCH = 20,   /* the mien_search_state of the first; the next two precede it */
    MIEN_SAVED_OPERATOR = 21, /* a mien_operator_name */
    MIEN_SAVED_NODE = 22,     /* a mien_node */
    MIEN_SAVED_STACK = 23,    /* of the latest entity or absentee, before its ties */
    MIEN_SAVED_END
} mien_saved_tag;

/* `length` bytes follow, then zeros up to a multiple of 8. */
typedef struct mien_saved_frame {
    uint16_t tag;
    uint16_t flags; /* with MIEN_SECTION_REQUIRED, a reader that does not know the tag must stop */
    uint32_t length;
} mien_saved_frame;

typedef struct mien_saved_world {
    uint64_t blob; /* its checksum */
    mien_time now;
    uint64_t spawn_count;
    uint64_t event_count;
    uint32_t entries_used;
    uint32_t is_whole; /* if not, the save has one entity and none of the world's state */
    mien_world_def def;
} mien_saved_world;

/* A leaf, named value, role, status or remembered event. Its text follows, and ends in a zero.
 * Leaves are in the order of their store's values, and roles in that of their bits. */
typedef struct mien_saved_name {
    mien_id id;
    uint32_t kind;
    uint32_t store; /* or a named value's number */
} mien_saved_name;

/* A mien_saved_value for each leaf follows, then a float for each sample. */
typedef struct mien_saved_leaves {
    mien_time anchor;
    uint32_t value_count;
    uint32_t sample_count;
} mien_saved_leaves;

/* With the same blob, drift resumes from `value` and `residue` as of the anchor time. A changed
 * blob may drift differently, so it starts from `present`, the value at the time of saving. */
typedef struct mien_saved_value {
    float value;
    float residue;
    float present;
} mien_saved_value;

typedef struct mien_saved_entity {
    mien_key key;
    mien_id character;
    mien_id population;
    uint64_t seed;
    uint32_t number;
    mien_entity handle;
    uint32_t seat; /* the one that it has or last had, plus one */
    mien_body body;
    uint16_t pace;
    uint8_t sort;
    uint8_t control;
    uint16_t is_placed;
    uint16_t mentions;
    uint64_t predecessor;
} mien_saved_entity;

typedef struct mien_saved_absentee {
    uint32_t absence;
    uint32_t reserved;
    mien_saved_entity entity;
} mien_saved_absentee;

/* Ties and memories are in the order of their owner's list. */
typedef struct mien_saved_tie {
    mien_key to;
    uint64_t roles;
    uint32_t unused[2];
    uint16_t significance;
    uint16_t flags;
    uint32_t reserved;
} mien_saved_tie;

/* One stack of a status. They are in the order of their holder's list. */
typedef struct mien_saved_stack {
    mien_id id;
    mien_stack stack;
} mien_saved_stack;

/* What the next evictions and arrivals depend on. */
typedef struct mien_saved_pools {
    mien_time ties_ranked_at;
    mien_time memories_ranked_at;
    uint64_t unrecorded_keys;
    uint64_t unanswered_keys;
    uint32_t untold_losses[10]; /* for each mien_loss */
} mien_saved_pools;

/* A memory ends after `event.record`. An event is the same up to that record's item, which was
 * added later, and so is moved to the very end. */
typedef struct mien_saved_event {
    mien_id id;
    mien_queued_event event;
} mien_saved_event;

typedef struct mien_saved_mind {
    mien_id action; /* zero if it is idle */
    mien_id behaviour;
    mien_key target_key;
    mien_time since;
    mien_time until;
    mien_time timer;
    mien_entity target;
    float score;
    uint16_t behaviour_kind;
    uint16_t step;
    uint16_t stage;
    uint16_t is_partner;
    uint64_t fingerprint; /* a hash of the action's content. Zero if no writes were saved for it */
    mien_time reviewed;   /* zero if it has no baselines */
    mien_key aim_key;
    mien_entity aim;
    float sweep_origin[3];
    mien_id sweep_action; /* zero if there is no sweep */
    mien_key sweep_key;
    float sweep_rank;
    uint32_t reserved;
} mien_saved_mind;

/* The first three say which subjects a write's effect names, though one may still be nobody. An
 * owed write is one of another's action, to the one entity of the save. */
enum {
    MIEN_WRITE_HAS_SUBJECT = 1,
    MIEN_WRITE_HAS_OTHER = 2,
    MIEN_WRITE_HAS_RECIPIENT = 4,
    MIEN_WRITE_IS_OWED = 8
};

/* One thing that would happen if the action were interrupted as it is saved. */
typedef struct mien_saved_write {
    mien_id what; /* a trait, an event, a role or a word */
    mien_key self;
    mien_key subject;
    mien_key other;
    mien_key recipient;
    float amount;
    float confidence;
    uint32_t verb;
    uint32_t flags;
    mien_key item;
} mien_saved_write;

/* The history of a trait of the world, or of the entity that has `key`. Each mien_knot of
 * world/drift_state.h follows. */
typedef struct mien_saved_track {
    mien_id trait;
    mien_key key;
    mien_time rough_until;
} mien_saved_track;

/* A mark is one small fact that an entity keeps about one thing in the blob. */
typedef enum mien_mark_kind {
    MIEN_MARK_COOLDOWN = 1,    /* the action `id` is ready at `value` */
    MIEN_MARK_RETRY_DELAY = 2, /* the action `id` is not tried on `target` until `value` */
    MIEN_MARK_CURSOR = 3,      /* the routine `id` is at step `value` */
    MIEN_MARK_TRIGGER = 4,     /* the condition of the rule `id` held */
    MIEN_MARK_HELD = 5,  /* the choice `id` gave the option whose id is `value`, about `target` */
    MIEN_MARK_FED = 6,   /* the game has said that it perceives `target` */
    MIEN_MARK_PICKS = 7, /* the choice `id` has made `value` random picks */
    /* The action, goal or routine `id` has a baseline of `value`, out of 255. */
    MIEN_MARK_ACTION_BASELINE = 8,
    MIEN_MARK_GOAL_BASELINE = 9,
    MIEN_MARK_ROUTINE_BASELINE = 10,
    MIEN_MARK_STATUS = 11, /* the condition of the status `id` held */
    /* The cooldown of the line or choice `id` ends at `value`. A group's precedes all entities. */
    MIEN_MARK_LINE_COOLDOWN = 12,
    MIEN_MARK_LAST_LINE = 13, /* the line `id` was the last of its choice, or with `place` of all */
    MIEN_MARK_SPEECH = 14 /* before any entity: `target` is saying the line `id` until `value` */
} mien_mark_kind;

typedef struct mien_saved_mark {
    mien_id id;
    uint64_t value;
    mien_entity target;
    uint16_t kind;
    uint16_t place;
} mien_saved_mark;

#endif
