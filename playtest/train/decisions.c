/* What a learner could have picked, and what it knew. The runtime has made the pick itself, as it
 * will in a game. An explanation would list the rest too, but one pair at a time and at many times
 * the cost, so this asks the parts of the scorer directly. */
#include "playtest/train/episode.h"
#include "runtime/src/format/maths.h"
#include "runtime/src/tools.h"

/* Each action may have candidates of its own. */
enum { MOST_TARGETS = MIEN_MAX_OUTPUTS * MIEN_MAX_PER_ENTITY };

typedef struct Survey {
    Episode *episode;
    mien_world *world;
    uint32_t self;
    Decision decision;
    uint32_t *targets; /* the slot that each row is about */
} Survey;

static Survey survey_begin(Episode *episode, Play *play, const PlayEntity *entity,
                           uint32_t *targets)
{
    mien_bind_next(play->world->worker, &entity->handle, 1);
    Decision decision = {episode, episode->features->len / episode->policy->inputs->len,
                         .first_alternative = episode->alternatives->len, .picked = MIEN_NONE,
                         .next = MIEN_NONE};
    decision.progress = (float)((double)play->now / (double)MAX(play->end, 1));
    return (Survey){episode, play->world, mien_slot_of(play->world, entity->handle), decision,
                    targets};
}

static void add_alternative(Survey *survey, uint32_t output, uint32_t target, bool is_picked)
{
    Decision *decision = &survey->decision;
    uint32_t row = 0;
    while (row < decision->row_count && survey->targets[row] != target) {
        row++;
    }
    survey->targets[row] = target;
    decision->row_count = MAX(decision->row_count, row + 1);
    decision->picked = is_picked ? decision->alternative_count : decision->picked;
    decision->alternative_count++;
    Alternative alternative = {(uint16_t)row, (uint16_t)output};
    g_array_append_val(survey->episode->alternatives, alternative);
}

/* A frame for as many of the targets as fit in one. */
static mien_frame open_targets(const Survey *survey, const uint32_t *targets, uint32_t count,
                               mien_lane *lanes)
{
    mien_worker *worker = survey->world->worker;
    count = MIN(count, MIEN_LANES);
    for (uint32_t i = 0; i < count; i++) {
        lanes[i] = mien_lane_of(survey->world, survey->self, targets[i]);
    }
    if (survey->episode->policy->choice) {
        return mien_open_frame(worker, &worker->self, lanes, count);
    }
    /* `self` stays bound to the learner, whose traits are then worked out once. */
    static const uint8_t all_the_learner[MIEN_LANES];
    mien_frame frame = mien_open_frame(worker, &worker->pair, lanes, count);
    worker->pair.owners = all_the_learner;
    return frame;
}

static void add_features(const Survey *survey)
{
    mien_worker *worker = survey->world->worker;
    const mien_policy *policy = mien_policy_at(worker->view, survey->episode->policy->named.index);
    GArray *features = survey->episode->features;
    uint32_t rows = survey->decision.row_count;
    guint at = features->len;
    g_array_set_size(features, at + rows * policy->inputs.count);
    for (uint32_t done = 0; done < rows; done += MIEN_LANES) {
        mien_lane lanes[MIEN_LANES];
        mien_frame frame = open_targets(survey, survey->targets + done, rows - done, lanes);
        mien_read_features(worker, &frame, policy);
        for (uint32_t lane = 0; lane < frame.count; lane++) {
            for (uint32_t input = 0; input < policy->inputs.count; input++) {
                g_array_index(features, float, at++) = worker->features[input].lanes[lane];
            }
        }
    }
}

static bool survey_end(const Survey *survey)
{
    if (survey->decision.picked == MIEN_NONE) {
        g_array_set_size(survey->episode->alternatives, survey->decision.first_alternative);
        return false;
    }
    add_features(survey);
    g_array_append_vals(survey->episode->decisions, &survey->decision, 1);
    return true;
}

/* ---- Actions -------------------------------------------------------------------------------- */

/* The policy's own factor comes last. */
static mien_span other_criteria(const mien_behaviour *behaviour)
{
    return (mien_span){behaviour->option.criteria.first, behaviour->option.criteria.count - 1};
}

static bool are_scored_alike(const mien_view *view, uint32_t one, uint32_t other)
{
    const mien_behaviour *a = mien_behaviour_at(view, MIEN_ACTIONS, one);
    const mien_behaviour *b = mien_behaviour_at(view, MIEN_ACTIONS, other);
    bool is_alike = a->sort == b->sort && a->among == b->among && a->role == b->role &&
                    a->range == b->range && a->option.weight == b->option.weight &&
                    a->option.criteria.count == b->option.criteria.count;
    for (uint32_t i = 0; is_alike && i < other_criteria(a).count; i++) {
        const mien_criterion *first = mien_criterion_at(view, a->option.criteria.first + i);
        const mien_criterion *second = mien_criterion_at(view, b->option.criteria.first + i);
        is_alike = first->program == second->program && first->curve == second->curve;
    }
    return is_alike;
}

