/* Content does not say what an action consumes, but it shows: the action requires something of a
 * trait, and then changes that trait. Such a trait is a supply, and so is a role or a status that
 * is used in the same way. Other requirements may well stop holding because the action is working,
 * so those are not checked again. */
#include "compiler/lower/requirements.h"

/* The subjects that a trait is read of. Only a tie's has the second. */
typedef struct Load {
    Who who;
    Who other;
} Load;

/* What a criterion reads, through links, formulas and aggregates too. */
typedef struct Reads {
    const GPtrArray *traits; /* by their indexes */
    uint32_t kinds;          /* MIEN_READS_ bits */
    GHashTable *loads;       /* from a Trait to an array of Load */
    GHashTable *claims;      /* the set of roles, and of statuses of others */
} Reads;

static const Who myself = {MIEN_SELF, NULL};
static const Who my_target = {MIEN_TARGET, NULL};

/* With no `other`, a tie to anyone will do. */
static bool has_load(const Reads *reads, const Trait *trait, Who who, const Who *other)
{
    const GArray *loads = g_hash_table_lookup(reads->loads, trait);
    for (guint i = 0; loads && i < loads->len; i++) {
        Load load = g_array_index(loads, Load, i);
        if (trait->model->scope == MIEN_OF_WORLD ||
            (same_who(load.who, who) && (!other || same_who(load.other, *other)))) {
            return true;
        }
    }
    return false;
}

/* Whom a subject inside a formula means to the criterion. */
static Who outer_subject(Who inner, Who self, Who target)
{
    return inner.subject == MIEN_SELF ? self : inner.subject == MIEN_TARGET ? target : inner;
}

static void read_expression(Reads *reads, const Expression *expression, Who self, Who target);

static void read_trait(Reads *reads, const Trait *trait, Who who, Who other)
{
    if (has_load(reads, trait, who, &other)) {
        return;
    }
    if (!g_hash_table_contains(reads->loads, trait)) {
        g_hash_table_insert(reads->loads, (void *)trait, g_array_new(false, false, sizeof(Load)));
    }
    Load load = {who, other};
    g_array_append_val(g_hash_table_lookup(reads->loads, trait), load);
    for (uint32_t i = 0; i < trait->term_count; i++) {
        read_trait(reads, reads->traits->pdata[trait->terms[i].trait], who, other);
    }
    read_expression(reads, trait->reading, who, other);
}

static void read_expression(Reads *reads, const Expression *expression, Who self, Who target)
{
    for (uint32_t i = 0; expression && i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        reads->kinds |= mien_operation_of(step->opcode)->reads;
        if (step->opcode == MIEN_OP_LOAD) {
            read_trait(reads, step->trait, outer_subject(step->who, self, target),
                       outer_subject(step->other, self, target));
        } else if (step->opcode == MIEN_OP_TIED && step->role) {
            g_hash_table_add(reads->claims, (void *)step->role);
        } else if (step->status && !same_who(outer_subject(step->who, self, target), myself)) {
            g_hash_table_add(reads->claims, (void *)step->status);
        } else if (mien_class_of(step->opcode) == MIEN_CLASS_AGGREGATE) {
            reads->kinds |= step->over == MIEN_OVER_PERCEIVED ? MIEN_READS_SPACE : 0;
            read_expression(reads, step->body, self, target);
        }
    }
}

static bool is_read(const Reads *reads, const Trait *trait, Who who)
{
    bool found = has_load(reads, trait, who, NULL);
    for (uint32_t i = 0; !found && i < trait->term_count; i++) {
        found = is_read(reads, reads->traits->pdata[trait->terms[i].trait], who);
    }
    return found;
}

/* ---- Effects -------------------------------------------------------------------------------- */

/* The MIEN_AT_ bits of the moments at which effects change what is read, and take a supply. */
typedef struct Changes {
    uint32_t changes;
    uint32_t takes;
} Changes;

/* One's own traits are mostly needs and feelings, which were only the reason for starting. They
 * count as a supply only if they are added to and do not drift, as a purse is. */
