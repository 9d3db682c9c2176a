/* Finds a thing's trait that is used on a character, and a character's that is used on a thing.
 * Both sorts store every such trait, so the mistake is silent: it reads the trait's start. */
#include "compiler/lint/lint.h"
#include "compiler/model/choices.h"
#include "compiler/model/scenario.h"
#include "compiler/source/node.h"

/* The sort that each subject is sure to be, or MIEN_SORT_NOBODY if it could be either. */
typedef struct Sorts {
    mien_sort self;
    mien_sort target;
    mien_sort actor;
    const Scenario *scenario; /* whose spawns may be named, or null */
} Sorts;

typedef struct SortChecker {
    Builder *builder;
    GHashTable *shared;  /* the Models that the content sets on the other sort, and so means to */
    GHashTable *visited; /* Expressions, since many leaves may share one */
} SortChecker;

static mien_sort sort_of_model(const Model *model)
{
    if (model->scope == MIEN_OF_CHARACTERS) {
        return MIEN_SORT_CHARACTER;
    }
    return model->scope == MIEN_OF_THINGS ? MIEN_SORT_THING : MIEN_SORT_NOBODY;
}

static mien_sort sort_if(bool is_thing)
{
    return is_thing ? MIEN_SORT_THING : MIEN_SORT_CHARACTER;
}

static mien_sort sort_of_name(const Project *project, const Scenario *scenario, const char *id)
{
    if (scenario && g_hash_table_contains(scenario->cast, id)) {
        const Spawn *spawn = g_hash_table_lookup(scenario->by_id, id);
        return spawn ? sort_if(spawn_is_thing(spawn)) : MIEN_SORT_NOBODY;
    }
    const Character *character = g_hash_table_lookup(project->characters.by_id, id);
    return character ? sort_if(character->is_thing) : MIEN_SORT_NOBODY;
}

static mien_sort sort_of_subject(const Project *project, Sorts sorts, Who who)
{
    switch (who.subject) {
    case MIEN_SELF:
        return sorts.self;
    case MIEN_TARGET:
        return sorts.target;
    case MIEN_ACTOR:
        return sorts.actor;
    case MIEN_FIRST_NAMED:
        return sort_of_name(project, sorts.scenario, who.name);
    default:
        return MIEN_SORT_NOBODY;
    }
}

/* ---- Expressions ---------------------------------------------------------------------------- */

static void check_use(const SortChecker *checker, Sorts sorts, const Trait *trait, Who who,
                      Place place)
{
    static const char *const nouns[] = {"", "character", "thing"};
    static const char *const pronouns[] = {"self", "target", "actor"};
    mien_sort wanted = sort_of_model(trait->model);
    mien_sort found = sort_of_subject(checker->builder->project, sorts, who);
    if (wanted == MIEN_SORT_NOBODY || found == MIEN_SORT_NOBODY || found == wanted ||
        place.source->library_name || g_hash_table_contains(checker->shared, trait->model)) {
        return;
    }
    Diagnostic *warning =
        report(checker->builder->diagnostics, place, CODE_WRONG_SORT,
               "%s is a trait of %ss, and here %s is a %s", trait->named.id, nouns[wanted],
               who.name ? who.name : pronouns[who.subject], nouns[found]);
    if (sorts.target == wanted || sorts.self == wanted) {
        hint(warning, "did you mean %s.%s?", sorts.target == wanted ? "target" : "self",
             trait->named.id);
    } else {
        hint(warning, "name a %s before the trait, or give its model scope=\"%s\"", nouns[wanted],
             nouns[found]);
    }
}

static void check_expression(const SortChecker *checker, Sorts sorts, const Expression *expression)
{
    if (!expression || !g_hash_table_add(checker->visited, (void *)expression)) {
        return;
    }
    for (uint32_t i = 0; i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        if (step->opcode == MIEN_OP_LOAD) {
            check_use(checker, sorts, step->trait, step->who, expression_place(expression));
        }
        check_expression(checker, sorts, step->body);
    }
}

