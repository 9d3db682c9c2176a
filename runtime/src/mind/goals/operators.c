/* Gives the planner the actions and targets that a character has. */
#include "eval/vm.h"
#include "mind/candidates.h"
#include "mind/targets.h"
#include "plan/flags.h"
#include "plan/problem.h"
#include "pursuit.h"
#include "world/keys.h"

/* An action is tried on this many of its nearest targets, besides those that the problem names. */
enum { NEAREST_TARGETS = 12 };

/* The targets that are sought. Each of these is tried only if the one before found a crowd. */
enum {
    SEEK_ANY,  /* that a plan might make fit, even if it is full, since it may be free by then */
    SEEK_FREE, /* the same, with nothing in the way */
    SEEK_READY /* that fit already */
};

/* The operators of one action, as they are being added. */
typedef struct operator_lister {
    mien_planner *planner;
    uint32_t first;
    uint32_t seeking;
    mien_target_query query;
} operator_lister;

static uint64_t keep_step_targets(void *user, mien_worker *worker, const mien_frame *pairs)
{
    const operator_lister *lister = (const operator_lister *)user;
    mien_span criteria = lister->query.behaviour->option.criteria;
    uint64_t kept = UINT64_MAX;
    for (uint32_t i = criteria.first; i < mien_span_end(criteria); i++) {
        const mien_criterion *criterion = mien_criterion_at(worker->view, i);
        if (criterion->curve == MIEN_NONE) {
            /* A new frame has nothing cached, so all that the program reads is seen. */
            mien_frame frame = mien_open_frame(worker, &worker->pair, pairs->lanes, pairs->count);
            worker->hypothesis->was_changeable = 0;
            uint64_t met = mien_lanes_where(worker, &frame, criterion->program);
            int is_due =
                lister->seeking == SEEK_READY && criterion->flags & MIEN_CRITERION_TARGETED;
            kept &= !is_due && worker->hypothesis->was_changeable ? UINT64_MAX : met;
        }
    }
    return kept;
}

/* A target that a search did not find must be checked. */
static void list_step_target(const operator_lister *lister, uint32_t target, int is_found)
{
    mien_planner *planner = lister->planner;
    const mien_world *world = planner->world;
    uint32_t at = lister->first;
    while (at < planner->operator_count && planner->operators[at].slot != target) {
        at++;
    }
    if (at == planner->operator_count && at - lister->first < MIEN_PLANNED_TARGETS &&
        (is_found ||
         (mien_is_awake(world, target) && mien_is_candidate(world, &lister->query, target)))) {
        mien_add_operator(planner, lister->query.action, world->slots[target].key);
    }
}

MIEN_COMMON void list_named(const operator_lister *lister, mien_key target)
{
    list_step_target(lister, mien_ref_by_key(lister->planner->world, target).slot, 0);
}

/* No crowd hides a target that is ready, the goal's own, one that the kept plan counts on, or one
 * whose facts are read. */
static void list_targets(operator_lister *lister)
{
    mien_planner *planner = lister->planner;
    const mien_world *world = planner->world;
    const mien_hypothesis *hypothesis = &planner->hypothesis;
    int is_crowded = 1;
    for (lister->seeking = SEEK_ANY; is_crowded && lister->seeking <= SEEK_READY;
         lister->seeking++) {
        mien_targets found;
        lister->query.flags = lister->seeking == SEEK_ANY ? MIEN_FIND_OBSTRUCTED : 0;
        mien_find_targets(planner->worker, &lister->query, &found);
        for (uint32_t i = 0; i < found.count; i++) {
            list_step_target(lister, found.items[i].slot, 1);
        }
        is_crowded = found.count == NEAREST_TARGETS || found.count == world->def.candidates;
    }
    planner->state.may_get_help |= (uint8_t)is_crowded;
    if (lister->seeking <= SEEK_FREE) {
        return;
    }
    const mien_kept_plan *kept = &world->pursuits[hypothesis->self].plan;
    list_named(lister, planner->operators->name.target);
    for (uint32_t i = 0; i < kept->count; i++) {
        list_named(lister,
                   kept->steps[i].action == lister->query.action ? kept->steps[i].target : 0);
    }
    for (const mien_fact *fact = hypothesis->facts; fact < hypothesis->facts_end; fact++) {
        list_named(lister,
                   fact->owner == hypothesis->self ? fact->other : world->slots[fact->owner].key);
    }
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
    lister.query.most = NEAREST_TARGETS;
    list_targets(&lister);
    /* An earlier step may grant the role that it needs, so those in sight who lack it count too. */
    if (behaviour.role != MIEN_NONE && !mien_role_at(planner->view, behaviour.role)->is_fixed) {
        behaviour.role = MIEN_NONE;
        if (behaviour.among == MIEN_AMONG_TIES) {
            behaviour.among = MIEN_AMONG_PERCEIVED;
        }
        list_targets(&lister);
    }
}

void mien_pose_problem(mien_planner *planner, uint32_t slot, const mien_purpose *purpose,
                       int is_wide)
{
    const mien_hypothesis *hypothesis = &planner->hypothesis;
    uint64_t listed = UINT64_MAX;
    if (purpose) {
        const mien_kept_plan *kept = &planner->world->pursuits[slot].plan;
        listed = 0;
        planner->state.is_wide = is_wide || (kept->is_wide && kept->count > 0 &&
                                             mien_is_same_purpose(&kept->purpose, purpose));
        planner->state.has_deferred = 0;
        planner->goal = purpose->goal - 1;
        planner->state.may_get_help = 0;
        planner->operator_count = 0;
        mien_add_operator(planner, MIEN_NONE, purpose->target);
    }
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
    mien_block_operators(planner);
    if (MIEN_SHORTCUTS) {
        planner->is_shared = (uint8_t)mien_can_share_problem(planner);
        mien_find_flags(planner);
    }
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

int mien_must_wait(const mien_planner *planner, const mien_kept_plan *plan)
{
    return planner->has_blocks &&
           mien_obstacle(planner->world, planner->hypothesis.self, plan->steps->action,
                         mien_ref_by_key(planner->world, plan->steps->target).slot);
}
