/* Writes the scores behind each line that is said, as a decision among lines. */
#include "playtest/sim/text.h"
#include "playtest/trace/write/writer_private.h"

#include <math.h>

typedef struct LineCursor {
    const Option *option;
    ReasonPlace at;
    int64_t first_criterion;
    guint scored; /* how many of its criteria have been written */
} LineCursor;

static const Option *option_at(const Choice *choice, uint32_t index)
{
    return choice->options->pdata[index];
}

static void write_line_reason(TraceWriter *writer, Play *play, LineCursor *cursor,
                              const mien_reason *reason)
{
    ReasonPlace *at = &cursor->at;
    if (reason->kind == MIEN_REASON_OBSTACLE) {
        packer_add(writer->packer, BULK_REASON, at->candidate, at->position++, "obstacle",
                   (int64_t)-1, reason->text, (int64_t)NOBODY_NUMBER, NAN, NAN);
    } else if (reason->kind <= MIEN_REASON_CONSIDERATION) {
        if (at->is_chosen) {
            trace_write_parts(writer->packer, play,
                              &g_array_index(cursor->option->criteria, Criterion, cursor->scored),
                              *at);
        }
        packer_add(writer->packer, BULK_REASON, at->candidate, at->position++,
                   reason->kind == MIEN_REASON_REQUIREMENT ? "requirement" : "consideration",
                   cursor->first_criterion + cursor->scored++, NULL, (int64_t)NOBODY_NUMBER,
                   (double)reason->input, (double)reason->output);
    }
}

/* In a crowd, only the line that is said is written. */
static void write_lines(TraceWriter *writer, Play *play, const Saying *saying,
                        const mien_decision *picked, int64_t decision)
{
    LineCursor cursor = {0};
    for (guint i = 0; i < writer->line_reasons->len; i++) {
        const mien_reason *reason = &g_array_index(writer->line_reasons, mien_reason, i);
        bool is_chosen = reason->option == picked->option;
        if (!is_chosen && writer->turns > 1) {
            continue;
        }
        if (reason->kind != MIEN_REASON_OPTION) {
            write_line_reason(writer, play, &cursor, reason);
            continue;
        }
        const Option *option = option_at(saying->choice, reason->index);
        int64_t candidate = ++writer->last_candidate;
        packer_add(writer->packer, BULK_CANDIDATE, candidate, decision, "line", option->named.id,
                   handle_number(play, saying->target), (double)reason->input,
                   reason->output < 0 ? NAN : (double)reason->output);
        cursor = (LineCursor){option,
                              {candidate, 0, saying->speaker, saying->target, is_chosen},
                              .first_criterion = GPOINTER_TO_UINT(
                                  g_hash_table_lookup(writer->first_criteria, option))};
    }
}

void trace_on_saying(void *data, Play *play, const Saying *saying)
{
    TraceWriter *writer = data;
    trace_begin(writer, play);
    mien_id choice = mien_id_of(saying->choice->named.id);
    mien_decision picked = {0};
    uint32_t count = 0;
    if (mien_explain(play->world, saying->speaker, choice, saying->target, &picked, NULL, 0,
                     &count) != MIEN_OK) {
        return;
    }
    mien_explain(play->world, saying->speaker, choice, saying->target, &picked,
                 (mien_reason *)g_array_set_size(writer->line_reasons, count)->data, count, &count);
    int64_t decision = DATABASE_INSERT(
        writer->database,
        "INSERT INTO decision (time, notice, entity, action, target, cause, score)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        "iiitntd", saying->time, writer->last_notice, handle_number(play, saying->speaker),
        picked.option ? option_at(saying->choice, picked.index)->named.id : NULL,
        handle_number(play, saying->target),
        notice_cause(play, &(mien_notice){.cause = saying->cause}),
        picked.option ? (double)picked.score : NAN);
    write_lines(writer, play, saying, &picked, decision);
}

/* A line is picked in the middle of a tick, before the notices that led to it have been polled. */
void trace_note_line_said(TraceWriter *writer, const Play *play, const mien_notice *notice)
{
    DATABASE_RUN(writer->database,
                 "UPDATE decision SET notice = ? WHERE entity = ? AND time = ? AND action = ?",
                 "iiit", writer->last_notice, handle_number(play, notice->entity), notice->time,
                 notice_what(play, notice));
}
