/* The passes that write a checked and numbered project into a blob's tables. They report only what
 * is past the limits of the blob's format, and goals that the planner's index has nothing for. */
#ifndef COMPILER_EMIT_EMIT_H
#define COMPILER_EMIT_EMIT_H

#include "compiler/emit/tables.h"
#include "compiler/lower/passes.h"
#include "compiler/model/behaviour.h"
#include "compiler/model/characters.h"

/* ---- The passes, each in the file of its name ----------------------------------------------- */

/* `drift_inputs` is what find_drift_inputs gives. */
void emit_traits(Tables *tables, const bool *drift_inputs);

/* `leaves` is what solve_characters gives. */
void emit_characters(Tables *tables, const PackedLeaves *leaves);

void emit_populations(Tables *tables);
void emit_named_values(Tables *tables);
void emit_policies(Tables *tables);
void emit_choices(Tables *tables);
void emit_statuses(Tables *tables);

/* Roles, rules and events. */
void emit_rules(Tables *tables);

/* Actions, goals and routines. */
void emit_behaviours(Tables *tables);

/* It needs every action, with no error in any. */
void emit_fingerprints(Tables *tables);

/* What samples and watched conditions read. It needs every trait, rule and status, with no error.
 */
void emit_sources(Tables *tables);

/* What the planner may pass over. It needs every rule and behaviour. */
void emit_topics(Tables *tables);

/* Former ids, and the hash table that finds records by id. It needs every labelled record. */
void emit_names(Tables *tables);

/* The expressions and effects of scenarios. It notes in the model where they went. It runs last, so
 * that everything else is where it would be in the blob that ships. */
void emit_scenarios(Tables *tables);

/* rules.c: marks the events, if any expression or effect that was emitted reads an item. */
void emit_item_flags(Tables *tables);

/* ---- What the passes share ------------------------------------------------------------------ */

/* code.c: each gives MIEN_NONE for null. A program runs for an entity, unless given another store.
 */
uint32_t tables_program(Tables *tables, const Expression *expression);
uint32_t tables_program_in(Tables *tables, const Expression *expression, uint32_t store);
uint32_t tables_word(Tables *tables, const char *word);

/* code.c */
mien_amount tables_amount(Tables *tables, Amount amount);
mien_amount tables_amount_in(Tables *tables, Amount amount, uint32_t store);
mien_criterion tables_criterion(Tables *tables, const Criterion *criterion);
mien_span tables_tags(Tables *tables, char **tags);
uint16_t tables_subject(Tables *tables, Who who);

/* characters.c: `sets` must be in the order of compare_sets. */
mien_span tables_keeps(Tables *tables, const GArray *sets);

/* rules.c */
mien_span tables_effects(Tables *tables, const GPtrArray *effects);

#endif
