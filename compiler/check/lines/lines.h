/* The parts of reading a choice that only lines need. choices.c calls them. */
#ifndef COMPILER_CHECK_LINES_LINES_H
#define COMPILER_CHECK_LINES_LINES_H

#include "compiler/check/shared.h"
#include "compiler/model/choices.h"

/* sheets.c */

/* A HeadingTest for a sheet of lines. */
bool is_line_heading(const char *heading, const void *data);

/* speech.c */

/* Decides which choices have lines, and declares the events that those are heard as. Every option
 * and every other event must have been declared. */
void declare_speech(Builder *builder);

/* lines.c */

/* Puts an option's `speaker` and `if` in front of its other criteria. */
void read_conditions(Builder *builder, Option *option, Context context);

/* Reads the attributes of a choice's lines, or reports them if it has no lines. Its options must
 * have their criteria. */
void read_lines(Builder *builder, Choice *choice);

/* Reports lines that have the same key and different texts. */
void check_line_keys(Builder *builder);

#endif
