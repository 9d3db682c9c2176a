/* Reads actions, goals and routines. */
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"

static Context context_of(const Behaviour *behaviour, Wanted wanted)
{
    return (Context){.has_target = behaviour->sort != MIEN_SORT_NOBODY, .wanted = wanted};
}

static void report_misplaced(Builder *builder, const Attribute *attribute, const char *why,
                             const char *advice)
{
    if (attribute) {
        hint(report(builder->diagnostics, attribute_name_place(attribute), CODE_MISPLACED,
                    "'%s' has no meaning %s", attribute_name(attribute), why),
             "%s", advice);
    }
}

static void read_targeting(Builder *builder, Behaviour *behaviour)
{
    static const Field needing_a_target[] = {FIELD_AMONG, FIELD_RANGE, FIELD_REACH};
    const Node *node = behaviour->named.node;
    behaviour->range = node_number(node, FIELD_RANGE);
    behaviour->role = resolve_attribute(builder, &builder->project->roles, node, FIELD_AIM_ROLE);
    if (node_attribute(node, FIELD_AMONG)) {
        behaviour->among = (mien_among)node_number(node, FIELD_AMONG);
    } else if (behaviour->role) {
        behaviour->among = MIEN_AMONG_TIES;
    } else {
        behaviour->among =
            behaviour->sort == MIEN_SORT_THING ? MIEN_AMONG_NEARBY : MIEN_AMONG_PERCEIVED;
    }
    for (size_t i = 0; behaviour->sort == MIEN_SORT_NOBODY && i < G_N_ELEMENTS(needing_a_target);
         i++) {
        report_misplaced(builder, node_attribute(node, needing_a_target[i]), "without a target",
                         "add target=\"character\" or target=\"thing\"");
    }
    if (behaviour->sort != MIEN_SORT_NOBODY && behaviour->among != MIEN_AMONG_NEARBY &&
        behaviour->among != MIEN_AMONG_SUPPLIED) {
        report_misplaced(builder, node_attribute(node, FIELD_RANGE),
                         "unless the candidates are those nearby",
                         "add among=\"nearby\", or require distance(self, target) below something");
    }
}

/* The runtime scores the criteria that need no target first. If those rule the behaviour out, it
 * need not look for targets. */
static void read_own_criteria_first(Builder *builder, Behaviour *behaviour)
{
    const GArray *all =
        read_criteria(builder, behaviour->named.node, context_of(behaviour, WANT_VALUE), true);
    behaviour->criteria = pool_array(builder->pool, sizeof(Criterion));
    for (int later = 0; later <= 1; later++) {
        behaviour->own_count = behaviour->criteria->len;
        for (guint i = 0; i < all->len; i++) {
            const Criterion *criterion = &g_array_index(all, Criterion, i);
            if (is_targeted(behaviour, criterion) == later) {
                g_array_append_vals(behaviour->criteria, criterion, 1);
            }
        }
    }
}

static Amount read_action_amount(Builder *builder, const Behaviour *action, Field field)
{
    Amount amount =
        read_amount(builder, action->named.node, field, context_of(action, WANT_NUMBER));
    double value = 0;
    if (expression_is_constant(amount.expression, &value) && value < 0) {
        const Attribute *attribute = amount.expression->attribute;
        hint(report(builder->diagnostics, attribute_place(attribute), CODE_OUT_OF_RANGE,
                    "a %s of %s is out of range", attribute_name(attribute), attribute->text),
             "use 0 or more");
    }
    return amount;
}

static void read_accept(Builder *builder, Behaviour *action)
{
    action->consent_weight = field_spec(FIELD_OPTION_WEIGHT)->fallback;
    FOR_EACH_CHILD (node, action->named.node, ELEMENT_ACCEPT) {
        if (action->is_joint) {
            hint(report(builder->diagnostics, node_place(node), CODE_DUPLICATE,
                        "the action '%s' already has an <accept>", action->named.id),
                 "merge the two");
        } else if (action->sort != MIEN_SORT_CHARACTER) {
            hint(report(builder->diagnostics, node_place(node), CODE_MISPLACED,
                        "only a character can accept, and '%s' is not aimed at one",
                        action->named.id),
                 "give the action target=\"character\"");
        }
        action->is_joint = true;
        action->consent_weight = node_number(node, FIELD_OPTION_WEIGHT);
        action->consent = read_criteria(builder, node, (Context){.has_target = true}, true);
    }
}

