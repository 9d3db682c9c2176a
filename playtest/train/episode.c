/* Watches a play, and pays each reward to the latest step of the learner who earned it. */
#include "playtest/train/episode.h"

#include "playtest/sim/counts.h"
#include "runtime/src/format/maths.h"

typedef enum Standing { NOT_YET_SEEN, LEARNING, NOT_LEARNING } Standing;

typedef struct Learner {
    const PlayEntity *entity;
    Standing standing;
    uint32_t latest; /* its latest decision, or MIEN_NONE */
    mien_time since; /* when that was */
    mien_time arrived;
    mien_time settled; /* when it was last paid for time and for changes */
    double reward;
    double *earned; /* from each reward */
    double *levels; /* the last amount of each that is paid on change */
} Learner;

typedef struct Watch {
    Episode *episode;
    Play *play;
    const GArray *rewards;
    double horizon; /* seconds */
    Learner *learners;
    uint32_t learning;
    bool has_had_learners;
} Watch;

static double seconds_between(mien_time start, mien_time end)
{
    return (double)(end - start) / MIEN_SECOND;
}

static double discount_since(const Watch *watch, mien_time start)
{
    return mien_halved(seconds_between(start, watch->play->now) / watch->horizon);
}

static const Reward *reward_at(const Watch *watch, guint index)
{
    return &g_array_index(watch->rewards, Reward, index);
}

static double amount_of(const Watch *watch, guint index, const Learner *learner,
                        const PlayEntity *target)
{
    const Reward *reward = reward_at(watch, index);
    const PlayEntity *self = learner->entity;
    if (reward->condition && play_probe_pair(watch->play, reward->condition, self, target) == 0) {
        return 0;
    }
    return play_probe_pair(watch->play, reward->amount, self, target);
}

static void pay(const Watch *watch, guint index, Learner *learner, double amount)
{
    learner->reward += amount;
    learner->earned[index] += amount;
    if (learner->latest != MIEN_NONE && amount != 0) {
        Decision *decision = episode_decision(watch->episode, learner->latest);
        decision->paid += (float)amount;
        decision->reward += (float)(amount * discount_since(watch, learner->since));
    }
}

/* Pays what has come due by itself: for time, for changes, and perhaps for the end. */
static void settle(const Watch *watch, Learner *learner, bool is_end)
{
    double seconds = seconds_between(learner->settled, watch->play->now);
    learner->settled = watch->play->now;
    for (guint i = 0; i < watch->rewards->len; i++) {
        Payday when = reward_at(watch, i)->when;
        if (when == PAID_EACH_SECOND && seconds > 0) {
            pay(watch, i, learner, seconds * amount_of(watch, i, learner, NULL));
        } else if (when == PAID_ON_CHANGE) {
            double level = amount_of(watch, i, learner, NULL);
            pay(watch, i, learner, level - learner->levels[i]);
            learner->levels[i] = level;
        } else if (when == PAID_AT_END && is_end) {
            pay(watch, i, learner, amount_of(watch, i, learner, NULL));
        }
    }
}

static void enrol(Watch *watch, Learner *learner)
{
    const Group *learners = watch->episode->lesson->learners;
    const PlayEntity *entity = learner->entity;
    if (spawn_is_thing(entity->spawn) ||
        (learners && !play_in_group(watch->play, learners, entity))) {
        learner->standing = NOT_LEARNING;
        return;
    }
    learner->standing = LEARNING;
    learner->arrived = learner->settled = watch->play->now;
    learner->earned = g_new0(double, watch->rewards->len);
    learner->levels = g_new0(double, watch->rewards->len);
    for (guint i = 0; i < watch->rewards->len; i++) {
        if (reward_at(watch, i)->when == PAID_ON_CHANGE) {
            learner->levels[i] = amount_of(watch, i, learner, NULL);
        }
    }
    watch->learning++;
    watch->has_had_learners = true;
}

/* One who never took a step tells nothing about the policy. */
static void release(Watch *watch, Learner *learner, bool is_finished)
{
    if (learner->entity->handle) {
        settle(watch, learner, true);
    }
    learner->standing = NOT_LEARNING;
    watch->learning--;
    if (learner->latest == MIEN_NONE) {
        return;
    }
    Outcome outcome = {learner->reward, seconds_between(learner->arrived, watch->play->now),
                       is_finished};
    g_array_append_val(watch->episode->outcomes, outcome);
    for (guint i = 0; i < watch->rewards->len; i++) {
        watch->episode->earned[i] += learner->earned[i];
    }
}

