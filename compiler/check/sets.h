/* Reads a <set>, and checks that a trait can be given a value. */
#ifndef COMPILER_CHECK_SETS_H
#define COMPILER_CHECK_SETS_H

#include "compiler/model/builder.h"
#include "compiler/model/characters.h"

/* Reads a <set> on a character, a thing or a tie. False after an error. */
bool read_set(Builder *builder, const Node *node, mien_scope scope, Set *set);

/* False, with an error, for a formula, or for a trait that `scope` does not store. */
bool check_settable(Builder *builder, const Trait *trait, mien_scope scope, Place place);

/* False, with an error, for a value that the trait cannot have. The range of a linked trait is only
 * known once it has been flattened. */
bool check_value(Builder *builder, const Trait *trait, double value, Place place);

#endif
