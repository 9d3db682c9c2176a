/* The search for a plan. Its result depends only on its nodes and on the problem, and never on the
 * shape of the heap, so saving the nodes saves the search. */
#include "search.h"

#include "conditions.h"
#include "estimate.h"
#include "simulate.h"

enum {
    /* Drift makes every state a new one, and walking makes many. A strategy then ends when it has
     * come no nearer for a few ticks' budget. The later ones get more while they prepare the way.
     */
    STALE_TICKS = 16,
    LEVEL_TICKS = 3
};

/* ---- Keeping nodes -------------------------------------------------------------------------- */

/* Among equals, the one that has come furthest goes first. */
static int node_precedes(const mien_node *a, const mien_node *b)
{
    if (a->priority != b->priority) {
        return a->priority < b->priority;
    }
    return a->cost != b->cost ? a->cost > b->cost : a < b;
}

/* Makes the planner's heap out of two skew heaps. */
static void merge_heaps(mien_planner *planner, uint32_t one, uint32_t other)
{
    uint32_t *link = &planner->heap;
    while (one != MIEN_NONE && other != MIEN_NONE) {
        uint32_t first = node_precedes(&planner->nodes[one], &planner->nodes[other]) ? one : other;
        uint32_t *children = planner->links[first].in_heap;
        other = first == one ? other : one;
        one = children[1];
        children[1] = children[0];
        *link = first;
        link = children;
    }
    *link = one != MIEN_NONE ? one : other;
}

/* Gives a node's place in the tree, or null if its state has been reached before, as cheaply and
 * with no more lost to drift. This also closes any node that the new one beats in the same way. */
static uint32_t *find_place(mien_planner *planner, const mien_node *node)
{
    uint32_t *link = &planner->tree;
    for (uint64_t bits = node->hash; *link != MIEN_NONE; bits <<= 1) {
        mien_node *known = &planner->nodes[*link];
        if (known->hash == node->hash) {
            if (known->cost <= node->cost && known->loss <= node->loss) {
                return NULL;
            }
            known->is_open &= known->cost < node->cost || known->loss < node->loss;
        }
        link = &planner->links[*link].in_tree[bits >> 63];
    }
    planner->state.is_cut |= planner->node_count == planner->node_capacity;
    return planner->node_count == planner->node_capacity ? NULL : link;
}

static void append_node(mien_planner *planner, const mien_node *node, uint32_t *place)
{
    uint32_t index = planner->node_count++;
    *place = index;
    planner->nodes[index] = *node;
    memset(&planner->links[index], 0xff, sizeof *planner->links);
    merge_heaps(planner, planner->heap, node->is_open ? index : MIEN_NONE);
}

int mien_restore_node(mien_planner *planner, const mien_node *node)
{
    uint32_t index = planner->node_count;
    if (node->op >= planner->operator_count || node->depth > MIEN_MAX_DEPTH ||
        (index > 0) != (node->op > 0) ||
        (index > 0 &&
         (node->parent >= index || node->depth <= planner->nodes[node->parent].depth))) {
        return 0;
    }
    uint32_t *place = find_place(planner, node);
    if (place) {
        append_node(planner, node, place);
    }
    return place != NULL;
}

/* ---- Adding a state ------------------------------------------------------------------------- */

/* It goes by how far each fact has been moved, so a hash means the same in a later tick. */
static void describe_state(const mien_planner *planner, mien_node *node)
{
    /* Adding this rounds to about six decimals, so that 0.1 + 0.2 and 0.3 are one state. */
    const double rounding = 6442450944.0;
    const uint64_t rounded_zero = UINT64_C(0x41f8000000000000);
    uint64_t hash = planner->has_walks ? mien_mix(planner->world->slots[planner->place].key, 0) : 0;
    double loss = 0;
    for (const mien_fact *fact = planner->hypothesis.facts; fact < planner->hypothesis.facts_end;
         fact++) {
        const mien_fact_value *state = &fact->in[MIEN_SUPPOSED];
        double moved = state->value - fact->in[MIEN_ACTUAL].value;
        if (fact->drift) {
            moved -= state->loss;
            loss += mien_abs(state->loss);
        }
        uint64_t bits;
        moved += rounding;
        memcpy(&bits, &moved, sizeof bits);
        hash += (bits - rounded_zero) * fact->salt;
    }
    node->hash = hash;
    node->loss = mien_narrow_or_zero(loss);
}

/* The sum of the shares that are closed of the goal's gaps. A state counts only if it narrows every
 * gap and opens none. */
