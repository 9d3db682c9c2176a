/* Keeps a sum for each figure, and samples traits and choices into them. */
#include "analysis/diff/sums.h"

#include <math.h>

static const FigureSpec specs[FIGURE_KIND_COUNT] = {
    [FIGURE_EXPECTATION] = {"expectation", "holds", FAMILY_OUTCOMES, UNIT_SHARE, false},
    [FIGURE_TALLY] = {"tally", "times", FAMILY_OUTCOMES, UNIT_COUNT, false},
    [FIGURE_TALLY_SECONDS] = {"tally-seconds", "time spent", FAMILY_OUTCOMES, UNIT_SECONDS, false},
    [FIGURE_ACTION] = {"action", "times", FAMILY_ACTIONS, UNIT_COUNT, true},
    [FIGURE_ACTION_SECONDS] = {"action-seconds", "time spent", FAMILY_ACTIONS, UNIT_SECONDS, true},
    [FIGURE_ACTION_FIRST] = {"action-first", "first at", FAMILY_ACTIONS, UNIT_SECONDS, false},
    [FIGURE_EVENT] = {"event", "times", FAMILY_ACTIONS, UNIT_COUNT, true},
    [FIGURE_LINE] = {"line", "times said", FAMILY_ACTIONS, UNIT_COUNT, true},
    [FIGURE_STATUS] = {"status", "times gained", FAMILY_ACTIONS, UNIT_COUNT, true},
    [FIGURE_CHOICE] = {"choice", "chosen", FAMILY_ACTIONS, UNIT_SHARE, false},
    [FIGURE_TRAIT] = {"trait", "", FAMILY_TRAITS, UNIT_VALUE, false},
    [FIGURE_SPREAD] = {"spread", "spread", FAMILY_TRAITS, UNIT_VALUE, false},
    [FIGURE_TIES] = {"ties", "", FAMILY_TRAITS, UNIT_COUNT, true},
};

const FigureSpec *figure_spec(FigureKind kind)
{
    return &specs[kind];
}

typedef struct Sum {
    FigureName name;
    double count;
    double total;
    double squares;
    bool has_spread;
} Sum;

struct Sums {
    const Project *project;
    Pool *pool;
    GHashTable *by_name;
    GPtrArray *list;
};

static guint hash_name(const void *key)
{
    const FigureName *name = key;
    guint parties = g_direct_hash(name->who) * 31 + g_direct_hash(name->other);
    return (parties * 1021 + g_direct_hash(name->what)) * 17 + name->kind;
}

static gboolean is_same_name(const void *left, const void *right)
{
    const FigureName *a = left;
    const FigureName *b = right;
    return a->kind == b->kind && a->who == b->who && a->other == b->other && a->what == b->what;
}

Sums *sums_new(const Project *project)
{
    Sums *sums = g_new(Sums, 1);
    *sums =
        (Sums){project, pool_new(), g_hash_table_new(hash_name, is_same_name), g_ptr_array_new()};
    return sums;
}

void sums_free(Sums *sums)
{
    g_ptr_array_unref(sums->list);
    g_hash_table_unref(sums->by_name);
    pool_free(sums->pool);
    g_free(sums);
}

static Sum *add(Sums *sums, FigureName name, double value)
{
    Sum *sum = g_hash_table_lookup(sums->by_name, &name);
    if (!sum) {
        sum = pool_copy(sums->pool, &(Sum){.name = name}, sizeof *sum);
        g_hash_table_add(sums->by_name, sum);
        g_ptr_array_add(sums->list, sum);
    }
    sum->count++;
    sum->total += value;
    sum->squares += value * value;
    return sum;
}

void sums_add(Sums *sums, FigureName name, double value)
{
    add(sums, name, value);
}

bool sums_has(const Sums *sums, FigureName name)
{
    return g_hash_table_contains(sums->by_name, &name);
}

static FigureName name_for(const Sampled *sampled, FigureKind kind, const Named *what)
{
    return (FigureName){kind, sampled->name.who, sampled->name.other, what->id};
}

void sums_add_traits(Sums *sums, const Sampled *sampled, mien_scope scope)
{
    FOR_EACH (const Trait, trait, sums->project->numbered) {
        if (trait->model->scope != scope) {
            continue;
        }
        float value = 0;
        mien_id id = mien_id_of(trait->named.id);
        mien_status status =
            scope == MIEN_OF_TIES
                ? mien_tie_get(sampled->world, sampled->entity, sampled->other, id, &value)
                : mien_get(sampled->world, sampled->entity, id, &value);
        if (status == MIEN_OK) {
            add(sums, name_for(sampled, FIGURE_TRAIT, &trait->named), value)->has_spread =
                sampled->is_one_of_many;
        }
    }
    FOR_EACH (const Named, role, sums->project->roles.list) {
        uint32_t held = 0;
        if (scope == MIEN_OF_TIES && mien_role_get(sampled->world, sampled->entity, sampled->other,
                                                   mien_id_of(role->id), &held) == MIEN_OK) {
            add(sums, name_for(sampled, FIGURE_TRAIT, role), held);
        }
    }
}

void sums_add_choices(Sums *sums, const Sampled *sampled)
{
    FOR_EACH (const Choice, choice, sums->project->choices.list) {
        mien_decision decision = {0};
        uint32_t count = 0;
        if (choice->has_lines || (choice->target != MIEN_SORT_NOBODY) != (sampled->other != 0) ||
            mien_explain(sampled->world, sampled->entity, mien_id_of(choice->named.id),
                         sampled->other, &decision, NULL, 0, &count) != MIEN_OK) {
            continue;
        }
        FOR_EACH (const Named, option, choice->options) {
            add(sums, name_for(sampled, FIGURE_CHOICE, option),
                decision.option && decision.index == option_at);
        }
    }
}

GArray *sums_read(const Sums *sums)
{
    GArray *readings = g_array_new(false, false, sizeof(Reading));
    FOR_EACH (const Sum, sum, sums->list) {
        double mean = sum->total / sum->count;
        Reading reading = {sum->name, specs[sum->name.kind].is_total ? sum->total : mean};
        g_array_append_val(readings, reading);
        if (sum->has_spread) {
            reading.name.kind = FIGURE_SPREAD;
            reading.value = sqrt(fmax(sum->squares / sum->count - mean * mean, 0));
            g_array_append_val(readings, reading);
        }
    }
    return readings;
}