/* Null unless the figure is a learner whose episode goes on. */
static Learner *find_learner(Watch *watch, const PlayEntity *entity)
{
    Learner *learner = &watch->learners[entity->slot];
    if (learner->standing == NOT_YET_SEEN && entity->handle) {
        enrol(watch, learner);
    }
    return learner->standing == LEARNING ? learner : NULL;
}

/* The same, after ending its episode if the time has come, or else paying what is due. */
static Learner *review(Watch *watch, const PlayEntity *entity)
{
    Learner *learner = find_learner(watch, entity);
    const Probe *until = watch->episode->lesson->until;
    if (!learner) {
        return NULL;
    }
    if (!entity->handle || (until && play_probe_own(watch->play, until, entity) != 0)) {
        release(watch, learner, entity->handle != 0);
        return NULL;
    }
    settle(watch, learner, false);
    return learner;
}

static void take_step(Watch *watch, Learner *learner, const PlayEntity *target)
{
    const Episode *episode = watch->episode;
    uint32_t index = episode->decisions->len - 1;
    if (learner->latest != MIEN_NONE && !episode->policy->choice) {
        Decision *previous = episode_decision(episode, learner->latest);
        previous->next = index;
        previous->discount = (float)discount_since(watch, learner->since);
    }
    learner->latest = index;
    learner->since = watch->play->now;
    const Decision *decision = episode_decision(episode, index);
    uint32_t output = decision_alternatives(decision)[decision->picked].output;
    for (guint i = 0; i < watch->rewards->len; i++) {
        const Reward *reward = reward_at(watch, i);
        if (!reward->matches && reward->when == PAID_EACH_STEP && reward->outputs >> output & 1) {
            pay(watch, i, learner, amount_of(watch, i, learner, target));
        }
    }
}

static void on_decision(void *data, Play *play, const PlayEntity *entity)
{
    Watch *watch = data;
    Learner *learner = review(watch, entity);
    const PlayEntity *target = NULL;
    if (learner && episode_note_action(watch->episode, play, entity, &target)) {
        take_step(watch, learner, target);
    }
}

static void on_notice(void *data, Play *play, const mien_notice *notice)
{
    Watch *watch = data;
    const PlayEntity *entity = play_entity(play, notice->entity);
    Learner *learner = entity && !is_retelling(notice) ? find_learner(watch, entity) : NULL;
    for (guint i = 0; learner && i < watch->rewards->len; i++) {
        const GArray *matches = reward_at(watch, i)->matches;
        if (matches && matched_kinds(matches, notice) & NOTICE_BIT(notice->kind)) {
            pay(watch, i, learner, amount_of(watch, i, learner, play_entity(play, notice->target)));
        }
    }
}

static Observer observer_for(Watch *watch)
{
    Observer observer = {watch, .on_notice = on_notice};
    observer.on_decision = watch->episode->policy->choice ? NULL : on_decision;
    for (guint i = 0; i < watch->rewards->len; i++) {
        const GArray *matches = reward_at(watch, i)->matches;
        for (guint m = 0; matches && m < matches->len; m++) {
            observer.notices |= g_array_index(matches, Match, m).kinds;
        }
    }
    return observer;
}

static void mark_beat(Watch *watch)
{
    Play *play = watch->play;
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        Learner *learner = review(watch, &play->entities[slot]);
        const PlayEntity *target = NULL;
        if (learner && watch->episode->policy->choice &&
            episode_ask_choice(watch->episode, play, learner->entity, &target)) {
            take_step(watch, learner, target);
        }
    }
}

static void watch_play(Watch *watch)
{
    Episode *episode = watch->episode;
    Play *play = watch->play;
    for (mien_time time = 0; play_advance(play, time, &episode->error); time += play->beat) {
        mark_beat(watch);
        if (play_is_over(play) || (watch->has_had_learners && watch->learning == 0) ||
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
    Watch watch = {episode, .rewards = episode->lesson->rewards,
                   .horizon = episode->policy->training.horizon};
    Observer observer = observer_for(&watch);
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
    watch.play = play;
    watch.learners = learners;
    watch_play(&watch);
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        if (learners[slot].standing == LEARNING) {
            release(&watch, &learners[slot], false);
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
