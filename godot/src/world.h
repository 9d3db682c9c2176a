/* MienWorld: the node that owns a mien_world, and steps it. */
#ifndef MIEN_GODOT_WORLD_H
#define MIEN_GODOT_WORLD_H

#include "containers.h"
#include "project.h"

/* A mien_world with the memory that it needs. New content or options replace it as a whole, so
 * keep no pointer into it across anything that may spawn, or run a script. */
typedef struct Runtime {
    mien_world *world; /* null until there is a project to run */
    void *memory;
    Blob blob;
    mien_world_def def;
} Runtime;

/* An entity whose node has gone, and which has yet to be taken out of the world. */
typedef struct Departure {
    mien_key key;
    bool is_for_good;
} Departure;

typedef struct World {
    Instance instance;

    /* Properties */
    Value project;
    int64_t seed;
    bool is_live;
    bool auto_step;
    double time_scale;
    double beat;
    double sight;
    double field_of_view;
    double nearness;
    int64_t sight_mask;
    double eye_height;
    double pixels_per_metre;
    int64_t capacity;
    int64_t ties;
    int64_t memories;
    int64_t statuses;
    int64_t plan_nodes;
    Value fact_source;
    Value candidate_source;

    Runtime runtime;
    uint64_t revision; /* of the project when it was last looked at */
    bool has_new_options;
    bool is_used; /* so the seed can no longer change */

    List members;    /* of Entity *, in the order that they joined; null where one has left */
    Table by_handle; /* the members that are spawned */
    List departures;
    bool has_unspawned;  /* some member has yet to try */
    bool has_unattended; /* some entity may be awake with no node in the tree */
    int dimensions;      /* of its members: 2 or 3, or 0 before the first */

    Value space; /* the World2D or World3D that its members are in */
    Value ray;

    List notices; /* taken from the outbox, and not yet signalled */
    uint64_t restores;
    uint32_t warned; /* a bit for each kind of loss that has been logged */

    struct Live *live; /* null unless it is recording */

    struct World *next_in_tree;
    bool is_stepping;
    bool is_asking; /* the runtime is waiting for a script's answer */
    bool has_complained;
} World;

extern const Class world_class;

/* ---- world.c ---- */

/* To be called on the main thread, before anything else. */
void worlds_start(void);
bool is_main_thread(void);

void world_enter_tree(World *world);
void world_exit_tree(World *world);
/* The nearest world in the tree that is an ancestor of the node, or a child of one. */
World *world_for(Value node);

/* Catches up with changes to the project, the options and the members. Gives null if the runtime
 * can then be called, or else the reason that it cannot. */
const char *world_prepare(World *world);
/* The same, but it logs the reason as the asker's error, and holds the world. */
bool world_open(World *world, const void *asker);

/* Doubles the room for entities. */
bool world_grow(World *world);
/* Gives null, or what was wrong, in which case nothing has changed. */
const char *world_restore(World *world, const void *save, size_t size);
/* A PackedByteArray, or NIL after an error. */
Value world_save(World *world);
void runtime_clear(Runtime *runtime);

/* Logs any status but MIEN_OK as an error about `what`. */
bool succeeded(mien_status status, const void *asker, const char *what);

/* ---- step.c ---- */

void world_step(World *world, double seconds, bool skips);

/* ---- notices.c ---- */

/* If the status says that the outbox was full, empties it, and gives true: call again. */
bool made_room(World *world, mien_status status);

/* Sets `status` to that of a call which may post notices. */
#define POSTING(world, status, call)                                                               \
    do {                                                                                           \
        (status) = (call);                                                                         \
    } while (made_room(world, status))

void notices_signal(World *world);

/* ---- live.c ---- */

/* Starts or stops, as the property now asks. Each new runtime needs this. */
void live_start(World *world);
void live_stop(World *world);
/* Writes out what has been recorded. Do so before a runtime ends. */
void live_flush(World *world);
/* Gives the project any new content. */
void live_reload(World *world);

/* ---- senses.c ---- */

/* Gives the runtime its sight test, facts and candidates, as the properties now ask. */
void senses_connect(World *world);

#endif
