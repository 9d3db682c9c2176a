/* Packs and unpacks each kind of record, with the two directions side by side. */
#include "saved_fields.h"

#include "format/maths.h"
#include "world/arguments.h"
#include "world/keys.h"

/* ---- Ids, times and keys -------------------------------------------------------------------- */

mien_id mien_saved_id(const mien_view *view, uint32_t tag, uint32_t index)
{
    return tag && index != MIEN_NONE ? mien_label_at(view, (mien_tag)tag, index)->id : 0;
}

uint32_t mien_marked_tag(uint32_t kind)
{
    switch (kind) {
    case MIEN_MARK_COOLDOWN:
    case MIEN_MARK_RETRY_DELAY:
    case MIEN_MARK_ACTION_BASELINE:
        return MIEN_ACTIONS;
    case MIEN_MARK_GOAL_BASELINE:
        return MIEN_GOALS;
    case MIEN_MARK_CURSOR:
    case MIEN_MARK_ROUTINE_BASELINE:
        return MIEN_ROUTINES;
    case MIEN_MARK_TRIGGER:
        return MIEN_RULES;
    case MIEN_MARK_STATUS:
        return MIEN_STATUSES;
    case MIEN_MARK_HELD:
    case MIEN_MARK_PICKS:
        return MIEN_CHOICES;
    default:
        return 0;
    }
}

static mien_time shifted_time(const mien_restorer *in, mien_time time, mien_time earliest)
{
    if (time == MIEN_NEVER) {
        return time;
    }
    return time > earliest - in->shift ? time + in->shift : earliest;
}

mien_time mien_restored_past(const mien_restorer *in, mien_time time)
{
    /* An entity from another world may remember what happened before this one began. */
    time = shifted_time(in, time, -MIEN_MAX_TIME / 2);
    return time < in->world->now ? time : in->world->now;
}

mien_time mien_restored_future(const mien_restorer *in, mien_time time)
{
    return shifted_time(in, time, 0);
}

mien_key mien_restored_key(const mien_restorer *in, mien_key key)
{
    const mien_view *view = in->world->view;
    uint32_t renamed = in->report.is_same_blob ? MIEN_NONE : mien_find(view, MIEN_CHARACTERS, key);
    return renamed == MIEN_NONE ? key : mien_character_at(view, renamed)->label.id;
}

MIEN_OUT_OF_LINE mien_entity_ref mien_restored_ref(const mien_restorer *in, mien_key key)
{
    return mien_ref_by_key(in->world, mien_restored_key(in, key));
}

/* ---- The world ------------------------------------------------------------------------------ */

MIEN_OUT_OF_LINE void mien_pack_world(const mien_world *world, int is_whole,
                                      mien_saved_world *saved)
{
    memset(saved, 0, sizeof *saved);
    saved->blob = world->blob_checksum;
    saved->now = world->now;
    saved->spawn_count = world->spawn_count;
    saved->event_count = world->event_count;
    saved->entries_used = world->entries_used;
    saved->is_whole = (uint32_t)is_whole;
    saved->def = world->def;
    saved->def.size = sizeof saved->def;
    /* These two depend on the machine, and change no result. */
    saved->def.simd = 0;
    saved->def.workers = 0;
}

void mien_unpack_world(const mien_saved_world *saved, mien_world *world)
{
    world->now = saved->now;
    world->spawn_count = saved->spawn_count;
    world->event_count = saved->event_count;
    world->entries_used = saved->entries_used;
    world->def.seed = saved->def.seed;
}

/* ---- Entities ------------------------------------------------------------------------------- */

void mien_pack_entity(const mien_world *world, uint32_t slot, mien_saved_entity *saved)
{
    const mien_slot *record = &world->slots[slot];
    const mien_draw *draw = &world->draws[slot];
    memset(saved, 0, sizeof *saved);
    saved->key = record->key;
    saved->character = mien_saved_id(world->view, MIEN_CHARACTERS, record->character);
    saved->population = mien_saved_id(world->view, MIEN_POPULATIONS, draw->population);
    saved->seed = draw->seed;
    saved->number = draw->number;
    saved->handle = world->handles[slot];
    saved->body = world->placements[slot].body;
    saved->pace = world->paces[slot];
    saved->sort = record->sort;
    saved->control = record->control;
    saved->is_placed = world->placements[slot].is_placed;
}

