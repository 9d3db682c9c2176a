/* The passes that turn a checked project into a blob's tables, in the order that they run. */
#ifndef COMPILER_EMIT_EMIT_H
#define COMPILER_EMIT_EMIT_H

#include "compiler/emit/tables.h"

/* emit_code.c. A null expression or word gives MIEN_NONE. A program runs for an entity, unless it
 * is given another store. */
uint32_t tables_program(Tables *tables, const Expression *expression);
uint32_t tables_program_in(Tables *tables, const Expression *expression, uint32_t store);
mien_amount tables_amount(Tables *tables, Amount amount);
mien_criterion tables_criterion(Tables *tables, const Criterion *criterion);
uint32_t tables_word(Tables *tables, const char *word);
mien_span tables_tags(Tables *tables, char **tags);
uint16_t tables_subject(Tables *tables, Who who);

/* emit_code.c: the traits that the expression reads must have been measured. It may be null. */
const Findings *expression_measure(const Expression *expression, uint32_t store);

/* emit_rules.c: gives roles, events and motives their places, for code to refer to. */
void number_behaviour(Tables *tables);

/* emit_traits.c */
void emit_traits(Tables *tables);

/* settle.c: works out each character's leaves with the runtime's solver, and reports sets that
 * cannot hold. Needs the traits emitted. */
void settle_characters(Tables *tables);

/* settle.c: appends the sets that a character passes to its heirs. */
void collect_keeps(const Character *character, GArray *sets);

/* emit_cast.c */
void emit_characters(Tables *tables);
mien_span tables_keeps(Tables *tables, GArray *sets); /* sorts them */

/* emit_populations.c */
void emit_populations(Tables *tables);

/* emit_policies.c: also gives them their places, for code to refer to. */
void emit_policies(Tables *tables);

/* emit_choices.c */
void emit_choices(Tables *tables);

/* emit_rules.c: roles, rules and events; and a list of Effect. */
void emit_rules(Tables *tables);
mien_span tables_effects(Tables *tables, const GPtrArray *effects);

/* emit_motives.c */
void emit_behaviours(Tables *tables);

/* emit_names.c: former ids, and the table that finds records by id. */
void emit_names(Tables *tables);

/* emit_scenarios.c: for a playtest only. It comes last, so that it moves nothing that ships. */
void emit_scenarios(Tables *tables);

#endif
