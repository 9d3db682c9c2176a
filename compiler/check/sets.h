/* Reads a <set>, and checks that a trait can be given a value. */
#ifndef COMPILER_CHECK_SETS_H
#define COMPILER_CHECK_SETS_H

#include "compiler/model/builder.h"
#include "compiler/model/characters.h"
#include "compiler/source/sheet.h"

/* Reads a <set> on a character, a thing or a tie. False after an error. */
bool read_set(Builder *builder, const Node *node, mien_scope scope, Set *set);

/* False, with an error, for a formula, or for a trait that `scope` does not store. */
bool check_settable(Builder *builder, const Trait *trait, mien_scope scope, Place place);

/* False, with an error, for a value that the trait cannot have. The range of a linked trait is only
 * known once it has been flattened. */
bool check_value(Builder *builder, const Trait *trait, double value, Place place);

/* False, with an error at the node that would move it by degrees, if the trait has named values. */
bool check_gradual(Builder *builder, const Trait *trait, const Node *node, const char *advice);

/* These read a number, or the name of one of the trait's values. They are false after an error. */
bool read_value_word(Builder *builder, const Trait *trait, const char *word, Place place,
                     double *value);
bool read_value(Builder *builder, const Trait *trait, const Attribute *attribute, double *value);

/* The same for a set that has its trait and its place. It is also false if the cell is empty. */
bool read_value_cell(Builder *builder, const Sheet *sheet, Cell cell, Set *set);

#endif
