/* Matches what requirements need with what actions do.
 *
 * A fact is a leaf, a role, a status, or the memory of an event. An action's effects push facts up
 * or down, and a requirement pulls them the way that would help it hold. An action is listed for a
 * requirement if it pushes a fact of the same entity the way that the requirement pulls it. */
#include "compiler/lower/effect_index.h"

#include "compiler/lower/monotonicity.h"
#include "compiler/source/text.h"

/* An action, or a rule. A rule's `part` is that in which an action's own event runs it. It is zero
 * if the rule follows from some other event, or from a condition. */
typedef struct Cause {
    const Behaviour *action;
    const Rule *rule;
    uint32_t part;
} Cause;

/* A push or a pull. */
typedef struct Force {
    const Named *fact;
    Who who;
    Who other; /* the far end of a tie, or the target of an event; in a pull, nobody means anyone */
    Way way;
    Cause cause; /* this and the next are null in a pull */
    const Effect *effect;
} Force;

struct EffectIndex {
    const Project *project;
    GHashTable *pushes; /* from a fact to an array of Force */
};

/* Facts that no one definition stands for. */
static const Named ANY_TIE;    /* that a tie exists */
static const Named ANY_MEMORY; /* what <tell> and <forget> touch is known only at run time */
static const Named ANY_EVENT;  /* that some effect emits or tells one */

static const Who SELF = {MIEN_SELF, NULL};
static const Who TARGET = {MIEN_TARGET, NULL};
static const Who NOBODY = {MIEN_NOBODY, NULL};
static const Who ANYONE = {MIEN_SOURCE, NULL};

/* Whom self, target and actor stand for inside a formula or a rule that is being followed. */
typedef struct Subjects {
    Who self;
    Who target;
    Who actor;
} Subjects;

static Who substitute(Who who, Subjects subjects)
{
    if (who.subject == MIEN_SELF) {
        return subjects.self;
    }
    if (who.subject == MIEN_TARGET) {
        return subjects.target;
    }
    return who.subject == MIEN_ACTOR ? subjects.actor : who;
}

static Force on_term(const Project *project, Force force, const Term *term)
{
    force.fact = project->numbered->pdata[term->trait];
    force.way = way_times(force.way, term->weight > 0 ? WAY_UP : WAY_DOWN);
    return force;
}

/* ---- Pushes --------------------------------------------------------------------------------- */

static void add_push(EffectIndex *index, Force push)
{
    if (push.way == WAY_NONE) {
        return;
    }
    GArray *pushes = g_hash_table_lookup(index->pushes, push.fact);
    if (!pushes) {
        pushes = g_array_new(false, false, sizeof(Force));
        g_hash_table_insert(index->pushes, (void *)push.fact, pushes);
    }
    g_array_append_val(pushes, push);
}

static void push_trait(EffectIndex *index, Force push)
{
    const Trait *trait = (const Trait *)push.fact;
    if (trait->form == MIEN_LEAF) {
        add_push(index, push);
    }
    for (uint32_t i = 0; i < trait->term_count; i++) {
        push_trait(index, on_term(index->project, push, &trait->terms[i]));
        /* Raising a strongest trait raises only its first term. Lowering it lowers them all. */
        push.way &= trait->form == MIEN_STRONGEST ? WAY_DOWN : WAY_EITHER;
    }
}

static Way way_of_assignment(const Effect *effect)
{
    double value = 0;
    if (!expression_is_constant(effect->amount, &value)) {
        return WAY_EITHER;
    }
    return (Way)((value > effect->trait->min ? WAY_UP : 0) |
                 (value < effect->trait->max ? WAY_DOWN : 0));
}

static void push_fact(EffectIndex *index, Force push, const Named *fact, Way way)
{
    push.fact = fact;
    push.way = way;
    add_push(index, push);
}

