/* Builds the table of attributes from fields.def, and looks things up in it. */
#include "compiler/schema/elements.h"

#include <stddef.h>

#define LARGEST 1e15

#define BETWEEN(least, most) .type = VALUE_NUMBER, .min = (least), .max = (most)
#define ANY_NUMBER BETWEEN(-LARGEST, LARGEST)
#define POSITIVE BETWEEN(1e-9, LARGEST)
#define NOT_NEGATIVE BETWEEN(0, LARGEST)
#define FRACTION BETWEEN(0, 1)
#define DISTANCE BETWEEN(0, 1e9)
#define COORDINATE BETWEEN(-1e8, 1e8)
#define SECONDS .type = VALUE_SECONDS, .min = 0, .max = 1e10
#define INTERVAL .type = VALUE_SECONDS, .min = 0.001, .max = 1e10

#define WORDS(...) .keywords = ((const char *const[]){__VA_ARGS__, NULL})
#define ONE_OF(...) .type = VALUE_KEYWORD, WORDS(__VA_ARGS__)
#define ANY_OF(...) .type = VALUE_KEYWORDS, WORDS(__VA_ARGS__)

#define KINDS(...) ((const Element[]){__VA_ARGS__, ELEMENT_COUNT})
#define NAMES(...) .names = KINDS(__VA_ARGS__)
#define REQUIRED .required = true
#define NO_DEFAULT .has_no_default = true

static const FieldSpec fields[FIELD_COUNT] = {
#define FIELD(constant, ...) [FIELD_##constant] = {__VA_ARGS__},
#include "compiler/schema/fields.def"
#undef FIELD
#define ELEMENT(constant, name, ...)                                                               \
    [FIELD_FIRST_SELECTOR + ELEMENT_##constant] = {name, "Which " name " it changes.", VALUE_KEY,  \
                                                   REQUIRED, NAMES(ELEMENT_##constant)},
#include "compiler/schema/elements.def"
#undef ELEMENT
};

static const Element *const kinds_by_type[VALUE_EXPRESSION + 1] = {
    [VALUE_TRAIT] = KINDS(ELEMENT_TRAIT),           [VALUE_CHARACTER] = KINDS(ELEMENT_CHARACTER),
    [VALUE_POPULATION] = KINDS(ELEMENT_POPULATION), [VALUE_ACTION] = KINDS(ELEMENT_EVENT),
    [VALUE_EVENT] = KINDS(ELEMENT_EVENT),           [VALUE_ROLE] = KINDS(ELEMENT_ROLE),
};

const FieldSpec *field_spec(Field field)
{
    return &fields[field];
}

const Element *field_named_kinds(Field field)
{
    static const Element none[] = {ELEMENT_COUNT};
    const FieldSpec *spec = &fields[field];
    const Element *kinds = spec->names ? spec->names : kinds_by_type[spec->type];
    return kinds ? kinds : none;
}

bool field_names(Field field, Element element)
{
    const Element *kind = field_named_kinds(field);
    while (*kind != ELEMENT_COUNT && *kind != element) {
        kind++;
    }
    return *kind != ELEMENT_COUNT;
}
