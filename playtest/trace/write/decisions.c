/* Writes every score behind a decision. */
#include "playtest/sim/text.h"
#include "playtest/trace/write/writer_private.h"

#include <math.h>

enum { SAMPLES_BETWEEN_IDLE_SCORINGS = 10, TARGETS_KEPT = 16 };

/* The action, goal or routine whose reasons are being written. */
typedef struct CandidateCursor {
    const Behaviour *behaviour;
    int64_t candidate;
    int64_t criterion; /* the number of its next criterion */
    int64_t position;
    guint scored; /* how many of its criteria have been written */
} CandidateCursor;

static void write_reason(TraceWriter *writer, CandidateCursor *cursor, const char *kind,
                         int64_t criterion, const char *text, int64_t target, double input,
                         double output)
{
    packer_add(writer->packer, BULK_REASON, cursor->candidate, cursor->position++, kind, criterion,
               text, target, input, output);
}

static CandidateCursor write_candidate(TraceWriter *writer, const Play *play, int64_t decision,
                                       const mien_reason *line)
{
    const Project *project = play->compilation->project;
    const Registry *registries[] = {&project->actions, &project->goals, &project->routines};
    const Behaviour *behaviour =
        g_hash_table_lookup(registries[line->kind - MIEN_REASON_ACTION]->by_id, line->text);
    CandidateCursor cursor = {.behaviour = behaviour};
    cursor.candidate = ++writer->last_candidate;
    packer_add(writer->packer, BULK_CANDIDATE, cursor.candidate, decision,
               named_kind(&behaviour->named), line->text, handle_number(play, line->target),
               (double)line->input, line->output < 0 ? NAN : (double)line->output);
    cursor.criterion = GPOINTER_TO_UINT(g_hash_table_lookup(writer->first_criteria, behaviour));
    for (guint i = 0; behaviour->wants && i < behaviour->wants->len; i++) {
        write_reason(writer, &cursor, "want", cursor.criterion + behaviour->criteria->len + i, NULL,
                     NOBODY_NUMBER, NAN, NAN);
    }
    return cursor;
}

static bool is_candidate(const mien_reason *line)
{
    return line->kind >= MIEN_REASON_ACTION && line->kind <= MIEN_REASON_ROUTINE;
}

/* Finds the best-scoring target among the candidates, from `first` on, that share one behaviour. A
 * tie goes to the earliest. */
static uint32_t find_best(const mien_reason *lines, uint32_t first, uint32_t count)
{
    uint32_t best = first;
    for (uint32_t i = first + 1; i < count; i++) {
        if (is_candidate(&lines[i]) && lines[i].option != lines[first].option) {
            break;
        }
        best = is_candidate(&lines[i]) && lines[i].output > lines[best].output ? i : best;
    }
    return best;
}

/* A policy's inputs would fill most of the trace, so only an action's best target has them. The
 * same goes for the parts of values. */
static void write_reasons(TraceWriter *writer, Play *play, const PlayEntity *entity,
                          const mien_activity *choice, int64_t decision, uint32_t count)
{
    const mien_reason *lines = (const mien_reason *)writer->reasons->data;
    CandidateCursor cursor = {0};
    uint32_t best = 0;
    bool has_inputs = false;
    bool has_parts = false;
    for (uint32_t i = 0; i < count; i++) {
        const mien_reason *line = &lines[i];
        if (line->kind == MIEN_REASON_OBSTACLE) {
            write_reason(writer, &cursor, "obstacle", -1, line->text, NOBODY_NUMBER, NAN, NAN);
        } else if (line->kind == MIEN_REASON_STEP) {
            write_reason(writer, &cursor, "step", -1, line->text, handle_number(play, line->target),
                         line->input, line->output);
        } else if (line->kind == MIEN_REASON_MORE_STEPS) {
            write_reason(writer, &cursor, "more", -1, line->text, NOBODY_NUMBER, NAN, NAN);
        } else if (line->kind == MIEN_REASON_UNMET) {
            const char *kind = lines[i - 1].kind == MIEN_REASON_STEP ? "short" : "unmet";
            write_reason(writer, &cursor, kind, -1, line->text, NOBODY_NUMBER, NAN, NAN);
        } else if (line->kind == MIEN_REASON_COMMITMENT || line->kind == MIEN_REASON_UNSEEN) {
            write_reason(writer, &cursor,
                         line->kind == MIEN_REASON_UNSEEN ? "unseen" : "commitment", -1, line->text,
                         NOBODY_NUMBER, line->input, line->output);
        } else if (line->kind <= MIEN_REASON_CONSIDERATION) {
            const char *kind =
                line->kind == MIEN_REASON_REQUIREMENT ? "requirement" : "consideration";
            if (has_parts && cursor.scored < cursor.behaviour->criteria->len) {
                const Criterion *criterion =
                    &g_array_index(cursor.behaviour->criteria, Criterion, cursor.scored++);
                mien_id chosen = choice->cause ? choice->cause : choice->action;
                trace_write_parts(writer->packer, play, criterion,
                                  (ReasonPlace){cursor.candidate, cursor.position, entity->handle,
                                                lines[best].target, lines[best].option == chosen});
            }
            write_reason(writer, &cursor, kind, cursor.criterion++, NULL, NOBODY_NUMBER,
                         line->input, line->output);
        } else if (is_candidate(line)) {
            cursor = write_candidate(writer, play, decision, line);
            best = i > 0 && line->option == lines[best].option ? best : find_best(lines, i, count);
            has_inputs = i == best && line->output > 0;
            has_parts = i == best;
        } else if (has_inputs) {
            write_reason(writer, &cursor, "input", -1, line->text, NOBODY_NUMBER, line->input, NAN);
        }
    }
}

