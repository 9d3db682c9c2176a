/* Tells the planner what each action, event, rule and effect may change, and which leaves and roles
 * nothing changes. It reads the records that have been emitted. */
#include "compiler/emit/emit.h"

#include "compiler/emit/upkeeps.h"
#include "compiler/lower/directions.h"
#include "compiler/lower/ranges.h"
#include "runtime/src/format/topics.h"

#define RECORDS(type, tables, tag) ((type *)(void *)(tables)->sections[tag]->str)

enum { LONGEST_CHAIN = 16 }; /* of events that lead to one another */

typedef struct Topics {
    Tables *tables;
    uint64_t *of_actions;
    uint64_t *of_events;
    uint64_t *of_rules;
    uint64_t *of_effects;
    uint64_t of_rumours; /* of all the events that can be told of */
} Topics;

/* Gives the topics of the leaves under a trait, and marks them as written. */
static uint64_t mark_written(const Tables *tables, uint32_t index, bool is_given)
{
    mien_trait *trait = &RECORDS(mien_trait, tables, MIEN_TRAITS)[index];
    if (trait->form == MIEN_LEAF) {
        trait->flags &= (uint8_t)~MIEN_TRAIT_IS_FIXED;
        trait->flags |= is_given ? MIEN_TRAIT_IS_GIVEN : 0;
        return mien_topic_bit(index % MIEN_LEAF_TOPICS);
    }
    uint64_t topics = 0;
    for (uint32_t i = trait->terms.first; i < mien_span_end(trait->terms); i++) {
        topics |= mark_written(tables, RECORDS(mien_term, tables, MIEN_TERMS)[i].trait, is_given);
    }
    return topics;
}

static uint64_t topics_of_write(const Tables *tables, const mien_effect *effect)
{
    uint32_t scope = RECORDS(mien_trait, tables, MIEN_TRAITS)[effect->what].scope;
    bool is_given = scope == MIEN_OF_WORLD ||
                    (scope == MIEN_OF_CHARACTERS && (effect->subject != MIEN_SELF || effect->both));
    /* To write a tie's trait is to make the tie, unless it is one that `each` has just found. */
    bool is_found = effect->each == MIEN_OVER_TIES && effect->subject == MIEN_SELF &&
                    effect->other == MIEN_ITEM;
    return mark_written(tables, effect->what, is_given) |
           (scope == MIEN_OF_TIES && !is_found ? mien_topic_bit(MIEN_TOPIC_TIES) : 0);
}

static void mark_granted(const Tables *tables, uint32_t role)
{
    mien_role *roles = RECORDS(mien_role, tables, MIEN_ROLES);
    roles[role].is_fixed = false;
    if (roles[role].inverse != MIEN_NONE) {
        roles[roles[role].inverse].is_fixed = false;
    }
}

static uint64_t topics_of_effect(const Topics *topics, const mien_effect *effect)
{
    switch ((mien_verb)effect->verb) {
    case MIEN_ADD:
    case MIEN_ASSIGN:
        return topics_of_write(topics->tables, effect);
    case MIEN_EMIT:
        return topics->of_events[effect->what];
    case MIEN_TELL:
        return topics->of_rumours;
    case MIEN_FORGET:
        return mien_topic_bit(MIEN_TOPIC_MEMORIES);
    case MIEN_SPEAK:
        return 0;
    case MIEN_GRANT:
        mark_granted(topics->tables, effect->what);
        break;
    case MIEN_REVOKE:
    case MIEN_APPLY:
    case MIEN_REMOVE:
        break;
    }
    return mien_topic_bit(MIEN_TOPIC_TIES);
}

static uint64_t topics_of_effects(const Topics *topics, mien_span effects)
{
    uint64_t all = 0;
    for (uint32_t i = effects.first; i < mien_span_end(effects); i++) {
        topics->of_effects[i] =
            topics_of_effect(topics, &RECORDS(mien_effect, topics->tables, MIEN_EFFECTS)[i]);
        all |= topics->of_effects[i];
    }
    return all;
}

