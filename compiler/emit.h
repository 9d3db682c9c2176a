/* The passes that turn a checked project into a blob's tables, in the order that they run. */
#ifndef COMPILER_EMIT_H
#define COMPILER_EMIT_H

#include "compiler/tables.h"

/* emit_traits.c */
void emit_traits(Tables *tables);

/* settle.c: works out each character's leaves with the runtime's solver, and reports sets that
 * cannot hold. Needs the traits emitted. */
void settle_characters(Tables *tables);

/* settle.c: appends the sets that a character passes to its heirs. */
void collect_keeps(const Character *character, GArray *sets);

/* emit_cast.c */
void emit_characters(Tables *tables);
void emit_populations(Tables *tables);

/* emit_choices.c */
void emit_choices(Tables *tables);

/* emit_names.c: former ids, and the table that finds records by id. */
void emit_names(Tables *tables);

#endif
