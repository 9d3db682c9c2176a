/* A play is a stand-in for a game: one scenario, run with one seed. It owns a world, the bodies and
 * the clock. Plays share no mutable state, so each may run on a thread of its own. */
#ifndef PLAYTEST_SIM_PLAY_H
#define PLAYTEST_SIM_PLAY_H

#include "compiler/driver.h"
#include "compiler/model/scenario.h"
#include "playtest/sim/catalog.h"

#define PLAY_ERROR g_quark_from_static_string("mien-playtest")

/* How much game time to play between checks on whether to stop. */
#define PLAY_SLICE (10 * MIEN_SECOND)

#define NOTICE_BIT(kind) (1U << (kind))

/* Passing on a rumour posts its event again, though nothing new has happened. */
static inline bool is_retelling(const mien_notice *notice)
{
    return notice->kind == MIEN_EVENT && notice->detail != 0;
}

typedef struct Play Play;

typedef struct Point {
    double x;
    double y;
} Point;

/* A character or thing of the scenario's cast, whether or not it is in the world now. */
typedef struct PlayEntity {
    uint32_t slot;
    uint32_t number; /* counts from 1, and unlike `slot` stays the same over a reload */
    const char *id;
    mien_key key;
    const Spawn *spawn; /* the last that brought it in, or the first that will */
    mien_entity handle; /* zero while it is absent */
    bool has_arrived;

    bool is_placed;
    Point position;
    Point facing;
    const Area *home; /* where it was last sent, and so where it roams */
    uint64_t draws;   /* how many random numbers it has used */
    double girth;     /* its width as an obstacle, as of the last step */

    /* Its current action, as the notices have reported it. */
    mien_id action;
    uint32_t stage;   /* MIEN_START, MIEN_JOIN, MIEN_PERFORM or zero */
    bool was_refused; /* since the timeline last cleared it */
    bool is_partner;
    const struct PlayEntity *target;
    const Gait *gait;
    double reach;

    bool is_walker; /* it is among the play's walkers */
    bool is_sent;   /* the timeline sent it to `waypoint`, which overrides any action */
    bool has_waypoint;
    Point waypoint;
    const double *final_facing;
} PlayEntity;

/* A line is about to be picked and said, or in a replay a choice asked. The notices of this tick
 * have not been given out yet. */
typedef struct Saying {
    mien_time time;
    const Choice *choice;
    mien_entity speaker;
    mien_entity target;
    mien_id cause;
} Saying;

/* Callbacks that watch a play, and must not change it. Any of them may be null. */
typedef struct Observer {
    void *data;
    uint32_t notices; /* a NOTICE_BIT for each kind that it wants */
    void (*on_notice)(void *data, Play *play, const mien_notice *notice);
    /* A character is about to start something. This is the moment to call mien_explain_mind. */
    void (*on_decision)(void *data, Play *play, const PlayEntity *entity);
    /* Called at time zero, at each beat, after a skip, and at the end. */
    void (*on_beat)(void *data, Play *play);
    /* Gives a sentence about what the timeline did. `entity` may be null. Its handle is zero only
     * if it has just left. */
    void (*on_remark)(void *data, Play *play, const PlayEntity *entity, const char *text);
    /* The play has new content, and its entities have moved in memory: see reload.h. */
    void (*on_reload)(void *data, Play *play);
    /* This is the moment to call mien_explain. */
    void (*on_saying)(void *data, Play *play, const Saying *saying);
    /* Only a replay calls these two. The first is for an entity that has joined the cast, or whose
     * control has changed. The second says that the game has loaded a save. */
    void (*on_introduction)(void *data, Play *play, const PlayEntity *entity);
    void (*on_load)(void *data, Play *play);
} Observer;

/* A trait to set once the starting state is in place, or on a later arrival. */
typedef struct Override {
    Slots slots; /* none for a trait of the world */
    mien_id trait;
    float value;
} Override;

