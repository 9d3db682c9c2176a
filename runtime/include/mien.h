/* Mien: personality, emotion and choice for game characters. MIT licence.
 *
 * Open a blob made by `mien compile`, create a world in memory that you supply, and spawn
 * characters. Then go as far as you need: read and change their traits; ask them choices; or let
 * them run as whole minds that perceive, remember and act. docs/reference/c-api.md walks through
 * it.
 *
 * The library never allocates, has no globals and does no I/O. A blob is read-only and may serve
 * many worlds on many threads. A world takes one call at a time, reads included; the one
 * exception is mien_think. No call needs more than 40 KiB of stack.
 *
 * A call that fails changes nothing in the world, save for a refusal in mien_force. Besides the
 * errors named at each function, a null pointer or a wrong `size` gives MIEN_BAD_ARGUMENT, a handle
 * that is not alive MIEN_NO_ENTITY, an id that the blob lacks MIEN_NOT_FOUND, and a NaN or infinity
 * MIEN_NOT_FINITE.
 *
 * A call that would work with a world's numbers gives MIEN_ROUNDING_MODE if its thread is not
 * rounding to nearest. Flush-to-zero changes no result.
 *
 * A struct that starts with `size` may grow in later versions: zero it, then set `size` to its
 * sizeof. Every other struct is fixed for good. An enum's values go in the integer type that is
 * declared just above it. */
#ifndef MIEN_H
#define MIEN_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef MIEN_API
#if defined(_WIN32) && defined(MIEN_BUILD_SHARED)
#define MIEN_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define MIEN_API __attribute__((visibility("default")))
#else
#define MIEN_API
#endif
#endif

/* ---- Basics --------------------------------------------------------------------------------- */

/* major * 10000 + minor * 100 + patch */
#define MIEN_VERSION 100

typedef int32_t mien_status;
enum {
    MIEN_OK = 0,
    MIEN_BAD_ARGUMENT = 1,
    MIEN_NOT_FINITE = 2,
    MIEN_NOT_FOUND = 3,
    MIEN_NO_ENTITY = 4,
    MIEN_READ_ONLY = 5,
    MIEN_TOO_SMALL = 6,
    MIEN_MISALIGNED = 7,
    MIEN_WORLD_FULL = 8,
    MIEN_NEEDS_TARGET = 9,
    MIEN_BAD_TIME = 10,
    MIEN_UNSUPPORTED = 11,
    MIEN_WRONG_SCOPE = 12,
    MIEN_KEY_IN_USE = 13,
    MIEN_TIES_FULL = 14,
    MIEN_QUEUE_FULL = 15,
    MIEN_OUTBOX_FULL = 16,
    MIEN_UNAVAILABLE = 17,
    MIEN_NOT_DOING = 18,
    MIEN_MID_TICK = 19,
    MIEN_NOT_A_BLOB = 20,
    MIEN_BLOB_VERSION = 21,
    MIEN_BLOB_SIZE = 22,
    MIEN_BLOB_CHECKSUM = 23,
    MIEN_BLOB_MALFORMED = 24,
    MIEN_NOT_A_SAVE = 30,
    MIEN_SAVE_VERSION = 31,
    MIEN_SAVE_DAMAGED = 32,
    MIEN_WRONG_SAVE = 33,
    MIEN_ROUNDING_MODE = 34,
    MIEN_RECORDING_GAP = 35
};

/* Names a trait, a character, an action or anything else in a blob. It is a hash of the name alone,
 * so it stays valid as content changes. Zero names nothing. */
typedef uint64_t mien_id;

/* A handle to a spawned character or thing. Zero is null. Once it is despawned the handle is
 * refused, until 4,095 others have had its place; the place longest free is given out first. */
typedef uint32_t mien_entity;

/* Stands in for an entity when reading or writing a trait of the world's own. */
#define MIEN_WORLD UINT32_C(0xffffffff)

/* An entity's lasting name. Ties and memories hold keys, so they outlive a handle. Zero is nobody.
 */
typedef uint64_t mien_key;

/* Microseconds since the world was created, up to MIEN_MAX_TIME (about 146,000 years). */
typedef int64_t mien_time;
#define MIEN_SECOND INT64_C(1000000)
#define MIEN_MAX_TIME (INT64_C(1) << 62)

typedef struct mien_blob mien_blob;
typedef struct mien_world mien_world;

/* The MIEN_VERSION that the library was built with. */
MIEN_API uint32_t mien_version(void);

/* A short English phrase for any status. Never null; never to be freed. */
MIEN_API const char *mien_status_text(mien_status status);

/* The id of a UTF-8 name such as "model.trait", "choice" or "choice.option", ignoring ASCII letter
 * case. `mien compile --header` writes the same numbers as constants. Null gives zero. */
MIEN_API mien_id mien_id_of(const char *name);

/* ---- Blobs ---------------------------------------------------------------------------------- */

/* Verifies `size` bytes and gives them back as a blob. Nothing is copied and there is nothing to
 * close: the bytes must be 8-byte aligned, and stay unchanged while the blob or a world made from
 * it is in use. Any bytes are safe to pass.
 * `reason` may be null; otherwise it receives a static phrase that says what was wrong.
 * Errors: MIEN_MISALIGNED, MIEN_NOT_A_BLOB and the four MIEN_BLOB_ codes. */
MIEN_API mien_status mien_blob_open(const void *bytes, uint64_t size, const mien_blob **blob,
                                    const char **reason);

/* Verifies as mien_blob_open does and gives the same status, but writes the reason to `text` with
 * the number of the record at fault: "the blob's actions[3].reach is out of range". The text always
 * ends in a zero, and is cut short if it must be. A `capacity` of 128 is always enough. */
MIEN_API mien_status mien_blob_diagnose(const void *bytes, uint64_t size, char *text,
                                        uint32_t capacity);

typedef uint32_t mien_kind;
enum {
    MIEN_KIND_TRAIT = 1,
    MIEN_KIND_CHARACTER = 2, /* archetypes and things too */
    MIEN_KIND_CHOICE = 3,
    MIEN_KIND_OPTION = 4,
    MIEN_KIND_POPULATION = 5,
    MIEN_KIND_ACTION = 6,
    MIEN_KIND_EVENT = 7, /* every action is also a kind of event */
    MIEN_KIND_GOAL = 8,
    MIEN_KIND_ROUTINE = 9,
    MIEN_KIND_RULE = 10,
    MIEN_KIND_ROLE = 11,
    MIEN_KIND_STATUS = 43,
    MIEN_KIND_VALUE = 48, /* a leaf's named value, such as "job.state.hired" */
    MIEN_KIND_LINE = 49   /* an option that can be said: `text` is its key, and `name` its text */
};

