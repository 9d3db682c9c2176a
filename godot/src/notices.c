/* Turns the runtime's notices into signals. Any handler may free nodes, restore a save or change
 * the project, so nothing is trusted to have stayed as it was across one. */
#include "entity.h"

#include <string.h>

static void collect(World *world)
{
    mien_notice notice;
    uint32_t count = 0;
    while (mien_poll(world->runtime.world, &notice, 1, &count) == MIEN_OK && count > 0) {
        LIST_APPEND(&world->notices, mien_notice) = notice;
    }
}

bool made_room(World *world, mien_status status)
{
    size_t before = world->notices.count;
    if (status == MIEN_OUTBOX_FULL) {
        collect(world);
    }
    return world->notices.count > before;
}

static Value id_of(const World *world, mien_kind kind, mien_id id)
{
    return of_name(blob_describe(world->runtime.blob.opened, kind, id).text);
}

static Value node_of(const World *world, mien_entity handle)
{
    return of_instance(entity_by_handle(world, handle));
}

/* The world's signal is the same as the entity's, with the entity first. */
static void emit(Entity *entity, const char *signal, const Value *arguments, size_t count)
{
    Value all[MOST_ARGUMENTS] = {of_name(signal), of_instance(entity)};
    memcpy(all + 2, arguments, count * sizeof *all);
    void *method = raw_name("emit_signal");
    call_method(of_instance(entity->world), method, all, count + 2);
    all[1] = all[0];
    call_method(of_instance(entity), method, all + 1, count + 1);
}

#define EMIT(entity, signal, ...) emit(entity, signal, VALUES(__VA_ARGS__))

static void end_action(World *world, Entity *entity, mien_notice_kind outcome)
{
    mien_id action = entity->signalled_action;
    entity->signalled_action = 0;
    if (action) {
        EMIT(entity, "action_ended", id_of(world, MIEN_KIND_ACTION, action),
             node_of(world, entity->signalled_target), of_int(outcome));
    }
}

static void begin_action(World *world, Entity *entity, const mien_notice *notice)
{
    end_action(world, entity, MIEN_INTERRUPTED);
    entity->signalled_action = notice->what;
    entity->signalled_target = notice->target;
    Value action = id_of(world, MIEN_KIND_ACTION, notice->what);
    if (notice->kind == MIEN_JOIN) {
        EMIT(entity, "action_joined", action, node_of(world, notice->target));
        return;
    }
    double reach = notice->kind == MIEN_START ? notice->detail : 0;
    EMIT(entity, "action_started", action, node_of(world, notice->target),
         of_float(is_3d(entity) ? reach : reach * world->pixels_per_metre));
}

static void perform_action(World *world, Entity *entity, const mien_notice *notice)
{
    if (entity->signalled_action != notice->what) {
        begin_action(world, entity, notice);
    }
    EMIT(entity, "action_performing", id_of(world, MIEN_KIND_ACTION, notice->what),
         node_of(world, notice->target), of_float(notice->detail));
}

static void say_line(World *world, Entity *speaker, const mien_notice *notice)
{
    const mien_blob *blob = world->runtime.blob.opened;
    const char *self = name_by_handle(world, notice->entity);
    const char *target = name_by_handle(world, notice->target);
    const char *about = name_by_handle(world, notice->about);
    uint32_t size = 0;
    if (mien_line_text(blob, notice->what, self, target, about, NULL, 0, &size) != MIEN_OK) {
        return;
    }
    char *text = temporary(size, NULL);
    mien_line_text(blob, notice->what, self, target, about, text, size, &size);
    EMIT(speaker, "line_said", of_string(text), node_of(world, notice->target),
         of_float(notice->detail), id_of(world, MIEN_KIND_LINE, notice->what));
}

static void signal_entity(World *world, Entity *entity, const mien_notice *notice)
{
    mien_notice_kind kind = notice->kind;
    Value target = node_of(world, notice->target);
    if (kind == MIEN_START || kind == MIEN_JOIN) {
        begin_action(world, entity, notice);
    } else if (kind == MIEN_PERFORM) {
        perform_action(world, entity, notice);
    } else if (kind >= MIEN_DONE && kind <= MIEN_INTERRUPTED) {
        end_action(world, entity, kind);
    } else if (kind == MIEN_REFUSED) {
        EMIT(entity, "action_refused", id_of(world, MIEN_KIND_ACTION, notice->what), target);
    } else if (kind == MIEN_GAVE_UP) {
        EMIT(entity, "goal_abandoned", id_of(world, MIEN_KIND_GOAL, notice->what), target);
    } else if (kind == MIEN_SAY) {
        say_line(world, entity, notice);
    } else if (kind == MIEN_APPLIED || kind == MIEN_REMOVED) {
        EMIT(entity, kind == MIEN_APPLIED ? "status_applied" : "status_removed",
             id_of(world, MIEN_KIND_STATUS, notice->what), target, of_int((int64_t)notice->value));
    }
}

