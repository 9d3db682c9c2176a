/* What `run` and `test` share: loading a source to play, and the options that name its parts. */
#ifndef CLI_SCENARIOS_H
#define CLI_SCENARIOS_H

#include "cli/command.h"
#include "playtest/sim/play.h"

#define SET_OPTION(variable)                                                                       \
    LIST_OPTION("set", variable, "Set a trait after the starting state", "CHARACTER:TRAIT=V")

#define WITHOUT_OPTION(invocation)                                                                 \
    LIST_OPTION("without", &(invocation)->without,                                                 \
                "Switch off a rule, action, goal or routine, or a policy's training", "ID")

/* As `load`, but with the scenarios in the blob. Complains of a blob, which has none, and of a
 * --without that names nothing. */
ExitCode load_playable(Invocation *invocation, const char *path, const Compilation **loaded);

/* The first playable scenario that has the id, or any id if that is null. Null if there is none. */
const Scenario *find_scenario(const Compilation *compilation, const char *id);
ExitCode complain_of_scenario(const Compilation *compilation, const char *path, const char *id);

/* Complains unless the scenario spawns someone, or a crowd, with the id. */
bool find_slots(const Scenario *scenario, const char *id, Slots *slots);

/* The --set options, which may be null, as Overrides. Null after complaining. */
GArray *read_overrides(const Compilation *compilation, const Scenario *scenario, char *const *sets);

#endif
