#include "playtest/trace/write/writer.h"

#include "playtest/sim/story.h"
#include "playtest/sim/text.h"
#include "playtest/trace/write/writer_private.h"

/* What an interruption can lose, by the clock on the wall. */
enum { COMMIT_MICROSECONDS = 200000 };

/* A play that is being watched is sampled more finely, for the sake of scrubbing. */
enum { DEFAULT_SAMPLES = 1000, WATCHED_FINER = 4 };

/* The most figures whose minds go into one sample. */
enum { CROWD = 100 };

enum { NOTICES_BETWEEN_WEIGHINGS = 1000 };

static TraceWriter *trace_around(Database *database, mien_time interval, int64_t most_bytes)
{
    if (!database) {
        return NULL;
    }
    TraceWriter *trace = g_new0(TraceWriter, 1);
    trace->database = database;
    trace->wanted_interval = interval;
    trace->most_bytes = most_bytes;
    trace->reasons = g_array_new(false, false, sizeof(mien_reason));
    return trace;
}

TraceWriter *trace_writer_new(const char *path, mien_time interval, GError **error)
{
    return trace_around(database_create(path, error), interval, 0);
}

TraceWriter *trace_writer_new_scratch(int64_t most_bytes, GError **error)
{
    return trace_around(database_create_scratch(error), 0, most_bytes);
}

static void forget_content(TraceWriter *trace)
{
    g_clear_pointer(&trace->sampler, sampler_free);
    g_clear_pointer(&trace->first_criteria, g_hash_table_unref);
    g_clear_pointer(&trace->next_looks, g_free);
}

void trace_writer_free(TraceWriter *trace)
{
    forget_content(trace);
    g_array_unref(trace->reasons);
    database_free(trace->database);
    g_free(trace);
}

/* ---- Notices -------------------------------------------------------------------------------- */

static void on_notice(void *data, Play *play, const mien_notice *notice)
{
    TraceWriter *trace = data;
    g_autofree char *story = story_sentence(play, notice);
    trace->last_notice = DATABASE_INSERT(
        trace->database, "INSERT INTO notice VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        "itnnttnddt", notice->time, notice_word(notice->kind), handle_number(play, notice->entity),
        handle_number(play, notice->target), notice_what(play, notice), notice_cause(play, notice),
        notice->event ? (int64_t)notice->event : -1, (double)notice->value, (double)notice->detail,
        story && *story ? story : NULL);
}

static void on_remark(void *data, Play *play, const PlayEntity *entity, const char *text)
{
    TraceWriter *trace = data;
    trace->last_notice =
        DATABASE_INSERT(trace->database,
                        "INSERT INTO notice (time, kind, entity, story) VALUES (?, 'remark', ?, ?)",
                        "int", play->now, entity_number(entity), text);
    if (entity && !entity->handle && trace->sampler) {
        sampler_note_leaving(trace->sampler, play, entity);
    }
}

void trace_write_remark(TraceWriter *trace, Play *play, const char *text)
{
    on_remark(trace, play, NULL, text);
}

void trace_write_change(TraceWriter *trace, Play *play, TraitOwner owner, const char *trait,
                        double from, double to)
{
    g_autofree char *story = fill_story(owner.other ? " of {actor} toward {target}" : " of {actor}",
                                        owner.entity, owner.other);
    g_autofree char *sentence = g_strdup_printf(
        "You set %s%s to %s", trait, owner.entity ? story : "", number_rounded(to, 2).text);
    trace->last_notice = DATABASE_INSERT(
        trace->database,
        "INSERT INTO notice VALUES (NULL, ?, 'change', ?, ?, ?, 'your hand', NULL, ?, ?, ?)",
        "iintddt", play->now, owner.entity ? entity_number(owner.entity) : WORLD_NUMBER,
        entity_number(owner.other), trait, to, from, sentence);
}

/* ---- Time ----------------------------------------------------------------------------------- */

