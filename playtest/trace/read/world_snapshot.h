/* Where everyone is at one moment, and what they are doing. */
#ifndef PLAYTEST_TRACE_READ_WORLD_SNAPSHOT_H
#define PLAYTEST_TRACE_READ_WORLD_SNAPSHOT_H

#include "playtest/trace/read/metadata.h"

typedef struct EntityState {
    int64_t number;
    bool is_placed;
    Point position;
    double facing;       /* in degrees */
    const char *caption; /* null if it is doing nothing */
    const char *group;   /* the option that it would choose, or its action; null for none */
    double value;        /* of the trait being measured, or NaN */
} EntityState;

typedef struct Sound {
    Point position;
    double reach;
    const char *event;
    double age; /* from 0 when it is made to 1 when it stops being shown */
} Sound;

typedef struct WorldSnapshot {
    GArray *states; /* of EntityState, for those who are present */
    GArray *sounds;
    GArray *walls; /* pairs of Points */
    Pool *pool;
} WorldSnapshot;

typedef struct SnapshotOptions {
    mien_time time;
    const Measure *measure;   /* null groups characters by their action */
    int64_t about;            /* the target for a choice that needs one, if there is no player */
    mien_time sound_duration; /* how long a sound is shown; zero for not at all */
} SnapshotOptions;

/* Reads a past moment from the trace's samples. */
WorldSnapshot *world_snapshot_read(Database *trace, const TraceMetadata *metadata,
                                   const SnapshotOptions *options);

/* Takes the present moment straight from a play. The sounds still come from its trace. */
WorldSnapshot *world_snapshot_of_play(Play *play, Database *trace, const TraceMetadata *metadata,
                                      const SnapshotOptions *options);

void world_snapshot_free(WorldSnapshot *snapshot);

/* Returns null if that entity is not present. */
const EntityState *world_snapshot_find(const WorldSnapshot *snapshot, int64_t number);

/* What someone had under way at a time. `action` is null for nothing. */
typedef struct Activity {
    const char *action;
    const char *cause;
    int64_t target;
    uint32_t stage;
} Activity;

Activity activity_read(Database *trace, Pool *pool, int64_t entity, mien_time time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WorldSnapshot, world_snapshot_free)

#endif
