/* Packs and unpacks each kind of record, with the two directions side by side. */
#include "saved_fields.h"

#include "format/maths.h"
#include "mind/commitment.h"
#include "world/arguments.h"
#include "world/keys.h"

/* ---- Ids, times and keys -------------------------------------------------------------------- */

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
    case MIEN_MARK_LINE_COOLDOWN:
        return MIEN_COOLDOWNS;
    case MIEN_MARK_LAST_LINE:
    case MIEN_MARK_SPEECH:
        return MIEN_LINES;
    case MIEN_MARK_HELD:
    case MIEN_MARK_PICKS:
        return MIEN_CHOICES;
    default:
        return 0;
    }
}

uint8_t *mien_marked_byte(const mien_world *world, uint32_t slot, uint32_t kind, uint32_t index)
{
    uint32_t rules = mien_summary_of(world->view)->trigger_count;
    switch (kind) {
    case MIEN_MARK_CURSOR:
        return mien_cursor_of(world, slot, index);
    case MIEN_MARK_TRIGGER:
        return index < rules ? mien_trigger_of(world, slot, index) : NULL;
    case MIEN_MARK_STATUS:
        index += rules;
        return index < world->trigger_width ? mien_trigger_of(world, slot, index) : NULL;
    case MIEN_MARK_ACTION_BASELINE:
    case MIEN_MARK_GOAL_BASELINE:
    case MIEN_MARK_ROUTINE_BASELINE:
        return mien_baselines_of(world, slot) +
               mien_baseline_place(world->view, mien_marked_tag(kind), index);
    default:
        return NULL;
    }
}

MIEN_OUT_OF_LINE static mien_time shifted_time(const mien_restorer *in, mien_time time,
                                               mien_time earliest)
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
    uint32_t renamed = in->is_same_blob ? MIEN_NONE : mien_find(view, MIEN_CHARACTERS, key);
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
    saved->character = mien_id_at(world->view, MIEN_CHARACTERS, record->character);
    saved->population = mien_id_at(world->view, MIEN_POPULATIONS, draw->population);
    saved->seed = draw->seed;
    saved->number = draw->number;
    saved->handle = world->handles[slot];
    saved->body = world->placements[slot].body;
    saved->seat = world->seat_numbers[slot];
    saved->pace = world->paces[slot];
    saved->sort = record->sort;
    saved->control = record->control;
    saved->is_placed = (uint16_t)world->placements[slot].is_placed;
    saved->mentions = record->mentions;
    saved->predecessor = world->predecessors[slot];
}

