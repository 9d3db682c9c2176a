/* Appends records to sections, shares equal ones, and joins the sections into a blob. */
#include "compiler/emit/tables.h"

#include "runtime/src/format/maths.h"

void tables_init(Tables *tables, const Project *project, Levels *levels)
{
    *tables = (Tables){project, project->diagnostics, levels,
                       .strings = g_hash_table_new(g_str_hash, g_str_equal),
                       .programs = g_new0(uint32_t, project->expression_count)};
    for (mien_tag tag = MIEN_FIRST_TAG; tag < MIEN_TAG_END; tag++) {
        tables->sections[tag] = g_string_new(NULL);
        tables->named[tag] = g_ptr_array_new();
        tables->shared[tag] =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    }
    tables->summary.leaf_count = project->leaf_count;
    tables_string(tables, "");
}

void tables_clear(Tables *tables)
{
    for (mien_tag tag = MIEN_FIRST_TAG; tag < MIEN_TAG_END; tag++) {
        g_string_free(tables->sections[tag], true);
        g_ptr_array_unref(tables->named[tag]);
        g_hash_table_unref(tables->shared[tag]);
    }
    g_hash_table_unref(tables->strings);
    g_free(tables->programs);
}

uint32_t tables_count(const Tables *tables, mien_tag tag)
{
    return (uint32_t)(tables->sections[tag]->len / mien_record_size(tag));
}

mien_span tables_append(Tables *tables, mien_tag tag, const void *records, uint32_t count)
{
    mien_span span = {tables_count(tables, tag), count};
    if (count > 0) {
        g_string_append_len(tables->sections[tag], records, (gssize)count * mien_record_size(tag));
    }
    return span;
}

mien_span tables_since(const Tables *tables, mien_tag tag, uint32_t first)
{
    return (mien_span){first, tables_count(tables, tag) - first};
}

uint32_t tables_string(Tables *tables, const char *text)
{
    void *offset = NULL;
    if (text && !g_hash_table_lookup_extended(tables->strings, text, NULL, &offset)) {
        mien_span span = tables_append(tables, MIEN_STRINGS, text, (uint32_t)strlen(text) + 1);
        offset = GUINT_TO_POINTER(span.first);
        g_hash_table_insert(tables->strings, (void *)text, offset);
    }
    return GPOINTER_TO_UINT(offset);
}

bool tables_is_new(Tables *tables, mien_tag tag, const void *content, size_t size, uint32_t *index)
{
    g_autoptr(GBytes) key = g_bytes_new(content, size);
    void *found = NULL;
    if (g_hash_table_lookup_extended(tables->shared[tag], key, NULL, &found)) {
        *index = GPOINTER_TO_UINT(found);
        return false;
    }
    *index = tables_count(tables, tag);
    g_hash_table_insert(tables->shared[tag], g_steal_pointer(&key), GUINT_TO_POINTER(*index));
    return true;
}

uint32_t tables_curve(Tables *tables, const Curve *curve)
{
    mien_curve record = curve->record;
    g_autoptr(GByteArray) content = g_byte_array_new();
    g_byte_array_append(content, (const guint8 *)&record, sizeof record);
    g_byte_array_append(content, (const guint8 *)curve->points,
                        record.points.count * (guint)sizeof(mien_point));
    uint32_t index = 0;
    if (tables_is_new(tables, MIEN_CURVES, content->data, content->len, &index)) {
        record.points = tables_append(tables, MIEN_POINTS, curve->points, record.points.count);
        tables_append(tables, MIEN_CURVES, &record, 1);
    }
    return index;
}

uint32_t tables_shared(Tables *tables, mien_tag tag, const void *records, uint32_t count)
{
    uint32_t first = 0;
    if (tables_is_new(tables, tag, records, (size_t)count * mien_record_size(tag), &first)) {
        tables_append(tables, tag, records, count);
    }
    return first;
}

mien_label tables_label(Tables *tables, mien_tag tag, const Named *named, const char *text)
{
    g_ptr_array_add(tables->named[tag], (void *)named);
    mien_label label = {mien_id_of(named->id), tables_string(tables, text), 0};
    label.name = named->name && *named->name ? tables_string(tables, named->name) : label.text;
    return label;
}

mien_trait_arrays tables_traits(const Tables *tables)
{
    const GString *compliances = tables->sections[MIEN_COMPLIANCES];
    return (mien_trait_arrays){(const mien_trait *)(void *)tables->sections[MIEN_TRAITS]->str,
                               (const mien_term *)(void *)tables->sections[MIEN_TERMS]->str,
                               tables->project->leaf_count,
                               compliances->len ? (const float *)(void *)compliances->str : NULL};
}

mien_view tables_view(const Tables *tables)
{
    mien_view view = {.summary = &tables->summary};
    for (mien_tag tag = MIEN_FIRST_TAG; tag < MIEN_TAG_END; tag++) {
        view.records[tag] = (const uint8_t *)tables->sections[tag]->str;
        view.counts[tag] = tables_count(tables, tag);
        view.strides[tag] = mien_record_size(tag);
    }
    return view;
}

uint64_t tables_size(const Tables *tables)
{
    uint64_t size = 0;
    for (mien_tag tag = MIEN_FIRST_TAG; tag < MIEN_TAG_END; tag++) {
        size += tables->sections[tag]->len;
    }
    return size;
}

static uint64_t aligned(uint64_t size)
{
    return (size + MIEN_ALIGNMENT - 1) / MIEN_ALIGNMENT * MIEN_ALIGNMENT;
}

GBytes *tables_to_blob(Tables *tables)
{
    tables_append(tables, MIEN_SUMMARY, &tables->summary, 1);
    mien_header header = {.version = MIEN_FORMAT_VERSION};
    for (mien_tag tag = MIEN_FIRST_TAG; tag < MIEN_TAG_END; tag++) {
        header.section_count += tables->sections[tag]->len > 0;
    }
    mien_section sections[MIEN_TAG_END];
    mien_section *section = sections;
    uint64_t size = sizeof header + header.section_count * sizeof *section;
    for (mien_tag tag = MIEN_FIRST_TAG; tag < MIEN_TAG_END; tag++) {
        if (tables->sections[tag]->len > 0) {
            *section++ = (mien_section){(uint16_t)tag, MIEN_SECTION_REQUIRED, (uint32_t)size,
                                        tables_count(tables, tag), mien_record_size(tag)};
            size += aligned(tables->sections[tag]->len);
        }
    }
    if (size > MIEN_MAX_BLOB_SIZE) {
        report_limit(tables->diagnostics, project_place(tables->project), "the blob", 2, "GiB");
        return NULL;
    }

    uint8_t *bytes = g_malloc0(size);
    memcpy(header.magic, MIEN_MAGIC, MIEN_MAGIC_SIZE);
    header.size = (uint32_t)size;
    memcpy(bytes, &header, sizeof header);
    memcpy(bytes + sizeof header, sections, header.section_count * sizeof *sections);
    for (uint32_t i = 0; i < header.section_count; i++) {
        const GString *records = tables->sections[sections[i].tag];
        memcpy(bytes + sections[i].offset, records->str, records->len);
    }
    header.checksum = mien_checksum(bytes + MIEN_CHECKED_FROM, size - MIEN_CHECKED_FROM);
    memcpy(bytes, &header, sizeof header);
    return g_bytes_new_take(bytes, size);
}