/* A trait with none of the first three bits is a leaf. */
typedef uint32_t mien_info_flags;
enum {
    MIEN_IS_LINKED = 1,
    MIEN_IS_STRONGEST = 2,
    MIEN_IS_FORMULA = 4, /* or a status that has a condition, and so cannot be applied */
    MIEN_IS_DRIFTING = 8,
    MIEN_IS_ARCHETYPE = 16,
    MIEN_IS_TARGETED = 32,  /* a choice, action or goal that is about someone or something */
    MIEN_IS_THING = 64,     /* a thing, or a trait or status of things */
    MIEN_IS_OF_TIES = 128,  /* a trait or status of ties */
    MIEN_IS_OF_WORLD = 256, /* a trait of the world */
    MIEN_IS_JOINT = 512     /* an action that needs a partner's consent */
};

/* Its strings are UTF-8, never null, and live in the blob. */
typedef struct mien_info {
    uint32_t size;
    mien_info_flags flags;
    mien_id id;         /* differs from the id asked for if that was a former one (`was`) */
    const char *text;   /* the id as written; for an option, without its choice */
    const char *name;   /* the readable name, or `text` if it has none */
    const char *aspect; /* traits: the aspect of the model */
    const char *low;    /* traits: labels of the two poles, or "" */
    const char *high;
    float min; /* traits: the values in reach; +-FLT_MAX for an unbounded formula */
    float max; /* for a named value, both are its number */
} mien_info;

MIEN_API mien_status mien_blob_describe(const mien_blob *blob, mien_kind kind, mien_id id,
                                        mien_info *info);

/* Describes the named value that a leaf has when it reads `number`. Its `name` is such as "hired".
 * Errors: MIEN_NOT_FOUND also if the trait has no such value. */
MIEN_API mien_status mien_blob_value(const mien_blob *blob, mien_id trait, uint32_t number,
                                     mien_info *info);

/* Lists the ids of one kind, or the options of one choice in the order of their scores.
 * `*count` always receives how many there are. Pass null `ids` to ask only that.
 * Errors: MIEN_TOO_SMALL if `capacity` is less; the first `capacity` ids are still written. */
MIEN_API mien_status mien_blob_list(const mien_blob *blob, mien_kind kind, mien_id *ids,
                                    uint32_t capacity, uint32_t *count);
MIEN_API mien_status mien_blob_options(const mien_blob *blob, mien_id choice, mien_id *ids,
                                       uint32_t capacity, uint32_t *count);

/* ---- Worlds --------------------------------------------------------------------------------- */

#define MIEN_MAX_ENTITIES 1000000

/* Instruction sets. All give the same bits; asking for one is for tests and benchmarks. */
typedef uint32_t mien_simd;
enum {
    MIEN_SIMD_BEST = 0,
    MIEN_SIMD_NONE = 1,
    MIEN_SIMD_SSE2 = 2,
    MIEN_SIMD_AVX2 = 3,
    MIEN_SIMD_AVX512 = 4
};

/* How characters come to know what is around them. */
typedef uint32_t mien_senses;
enum {
    MIEN_SENSES_BUILT_IN = 0, /* from positions, on a grid */
    MIEN_SENSES_FED = 1       /* from mien_perceive, and events with a `recipient` */
};

/* The notices that a world posts. A notice of kind k has the bit 1 << k. */
typedef uint32_t mien_post_flags;
enum {
    MIEN_POST_ACTIONS = 0x1fe, /* every kind from MIEN_START to MIEN_LOST */
    MIEN_POST_EVENTS = 0x200,
    MIEN_POST_PERCEPTIONS = 0x400,
    MIEN_POST_RULES = 0x800,
    MIEN_POST_CHANGES = 0x1000,
    MIEN_POST_GOALS = 0x6000,     /* MIEN_GAVE_UP and MIEN_OUT_OF_BUDGET */
    MIEN_POST_STATUSES = 0x18000, /* MIEN_APPLIED and MIEN_REMOVED */
    MIEN_POST_LINES = 0x60000,    /* MIEN_SAY and MIEN_ABOUT_ABSENT */
    MIEN_POST_ALL = 0x7fffe
};

/* Whether nothing blocks the view between two points, each x, y, z. It must give the same answer
 * for the same scene, must not call Mien, and is called from every thread that calls mien_think. */
typedef int32_t (*mien_sight_test)(void *user, const float *from, const float *to);

/* Which axis of a position is height. The other two are the ground. */
typedef uint32_t mien_up;
enum { MIEN_Z_UP = 0, MIEN_Y_UP = 1 };

/* A field left at zero takes its default. A null pointer in its place means all defaults.
 * Memory for ties, memories, statuses and minds is only taken if the blob has a use for them. */
typedef struct mien_world_def {
    uint32_t size;
    uint32_t capacity; /* entities alive at once; default 64, at most MIEN_MAX_ENTITIES */
    uint64_t seed;     /* decides every random pick */
    mien_time tick;    /* the grain of time; default 5 ms, or `beat` if less */
    mien_time beat;    /* how often a character thinks; default 0.25 s; rounded down to ticks */
    /* A choice with a margin remembers its last answer about this many targets for each
     * character, and forgets the one least recently asked about, with a MIEN_LOST. Default 4, at
     * most 255. */
    uint32_t held_targets;
    mien_simd simd;

    /* All entities share one pool of ties and one of memories, each of `capacity` times this many.
     * So one entity may have any number. Authored ties have room besides. When a pool is full, the
     * least significant goes, with a MIEN_LOST; no role goes for a passing tie. The defaults
     * are 8 and 16, plus a share for smaller worlds that lets up to 128 all know each other. */
    uint32_t ties;
    uint32_t memories;

    /* For each entity. */
    uint32_t candidates; /* targets to score before a search may stop; default and most 255 */
    /* The states that its search for a plan may go through in one tick; default 64. A search that
     * needs more goes on in later ticks, and has room for 256 times as many. */
    uint32_t plan_nodes;

    /* Events waiting for the next tick. The default is 256, and for each entity as many as the
     * content lets one send at once, from 1 to 16. */
    uint32_t queue;
    uint32_t outbox;         /* notices waiting for mien_poll; default 256 + capacity / 8 */
    mien_post_flags notices; /* those that you want; by default actions, goals and lines */
    uint32_t workers;        /* threads that may be in mien_think at once; default 1, at most 255 */

    /* Distances are in your own unit. The defaults suit metres. */
    float sight;         /* how far characters see; default 20 */
    float field_of_view; /* the whole angle of the cone, in degrees; default 360 */
    float nearness;      /* anything this near is noticed even from behind; default 2 */
    mien_senses senses;

    /* The pool of applied statuses, for each entity. It is shared and defaults as that of memories
     * does. When it is full, the stack that does least over its whole life goes. */
    uint32_t statuses;
    mien_up up;
} mien_world_def;

