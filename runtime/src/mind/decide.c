/* Actions, goals and routines compete on one scale. No curve exceeds 1, so a score only falls as
 * criteria are applied. Those that do not read the target therefore go first, across the whole
 * group, and targets are looked for only in the lanes that could still beat their best so far. */
#include "plan.h"
#include "targets.h"
#include "think.h"

/* Above any score. */
#define NEVER_DECIDES 2.0f

enum { FEW_LANES = 32 };

typedef struct contest {
    mien_worker *worker;
    const mien_world *world;
    const mien_frame *frame;
    mien_intent *intents;
    mien_recorder *recorder;

    mien_tag tag; /* the motive being scored */
    uint32_t index;
    const mien_behaviour *behaviour;
    mien_span later; /* its criteria that wait for a target */

    uint32_t pair_count; /* lanes beside their candidates, waiting to be scored together */
    uint8_t owners[MIEN_LANES];
    mien_lane pairs[MIEN_LANES];
    mien_row scores;
    uint32_t lane_count;
    mien_row thresholds;    /* the score to beat, in each lane */
    float lowest_threshold; /* at the start; they only rise */
} contest;

static uint32_t slot_in(const contest *race, uint32_t lane)
{
    return race->frame->own->slots[lane];
}

/* What rules the motive out whatever its target. */
static const char *own_obstacle(const contest *race, uint32_t lane)
{
    const mien_mind *mind = &race->world->minds[slot_in(race, lane)];
    int is_action = race->tag == MIEN_ACTIONS;
    if (mind->stage != 0 && (is_action ? mind->move.action == race->index
                                       : mind->move.behaviour_tag == race->tag &&
                                             mind->move.behaviour == race->index)) {
        return "it is under way";
    }
    return is_action ? mien_own_obstacle(race->world, slot_in(race, lane), race->index) : NULL;
}

static const char *find_move(const contest *race, uint32_t lane, uint32_t target, mien_move *move)
{
    const mien_world *world = race->world;
    if (race->tag == MIEN_ACTIONS) {
        move->action = race->index;
        move->target = world->handles[target];
        return mien_obstacle(world, slot_in(race, lane), race->index, target);
    }
    mien_thinker thinker = {race->worker, race->frame, lane, race->recorder};
    const char *obstacle =
        race->tag == MIEN_GOALS
            ? mien_plan(&thinker, mien_goal_at(world->view, race->index), target, move)
            : mien_next_step(&thinker, race->index, move);
    const mien_mind *mind = &world->minds[slot_in(race, lane)];
    if (!obstacle && mind->stage != 0 && mind->move.action == move->action) {
        return "its next action is under way";
    }
    return obstacle;
}

static void enter(contest *race, uint32_t lane, uint32_t target, float score)
{
    int leads = score > race->thresholds.lanes[lane];
    if (!leads && !(race->recorder && score > 0)) {
        return;
    }
    mien_move move = {MIEN_NONE, 0, score, race->index, (uint16_t)race->tag, 0};
    const char *obstacle = race->recorder ? own_obstacle(race, lane) : NULL;
    obstacle = obstacle ? obstacle : find_move(race, lane, target, &move);
    if (obstacle) {
        mien_note_obstacle(race->recorder, obstacle);
    } else if (leads) {
        race->intents[lane].move = move;
        race->thresholds.lanes[lane] = score;
    }
}

static void note_heading(const contest *race, uint32_t target)
{
    uint32_t kind = race->tag == MIEN_ACTIONS ? MIEN_REASON_ACTION
                    : race->tag == MIEN_GOALS ? MIEN_REASON_GOAL
                                              : MIEN_REASON_ROUTINE;
    mien_note_heading(race->recorder, race->world->view, &race->behaviour->option, kind,
                      race->index, race->world->handles[target]);
}

