/* Opening a blob, and asking what is in it. */
#include "maths.h"
#include "verify.h"

static mien_status check_header(const uint8_t *bytes, uint64_t size)
{
    size_t magic_size = size < MIEN_MAGIC_SIZE ? (size_t)size : (size_t)MIEN_MAGIC_SIZE;
    if (memcmp(bytes, MIEN_MAGIC, magic_size) != 0) {
        return MIEN_NOT_A_BLOB;
    }
    if (size < sizeof(mien_header)) {
        return MIEN_BLOB_SIZE;
    }
    const mien_header *header = (const mien_header *)bytes;
    if (header->version != MIEN_FORMAT_VERSION) {
        return MIEN_BLOB_VERSION;
    }
    if (header->size != size || size > MIEN_MAX_BLOB_SIZE || size % MIEN_ALIGNMENT != 0) {
        return MIEN_BLOB_SIZE;
    }
    if (header->checksum != mien_checksum(bytes + MIEN_CHECKED_FROM, size - MIEN_CHECKED_FROM)) {
        return MIEN_BLOB_CHECKSUM;
    }
    return MIEN_OK;
}

/* A later version may have made a record longer, but must have kept it aligned. */
static int stride_fits(mien_tag tag, uint32_t stride)
{
    uint32_t size = mien_record_size(tag);
    switch (mien_layout_of(tag)) {
    case MIEN_LAYOUT_PLAIN:
        return stride >= size && stride % sizeof(uint32_t) == 0;
    case MIEN_LAYOUT_WIDE:
    case MIEN_LAYOUT_LABELLED:
        return stride >= size && stride % sizeof(uint64_t) == 0;
    case MIEN_LAYOUT_PACKED:
        break;
    }
    return stride == size;
}

static mien_status check_sections(const mien_header *header)
{
    const mien_section *sections = (const mien_section *)(header + 1);
    uint64_t end = sizeof *header + (uint64_t)header->section_count * sizeof *sections;
    if (header->section_count > MIEN_MAX_SECTIONS || end > header->size) {
        return MIEN_BLOB_MALFORMED;
    }
    uint32_t previous_tag = 0;
    for (uint32_t i = 0; i < header->section_count; i++) {
        const mien_section *section = &sections[i];
        if (section->tag <= previous_tag || section->offset < end ||
            section->offset % MIEN_ALIGNMENT != 0) {
            return MIEN_BLOB_MALFORMED;
        }
        previous_tag = section->tag;
        end = section->offset + (uint64_t)section->count * section->stride;
        if (end > header->size) {
            return MIEN_BLOB_MALFORMED;
        }
        if (section->tag >= MIEN_TAG_END) {
            if (section->flags & MIEN_SECTION_REQUIRED) {
                return MIEN_BLOB_VERSION;
            }
        } else if (!stride_fits((mien_tag)section->tag, section->stride)) {
            return MIEN_BLOB_MALFORMED;
        }
    }
    return MIEN_OK;
}

static mien_status check_frame(const void *bytes, uint64_t size)
{
    if (!bytes) {
        return MIEN_BAD_ARGUMENT;
    }
    if ((uintptr_t)bytes % MIEN_ALIGNMENT != 0) {
        return MIEN_MISALIGNED;
    }
    mien_status status = check_header((const uint8_t *)bytes, size);
    return status == MIEN_OK ? check_sections((const mien_header *)bytes) : status;
}

/* Gives what is wrong with the records, or null. */
static const char *find_bad_record(const void *bytes)
{
    mien_view view;
    mien_view_of((const mien_blob *)bytes, &view);
    return mien_verify(&view);
}

mien_status mien_blob_open(const void *bytes, uint64_t size, const mien_blob **blob,
                           const char **reason)
{
    mien_status status = check_frame(blob ? bytes : NULL, size);
    const char *flaw = status == MIEN_OK ? find_bad_record(bytes) : NULL;
    status = flaw ? MIEN_BLOB_MALFORMED : status;
    if (blob) {
        *blob = status == MIEN_OK ? (const mien_blob *)bytes : NULL;
    }
    if (reason) {
        *reason = flaw ? flaw : mien_status_text(status);
    }
    return status;
}

