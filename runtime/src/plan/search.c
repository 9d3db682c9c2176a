/* The search for a plan. Its result depends only on its nodes and on the problem, and never on the
 * shape of the heap or the table, so saving the nodes saves the search. */
#include "search.h"

#include "conditions.h"
#include "estimate.h"
#include "problem.h"
#include "simulate.h"

enum {
    /* So many new nodes, steps along a path, or reads by the evaluator count as much against the
     * budget as expanding one node. */
    NODES_PER_UNIT = 16,
    LOOKUPS_PER_UNIT = 64,
    /* Drift makes every state a new one, so a search in vain would never run out of them. It ends
     * when it has come no nearer for this many ticks' budget. */
    STALE_TICKS = 16,
    BLIND_BUCKETS = 16
};

/* ---- Open nodes ----------------------------------------------------------------------------- */

/* Among equals, the one that has come furthest goes first. */
static int node_precedes(const mien_planner *planner, uint32_t one, uint32_t other)
{
    const mien_node *a = &planner->nodes[one];
    const mien_node *b = &planner->nodes[other];
    if (a->priority != b->priority) {
        return a->priority < b->priority;
    }
    return a->cost != b->cost ? a->cost > b->cost : one < other;
}

static void open_node(mien_planner *planner, uint32_t index)
{
    uint32_t place = planner->heap_count++;
    for (; place > 0 && node_precedes(planner, index, planner->heap[(place - 1) / 2]);
         place = (place - 1) / 2) {
        planner->heap[place] = planner->heap[(place - 1) / 2];
    }
    planner->heap[place] = index;
}

