/* Observes a play, records its notices, and decides when to sample, commit and prune. */
#include "playtest/trace/write/writer.h"

#include "playtest/sim/story.h"
#include "playtest/sim/text.h"
#include "playtest/trace/write/writer_private.h"

/* The real time between commits, which is the most that an interruption can lose. */
enum { COMMIT_MICROSECONDS = 200000 };

/* A play that is being watched is sampled more often, so that scrubbing through it is smooth. */
enum { DEFAULT_SAMPLES = 1000, WATCHED_SAMPLE_FACTOR = 4 };

/* The most entities whose traits and minds go into one sample. A larger cast takes turns. */
enum { CROWD = 100 };

enum { NOTICES_BETWEEN_SIZE_CHECKS = 1000 };

static TraceWriter *writer_new(Database *database, mien_time interval, int64_t most_bytes)
{
    if (!database) {
        return NULL;
    }
    TraceWriter *writer = g_new0(TraceWriter, 1);
    writer->database = database;
    writer->packer = packer_new(database);
    packer_set_limit(writer->packer, most_bytes > 0 ? NEVER_PACK : MOST_PLAIN_ROWS);
    writer->wanted_interval = interval;
    writer->most_bytes = most_bytes;
    writer->reasons = g_array_new(false, false, sizeof(mien_reason));
    writer->line_reasons = g_array_new(false, false, sizeof(mien_reason));
    return writer;
}

TraceWriter *trace_writer_new(const char *path, bool force, mien_time interval, GError **error)
{
    return writer_new(database_create(path, force, error), interval, 0);
}

TraceWriter *trace_writer_new_scratch(int64_t most_bytes, GError **error)
{
    return writer_new(database_create_scratch(error), 0, most_bytes);
}

void trace_writer_pack_after(TraceWriter *writer, int64_t rows)
{
    packer_set_limit(writer->packer, rows);
}

static void forget_content(TraceWriter *writer)
{
    g_clear_pointer(&writer->sampler, sampler_free);
    g_clear_pointer(&writer->first_criteria, g_hash_table_unref);
    g_clear_pointer(&writer->next_idle_scoring, g_free);
}

void trace_writer_free(TraceWriter *writer)
{
    forget_content(writer);
    g_array_unref(writer->reasons);
    g_array_unref(writer->line_reasons);
    packer_free(writer->packer);
    database_free(writer->database);
    g_free(writer);
}

/* ---- Notices --------------------------------------------------------------------------------- */

static void on_notice(void *data, Play *play, const mien_notice *notice)
{
    TraceWriter *writer = data;
    g_autofree char *story = story_sentence(play, notice);
    writer->last_notice = DATABASE_INSERT(
        writer->database, "INSERT INTO notice VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        "itnnttnddt", notice->time, notice_word(notice->kind), handle_number(play, notice->entity),
        handle_number(play, notice->target), notice_what(play, notice), notice_cause(play, notice),
        notice->event ? (int64_t)notice->event : -1, (double)notice->value, (double)notice->detail,
        story && *story ? story : NULL);
    if (notice->kind == MIEN_SAY) {
        trace_note_line_said(writer, play, notice);
    }
}

static void on_remark(void *data, Play *play, const PlayEntity *entity, const char *text)
{
    TraceWriter *writer = data;
    writer->last_notice =
        DATABASE_INSERT(writer->database,
                        "INSERT INTO notice (time, kind, entity, story) VALUES (?, 'remark', ?, ?)",
                        "int", play->now, entity_number(entity), text);
    if (entity && !entity->handle && writer->sampler) {
        sampler_note_leaving(writer->sampler, play, entity);
    }
}

void trace_write_remark(TraceWriter *writer, Play *play, const char *text)
{
    on_remark(writer, play, NULL, text);
}

void trace_write_change(TraceWriter *writer, Play *play, TraitOwner owner, const char *trait,
                        double from, double to)
{
    g_autofree char *story = fill_story(owner.other ? " of {actor} toward {target}" : " of {actor}",
                                        owner.entity, owner.other);
    g_autofree char *sentence = g_strdup_printf(
        "You set %s%s to %s", trait, owner.entity ? story : "", number_rounded(to, 2).text);
    writer->last_notice = DATABASE_INSERT(
        writer->database,
        "INSERT INTO notice VALUES (NULL, ?, 'change', ?, ?, ?, 'your hand', NULL, ?, ?, ?)",
        "iintddt", play->now, owner.entity ? entity_number(owner.entity) : WORLD_NUMBER,
        entity_number(owner.other), trait, to, from, sentence);
}

/* ---- Time ------------------------------------------------------------------------------------ */

/* In a crowd, each entity is sampled once in every `writer->turns` samples. */
static void take_sample(TraceWriter *writer, Play *play, bool of_everyone)
{
    sampler_take(writer->sampler, play, NULL);
    sampler_take_poses(writer->sampler, play);
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        const PlayEntity *entity = &play->entities[slot];
        bool is_its_turn = slot % writer->turns == writer->samples_taken % writer->turns;
        if (is_its_turn || of_everyone) {
            sampler_take(writer->sampler, play, entity);
        }
        /* A character who never decides anything would otherwise leave no record of why. */
        if (is_its_turn && play->now >= writer->next_idle_scoring[slot]) {
            trace_write_scores(writer, play, entity);
        }
    }
    writer->samples_taken++;
    packer_flush(writer->packer, false);
}

