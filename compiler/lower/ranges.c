/* One pass over the postfix code gives each step an interval. A branch of an `if`, and the right
 * side of an `and`, are worked out under what their condition implies, so that a guard such as
 * `if(x above 0, 1 / x, 9)` is understood. */
#include "compiler/lower/ranges.h"

#include "compiler/source/text.h"

/* These bound the work. Knowing less only widens a range. */
enum { MOST_FACTS = 32, MOST_TERMS_ASSUMED = 64, LONGEST_FACT = 32 };

enum { MOST_INPUTS = 3 };

/* Says that some code, wherever it appears, gives a value in this range. */
typedef struct Fact {
    const Step *steps;
    uint32_t count;
    Interval range;
} Fact;

/* What is known of a step, together with the steps that feed it. */
typedef struct Operand {
    Interval range;
    const Expression *zero_divisor;
    uint32_t first;               /* the first of those steps */
    uint32_t inputs[MOST_INPUTS]; /* the steps whose results it pops */
    uint32_t user;                /* the step that pops its own, or 0 for the last */
    uint32_t facts;               /* how many were known before any branch of it was entered */
} Operand;

typedef struct Facts {
    Fact list[MOST_FACTS];
    uint32_t count;
} Facts;

struct Ranges {
    GHashTable *formulas; /* from a Trait to the Operand of its result */
    Facts assumed;
};

/* The analysis of one expression. */
typedef struct Walk {
    Ranges *ranges;
    const Expression *expression;
    Operand *operands;
    Facts *facts;
} Walk;

Ranges *ranges_new(void)
{
    Ranges *ranges = g_new0(Ranges, 1);
    ranges->formulas = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return ranges;
}

void ranges_free(Ranges *ranges)
{
    g_hash_table_unref(ranges->formulas);
    g_free(ranges);
}

/* ---- Facts ---------------------------------------------------------------------------------- */

static bool same_word(const char *a, const char *b)
{
    return a && b ? same_id(a, b) : a == b;
}

static bool same_subject(Who a, Who b)
{
    return a.subject == b.subject && same_word(a.name, b.name);
}

static bool same_code(const Step *a, const Step *b, uint32_t count)
{
    for (const Step *end = a + count; a < end; a++, b++) {
        if (a->opcode != b->opcode || a->trait != b->trait || a->constant != b->constant ||
            a->number != b->number || a->curve != b->curve || a->role != b->role ||
            a->status != b->status || a->over != b->over || !same_subject(a->who, b->who) ||
            !same_subject(a->other, b->other) || !same_word(a->word, b->word)) {
            return false;
        }
        if (a->body != b->body && (a->body->count != b->body->count ||
                                   !same_code(a->body->steps, b->body->steps, a->body->count))) {
            return false;
        }
    }
    return true;
}

static Fact fact_about(const Walk *walk, uint32_t at, Interval range)
{
    uint32_t first = walk->operands[at].first;
    return (Fact){walk->expression->steps + first, at + 1 - first, range};
}

static void add_fact(const Walk *walk, uint32_t at, Interval range)
{
    Fact fact = fact_about(walk, at, range);
    mien_opcode opcode = walk->expression->steps[at].opcode;
    if (opcode == MIEN_OP_CONSTANT || fact.count > LONGEST_FACT ||
        walk->facts->count == MOST_FACTS) {
        return;
    }
    walk->facts->list[walk->facts->count++] = fact;
    if (opcode == MIEN_OP_ABS && !interval_has_zero(range)) {
        add_fact(walk, at - 1, (Interval){-FLT_MAX, FLT_MAX, true});
    }
}

/* Facts that contradict one another are in a branch that is never taken, and are passed over. */
static Interval narrow_by_facts(const Walk *walk, uint32_t at, Interval range)
{
    Fact own = fact_about(walk, at, range);
    for (uint32_t i = 0; i < walk->facts->count; i++) {
        const Fact *fact = &walk->facts->list[i];
        if (fact->count == own.count && same_code(fact->steps, own.steps, own.count)) {
            Interval both = interval_overlap(range, fact->range);
            range = both.least <= both.most ? both : range;
        }
    }
    return range;
}

