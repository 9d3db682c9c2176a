/* Lists what a value is made of, and the statuses that someone has. The compiler has split each
 * trait's reading into parts, so this only evaluates them. */
#include "format/maths.h"
#include "get_set.h"
#include "social/statuses.h"
#include "social/ties.h"
#include "vm.h"
#include "world/arguments.h"
#include "world/keys.h"

typedef struct part_list {
    mien_worker *worker;
    uint32_t slot;
    mien_key other;
    mien_part *parts;
    uint32_t capacity;
    uint32_t count;
    double sum;
    mien_frame frame;
    mien_part overflow; /* stands in for each part that the game has no room for */
} part_list;

static mien_part *list_part(part_list *list, uint32_t kind, const mien_label *label, double amount)
{
    mien_part *part = list->count < list->capacity ? &list->parts[list->count] : &list->overflow;
    memset(part, 0, sizeof *part);
    part->id = label->id;
    part->name = mien_string_at(list->worker->view, label->name);
    part->kind = kind;
    part->amount = mien_narrow(mien_clamp(amount, -FLT_MAX, FLT_MAX));
    list->sum += part->amount;
    list->count++;
    return part;
}

static void list_status(part_list *list, uint32_t index, double amount)
{
    const mien_world *world = list->worker->world;
    const mien_status_record *status = mien_world_status(world, index);
    mien_key other = status->scope == MIEN_OF_TIES ? list->other : 0;
    if (status->condition != MIEN_NONE && mien_holds(&list->frame, status->condition)) {
        list_part(list, MIEN_PART_STATUS, &status->label, amount);
    }
    for (uint32_t at = mien_first_stack_of(world, list->slot); at != MIEN_NONE;
         at = mien_next_stack(world, at)) {
        const mien_stack *stack = &world->stacks[at];
        if (stack->status == index && stack->other == other && !status->is_off) {
            mien_part *part = list_part(list, MIEN_PART_STATUS, &status->label,
                                        amount * mien_stack_strength(world, stack));
            part->cause = stack->cause;
            part->by = stack->by;
            part->left = stack->until == MIEN_NEVER ? 0 : stack->until - world->now;
        }
    }
}

static void list_statuses(part_list *list)
{
    const mien_world *world = list->worker->world;
    mien_key other = list->other;
    for (uint32_t i = 0; i < mien_count(world->view, MIEN_STATUSES); i++) {
        const mien_status_record *record = mien_world_status(world, i);
        if ((record->scope == MIEN_OF_TIES) == (other != 0) &&
            (other || record->condition == MIEN_NONE ||
             mien_sort_of_status(record) == world->slots[list->slot].sort)) {
            list_status(list, i, 1);
        }
    }
}

static double amount_of_part(part_list *list, const mien_part_record *record)
{
    double amount = mien_amount_of(&list->frame, record->amount);
    return mien_is_weighted(record) ? amount * *mien_trait_row(list->frame.own, record->what)
                                    : amount;
}

/* Gives whether the trait has any records. A strongest trait lists only its largest term. */
MIEN_OUT_OF_LINE static int list_recorded_parts(part_list *list, uint32_t trait)
{
    const mien_view *view = list->worker->view;
    int is_strongest = mien_trait_at(view, trait)->form == MIEN_STRONGEST;
    int has_records = 0;
    for (uint32_t i = 0; i < mien_count(view, MIEN_PARTS); i++) {
        const mien_part_record *record = mien_part_at(view, i);
        if (record->trait != trait) {
            continue;
        }
        has_records = 1;
        double amount = amount_of_part(list, record);
        if (record->kind == MIEN_PART_STATUS) {
            list_status(list, record->what, amount);
            continue;
        }
        if (is_strongest && record->kind == MIEN_PART_TERM && list->count > 0) {
            if (amount <= list->sum) {
                continue;
            }
            list->sum = list->count = 0;
        }
        mien_label label = {mien_id_at(view, MIEN_TRAITS, record->what), 0, record->name};
        list_part(list, record->kind, &label, amount);
    }
    return has_records;
}

static void list_trait(part_list *list, uint32_t index)
{
    const double rounding = 1e-5;
    const mien_trait *record = mien_trait_at(list->worker->view, index);
    if (record->form == MIEN_LEAF) {
        list_part(list, MIEN_PART_STORED, &record->label, *mien_stored_row(list->frame.own, index));
    }
    uint32_t kind = list_recorded_parts(list, index) ? MIEN_PART_LIMIT : MIEN_PART_TERM;
    double value = *mien_trait_row(list->frame.own, index);
    if (mien_abs(value - list->sum) > rounding * (1 + mien_abs(value))) {
        list_part(list, kind, &record->label, value - list->sum);
    }
}

/* Lists the parts of a trait, or if that is null, the holder's statuses. */
static mien_status list_for_game(mien_world *world, mien_entity entity, mien_key other,
                                 mien_part *parts, uint32_t capacity, uint32_t *count,
                                 const mien_id *trait)
{
    mien_status status = MIEN_BAD_ARGUMENT;
    if (count) {
        status = trait && entity == MIEN_WORLD ? mien_check_world(world)
                                               : mien_check_holder(world, entity, other);
    }
    if (status != MIEN_OK) {
        return status;
    }
    part_list list;
    uint32_t index = 0;
    list.slot = mien_slot_of(world, entity);
    if (!trait) {
        mien_bind_holder(world, list.slot, world->def.ties > 0 ? other : 0);
    } else if ((status = mien_bind_trait(world, list.slot, other, *trait, &index)) != MIEN_OK) {
        return status;
    }
    list.worker = world->worker;
    mien_open_group(&list.frame, &list.worker->self);
    list.other = other;
    list.parts = parts;
    list.capacity = parts ? capacity : 0;
    list.count = 0;
    list.sum = 0;
    if (trait) {
        list_trait(&list, index);
    } else {
        list_statuses(&list);
    }
    *count = list.count;
    return mien_list_status(parts, capacity, *count);
}

mien_status mien_parts(mien_world *world, mien_entity entity, mien_key other, mien_id trait,
                       mien_part *parts, uint32_t capacity, uint32_t *count)
{
    return list_for_game(world, entity, other, parts, capacity, count, &trait);
}

mien_status mien_statuses(mien_world *world, mien_entity entity, mien_key other, mien_part *parts,
                          uint32_t capacity, uint32_t *count)
{
    return list_for_game(world, entity, other, parts, capacity, count, NULL);
}