/* Follows events one link further through the rules that they run. False if it finds no more. */
static bool spread_topics(Topics *topics)
{
    const Tables *tables = topics->tables;
    const uint32_t *listeners = RECORDS(uint32_t, tables, MIEN_LISTENERS);
    bool has_grown = false;
    for (uint32_t i = 0; i < tables_count(tables, MIEN_RULES); i++) {
        topics->of_rules[i] =
            topics_of_effects(topics, RECORDS(mien_rule, tables, MIEN_RULES)[i].effects);
    }
    for (uint32_t i = 0; i < tables_count(tables, MIEN_EVENTS); i++) {
        const mien_event *event = &RECORDS(mien_event, tables, MIEN_EVENTS)[i];
        uint64_t all = event->half_life > 0 ? mien_topic_bit(MIEN_TOPIC_MEMORIES) : 0;
        for (uint32_t at = event->listeners.first; at < mien_span_end(event->listeners); at++) {
            all |= topics->of_rules[listeners[at]];
        }
        topics->of_rumours |= event->half_life > 0 ? all : 0;
        has_grown |= all != topics->of_events[i];
        topics->of_events[i] = all;
    }
    return has_grown;
}

/* The set of words that some expression gives to doing(). */
static GHashTable *words_asked_about(const Tables *tables)
{
    GHashTable *words = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (uint32_t i = 0; i < tables_count(tables, MIEN_CODE); i++) {
        const mien_instruction *step = &RECORDS(mien_instruction, tables, MIEN_CODE)[i];
        if (step->opcode == MIEN_OP_DOING) {
            g_hash_table_add(words, &RECORDS(uint64_t, tables, MIEN_WORDS)[step->operand]);
        }
    }
    return words;
}

static bool is_wait(const mien_action *action)
{
    return action->behaviour.option.weight == 0 && action->behaviour.sort == MIEN_SORT_NOBODY &&
           action->effects.count == 0 && !action->announce;
}

/* A drift can depend on an action only by asking whether it is being done. */
static bool may_be_for_drift(const Tables *tables, const mien_action *action, GHashTable *words)
{
    const mien_event *event = &RECORDS(mien_event, tables, MIEN_EVENTS)[action->event];
    bool may = is_wait(action) || g_hash_table_contains(words, &event->label.id);
    for (uint32_t i = event->tags.first; i < mien_span_end(event->tags); i++) {
        may |= g_hash_table_contains(words, &RECORDS(uint64_t, tables, MIEN_WORDS)[i]);
    }
    return may;
}

static void mark_all_fixed(const Tables *tables)
{
    for (uint32_t i = 0; i < tables->summary.leaf_count; i++) {
        mien_trait *leaf = &RECORDS(mien_trait, tables, MIEN_TRAITS)[i];
        leaf->flags |= leaf->drift == MIEN_NONE ? MIEN_TRAIT_IS_FIXED : 0;
    }
    for (uint32_t i = 0; i < tables_count(tables, MIEN_ROLES); i++) {
        RECORDS(mien_role, tables, MIEN_ROLES)[i].is_fixed = true;
    }
}

typedef struct Bearings {
    const Tables *tables;
    DirectionFinder *finder;
    Ranges *ranges;
    uint64_t *sets; /* two for each criterion */
} Bearings;

/* Whether the ranges of the traits let all the requirements hold at once. */
static bool can_all_hold(Ranges *ranges, const GArray *criteria)
{
    bool can = true;
    for (guint i = 0; can && i < criteria->len; i++) {
        const Criterion *criterion = &g_array_index(criteria, Criterion, i);
        if (!criterion->curve) {
            can = criterion_range(ranges, criterion).most > 0;
            ranges_assume(ranges, criterion->expression);
        }
    }
    ranges_forget(ranges);
    return can;
}

/* A topic that is not known to help one way or the other is taken to do both. Nothing helps with
 * what the ranges of the traits rule out. */
static void describe_criteria(const Bearings *out, const GArray *criteria, size_t first)
{
    bool can_hold = can_all_hold(out->ranges, criteria);
    for (guint i = 0; i < criteria->len; i++) {
        const Criterion *criterion = &g_array_index(criteria, Criterion, i);
        Directions found = expression_directions(out->finder, criterion->expression);
        RECORDS(mien_criterion, out->tables, MIEN_CRITERIA)
        [first + i].flags |= found.can_change ? 0 : MIEN_CRITERION_IS_FIXED;
        if (!criterion->curve && can_hold) {
            out->sets[2 * (first + i)] = found.rising | ~found.falling;
            out->sets[2 * (first + i) + 1] = found.falling | ~found.rising;
        }
    }
}

