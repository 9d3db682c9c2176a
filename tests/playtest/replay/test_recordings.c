/* Recording a world, and replaying that. */
#include "playtest/replay/replay.h"
#include "playtest/trace/write/writer.h"
#include "tests/support/random_game.h"

enum { ROUNDS = 40, AMPLE = 4 << 20 };

typedef struct Replayed {
    Replay *replay;
    const ReplayProgress *progress;
    const char *error;
} Replayed;

static Replayed replay_bytes(const void *bytes, size_t size, ReplayOptions options)
{
    write_bytes("game.mrec", bytes, size);
    g_autoptr(GError) error = NULL;
    Replay *replay = replay_new(recording_open("game.mrec", NULL), &options);
    scratch_keep(replay, (GDestroyNotify)replay_free);
    replay_advance(replay, MIEN_MAX_TIME, &error);
    return (Replayed){replay, replay_progress(replay), error ? format("%s", error->message) : ""};
}

static Replayed assert_replays(RandomResult game, ReplayOptions options)
{
    Replayed replayed = replay_bytes(game.recording->data, game.recording->len, options);
    ck_assert_str_eq(replayed.error, "");
    ck_assert_msg(!replayed.progress->divergence, "it differs at %ld, check %lu",
                  (long)replayed.progress->divergence->time,
                  (unsigned long)replayed.progress->divergence->check);
    assert_same_save(save_of(replay_play(replayed.replay)->world, MIEN_WORLD), game.save);
    return replayed;
}

TEST_EACH(random_calls_with_threads_streaming_callbacks_and_a_reload_end_in_the_same_bytes, 3)
{
    RandomResult game = play_random_game((RandomPlan){_i + 1, ROUNDS, 3, .capacity = AMPLE});
    ck_assert_uint_gt(game.stops, 0);
    ck_assert_uint_eq(game.gaps, 0);
    ck_assert_uint_gt(assert_replays(game, (ReplayOptions){0}).progress->checks, ROUNDS);
}

/* Only the second game has its senses fed. */
TEST(the_random_game_makes_every_kind_of_record)
{
    bool is_seen[MIEN_RECORDED_MOVE + 1] = {false};
    for (int seed = 2; seed <= 3; seed++) {
        RandomResult game = play_random_game((RandomPlan){seed, ROUNDS, .capacity = AMPLE});
        write_bytes("game.mrec", game.recording->data, game.recording->len);
        g_autoptr(Recording) recording = recording_open("game.mrec", NULL);
        for (const Chunk *chunk; (chunk = recording_next(recording, NULL));) {
            for (uint32_t i = 0; i < chunk->count; i++) {
                is_seen[chunk->records[i].kind] = true;
            }
        }
    }
    for (int kind = MIEN_RECORDED_KEYFRAME; kind < MIEN_RECORDED_END; kind++) {
        ck_assert_msg(is_seen[kind], "no record of the kind %d", kind);
    }
}

TEST(recording_changes_no_result_and_threads_change_no_byte_of_it)
{
    RandomResult plain = play_random_game((RandomPlan){1, ROUNDS / 2, .threads = 2});
    RandomResult once = play_random_game((RandomPlan){1, ROUNDS / 2, 2, .capacity = AMPLE});
    RandomResult alone = play_random_game((RandomPlan){1, ROUNDS / 2, 1, .capacity = AMPLE});
    assert_same_save(plain.save, once.save);
    ck_assert_uint_eq(once.recording->len, alone.recording->len);
    /* The options in each of the two keyframes say how many workers there are. */
    guint different = 0;
    for (guint i = 0; i < once.recording->len; i++) {
        different += once.recording->data[i] != alone.recording->data[i];
    }
    ck_assert_uint_le(different, 2 * (1 + sizeof(uint64_t)));
}

TEST(tracing_a_replay_changes_nothing)
{
    RandomResult game = play_random_game((RandomPlan){0, ROUNDS / 4, .capacity = AMPLE});
    g_autoptr(TraceWriter) trace = trace_writer_new_scratch(INT32_MAX, NULL);
    Observer observer = trace_writer_observer(trace);
    replay_finish(assert_replays(game, (ReplayOptions){&observer, .observer_count = 1}).replay);
    g_autoptr(GError) error = NULL;
    ck_assert_msg(trace_writer_check(trace, &error), "%s", error->message);
}

/* ---- Small worlds ---------------------------------------------------------------------------- */

static const char *const INN =
    "<model id='me'><trait id='thirst' min='0' rate='0.1'/>"
    "<trait id='luck' fact='true' min='0' formula='0'/></model>"
    "<action id='drink' duration='1'><require that='me.thirst + me.luck above 0.5'/>"
    "<effect assign='0' to='me.thirst'/></action>";

enum { INN_BUFFER = 40000 };

typedef struct Inn {
    Scene scene;
    mien_entity guest;
    uint8_t *buffer;
    GString *file;
} Inn;