static void check_criteria(const SortChecker *checker, Sorts sorts, const GArray *criteria)
{
    for (guint i = 0; criteria && i < criteria->len; i++) {
        check_expression(checker, sorts, g_array_index(criteria, Criterion, i).expression);
    }
}

static void check_effects(const SortChecker *checker, Sorts sorts, const GPtrArray *effects)
{
    for (guint i = 0; effects && i < effects->len; i++) {
        const Effect *effect = effects->pdata[i];
        const Attribute *to = node_attribute(effect->node, FIELD_EFFECT_TO);
        if (effect->trait && to) {
            check_use(checker, sorts, effect->trait, effect->who, attribute_place(to));
        }
        check_expression(checker, sorts, effect->condition);
        check_expression(checker, sorts, effect->amount);
        check_expression(checker, sorts, effect->confidence.expression);
    }
}

/* ---- Definitions ---------------------------------------------------------------------------- */

static void check_trait(const SortChecker *checker, const Trait *trait)
{
    bool is_shared = g_hash_table_contains(checker->shared, trait->model);
    Sorts sorts = {.self = is_shared ? MIEN_SORT_NOBODY : sort_of_model(trait->model)};
    check_expression(checker, sorts, trait->expression);
    check_expression(checker, sorts, trait->start_expression);
    if (trait->drift) {
        check_expression(checker, sorts, trait->drift->rest);
        check_expression(checker, sorts, trait->drift->pace);
    }
}

static void check_status(const SortChecker *checker, const Status *status)
{
    Sorts sorts = {.self = status->scope == MIEN_OF_TIES
                               ? MIEN_SORT_NOBODY
                               : sort_if(status->scope == MIEN_OF_THINGS)};
    check_expression(checker, sorts, status->condition);
    check_expression(checker, sorts, status->lasts.expression);
    FOR_EACH (const Modifier, modifier, status->modifiers) {
        check_expression(checker, sorts, modifier->amount);
    }
}

/* The game may put a choice to a thing, such as a faction. One that is about things, and is in no
 * model, is taken to be for characters. */
static void check_choice(const SortChecker *checker, const Choice *choice)
{
    Sorts sorts = {.target = choice->target};
    if (choice->model) {
        sorts.self = sort_of_model(choice->model);
    } else if (choice->target == MIEN_SORT_THING) {
        sorts.self = MIEN_SORT_CHARACTER;
    }
    FOR_EACH (const Option, option, choice->options) {
        check_criteria(checker, sorts, option->criteria);
    }
}

static void check_behaviour(const SortChecker *checker, const Behaviour *behaviour)
{
    Sorts sorts = {.self = MIEN_SORT_CHARACTER, .target = behaviour->sort};
    check_criteria(checker, sorts, behaviour->criteria);
    check_criteria(checker, sorts, behaviour->consent);
    check_criteria(checker, sorts, behaviour->wants);
    check_effects(checker, sorts, behaviour->effects);
    check_expression(checker, sorts, behaviour->duration.expression);
    check_expression(checker, sorts, behaviour->cooldown.expression);
    check_expression(checker, sorts, behaviour->cost.expression);
    if (behaviour->event) {
        check_expression(checker, sorts, behaviour->event->amount.expression);
    }
    for (guint i = 0; behaviour->steps && i < behaviour->steps->len; i++) {
        check_expression(checker, sorts, ((RoutineStep *)behaviour->steps->pdata[i])->condition);
    }
}