static void push_role(EffectIndex *index, Force push, const Role *role, Way way)
{
    push_fact(index, push, &role->named, way);
    push_fact(index, push, &ANY_TIE, way & WAY_UP);
    if (role->inverse) {
        Force back = {NULL, push.other, push.who, way, push.cause, push.effect};
        push_fact(index, back, &role->inverse->named, way);
        push_fact(index, back, &ANY_TIE, way & WAY_UP);
    }
}

static void push_effect(EffectIndex *index, Cause cause, const Effect *effect, Subjects subjects)
{
    Force push = {NULL,
                  substitute(effect->who, subjects),
                  substitute(effect->other, subjects),
                  WAY_UP,
                  cause,
                  effect};
    bool is_private = effect->recipient.subject != MIEN_NOBODY;
    Force heard = push;
    heard.who = is_private ? substitute(effect->recipient, subjects) : subjects.self;
    switch (effect->verb) {
    case MIEN_ADD:
    case MIEN_ASSIGN:
        push_fact(index, push, &ANY_TIE,
                  effect->trait->model->scope == MIEN_OF_TIES ? WAY_UP : WAY_NONE);
        push.fact = &effect->trait->named;
        push.way =
            effect->verb == MIEN_ADD ? expression_sign(effect->amount) : way_of_assignment(effect);
        push_trait(index, push);
        break;
    case MIEN_GRANT:
        push_role(index, push, effect->role, WAY_UP);
        break;
    case MIEN_REVOKE:
        push_role(index, push, effect->role, WAY_DOWN);
        break;
    case MIEN_APPLY:
        push_fact(index, push, &effect->status->named, WAY_UP);
        push_fact(index, push, &ANY_TIE, effect->status->scope == MIEN_OF_TIES ? WAY_UP : WAY_NONE);
        break;
    case MIEN_REMOVE:
        push_fact(index, push, &effect->status->named, WAY_DOWN);
        break;
    case MIEN_SPEAK:
        break;
    case MIEN_EMIT:
        push_fact(index, heard, &effect->event->named, WAY_UP);
        push_fact(index, heard, &ANY_EVENT, WAY_UP);
        break;
    case MIEN_TELL:
    case MIEN_FORGET:
        heard.other = ANYONE;
        push_fact(index, heard, &ANY_MEMORY, effect->verb == MIEN_TELL ? WAY_UP : WAY_DOWN);
        push_fact(index, heard, &ANY_EVENT, effect->verb == MIEN_TELL ? WAY_UP : WAY_NONE);
        break;
    }
}

/* The planner counts on nobody to be a witness. */
static void push_rule(EffectIndex *index, const Rule *rule)
{
    FOR_EACH (const Effect, effect, rule->effects) {
        if (!rule->is_trigger && rule->parts & MIEN_AS_ACTOR && rule->sort == MIEN_SORT_CHARACTER) {
            push_effect(index, (Cause){NULL, rule, MIEN_AS_ACTOR}, effect,
                        (Subjects){SELF, TARGET, SELF});
        }
        if (!rule->is_trigger && rule->parts & MIEN_AS_TARGET) {
            push_effect(index, (Cause){NULL, rule, MIEN_AS_TARGET}, effect,
                        (Subjects){TARGET, TARGET, SELF});
        }
        if (rule->is_trigger || rule->parts != MIEN_AS_WITNESS) {
            push_effect(index, (Cause){NULL, rule, 0}, effect, (Subjects){ANYONE, ANYONE, ANYONE});
        }
    }
}

static void push_action(EffectIndex *index, const Behaviour *action)
{
    const uint32_t on_success = MIEN_AT_START | MIEN_AT_PERFORM | MIEN_AT_DONE;
    Cause cause = {action, NULL, 0};
    FOR_EACH (const Effect, effect, action->effects) {
        if (!(effect->moments & on_success)) {
            continue;
        }
        push_effect(index, cause, effect, (Subjects){SELF, TARGET, NOBODY});
        if (effect->is_mutual) {
            push_effect(index, cause, effect, (Subjects){TARGET, SELF, NOBODY});
        }
    }
    if (action->announce) {
        add_push(index, (Force){&action->event->named, SELF, TARGET, WAY_UP, cause, NULL});
    }
}

