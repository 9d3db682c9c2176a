/* Writes the sentences and clauses of an explanation. */
#include "playtest/explain/why_text.h"

#include "playtest/sim/text.h"

#include <math.h>

enum { DECIMALS = 3 };

NumberText score_text(double value)
{
    return isfinite(value) ? number_rounded(value, DECIMALS) : (NumberText){"-"};
}

/* Adds nothing if `part` is null. */
static void add_part(GString *text, const char *separator, const char *part)
{
    if (part) {
        g_string_append_printf(text, "%s%s", separator, part);
    }
}

char *headline_text(const Answer *answer)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "At %s %s ", clock_text(answer->time).text, answer->character);
    if (answer->kind == ANSWER_SAID) {
        bool was_asked = g_strcmp0(answer->cause, CAUSE_GAME) == 0;
        add_part(text, was_asked ? "answered " : "picked the line ", answer->action);
        add_part(text, "had no ", answer->action ? NULL : was_asked ? "answer" : "line to say");
        add_part(text, was_asked ? ", when asked by " : ", when prompted by ", answer->cause);
        g_string_append_c(text, '.');
        add_part(text, " ", answer->phrase);
        return g_string_free(text, false);
    }
    if (g_strcmp0(answer->cause, CAUSE_GAME) == 0 || g_strcmp0(answer->cause, CAUSE_SAVE) == 0) {
        bool was_saved = strcmp(answer->cause, CAUSE_SAVE) == 0;
        add_part(text,
                 was_saved ? "went on from a save, in which it had chosen to "
                           : "was made by the game to ",
                 answer->phrase);
        return g_string_free(g_string_append_c(text, '.'), false);
    }
    if (answer->kind == ANSWER_LOOKED) {
        g_string_append(text, "started nothing");
    } else if (answer->kind == ANSWER_JOINED) {
        g_string_append_printf(text, "agreed to %s, with a score of %s, when %s asked",
                               answer->action, score_text(answer->score).text,
                               answer->target ? answer->target : "another");
    } else {
        bool was_forced = answer->kind == ANSWER_FORCED;
        add_part(text, was_forced ? "was made by the timeline to " : "chose to ", answer->phrase);
    }
    add_part(text, ", for the sake of ", answer->cause);
    if (answer->doing) {
        g_string_append_printf(text, ", while doing %s, which had scored %s", answer->doing,
                               score_text(answer->doing_score).text);
    }
    return g_string_free(g_string_append_c(text, '.'), false);
}

static char *lost_text(const Answer *answer)
{
    const LostContest *lost = answer->lost;
    GString *text = g_string_new("That");
    if (lost->time != answer->time) {
        g_string_printf(text, "Before that, at %s, %s had chosen %s", clock_text(lost->time).text,
                        answer->character, lost->action);
        add_part(text, " with the target ", lost->target);
        g_string_append(text, ". That");
    }
    add_part(text, " contest was lost to ", lost->winner);
    g_string_append(text, lost->winner
                              ? ", whose turn came first."
                              : " contest was lost: on its turn, it could no longer start.");
    return g_string_free(text, false);
}

GPtrArray *answer_notes(const Answer *answer)
{
    GPtrArray *notes = g_ptr_array_new_with_free_func(g_free);
    if (answer->lost) {
        g_ptr_array_add(notes, lost_text(answer));
    }
    FOR_EACH (const Candidate, candidate, answer->candidates) {
        if (candidate->unseen) {
            g_autofree char *clause = reason_text(candidate->unseen);
            g_ptr_array_add(notes,
                            g_strdup_printf("For %s, %s. The option 'candidates' limits that.",
                                            candidate->id, clause));
        }
    }
    return notes;
}

