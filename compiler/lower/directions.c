/* Carries the signs of slopes down from an expression to the leaves, roles and statuses. */
#include "compiler/lower/directions.h"

#include "compiler/lower/monotonicity.h"
#include "runtime/src/format/topics.h"

struct DirectionFinder {
    const Project *project;
    const mien_trait *traits;
    Directions *of_traits;
    bool *is_known;
};

DirectionFinder *direction_finder_new(const Project *project, const mien_trait *traits)
{
    DirectionFinder finder = {project, traits, g_new0(Directions, project->numbered->len + 1),
                              g_new0(bool, project->numbered->len + 1)};
    return g_memdup2(&finder, sizeof finder);
}

void direction_finder_free(DirectionFinder *finder)
{
    g_free(finder->of_traits);
    g_free(finder->is_known);
    g_free(finder);
}

/* Adds those of a part that must move in `way` to raise the whole. */
static void add_directions(Directions *whole, Directions part, Way way)
{
    whole->can_change |= part.can_change;
    whole->asks_activity |= part.asks_activity;
    whole->rising |= (way & WAY_UP ? part.rising : 0) | (way & WAY_DOWN ? part.falling : 0);
    whole->falling |= (way & WAY_UP ? part.falling : 0) | (way & WAY_DOWN ? part.rising : 0);
}

static Directions directions_of_trait(DirectionFinder *finder, const Trait *trait)
{
    uint32_t index = trait->named.index;
    Directions *found = &finder->of_traits[index];
    if (finder->is_known[index]) {
        return *found;
    }
    finder->is_known[index] = true;
    if (trait->form == MIEN_LEAF) {
        found->rising = mien_topic_bit(index % MIEN_LEAF_TOPICS);
        found->can_change = !(finder->traits[index].flags & MIEN_TRAIT_IS_FIXED);
    }
    if (start_on_reading(trait)) {
        add_directions(found, expression_directions(finder, start_on_reading(trait)), WAY_UP);
    }
    if (trait->reading) {
        add_directions(found, expression_directions(finder, trait->reading), WAY_UP);
    }
    for (uint32_t i = 0; !trait->reading && i < trait->term_count; i++) {
        const Trait *part = finder->project->numbered->pdata[trait->terms[i].trait];
        add_directions(found, directions_of_trait(finder, part),
                       trait->terms[i].weight > 0 ? WAY_UP : WAY_DOWN);
    }
    return *found;
}

static Directions directions_of_step(DirectionFinder *finder, const Step *step)
{
    const uint64_t ties = mien_topic_bit(MIEN_TOPIC_TIES);
    if (step->opcode == MIEN_OP_LOAD) {
        return directions_of_trait(finder, step->trait);
    }
    if (step->opcode == MIEN_OP_POLICY) {
        return (Directions){UINT64_MAX, UINT64_MAX, true, true};
    }
    if (step->body) {
        Directions found = expression_directions(finder, step->body);
        uint64_t items = step->over == MIEN_OVER_TIES       ? ties
                         : step->over == MIEN_OVER_MEMORIES ? mien_topic_bit(MIEN_TOPIC_MEMORIES)
                                                            : 0;
        add_directions(&found, (Directions){.rising = items, .can_change = items != 0}, WAY_EITHER);
        return found;
    }
    bool is_social = mien_reads(step->opcode, MIEN_READS_TIES | MIEN_READS_STATUSES);
    return (Directions){is_social ? ties : 0, 0, is_social,
                        mien_reads(step->opcode, MIEN_READS_ACTIVITY)};
}

/* A trait can come to equal an end of its range only by moving toward it. This is for the three
 * steps of `x == 1` or `x != 1`, and gives WAY_NONE for any others. */
static Way way_to_equal(const Step *steps, Way of_result)
{
    if (steps[0].opcode != MIEN_OP_LOAD || steps[1].opcode != MIEN_OP_CONSTANT ||
        (steps[2].opcode != MIEN_OP_EQUAL && steps[2].opcode != MIEN_OP_NOT_EQUAL)) {
        return WAY_NONE;
    }
    Way way = steps[1].constant >= (float)steps[0].trait->max   ? WAY_UP
              : steps[1].constant <= (float)steps[0].trait->min ? WAY_DOWN
                                                                : WAY_EITHER;
    return way_times(way_times(way, of_result),
                     steps[2].opcode == MIEN_OP_EQUAL ? WAY_UP : WAY_DOWN);
}

Directions expression_directions(DirectionFinder *finder, const Expression *expression)
{
    Directions found = {0};
    g_autofree Way *ways = expression_monotonicity(expression);
    for (uint32_t i = 0; i < expression->count; i++) {
        Way way =
            i + 2 < expression->count ? way_to_equal(&expression->steps[i], ways[i + 2]) : WAY_NONE;
        add_directions(&found, directions_of_step(finder, &expression->steps[i]),
                       way ? way : ways[i]);
    }
    return found;
}