void mien_unpack_entity(const mien_restorer *in, const mien_saved_entity *saved, uint32_t slot)
{
    const mien_world *world = in->world;
    mien_slot *record = &world->slots[slot];
    record->control = saved->control & (MIEN_CONTROLLED | MIEN_ANIMATED);

    mien_draw *draw = &world->draws[slot];
    draw->population = mien_find(world->view, MIEN_POPULATIONS, saved->population);
    draw->seed = saved->seed;
    draw->number = saved->number;

    if (saved->is_placed && mien_check_point(saved->body.position) == MIEN_OK) {
        mien_placement *placement = &world->placements[slot];
        placement->is_placed = 1;
        placement->body = saved->body;
        placement->body.facing[0] = mien_clamp_float(saved->body.facing[0], -1, 1);
        placement->body.facing[1] = mien_clamp_float(saved->body.facing[1], -1, 1);
    }
}

/* ---- Ties ----------------------------------------------------------------------------------- */

void mien_pack_pools(const mien_world *world, mien_saved_pools *saved)
{
    memset(saved, 0, sizeof *saved);
    saved->ties_ranked_at = world->tie_pool.ranked_at;
    saved->memories_ranked_at = world->memory_pool.ranked_at;
    saved->unrecorded_keys = world->unrecorded_keys;
    saved->unanswered_keys = world->unanswered_keys;
    memcpy(saved->untold_losses, world->untold_losses, sizeof world->untold_losses);
}

void mien_unpack_pools(const mien_restorer *in, const mien_saved_pools *saved)
{
    mien_world *world = in->world;
    world->tie_pool.ranked_at = mien_restored_past(in, saved->ties_ranked_at);
    world->memory_pool.ranked_at = mien_restored_past(in, saved->memories_ranked_at);
    world->unrecorded_keys = saved->unrecorded_keys;
    world->unanswered_keys = saved->unanswered_keys;
    memcpy(world->untold_losses, saved->untold_losses, sizeof world->untold_losses);
}

void mien_pack_tie(const mien_tie *tie, int is_whole, mien_saved_tie *saved)
{
    memset(saved, 0, sizeof *saved);
    saved->to = tie->to;
    saved->roles = tie->roles;
    saved->significance = is_whole ? tie->significance : 0;
    saved->flags = tie->flags & (MIEN_TIE_AUTHORED - 1);
}

mien_tie mien_unpack_tie(const mien_restorer *in, const mien_saved_tie *saved)
{
    /* These are the high bits of floats that are normal, and well below the largest. */
    const uint16_t least_significance = 0x0100;
    const uint16_t most_significance = 0xfe00;
    mien_tie tie;
    memset(&tie, 0, sizeof tie);
    tie.to = mien_restored_key(in, saved->to);
    for (uint32_t bit = 0; bit < MIEN_MAX_ROLES; bit++) {
        if (saved->roles >> bit & 1 && in->roles[bit] != MIEN_NONE) {
            tie.roles |= UINT64_C(1) << in->roles[bit];
        }
    }
    if (in->report.is_same_blob && saved->significance >= least_significance &&
        saved->significance <= most_significance) {
        tie.significance = saved->significance;
    }
    tie.flags = (uint8_t)saved->flags;
    if (in->saved_at < in->world->now || !(tie.flags & MIEN_TIE_WAITING)) {
        tie.flags &= (uint8_t)~MIEN_TIE_FRESH;
    }
    return tie;
}

/* ---- Statuses ------------------------------------------------------------------------------- */

