/* Edits XML by splices that follow the style of the text around them: its quotes, indentation and
 * line ends. Every other byte of the file is kept, which rules out writing it afresh. */
#ifndef COMPILER_EDIT_MARKUP_H
#define COMPILER_EDIT_MARKUP_H

#include "compiler/edit/plan.h"
#include "compiler/source/node.h"

/* Makes a self-closing tag from pairs of a Field and its text, ended by FIELD_END. Null or empty
 * text leaves that attribute out. */
char *markup_tag(Element element, ...);

/* The same, from an array that is indexed by Field. Attributes are written in the table's order. */
char *markup_tag_of(Element element, const char *const *texts);

/* Puts `child` inside the self-closing `tag`, indented in the style of the file that has `near`. */
char *markup_nest(const Node *near, const char *tag, const char *child);

char *markup_note(const char *text);

/* Null text removes the attribute. */
void markup_set(Plan *plan, const Node *node, Field field, const char *text);

/* Inserts `xml`, which has LF line ends and starts unindented, after `sibling`. If that is null, it
 * goes after the last child that is a `kind`, or else at the end. */
void markup_insert(Plan *plan, const Node *parent, Element kind, const Node *sibling,
                   const char *xml);
void markup_insert_first(Plan *plan, const Node *parent, const char *xml);

void markup_replace(Plan *plan, const Node *node, const char *xml);
void markup_remove(Plan *plan, const Node *node);

/* Swaps two children of one parent. Their comments move with them. */
void markup_swap(Plan *plan, const Node *a, const Node *b);

/* Moves a node, with its comments, to a parent in another file. */
void markup_move(Plan *plan, const Node *node, const Node *parent);

/* Gives a node's text with `changes` applied, in the form that markup_insert takes. */
char *markup_copy(Plan *changes, const Node *node);

#endif
