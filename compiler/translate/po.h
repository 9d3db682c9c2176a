/* Reads and writes gettext's PO files, through libgettextpo. That library has global state, so only
 * one thread may be in here at a time. */
#ifndef COMPILER_TRANSLATE_PO_H
#define COMPILER_TRANSLATE_PO_H

#include "compiler/source/diagnostics.h"

#include <gettext-po.h>

/* A PO file, with its entries indexed. The header is not among them. */
typedef struct Translation {
    Source *source;
    po_file_t file;
    GPtrArray *messages;    /* of po_message_t, in the file's order, obsolete ones too */
    GHashTable *by_context; /* from each context to a GPtrArray of its messages */
    po_message_t header;    /* or null */
} Translation;

/* Decodes `bytes` into `source`, and parses them. Null after an error. */
Translation *translation_read(Source *source, GBytes *bytes, Diagnostics *diagnostics);
void translation_free(Translation *translation);

/* The entry with this context and these words, or with null `words` the first with this context
 * that has a translation. It may be obsolete. Null if there is none, or `translation` is null. */
po_message_t translation_find(const Translation *translation, const char *context,
                              const char *words);

/* Where an entry starts. */
Place translation_place(const Translation *translation, po_message_t message);

/* Null, with an error, if there is no room for a temporary file. */
char *po_file_text(po_file_t file, GError **error);

/* Use this in place of po_file_free, which leaks each entry's context. */
void po_file_release(po_file_t file);

/* Copies the translator's comments. */
void po_copy_comments(po_message_t from, po_message_t to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Translation, translation_free)

#endif