static Inn open_inn(mien_recording_mode mode)
{
    Inn inn = {scene_of(INN), .buffer = scratch_keep(g_malloc(INN_BUFFER), g_free),
               .file = scratch_string("")};
    assert_ok(mien_start_recording(inn.scene.world, inn.buffer, INN_BUFFER, mode));
    inn.guest = enter(inn.scene, "guest", 0, 0);
    return inn;
}

static mien_status drain(Inn inn)
{
    uint32_t size = 0;
    mien_status status = mien_drain_recording(inn.scene.world, &size);
    g_string_append_len(inn.file, (const char *)inn.buffer, size);
    return status;
}

static void play_seconds(Inn inn, int seconds)
{
    for (int i = 0; i < seconds; i++) {
        run_for(inn.scene, 1);
        assert_ok(drain(inn));
    }
}

static Replayed replay_inn(Inn inn, size_t size)
{
    return replay_bytes(inn.file->str, size, (ReplayOptions){0});
}

TEST_EACH(an_overflow_is_reported_and_marked_and_the_recording_goes_on, 2)
{
    Inn inn = open_inn(_i ? MIEN_RECORD_LATEST : MIEN_RECORD_ALL);
    run_for(inn.scene, 2);
    for (int i = 0; i < INN_BUFFER; i++) {
        move_to(inn.scene, inn.guest, i, 0);
    }
    run_for(inn.scene, 1);
    assert_status(drain(inn), RECORDING_GAP);
    g_string_truncate(inn.file, _i ? 0 : inn.file->len);
    run_for(inn.scene, 1);
    run_for(inn.scene, 7);
    assert_ok(drain(inn));
    Replayed replayed = replay_inn(inn, inn.file->len);
    ck_assert_str_eq(replayed.error, "");
    ck_assert_uint_eq(replayed.progress->gaps, 1);
    ck_assert_ptr_null(replayed.progress->divergence);
    assert_same_save(save_of(replay_play(replayed.replay)->world, MIEN_WORLD),
                     save_of(inn.scene.world, MIEN_WORLD));
}

TEST(a_rolling_recording_always_holds_the_latest_play_and_replays_by_itself)
{
    Inn inn = open_inn(MIEN_RECORD_LATEST);
    for (int second = 1; second <= 100; second++) {
        for (int frame = 0; frame < 10; frame++) {
            move_to(inn.scene, inn.guest, second, frame);
            run_for(inn.scene, 0.1);
        }
        g_string_truncate(inn.file, 0);
        assert_ok(drain(inn));
        Replayed replayed = replay_inn(inn, inn.file->len);
        mien_time held = time_in(inn.scene) - replayed.progress->start;
        expect_that(!*replayed.error && !replayed.progress->divergence, "%s", replayed.error);
        expect_that(held >= MIN(second, 12) * MIEN_SECOND && held < 50 * MIEN_SECOND,
                    "it holds %ld", (long)held);
        assert_same_save(save_of(replay_play(replayed.replay)->world, MIEN_WORLD),
                         save_of(inn.scene.world, MIEN_WORLD));
    }
}

TEST(a_world_that_outgrows_a_rolling_buffer_says_so_at_every_drain)
{
    Inn inn = open_inn(MIEN_RECORD_LATEST);
    for (int i = 0; i < 60; i++) {
        enter(inn.scene, format("guest%d", i), 0, 0);
    }
    for (int i = 0; i < 3; i++) {
        for (int step = 0; step < 500; step++) {
            run_for(inn.scene, 0.01);
        }
        assert_status(drain(inn), RECORDING_GAP);
    }
}

TEST(a_recording_starts_only_between_ticks_and_with_room_for_a_keyframe)
{
    Inn inn = open_inn(MIEN_RECORD_ALL);
    mien_world *world = inn.scene.world;
    assert_ok(drain(inn));
    uint32_t size = 1;
    for (uint32_t capacity = 0; capacity < 1000; capacity += 7) {
        g_autofree void *small = g_malloc(capacity + 1);
        expect_that(mien_start_recording(world, small, capacity, 0) == MIEN_TOO_SMALL, "it fits");
    }
    assert_ok(mien_drain_recording(world, &size));
    ck_assert_uint_eq(size, 0);
    uint32_t thrice = 3 * (uint32_t)inn.file->len;
    assert_status(mien_start_recording(world, inn.buffer, thrice, MIEN_RECORD_LATEST), TOO_SMALL);
    assert_status(mien_start_recording(world, NULL, INN_BUFFER, 0), BAD_ARGUMENT);
    assert_status(mien_start_recording(world, inn.buffer, INN_BUFFER, 2), BAD_ARGUMENT);
    assert_status(mien_drain_recording(world, NULL), BAD_ARGUMENT);
    assert_ok(mien_start_recording(world, inn.buffer + 1, thrice, MIEN_RECORD_ALL));
    assert_ok(mien_advance(world, MIEN_SECOND, &size));
    assert_status(mien_start_recording(world, inn.buffer, INN_BUFFER, 0), MID_TICK);
}

