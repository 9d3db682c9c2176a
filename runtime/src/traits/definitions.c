/* Unpacks a character's values, and draws an entity from a population. */
#include "definitions.h"

#include "format/maths.h"
#include "leaves.h"
#include "solve.h"
#include "variations.h"

/* records.h describes how runs of values are packed. */
static double value_in_run(const uint16_t *words, int is_wide, uint32_t index)
{
    if (!is_wide) {
        return (double)(int16_t)words[index] / MIEN_NARROW_SCALE;
    }
    float value;
    memcpy(&value, words + (size_t)2 * index, sizeof value);
    return mien_is_finite(value) ? mien_widen(value) : 0;
}

void mien_apply_character(mien_world *world, uint32_t slot, uint32_t character)
{
    const mien_character *record = mien_world_character(world, character);
    if (record->like != MIEN_NONE) {
        mien_apply_character(world, slot, record->like);
    }
    uint32_t at = record->values.first;
    while (at < mien_span_end(record->values)) {
        const uint16_t *run = mien_packed_at(world->view, at);
        uint32_t count = run[1] & MIEN_RUN_COUNT_MASK;
        int is_wide = run[1] & MIEN_RUN_WIDE;
        for (uint32_t i = 0; i < count; i++) {
            mien_store_leaf(world, slot, run[0] + i, value_in_run(run + 2, is_wide, i));
            world->authored[run[0] + i] = 1;
        }
        at += 2 + (is_wide ? 2 * count : count);
    }
}

/* Picks a member by its share, with a binary search of the running totals. */
static const mien_member *draw_member(const mien_view *view, mien_span members, uint64_t key)
{
    double share = mien_uniform(key);
    uint32_t low = members.first;
    uint32_t high = mien_span_end(members) - 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (share < mien_member_at(view, middle)->share_end) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return mien_member_at(view, low);
}

double mien_author_constraints(mien_world *world, uint32_t slot, mien_constraint *constraints,
                               uint32_t count)
{
    const mien_solver *solver = world->solver;
    double miss = mien_write_constraints(world, slot, constraints, count);
    for (uint32_t i = 0; i < solver->count; i++) {
        world->authored[solver->list[i]] = 1;
    }
    return miss;
}

/* The member's keeps are in world->constraints, in order of trait. Null if the trait has none. */
static mien_constraint *find_keep(const mien_world *world, uint32_t keep_count, uint32_t trait)
{
    for (mien_constraint *first = world->constraints; keep_count > 0; keep_count /= 2) {
        mien_constraint *kept = first + keep_count / 2;
        if (kept->trait == trait) {
            return kept;
        }
        if (kept->trait < trait) {
            first = kept + 1;
            keep_count--;
        }
    }
    return NULL;
}

/* Varying a kept trait varies the value that will be kept. */
MIEN_COMMON void give_drawn_value(mien_world *world, uint32_t slot, uint32_t keep_count,
                                  mien_constraint drawn)
{
    mien_constraint *kept = find_keep(world, keep_count, drawn.trait);
    if (kept) {
        kept->value = drawn.value;
    } else {
        mien_author_constraints(world, slot, &drawn, 1);
    }
}

MIEN_OUT_OF_LINE static double value_so_far(mien_world *world, uint32_t slot, uint32_t keep_count,
                                            uint32_t trait)
{
    const mien_constraint *kept = find_keep(world, keep_count, trait);
    return kept ? kept->value : mien_stored_value(world, slot, trait);
}

/* A candidate is held already if the member, or an earlier variation, gave its trait that value. */
static void apply_candidates(mien_world *world, uint32_t slot, uint32_t keep_count,
                             const mien_variation *variation, uint64_t key)
{
    const mien_view *view = world->view;
    mien_candidate_draw draw;
    memset(&draw, 0, sizeof draw);
    for (uint32_t i = 0; i < variation->picks.count; i++) {
        const mien_candidate *candidate = mien_candidate_at(view, variation->picks.first + i);
        double value = value_so_far(world, slot, keep_count, candidate->trait);
        int is_blank = mien_trait_at(view, candidate->trait)->form == MIEN_LEAF &&
                       !world->authored[candidate->trait];
        if (!is_blank && mien_abs(value - mien_widen(candidate->value)) < 1e-4) {
            mien_take_candidate(view, variation->picks, i, &draw);
        }
    }
    mien_draw_candidates(view, variation, key, &draw);
    for (uint32_t i = 0; i < variation->picks.count; i++) {
        const mien_candidate *candidate = mien_candidate_at(view, variation->picks.first + i);
        mien_constraint drawn = {candidate->trait, mien_widen(candidate->value)};
        if (mien_has_candidate(&draw.taken, i)) {
            give_drawn_value(world, slot, keep_count, drawn);
        }
    }
}

static void apply_variation(mien_world *world, uint32_t slot, uint32_t keep_count, uint32_t index,
                            uint64_t key)
{
    const mien_variation *variation = mien_variation_at(world->view, index);
    if (variation->distribution == MIEN_SOME) {
        apply_candidates(world, slot, keep_count, variation, key);
        return;
    }
    double present = value_so_far(world, slot, keep_count, variation->trait);
    mien_constraint drawn = {variation->trait, mien_draw_value(world->view, index, present, key)};
    give_drawn_value(world, slot, keep_count, drawn);
}

void mien_load_keeps(mien_world *world, mien_span keeps)
{
    MIEN_ASSERT(keeps.count <= mien_count(world->view, MIEN_TRAITS));
    for (uint32_t i = 0; i < keeps.count; i++) {
        const mien_keep *keep = mien_keep_at(world->view, keeps.first + i);
        world->constraints[i].trait = keep->trait;
        world->constraints[i].value = mien_widen(keep->value);
    }
}

static void apply_draw(mien_world *world, uint32_t slot, const mien_population *population,
                       uint64_t seed, uint32_t number)
{
    const mien_view *view = world->view;
    uint64_t key = mien_mix(mien_mix(seed, population->label.id), number);
    mien_span keeps = {0, 0};
    if (population->members.count > 0) {
        const mien_member *member = draw_member(view, population->members, key);
        uint32_t *character = &world->slots[slot].character;
        /* An entity that is being restored keeps its character, though a patch may have changed the
         * shares. */
        *character = *character == MIEN_NONE ? member->character : *character;
        mien_apply_character(world, slot, *character);
        keeps.first = member->keeps.first;
        keeps.count = *character == member->character ? member->keeps.count : 0;
    }
    mien_load_keeps(world, keeps);
    mien_span variations = population->variations;
    for (uint32_t i = variations.first; i < mien_span_end(variations); i++) {
        apply_variation(world, slot, keeps.count, i, key);
    }
    mien_author_constraints(world, slot, world->constraints, keeps.count);
}

void mien_apply_definition(mien_world *world, uint32_t slot)
{
    const mien_draw *draw = &world->draws[slot];
    if (draw->population != MIEN_NONE) {
        apply_draw(world, slot, mien_population_at(world->view, draw->population), draw->seed,
                   draw->number);
    } else if (world->slots[slot].character != MIEN_NONE) {
        mien_apply_character(world, slot, world->slots[slot].character);
    }
}