typedef struct PlayOptions {
    uint64_t seed;
    const GArray *overrides; /* of Override, or null; it must outlive the play */
    const Observer *observers;
    uint32_t observer_count;
    bool has_end; /* if set, `end` replaces the scenario's length */
    mien_time end;
    /* The most threads that may think at once, with zero meaning one. It changes no result. */
    uint32_t threads;
} PlayOptions;

/* Anyone may read these fields, but only the files in this folder and a replay write them. */
struct Play {
    const Compilation *compilation;
    const Scenario *scenario;
    uint64_t seed;
    const GArray *overrides;
    GArray *observers;
    uint32_t threads;
    uint32_t workers; /* how many of those threads the world is large enough to use */
    struct ThreadPool *thread_pool;
    OwnedWorld owned;
    mien_world *world;
    mien_status fault; /* the first unexpected status from the runtime */

    mien_time now;
    mien_time end;
    mien_time beat;
    mien_time stride; /* the time between two steps of the bodies */
    mien_time skip_until;
    mien_time *due;     /* for each Moment: when it next happens, or MIEN_MAX_TIME */
    mien_time next_due; /* the earliest of those */
    bool has_begun;
    bool is_replay;         /* of a game, so its scenario is made up */
    mien_time clock_offset; /* how far `now` is ahead of the world's time, as after a game's load */

    PlayEntity *entities;
    uint32_t entity_count;
    uint32_t entity_room; /* what that may grow to before the entities move */
    uint32_t last_number;
    GHashTable *by_handle; /* from each handle, past ones too, to its PlayEntity */
    GPtrArray *walkers;
    GArray *walls; /* the walls that stand now, as pairs of Points */
    struct Obstacles *obstacles;
    double speed;

    GArray *inbox; /* notices that were polled, and not yet passed on */
    GArray *deciders;
    struct Counts *counts;
    GPtrArray *retained; /* copies of old content that entities still point at after a reload */
};

/* The compilation must have been made `for_playtest`, and outlive the play. Nothing happens until
 * the first play_advance. */
Play *play_new(const Compilation *compilation, const Scenario *scenario, const PlayOptions *options,
               GError **error);
void play_free(Play *play);

/* Plays every step up to `until` or the end. The result is the same however the time is divided
 * among calls. */
bool play_advance(Play *play, mien_time until, GError **error);

bool play_is_over(const Play *play);

/* The earliest time for which play_advance has anything to do. */
mien_time play_next_stop(const Play *play);

/* These find an entity by its handle or its id. They return null for the world, and if there is
 * none. */
PlayEntity *play_entity(const Play *play, mien_entity handle);
PlayEntity *play_entity_called(const Play *play, const char *id);

/* Returns the first controlled character who is present, which stands for the player, or null. */
const PlayEntity *play_player(const Play *play);

/* Returns the direction that it faces, in degrees from east toward north. */
double play_entity_heading(const PlayEntity *entity);

/* Returns its name as a story gives it. Free it with g_free. */
char *play_entity_name(const PlayEntity *entity);

/* These evaluate an expression. Either entity may be null. The first reads tallies over everyone,
 * and the other two read only those of `self`. */
float play_probe(Play *play, const Probe *probe, const PlayEntity *self, const PlayEntity *target);
float play_probe_own(Play *play, const Probe *probe, const PlayEntity *self);
float play_probe_pair(Play *play, const Probe *probe, const PlayEntity *self,
                      const PlayEntity *target);

/* Finds what a choice would give now, without changing anything. Returns false if it cannot be
 * asked, as when it needs a `target` and has none. */
bool play_would_choose(Play *play, const PlayEntity *entity, mien_id choice,
                       const PlayEntity *target, mien_decision *decision);

/* Whether an entity is present, and passes the condition of an `each`. */
bool play_picks(Play *play, const Probe *each, const PlayEntity *entity);

bool play_in_group(Play *play, const Group *group, const PlayEntity *entity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)

#endif
