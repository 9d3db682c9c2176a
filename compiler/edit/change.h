/* Everything that an editor can do to a project, as data. A change names things by id, so it can
 * wait for the project to be compiled, and then be planned against it. */
#ifndef COMPILER_EDIT_CHANGE_H
#define COMPILER_EDIT_CHANGE_H

#include "compiler/edit/address.h"
#include "compiler/edit/plan.h"

typedef enum ChangeKind {
    /* A new `at`. A trait's id includes its model, and a choice's may. `other` is what an
     * archetype, character or population is like, or a model's aspect. With a part, a new member
     * like `other`, or a new variation of the trait `other`. */
    CHANGE_ADD,
    CHANGE_RENAME,    /* `text` is the new id, without any model */
    CHANGE_DUPLICATE, /* under an id made from the old one */
    CHANGE_DELETE,    /* with the links, sets, ties and members that name it */
    CHANGE_FIELD,     /* `field` becomes `text`; null or empty text removes it */
    CHANGE_NOTE,      /* the note becomes `text` */
    CHANGE_LINK,      /* the trait links to `other`, with the weight `text`, or the default */
    CHANGE_UNLINK,
    CHANGE_REVERT, /* drops the override of the link to `other`, or with null, all of the trait's */
    CHANGE_VALUE,  /* the character sets the trait `other` to `text`; null releases it */
    CHANGE_KEEP,   /* that set is kept if `text` is not null */
    CHANGE_INSERT, /* a new `child`, the last of its kind, with `settings` */
    CHANGE_FIELDS, /* each of `settings` at once */
    CHANGE_RAISE,  /* trades places with the one of its family before it */
    CHANGE_LOWER,
    CHANGE_REPLACE, /* the scenario `other` gets a copy of the part `at`, with `settings` */
    CHANGE_INCLUDE, /* takes the library model `other`: all, or the ids in `text` */
    CHANGE_EXCLUDE, /* stops including the library model `other` */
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
} Change;

/* Never null: see its `refusal`. The plan points into the project's sources. */
Plan *change_plan(const Project *project, const Change *change);

/* A few words for an Undo menu. */
char *change_label(const Project *project, const Change *change);

/* Children of one family are in one order, as all kinds of effect are. Gives one of its elements.
 */
Element element_family(Element parent, Element child);

/* The node before or after this one in its family, or null. */
const Node *node_neighbour(const Node *node, bool after);

/* The root file's <include> of a library model, or null. */
const Node *find_library_include(const Project *project, const char *name);

/* Why `id`, which for a trait includes its model, cannot be given to something new; or null. */
char *check_new_id(const Project *project, Element element, const char *id);

#endif
