/* Finds whom each effect is about. */
#include "read_effects.h"

#include "hypothesis.h"

static void visit_for_each(const mien_frame *frame, const mien_effect *effect,
                           mien_effect_visitor *visit, void *user)
{
    mien_worker *worker = frame->worker;
    if (effect->each == MIEN_OVER_NOTHING) {
        visit(user, frame, effect);
        return;
    }
    mien_lane lane = *frame->lanes;
    mien_supposed_items items;
    mien_open_supposed_items(worker, lane.self, effect->each, effect->condition, &items);
    while (mien_next_supposed_item(worker, &items, &lane)) {
        if (mien_item_counts(worker, effect->each, &lane)) {
            mien_frame inner;
            mien_open_lanes(&inner, worker, &lane, 1);
            inner.own = frame->own;
            visit(user, &inner, effect);
        }
    }
}

void mien_visit_effects(const mien_frame *frame, mien_span effects, uint32_t moment,
                        mien_effect_visitor *visit, void *user)
{
    mien_worker *worker = frame->worker;
    MIEN_ASSERT(frame->count == 1 && frame->lanes);
    const mien_lane *lane = frame->lanes;
    for (uint32_t i = effects.first; i < mien_span_end(effects); i++) {
        const mien_effect *effect = mien_effect_at(worker->view, i);
        if (!(effect->moments & moment) ||
            (worker->hypothesis && !mien_bears_on_facts(worker, MIEN_EFFECTS, i))) {
            continue;
        }
        visit_for_each(frame, effect, visit, user);
        if (effect->both && lane->target.slot != worker->world->nobody) {
            mien_frame other;
            mien_open_pair(&other, &worker->pair, lane->target.slot, lane->self);
            visit_for_each(&other, effect, visit, user);
        }
    }
}

void mien_address_write(const mien_world *world, const mien_lane *lane, const mien_effect *effect,
                        mien_write *write)
{
    write->effect = effect;
    write->self = lane->self;
    write->subject = mien_subject_of(world, lane, effect->subject);
    write->other = mien_subject_of(world, lane, effect->other);
    write->recipient = mien_subject_of(world, lane, effect->recipient);
    write->item = mien_subject_of(world, lane, mien_item_subject(effect)).key;
}
