/* Changes the characters of a save, lets time pass, and visits them. */
#include "playtest/replay/saved_preview.h"

static bool is_subject(const Preview *preview, const PlayEntity *entity)
{
    mien_id id = mien_id_of(entity->id);
    return preview->character ? id == preview->character
                              : id != preview->target && !spawn_is_thing(entity->spawn);
}

static mien_status apply_changes(const Preview *preview, const Play *play, const PlayEntity *entity)
{
    mien_status status = MIEN_OK;
    for (guint i = 0; preview->changes && status == MIEN_OK && i < preview->changes->len; i++) {
        const PreviewChange *change = &g_array_index(preview->changes, PreviewChange, i);
        if (change->character ? change->character == mien_id_of(entity->id)
                              : is_subject(preview, entity)) {
            status = (change->is_add ? mien_add : mien_set)(play->world, entity->handle,
                                                            change->trait, change->value);
        }
    }
    return status;
}

mien_status saved_preview_each(const Preview *preview, Play *play, SubjectVisitor visit, void *data)
{
    mien_status status = MIEN_OK;
    mien_entity target = 0;
    const PlayEntity *end = play->entities + play->entity_count;
    for (const PlayEntity *entity = play->entities; status == MIEN_OK && entity < end; entity++) {
        target = mien_id_of(entity->id) == preview->target ? entity->handle : target;
        status = apply_changes(preview, play, entity);
    }
    status = status == MIEN_OK ? preview_pass_time(play->world, preview->after) : status;
    for (const PlayEntity *entity = play->entities; status == MIEN_OK && entity < end; entity++) {
        if (is_subject(preview, entity)) {
            g_autofree char *name = play_entity_name(entity);
            visit(&(Subject){entity->id, name, play->world, entity->handle, target}, data);
        }
    }
    return status;
}