void mien_unpack_entity(const mien_restorer *in, const mien_saved_entity *saved, uint32_t slot)
{
    const mien_world *world = in->world;
    mien_slot *record = &world->slots[slot];
    record->control = saved->control & (MIEN_CONTROLLED | MIEN_ANIMATED);
    if (!in->arrival.was_absent) {
        record->mentions = (uint8_t)saved->mentions;
        world->predecessors[slot] = saved->predecessor;
    }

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

void mien_unpack_tie(mien_restorer *in)
{
    /* These are the high bits of floats that are normal, and well below the largest. */
    const uint16_t least_significance = 0x0100;
    const uint16_t most_significance = 0xfe00;
    mien_saved_tie *tie = &in->reader.record.tie;
    uint64_t roles = 0;
    for (uint32_t bit = 0; bit < MIEN_MAX_ROLES; bit++) {
        if (tie->roles >> bit & 1 && in->roles[bit] != MIEN_NONE) {
            roles |= UINT64_C(1) << in->roles[bit];
        }
    }
    tie->to = mien_restored_key(in, tie->to);
    tie->roles = roles;
    if (!in->is_same_blob || tie->significance < least_significance ||
        tie->significance > most_significance) {
        tie->significance = 0;
    }
    if (in->saved_at < in->world->now || !(tie->flags & MIEN_TIE_WAITING)) {
        tie->flags &= (uint16_t)~MIEN_TIE_FRESH;
    }
}

/* ---- Statuses ------------------------------------------------------------------------------- */

int mien_unpack_stack(mien_restorer *in)
{
    mien_stack *stack = &in->reader.record.stack.stack;
    uint32_t index = mien_find(in->world->view, MIEN_STATUSES, in->reader.record.stack.id);
    if (index == MIEN_NONE) {
        return 0;
    }
    const mien_status_record *status = mien_status_at(in->world->view, index);
    stack->other = mien_restored_key(in, stack->other);
    stack->by = mien_restored_key(in, stack->by);
    stack->since = mien_restored_past(in, stack->since);
    stack->until =
        mien_restored_future(in, stack->until > MIEN_MAX_TIME / 4 * 5 ? MIEN_NEVER : stack->until);
    stack->strength = mien_clamp_float(stack->strength, MIEN_MIN_MAGNITUDE, MIEN_MAX_MAGNITUDE);
    stack->status = (uint16_t)index;
    return stack->since < stack->until && status->condition == MIEN_NONE &&
           (status->scope == MIEN_OF_TIES) == (stack->other != 0);
}

/* ---- Memories, events and notices ----------------------------------------------------------- */

/* The bytes of a queued event that follow its record. */
#define EVENT_TAIL (sizeof(mien_queued_event) - sizeof(mien_event_record))

void mien_pack_event(const mien_queued_event *event, mien_queued_event *saved)
{
    uint8_t *place = (uint8_t *)saved + offsetof(mien_event_record, item);
    *saved = *event;
    memcpy(place, (const uint8_t *)event + sizeof event->record, EVENT_TAIL);
    memcpy(place + EVENT_TAIL, &event->record.item, sizeof(mien_key));
}

static void move_item_back(mien_queued_event *event)
{
    uint8_t *place = (uint8_t *)event + offsetof(mien_event_record, item);
    mien_key item;
    memcpy(&item, place + EVENT_TAIL, sizeof item);
    memmove(place + sizeof item, place, EVENT_TAIL);
    event->record.item = item;
}

int mien_unpack_event(mien_restorer *in)
{
    mien_queued_event *event = &in->reader.record.event.event;
    mien_event_record *record = &event->record;
    uint32_t index = mien_find(in->world->view, MIEN_EVENTS, in->reader.record.event.id);
    if (in->reader.frame.tag == MIEN_SAVED_EVENT) {
        move_item_back(event);
    }
    record->event = (uint16_t)index;
    record->item = mien_restored_key(in, record->item);
    record->actor = mien_restored_key(in, record->actor);
    record->target = mien_restored_key(in, record->target);
    record->source = mien_restored_key(in, record->source);
    record->time = mien_restored_past(in, record->time);
    record->amount = mien_finite_or_zero(record->amount);
    record->confidence =
        record->confidence < MIEN_NARROW_SCALE ? record->confidence : (uint16_t)MIEN_NARROW_SCALE;
    event->loudness = mien_clamp_float(event->loudness, 0, MIEN_MAX_DISTANCE);
    return index != MIEN_NONE && mien_check_point(event->position) == MIEN_OK;
}

int mien_unpack_notice(mien_restorer *in)
{
    mien_notice *notice = &in->reader.record.notice;
    notice->time = mien_restored_past(in, notice->time);
    notice->value = mien_finite_or_zero(notice->value);
    notice->detail = mien_finite_or_zero(notice->detail);
    return notice->kind >= MIEN_START && notice->kind <= MIEN_SAY;
}

/* ---- Minds ---------------------------------------------------------------------------------- */

/* A blob that has no fingerprints is taken to differ from any other in every action. */
static uint64_t fingerprint_of(const mien_world *world, uint32_t action)
{
    return action < mien_count(world->view, MIEN_FINGERPRINTS)
               ? *mien_fingerprint_at(world->view, action)
               : world->blob_checksum;
}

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
    saved->action = mien_id_at(world->view, MIEN_ACTIONS, move->action);
    saved->behaviour = mien_id_at(world->view, move->behaviour_tag, move->behaviour);
    saved->target_key = mien_ref_of(world, move->target).key;
    saved->since = mind->since;
    saved->until = mind->until;
    saved->target = move->target;
    saved->score = move->score;
    saved->behaviour_kind = move->behaviour_tag;
    saved->step = move->step;
    saved->stage = mind->stage;
    saved->is_partner = mind->is_partner;
    saved->fingerprint = fingerprint_of(world, move->action);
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
    return saved->fingerprint == 0 || saved->fingerprint == fingerprint_of(world, move->action);
}

/* ---- Writes --------------------------------------------------------------------------------- */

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
    saved->item = write->item;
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
    mien_tag tag = mien_object_tag((mien_verb)saved->verb);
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
    write->item = mien_restored_key(in, saved->item);
    write->amount = mien_finite_or_zero(saved->amount);
    write->confidence = mien_finite_or_zero(saved->confidence);
    if (effect->what == MIEN_NONE) {
        return tag == MIEN_WORDS && saved->what == 0;
    }
    return tag != MIEN_TRAITS ||
           (mien_trait_at(world->view, effect->what)->form != MIEN_FORMULA &&
            (saved->verb == MIEN_ADD || mien_renumber(world, effect->what, &write->amount)));
}

void mien_pack_sweep(const mien_view *view, const mien_sweep *sweep, mien_saved_mind *saved)
{
    saved->sweep_action = mien_id_at(view, MIEN_ACTIONS, sweep->action - 1);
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
