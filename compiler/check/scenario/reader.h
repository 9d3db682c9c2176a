/* What the files that read a scenario share. */
#ifndef COMPILER_CHECK_SCENARIO_READER_H
#define COMPILER_CHECK_SCENARIO_READER_H

#include "compiler/check/shared.h"

typedef struct ScenarioReader {
    Builder *builder;
    Scenario *scenario;
    GPtrArray *nodes;   /* its children, after those that it inherits */
    GHashTable *inputs; /* the measures of tallies; see Context */
    Registry tallies;   /* those with ids */
} ScenarioReader;

/* scenario.c */

/* Warns if the time in a field is after the scenario's end. */
void check_in_time(const ScenarioReader *reader, const Node *node, Field field);

/* probes.c */

Context scenario_context(const ScenarioReader *reader, bool has_self);

/* Both give null for null. */
const Probe *probe_of(const ScenarioReader *reader, const Expression *expression);
const Probe *read_probe(const ScenarioReader *reader, const Attribute *attribute, Context context);

/* False, with an error, for a definition that an `only` left out. A scenario cannot bring it in,
 * since tests must not change the blob that ships. Null gives false with no error. */
bool check_taken(const ScenarioReader *reader, const Named *named, Place place);
void check_effect(const ScenarioReader *reader, const Effect *effect);

/* Splits an expression at each outermost `and`, into an array of Clause. */
GArray *split_clauses(const ScenarioReader *reader, const Expression *expression);

/* stage.c */

/* Reads places, walls, gaits and the opening spawns, and gives a slot to every entity that is ever
 * spawned. */
void read_stage(ScenarioReader *reader);

const Spawn *read_spawn(const ScenarioReader *reader, const Node *node);

/* The place that a field names, or the node's x and y; or null. */
const Area *read_area(const ScenarioReader *reader, const Node *node, Field field);

/* Null for a null attribute. */
const Group *read_group(const ScenarioReader *reader, const Attribute *list);
void report_not_spawned(const ScenarioReader *reader, const char *id, Place place);

/* timeline.c */
void read_timeline(const ScenarioReader *reader);

/* expectations.c */
void declare_tallies(ScenarioReader *reader);
void read_tallies(const ScenarioReader *reader);

/* The notices that a list of ids and tags stands for, at the stages that its node names, as an
 * array of Match. */
GArray *read_matches(const ScenarioReader *reader, const Attribute *list);

/* training.c: finds the scenario of each <train> in a file, and reads those of one scenario. */
void declare_lessons(Builder *builder, const File *file);
void read_lessons(const ScenarioReader *reader);

#endif
