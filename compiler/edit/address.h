/* Naming a part of a project in a way that outlasts one compilation. */
#ifndef COMPILER_EDIT_ADDRESS_H
#define COMPILER_EDIT_ADDRESS_H

#include "compiler/model/origin.h"

enum { MOST_PARTS = 5 };

/* The child that is number `index` among those of its element. */
typedef struct AddressPart {
    Element element;
    uint32_t index;
} AddressPart;

/* Something with an id of the project's, or a file, which is ELEMENT_MIEN and its path; and from
 * there the way down to any element inside. A null id is nothing. */
typedef struct Address {
    Element element;
    const char *id;
    AddressPart parts[MOST_PARTS]; /* those not used are zero */
} Address;

int address_depth(Address address);
Element address_element(Address address); /* of what it leads to */
Address address_child(Address address, Element element, uint32_t index);
Address address_parent(Address address); /* with one part fewer, if it has any */
bool same_address(Address a, Address b);

/* Copies an address into one that owns its id, and frees the id that was there. */
void address_keep(Address *kept, Address address);
void address_clear(Address *kept);

/* The ids of one kind of element, or null if the project keeps no list of them. */
const Registry *registry_of(const Project *project, Element element);

/* What the id names, whatever the parts; or null. Archetypes, characters and things answer to any
 * of their elements. An option answers to "choice.option". */
Named *address_named(const Project *project, Address address);

/* Null also for a row of a cast. */
const Node *address_node(const Project *project, Address address);

/* Whether it leads to an element or to a row of a cast. */
bool address_exists(const Project *project, Address address);
bool address_is_library(const Project *project, Address address);

/* What to call it in a sentence. */
char *address_title(const Project *project, Address address);

/* What the field says there, or null. For a trait, overrides count but the model's defaults do not.
 */
const Attribute *address_attribute(const Project *project, Address address, Field field);

/* The same as text, for rows of casts too. */
const char *address_text(const Project *project, Address address, Field field);

/* The first note, with its line breaks and indents made single spaces. Never null. */
char *address_note(const Project *project, Address address);
char *node_note(const Node *node);

/* Whether such a child stands by itself, as an action or a trait does, and is not just a part. */
bool is_definition(Element parent, Element child);

/* The definition that a node is or is inside; or else the root of its file. */
const Node *node_definition(const Node *node);

uint32_t count_children(const Node *parent, Element element);

/* Every node has an address. Its id lives in the project. `node` may be null. */
Address address_of_node(const Project *project, const Node *node);

/* The element or row at a problem's place, and in `*field` the attribute there, or FIELD_END. */
Address address_of_problem(const Project *project, const Diagnostic *problem, Field *field);

/* The trait that a node is in an override of, or null. */
const Trait *overridden_trait(const Project *project, const Node *node);

/* Library files are never edited. */
bool source_is_library(const Project *project, const Source *source);

/* The trait's first <override> that can be edited, or null. */
const Node *trait_override(const Project *project, const Trait *trait);

#endif