/* Each kind is logged once, since a full pool goes on evicting. */
static void warn_of_loss(World *world, const mien_notice *notice)
{
    static const char *const losses[] = {
        [MIEN_LOST_EVENT] = "An event found no room, or was too far down a chain.",
        [MIEN_LOST_RUMOUR] = "A rumour found no room, or was too far down a chain.",
        [MIEN_LOST_EFFECT] = "An effect found no room. Raise ties, under Room.",
        [MIEN_LOST_TIE] = "The weakest ties are making way for new ones. Raise ties, under Room.",
        [MIEN_LOST_MEMORY] = "The faintest memories are making way. Raise memories, under Room.",
        [MIEN_LOST_ABSENTEE] = "Some who have left are being forgotten. Raise capacity.",
        [MIEN_LOST_STATUS] = "The weakest statuses are making way. Raise statuses, under Room.",
        [MIEN_LOST_HISTORY] = "Someone came back, and needed a past that was not kept.",
        [MIEN_LOST_TARGETS] = "A behaviour had more targets than could be scored.",
        [MIEN_LOST_ANSWER] = "A choice with a margin forgot its answer about a target.",
        "A search for a plan ran out of room. Raise plan_nodes, under Room.",
    };
    const uint32_t last = sizeof losses / sizeof *losses - 1;
    uint32_t loss = notice->kind == MIEN_LOST ? (uint32_t)notice->detail : last;
    if (loss <= last && !(world->warned & 1U << loss)) {
        world->warned |= 1U << loss;
        warn(world, "%s", losses[loss]);
    }
}

static void signal_notice(World *world, const mien_notice *notice)
{
    Entity *entity = entity_by_handle(world, notice->entity);
    if (notice->kind == MIEN_LOST || notice->kind == MIEN_OUT_OF_BUDGET) {
        warn_of_loss(world, notice);
    } else if (notice->kind == MIEN_EVENT) {
        mien_info event = blob_describe(world->runtime.blob.opened, MIEN_KIND_EVENT, notice->what);
        if (event.id && notice->detail == 0) {
            CALL(of_instance(world), "emit_signal", of_name("event_happened"), of_name(event.text),
                 of_instance(entity), node_of(world, notice->target), of_float(notice->value));
        }
    } else if (entity) {
        hold(entity);
        signal_entity(world, entity, notice);
    }
}

/* A restore posts no notice, so the signals for what a character is now doing are made up. */
static void catch_up(World *world, Entity *entity)
{
    mien_activity activity = {0};
    mien_doing(world->runtime.world, entity->handle, &activity);
    entity->needs_catching_up = false;
    mien_notice notice = {.kind = activity.stage,
                          .what = activity.action,
                          .entity = entity->handle,
                          .target = activity.target};
    if (!activity.stage) {
        end_action(world, entity, MIEN_INTERRUPTED);
    } else if (activity.action != entity->signalled_action) {
        signal_entity(world, entity, &notice);
    }
}

static void end_former_action(World *world, Entity *entity)
{
    end_action(world, entity, MIEN_INTERRUPTED);
}

static void each_behind(World *world, void (*visit)(World *, Entity *))
{
    for (size_t i = 0; i < world->members.count; i++) {
        Entity *member = LIST_AT(&world->members, Entity *, i);
        if (member && member->needs_catching_up) {
            Scope scope = scope_open();
            hold(member);
            visit(world, member);
            scope_close(scope);
        }
    }
}

/* What a handler causes waits for the next step, so that two cannot keep each other going. */
void notices_signal(World *world)
{
    uint64_t restores = world->restores;
    each_behind(world, end_former_action);
    collect(world);
    List batch = world->notices;
    world->notices = (List){0};
    for (size_t i = 0; i < batch.count && world->restores == restores; i++) {
        Scope scope = scope_open();
        signal_notice(world, &LIST_AT(&batch, mien_notice, i));
        scope_close(scope);
    }
    list_clear(&batch);
    if (world->restores == restores) {
        each_behind(world, catch_up);
    }
}
