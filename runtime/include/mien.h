/* Mien: personality, emotion and choice for game characters. MIT licence.
 *
 * Open a blob made by `mien compile`, create a world in memory that you supply, spawn characters,
 * then read and change their traits and ask them choices. docs/c-api.md walks through it.
 *
 * The library never allocates, has no globals and does no I/O. A blob is read-only and may serve
 * many worlds on many threads. A world takes one call at a time, reads included.
 *
 * A call that fails changes nothing in the world. Besides the errors named at each function, a null
 * pointer or a wrong `size` gives MIEN_BAD_ARGUMENT, a handle that is not alive MIEN_NO_ENTITY, an
 * id that the blob lacks MIEN_NOT_FOUND, and a NaN or infinity MIEN_NOT_FINITE.
 *
 * A struct that starts with `size` may grow in later versions: zero it, then set `size` to its
 * sizeof. Every other struct is fixed for good. */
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
    MIEN_NOT_A_BLOB = 20,
    MIEN_BLOB_VERSION = 21,
    MIEN_BLOB_SIZE = 22,
    MIEN_BLOB_CHECKSUM = 23,
    MIEN_BLOB_MALFORMED = 24
};

/* Names a trait, character, choice, option or population. It is a hash of the name alone, so it
 * stays valid as content changes. Zero names nothing. */
typedef uint64_t mien_id;

/* A handle to a spawned character. Zero is null. Once the character is despawned the handle is
 * refused, until its slot has been reused 4,095 times; slots are reused oldest first. */
typedef uint32_t mien_entity;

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

typedef uint32_t mien_kind;
enum {
    MIEN_KIND_TRAIT = 1,
    MIEN_KIND_CHARACTER = 2, /* archetypes too */
    MIEN_KIND_CHOICE = 3,
    MIEN_KIND_OPTION = 4,
    MIEN_KIND_POPULATION = 5
};

/* Bits of mien_info.flags. A trait with none of the first three is a leaf. */
enum {
    MIEN_IS_LINKED = 1,
    MIEN_IS_STRONGEST = 2,
    MIEN_IS_FORMULA = 4,
    MIEN_IS_DRIFTING = 8,
    MIEN_IS_ARCHETYPE = 16,
    MIEN_IS_TARGETED = 32 /* a choice that is asked about someone */
};

/* Its strings are UTF-8, never null, and live in the blob. */
typedef struct mien_info {
    uint32_t size;
    uint32_t flags;
    mien_id id;         /* differs from the id asked for if that was a former one (`was`) */
    const char *text;   /* the id as written; for an option, without its choice */
    const char *name;   /* the readable name, or `text` if it has none */
    const char *aspect; /* traits: the aspect of the model */
    const char *low;    /* traits: labels of the two poles, or "" */
    const char *high;
    float min; /* traits: the values in reach; +-FLT_MAX for an unbounded formula */
    float max;
} mien_info;

