/* Finds a blob's sections, and looks up records by id and by tag. */
#include "view.h"

#include "assert.h"
#include "maths.h"

void mien_view_of(const mien_blob *blob, mien_view *view)
{
    const mien_header *header = (const mien_header *)blob;
    const mien_section *sections = (const mien_section *)(header + 1);
    memset(view, 0, sizeof *view);
    for (uint32_t i = 0; i < header->section_count; i++) {
        uint32_t tag = sections[i].tag;
        if (tag < MIEN_TAG_END) {
            view->records[tag] = (const uint8_t *)blob + sections[i].offset;
            view->counts[tag] = sections[i].count;
            view->strides[tag] = sections[i].stride;
        }
    }
    view->summary = (const mien_summary *)view->records[MIEN_SUMMARY];
}

#define SECTION_FORMAT(number, tag, name, type, accessor, layout)                                  \
    {sizeof(type), MIEN_LAYOUT_##layout},
static const struct section_format {
    uint16_t record_size;
    uint8_t layout;
} section_formats[] = {MIEN_SECTIONS(SECTION_FORMAT)};
#undef SECTION_FORMAT

static int is_known_tag(uint32_t tag)
{
    return tag >= MIEN_FIRST_TAG && tag < MIEN_TAG_END;
}

uint32_t mien_record_size(mien_tag tag)
{
    MIEN_ASSERT(is_known_tag(tag));
    return section_formats[tag - MIEN_FIRST_TAG].record_size;
}

mien_record_layout mien_layout_of(mien_tag tag)
{
    MIEN_ASSERT(is_known_tag(tag));
    return (mien_record_layout)section_formats[tag - MIEN_FIRST_TAG].layout;
}

int mien_is_labelled(uint32_t tag)
{
    return is_known_tag(tag) && mien_layout_of((mien_tag)tag) == MIEN_LAYOUT_LABELLED;
}

MIEN_OUT_OF_LINE uint32_t mien_home_slot(mien_id id, uint32_t slot_count)
{
    uint64_t spread = (id * UINT64_C(0x9e3779b97f4a7c15)) >> 32;
    return (uint32_t)(spread * slot_count >> 32);
}

uint32_t mien_find(const mien_view *view, mien_tag tag, mien_id id)
{
    uint32_t slot_count = mien_count(view, MIEN_NAMES);
    uint32_t at = mien_home_slot(id, slot_count);
    for (uint32_t probes = 0; probes < slot_count; probes++) {
        uint32_t slot = *mien_slot_at(view, at);
        uint32_t slot_tag = slot >> MIEN_SLOT_TAG_SHIFT;
        uint32_t index = slot & MIEN_SLOT_INDEX_MASK;
        if (slot == 0) {
            break;
        }
        if (slot_tag == (uint32_t)tag && mien_label_at(view, tag, index)->id == id) {
            return index;
        }
        if (slot_tag == MIEN_ALIASES) {
            const mien_alias *alias = mien_alias_at(view, index);
            if (alias->id == id && alias->tag == (uint32_t)tag) {
                return alias->index;
            }
        }
        at = at + 1 < slot_count ? at + 1 : 0;
    }
    return MIEN_NONE;
}

/* A word is its own id, and a label starts with one. */
mien_id mien_id_at(const mien_view *view, uint32_t tag, uint32_t index)
{
    return tag && index != MIEN_NONE ? *(const mien_id *)mien_record(view, (mien_tag)tag, index)
                                     : 0;
}

mien_tag mien_object_tag(mien_verb verb)
{
    switch (verb) {
    case MIEN_ADD:
    case MIEN_ASSIGN:
        return MIEN_TRAITS;
    case MIEN_EMIT:
        return MIEN_EVENTS;
    case MIEN_GRANT:
    case MIEN_REVOKE:
        return MIEN_ROLES;
    case MIEN_APPLY:
    case MIEN_REMOVE:
        return MIEN_STATUSES;
    case MIEN_SPEAK:
        return MIEN_CHOICES;
    case MIEN_TELL:
    case MIEN_FORGET:
        break;
    }
    return MIEN_WORDS;
}

mien_id mien_object_id(const mien_view *view, const mien_effect *effect)
{
    return mien_id_at(view, mien_object_tag((mien_verb)effect->verb), effect->what);
}

static int has_word(const mien_view *view, const mien_label *label, mien_span tags, mien_id word)
{
    for (uint32_t i = tags.first; i < mien_span_end(tags); i++) {
        if (*mien_word_at(view, i) == word) {
            return 1;
        }
    }
    return label->id == word;
}

int mien_event_is(const mien_view *view, uint32_t event, mien_id word)
{
    const mien_event *record = mien_event_at(view, event);
    return has_word(view, &record->label, record->tags, word);
}

int mien_character_is(const mien_view *view, uint32_t character, mien_id word)
{
    while (character != MIEN_NONE) {
        const mien_character *record = mien_character_at(view, character);
        if (has_word(view, &record->label, record->tags, word)) {
            return 1;
        }
        character = record->like;
    }
    return 0;
}

int mien_offers(const mien_view *view, uint32_t thing, uint32_t action)
{
    while (thing != MIEN_NONE) {
        const mien_character *record = mien_character_at(view, thing);
        for (uint32_t i = record->offers.first; i < mien_span_end(record->offers); i++) {
            if (*mien_offer_at(view, i) == action) {
                return 1;
            }
        }
        thing = record->like;
    }
    return 0;
}

static int has_term(const mien_view *view, const mien_trait *trait, const mien_trait *part)
{
    int has = trait == part;
    for (uint32_t i = trait->terms.first; i < mien_span_end(trait->terms); i++) {
        has |= mien_trait_at(view, mien_term_at(view, i)->trait) == part;
    }
    return has;
}

/* A trait's terms are leaves, or are linked traits whose terms are leaves. */
MIEN_OUT_OF_LINE int mien_is_made_of(const mien_view *view, const mien_trait *trait,
                                     const mien_trait *part)
{
    int is = trait == part;
    for (uint32_t i = trait->terms.first; i < mien_span_end(trait->terms); i++) {
        is |= has_term(view, mien_trait_at(view, mien_term_at(view, i)->trait), part);
    }
    return is;
}
