/* What the designer does to a play, and asks of it. */
#include "editor/model/play/runner_private.h"

#include <math.h>

const PlayEntity *stage_entity(const Stage *stage, int64_t number)
{
    const TraceEntity *traced = stage->play ? metadata_entity(stage->metadata, number) : NULL;
    return traced ? play_entity_called(stage->play, traced->id) : NULL;
}

/* Only the present can be changed, so that is shown. False if there is none. */
static bool come_to_present(Stage *stage)
{
    if (!stage->play || stage->is_halted) {
        return false;
    }
    stage->state.time = MAX(stage->state.time, stage->play->now);
    return true;
}

static bool check_done(Stage *stage, const char *verb, const char *id, mien_status status)
{
    if (status != MIEN_OK) {
        const char *cause =
            status == MIEN_NO_ENTITY ? "someone is not there now" : mien_status_text(status);
        replace_text(&stage->news.refusal, g_strdup_printf("cannot %s %s: %s", verb, id, cause));
    }
    return status == MIEN_OK;
}

static bool is_missing(const PlayEntity *entity, int64_t number)
{
    return number > WORLD_NUMBER && !(entity && entity->handle);
}

void stage_set(Stage *stage, const Request *request)
{
    if (!come_to_present(stage)) {
        return;
    }
    TraitOwner owner = {stage_entity(stage, request->entity), stage_entity(stage, request->other)};
    float before = 0;
    float after = 0;
    play_get(stage->play, owner, request->text, &before);
    double start = isnan(stage->drag_start) ? before : stage->drag_start;
    stage->drag_start = request->flag ? NAN : start;
    mien_status status =
        is_missing(owner.entity, request->entity) || is_missing(owner.other, request->other)
            ? MIEN_NO_ENTITY
            : play_set(stage->play, owner, request->text, (float)request->value);
    if (request->flag && check_done(stage, "set", request->text, status)) {
        play_get(stage->play, owner, request->text, &after);
        trace_write_change(stage->trace, stage->play, owner, request->text, start, after);
    }
}

void stage_emit(Stage *stage, const Request *request)
{
    if (!come_to_present(stage)) {
        return;
    }
    const PlayEntity *actor = stage_entity(stage, request->entity);
    const PlayEntity *target = stage_entity(stage, request->other);
    bool lacks_one = is_missing(actor, request->entity) || is_missing(target, request->other);
    check_done(stage, "fire", request->text,
               lacks_one ? MIEN_NO_ENTITY : play_emit(stage->play, request->text, actor, target));
}

void stage_ask(Stage *stage, const Request *request)
{
    const TraceEntity *traced = metadata_entity(stage->metadata, request->entity);
    const PlayEntity *entity = stage_entity(stage, request->entity);
    if (!traced) {
        return;
    }
    if (request->flag && !request->text && entity && stage_is_live(stage)) {
        trace_write_scores(stage->trace, stage->play, entity);
    }
    Question question = {traced->id,
                         true,
                         MIN(request->time, stage->state.span.to),
                         request->flag ? NULL : request->text,
                         request->flag ? request->text : NULL,
                         request->flag};
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&stage->news.answer, answer_free);
    stage->news.answer = why(stage_database(stage), &question, &error);
    char *excuse = NULL;
    if (g_error_matches(error, TRACE_ERROR, TRACE_NO_ANSWER)) {
        excuse = g_strdup_printf("No such decision of %s is on record%s.", traced->name,
                                 traced->is_controlled ? ": the game controls them" : "");
    } else if (error) {
        excuse = g_utf8_make_valid(error->message, -1);
    }
    replace_text(&stage->news.unanswered, excuse);
}
