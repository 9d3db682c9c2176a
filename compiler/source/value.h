/* Checks an attribute's text against the type of its field. */
#ifndef COMPILER_SOURCE_VALUE_H
#define COMPILER_SOURCE_VALUE_H

#include "compiler/source/node.h"

/* Fills in the attribute's number. If the text is bad, reports that and sets `invalid`. */
void attribute_interpret(Attribute *attribute, Diagnostics *diagnostics);

#endif
