#include "playtest/trace.h"

#include "playtest/trace_parts.h"
#include "playtest/words.h"

#include <math.h>

/* What an interruption can lose, by the clock on the wall. */
enum { COMMIT_MICROSECONDS = 200000 };

enum { DEFAULT_SAMPLES = 1000, SAMPLES_BETWEEN_LOOKS = 10 };

struct Trace {
    Database *database;
    mien_time interval;
    mien_time next_sample;
    gint64 next_commit;
    int64_t last_notice;

    /* Null until the play begins. */
    Sampler *sampler;
    GHashTable *first_criteria;
    mien_time *next_looks; /* for each figure */
    GArray *reasons;
};

Trace *trace_new(const char *path, mien_time interval, GError **error)
{
    Database *database = database_create(path, error);
    if (!database) {
        return NULL;
    }
    Trace *trace = g_new0(Trace, 1);
    trace->database = database;
    trace->interval = interval;
    trace->reasons = g_array_new(false, false, sizeof(mien_reason));
    return trace;
}

void trace_free(Trace *trace)
{
    g_clear_pointer(&trace->sampler, sampler_free);
    g_clear_pointer(&trace->first_criteria, g_hash_table_unref);
    g_array_unref(trace->reasons);
    g_free(trace->next_looks);
    database_free(trace->database);
    g_free(trace);
}

/* ---- Notices -------------------------------------------------------------------------------- */

static int64_t entity_number(const Play *play, mien_entity entity)
{
    return entity == MIEN_WORLD ? WORLD_NUMBER : figure_number(play_figure(play, entity));
}

static void on_notice(void *data, Play *play, const mien_notice *notice)
{
    Trace *trace = data;
    trace->last_notice = DATABASE_INSERT(
        trace->database, "INSERT INTO notice VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", "itnnttndd",
        notice->time, notice_word(notice->kind), entity_number(play, notice->entity),
        entity_number(play, notice->target), notice_what(play, notice), notice_cause(play, notice),
        notice->event ? (int64_t)notice->event : -1, (double)notice->value, (double)notice->detail);
}

static void on_remark(void *data, Play *play, const Figure *figure, const char *text)
{
    Trace *trace = data;
    trace->last_notice = DATABASE_INSERT(
        trace->database, "INSERT INTO notice (time, kind, entity, what) VALUES (?, 'remark', ?, ?)",
        "int", play->now, figure_number(figure), text);
}

/* ---- Decisions ------------------------------------------------------------------------------ */

/* The action, goal or routine whose reasons are being written. */
typedef struct Heading {
    const Motive *motive;
    int64_t candidate;
    int64_t criterion; /* the next of its own */
    int64_t position;
} Heading;

static void write_reason(Trace *trace, Heading *heading, const char *kind, int64_t criterion,
                         const char *text, int64_t target, double input, double output)
{
    DATABASE_RUN(trace->database, "INSERT INTO reason VALUES (?, ?, ?, ?, ?, ?, ?, ?)", "iitntndd",
                 heading->candidate, heading->position++, kind, criterion, text, target, input,
                 output);
}

static Heading write_heading(Trace *trace, const Play *play, int64_t decision,
                             const mien_reason *line)
{
    const Project *project = play->compilation->project;
    const Registry *registries[] = {&project->actions, &project->goals, &project->routines};
    const Motive *motive =
        g_hash_table_lookup(registries[line->kind - MIEN_REASON_ACTION]->by_id, line->text);
    Heading heading = {.motive = motive};
    heading.candidate =
        DATABASE_INSERT(trace->database, "INSERT INTO candidate VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                        "ittndd", decision, element_spec(motive->named.node->element)->name,
                        line->text, entity_number(play, line->target), (double)line->input,
                        line->output < 0 ? NAN : (double)line->output);
    heading.criterion = GPOINTER_TO_UINT(g_hash_table_lookup(trace->first_criteria, motive));
    for (guint i = 0; motive->wants && i < motive->wants->len; i++) {
        write_reason(trace, &heading, "want", heading.criterion + motive->criteria->len + i, NULL,
                     NOBODY_NUMBER, NAN, NAN);
    }
    return heading;
}

static void write_reasons(Trace *trace, const Play *play, int64_t decision, uint32_t count)
{
    Heading heading = {0};
    for (uint32_t i = 0; i < count; i++) {
        const mien_reason *line = &g_array_index(trace->reasons, mien_reason, i);
        if (line->kind == MIEN_REASON_OBSTACLE) {
            write_reason(trace, &heading, "obstacle", -1, line->text, NOBODY_NUMBER, NAN, NAN);
        } else if (line->kind == MIEN_REASON_STEP) {
            write_reason(trace, &heading, "step", -1, line->text, entity_number(play, line->target),
                         line->input, NAN);
        } else if (line->kind <= MIEN_REASON_CONSIDERATION) {
            const char *kind =
                line->kind == MIEN_REASON_REQUIREMENT ? "requirement" : "consideration";
            write_reason(trace, &heading, kind, heading.criterion++, NULL, NOBODY_NUMBER,
                         line->input, line->output);
        } else {
            heading = write_heading(trace, play, decision, line);
        }
    }
}

