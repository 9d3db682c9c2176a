/* Naming a part of a project in a way that outlasts one compilation. */
#ifndef COMPILER_EDIT_ADDRESS_H
#define COMPILER_EDIT_ADDRESS_H

#include "compiler/project.h"

/* A model, trait, choice, archetype, character, thing or population; or with `part`, the child of
 * it that is number `index` among those of that element. */
typedef struct Address {
    Element element;
    const char *id;
    Element part; /* ELEMENT_MIEN, which is zero, for the thing itself */
    uint32_t index;
} Address;

/* Null if there is none. Archetypes, characters and things answer to any of their elements. */
Named *address_named(const Project *project, Address address);

/* Null also for a row of a cast. */
const Node *address_node(const Project *project, Address address);

/* What the field says there, or null. For a trait, overrides count but the model's defaults do not.
 */
const Attribute *address_attribute(const Project *project, Address address, Field field);

/* The same as text, for rows of casts too. */
const char *address_text(const Project *project, Address address, Field field);

/* The first note, with its line breaks and indents made single spaces. Never null. */
char *address_note(const Project *project, Address address);
char *node_note(const Node *node);

/* The thing that a node defines or is inside; for an override, its trait. `id` is null if none. */
Address address_of_node(const Project *project, const Node *node);

/* The thing at a problem's place, and in `*field` the attribute there, or FIELD_END. */
Address address_of_problem(const Project *project, const Diagnostic *problem, Field *field);

/* Library files are never edited. */
bool source_is_library(const Project *project, const Source *source);

/* The trait's first <override> that can be edited, or null. */
const Node *trait_override(const Project *project, const Trait *trait);

#endif
