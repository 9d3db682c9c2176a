/* What the compiler knows about scenarios. Each holds all that it inherits, so a playtest never
 * looks at `like`. */
#ifndef COMPILER_MODEL_SCENARIO_H
#define COMPILER_MODEL_SCENARIO_H

#include "compiler/model/behaviour.h"
#include "mien.h"

/* An expression, and where it is in a playtest's blob. */
typedef struct Probe {
    const Expression *expression;
    uint32_t program;
    bool reads_tallies;
} Probe;

/* A <place>, or a bare position, which has no id. */
typedef struct Area {
    Named named;
    double x;
    double y;
    double radius;
} Area;

/* Everyone who is ever spawned has a number, from zero. These are some in a row. */
typedef struct Slots {
    uint32_t first;
    uint32_t count;
} Slots;

/* A <spawn> or a <crowd>. */
typedef struct Spawn {
    const Node *node;
    const char *id;
    Slots slots;
    const Character *who; /* one of these two is null */
    const Population *population;
    const Area *area;   /* or null for no position */
    GArray *sets;       /* of Set */
    const Probe *girth; /* or null */
} Spawn;

/* A list of spawns, crowds, definitions and tags. */
typedef struct Group {
    GArray *slots;    /* of Slots */
    GPtrArray *kinds; /* of Probe: whether self has a definition or tag */
} Group;

typedef struct Gait {
    mien_id action;
    Movement movement;
    const Area *area; /* or null */
    double speed;
} Gait;

/* One child of an <at>, or a run of effects. */
typedef struct Cue {
    const Node *node;
    GPtrArray *effects; /* null unless it is such a run */
    mien_span emitted;
    const Group *who; /* null for self */
    const Area *area;
    const Spawn *spawn;
    const Behaviour *action;
    uint32_t target; /* a slot, or MIEN_NONE */
} Cue;

/* An <at>. */
typedef struct Moment {
    const Node *node;
    const Probe *condition; /* either may be null */
    const Probe *each;
    GPtrArray *cues;
} Moment;

/* Notices of some kinds about one action, event or rule, or caused by one goal or routine. */
typedef struct Match {
    mien_id id;
    uint32_t kinds; /* bit 1 << k for the kind k */
    bool is_cause;
} Match;

/* What expressions can read of a tally. Its inputs start at `index * MEASURE_COUNT`. */
enum { MEASURE_TIMES, MEASURE_FIRST, MEASURE_LAST, MEASURE_SECONDS, MEASURE_COUNT };

/* What a <tally> or an <expect> watches: notices, or else a condition. */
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

/* One side of an `and`, so that a failure can say which and by how much. */
typedef struct Clause {
    const char *text;
    const Probe *whole;
    const Probe *left; /* both null unless it is a comparison */
    const Probe *right;
} Clause;

typedef struct Expectation {
    const Node *node;
    const char *title;
    const Tally *tally;
    double least;
    double most;
    const Tally *before; /* either may be null */
    const Tally *after;
    GArray *clauses; /* of Clause; null unless it watches a condition */
} Expectation;

typedef struct Scenario {
    Named named;
    struct Scenario *like;
    bool has_heir;

    Registry areas;
    GPtrArray *walls;    /* of Node */
    GPtrArray *wall_ifs; /* for each wall, a Probe, or null if it always stands */
    GPtrArray *spawns;   /* those at the start */
    GPtrArray *roster;   /* of Spawn, with no area or sets: one for each id, in order of slots */
    GHashTable *by_id;   /* the same Spawns */
    GHashTable *cast;    /* each entity's id, to its slot plus one */
    GPtrArray *cast_ids; /* the id for each slot */
    GArray *gaits;       /* of Gait; a later one replaces an earlier */
    GPtrArray *timeline; /* of Moment */
    GPtrArray *tallies;
    GPtrArray *expectations;
    GPtrArray *probes; /* all of them */
} Scenario;

bool scenario_is_playable(const Scenario *scenario);

/* Its own attribute or the nearest that it inherits, or else the field's fallback. */
double scenario_number(const Scenario *scenario, Field field);

/* Its children and those that it inherits and does not replace, in a new array. */
GPtrArray *scenario_nodes(const Scenario *scenario);

/* What an heir must repeat to replace the child, or null if it cannot be replaced. */
char *replacement_key(const Node *node);

/* The id that a <spawn> or <crowd> has or takes from its definition; or null. */
const char *spawn_id(const Node *node);

/* The slots of a spawn, a crowd, or one member of a crowd. None if there is no such id. */
Slots scenario_slots(const Scenario *scenario, const char *id);

static inline bool spawn_is_thing(const Spawn *spawn)
{
    return spawn->who && spawn->who->is_thing;
}

static inline mien_time time_of_seconds(double seconds)
{
    return (mien_time)(seconds * MIEN_SECOND + 0.5);
}

#endif
