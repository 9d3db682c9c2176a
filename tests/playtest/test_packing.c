/* Tests that a packed trace holds exactly what a plain one does. */
#include "playtest/explain/why.h"
#include "playtest/trace/pack/unpack.h"
#include "playtest/trace/read/entity_snapshot.h"
#include "playtest/trace/write/writer.h"
#include "tests/support/playing.h"

#include <math.h>
#include <zlib.h>

/* With these the tavern has every kind of curve, parts, lines, and someone who leaves. */
#define EXTRAS                                                                                     \
    "<status id='giddy' lasts='20'><modify trait='feel.anger' by='0.1'/></status>"                 \
    "<choice id='greet'><option id='hello' text='Hello' repeat='true'/>"                           \
    "<option id='bah' text='Bah' repeat='true'><consider input='feel.anger'/></option></choice>"   \
    "<action id='hum' weight='0.3' cooldown='3'><say choice='greet'/><apply status='giddy'/>"      \
    "<consider input='feel.anger' points='0:0.9 0.4:0.3 1:0.6'/>"                                  \
    "<consider input='random()' curve='logistic' low='0.4'/>"                                      \
    "<consider input='feel.thirst' curve='bell' low='0.7'/></action>"                              \
    "<scenario id='test' like='evening' length='25'>"                                              \
    "<at time='20'><despawn who='ann'/></at></scenario>"

enum { BOB = 2, FEW_ROWS = 300 };

typedef struct Traced {
    TraceWriter *writers[2];
    Play *play;
} Traced;

static const char *const paths[] = {"plain.db", "packed.db"};

static Traced begin(int64_t most_plain_rows)
{
    Traced run;
    Observer observers[2];
    for (int i = 0; i < 2; i++) {
        run.writers[i] = scratch_keep(trace_writer_new(paths[i], false, 0, NULL),
                                      (GDestroyNotify)trace_writer_free);
        trace_writer_pack_after(run.writers[i], i ? most_plain_rows : NEVER_PACK);
        observers[i] = trace_writer_observer(run.writers[i]);
    }
    run.play = play_begun(try_tavern(EXTRAS), "test",
                          &(PlayOptions){.seed = 1, .observers = observers, .observer_count = 2});
    return run;
}

static void finish(Traced run)
{
    play_seconds(run.play, 25);
    g_autoptr(ExpectationChecker) checker = expectation_checker_new(run.play->scenario);
    for (int i = 0; i < 2; i++) {
        ck_assert(trace_writer_finish(run.writers[i], run.play, checker, NULL));
    }
}

static Database *open_trace(int which)
{
    return scratch_keep(database_open(paths[which], NULL), (GDestroyNotify)database_free);
}

/* quote() gives all the digits of a number. */
static const char *const dumps[] = {
    "SELECT quote(number)||quote(decision)||kind||what||quote(target)||quote(weight)||quote(score)"
    " FROM candidate ORDER BY number",
    "SELECT quote(candidate)||quote(position)||kind||quote(criterion)||quote(text)||quote(target)"
    "||quote(input)||quote(output) FROM reason",
    "SELECT quote(candidate)||position||place||trait||kind||name||quote(amount)||quote(causer)"
    "||remaining FROM part",
    "SELECT rowid||time||entity||quote(other)||trait||quote(value) FROM sample ORDER BY rowid",
    "SELECT rowid||time||entity||quote(x)||quote(y)||quote(facing) FROM position ORDER BY rowid",
};

TEST(every_row_comes_back_to_the_last_bit)
{
    finish(begin(FEW_ROWS));
    Database *plain = open_trace(0);
    Database *packed = open_trace(1);
    ck_assert(database_has_table(plain, "sample") && !database_has_table(packed, "sample"));
    unpack_samples(packed);
    const char *sql = "SELECT max(number) FROM decision";
    for (int64_t n = database_number(plain, database_query(plain, sql, "")); n > 0; n--) {
        unpack_decision(packed, n);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(dumps); i++) {
        sqlite3_stmt *a = database_query(plain, dumps[i], "");
        sqlite3_stmt *b = database_query(packed, dumps[i], "");
        int rows = 0;
        for (; database_next(plain, a); rows++) {
            const char *expected = (const char *)sqlite3_column_text(a, 0);
            expect_that(database_next(packed, b) &&
                            strcmp(expected, (const char *)sqlite3_column_text(b, 0)) == 0,
                        "no row %s", expected);
        }
        ck_assert(!database_next(packed, b));
        ck_assert_int_gt(rows, 50);
    }
    ck_assert(database_check(plain, NULL) && database_check(packed, NULL));
}

static const Question *const questions[] = {
    &(Question){"bob", .has_time = false},
    &(Question){"bob", .action = "hum"},
    &(Question){"bob", .rival = "shout"},
    &(Question){"ann", .rival = "HUM"},
    &(Question){"ann", true, 9 * MIEN_SECOND, .rival = "shout"},
    &(Question){"bob", .action = "greet", .is_about_speech = true},
    &(Question){"bob", .rival = "greet.bah"},
};