/* How many bytes mien_world_create needs. The world never needs more.
 * Errors: MIEN_BAD_ARGUMENT for a field out of range. */
MIEN_API mien_status mien_world_size(const mien_blob *blob, const mien_world_def *def,
                                     uint64_t *size);

/* Makes an empty world at time zero inside `memory`, which may have any alignment and content.
 * The memory stays yours and must not move; to destroy the world, free it.
 * Errors: MIEN_TOO_SMALL; MIEN_UNSUPPORTED if this processor lacks the `simd` asked for. */
MIEN_API mien_status mien_world_create(const mien_blob *blob, const mien_world_def *def,
                                       void *memory, uint64_t size, mien_world **world);

/* Makes walls and the like block sight, and arrival. Null takes the test away. */
MIEN_API mien_status mien_set_sight_test(mien_world *world, mien_sight_test test, void *user);

/* ---- Facts from the game -------------------------------------------------------------------- */

/* As with the sight test, these two functions must not call Mien, are called from every thread that
 * calls mien_think, and are not saved. Setting null takes one away. */

/* Gives the value of a trait that is marked as a fact, or NaN to let its formula stand in. `whom`
 * is the far end of a tie. Either entity is null where there is none, or it is not in the world. */
typedef float (*mien_fact_source)(void *user, mien_id fact, mien_entity who, mien_entity whom);
MIEN_API mien_status mien_set_fact_source(mien_world *world, mien_fact_source source, void *user);

/* Gives a character's candidate at `index`, from 0, for an action, goal or routine that has
 * among="supplied". Null ends the list. With no source, the candidates are those nearby. */
typedef mien_entity (*mien_candidate_source)(void *user, mien_id behaviour, mien_entity who,
                                             uint32_t index);
MIEN_API mien_status mien_set_candidate_source(mien_world *world, mien_candidate_source source,
                                               void *user);

/* ---- Entities ------------------------------------------------------------------------------- */

typedef struct mien_spawn_def {
    uint32_t size;
    uint32_t number;    /* which member of `population` to draw; each number is a different one */
    mien_id character;  /* a character, archetype or thing; zero for every trait at its start */
    mien_id population; /* draw from this instead; `character` must then be zero */
    uint64_t seed;      /* with `number`, all that a draw depends on */
    /* Its random picks follow the key, not the order of spawning. Zero takes the id of `character`,
     * by which authored ties and expressions name it. For an archetype, a draw or a second copy,
     * zero takes a key made from the count of spawns. */
    mien_key key;
    /* `count` sets, as for mien_set_together. They hold before any start expression runs. */
    const mien_id *traits;
    const float *values;
    uint32_t count;
    uint32_t reserved; /* zero */
} mien_spawn_def;

/* Brings a character or thing to life, awake and with no position. The same one may be spawned
 * many times.
 * Errors: MIEN_WORLD_FULL; MIEN_KEY_IN_USE; those of a set. On any error `*entity` is zero. */
MIEN_API mien_status mien_spawn(mien_world *world, mien_id character, mien_entity *entity);
MIEN_API mien_status mien_spawn_with(mien_world *world, const mien_spawn_def *def,
                                     mien_entity *entity);

/* Its action is interrupted, for its partner too. Actions aimed at it fail within a beat. It
 * becomes an absentee: expressions and the calls that take keys still read its tags, traits and
 * ties, and others keep their ties to it. Whatever is spawned or restored with its key is the same
 * one again. Errors: MIEN_OUTBOX_FULL. */
MIEN_API mien_status mien_despawn(mien_world *world, mien_entity entity);

/* Says that an entity is gone for good, and despawns it if it is alive. Every tie to it or from it
 * ends, once the events about it that are waiting have been delivered. Memories of it stay, and
 * still read its tags and traits. If a newcomer takes the key, those memories are given another.
 * It takes time in proportion to the number of entities. Errors: MIEN_OUTBOX_FULL. */
MIEN_API mien_status mien_retire(mien_world *world, mien_key key);

MIEN_API mien_status mien_key_of(const mien_world *world, mien_entity entity, mien_key *key);

/* Errors: MIEN_NO_ENTITY if nobody alive has the key; `*entity` is then zero. */
MIEN_API mien_status mien_entity_of(const mien_world *world, mien_key key, mien_entity *entity);

/* Lists every character and thing that is alive, dormant ones too. The order is that of spawning,
 * until the world starts to reuse the places of the despawned. Dormancy and saves do not change it.
 * `*count` always receives how many there are. Pass null `entities` to ask only that.
 * Errors: MIEN_TOO_SMALL if `capacity` is less; the first `capacity` are still written. */
MIEN_API mien_status mien_entities(const mien_world *world, mien_entity *entities,
                                   uint32_t capacity, uint32_t *count);

/* ---- Traits --------------------------------------------------------------------------------- */

/* Reads a trait as it is now, with drift, offsets and statuses. Reading changes nothing. A trait of
 * the world is reached through MIEN_WORLD, or through any entity.
 * Errors, here and in the three that write: MIEN_WRONG_SCOPE for a trait of ties. */
MIEN_API mien_status mien_get(mien_world *world, mien_entity entity, mien_id trait, float *value);
MIEN_API mien_status mien_get_batch(mien_world *world, const mien_entity *entities, uint32_t count,
                                    mien_id trait, float *values);

