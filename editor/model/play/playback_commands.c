/* The user's commands to a play: setting a trait, firing an event, and asking why. */
#include "editor/model/play/playback.h"

#include <glib/gi18n.h>
#include <math.h>

const PlayEntity *playback_entity(const Playback *playback, int64_t number)
{
    const TraceEntity *traced = playback->play ? metadata_entity(playback->metadata, number) : NULL;
    return traced ? play_entity_called(playback->play, traced->id) : NULL;
}

/* Only the latest moment of a play can be changed, so this shows it. Returns false if there is no
 * play that can go on. */
static bool seek_to_present(Playback *playback)
{
    if (!playback->play || playback->game || playback->is_halted) {
        return false;
    }
    playback->state.time = MAX(playback->state.time, playback->play->now);
    return true;
}

static bool check_done(Playback *playback, const char *verb, const char *id, mien_status status)
{
    if (status != MIEN_OK) {
        const char *cause =
            status == MIEN_NO_ENTITY ? _("someone is not there now") : mien_status_text(status);
        replace_text(&playback->update.refusal,
                     g_strdup_printf(_("cannot %s %s: %s"), verb, id, cause));
    }
    return status == MIEN_OK;
}

static bool is_missing(const PlayEntity *entity, int64_t number)
{
    return number > WORLD_NUMBER && !(entity && entity->handle);
}

void playback_set_trait(Playback *playback, const Request *request)
{
    if (!seek_to_present(playback)) {
        return;
    }
    TraitOwner owner = {playback_entity(playback, request->entity),
                        playback_entity(playback, request->other)};
    float before = 0;
    float after = 0;
    play_get(playback->play, owner, request->text, &before);
    double start = isnan(playback->drag_start) ? before : playback->drag_start;
    playback->drag_start = request->flag ? NAN : start;
    mien_status status =
        is_missing(owner.entity, request->entity) || is_missing(owner.other, request->other)
            ? MIEN_NO_ENTITY
            : play_set(playback->play, owner, request->text, (float)request->value);
    if (request->flag && check_done(playback, "set", request->text, status)) {
        play_get(playback->play, owner, request->text, &after);
        trace_write_change(playback->trace, playback->play, owner, request->text, start, after);
    }
}

void playback_emit(Playback *playback, const Request *request)
{
    if (!seek_to_present(playback)) {
        return;
    }
    const PlayEntity *actor = playback_entity(playback, request->entity);
    const PlayEntity *target = playback_entity(playback, request->other);
    bool lacks_one = is_missing(actor, request->entity) || is_missing(target, request->other);
    check_done(playback, "fire", request->text,
               lacks_one ? MIEN_NO_ENTITY
                         : play_emit(playback->play, request->text, actor, target));
}

void playback_ask(Playback *playback, const Request *request)
{
    const TraceEntity *traced = metadata_entity(playback->metadata, request->entity);
    const PlayEntity *entity = playback_entity(playback, request->entity);
    if (!traced) {
        return;
    }
    if (request->flag && !request->text && entity && playback_is_live(playback)) {
        trace_write_scores(playback->trace, playback->play, entity);
    }
    Question question = {traced->id,
                         true,
                         MIN(request->time, playback->state.span.to),
                         request->flag ? NULL : request->text,
                         request->flag ? request->text : NULL,
                         .is_about_scores = request->flag};
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&playback->update.answer, answer_free);
    playback->update.answer = why(playback_database(playback), &question, &error);
    char *reason = NULL;
    if (g_error_matches(error, TRACE_ERROR, TRACE_NO_ANSWER)) {
        reason = g_strdup_printf(_("No such decision of %s is on record%s."), traced->name,
                                 traced->is_controlled ? _(": the game controls them") : "");
    } else if (error) {
        reason = g_utf8_make_valid(error->message, -1);
    }
    replace_text(&playback->update.unanswered, reason);
}
