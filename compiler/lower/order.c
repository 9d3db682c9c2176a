/* Numbers the traits, and puts each after those that it reads. That search also finds cycles, and
 * chains that are too deep. */
#include "compiler/check/cycle.h"
#include "compiler/lower/passes.h"
#include "compiler/model/statuses.h"
#include "compiler/source/node.h"

typedef enum Visit { UNSEEN, ON_PATH, IN_REPORTED_CYCLE, DONE } Visit;

typedef struct TraitState {
    Visit visit;
    uint32_t formula_depth; /* the longest chain of expressions under it */
    uint32_t next_input;
} TraitState;

/* All the leaves of a model may share an expression, and only the first of them need walk it. */
typedef struct ExpressionState {
    bool is_done; /* so are all the traits that it reads */
    bool reads_broken;
    uint32_t depth;
} ExpressionState;

typedef struct Search {
    Builder *builder;
    TraitState *traits;
    ExpressionState *expressions;
    GPtrArray *path; /* the traits being visited, each an input of the one before */
} Search;

static TraitState *state_of(const Search *search, const Trait *trait)
{
    return &search->traits[trait->named.index];
}

static uint32_t reads_to_visit(const Search *search, const Expression *expression)
{
    bool is_pending = expression && !search->expressions[expression->number].is_done;
    return is_pending ? expression->read_count : 0;
}

/* A trait that another reads, by a link or else in an expression. */
typedef struct Input {
    Trait *trait; /* null past the last */
    const Link *link;
    const Expression *expression;
} Input;

static Input input_at(const Search *search, const Trait *trait, uint32_t index)
{
    if (index < trait->link_count) {
        return (Input){trait->links[index].to, .link = &trait->links[index]};
    }
    index -= trait->link_count;
    const Expression *expressions[] = {trait->reading, start_on_reading(trait)};
    for (size_t i = 0; i < G_N_ELEMENTS(expressions); i++) {
        uint32_t count = reads_to_visit(search, expressions[i]);
        if (index < count) {
            return (Input){expressions[i]->reads[index], .expression = expressions[i]};
        }
        index -= count;
    }
    return (Input){0};
}

static void finish_expression(const Search *search, Trait *trait, const Expression *expression)
{
    if (!expression) {
        return;
    }
    ExpressionState *state = &search->expressions[expression->number];
    bool is_done = true;
    for (uint32_t i = 0; i < reads_to_visit(search, expression); i++) {
        const Trait *input = expression->reads[i];
        state->depth = MAX(state->depth, state_of(search, input)->formula_depth + 1);
        state->reads_broken |= input->broken;
        is_done &= state_of(search, input)->visit == DONE;
    }
    state->is_done = is_done;
    TraitState *reader = state_of(search, trait);
    reader->formula_depth = MAX(reader->formula_depth, state->depth);
    trait->broken |= state->reads_broken;
}

static void finish_trait(const Search *search, Trait *trait)
{
    TraitState *state = state_of(search, trait);
    for (uint32_t i = 0; i < trait->link_count; i++) {
        const Trait *input = trait->links[i].to;
        trait->link_depth = MAX(trait->link_depth, input->link_depth + 1);
        state->formula_depth = MAX(state->formula_depth, state_of(search, input)->formula_depth);
        trait->broken |= input->broken;
    }
    finish_expression(search, trait, trait->reading);
    finish_expression(search, trait, start_on_reading(trait));
    if (!trait->broken && MAX(trait->link_depth, state->formula_depth) > MAX_DEPTH) {
        g_autofree char *what =
            g_strdup_printf("the chain of %s under %s",
                            trait->link_depth > MAX_DEPTH ? "links" : "formulas", trait->named.id);
        report_limit(search->builder->diagnostics, trait->named.place, what, MAX_DEPTH, "levels");
        trait->broken = true;
    }
    state->visit = DONE;
    g_ptr_array_add(search->builder->ordered, trait);
}

/* An influence that is a step of the cycle from `start` to the end of the path, or null. */
static const Influence *influence_in_cycle(const GPtrArray *path, guint start)
{
    for (guint at = path->len; at-- > start;) {
        const Trait *trait = path->pdata[at];
        const Trait *next = path->pdata[at + 1 < path->len ? at + 1 : start];
        for (uint32_t i = 0; i < trait->influence_count; i++) {
            if (trait->influences[i].from == next) {
                return &trait->influences[i];
            }
        }
    }
    return NULL;
}

static bool reads_trait(const Expression *expression, const Trait *trait)
{
    for (uint32_t i = 0; expression && i < expression->read_count; i++) {
        if (expression->reads[i] == trait) {
            return true;
        }
    }
    return false;
}

