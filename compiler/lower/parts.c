/* Splits what is read for each trait into the parts that mien_parts lists, so that the runtime need
 * only evaluate them. */
#include "compiler/expr/expression.h"
#include "compiler/lower/passes.h"
#include "compiler/source/text.h"

#include <math.h>

/* A stretch of an expression's code, with the text that it was compiled from. */
typedef struct Addend {
    const Step *steps;
    uint32_t count;
    const char *start;
    const char *end;
    bool is_negated;
} Addend;

static const char *readable_name(const Named *named)
{
    return named->name && *named->name ? named->name : named->id;
}

static void add_part(Builder *builder, Trait *trait, ValuePart part)
{
    trait->parts = trait->parts ? trait->parts : pool_array(builder->pool, sizeof part);
    g_array_append_val(trait->parts, part);
}

/* ---- Formulas and offsets ------------------------------------------------------------------- */

/* A trait, perhaps times a number, goes by that trait's name, and a plain number is the base.
 * Anything else goes by its text. */
static bool is_scaled_trait(const Expression *term)
{
    for (uint32_t i = 0; i < term->count; i++) {
        mien_opcode opcode = term->steps[i].opcode;
        if (opcode != MIEN_OP_LOAD && opcode != MIEN_OP_CONSTANT && opcode != MIEN_OP_MULTIPLY &&
            opcode != MIEN_OP_DIVIDE && opcode != MIEN_OP_NEGATE) {
            return false;
        }
    }
    return true;
}

/* The one trait that a term reads, if asking for that trait's parts would explain the term. */
static const Trait *sole_trait(const Expression *term)
{
    for (uint32_t i = 0; term->read_count == 1 && i < term->count; i++) {
        const Step *step = &term->steps[i];
        if (step->trait &&
            mien_is_own_subject(trait_store(step->trait), step->who.subject, step->other.subject)) {
            return step->trait;
        }
    }
    return NULL;
}

static void add_addend(Builder *builder, Trait *trait, Addend addend)
{
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(Step));
    g_array_append_vals(steps, addend.steps, addend.count);
    g_array_append_vals(steps, &(Step){.opcode = MIEN_OP_NEGATE}, addend.is_negated);
    const Expression *term = expression_of(builder, trait->expression->attribute,
                                           &g_array_index(steps, Step, 0), steps->len);
    const Named *what = (const Named *)sole_trait(term);
    const char *name =
        trim(pool_text(builder->pool, addend.start, (size_t)(addend.end - addend.start)));
    if (is_scaled_trait(term) && (what || term->read_count == 0)) {
        name = what ? readable_name(what) : "Base";
    }
    mien_part_kind kind = trait->form == MIEN_LEAF ? MIEN_PART_OFFSET : MIEN_PART_TERM;
    if (trait->is_fact) {
        what = NULL;
        name = readable_name(&trait->named);
    }
    add_part(builder, trait, (ValuePart){kind, what, name, {term, 0}});
}

static bool is_sum(const Step *step)
{
    return (step->opcode == MIEN_OP_ADD || step->opcode == MIEN_OP_SUBTRACT) && step->sides[0];
}

/* A sum inside clamp() is split too. What the clamp cuts off is then listed as the limit. */
static Addend without_clamp(Addend whole)
{
    if (whole.steps[whole.count - 1].opcode != MIEN_OP_CLAMP) {
        return whole;
    }
    uint32_t most = first_step_of_operand(whole.steps, whole.count - 2);
    uint32_t least = first_step_of_operand(whole.steps, most - 1);
    whole.count = is_sum(&whole.steps[least - 1]) ? least : whole.count;
    return whole;
}

/* It keeps a stack of its own, since a long sum is a deep tree. */
static void split_expression(Builder *builder, Trait *trait)
{
    const char *text = expression_text(trait->expression);
    Addend whole = without_clamp((Addend){trait->expression->steps, trait->expression->count, text,
                                          strchr(text, '\0'), false});
    g_autoptr(GArray) waiting = g_array_new(false, false, sizeof(Addend));
    g_array_append_val(waiting, whole);
    while (waiting->len > 0) {
        Addend next = g_array_index(waiting, Addend, waiting->len - 1);
        g_array_set_size(waiting, waiting->len - 1);
        const Step *last = &next.steps[next.count - 1];
        if (!is_sum(last)) {
            add_addend(builder, trait, next);
            continue;
        }
        uint32_t middle = first_step_of_operand(next.steps, next.count - 2);
        const Addend sides[] = {
            {next.steps + middle, next.count - 1 - middle, last->sides[2], last->sides[3],
             next.is_negated != (last->opcode == MIEN_OP_SUBTRACT)},
            {next.steps, middle, last->sides[0], last->sides[1], next.is_negated},
        };
        g_array_append_vals(waiting, sides, G_N_ELEMENTS(sides));
    }
}

/* ---- The pass ------------------------------------------------------------------------------- */

/* The runtime can weigh only a trait of the same store. Any other takes code. */
static Amount amount_of_influence(Builder *builder, const Trait *trait, const Influence *influence)
{
    if (trait_store(influence->from) == trait_store(trait)) {
        return (Amount){NULL, influence->weight};
    }
    const Step steps[] = {{MIEN_OP_LOAD, .trait = influence->from},
                          {MIEN_OP_CONSTANT, .constant = (float)influence->weight},
                          {.opcode = MIEN_OP_MULTIPLY}};
    return (Amount){expression_of(builder, trait->reading->attribute, steps, G_N_ELEMENTS(steps)),
                    0};
}

/* The heaviest come first. The order in which they are written must not change the blob. */
static int compare_links(const void *left, const void *right)
{
    const Link *a = left;
    const Link *b = right;
    if (fabs(a->weight) != fabs(b->weight)) {
        return fabs(a->weight) > fabs(b->weight) ? -1 : 1;
    }
    return compare_named(&a->to, &b->to);
}

static void split_trait(Builder *builder, Trait *trait)
{
    if (trait->expression) {
        split_expression(builder, trait);
    }
    double divisor = link_divisor(trait);
    g_autoptr(GArray) links = g_array_new(false, false, sizeof(Link));
    g_array_append_vals(links, trait->links, trait->link_count);
    g_array_sort(links, compare_links);
    for (guint i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        const Named *to = &link->to->named;
        add_part(
            builder, trait,
            (ValuePart){MIEN_PART_TERM, to, readable_name(to), {NULL, link->weight / divisor}});
    }
    for (uint32_t i = 0; i < trait->influence_count; i++) {
        const Influence *influence = &trait->influences[i];
        const Named *from = &influence->from->named;
        add_part(builder, trait,
                 (ValuePart){MIEN_PART_INFLUENCE, from,
                             influence->name ? influence->name : readable_name(from),
                             amount_of_influence(builder, trait, influence)});
    }
    for (guint i = 0; trait->modifiers && i < trait->modifiers->len; i++) {
        const Modifier *modifier = trait->modifiers->pdata[i];
        add_part(
            builder, trait,
            (ValuePart){MIEN_PART_STATUS, &modifier->status->named, NULL, {modifier->amount, 0}});
    }
}

void split_into_parts(Builder *builder)
{
    FOR_EACH (Trait, trait, builder->project->numbered) {
        if (!trait->broken) {
            split_trait(builder, trait);
        }
    }
}