/* Adds what follows if the condition that ends at step `at` is true, or false. */
static void assume(const Walk *walk, uint32_t at, bool holds, uint32_t *budget)
{
    if (*budget == 0) {
        return;
    }
    --*budget;
    mien_opcode opcode = walk->expression->steps[at].opcode;
    const uint32_t *inputs = walk->operands[at].inputs;
    if (opcode == MIEN_OP_NOT) {
        assume(walk, inputs[0], !holds, budget);
    } else if (opcode == (holds ? MIEN_OP_MIN : MIEN_OP_MAX)) {
        assume(walk, inputs[1], holds, budget);
        assume(walk, inputs[0], holds, budget);
    } else if (mien_class_of(opcode) == MIEN_CLASS_COMPARISON) {
        mien_opcode comparison = holds ? opcode : comparison_negated(opcode);
        Interval left = walk->operands[inputs[0]].range;
        Interval right = walk->operands[inputs[1]].range;
        add_fact(walk, inputs[0], interval_satisfying(comparison, right));
        add_fact(walk, inputs[1], interval_satisfying(comparison_mirrored(comparison), left));
    } else {
        add_fact(walk, at, interval_between(holds, holds));
    }
}

static void assume_condition(const Walk *walk, uint32_t at, bool holds)
{
    uint32_t budget = MOST_TERMS_ASSUMED;
    assume(walk, at, holds, &budget);
}

/* Once step `at` is worked out, changes the facts to suit the next input of the step that uses
 * it. */
static void enter_next_branch(const Walk *walk, uint32_t at)
{
    uint32_t user = walk->operands[at].user;
    const Step *step = &walk->expression->steps[user];
    Operand *operand = &walk->operands[user];
    bool is_and = step->opcode == MIEN_OP_MIN && step->sides[0];
    if (!is_and && step->opcode != MIEN_OP_SELECT) {
        return;
    }
    if (at == operand->inputs[0]) {
        operand->facts = walk->facts->count;
        assume_condition(walk, at, true);
        return;
    }
    walk->facts->count = operand->facts;
    if (at + 1 < user) {
        assume_condition(walk, operand->inputs[0], false);
    }
}

/* ---- Steps ---------------------------------------------------------------------------------- */

static Operand result_of(Ranges *ranges, const Expression *expression, Facts *facts);

/* A formula may be read on anyone, so no fact carries into it. */
static const Operand *formula_result(Ranges *ranges, const Trait *trait)
{
    Operand *known = g_hash_table_lookup(ranges->formulas, trait);
    if (!known) {
        g_autofree Facts *none = g_new0(Facts, 1);
        Operand result = result_of(ranges, trait->reading, none);
        result.range = interval_of_step(&(Step){.opcode = MIEN_OP_CLAMP}, result.range,
                                        interval_between(trait->min, trait->min),
                                        interval_between(trait->max, trait->max));
        known = g_memdup2(&result, sizeof result);
        g_hash_table_insert(ranges->formulas, (void *)trait, known);
    }
    return known;
}

/* With no items, an aggregate gives 0. */
static Interval aggregate_range(Ranges *ranges, const Step *step)
{
    g_autofree Facts *none = g_new0(Facts, 1);
    Interval item = result_of(ranges, step->body, none).range;
    if (step->opcode == MIEN_OP_SUM) {
        return interval_between(item.least < 0 ? -FLT_MAX : 0, item.most > 0 ? FLT_MAX : 0);
    }
    return interval_union(item, interval_between(0, 0));
}

