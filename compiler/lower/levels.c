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
        return;
    }
    measure->is_live |= mien_operation_of(step->opcode)->reads != MIEN_READS_NOTHING;
    if (step->body) {
        Measure inner = expression_measure(levels, step->body, NO_STORE);
        raise_to(measure, inner.level, inner.nesting + 1);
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
        measure.is_live |= part.is_live;
    }
    Measure start = expression_measure(levels, start_on_reading(trait), trait_store(trait));
    raise_to(&measure, start.level, start.nesting);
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
