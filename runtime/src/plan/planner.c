/* Sizes and lays out the planners. */
#include "planner.h"

enum {
    MOST_OPERATORS = 8192,
    MOST_CONDITIONS = 32768,
    MOST_NODES = 1 << 18,
    /* How many nodes there is room for, for each that a search may expand in one tick. */
    SMALL_NODES = 16,
    LARGE_NODES = 256
};

static uint32_t capped_count(uint64_t count, uint32_t most)
{
    return count < most ? (uint32_t)count : most;
}

static void size_problem(const mien_world *world, mien_planner *planner)
{
    const mien_view *view = world->view;
    uint64_t operators = 1;
    uint64_t conditions = mien_count(view, MIEN_CRITERIA);
    uint64_t changes = mien_count(view, MIEN_EFFECTS);
    for (uint32_t i = 0; i < mien_count(view, MIEN_ACTIONS); i++) {
        const mien_behaviour *behaviour = mien_behaviour_at(view, MIEN_ACTIONS, i);
        uint64_t targets = behaviour->sort == MIEN_SORT_NOBODY ? 1 : (uint32_t)MIEN_PLANNED_TARGETS;
        operators += targets;
        conditions += targets * (behaviour->option.criteria.count + 1);
    }
    const uint32_t spare = 256;
    planner->operator_capacity = capped_count(operators, MOST_OPERATORS);
    planner->condition_capacity = capped_count(conditions, MOST_CONDITIONS);
    planner->change_capacity = capped_count(changes + 8 * operators + spare, 4 * MOST_CONDITIONS);
    planner->hypothesis.capacity = mien_summary_of(view)->leaf_count + spare;
    planner->hypothesis.read_capacity =
        4 * (planner->condition_capacity + planner->hypothesis.capacity);
}

static mien_planner *lay_out_planner(const mien_world *world, const mien_trait_graph *graph,
                                     int is_large, mien_arena *arena)
{
    mien_planner measured;
    mien_planner *placed = MIEN_TAKE(arena, mien_planner, 1);
    mien_planner *planner = placed ? placed : &measured;
    mien_hypothesis *hypothesis = &planner->hypothesis;
    size_problem(world, planner);
    hypothesis->facts = MIEN_TAKE(arena, mien_fact, hypothesis->capacity);
    hypothesis->values = MIEN_TAKE(arena, mien_fact_value, hypothesis->capacity);
    hypothesis->reads = MIEN_TAKE(arena, mien_fact_read, hypothesis->read_capacity);
    planner->expanded_values = MIEN_TAKE(arena, mien_fact_value, hypothesis->capacity);
    planner->earlier_values = MIEN_TAKE(arena, mien_fact_value, hypothesis->capacity);
    planner->solver = mien_lay_out_solver(graph, mien_summary_of(world->view)->leaf_count, arena);
    planner->writes = MIEN_TAKE(arena, mien_write, MIEN_PLANNED_WRITES);
    planner->operators = MIEN_TAKE(arena, mien_operator, planner->operator_capacity);
    planner->conditions = MIEN_TAKE(arena, mien_condition, planner->condition_capacity);
    planner->changes = MIEN_TAKE(arena, mien_change, planner->change_capacity);

    uint64_t nodes = (uint64_t)world->def.plan_nodes * (is_large ? LARGE_NODES : SMALL_NODES);
    planner->node_capacity = capped_count(nodes, is_large ? MOST_NODES : MOST_NODES / SMALL_NODES);
    planner->nodes = MIEN_TAKE(arena, mien_node, planner->node_capacity);
    planner->heap = MIEN_TAKE(arena, uint32_t, planner->node_capacity);
    planner->buckets = MIEN_TAKE(arena, uint32_t, planner->node_capacity);
    return placed;
}

void mien_lay_out_planning(mien_world *world, const mien_trait_graph *graph, mien_arena *arena)
{
    world->searches.queue.capacity = world->def.capacity;
    world->searches.waiting = MIEN_TAKE(arena, mien_entity, world->def.capacity);
    world->searches.planner = lay_out_planner(world, graph, 1, arena);
    for (uint32_t i = 0; i < world->def.workers; i++) {
        mien_planner *planner = lay_out_planner(world, graph, 0, arena);
        if (planner) {
            planner->worker = world->workers[i];
            planner->worker->planner = planner;
            world->searches.planner->worker = world->workers[0];
        }
    }
}
