/* Decides what goes into the blob from files that are included with `only`: the ids that it lists,
 * and whatever the rest of the project refers to. So leaving something out never breaks what is
 * left in. */
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

/* False if there is no such id. */
static bool take_by_id(const Project *project, const char *id)
{
    const Registry *registries[] = {&project->traits,      &project->choices, &project->characters,
                                    &project->populations, &project->roles,   &project->events,
                                    &project->actions,     &project->goals,   &project->routines,
                                    &project->rules,       &project->statuses};
    const Model *model = g_hash_table_lookup(project->models.by_id, id);
    bool found = model != NULL;
    for (guint i = 0; model && i < model->members->len; i++) {
        ((Named *)model->members->pdata[i])->taken = true;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(registries); i++) {
        Named *named = g_hash_table_lookup(registries[i]->by_id, id);
        if (named) {
            named->taken = true;
            found = true;
        }
    }
    return found;
}

static void take_listed(Builder *builder, const Attribute *only)
{
    const Project *project = builder->project;
    const Registry *suggested[] = {&project->models,      &project->traits,     &project->choices,
                                   &project->populations, &project->characters, &project->events,
                                   &project->rules};
    g_auto(GStrv) ids = split_words(only->text, ",");
    for (char **id = ids; *id; id++) {
        if (take_by_id(project, *id) || may_be_lost(builder, NULL, *id)) {
            continue;
        }
        Suggestion suggestion = {.wanted = *id};
        for (size_t i = 0; i < G_N_ELEMENTS(suggested); i++) {
            suggestion_offer_keys(&suggestion, suggested[i]->by_id, builder->diagnostics);
        }
        hint_suggestion(report(builder->diagnostics, attribute_place(only), CODE_UNKNOWN_NAME,
                               "there is nothing called '%s' to take", *id),
                        &suggestion, "list ids such as model.trait, with spaces between");
    }
}

static void take_candidates(const Population *population)
{
    FOR_EACH (const Subset, subset, population->subsets) {
        for (guint i = 0; i < subset->candidates->len; i++) {
            g_array_index(subset->candidates, SubsetCandidate, i).trait->named.taken = true;
        }
    }
}

static void take_for_populations(const Project *project)
{
    FOR_EACH (Population, population, project->populations.list) {
        for (Population *at = population->like; population->named.taken && at; at = at->like) {
            at->named.taken = true;
        }
    }
    FOR_EACH (Population, population, project->populations.list) {
        for (guint i = 0; population->named.taken && i < population->members->len; i++) {
            g_array_index(population->members, Member, i).character->named.taken = true;
        }
        for (guint i = 0; population->named.taken && i < population->variations->len; i++) {
            const Variation *variation = &g_array_index(population->variations, Variation, i);
            variation->trait->named.taken |= !variation->is_matched;
        }
        if (population->named.taken) {
            take_candidates(population);
        }
    }
}

static void take(void *named)
{
    if (named) {
        ((Named *)named)->taken = true;
    }
}

static void take_all(const GPtrArray *list)
{
    for (guint i = 0; list && i < list->len; i++) {
        take(list->pdata[i]);
    }
}

static void take_ties_and_offers(const Character *character)
{
    take_all(character->offers);
    for (guint t = 0; character->ties && t < character->ties->len; t++) {
        const Tie *tie = character->ties->pdata[t];
        take_all(tie->roles);
        for (guint i = 0; i < tie->sets->len; i++) {
            take(g_array_index(tie->sets, Set, i).trait);
        }
    }
}

static void take_for_characters(const Project *project)
{
    FOR_EACH (Character, character, project->characters.list) {
        Character *at = character->named.taken ? character->like : NULL;
        for (; at && !at->named.taken; at = at->like) {
            at->named.taken = true;
        }
    }
    FOR_EACH (Character, character, project->characters.list) {
        for (uint32_t i = 0; character->named.taken && i < character->set_count; i++) {
            character->sets[i].trait->named.taken = true;
        }
        if (character->named.taken) {
            take_ties_and_offers(character);
        }
    }
}

typedef struct Taker {
    const Project *project;
    bool *walked;       /* for each expression, since all the leaves of a model may share one */
    GPtrArray *waiting; /* traits whose inputs are still to be taken */
    bool must_repeat;   /* something was taken that needs another round */
} Taker;

static void take_trait(Trait *trait, Taker *taker)
{
    if (trait && !trait->named.taken) {
        trait->named.taken = true;
        g_ptr_array_add(taker->waiting, trait);
    }
}

static void take_for_next_round(void *named, Taker *taker)
{
    taker->must_repeat |= named && !((Named *)named)->taken;
    take(named);
}

/* A word may be a tag, which takes nothing. An action's id takes only its event. */
static void take_word(const Registry *registry, const char *word, Taker *taker)
{
    Named *named = word ? g_hash_table_lookup(registry->by_id, word) : NULL;
    taker->must_repeat |= named && !named->taken;
    take(named);
}

static void take_who(Who who, Taker *taker)
{
    take_word(&taker->project->characters, who.name, taker);
}

static void take_for_expression(const Expression *expression, Taker *taker)
{
    if (!expression || taker->walked[expression->number]) {
        return;
    }
    taker->walked[expression->number] = true;
    for (uint32_t i = 0; i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        const Project *project = taker->project;
        take_trait(step->trait, taker);
        take(step->role);
        take_for_next_round(step->status, taker);
        take(step->policy);
        take_who(step->who, taker);
        take_who(step->other, taker);
        take_word(step->opcode == MIEN_OP_IS ? &project->characters : &project->events, step->word,
                  taker);
        take_for_expression(step->body, taker);
    }
}

