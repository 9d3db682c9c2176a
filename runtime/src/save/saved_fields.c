/* Packs and unpacks each kind of record, with the two directions side by side. */
#include "saved_fields.h"

#include "eval/lines.h"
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

static mien_marked_number marked_at(void *at, size_t size)
{
    mien_marked_number number = {at, size};
    return number;
}

mien_marked_number mien_find_marked(const mien_world *world, uint32_t slot, uint32_t kind,
                                    uint32_t index)
{
    uint32_t rules = mien_summary_of(world->view)->trigger_count;
    switch (kind) {
    case MIEN_MARK_COOLDOWN:
        index = mien_world_action(world, index)->cooldown_index;
        return marked_at(index == MIEN_NONE ? NULL : mien_cooldown_of(world, slot, index),
                         sizeof(mien_time));
    case MIEN_MARK_LINE_COOLDOWN:
        return marked_at(mien_line_cooldowns_of(world, slot) + index, sizeof(mien_time));
    case MIEN_MARK_PICKS:
        return marked_at(index < world->pick_width ? mien_picks_of(world, slot) + index : NULL,
                         sizeof *world->picks);
    case MIEN_MARK_CURSOR:
        return marked_at(mien_cursor_of(world, slot, index), 1);
    case MIEN_MARK_TRIGGER:
        return marked_at(index < rules ? mien_trigger_of(world, slot, index) : NULL, 1);
    case MIEN_MARK_STATUS:
        index += rules;
        return marked_at(index < world->trigger_width ? mien_trigger_of(world, slot, index) : NULL,
                         1);
    case MIEN_MARK_ACTION_BASELINE:
    case MIEN_MARK_GOAL_BASELINE:
    case MIEN_MARK_ROUTINE_BASELINE:
        return marked_at(mien_baselines_of(world, slot) +
                             mien_baseline_place(world->view, mien_marked_tag(kind), index),
                         1);
    default:
        return marked_at(NULL, 0);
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

/* ---- Fields that are saved as they are ------------------------------------------------------ */

/* How unpacking brings a field into range. */
typedef enum saved_kind { AS_IS, AS_KEY, AS_PAST, AS_FUTURE, AS_FINITE, AS_CLAMPED } saved_kind;

/* A field of a struct, and its place in the record that the struct is saved in. A table of these
 * ends with a size of zero. */
typedef struct saved_field {
    uint16_t offset;
    uint8_t size; /* in the record it may be wider */
    uint8_t saved_offset;
    uint8_t kind;
    float min; /* for AS_CLAMPED */
    float max;
} saved_field;

/* clang-format off */
#define SAVED(Type, field, Saved, saved_field, ...) \
    {offsetof(Type, field), sizeof(((Type *)0)->field), offsetof(Saved, saved_field), __VA_ARGS__}
#define IN_PLACE(Type, field, ...) SAVED(Type, field, Type, field, __VA_ARGS__)
#define KEPT_AS(kind) AS_##kind, 0, 0
#define KEPT_BETWEEN(min, max) AS_CLAMPED, min, max
#define END_OF_FIELDS {0, 0, 0, 0, 0, 0}

static const saved_field world_fields[] = {
    SAVED(mien_world, now,          mien_saved_world, now,          KEPT_AS(IS)),
    SAVED(mien_world, spawn_count,  mien_saved_world, spawn_count,  KEPT_AS(IS)),
    SAVED(mien_world, event_count,  mien_saved_world, event_count,  KEPT_AS(IS)),
    SAVED(mien_world, entries_used, mien_saved_world, entries_used, KEPT_AS(IS)),
    SAVED(mien_world, def.seed,     mien_saved_world, def.seed,     KEPT_AS(IS)),
    END_OF_FIELDS};

static const saved_field pool_fields[] = {
    SAVED(mien_world, tie_pool.ranked_at,    mien_saved_pools, ties_ranked_at,     KEPT_AS(PAST)),
    SAVED(mien_world, memory_pool.ranked_at, mien_saved_pools, memories_ranked_at, KEPT_AS(PAST)),
    SAVED(mien_world, unrecorded_keys,       mien_saved_pools, unrecorded_keys,    KEPT_AS(IS)),
    SAVED(mien_world, unanswered_keys,       mien_saved_pools, unanswered_keys,    KEPT_AS(IS)),
    SAVED(mien_world, untold_losses,         mien_saved_pools, untold_losses,      KEPT_AS(IS)),
    END_OF_FIELDS};

static const saved_field body_fields[] = {
    IN_PLACE(mien_body, position,  KEPT_AS(IS)),
    IN_PLACE(mien_body, facing[0], KEPT_BETWEEN(-1, 1)),
    IN_PLACE(mien_body, facing[1], KEPT_BETWEEN(-1, 1)),
    END_OF_FIELDS};

static const saved_field stack_fields[] = {
    IN_PLACE(mien_stack, other,    KEPT_AS(KEY)),
    IN_PLACE(mien_stack, by,       KEPT_AS(KEY)),
    IN_PLACE(mien_stack, since,    KEPT_AS(PAST)),
    IN_PLACE(mien_stack, until,    KEPT_AS(FUTURE)),
    IN_PLACE(mien_stack, strength, KEPT_BETWEEN(MIEN_MIN_MAGNITUDE, MIEN_MAX_MAGNITUDE)),
    END_OF_FIELDS};

static const saved_field event_fields[] = {
    IN_PLACE(mien_queued_event, record.actor,  KEPT_AS(KEY)),
    IN_PLACE(mien_queued_event, record.target, KEPT_AS(KEY)),
    IN_PLACE(mien_queued_event, record.source, KEPT_AS(KEY)),
    IN_PLACE(mien_queued_event, record.item,   KEPT_AS(KEY)),
    IN_PLACE(mien_queued_event, record.time,   KEPT_AS(PAST)),
    IN_PLACE(mien_queued_event, record.amount, KEPT_AS(FINITE)),
    IN_PLACE(mien_queued_event, loudness,      KEPT_BETWEEN(0, MIEN_MAX_DISTANCE)),
    END_OF_FIELDS};

static const saved_field notice_fields[] = {
    IN_PLACE(mien_notice, time,   KEPT_AS(PAST)),
    IN_PLACE(mien_notice, value,  KEPT_AS(FINITE)),
    IN_PLACE(mien_notice, detail, KEPT_AS(FINITE)),
    END_OF_FIELDS};

static const saved_field mind_fields[] = {
    SAVED(mien_mind, move.target,        mien_saved_mind, target,         KEPT_AS(IS)),
    SAVED(mien_mind, move.score,         mien_saved_mind, score,          KEPT_BETWEEN(0, 1)),
    SAVED(mien_mind, move.behaviour_tag, mien_saved_mind, behaviour_kind, KEPT_AS(IS)),
    SAVED(mien_mind, move.step,          mien_saved_mind, step,           KEPT_AS(IS)),
    SAVED(mien_mind, stage,              mien_saved_mind, stage,          KEPT_AS(IS)),
    SAVED(mien_mind, is_partner,         mien_saved_mind, is_partner,     KEPT_AS(IS)),
    SAVED(mien_mind, aim,                mien_saved_mind, aim,            KEPT_AS(IS)),
    SAVED(mien_mind, reviewed,           mien_saved_mind, reviewed,       KEPT_AS(PAST)),
    SAVED(mien_mind, since,              mien_saved_mind, since,          KEPT_AS(PAST)),
    SAVED(mien_mind, until,              mien_saved_mind, until,          KEPT_AS(FUTURE)),
    END_OF_FIELDS};

static const saved_field sweep_fields[] = {
    SAVED(mien_sweep, origin, mien_saved_mind, sweep_origin, KEPT_AS(IS)),
    SAVED(mien_sweep, rank,   mien_saved_mind, sweep_rank,   KEPT_AS(FINITE)),
    SAVED(mien_sweep, key,    mien_saved_mind, sweep_key,    KEPT_AS(IS)),
    END_OF_FIELDS};

static const saved_field write_fields[] = {
    SAVED(mien_write, subject.key,   mien_saved_write, subject,    KEPT_AS(KEY)),
    SAVED(mien_write, other.key,     mien_saved_write, other,      KEPT_AS(KEY)),
    SAVED(mien_write, recipient.key, mien_saved_write, recipient,  KEPT_AS(KEY)),
    SAVED(mien_write, item,          mien_saved_write, item,       KEPT_AS(KEY)),
    SAVED(mien_write, amount,        mien_saved_write, amount,     KEPT_AS(FINITE)),
    SAVED(mien_write, confidence,    mien_saved_write, confidence, KEPT_AS(FINITE)),
    END_OF_FIELDS};
/* clang-format on */

static void pack_fields(const saved_field *field, const void *from, void *saved)
{
    for (; field->size > 0; field++) {
        memcpy((uint8_t *)saved + field->saved_offset, (const uint8_t *)from + field->offset,
               field->size);
    }
}

/* `saved` and `to` may be the same. */
static void unpack_fields(const mien_restorer *in, const saved_field *field, const void *saved,
                          void *to)
{
    for (; field->size > 0; field++) {
        void *at = (uint8_t *)to + field->offset;
        memmove(at, (const uint8_t *)saved + field->saved_offset, field->size);
        switch ((saved_kind)field->kind) {
        case AS_IS:
            break;
        case AS_KEY:
            *(mien_key *)at = mien_restored_key(in, *(mien_key *)at);
            break;
        case AS_PAST:
            *(mien_time *)at = mien_restored_past(in, *(mien_time *)at);
            break;
        case AS_FUTURE:
            *(mien_time *)at = mien_restored_future(in, *(mien_time *)at);
            break;
        case AS_FINITE:
            *(float *)at = mien_finite_or_zero(*(float *)at);
            break;
        case AS_CLAMPED:
            *(float *)at = mien_clamp_float(*(float *)at, field->min, field->max);
            break;
        }
    }
}

/* ---- The world ------------------------------------------------------------------------------ */

MIEN_OUT_OF_LINE void mien_pack_world(const mien_world *world, int is_whole,
                                      mien_saved_world *saved)
{
    memset(saved, 0, sizeof *saved);
    saved->blob = world->header->checksum;
    pack_fields(world_fields, world, saved);
    saved->is_whole = (uint32_t)is_whole;
    saved->def = world->def;
    saved->def.size = sizeof saved->def;
    /* These two depend on the machine, and change no result. */
    saved->def.simd = 0;
    saved->def.workers = 0;
}

void mien_unpack_world(const mien_restorer *in)
{
    unpack_fields(in, world_fields, &in->reader.record.world, in->world);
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
    saved->seat = world->has_beats ? world->seat_numbers[slot] : 0;
    saved->pace = world->paces[slot];
    saved->sort = record->sort;
    saved->control = record->control;
    saved->is_placed = (uint16_t)world->placements[slot].is_placed;
    saved->mentions = record->mentions;
    saved->predecessor = mien_predecessor_of(world, slot);
}

void mien_unpack_entity(const mien_restorer *in, const mien_saved_entity *saved, uint32_t slot)
{
    const mien_world *world = in->world;
    mien_slot *record = &world->slots[slot];
    record->control = saved->control & (MIEN_CONTROLLED | MIEN_ANIMATED);
    if (world->keeps_absentees && !in->arrival.was_absent) {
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
        unpack_fields(in, body_fields, &saved->body, &placement->body);
    }
}

/* ---- Ties ----------------------------------------------------------------------------------- */

void mien_pack_pools(const mien_world *world, mien_saved_pools *saved)
{
    memset(saved, 0, sizeof *saved);
    pack_fields(pool_fields, world, saved);
}

void mien_unpack_pools(const mien_restorer *in, const mien_saved_pools *saved)
{
    unpack_fields(in, pool_fields, saved, in->world);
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
    const mien_status_record *status = mien_world_status(in->world, index);
    stack->until = stack->until > MIEN_MAX_TIME / 4 * 5 ? MIEN_NEVER : stack->until;
    unpack_fields(in, stack_fields, stack, stack);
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
    unpack_fields(in, event_fields, event, event);
    record->confidence =
        record->confidence < MIEN_NARROW_SCALE ? record->confidence : (uint16_t)MIEN_NARROW_SCALE;
    return index != MIEN_NONE && mien_check_point(event->position) == MIEN_OK;
}

int mien_unpack_notice(mien_restorer *in)
{
    mien_notice *notice = &in->reader.record.notice;
    unpack_fields(in, notice_fields, notice, notice);
    return notice->kind >= MIEN_START && notice->kind <= MIEN_ABOUT_ABSENT;
}

/* ---- Minds ---------------------------------------------------------------------------------- */

/* A blob that has no fingerprints is taken to differ from any other in every action. */
static uint64_t fingerprint_of(const mien_world *world, uint32_t action)
{
    return action < mien_count(world->view, MIEN_FINGERPRINTS)
               ? *mien_fingerprint_at(world->view, action)
               : world->header->checksum;
}

void mien_pack_mind(const mien_world *world, const mien_mind *mind, mien_saved_mind *saved)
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
    pack_fields(mind_fields, mind, saved);
    saved->fingerprint = fingerprint_of(world, move->action);
    saved->aim_key = mien_ref_of(world, mind->aim).key;
}

int mien_unpack_mind(const mien_restorer *in, const mien_saved_mind *saved, mien_mind *mind)
{
    const mien_world *world = in->world;
    uint16_t tag = saved->behaviour_kind;
    int has_behaviour = tag == MIEN_ACTIONS || tag == MIEN_GOALS || tag == MIEN_ROUTINES;
    mien_move *move = &mind->move;
    unpack_fields(in, mind_fields, saved, mind);
    move->action = mien_find(world->view, MIEN_ACTIONS, saved->action);
    move->behaviour = has_behaviour ? mien_find(world->view, (mien_tag)tag, saved->behaviour) : 0;
    move->behaviour_tag = has_behaviour ? tag : 0;
    mind->is_partner = saved->is_partner != 0;
    /* A handle means nothing outside the world that gave it out. */
    if (!in->is_whole) {
        move->target = world->handles[mien_restored_ref(in, saved->target_key).slot];
        mind->aim = world->handles[mien_restored_ref(in, saved->aim_key).slot];
    }
    mind->aim = tag == MIEN_ACTIONS ? move->target : mind->aim;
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
    pack_fields(write_fields, write, saved);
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
    unpack_fields(in, write_fields, saved, write);
    write->subject.slot = mien_ref_by_key(world, write->subject.key).slot;
    write->other.slot = mien_ref_by_key(world, write->other.key).slot;
    write->recipient.slot = mien_ref_by_key(world, write->recipient.key).slot;
    if (effect->what == MIEN_NONE) {
        return tag == MIEN_WORDS && saved->what == 0;
    }
    return tag != MIEN_TRAITS ||
           (mien_world_trait(world, effect->what)->form != MIEN_FORMULA &&
            (saved->verb == MIEN_ADD || mien_renumber(world, effect->what, &write->amount)));
}

void mien_pack_sweep(const mien_view *view, const mien_sweep *sweep, mien_saved_mind *saved)
{
    saved->sweep_action = mien_id_at(view, MIEN_ACTIONS, sweep->action - 1);
    pack_fields(sweep_fields, sweep, saved);
}

void mien_unpack_sweep(const mien_restorer *in, const mien_saved_mind *saved, mien_sweep *sweep)
{
    uint32_t action = mien_find(in->world->view, MIEN_ACTIONS, saved->sweep_action);
    if (action != MIEN_NONE && mien_check_point(saved->sweep_origin) == MIEN_OK) {
        sweep->action = action + 1;
        unpack_fields(in, sweep_fields, saved, sweep);
    }
}
