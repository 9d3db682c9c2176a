/* Finds times that may divide by zero. `20 / patience` grows as patience falls, and then at 0 gives
 * 0: the one who should be slowest of all is instant. */
#include "compiler/lint/lint.h"
#include "compiler/lower/ranges.h"
#include "compiler/model/behaviour.h"
#include "compiler/source/node.h"

static void check_divisors(Builder *builder, Ranges *ranges, const Expression *time,
                           const char *outcome)
{
    const Expression *divides = time ? find_zero_divisor(ranges, time) : NULL;
    if (!divides) {
        return;
    }
    g_autofree char *how = divides == time
                               ? g_strdup("")
                               : g_strdup_printf(" in the formula '%s'", expression_text(divides));
    hint(report(builder->diagnostics, expression_place(time), CODE_ZERO_DIVISOR,
                "this %s may divide by zero%s, which gives 0, %s", attribute_name(time->attribute),
                how, outcome),
         "keep the divisor from 0, as in 20 / max(x, 0.1), or give its trait a min above 0");
}

static void check_drift(Builder *builder, Ranges *ranges, const Drift *drift)
{
    if (drift->motion != MIEN_HALF_LIFE) {
        check_divisors(builder, ranges, drift->pace, "and the leaf would stand still");
    } else if (find_zero_divisor(ranges, drift->pace)) {
        check_divisors(builder, ranges, drift->pace, "and the leaf would be at rest at once");
    } else if (expression_range(ranges, drift->pace).most <= 0) {
        hint(report(builder->diagnostics, expression_place(drift->pace), CODE_RULED_OUT,
                    "this half-life is never above 0, so the leaf is always at rest"),
             "check its signs against the ranges of what it reads");
    }
}

static void check_action(Builder *builder, Ranges *ranges, const Behaviour *action)
{
    for (guint i = 0; i < action->criteria->len; i++) {
        const Criterion *criterion = &g_array_index(action->criteria, Criterion, i);
        if (!criterion->curve) {
            ranges_assume(ranges, criterion->expression);
        }
    }
    check_divisors(builder, ranges, action->duration.expression, "and it would take no time");
    check_divisors(builder, ranges, action->cooldown.expression, "and there would be none");
    check_divisors(builder, ranges, action->cost.expression, "and the step would be free");
    ranges_forget(ranges);
}

void lint_times(Builder *builder)
{
    g_autoptr(Ranges) ranges = ranges_new();
    /* The leaves of a model may share one pace, and an override may give one to the library's. */
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Trait, trait, builder->project->numbered) {
        const Drift *drift = trait->drift;
        if (drift && !expression_place(drift->pace).source->library_name &&
            g_hash_table_add(seen, (void *)drift->pace->attribute)) {
            check_drift(builder, ranges, drift);
        }
    }
    FOR_EACH (const Behaviour, action, builder->project->actions.list) {
        if (is_linted(&action->named)) {
            check_action(builder, ranges, action);
        }
    }
}
