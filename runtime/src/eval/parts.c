/* Lists what a value is made of, and the statuses that someone has. The compiler has split each
 * trait's reading into parts, so this only evaluates them. */
#include "format/maths.h"
#include "social/statuses.h"
#include "social/ties.h"
#include "vm.h"
#include "world/arguments.h"
#include "world/keys.h"

typedef struct part_list {
    mien_worker *worker;
    mien_frame frame;
    uint32_t slot;
    mien_key other;
    mien_part *parts;
    uint32_t capacity;
    uint32_t count;
    double sum;
    mien_part overflow; /* stands in for each part that the game has no room for */
} part_list;

/* Binds the worker's `self` to the entity, to its tie to `other`, or to the world. */
static void open_part_list(part_list *list, mien_world *world, mien_entity entity, mien_key other,
                           uint32_t store)
{
    const uint32_t only_slot = 0;
    mien_worker *worker = world->worker;
    list->worker = worker;
    list->slot = mien_slot_of(world, entity);
    list->other = other;
    list->count = 0;
    list->sum = 0;
    if (store == MIEN_TIE_STORE) {
        mien_bind_tie(worker, list->slot, other);
    } else {
        mien_bind(worker, &worker->self, &world->stores[store],
                  store == MIEN_WORLD_STORE ? &only_slot : &list->slot, 1);
    }
    list->frame = mien_frame_of(worker, &worker->self);
}

static mien_part *list_part(part_list *list, uint32_t kind, mien_id id, uint32_t name,
                            double amount)
{
    mien_part *part = list->count < list->capacity ? &list->parts[list->count] : &list->overflow;
    memset(part, 0, sizeof *part);
    part->id = id;
    part->name = mien_string_at(list->worker->view, name);
    part->kind = kind;
    part->amount = mien_narrow(mien_clamp(amount, -FLT_MAX, FLT_MAX));
    list->sum += part->amount;
    list->count++;
    return part;
}

static void list_status(part_list *list, uint32_t index, double amount)
{
    const mien_world *world = list->worker->world;
    const mien_status_record *status = mien_status_at(world->view, index);
    mien_key other = status->scope == MIEN_OF_TIES ? list->other : 0;
    if (status->condition != MIEN_NONE &&
        mien_holds(list->worker, &list->frame, status->condition)) {
        list_part(list, MIEN_PART_STATUS, status->label.id, status->label.name, amount);
    }
    for (uint32_t at = mien_first_stack_of(world, list->slot); at != MIEN_NONE;
         at = mien_next_stack(world, at)) {
        const mien_stack *stack = &world->stacks[at];
        if (stack->status == index && stack->other == other) {
            mien_part *part =
                list_part(list, MIEN_PART_STATUS, status->label.id, status->label.name,
                          amount * mien_stack_strength(world, stack));
            part->cause = stack->cause;
            part->by = stack->by;
            part->left = stack->until == MIEN_NEVER ? 0 : stack->until - world->now;
        }
    }
}

mien_status mien_statuses(mien_world *world, mien_entity entity, mien_key other, mien_part *parts,
                          uint32_t capacity, uint32_t *count)
{
    mien_status status = count ? mien_check_holder(world, entity, other) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    part_list list;
    list.parts = parts;
    list.capacity = parts ? capacity : 0;
    open_part_list(&list, world, entity, other,
                   other && world->def.ties > 0 ? MIEN_TIE_STORE : MIEN_ENTITY_STORE);
    for (uint32_t i = 0; i < mien_count(world->view, MIEN_STATUSES); i++) {
        const mien_status_record *record = mien_status_at(world->view, i);
        if ((record->scope == MIEN_OF_TIES) == (other != 0) &&
            (other || record->condition == MIEN_NONE ||
             mien_sort_of_status(record) == world->slots[list.slot].sort)) {
            list_status(&list, i, 1);
        }
    }
    *count = list.count;
    return mien_list_status(parts, capacity, *count);
}

static double amount_of_part(part_list *list, const mien_part_record *record)
{
    double amount = mien_amount_of(list->worker, &list->frame, record->amount);
    return mien_is_weighted(record)
               ? amount * *mien_trait_row(list->worker, list->frame.own, record->what)
               : amount;
}

/* Gives whether the trait has any records. A strongest trait lists only its largest term. */
static int list_recorded_parts(part_list *list, uint32_t trait)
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
        mien_id id = record->what == MIEN_NONE ? 0 : mien_trait_at(view, record->what)->label.id;
        list_part(list, record->kind, id, record->name, amount);
    }
    return has_records;
}

mien_status mien_parts(mien_world *world, mien_entity entity, mien_key other, mien_id trait,
                       mien_part *parts, uint32_t capacity, uint32_t *count)
{
    const double rounding = 1e-5;
    if (!world || !count) {
        return MIEN_BAD_ARGUMENT;
    }
    if (!mien_rounds_to_nearest()) {
        return MIEN_ROUNDING_MODE;
    }
    uint32_t index = mien_find(world->view, MIEN_TRAITS, trait);
    if (index == MIEN_NONE) {
        return MIEN_NOT_FOUND;
    }
    const mien_trait *record = mien_trait_at(world->view, index);
    if ((record->scope == MIEN_OF_TIES) != (other != 0)) {
        return MIEN_WRONG_SCOPE;
    }
    if ((entity != MIEN_WORLD || record->scope != MIEN_OF_WORLD) &&
        mien_check_holder(world, entity, other) != MIEN_OK) {
        return MIEN_NO_ENTITY;
    }
    part_list list;
    list.parts = parts;
    list.capacity = parts ? capacity : 0;
    open_part_list(&list, world, entity, other, mien_store_for(record->scope));
    if (record->form == MIEN_LEAF) {
        list_part(&list, MIEN_PART_STORED, record->label.id, record->label.name,
                  *mien_stored_row(list.worker, list.frame.own, index));
    }
    uint32_t kind = list_recorded_parts(&list, index) ? MIEN_PART_LIMIT : MIEN_PART_TERM;
    double value = *mien_trait_row(list.worker, list.frame.own, index);
    if (mien_abs(value - list.sum) > rounding * (1 + mien_abs(value))) {
        list_part(&list, kind, record->label.id, record->label.name, value - list.sum);
    }
    *count = list.count;
    return mien_list_status(parts, capacity, *count);
}
