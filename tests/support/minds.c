#include "tests/support/minds.h"

#include <math.h>

Scene scene_from(const mien_blob *blob, mien_world_def def)
{
    def.size = sizeof def;
    def.notices = def.notices ? def.notices : MIEN_POST_ALL;
    return (Scene){
        blob, world_with(blob, &def),
        scratch_keep(g_array_new(false, false, sizeof(mien_notice)), (GDestroyNotify)g_array_unref),
        scratch_keep(g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref)};
}

Scene scene_with(const char *body, mien_world_def def)
{
    return scene_from(compile_body(body), def);
}

Scene scene_of(const char *body)
{
    return scene_with(body, (mien_world_def){0});
}

/* Null if the blob has no such id. */
static const char *text_of(Scene scene, mien_kind kind, mien_id id)
{
    mien_info info = {.size = sizeof info};
    return mien_blob_describe(scene.blob, kind, id, &info) == MIEN_OK ? info.text : NULL;
}

mien_entity enter_unplaced(Scene scene, const char *name)
{
    mien_id id = mien_id_of(name);
    bool is_authored = text_of(scene, MIEN_KIND_CHARACTER, id) != NULL;
    mien_spawn_def def = {sizeof def, .character = is_authored ? id : 0,
                          .key = is_authored ? 0 : id};
    mien_entity entity = 0;
    assert_ok(mien_spawn_with(scene.world, &def, &entity));
    g_hash_table_insert(scene.names, GUINT_TO_POINTER(entity), format("%s", name));
    return entity;
}

mien_entity enter(Scene scene, const char *name, double x, double y)
{
    mien_entity entity = enter_unplaced(scene, name);
    move_to(scene, entity, x, y);
    return entity;
}

void move_to(Scene scene, mien_entity entity, double x, double y)
{
    mien_body body = {.position = {(float)x, (float)y, 0}};
    expect_that(mien_place(scene.world, entity, &body) == MIEN_OK, "cannot place");
}

/* ---- Time ----------------------------------------------------------------------------------- */

mien_time time_in(Scene scene)
{
    mien_time now = 0;
    mien_now(scene.world, &now);
    return now;
}

void poll_all(Scene scene)
{
    mien_notice notices[64];
    uint32_t count = 0;
    while (mien_poll(scene.world, notices, G_N_ELEMENTS(notices), &count) == MIEN_OK && count > 0) {
        g_array_append_vals(scene.notices, notices, count);
    }
}

void run_to(Scene scene, mien_time until)
{
    mien_status status = MIEN_OUTBOX_FULL;
    while (status == MIEN_OUTBOX_FULL) {
        status = mien_step_to(scene.world, until);
        poll_all(scene);
    }
    expect_that(status == MIEN_OK, "step: %s", mien_status_text(status));
}

void run_for(Scene scene, double seconds)
{
    run_to(scene, time_in(scene) + llround(seconds * MIEN_SECOND));
}

/* ---- Reading and writing -------------------------------------------------------------------- */

float trait_of(Scene scene, mien_entity entity, const char *trait)
{
    return value_of((Actor){scene.blob, scene.world, entity}, trait);
}

void set_trait(Scene scene, mien_entity entity, const char *trait, double value)
{
    set_value((Actor){scene.blob, scene.world, entity}, trait, value);
}

float tie_of(Scene scene, mien_entity from, mien_entity to, const char *trait)
{
    float value = 0;
    expect_that(mien_tie_get(scene.world, from, to, mien_id_of(trait), &value) == MIEN_OK, "no %s",
                trait);
    return value;
}

void set_tie(Scene scene, mien_entity from, mien_entity to, const char *trait, double value)
{
    assert_ok(mien_tie_set(scene.world, from, to, mien_id_of(trait), (float)value));
}

bool has_role(Scene scene, mien_entity from, mien_entity to, const char *role)
{
    uint32_t held = 2;
    assert_ok(mien_role_get(scene.world, from, to, mien_id_of(role), &held));
    ck_assert_uint_le(held, 1);
    return held;
}

void happen_with(Scene scene, const char *event, mien_event_def def)
{
    def.size = sizeof def;
    def.event = mien_id_of(event);
    assert_ok(mien_emit(scene.world, &def));
    run_for(scene, 0.1);
}

void happen(Scene scene, const char *event, mien_entity actor, mien_entity target)
{
    happen_with(scene, event, (mien_event_def){.actor = actor, .target = target});
}

void force(Scene scene, mien_entity entity, const char *action, mien_entity target)
{
    assert_ok(mien_force(scene.world, entity, mien_id_of(action), target));
}

void report_that(Scene scene, mien_entity entity, const char *action, uint32_t outcome)
{
    assert_ok(mien_report(scene.world, entity, mien_id_of(action), outcome));
}

