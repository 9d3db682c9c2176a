/* Decides between overrides that change the same thing. A file outranks those that it includes,
 * directly or not, and any file outranks the library. The order of includes never counts. */
#ifndef COMPILER_CHECK_OVERRIDES_PRECEDENCE_H
#define COMPILER_CHECK_OVERRIDES_PRECEDENCE_H

#include "compiler/model/builder.h"

/* Whether the file that has `a` outranks the one that has `b`. Often neither does. */
bool outranks(Builder *builder, const Node *a, const Node *b);

/* A new array of the project's files, each after those that it outranks, and otherwise by path. */
GPtrArray *files_by_rank(const Project *project);

/* Whether two attributes are the same field with the same value, however it is spelt. */
bool say_the_same(const Attribute *a, const Attribute *b);

/* Reports that the overrides at two places disagree about `what`, and neither outranks the other.
 */
void report_competing(Builder *builder, Place place, Place other, const char *what);

#endif
