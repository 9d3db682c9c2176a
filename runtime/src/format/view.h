/* A blob's sections as tables. The compiler lays one over its own arrays to use the solver. */
#ifndef MIEN_VIEW_H
#define MIEN_VIEW_H

#include "mien.h"
#include "mind_records.h"

#include <stddef.h>

/* What is used most comes first, where the code that reaches it is shortest. */
typedef struct mien_view {
    const mien_summary *summary;
    uint32_t counts[MIEN_TAG_END];
    uint32_t strides[MIEN_TAG_END];
    const uint8_t *records[MIEN_TAG_END];
} mien_view;

/* The blob's directory of sections must have been verified. */
void mien_view_of(const mien_blob *blob, mien_view *view);

/* The size of one record in this version of the format. */
uint32_t mien_record_size(mien_tag tag);

/* Where the search for an id starts in a name table of `slot_count` slots. */
uint32_t mien_home_slot(mien_id id, uint32_t slot_count);

/* The index of the record that has or once had `id`, or MIEN_NONE. */
uint32_t mien_find(const mien_view *view, mien_tag tag, mien_id id);

static inline uint32_t mien_count(const mien_view *view, mien_tag tag)
{
    return view->counts[tag];
}

/* The index is where an accessor gets it, so that each is a jump when code is to be small. */
MIEN_COMMON const void *mien_record_at(const mien_view *view, uint32_t index, mien_tag tag)
{
    return view->records[tag] + (size_t)index * view->strides[tag];
}

static inline const void *mien_record(const mien_view *view, mien_tag tag, uint32_t index)
{
    return mien_record_at(view, index, tag);
}

#define MIEN_ACCESSOR(function, type, tag)                                                         \
    MIEN_COMMON const type *function(const mien_view *view, uint32_t index)                        \
    {                                                                                              \
        return (const type *)mien_record_at(view, index, tag);                                     \
    }

MIEN_ACCESSOR(mien_trait_at, mien_trait, MIEN_TRAITS)
MIEN_ACCESSOR(mien_character_at, mien_character, MIEN_CHARACTERS)
MIEN_ACCESSOR(mien_choice_at, mien_choice, MIEN_CHOICES)
MIEN_ACCESSOR(mien_option_at, mien_option, MIEN_OPTIONS)
MIEN_ACCESSOR(mien_population_at, mien_population, MIEN_POPULATIONS)
MIEN_ACCESSOR(mien_alias_at, mien_alias, MIEN_ALIASES)
MIEN_ACCESSOR(mien_slot_at, uint32_t, MIEN_NAMES)
MIEN_ACCESSOR(mien_string_at, char, MIEN_STRINGS)
MIEN_ACCESSOR(mien_term_at, mien_term, MIEN_TERMS)
MIEN_ACCESSOR(mien_drift_at, mien_drift, MIEN_DRIFTS)
MIEN_ACCESSOR(mien_sample_at, mien_sample, MIEN_SAMPLES)
MIEN_ACCESSOR(mien_program_at, mien_program, MIEN_PROGRAMS)
MIEN_ACCESSOR(mien_instruction_at, mien_instruction, MIEN_CODE)
MIEN_ACCESSOR(mien_curve_at, mien_curve, MIEN_CURVES)
MIEN_ACCESSOR(mien_point_at, mien_point, MIEN_POINTS)
MIEN_ACCESSOR(mien_criterion_at, mien_criterion, MIEN_CRITERIA)
MIEN_ACCESSOR(mien_packed_at, uint16_t, MIEN_VALUES)
MIEN_ACCESSOR(mien_member_at, mien_member, MIEN_MEMBERS)
MIEN_ACCESSOR(mien_keep_at, mien_keep, MIEN_KEEPS)
MIEN_ACCESSOR(mien_variation_at, mien_variation, MIEN_VARIATIONS)
MIEN_ACCESSOR(mien_pick_at, float, MIEN_PICKS)
MIEN_ACCESSOR(mien_action_at, mien_action, MIEN_ACTIONS)
MIEN_ACCESSOR(mien_event_at, mien_event, MIEN_EVENTS)
MIEN_ACCESSOR(mien_goal_at, mien_goal, MIEN_GOALS)
MIEN_ACCESSOR(mien_routine_at, mien_routine, MIEN_ROUTINES)
MIEN_ACCESSOR(mien_rule_at, mien_rule, MIEN_RULES)
MIEN_ACCESSOR(mien_role_at, mien_role, MIEN_ROLES)
MIEN_ACCESSOR(mien_word_at, mien_id, MIEN_WORDS)
MIEN_ACCESSOR(mien_authored_tie_at, mien_authored_tie, MIEN_TIES)
MIEN_ACCESSOR(mien_effect_at, mien_effect, MIEN_EFFECTS)
MIEN_ACCESSOR(mien_indexed_action_at, mien_indexed_action, MIEN_EFFECT_INDEX)
MIEN_ACCESSOR(mien_step_at, mien_step, MIEN_STEPS)
MIEN_ACCESSOR(mien_listener_at, uint32_t, MIEN_LISTENERS)
MIEN_ACCESSOR(mien_offer_at, uint32_t, MIEN_OFFERS)
MIEN_ACCESSOR(mien_policy_at, mien_policy, MIEN_POLICIES)
MIEN_ACCESSOR(mien_input_at, mien_input, MIEN_INPUTS)
MIEN_ACCESSOR(mien_weight_at, float, MIEN_WEIGHTS)

static inline const mien_label *mien_label_at(const mien_view *view, mien_tag tag, uint32_t index)
{
    return (const mien_label *)mien_record(view, tag, index);
}

/* `tag` is MIEN_ACTIONS, MIEN_GOALS or MIEN_ROUTINES. */
static inline const mien_behaviour *mien_behaviour_at(const mien_view *view, mien_tag tag,
                                                      uint32_t index)
{
    return (const mien_behaviour *)mien_record(view, tag, index);
}

static inline const mien_summary *mien_summary_of(const mien_view *view)
{
    return view->summary;
}

static inline uint32_t mien_span_end(mien_span span)
{
    return span.first + span.count;
}

/* Whether an event has this id or tag. */
int mien_event_is(const mien_view *view, uint32_t event, mien_id word);

/* The same for a character or thing, or anything that it is like. It may be MIEN_NONE. */
int mien_character_is(const mien_view *view, uint32_t character, mien_id word);
int mien_offers(const mien_view *view, uint32_t thing, uint32_t action);

#endif
