/* Writes an Answer as JSON. */
#include "cli/commands/why_json.h"

#include "cli/json.h"

#include <math.h>

static void write_time(Json *json, mien_time time)
{
    json_number(json, "t", (double)time / MIEN_SECOND);
}

static void write_origin(Json *json, SourceLine origin)
{
    if (origin.file) {
        json_text(json, "file", origin.file);
        json_number(json, "line", (double)origin.line);
    }
}

static void write_perceived_event(Json *json, const char *key, const PerceivedEvent *perceived)
{
    json_open(json, key, '{');
    write_time(json, perceived->time);
    json_text(json, "id", perceived->event);
    json_text(json, "actor", perceived->actor);
    json_text(json, "target", perceived->target);
    json_text(json, "teller", perceived->teller);
    json_close(json, '}');
}

static void write_change(Json *json, const TraitChange *change)
{
    json_open(json, NULL, '{');
    write_time(json, change->time);
    json_text(json, "trait", change->trait);
    json_text(json, "owner", change->owner);
    json_text(json, "other", change->other);
    json_number(json, "from", change->from);
    json_number(json, "to", change->to);
    json_text(json, "from_name", change->from_name);
    json_text(json, "to_name", change->to_name);
    json_text(json, "cause", change->cause);
    write_origin(json, change->origin);
    if (change->trigger.event) {
        write_perceived_event(json, "event", &change->trigger);
    }
    json_close(json, '}');
}

static void write_part(Json *json, const TraitPart *part)
{
    json_open(json, NULL, '{');
    json_text(json, "trait", part->trait);
    json_text(json, "kind", part->kind);
    json_text(json, "text", part->name);
    json_number(json, "amount", part->amount);
    json_text(json, "by", part->by);
    json_number(json, "left", part->left ? (double)part->left / MIEN_SECOND : NAN);
    json_close(json, '}');
}

static void write_reason(Json *json, const Reason *reason, bool is_weakest)
{
    json_open(json, NULL, '{');
    json_text(json, "kind", reason->kind);
    json_text(json, "text", reason->text);
    json_text(json, "target", reason->target);
    json_number(json, "input", reason->input);
    json_number(json, "output", reason->output);
    json_bool(json, "weakest", is_weakest);
    write_origin(json, reason->origin);
    json_open(json, "parts", '[');
    FOR_EACH (const TraitPart, part, reason->parts) {
        write_part(json, part);
    }
    json_close(json, ']');
    json_open(json, "changes", '[');
    FOR_EACH (const TraitChange, change, reason->changes) {
        write_change(json, change);
    }
    json_close(json, ']');
    json_open(json, "perceived", '[');
    FOR_EACH (const PerceivedEvent, perceived, reason->memories) {
        write_perceived_event(json, NULL, perceived);
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void write_candidate(Json *json, const char *key, const Candidate *candidate)
{
    if (!candidate) {
        json_text(json, key, NULL);
        return;
    }
    json_open(json, key, '{');
    json_text(json, "kind", candidate->kind);
    json_text(json, "id", candidate->id);
    json_text(json, "target", candidate->target);
    json_number(json, "weight", candidate->weight);
    json_number(json, "score", candidate->score);
    write_origin(json, candidate->origin);
    json_open(json, "reasons", '[');
    FOR_EACH (const Reason, reason, candidate->reasons) {
        write_reason(json, reason, reason == candidate->weakest);
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void write_lost(Json *json, const LostContest *lost)
{
    if (!lost) {
        json_text(json, "lost", NULL);
        return;
    }
    json_open(json, "lost", '{');
    write_time(json, lost->time);
    json_text(json, "action", lost->action);
    json_text(json, "target", lost->target);
    json_text(json, "winner", lost->winner);
    json_close(json, '}');
}

void write_answer(const Answer *answer)
{
    static const char *const kinds[] = {"chose", "forced", "joined", "looked", "said"};
    Json json = {0};
    json_open(&json, NULL, '{');
    write_time(&json, answer->time);
    json_text(&json, "character", answer->character);
    json_text(&json, "how", kinds[answer->kind]);
    json_text(&json, "action", answer->action);
    json_text(&json, "target", answer->target);
    json_text(&json, "cause", answer->cause);
    json_number(&json, "score", answer->score);
    json_text(&json, "doing", answer->doing);
    json_bool(&json, "finished", answer->is_finished);
    write_lost(&json, answer->lost);
    write_candidate(&json, "chosen", answer->chosen);
    write_candidate(&json, "not", answer->rival);
    json_open(&json, "candidates", '[');
    FOR_EACH (const Candidate, candidate, answer->candidates) {
        write_candidate(&json, NULL, candidate);
    }
    json_close(&json, ']');
    json_close(&json, '}');
}
