/* Who and what is in a trace. It never changes once read, so threads may share it. */
#ifndef PLAYTEST_PROGRAMME_H
#define PLAYTEST_PROGRAMME_H

#include "playtest/database.h"

typedef struct Player {
    int64_t number;
    const char *id;
    const char *name;
    bool is_thing;
    bool is_controlled;
} Player;

/* A choice or a trait of characters, by which they can be told apart. */
typedef struct Measure {
    const char *id;
    bool is_choice;
    bool is_targeted;
    double min; /* these four are a trait's; an unbounded one has min above max */
    double max;
    const char *low;
    const char *high;
} Measure;

typedef struct Ground {
    const char *name;
    Point middle;
    double radius;
} Ground;

typedef struct Programme {
    const char *scenario;
    const char *seed;
    mien_time reached;
    bool is_finished;
    double sight;
    double field_of_view;

    GPtrArray *players;  /* in order of number */
    GPtrArray *measures; /* choices first */
    GPtrArray *places;   /* of Ground */
    GPtrArray *events;   /* their ids, and then those of the actions */
    GHashTable *phrases; /* by an action's id */
    Pool *pool;
} Programme;

/* Null, with a TRACE_ERROR, if the trace is damaged or holds no play. */
Programme *programme_read(Database *trace, GError **error);
Programme *programme_ref(Programme *programme);
void programme_unref(Programme *programme);

/* Each gives null if there is none. `id` may be null. */
const Player *programme_player(const Programme *programme, int64_t number);
const Measure *programme_measure(const Programme *programme, const char *id);
const char *programme_name(const Programme *programme, int64_t number);

/* A few words on an action under way, such as "off to shout at Ann". `stage` is a notice's kind. */
const char *programme_caption(const Programme *programme, Pool *pool, const char *action,
                              int64_t target, uint32_t stage);

/* As column_copy, but never null. */
const char *column_label(Pool *pool, sqlite3_stmt *row, int column);

/* An entity's number, or NOBODY_NUMBER for NULL. */
int64_t column_entity(sqlite3_stmt *row, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Programme, programme_unref)

#endif