static float gain_of_state(mien_planner *planner)
{
    const mien_operator *goal = planner->operators;
    float gain = 0;
    int is_met = 1;
    for (const mien_condition *want = goal->conditions; want < goal->conditions_end; want++) {
        float gap = mien_gap_of(planner, want);
        if (gap < want->first_gap) {
            gain += (want->first_gap - gap) / want->first_gap;
        } else if (gap > 0) {
            return 0;
        }
        is_met &= !(gap > 0);
    }
    return is_met ? MIEN_WHOLE_GAIN : gain;
}

/* Notes whether a new node is markedly nearer to the goal, and gives whether it is the nearest. A
 * lower estimate counts only until some node narrows the goal's own gaps. */
MIEN_OUT_OF_LINE static int note_progress(mien_planner *planner, float gain, float estimate)
{
    const float markedly = 1.03f;
    mien_search_state *state = &planner->state;
    int is_nearer = gain > state->gain * markedly || gain >= MIEN_WHOLE_GAIN;
    if (estimate * markedly < state->least_estimate) {
        state->least_estimate = estimate;
    } else if (!is_nearer) {
        return 0;
    }
    int is_nearest = is_nearer || !(state->gain > 0);
    if (is_nearest) {
        state->nearest = planner->node_count;
        state->gain = gain;
    }
    if (state->strategy != MIEN_BLIND) {
        int gets_more = state->strategy > MIEN_CHEAPEST && !(state->gain > 0) &&
                        (state->nearest != 0 || state->strategy == MIEN_GREEDY);
        state->allowance = !mien_has_drift(planner) && !planner->has_walks
                               ? INT32_MAX
                               : planner->tick_work * (gets_more ? STALE_TICKS : LEVEL_TICKS);
    }
    return is_nearest;
}

/* Adds the supposed state, unless it is of no use. One that meets the goal becomes the bound. */
static void add_state(mien_planner *planner, mien_node *node)
{
    mien_search_state *state = &planner->state;
    describe_state(planner, node);
    uint32_t *place = node->cost < state->bound ? find_place(planner, node) : NULL;
    if (!place) {
        return;
    }
    float gain = gain_of_state(planner);
    float estimate = planner->least_cost;
    if (gain >= MIEN_WHOLE_GAIN) {
        state->bound = node->cost;
    } else if (state->strategy != MIEN_BLIND) {
        estimate = mien_estimate(planner);
    }
    node->priority = node->cost + estimate;
    node->is_open = node->priority < state->bound;
    if (note_progress(planner, gain, estimate) || node->is_open) {
        append_node(planner, node, place);
    }
}

static void restart_search(mien_planner *planner)
{
    mien_search_state *state = &planner->state;
    mien_node first;
    memset(&first, 0, sizeof first);
    state->is_cut = 0;
    state->nearest = 0;
    state->allowance = MIEN_BLIND_WORK;
    state->gain = 0;
    state->bound = state->first_bound;
    state->least_estimate = MIEN_UNREACHABLE;
    mien_drop_nodes(planner);
    mien_reset_state(planner);
    planner->expanded = 0;
    add_state(planner, &first);
}

void mien_start_search(mien_planner *planner, uint32_t strategy, float bound)
{
    planner->state.strategy = (uint8_t)strategy;
    planner->state.is_patient = 0;
    planner->state.first_bound = bound;
    restart_search(planner);
}

/* ---- Expanding a node ----------------------------------------------------------------------- */

/* Supposes a node's state. Between calls it is that of the node last expanded, which is often the
 * parent. Gives how many steps it had to simulate. */
static uint32_t go_to_node(mien_planner *planner, uint32_t index)
{
    const mien_node *path[MIEN_MAX_DEPTH];
    uint32_t length = 0;
    uint32_t at = index;
    for (; at != 0 && at != planner->expanded; at = planner->nodes[at].parent) {
        path[length++] = &planner->nodes[at];
    }
    if (at != planner->expanded) {
        mien_reset_state(planner);
    }
    for (uint32_t i = length; i-- > 0;) {
        mien_simulate_repeats(planner, &planner->operators[path[i]->op], path[i]->luck,
                              path[i]->repeats);
    }
    mien_copy_state(planner, MIEN_EXPANDED, MIEN_SUPPOSED);
    planner->expanded = index;
    return length;
}

/* Takes the step so many times. Gives whether any condition then stands otherwise than when this
 * was last called for no times. */
