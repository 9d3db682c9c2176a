/* Emits actions, goals and routines. */
#include "compiler/emit/emit.h"
#include "compiler/lower/effect_index.h"
#include "compiler/lower/requirements.h"

/* Whether starting the action changes what a criterion reads, so that it cannot be checked again on
 * arrival. By then a random draw would differ, the target has one more user, and a partner has
 * stopped what it was doing. */
static bool is_changed_by_starting(const Behaviour *action, const Expression *expression)
{
    uint32_t changed = MIEN_READS_RANDOM | MIEN_READS_POLICY | MIEN_READS_USERS |
                       (action->is_joint ? MIEN_READS_ACTIVITY : 0);
    for (uint32_t i = 0; i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        if (mien_reads(step->opcode, changed) ||
            (step->body && is_changed_by_starting(action, step->body))) {
            return true;
        }
    }
    return false;
}

static mien_span emit_criteria(Tables *tables, const Behaviour *owner, const GArray *criteria)
{
    uint32_t first = tables_count(tables, MIEN_CRITERIA);
    for (guint i = 0; criteria && i < criteria->len; i++) {
        const Criterion *criterion = &g_array_index(criteria, Criterion, i);
        mien_criterion record = tables_criterion(tables, criterion);
        record.flags = is_targeted(owner, criterion) ? MIEN_CRITERION_TARGETED : 0;
        if (record.flags && !is_changed_by_starting(owner, criterion->expression)) {
            record.flags |= MIEN_CRITERION_ON_ARRIVAL;
        }
        if (criterion->holds_throughout) {
            record.flags |= MIEN_CRITERION_THROUGHOUT;
        }
        if (criteria == owner->criteria) {
            record.flags |= find_rechecks(tables->project, owner, criterion).flags;
        }
        tables_append(tables, MIEN_CRITERIA, &record, 1);
    }
    return tables_since(tables, MIEN_CRITERIA, first);
}

static mien_behaviour emit_behaviour(Tables *tables, mien_tag tag, const Behaviour *behaviour)
{
    mien_behaviour record = {
        .option = {tables_label(tables, tag, &behaviour->named, behaviour->named.id),
                   .weight = (float)behaviour->weight, .own_count = behaviour->own_count},
        .sort = (uint16_t)behaviour->sort,
        .among = (uint16_t)behaviour->among,
        .role = behaviour->role ? behaviour->role->named.index : MIEN_NONE,
        .range = (float)behaviour->range,
    };
    record.option.criteria = emit_criteria(tables, behaviour, behaviour->criteria);
    return record;
}

static uint16_t flags_of(const Tables *tables, const Behaviour *action)
{
    double constant = 0;
    bool varies =
        action->cost.expression && !expression_is_constant(action->cost.expression, &constant);
    bool is_watched = false;
    bool rules_take = false;
    for (guint i = 0; i < action->criteria->len; i++) {
        const Criterion *criterion = &g_array_index(action->criteria, Criterion, i);
        varies |= criterion->curve != NULL;
        is_watched |= criterion->holds_throughout;
        rules_take |= find_rechecks(tables->project, action, criterion).is_taken_by_rule;
    }
    return (uint16_t)((action->is_joint ? MIEN_ACTION_JOINT : 0) |
                      (is_watched ? MIEN_ACTION_WATCHED : 0) | (varies ? MIEN_ACTION_VARIES : 0) |
                      (rules_take ? MIEN_ACTION_RULES_TAKE : 0));
}

/* An event that runs no rule and is not remembered would only cost time, so it is not announced
 * unless the action asks. */
static uint16_t moment_to_announce(const Behaviour *action)
{
    bool matters = action->event->memory > 0 || action->has_announce;
    FOR_EACH (const Rule, rule, action->event->listeners) {
        matters |= rule->named.taken;
    }
    return (uint16_t)(matters ? action->announce : 0);
}