/* The same for one who may have been despawned. Errors, here and in the other calls that take keys:
 * MIEN_BAD_ARGUMENT for a key of zero; MIEN_NO_ENTITY if the world has no record of the first. */
MIEN_API mien_status mien_get_by_key(mien_world *world, mien_key key, mien_id trait, float *value);

/* Moves a trait to `value`, or by `amount`, sharing the change by its link weights. A value out
 * of reach gives the nearest in reach. Both act on what is stored, without offsets or influences.
 * Errors: MIEN_READ_ONLY for a formula. */
MIEN_API mien_status mien_set(mien_world *world, mien_entity entity, mien_id trait, float value);
MIEN_API mien_status mien_add(mien_world *world, mien_entity entity, mien_id trait, float amount);

/* Sets up to MIEN_MAX_SETS different traits so that all hold at once, as a character's <set> lines
 * do. Their order does not matter. Sets that cannot all hold get the nearest compromise: `miss`,
 * which may be null, receives the furthest that any trait ended from its value.
 * Errors: MIEN_READ_ONLY; MIEN_BAD_ARGUMENT for too many sets or a trait given twice;
 * MIEN_WRONG_SCOPE if only some are the world's. */
#define MIEN_MAX_SETS 64
MIEN_API mien_status mien_set_together(mien_world *world, mien_entity entity, const mien_id *traits,
                                       const float *values, uint32_t count, float *miss);

/* ---- Time ----------------------------------------------------------------------------------- */

MIEN_API mien_status mien_now(const mien_world *world, mien_time *now);

/* Passes time up to the moment `until`. The result is the same however the way there is sliced.
 * Errors: MIEN_BAD_TIME if `until` is before now or after MIEN_MAX_TIME. MIEN_OUTBOX_FULL if it
 * stopped part of the way, which loses nothing: call mien_poll, then this again. */
MIEN_API mien_status mien_step_to(mien_world *world, mien_time until);

/* The same, quickly, for a night's sleep or a journey. Nobody thinks, but actions end, events
 * arrive and rules run on time. Drift is within 1% of a step's: see docs/reference/time.md.
 * Errors: MIEN_BAD_TIME; MIEN_MID_TICK if a step was left unfinished; MIEN_OUTBOX_FULL as above,
 * though there is room to end every action if you ask only for the default notices. */
MIEN_API mien_status mien_skip_to(mien_world *world, mien_time until);

/* mien_step_to in parts, so that thinking can run on your threads:
 *
 *     while (mien_advance(world, until, &jobs) == MIEN_OK && jobs > 0)
 *         for each job below `jobs`, on any thread: mien_think(world, worker, job, 1);
 *
 * mien_advance commits what was thought, first doing any job that you did not, and runs on to the
 * next tick that has thinking to do. `*jobs` is zero once `until` is reached. Results do not depend
 * on how jobs are shared out, but the first tend to be the longest, so begin with those. While any
 * thread is in mien_think, make no other call on the world.
 * `worker` is below mien_world_def.workers, and no two threads use the same one at once.
 * Errors: as mien_step_to; from mien_think, MIEN_BAD_ARGUMENT for a worker or job out of range. */
MIEN_API mien_status mien_advance(mien_world *world, mien_time until, uint32_t *jobs);
MIEN_API mien_status mien_think(mien_world *world, uint32_t worker, uint32_t first_job,
                                uint32_t job_count);

/* ---- Choices -------------------------------------------------------------------------------- */

/* The score of an option whose requirement failed. Every other score is in 0..1. */
#define MIEN_RULED_OUT (-1.0f)

/* How a choice came to its answer. */
typedef uint16_t mien_picked;
enum {
    MIEN_PICKED_NONE = 0, /* every option was ruled out */
    MIEN_PICKED_BEST = 1, /* the highest score; among equals, the first by id */
    MIEN_PICKED_HELD = 2, /* the last answer, which nothing beats by more than the margin */
    MIEN_PICKED_RANDOM = 3
};

typedef struct mien_decision {
    mien_id option; /* zero if every option was ruled out */
    float score;
    uint16_t index; /* the option's place in mien_blob_options */
    mien_picked how;
} mien_decision;

/* Asks a choice, and remembers the answer if the choice has a margin. `target` is ignored by a
 * choice that has none. Asking one choice never changes the answer to another, except that a line
 * counts as said, for its cooldowns and so that it does not follow itself.
 * Errors: MIEN_NEEDS_TARGET if the choice is about someone and `target` is null. */
MIEN_API mien_status mien_choose(mien_world *world, mien_entity entity, mien_id choice,
                                 mien_entity target, mien_decision *decision);

typedef struct mien_batch {
    uint32_t size;
    uint32_t count;
    mien_id choice;
    const mien_entity *entities; /* `count` of them; see below for the fastest order */
    const mien_entity *targets;  /* one for each entity, or null to use `target` for all */
    mien_decision *decisions;    /* receives `count` answers */
    float *scores;               /* null, or receives each entity's row of all options' scores */
    uint64_t score_capacity;     /* how many floats `scores` holds */
    mien_entity target;
    uint32_t reserved; /* zero */
} mien_batch;

/* Gives the same answers as mien_choose on each entity in turn, many times faster. It is fastest
 * with entities in the order they were spawned; despawns and dormancy wear that order down.
 * Errors: as mien_choose; MIEN_TOO_SMALL if `scores` is given and is too short. */
MIEN_API mien_status mien_choose_batch(mien_world *world, const mien_batch *batch);

/* The kinds of line in an explanation, with what its `input` and `output` hold for each. */
typedef uint32_t mien_reason_kind;
enum {
    MIEN_REASON_OPTION = 1,        /* its weight; its score */
    MIEN_REASON_REQUIREMENT = 2,   /* both 1 if it is met, or else 0 */
    MIEN_REASON_CONSIDERATION = 3, /* its input; the curve's value */
    MIEN_REASON_ACTION = 4,        /* these three are as an option, once for each target */
    MIEN_REASON_GOAL = 5,
    MIEN_REASON_ROUTINE = 6,
    MIEN_REASON_OBSTACLE = 7, /* both 0; `text` says what else rules it out, such as a cooldown */
    /* `option` and `target` are an action that serves it; its cost in all; how many times in a row
     */
    MIEN_REASON_STEP = 8,
    MIEN_REASON_INPUT = 9, /* of the policy that is the last consideration; its value; zero */
    /* It does not interrupt, and `text` says why: the running action's score; the score to beat. */
    MIEN_REASON_COMMITMENT = 10,
    /* More targets would do than mien_world_def.candidates: how many were scored; how many not. */
    MIEN_REASON_UNSEEN = 11,
    /* Both 0; `text` is a requirement, of the action or goal `option`, that no plan can meet. After
     * steps, it is what they stop short of. */
    MIEN_REASON_UNMET = 12,
    MIEN_REASON_MORE_STEPS = 13 /* both 0; the plan reaches the goal, after more steps than these */
};