EffectIndex *effect_index_new(const Project *project)
{
    EffectIndex *index = g_new(EffectIndex, 1);
    index->project = project;
    index->pushes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    FOR_EACH (const Behaviour, action, project->actions.list) {
        if (action->named.taken) {
            push_action(index, action);
        }
    }
    FOR_EACH (const Rule, rule, project->rules.list) {
        if (rule->named.taken) {
            push_rule(index, rule);
        }
    }
    return index;
}

void effect_index_free(EffectIndex *index)
{
    g_hash_table_unref(index->pushes);
    g_free(index);
}

/* ---- Pulls ---------------------------------------------------------------------------------- */

typedef struct Search {
    const EffectIndex *index;
    const Behaviour *owner;
    const Expression *requirement;
    GHashTable *followed; /* the formulas and rules so far, since many paths may lead to one */
    GHashTable *found;    /* a set of actions */
    bool needs_only_one;
    bool is_in_drift; /* a drift's rest or pace is being followed */
} Search;

static bool is_over(const Search *search)
{
    return search->needs_only_one && g_hash_table_size(search->found) > 0;
}

static void add_action(Search *search, const Behaviour *action)
{
    if (action->named.taken && action != search->owner) {
        g_hash_table_add(search->found, (void *)action);
    }
}

/* Whether the entity pushed can be the one pulled. */
static bool lands_on(Who pulled, Who pushed)
{
    if (same_who(pushed, ANYONE) || same_who(pulled, ANYONE)) {
        return true;
    }
    if (pushed.subject == MIEN_ITEM) {
        return pulled.subject != MIEN_SELF;
    }
    if (pushed.subject != MIEN_TARGET) {
        return same_who(pulled, pushed);
    }
    return pulled.subject == MIEN_TARGET || pulled.subject == MIEN_FIRST_NAMED ||
           pulled.subject == MIEN_ITEM;
}

/* False if the opcode is not a comparison. */
static bool fails_comparison(mien_opcode opcode, double value, double limit)
{
    switch (opcode) {
    case MIEN_OP_LESS:
        return value >= limit;
    case MIEN_OP_LESS_EQUAL:
        return value > limit;
    case MIEN_OP_GREATER:
        return value <= limit;
    case MIEN_OP_GREATER_EQUAL:
        return value < limit;
    case MIEN_OP_EQUAL:
        return value != limit;
    case MIEN_OP_NOT_EQUAL:
        return value == limit;
    default:
        return false;
    }
}

/* Whether an assigned constant fails a plain comparison. Assigning 0.3 may move a trait either way,
 * but never makes it `above 0.5`. */
static bool falls_short(const Expression *requirement, const Effect *effect)
{
    const Step *steps = requirement->steps;
    double value = 0;
    if (!effect || effect->verb != MIEN_ASSIGN || requirement->count != 3 ||
        steps[0].trait != effect->trait || steps[1].opcode != MIEN_OP_CONSTANT ||
        !expression_is_constant(effect->amount, &value)) {
        return false;
    }
    return fails_comparison(steps[2].opcode, value, steps[1].constant);
}

static void pull_expression(Search *search, const Expression *expression, Way way,
                            Subjects subjects);

static bool listens_for(const Rule *rule, const Event *event)
{
    char **word = rule->on;
    while (*word && !event_matches(event, *word)) {
        word++;
    }
    return *word != NULL;
}