static void take_for_criteria(const GArray *criteria, Taker *taker)
{
    for (guint i = 0; criteria && i < criteria->len; i++) {
        take_for_expression(g_array_index(criteria, Criterion, i).expression, taker);
    }
}

static void take_for_choice(const Choice *choice, Taker *taker)
{
    FOR_EACH (const Option, option, choice->options) {
        take_for_criteria(option->criteria, taker);
        take(option->line ? option->line->event : NULL);
    }
    take(choice->event);
}

static void take_for_effects(const GPtrArray *effects, Taker *taker)
{
    for (guint i = 0; effects && i < effects->len; i++) {
        const Effect *effect = effects->pdata[i];
        take_trait(effect->trait, taker);
        take(effect->event);
        take(effect->role);
        take_for_next_round(effect->status, taker);
        take_for_next_round(effect->choice, taker);
        take_who(effect->who, taker);
        take_who(effect->other, taker);
        take_who(effect->recipient, taker);
        take_who(effect->item, taker);
        take_word(&taker->project->events, effect->word, taker);
        take_for_expression(effect->condition, taker);
        take_for_expression(effect->amount, taker);
        take_for_expression(effect->confidence.expression, taker);
    }
}

static void take_for_behaviour(const Behaviour *behaviour, Taker *taker)
{
    take(behaviour->role);
    take(behaviour->event);
    take_for_criteria(behaviour->criteria, taker);
    take_for_criteria(behaviour->consent, taker);
    take_for_criteria(behaviour->wants, taker);
    take_for_effects(behaviour->effects, taker);
    take_for_expression(behaviour->duration.expression, taker);
    take_for_expression(behaviour->cooldown.expression, taker);
    take_for_expression(behaviour->cost.expression, taker);
    for (guint i = 0; behaviour->steps && i < behaviour->steps->len; i++) {
        const RoutineStep *step = behaviour->steps->pdata[i];
        take(step->action);
        take_word(&taker->project->characters, step->word, taker);
        take_for_expression(step->condition, taker);
    }
}

static void take_for_rule(const Rule *rule, Taker *taker)
{
    for (char **word = rule->on; word && *word; word++) {
        take_word(&taker->project->events, *word, taker);
    }
    take_for_expression(rule->condition, taker);
    take_for_effects(rule->effects, taker);
}

/* Routines can take actions, and actions and rules can take events, so they go in that order. */
static void take_for_behaviours_and_rules(const Project *project, Taker *taker)
{
    const Registry *behaviours[] = {&project->routines, &project->goals, &project->actions};
    for (size_t i = 0; i < G_N_ELEMENTS(behaviours); i++) {
        FOR_EACH (const Behaviour, behaviour, behaviours[i]->list) {
            if (behaviour->named.taken) {
                take_for_behaviour(behaviour, taker);
            }
        }
    }
    FOR_EACH (const Rule, rule, project->rules.list) {
        if (rule->named.taken) {
            take_for_rule(rule, taker);
        }
    }
    FOR_EACH (const Event, event, project->events.list) {
        take_for_expression(event->named.taken ? event->amount.expression : NULL, taker);
    }
}

static void take_for_status(const Status *status, Taker *taker)
{
    take_for_expression(status->lasts.expression, taker);
    take_for_expression(status->condition, taker);
    FOR_EACH (const Modifier, modifier, status->modifiers) {
        take_trait(modifier->trait, taker);
    }
}

static void take_for_traits(const Project *project, Taker *taker)
{
    GPtrArray *waiting = taker->waiting;
    FOR_EACH (Trait, trait, project->traits.list) {
        if (trait->named.taken) {
            g_ptr_array_add(waiting, trait);
        }
    }
    FOR_EACH (const Choice, choice, project->choices.list) {
        if (choice->named.taken) {
            take_for_choice(choice, taker);
        }
    }
    take_for_behaviours_and_rules(project, taker);
    FOR_EACH (const Status, status, project->statuses.list) {
        if (status->named.taken) {
            take_for_status(status, taker);
        }
    }
    while (waiting->len > 0) {
        const Trait *trait = g_ptr_array_remove_index_fast(waiting, waiting->len - 1);
        for (uint32_t i = 0; i < trait->link_count; i++) {
            take_trait(trait->links[i].to, taker);
        }
        take_for_expression(trait->reading, taker);
        for (guint i = 0; trait->modifiers && i < trait->modifiers->len; i++) {
            take_for_next_round(((const Modifier *)trait->modifiers->pdata[i])->status, taker);
        }
        take_for_expression(trait->start_expression, taker);
        if (trait->drift) {
            take_for_expression(trait->drift->rest, taker);
            take_for_expression(trait->drift->pace, taker);
        }
    }
}

void take_needed(Builder *builder)
{
    const Project *project = builder->project;
    FOR_EACH (const File, file, project->files) {
        FOR_EACH_CHILD (include, file->root, ELEMENT_INCLUDE) {
            const Attribute *only = node_attribute(include, FIELD_ONLY);
            if (only && file->whole) {
                take_listed(builder, only);
            }
        }
    }
    take_for_populations(project);
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_autofree bool *walked = g_new0(bool, project->expression_count);
    for (Taker taker = {project, walked, waiting, true}; taker.must_repeat;) {
        taker.must_repeat = false;
        take_for_characters(project);
        take_for_traits(project, &taker);
    }
    FOR_EACH (const Role, role, project->roles.list) {
        take(role->named.taken ? role->inverse : NULL);
    }
}
