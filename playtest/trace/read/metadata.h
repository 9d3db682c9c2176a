/* The entities, places and definitions in a trace. They never change once read, so threads may
 * share them. */
#ifndef PLAYTEST_TRACE_READ_METADATA_H
#define PLAYTEST_TRACE_READ_METADATA_H

#include "playtest/trace/database.h"

typedef struct TraceEntity {
    int64_t number;
    const char *id;
    const char *name;
    const char *definition; /* the id of its character, thing or population */
    bool is_thing;
    bool is_controlled;
} TraceEntity;

/* A choice or a trait, by which a view can colour, group or plot entities. */
typedef struct Measure {
    const char *id;
    bool is_choice;
    bool is_targeted;
    double min; /* This and the rest describe a trait. An unbounded one has min above max. */
    double max;
    const char *low;
    const char *high;
    const char *title;
    bool is_of_ties;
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
    GPtrArray *measures; /* the choices, and then the traits of characters */
    GPtrArray *traits;   /* of Measure: those of characters, things and ties */
    GPtrArray *places;   /* of TracePlace */
    GPtrArray *events;   /* the ids of the events, and then those of the actions */
    GHashTable *phrases; /* each action's phrase, by its id */
    GHashTable *titles;  /* by id */
    GHashTable *values;  /* from the id of a leaf with named values to a GPtrArray of them */
    Pool *pool;
} TraceMetadata;

/* Returns null, with a TRACE_ERROR, if the trace is damaged or holds no play. */
TraceMetadata *metadata_read(Database *trace, GError **error);
TraceMetadata *metadata_ref(TraceMetadata *metadata);
void metadata_unref(TraceMetadata *metadata);

/* Each of these returns null if there is no such thing. `id` may be null. */
const TraceEntity *metadata_entity(const TraceMetadata *metadata, int64_t number);
const Measure *metadata_measure(const TraceMetadata *metadata, const char *id);
const TraceEntity *metadata_entity_called(const TraceMetadata *metadata, const char *id);
const Measure *metadata_trait(const TraceMetadata *metadata, const char *id);
const char *metadata_name(const TraceMetadata *metadata, int64_t number);
const char *metadata_value_name(const TraceMetadata *metadata, const char *trait, double value);

/* Returns a definition's name, or else its own id in words. An unknown id is returned as it is. */
const char *metadata_title(const TraceMetadata *metadata, const char *id);

/* Returns a few words on an action under way, such as "off to shout at Ann", or null if there is
 * none. `stage` is the kind of the action's latest notice. */
const char *metadata_caption(const TraceMetadata *metadata, Pool *pool, const char *action,
                             int64_t target, uint32_t stage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TraceMetadata, metadata_unref)

#endif
