/* Verifies characters, things and populations. */
#include "checks.h"

/* The values themselves need no check: spawning clamps them. */
static int runs_hold(const mien_view *view, mien_span values)
{
    uint32_t end = mien_span_end(values);
    uint32_t at = values.first;
    while (at + 2 <= end) {
        uint32_t first_leaf = *mien_packed_at(view, at);
        uint32_t control = *mien_packed_at(view, at + 1);
        uint32_t count = control & MIEN_RUN_COUNT_MASK;
        if (first_leaf + count > mien_summary_of(view)->extents[MIEN_ENTITY_STORE].leaves.count) {
            return 0;
        }
        at += 2 + (control & MIEN_RUN_WIDE ? 2 * count : count);
    }
    return at == end;
}

static int characters_hold(const mien_view *view)
{
    uint32_t claimed = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_CHARACTERS); i++) {
        const mien_character *character = mien_character_at(view, i);
        if (!mien_claim_span(view, MIEN_VALUES, character->values, &claimed) ||
            !runs_hold(view, character->values) || character->depth > MIEN_MAX_LIKE_DEPTH ||
            !mien_has_or_none(view, MIEN_CHARACTERS, character->like)) {
            return 0;
        }
        if (character->like != MIEN_NONE &&
            mien_character_at(view, character->like)->depth >= character->depth) {
            return 0;
        }
    }
    return 1;
}

static int keeps_hold(const mien_view *view, mien_span keeps, uint32_t store, uint32_t *claimed)
{
    if (!mien_claim_span(view, MIEN_KEEPS, keeps, claimed) ||
        keeps.count > mien_count(view, MIEN_TRAITS)) {
        return 0;
    }
    for (uint32_t i = keeps.first; i < *claimed; i++) {
        const mien_keep *keep = mien_keep_at(view, i);
        if (!mien_is_settable(view, keep->trait, store) || !mien_is_moderate(keep->value)) {
            return 0;
        }
    }
    return 1;
}

static int belongings_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_CHARACTERS); i++) {
        const mien_character *character = mien_character_at(view, i);
        if (!mien_has_span(view, MIEN_WORDS, character->tags) ||
            !mien_has_span(view, MIEN_TIES, character->ties) ||
            !mien_has_span(view, MIEN_OFFERS, character->offers)) {
            return 0;
        }
    }
    return 1;
}

/* The keeps of authored ties come first, then those of members. */
static int members_hold(const mien_view *view)
{
    uint32_t claimed = 0;
    uint32_t role_count = mien_count(view, MIEN_ROLES);
    for (uint32_t i = 0; i < mien_count(view, MIEN_TIES); i++) {
        const mien_authored_tie *tie = mien_authored_tie_at(view, i);
        if (tie->to == 0 || (role_count < MIEN_MAX_ROLES && tie->roles >> role_count) ||
            !keeps_hold(view, tie->keeps, MIEN_TIE_STORE, &claimed)) {
            return 0;
        }
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_MEMBERS); i++) {
        const mien_member *member = mien_member_at(view, i);
        if (!mien_has(view, MIEN_CHARACTERS, member->character) ||
            !mien_within(member->share_end, 0, 1) ||
            !keeps_hold(view, member->keeps, MIEN_ENTITY_STORE, &claimed)) {
            return 0;
        }
    }
    return 1;
}

static int populations_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_VARIATIONS); i++) {
        const mien_variation *variation = mien_variation_at(view, i);
        if (!mien_is_settable(view, variation->trait, MIEN_ENTITY_STORE) ||
            variation->distribution >= MIEN_DISTRIBUTION_END || !mien_is_finite(variation->base) ||
            !mien_is_finite(variation->spread) ||
            !mien_has_span(view, MIEN_PICKS, variation->picks) ||
            (variation->distribution == MIEN_PICK && variation->picks.count == 0)) {
            return 0;
        }
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_PICKS); i++) {
        if (!mien_is_moderate(*mien_pick_at(view, i))) {
            return 0;
        }
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_POPULATIONS); i++) {
        const mien_population *population = mien_population_at(view, i);
        if (!mien_has_span(view, MIEN_MEMBERS, population->members) ||
            !mien_has_span(view, MIEN_VARIATIONS, population->variations)) {
            return 0;
        }
    }
    return 1;
}

const char *mien_verify_cast(const mien_view *view)
{
    if (!characters_hold(view) || !belongings_hold(view)) {
        return "the blob has a malformed character";
    }
    return members_hold(view) && populations_hold(view) ? NULL
                                                        : "the blob has a malformed population";
}
