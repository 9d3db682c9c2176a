/* The passes that read a project's files into its model, and check it. driver.c has their order.
 * Each goes on after an error, so that one run reports every problem. */
#ifndef COMPILER_CHECK_PASSES_H
#define COMPILER_CHECK_PASSES_H

#include "compiler/model/builder.h"

/* lines/sheets.c: makes an <option> node for each row of every <lines>, and lists them in the
 * project's `line_rows`. It runs first, so that overrides can change them. */
void read_line_sheets(Builder *builder);

/* traits/models.c: declares models and traits, and attaches overrides to traits. */
void declare_traits(Builder *builder);

/* traits/links.c: resolves links, and so decides each trait's form. */
void read_links(Builder *builder);

/* traits/traits.c: the ranges of leaves and formulas. */
void read_ranges(Builder *builder);

/* characters.c: archetypes, characters, things and casts. */
void read_characters(Builder *builder);

/* behaviour_ids.c: declares tags, roles, statuses, events, rules, actions, goals and routines. */
void declare_behaviour_ids(Builder *builder);

/* choices.c: declares choices, their options, and the events that lines are heard as. */
void declare_choices(Builder *builder);

/* traits/traits.c: starts, drift, offsets and formulas. */
void define_traits(Builder *builder);

/* traits/statuses.c: statuses, and each trait's modifiers. */
void read_statuses(Builder *builder);

/* traits/influences.c: resolves influences, and gives each trait the expression that reading it
 * runs. */
void read_influences(Builder *builder);

/* choices.c: the criteria of options, and lines. */
void read_choices(Builder *builder);

/* policies.c: a policy for a choice becomes a consideration of its options at once, so that score()
 * includes it. */
void read_policies(Builder *builder);

/* populations.c: members, factors, and which traits vary. */
void read_populations(Builder *builder);

/* ties.c: the inverses of roles, and the ties and offers of characters and things. */
void read_ties(Builder *builder);

/* rules.c: events and rules. */
void read_rules(Builder *builder);

/* behaviours.c: actions, goals and routines. */
void read_behaviours(Builder *builder);

/* policies.c: makes each policy for actions a consideration of them. */
void attach_policies(Builder *builder);

/* include_only.c: decides what is taken from files that were included with `only`. */
void take_needed(Builder *builder);

/* weights.c: the policy `training` and those in `without` are left untrained. Either may be null.
 */
void read_weights(Builder *builder, const char *training, char *const *without);

/* ties.c: adds the tie back for each role that has an inverse. */
void add_inverse_ties(Builder *builder);

/* The rest check values against the ranges of linked traits, so they run after flatten_traits. */

/* scenario/scenario.c: scenarios, and the training that is done in them. */
void read_scenarios(Builder *builder);

/* ties.c: how many ties each character has, and the values that they set. */
void check_ties(Builder *builder);

/* populations.c: the numbers of each <normal>, <uniform>, <pick> and <some>. */
void read_distributions(Builder *builder);

#endif
