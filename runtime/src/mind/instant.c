/* Looks after those who have no beats, a block at a time: the dormant, and everyone in a skip. */
#include "instant.h"

#include "eval/history.h"
#include "eval/stride.h"
#include "rules.h"
#include "world/outbox.h"

/* Lists the slots from `first` to the end of its block, or up to `end`. */
MIEN_COMMON void gather_block(mien_party *party, uint32_t first, uint32_t end)
{
    party->count = 0;
    do {
        party->slots[party->count++] = first++;
    } while (first < end && first % MIEN_LANES != 0);
}

static uint32_t start_of_next_block(uint32_t slot)
{
    return (slot / MIEN_LANES + 1) * MIEN_LANES;
}

static void review_awake(mien_world *world, mien_party *party)
{
    uint32_t end = mien_first_without_beats(world);
    mien_refresh_world(world);
    for (uint32_t slot = 0; slot < end; slot += MIEN_LANES) {
        gather_block(party, slot, end);
        mien_review_samples(world, party->slots, party->count);
    }
}

/* An entity's rules run once in an instant, so rules that answer each other take a beat to do it.
 */
static int run_due_rules(mien_world *world, mien_party *party)
{
    uint32_t *cursor = &world->drift.cursor;
    uint32_t first = mien_first_without_beats(world);
    for (first = first > *cursor ? first : *cursor;
         world->trigger_width > 0 && first < world->entity_count;
         first = start_of_next_block(first)) {
        if (mien_stride_of(world, first)->due > world->now) {
            continue;
        }
        gather_block(party, first, world->entity_count);
        uint64_t triggered = mien_find_triggered(world, party->slots, party->count);
        for (*cursor = first; triggered; triggered >>= 1, ++*cursor) {
            if (!(triggered & 1)) {
                continue;
            }
            if (!mien_outbox_has_room(world)) {
                return 0;
            }
            mien_run_triggers(world, *cursor);
        }
    }
    *cursor = 0;
    return 1;
}

/* Entities try their strides by the world's present samples, so they stop where those may change.
 * Gives that time. */
static mien_time renew_world_stride(mien_world *world, mien_party *party)
{
    mien_drift_state *state = &world->drift;
    const mien_store *store = &world->stores[MIEN_WORLD_STORE];
    if (state->strides->due <= world->now) {
        party->is_world = 1;
        party->inputs = store->inputs;
        party->offset = 0;
        gather_block(party, 0, 1);
        mien_record_history(world);
        mien_start_stride(world, party, state->strides, party->until);
    }
    state->next_due = state->strides->due;
    return store->is_live && state->inputs & MIEN_INPUT_WORLD ? state->next_due : party->until;
}

static void renew_strides(mien_world *world, mien_party *party)
{
    const mien_skip *skip = &world->progress.skip;
    mien_drift_state *state = &world->drift;
    party->from = skip->is_under_way ? skip->start : world->now;
    party->until = skip->is_under_way ? skip->until : MIEN_NEVER;
    mien_time end = renew_world_stride(world, party);
    party->is_world = 0;
    party->inputs = state->inputs;
    for (uint32_t first = mien_first_without_beats(world);
         state->inputs && first < world->entity_count; first = start_of_next_block(first)) {
        mien_stride *stride = mien_stride_of(world, first);
        if (stride->due <= world->now) {
            /* This spreads the dormant over the frames of a beat. */
            party->offset = skip->is_under_way
                                ? 0
                                : first / MIEN_LANES % world->ticks_per_beat * world->def.tick;
            gather_block(party, first, world->entity_count);
            mien_start_stride(world, party, stride, end);
        }
        state->next_due = mien_earlier(state->next_due, stride->due);
    }
}

int mien_finish_instant(mien_world *world)
{
    mien_party party;
    if (world->drift.next_due > world->now) {
        return 1;
    }
    if (!run_due_rules(world, &party)) {
        return 0;
    }
    if (!world->drift.strides->is_reviewed) {
        world->drift.strides->is_reviewed = 1;
        review_awake(world, &party);
    }
    renew_strides(world, &party);
    return 1;
}
