/* Runs a preview in small worlds, one chunk of characters at a time, so that memory stays
 * bounded. */
#include "playtest/sim/preview.h"

#include "runtime/src/format/maths.h"

enum { CHUNK = 256 };

#define BEAT (MIEN_SECOND / 4)
#define PLAYED_IN_FULL (600 * MIEN_SECOND)

static mien_status pass_to(mien_status (*pass)(mien_world *, mien_time), mien_world *world,
                           mien_time until)
{
    mien_notice unwanted[CHUNK];
    uint32_t count = 0;
    mien_status status = pass(world, until);
    while (status == MIEN_OUTBOX_FULL && mien_poll(world, unwanted, CHUNK, &count) == MIEN_OK) {
        status = pass(world, until);
    }
    return status;
}

mien_status preview_pass_time(mien_world *world, mien_time after)
{
    mien_time now = 0;
    mien_now(world, &now);
    after = MIN(after, MIEN_MAX_TIME - now);
    mien_status status = pass_to(mien_step_to, world, now + MIN(after, PLAYED_IN_FULL));
    return status == MIEN_OK ? pass_to(mien_skip_to, world, now + after) : status;
}

static mien_status spawn(const Preview *preview, mien_world *world, const mien_spawn_def *def,
                         bool is_target, mien_entity *entity)
{
    mien_status status = mien_spawn_with(world, def, entity);
    for (guint i = 0; preview->changes && status == MIEN_OK && i < preview->changes->len; i++) {
        const PreviewChange *change = &g_array_index(preview->changes, PreviewChange, i);
        if (change->character ? change->character == def->character : !is_target) {
            status = (change->is_add ? mien_add : mien_set)(world, *entity, change->trait,
                                                            change->value);
        }
    }
    return status;
}

/* `cast` lists the characters to show, or the one population. */
static mien_spawn_def subject_def(const Preview *preview, const GArray *cast, uint32_t number)
{
    mien_spawn_def def = {.size = sizeof def};
    if (preview->population) {
        def.population = preview->population;
        def.number = number;
        def.seed = preview->seed;
        def.key = number + 1;
    } else {
        def.character = def.key = catalog_at(cast, number)->id;
    }
    return def;
}

static void visit_subject(const Preview *preview, const GArray *cast, uint32_t number,
                          Subject subject, SubjectVisitor visit, void *data)
{
    const mien_info *info = catalog_at(cast, preview->population ? 0 : number);
    g_autofree char *drawn =
        preview->population ? g_strdup_printf("%s-%u", info->text, number + 1) : NULL;
    subject.id = drawn ? drawn : info->text;
    subject.name = drawn ? drawn : info->name;
    visit(&subject, data);
}

static mien_status preview_chunk(const Preview *preview, const GArray *cast, uint32_t first,
                                 uint32_t count, SubjectVisitor visit, void *data)
{
    /* With one tick to a beat, everyone's beats fall together. */
    mien_world_def def = {sizeof def, count + 1, preview->seed, .tick = BEAT, .beat = BEAT};
    g_auto(OwnedWorld) owned = {0};
    mien_status status = owned_world_init(&owned, preview->blob, &def);
    mien_entity entities[CHUNK];
    for (uint32_t i = 0; status == MIEN_OK && i < count; i++) {
        mien_spawn_def subject = subject_def(preview, cast, first + i);
        status = spawn(preview, owned.world, &subject, false, &entities[i]);
    }
    Subject subject = {.world = owned.world};
    if (status == MIEN_OK && preview->target) {
        mien_spawn_def target = {.size = sizeof target, .character = preview->target};
        status = spawn(preview, owned.world, &target, true, &subject.target);
    }
    status = status == MIEN_OK ? preview_pass_time(owned.world, preview->after) : status;
    for (uint32_t i = 0; status == MIEN_OK && i < count; i++) {
        subject.entity = entities[i];
        visit_subject(preview, cast, first + i, subject, visit, data);
    }
    return status;
}

static GArray *list_cast(const Preview *preview)
{
    GArray *cast = g_array_new(false, false, sizeof(mien_info));
    if (preview->population || preview->character) {
        mien_info info = {.size = sizeof info};
        mien_kind kind = preview->population ? MIEN_KIND_POPULATION : MIEN_KIND_CHARACTER;
        mien_id id = preview->population ? preview->population : preview->character;
        if (mien_blob_describe(preview->blob, kind, id, &info) == MIEN_OK) {
            g_array_append_val(cast, info);
        }
        return cast;
    }
    g_autoptr(GArray) all = catalog_list(preview->blob, MIEN_KIND_CHARACTER);
    for (guint i = 0; i < all->len; i++) {
        const mien_info *info = catalog_at(all, i);
        if (!(info->flags & (MIEN_IS_ARCHETYPE | MIEN_IS_THING)) && info->id != preview->target) {
            g_array_append_val(cast, *info);
        }
    }
    return cast;
}

mien_status preview_each(const Preview *preview, SubjectVisitor visit, void *data)
{
    g_autoptr(GArray) cast = list_cast(preview);
    if (cast->len == 0 && (preview->population || preview->character)) {
        return MIEN_NOT_FOUND;
    }
    uint32_t total = preview->population ? preview->count : cast->len;
    mien_status status = MIEN_OK;
    for (uint32_t first = 0; status == MIEN_OK && first < total; first += CHUNK) {
        status = preview_chunk(preview, cast, first, MIN(CHUNK, total - first), visit, data);
    }
    return status;
}

double subject_value(const Subject *subject, mien_id trait)
{
    float value = 0;
    mien_get(subject->world, subject->entity, trait, &value);
    return mien_widen(value);
}
