/* Every edit that can be made to a project, as data. A change names things by address, so it can
 * wait for the next compilation and then be planned against that. */
#ifndef COMPILER_EDIT_CHANGE_H
#define COMPILER_EDIT_CHANGE_H

#include "compiler/edit/address.h"
#include "compiler/edit/plan.h"

typedef enum ChangeKind {
    /* Creates `at`. A trait's id includes its model, and a choice's may. `other` is what an
     * archetype, character or population is like, a model's aspect, or a choice's first line. If
     * `at` has a part, this adds to a population a member like `other`, or a variation of the trait
     * `other`. `text` is the name of a new definition, or null. */
    CHANGE_ADD,
    CHANGE_RENAME,    /* `text` is the new id, without any model; FIELD_WAS keeps the old one */
    CHANGE_DUPLICATE, /* the copy's id is made from the old one */
    CHANGE_DELETE,    /* also deletes the links, sets, ties and members that name it */
    CHANGE_FIELD,     /* `field` becomes `text`; null or empty text removes it */
    CHANGE_NOTE,      /* the note becomes `text` */
    CHANGE_LINK,      /* the trait links to `other`, with the weight `text`, or the default */
    CHANGE_UNLINK,
    CHANGE_INFLUENCE, /* `other` sways the trait with the weight `text`; 0 removes the influence */
    CHANGE_REVERT,    /* drops the override of the link to `other`, or if null, all overrides */
    CHANGE_VALUE,     /* the character sets the trait `other` to `text`; null removes the set */
    CHANGE_KEEP,      /* the set of `other` gets keep="true", or loses it if `text` is null */
    CHANGE_INSERT,    /* adds a `child` with `settings`, after the others of its family */
    CHANGE_FIELDS,    /* applies all of `settings` at once */
    CHANGE_RAISE,     /* swaps it with the previous element of its family */
    CHANGE_LOWER,
    CHANGE_MOVE,    /* moves a definition to the file whose path is `other` */
    CHANGE_REPLACE, /* the scenario `other` gets a copy of the part `at`, with `settings` */
    /* Ties the character to `other`, if it is not already. With `field` FIELD_TIE_AS, its roles
     * become `text`. With FIELD_VALUE, the trait in the first setting does, or is unset by null. */
    CHANGE_TIE,
    CHANGE_UNTIE,
    /* The scenario spawns each character whose id is a line of `text`, unless it does already. The
     * settings give their place, or the x and y to gather them round. */
    CHANGE_SPAWNS,
    CHANGE_INCLUDE, /* includes the library models in `other`: whole, or the ids in `text` */
    CHANGE_EXCLUDE, /* stops including the library model `other` */
    CHANGE_CELLS,   /* `text` is from cell_edit_append; `other` says whom it changes, for a menu */
    /* Copies the library includes and the definitions of the source `text` into the main file. Its
     * last definition is always added, with another id if need be. The rest are what that needs,
     * and are left out if the project has them. */
    CHANGE_PASTE,
    CHANGE_KIND_COUNT
} ChangeKind;

enum { MOST_SETTINGS = 8 };

/* Null or empty text leaves the attribute out. */
typedef struct Setting {
    Field field;
    const char *text;
} Setting;

typedef struct Change {
    ChangeKind kind;
    Address at;
    Field field;
    const char *other;
    const char *text;
    Element child;
    Setting settings[MOST_SETTINGS]; /* those not used are zero */
    Address creates; /* added in the same step, as by CHANGE_ADD, for the change to name */
} Change;

/* Turns a change into splices, which point into the project's sources. It never gives null: a
 * change that cannot be made gives a plan with a `refusal`. */
Plan *change_plan(const Project *project, const Change *change);

/* Adds one edit to the text of a CHANGE_CELLS, which edits any number of characters at once,
 * wherever each is written. `column` is the id of a trait, or the heading of a cast's label. Empty
 * text clears the cell. The column "id" adds the character to the root file if there is none. A
 * character's edits must be together, with at most one for each column. */
void cell_edit_append(GString *edits, const char *id, const char *column, const char *text);

/* Gives the roles, with spaces between, of the tie that is written on the character or in its row.
 * Null if it has no such tie to the one with this id. */
char *written_tie_roles(const Character *from, const char *to);

/* Gives a few words for an Undo menu. */
char *change_label(const Project *project, const Change *change);

/* A family is the children whose order matters among themselves, such as all kinds of effect. Gives
 * the element that stands for the child's family. */
Element element_family(Element parent, Element child);

/* Gives the previous or next node of the same family, or null. */
const Node *node_neighbour(const Node *node, bool after);

/* Gives the root file's <include> of a library model, or null. */
const Node *find_library_include(const Project *project, const char *name);

/* Gives the reason that `id` cannot be given to a new element, or null if it can. A trait's id
 * includes its model. */
char *check_new_id(const Project *project, Element element, const char *id);

#endif
