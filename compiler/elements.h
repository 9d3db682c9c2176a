/* The source format, described once. This table drives reading and the XSD. */
#ifndef COMPILER_ELEMENTS_H
#define COMPILER_ELEMENTS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Element {
    ELEMENT_MIEN,
    ELEMENT_NOTE,
    ELEMENT_INCLUDE,
    ELEMENT_MODEL,
    ELEMENT_DEFAULTS,
    ELEMENT_TRAIT,
    ELEMENT_LINK,
    ELEMENT_OVERRIDE,
    ELEMENT_UNLINK,
    ELEMENT_ARCHETYPE,
    ELEMENT_CHARACTER,
    ELEMENT_SET,
    ELEMENT_CAST,
    ELEMENT_CHOICE,
    ELEMENT_OPTION,
    ELEMENT_REQUIRE,
    ELEMENT_CONSIDER,
    ELEMENT_POPULATION,
    ELEMENT_MEMBER,
    ELEMENT_NORMAL,
    ELEMENT_UNIFORM,
    ELEMENT_PICK,
    ELEMENT_COUNT
} Element;

/* An attribute as one element uses it: `weight` on a link and on an option are two fields. */
typedef enum Field {
    FIELD_END,
    FIELD_NAME,
    FIELD_SOURCE,
    FIELD_VERSION,
    FIELD_HREF,
    FIELD_ONLY,
    FIELD_ID,
    FIELD_WAS,
    FIELD_ASPECT,
    FIELD_LOW_POLE,
    FIELD_HIGH_POLE,
    FIELD_MIN,
    FIELD_MAX,
    FIELD_START,
    FIELD_REST,
    FIELD_HALF_LIFE,
    FIELD_RATE,
    FIELD_OFFSET,
    FIELD_COMBINE,
    FIELD_FORMULA,
    FIELD_LINK_TO,
    FIELD_LINK_WEIGHT,
    FIELD_TRAIT,
    FIELD_CHARACTER_ID,
    FIELD_CHARACTER_WAS,
    FIELD_LIKE,
    FIELD_VALUE,
    FIELD_KEEP,
    FIELD_TARGET,
    FIELD_PICK,
    FIELD_WITHIN,
    FIELD_MARGIN,
    FIELD_OPTION_WEIGHT,
    FIELD_THAT,
    FIELD_INPUT,
    FIELD_CURVE,
    FIELD_AT,
    FIELD_FROM,
    FIELD_TO,
    FIELD_EXPONENT,
    FIELD_MIDDLE,
    FIELD_STEEPNESS,
    FIELD_WIDTH,
    FIELD_POINTS,
    FIELD_LOW,
    FIELD_HIGH,
    FIELD_POPULATION_LIKE,
    FIELD_MEMBER_LIKE,
    FIELD_MEMBER_WEIGHT,
    FIELD_TRAITS,
    FIELD_MEAN,
    FIELD_SD,
    FIELD_LEAST,
    FIELD_MOST,
    FIELD_VALUES,
    FIELD_COUNT
} Field;

typedef enum ValueType {
    VALUE_TEXT,       /* kept exactly */
    VALUE_IDENTIFIER, /* a new id that expressions can spell */
    VALUE_KEY,        /* a new id of any text */
    VALUE_PATH,
    VALUE_TRAIT, /* these three refer to things by id */
    VALUE_CHARACTER,
    VALUE_POPULATION,
    VALUE_NAMES, /* ids with spaces between */
    VALUE_NUMBER,
    VALUE_NUMBERS, /* read by whoever uses the field */
    VALUE_KEYWORD,
    VALUE_BOOLEAN,
    VALUE_EXPRESSION
} ValueType;

typedef struct FieldSpec {
    const char *name;
    ValueType type;
    bool required;
    const char *meaning;
    double min; /* numbers */
    double max;
    double fallback;             /* numbers: the value when it is absent */
    const char *const *keywords; /* ends in null; a number may have them too */
} FieldSpec;

enum { MAX_FIELDS = 20 };

typedef struct ElementSpec {
    const char *name;
    const char *meaning;
    uint64_t children;        /* a bit for each Element */
    Field fields[MAX_FIELDS]; /* ends in FIELD_END */
} ElementSpec;

/* Keywords, by their place in the field's list. */
enum { COMBINE_SUM, COMBINE_STRONGEST };
enum { PICK_BEST, PICK_RANDOM };

const ElementSpec *element_spec(Element element);
const FieldSpec *field_spec(Field field);

bool element_allows(Element parent, Element child);

/* ELEMENT_COUNT or FIELD_END if there is none of that name. */
Element element_named(const char *name);
Field field_named(Element element, const char *name);

/* The XML Schema that the table amounts to. Free it with g_free. */
char *elements_to_xsd(void);

#endif
