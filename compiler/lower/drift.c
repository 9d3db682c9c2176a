/* Finds the traits that drift depends on. When one of them is set, the runtime must bring drifting
 * leaves up to date and work out their rests and paces again. Other sets can skip that. */
#include "compiler/lower/passes.h"
#include "compiler/model/traits.h"

typedef struct Marks {
    bool *is_read; /* for each trait: some drift reads it, perhaps through other traits */
    bool *walked;  /* for each expression, since all the leaves of a model may share one */
} Marks;

static void mark_reads(Marks marks, const Expression *expression)
{
    if (!expression || marks.walked[expression->number]) {
        return;
    }
    marks.walked[expression->number] = true;
    for (uint32_t i = 0; i < expression->read_count; i++) {
        marks.is_read[expression->reads[i]->named.index] = true;
    }
}

static void mark_all_reads(Marks marks, const GPtrArray *ordered)
{
    FOR_EACH (const Trait, trait, ordered) {
        if (trait->drift) {
            mark_reads(marks, trait->drift->rest);
            mark_reads(marks, trait->drift->pace);
        }
    }
    for (guint at = ordered->len; at-- > 0;) {
        const Trait *trait = ordered->pdata[at];
        if (marks.is_read[trait->named.index]) {
            mark_reads(marks, trait->reading);
            for (uint32_t i = 0; i < trait->link_count; i++) {
                marks.is_read[trait->links[i].to->named.index] = true;
            }
        }
    }
}

const bool *find_drift_inputs(Builder *builder)
{
    const GPtrArray *ordered = builder->ordered;
    g_autofree bool *is_read = g_new0(bool, ordered->len);
    g_autofree bool *walked = g_new0(bool, builder->project->expression_count);
    mark_all_reads((Marks){is_read, walked}, ordered);

    /* Setting a linked trait sets those under it. */
    bool *matters = POOL_NEW(builder->scratch, bool, ordered->len);
    FOR_EACH (const Trait, trait, ordered) {
        uint32_t index = trait->named.index;
        matters[index] = is_read[index] || trait->drift;
        for (uint32_t i = 0; i < trait->link_count; i++) {
            matters[index] |= matters[trait->links[i].to->named.index];
        }
    }
    return matters;
}
