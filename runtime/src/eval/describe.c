/* Picks out what is most marked about a mind. It knows nothing of what any trait means: traits are
 * grouped by the aspects that their models declare, and ranked by how far they are from neutral. */
#include "format/maths.h"
#include "get_set.h"
#include "social/memories.h"
#include "social/ties.h"
#include "vm.h"
#include "world/arguments.h"

typedef struct highlighter {
    mien_world *world;
    mien_highlight *out;
    uint32_t capacity;
    uint32_t count;
    uint32_t most;
    uint32_t kept;
    mien_highlight draft;
    mien_highlight best[MIEN_MAX_HIGHLIGHTS + 1]; /* of the present group, the strongest first */
} highlighter;

MIEN_COMMON const char *name_at(const highlighter *to, mien_tag tag, uint32_t index)
{
    return mien_string_at(to->world->view, mien_label_at(to->world->view, tag, index)->name);
}

/* `index` may be MIEN_NONE. */
static void draft_highlight(highlighter *to, uint32_t kind, mien_tag tag, uint32_t index)
{
    memset(&to->draft, 0, sizeof to->draft);
    to->draft.kind = kind;
    to->draft.id = mien_id_at(to->world->view, tag, index);
    to->draft.name = index == MIEN_NONE ? "" : name_at(to, tag, index);
    to->draft.label = to->draft.aspect = "";
}

/* Among equals, the first to be offered stays first. */
static void offer_draft(highlighter *to)
{
    const float faintest = 0.005f;
    if (to->draft.strength < faintest) {
        return;
    }
    mien_highlight *at = to->best + to->kept;
    for (; at > to->best && at[-1].strength < to->draft.strength; at--) {
        at[0] = at[-1];
    }
    *at = to->draft;
    to->kept += to->kept < to->most;
}

static void end_highlight_group(highlighter *to)
{
    for (uint32_t i = 0; i < to->kept; i++, to->count++) {
        if (to->count < to->capacity) {
            to->out[to->count] = to->best[i];
        }
    }
    to->kept = 0;
}

/* The worker's `self` must be bound to whatever has the trait. */
static void draft_trait(highlighter *to, uint32_t kind, uint32_t index)
{
    mien_worker *worker = to->world->worker;
    mien_highlight *draft = &to->draft;
    const mien_trait *trait = mien_trait_at(worker->view, index);
    draft_highlight(to, kind, MIEN_TRAITS, index);
    draft->value = *mien_trait_row(&worker->self, index);
    double neutral = mien_clamp_float(trait->start, trait->min, trait->max);
    double reach = mien_clamp(trait->max - neutral, neutral - trait->min + DBL_MIN, DBL_MAX);
    draft->strength = mien_narrow(mien_clamp_unit(mien_abs(draft->value - neutral) / reach));
    draft->label = mien_string_at(worker->view, draft->value < neutral ? trait->low : trait->high);
    draft->aspect = mien_string_at(worker->view, trait->aspect);
    uint32_t number = (uint32_t)mien_clamp_float(draft->value, 0, MIEN_MAX_NAMED_VALUES);
    uint32_t named =
        mien_find(worker->view, MIEN_NAMED_VALUES, mien_value_alias(draft->id, number));
    if (named != MIEN_NONE) {
        draft->label = name_at(to, MIEN_NAMED_VALUES, named);
    }
}

/* Equal strings are stored once, so an aspect is known by its offset. */
static void highlight_traits(highlighter *to, uint32_t slot)
{
    mien_world *world = to->world;
    uint32_t scope =
        world->slots[slot].sort == MIEN_SORT_THING ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS;
    mien_bind_holder(world, slot, 0);
    for (uint32_t aspect = 0, next = 0; aspect != MIEN_NONE; aspect = next) {
        next = MIEN_NONE;
        for (uint32_t i = 0; i < mien_count(world->view, MIEN_TRAITS); i++) {
            const mien_trait *trait = mien_world_trait(world, i);
            next = trait->aspect > aspect && trait->aspect < next ? trait->aspect : next;
            if (trait->aspect == aspect && trait->scope == scope) {
                draft_trait(to, MIEN_HIGHLIGHT_TRAIT, i);
                offer_draft(to);
            }
        }
        end_highlight_group(to);
    }
}