static void note_change(const Reads *reads, const Effect *effect, Who who, uint32_t moments,
                        Changes *found)
{
    const Trait *trait = effect->trait;
    if (!is_read(reads, trait, who)) {
        return;
    }
    found->changes |= moments;
    if (who.subject != MIEN_SELF || trait->model->scope == MIEN_OF_WORLD ||
        (effect->verb == MIEN_ADD && trait->form == MIEN_LEAF && !trait->drift &&
         !trait->reading)) {
        found->takes |= moments;
    }
}

/* Whether an effect changes a role or a status that is read, such as who owns a bed. */
static bool is_claim(const Reads *reads, const Effect *effect, Who who)
{
    if (effect->verb == MIEN_GRANT || effect->verb == MIEN_REVOKE) {
        return g_hash_table_contains(reads->claims, effect->role) ||
               g_hash_table_contains(reads->claims, effect->role->inverse);
    }
    return (effect->verb == MIEN_APPLY || effect->verb == MIEN_REMOVE) &&
           (who.subject != MIEN_SELF || effect->is_mutual) &&
           g_hash_table_contains(reads->claims, effect->status);
}

/* `self` is who runs the effects, as the action names them. `moment` is zero for an action's own
 * effects, which each have theirs. */
static void note_effects(const Reads *reads, const GPtrArray *effects, Who self, uint32_t moment,
                         Changes *found)
{
    FOR_EACH (const Effect, effect, effects) {
        Who who = effect->who.subject == MIEN_SELF    ? self
                  : effect->who.subject == MIEN_ACTOR ? myself
                                                      : effect->who;
        uint32_t moments = moment ? moment : effect->moments;
        if (is_claim(reads, effect, who)) {
            found->changes |= moments;
            found->takes |= moments;
        }
        if (effect->verb != MIEN_ADD && effect->verb != MIEN_ASSIGN) {
            continue;
        }
        note_change(reads, effect, who, moments, found);
        if (effect->is_mutual && who.subject <= MIEN_TARGET) {
            note_change(reads, effect, who.subject == MIEN_SELF ? my_target : myself, moments,
                        found);
        }
    }
}

/* What the rules on an action do for its two parties. */
static Changes changes_by_rules(const Reads *reads, const Behaviour *action)
{
    Changes found = {0, 0};
    FOR_EACH (const Rule, rule, action->event->listeners) {
        uint32_t parts = rule->named.taken && action->announce ? rule->parts : 0;
        if (parts & MIEN_AS_ACTOR) {
            note_effects(reads, rule->effects, myself, action->announce, &found);
        }
        if (parts & MIEN_AS_TARGET) {
            note_effects(reads, rule->effects, my_target, action->announce, &found);
        }
    }
    return found;
}

/* A supply is checked for as long as it has yet to be taken, and the action has not changed it. */
static Rechecks rechecks_of_supply(const Reads *reads, const Behaviour *action)
{
    Changes found = changes_by_rules(reads, action);
    Rechecks rechecks = {0, found.takes != 0};
    note_effects(reads, action->effects, myself, 0, &found);
    if (found.takes & (MIEN_AT_PERFORM | MIEN_AT_DONE) && !(found.changes & MIEN_AT_START)) {
        rechecks.flags |= MIEN_CRITERION_ON_ARRIVAL;
    }
    if (found.takes & MIEN_AT_DONE && !(found.changes & (MIEN_AT_START | MIEN_AT_PERFORM))) {
        rechecks.flags |= MIEN_CRITERION_AT_END;
    }
    return rechecks;
}

Rechecks find_rechecks(const Project *project, const Behaviour *owner, const Criterion *criterion)
{
    const uint32_t changed_by_starting =
        MIEN_READS_RANDOM | MIEN_READS_POLICY | MIEN_READS_USERS | MIEN_READS_ACTIVITY;
    g_autoptr(GHashTable) loads =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) claims = g_hash_table_new(NULL, NULL);
    Reads reads = {project->numbered, 0, loads, claims};
    read_expression(&reads, criterion->expression, myself, my_target);
    Rechecks rechecks = {0, false};
    if (owner->event && !criterion->curve && !(reads.kinds & changed_by_starting)) {
        rechecks = rechecks_of_supply(&reads, owner);
    }
    if (!(reads.kinds & (changed_by_starting | MIEN_READS_SPACE))) {
        rechecks.flags |= MIEN_CRITERION_IS_REASON;
    }
    return rechecks;
}
