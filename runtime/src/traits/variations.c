/* Draws a trait's value, alone or through shared factors, and draws some of a list of candidates.
 * Random numbers are keyed by ids, so adding a variation leaves the others' draws alone. */
#include "variations.h"

#include "format/maths.h"

enum { MAX_CANDIDATE_ATTEMPTS = 32 };

static uint64_t key_for_trait(const mien_view *view, uint64_t key, uint32_t trait)
{
    return mien_mix(key, mien_trait_at(view, trait)->label.id);
}

/* ---- Values --------------------------------------------------------------------------------- */

/* The loadings are in order of variation. This gives the first that is not before this one's. */
static uint32_t first_loading(const mien_view *view, uint32_t variation)
{
    uint32_t low = 0;
    for (uint32_t high = mien_count(view, MIEN_LOADINGS); low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (mien_loading_at(view, middle)->variation < variation) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* The share of a bell curve that lies below `z`, in [0, 1). The logistic of a cubic is within
 * 0.0002 of it. */
static double share_below(double z)
{
    double odds = mien_halved(mien_abs(z) * (2.30485 + 0.101805 * z * z));
    return mien_clamp((z < 0 ? odds : 1) / (1 + odds), 0, 1 - FLT_EPSILON);
}

double mien_draw_value(const mien_view *view, uint32_t variation, double present, uint64_t key)
{
    const mien_variation *record = mien_variation_at(view, variation);
    uint64_t own_key = key_for_trait(view, key, record->trait);
    int is_even = record->distribution == MIEN_UNIFORM || record->distribution == MIEN_PICK;
    double shared = 0;
    double own_variance = 1;
    int has_factors = 0;
    for (uint32_t i = first_loading(view, variation); i < mien_count(view, MIEN_LOADINGS); i++) {
        const mien_loading *loading = mien_loading_at(view, i);
        if (loading->variation != variation) {
            break;
        }
        double weight = mien_widen(loading->weight);
        shared += weight * mien_normal(mien_mix(key, loading->factor));
        own_variance -= weight * weight;
        has_factors = 1;
    }
    double drawn = is_even && !has_factors ? mien_uniform(own_key) : mien_normal(own_key);
    if (has_factors) {
        /* The trait's own random number makes up the variance that the factors leave. */
        drawn = shared + mien_sqrt(mien_clamp_unit(own_variance)) * drawn;
        drawn = is_even ? share_below(drawn) : drawn;
    }
    if (record->distribution == MIEN_PICK) {
        uint32_t pick = (uint32_t)(drawn * record->picks.count);
        return mien_widen(*mien_pick_at(view, record->picks.first + pick));
    }
    double base = record->distribution == MIEN_NORMAL_AROUND ? present : record->base;
    return base + record->spread * drawn;
}

/* ---- Candidates ----------------------------------------------------------------------------- */

void mien_take_candidate(const mien_view *view, mien_span candidates, uint32_t place,
                         mien_candidate_draw *draw)
{
    const mien_candidate *candidate = mien_candidate_at(view, candidates.first + place);
    for (uint32_t i = 0; i < MIEN_MAX_CANDIDATES / 32; i++) {
        draw->ruled_out.words[i] |= candidate->excludes.words[i];
    }
    mien_add_candidate(&draw->ruled_out, place);
    mien_add_candidate(&draw->taken, place);
    draw->count++;
}

/* A candidate arrives after an exponential wait, at the rate of its weight. Taking them as they
 * arrive is the same as drawing by weight, one after another. On the last attempt they arrive in
 * the blob's order, which starts with enough that go together. */
static double arrival_time(const mien_view *view, const mien_candidate *candidate, uint64_t key,
                           uint32_t attempt)
{
    if (candidate->weight < MIEN_MIN_MAGNITUDE) {
        return DBL_MAX;
    }
    if (attempt == MAX_CANDIDATE_ATTEMPTS) {
        return 0;
    }
    uint64_t salt = (uint64_t)attempt << 32 | mien_float_bits(candidate->value);
    double luck = mien_uniform(mien_mix(key_for_trait(view, key, candidate->trait), salt));
    return -(double)mien_log((float)(1 - luck)) / candidate->weight;
}

/* Takes the next to arrive of those that are left. False if none is. */
static int take_next_candidate(const mien_view *view, mien_span candidates, uint64_t key,
                               uint32_t attempt, mien_candidate_draw *draw)
{
    uint32_t next = MIEN_NONE;
    double soonest = DBL_MAX;
    for (uint32_t i = 0; i < candidates.count; i++) {
        if (!mien_has_candidate(&draw->ruled_out, i)) {
            const mien_candidate *candidate = mien_candidate_at(view, candidates.first + i);
            double time = arrival_time(view, candidate, key, attempt);
            next = time < soonest ? i : next;
            soonest = time < soonest ? time : soonest;
        }
    }
    if (next != MIEN_NONE) {
        mien_take_candidate(view, candidates, next, draw);
    }
    return next != MIEN_NONE;
}

void mien_draw_candidates(const mien_view *view, const mien_variation *variation, uint64_t key,
                          mien_candidate_draw *best)
{
    double luck = mien_uniform(mien_mix(key_for_trait(view, key, variation->trait), MIEN_NONE));
    uint32_t wanted = (uint32_t)(variation->base + luck * (variation->spread + 1));
    /* Early candidates may exclude too many of the rest, and then the draw starts again. */
    mien_candidate_draw held = *best;
    for (uint32_t attempt = 1; best->count < wanted && attempt <= MAX_CANDIDATE_ATTEMPTS;
         attempt++) {
        mien_candidate_draw draw = held;
        while (draw.count < wanted &&
               take_next_candidate(view, variation->picks, key, attempt, &draw)) {
        }
        if (draw.count > best->count) {
            *best = draw;
        }
    }
}
