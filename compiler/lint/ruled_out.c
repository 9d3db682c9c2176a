/* Finds what the ranges of the traits rule out: conditions that never hold, considerations that
 * always give 0, and goals that are never met or always are. */
#include "compiler/lint/lint.h"
#include "compiler/lower/ranges.h"
#include "compiler/model/behaviour.h"
#include "compiler/model/choices.h"
#include "compiler/source/number.h"

typedef struct RangeChecker {
    Diagnostics *diagnostics;
    Ranges *ranges;
} RangeChecker;

/* A plain `false` or 0 is how an author switches something off. */
static bool is_deliberate(const Expression *expression)
{
    double value = 0;
    return expression_is_constant(expression, &value);
}

/* The usual cause is a number that is beyond a trait's range, so the hint gives that range. */
static void hint_at_range(const RangeChecker *checker, Diagnostic *warning,
                          const Expression *expression)
{
    for (uint32_t i = 0; i < expression->count; i++) {
        const Step *load = &expression->steps[i];
        if (load->opcode != MIEN_OP_LOAD) {
            continue;
        }
        Interval range =
            expression_range(checker->ranges, &(Expression){.steps = load, .count = 1});
        if (range.least > -FLT_MAX && range.most < FLT_MAX) {
            hint(warning, "%s runs from %s to %s: check the numbers, or its min and max",
                 load->trait->named.id, number_text(range.least).text,
                 number_text(range.most).text);
            return;
        }
    }
    hint(warning, "check the numbers against the ranges of what it reads");
}

static void report_criterion(const RangeChecker *checker, const Criterion *criterion,
                             const Named *owner, Code code)
{
    ranges_forget(checker->ranges);
    bool is_alone = criterion_range(checker->ranges, criterion).most <= 0;
    Diagnostic *warning =
        report(checker->diagnostics, expression_place(criterion->expression), code,
               "'%s' %s%s, so the %s '%s' can never be %s", criterion->text,
               criterion->curve ? "always gives 0" : "never holds",
               is_alone ? "" : " when the conditions before it hold", named_kind(owner), owner->id,
               code == CODE_UNREACHABLE_GOAL ? "met" : "chosen");
    if (is_alone) {
        hint_at_range(checker, warning, criterion->expression);
    } else {
        hint(warning, "they contradict each other: change one, or join them with 'or'");
    }
}

/* Reports the first that is sure to give 0. */
static void check_criteria(const RangeChecker *checker, const GArray *criteria, const Named *owner,
                           Code code)
{
    for (guint i = 0; criteria && i < criteria->len; i++) {
        const Criterion *criterion = &g_array_index(criteria, Criterion, i);
        if (is_deliberate(criterion->expression)) {
            continue;
        }
        if (criterion_range(checker->ranges, criterion).most <= 0) {
            report_criterion(checker, criterion, owner, code);
            break;
        }
        if (!criterion->curve) {
            ranges_assume(checker->ranges, criterion->expression);
        }
    }
    ranges_forget(checker->ranges);
}

static void check_condition(const RangeChecker *checker, const Expression *condition,
                            const char *outcome)
{
    if (condition && !is_deliberate(condition) &&
        expression_range(checker->ranges, condition).most <= 0) {
        hint_at_range(checker,
                      report(checker->diagnostics, expression_place(condition), CODE_RULED_OUT,
                             "this never holds, so %s", outcome),
                      condition);
    }
}

static void check_effects(const RangeChecker *checker, const GPtrArray *effects)
{
    for (guint i = 0; effects && i < effects->len; i++) {
        const Effect *effect = effects->pdata[i];
        check_condition(checker, effect->condition, "the effect never applies");
    }
}

static void check_goal(const RangeChecker *checker, const Behaviour *goal)
{
    check_criteria(checker, goal->wants, &goal->named, CODE_UNREACHABLE_GOAL);
    const Expression *part = NULL;
    for (guint i = 0; i < goal->wants->len; i++) {
        part = g_array_index(goal->wants, Criterion, i).expression;
        if (expression_range(checker->ranges, part).least <= 0) {
            return;
        }
    }
    if (part && !is_deliberate(part)) {
        hint_at_range(checker,
                      report(checker->diagnostics, expression_place(part), CODE_RULED_OUT,
                             "this always holds, so the goal '%s' is never pursued",
                             goal->named.id),
                      part);
    }
}

static void check_behaviour(const RangeChecker *checker, const Behaviour *behaviour)
{
    check_criteria(checker, behaviour->criteria, &behaviour->named, CODE_RULED_OUT);
    check_criteria(checker, behaviour->consent, &behaviour->named, CODE_RULED_OUT);
    check_effects(checker, behaviour->effects);
    for (guint i = 0; behaviour->steps && i < behaviour->steps->len; i++) {
        const RoutineStep *step = behaviour->steps->pdata[i];
        check_condition(checker, step->condition, "the step is always skipped");
    }
    if (behaviour->wants) {
        check_goal(checker, behaviour);
    }
}

void lint_ruled_out(Builder *builder)
{
    const Project *project = builder->project;
    g_autoptr(Ranges) ranges = ranges_new();
    RangeChecker checker = {builder->diagnostics, ranges};
    FOR_EACH (const Choice, choice, project->choices.list) {
        for (guint i = 0; is_linted(&choice->named) && i < choice->options->len; i++) {
            const Option *option = choice->options->pdata[i];
            check_criteria(&checker, option->criteria, &option->named, CODE_RULED_OUT);
        }
    }
    g_autoptr(GPtrArray) behaviours = taken_behaviours(project);
    FOR_EACH (const Behaviour, behaviour, behaviours) {
        if (is_linted(&behaviour->named)) {
            check_behaviour(&checker, behaviour);
        }
    }
    FOR_EACH (const Rule, rule, project->rules.list) {
        if (is_linted(&rule->named)) {
            check_condition(&checker, rule->condition, "the rule never runs");
            check_effects(&checker, rule->effects);
        }
    }
}
