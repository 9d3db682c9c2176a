/* Puts packed rows back into temporary tables, so that the same SQL reads a plain trace and a
 * packed one. A reader asks for the rows that it needs just before it queries them. On a plain
 * trace these do nothing. */
#ifndef PLAYTEST_TRACE_PACK_UNPACK_H
#define PLAYTEST_TRACE_PACK_UNPACK_H

#include "playtest/trace/database.h"

/* Every row of `sample` and `position`. */
void unpack_samples(Database *trace);

/* One decision's rows of `candidate`, `reason` and `part`. */
void unpack_decision(Database *trace, int64_t decision);

/* The rows of `candidate` in which an entity weighed one behaviour or line, or any line of one
 * choice. `id` may be null. */
void unpack_candidates(Database *trace, int64_t entity, const char *id);

#endif
