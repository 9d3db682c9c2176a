/* Emits former ids, and the hash table in which the runtime finds a record by its id. */
#include "compiler/emit/emit.h"
#include "compiler/source/text.h"

/* One id that must find a record: its own, or a former one. */
typedef struct Entry {
    mien_id key; /* the hash of `id`, except in add_numbers */
    const char *id;
    Place place;
    mien_tag tag;
    uint32_t index;
    uint32_t slot; /* what the name table holds for it */
} Entry;

typedef struct Namer {
    Tables *tables;
    GArray *entries;
} Namer;

/* Adds an alias record, and gives the slot that leads to it. */
static uint32_t alias_slot(Tables *tables, mien_id id, mien_tag tag, uint32_t index)
{
    mien_alias alias = {id, tag, index};
    uint32_t place = tables_append(tables, MIEN_ALIASES, &alias, 1).first;
    return (uint32_t)MIEN_ALIASES << MIEN_SLOT_TAG_SHIFT | place;
}

static uint32_t own_slot(Tables *tables, const char *id, mien_tag tag, uint32_t index)
{
    return (uint32_t)tag <= MIEN_SLOT_MAX_TAG ? (uint32_t)tag << MIEN_SLOT_TAG_SHIFT | index
                                              : alias_slot(tables, mien_id_of(id), tag, index);
}

static void add_aliases(Namer *namer, const Named *named, mien_tag tag, uint32_t index)
{
    for (guint i = 0; named->former_ids && i < named->former_ids->len; i++) {
        const FormerId *former = &g_array_index(named->former_ids, FormerId, i);
        mien_id key = mien_id_of(former->id);
        Entry entry = {key, former->id, former->place,
                       tag, index,      alias_slot(namer->tables, key, tag, index)};
        g_array_append_val(namer->entries, entry);
    }
}

/* A named value is also found by its leaf, under any of that one's ids, and its number. */
static void add_numbers(Namer *namer, const Named *leaf, uint32_t index, uint32_t number)
{
    guint formers = leaf->former_ids ? leaf->former_ids->len : 0;
    for (guint i = 0; i <= formers; i++) {
        const char *id = i < formers ? g_array_index(leaf->former_ids, FormerId, i).id : leaf->id;
        mien_id key = mien_value_alias(mien_id_of(id), number);
        Entry entry = {key,         id,
                       leaf->place, MIEN_NAMED_VALUES,
                       index,       alias_slot(namer->tables, key, MIEN_NAMED_VALUES, index)};
        g_array_append_val(namer->entries, entry);
    }
}

static void report_clash(Diagnostics *diagnostics, const Entry *first, const Entry *second)
{
    g_autofree char *where = place_cite(first->place);
    if (same_id(first->id, second->id)) {
        hint(report(diagnostics, second->place, CODE_DUPLICATE,
                    "the former id '%s' is in use, at %s", second->id, where),
             "an id can lead to only one thing: take it out of 'was'");
    } else {
        hint(report(diagnostics, second->place, CODE_DUPLICATE,
                    "the id '%s' has the same hash as '%s', at %s", second->id, first->id, where),
             "change either id slightly");
    }
}

static void fill_table(Namer *namer)
{
    const GArray *entries = namer->entries;
    uint32_t count = entries->len + entries->len / 2 + 1;
    g_autofree uint32_t *slots = g_new0(uint32_t, count);
    g_autofree const Entry **owners = g_new0(const Entry *, count);
    g_autofree mien_id *ids = g_new0(mien_id, count);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        mien_id id = entry->key;
        uint32_t at = mien_home_slot(id, count);
        while (owners[at] && (ids[at] != id || owners[at]->tag != entry->tag)) {
            at = (at + 1) % count;
        }
        if (!owners[at]) {
            owners[at] = entry;
            ids[at] = id;
            slots[at] = entry->slot;
        } else if (owners[at]->index != entry->index) {
            report_clash(namer->tables->diagnostics, owners[at], entry);
        }
    }
    tables_append(namer->tables, MIEN_NAMES, slots, count);
}

void emit_names(Tables *tables)
{
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(Entry));
    Namer namer = {tables, entries};
    for (mien_tag tag = MIEN_FIRST_TAG; tag < MIEN_TAG_END; tag++) {
        for (uint32_t index = 0; index < tables->named[tag]->len; index++) {
            const Named *named = tables->named[tag]->pdata[index];
            Entry entry = {mien_id_of(named->id),
                           named->id,
                           named->place,
                           tag,
                           index,
                           own_slot(tables, named->id, tag, index)};
            g_array_append_val(entries, entry);
        }
    }
    for (mien_tag tag = MIEN_FIRST_TAG; tag < MIEN_TAG_END; tag++) {
        for (uint32_t index = 0; index < tables->named[tag]->len; index++) {
            add_aliases(&namer, tables->named[tag]->pdata[index], tag, index);
        }
    }
    const mien_named_value *values = (void *)tables->sections[MIEN_NAMED_VALUES]->str;
    for (uint32_t index = 0; index < tables_count(tables, MIEN_NAMED_VALUES); index++) {
        add_numbers(&namer, tables->project->numbered->pdata[values[index].leaf], index,
                    values[index].number);
    }
    fill_table(&namer);
}