/* Appends two sets for each action, of what may lower its cost by rising and by falling. */
static void emit_cost_directions(Tables *tables, DirectionFinder *finder)
{
    uint32_t count = 2 * tables_count(tables, MIEN_ACTIONS);
    g_autofree uint64_t *sets = g_new0(uint64_t, count + 1);
    FOR_EACH (const Behaviour, action, tables->project->actions.list) {
        if (action->named.taken && action->cost.expression) {
            Directions found = expression_directions(finder, action->cost.expression);
            sets[2 * (size_t)action->named.index] = found.falling | ~found.rising;
            sets[2 * (size_t)action->named.index + 1] = found.rising | ~found.falling;
        }
    }
    tables_append(tables, MIEN_TOPICS, sets, count);
}

static bool is_steady(DirectionFinder *finder, const Expression *parameter)
{
    Directions found = parameter ? expression_directions(finder, parameter) : (Directions){0};
    return !found.can_change && !found.asks_activity;
}

/* Appends two sets for each criterion. The planner reads only those of actions and of what goals
 * want. */
static void emit_directions(Tables *tables, DirectionFinder *finder)
{
    const Project *project = tables->project;
    mien_trait *traits = RECORDS(mien_trait, tables, MIEN_TRAITS);
    uint32_t count = 2 * tables_count(tables, MIEN_CRITERIA);
    g_autofree uint64_t *sets = g_new0(uint64_t, count + 1);
    g_autoptr(Ranges) ranges = ranges_new();
    Bearings out = {tables, finder, ranges, sets};
    FOR_EACH (const Behaviour, action, project->actions.list) {
        if (action->named.taken) {
            const mien_action *record =
                &RECORDS(mien_action, tables, MIEN_ACTIONS)[action->named.index];
            describe_criteria(&out, action->criteria, record->behaviour.option.criteria.first);
        }
    }
    FOR_EACH (const Behaviour, goal, project->goals.list) {
        if (goal->named.taken) {
            describe_criteria(
                &out, goal->wants,
                RECORDS(mien_goal, tables, MIEN_GOALS)[goal->named.index].wants.first);
        }
    }
    FOR_EACH (const Trait, trait, project->numbered) {
        if (trait->drift && is_steady(finder, trait->drift->rest) &&
            is_steady(finder, trait->drift->pace)) {
            traits[trait->named.index].flags |= MIEN_TRAIT_DRIFTS_STEADILY;
        }
    }
    tables_append(tables, MIEN_TOPICS, sets, count);
}

void emit_topics(Tables *tables)
{
    if (tables_count(tables, MIEN_GOALS) == 0 || tables->diagnostics->errors > 0) {
        return;
    }
    uint32_t actions = tables_count(tables, MIEN_ACTIONS);
    uint32_t events = tables_count(tables, MIEN_EVENTS);
    uint32_t rules = tables_count(tables, MIEN_RULES);
    uint32_t count = actions + events + rules + tables_count(tables, MIEN_EFFECTS);
    g_autofree uint64_t *all = g_new0(uint64_t, count + 1);
    Topics topics = {
        tables, all, all + actions, all + actions + events, all + actions + events + rules, 0};
    mark_all_fixed(tables);
    int links_left = LONGEST_CHAIN;
    while (spread_topics(&topics) && links_left > 0) {
        links_left--;
    }
    g_autoptr(GHashTable) words = words_asked_about(tables);
    for (uint32_t i = 0; i < actions; i++) {
        mien_action *action = &RECORDS(mien_action, tables, MIEN_ACTIONS)[i];
        action->flags |= is_wait(action) ? MIEN_ACTION_IS_WAIT : 0;
        topics.of_actions[i] =
            topics_of_effects(&topics, action->effects) |
            (action->announce ? topics.of_events[action->event] : 0) |
            (may_be_for_drift(tables, action, words) ? mien_topic_bit(MIEN_TOPIC_TIME) : 0);
    }
    tables_append(tables, MIEN_TOPICS, all, actions + events + rules);
    g_autoptr(DirectionFinder) finder =
        direction_finder_new(tables->project, RECORDS(mien_trait, tables, MIEN_TRAITS));
    emit_directions(tables, finder);
    tables_append(tables, MIEN_TOPICS, topics.of_effects, tables_count(tables, MIEN_EFFECTS));
    emit_cost_directions(tables, finder);
    emit_upkeeps(tables);
}
