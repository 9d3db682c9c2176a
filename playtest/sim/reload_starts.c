/* Applies edits to starting values in a reload. A save keeps what everyone had, so such an edit
 * would not reach them. The cast is therefore spawned twice more, from the content before the edit
 * and after it, and whatever differs is written into the live play. */
#include "playtest/sim/play_private.h"

#include <math.h>

/* A smaller difference is only the solver's rounding. */
#define SMALLEST_EDIT 1e-4F

typedef struct Versions {
    Play *live;
    Play *before;
    Play *after;
    GArray *leaves[MIEN_OF_WORLD + 1]; /* of mien_id, by scope */
    GArray *roles;                     /* of mien_info */
} Versions;

/* One entity's handle in each of the three plays. */
typedef struct Handles {
    mien_entity live;
    mien_entity before;
    mien_entity after;
} Handles;

static const char *offset_text(const Trait *leaf)
{
    return leaf->expression ? expression_text(leaf->expression) : NULL;
}

static bool is_read_alike(const Trait *a, const Trait *b)
{
    bool is_same =
        g_strcmp0(offset_text(a), offset_text(b)) == 0 && a->influence_count == b->influence_count;
    for (uint32_t i = 0; is_same && i < a->influence_count; i++) {
        is_same = a->influences[i].weight == b->influences[i].weight &&
                  strcmp(a->influences[i].from->named.id, b->influences[i].from->named.id) == 0;
    }
    return is_same;
}

/* Leaves whose offset or influences were edited are left out. A leaf is read with those, so a
 * change to them would be mistaken for a new starting value. */
static void list_leaves(Versions *versions)
{
    const Project *before = versions->before->compilation->project;
    for (size_t scope = 0; scope < G_N_ELEMENTS(versions->leaves); scope++) {
        versions->leaves[scope] = g_array_new(false, false, sizeof(mien_id));
    }
    FOR_EACH (const Trait, trait, versions->after->compilation->project->numbered) {
        const Trait *old = g_hash_table_lookup(before->traits.by_id, trait->named.id);
        if (trait->form == MIEN_LEAF && old && old->form == MIEN_LEAF &&
            is_read_alike(trait, old)) {
            mien_id id = mien_id_of(trait->named.id);
            g_array_append_val(versions->leaves[trait->model->scope], id);
        }
    }
}

static void renew_leaves(const Versions *versions, Handles who, mien_scope scope)
{
    for (guint i = 0; i < versions->leaves[scope]->len; i++) {
        mien_id leaf = g_array_index(versions->leaves[scope], mien_id, i);
        float before = 0;
        float after = 0;
        if (mien_get(versions->before->world, who.before, leaf, &before) == MIEN_OK &&
            mien_get(versions->after->world, who.after, leaf, &after) == MIEN_OK &&
            fabsf(after - before) > SMALLEST_EDIT) {
            mien_set(versions->live->world, who.live, leaf, after);
        }
    }
}

static void renew_tie(const Versions *versions, Handles from, Handles to)
{
    for (guint i = 0; i < versions->leaves[MIEN_OF_TIES]->len; i++) {
        mien_id leaf = g_array_index(versions->leaves[MIEN_OF_TIES], mien_id, i);
        float before = 0;
        float after = 0;
        /* For a tie to a newly added entity, compare with what the live world reads for a missing
         * tie. */
        if (to.before) {
            mien_tie_get(versions->before->world, from.before, to.before, leaf, &before);
        } else {
            mien_tie_get(versions->live->world, from.live, to.live, leaf, &before);
        }
        if (mien_tie_get(versions->after->world, from.after, to.after, leaf, &after) == MIEN_OK &&
            fabsf(after - before) > SMALLEST_EDIT) {
            mien_tie_set(versions->live->world, from.live, to.live, leaf, after);
        }
    }
    for (guint i = 0; i < versions->roles->len; i++) {
        mien_id role = catalog_at(versions->roles, i)->id;
        uint32_t before = 0;
        uint32_t after = 0;
        mien_role_get(versions->before->world, from.before, to.before, role, &before);
        mien_role_get(versions->after->world, from.after, to.after, role, &after);
        if (after != before) {
            mien_role_set(versions->live->world, from.live, to.live, role, after);
        }
    }
}

static Handles handles_with_key(const Versions *versions, mien_key key)
{
    Handles handles = {0};
    mien_entity_of(versions->live->world, key, &handles.live);
    mien_entity_of(versions->before->world, key, &handles.before);
    mien_entity_of(versions->after->world, key, &handles.after);
    return handles;
}

/* Renews the ties that `handle` starts with in one version. */
static void renew_ties(const Versions *versions, Handles from, const Play *version,
                       mien_entity handle)
{
    g_autoptr(GArray) keys = catalog_ties(version->world, handle);
    for (guint i = 0; i < keys->len; i++) {
        Handles to = handles_with_key(versions, g_array_index(keys, mien_key, i));
        if (to.live && to.after) {
            renew_tie(versions, from, to);
        }
    }
}

static bool has_same_placement(const Spawn *a, const Spawn *b)
{
    if (!a->area || !b->area) {
        return !b->area;
    }
    return a->area->x == b->area->x && a->area->y == b->area->y &&
           a->area->radius == b->area->radius &&
           (a->facing ? *a->facing : 0) == (b->facing ? *b->facing : 0);
}

static void renew_entity(const Versions *versions, PlayEntity *entity)
{
    const PlayEntity *before = play_entity_counterpart(versions->before, entity);
    const PlayEntity *after = &versions->after->entities[entity->slot];
    if (!entity->handle || !before || !before->handle || !after->handle) {
        return;
    }
    const Spawn *spawn = after->spawn;
    Handles who = {entity->handle, before->handle, after->handle};
    renew_leaves(versions, who, spawn_is_thing(spawn) ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS);
    renew_ties(versions, who, versions->before, who.before);
    renew_ties(versions, who, versions->after, who.after);
    if (!has_same_placement(before->spawn, spawn)) {
        body_put(versions->live, entity, spawn->area, spawn->facing);
    }
    if (spawn->is_controlled != before->spawn->is_controlled) {
        mien_set_control(versions->live->world, who.live,
                         spawn->is_controlled ? MIEN_CONTROLLED : 0);
    }
}

/* Makes a play in which everyone is as they first arrive, and no moment has been played. */
static Play *spawn_whole_cast(const Play *like)
{
    Play *play =
        play_new(like->compilation, like->scenario, &(PlayOptions){.seed = like->seed}, NULL);
    if (play) {
        play_spawn_all(play);
    }
    return play;
}

void reload_starts(Play *play, const Play *old)
{
    g_autoptr(Play) before = spawn_whole_cast(old);
    g_autoptr(Play) after = spawn_whole_cast(play);
    if (!before || !after) {
        return;
    }
    g_autoptr(GArray) roles = catalog_list(play->compilation->blob, MIEN_KIND_ROLE);
    Versions versions = {play, before, after, .roles = roles};
    list_leaves(&versions);
    renew_leaves(&versions, (Handles){MIEN_WORLD, MIEN_WORLD, MIEN_WORLD}, MIEN_OF_WORLD);
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        renew_entity(&versions, &play->entities[slot]);
    }
    for (size_t scope = 0; scope < G_N_ELEMENTS(versions.leaves); scope++) {
        g_array_unref(versions.leaves[scope]);
    }
}
