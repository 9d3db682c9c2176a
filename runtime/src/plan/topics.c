/* Works out, once for a world, which topics each effect, rule, event and action may change. With
 * these the planner passes over most of what has no bearing on a goal in one test. */
#include "planner.h"

static uint64_t topics_of_write(mien_world *world, const mien_effect *effect)
{
    mien_solver *solver = world->solver;
    uint32_t scope = mien_trait_at(world->view, effect->what)->scope;
    int is_given = scope == MIEN_OF_CHARACTERS && (effect->subject != MIEN_SELF || effect->both);
    /* To write a tie's trait is to make the tie. */
    uint64_t topics = scope == MIEN_OF_TIES ? mien_topic_bit(MIEN_TOPIC_TIES) : 0;
    mien_clear_unknowns(solver);
    mien_add_unknowns(solver, effect->what);
    for (uint32_t i = 0; i < solver->count; i++) {
        topics |= mien_topic_bit(solver->list[i] % MIEN_LEAF_TOPICS);
        world->topics.leaf_flags[solver->list[i]] |=
            (uint8_t)(MIEN_LEAF_CHANGES | (is_given ? MIEN_LEAF_IS_GIVEN : 0));
    }
    return topics;
}

static uint64_t role_and_inverse(const mien_view *view, uint32_t role)
{
    uint32_t inverse = mien_role_at(view, role)->inverse;
    return UINT64_C(1) << role | (inverse == MIEN_NONE ? 0 : UINT64_C(1) << inverse);
}

static uint64_t topics_of_effect(mien_world *world, const mien_effect *effect)
{
    switch ((mien_verb)effect->verb) {
    case MIEN_ADD:
    case MIEN_ASSIGN:
        return topics_of_write(world, effect);
    case MIEN_EMIT:
        return world->topics.of_events[effect->what];
    case MIEN_TELL:
        return world->topics.of_rumours;
    case MIEN_FORGET:
        return mien_topic_bit(MIEN_TOPIC_MEMORIES);
    case MIEN_GRANT:
        world->topics.granted_roles |= role_and_inverse(world->view, effect->what);
        break;
    case MIEN_REVOKE:
    case MIEN_APPLY:
    case MIEN_REMOVE:
        break;
    }
    return mien_topic_bit(MIEN_TOPIC_TIES);
}

static uint64_t topics_of_effects(mien_world *world, mien_span effects)
{
    uint64_t topics = 0;
    for (uint32_t i = effects.first; i < mien_span_end(effects); i++) {
        world->topics.of_effects[i] = topics_of_effect(world, mien_effect_at(world->view, i));
        topics |= world->topics.of_effects[i];
    }
    return topics;
}

/* Follows events one link further through the rules that they run. Gives whether that found
 * more. */
static int spread_topics(mien_world *world)
{
    const mien_view *view = world->view;
    int has_grown = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_RULES); i++) {
        world->topics.of_rules[i] = topics_of_effects(world, mien_rule_at(view, i)->effects);
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_EVENTS); i++) {
        const mien_event *event = mien_event_at(view, i);
        uint64_t topics = event->half_life > 0 ? mien_topic_bit(MIEN_TOPIC_MEMORIES) : 0;
        for (uint32_t at = event->listeners.first; at < mien_span_end(event->listeners); at++) {
            topics |= world->topics.of_rules[*mien_listener_at(view, at)];
        }
        world->topics.of_rumours |= event->half_life > 0 ? topics : 0;
        has_grown |= topics != world->topics.of_events[i];
        world->topics.of_events[i] = topics;
    }
    return has_grown;
}

/* A drift can depend on an action only by asking whether it is being done. */
static void mark_actions_asked_about(mien_world *world, const mien_instruction *step)
{
    const mien_view *view = world->view;
    for (uint32_t i = 0; i < mien_count(view, MIEN_ACTIONS); i++) {
        if (mien_event_is(view, mien_action_at(view, i)->event,
                          *mien_word_at(view, step->operand))) {
            world->topics.of_actions[i] |= mien_topic_bit(MIEN_TOPIC_TIME);
        }
    }
}

MIEN_OUT_OF_LINE void mien_find_topics(mien_world *world)
{
    const mien_view *view = world->view;
    int links_left = 16; /* no chain of events is longer */
    while (spread_topics(world) && links_left > 0) {
        links_left--;
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_ACTIONS); i++) {
        const mien_action *action = mien_action_at(view, i);
        world->topics.of_actions[i] =
            topics_of_effects(world, action->effects) |
            (action->announce ? world->topics.of_events[action->event] : 0) |
            (mien_is_wait(action) ? mien_topic_bit(MIEN_TOPIC_TIME) : 0);
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_CODE); i++) {
        if (mien_instruction_at(view, i)->opcode == MIEN_OP_DOING) {
            mark_actions_asked_about(world, mien_instruction_at(view, i));
        }
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_DRIFTS); i++) {
        world->topics.leaf_flags[mien_drift_at(view, i)->leaf] |= MIEN_LEAF_CHANGES;
    }
}