/* A replay's cast grows as the game spawns. */
static void take_cast(TraceWriter *writer, const Play *play)
{
    if (!writer->sampler || writer->entity_room != play->entity_room) {
        g_clear_pointer(&writer->sampler, sampler_free);
        g_free(writer->next_idle_scoring);
        writer->entity_room = play->entity_room;
        writer->sampler = sampler_new(writer->database, writer->packer, play);
        writer->next_idle_scoring = g_new0(mien_time, play->entity_room);
    }
    writer->turns =
        writer->wanted_interval ? 1 : MAX(play->entity_count + CROWD - 1, CROWD) / CROWD;
    mien_time usual = MAX(play->end / DEFAULT_SAMPLES, MIEN_SECOND);
    bool is_watched = writer->most_bytes > 0 && writer->turns == 1;
    writer->interval = writer->wanted_interval ? writer->wanted_interval
                                               : usual / (is_watched ? WATCHED_SAMPLE_FACTOR : 1);
}

static void take_content(void *data, Play *play)
{
    TraceWriter *writer = data;
    forget_content(writer);
    writer->first_criteria = trace_write_content(writer->database, play);
    take_cast(writer, play);
}

static void on_introduction(void *data, Play *play, const PlayEntity *entity)
{
    TraceWriter *writer = data;
    if (writer->sampler) {
        trace_write_entity(writer->database, entity);
        take_cast(writer, play);
    }
}

static void on_load(void *data, Play *play)
{
    TraceWriter *writer = data;
    writer->last_notice = DATABASE_INSERT(
        writer->database, "INSERT INTO notice (time, kind, entity) VALUES (?, 'load', ?)", "ii",
        play->now, (int64_t)WORLD_NUMBER);
    writer->next_sample = play->now;
}

static void commit(TraceWriter *writer, const Play *play)
{
    packer_flush(writer->packer, true);
    DATABASE_RUN(writer->database, "UPDATE run SET reached = ?", "i", play->now);
    database_commit(writer->database);
    writer->next_commit = g_get_monotonic_time() + COMMIT_MICROSECONDS;
}

static void limit_size(TraceWriter *writer, const Play *play)
{
    if (database_size(writer->database) > writer->most_bytes) {
        writer->start_time += (play->now - writer->start_time) / 2;
        trace_prune(writer->database, writer->start_time);
    }
    writer->notice_at_size_check = writer->last_notice;
}

void trace_begin(TraceWriter *writer, Play *play)
{
    if (!writer->sampler) {
        take_content(writer, play);
    }
}

static void on_beat(void *data, Play *play)
{
    TraceWriter *writer = data;
    bool is_first = writer->samples_taken == 0;
    writer->start_time = is_first ? play->now : writer->start_time;
    trace_begin(writer, play);
    sampler_take_walls(writer->sampler, play);
    bool is_sampled = play->now >= writer->next_sample || play_is_over(play);
    if (is_sampled) {
        take_sample(writer, play, is_first || play_is_over(play));
        writer->next_sample = (play->now / writer->interval + 1) * writer->interval;
    }
    bool has_grown = is_sampled || writer->last_notice - writer->notice_at_size_check >
                                       NOTICES_BETWEEN_SIZE_CHECKS;
    if (writer->most_bytes > 0 && has_grown) {
        limit_size(writer, play);
    } else if (writer->most_bytes == 0 && g_get_monotonic_time() >= writer->next_commit) {
        commit(writer, play);
    }
}

Observer trace_writer_observer(TraceWriter *writer)
{
    return (Observer){writer,    MIEN_POST_ALL, on_notice,       trace_on_decision, on_beat,
                      on_remark, take_content,  trace_on_saying, on_introduction,   on_load};
}

Database *trace_writer_database(const TraceWriter *writer)
{
    return writer->database;
}

mien_time trace_writer_start_time(const TraceWriter *writer)
{
    return writer->start_time;
}

void trace_write_sample(TraceWriter *writer, Play *play, const PlayEntity *entity)
{
    sampler_take(writer->sampler, play, entity);
}

bool trace_writer_check(const TraceWriter *writer, GError **error)
{
    return database_check(writer->database, error);
}

void trace_write_verdicts(TraceWriter *writer, Play *play, const ExpectationChecker *checker)
{
    for (guint i = 0; i < play->scenario->expectations->len; i++) {
        const Expectation *expectation = play->scenario->expectations->pdata[i];
        g_autofree char *failure = expectation_failure(checker, play, i);
        DATABASE_RUN(writer->database, "INSERT INTO expectation VALUES (?, ?, ?, ?)", "ttit",
                     expectation->title, expectation->place.source->path,
                     line_of(expectation->place), failure);
    }
}

bool trace_writer_finish(TraceWriter *writer, Play *play, const ExpectationChecker *checker,
                         GError **error)
{
    packer_flush(writer->packer, true);
    trace_write_verdicts(writer, play, checker);
    DATABASE_RUN(writer->database, "UPDATE run SET reached = ?, finished = 1", "i", play->now);
    database_finish_writing(writer->database);
    return trace_writer_check(writer, error);
}