/* Finds the actions that lead to a cause. */
static void follow_cause(Search *search, Cause cause)
{
    const Rule *rule = cause.rule;
    if (!rule) {
        add_action(search, cause.action);
        return;
    }
    if (!g_hash_table_add(search->followed, g_strdup_printf("%s %u", rule->named.id, cause.part))) {
        return;
    }
    if (rule->is_trigger) {
        pull_expression(search, rule->condition, WAY_UP, (Subjects){ANYONE, NOBODY, NOBODY});
    } else if (cause.part) {
        FOR_EACH (const Behaviour, action, search->index->project->actions.list) {
            if (action->announce && (cause.part == MIEN_AS_ACTOR || rule->sort == action->sort) &&
                listens_for(rule, action->event)) {
                add_action(search, action);
            }
        }
    } else {
        const GArray *sent = g_hash_table_lookup(search->index->pushes, &ANY_EVENT);
        for (guint i = 0; sent && i < sent->len && !is_over(search); i++) {
            const Force *push = &g_array_index(sent, Force, i);
            if (push->effect->verb == MIEN_TELL || listens_for(rule, push->effect->event)) {
                follow_cause(search, push->cause);
            }
        }
    }
}

static void pull_fact(Search *search, Force pull)
{
    const GArray *pushes = g_hash_table_lookup(search->index->pushes, pull.fact);
    for (guint i = 0; pushes && i < pushes->len && !is_over(search); i++) {
        const Force *push = &g_array_index(pushes, Force, i);
        if (push->way & pull.way && lands_on(pull.who, push->who) &&
            (same_who(pull.other, NOBODY) || lands_on(pull.other, push->other)) &&
            !falls_short(search->requirement, push->effect)) {
            follow_cause(search, push->cause);
        }
    }
}

static const char *name_of(Who who)
{
    return who.name ? who.name : "";
}

/* An action that does nothing else is there to let time pass. */
static void pull_drift(Search *search, const Drift *drift, Force pull)
{
    bool was_in_drift = search->is_in_drift;
    const Expression *parameters[] = {drift->rest, drift->pace};
    search->is_in_drift = true;
    for (size_t i = 0; i < G_N_ELEMENTS(parameters); i++) {
        if (parameters[i]) {
            pull_expression(search, parameters[i], WAY_EITHER,
                            (Subjects){pull.who, pull.other, NOBODY});
        }
    }
    search->is_in_drift = was_in_drift;
    if (drift->motion == MIEN_RATE && !(expression_sign(drift->pace) & pull.way)) {
        return;
    }
    FOR_EACH (const Behaviour, action, search->index->project->actions.list) {
        if (action->weight == 0 && action->sort == MIEN_SORT_NOBODY && action->effects->len == 0) {
            add_action(search, action);
        }
    }
}

static void pull_trait(Search *search, Force pull)
{
    const Trait *trait = (const Trait *)pull.fact;
    if (trait->form == MIEN_LEAF) {
        pull_fact(search, pull);
    }
    for (uint32_t i = 0; i < trait->term_count; i++) {
        pull_trait(search, on_term(search->index->project, pull, &trait->terms[i]));
    }
    if ((!trait->reading && !trait->drift) || trait->broken ||
        !g_hash_table_add(search->followed,
                          g_strdup_printf("%s %d %d %s %d %s", trait->named.id, pull.way,
                                          pull.who.subject, name_of(pull.who), pull.other.subject,
                                          name_of(pull.other)))) {
        return;
    }
    if (trait->reading) {
        pull_expression(search, trait->reading, pull.way, (Subjects){pull.who, pull.other, NOBODY});
    }
    if (trait->drift) {
        pull_drift(search, trait->drift, pull);
    }
}

/* The x in `it.target is x`, if a test of memories needs that to hold. Otherwise nobody. */
static Who remembered_target(const Expression *test, const Way *ways)
{
    Who target = NOBODY;
    for (uint32_t i = 0; i < test->count; i++) {
        const Step *step = &test->steps[i];
        if (step->opcode == MIEN_OP_MAX) {
            return NOBODY;
        }
        if (step->opcode == MIEN_OP_SAME && step->who.subject == MIEN_ITEM_TARGET &&
            ways[i] & WAY_UP) {
            target = step->other;
        }
    }
    return target;
}

