/* The words that the editor shows for elements and fields. Most come from the element table, so a
 * new element needs nothing here. */
#ifndef EDITOR_MODEL_LABELS_H
#define EDITOR_MODEL_LABELS_H

#include "compiler/edit/address.h"

/* A pseudo-field that stands for a <note>'s text in a list of fields. */
#define FIELD_NOTE FIELD_COUNT

char *field_label(Field field);
ValueType field_type(Field field);

/* Says what the field means and what it takes, in the window's words. */
char *field_help(Field field);

/* Returns the unit of a plain number in the field, such as "seconds", or null if it has none. */
const char *field_unit(Field field);

/* Returns what an empty field shows as an example, or null. */
const char *field_example(Field field);
bool field_is_time(Field field);

/* Returns a copy whose first letter is a capital. */
char *capitalised(const char *text);

/* Returns the label for leaving a keyword field out, or null if that means one of its keywords. */
const char *field_absence(Field field);

/* The singular and plural nouns for a kind of element. */
const char *element_noun(Element element);
char *element_help(Element element);
char *element_plural(Element element);

/* Returns the definition's id. A file is titled by its name, and a rule with no id by its
 * sentence. */
char *definition_title(const Project *project, const Node *node);

/* Returns the element's attributes on one line. */
char *node_summary(const Node *node);

#endif
