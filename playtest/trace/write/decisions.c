/* The part of a trace that holds every score behind a decision. */
#include "playtest/sim/text.h"
#include "playtest/trace/write/writer_private.h"

#include <math.h>

enum { SAMPLES_BETWEEN_LOOKS = 10 };

/* The action, goal or routine whose reasons are being written. */
typedef struct Heading {
    const Behaviour *behaviour;
    int64_t candidate;
    int64_t criterion; /* the next of its own */
    int64_t position;
} Heading;

static void write_reason(TraceWriter *trace, Heading *heading, const char *kind, int64_t criterion,
                         const char *text, int64_t target, double input, double output)
{
    DATABASE_RUN(trace->database, "INSERT INTO reason VALUES (?, ?, ?, ?, ?, ?, ?, ?)", "iitntndd",
                 heading->candidate, heading->position++, kind, criterion, text, target, input,
                 output);
}

static Heading write_heading(TraceWriter *trace, const Play *play, int64_t decision,
                             const mien_reason *line)
{
    const Project *project = play->compilation->project;
    const Registry *registries[] = {&project->actions, &project->goals, &project->routines};
    const Behaviour *behaviour =
        g_hash_table_lookup(registries[line->kind - MIEN_REASON_ACTION]->by_id, line->text);
    Heading heading = {.behaviour = behaviour};
    heading.candidate =
        DATABASE_INSERT(trace->database, "INSERT INTO candidate VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                        "ittndd", decision, element_spec(behaviour->named.node->element)->name,
                        line->text, handle_number(play, line->target), (double)line->input,
                        line->output < 0 ? NAN : (double)line->output);
    heading.criterion = GPOINTER_TO_UINT(g_hash_table_lookup(trace->first_criteria, behaviour));
    for (guint i = 0; behaviour->wants && i < behaviour->wants->len; i++) {
        write_reason(trace, &heading, "want", heading.criterion + behaviour->criteria->len + i,
                     NULL, NOBODY_NUMBER, NAN, NAN);
    }
    return heading;
}

static bool is_heading(const mien_reason *line)
{
    return line->kind >= MIEN_REASON_ACTION && line->kind <= MIEN_REASON_ROUTINE;
}

/* The first of the headings from `first` on that are about the same thing and score best. */
static uint32_t find_best(const mien_reason *lines, uint32_t first, uint32_t count)
{
    uint32_t best = first;
    for (uint32_t i = first + 1; i < count; i++) {
        if (is_heading(&lines[i]) && lines[i].option != lines[first].option) {
            break;
        }
        best = is_heading(&lines[i]) && lines[i].output > lines[best].output ? i : best;
    }
    return best;
}

/* A policy's inputs would be most of the trace, so only an action's best target has them. */
static void write_reasons(TraceWriter *trace, const Play *play, int64_t decision, uint32_t count)
{
    const mien_reason *lines = (const mien_reason *)trace->reasons->data;
    Heading heading = {0};
    uint32_t best = 0;
    bool has_inputs = false;
    for (uint32_t i = 0; i < count; i++) {
        const mien_reason *line = &lines[i];
        if (line->kind == MIEN_REASON_OBSTACLE) {
            write_reason(trace, &heading, "obstacle", -1, line->text, NOBODY_NUMBER, NAN, NAN);
        } else if (line->kind == MIEN_REASON_STEP) {
            write_reason(trace, &heading, "step", -1, line->text, handle_number(play, line->target),
                         line->input, NAN);
        } else if (line->kind <= MIEN_REASON_CONSIDERATION) {
            const char *kind =
                line->kind == MIEN_REASON_REQUIREMENT ? "requirement" : "consideration";
            write_reason(trace, &heading, kind, heading.criterion++, NULL, NOBODY_NUMBER,
                         line->input, line->output);
        } else if (is_heading(line)) {
            heading = write_heading(trace, play, decision, line);
            best = i > 0 && line->option == lines[best].option ? best : find_best(lines, i, count);
            has_inputs = i == best && line->output > 0;
        } else if (has_inputs) {
            write_reason(trace, &heading, "input", -1, line->text, NOBODY_NUMBER, line->input, NAN);
        }
    }
}

/* Leaves each action and goal only its best target and the chosen one. Gives the new count. */
static uint32_t keep_best(TraceWriter *trace, uint32_t count, const mien_activity *choice)
{
    mien_reason *lines = (mien_reason *)trace->reasons->data;
    uint32_t kept = 0;
    uint32_t best = 0;
    mien_id subject = 0;
    bool keeps = true;
    for (uint32_t i = 0; i < count; i++) {
        if (is_heading(&lines[i])) {
            best = lines[i].option == subject ? best : find_best(lines, i, count);
            subject = lines[i].option;
            keeps = i == best || (subject == choice->action && lines[i].target == choice->target);
        }
        if (keeps) {
            lines[kept++] = lines[i];
        }
    }
    return kept;
}

/* Gives how many reasons there are. */
static uint32_t explain(TraceWriter *trace, Play *play, const PlayEntity *entity,
                        mien_activity *choice)
{
    uint32_t count = 1;
    mien_status status = MIEN_TOO_SMALL;
    while (status == MIEN_TOO_SMALL) {
        GArray *reasons = g_array_set_size(trace->reasons, MAX(trace->reasons->len, count));
        status = mien_explain_mind(play->world, entity->handle, choice,
                                   (mien_reason *)reasons->data, reasons->len, &count);
    }
    return status == MIEN_OK ? count : 0;
}

static void write_decision(TraceWriter *trace, Play *play, const PlayEntity *entity, bool is_look)
{
    mien_activity choice = {0};
    mien_activity doing = {0};
    uint32_t count = explain(trace, play, entity, &choice);
    mien_doing(play->world, entity->handle, &doing);
    mien_notice chosen = {.kind = MIEN_START};
    if (!is_look) {
        chosen = (mien_notice){.kind = MIEN_START, .what = choice.action, .cause = choice.cause};
    }
    int64_t decision = DATABASE_INSERT(
        trace->database, "INSERT INTO decision VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        "iiitntdtdi", play->now, trace->last_notice, entity_number(entity),
        notice_what(play, &chosen), handle_number(play, is_look ? 0 : choice.target),
        notice_cause(play, &chosen), is_look ? NAN : (double)choice.score,
        notice_what(play, &(mien_notice){.kind = MIEN_START, .what = doing.action}),
        doing.action ? (double)doing.score : NAN, (int64_t)choice.step);
    write_reasons(trace, play, decision,
                  trace->turns > 1 ? keep_best(trace, count, &choice) : count);
    trace->next_looks[entity->slot] =
        play->now + SAMPLES_BETWEEN_LOOKS * trace->interval * trace->turns;
}

void trace_decision(void *data, Play *play, const PlayEntity *entity)
{
    write_decision(data, play, entity, false);
}

void trace_write_scores(TraceWriter *trace, Play *play, const PlayEntity *entity)
{
    if (entity->handle && !spawn_is_thing(entity->spawn) &&
        node_number(entity->spawn->node, FIELD_CONTROLLED) == 0) {
        write_decision(trace, play, entity, true);
    }
}
