/* Emits actions, goals and routines. */
#include "compiler/emit.h"
#include "compiler/remedies.h"

typedef struct Emitter {
    Tables *tables;
    const RemedyIndex *remedies; /* null if there is no goal to plan for */
} Emitter;

static mien_span emit_remedies(const Emitter *emitter, const Motive *owner,
                               const Criterion *criterion)
{
    Tables *tables = emitter->tables;
    uint32_t first = tables_count(tables, MIEN_REMEDIES);
    g_autoptr(GArray) remedies = find_remedies(emitter->remedies, owner, criterion->expression);
    for (guint i = 0; i < remedies->len; i++) {
        const Remedy *remedy = &g_array_index(remedies, Remedy, i);
        mien_remedy record = {remedy->action->named.index, tables_subject(tables, remedy->target)};
        tables_append(tables, MIEN_REMEDIES, &record, 1);
    }
    return tables_since(tables, MIEN_REMEDIES, first);
}

/* By the time of arrival a draw would be another, the target has one more user, and a partner has
 * left off what it was doing to wait. */
static bool is_spoilt_by_starting(const Motive *action, const Expression *expression)
{
    for (uint32_t i = 0; i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        bool asks_activity = step->opcode == MIEN_OP_BUSY || step->opcode == MIEN_OP_DOING;
        if (step->opcode == MIEN_OP_RANDOM || step->policy || step->opcode == MIEN_OP_USERS ||
            (action->accept && asks_activity) ||
            (step->body && is_spoilt_by_starting(action, step->body))) {
            return true;
        }
    }
    return false;
}

static mien_span emit_criteria(const Emitter *emitter, const Motive *owner, const GArray *criteria,
                               bool is_planned_for)
{
    Tables *tables = emitter->tables;
    uint32_t first = tables_count(tables, MIEN_CRITERIA);
    for (guint i = 0; criteria && i < criteria->len; i++) {
        const Criterion *criterion = &g_array_index(criteria, Criterion, i);
        mien_criterion record = tables_criterion(tables, criterion);
        record.flags = is_targeted(owner, criterion) ? MIEN_CRITERION_TARGETED : 0;
        if (record.flags && !is_spoilt_by_starting(owner, criterion->expression)) {
            record.flags |= MIEN_CRITERION_ON_ARRIVAL;
        }
        if (node_number(criterion->node, FIELD_THROUGHOUT) != 0) {
            record.flags |= MIEN_CRITERION_THROUGHOUT;
        }
        if (is_planned_for && emitter->remedies && !criterion->curve) {
            record.remedies = emit_remedies(emitter, owner, criterion);
        }
        tables_append(tables, MIEN_CRITERIA, &record, 1);
    }
    return tables_since(tables, MIEN_CRITERIA, first);
}

static mien_motive emit_motive(const Emitter *emitter, mien_tag tag, const Motive *motive)
{
    const Node *node = motive->named.node;
    mien_motive record = {
        .option = {tables_label(emitter->tables, tag, &motive->named, motive->named.id),
                   .weight = (float)node_number(node, FIELD_OPTION_WEIGHT),
                   .own_count = motive->own_count},
        .sort = (uint16_t)motive->sort,
        .among = (uint16_t)motive->among,
        .role = motive->role ? motive->role->named.index : MIEN_NONE,
        .range = (float)node_number(node, FIELD_RANGE),
    };
    record.option.criteria = emit_criteria(emitter, motive, motive->criteria, tag == MIEN_ACTIONS);
    return record;
}

static uint16_t flags_of(const Motive *action)
{
    double constant = 0;
    bool varies = action->cost && !expression_is_constant(action->cost, &constant);
    bool is_watched = false;
    for (guint i = 0; i < action->criteria->len; i++) {
        const Criterion *criterion = &g_array_index(action->criteria, Criterion, i);
        varies |= criterion->curve != NULL;
        is_watched |= node_number(criterion->node, FIELD_THROUGHOUT) != 0;
    }
    return (uint16_t)((action->accept ? MIEN_ACTION_JOINT : 0) |
                      (is_watched ? MIEN_ACTION_WATCHED : 0) | (varies ? MIEN_ACTION_VARIES : 0));
}