/* One line of an explanation. The line of an option, action, goal or routine is followed by those
 * that bear on it. */
typedef struct mien_reason {
    mien_id option;
    const char *text; /* an id, or the line's name or expression; lives as long as the blob */
    mien_reason_kind kind;
    float input;
    float output;
    uint32_t index; /* the place of `option` in mien_blob_options, or in mien_blob_list */
    mien_entity target;
    uint32_t reserved;
} mien_reason;

/* Gives the answer that mien_choose would give now, with its reasons, and changes nothing.
 * `*count` always receives how many reasons there are. Pass null `reasons` to ask only that.
 * Errors: as mien_choose; MIEN_TOO_SMALL if `capacity` is less, with the first ones written. */
MIEN_API mien_status mien_explain(mien_world *world, mien_entity entity, mien_id choice,
                                  mien_entity target, mien_decision *decision, mien_reason *reasons,
                                  uint32_t capacity, uint32_t *count);

/* ---- Lines ---------------------------------------------------------------------------------- */

/* As mien_choose, but the line is said aloud, as by <say>. It posts a MIEN_SAY, and is heard as an
 * event when it ends. `about` may be null, and so may `target` if the choice has none.
 * Errors: as mien_choose; MIEN_QUEUE_FULL; MIEN_OUTBOX_FULL. */
MIEN_API mien_status mien_say(mien_world *world, mien_entity speaker, mien_id choice,
                              mien_entity target, mien_entity about, mien_decision *decision);

/* Writes a line's text, with these UTF-8 names in place of {self}, {target} and {about}. A null
 * name is empty. The blob need not be the world's, so it can be one in the player's language.
 * `*size` always receives the bytes that it takes, with its final zero. Pass null `text` to ask
 * only that. Errors: MIEN_TOO_SMALL if `capacity` is less, and the text is then empty. */
MIEN_API mien_status mien_line_text(const mien_blob *blob, mien_id line, const char *speaker,
                                    const char *target, const char *about, char *text,
                                    uint32_t capacity, uint32_t *size);

/* ---- Ties ----------------------------------------------------------------------------------- */

/* The lists from here on are all alike. `*count` always receives how many there are, and a null
 * buffer asks only that. If `capacity` is less, the first are written, with MIEN_TOO_SMALL. */

/* A trait of the tie from one entity to another. A missing tie reads its `start`, and writing makes
 * it. Errors: MIEN_WRONG_SCOPE; MIEN_READ_ONLY. */
MIEN_API mien_status mien_tie_get(mien_world *world, mien_entity from, mien_entity to,
                                  mien_id trait, float *value);
MIEN_API mien_status mien_tie_set(mien_world *world, mien_entity from, mien_entity to,
                                  mien_id trait, float value);
MIEN_API mien_status mien_tie_add(mien_world *world, mien_entity from, mien_entity to,
                                  mien_id trait, float amount);

/* Whether `from` is the `role` of `to`: 1 or 0. Setting also sets the role's inverse, on the tie
 * that runs back. Errors: MIEN_TIES_FULL if roles among those present leave no room for it. */
MIEN_API mien_status mien_role_get(mien_world *world, mien_entity from, mien_entity to,
                                   mien_id role, uint32_t *held);
MIEN_API mien_status mien_role_set(mien_world *world, mien_entity from, mien_entity to,
                                   mien_id role, uint32_t held);

/* Lists whom an entity has ties to, whether or not they are alive now. */
MIEN_API mien_status mien_ties(const mien_world *world, mien_entity entity, mien_key *keys,
                               uint32_t capacity, uint32_t *count);

/* The same by key, so that either end may have been despawned. A role that is changed meanwhile
 * holds when that one comes back. */
MIEN_API mien_status mien_tie_get_by_key(mien_world *world, mien_key from, mien_key to,
                                         mien_id trait, float *value);
MIEN_API mien_status mien_role_get_by_key(mien_world *world, mien_key from, mien_key to,
                                          mien_id role, uint32_t *held);
MIEN_API mien_status mien_role_set_by_key(mien_world *world, mien_key from, mien_key to,
                                          mien_id role, uint32_t held);
MIEN_API mien_status mien_ties_by_key(const mien_world *world, mien_key from, mien_key *keys,
                                      uint32_t capacity, uint32_t *count);

/* Ends a tie, if there is one, so that its traits read their starts again. The tie that runs back
 * loses the inverses of its roles, and keeps the rest. */
MIEN_API mien_status mien_tie_end(mien_world *world, mien_key from, mien_key to);

/* ---- Statuses, and what values are made of -------------------------------------------------- */

/* In this section `other` is zero for an entity's own statuses and traits. For those of a tie it is
 * the key of the far end, who may have been despawned. Errors: MIEN_WRONG_SCOPE if that does not
 * suit the status or trait; MIEN_NO_ENTITY if the world knows of nobody with the key. */

typedef struct mien_status_def {
    uint32_t size;
    mien_entity entity;
    mien_id status;
    mien_key other;
    mien_key by;    /* who caused it, or zero */
    float strength; /* multiplies its modifiers; zero means 1 */
    float seconds;  /* how long it lasts; zero for as long as the content says */
} mien_status_def;

/* Adds one stack of a status. If that is more than it may have, the one with the least strength and
 * time left goes, which may be the new one. Removing takes every stack, if there are any.
 * Errors: MIEN_READ_ONLY for a status that has a condition; MIEN_OUTBOX_FULL. */
MIEN_API mien_status mien_apply_status(mien_world *world, const mien_status_def *def);
MIEN_API mien_status mien_remove_status(mien_world *world, mien_entity entity, mien_key other,
                                        mien_id status);

