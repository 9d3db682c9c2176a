/* Writing saves. Equal states give equal bytes, on every platform. */
#include "format_save.h"
#include "maths.h"
#include "memory.h"
#include "pick.h"
#include "ties.h"
#include "vm.h"

/* Counts on past the end of the buffer. */
typedef struct scribe {
    mien_world *world;
    const mien_view *view;
    uint8_t *buffer;
    uint64_t capacity;
    uint64_t size;
} scribe;

static void put_bytes(scribe *out, const void *bytes, size_t size)
{
    if (out->size + size <= out->capacity) {
        memcpy(out->buffer + out->size, bytes, size);
    }
    out->size += size;
}

static void end_record(scribe *out)
{
    const uint64_t zeros = 0;
    put_bytes(out, &zeros, (size_t)(0 - out->size) % MIEN_ALIGNMENT);
}

/* `more` bytes are to follow the fixed part. */
static void begin_record(scribe *out, mien_saved_tag tag, const void *fixed, size_t size,
                         size_t more)
{
    mien_saved_frame frame = {(uint16_t)tag, MIEN_SECTION_REQUIRED, (uint32_t)(size + more)};
    put_bytes(out, &frame, sizeof frame);
    put_bytes(out, fixed, size);
}

static void put_record(scribe *out, mien_saved_tag tag, const void *record, size_t size)
{
    begin_record(out, tag, record, size, 0);
    end_record(out);
}

static mien_id id_at(const scribe *out, uint32_t tag, uint32_t index)
{
    return index == MIEN_NONE ? 0 : mien_label_at(out->view, (mien_tag)tag, index)->id;
}

/* ---- Names and leaves ----------------------------------------------------------------------- */

static void put_name(scribe *out, mien_tag tag, uint32_t index, uint32_t store)
{
    const size_t longest = 1000;
    const mien_label *label = mien_label_at(out->view, tag, index);
    const char *text = mien_string_at(out->view, label->text);
    size_t length = 0;
    while (length < longest && text[length]) {
        length++;
    }
    mien_saved_name name = {label->id, tag, store};
    begin_record(out, MIEN_SAVED_NAME, &name, sizeof name, length + 1);
    put_bytes(out, text, length);
    put_bytes(out, "", 1);
    end_record(out);
}

static void put_names(scribe *out, int is_whole)
{
    for (uint32_t leaf = 0; leaf < mien_summary_of(out->view)->leaf_count; leaf++) {
        uint32_t store = mien_store_for(mien_trait_at(out->view, leaf)->scope);
        if (is_whole || store != MIEN_WORLD_STORE) {
            put_name(out, MIEN_TRAITS, leaf, store);
        }
    }
    for (uint32_t role = 0; role < mien_count(out->view, MIEN_ROLES); role++) {
        put_name(out, MIEN_ROLES, role, 0);
    }
    for (uint32_t event = 0; event < mien_count(out->view, MIEN_EVENTS); event++) {
        if (mien_event_at(out->view, event)->half_life > 0) {
            put_name(out, MIEN_EVENTS, event, 0);
        }
    }
}

static void put_leaves(scribe *out, uint32_t store_number, uint32_t slot)
{
    mien_worker *worker = out->world->worker;
    mien_store *store = &out->world->stores[store_number];
    mien_saved_leaves leaves = {store->anchors[slot], store->values.width, store->samples.width};
    begin_record(out, MIEN_SAVED_LEAVES, &leaves, sizeof leaves,
                 leaves.value_count * sizeof(mien_saved_value) +
                     leaves.sample_count * sizeof(float));
    mien_bind(worker, &worker->self, store, &slot, 1);
    for (uint32_t i = 0; i < leaves.value_count; i++) {
        float value = *mien_cell(&store->values, i, slot);
        mien_saved_value saved = {value, *mien_cell(&store->residues, i, slot), value};
        uint32_t drift = mien_trait_at(out->view, store->extent.leaves.first + i)->drift;
        if (drift != MIEN_NONE && out->size < out->capacity) {
            mien_drift_row(worker, &worker->self, mien_drift_at(out->view, drift),
                           worker->spare->lanes, NULL);
            saved.present = *worker->spare->lanes;
        }
        put_bytes(out, &saved, sizeof saved);
    }
    for (uint32_t i = 0; i < leaves.sample_count; i++) {
        put_bytes(out, mien_cell(&store->samples, i, slot), sizeof(float));
    }
    end_record(out);
}

/* ---- One entity ----------------------------------------------------------------------------- */

static void put_ties(scribe *out, uint32_t slot)
{
    const mien_world *world = out->world;
    for (uint32_t place = 0; place < world->def.ties; place++) {
        const mien_tie *tie = &world->ties[mien_first_tie(world, slot) + place];
        mien_saved_tie saved = {tie->to, tie->roles, place, world->def.ties - tie->touched};
        if (tie->to) {
            put_record(out, MIEN_SAVED_TIE, &saved, sizeof saved);
        }
        if (tie->has_values) {
            put_leaves(out, MIEN_TIE_STORE, mien_first_tie(world, slot) + place);
        }
    }
}