MIEN_OUT_OF_LINE static void highlight_tie(highlighter *to, const mien_tie *tie)
{
    const mien_view *view = to->world->view;
    uint32_t strongest = MIEN_NONE;
    float most = 0;
    mien_bind_holder(to->world, tie->owner, tie->to);
    for (uint32_t i = 0; i < mien_count(view, MIEN_TRAITS); i++) {
        if (mien_trait_at(view, i)->scope == MIEN_OF_TIES) {
            draft_trait(to, MIEN_HIGHLIGHT_TIE, i);
            if (to->draft.strength > most) {
                strongest = i;
                most = to->draft.strength;
            }
        }
    }
    if (strongest == MIEN_NONE) {
        draft_highlight(to, MIEN_HIGHLIGHT_TIE, MIEN_TRAITS, MIEN_NONE);
    } else {
        draft_trait(to, MIEN_HIGHLIGHT_TIE, strongest);
    }
    to->draft.target = tie->to;
    if (tie->roles) {
        uint32_t role = 0;
        while (!(tie->roles >> role & 1)) {
            role++;
        }
        to->draft.label = name_at(to, MIEN_ROLES, role);
        to->draft.strength += 1;
    }
    offer_draft(to);
}

static void highlight_memory(highlighter *to, const mien_event_record *memory)
{
    draft_highlight(to, MIEN_HIGHLIGHT_MEMORY, MIEN_EVENTS, memory->event);
    to->draft.actor = memory->actor;
    to->draft.target = memory->target;
    to->draft.item = mien_keeps_items(to->world) ? memory->item : 0;
    to->draft.value = memory->amount;
    to->draft.strength = mien_confidence(to->world, memory);
    offer_draft(to);
}

static void highlight_intent(highlighter *to, const mien_move *move)
{
    draft_highlight(to, MIEN_HIGHLIGHT_INTENT, MIEN_ACTIONS, move->action);
    if (move->behaviour_tag == MIEN_GOALS || move->behaviour_tag == MIEN_ROUTINES) {
        to->draft.label = name_at(to, (mien_tag)move->behaviour_tag, move->behaviour);
    }
    to->draft.target = mien_ref_of(to->world, move->target).key;
    to->draft.value = move->score;
    to->draft.strength = 1;
    offer_draft(to);
}

mien_status mien_describe_mind(mien_world *world, mien_entity entity, uint32_t most,
                               mien_highlight *highlights, uint32_t capacity, uint32_t *count)
{
    int is_in_range = count && most > 0 && most <= MIEN_MAX_HIGHLIGHTS;
    mien_status status = is_in_range ? mien_check_entity(world, entity) : MIEN_BAD_ARGUMENT;
    if (status != MIEN_OK) {
        return status;
    }
    uint32_t slot = mien_slot_of(world, entity);
    highlighter to;
    to.world = world;
    to.out = highlights;
    to.capacity = highlights ? capacity : 0;
    to.most = most;
    to.count = to.kept = 0;
    highlight_traits(&to, slot);
    for (uint32_t tie = mien_first_tie_of(world, slot); tie != MIEN_NONE;
         tie = mien_next_tie(world, tie)) {
        highlight_tie(&to, &world->ties[tie]);
    }
    end_highlight_group(&to);
    for (uint32_t memory = mien_first_memory_of(world, slot); memory != MIEN_NONE;
         memory = mien_next_memory(world, memory)) {
        highlight_memory(&to, mien_memory_at(world, memory));
    }
    end_highlight_group(&to);
    if (mien_is_acting(world, slot)) {
        highlight_intent(&to, &world->minds[slot].move);
        end_highlight_group(&to);
    }
    *count = to.count;
    return mien_list_status(highlights, capacity, *count);
}
