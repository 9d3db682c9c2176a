/* Ties come from a pool that the world shares. A tie is known by its index in `world->ties`, which
 * is also its slot in the store of ties. An owner is a slot, and may be an absentee's. */
#ifndef MIEN_TIES_H
#define MIEN_TIES_H

#include "world/state.h"

/* ---- Reading -------------------------------------------------------------------------------- */

/* These walk an owner's ties, oldest first, and give MIEN_NONE at the end. */
MIEN_COMMON uint32_t mien_first_tie_of(const mien_world *world, uint32_t owner)
{
    return mien_first_item(&world->tie_pool, owner);
}

static inline uint32_t mien_next_tie(const mien_world *world, uint32_t tie)
{
    return world->tie_pool.next[tie];
}

/* The tie from a slot to a key, or MIEN_NONE. It takes constant time. */
uint32_t mien_find_tie(const mien_world *world, uint32_t from, mien_key to);

/* A bit for each role that a slot has toward a key. */
uint64_t mien_roles_toward(const mien_world *world, uint32_t from, mien_key to);

/* The inverses of those of the roles that have one. */
uint64_t mien_inverse_roles(const mien_view *view, uint64_t roles);

/* No tie to or from one who is retired can be made. */
int mien_is_either_retired(const mien_world *world, mien_key one, mien_key other);

/* Whether the tie has a role. For a role of MIEN_NONE, whether there is a tie at all. */
int mien_has_role(const mien_world *world, uint32_t from, mien_key to, uint32_t role);

/* Checks that an entity is alive, and that `other` is zero or a key that means someone: one that
 * the world has a record of, or that the entity has a tie to. */
mien_status mien_check_holder(const mien_world *world, mien_entity entity, mien_key other);

/* What an entity's definition says about its tie to one key. */
typedef struct mien_tie_definition {
    int exists;
    uint32_t set_count;
    uint64_t roles;
    uint64_t inherited; /* the roles that it has by being like another, or a copy */
} mien_tie_definition;

enum { MIEN_MAX_TIE_SETS = MIEN_MAX_LIKE_DEPTH + 1 };

/* `sets` may be null. It receives `set_count` spans of keeps: its own, and then those inherited. */
mien_tie_definition mien_define_tie(const mien_world *world, uint32_t from, mien_key to,
                                    mien_span *sets);

/* ---- Changing. Whoever adds a tie must then call mien_trim_ties (eval/eviction.h). ----------- */

/* Whether so many more ties can be lasting. A sixteenth of the pool is kept for passing ties, so
 * that a write to a tie always has a place to compete for. */
static inline int mien_has_room_to_pin(const mien_world *world, uint32_t count)
{
    uint32_t reserve = world->def.capacity * world->def.ties / 16;
    return world->pinned_ties + count + reserve <= world->tie_pool.capacity;
}

/* Finds or adds a tie that is about to be written. */
uint32_t mien_claim_tie(mien_world *world, uint32_t from, mien_key to);

/* Flags a tie as authored, if its owner's definition has it. It must then be touched. */
void mien_flag_if_authored(mien_world *world, mien_tie *tie);

/* Must follow any change to a tie's roles, flags or values, or to whether its owner is present. */
void mien_touch_tie(mien_world *world, uint32_t tie);

/* These two may move or drop absentees, to make room. If there is still none, they change no role
 * and give false. The first gives one end exactly these roles, and leaves the tie back alone. The
 * second grants or revokes roles, and their inverses on the tie back. */
int mien_set_roles(mien_world *world, mien_key from, mien_key to, uint64_t roles);
int mien_change_roles(mien_world *world, mien_key from, mien_key to, uint64_t roles, int held);

/* Tells the game that a tie, or its roles, found no room. */
void mien_post_lost_tie(mien_world *world, uint32_t from, mien_key to);

/* Frees a tie with its statuses, and leaves the tie back alone. */
void mien_remove_tie(mien_world *world, uint32_t tie);

/* The same, with a notice that it was lost. */
void mien_evict_tie(mien_world *world, uint32_t tie);

/* The same with no notice, but an absentee's is kept as a mark, so that its save does not bring the
 * tie back. */
void mien_break_tie(mien_world *world, uint32_t tie);

#endif
