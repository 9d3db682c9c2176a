/* What the import and the export of W3C EmotionML 1.0 share. */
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

/* Makes a valid id from any name. A character with no ASCII spelling becomes its code point. */
char *id_from_name(const char *name);

/* Whether EmotionML allows this as an item's name. */
bool is_item_name(const char *name);

#endif