typedef uint32_t mien_part_kind;
enum {
    MIEN_PART_STORED = 1,    /* what a leaf holds, with its drift */
    MIEN_PART_OFFSET = 2,    /* a term of a leaf's offset */
    MIEN_PART_INFLUENCE = 3, /* what the trait `id` adds */
    MIEN_PART_STATUS = 4,    /* one stack of the status `id` */
    MIEN_PART_TERM = 5,      /* a link, or a term of a formula */
    MIEN_PART_LIMIT = 6      /* what it takes to keep the value in its range */
};

/* One line of a tooltip, such as "-20, robbed me, 2 days left". */
typedef struct mien_part {
    mien_id id;       /* a status, or the one trait that the part reads; otherwise zero */
    mien_id cause;    /* the action or rule that applied a status, or zero */
    mien_key by;      /* who caused a status, or zero */
    mien_time left;   /* until a status ends; zero if no end is set */
    const char *name; /* a readable name, or a term as it was written; lives in the blob */
    mien_part_kind kind;
    float amount;
} mien_part;

/* Lists the parts of a trait's present value, whose amounts add up to it. To go deeper, ask again
 * with a part's `id`. For a trait of the world, `entity` may be MIEN_WORLD. */
MIEN_API mien_status mien_parts(mien_world *world, mien_entity entity, mien_key other,
                                mien_id trait, mien_part *parts, uint32_t capacity,
                                uint32_t *count);

/* Lists every stack of every status that holds. Each `amount` is its strength, after fading. */
MIEN_API mien_status mien_statuses(mien_world *world, mien_entity entity, mien_key other,
                                   mien_part *parts, uint32_t capacity, uint32_t *count);

/* The kinds of highlight, with what `id`, `label`, `value` and `strength` hold for each. */
typedef uint32_t mien_highlight_kind;
enum {
    /* The trait; its pole or named value; its value; how far that is from its start, 0..1. */
    MIEN_HIGHLIGHT_TRAIT = 1,
    /* The same for the strongest trait of the tie to `target`. If the entity has a role toward that
     * one, `label` names the role and `strength` is 1 more. */
    MIEN_HIGHLIGHT_TIE = 2,
    MIEN_HIGHLIGHT_MEMORY = 3, /* the event; ""; its amount; the confidence in it */
    MIEN_HIGHLIGHT_INTENT = 4  /* the action; the goal or routine that it serves; its score; 1 */
};

/* Its strings are never null, and live in the blob. */
typedef struct mien_highlight {
    mien_id id;
    mien_key actor;  /* of a memory */
    mien_key target; /* of a tie, a memory or an action */
    mien_key item;   /* of a memory, if the content reads items */
    const char *name;
    const char *label;
    const char *aspect; /* of a trait's model, such as "emotion" */
    mien_highlight_kind kind;
    float value;
    float strength;
} mien_highlight;

/* Describes a mind, for a character sheet or a dialogue system. It lists the traits of each aspect,
 * then ties, then memories, then what the entity is doing. Each of those groups has its strongest
 * first, and no more than `most`, which is from 1 to MIEN_MAX_HIGHLIGHTS. */
#define MIEN_MAX_HIGHLIGHTS 16
MIEN_API mien_status mien_describe_mind(mien_world *world, mien_entity entity, uint32_t most,
                                        mien_highlight *highlights, uint32_t capacity,
                                        uint32_t *count);

/* ---- Bodies and senses ---------------------------------------------------------------------- */

/* The ground is the plane of x and y. Distances are measured in all three dimensions. */
typedef struct mien_body {
    float position[3]; /* each within +-1e9 */
    float facing[2];   /* along the ground's two axes; any length; zero sees all round */
} mien_body;

/* Tells Mien where an entity is. Null takes its position away: it then sees nothing, is seen by
 * nobody, and is always within reach. */
MIEN_API mien_status mien_place(mien_world *world, mien_entity entity, const mien_body *body);

/* With MIEN_SENSES_FED: what a character perceives from now on, most important first. If there are
 * more than mien_world_def.candidates, the least important go, with a MIEN_LOST.
 * Errors: MIEN_UNSUPPORTED with built-in senses. */
MIEN_API mien_status mien_perceive(mien_world *world, mien_entity entity, const mien_entity *others,
                                   uint32_t count);

/* A character thinks once in this many beats, at most 65,535. Zero makes it dormant: its action is
 * interrupted, it does not think, and it neither perceives nor is perceived. Events aimed at
 * it still reach it. Its leaves drift and its rules run at any pace, and nobody else's beat moves.
 * docs/reference/time.md says how closely the dormant follow, and what content makes them cost
 * more. Errors: MIEN_OUTBOX_FULL. */
MIEN_API mien_status mien_set_pace(mien_world *world, mien_entity entity, uint32_t beats);

/* What the game takes over for an entity. It starts with neither bit. */
typedef uint32_t mien_control_flags;
enum {
    MIEN_CONTROLLED = 1, /* it never decides, though rules still run: the player, say */
    MIEN_ANIMATED = 2    /* its actions last until mien_report, and not for their duration */
};

MIEN_API mien_status mien_set_control(mien_world *world, mien_entity entity,
                                      mien_control_flags control);

/* ---- Events and memories -------------------------------------------------------------------- */

/* The fields of a mien_event_def that replace what the content says. */
typedef uint32_t mien_gives_flags;
enum { MIEN_GIVES_AMOUNT = 1, MIEN_GIVES_POSITION = 2, MIEN_GIVES_LOUDNESS = 4 };

typedef struct mien_event_def {
    uint32_t size;
    mien_gives_flags given;
    mien_id event;
    mien_entity actor; /* either may be null */
    mien_entity target;
    mien_entity recipient; /* if not null, it reaches this one and nobody else */
    mien_entity source;    /* if not null, `recipient` hears it from this one, as a rumour */
    float confidence;      /* how far it is believed, up to 1; zero means 1 */
    float amount;
    float loudness;    /* how far away it is heard, through any wall */
    float position[3]; /* by default the actor's, or else the target's */
    mien_entity item;  /* a third that it is about, such as what was stolen; or null */
    uint32_t reserved; /* zero */
} mien_event_def;