/* A record has the public flag when the bits of one byte under a mask have a value. */
static const struct flag_test {
    uint8_t kind;
    uint8_t offset;
    uint8_t mask;
    uint8_t value;
    uint16_t flag;
} flag_tests[] = {
/* clang-format off */
#define IS(kind, type, member, value, flag) \
    {MIEN_KIND_##kind, offsetof(mien_##type, member), UINT8_MAX, value, flag}
#define HAS(kind, type, bit, flag) {MIEN_KIND_##kind, offsetof(mien_##type, flags), bit, bit, flag}
    /* clang-format on */
    IS(TRAIT, trait, form, MIEN_LINKED, MIEN_IS_LINKED),
    IS(TRAIT, trait, form, MIEN_STRONGEST, MIEN_IS_STRONGEST),
    IS(TRAIT, trait, form, MIEN_FORMULA, MIEN_IS_FORMULA),
    IS(TRAIT, trait, scope, MIEN_OF_THINGS, MIEN_IS_THING),
    IS(TRAIT, trait, scope, MIEN_OF_TIES, MIEN_IS_OF_TIES),
    IS(TRAIT, trait, scope, MIEN_OF_WORLD, MIEN_IS_OF_WORLD),
    HAS(CHARACTER, character, MIEN_CHARACTER_ARCHETYPE, MIEN_IS_ARCHETYPE),
    HAS(CHARACTER, character, MIEN_CHARACTER_THING, MIEN_IS_THING),
    HAS(CHOICE, choice, MIEN_CHOICE_TARGETED, MIEN_IS_TARGETED),
    HAS(ACTION, action, MIEN_ACTION_JOINT, MIEN_IS_JOINT),
    IS(ACTION, behaviour, sort, MIEN_SORT_CHARACTER, MIEN_IS_TARGETED),
    IS(ACTION, behaviour, sort, MIEN_SORT_THING, MIEN_IS_TARGETED),
    IS(GOAL, behaviour, sort, MIEN_SORT_CHARACTER, MIEN_IS_TARGETED),
    IS(GOAL, behaviour, sort, MIEN_SORT_THING, MIEN_IS_TARGETED),
};

static uint32_t flags_of(mien_kind kind, const void *record)
{
    uint32_t flags = 0;
    for (size_t i = 0; i < sizeof flag_tests / sizeof *flag_tests; i++) {
        const struct flag_test *test = &flag_tests[i];
        if (test->kind == kind &&
            (((const uint8_t *)record)[test->offset] & test->mask) == test->value) {
            flags |= test->flag;
        }
    }
    return flags;
}

static void describe_trait(const char *strings, const mien_trait *trait, mien_info *info)
{
    if (trait->drift != MIEN_NONE) {
        info->flags |= MIEN_IS_DRIFTING;
    }
    info->aspect = strings + trait->aspect;
    info->low = strings + trait->low;
    info->high = strings + trait->high;
    info->min = trait->min;
    info->max = trait->max;
}

mien_status mien_blob_describe(const mien_blob *blob, mien_kind kind, mien_id id, mien_info *info)
{
    if (!blob || !mien_is_labelled(kind) || !info || info->size < sizeof *info) {
        return MIEN_BAD_ARGUMENT;
    }
    mien_view view;
    mien_view_of(blob, &view);
    uint32_t index = mien_find(&view, (mien_tag)kind, id);
    if (index == MIEN_NONE) {
        return MIEN_NOT_FOUND;
    }
    const mien_label *label = mien_label_at(&view, (mien_tag)kind, index);
    info->id = label->id;
    const char *strings = mien_string_at(&view, 0);
    info->text = strings + label->text;
    info->name = strings + label->name;
    info->aspect = info->low = info->high = "";
    info->min = info->max = 0;
    info->flags = flags_of(kind, label);
    if (kind == MIEN_KIND_TRAIT) {
        describe_trait(strings, (const mien_trait *)label, info);
    }
    return MIEN_OK;
}

/* Every record of a kind, or with `choice` only its options. */
static mien_status list_ids(const mien_blob *blob, mien_kind kind, mien_id *ids, uint32_t capacity,
                            uint32_t *count, const mien_id *choice)
{
    if (!blob || !mien_is_labelled(kind) || !count) {
        return MIEN_BAD_ARGUMENT;
    }
    mien_view view;
    mien_view_of(blob, &view);
    mien_span span = {0, mien_count(&view, (mien_tag)kind)};
    if (choice) {
        uint32_t index = mien_find(&view, MIEN_CHOICES, *choice);
        if (index == MIEN_NONE) {
            *count = 0;
            return MIEN_NOT_FOUND;
        }
        span = mien_choice_at(&view, index)->options;
    }
    *count = span.count;
    for (uint32_t i = 0; ids && i < span.count; i++) {
        if (i == capacity) {
            return MIEN_TOO_SMALL;
        }
        ids[i] = mien_label_at(&view, (mien_tag)kind, span.first + i)->id;
    }
    return MIEN_OK;
}

mien_status mien_blob_list(const mien_blob *blob, mien_kind kind, mien_id *ids, uint32_t capacity,
                           uint32_t *count)
{
    return list_ids(blob, kind, ids, capacity, count, NULL);
}

mien_status mien_blob_options(const mien_blob *blob, mien_id choice, mien_id *ids,
                              uint32_t capacity, uint32_t *count)
{
    return list_ids(blob, MIEN_KIND_OPTION, ids, capacity, count, &choice);
}
