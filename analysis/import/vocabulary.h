/* Reads EmotionML vocabularies, and turns them into models. */
#ifndef ANALYSIS_IMPORT_VOCABULARY_H
#define ANALYSIS_IMPORT_VOCABULARY_H

#include "analysis/import/emotionml.h"
#include "compiler/model/project.h"

/* A vocabulary, or one of its items. */
typedef struct Entry {
    char *name;
    Place place;
    GString *info;
    const VocabularyType *type; /* null for an item, as `items` is */
    GPtrArray *items;
} Entry;

/* Gives an Entry for each <vocabulary> anywhere in the file. Null after an error. */
GPtrArray *vocabularies_read(Source *source, Diagnostics *diagnostics);

/* Gives the text of a source file with a model for each vocabulary. */
char *vocabularies_to_source(const GPtrArray *vocabularies);

#endif
