/* Builds the table of elements from elements.def, and looks things up in it. */
#include "compiler/schema/elements.h"

#include <string.h>

#define IN(...) .parents = ((const Element[]){__VA_ARGS__, ELEMENT_COUNT})
#define NO_PARENTS .parents = ((const Element[]){ELEMENT_COUNT})
#define FIELDS(...) .fields = ((const Field[]){__VA_ARGS__, FIELD_END})

/* Every element but a note may also have a name and a source. */
#define HAS(...) FIELDS(__VA_ARGS__, FIELD_NAME, FIELD_SOURCE)

static const ElementSpec elements[ELEMENT_COUNT] = {
#define ELEMENT(constant, ...) {__VA_ARGS__},
#include "compiler/schema/elements.def"
#undef ELEMENT
};

const ElementSpec *element_spec(Element element)
{
    return &elements[element];
}

bool element_allows(Element parent, Element child)
{
    if (child == ELEMENT_COUNT || parent == ELEMENT_NOTE) {
        return false;
    }
    const Element *allowed = elements[child].parents;
    while (*allowed != ELEMENT_COUNT && *allowed != parent) {
        allowed++;
    }
    return *allowed != ELEMENT_COUNT || child == ELEMENT_NOTE;
}

bool is_definition(Element parent, Element child)
{
    bool has_id = field_named(child, "id") != FIELD_END;
    return has_id && (parent == ELEMENT_MIEN || parent == ELEMENT_MODEL);
}

Field key_field(Element element)
{
    const Field *field = elements[element].fields;
    while (*field != FIELD_END && !field_spec(*field)->required) {
        field++;
    }
    Field id = field_named(element, "id");
    return id != FIELD_END ? id : *field;
}

/* A definition is always named from the top of a file, by its whole id. */
bool can_override(Element parent, Element kind)
{
    if (kind == ELEMENT_COUNT || kind == ELEMENT_NOTE || kind == ELEMENT_TAG) {
        return false;
    }
    if (parent == ELEMENT_MIEN) {
        return kind == ELEMENT_TRAIT ||
               (element_allows(parent, kind) && is_definition(parent, kind));
    }
    return parent != ELEMENT_TRAIT && element_allows(parent, kind) && !is_definition(parent, kind);
}

Field selector_field(Element kind)
{
    return kind == ELEMENT_TRAIT ? FIELD_TRAIT : (Field)(FIELD_FIRST_SELECTOR + kind);
}

Element element_named(const char *name)
{
    Element element = 0;
    while (element < ELEMENT_COUNT && strcmp(elements[element].name, name) != 0) {
        element++;
    }
    return element;
}

Field field_named(Element element, const char *name)
{
    const Field *field = elements[element].fields;
    while (*field != FIELD_END && strcmp(field_spec(*field)->name, name) != 0) {
        field++;
    }
    return *field;
}
