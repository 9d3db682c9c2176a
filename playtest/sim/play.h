/* A stand-in game: one scenario, played with one seed. It owns a world, the bodies and the clock.
 * Plays share nothing that changes, so each may run on a thread of its own. */
#ifndef PLAYTEST_SIM_PLAY_H
#define PLAYTEST_SIM_PLAY_H

#include "compiler/driver.h"
#include "compiler/model/scenario.h"
#include "playtest/sim/catalog.h"

#define PLAY_ERROR g_quark_from_static_string("mien-playtest")

/* How much to play between looks at whether to go on. */
#define PLAY_SLICE (10 * MIEN_SECOND)

#define NOTICE_BIT(kind) (1U << (kind))

/* Passing on a rumour posts its event again, though nothing has happened anew. */
static inline bool is_retelling(const mien_notice *notice)
{
    return notice->kind == MIEN_EVENT && notice->detail != 0;
}

typedef struct Play Play;

typedef struct Point {
    double x;
    double y;
} Point;

/* One of the cast, whether or not it is in the world now. */
typedef struct PlayEntity {
    uint32_t slot;
    uint32_t number; /* from 1; unlike its slot, it outlasts a reload */
    const char *id;
    const Spawn *spawn; /* the latest to bring it in, or the first that will */
    mien_entity handle; /* zero while it is absent */
    bool has_arrived;

    bool is_placed;
    Point position;
    Point facing;
    const Area *home; /* where it was last sent, and so where it roams */
    uint64_t draws;
    double girth; /* as of the last step */

    /* Its action, as the notices have told it. */
    mien_id action;
    uint32_t stage; /* MIEN_START, MIEN_JOIN, MIEN_PERFORM or zero */
    bool is_partner;
    const struct PlayEntity *target;
    const Gait *gait;
    double reach;

    bool is_walker;    /* it is among the play's walkers */
    bool is_on_errand; /* the timeline sent it to `waypoint`, which comes before any action */
    bool has_waypoint;
    Point waypoint;
    const double *final_facing;
} PlayEntity;

/* Looks on, and must change nothing. Any function may be null. */
typedef struct Observer {
    void *data;
    uint32_t notices; /* a NOTICE_BIT for each kind that it wants */
    void (*on_notice)(void *data, Play *play, const mien_notice *notice);
    /* Someone is about to start something: the moment for mien_explain_mind. */
    void (*on_decision)(void *data, Play *play, const PlayEntity *entity);
    /* At time zero, then each beat, after a skip, and at the end. */
    void (*on_beat)(void *data, Play *play);
    /* A sentence about what the timeline did. `entity` may be null, and is absent only if it has
     * just left. */
    void (*on_remark)(void *data, Play *play, const PlayEntity *entity, const char *text);
    /* The play has new content and new Figures: see reload.h. */
    void (*on_reload)(void *data, Play *play);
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
    bool has_end; /* in place of the scenario's length */
    mien_time end;
    uint32_t threads; /* the most that may think at once, which changes no result; zero is one */
} PlayOptions;

/* Read it freely; only the playtest writes to it. */
struct Play {
    const Compilation *compilation;
    const Scenario *scenario;
    uint64_t seed;
    const GArray *overrides;
    GArray *observers;
    uint32_t threads;
    uint32_t workers; /* as many of those as it has use for */
    struct ThreadPool *thread_pool;
    OwnedWorld owned;
    mien_world *world;
    mien_status fault; /* the first that the runtime gave which it should not have */

    mien_time now;
    mien_time end;
    mien_time beat;
    mien_time stride;
    mien_time skip_until;
    mien_time *due;     /* for each Moment: when it next happens, or MIEN_MAX_TIME */
    mien_time next_due; /* the earliest of those */
    bool has_begun;

    PlayEntity *entities;
    uint32_t entity_count;
    uint32_t last_number;
    GHashTable *by_handle; /* handles, past ones too, to Figures */
    GPtrArray *walkers;
    GArray *walls; /* pairs of Points: those that stand now */
    struct Obstacles *obstacles;
    double speed;

    GArray *inbox; /* notices that were polled, and not yet passed on */
    GArray *deciders;
    struct Counts *counts;
    GPtrArray *keepsakes; /* copies of what Figures pointed at before a reload */
};

/* The compilation must have been made `for_playtest`, and outlive the play. Nothing happens until
 * the first play_advance. */
Play *play_new(const Compilation *compilation, const Scenario *scenario, const PlayOptions *options,
               GError **error);
void play_free(Play *play);

/* Plays every step up to `until` or the end. How the way there is sliced makes no difference. */
bool play_advance(Play *play, mien_time until, GError **error);

bool play_is_over(const Play *play);

/* The earliest time for which play_advance has anything to do. */
mien_time play_next_stop(const Play *play);

/* Null for the world, and for nobody. */
PlayEntity *play_entity(const Play *play, mien_entity handle);
PlayEntity *play_entity_called(const Play *play, const char *id);

/* The first character that never decides, like a player. Null if none is there. */
const PlayEntity *play_player(const Play *play);

/* In degrees from east toward north. */
double play_entity_heading(const PlayEntity *entity);

/* Free it with g_free. */
char *play_entity_name(const PlayEntity *entity);

/* Works out an expression. Either figure may be null. The tallies that it reads are everyone's,
 * or with the last two those of `self` alone. */
float play_probe(Play *play, const Probe *probe, const PlayEntity *self, const PlayEntity *target);
float play_probe_own(Play *play, const Probe *probe, const PlayEntity *self);
float play_probe_pair(Play *play, const Probe *probe, const PlayEntity *self,
                      const PlayEntity *target);

/* What a choice would give now, with nothing changed. False if it cannot be asked, as for want of a
 * `target`. */
bool play_would_choose(Play *play, const PlayEntity *entity, mien_id choice,
                       const PlayEntity *target, mien_decision *decision);

/* Whether a figure is present, and passes the condition of an `each`. */
bool play_picks(Play *play, const Probe *each, const PlayEntity *entity);

bool play_in_group(Play *play, const Group *group, const PlayEntity *entity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)

#endif
