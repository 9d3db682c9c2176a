/* Takes a project's text to a PO file, and a translation back into the project. */
#ifndef COMPILER_TRANSLATE_TRANSLATE_H
#define COMPILER_TRANSLATE_TRANSLATE_H

#include "compiler/model/builder.h"

typedef struct Translation Translation;

/* import.c: puts the translations in the PO file at `path` in place of the model's own text, and
 * reports those that are missing or do not fit. Nothing but text changes, so every language plays
 * alike. It must run after take_needed, and before anything copies a name. */
void translate_project(Builder *builder, const char *path);

typedef struct TranslationCounts {
    uint32_t translated;
    uint32_t fuzzy;
    uint32_t untranslated;
    uint32_t obsolete;
} TranslationCounts;

/* export.c: gives a PO file with all the project's text. It keeps every translation and comment in
 * `old`, which may be null. Null, with an error, if it cannot be written. */
char *export_texts(const Project *project, const Translation *old, TranslationCounts *counts,
                   GError **error);

#endif
