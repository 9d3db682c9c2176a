/* Tests the trace's readers against the play that wrote it, and the pruning that keeps a trace
 * small. */
#include "playtest/explain/why.h"
#include "playtest/sim/reload.h"
#include "playtest/trace/read/entity_snapshot.h"
#include "playtest/trace/read/event_log.h"
#include "playtest/trace/write/writer.h"
#include "tests/support/playing.h"

#define INSULT "<at time='2'><emit event='insult' actor='ann' target='bob'/></at>"

enum { ANN = 1, BOB = 2, ROOMY = 1 << 30 };

typedef struct Traced {
    TraceWriter *trace;
    Database *database;
    Play *play;
    TraceMetadata *metadata;
} Traced;

static Traced traced(const char *body, const char *scenario, int64_t most_bytes, double until)
{
    TraceWriter *trace =
        scratch_keep(trace_writer_new_scratch(most_bytes, NULL), (GDestroyNotify)trace_writer_free);
    Observer observer = trace_writer_observer(trace);
    Play *play = play_begun(try_tavern(body), scenario,
                            &(PlayOptions){.seed = 1, .observers = &observer, .observer_count = 1});
    play_seconds(play, until);
    TraceMetadata *metadata = metadata_read(trace_writer_database(trace), NULL);
    ck_assert(metadata);
    return (Traced){trace, trace_writer_database(trace), play,
                    scratch_keep(metadata, (GDestroyNotify)metadata_unref)};
}

static EntitySnapshot *entity_snapshot_at(Traced run, int64_t entity, mien_time time)
{
    Span span = {trace_writer_start_time(run.trace), run.play->now};
    EntitySnapshot *snapshot = entity_snapshot_read(run.database, run.metadata, entity, time, span);
    ck_assert(trace_writer_check(run.trace, NULL));
    return scratch_keep(snapshot, (GDestroyNotify)entity_snapshot_free);
}

static double gauge_value(const EntitySnapshot *snapshot, const char *trait, int64_t other)
{
    FOR_EACH (const Gauge, gauge, snapshot->gauges) {
        if (strcmp(gauge->trait, trait) == 0 && gauge->other == other) {
            return gauge->value;
        }
    }
    ck_abort_msg("no gauge of %s", trait);
}

#define MOOD                                                                                       \
    "<choice id='mood'><option id='fine' weight='0.5'/>"                                           \
    "<option id='cross'><consider input='feel.anger'/></option></choice>"

TEST(the_past_reads_as_the_play_did_then)
{
    Traced run = traced(MOOD, "evening", ROOMY, 9);
    SnapshotOptions options = {.time = run.play->now,
                               .measure = metadata_measure(run.metadata, "mood")};
    g_autoptr(WorldSnapshot) then =
        world_snapshot_of_play(run.play, run.database, run.metadata, &options);
    play_seconds(run.play, 60);
    g_autoptr(WorldSnapshot) read = world_snapshot_read(run.database, run.metadata, &options);
    ck_assert_uint_eq(read->states->len, 15);
    int cross = 0;
    int busy = 0;
    for (guint i = 0; i < then->states->len; i++) {
        const EntityState *live = &g_array_index(then->states, EntityState, i);
        const EntityState *past = world_snapshot_find(read, live->number);
        ck_assert(live->position.x == past->position.x && live->facing == past->facing);
        ck_assert_pstr_eq(live->caption, past->caption);
        ck_assert_pstr_eq(live->group, past->group);
        cross += g_strcmp0(past->group, "cross") == 0;
        busy += past->caption != NULL;
    }
    ck_assert_int_eq(cross, 1);
    ck_assert_int_gt(busy, 2);
}

TEST(an_entity_snapshot_has_traits_ties_choices_and_memories_as_of_its_time)
{
    Traced run = traced(MOOD, "quarrel", ROOMY, 30);
    const EntitySnapshot *before = entity_snapshot_at(run, BOB, MIEN_SECOND);
    ck_assert(gauge_value(before, "feel.anger", NOBODY_NUMBER) == 0);
    ck_assert_uint_eq(before->memories->len + before->ties->len, 0);
    const EntitySnapshot *after = entity_snapshot_at(run, BOB, 4 * MIEN_SECOND);
    assert_near(gauge_value(after, "feel.anger", NOBODY_NUMBER), 0.8, 1e-6);
    assert_near(gauge_value(after, "bond.liking", ANN), -0.5, 1e-6);
    ck_assert_str_eq(after->doing, "off to shout at Ann");
    ck_assert_str_eq(((Fact *)after->choices->pdata[0])->detail, "cross");
    ck_assert_uint_eq(after->memories->len, 1);
    ck_assert_str_eq(((Fact *)after->memories->pdata[0])->text, "insult by Ann to Bob");
}

