/* Observes a play, and credits each reward to the latest step of the learner who earned it. */
#include "playtest/train/episode.h"

#include "playtest/sim/counts.h"
#include "runtime/src/format/maths.h"

typedef enum LearnerState { NOT_YET_SEEN, LEARNING, NOT_LEARNING } LearnerState;

typedef struct Learner {
    const PlayEntity *entity;
    LearnerState state;
    uint32_t latest; /* its latest decision, or MIEN_NONE */
    mien_time since; /* when that was */
    mien_time arrived;
    mien_time settled; /* when it was last paid for time and for changes */
    double reward;
    double *earned; /* from each reward */
    double *levels; /* the last amount of each that is paid on change */
} Learner;

typedef struct Recorder {
    Episode *episode;
    Play *play;
    const GArray *rewards;
    double horizon; /* seconds */
    Learner *learners;
    uint32_t learning;
    bool has_had_learners;
} Recorder;

static double seconds_between(mien_time start, mien_time end)
{
    return (double)(end - start) / MIEN_SECOND;
}

static double discount_since(const Recorder *recorder, mien_time start)
{
    return mien_halved(seconds_between(start, recorder->play->now) / recorder->horizon);
}

static const Reward *reward_at(const Recorder *recorder, guint index)
{
    return &g_array_index(recorder->rewards, Reward, index);
}

static double amount_of(const Recorder *recorder, guint index, const Learner *learner,
                        const PlayEntity *target)
{
    const Reward *reward = reward_at(recorder, index);
    const PlayEntity *self = learner->entity;
    if (reward->condition &&
        play_probe_pair(recorder->play, reward->condition, self, target) == 0) {
        return 0;
    }
    return play_probe_pair(recorder->play, reward->amount, self, target);
}

static void pay(const Recorder *recorder, guint index, Learner *learner, double amount)
{
    learner->reward += amount;
    learner->earned[index] += amount;
    if (learner->latest != MIEN_NONE && amount != 0) {
        Decision *decision = episode_decision(recorder->episode, learner->latest);
        decision->paid += (float)amount;
        decision->reward += (float)(amount * discount_since(recorder, learner->since));
    }
}

/* Pays the rewards that no notice triggers: for time passed, for changes, and at the end. */
static void pay_due(const Recorder *recorder, Learner *learner, bool is_end)
{
    double seconds = seconds_between(learner->settled, recorder->play->now);
    learner->settled = recorder->play->now;
    for (guint i = 0; i < recorder->rewards->len; i++) {
        Payday when = reward_at(recorder, i)->when;
        if (when == PAID_EACH_SECOND && seconds > 0) {
            pay(recorder, i, learner, seconds * amount_of(recorder, i, learner, NULL));
        } else if (when == PAID_ON_CHANGE) {
            double level = amount_of(recorder, i, learner, NULL);
            pay(recorder, i, learner, level - learner->levels[i]);
            learner->levels[i] = level;
        } else if (when == PAID_AT_END && is_end) {
            pay(recorder, i, learner, amount_of(recorder, i, learner, NULL));
        }
    }
}

static void start_learner(Recorder *recorder, Learner *learner)
{
    const Group *learners = recorder->episode->lesson->learners;
    const PlayEntity *entity = learner->entity;
    if (spawn_is_thing(entity->spawn) ||
        (learners && !play_in_group(recorder->play, learners, entity))) {
        learner->state = NOT_LEARNING;
        return;
    }
    learner->state = LEARNING;
    learner->arrived = learner->settled = recorder->play->now;
    learner->earned = g_new0(double, recorder->rewards->len);
    learner->levels = g_new0(double, recorder->rewards->len);
    for (guint i = 0; i < recorder->rewards->len; i++) {
        if (reward_at(recorder, i)->when == PAID_ON_CHANGE) {
            learner->levels[i] = amount_of(recorder, i, learner, NULL);
        }
    }
    recorder->learning++;
    recorder->has_had_learners = true;
}

/* A learner who never took a step says nothing about the policy, and so has no outcome. */
static void finish_learner(Recorder *recorder, Learner *learner, bool is_finished)
{
    if (learner->entity->handle) {
        pay_due(recorder, learner, true);
    }
    learner->state = NOT_LEARNING;
    recorder->learning--;
    if (learner->latest == MIEN_NONE) {
        return;
    }
    Outcome outcome = {learner->reward, seconds_between(learner->arrived, recorder->play->now),
                       is_finished};
    g_array_append_val(recorder->episode->outcomes, outcome);
    for (guint i = 0; i < recorder->rewards->len; i++) {
        recorder->episode->earned[i] += learner->earned[i];
    }
}

/* Returns null unless the entity is a learner whose episode is still going. */
static Learner *find_learner(Recorder *recorder, const PlayEntity *entity)
{
    Learner *learner = &recorder->learners[entity->slot];
    if (learner->state == NOT_YET_SEEN && entity->handle) {
        start_learner(recorder, learner);
    }
    return learner->state == LEARNING ? learner : NULL;
}

/* Like find_learner, but first ends the learner's episode if it is over, or else pays what is
 * due. */
