/* Picks out what is most marked about a mind. It knows nothing of what any trait means: traits are
 * grouped by the aspects that their models declare, and ranked by how far they are from neutral. */
#include "format/maths.h"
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
    mien_highlight best[MIEN_MAX_HIGHLIGHTS + 1]; /* of the present group, the strongest first */
} highlighter;

static void draft_highlight(const mien_view *view, uint32_t kind, const mien_label *label,
                            mien_highlight *draft)
{
    memset(draft, 0, sizeof *draft);
    draft->kind = kind;
    draft->id = label ? label->id : 0;
    draft->name = label ? mien_string_at(view, label->name) : "";
    draft->label = draft->aspect = "";
}

/* Among equals, the first to be offered stays first. */
static void offer_highlight(highlighter *to, const mien_highlight *draft)
{
    const float faintest = 0.005f;
    if (draft->strength < faintest) {
        return;
    }
    uint32_t at = to->kept;
    for (; at > 0 && to->best[at - 1].strength < draft->strength; at--) {
        to->best[at] = to->best[at - 1];
    }
    to->best[at] = *draft;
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
static void draft_trait(mien_worker *worker, uint32_t kind, uint32_t index, mien_highlight *draft)
{
    const mien_trait *trait = mien_trait_at(worker->view, index);
    draft_highlight(worker->view, kind, &trait->label, draft);
    draft->value = *mien_trait_row(worker, &worker->self, index);
    double neutral = mien_clamp_float(trait->start, trait->min, trait->max);
    double reach = mien_clamp(trait->max - neutral, neutral - trait->min + DBL_MIN, DBL_MAX);
    draft->strength = mien_narrow(mien_clamp(mien_abs(draft->value - neutral) / reach, 0, 1));
    draft->label = mien_string_at(worker->view, draft->value < neutral ? trait->low : trait->high);
    draft->aspect = mien_string_at(worker->view, trait->aspect);
}

/* Equal strings are stored once, so an aspect is known by its offset. */
static void highlight_traits(highlighter *to, uint32_t slot)
{
    mien_world *world = to->world;
    uint32_t scope =
        world->slots[slot].sort == MIEN_SORT_THING ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS;
    mien_bind(world->worker, &world->worker->self, &world->stores[MIEN_ENTITY_STORE], &slot, 1);
    for (uint32_t aspect = 0, next = 0; aspect != MIEN_NONE; aspect = next) {
        next = MIEN_NONE;
        for (uint32_t i = 0; i < mien_count(world->view, MIEN_TRAITS); i++) {
            const mien_trait *trait = mien_trait_at(world->view, i);
            next = trait->aspect > aspect && trait->aspect < next ? trait->aspect : next;
            if (trait->aspect == aspect && trait->scope == scope) {
                mien_highlight draft;
                draft_trait(world->worker, MIEN_HIGHLIGHT_TRAIT, i, &draft);
                offer_highlight(to, &draft);
            }
        }
        end_highlight_group(to);
    }
}

static void highlight_tie(highlighter *to, const mien_tie *tie)
{
    const mien_view *view = to->world->view;
    mien_highlight strongest;
    draft_highlight(view, MIEN_HIGHLIGHT_TIE, NULL, &strongest);
    mien_bind_tie(to->world->worker, tie->owner, tie->to);
    for (uint32_t i = 0; i < mien_count(view, MIEN_TRAITS); i++) {
        if (mien_trait_at(view, i)->scope == MIEN_OF_TIES) {
            mien_highlight draft;
            draft_trait(to->world->worker, MIEN_HIGHLIGHT_TIE, i, &draft);
            if (draft.strength > strongest.strength) {
                strongest = draft;
            }
        }
    }
    for (uint32_t role = 0; role < mien_count(view, MIEN_ROLES); role++) {
        if (tie->roles >> role & 1) {
            strongest.label = mien_string_at(view, mien_role_at(view, role)->label.name);
            strongest.strength += 1;
            break;
        }
    }
    strongest.target = tie->to;
    offer_highlight(to, &strongest);
}

static void highlight_memory(highlighter *to, const mien_event_record *memory)
{
    mien_highlight draft;
    draft_highlight(to->world->view, MIEN_HIGHLIGHT_MEMORY,
                    &mien_event_at(to->world->view, memory->event)->label, &draft);
    draft.actor = memory->actor;
    draft.target = memory->target;
    draft.value = memory->amount;
    draft.strength = mien_confidence(to->world, memory);
    offer_highlight(to, &draft);
}

static void highlight_intent(highlighter *to, const mien_move *move)
{
    const mien_view *view = to->world->view;
    mien_highlight draft;
    draft_highlight(view, MIEN_HIGHLIGHT_INTENT, mien_label_at(view, MIEN_ACTIONS, move->action),
                    &draft);
    if (move->behaviour_tag == MIEN_GOALS || move->behaviour_tag == MIEN_ROUTINES) {
        const mien_label *purpose =
            mien_label_at(view, (mien_tag)move->behaviour_tag, move->behaviour);
        draft.label = mien_string_at(view, purpose->name);
    }
    draft.target = mien_ref_of(to->world, move->target).key;
    draft.value = move->score;
    draft.strength = 1;
    offer_highlight(to, &draft);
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
        highlight_memory(&to, &world->memories[memory]);
    }
    end_highlight_group(&to);
    if (world->has_beats && world->minds[slot].stage != 0) {
        highlight_intent(&to, &world->minds[slot].move);
        end_highlight_group(&to);
    }
    *count = to.count;
    return mien_list_status(highlights, capacity, *count);
}