static const Expression *zero_divisor_of(const Walk *walk, const Step *step,
                                         const Operand *const *inputs)
{
    if ((step->opcode == MIEN_OP_DIVIDE && interval_has_zero(inputs[1]->range)) ||
        (step->opcode == MIEN_OP_POW && interval_has_zero(inputs[0]->range) &&
         inputs[1]->range.least < 0)) {
        return walk->expression;
    }
    for (uint32_t i = 0; i < MOST_INPUTS && i < mien_arity(step->opcode); i++) {
        Interval condition = inputs[0]->range;
        bool is_dead = step->opcode == MIEN_OP_SELECT &&
                       ((i == 1 && condition.most == 0) || (i == 2 && condition.least > 0));
        if (inputs[i]->zero_divisor && !is_dead) {
            return inputs[i]->zero_divisor;
        }
    }
    return NULL;
}

static void work_out(const Walk *walk, uint32_t at)
{
    const Step *step = &walk->expression->steps[at];
    Operand *operand = &walk->operands[at];
    const Operand *inputs[] = {&walk->operands[operand->inputs[0]],
                               &walk->operands[operand->inputs[1]],
                               &walk->operands[operand->inputs[2]]};
    Interval range = interval_of_step(step, inputs[0]->range, inputs[1]->range, inputs[2]->range);
    operand->zero_divisor = zero_divisor_of(walk, step, inputs);
    if (step->opcode == MIEN_OP_LOAD && step->trait->form == MIEN_FORMULA) {
        const Operand *formula = formula_result(walk->ranges, step->trait);
        range = formula->range;
        /* Any fact might be the guard that keeps the formula from dividing by zero. */
        operand->zero_divisor = walk->facts->count == 0 ? formula->zero_divisor : NULL;
    } else if (mien_class_of(step->opcode) == MIEN_CLASS_AGGREGATE) {
        range = aggregate_range(walk->ranges, step);
    }
    operand->range = narrow_by_facts(walk, at, range);
}

/* Recovers the tree from the postfix code. */
static Operand *link_operands(const Expression *expression)
{
    Operand *operands = g_new0(Operand, expression->count);
    for (uint32_t at = 0; at < expression->count; at++) {
        operands[at].first = at;
        for (uint32_t i = mien_arity(expression->steps[at].opcode); i-- > 0;) {
            uint32_t input = operands[at].first - 1;
            operands[at].inputs[i] = input;
            operands[at].first = operands[input].first;
            operands[input].user = at;
        }
    }
    return operands;
}

/* Leaves the facts as it found them. Free the walk's operands with g_free. */
static Walk walk_expression(Ranges *ranges, const Expression *expression, Facts *facts)
{
    Walk walk = {ranges, expression, link_operands(expression), facts};
    for (uint32_t at = 0; at < expression->count; at++) {
        work_out(&walk, at);
        enter_next_branch(&walk, at);
    }
    return walk;
}

static Operand result_of(Ranges *ranges, const Expression *expression, Facts *facts)
{
    g_autofree Operand *operands = walk_expression(ranges, expression, facts).operands;
    return operands[expression->count - 1];
}

/* ---- Questions ------------------------------------------------------------------------------ */

void ranges_assume(Ranges *ranges, const Expression *condition)
{
    Walk walk = walk_expression(ranges, condition, &ranges->assumed);
    assume_condition(&walk, condition->count - 1, true);
    g_free(walk.operands);
}

void ranges_forget(Ranges *ranges)
{
    ranges->assumed.count = 0;
}

Interval expression_range(Ranges *ranges, const Expression *expression)
{
    return result_of(ranges, expression, &ranges->assumed).range;
}

Interval amount_range(Ranges *ranges, Amount amount)
{
    return amount.expression ? expression_range(ranges, amount.expression)
                             : interval_between(amount.fallback, amount.fallback);
}

Interval criterion_range(Ranges *ranges, const Criterion *criterion)
{
    Interval input = expression_range(ranges, criterion->expression);
    return criterion->curve ? interval_of_curve(criterion->curve, input) : input;
}

const Expression *find_zero_divisor(Ranges *ranges, const Expression *expression)
{
    return result_of(ranges, expression, &ranges->assumed).zero_divisor;
}
