/* EmotionML vocabularies, read and turned into models. */
#ifndef ANALYSIS_IMPORT_VOCABULARY_H
#define ANALYSIS_IMPORT_VOCABULARY_H

#include "analysis/import/emotionml.h"
#include "compiler/model/project.h"

/* A vocabulary, or one of its items. */
typedef struct Entry {
    char *name;
    Place place;
    GString *info;
    const VocabularyType *type; /* vocabularies only, like the next */
    GPtrArray *items;
} Entry;

/* An array of Entry, one for each <vocabulary> anywhere in the file. Null after an error. */
GPtrArray *vocabularies_read(Source *source, Diagnostics *diagnostics);

/* A source file with a model for each. */
char *vocabularies_to_source(const GPtrArray *vocabularies);

#endif