static int alters_conditions(mien_planner *planner, uint32_t times)
{
    mien_extrapolate(planner, MIEN_EXPANDED, MIEN_STEPPED, times);
    for (mien_condition *at = planner->conditions; at < planner->conditions_end; at++) {
        float side = mien_side_of(planner, at);
        if (times == 0) {
            at->side = side;
        } else if (mien_order_of(at, side) != mien_order_of(at, at->side)) {
            return 1;
        }
    }
    return 0;
}

/* Whether a step that has just been simulated again did the same as the time before. */
static int is_step_steady(const mien_planner *planner)
{
    const double tolerance = 1e-4;
    for (const mien_fact *fact = planner->hypothesis.facts; fact < planner->hypothesis.facts_end;
         fact++) {
        double first = fact->in[MIEN_STEPPED].value - fact->in[MIEN_EXPANDED].value;
        double second = fact->in[MIEN_SUPPOSED].value - fact->in[MIEN_STEPPED].value;
        if (mien_abs(second - first) > tolerance * mien_abs(first)) {
            return 0;
        }
    }
    return 1;
}

/* The step that has just been simulated is being repeated. If it does the same each time, and many
 * more times would alter no condition, and one more after those would, this takes them all at once.
 * Gives how many. */
static uint32_t leap_ahead(mien_planner *planner, mien_operator *op, uint32_t luck)
{
    uint32_t alike = MIEN_FEW_REPEATS;
    uint32_t altered = MIEN_MAX_REPEATS;
    mien_copy_state(planner, MIEN_STEPPED, MIEN_SUPPOSED);
    mien_simulate(planner, op, luck);
    if (!is_step_steady(planner) || alters_conditions(planner, 0) ||
        alters_conditions(planner, alike) || !alters_conditions(planner, altered)) {
        mien_copy_state(planner, MIEN_SUPPOSED, MIEN_STEPPED);
        return 1;
    }
    while (altered - alike > 1) {
        uint32_t middle = (alike + altered) / 2;
        *(alters_conditions(planner, middle) ? &altered : &alike) = middle;
    }
    mien_extrapolate(planner, MIEN_EXPANDED, MIEN_STEPPED, alike);
    return alike;
}

static int is_action_on_path(const mien_planner *planner, uint32_t index, const mien_action *action)
{
    while (index != 0 && planner->operators[planner->nodes[index].op].action != action) {
        index = planner->nodes[index].parent;
    }
    return index != 0;
}

static int has_any_fact_moved(const mien_planner *planner)
{
    const mien_fact *fact = planner->hypothesis.facts;
    while (fact < planner->hypothesis.facts_end &&
           fact->in[MIEN_SUPPOSED].value == fact->in[MIEN_EXPANDED].value) {
        fact++;
    }
    return fact < planner->hypothesis.facts_end;
}

static void undo_operator(mien_planner *planner, const mien_operator *op)
{
    if (!MIEN_SHORTCUTS || !op->is_plain) {
        mien_copy_state(planner, MIEN_SUPPOSED, MIEN_EXPANDED);
        return;
    }
    for (const mien_change *change = op->changes; change < op->changes_end; change++) {
        change->fact->in[MIEN_SUPPOSED] = change->fact->in[MIEN_EXPANDED];
    }
}

/* Adds the state that an operator has just led to. */
static void add_child(mien_planner *planner, uint32_t index, uint32_t luck, float cost)
{
    const mien_node *from = &planner->nodes[planner->expanded];
    mien_node node;
    node.repeats = from->op == index && from->luck == luck
                       ? leap_ahead(planner, &planner->operators[index], luck)
                       : 1;
    node.cost = from->cost + cost * (float)node.repeats;
    node.parent = planner->expanded;
    node.op = (uint16_t)index;
    node.luck = (uint8_t)luck;
    node.depth = (uint8_t)(from->depth + 1);
    node.reserved = 0;
    add_state(planner, &node);
}

MIEN_OUT_OF_LINE static void try_operator(mien_planner *planner, uint32_t index)
{
    mien_operator *op = &planner->operators[index];
    uint32_t place = planner->place;
    float cost = mien_cost_of(planner, op);
    if (op->reuse_factor > 1 && is_action_on_path(planner, planner->expanded, op->action)) {
        cost *= op->reuse_factor;
    }
    if (planner->nodes[planner->expanded].cost + cost >= planner->state.bound) {
        return;
    }
    for (uint32_t luck = 0; luck <= op->lucks; luck++) {
        if (!(luck & ~(uint32_t)op->lucks) && mien_simulate(planner, op, luck)) {
            if (has_any_fact_moved(planner)) {
                add_child(planner, index, luck, cost);
            }
            undo_operator(planner, op);
        }
    }
    planner->place = place;
}

