/* A blind search over sets of flags. It takes nodes in the same order as search.c does. */
#include "flags.h"

#include "conditions.h"
#include "eval/vm.h"

/* ---- Making masks --------------------------------------------------------------------------- */

/* Gives a leaf's bit, or zero if there are too many. */
static uint32_t flag_of_leaf(mien_flags *flags, uint32_t leaf)
{
    uint32_t at = 0;
    while (at < flags->leaf_count && flags->leaves[at] != leaf) {
        at++;
    }
    if (at == MIEN_MAX_FLAGS) {
        return 0;
    }
    flags->leaves[at] = leaf;
    flags->leaf_count += at == flags->leaf_count;
    return 1u << at;
}

static uint32_t flag_of_condition(mien_planner *planner, const mien_condition *condition)
{
    return flag_of_leaf(&planner->flags,
                        mien_instruction_at(planner->view, condition->code.first)->operand);
}

/* False if the operator does anything but read and assign flags. */
static int make_masks(mien_planner *planner, const mien_operator *op, mien_flag_masks *masks)
{
    int fits = !(op->reuse_factor > 1);
    memset(masks, 0, sizeof *masks);
    masks->cost = op->cost;
    for (const mien_condition *at = op->conditions; at < op->conditions_end; at++) {
        uint32_t bit = flag_of_condition(planner, at);
        masks->needs_set |= mien_is_met_by(at, 0) ? 0 : bit;
        masks->needs_clear |= mien_is_met_by(at, 1) ? 0 : bit;
        fits &= bit != 0;
    }
    for (const mien_change *change = op->changes; change < op->changes_end; change++) {
        uint32_t bit = flag_of_leaf(&planner->flags, change->fact->what);
        double value = mien_clamp(change->amount, change->fact->min, change->fact->max);
        masks->writes |= bit;
        masks->sets = value == 1 ? masks->sets | bit : masks->sets & ~bit;
        fits &= bit != 0 && change->verb == MIEN_ASSIGN && (value == 0 || value == 1);
    }
    return fits;
}

void mien_find_flags(mien_planner *planner)
{
    mien_flags *flags = &planner->flags;
    int fits = planner->is_shared && planner->operator_count <= MIEN_MAX_FLAGS &&
               !planner->state.may_get_help && planner->node_capacity > MIEN_FLAG_NODES;
    flags->leaf_count = 0;
    flags->binding = 0;
    for (uint32_t i = 0; fits && i < planner->operator_count; i++) {
        fits = make_masks(planner, &planner->operators[i], &flags->masks[i]);
    }
    flags->mask_count = fits ? planner->operator_count : 0;
    flags->want_count =
        fits ? (uint32_t)(planner->operators->conditions_end - planner->conditions) : 0;
}

/* ---- Searching ------------------------------------------------------------------------------ */

typedef struct flag_node {
    uint32_t state;
    float cost;
    uint8_t parent;
    uint8_t op;
    uint8_t depth;
} flag_node;

typedef struct flag_search {
    uint32_t count;
    uint32_t found; /* the cheapest node that meets the goal; zero if there is none yet */
    float bound;
    uint64_t open; /* a bit for each node */
    flag_node nodes[MIEN_FLAG_NODES];
} flag_search;

static int flags_allow(const mien_flag_masks *masks, uint32_t state)
{
    return !((state & masks->needs_clear) | (~state & masks->needs_set));
}

/* Reads the flags of every lane of `self` at once. */
static void read_flags(mien_planner *planner)
{
    mien_flags *flags = &planner->flags;
    mien_group *self = &planner->worker->self;
    memset(flags->states, 0, sizeof flags->states);
    memset(flags->misfits, 0, sizeof flags->misfits);
    for (uint32_t i = 0; i < flags->leaf_count; i++) {
        const float *row = mien_trait_row(self, flags->leaves[i]);
        uint32_t count = self->count;
        for (uint32_t lane = 0; lane < count; lane++) {
            flags->states[lane] |= row[lane] == 1 ? 1u << i : 0;
            flags->misfits[lane] |= (uint32_t)(row[lane] != 1) & (uint32_t)(row[lane] != 0);
        }
    }
    flags->binding = self->binding;
}

