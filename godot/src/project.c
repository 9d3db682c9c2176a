#include "project.h"

#include "containers.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

const char *blob_copy(Blob *blob, const void *bytes, size_t size)
{
    *blob = (Blob){NULL, memcpy(allocate(size), bytes, size), size};
    const char *reason = NULL;
    if (mien_blob_open(blob->bytes, size, &blob->opened, &reason) == MIEN_OK) {
        return NULL;
    }
    blob_clear(blob);
    return reason;
}

void blob_clear(Blob *blob)
{
    free(blob->bytes);
    *blob = (Blob){0};
}

mien_info blob_describe(const mien_blob *blob, mien_kind kind, mien_id id)
{
    mien_info info = {.size = sizeof info};
    if (mien_blob_describe(blob, kind, id, &info) != MIEN_OK) {
        info = (mien_info){.text = "", .name = "", .aspect = "", .low = "", .high = ""};
    }
    return info;
}

mien_id *blob_list(const mien_blob *blob, mien_kind kind, uint32_t *count)
{
    *count = 0;
    mien_blob_list(blob, kind, NULL, 0, count);
    mien_id *ids = temporary(*count * sizeof *ids, NULL);
    mien_blob_list(blob, kind, ids, *count, count);
    return ids;
}

static const char *kind_text(mien_kind kind)
{
    static const char *const texts[] = {
        [MIEN_KIND_TRAIT] = "trait",   [MIEN_KIND_CHARACTER] = "character or thing",
        [MIEN_KIND_CHOICE] = "choice", [MIEN_KIND_POPULATION] = "population",
        [MIEN_KIND_ACTION] = "action", [MIEN_KIND_EVENT] = "event",
        [MIEN_KIND_ROLE] = "role",     [MIEN_KIND_STATUS] = "status",
    };
    return kind < sizeof texts / sizeof *texts && texts[kind] ? texts[kind] : "id";
}

static const char *suggestion(const mien_blob *blob, mien_kind kind, const char *text)
{
    const char *nearest = NULL;
    double best = 0.5;
    uint32_t count = 0;
    const mien_id *ids = blob_list(blob, kind, &count);
    Value wanted = of_string(text);
    for (uint32_t i = 0; i < count; i++) {
        const char *each = blob_describe(blob, kind, ids[i]).text;
        double likeness = as_float(CALL(wanted, "similarity", of_string(each)));
        if (likeness > best) {
            best = likeness;
            nearest = each;
        }
    }
    return nearest ? format(" Did you mean '%s'?", nearest) : "";
}

mien_id blob_find(const mien_blob *blob, mien_kind kind, const char *text, const void *asker)
{
    mien_id id = blob_describe(blob, kind, mien_id_of(text)).id;
    if (!id) {
        fail(asker, "The project has no %s '%s'.%s", kind_text(kind), text,
             suggestion(blob, kind, text));
    }
    return id;
}

Project *project_in(Value value)
{
    return instance_of(as_object(value), PROJECT);
}

static void announce_change(Instance *self)
{
    static atomic_uint_fast64_t revisions;
    ((Project *)self)->revision = ++revisions;
    CALL(of_instance(self), "emit_changed");
}

static void open_bytes(Instance *self)
{
    Project *project = (Project *)self;
    size_t size = 0;
    const void *bytes = as_bytes(project->bytes, &size);
    blob_clear(&project->blob);
    const char *problem = size ? blob_copy(&project->blob, bytes, size) : NULL;
    if (problem) {
        fail(self, "The blob cannot be used: %s.", problem);
    }
    announce_change(self);
}

static Value get_ids(Instance *self, const Argument *arguments)
{
    const mien_blob *blob = ((Project *)self)->blob.opened;
    mien_kind kind = (mien_kind)arguments[0].integer;
    uint32_t count = 0;
    if (blob && mien_blob_list(blob, kind, NULL, 0, &count) != MIEN_OK) {
        fail(self, "%.0f is not a Kind.", arguments[0].number);
        return NIL;
    }
    const mien_id *ids = blob_list(blob, kind, &count);
    Value texts = of_type(GODOT_TYPE_PACKED_STRING_ARRAY);
    for (uint32_t i = 0; i < count; i++) {
        CALL(texts, "append", of_string(blob_describe(blob, kind, ids[i]).text));
    }
    return texts;
}

static Value describe(Instance *self, const Argument *arguments)
{
    const mien_blob *blob = ((Project *)self)->blob.opened;
    mien_kind kind = (mien_kind)arguments[0].integer;
    mien_info info = blob_describe(blob, kind, blob_find(blob, kind, arguments[1].text, self));
    if (!info.id) {
        return NIL;
    }
    Value record = of_type(GODOT_TYPE_DICTIONARY);
    set_field(record, "id", of_name(info.text));
    set_field(record, "name", of_string(info.name));
    if (kind == MIEN_KIND_TRAIT) {
        set_field(record, "aspect", of_name(info.aspect));
        set_field(record, "low", of_string(info.low));
        set_field(record, "high", of_string(info.high));
        set_field(record, "min", of_float(info.min));
        set_field(record, "max", of_float(info.max));
    }
    return record;
}

static void destroy(Instance *self)
{
    blob_clear(&((Project *)self)->blob);
}

static const Property properties[] = {
    {"blob", BYTES, offsetof(Project, bytes), "The bytes that [code]mien compile[/code] writes.",
     .changed = open_bytes, .storage = HIDDEN},
    {"errors", STRING, offsetof(Project, errors), "Why the import gave no blob, or nothing.",
     .changed = announce_change, .storage = HIDDEN},
    {0},
};

static const Method methods[] = {
    {"get_ids", STRINGS, {REQUIRED(KIND, "kind")}, "Lists the ids of one kind.", get_ids},
    {"describe",
     DICTIONARY,
     {REQUIRED(KIND, "kind"), REQUIRED(NAME, "id")},
     "Gives the id and name of anything, and a trait's aspect, low, high, min and max.",
     describe},
    {0},
};

static const Constant constants[] = {
    {"Kind", "KIND_TRAIT", MIEN_KIND_TRAIT},
    {"Kind", "KIND_CHARACTER", MIEN_KIND_CHARACTER},
    {"Kind", "KIND_CHOICE", MIEN_KIND_CHOICE},
    {"Kind", "KIND_POPULATION", MIEN_KIND_POPULATION},
    {"Kind", "KIND_ACTION", MIEN_KIND_ACTION},
    {"Kind", "KIND_EVENT", MIEN_KIND_EVENT},
    {"Kind", "KIND_GOAL", MIEN_KIND_GOAL},
    {"Kind", "KIND_ROLE", MIEN_KIND_ROLE},
    {"Kind", "KIND_STATUS", MIEN_KIND_STATUS},
    {"Kind", "KIND_LINE", MIEN_KIND_LINE},
    {0},
};

const Class project_class = {
    .name = "MienProject",
    .help = "A compiled Mien project. Its main XML file imports as one.",
    .engine_class = "Resource",
    .type = PROJECT,
    .size = sizeof(Project),
    .properties = properties,
    .methods = methods,
    .constants = constants,
    .destroy = destroy,
};
