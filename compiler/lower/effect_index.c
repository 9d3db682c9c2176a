/* Matches what requirements need with what actions do.
 *
 * A fact is a leaf, a role, or the memory of an event. An action's effects push facts up or down,
 * and a requirement pulls them the way that would help it hold. An action is listed for a
 * requirement if it pushes a fact of the same entity the way that the requirement pulls it. */
#include "compiler/lower/effect_index.h"

#include "compiler/lower/monotonicity.h"
#include "compiler/source/text.h"

/* A push or a pull. */
typedef struct Force {
    const Named *fact;
    Who who;
    Who other; /* the far end of a tie, or the target of an event; in a pull, nobody means anyone */
    Way way;
    const Behaviour *action; /* these two are null in a pull */
    const Effect *effect;
} Force;

struct EffectIndex {
    const Project *project;
    GHashTable *pushes; /* from a fact to an array of Force */
};

static const Who SELF = {MIEN_SELF, NULL};
static const Who TARGET = {MIEN_TARGET, NULL};
static const Who NOBODY = {MIEN_NOBODY, NULL};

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

static bool same_who(Who a, Who b)
{
    return a.subject == b.subject && (!a.name || same_id(a.name, b.name));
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

static void push_role(EffectIndex *index, Force push, const Role *role, Way way)
{
    push.fact = &role->named;
    push.way = way;
    add_push(index, push);
    if (role->inverse) {
        add_push(index, (Force){&role->inverse->named, push.other, push.who, way, push.action,
                                push.effect});
    }
}

static void push_effect(EffectIndex *index, const Behaviour *action, const Effect *effect,
                        Subjects subjects)
{
    Force push = {NULL,
                  substitute(effect->who, subjects),
                  substitute(effect->other, subjects),
                  WAY_UP,
                  action,
                  effect};
    bool is_private = effect->recipient.subject != MIEN_NOBODY;
    switch (effect->verb) {
    case MIEN_ADD:
    case MIEN_ASSIGN:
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
    case MIEN_EMIT:
        push.fact = &effect->event->named;
        push.who = is_private ? substitute(effect->recipient, subjects) : subjects.self;
        add_push(index, push);
        break;
    case MIEN_TELL:
    case MIEN_FORGET:
        /* Which memories these touch is known only at run time. */
        break;
    }
}

/* Only effects that are sure to follow count, so a rule or an effect with an `if` is passed
 * over. */
static void push_rule(EffectIndex *index, const Behaviour *action, const Rule *rule)
{
    FOR_EACH (const Effect, effect, rule->effects) {
        if (!rule->named.taken || rule->condition || effect->condition) {
            continue;
        }
        if (rule->parts & MIEN_AS_ACTOR && rule->sort == MIEN_SORT_CHARACTER) {
            push_effect(index, action, effect, (Subjects){SELF, TARGET, SELF});
        }
        if (rule->parts & MIEN_AS_TARGET && rule->sort == action->sort) {
            push_effect(index, action, effect, (Subjects){TARGET, TARGET, SELF});
        }
    }
}

static void push_action(EffectIndex *index, const Behaviour *action)
{
    const uint32_t on_success = MIEN_AT_START | MIEN_AT_PERFORM | MIEN_AT_DONE;
    FOR_EACH (const Effect, effect, action->effects) {
        if (!(effect->moments & on_success)) {
            continue;
        }
        push_effect(index, action, effect, (Subjects){SELF, TARGET, NOBODY});
        if (effect->is_mutual) {
            push_effect(index, action, effect, (Subjects){TARGET, SELF, NOBODY});
        }
    }
    if (action->announce) {
        add_push(index, (Force){&action->event->named, SELF, TARGET, WAY_UP, action, NULL});
        FOR_EACH (const Rule, rule, action->event->listeners) {
            push_rule(index, action, rule);
        }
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
    GHashTable *followed; /* the formulas followed so far, since many paths may lead to one */
    GArray *helpful_actions;
} Search;

/* Whether the entity pushed can be the one pulled. If the action must be aimed at someone for that,
 * `*aim` receives whom. */
static bool lands_on(Who pulled, Who pushed, Who *aim)
{
    if (pushed.subject == MIEN_ITEM) {
        return pulled.subject != MIEN_SELF;
    }
    if (pushed.subject != MIEN_TARGET) {
        return same_who(pulled, pushed);
    }
    if (pulled.subject == MIEN_TARGET || pulled.subject == MIEN_FIRST_NAMED) {
        *aim = pulled;
        return true;
    }
    return pulled.subject == MIEN_ITEM;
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

static void pull_fact(Search *search, Force pull)
{
    const GArray *pushes = g_hash_table_lookup(search->index->pushes, pull.fact);
    for (guint i = 0; pushes && i < pushes->len; i++) {
        const Force *push = &g_array_index(pushes, Force, i);
        IndexedAction helpful = {push->action, NOBODY};
        if (push->way & pull.way && push->action != search->owner &&
            lands_on(pull.who, push->who, &helpful.target) &&
            (same_who(pull.other, NOBODY) || lands_on(pull.other, push->other, &helpful.target)) &&
            !falls_short(search->requirement, push->effect)) {
            g_array_append_val(search->helpful_actions, helpful);
        }
    }
}

static void pull_expression(Search *search, const Expression *expression, Way way,
                            Subjects subjects);

static const char *name_of(Who who)
{
    return who.name ? who.name : "";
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
    if (trait->form == MIEN_FORMULA && trait->expression && !trait->broken &&
        g_hash_table_add(search->followed,
                         g_strdup_printf("%s %d %d %s %d %s", trait->named.id, pull.way,
                                         pull.who.subject, name_of(pull.who), pull.other.subject,
                                         name_of(pull.other)))) {
        pull_expression(search, trait->expression, pull.way,
                        (Subjects){pull.who, pull.other, NOBODY});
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
        }
    }
}

static void pull_expression(Search *search, const Expression *expression, Way way,
                            Subjects subjects)
{
    g_autofree Way *ways = expression_monotonicity(expression);
    for (uint32_t i = 0; i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        Force pull = {step->role, substitute(step->who, subjects),
                      substitute(step->other, subjects), .way = way_times(way, ways[i])};
        if (step->trait) {
            pull.fact = &step->trait->named;
            pull.other = step->trait->model->scope == MIEN_OF_TIES ? pull.other : NOBODY;
            pull_trait(search, pull);
        } else if (step->role) {
            pull_fact(search, pull);
        } else if (step->body && !step->policy) {
            pull_expression(search, step->body, pull.way, subjects);
        } else if (step->opcode == MIEN_OP_EVENT_IS) {
            pull.who = subjects.self;
            pull.other = substitute(remembered_target(expression, ways), subjects);
            pull_memories(search, step->word, pull);
        }
    }
}

static int compare_indexed_actions(const void *left, const void *right)
{
    const IndexedAction *a = left;
    const IndexedAction *b = right;
    if (a->action != b->action) {
        return compare_named(&a->action, &b->action);
    }
    int by_subject = (int)a->target.subject - (int)b->target.subject;
    return by_subject ? by_subject : g_ascii_strcasecmp(name_of(a->target), name_of(b->target));
}

GArray *effect_index_find(const EffectIndex *index, const Behaviour *owner,
                          const Expression *requirement)
{
    g_autoptr(GHashTable) followed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {index, owner, requirement, followed,
                     g_array_new(false, false, sizeof(IndexedAction))};
    pull_expression(&search, requirement, WAY_UP, (Subjects){SELF, TARGET, NOBODY});
    g_array_sort(search.helpful_actions, compare_indexed_actions);
    IndexedAction *helpful_actions = (IndexedAction *)(void *)search.helpful_actions->data;
    guint kept = 0;
    for (guint i = 0; i < search.helpful_actions->len; i++) {
        if (kept == 0 ||
            compare_indexed_actions(&helpful_actions[kept - 1], &helpful_actions[i]) != 0) {
            helpful_actions[kept++] = helpful_actions[i];
        }
    }
    return g_array_set_size(search.helpful_actions, kept);
}