/* Gives how many reasons there are. */
static uint32_t explain(Trace *trace, Play *play, const Figure *figure, mien_activity *choice)
{
    uint32_t count = 1;
    mien_status status = MIEN_TOO_SMALL;
    while (status == MIEN_TOO_SMALL) {
        GArray *reasons = g_array_set_size(trace->reasons, MAX(trace->reasons->len, count));
        status = mien_explain_mind(play->world, figure->entity, choice,
                                   (mien_reason *)reasons->data, reasons->len, &count);
    }
    return status == MIEN_OK ? count : 0;
}

static void write_decision(Trace *trace, Play *play, const Figure *figure, bool is_look)
{
    mien_activity choice = {0};
    mien_activity doing = {0};
    uint32_t count = explain(trace, play, figure, &choice);
    mien_doing(play->world, figure->entity, &doing);
    mien_notice chosen = {.kind = MIEN_START};
    if (!is_look) {
        chosen = (mien_notice){.kind = MIEN_START, .what = choice.action, .cause = choice.cause};
    }
    int64_t decision = DATABASE_INSERT(
        trace->database, "INSERT INTO decision VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        "iiitntdtd", play->now, trace->last_notice, figure_number(figure),
        notice_what(play, &chosen), entity_number(play, is_look ? 0 : choice.target),
        notice_cause(play, &chosen), is_look ? NAN : (double)choice.score,
        notice_what(play, &(mien_notice){.kind = MIEN_START, .what = doing.action}),
        doing.action ? (double)doing.score : NAN);
    write_reasons(trace, play, decision, count);
    trace->next_looks[figure->slot] = play->now + SAMPLES_BETWEEN_LOOKS * trace->interval;
}

static void on_decision(void *data, Play *play, const Figure *figure)
{
    write_decision(data, play, figure, false);
}

/* Someone who never decides anything would otherwise leave no clue as to why. */
static void take_looks(Trace *trace, Play *play)
{
    for (uint32_t slot = 0; slot < play->figure_count; slot++) {
        const Figure *figure = &play->figures[slot];
        if (figure->entity && play->now >= trace->next_looks[slot] &&
            !spawn_is_thing(figure->spawn) &&
            node_number(figure->spawn->node, FIELD_CONTROLLED) == 0) {
            write_decision(trace, play, figure, true);
        }
    }
}

/* ---- Time ----------------------------------------------------------------------------------- */

static void begin(Trace *trace, const Play *play)
{
    trace->first_criteria = trace_content(trace->database, play);
    trace->sampler = sampler_new(trace->database, play);
    trace->next_looks = g_new0(mien_time, play->figure_count);
    if (trace->interval == 0) {
        trace->interval = MAX(play->end / DEFAULT_SAMPLES, MIEN_SECOND);
    }
}

static void on_beat(void *data, Play *play)
{
    Trace *trace = data;
    if (!trace->sampler) {
        begin(trace, play);
    }
    if (play->now >= trace->next_sample || play_is_over(play)) {
        sampler_take(trace->sampler, play);
        take_looks(trace, play);
        trace->next_sample = (play->now / trace->interval + 1) * trace->interval;
    }
    if (g_get_monotonic_time() >= trace->next_commit) {
        DATABASE_RUN(trace->database, "UPDATE run SET reached = ?", "i", play->now);
        database_script(trace->database, "COMMIT; BEGIN");
        trace->next_commit = g_get_monotonic_time() + COMMIT_MICROSECONDS;
    }
}

Observer trace_observer(Trace *trace)
{
    return (Observer){trace, MIEN_POST_ALL, on_notice, on_decision, on_beat, on_remark};
}

bool trace_check(const Trace *trace, GError **error)
{
    return database_check(trace->database, error);
}

bool trace_finish(Trace *trace, Play *play, const Judge *judge, GError **error)
{
    for (guint i = 0; i < play->scenario->expectations->len; i++) {
        const Expectation *expectation = play->scenario->expectations->pdata[i];
        g_autofree char *failure = judge_failure(judge, play, i);
        DATABASE_RUN(trace->database, "INSERT INTO expectation VALUES (?, ?, ?, ?)", "ttit",
                     expectation->title, expectation->node->source->path,
                     line_of(expectation->node), failure);
    }
    DATABASE_RUN(trace->database, "UPDATE run SET reached = ?, finished = 1", "i", play->now);
    database_seal(trace->database);
    return trace_check(trace, error);
}
