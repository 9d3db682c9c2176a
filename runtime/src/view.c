#include "view.h"

#include "maths.h"

void mien_view_of(const mien_blob *blob, mien_view *view)
{
    const mien_header *header = (const mien_header *)blob;
    const mien_section *sections = (const mien_section *)(header + 1);
    memset(view, 0, sizeof *view);
    for (uint32_t i = 0; i < header->section_count; i++) {
        if (sections[i].tag < MIEN_TAG_END) {
            mien_table *table = &view->tables[sections[i].tag];
            table->records = (const uint8_t *)blob + sections[i].offset;
            table->count = sections[i].count;
            table->stride = sections[i].stride;
        }
    }
}

uint32_t mien_record_size(mien_tag tag)
{
    static const uint8_t sizes[MIEN_TAG_END] = {
        0,
        sizeof(mien_trait),
        sizeof(mien_character),
        sizeof(mien_choice),
        sizeof(mien_option),
        sizeof(mien_population),
        sizeof(mien_alias),
        sizeof(uint32_t), /* names */
        sizeof(char),     /* strings */
        sizeof(mien_summary),
        sizeof(mien_term),
        sizeof(mien_drift),
        sizeof(uint32_t), /* samples */
        sizeof(mien_program),
        sizeof(mien_instruction),
        sizeof(mien_curve),
        sizeof(mien_point),
        sizeof(mien_criterion),
        sizeof(uint16_t), /* values */
        sizeof(mien_member),
        sizeof(mien_keep),
        sizeof(mien_variation),
        sizeof(float), /* picks */
    };
    return sizes[tag];
}

uint32_t mien_home_slot(mien_id id, uint32_t slot_count)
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