/* On the next tick the event reaches its actor, its target and whoever sees or hears it.
 * Errors: MIEN_QUEUE_FULL; MIEN_OUTBOX_FULL. */
MIEN_API mien_status mien_emit(mien_world *world, const mien_event_def *event);

/* What a character believes happened. It may be false. */
typedef struct mien_belief {
    mien_id event;
    mien_key actor;
    mien_key target;
    mien_key source; /* who told it, or zero if it was there */
    mien_time time;
    float amount;
    float confidence; /* as it is now, after fading */
} mien_belief;

MIEN_API mien_status mien_memories(const mien_world *world, mien_entity entity,
                                   mien_belief *beliefs, uint32_t capacity, uint32_t *count);

/* ---- Actions -------------------------------------------------------------------------------- */

/* What a notice reports. In each kind, `entity` is whom it is about. */
typedef uint32_t mien_notice_kind;
enum {
    /* `what` is an action on `target`; `cause` the goal or routine that it serves, or zero; `value`
     * its score. A START or JOIN is always followed by one of DONE, FAILED and INTERRUPTED. */
    MIEN_START = 1,   /* walk to within `detail` of the target, unless PERFORM follows at once */
    MIEN_JOIN = 2,    /* it has agreed to be the partner of `target`, and waits */
    MIEN_PERFORM = 3, /* play the action; `detail` is its duration in seconds */
    MIEN_DONE = 4,
    MIEN_FAILED = 5,
    MIEN_INTERRUPTED = 6,
    MIEN_REFUSED = 7, /* `target` would not take part, so it never started */
    MIEN_LOST = 8,    /* something found no room, or was evicted; `detail` is a mien_loss */
    /* `what` is an event by `entity` on `target`, of amount `value`; `cause` the action or rule.
     * `detail` is 1 if it is only being told of. */
    MIEN_EVENT = 9,
    /* An event reached it, with confidence `value`; `target` told of it, if anyone did. */
    MIEN_PERCEIVED = 10,
    MIEN_RULE = 11, /* the rule `what` ran */
    /* The trait `what` went from `detail` to `value`, by the action or rule `cause`. For a tie,
     * `target` is its other end; for the world, `entity` is MIEN_WORLD. */
    MIEN_CHANGE = 12,
    /* The goal `what`, on `target`, made no progress, and is set aside for `detail` seconds. */
    MIEN_GAVE_UP = 13,
    /* The search for a plan for the goal `what`, on `target`, ran out of room, so there may be one
     * that was not found. `detail` is 1 if it goes part of the way meanwhile. */
    MIEN_OUT_OF_BUDGET = 14,
    /* It, or its tie to `target`, gained or lost the status `what`, and now has `value` stacks.
     * `cause` is the action or rule, if there is one. */
    MIEN_APPLIED = 15, /* `detail` is how many seconds the new stack lasts; zero if no end is set */
    MIEN_REMOVED = 16,
    /* It says the line `what` to `target`, for `detail` seconds. `value` is the line's score, and
     * `cause` the action or rule, if there is one. */
    MIEN_SAY = 17,
    /* It comes just before a MIEN_SAY that is about someone who is not in the world, and so has no
     * handle. `what` is their key. */
    MIEN_ABOUT_ABSENT = 18
};

/* What a MIEN_LOST is about. From MIEN_LOST_EFFECT on, `value` is how many were lost: a flood is
 * told in one notice, which names nothing and nobody. */
typedef uint32_t mien_loss;
enum {
    MIEN_LOST_EVENT = 0,    /* the event `what` found no room, or was too far down a chain */
    MIEN_LOST_RUMOUR = 1,   /* the same, for one that was only being told of */
    MIEN_LOST_EFFECT = 2,   /* an effect of `cause` had no room; `what` is its role, if any */
    MIEN_LOST_TIE = 3,      /* the tie from `entity` to the key `what`, whose handle is `target` */
    MIEN_LOST_MEMORY = 4,   /* its memory of the event `what`, whose actor is `target` */
    MIEN_LOST_ABSENTEE = 5, /* the record of the one with the key `what`, who had been despawned */
    MIEN_LOST_STATUS = 6,   /* a stack of the status `what`, on `entity` or its tie to `target` */
    MIEN_LOST_HISTORY = 7,  /* the past of the trait `what`, or of others, for `entity` returning */
    MIEN_LOST_TARGETS = 8,  /* some past `candidates`: of the behaviour `what` or mien_perceive */
    MIEN_LOST_ANSWER = 9    /* past `held_targets`, its last to the choice `what` about `target` */
};

typedef struct mien_notice {
    mien_time time;
    mien_id what;
    mien_id cause;
    uint64_t event; /* the number of the event that it is about or follows from, or zero */
    mien_notice_kind kind;
    mien_entity entity;
    mien_entity target;
    float value;
    float detail;
    /* What a line is about; an event's item; or, for the partner in an action, who asked. */
    mien_entity about;
} mien_notice;

/* Takes up to `capacity` notices out of the outbox, oldest first. `*count` receives how many. */
MIEN_API mien_status mien_poll(mien_world *world, mien_notice *notices, uint32_t capacity,
                               uint32_t *count);

/* Says how a character's action went. MIEN_PERFORM: it is near enough to begin, which Mien also
 * sees from positions and the sight test. MIEN_DONE, MIEN_FAILED: it ended; it fails in either case
 * if another has taken what it was to use up. MIEN_INTERRUPTED cancels it.
 * Errors: MIEN_NOT_DOING if `action` is no longer what it is doing; MIEN_OUTBOX_FULL. */
MIEN_API mien_status mien_report(mien_world *world, mien_entity entity, mien_id action,
                                 mien_notice_kind outcome);

/* Starts an action whatever its score, requirements and cooldown. No decision interrupts it.
 * Errors: MIEN_NEEDS_TARGET; MIEN_OUTBOX_FULL; MIEN_UNAVAILABLE if the entity is a thing or
 * dormant, or the target is of the wrong sort, is full, or does not agree to be a partner. That
 * last is a refusal like any other, with its MIEN_REFUSED notice and its effects. */
MIEN_API mien_status mien_force(mien_world *world, mien_entity entity, mien_id action,
                                mien_entity target);

