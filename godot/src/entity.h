/* The character and thing nodes. One struct serves them all, in 2D and 3D. */
#ifndef MIEN_GODOT_ENTITY_H
#define MIEN_GODOT_ENTITY_H

#include "world.h"

typedef struct Entity {
    Instance instance;

    /* Properties. A thing has only the first four. */
    char *id;
    char *key;
    char *display_name;
    Value start_traits;
    char *population;
    int64_t member;
    bool controlled;
    bool animated;
    int64_t pace;
    Value face;

    World *world;
    size_t index;       /* in the world's members */
    mien_entity handle; /* zero while it is not spawned */
    mien_key spawned_key;
    char *key_text;
    bool outlasts_node; /* it waits, dormant, for another node to take it up */
    bool has_own_id;    /* as its key, so that content can name it */
    bool was_taken_up;  /* it was in the world before this node */
    bool is_in_tree;
    bool is_parked; /* it is dormant only because its node is out of the tree */
    bool is_retired;
    bool has_failed; /* to spawn, and has said why */

    mien_body body;
    bool is_placed;

    mien_id signalled_action; /* one whose start has been signalled, and not its end */
    mien_entity signalled_target;
    bool needs_catching_up; /* what it is doing may differ from what has been signalled */

    List shapes; /* see face.c */
    bool has_found_shapes;
} Entity;

extern const Class entity_2d_class, entity_3d_class;
extern const Class character_2d_class, character_3d_class;
extern const Class thing_2d_class, thing_3d_class;

extern const Method status_signals[], character_signals[], world_signals[];

/* What the four classes that can be made have in common. `D` is "2D" or "3D". */
#define ENTITY_FIELDS(D)                                                                           \
    .engine_class = "Node" D, .entity_class = "MienEntity" D, .type = ENTITY,                      \
    .size = sizeof(Entity), .notify = entity_notify, .detach = entity_detach,                      \
    .destroy = entity_destroy, .suggest = entity_suggest, .warning = entity_warning

#define NO_WORLD "No MienWorld is an ancestor of this node, or a child of one."

/* ---- entity.c ---- */

bool is_3d(const Entity *entity);
bool is_thing(const Entity *entity);
Entity *entity_in(Value value);
Entity *entity_by_handle(const World *world, mien_entity handle);
Entity *entity_by_key(const World *world, mien_key key);
const char *name_by_handle(const World *world, mien_entity handle);

void entity_notify(Instance *self, int32_t what);
void entity_detach(Instance *self);
void entity_destroy(Instance *self);

/* Makes the node a member of its world, if it is in the tree and there is one. */
void entity_join(Entity *entity);
/* Parts the node from its entity, as if it had been freed. */
void entity_leave(Entity *entity);
/* Parts them and does no more: the entity is gone, or is another's. */
void entity_forget(Entity *entity);
/* Tells the runtime where the node is, and of its control and pace. */
void entity_place(Entity *entity);
void entity_configure(Entity *entity);

/* ---- spawn.c ---- */

/* Spawns the node's entity, or takes up one that has its key and no node. */
void entity_spawn(Entity *entity);
/* After a restore, joins each member to the entity that has its key. */
void members_rebind(World *world);

/* ---- request.c ---- */

/* A method's arguments as the runtime takes them. */
typedef struct Request {
    World *world;
    mien_entity self; /* MIEN_WORLD if the method is the world's */
    mien_entity others[3];
    mien_id id;
    const char *text; /* of the id */
} Request;

/* `self` is an entity or a world. With a `kind`, the first argument that is a name is looked up.
 * Gives false after an error. */
bool request_open(Request *request, Instance *self, const Argument *arguments, mien_kind kind);
/* The same, for a call whose result depends on where its entities are. */
bool request_open_placed(Request *request, Instance *self, const Argument *arguments,
                         mien_kind kind);
mien_key request_other_key(const Request *request);

/* ---- entity_class.c: the handlers that the world shares ---- */

Value get_trait(Instance *self, const Argument *arguments);
Value set_trait(Instance *self, const Argument *arguments);
Value add_trait(Instance *self, const Argument *arguments);
Value get_value_name(Instance *self, const Argument *arguments);
Value emit_event(Instance *self, const Argument *arguments);

/* A setter's hook, for the properties that say who the entity is. */
void entity_respawn(Instance *self);

/* ---- records.c: the handlers that give arrays of dictionaries ---- */

Value get_statuses(Instance *self, const Argument *arguments);
Value get_parts(Instance *self, const Argument *arguments);
Value get_memories(Instance *self, const Argument *arguments);
Value describe_mind(Instance *self, const Argument *arguments);
Value explain(Instance *self, const Argument *arguments);
Value explain_mind(Instance *self, const Argument *arguments);

/* ---- inspector.c ---- */

const char *entity_suggest(Instance *self, const char *property);
const char *entity_warning(Instance *self);

/* ---- face.c ---- */

void face_update(Entity *entity, double seconds);
void face_forget(Instance *self);

#endif