/* The same for a modifier whose amount or condition is such a step. */
static const Modifier *modifier_in_cycle(const GPtrArray *path, guint start)
{
    for (guint at = path->len; at-- > start;) {
        const Trait *trait = path->pdata[at];
        const Trait *next = path->pdata[at + 1 < path->len ? at + 1 : start];
        for (guint i = 0; trait->modifiers && i < trait->modifiers->len; i++) {
            const Modifier *modifier = trait->modifiers->pdata[i];
            if (reads_trait(modifier->amount, next) ||
                reads_trait(modifier->status->condition, next)) {
                return modifier;
            }
        }
    }
    return NULL;
}

static void close_cycle(const Search *search, Trait *trait, Input input)
{
    trait->broken = true;
    TraitState *state = state_of(search, input.trait);
    if (state->visit == ON_PATH) {
        guint start = search->path->len - 1;
        while (search->path->pdata[start] != input.trait) {
            start--;
        }
        Place place = input.link ? link_place(input.link) : expression_place(input.expression);
        const Influence *influence = influence_in_cycle(search->path, start);
        const Modifier *modifier = modifier_in_cycle(search->path, start);
        place = modifier ? node_place(modifier->node) : place;
        Diagnostic *cycle =
            report_cycle(search->builder, influence ? node_place(influence->node) : place,
                         "traits read each other", search->path, start);
        if (influence) {
            hint(cycle, "an influence cannot come back round: remove one step of this path, or let "
                        "a leaf drift toward the other trait, with 'rest' and 'half-life'");
        } else if (modifier) {
            hint(cycle,
                 "a status cannot depend on what it modifies: apply it with a rule, and work "
                 "the amount out there, in 'strength'");
        }
        state->visit = IN_REPORTED_CYCLE;
    }
}

static void enter(const Search *search, Trait *trait)
{
    state_of(search, trait)->visit = ON_PATH;
    g_ptr_array_add(search->path, trait);
}

/* Depth first, without recursion, since a chain may be far deeper than is allowed. */
static void visit(const Search *search, Trait *root)
{
    GPtrArray *path = search->path;
    enter(search, root);
    while (path->len > 0) {
        Trait *trait = path->pdata[path->len - 1];
        Input input = input_at(search, trait, state_of(search, trait)->next_input++);
        if (!input.trait) {
            finish_trait(search, trait);
            g_ptr_array_remove_index(path, path->len - 1);
        } else if (state_of(search, input.trait)->visit == UNSEEN) {
            enter(search, input.trait);
        } else if (state_of(search, input.trait)->visit != DONE) {
            close_cycle(search, trait, input);
        }
    }
}

/* The blob has each store's leaves, and then all the traits that are not leaves. */
static int rank_for_blob(const Trait *trait)
{
    return trait->form == MIEN_LEAF ? (int)trait_store(trait) : MIEN_STORES;
}

/* Within a rank they go by id, so that moving a definition changes no bit of any result. */
static int compare_for_blob(const void *left, const void *right)
{
    int by_rank = rank_for_blob(*(Trait *const *)left) - rank_for_blob(*(Trait *const *)right);
    return by_rank ? by_rank : compare_named(left, right);
}

static bool number_traits(Builder *builder)
{
    Project *project = builder->project;
    FOR_EACH (Trait, trait, project->traits.list) {
        if (!trait->named.taken) {
            continue;
        }
        if (project->numbered->len == MIEN_MAX_TRAITS) {
            report_limit(builder->diagnostics, trait->named.place, "the project", MIEN_MAX_TRAITS,
                         "traits");
            return false;
        }
        g_ptr_array_add(project->numbered, trait);
    }
    g_ptr_array_sort(project->numbered, compare_for_blob);
    uint32_t index = 0;
    FOR_EACH (Trait, trait, project->numbered) {
        trait->named.index = index++;
        project->leaf_count += trait->form == MIEN_LEAF;
    }
    return true;
}

bool order_traits(Builder *builder)
{
    if (!number_traits(builder)) {
        return false;
    }
    const Project *project = builder->project;
    g_autofree TraitState *traits = g_new0(TraitState, project->numbered->len);
    g_autofree ExpressionState *expressions = g_new0(ExpressionState, project->expression_count);
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    Search search = {builder, traits, expressions, path};
    FOR_EACH (Trait, trait, project->traits.list) {
        if (trait->named.taken && state_of(&search, trait)->visit == UNSEEN) {
            visit(&search, trait);
        }
    }
    return true;
}
