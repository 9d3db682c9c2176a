/* An address names a part of a project by ids and indices, so it stays valid from one compilation
 * to the next. */
#ifndef COMPILER_EDIT_ADDRESS_H
#define COMPILER_EDIT_ADDRESS_H

#include "compiler/model/origin.h"

enum { MOST_PARTS = 5 };

/* One step down: the child with this index among those of its element. */
typedef struct AddressPart {
    Element element;
    uint32_t index;
} AddressPart;

/* An address starts at a definition, or at a file, which is ELEMENT_MIEN with its path as the id.
 * The parts lead from there down to any element inside. With a null id it names nothing. */
typedef struct Address {
    Element element;
    const char *id;
    AddressPart parts[MOST_PARTS]; /* those not used are zero */
} Address;

int address_depth(Address address);
Element address_element(Address address); /* the element that it leads to */
Address address_child(Address address, Element element, uint32_t index);
Address address_parent(Address address); /* with one part fewer, if it has any */
bool same_address(Address a, Address b);

/* Copies an address into `kept`, which owns its id, and frees the id that was there. */
void address_keep(Address *kept, Address address);
void address_clear(Address *kept);

/* Gives the project's list of one kind of element, or null if it keeps none. */
const Registry *registry_of(const Project *project, Element element);

/* Gives the definition that the address starts at, or null. Archetypes, characters and things are
 * found under any of the three elements. An option's id is "choice.option". */
Named *address_named(const Project *project, Address address);

/* Gives null if nothing is there, and also for a row of a cast. */
const Node *address_node(const Project *project, Address address);

/* Whether it leads to an element or to a row of a cast. */
bool address_exists(const Project *project, Address address);
bool address_is_library(const Project *project, Address address);

/* Gives a short name for use in a sentence. */
char *address_title(const Project *project, Address address);

/* Gives the attribute, or null. Overrides count, but a model's defaults and `like` do not. */
const Attribute *address_attribute(const Project *project, Address address, Field field);

/* Gives the attribute's text, or null. This also works for a row of a cast. */
const char *address_text(const Project *project, Address address, Field field);

/* These give the first note, with each run of white space made one space. Never null. A row
 * of a cast has its biography for a note. */
char *address_note(const Project *project, Address address);
char *node_note(const Node *node);

/* Gives the definition that the node is or is inside, or else the root of its file. */
const Node *node_definition(const Node *node);

uint32_t count_children(const Node *parent, Element element);

/* Every node has an address. Its id is owned by the project. `node` may be null. */
Address address_of_node(const Project *project, const Node *node);

/* Gives the element or row that a diagnostic points into. `*field` receives the attribute there, or
 * FIELD_END. */
Address address_of_problem(const Project *project, const Diagnostic *problem, Field *field);

/* If the node is in an <override>, gives the trait that is overridden. Otherwise gives null. */
const Trait *overridden_trait(const Project *project, const Node *node);

/* Whether the file is in the model library, whose files are never edited. */
bool source_is_library(const Project *project, const Source *source);

/* Gives the trait's first <override> outside the library, or null. */
const Node *trait_override(const Project *project, const Trait *trait);

#endif
