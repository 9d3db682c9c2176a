/* What reading and writing W3C EmotionML 1.0 share. */
#ifndef ANALYSIS_IMPORT_EMOTIONML_H
#define ANALYSIS_IMPORT_EMOTIONML_H

#include <stdbool.h>

#define EMOTIONML_NAMESPACE "http://www.w3.org/2009/10/emotionml"

typedef struct VocabularyType {
    const char *name;   /* a vocabulary's `type`, and the element that gives an item's value */
    const char *aspect; /* of the model that it becomes */
    bool is_bipolar;    /* its items run from -1 to 1, not from 0 */
} VocabularyType;

/* Ends with a null name. */
extern const VocabularyType vocabulary_types[];

/* The nearest thing to a name that can be an id. */
char *id_from_name(const char *name);

/* Whether an item may be called this. */
bool is_item_name(const char *name);

#endif
