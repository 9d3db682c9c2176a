/* Finds what always scores 1 and lasts long. No score is higher, so a character who starts it
 * ignores every emergency. The usual cause is a `weight` that was left at its default. */
#include "compiler/lint/lint.h"
#include "compiler/lower/ranges.h"
#include "compiler/model/behaviour.h"

/* An action that is shorter than this ends before anyone would miss an interruption. */
enum { LONG_SECONDS = 10 };

static bool always_scores_one(Ranges *ranges, const Behaviour *behaviour)
{
    bool is_one = behaviour->weight >= 1;
    for (guint i = 0; is_one && i < behaviour->criteria->len; i++) {
        const Criterion *criterion = &g_array_index(behaviour->criteria, Criterion, i);
        if (criterion->curve) {
            is_one = criterion_range(ranges, criterion).least >= 1;
        } else {
            ranges_assume(ranges, criterion->expression);
        }
    }
    ranges_forget(ranges);
    return is_one;
}

/* An author who writes a commitment of 1, or a requirement that holds throughout, has thought about
 * how the action ends. */
static bool ties_up(Ranges *ranges, const Behaviour *action)
{
    for (guint i = 0; i < action->criteria->len; i++) {
        if (g_array_index(action->criteria, Criterion, i).holds_throughout) {
            return false;
        }
    }
    return action->commitment < 1 && amount_range(ranges, action->duration).most >= LONG_SECONDS;
}

/* The set of Traits that long actions change. A goal that reads one will have such a step. */
static GHashTable *changed_by_long_actions(Ranges *ranges, const Project *project)
{
    GHashTable *traits = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Behaviour, action, project->actions.list) {
        bool is_long = action->named.taken && ties_up(ranges, action);
        for (guint i = 0; is_long && i < action->effects->len; i++) {
            g_hash_table_add(traits, ((Effect *)action->effects->pdata[i])->trait);
        }
    }
    return traits;
}

static bool reads_any(const GArray *criteria, GHashTable *traits)
{
    for (guint i = 0; i < criteria->len; i++) {
        const Expression *expression = g_array_index(criteria, Criterion, i).expression;
        for (uint32_t read = 0; read < expression->read_count; read++) {
            if (g_hash_table_contains(traits, expression->reads[read])) {
                return true;
            }
        }
    }
    return false;
}

/* A routine goes round for ever, however short its steps are. */
static bool lasts_long(Ranges *ranges, const Behaviour *behaviour, GHashTable *changed_slowly)
{
    if (behaviour->wants) {
        return reads_any(behaviour->wants, changed_slowly);
    }
    return behaviour->steps || ties_up(ranges, behaviour);
}

/* Finds the two heaviest behaviours whose scores can rise. Every behaviour is other than one of
 * them. */
static void find_rivals(const GPtrArray *behaviours, const Behaviour *rivals[2])
{
    FOR_EACH (const Behaviour, behaviour, behaviours) {
        if (behaviour->weight <= 0 || (behaviour->criteria->len == 0 && !behaviour->wants)) {
            continue;
        }
        if (!rivals[0] || behaviour->weight > rivals[0]->weight) {
            rivals[1] = rivals[0];
            rivals[0] = behaviour;
        } else if (!rivals[1] || behaviour->weight > rivals[1]->weight) {
            rivals[1] = behaviour;
        }
    }
}

void lint_top_scores(Builder *builder)
{
    g_autoptr(Ranges) ranges = ranges_new();
    g_autoptr(GPtrArray) behaviours = taken_behaviours(builder->project);
    g_autoptr(GHashTable) changed_slowly = changed_by_long_actions(ranges, builder->project);
    const Behaviour *rivals[2] = {NULL, NULL};
    find_rivals(behaviours, rivals);
    FOR_EACH (const Behaviour, behaviour, behaviours) {
        const Named *named = &behaviour->named;
        const Behaviour *rival = rivals[rivals[0] == behaviour];
        /* Goals that have no scores of their own are meant to take turns. */
        bool is_peer = rival && rival->criteria->len == 0 && behaviour->wants;
        if (rival && !is_peer && is_linted(named) && always_scores_one(ranges, behaviour) &&
            lasts_long(ranges, behaviour, changed_slowly)) {
            hint(report(builder->diagnostics, named->place, CODE_UNINTERRUPTIBLE,
                        "the %s '%s' always scores 1, so nothing can outscore it, not even '%s'",
                        named_kind(named), named->id, rival->named.id),
                 "give it a weight below 1 or a <consider>%s",
                 behaviour->event ? "; or if that is meant, commitment=\"1\"" : "");
        }
    }
}