static void read_action(Builder *builder, Behaviour *action)
{
    const Node *node = action->named.node;
    const Attribute *reach = node_attribute(node, FIELD_REACH);
    int announce = (int)node_number(node, FIELD_ANNOUNCE);
    action->reach = reach ? reach->number : -1;
    action->patience = node_number(node, FIELD_PATIENCE);
    action->retry = node_number(node, FIELD_RETRY);
    action->commitment = node_number(node, FIELD_COMMITMENT);
    action->announce = announce == ANNOUNCE_NEVER ? 0 : (uint32_t)MIEN_AT_START << announce;
    action->has_announce = node_written(node, FIELD_ANNOUNCE) != NULL;
    action->duration = read_action_amount(builder, action, FIELD_DURATION);
    action->cooldown = read_action_amount(builder, action, FIELD_COOLDOWN);
    action->cost = read_action_amount(builder, action, FIELD_COST);
    action->effects = read_effects(builder, node, context_of(action, WANT_VALUE));
    read_accept(builder, action);
}

static void read_goal(Builder *builder, Behaviour *goal)
{
    const Attribute *wants = node_attribute(goal->named.node, FIELD_WANTS);
    Criterion whole = {expression_compile(builder, wants, context_of(goal, WANT_CONDITION)),
                       .text = wants ? wants->text : "", .node = goal->named.node};
    goal->wants = pool_array(builder->pool, sizeof(Criterion));
    if (whole.expression) {
        add_conjuncts(builder, goal->wants, whole);
    }
}

static void read_step(Builder *builder, Behaviour *routine, const Node *node)
{
    RoutineStep *step = POOL_NEW(builder->pool, RoutineStep, 1);
    step->action = resolve_attribute(builder, &builder->project->actions, node, FIELD_ACTION);
    step->condition = expression_compile(builder, node_attribute(node, FIELD_IF),
                                         context_of(routine, WANT_CONDITION));
    const Attribute *target = node_attribute(node, FIELD_STEP_TARGET);
    if (target) {
        step->word = target->text;
        check_word(builder, target->text, WORD_OF_ENTITIES, attribute_place(target));
    }
    if (step->action && step->action->sort == MIEN_SORT_NOBODY) {
        report_misplaced(builder, target, "for an action with no target", "take it out");
    }
    if (step->action) {
        g_ptr_array_add(routine->steps, step);
    }
}

static void read_routine(Builder *builder, Behaviour *routine)
{
    const Node *node = routine->named.node;
    routine->steps = pool_list(builder->pool);
    FOR_EACH_CHILD (child, node, ELEMENT_STEP) {
        read_step(builder, routine, child);
    }
    if (!node_seek(node->first_child, ELEMENT_STEP)) {
        hint(report(builder->diagnostics, node_place(node), CODE_MISSING,
                    "the routine '%s' has no steps", routine->named.id),
             "add <step action=\"...\"/> inside it");
    } else if (routine->steps->len > MIEN_MAX_STEPS) {
        report_limit(builder->diagnostics, node_place(node), "this routine", MIEN_MAX_STEPS,
                     "steps");
    }
}

static void read_each(Builder *builder, const Registry *registry,
                      void (*read_rest)(Builder *, Behaviour *))
{
    FOR_EACH (Behaviour, behaviour, registry->list) {
        behaviour->weight = node_number(behaviour->named.node, FIELD_OPTION_WEIGHT);
        read_targeting(builder, behaviour);
        read_own_criteria_first(builder, behaviour);
        read_rest(builder, behaviour);
    }
}

/* The library's actions are passed over, since a game need not use them all. */
static void warn_of_unoffered(Builder *builder)
{
    g_autoptr(GHashTable) offered = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Character, thing, builder->project->characters.list) {
        for (guint i = 0; thing->offers && i < thing->offers->len; i++) {
            g_hash_table_add(offered, thing->offers->pdata[i]);
        }
    }
    FOR_EACH (const Behaviour, action, builder->project->actions.list) {
        if (action->sort == MIEN_SORT_THING && action->named.taken &&
            !is_switched_off(action->named.node) && !action->named.place.source->library_name &&
            !g_hash_table_contains(offered, action)) {
            hint(report(builder->diagnostics, action->named.place, CODE_NO_EFFECT,
                        "no thing offers '%s', so it can never be chosen", action->named.id),
                 "put <offer action=\"%s\"/> in a <thing>", action->named.id);
        }
    }
}

void read_behaviours(Builder *builder)
{
    const Project *project = builder->project;
    read_each(builder, &project->actions, read_action);
    read_each(builder, &project->goals, read_goal);
    read_each(builder, &project->routines, read_routine);
    if (builder->diagnostics->errors == 0) {
        warn_of_unoffered(builder);
    }
}