mien_saved_stack mien_pack_stack(const mien_view *view, const mien_stack *stack)
{
    mien_saved_stack saved = {mien_status_at(view, stack->status)->label.id,
                              stack->other,
                              stack->by,
                              stack->cause,
                              stack->since,
                              stack->until,
                              stack->strength,
                              0};
    return saved;
}

int mien_unpack_stack(const mien_restorer *in, const mien_saved_stack *saved, mien_stack *stack)
{
    uint32_t index = mien_find(in->world->view, MIEN_STATUSES, saved->status);
    if (index == MIEN_NONE) {
        return 0;
    }
    const mien_status_record *status = mien_status_at(in->world->view, index);
    stack->other = mien_restored_key(in, saved->other);
    stack->by = mien_restored_key(in, saved->by);
    stack->cause = saved->cause;
    stack->since = mien_restored_past(in, saved->since);
    stack->until =
        mien_restored_future(in, saved->until > MIEN_MAX_TIME / 4 * 5 ? MIEN_NEVER : saved->until);
    stack->strength = mien_clamp_float(saved->strength, MIEN_MIN_MAGNITUDE, MIEN_MAX_MAGNITUDE);
    stack->status = (uint16_t)index;
    stack->is_absent = !mien_is_present(in->world, in->slot);
    return stack->since < stack->until && status->condition == MIEN_NONE &&
           (status->scope == MIEN_OF_TIES) == (stack->other != 0);
}

/* ---- Memories and events -------------------------------------------------------------------- */

MIEN_OUT_OF_LINE void mien_pack_event_record(const mien_view *view, const mien_event_record *record,
                                             mien_saved_event_record *saved)
{
    memset(saved, 0, sizeof *saved);
    saved->event = mien_saved_id(view, MIEN_EVENTS, record->event);
    saved->actor = record->actor;
    saved->target = record->target;
    saved->source = record->source;
    saved->time = record->time;
    saved->amount = record->amount;
    saved->confidence = record->confidence;
}

int mien_unpack_event_record(const mien_restorer *in, const mien_saved_event_record *saved,
                             mien_event_record *record)
{
    uint32_t event = mien_find(in->world->view, MIEN_EVENTS, saved->event);
    record->event = (uint16_t)event;
    record->actor = mien_restored_key(in, saved->actor);
    record->target = mien_restored_key(in, saved->target);
    record->source = mien_restored_key(in, saved->source);
    record->time = mien_restored_past(in, saved->time);
    record->amount = mien_finite_or_zero(saved->amount);
    record->confidence =
        saved->confidence < MIEN_NARROW_SCALE ? saved->confidence : (uint16_t)MIEN_NARROW_SCALE;
    return event != MIEN_NONE;
}

void mien_pack_event(const mien_view *view, const mien_queued_event *event, mien_saved_event *saved)
{
    memset(saved, 0, sizeof *saved);
    mien_pack_event_record(view, &event->record, &saved->event_record);
    saved->number = event->number;
    memcpy(saved->position, event->position, sizeof saved->position);
    saved->loudness = event->loudness;
    saved->recipient = event->recipient;
    saved->has_position = event->has_position;
    saved->has_reached_parties = event->has_reached_parties;
    saved->depth = event->depth;
}

int mien_unpack_event(const mien_restorer *in, const mien_saved_event *saved,
                      mien_queued_event *event)
{
    event->number = saved->number;
    memcpy(event->position, saved->position, sizeof event->position);
    event->loudness = mien_clamp_float(saved->loudness, 0, MIEN_MAX_DISTANCE);
    event->recipient = saved->recipient;
    event->has_position = saved->has_position;
    event->has_reached_parties = saved->has_reached_parties;
    event->depth = saved->depth;
    return mien_unpack_event_record(in, &saved->event_record, &event->record) &&
           mien_check_point(event->position) == MIEN_OK;
}

mien_notice mien_unpack_notice(const mien_restorer *in, const mien_notice *saved)
{
    mien_notice notice = *saved;
    notice.time = mien_restored_past(in, saved->time);
    notice.value = mien_finite_or_zero(saved->value);
    notice.detail = mien_finite_or_zero(saved->detail);
    return notice;
}