static void score_pairs(contest *race)
{
    mien_worker *worker = race->worker;
    mien_frame frame = mien_open_frame(worker, &worker->pair, race->pairs, race->pair_count);
    /* In a small group it is cheaper to work out a trait for all, once, than for each motive. */
    if (race->lane_count <= FEW_LANES) {
        worker->pair.owners = race->owners;
    }
    note_heading(race, race->pairs[0].target.slot);
    mien_score(worker, &frame, race->later, race->scores.lanes, race->recorder);
    for (uint32_t i = 0; i < race->pair_count; i++) {
        enter(race, race->owners[i], race->pairs[i].target.slot, race->scores.lanes[i]);
    }
    race->pair_count = 0;
}

static void try_targets(contest *race, uint32_t lane, float score)
{
    uint32_t action = race->tag == MIEN_ACTIONS ? race->index : MIEN_NONE;
    mien_list targets;
    mien_list_candidates(race->worker, slot_in(race, lane), race->behaviour, action, 0, &targets);
    if (targets.count == 0) {
        note_heading(race, race->world->nobody);
        mien_note_obstacle(race->recorder, "there is no target for it");
    }
    for (uint32_t i = 0; i < targets.count; i++) {
        if (race->later.count == 0 && !race->recorder) {
            enter(race, lane, targets.items[i], score);
            continue;
        }
        race->pairs[race->pair_count] =
            mien_lane_of(race->world, slot_in(race, lane), targets.items[i]);
        race->owners[race->pair_count] = (uint8_t)lane;
        race->scores.lanes[race->pair_count++] = score;
        if (race->pair_count == MIEN_LANES || race->recorder) {
            score_pairs(race);
        }
    }
}

static void try_behaviour(contest *race)
{
    const mien_option *option = &race->behaviour->option;
    race->later = option->criteria;
    if (race->recorder) {
        try_targets(race, 0, option->weight);
        return;
    }
    if (option->weight <= race->lowest_threshold) {
        return;
    }
    mien_span own = {option->criteria.first, option->own_count};
    race->later.first += own.count;
    race->later.count -= own.count;
    mien_row bounds;
    race->frame->kernels->fill(bounds.lanes, option->weight, race->frame->count);
    mien_score(race->worker, race->frame, own, bounds.lanes, NULL);
    for (uint32_t lane = 0; lane < race->lane_count; lane++) {
        if (bounds.lanes[lane] > race->thresholds.lanes[lane] && !own_obstacle(race, lane)) {
            try_targets(race, lane, bounds.lanes[lane]);
        }
    }
    if (race->pair_count > 0) {
        score_pairs(race);
    }
}

void mien_decide(mien_worker *worker, const mien_frame *frame, mien_intent *intents,
                 mien_recorder *recorder)
{
    static const uint8_t tags[] = {MIEN_ACTIONS, MIEN_GOALS, MIEN_ROUTINES};
    const mien_world *world = worker->world;
    contest race;
    race.worker = worker;
    race.world = world;
    race.frame = frame;
    race.lane_count = frame->count;
    race.intents = intents;
    race.recorder = recorder;
    race.pair_count = 0;
    race.scores = *worker->ones;
    race.lowest_threshold = NEVER_DECIDES;
    for (uint32_t lane = 0; lane < race.lane_count; lane++) {
        const mien_slot *slot = &world->slots[frame->own->slots[lane]];
        int decides = slot->sort == MIEN_SORT_CHARACTER && !(slot->control & MIEN_CONTROLLED);
        float threshold =
            decides ? mien_threshold_of(world, frame->own->slots[lane]) : NEVER_DECIDES;
        race.thresholds.lanes[lane] = threshold;
        race.lowest_threshold =
            threshold < race.lowest_threshold ? threshold : race.lowest_threshold;
    }
    for (size_t i = 0; i < sizeof tags; i++) {
        race.tag = (mien_tag)tags[i];
        for (race.index = 0; race.index < mien_count(world->view, race.tag); race.index++) {
            race.behaviour = mien_behaviour_at(world->view, race.tag, race.index);
            try_behaviour(&race);
        }
    }
}
