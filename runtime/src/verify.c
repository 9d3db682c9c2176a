#include "verify.h"

#include "checks.h"

static int summary_holds(const mien_view *view)
{
    if (mien_count(view, MIEN_SUMMARY) != 1) {
        return 0;
    }
    const mien_summary *summary = mien_summary_of(view);
    uint64_t held = (uint64_t)summary->held_count + summary->held_targeted_count;
    return mien_count(view, MIEN_TRAITS) <= MIEN_MAX_TRAITS &&
           summary->leaf_count <= mien_count(view, MIEN_TRAITS) &&
           summary->stack_depth <= MIEN_MAX_STACK && summary->most_options <= MIEN_MAX_OPTIONS &&
           summary->most_options <= mien_count(view, MIEN_OPTIONS) &&
           held <= mien_count(view, MIEN_CHOICES) && summary->nesting <= MIEN_MAX_NESTING &&
           summary->most_ties <= MIEN_MAX_PER_ENTITY &&
           summary->cooldown_count <= mien_count(view, MIEN_ACTIONS) &&
           summary->trigger_count <= mien_count(view, MIEN_RULES);
}

static int extents_hold(const mien_view *view)
{
    const mien_summary *summary = mien_summary_of(view);
    uint32_t leaves = 0;
    uint32_t drifts = 0;
    uint32_t samples = 0;
    for (int store = 0; store < MIEN_STORES; store++) {
        const mien_extent *extent = &summary->extents[store];
        if (!mien_claim_span(view, MIEN_TRAITS, extent->leaves, &leaves) ||
            !mien_claim_span(view, MIEN_DRIFTS, extent->drifts, &drifts) ||
            !mien_claim_span(view, MIEN_SAMPLES, extent->samples, &samples)) {
            return 0;
        }
    }
    return leaves == summary->leaf_count;
}

/* ---- Names ---------------------------------------------------------------------------------- */

static int labels_hold(const mien_view *view)
{
    uint32_t string_bytes = mien_count(view, MIEN_STRINGS);
    if (string_bytes == 0 || *mien_string_at(view, string_bytes - 1) != '\0') {
        return 0;
    }
    for (int tag = MIEN_TRAITS; tag < MIEN_ALIASES; tag++) {
        for (uint32_t i = 0; i < mien_count(view, (mien_tag)tag); i++) {
            const mien_label *label = mien_label_at(view, (mien_tag)tag, i);
            if (label->id == 0 || label->text >= string_bytes || label->name >= string_bytes) {
                return 0;
            }
        }
    }
    return 1;
}

/* A tag from a later version is let through: no lookup of ours can match it. */
static int names_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_ALIASES); i++) {
        const mien_alias *alias = mien_alias_at(view, i);
        if (alias->tag < MIEN_TAG_END && !mien_has(view, (mien_tag)alias->tag, alias->index)) {
            return 0;
        }
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_NAMES); i++) {
        uint32_t slot = *mien_slot_at(view, i);
        uint32_t tag = slot >> MIEN_SLOT_TAG_SHIFT;
        if (slot && tag < MIEN_TAG_END &&
            !mien_has(view, (mien_tag)tag, slot & MIEN_SLOT_INDEX_MASK)) {
            return 0;
        }
    }
    return 1;
}

/* ---- Choices -------------------------------------------------------------------------------- */

static int options_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_CRITERIA); i++) {
        const mien_criterion *criterion = mien_criterion_at(view, i);
        if (!mien_has(view, MIEN_PROGRAMS, criterion->program) ||
            !mien_has_or_none(view, MIEN_CURVES, criterion->curve) ||
            !mien_has(view, MIEN_STRINGS, criterion->text) ||
            !mien_has_span(view, MIEN_REMEDIES, criterion->remedies)) {
            return 0;
        }
    }
    uint32_t claimed = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_OPTIONS); i++) {
        const mien_option *option = mien_option_at(view, i);
        if (!mien_claim_span(view, MIEN_CRITERIA, option->criteria, &claimed) ||
            !mien_within(option->weight, 0, 1)) {
            return 0;
        }
    }
    return 1;
}

static int choices_hold(const mien_view *view)
{
    const mien_summary *summary = mien_summary_of(view);
    for (uint32_t i = 0; i < mien_count(view, MIEN_CHOICES); i++) {
        const mien_choice *choice = mien_choice_at(view, i);
        uint32_t held_count = choice->flags & MIEN_CHOICE_TARGETED ? summary->held_targeted_count
                                                                   : summary->held_count;
        if (!mien_has_span(view, MIEN_OPTIONS, choice->options) ||
            choice->options.count > summary->most_options ||
            (choice->held != MIEN_NONE && choice->held >= held_count) ||
            !mien_within(choice->margin, 0, 1) || !mien_within(choice->within, 0, 1)) {
            return 0;
        }
    }
    return 1;
}

const char *mien_verify(const mien_view *view)
{
    if (!summary_holds(view) || !extents_hold(view)) {
        return "the blob's summary is missing or impossible";
    }
    if (!labels_hold(view) || !names_hold(view)) {
        return "the blob has a malformed name";
    }
    const char *flaw = mien_verify_traits(view);
    if (!flaw && (!options_hold(view) || !choices_hold(view))) {
        flaw = "the blob has a malformed choice";
    }
    flaw = flaw ? flaw : mien_verify_cast(view);
    return flaw ? flaw : mien_verify_minds(view);
}
