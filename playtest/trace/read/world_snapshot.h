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
    const char *group;   /* its option or its action; null for none */
    double value;        /* of a trait, or NaN */
} EntityState;

typedef struct Sound {
    Point position;
    double reach;
    const char *event;
    double age; /* from 0, just made, to 1, about to go */
} Sound;

typedef struct WorldSnapshot {
    GArray *states; /* of those who are there */
    GArray *sounds;
    GArray *walls; /* pairs of Points */
    Pool *pool;
} WorldSnapshot;

typedef struct SnapshotOptions {
    mien_time time;
    const Measure *measure;   /* null groups them by action */
    int64_t about;            /* the target of a choice that needs one, if there is no player */
    mien_time sound_duration; /* how long a sound is shown; zero for not at all */
} SnapshotOptions;

/* As the trace's samples have it. */
WorldSnapshot *world_snapshot_read(Database *trace, const TraceMetadata *metadata,
                                   const SnapshotOptions *view);

/* As the play has it now. Its trace gives the sounds. */
WorldSnapshot *world_snapshot_of_play(Play *play, Database *trace, const TraceMetadata *metadata,
                                      const SnapshotOptions *view);

void world_snapshot_free(WorldSnapshot *world_snapshot);

/* Null if that one is not there. */
const EntityState *world_snapshot_find(const WorldSnapshot *world_snapshot, int64_t number);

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