typedef struct mien_activity {
    mien_id action; /* zero for none */
    mien_id cause;  /* the goal or routine that it serves, or zero */
    mien_time since;
    mien_entity target;
    mien_notice_kind stage; /* MIEN_START, MIEN_JOIN or MIEN_PERFORM; zero if it has not begun */
    float score;
    uint32_t step; /* its place in the routine */
} mien_activity;

MIEN_API mien_status mien_doing(const mien_world *world, mien_entity entity,
                                mien_activity *activity);

/* Scores every action, goal and routine for a character, and changes nothing. `choice` receives
 * what it would start if it thought now: nothing, if none beats what it is doing. */
MIEN_API mien_status mien_explain_mind(mien_world *world, mien_entity entity, mien_activity *choice,
                                       mien_reason *reasons, uint32_t capacity, uint32_t *count);

/* Between mien_think and mien_advance: lists who is about to start something. This is the moment
 * at which mien_explain_mind gives the reasons for a decision. */
MIEN_API mien_status mien_deciders(const mien_world *world, mien_entity *entities,
                                   uint32_t capacity, uint32_t *count);

/* ---- Saves ---------------------------------------------------------------------------------- */

/* Writes one entity, or with MIEN_WORLD everything, and changes nothing. `*size` always receives
 * how many bytes that takes; pass a null `buffer` to ask only that. Equal states give equal bytes.
 * Errors: MIEN_TOO_SMALL; MIEN_MID_TICK if a step was left unfinished. */
MIEN_API mien_status mien_save(mien_world *world, mien_entity entity, void *buffer,
                               uint64_t capacity, uint64_t *size);

typedef struct mien_save_info {
    uint32_t size;
    uint32_t is_whole; /* 1 for a world, 0 for one entity */
    mien_time time;
} mien_save_info;

/* Checks a save. Any bytes are safe to pass, at any alignment, here and to the two below. `def` may
 * be null, or have its `size` set to receive the options of the world that was saved.
 * Errors: MIEN_NOT_A_SAVE, MIEN_SAVE_VERSION, MIEN_SAVE_DAMAGED. */
MIEN_API mien_status mien_save_describe(const void *bytes, uint64_t size, mien_save_info *info,
                                        mien_world_def *def);

typedef uint32_t mien_change_kind;
enum { MIEN_ADDED = 1, MIEN_DROPPED = 2, MIEN_RENAMED = 3 };

/* A leaf that was added since the save, or a leaf, role, status or kind of memory that was dropped
 * or renamed. */
typedef struct mien_difference {
    mien_id id;       /* for a rename, the former one */
    const char *text; /* lives in the save; for an addition, in the blob */
    mien_kind kind;
    mien_change_kind change;
} mien_difference;

/* You fill in the first three fields, of which `differences` may be null. */
typedef struct mien_restore_report {
    uint32_t size;
    uint32_t capacity;
    mien_difference *differences;
    uint32_t count; /* of differences, even if that is more than `capacity` */
    uint32_t is_same_blob;
    uint32_t values_clamped;    /* or started afresh, since their named value is gone */
    uint32_t actions_cancelled; /* those that could not go on, and were interrupted */
    uint32_t memories_dropped;
    uint32_t definitions_lost; /* entities whose character or thing is gone; they keep the rest */
} mien_restore_report;

/* Replaces all that is in a world, with the save's time, seed and handles. With the same blob and
 * world options, play goes on bit for bit. With another blob, new leaves take their authored
 * values and kept ones are clamped. An action that has changed is interrupted, with its notice and
 * the effects that it had in the old blob; the rest go on. `report` may be null.
 * Errors: as mien_save_describe; MIEN_WRONG_SAVE; MIEN_TOO_SMALL if the world has too little room
 * for its entities, ties, memories, events or notices. */
MIEN_API mien_status mien_restore(mien_world *world, const void *bytes, uint64_t size,
                                  mien_restore_report *report);

/* Brings one entity back under its key, with a new handle. It has drifted, forgotten and run its
 * rules for as long as it was away; a MIEN_LOST_HISTORY says if that needed a past that the world
 * does not have. Its action starts again where it was, with notices, and ends at once if its time
 * ran out. But it stays interrupted if despawning it had effects on others or on the world, if it
 * had a partner, or if its target is gone or full.
 * Errors: as mien_restore; MIEN_KEY_IN_USE; MIEN_WORLD_FULL; MIEN_OUTBOX_FULL. */
MIEN_API mien_status mien_restore_entity(mien_world *world, const void *bytes, uint64_t size,
                                         mien_entity *entity, mien_restore_report *report);

/* ---- Recordings ----------------------------------------------------------------------------- */

/* A recording holds the blob, a save, and from then on every call that changes the world and every
 * answer that the game's callbacks give. From it `mien replay` can explain any past decision. */
typedef uint32_t mien_recording_mode;
enum {
    MIEN_RECORD_ALL = 0,   /* drain it often, say each frame, and append the bytes to a file */
    MIEN_RECORD_LATEST = 1 /* the oldest part makes way; drain it when you want a bug report */
};

/* Starts recording into `buffer`, which may have any alignment. It stays yours, and must not move
 * or be written to until the recording stops. Recording changes no result. The world's previous
 * recording stops even if there is no room for this one, and what was not drained of it is dropped.
 * To go on in the same file after a reload, drain the old world and then start the new one.
 * Errors: MIEN_MID_TICK; MIEN_TOO_SMALL if the blob and a save do not fit, or for
 * MIEN_RECORD_LATEST take more than a quarter. */
MIEN_API mien_status mien_start_recording(mien_world *world, void *buffer, uint32_t capacity,
                                          mien_recording_mode mode);
MIEN_API mien_status mien_stop_recording(mien_world *world);

/* Makes the first `*size` bytes of the buffer ready to be written out, which must be done before
 * the next call on the world. With MIEN_RECORD_ALL they are what is new since the last drain. With
 * MIEN_RECORD_LATEST they are a whole recording, and stay in the buffer. With no recording, `*size`
 * is zero.
 * Errors: MIEN_RECORDING_GAP if the buffer has overflowed since the last drain. Write the bytes all
 * the same: they mark the gap, and the recording goes on with a new save after the next step. */
MIEN_API mien_status mien_drain_recording(mien_world *world, uint32_t *size);

#ifdef __cplusplus
}
#endif

#endif
