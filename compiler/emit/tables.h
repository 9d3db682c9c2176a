/* A blob that is being written: a growing array for each section. */
#ifndef COMPILER_EMIT_TABLES_H
#define COMPILER_EMIT_TABLES_H

#include "compiler/lower/levels.h"
#include "compiler/model/project.h"
#include "runtime/src/format/view.h"
#include "runtime/src/tools.h"

typedef struct Tables {
    const Project *project;
    Diagnostics *diagnostics;
    Levels *levels;
    GString *sections[MIEN_TAG_END];
    mien_summary summary;
    bool reads_items; /* some subject is the item of an event or of a memory */
    bool is_too_slow; /* an expression is past MAX_VISITS, which is reported only once */
    /* Equal strings, curves, programs and samples are stored once. */
    GHashTable *strings;
    GHashTable *shared[MIEN_TAG_END];
    uint32_t *programs; /* for each expression, its program plus one; 0 until it is emitted */
    GPtrArray *named[MIEN_TAG_END]; /* the Named behind each record that has a label */
} Tables;

void tables_init(Tables *tables, const Project *project, Levels *levels);
void tables_clear(Tables *tables);

uint32_t tables_count(const Tables *tables, mien_tag tag);
mien_span tables_append(Tables *tables, mien_tag tag, const void *records, uint32_t count);

/* From `first` to the present end of the section. */
mien_span tables_since(const Tables *tables, mien_tag tag, uint32_t first);

/* `text` may be null, and must outlive the tables. */
uint32_t tables_string(Tables *tables, const char *text);
uint32_t tables_curve(Tables *tables, const Curve *curve);

/* Sets `*index` to the record that has this content. True if there is none yet, and the caller must
 * append it. */
bool tables_is_new(Tables *tables, mien_tag tag, const void *content, size_t size, uint32_t *index);

/* Appends a run of records, unless an equal run has been shared already. Returns its first
 * index. */
uint32_t tables_shared(Tables *tables, mien_tag tag, const void *records, uint32_t count);

/* The label for the next record of a section. `text` is how the game will see its id. */
mien_label tables_label(Tables *tables, mien_tag tag, const Named *named, const char *text);

/* The traits, terms and compliances so far. They are valid until one of those sections grows. */
mien_trait_arrays tables_traits(const Tables *tables);

/* Every section so far. Each is valid until it grows. */
mien_view tables_view(const Tables *tables);

/* The bytes in all sections so far. */
uint64_t tables_size(const Tables *tables);

/* Null, with an error, if the blob would be too large. */
GBytes *tables_to_blob(Tables *tables);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tables, tables_clear)

#endif
