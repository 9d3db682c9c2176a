/* The source format as data. Each element is a row of elements.def and each attribute a row of
 * fields.def. Those rows drive the reader, renaming, the XSD, the reference page and the editor. */
#ifndef COMPILER_SCHEMA_ELEMENTS_H
#define COMPILER_SCHEMA_ELEMENTS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Element {
#define ELEMENT(constant, ...) ELEMENT_##constant,
#include "compiler/schema/elements.def"
#undef ELEMENT
    ELEMENT_COUNT
} Element;

/* A field is an attribute with one meaning: `weight` on a link and on an option are two fields. */
typedef enum Field {
    FIELD_END,
#define FIELD(constant, ...) FIELD_##constant,
#include "compiler/schema/fields.def"
#undef FIELD
    FIELD_FIRST_SELECTOR, /* one follows for each element: see selector_field */
    FIELD_COUNT = FIELD_FIRST_SELECTOR + ELEMENT_COUNT
} Field;

typedef enum ValueType {
    VALUE_TEXT,       /* free text, which is not trimmed */
    VALUE_IDENTIFIER, /* an id that expressions can spell */
    VALUE_KEY,        /* an id that may be any text */
    VALUE_PATH,
    VALUE_TRAIT, /* this and the next five hold the id of one such definition */
    VALUE_CHARACTER,
    VALUE_POPULATION,
    VALUE_ACTION,
    VALUE_EVENT,
    VALUE_ROLE,
    VALUE_WORD,    /* a tag, or the id of an event, action, character or thing */
    VALUE_SUBJECT, /* an entity, named as in an expression */
    VALUE_NAMES,   /* ids with spaces between */
    VALUE_NUMBER,
    VALUE_SECONDS, /* a number that may have a unit of time */
    VALUE_NUMBERS, /* a list, which the pass that uses the field parses */
    VALUE_KEYWORD,
    VALUE_KEYWORDS, /* several keywords; the attribute's number has a bit for each */
    VALUE_BOOLEAN,
    VALUE_EXPRESSION
} ValueType;

typedef struct FieldSpec {
    const char *name;
    const char *meaning; /* help text, in whole sentences */
    ValueType type;
    bool required;
    bool has_no_default; /* leaving it out is not the same as writing `fallback` */
    bool may_be_forever; /* a time may be the word "forever", whose number is infinity */
    bool may_be_name;    /* a number may be a named value, which the pass that uses it looks up */
    double min;          /* the range of a number */
    double max;
    double fallback;             /* the attribute's number when it is absent */
    const char *const *keywords; /* ends in null */
    const Element *names;        /* see field_named_kinds */
} FieldSpec;

typedef struct ElementSpec {
    const char *name;
    const char *meaning;      /* help text, in whole sentences */
    const Element *parents;   /* ends in ELEMENT_COUNT; see element_allows */
    const Field *fields;      /* ends in FIELD_END */
    bool is_effect;           /* it is one of the effects that a rule or action applies in order */
    bool is_unique;           /* one in an override changes the one there that has the same key */
    const char *starts_topic; /* the heading in the reference's index, from this row on; or null */
} ElementSpec;

/* The values of keyword fields. Each is the keyword's index in the field's list. */
enum { COMBINE_SUM, COMBINE_STRONGEST };
enum { PICK_BEST, PICK_RANDOM };
enum { POLICY_RANDOM, POLICY_BEST };
typedef enum Payday { PAID_EACH_STEP, PAID_EACH_SECOND, PAID_ON_CHANGE, PAID_AT_END } Payday;
enum { ANNOUNCE_START, ANNOUNCE_PERFORM, ANNOUNCE_DONE, ANNOUNCE_NEVER };
typedef enum Movement { MOVE_STILL, MOVE_ROAM, MOVE_AWAY, MOVE_TOWARD, MOVE_SHOVE } Movement;
typedef enum When { WHEN_END, WHEN_ALWAYS, WHEN_SOMETIME } When;

const ElementSpec *element_spec(Element element);
const FieldSpec *field_spec(Field field);

/* Whether `child` may stand inside `parent`. False if `child` is ELEMENT_COUNT. */
bool element_allows(Element parent, Element child);

/* Whether such a child is a definition, as an action or a trait is, and not just a part of one. */
bool is_definition(Element parent, Element child);

/* The attribute that says which one of its kind an element is: its id, or else the first that it
 * must have. FIELD_END if it has neither. */
Field key_field(Element element);

/* Whether an <override> that is in a `parent`, or in an override of one, can name a `kind`. */
bool can_override(Element parent, Element kind);

/* The attribute by which an <override> names what it changes. It is called as that element is. */
Field selector_field(Element kind);

/* These give ELEMENT_COUNT and FIELD_END if there is none of that name. */
Element element_named(const char *name);
Field field_named(Element element, const char *name);

/* The kinds of element whose ids the field may hold, ending in ELEMENT_COUNT. ELEMENT_TAG stands
 * for any tag, ELEMENT_EVENT includes actions, and ELEMENT_SPAWN includes crowds. */
const Element *field_named_kinds(Field field);

/* Whether `element` is one of those kinds. */
bool field_names(Field field, Element element);

#endif
