/* Gives the planner the actions and targets that a character has. */
#include "eval/score.h"
#include "mind/candidates.h"
#include "mind/targets.h"
#include "plan/flags.h"
#include "plan/problem.h"
#include "pursuit.h"
#include "world/keys.h"

/* The targets that are sought. Those after the first are only for a crowd, so that it hides none of
 * them. */
enum {
    SEEK_ANY,     /* that a plan might make fit, even if it is full, since it may be free by then */
    SEEK_PLANNED, /* the same, of the goal's own and those that the kept plan counts on */
    SEEK_READ,    /* or of those whose facts are read */
    SEEK_FREE,    /* the same as the first, with nothing in the way */
    SEEK_READY,   /* that fit already */
    SEEK_COUNT
};

/* The operators of one action, as they are being added. */
typedef struct operator_lister {
    mien_planner *planner;
    uint32_t first;
    uint32_t seeking;
    mien_target_query query;
} operator_lister;

MIEN_OUT_OF_LINE static int is_sought(const operator_lister *lister, const mien_entity_ref *target)
{
    const mien_planner *planner = lister->planner;
    const mien_hypothesis *hypothesis = &planner->hypothesis;
    int is = lister->seeking != SEEK_READ;
    if (lister->seeking == SEEK_PLANNED) {
        return mien_is_planned_target(planner, target->key);
    }
    for (const mien_fact *fact = hypothesis->facts; !is && fact < hypothesis->facts_end; fact++) {
        is = target->slot == fact->owner || target->key == fact->other;
    }
    return is;
}

static uint64_t keep_step_targets(void *user, const mien_frame *pairs)
{
    const operator_lister *lister = (const operator_lister *)user;
    mien_span criteria = lister->query.behaviour->option.criteria;
    uint64_t kept = 0;
    for (uint32_t lane = 0; lane < pairs->count; lane++) {
        kept |= (uint64_t)is_sought(lister, &pairs->lanes[lane].target) << lane;
    }
    if (lister->seeking == SEEK_READY) {
        kept &= mien_lanes_allowed(pairs, criteria, MIEN_CRITERION_TARGETED);
    }
    return kept ? kept & mien_lanes_allowed(pairs, criteria, MIEN_CRITERION_IS_FIXED) : 0;
}

static void list_step_target(const operator_lister *lister, uint32_t target)
{
    mien_planner *planner = lister->planner;
    uint32_t at = lister->first;
    while (at < planner->operator_count && planner->operators[at].slot != target) {
        at++;
    }
    if (at == planner->operator_count) {
        mien_add_operator(planner, lister->query.action, planner->world->slots[target].key);
    }
}

/* Lists `most` of each kind. Of any kind, those are the last of the pages so far. */
static void list_targets(operator_lister *lister, uint32_t most)
{
    mien_planner *planner = lister->planner;
    mien_targets found;
    for (lister->seeking = SEEK_ANY; lister->seeking < SEEK_COUNT; lister->seeking++) {
        lister->query.flags = lister->seeking < SEEK_FREE ? MIEN_FIND_OBSTRUCTED : 0;
        lister->query.most = most + (lister->seeking == SEEK_ANY ? most * planner->state.page : 0);
        mien_find_targets(planner->worker, &lister->query, &found);
        for (uint32_t i = found.count > most ? found.count - most : 0; i < found.count; i++) {
            list_step_target(lister, found.items[i].slot);
        }
        if (lister->seeking == SEEK_ANY) {
            if (found.count < MIEN_NEAREST_TARGETS) {
                return;
            }
            planner->state.has_more_targets |= found.count == lister->query.most;
        }
    }
    planner->state.may_get_help |= found.count == MIEN_NEAREST_TARGETS;
}