static void expand_node(mien_planner *planner, uint32_t index)
{
    uint32_t node_count = planner->node_count;
    planner->hypothesis.lookups = 0;
    uint32_t steps = go_to_node(planner, index);
    for (uint32_t i = 1; i < planner->operator_count; i++) {
        const mien_operator *op = &planner->operators[i];
        if (mien_can_use(planner, op) && !mien_first_unmet(planner, op)) {
            try_operator(planner, i);
        }
    }
    uint32_t work = 1 + (steps + planner->node_count - node_count) / MIEN_NODES_PER_UNIT +
                    planner->hypothesis.lookups / MIEN_LOOKUPS_PER_UNIT;
    planner->state.allowance -= (int32_t)work;
    if (planner->state.strategy != MIEN_BLIND) {
        planner->budget -= (int32_t)work;
    }
}

/* ---- The search ----------------------------------------------------------------------------- */

/* For a strategy that has used its allowance. A goal that drifts may well be out of reach, so there
 * it is enough to have come nearer, or for not even the last strategy to find a step that helps. */
static int has_levelled_off(const mien_planner *planner)
{
    const mien_search_state *state = &planner->state;
    int is_last = state->strategy == MIEN_GREEDY;
    return state->gain > 0 ? is_last || (planner->goal_drifts && state->strategy != MIEN_BLIND)
                           : is_last && planner->goal_drifts && state->nearest == 0;
}

static mien_search_result follow_strategy(mien_planner *planner)
{
    mien_search_state *state = &planner->state;
    while (planner->heap != MIEN_NONE && planner->nodes[planner->heap].priority < state->bound) {
        uint32_t index = planner->heap;
        mien_node *node = &planner->nodes[index];
        if (node->is_open) {
            if (planner->node_count == planner->node_capacity) {
                return MIEN_PLAN_NO_ROOM;
            }
            if (state->allowance <= 0) {
                return has_levelled_off(planner) ? MIEN_PLAN_LEVELLED : MIEN_PLAN_NO_ROOM;
            }
            if (planner->budget <= 0 && state->strategy != MIEN_BLIND) {
                return MIEN_PLAN_PAUSED;
            }
            if (node->depth == MIEN_MAX_DEPTH) {
                return state->nearest != 0 ? MIEN_PLAN_BEGUN : MIEN_PLAN_NO_ROOM;
            }
        }
        merge_heaps(planner, planner->links[index].in_heap[0], planner->links[index].in_heap[1]);
        if (node->is_open) {
            node->is_open = 0;
            expand_node(planner, index);
        }
    }
    return state->gain >= MIEN_WHOLE_GAIN                 ? MIEN_PLAN_FOUND
           : state->is_cut || planner->hypothesis.is_full ? MIEN_PLAN_NO_ROOM
                                                          : MIEN_PLAN_NONE;
}

/* Whether to start again, and go through what is blocked. There is no point if the search is only
 * for a cheaper plan, or if a blind one has shown that there is no first step to take meanwhile. */
static int should_be_patient(const mien_planner *planner, mien_search_result result)
{
    const mien_search_state *state = &planner->state;
    if (!planner->has_blocks || state->is_patient || state->first_bound < MIEN_UNREACHABLE) {
        return 0;
    }
    if (result == MIEN_PLAN_NO_ROOM) {
        return state->strategy == MIEN_GREEDY ||
               (state->strategy != MIEN_BLIND && state->nearest == 0);
    }
    return (state->strategy != MIEN_BLIND || planner->node_count > 1) &&
           !(state->gain > 0 && state->may_get_help);
}

mien_search_result mien_run_search(mien_planner *planner)
{
    mien_search_state *state = &planner->state;
    for (;;) {
        mien_search_result result = follow_strategy(planner);
        if (result != MIEN_PLAN_NONE && result != MIEN_PLAN_NO_ROOM) {
            return result;
        }
        if (should_be_patient(planner, result)) {
            state->is_patient = 1;
        } else if (result == MIEN_PLAN_NONE || state->strategy == MIEN_GREEDY) {
            return result;
        } else if (planner->budget <= 0) {
            return MIEN_PLAN_PAUSED;
        } else {
            state->strategy++;
        }
        restart_search(planner);
    }
}
