/* Verifies roles, events, rules, effects, actions, goals and routines. */
#include "checks.h"

#define LONGEST_WAIT 1e11f

static int amount_holds(const mien_view *view, mien_amount amount)
{
    return mien_has_or_none(view, MIEN_PROGRAMS, amount.program) && mien_is_finite(amount.constant);
}

static int roles_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_ROLES); i++) {
        if (i >= MIEN_MAX_ROLES ||
            !mien_has_or_none(view, MIEN_ROLES, mien_role_at(view, i)->inverse)) {
            return 0;
        }
    }
    return 1;
}

static int object_holds(const mien_view *view, const mien_effect *effect)
{
    switch (effect->verb) {
    case MIEN_ADD:
    case MIEN_ASSIGN:
        return mien_is_settable(view, effect->what, MIEN_STORES);
    case MIEN_EMIT:
        return mien_has(view, MIEN_EVENTS, effect->what);
    case MIEN_TELL:
    case MIEN_FORGET:
        return mien_has_or_none(view, MIEN_WORDS, effect->what);
    default:
        return effect->verb < MIEN_VERB_END && mien_has(view, MIEN_ROLES, effect->what);
    }
}

static int effects_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_EFFECTS); i++) {
        const mien_effect *effect = mien_effect_at(view, i);
        if (!object_holds(view, effect) || effect->each > MIEN_OVER_PERCEIVED ||
            !mien_is_subject(view, effect->subject) || !mien_is_subject(view, effect->other) ||
            !mien_is_subject(view, effect->recipient) ||
            !mien_has_or_none(view, MIEN_PROGRAMS, effect->condition) ||
            !amount_holds(view, effect->amount) || !amount_holds(view, effect->confidence)) {
            return 0;
        }
    }
    return 1;
}

static int rules_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_RULES); i++) {
        const mien_rule *rule = mien_rule_at(view, i);
        int is_trigger = i < mien_summary_of(view)->trigger_count;
        if (!mien_has_span(view, MIEN_EFFECTS, rule->effects) ||
            !mien_has_or_none(view, MIEN_PROGRAMS, rule->condition) ||
            (is_trigger && rule->condition == MIEN_NONE)) {
            return 0;
        }
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_LISTENERS); i++) {
        if (!mien_has(view, MIEN_RULES, *mien_listener_at(view, i))) {
            return 0;
        }
    }
    return 1;
}

static int events_hold(const mien_view *view)
{
    const float shortest_half_life = 1e-6f;
    for (uint32_t i = 0; i < mien_count(view, MIEN_EVENTS); i++) {
        const mien_event *event = mien_event_at(view, i);
        if (i >= MIEN_MAX_EVENTS || !mien_has_span(view, MIEN_WORDS, event->tags) ||
            !mien_has_span(view, MIEN_LISTENERS, event->listeners) ||
            !amount_holds(view, event->amount) ||
            !mien_within(event->loudness, 0, MIEN_MAX_DISTANCE) ||
            (event->half_life != 0 &&
             !mien_within(event->half_life, shortest_half_life, LONGEST_WAIT))) {
            return 0;
        }
    }
    return 1;
}

static int motive_holds(const mien_view *view, const mien_motive *motive)
{
    const mien_option *option = &motive->option;
    return mien_has_span(view, MIEN_CRITERIA, option->criteria) &&
           option->own_count <= option->criteria.count && mien_within(option->weight, 0, 1) &&
           motive->sort <= MIEN_SORT_THING && motive->among < MIEN_AMONG_END &&
           mien_has_or_none(view, MIEN_ROLES, motive->role) &&
           mien_within(motive->range, 0, MIEN_MAX_DISTANCE);
}

static int actions_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_ACTIONS); i++) {
        const mien_action *action = mien_action_at(view, i);
        if (!motive_holds(view, &action->motive) ||
            !mien_has_span(view, MIEN_EFFECTS, action->effects) ||
            !mien_has_span(view, MIEN_CRITERIA, action->consent) ||
            !mien_within(action->consent_weight, 0, 1) ||
            (action->flags & MIEN_ACTION_JOINT && action->motive.sort != MIEN_SORT_CHARACTER) ||
            !mien_has(view, MIEN_EVENTS, action->event) || !amount_holds(view, action->duration) ||
            !amount_holds(view, action->cooldown) || !amount_holds(view, action->cost) ||
            (action->cooldown_index != MIEN_NONE &&
             action->cooldown_index >= mien_summary_of(view)->cooldown_count) ||
            !mien_is_finite(action->reach) || !mien_within(action->patience, 0, LONGEST_WAIT) ||
            !mien_within(action->retry, 0, LONGEST_WAIT) ||
            !mien_within(action->commitment, 0, 1)) {
            return 0;
        }
    }
    return 1;
}

static int goals_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_REMEDIES); i++) {
        const mien_remedy *remedy = mien_remedy_at(view, i);
        if (!mien_has(view, MIEN_ACTIONS, remedy->action) ||
            !mien_is_subject(view, remedy->target)) {
            return 0;
        }
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_GOALS); i++) {
        const mien_goal *goal = mien_goal_at(view, i);
        if (!motive_holds(view, &goal->motive) ||
            !mien_has_span(view, MIEN_CRITERIA, goal->wants)) {
            return 0;
        }
    }
    return 1;
}

static int routines_hold(const mien_view *view)
{
    for (uint32_t i = 0; i < mien_count(view, MIEN_STEPS); i++) {
        const mien_step *step = mien_step_at(view, i);
        if (!mien_has(view, MIEN_ACTIONS, step->action) ||
            !mien_has_or_none(view, MIEN_WORDS, step->word) ||
            !mien_has_or_none(view, MIEN_PROGRAMS, step->condition)) {
            return 0;
        }
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_ROUTINES); i++) {
        const mien_routine *routine = mien_routine_at(view, i);
        if (!motive_holds(view, &routine->motive) || routine->steps.count > MIEN_MAX_STEPS ||
            !mien_has_span(view, MIEN_STEPS, routine->steps)) {
            return 0;
        }
    }
    return 1;
}

const char *mien_verify_minds(const mien_view *view)
{
    if (!roles_hold(view)) {
        return "the blob has a malformed role";
    }
    if (!effects_hold(view) || !rules_hold(view) || !events_hold(view)) {
        return "the blob has a malformed event, rule or effect";
    }
    if (!actions_hold(view) || !goals_hold(view) || !routines_hold(view)) {
        return "the blob has a malformed action, goal or routine";
    }
    return NULL;
}
