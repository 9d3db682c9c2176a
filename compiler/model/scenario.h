/* Scenarios. Each one holds a copy of all that it inherits, so a playtest never follows `like`. */
#ifndef COMPILER_MODEL_SCENARIO_H
#define COMPILER_MODEL_SCENARIO_H

#include "compiler/model/behaviour.h"
#include "compiler/model/characters.h"
#include "compiler/schema/elements.h"
#include "mien.h"

/* An expression that the playtest evaluates. */
typedef struct Probe {
    const Expression *expression;
    uint32_t program; /* its number in a blob that was compiled for a playtest */
    bool reads_tallies;
} Probe;

/* A <place>, or a bare position, which has no id. */
typedef struct Area {
    Named named;
    double x;
    double y;
    double radius;
} Area;

typedef struct WallSegment {
    double x1;
    double y1;
    double x2;
    double y2;
    bool is_solid;          /* it stops bodies as well as sight */
    const Probe *condition; /* null if it always stands */
} WallSegment;

/* Every entity that a scenario ever spawns has a slot, counted from 0. This is a range of them. */
typedef struct Slots {
    uint32_t first;
    uint32_t count;
} Slots;

/* A <spawn> or a <crowd>. */
typedef struct Spawn {
    const Node *node;
    const char *id;
    const char *name; /* or null */
    bool is_crowd;
    bool is_controlled; /* it never decides, like a player */
    Slots slots;
    const Character *who; /* one of these two is null */
    const Population *population;
    const Area *area;     /* or null for no position */
    const double *facing; /* in degrees, or null */
    GArray *sets;         /* of Set */
    const Probe *girth;   /* or null */
} Spawn;

/* The entities that a list of spawns, crowds, definitions and tags refers to. */
typedef struct Group {
    GArray *slots;    /* of Slots */
    GPtrArray *kinds; /* of Probe: each tests self for one definition or tag */
} Group;

/* How a body moves while it performs an action. */
typedef struct Gait {
    mien_id action;
    Movement movement;
    const Area *area; /* or null */
    double speed;
} Gait;

typedef enum CueKind {
    CUE_EFFECTS,
    CUE_SPAWN,
    CUE_MOVE,
    CUE_FORCE,
    CUE_PACE,
    CUE_DESPAWN,
    CUE_SKIP
} CueKind;

/* One child of an <at>, or several effects in a row. The fields of other kinds are zero. */
typedef struct Cue {
    CueKind kind;
    const Group *who; /* null for self */

    GPtrArray *effects;      /* CUE_EFFECTS */
    mien_span emitted;       /* the same, in a blob that was compiled for a playtest */
    const Spawn *spawn;      /* CUE_SPAWN */
    const Area *area;        /* CUE_MOVE: null only to turn */
    const double *facing;    /* CUE_MOVE: in degrees, or null */
    bool walks;              /* CUE_MOVE */
    const Behaviour *action; /* CUE_FORCE */
    uint32_t target;         /* CUE_FORCE: a slot, or MIEN_NONE */
    uint32_t beats;          /* CUE_PACE */
    bool is_for_good;        /* CUE_DESPAWN */
    mien_time length;        /* CUE_SKIP */
} Cue;

/* An <at>. */
typedef struct Moment {
    mien_time time;
    mien_time every;   /* 0 if it happens once */
    mien_time until;   /* it does not repeat after this */
    const char *story; /* any of these three may be null */
    const Probe *condition;
    const Probe *each;
    GPtrArray *cues;
} Moment;

/* Picks out the notices about one action, event or rule, or those that a goal or routine caused. */
typedef struct Match {
    mien_id id;
    uint32_t kinds; /* bit 1 << k for the kind of notice k */
    bool is_cause;
} Match;

/* What expressions can read of a tally. Its inputs start at `index * MEASURE_COUNT`. */
enum { MEASURE_TIMES, MEASURE_FIRST, MEASURE_LAST, MEASURE_SECONDS, MEASURE_COUNT };

/* What a <tally> or an <expect> watches: either notices or a condition. */
typedef struct Tally {
    Named named; /* an expectation's may have no id */
    uint32_t index;
    GArray *matches; /* of Match, or null */
    const Group *by; /* any of these five may be null */
    const Group *to;
    const Probe *filter;
    const Probe *condition;
    const Probe *each;
    mien_time from;
    mien_time until;
    bool is_counted; /* false for a condition whose history nothing asks about */
} Tally;

/* One side of an `and`, so that a failure can say which side failed and by how much. */
typedef struct Clause {
    const char *text;
    const Probe *whole;
    const Probe *left; /* both are null unless it is a comparison */
    const Probe *right;
    const Trait *named_leaf; /* the leaf whose named values both sides have, or null */
} Clause;

typedef struct Expectation {
    const char *title;
    Place place;
    const Tally *tally;
    const double *share; /* of the seeds in which it must hold; null for the scenario's */
    const Tally *before; /* either may be null */
    const Tally *after;

    /* If it watches notices. */
    bool is_never;
    double least;
    double most;

    /* If it watches a condition. */
    GArray *clauses; /* of Clause; otherwise null */
    When when;
    mien_time grace;
} Expectation;

/* The attributes of a scenario, whether they are its own, inherited or left at their defaults. */
typedef struct ScenarioSettings {
    mien_time length;
    mien_time beat;
    mien_time tick;   /* 0 if it is not given */
    mien_time stride; /* how often bodies move */
    double share;
    double sight;
    double field_of_view;
    double nearness;
    double speed;
    uint32_t ties;
    uint32_t memories;
    uint32_t statuses;
    uint32_t candidates;
    uint32_t plan_nodes;
} ScenarioSettings;

typedef struct Scenario {
    Named named;
    struct Scenario *like; /* or null */
    bool has_heir;         /* another scenario is like it */
    bool is_abstract;

    /* The rest is filled in only if `named.taken` is set. */
    ScenarioSettings settings;
    Registry areas;
    GArray *walls;       /* of WallSegment */
    GPtrArray *spawns;   /* those at the start */
    GPtrArray *roster;   /* of Spawn, with no area or sets: one for each id, in order of slots */
    GHashTable *by_id;   /* the same Spawns */
    GHashTable *cast;    /* from each entity's id to its slot plus one */
    GPtrArray *cast_ids; /* the id for each slot */
    GArray *gaits;       /* of Gait; a later one replaces an earlier */
    GPtrArray *timeline; /* of Moment */
    GPtrArray *tallies;
    GPtrArray *expectations;
    GPtrArray *probes; /* every Probe in the scenario */
} Scenario;

/* The slots of a spawn, a crowd, or one member of a crowd. Empty if there is no such id. */
Slots scenario_slots(const Scenario *scenario, const char *id);

static inline bool scenario_is_playable(const Scenario *scenario)
{
    return !scenario->is_abstract;
}

static inline bool spawn_is_thing(const Spawn *spawn)
{
    return spawn->who && spawn->who->is_thing;
}

static inline mien_time time_of_seconds(double seconds)
{
    return (mien_time)(seconds * MIEN_SECOND + 0.5);
}

#endif