MIEN_API mien_status mien_blob_describe(const mien_blob *blob, mien_kind kind, mien_id id,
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
enum { MIEN_SIMD_BEST = 0, MIEN_SIMD_NONE = 1, MIEN_SIMD_SSE2 = 2, MIEN_SIMD_AVX2 = 3 };

/* A field left at zero takes its default. A null pointer in its place means all defaults. */
typedef struct mien_world_def {
    uint32_t size;
    uint32_t capacity; /* entities alive at once; default 64, at most MIEN_MAX_ENTITIES */
    uint64_t seed;     /* decides every random pick */
    mien_time tick;    /* the grain over which beats are spread; default 5 ms, or `beat` if less */
    mien_time beat;    /* how often drift is sampled; default 0.25 s; rounded down to whole ticks */
    /* A choice with a margin remembers its last answer about this many targets for each
     * character, and forgets the one least recently asked about. Default 4, at most 255. */
    uint32_t held_targets;
    uint32_t simd; /* a MIEN_SIMD_ value */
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

/* ---- Characters ----------------------------------------------------------------------------- */

typedef struct mien_spawn_def {
    uint32_t size;
    uint32_t number;    /* which member of `population` to draw; each number is a different one */
    mien_id character;  /* a character or archetype; zero for every trait at its start */
    mien_id population; /* draw from this instead; `character` must then be zero */
    uint64_t seed;      /* with `number`, all that a draw depends on */
    /* Your own lasting name for the entity. Its random picks follow the key, not the order of
     * spawning. Zero takes one made from the count of spawns. */
    uint64_t key;
} mien_spawn_def;

/* Brings a character to life. The same one may be spawned many times.
 * Errors: MIEN_WORLD_FULL. On any error `*entity` is zero. */
MIEN_API mien_status mien_spawn(mien_world *world, mien_id character, mien_entity *entity);
MIEN_API mien_status mien_spawn_with(mien_world *world, const mien_spawn_def *def,
                                     mien_entity *entity);

MIEN_API mien_status mien_despawn(mien_world *world, mien_entity entity);

/* ---- Traits --------------------------------------------------------------------------------- */

/* Reads any trait as it is now, with drift and offsets. Reading changes nothing. */
MIEN_API mien_status mien_get(mien_world *world, mien_entity entity, mien_id trait, float *value);
MIEN_API mien_status mien_get_batch(mien_world *world, const mien_entity *entities, uint32_t count,
                                    mien_id trait, float *values);

/* Moves a trait to `value`, or by `amount`, with the smallest change to the leaves under it. A
 * value out of reach gives the nearest in reach. Both act on what is stored, beneath any offset.
 * Errors: MIEN_READ_ONLY for a formula. */
MIEN_API mien_status mien_set(mien_world *world, mien_entity entity, mien_id trait, float value);
MIEN_API mien_status mien_add(mien_world *world, mien_entity entity, mien_id trait, float amount);

/* Sets up to MIEN_MAX_SETS different traits so that all hold at once, as a character's <set> lines
 * do. Their order does not matter. Sets that cannot all hold get the nearest compromise: `miss`,
 * which may be null, receives the furthest that any trait ended from its value.
 * Errors: MIEN_READ_ONLY; MIEN_BAD_ARGUMENT for too many sets or a trait given twice. */
#define MIEN_MAX_SETS 64
MIEN_API mien_status mien_set_together(mien_world *world, mien_entity entity, const mien_id *traits,
                                       const float *values, uint32_t count, float *miss);

/* ---- Time ----------------------------------------------------------------------------------- */

MIEN_API mien_status mien_now(const mien_world *world, mien_time *now);

/* Passes time up to the moment `until`. The result is the same however the way there is sliced.
 * Errors: MIEN_BAD_TIME if `until` is before now or after MIEN_MAX_TIME. */
MIEN_API mien_status mien_step_to(mien_world *world, mien_time until);

/* The same for a night's sleep or a journey, in strides that double: eight hours take 18. It is
 * exact unless one drift depends on another, which is then sampled once a stride. */
MIEN_API mien_status mien_skip_to(mien_world *world, mien_time until);

/* ---- Choices -------------------------------------------------------------------------------- */

/* The score of an option whose requirement failed. Every other score is in 0..1. */
#define MIEN_RULED_OUT (-1.0f)

/* Values of mien_decision.how. */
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
    uint16_t how;
} mien_decision;

/* Asks a choice, and remembers the answer if the choice has a margin. `target` is ignored by a
 * choice that has none.
 * Errors: MIEN_NEEDS_TARGET if the choice is about someone and `target` is null. */
MIEN_API mien_status mien_choose(mien_world *world, mien_entity entity, mien_id choice,
                                 mien_entity target, mien_decision *decision);

typedef struct mien_batch {
    uint32_t size;
    uint32_t count;
    mien_id choice;
    const mien_entity *entities; /* `count` of them; fastest in the order they were spawned */
    const mien_entity *targets;  /* one for each entity, or null to use `target` for all */
    mien_decision *decisions;    /* receives `count` answers */
    float *scores;               /* null, or receives each entity's row of all options' scores */
    uint64_t score_capacity;     /* how many floats `scores` holds */
    mien_entity target;
    uint32_t reserved; /* zero */
} mien_batch;

/* Gives the same answers as mien_choose on each entity in turn, many times faster.
 * Errors: as mien_choose; MIEN_TOO_SMALL if `scores` is given and is too short. */
MIEN_API mien_status mien_choose_batch(mien_world *world, const mien_batch *batch);

/* Values of mien_reason.kind. */
enum { MIEN_REASON_OPTION = 1, MIEN_REASON_REQUIREMENT = 2, MIEN_REASON_CONSIDERATION = 3 };

/* One line of an explanation. Each option's line is followed by those of its requirements, then
 * its considerations. */
typedef struct mien_reason {
    mien_id option;
    const char *text; /* the option's id, or the line's name or expression; lives in the blob */
    uint32_t kind;
    float input;  /* option: its weight; requirement: 1 if met, else 0; consideration: its input */
    float output; /* option: its score; requirement: as `input`; consideration: the curve's value */
    uint32_t index; /* the option's place in mien_blob_options */
} mien_reason;

/* Gives the answer that mien_choose would give now, with its reasons, and changes nothing.
 * `*count` always receives how many reasons there are. Pass null `reasons` to ask only that.
 * Errors: as mien_choose; MIEN_TOO_SMALL if `capacity` is less, with the first ones written. */
MIEN_API mien_status mien_explain(mien_world *world, mien_entity entity, mien_id choice,
                                  mien_entity target, mien_decision *decision, mien_reason *reasons,
                                  uint32_t capacity, uint32_t *count);

#ifdef __cplusplus
}
#endif

#endif