char *reason_text(const Reason *reason)
{
    if (strcmp(reason->kind, "commitment") == 0) {
        return g_strdup_printf("held back by commitment, needing over %s: %s",
                               score_text(reason->output).text, reason->text);
    }
    if (strcmp(reason->kind, "unseen") == 0) {
        return g_strdup_printf(
            "%.0f more %s not looked at, besides the %.0f that were", reason->output,
            reason->output == 1 ? "candidate was" : "candidates were", reason->input);
    }
    if (strcmp(reason->kind, "requirement") == 0) {
        return g_strdup_printf("needs %s: %s", reason->text, reason->output != 0 ? "yes" : "no");
    }
    if (strcmp(reason->kind, "consideration") == 0) {
        return g_strdup_printf("%s is %s, which gives %s", reason->text,
                               score_text(reason->input).text, score_text(reason->output).text);
    }
    if (strcmp(reason->kind, "step") == 0) {
        g_autofree char *aim = reason->target ? g_strdup_printf(" (%s)", reason->target) : NULL;
        g_autofree char *times =
            reason->output > 1 ? g_strdup_printf(", %.0f times", reason->output) : NULL;
        return g_strdup_printf("step: %s%s%s, cost %s", reason->text, aim ? aim : "",
                               times ? times : "", score_text(reason->input).text);
    }
    if (strcmp(reason->kind, "unmet") == 0) {
        return g_strconcat("no plan gets as far as ", reason->text, NULL);
    }
    if (strcmp(reason->kind, "short") == 0) {
        return g_strconcat("these steps stop short of ", reason->text, NULL);
    }
    if (strcmp(reason->kind, "want") == 0) {
        return g_strconcat("wants ", reason->text, NULL);
    }
    /* An obstacle has no number. Any other line is an input of a policy. */
    return isnan(reason->input)
               ? g_strdup(reason->text)
               : g_strdup_printf("%s is %s", reason->text, score_text(reason->input).text);
}

char *change_text(const TraitChange *change)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "at %s %s of %s", clock_text(change->time).text, change->trait,
                    change->owner ? change->owner : "the world");
    add_part(text, " toward ", change->other);
    g_string_append_printf(text, " went from %s to %s, by ",
                           change->from_name ? change->from_name : score_text(change->from).text,
                           change->to_name ? change->to_name : score_text(change->to).text);
    if (change->cause && *change->cause_kind) {
        g_string_append_printf(text, "the %s ", change->cause_kind);
    }
    return g_string_free(g_string_append(text, change->cause ? change->cause : "the timeline"),
                         false);
}

GPtrArray *parts_texts(const Reason *reason)
{
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    const TraitPart *last = NULL;
    FOR_EACH (const TraitPart, part, reason->parts) {
        g_autofree char *text =
            part_text(part->kind, part->name, part->amount, part->by, part->left);
        if (strcmp(part->kind, "value") == 0) {
            g_ptr_array_add(texts, g_strconcat(part->trait, " was ", part->name, NULL));
        } else if (last && strcmp(last->trait, part->trait) == 0 &&
                   strcmp(part->kind, "stored") != 0) {
            g_autofree char *before = g_ptr_array_steal_index(texts, texts->len - 1);
            g_ptr_array_add(texts, g_strconcat(before, "; ", text, NULL));
        } else {
            g_ptr_array_add(texts, g_strconcat(part->trait,
                                               strcmp(part->kind, "stack") == 0
                                                   ? " held, with the strength: "
                                                   : " was made of: ",
                                               text, NULL));
        }
        last = part;
    }
    return texts;
}

char *perceived_event_text(const PerceivedEvent *perceived)
{
    GString *text = g_string_new("the event");
    add_part(text, " ", perceived->event);
    add_part(text, " by ", perceived->actor);
    add_part(text, " to ", perceived->target);
    add_part(text, ", as told by ", perceived->teller);
    add_part(text, " at ", clock_text(perceived->time).text);
    return g_string_free(text, false);
}

bool is_weightless(const Candidate *candidate)
{
    return candidate->weight == 0 && !isnan(candidate->score);
}

const char *weightless_text(const Candidate *candidate)
{
    bool is_action = strcmp(candidate->kind, "action") == 0;
    return is_action ? "its weight is 0, so only a goal or a routine starts it" : "its weight is 0";
}

/* An action that was started as a step of a goal or routine is not listed as an alternative. */
static bool was_started(const Answer *answer, const Candidate *candidate)
{
    return candidate == answer->chosen ||
           (answer->cause && strcmp(candidate->kind, "action") == 0 &&
            g_strcmp0(candidate->id, answer->action) == 0);
}

GPtrArray *answer_others(const Answer *answer)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *others = g_ptr_array_new();
    GPtrArray *weightless = g_ptr_array_new();
    FOR_EACH (Candidate, candidate, answer->candidates) {
        if (!was_started(answer, candidate) && g_hash_table_add(listed, (void *)candidate->id)) {
            g_ptr_array_add(is_weightless(candidate) ? weightless : others, candidate);
        }
    }
    g_ptr_array_extend_and_steal(others, weightless);
    return others;
}