TEST(each_question_unpacks_what_it_needs)
{
    finish(begin(FEW_ROWS));
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
        g_autoptr(Answer) plain = why(open_trace(0), questions[i], NULL);
        g_autoptr(Answer) packed = why(open_trace(1), questions[i], NULL);
        ck_assert_msg(plain && packed, "question %zu has no answer", i);
        ck_assert_int_eq(packed->time, plain->time);
        ck_assert_uint_gt(plain->candidates->len, 1);
        ck_assert_uint_eq(packed->candidates->len, plain->candidates->len);
        for (guint n = 0; n < plain->candidates->len; n++) {
            const Candidate *a = plain->candidates->pdata[n];
            const Candidate *b = packed->candidates->pdata[n];
            ck_assert(a->number == b->number && a->reasons->len == b->reasons->len);
        }
    }
}

static const char *describe_bob(Database *trace, mien_time time)
{
    g_autoptr(TraceMetadata) metadata = metadata_read(trace, NULL);
    g_autoptr(WorldSnapshot) world =
        world_snapshot_read(trace, metadata, &(SnapshotOptions){.time = time});
    g_autoptr(EntitySnapshot) bob =
        entity_snapshot_read(trace, metadata, BOB, time, (Span){0, time});
    ck_assert(database_check(trace, NULL));
    GString *text = scratch_string(bob->plan ? bob->plan : "");
    g_string_append_printf(text, " at %a", world_snapshot_find(world, BOB)->position.x);
    FOR_EACH (const Gauge, gauge, bob->gauges) {
        g_string_append_printf(text, ", %s %a", gauge->trait, gauge->value);
    }
    return text->str;
}

TEST(a_reader_goes_on_when_the_run_starts_packing)
{
    Traced run = begin(1500);
    play_seconds(run.play, 0);
    Database *packed = open_trace(1);
    assert_contains(describe_bob(packed, 0), "feel.anger");
    ck_assert(database_has_table(packed, "sample") && !database_has_table(packed, "packed_scores"));
    finish(run);
    ck_assert(database_has_table(packed, "packed_scores"));
    Database *plain = open_trace(0);
    int plans = 0;
    for (mien_time time = 0; time <= 25 * MIEN_SECOND; time += MIEN_SECOND) {
        const char *expected = describe_bob(plain, time);
        ck_assert_str_eq(describe_bob(packed, time), expected);
        plans += strstr(expected, "Plan for") != NULL;
    }
    ck_assert_int_gt(plans, 0);
}

/* ---- Packs ----------------------------------------------------------------------------------- */

static void add(Rows *rows, ...)
{
    va_list values;
    va_start(values, rows);
    rows_add(rows, values);
    va_end(values);
}

static GBytes *pack_extremes(Rows *rows)
{
    const int64_t integers[] = {INT64_MAX, INT64_MIN, 0, -1, 255, 256, -1};
    const double reals[] = {NAN, -0.0, 0.0, INFINITY, 0.1, 5e-324, 0.1};
    const char *const texts[] = {"", NULL, "喜", "a", "", NULL, "喜"};
    for (size_t i = 0; i < G_N_ELEMENTS(integers); i++) {
        add(rows, integers[i], integers[i], reals[i], texts[i]);
    }
    return rows_pack(rows);
}

TEST(a_pack_keeps_extreme_values)
{
    g_autoptr(Rows) rows = rows_new("indt");
    g_autoptr(GBytes) pack = pack_extremes(rows);
    g_autoptr(Rows) back =
        rows_unpack("indt", g_bytes_get_data(pack, NULL), g_bytes_get_size(pack));
    ck_assert_uint_eq(back->count, rows->count);
    for (size_t i = 0; i < rows->count; i++) {
        ck_assert_mem_eq(rows_at(back, i), rows_at(rows, i), 3 * sizeof(RowCell));
        ck_assert_pstr_eq(rows_at(back, i)[3].text, rows_at(rows, i)[3].text);
    }
}

/* zlib would catch these, so each is compressed afresh. */
TEST(a_pack_that_is_cut_or_changed_is_refused_or_read_safely)
{
    enum { HEADER = 8, ROOM = 1024 };
    g_autoptr(Rows) rows = rows_new("indt");
    g_autoptr(GBytes) pack = pack_extremes(rows);
    const uint8_t *bytes = g_bytes_get_data(pack, NULL);
    uint8_t plain[ROOM];
    uLongf size = ROOM;
    ck_assert_int_eq(uncompress(plain, &size, bytes + HEADER, g_bytes_get_size(pack) - HEADER), 0);
    for (uLong at = 0; at < size; at++) {
        const uint8_t kept = plain[at];
        const uint8_t values[] = {kept, 0, 1, 9, 255};
        for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
            uint8_t changed[HEADER + ROOM];
            uLongf length = ROOM;
            plain[at] = values[i];
            memcpy(changed, bytes, HEADER);
            compress(changed + HEADER, &length, plain, i == 0 ? at : size);
            g_autoptr(Rows) back = rows_unpack("indt", changed, HEADER + length);
            expect_that(i > 0 || !back, "a pack cut at %lu was read", at);
        }
        plain[at] = kept;
    }
}
