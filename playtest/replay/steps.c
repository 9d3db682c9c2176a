/* Passes time as the game did, and compares the result with the recording's hashes. */
#include "playtest/replay/replay_private.h"
#include "playtest/sim/text.h"
#include "runtime/src/tools.h"

void steps_mark_beat(Replay *replay)
{
    Play *play = &replay->play;
    replay->next_beat = (play->now / play->beat + 1) * play->beat;
    FOR_EACH_OBSERVER (observer, play) {
        if (observer->on_beat) {
            observer->on_beat(observer->data, play);
        }
    }
}

/* Makes one call that passes time, and gives whether there is thinking to be done after it. */
static mien_status step(Replay *replay, bool is_skip, mien_time until, uint32_t *jobs)
{
    Play *play = &replay->play;
    *jobs = 0;
    if (!is_skip && mien_finish_thinking(play->world, until)) {
        play_notify_decisions(play);
    }
    mien_status status =
        is_skip ? mien_skip_to(play->world, until) : mien_advance(play->world, until, jobs);
    mien_now(play->world, &play->now);
    play->now += play->clock_offset;
    notices_dispatch(replay, NULL);
    return status;
}

/* Thinking that the game had yet to do is left for its next call, which has the answers for it. */
static void catch_up(Replay *replay, bool is_skip, mien_time until, bool is_finished)
{
    const Play *play = &replay->play;
    mien_status status = MIEN_OK;
    uint32_t jobs = 0;
    do {
        notices_poll(replay, UINT32_MAX);
        status = step(replay, is_skip, until, &jobs);
    } while (status == MIEN_OUTBOX_FULL ||
             (jobs > 0 && (is_finished || play->now - play->clock_offset < until)));
}

void steps_pass_time(Replay *replay, const Record *record, const Record *stop)
{
    const Play *play = &replay->play;
    bool is_skip = record->kind == MIEN_RECORDED_SKIP;
    uint32_t jobs = 0;
    if (play->now >= replay->next_beat) {
        steps_mark_beat(replay);
    }
    if (!replay->is_adrift) {
        step(replay, is_skip, (mien_time)record->fields[0], &jobs);
        return;
    }
    if (is_skip) {
        catch_up(replay, false, play->now - play->clock_offset, true);
    }
    catch_up(replay, is_skip, (mien_time)stop->fields[0], stop->fields[2]);
}

/* ---- Checks ---------------------------------------------------------------------------------- */

static char *describe_decision(const Play *play, const Decision *decision)
{
    static const char *const verbs[] = {"answers",
                                        [MIEN_START] = "starts",
                                        [MIEN_JOIN] = "joins in",
                                        [MIEN_PERFORM] = "performs",
                                        [MIEN_DONE] = "finishes",
                                        [MIEN_FAILED] = "fails at",
                                        [MIEN_INTERRUPTED] = "breaks off",
                                        [MIEN_REFUSED] = "is refused",
                                        [MIEN_EVENT] = "sets off the event"};
    mien_info what = {.size = sizeof what, .text = "nothing"};
    mien_blob_describe(play->compilation->blob, decision->kind ? MIEN_KIND_EVENT : MIEN_KIND_OPTION,
                       decision->what, &what);
    const PlayEntity *entity = play_entity(play, decision->entity);
    const PlayEntity *target = play_entity(play, decision->target);
    return g_strdup_printf("%s %s %s%s%s", entity ? entity->id : "the world", verbs[decision->kind],
                           what.text, target ? ", with the target " : "", target ? target->id : "");
}

GPtrArray *steps_describe_decisions(const Replay *replay)
{
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < replay->decisions->len; i++) {
        g_ptr_array_add(
            sentences,
            describe_decision(&replay->play, &g_array_index(replay->decisions, Decision, i)));
    }
    return sentences;
}

static const char *likeliest_cause(const Replay *replay, bool has_wavered)
{
    if (replay->version != MIEN_VERSION) {
        return "the game has another version of Mien";
    }
    return has_wavered ? "a callback gave two answers to one question during one call"
                       : "the game may have overwritten the world's memory, made calls on two "
                         "threads at once, or built Mien with fast maths";
}

static void note_divergence(Replay *replay, bool has_wavered)
{
    replay->is_adrift = true;
    if (replay->progress.divergence) {
        return;
    }
    bool is_replaced = replay->options.replacement;
    replay->divergence = (Divergence){replay->play.now, replay->progress.checks,
                                      is_replaced ? NULL : likeliest_cause(replay, has_wavered),
                                      steps_describe_decisions(replay)};
    replay->progress.divergence = &replay->divergence;
    play_remark(&replay->play, NULL, "From here on, this is not what happened in the game");
}

/* Other content gives other values from the start, so only its decisions are compared, and only
 * where no tick is half done. */
void steps_check(Replay *replay, const Record *check)
{
    const Play *play = &replay->play;
    bool is_finished = check->fields[2];
    bool has_wavered = answers_have_wavered(replay->answers);
    uint64_t difference =
        check->fields[1] ^ mien_replay_hash(play->world, replay->chunk->header.number);
    bool is_on_time = (mien_time)check->fields[0] == play->now - play->clock_offset;
    if (replay->is_adrift ? is_finished && difference >> 32 : difference || !is_on_time) {
        note_divergence(replay, has_wavered);
    }
    replay->progress.checks++;
    if (is_finished) {
        g_array_set_size(replay->decisions, 0);
    }
    if (play->entity_count > 0 && play->now >= replay->next_beat) {
        steps_mark_beat(replay);
    }
}
