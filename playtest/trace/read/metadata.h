/* The entities, places and definitions in a trace. They never change once read, so threads may
 * share them. */
#ifndef PLAYTEST_TRACE_READ_METADATA_H
#define PLAYTEST_TRACE_READ_METADATA_H

#include "playtest/trace/database.h"

typedef struct TraceEntity {
    int64_t number;
    const char *id;
    const char *name;
    bool is_thing;
    bool is_controlled;
} TraceEntity;

/* A choice or a trait of characters, by which a view can colour or group them. */
typedef struct Measure {
    const char *id;
    bool is_choice;
    bool is_targeted;
    double min; /* This and the rest describe a trait. An unbounded one has min above max. */
    double max;
    const char *low;
    const char *high;
} Measure;

typedef struct TracePlace {
    const char *name;
    Point middle;
    double radius;
} TracePlace;

typedef struct TraceMetadata {
    const char *scenario;
    const char *seed;
    mien_time reached;
    bool is_finished;
    double sight;
    double field_of_view;

    GPtrArray *entities; /* in order of number */
    GPtrArray *measures; /* choices first */
    GPtrArray *places;   /* of TracePlace */
    GPtrArray *events;   /* the ids of the events, and then those of the actions */
    GHashTable *phrases; /* each action's phrase, by its id */
    Pool *pool;
} TraceMetadata;

/* Returns null, with a TRACE_ERROR, if the trace is damaged or holds no play. */
TraceMetadata *metadata_read(Database *trace, GError **error);
TraceMetadata *metadata_ref(TraceMetadata *metadata);
void metadata_unref(TraceMetadata *metadata);

/* Each of these returns null if there is no such thing. `id` may be null. */
const TraceEntity *metadata_entity(const TraceMetadata *metadata, int64_t number);
const Measure *metadata_measure(const TraceMetadata *metadata, const char *id);
const char *metadata_name(const TraceMetadata *metadata, int64_t number);

/* Returns a few words on an action under way, such as "off to shout at Ann", or null if there is
 * none. `stage` is the kind of the action's latest notice. */
const char *metadata_caption(const TraceMetadata *metadata, Pool *pool, const char *action,
                             int64_t target, uint32_t stage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TraceMetadata, metadata_unref)

#endif
