#include "compiler/emit/emit.h"

static uint32_t store_of(const Trait *trait)
{
    return mien_store_for(trait->model->scope);
}

static void measure_expression(Trait *trait, const Expression *expression)
{
    const Findings *findings = expression_measure(expression, store_of(trait));
    trait->level = MAX(trait->level, findings->level);
    trait->nesting = MAX(trait->nesting, findings->nesting);
}

static void measure_traits(const Project *project)
{
    FOR_EACH (Trait, trait, project->ordered) {
        trait->is_live =
            trait->drift || expression_measure(trait->expression, store_of(trait))->is_live;
        for (uint32_t i = 0; i < trait->term_count; i++) {
            const Trait *part = project->numbered->pdata[trait->terms[i].trait];
            trait->level = MAX(trait->level, part->level + 1);
            trait->nesting = MAX(trait->nesting, part->nesting);
            trait->is_live |= part->is_live;
        }
        measure_expression(trait, trait->expression);
        measure_expression(trait, start_on_reading(trait));
    }
}

static void mark_sampled(const Expression *expression)
{
    if (!expression || expression->findings->is_sampled) {
        return;
    }
    expression->findings->is_sampled = true;
    for (uint32_t i = 0; i < expression->read_count; i++) {
        expression->reads[i]->sampled = true;
    }
}

/* Works out which writes drift must hear of. */
static void trace_drift(const Project *project)
{
    const GPtrArray *ordered = project->ordered;
    FOR_EACH (const Trait, trait, ordered) {
        if (trait->drift) {
            mark_sampled(trait->drift->rest);
            mark_sampled(trait->drift->pace);
        }
    }
    for (guint at = ordered->len; at-- > 0;) {
        const Trait *trait = ordered->pdata[at];
        if (trait->sampled) {
            mark_sampled(trait->expression);
            for (uint32_t i = 0; i < trait->link_count; i++) {
                trait->links[i].to->sampled = true;
            }
        }
    }
    FOR_EACH (Trait, trait, ordered) {
        trait->dirties_drift = trait->sampled || trait->drift;
        for (uint32_t i = 0; i < trait->link_count; i++) {
            trait->dirties_drift |= trait->links[i].to->dirties_drift;
        }
    }
}

static mien_parameter emit_parameter(Tables *tables, const Expression *expression, uint32_t store)
{
    double constant = 0;
    if (!expression || expression_is_constant(expression, &constant)) {
        return (mien_parameter){MIEN_NONE, (float)constant};
    }
    mien_sample sample = {tables_program_in(tables, expression, store),
                          expression_measure(expression, store)->is_live ? MIEN_SAMPLE_LIVE : 0};
    const uint32_t content[] = {sample.program, store};
    mien_parameter parameter = {0, 0};
    if (tables_is_new(tables, MIEN_SAMPLES, content, sizeof content, &parameter.sample)) {
        tables_append(tables, MIEN_SAMPLES, &sample, 1);
    }
    return parameter;
}

static uint32_t emit_drift(Tables *tables, const Trait *leaf)
{
    const Drift *drift = leaf->drift;
    mien_drift record = {.leaf = leaf->named.index, .motion = drift->motion};
    record.rest = emit_parameter(tables, drift->rest, store_of(leaf));
    record.pace = emit_parameter(tables, drift->pace, store_of(leaf));
    return tables_append(tables, MIEN_DRIFTS, &record, 1).first;
}

static void emit_trait(Tables *tables, Trait *trait)
{
    mien_trait record = {
        .form = (uint8_t)trait->form,
        .level = (uint8_t)trait->level,
        .flags = trait->dirties_drift ? MIEN_TRAIT_DIRTIES_DRIFT : 0,
        .scope = (uint8_t)trait->model->scope,
        .min = (float)trait->min,
        .max = (float)trait->max,
        .start = (float)trait->start,
    };
    /* One at a time: the order of an initialiser's calls is not defined, and these append. */
    record.label = tables_label(tables, MIEN_TRAITS, &trait->named, trait->named.id);
    record.aspect = tables_string(tables, trait->model->aspect);
    record.low = tables_string(tables, trait->low_label);
    record.high = tables_string(tables, trait->high_label);
    record.program = tables_program_in(tables, trait->expression, store_of(trait));
    record.start_program = tables_program_in(tables, trait->start_expression, store_of(trait));
    record.drift = trait->drift ? emit_drift(tables, trait) : MIEN_NONE;
    record.terms = (mien_span){tables_count(tables, MIEN_TERMS), trait->term_count};
    for (uint32_t i = 0; i < trait->term_count; i++) {
        mien_term term = {trait->terms[i].trait, (float)trait->terms[i].weight};
        tables_append(tables, MIEN_TERMS, &term, 1);
    }
    tables_append(tables, MIEN_TRAITS, &record, 1);
}

void emit_traits(Tables *tables)
{
    const Project *project = tables->project;
    measure_traits(project);
    trace_drift(project);
    guint next = 0;
    for (uint32_t store = 0; store < MIEN_STORES; store++) {
        uint32_t first_leaf = next;
        uint32_t first_drift = tables_count(tables, MIEN_DRIFTS);
        uint32_t first_sample = tables_count(tables, MIEN_SAMPLES);
        while (next < project->leaf_count && store_of(project->numbered->pdata[next]) == store) {
            emit_trait(tables, project->numbered->pdata[next++]);
        }
        tables->summary.extents[store] =
            (mien_extent){tables_since(tables, MIEN_TRAITS, first_leaf),
                          tables_since(tables, MIEN_DRIFTS, first_drift),
                          tables_since(tables, MIEN_SAMPLES, first_sample)};
    }
    while (next < project->numbered->len) {
        emit_trait(tables, project->numbered->pdata[next++]);
    }
}
