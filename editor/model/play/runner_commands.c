/* What the designer does to a play, and asks of it. */
#include "editor/model/play/runner_private.h"

#include <math.h>

const Figure *stage_figure(const Stage *stage, int64_t number)
{
    const TraceEntity *player = stage->play ? metadata_entity(stage->metadata, number) : NULL;
    return player ? play_entity_called(stage->play, player->id) : NULL;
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

static bool is_missing(const Figure *figure, int64_t number)
{
    return number > WORLD_NUMBER && !(figure && figure->entity);
}

void stage_set(Stage *stage, const Request *request)
{
    if (!come_to_present(stage)) {
        return;
    }
    Owner owner = {stage_figure(stage, request->entity), stage_figure(stage, request->other)};
    float before = 0;
    float after = 0;
    play_get(stage->play, owner, request->text, &before);
    double start = isnan(stage->drag_start) ? before : stage->drag_start;
    stage->drag_start = request->flag ? NAN : start;
    mien_status status =
        is_missing(owner.figure, request->entity) || is_missing(owner.other, request->other)
            ? MIEN_NO_ENTITY
            : play_set(stage->play, owner, request->text, (float)request->value);
    if (request->flag && check_done(stage, "set", request->text, status)) {
        play_get(stage->play, owner, request->text, &after);
        trace_change(stage->trace, stage->play, owner, request->text, start, after);
    }
}

void stage_emit(Stage *stage, const Request *request)
{
    if (!come_to_present(stage)) {
        return;
    }
    const Figure *actor = stage_figure(stage, request->entity);
    const Figure *target = stage_figure(stage, request->other);
    bool lacks_one = is_missing(actor, request->entity) || is_missing(target, request->other);
    check_done(stage, "fire", request->text,
               lacks_one ? MIEN_NO_ENTITY : play_emit(stage->play, request->text, actor, target));
}

void stage_ask(Stage *stage, const Request *request)
{
    const TraceEntity *player = metadata_entity(stage->metadata, request->entity);
    const Figure *figure = stage_figure(stage, request->entity);
    if (!player) {
        return;
    }
    if (request->flag && !request->text && figure && stage_is_live(stage)) {
        trace_look(stage->trace, stage->play, figure);
    }
    Question question = {player->id,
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
        excuse = g_strdup_printf("No such decision of %s is on record%s.", player->name,
                                 player->is_controlled ? ": the game controls them" : "");
    } else if (error) {
        excuse = g_utf8_make_valid(error->message, -1);
    }
    replace_text(&stage->news.unanswered, excuse);
}
