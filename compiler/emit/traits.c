/* Emits traits, with their terms, parts and drift. */
#include "compiler/emit/emit.h"

/* A drift's rest or pace. Drifts in one store that have the same program share one sample of it. */
static mien_parameter emit_parameter(Tables *tables, const Expression *expression, uint32_t store)
{
    double constant = 0;
    if (!expression || expression_is_constant(expression, &constant)) {
        return (mien_parameter){MIEN_NONE, (float)constant};
    }
    mien_sample sample = {
        tables_program_in(tables, expression, store),
        expression_measure(tables->levels, expression, store).is_live ? MIEN_SAMPLE_LIVE : 0};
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
    record.rest = emit_parameter(tables, drift->rest, trait_store(leaf));
    record.pace = emit_parameter(tables, drift->pace, trait_store(leaf));
    return tables_append(tables, MIEN_DRIFTS, &record, 1).first;
}

static void emit_parts(Tables *tables, const Trait *trait)
{
    for (guint i = 0; trait->parts && i < trait->parts->len; i++) {
        const ValuePart *part = &g_array_index(trait->parts, ValuePart, i);
        mien_part_record record = {trait->named.index, part->kind,
                                   .what = part->what ? part->what->index : MIEN_NONE};
        record.name = tables_string(tables, part->name);
        record.amount = tables_amount_in(tables, part->amount, trait_store(trait));
        tables_append(tables, MIEN_PARTS, &record, 1);
    }
}

/* The section is left out if all are 1, as they are when no linked trait links to another. */
static void emit_compliances(Tables *tables)
{
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(float));
    bool is_needed = false;
    FOR_EACH (const Trait, trait, tables->project->numbered) {
        for (uint32_t i = 0; i < trait->term_count; i++) {
            float compliance = (float)trait->terms[i].compliance;
            g_array_append_val(all, compliance);
            is_needed |= compliance != 1;
        }
    }
    tables_append(tables, MIEN_COMPLIANCES, all->data, is_needed ? all->len : 0);
}

static void emit_trait(Tables *tables, const Trait *trait, const bool *drift_inputs)
{
    mien_trait record = {
        .form = (uint8_t)trait->form,
        .level = (uint8_t)trait_measure(tables->levels, trait).level,
        .flags = (drift_inputs[trait->named.index] ? MIEN_TRAIT_DIRTIES_DRIFT : 0) |
                 (trait->values ? MIEN_TRAIT_NAMED : 0),
        .scope = (uint8_t)trait->model->scope,
        .min = (float)trait->min,
        .max = (float)trait->max,
        .start = (float)trait->start,
    };
    /* These calls append to sections, so they cannot go in the initialiser, whose order is not
     * defined. */
    record.label = tables_label(tables, MIEN_TRAITS, &trait->named, trait->named.id);
    record.aspect = tables_string(tables, trait->model->aspect);
    record.low = tables_string(tables, trait->low_label);
    record.high = tables_string(tables, trait->high_label);
    record.program = tables_program_in(tables, trait->reading, trait_store(trait));
    record.start_program = tables_program_in(tables, trait->start_expression, trait_store(trait));
    record.drift = trait->drift ? emit_drift(tables, trait) : MIEN_NONE;
    record.terms = (mien_span){tables_count(tables, MIEN_TERMS), trait->term_count};
    for (uint32_t i = 0; i < trait->term_count; i++) {
        mien_term term = {trait->terms[i].trait, (float)trait->terms[i].weight};
        tables_append(tables, MIEN_TERMS, &term, 1);
    }
    tables_append(tables, MIEN_TRAITS, &record, 1);
    emit_parts(tables, trait);
}

void emit_traits(Tables *tables, const bool *drift_inputs)
{
    const Project *project = tables->project;
    guint next = 0;
    for (uint32_t store = 0; store < MIEN_STORES; store++) {
        uint32_t first_leaf = next;
        uint32_t first_drift = tables_count(tables, MIEN_DRIFTS);
        uint32_t first_sample = tables_count(tables, MIEN_SAMPLES);
        while (next < project->leaf_count && trait_store(project->numbered->pdata[next]) == store) {
            emit_trait(tables, project->numbered->pdata[next++], drift_inputs);
        }
        tables->summary.extents[store] =
            (mien_extent){tables_since(tables, MIEN_TRAITS, first_leaf),
                          tables_since(tables, MIEN_DRIFTS, first_drift),
                          tables_since(tables, MIEN_SAMPLES, first_sample)};
    }
    while (next < project->numbered->len) {
        emit_trait(tables, project->numbered->pdata[next++], drift_inputs);
    }
    emit_compliances(tables);
}