/* An event that runs no rule and is not remembered would only cost time. */
static uint16_t moment_to_announce(const Motive *action)
{
    const Node *node = action->named.node;
    bool matters = node_number(node, FIELD_MEMORY) > 0 || node_written(node, FIELD_ANNOUNCE);
    FOR_EACH (const Rule, rule, action->event->listeners) {
        matters |= rule->named.taken;
    }
    int moment = (int)node_number(node, FIELD_ANNOUNCE);
    return (uint16_t)(matters && moment != ANNOUNCE_NEVER ? MIEN_AT_START << moment : 0);
}

static void emit_action(const Emitter *emitter, const Motive *action)
{
    Tables *tables = emitter->tables;
    const Node *node = action->named.node;
    mien_action record = {
        .motive = emit_motive(emitter, MIEN_ACTIONS, action),
        .consent_weight = (float)node_number(action->accept, FIELD_OPTION_WEIGHT),
        .event = action->event->named.index,
        .cooldown_index = action->cooldown ? tables->summary.cooldown_count++ : MIEN_NONE,
        .reach = node_attribute(node, FIELD_REACH) ? (float)node_number(node, FIELD_REACH) : -1,
        .patience = (float)node_number(node, FIELD_PATIENCE),
        .retry = (float)node_number(node, FIELD_RETRY),
        .commitment = (float)node_number(node, FIELD_COMMITMENT),
        .flags = flags_of(action),
        .announce = moment_to_announce(action),
    };
    record.effects = tables_effects(tables, action->effects);
    record.consent = emit_criteria(emitter, action, action->consent, false);
    record.duration = tables_amount(tables, action->duration, node_number(NULL, FIELD_DURATION));
    record.cooldown = tables_amount(tables, action->cooldown, 0);
    record.cost = tables_amount(tables, action->cost, node_number(NULL, FIELD_COST));
    tables_append(tables, MIEN_ACTIONS, &record, 1);
}

static void emit_goal(const Emitter *emitter, const Motive *goal)
{
    Tables *tables = emitter->tables;
    Diagnostics *diagnostics = tables->project->diagnostics;
    mien_goal record = {.motive = emit_motive(emitter, MIEN_GOALS, goal)};
    uint32_t remedies_before = tables_count(tables, MIEN_REMEDIES);
    record.wants = emit_criteria(emitter, goal, goal->wants, true);
    tables_append(tables, MIEN_GOALS, &record, 1);
    /* After an error, the action that would reach it may be the one that was not understood. */
    if (tables_count(tables, MIEN_REMEDIES) == remedies_before && diagnostics->errors == 0) {
        hint(report(diagnostics, attribute_place(node_attribute(goal->named.node, FIELD_WANTS)),
                    CODE_UNREACHABLE_GOAL, "no action moves the goal '%s' the right way",
                    goal->named.id),
             "give some action an effect on what the goal reads, for the same subject");
    }
}

static void emit_routine(const Emitter *emitter, const Motive *routine)
{
    Tables *tables = emitter->tables;
    mien_routine record = {.motive = emit_motive(emitter, MIEN_ROUTINES, routine)};
    record.steps = (mien_span){tables_count(tables, MIEN_STEPS), routine->steps->len};
    FOR_EACH (const RoutineStep, step, routine->steps) {
        mien_step part = {step->action->named.index, tables_word(tables, step->word), 0};
        part.condition = tables_program(tables, step->condition);
        tables_append(tables, MIEN_STEPS, &part, 1);
    }
    tables_append(tables, MIEN_ROUTINES, &record, 1);
}

static void emit_each(const Emitter *emitter, const Registry *registry,
                      void (*emit)(const Emitter *, const Motive *))
{
    FOR_EACH (const Motive, motive, registry->list) {
        if (motive->named.taken) {
            emit(emitter, motive);
        }
    }
}

void emit_motives(Tables *tables)
{
    const Project *project = tables->project;
    bool plans = false;
    FOR_EACH (const Motive, goal, project->goals.list) {
        plans |= goal->named.taken && project->diagnostics->errors == 0;
    }
    g_autoptr(RemedyIndex) remedies = plans ? remedy_index_new(project) : NULL;
    Emitter emitter = {tables, remedies};
    emit_each(&emitter, &project->actions, emit_action);
    emit_each(&emitter, &project->goals, emit_goal);
    emit_each(&emitter, &project->routines, emit_routine);
}
