/* Picks an option from a choice's scores, and remembers the pick. */
#include "pick.h"

#include "format/maths.h"
#include "worker.h"
#include "world/outbox.h"

/* Scores are floats, so one that is meant to be just within a margin may fall just outside it. */
#define MARGIN_TOLERANCE 1e-6f

/* A character that is being asked, and its lane in the scores. */
typedef struct choice_asker {
    uint32_t lane;
    uint32_t slot;
    mien_entity target;
    uint32_t choice;           /* its index */
    mien_held_answer *answers; /* this and the next are null if the choice has no margin */
    mien_held_answer *held; /* the one about the target, or else the last, which will be dropped */
} choice_asker;

mien_held_list mien_held_answers(const mien_world *world, const mien_choice *choice, uint32_t slot)
{
    mien_held_list list = {world->held + (size_t)slot * world->held_width,
                           choice->held != MIEN_NONE};
    if (list.count > 0 && choice->flags & MIEN_CHOICE_TARGETED) {
        list.answers += mien_summary_of(world->view)->held_count;
        list.count = world->def.held_targets;
    }
    list.answers += (size_t)choice->held * list.count;
    return list;
}

static void find_held(const mien_world *world, const mien_choice *choice, choice_asker *asker)
{
    mien_held_list list = mien_held_answers(world, choice, asker->slot);
    asker->held = asker->answers = list.answers;
    while (asker->held + 1 < list.answers + list.count && asker->held->target != asker->target) {
        asker->held++;
    }
}

static float option_score(const mien_world *world, const choice_asker *asker, uint32_t option)
{
    return world->worker->scores[option].lanes[asker->lane];
}

/* Gives the last answer if it is still within the margin of the best, or else MIEN_NONE. */
static uint32_t still_held(const mien_world *world, const mien_choice *choice,
                           const choice_asker *asker, float best)
{
    const mien_held_answer *held = asker->held;
    if (!held) {
        return MIEN_NONE;
    }
    uint32_t option = held->option - 1;
    if (held->target != asker->target || option >= choice->options.count) {
        return MIEN_NONE;
    }
    /* A random pick may begin as far as `within` behind, and must not be dropped just for that. */
    float allowance = choice->margin + (choice->flags & MIEN_CHOICE_RANDOM ? choice->within : 0);
    float score = option_score(world, asker, option);
    int has_a_chance = score > 0 || best == 0;
    return score >= 0 && has_a_chance && best - score <= allowance + MARGIN_TOLERANCE ? option
                                                                                      : MIEN_NONE;
}

MIEN_OUT_OF_LINE static double option_chance(float score, float best, const mien_choice *choice)
{
    return score > 0 && best - score <= choice->within + MARGIN_TOLERANCE ? score : 0;
}

/* Each choice has a count of its own, so asking one never changes the answer to another. */
static uint16_t *picks_made(const mien_world *world, const choice_asker *asker)
{
    return mien_picks_of(world, asker->slot) + asker->choice;
}

static uint32_t draw_option(const mien_world *world, const mien_choice *choice,
                            const choice_asker *asker, float best)
{
    uint64_t key = mien_mix(mien_luck_of(world, asker->slot), choice->label.id);
    key = mien_mix(key, *picks_made(world, asker));

    double total = 0;
    for (uint32_t i = 0; i < choice->options.count; i++) {
        total += option_chance(option_score(world, asker, i), best, choice);
    }
    double left = mien_uniform(key) * total;
    uint32_t drawn = 0;
    for (uint32_t i = 0; i < choice->options.count && left >= 0; i++) {
        double chance = option_chance(option_score(world, asker, i), best, choice);
        if (chance > 0) {
            drawn = i;
            left -= chance;
        }
    }
    return drawn;
}

/* Replaces the best option with the one that is still held, or with a random one. */
static void reconsider_best(const mien_world *world, const mien_choice *choice,
                            const choice_asker *asker, mien_decision *decision)
{
    uint32_t option = still_held(world, choice, asker, decision->score);
    if (option != MIEN_NONE) {
        decision->how = option == decision->index ? MIEN_PICKED_BEST : MIEN_PICKED_HELD;
    } else if (choice->flags & MIEN_CHOICE_RANDOM && decision->score > 0) {
        decision->how = MIEN_PICKED_RANDOM;
        option = draw_option(world, choice, asker, decision->score);
    } else {
        return;
    }
    decision->option = mien_option_at(world->view, choice->options.first + option)->label.id;
    decision->score = option_score(world, asker, option);
    decision->index = (uint16_t)option;
}

static void remember_answer(mien_world *world, const mien_choice *choice, const choice_asker *asker,
                            const mien_decision *decision)
{
    if (decision->how == MIEN_PICKED_RANDOM) {
        ++*picks_made(world, asker);
    }
    if (asker->held) {
        mien_held_answer *latest = asker->answers;
        mien_entity last = asker->held->target;
        if (last != asker->target && asker->held->option && mien_is_alive(world, last)) {
            mien_post_loss(world, MIEN_LOST_ANSWER, choice->label.id, world->handles[asker->slot],
                           last);
        }
        memmove(latest + 1, latest, (size_t)(asker->held - latest) * sizeof *latest);
        latest->target = asker->target;
        latest->option = decision->option ? decision->index + 1u : 0;
    }
}

static void pick_best(const mien_worker *worker, const mien_choice *choice,
                      mien_decision *decisions)
{
    const mien_ranking *ranking = worker->ranking;
    uint32_t count = worker->self.count;
    for (uint32_t lane = 0; lane < count; lane++) {
        mien_decision decision = {0, ranking->score.lanes[lane], 0, MIEN_PICKED_NONE};
        if (decision.score >= 0) {
            decision.index = (uint16_t)ranking->option.lanes[lane];
            decision.option =
                mien_option_at(worker->view, choice->options.first + decision.index)->label.id;
            decision.how = MIEN_PICKED_BEST;
        }
        decisions[lane] = decision;
    }
}

void mien_pick(mien_world *world, const mien_choice *choice, uint32_t index,
               const mien_batch *batch, uint32_t first, int is_given)
{
    const mien_group *group = &world->worker->self;
    mien_decision *decisions = batch->decisions + first;
    pick_best(world->worker, choice, decisions);
    if (MIEN_SHORTCUTS && choice->held == MIEN_NONE && !(choice->flags & MIEN_CHOICE_RANDOM)) {
        return;
    }
    for (uint32_t lane = 0; lane < group->count; lane++) {
        choice_asker asker = {
            lane, group->slots[lane], mien_target_in(choice, batch, first + lane), index, NULL,
            NULL};
        if (choice->held != MIEN_NONE) {
            find_held(world, choice, &asker);
        }
        reconsider_best(world, choice, &asker, &decisions[lane]);
        if (is_given) {
            remember_answer(world, choice, &asker, &decisions[lane]);
        }
    }
}
