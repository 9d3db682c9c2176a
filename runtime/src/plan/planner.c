/* Sizes and lays out the planners. */
#include "planner.h"

enum {
    MOST_OPERATORS = 8192,
    MOST_CONDITIONS = 32768,
    MOST_PLAN_NODES = 1024,
    /* How many nodes there is room for, for each that a search may expand in one tick. */
    SMALL_NODES = 16,
    LARGE_NODES = 256
};

static uint32_t capped_count(uint64_t count, uint32_t most)
{
    return count < most ? (uint32_t)count : most;
}

static void size_problem(const mien_view *view, mien_planner *planner)
{
    const uint32_t spare = 256;
    uint64_t operators = 1;
    uint64_t conditions = mien_count(view, MIEN_CRITERIA);
    for (uint32_t i = 0; i < mien_count(view, MIEN_ACTIONS); i++) {
        const mien_behaviour *behaviour = &mien_action_at(view, i)->behaviour;
        uint64_t targets = behaviour->sort == MIEN_SORT_NOBODY ? 1 : (uint32_t)MIEN_PLANNED_TARGETS;
        operators += targets;
        conditions += targets * (behaviour->option.criteria.count + 1);
    }
    planner->operator_capacity = capped_count(operators, MOST_OPERATORS);
    planner->condition_capacity = capped_count(conditions, MOST_CONDITIONS);
    planner->change_capacity =
        capped_count(mien_count(view, MIEN_EFFECTS) + 8 * operators + spare, 4 * MOST_CONDITIONS);
    planner->hypothesis.capacity = mien_summary_of(view)->leaf_count + spare;
    planner->hypothesis.read_capacity =
        2 * (planner->condition_capacity + planner->hypothesis.capacity);
}

#define PLANNER_ARRAY(pointer, count)                                                              \
    MIEN_ARRAY(mien_planner, pointer, offsetof(mien_planner, count), 0, 0)

static const mien_array planner_arrays[] = {
    PLANNER_ARRAY(hypothesis.facts, hypothesis.capacity),
    PLANNER_ARRAY(hypothesis.reads, hypothesis.read_capacity),
    PLANNER_ARRAY(operators, operator_capacity),
    PLANNER_ARRAY(conditions, condition_capacity),
    PLANNER_ARRAY(changes, change_capacity),
    PLANNER_ARRAY(nodes, node_capacity),
    PLANNER_ARRAY(links, node_capacity),
    MIEN_ARRAY(mien_planner, writes, 0, 0, MIEN_PLANNED_WRITES - 1)};

mien_planner *mien_lay_out_planner(mien_world *world, mien_worker *worker, int is_large,
                                   const mien_trait_graph *graph, mien_arena *arena)
{
    if (!world->has_goals) {
        return NULL;
    }
    mien_planner measured;
    mien_planner *placed = MIEN_TAKE(arena, mien_planner, 1);
    mien_planner *planner = placed ? placed : &measured;
    planner->worker = worker;
    planner->world = world;
    planner->view = world->view;
    planner->tick_work = (int32_t)capped_count(world->def.plan_nodes, MOST_PLAN_NODES);
    planner->node_capacity =
        (uint32_t)(planner->tick_work * (is_large ? LARGE_NODES : SMALL_NODES));
    size_problem(world->view, planner);
    MIEN_TAKE_ARRAYS(arena, planner, planner_arrays);
    planner->solver = mien_lay_out_solver(graph, mien_summary_of(world->view)->leaf_count, arena);

    return placed;
}