static void drop_first_node(mien_planner *planner)
{
    uint32_t *heap = planner->heap;
    uint32_t last = heap[--planner->heap_count];
    uint32_t place = 0;
    for (uint32_t child = 1; child < planner->heap_count; child = 2 * place + 1) {
        child +=
            child + 1 < planner->heap_count && node_precedes(planner, heap[child + 1], heap[child]);
        if (!node_precedes(planner, heap[child], last)) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
}

static uint32_t *bucket_of_node(const mien_planner *planner, const mien_node *node)
{
    return &planner->buckets[(uint32_t)(node->hash >> 32) & planner->bucket_mask];
}

MIEN_OUT_OF_LINE void mien_clear_search(mien_planner *planner, uint32_t strategy)
{
    uint32_t buckets = BLIND_BUCKETS;
    while (strategy != MIEN_BLIND && 2 * buckets <= planner->node_capacity) {
        buckets *= 2;
    }
    memset(planner->buckets, 0, buckets * sizeof *planner->buckets);
    planner->bucket_mask = buckets - 1;
    planner->state.strategy = strategy;
    planner->node_count = planner->heap_count = planner->state.nearest = 0;
    planner->state.nearest_gap = planner->state.least_estimate = planner->bound = MIEN_UNREACHABLE;
    planner->state.is_cut = 0;
    planner->state.stale_work = 0;
    planner->takes_part = 1;
    planner->expanded = MIEN_NONE;
}

void mien_append_node(mien_planner *planner, const mien_node *node)
{
    MIEN_ASSERT(planner->node_count < planner->node_capacity);
    uint32_t *bucket = bucket_of_node(planner, node);
    uint32_t index = planner->node_count++;
    planner->nodes[index] = *node;
    planner->nodes[index].next = *bucket;
    *bucket = index + 1;
    if (node->is_open) {
        open_node(planner, index);
    }
}

/* ---- Adding a state ------------------------------------------------------------------------- */

/* A fact that has its present value adds nothing, so a hash means the same in a later tick. */
static void describe_state(const mien_hypothesis *hypothesis, mien_node *node)
{
    /* Adding this rounds to about six decimals, so that 0.1 + 0.2 and 0.3 are one state. */
    const double rounding = 6442450944.0;
    uint64_t hash = 0;
    double loss = 0;
    for (uint32_t i = 0; i < hypothesis->count; i++) {
        const mien_fact *fact = &hypothesis->facts[i];
        const mien_fact_value *state = &hypothesis->values[i];
        double value = state->value - state->loss + rounding;
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        hash += value != fact->present + rounding ? bits * fact->salt : 0;
        if (state->loss != 0) {
            loss += mien_abs(state->loss) / ((double)fact->max - fact->min);
        }
    }
    node->hash = hash;
    node->loss = mien_narrow(mien_clamp(loss, 0, MIEN_MAX_MAGNITUDE));
}

/* Whether the state has been reached before, as cheaply and with no more lost to drift. This also
 * closes any node that the new one beats in the same way. */
static int is_reached_already(mien_planner *planner, const mien_node *node)
{
    for (uint32_t at = *bucket_of_node(planner, node); at > 0; at = planner->nodes[at - 1].next) {
        mien_node *known = &planner->nodes[at - 1];
        if (known->hash != node->hash) {
            continue;
        }
        if (known->cost <= node->cost && known->loss <= node->loss) {
            return 1;
        }
        known->is_open &= known->cost < node->cost || known->loss < node->loss;
    }
    return 0;
}

/* The sum of the shares that are left of the goal's gaps. A state counts only if it narrows every
 * gap and opens none. */
static float share_of_gaps_left(mien_planner *planner)
{
    mien_span wants = planner->operators->conditions;
    float total = 0;
    for (uint32_t i = wants.first; i < mien_span_end(wants); i++) {
        const mien_condition *want = &planner->conditions[i];
        float gap = mien_gap_of(planner, want);
        if (gap > 0 && gap >= want->first_gap) {
            return MIEN_UNREACHABLE;
        }
        total += gap > 0 ? gap / want->first_gap : 0;
    }
    return total;
}

/* Adds the hypothesis's state, unless it is of no use. */
static void add_state(mien_planner *planner, mien_node *node)
{
    describe_state(&planner->hypothesis, node);
    if (is_reached_already(planner, node)) {
        return;
    }
    if (planner->node_count == planner->node_capacity) {
        planner->state.is_cut = 1;
        return;
    }
    float estimate = planner->state.strategy != MIEN_BLIND                ? mien_estimate(planner)
                     : mien_meets_conditions(planner, planner->operators) ? 0
                                                                          : planner->least_cost;
    node->priority = estimate == MIEN_UNREACHABLE ? estimate : node->cost + estimate;
    node->is_open = node->priority < planner->bound;
    float gap = planner->takes_part ? share_of_gaps_left(planner) : MIEN_UNREACHABLE;
    if (planner->takes_part && gap == MIEN_UNREACHABLE && planner->node_count > 0 &&
        planner->state.strategy != MIEN_BLIND && estimate < planner->nodes->priority) {
        gap = MIEN_NO_NEARER * (1 + estimate / planner->nodes->priority);
    }
    const float markedly = 0.98f;
    if (gap < planner->state.nearest_gap * markedly ||
        estimate < planner->state.least_estimate * markedly) {
        planner->state.stale_work = 0;
    }
    planner->state.least_estimate =
        estimate < planner->state.least_estimate ? estimate : planner->state.least_estimate;
    if (gap < planner->state.nearest_gap) {
        planner->state.nearest = planner->node_count;
        planner->state.nearest_gap = gap;
    } else if (!node->is_open) {
        return;
    }
    mien_append_node(planner, node);
}

void mien_start_search(mien_planner *planner, uint32_t strategy, float bound, int takes_part)
{
    mien_node first;
    memset(&first, 0, sizeof first);
    mien_clear_search(planner, strategy);
    planner->bound = bound;
    planner->takes_part = takes_part;
    mien_reset_facts(planner);
    add_state(planner, &first);
}

/* ---- Expanding a node ----------------------------------------------------------------------- */

static void copy_values(const mien_planner *planner, mien_fact_value *to,
                        const mien_fact_value *from)
{
    memcpy(to, from, planner->hypothesis.count * sizeof *to);
}

/* Gives the hypothesis a node's state. Between calls it has that of the node last expanded, which
 * is often the parent. Gives how many steps it had to simulate. */
static uint32_t go_to_node(mien_planner *planner, uint32_t index)
{
    uint32_t path[MIEN_MAX_DEPTH];
    uint32_t length = 0;
    uint32_t at = index;
    for (; at != 0 && at != planner->expanded; at = planner->nodes[at].parent) {
        path[length++] = at;
    }
    if (at != planner->expanded) {
        mien_reset_facts(planner);
    }
    for (uint32_t i = length; i-- > 0;) {
        const mien_node *node = &planner->nodes[path[i]];
        mien_simulate_repeats(planner, &planner->operators[node->op], node->luck, node->repeats);
    }
    copy_values(planner, planner->expanded_values, planner->hypothesis.values);
    planner->expanded = index;
    return length;
}

/* Whether any condition stands otherwise after so many times than it does after none. */
static int alters_conditions(mien_planner *planner, uint32_t times)
{
    mien_extrapolate(planner, planner->expanded_values, planner->earlier_values, times);
    for (uint32_t i = 0; i < planner->condition_count; i++) {
        const mien_condition *condition = &planner->conditions[i];
        if (mien_order_of(mien_difference_of(planner, condition)) !=
            mien_order_of(condition->difference)) {
            return 1;
        }
    }
    return 0;
}

/* The step that has just been simulated is being repeated. If many more times would alter no
 * condition, and one more after those would, this takes them all at once. Gives how many. */
static uint32_t leap_ahead(mien_planner *planner)
{
    mien_fact_value *values = planner->hypothesis.values;
    copy_values(planner, planner->earlier_values, values);
    copy_values(planner, values, planner->expanded_values);
    for (uint32_t i = 0; i < planner->condition_count; i++) {
        planner->conditions[i].difference = mien_difference_of(planner, &planner->conditions[i]);
    }
    uint32_t alike = MIEN_FEW_REPEATS;
    uint32_t altered = MIEN_MAX_REPEATS;
    if (alters_conditions(planner, alike) || !alters_conditions(planner, altered)) {
        copy_values(planner, values, planner->earlier_values);
        return 1;
    }
    while (altered - alike > 1) {
        uint32_t middle = alike + (altered - alike) / 2;
        *(alters_conditions(planner, middle) ? &altered : &alike) = middle;
    }
    mien_extrapolate(planner, planner->expanded_values, planner->earlier_values, alike);
    return alike;
}

static int is_action_on_path(const mien_planner *planner, uint32_t index, uint32_t action)
{
    while (index != 0 && planner->operators[planner->nodes[index].op].name.action != action) {
        index = planner->nodes[index].parent;
    }
    return index != 0;
}

static void undo_operator(mien_planner *planner, const mien_operator *op)
{
    if (!op->is_plain) {
        copy_values(planner, planner->hypothesis.values, planner->expanded_values);
        return;
    }
    for (uint32_t i = op->changes.first; i < mien_span_end(op->changes); i++) {
        uint32_t fact = planner->changes[i].fact;
        planner->hypothesis.values[fact] = planner->expanded_values[fact];
    }
}

static void try_operator(mien_planner *planner, uint32_t parent, uint32_t index)
{
    mien_operator *op = &planner->operators[index];
    const mien_node *from = &planner->nodes[parent];
    float cost = mien_cost_of(planner, op);
    if (cost == MIEN_UNREACHABLE) {
        return;
    }
    if (op->reuse_factor > 1 && is_action_on_path(planner, parent, op->name.action)) {
        cost *= op->reuse_factor;
    }
    for (uint32_t luck = 0; luck < (op->is_chancy ? (uint32_t)MIEN_LUCKS : 1); luck++) {
        if (!mien_simulate(planner, op, luck)) {
            continue;
        }
        mien_node node;
        node.repeats = from->op == index && from->luck == luck ? leap_ahead(planner) : 1;
        node.cost = from->cost + cost * (float)node.repeats;
        node.parent = parent;
        node.op = (uint16_t)index;
        node.luck = (uint8_t)luck;
        node.depth = (uint8_t)(from->depth + 1);
        node.next = 0;
        if (node.cost < planner->bound) {
            add_state(planner, &node);
        }
        undo_operator(planner, op);
    }
}

static void expand_node(mien_planner *planner, uint32_t index)
{
    for (uint32_t i = 1; i < planner->operator_count; i++) {
        const mien_operator *op = &planner->operators[i];
        if (!op->is_blocked && mien_meets_conditions(planner, op)) {
            try_operator(planner, index, i);
        }
    }
}

static int is_search_stale(const mien_planner *planner)
{
    return planner->hypothesis.known & mien_topic_bit(MIEN_TOPIC_TIME) &&
           planner->state.stale_work / STALE_TICKS > planner->worker->world->def.plan_nodes;
}

mien_search_result mien_continue_search(mien_planner *planner, uint32_t *budget)
{
    while (planner->heap_count > 0) {
        uint32_t index = planner->heap[0];
        mien_node *node = &planner->nodes[index];
        if (*budget == 0 && node->is_open) {
            return MIEN_PLAN_PAUSED;
        }
        drop_first_node(planner);
        if (!node->is_open) {
            continue;
        }
        node->is_open = 0;
        uint32_t node_count = planner->node_count;
        planner->hypothesis.lookups = 0;
        uint32_t steps = go_to_node(planner, index);
        int is_met = mien_meets_conditions(planner, planner->operators);
        int is_last = node->depth == MIEN_MAX_DEPTH;
        if (is_met || (is_last && node->priority - node->cost < planner->nodes->priority)) {
            planner->state.nearest = index;
            return is_met ? MIEN_PLAN_FOUND : MIEN_PLAN_BEGUN;
        }
        if (node_count == planner->node_capacity || is_search_stale(planner)) {
            return MIEN_PLAN_NO_ROOM;
        }
        planner->state.is_cut |= (uint16_t)is_last;
        if (!is_last) {
            expand_node(planner, index);
        }
        uint32_t work = 1 + (steps + planner->node_count - node_count) / NODES_PER_UNIT +
                        planner->hypothesis.lookups / LOOKUPS_PER_UNIT;
        planner->state.stale_work += work;
        *budget -= work < *budget ? work : *budget;
    }
    return planner->state.is_cut || planner->hypothesis.is_full ? MIEN_PLAN_NO_ROOM
                                                                : MIEN_PLAN_NONE;
}
