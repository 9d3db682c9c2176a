/* Samples traits, ties and positions, and writes only those that have changed. */
#include "playtest/trace/write/writer_private.h"

#include <math.h>

#define SMALLEST_MOVE 0.001F

typedef struct Pose {
    bool is_placed;
    Point position;
    Point facing;
} Pose;

/* The values last written for one entity or tie, in the order of its scope's traits. */
typedef struct Written {
    int64_t key; /* It must come first, since g_int64_hash reads it through the struct's address. */
    uint64_t roles;
    float values[];
} Written;

struct Sampler {
    Database *database;
    Packer *packer;
    GArray *traits[MIEN_OF_WORLD + 1]; /* of mien_info, by scope */
    GArray *roles;
    GHashTable *written; /* a set of Written */
    Pose *poses;
    GBytes *walls;
    MindSampler *minds;
};

static mien_scope scope_of(const mien_info *trait)
{
    if (trait->flags & MIEN_IS_OF_WORLD) {
        return MIEN_OF_WORLD;
    }
    if (trait->flags & MIEN_IS_OF_TIES) {
        return MIEN_OF_TIES;
    }
    return trait->flags & MIEN_IS_THING ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS;
}

Sampler *sampler_new(Database *database, Packer *packer, const Play *play)
{
    Sampler *sampler = g_new0(Sampler, 1);
    sampler->database = database;
    sampler->packer = packer;
    for (size_t scope = 0; scope < G_N_ELEMENTS(sampler->traits); scope++) {
        sampler->traits[scope] = g_array_new(false, false, sizeof(mien_info));
    }
    g_autoptr(GArray) all = catalog_list(play->compilation->blob, MIEN_KIND_TRAIT);
    for (guint i = 0; i < all->len; i++) {
        g_array_append_vals(sampler->traits[scope_of(catalog_at(all, i))], catalog_at(all, i), 1);
    }
    sampler->roles = catalog_list(play->compilation->blob, MIEN_KIND_ROLE);
    sampler->written = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    sampler->poses = g_new0(Pose, play->entity_room);
    sampler->minds = mind_sampler_new(database, packer, play);
    return sampler;
}

void sampler_free(Sampler *sampler)
{
    for (size_t scope = 0; scope < G_N_ELEMENTS(sampler->traits); scope++) {
        g_array_unref(sampler->traits[scope]);
    }
    g_array_unref(sampler->roles);
    g_hash_table_unref(sampler->written);
    mind_sampler_free(sampler->minds);
    g_free(sampler->poses);
    g_bytes_unref(sampler->walls);
    g_free(sampler);
}

static int64_t number_of(TraitOwner owner)
{
    return owner.entity ? entity_number(owner.entity) : WORLD_NUMBER;
}

static Written *written_for(Sampler *sampler, TraitOwner owner, guint count)
{
    int64_t key = number_of(owner) * (MIEN_MAX_ENTITIES + 2) + entity_number(owner.other);
    Written *written = g_hash_table_lookup(sampler->written, &key);
    if (!written) {
        written = g_malloc0(sizeof *written + count * sizeof *written->values);
        written->key = key;
        for (guint i = 0; i < count; i++) {
            written->values[i] = INFINITY;
        }
        g_hash_table_add(sampler->written, written);
    }
    return written;
}

static void write_sample(Sampler *sampler, const Play *play, TraitOwner owner, const char *trait,
                         double value)
{
    packer_add(sampler->packer, BULK_SAMPLE, play->now, number_of(owner),
               entity_number(owner.other), trait, value);
}