/* As node_precedes. Gives MIEN_NONE if no open node can lead to a cheaper plan. */
static uint32_t first_flag_node(const flag_search *search, float estimate)
{
    uint32_t first = MIEN_NONE;
    float lowest = search->bound;
    for (uint32_t i = 0; i < search->count && search->open >> i; i++) {
        float cost = search->nodes[i].cost;
        if (search->open >> i & 1 &&
            (cost + estimate < lowest || (first != MIEN_NONE && cost + estimate == lowest &&
                                          cost > search->nodes[first].cost))) {
            first = i;
            lowest = cost + estimate;
        }
    }
    return first;
}

/* As add_state. */
static void add_flag_node(flag_search *search, const mien_flag_masks *goal, flag_node node)
{
    for (uint32_t i = 0; i < search->count; i++) {
        if (search->nodes[i].state == node.state) {
            if (search->nodes[i].cost <= node.cost) {
                return;
            }
            search->open &= ~(UINT64_C(1) << i);
        }
    }
    if (flags_allow(goal, node.state)) {
        search->found = search->count;
        search->bound = node.cost;
    } else {
        search->open |= UINT64_C(1) << search->count;
    }
    search->nodes[search->count++] = node;
}

static void take_flag_plan(mien_planner *planner, const flag_search *search, mien_kept_plan *plan)
{
    const flag_node *node = &search->nodes[search->found];
    plan->cost = node->cost;
    plan->count = node->depth;
    plan->gap = 0;
    plan->extent = MIEN_REACHES_GOAL;
    plan->lucks = 0;
    plan->strategy = MIEN_BLIND;
    for (; node->depth > 0; node = &search->nodes[node->parent]) {
        mien_plan_step step = {0, 1, (uint16_t)planner->operators[node->op].name.action, 0};
        plan->steps[node->depth - 1] = step;
    }
    for (uint32_t i = 0; i < planner->flags.want_count; i++) {
        const mien_condition *want = &planner->conditions[i];
        plan->gap +=
            mien_gap_at(want, node->state & flag_of_condition(planner, want) ? 1.0f : 0.0f);
    }
}

mien_search_result mien_search_flags(mien_planner *planner, uint32_t lane,
                                     const mien_purpose *purpose, mien_kept_plan *plan)
{
    const mien_flags *flags = &planner->flags;
    if (flags->binding != planner->worker->self.binding) {
        read_flags(planner);
    }
    if (flags->misfits[lane] || flags_allow(flags->masks, flags->states[lane])) {
        return MIEN_PLAN_PAUSED;
    }
    flag_search search;
    flag_node root = {flags->states[lane], 0, 0, 0, 0};
    search.nodes[0] = root;
    search.count = 1;
    search.open = 1;
    search.found = 0;
    search.bound = MIEN_UNREACHABLE;
    /* `work` is never less than search.c would count. */
    for (uint32_t work = 0, index = 0; index != MIEN_NONE;
         index = first_flag_node(&search, planner->least_cost)) {
        flag_node from = search.nodes[index];
        uint32_t count = search.count;
        if (work >= MIEN_BLIND_WORK || count + flags->mask_count > MIEN_FLAG_NODES) {
            return MIEN_PLAN_PAUSED;
        }
        search.open &= ~(UINT64_C(1) << index);
        for (uint32_t op = 1; op < flags->mask_count; op++) {
            const mien_flag_masks *masks = &flags->masks[op];
            flag_node node = {(from.state & ~masks->writes) | masks->sets, from.cost + masks->cost,
                              (uint8_t)index, (uint8_t)op, (uint8_t)(from.depth + 1)};
            if ((flags_allow(masks, from.state) & (node.state != from.state)) &&
                node.cost < search.bound) {
                add_flag_node(&search, flags->masks, node);
            }
        }
        work += 1 + (from.depth + search.count - count) / MIEN_NODES_PER_UNIT;
    }
    if (!search.found) {
        return MIEN_PLAN_NONE;
    }
    plan->purpose = *purpose;
    take_flag_plan(planner, &search, plan);
    return MIEN_PLAN_FOUND;
}