static mien_saved_deed saved_deed(const scribe *out, const mien_deed *deed, uint32_t place)
{
    mien_saved_deed saved = {id_at(out, MIEN_EVENTS, deed->event),
                             deed->actor,
                             deed->target,
                             deed->source,
                             deed->time,
                             deed->amount,
                             deed->confidence,
                             (uint16_t)place};
    return saved;
}

static void put_memories(scribe *out, uint32_t slot)
{
    const mien_deed *memories = mien_memories_of(out->world, slot);
    for (uint32_t place = 0; place < out->world->def.memories; place++) {
        if (mien_confidence(out->world, &memories[place]) > 0) {
            mien_saved_deed saved = saved_deed(out, &memories[place], place);
            put_record(out, MIEN_SAVED_MEMORY, &saved, sizeof saved);
        }
    }
}

/* One with neither a value nor a target says nothing, and is left out. */
static void put_mark(scribe *out, mien_mark_kind kind, mien_id id, uint64_t value,
                     mien_entity target, uint32_t place)
{
    mien_saved_mark mark = {id, value, target, (uint16_t)kind, (uint16_t)place};
    if (value || target) {
        put_record(out, MIEN_SAVED_MARK, &mark, sizeof mark);
    }
}

static void put_answers(scribe *out, uint32_t slot)
{
    for (uint32_t i = 0; i < mien_count(out->view, MIEN_CHOICES); i++) {
        const mien_choice *choice = mien_choice_at(out->view, i);
        mien_held_list list = mien_held_answers(out->world, choice, slot);
        for (uint32_t place = 0; place < list.count; place++) {
            uint32_t option = list.answers[place].option - 1;
            option = option < choice->options.count ? choice->options.first + option : MIEN_NONE;
            put_mark(out, MIEN_MARK_HELD, choice->label.id, id_at(out, MIEN_OPTIONS, option),
                     list.answers[place].target, place);
        }
    }
}

static void put_habits(scribe *out, uint32_t slot)
{
    const mien_world *world = out->world;
    const mien_summary *summary = mien_summary_of(out->view);
    for (uint32_t i = 0; i < mien_count(out->view, MIEN_ACTIONS); i++) {
        uint32_t index = mien_action_at(out->view, i)->cooldown_index;
        mien_time ready = index == MIEN_NONE ? 0 : *mien_cooldown_of(world, slot, index);
        put_mark(out, MIEN_MARK_COOLDOWN, id_at(out, MIEN_ACTIONS, i),
                 ready > world->now ? (uint64_t)ready : 0, 0, 0);
    }
    for (uint32_t i = 0; i < mien_count(out->view, MIEN_ROUTINES); i++) {
        put_mark(out, MIEN_MARK_CURSOR, id_at(out, MIEN_ROUTINES, i),
                 *mien_cursor_of(world, slot, i), 0, 0);
    }
    for (uint32_t i = 0; i < summary->trigger_count; i++) {
        put_mark(out, MIEN_MARK_TRIGGER, id_at(out, MIEN_RULES, i),
                 *mien_trigger_of(world, slot, i), 0, 0);
    }
    for (uint32_t i = 0; world->def.senses == MIEN_SENSES_FED && i < world->def.candidates; i++) {
        put_mark(out, MIEN_MARK_FED, 0, 0, world->fed[slot * world->def.candidates + i], i);
    }
}

static void put_mind(scribe *out, uint32_t slot)
{
    const mien_world *world = out->world;
    const mien_mind *mind = &world->minds[slot];
    const mien_move *move = &mind->move;
    mien_saved_mind saved;
    memset(&saved, 0, sizeof saved);
    saved.alarm = mind->alarm ? world->alarms[mind->alarm - 1].time : MIEN_NEVER;
    if (mind->stage != 0) {
        saved.action = id_at(out, MIEN_ACTIONS, move->action);
        saved.motive = id_at(out, move->motive_tag, move->motive_tag ? move->motive : MIEN_NONE);
        saved.target_key = mien_party_of(world, move->target).key;
        saved.since = mind->since;
        saved.until = mind->until;
        saved.target = move->target;
        saved.score = move->score;
        saved.motive_kind = move->motive_tag;
        saved.step = move->step;
        saved.stage = mind->stage;
        saved.is_partner = mind->is_partner;
    }
    put_record(out, MIEN_SAVED_MIND, &saved, sizeof saved);
    for (uint32_t i = 0; i < MIEN_SHUNS; i++) {
        const mien_shun *shun = &mind->shuns[i];
        put_mark(out, MIEN_MARK_SHUN,
                 id_at(out, MIEN_ACTIONS, shun->until ? shun->action : MIEN_NONE),
                 (uint64_t)shun->until, shun->target, i);
    }
}

