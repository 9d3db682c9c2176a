/* What the files that write a trace share. */
#ifndef PLAYTEST_TRACE_PARTS_H
#define PLAYTEST_TRACE_PARTS_H

#include "playtest/database.h"

enum { WORLD_NUMBER = 0, NOBODY_NUMBER = -1 };

/* An entity's number in the trace. */
static inline int64_t figure_number(const Figure *figure)
{
    return figure ? (int64_t)figure->slot + 1 : NOBODY_NUMBER;
}

static inline int64_t line_of(const Node *node)
{
    return place_position(node_place(node)).line;
}

/* trace_content.c: writes all that is known before the play starts. Gives a table from each Motive
 * to the number of its first criterion; its wants follow its criteria. */
GHashTable *trace_content(Database *database, const Play *play);

/* trace_samples.c */
typedef struct Sampler Sampler;

Sampler *sampler_new(Database *database, const Play *play);
void sampler_free(Sampler *sampler);

/* Writes the traits, ties and positions that have changed. */
void sampler_take(Sampler *sampler, Play *play);

#endif
