/* Splices that change XML in the manner of the text around them: its quotes, indent and line ends.
 */
#ifndef COMPILER_EDIT_MARKUP_H
#define COMPILER_EDIT_MARKUP_H

#include "compiler/edit/plan.h"
#include "compiler/source/node.h"

/* A tag that closes itself, from pairs of a Field and its text, ended by FIELD_END. Null or empty
 * text leaves that attribute out. */
char *markup_tag(Element element, ...);

/* The same from a text, or null, for each Field. They are written in the order of the table. */
char *markup_tag_of(Element element, const char *const *texts);

/* `tag` with `child` inside it, indented as in the file that `near` is in. */
char *markup_nest(const Node *near, const char *tag, const char *child);

char *markup_note(const char *text);

/* Null text removes the attribute. */
void markup_set(Plan *plan, const Node *node, Field field, const char *text);

/* `xml` uses LF and starts at no indent. It goes after `sibling`; if that is null, after the last
 * child of the same element as `kind`, or else last. */
void markup_insert(Plan *plan, const Node *parent, Element kind, const Node *sibling,
                   const char *xml);
void markup_insert_first(Plan *plan, const Node *parent, const char *xml);

void markup_replace(Plan *plan, const Node *node, const char *xml);
void markup_remove(Plan *plan, const Node *node);

/* Two children of one parent trade places, each with its comments. */
void markup_swap(Plan *plan, const Node *a, const Node *b);

/* A node's text with `changes` made, in the form that markup_insert takes. */
char *markup_copy(Plan *changes, const Node *node);

#endif