MIEN_OUT_OF_LINE static void add_operators(mien_planner *planner, uint32_t action)
{
    mien_behaviour behaviour = mien_action_at(planner->view, action)->behaviour;
    if (behaviour.sort == MIEN_SORT_NOBODY) {
        mien_add_operator(planner, action, 0);
        return;
    }
    operator_lister lister;
    lister.planner = planner;
    lister.first = planner->operator_count;
    mien_open_query(&lister.query, planner->hypothesis.self, &behaviour, action);
    lister.query.filter = keep_step_targets;
    lister.query.user = &lister;
    list_targets(&lister, MIEN_NEAREST_TARGETS);
    /* An earlier step may grant the role that it needs, so those in sight who lack it count too. */
    if (behaviour.role != MIEN_NONE && !mien_role_at(planner->view, behaviour.role)->is_fixed) {
        behaviour.role = MIEN_NONE;
        if (behaviour.among == MIEN_AMONG_TIES) {
            behaviour.among = MIEN_AMONG_PERCEIVED;
        }
        list_targets(&lister, MIEN_NEAREST_TARGETS);
    }
    /* With no target that fits, one that does not shows what is in the way. */
    if (planner->operator_count == lister.first) {
        lister.query.filter = NULL;
        list_targets(&lister, 1);
    }
}

/* An action's operators are side by side. */
static int has_page_of_operators(const mien_planner *planner)
{
    int has = 0;
    for (uint32_t i = MIEN_NEAREST_TARGETS; i < planner->operator_count; i++) {
        const mien_operator *last = &planner->operators[i];
        has |= last->action == last[1 - MIEN_NEAREST_TARGETS].action;
    }
    return has;
}

/* Adds operators for the actions that change no topic that is `listed`. */
static void gather_problem(mien_planner *planner, uint32_t slot, uint64_t listed)
{
    const mien_hypothesis *hypothesis = &planner->hypothesis;
    for (mien_open_problem(planner, slot); hypothesis->fresh; mien_widen_problem(planner)) {
        uint64_t known = hypothesis->known;
        for (uint32_t i = 0; known & ~listed && i < mien_count(planner->view, MIEN_ACTIONS); i++) {
            uint64_t topics = mien_topics_of(planner->view, MIEN_ACTIONS, i);
            if (topics & known && !(topics & listed)) {
                add_operators(planner, i);
            }
        }
        listed |= known;
    }
    mien_close_problem(planner);
    planner->state.has_more_targets &= (uint8_t)has_page_of_operators(planner);
    mien_block_operators(planner);
    if (MIEN_SHORTCUTS) {
        planner->is_shared = (uint8_t)mien_can_share_problem(planner);
        mien_find_flags(planner);
    }
}

void mien_pose_problem(mien_planner *planner, uint32_t slot, const mien_purpose *purpose,
                       uint32_t page, int is_wide)
{
    planner->state.is_wide = (uint8_t)is_wide;
    planner->state.page = (uint8_t)page;
    planner->state.has_deferred = planner->state.has_more_targets = planner->state.may_get_help = 0;
    planner->goal = purpose->goal - 1;
    planner->operator_count = 0;
    mien_add_operator(planner, MIEN_NONE, purpose->target);
    gather_problem(planner, slot, 0);
}

void mien_pose_again(mien_planner *planner, uint32_t slot)
{
    gather_problem(planner, slot, UINT64_MAX);
}

void mien_block_operators(mien_planner *planner)
{
    const mien_world *world = planner->world;
    planner->has_blocks = 0;
    for (mien_operator *op = planner->operators + 1; op < mien_operators_end(planner); op++) {
        if (op->name.target && !mien_is_awake(world, op->slot)) {
            op->blocked = MIEN_BLOCKED_FOR_GOOD;
        } else if (op->blocked != MIEN_BLOCKED_FOR_GOOD) {
            op->blocked = mien_obstacle(world, planner->hypothesis.self, op->name.action, op->slot)
                              ? MIEN_BLOCKED_FOR_NOW
                              : 0;
            planner->has_blocks |= op->blocked;
        }
    }
}