TEST(an_entity_snapshot_has_the_plan_and_the_routine)
{
    const char *body =
        format("<routine id='rounds' weight='0.1'><step action='pace'/></routine>%s",
               in_room("<spawn who='barrel' x='0' y='6'/>"
                       "<at time='2'><effect assign='1' to='ann.feel.thirst'/></at>"));
    Traced run = traced(body, "test", ROOMY, 4);
    ck_assert_str_eq(entity_snapshot_at(run, ANN, MIEN_SECOND)->routine,
                     "Routine rounds: pace (now)");
    const EntitySnapshot *thirsty = entity_snapshot_at(run, ANN, 4 * MIEN_SECOND);
    ck_assert_str_eq(thirsty->plan, "Plan for quench: drink at the barrel");
    ck_assert_str_eq(thirsty->routine, "Routine rounds: pace (last begun)");
}

TEST(a_line_of_the_story_leads_to_its_decision_and_its_curves)
{
    Traced run = traced("", "quarrel", ROOMY, 30);
    g_autoptr(EventLog) story = event_log_read(run.database, 0, "SHOUT", NOBODY_NUMBER);
    ck_assert_uint_eq(story->lines->len, 1);
    const StoryLine *line = story->lines->pdata[0];
    ck_assert_str_eq(line->text, "Bob shouts at Ann");
    Question question = {"bob", true, line->time, .action = line->action};
    g_autoptr(GError) error = NULL;
    g_autoptr(Answer) answer = why(run.database, &question, &error);
    ck_assert_msg(answer, "%s", error->message);
    ck_assert(answer->chosen);
    const Reason *upset = answer->chosen->reasons->pdata[0];
    assert_near(upset->curve[CURVE_POINTS / 2].x, 0.5, 1e-6);
    assert_near(upset->curve[CURVE_POINTS / 2].y, 0.5, 1e-6);
}

TEST(decisions_before_and_after_a_reload_each_cite_their_own_content)
{
    const char *sulk = "<action id='sulk' cooldown='1' weight='0.2'><consider name='%s' input='1'/>"
                       "</action>%s";
    Traced run = traced(format(sulk, "first", in_room("")), "test", ROOMY, 5);
    const Compilation *edited = try_tavern(format(sulk, "second", in_room("")));
    ck_assert(play_reload(run.play, edited,
                          g_hash_table_lookup(edited->project->scenarios.by_id, "test"), NULL));
    play_seconds(run.play, 10);
    for (int i = 0; i < 2; i++) {
        Question question = {"ann", true, (4 + 5 * i) * MIEN_SECOND, .action = "sulk"};
        g_autoptr(Answer) answer = why(run.database, &question, NULL);
        ck_assert_str_eq(((Reason *)answer->chosen->reasons->pdata[0])->text,
                         i ? "second" : "first");
    }
}

TEST(a_long_play_stays_within_its_bound_and_keeps_the_present_whole)
{
    const int64_t bound = 600 << 10;
    Traced run = traced("<scenario id='test' like='evening' length='12min'>" INSULT "</scenario>",
                        "test", bound, 0);
    for (int seconds = 0; !play_is_over(run.play); seconds += 10) {
        play_seconds(run.play, seconds);
        sqlite3_stmt *size = database_query(
            run.database, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
            "");
        ck_assert_int_lt(database_number(run.database, size), bound + bound / 4);
    }
    mien_time start = trace_writer_start_time(run.trace);
    ck_assert_int_gt(start, 600 * MIEN_SECOND);
    /* These were last written in the first seconds. */
    const EntitySnapshot *bob = entity_snapshot_at(run, BOB, start);
    assert_near(gauge_value(bob, "bond.liking", ANN), -0.5, 1e-6);
    ck_assert_uint_eq(bob->memories->len, 2);
    g_autoptr(WorldSnapshot) first =
        world_snapshot_read(run.database, run.metadata, &(SnapshotOptions){.time = start});
    ck_assert_uint_eq(first->states->len, 15);
}

TEST(in_a_crowd_every_decision_is_kept_with_its_best_targets)
{
    Traced run = traced(in_room("<crowd id='r' population='regulars' count='150' at='hall'/>"),
                        "test", ROOMY, 1);
    const char *sql =
        "SELECT max(n) FROM (SELECT count(*) n FROM candidate GROUP BY decision, what)";
    ck_assert_int_le(database_number(run.database, database_query(run.database, sql, "")), 2);
    g_autoptr(EventLog) story = event_log_read(run.database, 0, NULL, NOBODY_NUMBER);
    ck_assert_uint_gt(story->lines->len, 10);
    FOR_EACH (const StoryLine, line, story->lines) {
        Question question = {metadata_entity(run.metadata, line->entity)->id, true, line->time,
                             .action = line->action};
        g_autoptr(Answer) answer = line->was_refused ? NULL : why(run.database, &question, NULL);
        ck_assert(line->was_refused || answer->chosen->score == answer->score);
    }
}
