/* What the change_*.c files share. Each plan_ function turns one kind of change into splices. */
#ifndef COMPILER_EDIT_PLANNER_H
#define COMPILER_EDIT_PLANNER_H

#include "compiler/edit/change.h"

typedef struct Planner {
    const Project *project;
    const Change *change;
    const Node *root;
    const Named *named; /* the definition changed; null if it is new, or a file */
    const Node *node;   /* the element changed; null if it is new, or a row of a cast */
    Plan *plan;
} Planner;

bool is_editable(const Planner *planner, const Node *node);

/* Refuses the change, and gives false, if the definition is in the library. */
bool require_editable(Planner *planner, const Named *named);

/* Whether the change is to a whole definition, and not to a part of one or to a file. */
bool targets_definition(const Planner *planner);

bool is_id_in_use(const Project *project, Element element, const char *id);

/* Refuses the change, and gives false, unless it is to an element that can be edited. */
bool require_element(Planner *planner);

/* Removes every `was` from a copy, since a former id can lead to only one definition. */
void drop_former_ids(Plan *changes, const Node *node);

/* Refuses the change, and gives null, if there is no such trait. */
const Trait *require_trait(Planner *planner, const char *id);

/* The same, but also refuses a trait of ties or of the world. */
const Trait *require_entity_trait(Planner *planner, const char *id);

/* Gives the id of `to` as `trait` would write it: without the prefix if they share a model. */
const char *id_from(const Trait *trait, const Trait *to);

/* Puts `xml` in the trait's override, making one if there is none. */
void add_to_override(Planner *planner, const Trait *trait, Element element, const char *xml);

/* Removes a child. If its parent is an override that then changes nothing, removes that instead. */
void remove_from_override(Planner *planner, const Node *child);

/* Removes the attributes from `first` to FIELD_OFFSET, which only a leaf can have. */
void drop_leaf_fields(Planner *planner, const Trait *trait, Field first);

/* Gives the first <set> of the trait among `node` and the siblings after it. */
const Node *seek_set(Node *node, const char *trait);

/* Gives the character with its overrides applied, or null if it has none. */
const Node *merged_character(const Character *character);

/* Each gives the node that wrote a merged node's attribute, or the value of its set, if that is an
 * override or is in one. `merged` may be null. */
const Node *overriding_writer(const Node *merged, Field field);
const Node *overriding_set(const Node *merged, const char *trait);

/* Appends a <tie> on a new line for each tie in the text of a cast's cell. It is in change_tie.c.
 */
void append_ties_markup(Planner *planner, GString *xml, const char *cell);

void plan_add(Planner *planner);       /* change_add.c */
void plan_duplicate(Planner *planner); /* change_add.c */
void plan_include(Planner *planner);   /* change_add.c */
void plan_exclude(Planner *planner);   /* change_add.c */
void plan_rename(Planner *planner);    /* change_rename.c */
void plan_delete(Planner *planner);    /* change_rename.c */
void plan_field(Planner *planner);     /* change_field.c */
void plan_fields(Planner *planner);    /* change_field.c */
void plan_note(Planner *planner);      /* change_field.c */
void plan_value(Planner *planner);     /* change_field.c */
void plan_keep(Planner *planner);      /* change_field.c */
void plan_link(Planner *planner);      /* change_link.c */
void plan_unlink(Planner *planner);    /* change_link.c */
void plan_influence(Planner *planner); /* change_link.c */
void plan_revert(Planner *planner);    /* change_link.c */
void plan_tie(Planner *planner);       /* change_tie.c */
void plan_untie(Planner *planner);     /* change_tie.c */
void plan_spawns(Planner *planner);    /* change_spawns.c */
void plan_cells(Planner *planner);     /* change_cells.c */
void plan_move(Planner *planner);      /* change_move.c */
void plan_replace(Planner *planner);   /* change_replace.c */
void plan_paste(Planner *planner);     /* change_paste.c */

/* These are in change_add.c. The first adds what the change `creates`, if anything. */
void plan_creation(Planner *planner);
void insert_include(Planner *planner, const char *xml);

/* These are in change_part.c. */
void plan_insert(Planner *planner);
void plan_raise(Planner *planner);
void plan_lower(Planner *planner);
void duplicate_part(Planner *planner);

/* Makes a new element with the settings, and first values for the other attributes that it
 * needs. */
char *starter_markup(const Node *parent, Element element, const Setting *settings);

/* Adds to `plan` the splices that give every reference the new id. It is in change_rename.c. */
void rename_references(const Planner *planner, Plan *plan, const char *new_id);

#endif