static bool have_the_same_targets(const Play *play, const Behaviour *one, const Behaviour *other)
{
    const mien_view *view = play->world->view;
    bool is_same = one->named.taken && other->named.taken &&
                   are_scored_alike(view, one->named.index, other->named.index);
    FOR_EACH (const Spawn, spawn, play->scenario->roster) {
        uint32_t thing = spawn->who ? spawn->who->named.index : MIEN_NONE;
        is_same = is_same && mien_offers(view, thing, one->named.index) ==
                                 mien_offers(view, thing, other->named.index);
    }
    return is_same;
}

uint32_t episode_find_twins(const Episode *episode, const Play *play)
{
    const GPtrArray *actions = episode->policy->outputs;
    uint32_t twins = 0;
    for (guint i = 1; !episode->policy->choice && i < actions->len; i++) {
        twins |= (uint32_t)have_the_same_targets(play, actions->pdata[i - 1], actions->pdata[i])
                 << i;
    }
    return twins;
}

/* Lists the candidates for which nothing but the policy could bring the action's score to zero. */
static void list_targets(const Survey *survey, uint32_t action, mien_list *targets)
{
    mien_worker *worker = survey->world->worker;
    const mien_behaviour *behaviour = mien_behaviour_at(worker->view, MIEN_ACTIONS, action);
    mien_list_candidates(worker, survey->self, behaviour, action, 0, targets);
    uint32_t kept = 0;
    for (uint32_t done = 0; done < targets->count; done += MIEN_LANES) {
        mien_lane lanes[MIEN_LANES];
        mien_frame frame =
            open_targets(survey, targets->items + done, targets->count - done, lanes);
        mien_row scores;
        frame.kernels->fill(scores.lanes, behaviour->option.weight, frame.count);
        mien_score(worker, &frame, other_criteria(behaviour), scores.lanes, NULL);
        for (uint32_t lane = 0; lane < frame.count; lane++) {
            targets->items[kept] = targets->items[done + lane];
            kept += scores.lanes[lane] > 0;
        }
    }
    targets->count = kept;
}

static void add_actions(Survey *survey, const mien_move *move)
{
    const mien_world *world = survey->world;
    mien_list targets = {.count = 0};
    FOR_EACH (const Behaviour, behaviour, survey->episode->policy->outputs) {
        uint32_t action = behaviour->named.index;
        if (behaviour->named.taken && !(survey->episode->twins >> behaviour_at & 1)) {
            list_targets(survey, action, &targets);
        }
        for (uint32_t i = 0; behaviour->named.taken && i < targets.count; i++) {
            uint32_t target = targets.items[i];
            if (!mien_obstacle(world, survey->self, action, target)) {
                add_alternative(survey, behaviour_at, target,
                                action == move->action && world->handles[target] == move->target);
            }
        }
    }
}

bool episode_note_action(Episode *episode, Play *play, const PlayEntity *entity,
                         const PlayEntity **target)
{
    const mien_world *world = play->world;
    uint32_t place = mien_thinker_place(world, mien_slot_of(world, entity->handle));
    const mien_move *move = &mien_pending_intent(world, place)->move;
    if (move->behaviour_tag != MIEN_ACTIONS) {
        return false;
    }
    uint32_t targets[MOST_TARGETS];
    Survey survey = survey_begin(episode, play, entity, targets);
    add_actions(&survey, move);
    *target = play_entity(play, move->target);
    return survey_end(&survey);
}

/* ---- Choices -------------------------------------------------------------------------------- */

/* Any other character or thing, whichever the choice is about. Null if there is none. */
static const PlayEntity *draw_target(const Play *play, const Choice *choice,
                                     const PlayEntity *asker)
{
    bool wants_thing = node_number(choice->named.node, FIELD_TARGET) != 0;
    uint64_t key = mien_mix(mien_mix(play->seed, (uint64_t)play->now), asker->slot);
    const PlayEntity *drawn = NULL;
    for (uint32_t slot = 0, seen = 0; slot < play->entity_count; slot++) {
        const PlayEntity *other = &play->entities[slot];
        if (other != asker && other->handle && spawn_is_thing(other->spawn) == wants_thing) {
            drawn = mien_mix(key, slot) % ++seen == 0 ? other : drawn;
        }
    }
    return drawn;
}

bool episode_ask_choice(Episode *episode, Play *play, const PlayEntity *entity,
                        const PlayEntity **target)
{
    const Choice *choice = episode->policy->choice;
    bool is_targeted = node_attribute(choice->named.node, FIELD_TARGET) != NULL;
    *target = is_targeted ? draw_target(play, choice, entity) : NULL;
    float scores[MIEN_MAX_OUTPUTS];
    mien_decision answer;
    mien_batch batch = {.size = sizeof batch,
                        .count = 1,
                        .choice = mien_id_of(choice->named.id),
                        .entities = &entity->handle,
                        .target = *target ? (*target)->handle : 0,
                        .decisions = &answer,
                        .scores = scores,
                        .score_capacity = MIEN_MAX_OUTPUTS};
    if (mien_choose_batch(play->world, &batch) != MIEN_OK || answer.how != MIEN_PICKED_BEST) {
        return false;
    }
    uint32_t row = 0;
    Survey survey = survey_begin(episode, play, entity, &row);
    uint32_t slot = mien_slot_of(play->world, batch.target);
    for (uint32_t option = 0; option < choice->options->len; option++) {
        if (scores[option] > 0) {
            add_alternative(&survey, option, slot, option == answer.index);
        }
    }
    return survey_end(&survey);
}
