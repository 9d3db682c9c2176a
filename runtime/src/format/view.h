/* Typed access to the records in a blob's sections. The compiler also makes a view of its own
 * growing arrays, so that it can use the runtime's solver. */
#ifndef MIEN_VIEW_H
#define MIEN_VIEW_H

#include "common.h"
#include "mien.h"
#include "mind_records.h"

#include <stddef.h>

/* The arrays are indexed by tag. A section that the blob lacks has a count of zero. */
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
mien_record_layout mien_layout_of(mien_tag tag);

/* Whether any number is the tag of a section whose records have labels, and so is a mien_kind. */
int mien_is_labelled(uint32_t tag);

/* Where the search for an id starts in a name table of `slot_count` slots. */
uint32_t mien_home_slot(mien_id id, uint32_t slot_count);

/* The index of the record that has or once had `id`, or MIEN_NONE. */
uint32_t mien_find(const mien_view *view, mien_tag tag, mien_id id);

static inline uint32_t mien_count(const mien_view *view, mien_tag tag)
{
    return view->counts[tag];
}

MIEN_COMMON const void *mien_record(const mien_view *view, mien_tag tag, uint32_t index)
{
    return view->records[tag] + (size_t)index * view->strides[tag];
}

/* Defines mien_trait_at(view, index), mien_action_at(view, index) and the like. */
#define MIEN_ACCESSOR(number, tag, name, type, accessor, layout)                                   \
    MIEN_COMMON const type *accessor(const mien_view *view, uint32_t index)                        \
    {                                                                                              \
        return (const type *)mien_record(view, MIEN_##tag, index);                                 \
    }
MIEN_SECTIONS(MIEN_ACCESSOR)
#undef MIEN_ACCESSOR

MIEN_COMMON const mien_label *mien_label_at(const mien_view *view, mien_tag tag, uint32_t index)
{
    return (const mien_label *)mien_record(view, tag, index);
}

/* `tag` is MIEN_ACTIONS, MIEN_GOALS or MIEN_ROUTINES. */
MIEN_COMMON const mien_behaviour *mien_behaviour_at(const mien_view *view, mien_tag tag,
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

/* Whether a trait is `part`, or has it among its terms or theirs. */
int mien_is_made_of(const mien_view *view, const mien_trait *trait, const mien_trait *part);

/* Whether a part's amount is a weight for the trait `what`, which is then of the same store. */
static inline int mien_is_weighted(const mien_part_record *part)
{
    return part->kind != MIEN_PART_STATUS && part->what != MIEN_NONE &&
           part->amount.program == MIEN_NONE;
}

/* The id of a record. Gives zero for an index of MIEN_NONE, or a tag of zero. */
mien_id mien_id_at(const mien_view *view, uint32_t tag, uint32_t index);

/* The section that an effect's `what` indexes. Only a word may be MIEN_NONE. */
mien_tag mien_object_tag(mien_verb verb);

/* The id of the trait, event, role, status, choice or word that an effect is about, or zero. */
mien_id mien_object_id(const mien_view *view, const mien_effect *effect);

/* Whether an event has this id or tag. */
int mien_event_is(const mien_view *view, uint32_t event, mien_id word);

/* Whether a character or thing, or one that it is like, has this id or tag. MIEN_NONE has none. */
int mien_character_is(const mien_view *view, uint32_t character, mien_id word);

/* Whether a thing, or one that it is like, offers an action. */
int mien_offers(const mien_view *view, uint32_t thing, uint32_t action);

#endif
