/* What the files that plan changes share. */
#ifndef COMPILER_EDIT_PLANNER_H
#define COMPILER_EDIT_PLANNER_H

#include "compiler/edit/change.h"

typedef struct Planner {
    const Project *project;
    const Change *change;
    const Node *root;
    const Named *named; /* what the change is to or within; null if that is new, or a file */
    const Node *node;   /* what it is to; null if that is new, or a row of a cast */
    Plan *plan;
} Planner;

bool is_editable(const Planner *planner, const Node *node);

/* Refuses, and gives false, if the thing is in the library. */
bool require_editable(Planner *planner, const Named *named);

/* Whether the change is to all of something that the project knows by its id. */
bool is_to_named(const Planner *planner);

bool is_id_in_use(const Project *project, Element element, const char *id);

/* Refuses, and gives false, unless the change is to an element that can be edited. */
bool require_element(Planner *planner);

/* A former id can lead to only one thing. */
void drop_former_ids(Plan *changes, const Node *node);

/* Refuses, and gives null, if there is no such trait. */
const Trait *require_trait(Planner *planner, const char *id);

/* The same, and also if it is a trait of ties or of the world. */
const Trait *require_entity_trait(Planner *planner, const char *id);

/* How to name `to` from inside `trait`. */
const char *id_from(const Trait *trait, const Trait *to);

/* Puts `xml` in the trait's override, making one if there is none. */
void add_to_override(Planner *planner, const Trait *trait, Element element, const char *xml);

/* Removes a child of an override, and the override too if that leaves it saying nothing. */
void remove_from_override(Planner *planner, const Node *child);

/* Removes the attributes from `first` to FIELD_OFFSET, which only a leaf can have. */
void drop_leaf_fields(Planner *planner, const Trait *trait, Field first);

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
void plan_revert(Planner *planner);    /* change_link.c */
void plan_replace(Planner *planner);   /* change_replace.c */

/* change_part.c: changes that need nothing but the element table, and so suit any element. */
void plan_insert(Planner *planner);
void plan_raise(Planner *planner);
void plan_lower(Planner *planner);
void duplicate_part(Planner *planner);

/* A new element with the settings, and whatever else it needs to be sound that can be guessed. */
char *starter_markup(const Node *parent, Element element, const Setting *settings);

/* change_rename.c: adds to `plan` the splices that make references say the new id. */
void rename_references(const Planner *planner, Plan *plan, const char *new_id);

#endif