static Written *sample_traits(Sampler *sampler, Play *play, TraitOwner owner, mien_scope scope)
{
    const GArray *traits = sampler->traits[scope];
    Written *written = written_for(sampler, owner, traits->len);
    mien_entity handle = owner.entity ? owner.entity->handle : MIEN_WORLD;
    for (guint i = 0; i < traits->len; i++) {
        const mien_info *trait = catalog_at(traits, i);
        float value = 0;
        mien_status status =
            owner.other ? mien_tie_get(play->world, handle, owner.other->handle, trait->id, &value)
                        : mien_get(play->world, handle, trait->id, &value);
        if (status == MIEN_OK && fabsf(value - written->values[i]) > SMALLEST_MOVE) {
            written->values[i] = value;
            write_sample(sampler, play, owner, trait->text, value);
        }
    }
    return written;
}

static void sample_tie(Sampler *sampler, Play *play, TraitOwner tie)
{
    Written *written = sample_traits(sampler, play, tie, MIEN_OF_TIES);
    for (guint i = 0; i < sampler->roles->len; i++) {
        const mien_info *role = catalog_at(sampler->roles, i);
        uint32_t held = 0;
        mien_role_get(play->world, tie.entity->handle, tie.other->handle, role->id, &held);
        if (held != (written->roles >> i & 1)) {
            written->roles ^= UINT64_C(1) << i;
            write_sample(sampler, play, tie, role->text, held);
        }
    }
}

static void sample_ties(Sampler *sampler, Play *play, const PlayEntity *entity)
{
    g_autoptr(GArray) keys = catalog_ties(play->world, entity->handle);
    for (guint i = 0; i < keys->len; i++) {
        mien_entity other = 0;
        if (mien_entity_of(play->world, g_array_index(keys, mien_key, i), &other) == MIEN_OK) {
            sample_tie(sampler, play, (TraitOwner){entity, play_entity(play, other)});
        }
    }
}

static bool same_point(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static void sample_pose(Sampler *sampler, const Play *play, const PlayEntity *entity)
{
    Pose *pose = &sampler->poses[entity->slot];
    if (!entity->is_placed || (pose->is_placed && same_point(pose->position, entity->position) &&
                               same_point(pose->facing, entity->facing))) {
        return;
    }
    *pose = (Pose){true, entity->position, entity->facing};
    packer_add(sampler->packer, BULK_POSITION, play->now, entity_number(entity), pose->position.x,
               pose->position.y, play_entity_heading(entity));
}

void sampler_take_walls(Sampler *sampler, const Play *play)
{
    g_autoptr(GBytes) former = sampler->walls;
    sampler->walls = g_bytes_new(play->walls->data, play->walls->len * sizeof(Point));
    if (former && g_bytes_equal(former, sampler->walls)) {
        return;
    }
    DATABASE_RUN(sampler->database, "UPDATE wall SET until = ? WHERE until IS NULL", "i",
                 play->now);
    for (guint i = 0; i < play->walls->len; i += 2) {
        const Point *ends = &g_array_index(play->walls, Point, i);
        DATABASE_RUN(sampler->database, "INSERT INTO wall VALUES (?, ?, ?, ?, ?, NULL)", "ddddi",
                     ends[0].x, ends[0].y, ends[1].x, ends[1].y, play->now);
    }
}

void sampler_take_poses(Sampler *sampler, const Play *play)
{
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        sample_pose(sampler, play, &play->entities[slot]);
    }
}

void sampler_note_leaving(Sampler *sampler, const Play *play, const PlayEntity *entity)
{
    sampler->poses[entity->slot].is_placed = false;
    packer_add(sampler->packer, BULK_POSITION, play->now, entity_number(entity), NAN, NAN, NAN);
}

void sampler_take(Sampler *sampler, Play *play, const PlayEntity *entity)
{
    if (!entity) {
        sample_traits(sampler, play, (TraitOwner){NULL, NULL}, MIEN_OF_WORLD);
    } else if (entity->handle) {
        bool is_thing = spawn_is_thing(entity->spawn);
        sample_traits(sampler, play, (TraitOwner){entity, NULL},
                      is_thing ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS);
        sample_ties(sampler, play, entity);
        if (!is_thing) {
            mind_sampler_take(sampler->minds, play, entity);
        }
    }
}
