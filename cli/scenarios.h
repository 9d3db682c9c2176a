/* What the commands that play scenarios share: loading a source, and reading the options that name
 * its parts. */
#ifndef CLI_SCENARIOS_H
#define CLI_SCENARIOS_H

#include "cli/options.h"
#include "playtest/sim/play.h"

#define SET_OPTION(variable)                                                                       \
    LIST_OPTION("set", variable, "Set a trait after the starting state", "CHARACTER:TRAIT=V")

#define WITHOUT_OPTION(invocation)                                                                 \
    LIST_OPTION("without", &(invocation)->without,                                                 \
                "Switch off a rule, action, goal or routine, or a policy's training", "ID")

#define JOBS_OPTION(variable)                                                                      \
    TEXT_OPTION("jobs", 'j', variable, "Use this many threads, not every core", "N")

enum { DEFAULT_SEEDS = 20 };

/* Reads the text of that option, which may be null. Complains if it is bad. */
bool read_jobs(const char *text, uint32_t *threads);

/* Like load_project, but compiles the scenarios into the blob. Complains if the file is a blob,
 * which has no scenarios, or if a --without names nothing. */
ExitCode load_playable(Invocation *invocation, const char *path, const Compilation **loaded);

/* Like load_project, but a blob comes with as much of its project as it tells. */
ExitCode load_explainable(Invocation *invocation, const char *path, const Compilation **loaded);

/* Returns the playable scenario with this id, or the first if `id` is null. Returns null if there
 * is none. */
const Scenario *find_scenario(const Compilation *compilation, const char *id);
/* Says why find_scenario found nothing. */
ExitCode complain_of_scenario(const Compilation *compilation, const char *path, const char *id);

/* Finds the slots of a spawn or crowd. Complains if the scenario has none with this id. */
bool find_slots(const Scenario *scenario, const char *id, Slots *slots);

/* Turns the --set options, which may be null, into an array of Override. Complains and returns null
 * if one is bad. */
GArray *read_overrides(const Compilation *compilation, const Scenario *scenario, char *const *sets);

/* Prints one line of a story. It suits StoryOptions.tell. */
void print_sentence(void *data, mien_time time, const char *sentence);

#endif
