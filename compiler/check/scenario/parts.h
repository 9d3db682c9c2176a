/* What the files that read a scenario share. */
#ifndef COMPILER_CHECK_SCENARIO_PARTS_H
#define COMPILER_CHECK_SCENARIO_PARTS_H

#include "compiler/check/shared.h"

typedef struct ScenarioReader {
    Builder *builder;
    Scenario *scenario;
    GPtrArray *nodes;   /* its children, after those that it inherits */
    GHashTable *inputs; /* see Context */
    Registry tallies;   /* those with ids */
} ScenarioReader;

/* scenario.c */

/* Warns if the time in a field is after the scenario's end. */
void check_in_time(const ScenarioReader *reader, const Node *node, Field field);

/* scenario_probes.c */

Context scenario_context(const ScenarioReader *reader, bool has_self);

/* Both give null for null. */
const Probe *probe_of(const ScenarioReader *reader, const Expression *expression);
const Probe *read_probe(const ScenarioReader *reader, const Attribute *attribute, Context context);

/* Reports what an `only` left out of the blob: a scenario must not change what is shipped. `named`
 * may be null. */
bool check_taken(const ScenarioReader *reader, const Named *named, Place place);
void check_effect(const ScenarioReader *reader, const Effect *effect);

/* An expression's sides of `and`, as Clauses. */
GArray *split_clauses(const ScenarioReader *reader, const Expression *expression);

/* scenario_stage.c */

/* Places, walls, gaits, and the ids of everyone who is ever spawned. */
void read_stage(ScenarioReader *reader);

const Spawn *read_spawn(const ScenarioReader *reader, const Node *node);

/* The place that a field names, or the node's x and y; or null. */
const Area *read_area(const ScenarioReader *reader, const Node *node, Field field);

/* Null for a null attribute. */
const Group *read_group(const ScenarioReader *reader, const Attribute *list);
void report_not_spawned(const ScenarioReader *reader, const char *id, Place place);

/* scenario_timeline.c */
void read_timeline(const ScenarioReader *reader);

/* scenario_expect.c */
void declare_tallies(ScenarioReader *reader);
void read_tallies(const ScenarioReader *reader);

/* What a list of happenings stands for at its node's stages, as Matches. */
GArray *read_matches(const ScenarioReader *reader, const Attribute *list);

/* scenario_lessons.c: finds the scenario of each <train> in a file; and reads those of one. */
void declare_lessons(Builder *builder, const File *file);
void read_lessons(const ScenarioReader *reader);

#endif