/* ---- Minds ---------------------------------------------------------------------------------- */

MIEN_OUT_OF_LINE void mien_pack_mind(const mien_world *world, const mien_mind *mind,
                                     mien_saved_mind *saved)
{
    const mien_move *move = &mind->move;
    memset(saved, 0, sizeof *saved);
    saved->timer = mind->timer;
    /* The rest of an idle mind is stale, and would make equal states give unequal bytes. */
    if (mind->stage == 0) {
        return;
    }
    saved->action = mien_saved_id(world->view, MIEN_ACTIONS, move->action);
    saved->behaviour = mien_saved_id(world->view, move->behaviour_tag, move->behaviour);
    saved->target_key = mien_ref_of(world, move->target).key;
    saved->since = mind->since;
    saved->until = mind->until;
    saved->target = move->target;
    saved->score = move->score;
    saved->behaviour_kind = move->behaviour_tag;
    saved->step = move->step;
    saved->stage = mind->stage;
    saved->is_partner = mind->is_partner;
    saved->fingerprint = mien_fingerprint(world->view, move->action);
    saved->reviewed = mind->reviewed;
    saved->aim = mind->aim;
    saved->aim_key = mien_ref_of(world, mind->aim).key;
}

int mien_unpack_mind(const mien_restorer *in, const mien_saved_mind *saved, mien_mind *mind)
{
    const mien_world *world = in->world;
    uint16_t tag = saved->behaviour_kind;
    int has_behaviour = tag == MIEN_ACTIONS || tag == MIEN_GOALS || tag == MIEN_ROUTINES;
    mien_move *move = &mind->move;
    move->action = mien_find(world->view, MIEN_ACTIONS, saved->action);
    /* A handle means nothing outside the world that gave it out. */
    move->target = in->is_whole
                       ? saved->target
                       : mien_handle_by_key(world, mien_restored_key(in, saved->target_key));
    move->score = mien_clamp_float(saved->score, 0, 1);
    move->behaviour = has_behaviour ? mien_find(world->view, (mien_tag)tag, saved->behaviour) : 0;
    move->behaviour_tag = has_behaviour ? tag : 0;
    move->step = saved->step;
    mind->stage = (uint8_t)saved->stage;
    mind->is_partner = saved->is_partner != 0;
    mind->aim = in->is_whole ? saved->aim : mien_handle_by_key(world, saved->aim_key);
    mind->aim = tag == MIEN_ACTIONS ? move->target : mind->aim;
    mind->reviewed = mien_restored_past(in, saved->reviewed);
    mind->since = mien_restored_past(in, saved->since);
    mind->until = mien_restored_future(in, saved->until);
    if (move->action == MIEN_NONE || move->behaviour == MIEN_NONE || saved->stage < MIEN_START ||
        saved->stage > MIEN_PERFORM) {
        return 0;
    }
    /* In another blob, an action of the same name may have other requirements and effects. */
    return in->report.is_same_blob || saved->fingerprint == 0 ||
           saved->fingerprint == mien_fingerprint(world->view, move->action);
}

/* ---- Writes --------------------------------------------------------------------------------- */

static mien_tag section_of_object(mien_verb verb)
{
    switch (verb) {
    case MIEN_ADD:
    case MIEN_ASSIGN:
        return MIEN_TRAITS;
    case MIEN_EMIT:
        return MIEN_EVENTS;
    case MIEN_GRANT:
    case MIEN_REVOKE:
        return MIEN_ROLES;
    case MIEN_APPLY:
    case MIEN_REMOVE:
        return MIEN_STATUSES;
    case MIEN_TELL:
    case MIEN_FORGET:
        break;
    }
    return MIEN_WORDS;
}

