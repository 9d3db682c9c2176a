/* Works out levels and nesting from the leaves up. */
#include "compiler/lower/levels.h"

/* All the leaves of a model may share an expression, so its latest measure is kept. */
typedef struct CachedMeasure {
    Measure measure;
    uint32_t store;
    bool is_known;
} CachedMeasure;

struct Levels {
    Measure *traits;
    CachedMeasure *expressions;
};

Measure trait_measure(const Levels *levels, const Trait *trait)
{
    return levels->traits[trait->named.index];
}

static void raise_to(Measure *measure, uint32_t level, uint32_t nesting)
{
    measure->level = MAX(measure->level, level);
    measure->nesting = MAX(measure->nesting, nesting);
}

static void add_visits(Measure *measure, uint32_t times, uint32_t visits)
{
    measure->visits = MIN(measure->visits + times * MAX(visits, 1), MAX_VISITS + 1);
}

/* Whether a step loads a trait of the owner that the expression is evaluated for. */
static bool is_own(const Step *load, uint32_t store)
{
    return trait_store(load->trait) == store &&
           mien_is_own_subject(store, load->who.subject, load->other.subject);
}

static void measure_step(Levels *levels, const Step *step, uint32_t store, Measure *measure)
{
    if (step->trait) {
        Measure read = trait_measure(levels, step->trait);
        bool is_other = !is_own(step, store);
        raise_to(measure, read.level + 1, read.nesting + is_other);
        measure->is_live |= read.is_live || is_other;
        /* The owner's own traits are worked out once, however often they are read. */
        if (is_other && read.nesting > 0) {
            add_visits(measure, 1, read.visits);
        }
        measure->visits = MAX(measure->visits, read.visits);
        return;
    }
    measure->is_live |= mien_operation_of(step->opcode)->reads != MIEN_READS_NOTHING;
    if (step->body) {
        Measure inner = expression_measure(levels, step->body, NO_STORE);
        raise_to(measure, inner.level, inner.nesting + 1);
        /* The most that each collection holds in a world with the default options. */
        static const uint32_t sizes[] = {[MIEN_OVER_NOTHING] = 1,
                                         [MIEN_OVER_TIES] = 8,
                                         [MIEN_OVER_MEMORIES] = 16,
                                         [MIEN_OVER_PERCEIVED] = 16};
        add_visits(measure, sizes[step->over], inner.visits);
    }
}

Measure expression_measure(Levels *levels, const Expression *expression, uint32_t store)
{
    if (!expression) {
        return (Measure){0};
    }
    CachedMeasure *cached = &levels->expressions[expression->number];
    if (!cached->is_known || cached->store != store) {
        *cached = (CachedMeasure){.store = store, .is_known = true};
        for (uint32_t i = 0; i < expression->count; i++) {
            measure_step(levels, &expression->steps[i], store, &cached->measure);
        }
    }
    return cached->measure;
}

static Measure measure_trait(Levels *levels, const Trait *trait)
{
    Measure measure = expression_measure(levels, trait->reading, trait_store(trait));
    measure.is_live |= trait->drift != NULL;
    for (uint32_t i = 0; i < trait->term_count; i++) {
        Measure part = levels->traits[trait->terms[i].trait];
        raise_to(&measure, part.level + 1, part.nesting);
        measure.visits = MAX(measure.visits, part.visits);
        measure.is_live |= part.is_live;
    }
    Measure start = expression_measure(levels, start_on_reading(trait), trait_store(trait));
    raise_to(&measure, start.level, start.nesting);
    measure.visits = MAX(measure.visits, start.visits);
    return measure;
}

Levels *measure_traits(Builder *builder)
{
    Pool *pool = builder->scratch;
    Levels *levels = POOL_NEW(pool, Levels, 1);
    levels->traits = POOL_NEW(pool, Measure, builder->ordered->len);
    levels->expressions = POOL_NEW(pool, CachedMeasure, builder->project->expression_count);
    FOR_EACH (const Trait, trait, builder->ordered) {
        levels->traits[trait->named.index] = measure_trait(levels, trait);
    }
    return levels;
}
