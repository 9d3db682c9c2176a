/* Ranks a choice's lines, and notes which were said. */
#include "lines.h"

#include "social/senses.h"
#include "world/timers.h"

/* Of the lines that meet their requirements, only those of the highest standing take part. */
enum {
    LINE_IS_COOLING,
    CHOICE_IS_COOLING,
    LINE_IS_BEING_SAID,
    LINE_WAS_JUST_SAID,
    LINE_IS_LAST_RESORT, /* this is the least that will do */
    LINE_IS_FRESH        /* plus its priority */
};

/* Why a line of each standing loses. */
static const char line_obstacles[][40] = {
    "it was said, and may not be again yet", "its choice is cooling down",
    "someone nearby is saying it",           "it would follow itself",
    "it was the last line of its choice",    "a more specific line can be said"};

/* Null if there is no cooldown. */
static mien_time *end_of_cooldown(const mien_world *world, uint32_t slot, uint32_t index)
{
    if (index == MIEN_NONE) {
        return NULL;
    }
    const mien_line_cooldown *cooldown = mien_line_cooldown_at(world->view, index);
    int is_shared =
        cooldown->is_for_everyone ||
        (cooldown->group && mien_ref_is(world, mien_ref_at(world, slot), cooldown->group));
    return mien_line_cooldowns_of(world, is_shared ? world->nobody : slot) + index;
}

static uint32_t standing_of(const mien_world *world, uint32_t slot, mien_id option)
{
    uint32_t index = mien_find(world->view, MIEN_LINES, option);
    if (index == MIEN_NONE) {
        return LINE_IS_FRESH;
    }
    const mien_line *line = mien_line_at(world->view, index);
    for (uint32_t i = LINE_IS_COOLING; i <= CHOICE_IS_COOLING; i++) {
        const mien_time *end = end_of_cooldown(world, slot, line->cooldowns[i]);
        if (end && *end > world->now) {
            return i;
        }
    }
    if (line->repeats != MIEN_REPEATS_FREELY) {
        const mien_speech *speech = &world->speeches[index];
        const uint32_t *last = mien_last_lines_of(world, slot);
        uint32_t speaker = mien_slot_of(world, speech->speaker);
        /* Someone between the two could see both. */
        if (speech->until > world->now && speaker != slot &&
            mien_distance(world, slot, speaker) <= 2 * world->def.sight) {
            return LINE_IS_BEING_SAID;
        }
        if (last[1 + line->choice] == index + 1) {
            int follows = last[0] == index + 1 && line->repeats == MIEN_REPEATS_NEVER;
            return follows ? LINE_WAS_JUST_SAID : LINE_IS_LAST_RESORT;
        }
    }
    return LINE_IS_FRESH + (uint32_t)line->priority;
}

/* Scores and ranks the lines whose standing is at least `least`, and rules out the rest. Gives the
 * highest standing of any that has a chance. */
static uint32_t rank_lines(const mien_frame *frame, mien_span options, uint32_t least,
                           mien_recorder *recorder)
{
    mien_worker *worker = frame->worker;
    const mien_world *world = worker->world;
    mien_lane lane;
    mien_get_lane(frame, 0, &lane);
    uint32_t highest = least;
    uint32_t best = 0;
    float best_score = MIEN_RULED_OUT;
    for (uint32_t i = 0; i < options.count; i++) {
        const mien_option *option = mien_option_at(worker->view, options.first + i);
        float *score = worker->scores[i].lanes;
        *score = option->weight;
        mien_note_heading(recorder, worker->view, option, MIEN_REASON_OPTION, i,
                          world->handles[lane.target.slot]);
        mien_score(frame, option->criteria, score, recorder);
        if (*score <= 0) {
            continue;
        }
        uint32_t standing = standing_of(world, lane.self, option->label.id);
        highest = standing > highest ? standing : highest;
        if (standing < least) {
            *score = MIEN_RULED_OUT;
            mien_note_obstacle(
                recorder,
                line_obstacles[standing < LINE_IS_FRESH ? standing : (uint32_t)LINE_IS_FRESH]);
        } else if (*score > best_score) {
            best_score = *score;
            best = i;
        }
    }
    worker->ranking->score.lanes[0] = best_score;
    worker->ranking->option.lanes[0] = (float)best;
    return highest;
}

void mien_score_lines(const mien_frame *frame, const mien_choice *choice, mien_recorder *recorder)
{
    MIEN_ASSERT(frame->count == 1);
    uint32_t highest = rank_lines(frame, choice->options, LINE_IS_LAST_RESORT, NULL);
    rank_lines(frame, choice->options, highest, recorder);
}

uint32_t mien_spoken_line(const mien_view *view, mien_id option)
{
    uint32_t index = mien_find(view, MIEN_LINES, option);
    return index != MIEN_NONE && mien_line_at(view, index)->event != MIEN_NONE ? index : MIEN_NONE;
}

void mien_use_line(mien_world *world, uint32_t slot, mien_id option)
{
    uint32_t index = mien_spoken_line(world->view, option);
    if (index == MIEN_NONE) {
        return;
    }
    const mien_line *line = mien_line_at(world->view, index);
    for (uint32_t i = LINE_IS_COOLING; i <= CHOICE_IS_COOLING; i++) {
        mien_time *end = end_of_cooldown(world, slot, line->cooldowns[i]);
        if (end) {
            *end = mien_time_after(world,
                                   mien_line_cooldown_at(world->view, line->cooldowns[i])->seconds);
        }
    }
    uint32_t *last = mien_last_lines_of(world, slot);
    last[0] = last[1 + line->choice] = index + 1;
}