mien_id mien_object_id(const mien_view *view, const mien_effect *effect)
{
    mien_tag tag = section_of_object((mien_verb)effect->verb);
    return tag == MIEN_WORDS && effect->what != MIEN_NONE ? *mien_word_at(view, effect->what)
                                                          : mien_saved_id(view, tag, effect->what);
}

static uint32_t find_object(const mien_view *view, mien_tag tag, mien_id id)
{
    for (uint32_t i = 0; tag == MIEN_WORDS && i < mien_count(view, MIEN_WORDS); i++) {
        if (*mien_word_at(view, i) == id) {
            return i;
        }
    }
    return tag == MIEN_WORDS ? MIEN_NONE : mien_find(view, tag, id);
}

void mien_pack_write(const mien_world *world, const mien_write *write, mien_saved_write *saved)
{
    const mien_effect *effect = write->effect;
    saved->what = mien_object_id(world->view, effect);
    saved->self = world->slots[write->self].key;
    saved->subject = write->subject.key;
    saved->other = write->other.key;
    saved->recipient = write->recipient.key;
    saved->amount = write->amount;
    saved->confidence = write->confidence;
    saved->verb = effect->verb;
    saved->flags = (effect->subject == MIEN_NOBODY ? 0 : (uint32_t)MIEN_WRITE_HAS_SUBJECT) |
                   (effect->other == MIEN_NOBODY ? 0 : (uint32_t)MIEN_WRITE_HAS_OTHER) |
                   (effect->recipient == MIEN_NOBODY ? 0 : (uint32_t)MIEN_WRITE_HAS_RECIPIENT);
}

int mien_unpack_write(const mien_restorer *in, const mien_saved_write *saved, mien_effect *effect,
                      mien_write *write)
{
    const mien_world *world = in->world;
    if (saved->verb >= MIEN_VERB_END) {
        return 0;
    }
    mien_tag tag = section_of_object((mien_verb)saved->verb);
    memset(effect, 0, sizeof *effect);
    effect->verb = (uint8_t)saved->verb;
    effect->what = find_object(world->view, tag, saved->what);
    effect->subject = saved->flags & MIEN_WRITE_HAS_SUBJECT ? MIEN_SELF : MIEN_NOBODY;
    effect->other = saved->flags & MIEN_WRITE_HAS_OTHER ? MIEN_SELF : MIEN_NOBODY;
    effect->recipient = saved->flags & MIEN_WRITE_HAS_RECIPIENT ? MIEN_SELF : MIEN_NOBODY;
    write->effect = effect;
    write->self = mien_restored_ref(in, saved->self).slot;
    write->subject = mien_restored_ref(in, saved->subject);
    write->other = mien_restored_ref(in, saved->other);
    write->recipient = mien_restored_ref(in, saved->recipient);
    write->amount = mien_finite_or_zero(saved->amount);
    write->confidence = mien_finite_or_zero(saved->confidence);
    if (effect->what == MIEN_NONE) {
        return tag == MIEN_WORDS && saved->what == 0;
    }
    return tag != MIEN_TRAITS || mien_trait_at(world->view, effect->what)->form != MIEN_FORMULA;
}

void mien_pack_sweep(const mien_view *view, const mien_sweep *sweep, mien_saved_mind *saved)
{
    saved->sweep_action = mien_saved_id(view, MIEN_ACTIONS, sweep->action - 1);
    memcpy(saved->sweep_origin, sweep->origin, sizeof sweep->origin);
    saved->sweep_rank = sweep->rank;
    saved->sweep_key = sweep->key;
}

void mien_unpack_sweep(const mien_view *view, const mien_saved_mind *saved, mien_sweep *sweep)
{
    uint32_t action = mien_find(view, MIEN_ACTIONS, saved->sweep_action);
    if (action != MIEN_NONE && mien_check_point(saved->sweep_origin) == MIEN_OK) {
        sweep->action = action + 1;
        memcpy(sweep->origin, saved->sweep_origin, sizeof sweep->origin);
        sweep->rank = mien_finite_or_zero(saved->sweep_rank);
        sweep->key = saved->sweep_key;
    }
}
