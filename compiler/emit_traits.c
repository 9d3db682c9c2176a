#include "compiler/emit.h"
#include "compiler/expression.h"

static void find_levels(const Project *project)
{
    FOR_EACH (Trait, trait, project->ordered) {
        for (uint32_t i = 0; i < trait->term_count; i++) {
            const Trait *part = project->numbered->pdata[trait->terms[i].trait];
            trait->level = MAX(trait->level, part->level + 1);
        }
        for (uint32_t i = 0; trait->expression && i < trait->expression->count; i++) {
            const Trait *input = trait->expression->steps[i].trait;
            trait->level = MAX(trait->level, input ? input->level + 1 : 0);
        }
    }
}

static void mark_sampled(const Expression *expression)
{
    for (uint32_t i = 0; expression && i < expression->count; i++) {
        if (expression->steps[i].trait) {
            expression->steps[i].trait->sampled = true;
        }
    }
}

/* Works out which writes drift must hear of. Gives whether any drift reads a leaf that drifts. */
static bool trace_drift(const Project *project)
{
    const GPtrArray *ordered = project->ordered;
    FOR_EACH (const Trait, trait, ordered) {
        if (trait->drift) {
            mark_sampled(trait->drift->rest);
            mark_sampled(trait->drift->pace);
        }
    }
    bool coupled = false;
    for (guint at = ordered->len; at-- > 0;) {
        const Trait *trait = ordered->pdata[at];
        if (trait->sampled) {
            coupled |= trait->drift != NULL;
            mark_sampled(trait->expression);
            for (uint32_t i = 0; i < trait->link_count; i++) {
                trait->links[i].to->sampled = true;
            }
        }
    }
    FOR_EACH (Trait, trait, ordered) {
        trait->stirs = trait->sampled || trait->drift;
        for (uint32_t i = 0; i < trait->link_count; i++) {
            trait->stirs |= trait->links[i].to->stirs;
        }
    }
    return coupled;
}

static mien_parameter emit_parameter(Tables *tables, const Expression *expression)
{
    double constant = 0;
    if (!expression || expression_is_constant(expression, &constant)) {
        return (mien_parameter){MIEN_NONE, (float)constant};
    }
    return (mien_parameter){tables_sample(tables, expression), 0};
}

static uint32_t emit_drift(Tables *tables, const Trait *leaf)
{
    const Drift *drift = leaf->drift;
    mien_drift record = {.leaf = leaf->named.index, .motion = (uint16_t)drift->motion};
    record.flags = drift->starts_at_rest ? MIEN_DRIFT_STARTS_AT_REST : 0;
    record.rest = emit_parameter(tables, drift->rest);
    record.pace = emit_parameter(tables, drift->pace);
    return tables_append(tables, MIEN_DRIFTS, &record, 1).first;
}

static const char *text_of(const Trait *trait, Field field)
{
    const Attribute *attribute = trait_attribute(trait, field);
    return attribute ? attribute->text : NULL;
}

static void emit_trait(Tables *tables, Trait *trait)
{
    trait->named.name = text_of(trait, FIELD_NAME);
    mien_trait record = {
        .form = (uint8_t)trait->form,
        .level = (uint8_t)trait->level,
        .flags = trait->stirs ? MIEN_TRAIT_STIRS : 0,
        .min = (float)trait->min,
        .max = (float)trait->max,
        .start = (float)trait->start,
    };
    /* One at a time: the order of an initialiser's calls is not defined, and these append. */
    record.label = tables_label(tables, MIEN_TRAITS, &trait->named, trait->named.id);
    record.aspect = tables_string(tables, node_text(trait->model->named.node, FIELD_ASPECT, NULL));
    record.low = tables_string(tables, text_of(trait, FIELD_LOW_POLE));
    record.high = tables_string(tables, text_of(trait, FIELD_HIGH_POLE));
    record.program = trait->expression ? tables_program(tables, trait->expression) : MIEN_NONE;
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
    find_levels(tables->project);
    tables->summary.flags = trace_drift(tables->project) ? MIEN_SUMMARY_COUPLED : 0;
    FOR_EACH (Trait, trait, tables->project->numbered) {
        emit_trait(tables, trait);
    }
}