static void pull_memories(Search *search, const char *word, Force pull)
{
    FOR_EACH (const Event, event, search->index->project->events.list) {
        if (event->memory > 0 && event_matches(event, word)) {
            pull.fact = &event->named;
            pull_fact(search, pull);
            pull.fact = &ANY_MEMORY;
            pull_fact(search, pull);
        }
    }
}

/* An aggregate that asks nothing of the ties themselves is moved by making one. */
static void pull_new_ties(Search *search, const Step *aggregate, Force pull)
{
    for (uint32_t i = 0; i < aggregate->body->count; i++) {
        const Step *step = &aggregate->body->steps[i];
        if (step->opcode == MIEN_OP_TIED ||
            (step->trait && step->trait->model->scope == MIEN_OF_TIES)) {
            return;
        }
    }
    pull.fact = &ANY_TIE;
    pull.other = NOBODY;
    pull.way = way_times(pull.way, expression_sign(aggregate->body));
    pull_fact(search, pull);
}

static void pull_activity(Search *search, const char *word)
{
    FOR_EACH (const Behaviour, action, search->index->project->actions.list) {
        if (event_matches(action->event, word)) {
            add_action(search, action);
        }
    }
}

static void pull_expression(Search *search, const Expression *expression, Way way,
                            Subjects subjects)
{
    g_autofree Way *ways = expression_monotonicity(expression);
    for (uint32_t i = 0; i < expression->count && !is_over(search); i++) {
        const Step *step = &expression->steps[i];
        Force pull = {step->role, substitute(step->who, subjects),
                      substitute(step->other, subjects), .way = way_times(way, ways[i])};
        if (step->trait) {
            pull.fact = &step->trait->named;
            pull.other = step->trait->model->scope == MIEN_OF_TIES ? pull.other : NOBODY;
            pull_trait(search, pull);
        } else if (step->status) {
            pull.fact = step->status;
            pull_fact(search, pull);
        } else if (step->opcode == MIEN_OP_TIED) {
            pull.fact = step->role ? step->role : &ANY_TIE;
            pull_fact(search, pull);
        } else if (step->body && !step->policy) {
            pull_expression(search, step->body, pull.way, subjects);
            if (step->over == MIEN_OVER_TIES) {
                pull.who = subjects.self;
                pull_new_ties(search, step, pull);
            }
        } else if (step->opcode == MIEN_OP_DOING && search->is_in_drift) {
            pull_activity(search, step->word);
        } else if (step->opcode == MIEN_OP_EVENT_IS) {
            pull.who = subjects.self;
            pull.other = substitute(remembered_target(expression, ways), subjects);
            pull_memories(search, step->word, pull);
        }
    }
}

/* Gives a new set of actions. */
static GHashTable *find_actions(Search search)
{
    g_autoptr(GHashTable) followed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    search.followed = followed;
    search.found = g_hash_table_new(NULL, NULL);
    pull_expression(&search, search.requirement, WAY_UP, (Subjects){SELF, TARGET, NOBODY});
    return search.found;
}

GPtrArray *effect_index_find(const EffectIndex *index, const Behaviour *owner,
                             const Expression *requirement)
{
    g_autoptr(GHashTable) found = find_actions((Search){index, owner, .requirement = requirement});
    GPtrArray *actions = g_ptr_array_new();
    FOR_EACH (Behaviour, action, index->project->actions.list) {
        if (g_hash_table_contains(found, action)) {
            g_ptr_array_add(actions, action);
        }
    }
    g_ptr_array_sort(actions, compare_named);
    return actions;
}

bool effect_index_has_any(const EffectIndex *index, const Expression *requirement)
{
    g_autoptr(GHashTable) found =
        find_actions((Search){index, .requirement = requirement, .needs_only_one = true});
    return g_hash_table_size(found) > 0;
}
