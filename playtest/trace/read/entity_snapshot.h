/* Everything that a trace holds about one character, one thing or the world, at one moment. */
#ifndef PLAYTEST_TRACE_READ_ENTITY_SNAPSHOT_H
#define PLAYTEST_TRACE_READ_ENTITY_SNAPSHOT_H

#include "playtest/trace/read/world_snapshot.h"

enum { HISTORY_POINTS = 160 };

/* A range wider than this is that of an unbounded formula. */
#define WIDEST_RANGE 1e30

/* One of the entity's traits, or a trait of its tie to `other`. */
typedef struct Gauge {
    const char *trait;
    const char *title;
    const char *aspect;
    const char *low; /* the labels of its poles, or empty */
    const char *high;
    int64_t other; /* or NOBODY_NUMBER */
    double min;    /* for an unbounded formula, the least and most that it has been */
    double max;
    bool is_formula;
    bool has_moved;
    double value;
    float history[HISTORY_POINTS]; /* over the whole span; NaN before its first sample */
} Gauge;

/* One row of a list of choices, ties or memories. */
typedef struct Fact {
    const char *text;
    const char *detail;
    const char *id; /* the id of the choice or the event, or null */
    int64_t other;  /* the far end of a tie, or NOBODY_NUMBER */
} Fact;

typedef struct Span {
    mien_time from;
    mien_time to;
} Span;

/* Fills in the gauge's history, and its value at `now`, from its `trait` and `other`. */
void gauge_read_history(Gauge *gauge, Database *trace, int64_t entity, mien_time now, Span span);

typedef struct EntitySnapshot {
    int64_t entity;
    mien_time time;
    Span span;
    Activity activity;
    const char *doing; /* each of these three sentences may be null */
    const char *plan;
    const char *routine;

    GPtrArray *gauges;   /* of Gauge: its own traits in the order written, then those of its ties */
    GPtrArray *choices;  /* of Fact: the choice, and its answer */
    GPtrArray *ties;     /* of Fact: the other's name, and this entity's roles toward it */
    GPtrArray *memories; /* of Fact: what happened, and when and how surely; the latest first */
    Pool *pool;
} EntitySnapshot;

EntitySnapshot *entity_snapshot_read(Database *trace, const TraceMetadata *metadata, int64_t entity,
                                     mien_time time, Span span);
void entity_snapshot_free(EntitySnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EntitySnapshot, entity_snapshot_free)

#endif