TEST(a_recording_that_is_cut_anywhere_plays_up_to_the_cut)
{
    Inn inn = open_inn(MIEN_RECORD_ALL);
    play_seconds(inn, 1);
    size_t start = inn.file->len;
    play_seconds(inn, 2);
    mien_time reached = MIEN_SECOND;
    for (size_t size = start; size <= inn.file->len; size++) {
        Replayed replayed = replay_inn(inn, size);
        mien_time now = replay_play(replayed.replay)->now;
        expect_that(!*replayed.error && now >= reached, "at %zu: %s", size, replayed.error);
        reached = now;
    }
    ck_assert_int_eq(reached, 3 * MIEN_SECOND);
    g_string_append_len(inn.file, (char[5000]){0}, 5000);
    Replayed replayed = replay_inn(inn, inn.file->len);
    ck_assert_str_eq(replayed.error, "");
    ck_assert_uint_eq(recording_leftover(replay_recording(replayed.replay)), 5000);
}

TEST(any_changed_byte_is_found_and_so_is_a_missing_part)
{
    Inn inn = open_inn(MIEN_RECORD_ALL);
    play_seconds(inn, 1);
    size_t start = inn.file->len;
    play_seconds(inn, 1);
    size_t end = inn.file->len;
    play_seconds(inn, 1);
    for (size_t at = start; at < end; at++) {
        inn.file->str[at] ^= 0x10;
        const char *error = replay_inn(inn, inn.file->len).error;
        expect_that(strstr(error, "'game.mrec' is damaged at byte"), "at %zu: %s", at, error);
        inn.file->str[at] ^= 0x10;
    }
    g_string_erase(inn.file, (gssize)start, (gssize)(end - start));
    assert_contains(replay_inn(inn, inn.file->len).error, "a part is missing");
    g_string_erase(inn.file, 0, (gssize)start);
    assert_contains(replay_inn(inn, inn.file->len).error, "its start is missing");
}

TEST(a_replay_goes_on_as_the_file_grows_and_sees_it_replaced)
{
    Inn inn = open_inn(MIEN_RECORD_ALL);
    play_seconds(inn, 2);
    Replay *replay = replay_inn(inn, inn.file->len - 50).replay;
    play_seconds(inn, 2);
    FILE *file = fopen("game.mrec", "r+b");
    ck_assert(file && fwrite(inn.file->str, inn.file->len, 1, file) == 1 && fclose(file) == 0);
    ck_assert(replay_advance(replay, MIEN_MAX_TIME, NULL));
    ck_assert_int_eq(replay_play(replay)->now, 4 * MIEN_SECOND);
    ck_assert(!recording_is_stale(replay_recording(replay)));
    write_bytes("game.mrec", inn.file->str, inn.file->len / 2);
    ck_assert(recording_is_stale(replay_recording(replay)));
}

static float waver(void *count, G_GNUC_UNUSED mien_id fact, G_GNUC_UNUSED mien_entity who,
                   G_GNUC_UNUSED mien_entity whom)
{
    return (float)((*(int *)count)++ > 0);
}

TEST(a_callback_that_changes_its_answer_within_a_call_is_named_as_the_cause)
{
    Inn inn = {scene_of("<model id='me'><trait id='luck' fact='true' min='0' formula='0'/></model>"
                        "<choice id='bet'><option id='no' weight='0.5'/><option id='yes'>"
                        "<require that='me.luck above 0'/></option></choice>"),
               .buffer = (uint8_t[INN_BUFFER]){0}, .file = scratch_string("")};
    assert_ok(mien_start_recording(inn.scene.world, inn.buffer, INN_BUFFER, MIEN_RECORD_ALL));
    int count = 0;
    mien_entity twice[] = {enter(inn.scene, "guest", 0, 0), enter(inn.scene, "guest2", 0, 0)};
    twice[1] = twice[0];
    play_seconds(inn, 2);
    mien_decision decisions[2];
    assert_ok(mien_set_fact_source(inn.scene.world, waver, &count));
    assert_ok(
        mien_choose_batch(inn.scene.world, &(mien_batch){sizeof(mien_batch), 2, mien_id_of("bet"),
                                                         twice, .decisions = decisions}));
    play_seconds(inn, 2);
    const Divergence *divergence = replay_inn(inn, inn.file->len).progress->divergence;
    ck_assert_ptr_nonnull(divergence);
    ck_assert_int_eq(divergence->time, 3 * MIEN_SECOND);
    assert_contains(divergence->cause, "two answers");
}

TEST(other_content_keeps_to_the_clock_of_a_game_that_does_everything)
{
    RandomResult game = play_random_game((RandomPlan){2, ROUNDS / 4, .capacity = AMPLE});
    const Compilation *other = try_body("<include href='" EVERYTHING "'/><event id='unused'/>");
    Replayed replayed = replay_bytes(game.recording->data, game.recording->len,
                                     (ReplayOptions){.replacement = other});
    ck_assert_str_eq(replayed.error, "");
    mien_save_info end = {.size = sizeof end};
    assert_ok(mien_save_describe(game.save.bytes, game.save.size, &end, NULL));
    const Play *play = replay_play(replayed.replay);
    ck_assert_int_eq(play->now - play->clock_offset, end.time);
}
