/* What characters in XML and characters in CSV have in common. */
#ifndef COMPILER_CHECK_CHARACTERS_H
#define COMPILER_CHECK_CHARACTERS_H

#include "compiler/model/behaviour.h"

/* False if no more can be declared. */
bool declare_character(Project *project, Character *character);

/* False, with an error, for a formula. */

/* False, with an error, for a value that the trait cannot have. The range of a linked trait is only
 * known once it has been flattened. */
bool check_value(Project *project, const Trait *trait, double value, Place place);

/* cast.c: declares the characters in the file that a <cast> names. */
void read_cast(Project *project, const Node *node, bool taken);

#endif
