/* The passes that turn files into a checked project, in the order that driver.c runs them. Each
 * goes on after an error, so that one run reports every problem. */
#ifndef COMPILER_CHECK_PASSES_H
#define COMPILER_CHECK_PASSES_H

#include "compiler/model/project.h"

/* includes.c: reads the root file, whose bytes are given, and all that it includes. */
void read_files(Project *project, const char *path, GBytes *bytes);

/* includes.c: the text of a <cast>. Null after an error, or if it has been read already. */
Source *read_cast_source(Project *project, const Attribute *href);

/* models.c: declares models and traits, and attaches overrides. */
void declare_traits(Project *project);

/* links.c */
void read_links(Project *project);

/* definitions.c */
void read_ranges(Project *project);

/* characters.c: things too. */
void read_characters(Project *project);

/* declare.c: tags, roles, events, rules, actions, goals and routines. */
void declare_behaviour_ids(Project *project);

/* definitions.c: starts, drift, offsets and formulas. */
void define_traits(Project *project);

/* choices.c */
void read_choices(Project *project);

/* policies.c: those for choices become considerations at once, for score() to copy. */
void read_policies(Project *project);

/* populations.c */
void read_populations(Project *project);

/* ties.c: roles' inverses, and the ties and offers of characters and things. */
void read_ties(Project *project);

/* rules.c: events too. */
void read_rules(Project *project);

/* motives.c: actions, goals and routines. */
void read_behaviours(Project *project);

/* policies.c: makes the others considerations of their actions. */
void attach_policies(Project *project);

/* partial.c: decides what is taken from files that were included with `only`. */
void take_needed(Project *project);

/* weights.c */
void read_weights(Project *project);

/* ties.c: the way back for each role, once it is known who is taken. */
void add_inverse_ties(Project *project);

/* order.c: finds cycles and depths, and numbers the traits. False past the limit on traits. */
bool order_traits(Project *project);

/* flatten.c: false past the limit on terms. */
bool flatten_traits(Project *project);

/* scenario.c */
void read_scenarios(Project *project);

#endif