static void emit_action(Tables *tables, const Behaviour *action)
{
    mien_action record = {
        .behaviour = emit_behaviour(tables, MIEN_ACTIONS, action),
        .consent_weight = (float)action->consent_weight,
        .event = action->event->named.index,
        .cooldown_index =
            action->cooldown.expression ? tables->summary.cooldown_count++ : MIEN_NONE,
        .reach = (float)action->reach,
        .patience = (float)action->patience,
        .retry = (float)action->retry,
        .commitment = (float)action->commitment,
        .flags = flags_of(tables, action),
        .announce = moment_to_announce(action),
    };
    uint32_t moments = record.announce;
    FOR_EACH (const Effect, effect, action->effects) {
        moments |= effect->moments;
    }
    record.flags |= moments & MIEN_AT_START ? MIEN_ACTION_ACTS_AT_START : 0;
    record.flags |= moments & MIEN_AT_PERFORM ? MIEN_ACTION_ACTS_AT_PERFORM : 0;
    record.effects = tables_effects(tables, action->effects);
    record.consent = emit_criteria(tables, action, action->consent);
    record.duration = tables_amount(tables, action->duration);
    record.cooldown = tables_amount(tables, action->cooldown);
    record.cost = tables_amount(tables, action->cost);
    tables_append(tables, MIEN_ACTIONS, &record, 1);
}

static void emit_goal(Tables *tables, const Behaviour *goal)
{
    mien_goal record = {.behaviour = emit_behaviour(tables, MIEN_GOALS, goal)};
    record.wants = emit_criteria(tables, goal, goal->wants);
    tables_append(tables, MIEN_GOALS, &record, 1);
}

/* A goal of the library waits for whichever actions a project chooses to add. */
static void warn_of_unreachable_goals(const Project *project, Diagnostics *diagnostics)
{
    g_autoptr(EffectIndex) index = NULL;
    FOR_EACH (const Behaviour, goal, project->goals.list) {
        if (!goal->named.taken || goal->named.place.source->library_name) {
            continue;
        }
        index = index ? index : effect_index_new(project);
        bool is_moved = false;
        for (guint i = 0; i < goal->wants->len && !is_moved; i++) {
            is_moved =
                effect_index_has_any(index, g_array_index(goal->wants, Criterion, i).expression);
        }
        if (!is_moved) {
            const Expression *wants = g_array_index(goal->wants, Criterion, 0).expression;
            hint(report(diagnostics, expression_place(wants), CODE_UNREACHABLE_GOAL,
                        "no action moves the goal '%s' the right way", goal->named.id),
                 "give some action an effect on what the goal reads, for the same subject");
        }
    }
}

static void emit_routine(Tables *tables, const Behaviour *routine)
{
    mien_routine record = {.behaviour = emit_behaviour(tables, MIEN_ROUTINES, routine)};
    record.steps = (mien_span){tables_count(tables, MIEN_STEPS), routine->steps->len};
    FOR_EACH (const RoutineStep, step, routine->steps) {
        mien_step part = {step->action->named.index, tables_word(tables, step->word), 0};
        part.condition = tables_program(tables, step->condition);
        tables_append(tables, MIEN_STEPS, &part, 1);
    }
    tables_append(tables, MIEN_ROUTINES, &record, 1);
}

static void emit_each(Tables *tables, const Registry *registry,
                      void (*emit)(Tables *, const Behaviour *))
{
    FOR_EACH (const Behaviour, behaviour, registry->list) {
        if (behaviour->named.taken) {
            emit(tables, behaviour);
        }
    }
}

void emit_behaviours(Tables *tables)
{
    const Project *project = tables->project;
    emit_each(tables, &project->actions, emit_action);
    emit_each(tables, &project->goals, emit_goal);
    emit_each(tables, &project->routines, emit_routine);
    /* After an error, the action that would reach a goal may be the one that failed to compile. */
    if (tables->diagnostics->errors == 0) {
        warn_of_unreachable_goals(project, tables->diagnostics);
    }
}