static Learner *update_learner(Recorder *recorder, const PlayEntity *entity)
{
    Learner *learner = find_learner(recorder, entity);
    const Probe *until = recorder->episode->lesson->until;
    if (!learner) {
        return NULL;
    }
    if (!entity->handle || (until && play_probe_own(recorder->play, until, entity) != 0)) {
        finish_learner(recorder, learner, entity->handle != 0);
        return NULL;
    }
    pay_due(recorder, learner, false);
    return learner;
}

static void take_step(Recorder *recorder, Learner *learner, const PlayEntity *target)
{
    const Episode *episode = recorder->episode;
    uint32_t index = episode->decisions->len - 1;
    if (learner->latest != MIEN_NONE && !episode->policy->choice) {
        Decision *previous = episode_decision(episode, learner->latest);
        previous->next = index;
        previous->discount = (float)discount_since(recorder, learner->since);
    }
    learner->latest = index;
    learner->since = recorder->play->now;
    const Decision *decision = episode_decision(episode, index);
    uint32_t output = decision_alternatives(decision)[decision->picked].output;
    for (guint i = 0; i < recorder->rewards->len; i++) {
        const Reward *reward = reward_at(recorder, i);
        if (!reward->matches && reward->when == PAID_EACH_STEP && reward->outputs >> output & 1) {
            pay(recorder, i, learner, amount_of(recorder, i, learner, target));
        }
    }
}

static void on_decision(void *data, Play *play, const PlayEntity *entity)
{
    Recorder *recorder = data;
    Learner *learner = update_learner(recorder, entity);
    const PlayEntity *target = NULL;
    if (learner && episode_note_action(recorder->episode, play, entity, &target)) {
        take_step(recorder, learner, target);
    }
}

static void on_notice(void *data, Play *play, const mien_notice *notice)
{
    Recorder *recorder = data;
    const PlayEntity *entity = play_entity(play, notice->entity);
    Learner *learner = entity && !is_retelling(notice) ? find_learner(recorder, entity) : NULL;
    for (guint i = 0; learner && i < recorder->rewards->len; i++) {
        const GArray *matches = reward_at(recorder, i)->matches;
        if (matches && matched_kinds(matches, notice) & NOTICE_BIT(notice->kind)) {
            pay(recorder, i, learner,
                amount_of(recorder, i, learner, play_entity(play, notice->target)));
        }
    }
}

static Observer observer_for(Recorder *recorder)
{
    Observer observer = {recorder, .on_notice = on_notice};
    observer.on_decision = recorder->episode->policy->choice ? NULL : on_decision;
    for (guint i = 0; i < recorder->rewards->len; i++) {
        const GArray *matches = reward_at(recorder, i)->matches;
        for (guint m = 0; matches && m < matches->len; m++) {
            observer.notices |= g_array_index(matches, Match, m).kinds;
        }
    }
    return observer;
}

static void mark_beat(Recorder *recorder)
{
    Play *play = recorder->play;
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        Learner *learner = update_learner(recorder, &play->entities[slot]);
        const PlayEntity *target = NULL;
        if (learner && recorder->episode->policy->choice &&
            episode_ask_choice(recorder->episode, play, learner->entity, &target)) {
            take_step(recorder, learner, target);
        }
    }
}

static void record_play(Recorder *recorder)
{
    Episode *episode = recorder->episode;
    Play *play = recorder->play;
    for (mien_time time = 0; play_advance(play, time, &episode->error); time += play->beat) {
        mark_beat(recorder);
        if (play_is_over(play) || (recorder->has_had_learners && recorder->learning == 0) ||
            g_atomic_int_get(episode->is_cancelled)) {
            return;
        }
    }
}

void episode_play(Episode *episode)
{
    episode->decisions = g_array_new(false, false, sizeof(Decision));
    episode->alternatives = g_array_new(false, false, sizeof(mien_alternative));
    episode->features = g_array_new(false, false, sizeof(float));
    episode->outcomes = g_array_new(false, false, sizeof(Outcome));
    episode->earned = g_new0(double, episode->lesson->rewards->len);
    Recorder recorder = {episode, .rewards = episode->lesson->rewards,
                         .horizon = episode->policy->training.horizon};
    Observer observer = observer_for(&recorder);
    PlayOptions options = {.seed = episode->seed, .observers = &observer, .observer_count = 1};
    g_autoptr(Play) play =
        play_new(episode->compilation, episode->lesson->scenario, &options, &episode->error);
    if (!play) {
        return;
    }
    g_autofree Learner *learners = g_new(Learner, play->entity_count);
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        learners[slot] = (Learner){&play->entities[slot], .latest = MIEN_NONE};
    }
    episode_list_actions(episode, play);
    recorder.play = play;
    recorder.learners = learners;
    record_play(&recorder);
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        if (learners[slot].state == LEARNING) {
            finish_learner(&recorder, &learners[slot], false);
        }
        g_free(learners[slot].earned);
        g_free(learners[slot].levels);
    }
}

void episode_clear(Episode *episode)
{
    g_array_unref(episode->decisions);
    g_array_unref(episode->alternatives);
    g_array_unref(episode->features);
    g_array_unref(episode->outcomes);
    g_free(episode->earned);
    g_clear_error(&episode->error);
}