/* In a crowd, each has its turn once in `trace->turns` samples. */
static void take_sample(TraceWriter *trace, Play *play, bool of_everyone)
{
    sampler_take(trace->sampler, play, NULL);
    sampler_take_poses(trace->sampler, play);
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        const PlayEntity *entity = &play->entities[slot];
        bool is_its_turn = slot % trace->turns == trace->samples_taken % trace->turns;
        if (is_its_turn || of_everyone) {
            sampler_take(trace->sampler, play, entity);
        }
        /* Someone who never decides anything would otherwise leave no clue as to why. */
        if (is_its_turn && play->now >= trace->next_looks[slot]) {
            trace_write_scores(trace, play, entity);
        }
    }
    trace->samples_taken++;
}

static void take_content(void *data, Play *play)
{
    TraceWriter *trace = data;
    forget_content(trace);
    trace->first_criteria = trace_content(trace->database, play);
    trace->sampler = sampler_new(trace->database, play);
    trace->next_looks = g_new0(mien_time, play->entity_count);
    trace->turns = trace->wanted_interval ? 1 : MAX(play->entity_count + CROWD - 1, CROWD) / CROWD;
    mien_time grain = MAX(play->end / DEFAULT_SAMPLES, MIEN_SECOND);
    bool is_watched = trace->most_bytes > 0 && trace->turns == 1;
    trace->interval =
        trace->wanted_interval ? trace->wanted_interval : grain / (is_watched ? WATCHED_FINER : 1);
}

static void commit(TraceWriter *trace, const Play *play)
{
    DATABASE_RUN(trace->database, "UPDATE run SET reached = ?", "i", play->now);
    database_script(trace->database, "COMMIT; BEGIN");
    trace->next_commit = g_get_monotonic_time() + COMMIT_MICROSECONDS;
}

static void keep_within_bounds(TraceWriter *trace, const Play *play)
{
    if (database_size(trace->database) > trace->most_bytes) {
        trace->beginning += (play->now - trace->beginning) / 2;
        trace_prune(trace->database, trace->beginning);
    }
    trace->notice_at_weighing = trace->last_notice;
}

static void on_beat(void *data, Play *play)
{
    TraceWriter *trace = data;
    bool is_first = !trace->sampler;
    if (is_first) {
        take_content(trace, play);
    }
    bool is_sampled = play->now >= trace->next_sample || play_is_over(play);
    if (is_sampled) {
        take_sample(trace, play, is_first || play_is_over(play));
        trace->next_sample = (play->now / trace->interval + 1) * trace->interval;
    }
    bool has_grown =
        is_sampled || trace->last_notice - trace->notice_at_weighing > NOTICES_BETWEEN_WEIGHINGS;
    if (trace->most_bytes > 0 && has_grown) {
        keep_within_bounds(trace, play);
    } else if (trace->most_bytes == 0 && g_get_monotonic_time() >= trace->next_commit) {
        commit(trace, play);
    }
}

Observer trace_writer_observer(TraceWriter *trace)
{
    return (Observer){trace,   MIEN_POST_ALL, on_notice,   trace_decision,
                      on_beat, on_remark,     take_content};
}

Database *trace_writer_database(const TraceWriter *trace)
{
    return trace->database;
}

mien_time trace_writer_start_time(const TraceWriter *trace)
{
    return trace->beginning;
}

void trace_write_sample(TraceWriter *trace, Play *play, const PlayEntity *entity)
{
    sampler_take(trace->sampler, play, entity);
}

bool trace_writer_check(const TraceWriter *trace, GError **error)
{
    return database_check(trace->database, error);
}

void trace_write_verdicts(TraceWriter *trace, Play *play, const ExpectationChecker *checker)
{
    for (guint i = 0; i < play->scenario->expectations->len; i++) {
        const Expectation *expectation = play->scenario->expectations->pdata[i];
        g_autofree char *failure = expectation_failure(checker, play, i);
        DATABASE_RUN(trace->database, "INSERT INTO expectation VALUES (?, ?, ?, ?)", "ttit",
                     expectation->title, expectation->node->source->path,
                     line_of(expectation->node), failure);
    }
}

bool trace_writer_finish(TraceWriter *trace, Play *play, const ExpectationChecker *checker,
                         GError **error)
{
    trace_write_verdicts(trace, play, checker);
    DATABASE_RUN(trace->database, "UPDATE run SET reached = ?, finished = 1", "i", play->now);
    database_seal(trace->database);
    return trace_writer_check(trace, error);
}