/* How many of the behaviour's targets, which begin at `first`, come before the one at `place`. */
static uint32_t count_better(const mien_reason *lines, uint32_t first, uint32_t place,
                             uint32_t count)
{
    uint32_t better = 0;
    for (uint32_t i = first; i < count; i++) {
        if (is_candidate(&lines[i]) && lines[i].option != lines[first].option) {
            break;
        }
        better +=
            is_candidate(&lines[i]) && (lines[i].output > lines[place].output ||
                                        (lines[i].output == lines[place].output && i < place));
    }
    return better;
}

/* Keeps the `most` best targets of each behaviour, and the chosen one. Returns the new count. */
static uint32_t keep_best(TraceWriter *writer, uint32_t count, const mien_activity *choice,
                          uint32_t most)
{
    mien_reason *kept_lines = (mien_reason *)writer->reasons->data;
    g_autofree mien_reason *lines = g_memdup2(kept_lines, count * sizeof *lines);
    uint32_t kept = 0;
    uint32_t first = 0;
    bool keeps = true;
    for (uint32_t i = 0; i < count; i++) {
        if (is_candidate(&lines[i])) {
            first = lines[i].option == lines[first].option ? first : i;
            keeps = count_better(lines, first, i, count) < most ||
                    (lines[i].option == choice->action && lines[i].target == choice->target);
        }
        if (keeps) {
            kept_lines[kept++] = lines[i];
        }
    }
    return kept;
}

/* Fills `writer->reasons`, growing it as needed, and returns how many there are. */
static uint32_t explain(TraceWriter *writer, Play *play, const PlayEntity *entity,
                        mien_activity *choice)
{
    uint32_t count = 1;
    mien_status status = MIEN_TOO_SMALL;
    while (status == MIEN_TOO_SMALL) {
        GArray *reasons = g_array_set_size(writer->reasons, MAX(writer->reasons->len, count));
        status = mien_explain_mind(play->world, entity->handle, choice,
                                   (mien_reason *)reasons->data, reasons->len, &count);
    }
    return status == MIEN_OK ? count : 0;
}

static void write_decision(TraceWriter *writer, Play *play, const PlayEntity *entity, bool is_idle)
{
    mien_activity choice = {0};
    mien_activity doing = {0};
    uint32_t count = explain(writer, play, entity, &choice);
    mien_doing(play->world, entity->handle, &doing);
    mien_notice chosen = {.kind = MIEN_START};
    if (!is_idle) {
        chosen = (mien_notice){.kind = MIEN_START, .what = choice.action, .cause = choice.cause};
    }
    int64_t decision = DATABASE_INSERT(
        writer->database, "INSERT INTO decision VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        "iiitntdtdi", play->now, writer->last_notice, entity_number(entity),
        notice_what(play, &chosen), handle_number(play, is_idle ? 0 : choice.target),
        notice_cause(play, &chosen), is_idle ? NAN : (double)choice.score,
        notice_what(play, &(mien_notice){.kind = MIEN_START, .what = doing.action}),
        doing.action ? (double)doing.score : NAN, (int64_t)choice.step);
    write_reasons(writer, play, entity, &choice, decision,
                  keep_best(writer, count, &choice, writer->turns > 1 ? 1 : TARGETS_KEPT));
    packer_flush(writer->packer, false);
    writer->next_idle_scoring[entity->slot] =
        play->now + SAMPLES_BETWEEN_IDLE_SCORINGS * writer->interval * writer->turns;
}

void trace_on_decision(void *data, Play *play, const PlayEntity *entity)
{
    write_decision(data, play, entity, false);
}

void trace_write_scores(TraceWriter *writer, Play *play, const PlayEntity *entity)
{
    if (entity->handle && !spawn_is_thing(entity->spawn) && !entity->spawn->is_controlled) {
        write_decision(writer, play, entity, true);
    }
}