mien_activity activity_of(Scene scene, mien_entity entity)
{
    mien_activity activity;
    expect_that(mien_doing(scene.world, entity, &activity) == MIEN_OK, "no activity");
    return activity;
}

uint32_t tie_count(Scene scene, mien_entity entity)
{
    uint32_t count = 0;
    assert_ok(mien_ties(scene.world, entity, NULL, 0, &count));
    return count;
}

GArray *beliefs_of(Scene scene, mien_entity entity)
{
    uint32_t count = 0;
    expect_that(mien_memories(scene.world, entity, NULL, 0, &count) == MIEN_OK, "no memories");
    return scratch_keep(catalog_memories(scene.world, entity), (GDestroyNotify)g_array_unref);
}

/* ---- Notices -------------------------------------------------------------------------------- */

mien_notice first_notice(Scene scene, uint32_t kind)
{
    poll_all(scene);
    for (guint i = 0; i < scene.notices->len; i++) {
        if (g_array_index(scene.notices, mien_notice, i).kind == kind) {
            return g_array_index(scene.notices, mien_notice, i);
        }
    }
    ck_abort_msg("no notice of kind %u", kind);
    return (mien_notice){0};
}

uint32_t count_losses(Scene scene, mien_loss loss)
{
    poll_all(scene);
    uint32_t count = 0;
    for (guint i = 0; i < scene.notices->len; i++) {
        const mien_notice *notice = &g_array_index(scene.notices, mien_notice, i);
        if (notice->kind == MIEN_LOST && notice->detail == (float)loss) {
            count += loss < MIEN_LOST_EFFECT ? 1 : (uint32_t)notice->value;
        }
    }
    return count;
}

uint32_t count_notices(Scene scene, uint32_t kind)
{
    poll_all(scene);
    uint32_t count = 0;
    for (guint i = 0; i < scene.notices->len; i++) {
        count += g_array_index(scene.notices, mien_notice, i).kind == kind;
    }
    return count;
}

static const char *subject_of(Scene scene, const mien_notice *notice)
{
    if (notice->kind == MIEN_SAY) {
        return text_of(scene, MIEN_KIND_LINE, notice->what);
    }
    static const mien_kind kinds[] = {MIEN_KIND_EVENT, MIEN_KIND_RULE, MIEN_KIND_TRAIT,
                                      MIEN_KIND_ROLE,  MIEN_KIND_GOAL, MIEN_KIND_STATUS};
    const char *text = NULL;
    for (size_t i = 0; !text && i < G_N_ELEMENTS(kinds); i++) {
        text = text_of(scene, kinds[i], notice->what);
    }
    return text;
}

static const char *name_of(Scene scene, mien_entity entity)
{
    const char *name = g_hash_table_lookup(scene.names, GUINT_TO_POINTER(entity));
    return name ? name : "-";
}

const char *told(Scene scene, uint32_t kinds)
{
    static const char *const verbs[] = {"",       "start",       "join",    "perform", "done",
                                        "failed", "interrupted", "refused", "lost",    "event",
                                        "got",    "rule",        "change",  "gave up", "ran out on",
                                        "gains",  "loses",       "says"};
    GString *story = scratch_string("");
    poll_all(scene);
    for (guint i = 0; i < scene.notices->len; i++) {
        const mien_notice *notice = &g_array_index(scene.notices, mien_notice, i);
        if (kinds >> notice->kind & 1) {
            g_string_append_printf(story, "%s%s %s %s", story->len ? "; " : "",
                                   name_of(scene, notice->entity), verbs[notice->kind],
                                   subject_of(scene, notice));
        }
        if (kinds >> notice->kind & 1 && notice->target) {
            g_string_append_printf(story, " %s", name_of(scene, notice->target));
        }
    }
    g_array_set_size(scene.notices, 0);
    return story->str;
}

const char *started(Scene scene)
{
    GString *story = scratch_string("");
    poll_all(scene);
    for (guint i = 0; i < scene.notices->len; i++) {
        const mien_notice *notice = &g_array_index(scene.notices, mien_notice, i);
        if (notice->kind == MIEN_START) {
            g_string_append_printf(story, "%s%s", story->len ? " " : "", subject_of(scene, notice));
        }
    }
    g_array_set_size(scene.notices, 0);
    return story->str;
}

const char *reasons_of(Scene scene, mien_entity entity, uint32_t kind)
{
    mien_reason reasons[512];
    mien_activity choice;
    uint32_t count = 0;
    assert_ok(
        mien_explain_mind(scene.world, entity, &choice, reasons, G_N_ELEMENTS(reasons), &count));
    GString *texts = scratch_string("");
    for (uint32_t i = 0; i < count; i++) {
        if (reasons[i].kind == kind) {
            g_string_append_printf(texts, "%s%s", texts->len ? "; " : "", reasons[i].text);
        }
    }
    return texts->str;
}
