/* Opening a blob, and asking what is in it. */
#include "maths.h"
#include "verify.h"

/* ---- Opening -------------------------------------------------------------------------------- */

static mien_status check_blob_header(const uint8_t *bytes, uint64_t size)
{
    if (!bytes) {
        return MIEN_BAD_ARGUMENT;
    }
    if ((uintptr_t)bytes % MIEN_ALIGNMENT != 0) {
        return MIEN_MISALIGNED;
    }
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

/* `start` is where the section before ends, or for the first, where the directory does. */
static const char *check_section(const mien_header *header, const mien_section *section,
                                 uint32_t previous_tag, uint64_t start)
{
    MIEN_REQUIRE(section->tag > previous_tag, "sections.tag is out of order");
    MIEN_IN_RANGE("sections.offset", section->offset >= start && section->offset <= header->size &&
                                         section->offset % MIEN_ALIGNMENT == 0);
    MIEN_IN_RANGE("sections.stride", section->tag >= MIEN_TAG_END ||
                                         stride_fits((mien_tag)section->tag, section->stride));
    MIEN_IN_RANGE("sections.count",
                  (uint64_t)section->count * section->stride <= header->size - section->offset);
    return NULL;
}

static mien_status check_directory(const mien_header *header, mien_flaw *flaw)
{
    const mien_section *sections = (const mien_section *)(header + 1);
    uint64_t end = sizeof *header + (uint64_t)header->section_count * sizeof *sections;
    if (header->section_count > MIEN_MAX_SECTIONS || end > header->size) {
        *flaw = mien_flaw_at(MIEN_FLAW_LEAD "header.section_count is out of range", MIEN_NONE);
        return MIEN_BLOB_MALFORMED;
    }
    for (uint32_t i = 0; i < header->section_count; i++) {
        const mien_section *section = &sections[i];
        *flaw = mien_flaw_at(check_section(header, section, i ? section[-1].tag : 0, end), i);
        if (flaw->phrase) {
            return MIEN_BLOB_MALFORMED;
        }
        if (section->tag >= MIEN_TAG_END && section->flags & MIEN_SECTION_REQUIRED) {
            return MIEN_BLOB_VERSION;
        }
        end = section->offset + (uint64_t)section->count * section->stride;
    }
    return MIEN_OK;
}

/* `flaw` always receives a phrase, if only that of the status. */
static mien_status check_blob(const void *bytes, uint64_t size, mien_flaw *flaw)
{
    mien_status status = check_blob_header((const uint8_t *)bytes, size);
    if (status == MIEN_OK) {
        status = check_directory((const mien_header *)bytes, flaw);
    }
    if (status == MIEN_OK) {
        mien_view view;
        mien_view_of((const mien_blob *)bytes, &view);
        *flaw = mien_verify(&view);
        status = flaw->phrase ? MIEN_BLOB_MALFORMED : MIEN_OK;
    }
    if (status != MIEN_BLOB_MALFORMED) {
        *flaw = mien_flaw_at(mien_status_text(status), MIEN_NONE);
    }
    return status;
}

mien_status mien_blob_open(const void *bytes, uint64_t size, const mien_blob **blob,
                           const char **reason)
{
    mien_flaw flaw = mien_flaw_at(mien_status_text(MIEN_BAD_ARGUMENT), MIEN_NONE);
    mien_status status = MIEN_BAD_ARGUMENT;
    if (blob) {
        status = check_blob(bytes, size, &flaw);
        *blob = status == MIEN_OK ? (const mien_blob *)bytes : NULL;
    }
    if (reason) {
        *reason = flaw.phrase;
    }
    return status;
}

/* ---- Saying what is wrong ------------------------------------------------------------------- */

/* A caller's buffer. What does not fit is dropped, and the text always ends in a zero. */
typedef struct text_buffer {
    char *next;
    const char *last;
} text_buffer;

static void append_char(text_buffer *buffer, char letter)
{
    if (buffer->next < buffer->last) {
        *buffer->next++ = letter;
    }
    *buffer->next = '\0';
}

static void append_decimal(text_buffer *buffer, uint32_t number)
{
    if (number >= 10) {
        append_decimal(buffer, number / 10);
    }
    append_char(buffer, (char)('0' + number % 10));
}

mien_status mien_blob_diagnose(const void *bytes, uint64_t size, char *text, uint32_t capacity)
{
    if (!text || capacity == 0) {
        return MIEN_BAD_ARGUMENT;
    }
    mien_flaw flaw;
    mien_status status = check_blob(bytes, size, &flaw);
    *text = '\0';
    text_buffer buffer = {text, text + capacity - 1};
    for (const char *at = flaw.phrase; *at; at++) {
        /* The index goes after the section's name, which the first dot ends. */
        if (*at == '.' && flaw.index != MIEN_NONE) {
            append_char(&buffer, '[');
            append_decimal(&buffer, flaw.index);
            append_char(&buffer, ']');
            flaw.index = MIEN_NONE;
        }
        append_char(&buffer, *at);
    }
    return status;
}

/* ---- Asking what is in a blob --------------------------------------------------------------- */

/* A cooldown has a label only so that a save can name it. */
static int is_public_kind(mien_kind kind)
{
    return kind != MIEN_COOLDOWNS && mien_is_labelled(kind);
}

/* A flag that a kind of record has unless the masked bits of one of its fields equal `without`. */
static const struct info_flag {
    uint8_t kind;
    uint8_t offset;
    uint16_t flag;
    uint32_t mask;
    uint32_t without;
} info_flags[] = {
    /* clang-format off */
    {MIEN_KIND_TRAIT,     offsetof(mien_trait, drift),             MIEN_IS_DRIFTING,  UINT32_MAX, MIEN_NONE},
    {MIEN_KIND_STATUS,    offsetof(mien_status_record, condition), MIEN_IS_FORMULA,   UINT32_MAX, MIEN_NONE},
    {MIEN_KIND_CHARACTER, offsetof(mien_character, flags),         MIEN_IS_ARCHETYPE, MIEN_CHARACTER_ARCHETYPE, 0},
    {MIEN_KIND_CHARACTER, offsetof(mien_character, flags),         MIEN_IS_THING,     MIEN_CHARACTER_THING, 0},
    {MIEN_KIND_CHOICE,    offsetof(mien_choice, flags),            MIEN_IS_TARGETED,  MIEN_CHOICE_TARGETED, 0},
    {MIEN_KIND_ACTION,    offsetof(mien_action, flags),            MIEN_IS_JOINT,     MIEN_ACTION_JOINT, 0},
    {MIEN_KIND_ACTION,    offsetof(mien_behaviour, sort),          MIEN_IS_TARGETED,  UINT16_MAX, MIEN_SORT_NOBODY},
    {MIEN_KIND_GOAL,      offsetof(mien_behaviour, sort),          MIEN_IS_TARGETED,  UINT16_MAX, MIEN_SORT_NOBODY},
    /* clang-format on */
};

static uint32_t flags_of_record(mien_kind kind, const void *record)
{
    uint32_t flags = 0;
    for (size_t i = 0; i < sizeof info_flags / sizeof *info_flags; i++) {
        const struct info_flag *row = &info_flags[i];
        uint32_t field = row->without;
        if (row->kind == kind) {
            memcpy(&field, (const uint8_t *)record + row->offset, sizeof field);
        }
        flags |= (field & row->mask) != row->without ? row->flag : 0u;
    }
    return flags;
}

static uint32_t flag_of_scope(uint32_t scope)
{
    static const uint32_t flags[] = {0, MIEN_IS_THING, MIEN_IS_OF_TIES, MIEN_IS_OF_WORLD};
    return flags[scope];
}

static void describe_trait(const mien_view *view, const mien_trait *trait, mien_info *info)
{
    static const uint32_t of_form[] = {0, MIEN_IS_LINKED, MIEN_IS_STRONGEST, MIEN_IS_FORMULA};
    info->flags |= of_form[trait->form] | flag_of_scope(trait->scope);
    info->aspect = mien_string_at(view, trait->aspect);
    info->low = mien_string_at(view, trait->low);
    info->high = mien_string_at(view, trait->high);
    info->min = trait->min;
    info->max = trait->max;
}

/* Fills in what only some kinds of record have. */
static void describe_details(const mien_view *view, mien_kind kind, const void *record,
                             mien_info *info)
{
    if (kind == MIEN_KIND_TRAIT) {
        describe_trait(view, (const mien_trait *)record, info);
    } else if (kind == MIEN_KIND_STATUS) {
        info->flags |= flag_of_scope(((const mien_status_record *)record)->scope);
    } else if (kind == MIEN_KIND_VALUE) {
        info->min = info->max = (float)((const mien_named_value *)record)->number;
    }
}

mien_status mien_blob_describe(const mien_blob *blob, mien_kind kind, mien_id id, mien_info *info)
{
    if (!blob || !is_public_kind(kind) || !info || info->size < sizeof *info) {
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
    info->text = mien_string_at(&view, label->text);
    info->name = mien_string_at(&view, label->name);
    info->flags = flags_of_record(kind, label);
    info->aspect = info->low = info->high = "";
    info->min = info->max = 0;
    describe_details(&view, kind, label, info);
    return MIEN_OK;
}

mien_status mien_blob_value(const mien_blob *blob, mien_id trait, uint32_t number, mien_info *info)
{
    return mien_blob_describe(blob, MIEN_KIND_VALUE, mien_value_alias(trait, number), info);
}

/* Lists all the records of a kind, or if `choice` is not null, that one's options. */
MIEN_OUT_OF_LINE static mien_status list_ids(const mien_blob *blob, mien_kind kind, mien_id *ids,
                                             uint32_t capacity, uint32_t *count,
                                             const mien_id *choice)
{
    if (!blob || !is_public_kind(kind) || !count) {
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

/* ---- Lines ---------------------------------------------------------------------------------- */

/* If `*text` starts with a placeholder, this moves past it and gives its number, from 1. */
static uint32_t skip_placeholder(const char **text)
{
    static const char placeholders[][9] = {"{self}", "{target}", "{about}"};
    for (uint32_t i = 0; i < sizeof placeholders / sizeof *placeholders; i++) {
        for (size_t at = 0; placeholders[i][at] == (*text)[at]; at++) {
            if (placeholders[i][at] == '}') {
                *text += at + 1;
                return i + 1;
            }
        }
    }
    return 0;
}

mien_status mien_line_text(const mien_blob *blob, mien_id line, const char *speaker,
                           const char *target, const char *about, char *text, uint32_t capacity,
                           uint32_t *size)
{
    const char *names[] = {NULL, speaker, target, about};
    mien_info info;
    info.size = sizeof info;
    mien_status status =
        size ? mien_blob_describe(blob, MIEN_KIND_LINE, line, &info) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    const char *rest = info.name;
    const char *name = NULL;
    uint32_t length = 0;
    for (char letter = 1; letter;) {
        int is_in_name = name && *name;
        uint32_t placeholder = is_in_name ? 0 : skip_placeholder(&rest);
        if (placeholder) {
            name = names[placeholder];
            continue;
        }
        letter = *(is_in_name ? name++ : rest++);
        if (text && length < capacity) {
            text[length] = letter;
        }
        length++;
    }
    *size = length;
    if (!text || length <= capacity) {
        return MIEN_OK;
    }
    memset(text, 0, capacity);
    return MIEN_TOO_SMALL;
}
