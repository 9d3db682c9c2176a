/* These records are saved as they are. Any index in them is checked here, and no float in them can
 * do worse than spoil a plan. */
#include "plans.h"

#include "plan/search.h"
#include "saved_fields.h"

#include <string.h>

static void restore_pursuit(const mien_restorer *in)
{
    const mien_view *view = in->world->view;
    mien_pursuit *pursuit = &in->world->pursuits[in->slot];
    if (in->slot == in->world->nobody || in->reader.frame.length < sizeof *pursuit) {
        return;
    }
    memcpy(pursuit, in->reader.bytes, sizeof *pursuit);
    pursuit->is_waiting = 0; /* until the queue is restored */
    pursuit->advanced_at = mien_restored_past(in, pursuit->advanced_at);
    pursuit->requested_at = mien_restored_past(in, pursuit->requested_at);
    int fits = pursuit->plan.count <= MIEN_KEPT_STEPS && pursuit->plan.strategy <= MIEN_GREEDY &&
               pursuit->plan.purpose.goal <= mien_count(view, MIEN_GOALS) &&
               pursuit->request.goal <= mien_count(view, MIEN_GOALS) &&
               (pursuit->request.goal || !pursuit->has_run_out);
    for (mien_setback *setback = pursuit->setbacks; setback < pursuit->setbacks + MIEN_SETBACKS;
         setback++) {
        /* Zero would end the list. */
        mien_time until = mien_restored_future(in, setback->until);
        setback->until = until + (until == 0 && setback->until != 0);
        fits &= setback->unmet == MIEN_NONE || setback->unmet < mien_count(view, MIEN_CRITERIA);
    }
    if (!fits) {
        memset(pursuit, 0, sizeof *pursuit);
    }
}

static void restore_waiting(mien_world *world, mien_entity entity)
{
    mien_long_searches *searches = &world->searches;
    mien_pursuit *pursuit = &world->pursuits[mien_slot_of(world, entity)];
    if (!mien_ring_is_full(&searches->queue)) {
        searches->waiting[mien_ring_push(&searches->queue)] = entity;
        pursuit->is_waiting = pursuit->request.goal != 0;
    }
}

/* The goal's operator comes first, and begins the search. False if this one does not fit. */
static int restore_operator(mien_planner *planner, const mien_operator_name *name)
{
    if (name->action == MIEN_NONE) {
        planner->operator_count = 0;
        mien_drop_nodes(planner);
    } else if (planner->operator_count == 0 ||
               name->action >= mien_count(planner->view, MIEN_ACTIONS) ||
               planner->operator_count == planner->operator_capacity) {
        return 0;
    }
    planner->operators[planner->operator_count++].name = *name;
    return 1;
}

/* The state comes after the operators and nodes. If any of them does not fit, all are dropped, and
 * the search starts again. */
static void restore_search(const mien_restorer *in)
{
    const mien_saved_record *record = &in->reader.record;
    mien_long_searches *searches = &in->world->searches;
    mien_planner *planner = searches->planner;
    uint32_t tag = in->reader.frame.tag;
    searches->is_begun = 0;
    if (tag == MIEN_SAVED_SEARCH) {
        planner->state = record->search;
        searches->is_begun = record->search.nearest < planner->node_count &&
                             record->search.strategy <= MIEN_GREEDY &&
                             record->search.is_patient <= 1 && record->search.debt >= 0 &&
                             searches->queue.count > 0;
    } else if (!(tag == MIEN_SAVED_NODE ? mien_restore_node(planner, &record->node)
                                        : restore_operator(planner, &record->op))) {
        planner->operator_count = planner->node_count = 0;
    }
}

MIEN_OUT_OF_LINE void mien_restore_planning(mien_restorer *in)
{
    uint32_t tag = in->reader.frame.tag;
    if (!in->world->has_goals || !in->is_same_blob) {
        return;
    }
    if (tag == MIEN_SAVED_PURSUIT) {
        restore_pursuit(in);
    } else if (in->is_whole && tag == MIEN_SAVED_WAITING) {
        restore_waiting(in->world, in->reader.record.handle);
    } else if (in->is_whole) {
        restore_search(in);
    }
}