static void put_entity(scribe *out, uint32_t slot)
{
    const mien_world *world = out->world;
    const mien_slot *record = &world->slots[slot];
    const mien_draw *draw = &world->draws[slot];
    mien_saved_entity saved = {record->key,
                               id_at(out, MIEN_CHARACTERS, record->character),
                               id_at(out, MIEN_POPULATIONS, draw->population),
                               draw->seed,
                               draw->number,
                               world->handles[slot],
                               record->picks_made,
                               world->sites[slot].body,
                               record->pace,
                               record->sort,
                               record->control,
                               world->sites[slot].is_placed};
    put_record(out, MIEN_SAVED_ENTITY, &saved, sizeof saved);
    put_leaves(out, MIEN_ENTITY_STORE, slot);
    put_ties(out, slot);
    put_memories(out, slot);
    put_answers(out, slot);
    put_habits(out, slot);
    if (world->has_beats) {
        put_mind(out, slot);
    }
}

/* ---- The world ------------------------------------------------------------------------------ */

static void put_orders(scribe *out)
{
    const mien_world *world = out->world;
    uint32_t slot = world->free_first;
    for (uint32_t i = 0; i < world->free_count; i++, slot = world->slots[slot].next_free) {
        mien_entity last = (uint32_t)world->slots[slot].generation << MIEN_SLOT_BITS | slot;
        put_record(out, MIEN_SAVED_VACANCY, &last, sizeof last);
    }
    for (const mien_grid *grid = world->grids; grid < world->grids + 2; grid++) {
        for (uint32_t bucket = 0; bucket <= grid->side * grid->side; bucket++) {
            uint32_t entry = grid->heads[bucket];
            for (slot = entry - 1; entry; entry = slot + 1 == entry ? 0 : entry) {
                put_record(out, MIEN_SAVED_FILING, &world->handles[slot], sizeof(mien_entity));
                slot = world->sites[slot].next;
            }
        }
    }
}

static void put_messages(scribe *out)
{
    const mien_world *world = out->world;
    for (uint32_t i = 0; i < world->queue.count; i++) {
        const mien_pending *event = &world->events[mien_ring_at(&world->queue, i)];
        mien_saved_event saved = {saved_deed(out, &event->deed, 0),
                                  event->number,
                                  {event->position[0], event->position[1], event->position[2]},
                                  event->loudness,
                                  event->recipient,
                                  event->has_position,
                                  event->depth};
        put_record(out, MIEN_SAVED_EVENT, &saved, sizeof saved);
    }
    for (uint32_t i = 0; i < world->outbox.count; i++) {
        put_record(out, MIEN_SAVED_NOTICE, &world->notices[mien_ring_at(&world->outbox, i)],
                   sizeof(mien_notice));
    }
}

static void put_all(scribe *out, mien_entity entity)
{
    const mien_world *world = out->world;
    int is_whole = entity == MIEN_WORLD;
    mien_saved_world saved = {
        world->blob_checksum, world->now,         world->spawn_count, world->event_count,
        world->slots_used,    (uint32_t)is_whole, world->def};
    /* These two are the machine's, and change no result. */
    saved.def.simd = saved.def.workers = 0;
    saved.def.size = sizeof saved.def;
    put_record(out, MIEN_SAVED_WORLD, &saved, sizeof saved);
    put_names(out, is_whole);
    if (!is_whole) {
        put_entity(out, mien_slot_of(entity));
        return;
    }
    put_leaves(out, MIEN_WORLD_STORE, 0);
    for (uint32_t slot = 0; slot < world->slots_used; slot++) {
        if (world->handles[slot]) {
            put_entity(out, slot);
        }
    }
    put_orders(out);
    put_messages(out);
}

mien_status mien_save(mien_world *world, mien_entity entity, void *buffer, uint64_t capacity,
                      uint64_t *size)
{
    if (!world || !size) {
        return MIEN_BAD_ARGUMENT;
    }
    if (entity != MIEN_WORLD && !mien_is_alive(world, entity)) {
        return MIEN_NO_ENTITY;
    }
    if (world->progress.phase != MIEN_BETWEEN_TICKS) {
        return MIEN_MID_TICK;
    }
    mien_save_header header = {{0}, 0, MIEN_SAVE_FORMAT, 0, 0};
    scribe out = {world, world->view, (uint8_t *)buffer, buffer ? capacity : 0, sizeof header};
    put_all(&out, entity);
    *size = header.size = out.size;
    if (!buffer || out.size > capacity) {
        return buffer ? MIEN_TOO_SMALL : MIEN_OK;
    }
    memcpy(header.magic, MIEN_SAVE_MAGIC, MIEN_MAGIC_SIZE);
    memcpy(buffer, &header, sizeof header);
    header.checksum = mien_checksum(out.buffer + MIEN_CHECKED_FROM, out.size - MIEN_CHECKED_FROM);
    memcpy(buffer, &header, sizeof header);
    return MIEN_OK;
}
