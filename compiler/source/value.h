#ifndef COMPILER_SOURCE_VALUE_H
#define COMPILER_SOURCE_VALUE_H

#include "compiler/source/node.h"

/* Checks an attribute's text against its field's type, and fills in its number or `invalid`. */
void attribute_interpret(Attribute *attribute, Diagnostics *diagnostics);

#endif