/* From each Rule to the Sorts that all its events agree on. Only an action says what they are. */
static GHashTable *sorts_of_events(const Project *project)
{
    GHashTable *by_rule = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    FOR_EACH (const Event, event, project->events.list) {
        const Behaviour *action = g_hash_table_lookup(project->actions.by_id, event->named.id);
        Sorts own = {.target = action ? action->sort : MIEN_SORT_NOBODY,
                     .actor = action ? MIEN_SORT_CHARACTER : MIEN_SORT_NOBODY};
        FOR_EACH (Rule, rule, event->listeners) {
            Sorts *all = g_hash_table_lookup(by_rule, rule);
            if (all) {
                all->target = all->target == own.target ? own.target : MIEN_SORT_NOBODY;
                all->actor = all->actor == own.actor ? own.actor : MIEN_SORT_NOBODY;
            } else {
                g_hash_table_insert(by_rule, rule, g_memdup2(&own, sizeof own));
            }
        }
    }
    return by_rule;
}

static void check_rules(const SortChecker *checker, const Project *project)
{
    g_autoptr(GHashTable) by_rule = sorts_of_events(project);
    FOR_EACH (const Rule, rule, project->rules.list) {
        const Sorts *of_events = g_hash_table_lookup(by_rule, rule);
        Sorts sorts = of_events ? *of_events : (Sorts){0};
        sorts.self = rule->sort;
        sorts.target = rule->parts == MIEN_AS_TARGET ? rule->sort : sorts.target;
        sorts.actor = rule->parts == MIEN_AS_ACTOR ? rule->sort : sorts.actor;
        if (rule->named.taken) {
            check_expression(checker, sorts, rule->condition);
            check_effects(checker, sorts, rule->effects);
        }
    }
}

static void check_scenario(const SortChecker *checker, const Scenario *scenario)
{
    Sorts sorts = {.scenario = scenario};
    FOR_EACH (const Probe, probe, scenario->probes) {
        check_expression(checker, sorts, probe->expression);
    }
    FOR_EACH (const Moment, moment, scenario->timeline) {
        FOR_EACH (const Cue, cue, moment->cues) {
            check_effects(checker, sorts, cue->effects);
        }
    }
}

/* ---- The pass ------------------------------------------------------------------------------- */

static void note_set(const SortChecker *checker, const Set *set, bool is_thing)
{
    if (sort_of_model(set->trait->model) != sort_if(is_thing)) {
        g_hash_table_add(checker->shared, set->trait->model);
    }
}

static bool is_played(const Scenario *scenario)
{
    return scenario->named.taken && scenario_is_playable(scenario);
}

static void find_shared_models(const SortChecker *checker, const Project *project)
{
    FOR_EACH (const Character, character, project->characters.list) {
        for (uint32_t i = 0; i < character->set_count; i++) {
            note_set(checker, &character->sets[i], character->is_thing);
        }
    }
    FOR_EACH (const Scenario, scenario, project->scenarios.list) {
        for (guint i = 0; is_played(scenario) && i < scenario->spawns->len; i++) {
            const Spawn *spawn = scenario->spawns->pdata[i];
            for (guint at = 0; at < spawn->sets->len; at++) {
                note_set(checker, &g_array_index(spawn->sets, Set, at), spawn_is_thing(spawn));
            }
        }
    }
}

void lint_sorts(Builder *builder)
{
    const Project *project = builder->project;
    g_autoptr(GHashTable) shared = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    SortChecker checker = {builder, shared, visited};
    find_shared_models(&checker, project);
    FOR_EACH (const Trait, trait, project->numbered) {
        check_trait(&checker, trait);
    }
    FOR_EACH (const Choice, choice, project->choices.list) {
        if (choice->named.taken) {
            check_choice(&checker, choice);
        }
    }
    FOR_EACH (const Status, status, project->statuses.list) {
        if (status->named.taken) {
            check_status(&checker, status);
        }
    }
    g_autoptr(GPtrArray) behaviours = taken_behaviours(project);
    FOR_EACH (const Behaviour, behaviour, behaviours) {
        check_behaviour(&checker, behaviour);
    }
    check_rules(&checker, project);
    FOR_EACH (const Scenario, scenario, project->scenarios.list) {
        if (is_played(scenario)) {
            check_scenario(&checker, scenario);
        }
    }
}
