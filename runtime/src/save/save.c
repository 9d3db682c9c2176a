/* Writing saves. Equal states give equal bytes, on every platform. */
#include "eval/pick.h"
#include "eval/vm.h"
#include "format/maths.h"
#include "saved_fields.h"
#include "social/memory.h"
#include "social/ties.h"

/* Counts on past the end of the buffer. */
typedef struct scribe {
    mien_world *world;
    const mien_view *view;
    uint8_t *buffer;
    uint64_t capacity;
    uint64_t size;
    mien_saved_record record; /* the next, which is all zeros until it is filled in */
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
static void begin_record(scribe *out, mien_saved_tag tag, size_t more)
{
    static const uint8_t sizes[MIEN_SAVED_END] = {
        0,
        sizeof(mien_saved_world),
        sizeof(mien_saved_name),
        sizeof(mien_saved_leaves),
        sizeof(mien_saved_entity),
        sizeof(mien_saved_tie),
        sizeof(mien_saved_event_record),
        sizeof(mien_saved_mind),
        sizeof(mien_saved_mark),
        sizeof(mien_entity), /* vacancies */
        sizeof(mien_entity), /* filings */
        sizeof(mien_saved_event),
        sizeof(mien_notice),
    };
    size_t size = sizes[tag];
    mien_saved_frame frame = {(uint16_t)tag, MIEN_SECTION_REQUIRED, (uint32_t)(size + more)};
    put_bytes(out, &frame, sizeof frame);
    put_bytes(out, &out->record, size);
    memset(&out->record, 0, size);
}

static void put_record(scribe *out, mien_saved_tag tag)
{
    begin_record(out, tag, 0);
    end_record(out);
}

static void pack(scribe *out, mien_piece piece, const void *kept)
{
    if (out->size < out->capacity) {
        mien_pack_piece(out->view, piece, kept, &out->record);
    }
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
    out->record.name = name;
    begin_record(out, MIEN_SAVED_NAME, length + 1);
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

static void put_leaves(scribe *out, mien_store *store, uint32_t slot)
{
    mien_worker *worker = out->world->worker;
    mien_saved_leaves leaves = {store->anchors[slot], store->values.width, store->samples.width};
    out->record.leaves = leaves;
    begin_record(out, MIEN_SAVED_LEAVES,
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
            out->record.tie = saved;
            put_record(out, MIEN_SAVED_TIE);
        }
        if (tie->has_values) {
            put_leaves(out, &out->world->stores[MIEN_TIE_STORE],
                       mien_first_tie(world, slot) + place);
        }
    }
}

static void put_memories(scribe *out, uint32_t slot)
{
    const mien_event_record *memories = mien_memories_of(out->world, slot);
    for (uint32_t place = 0; place < out->world->def.memories; place++) {
        if (mien_confidence(out->world, &memories[place]) > 0) {
            pack(out, MIEN_PIECE_EVENT_RECORD, &memories[place]);
            out->record.memory.place = (uint16_t)place;
            put_record(out, MIEN_SAVED_MEMORY);
        }
    }
}

/* One with neither a value nor a target says nothing, and is left out. */
static void put_mark(scribe *out, mien_mark_kind kind, uint32_t index, uint64_t value,
                     mien_entity target, uint32_t place)
{
    if (value || target) {
        mien_saved_mark mark = {mien_saved_id(out->view, mien_marked_tag(kind), index), value,
                                target, (uint16_t)kind, (uint16_t)place};
        out->record.mark = mark;
        put_record(out, MIEN_SAVED_MARK);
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
            put_mark(out, MIEN_MARK_HELD, i, mien_saved_id(out->view, MIEN_OPTIONS, option),
                     list.answers[place].target, place);
        }
    }
}

/* `values` has `count` bytes for each slot. */
static void put_byte_marks(scribe *out, mien_mark_kind kind, const uint8_t *values, uint32_t count,
                           uint32_t slot)
{
    for (uint32_t i = 0; i < count; i++) {
        put_mark(out, kind, i, values[(size_t)slot * count + i], 0, 0);
    }
}

static void put_habits(scribe *out, uint32_t slot)
{
    const mien_world *world = out->world;
    for (uint32_t i = 0; i < mien_count(out->view, MIEN_ACTIONS); i++) {
        uint32_t index = mien_action_at(out->view, i)->cooldown_index;
        mien_time ready = index == MIEN_NONE ? 0 : *mien_cooldown_of(world, slot, index);
        if (ready > world->now) {
            put_mark(out, MIEN_MARK_COOLDOWN, i, (uint64_t)ready, 0, 0);
        }
    }
    put_byte_marks(out, MIEN_MARK_CURSOR, world->cursors, mien_count(out->view, MIEN_ROUTINES),
                   slot);
    put_byte_marks(out, MIEN_MARK_TRIGGER, world->triggers,
                   mien_summary_of(out->view)->trigger_count, slot);
    for (uint32_t i = 0; world->def.senses == MIEN_SENSES_FED && i < world->def.candidates; i++) {
        put_mark(out, MIEN_MARK_FED, 0, 0, world->fed[slot * world->def.candidates + i], i);
    }
}

static void put_mind(scribe *out, uint32_t slot)
{
    const mien_world *world = out->world;
    const mien_mind *mind = &world->minds[slot];
    mien_saved_mind *saved = &out->record.mind;
    saved->timer = mind->timer;
    if (mind->stage != 0) {
        pack(out, MIEN_PIECE_MIND, mind);
        saved->behaviour = mien_saved_id(out->view, mind->move.behaviour_tag, mind->move.behaviour);
        saved->target_key = mien_ref_of(world, mind->move.target).key;
    }
    put_record(out, MIEN_SAVED_MIND);
    for (uint32_t i = 0; i < MIEN_RETRY_DELAYS; i++) {
        const mien_retry_delay *delay = mien_retry_delays_of(world, slot) + i;
        put_mark(out, MIEN_MARK_RETRY_DELAY, delay->until ? delay->action : MIEN_NONE,
                 (uint64_t)delay->until, delay->target, i);
    }
}

static void put_entity(scribe *out, uint32_t slot)
{
    const mien_world *world = out->world;
    pack(out, MIEN_PIECE_SLOT, &world->slots[slot]);
    pack(out, MIEN_PIECE_DRAW, &world->draws[slot]);
    pack(out, MIEN_PIECE_SITE, &world->sites[slot]);
    out->record.entity.handle = world->handles[slot];
    out->record.entity.pace = world->paces[slot];
    put_record(out, MIEN_SAVED_ENTITY);
    put_leaves(out, &out->world->stores[MIEN_ENTITY_STORE], slot);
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
    for (uint32_t i = 0; i < world->vacant.count; i++) {
        out->record.handle = world->vacancies[mien_ring_at(&world->vacant, i)];
        put_record(out, MIEN_SAVED_VACANCY);
    }
    for (const mien_grid *grid = world->grids; grid < world->grids + 2; grid++) {
        for (uint32_t bucket = 0; bucket <= grid->side * grid->side; bucket++) {
            uint32_t entry = grid->heads[bucket];
            for (uint32_t slot = entry - 1; entry; entry = slot + 1 == entry ? 0 : entry) {
                out->record.handle = world->handles[slot];
                put_record(out, MIEN_SAVED_FILING);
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
        pack(out, MIEN_PIECE_EVENT_RECORD, &event->event_record);
        pack(out, MIEN_PIECE_PENDING, event);
        put_record(out, MIEN_SAVED_EVENT);
    }
    for (uint32_t i = 0; i < world->outbox.count; i++) {
        pack(out, MIEN_PIECE_NOTICE, &world->notices[mien_ring_at(&world->outbox, i)]);
        put_record(out, MIEN_SAVED_NOTICE);
    }
}

static void put_all(scribe *out, mien_entity entity)
{
    const mien_world *world = out->world;
    int is_whole = entity == MIEN_WORLD;
    mien_saved_world *saved = &out->record.world;
    pack(out, MIEN_PIECE_WORLD, world);
    saved->blob = world->blob_checksum;
    saved->is_whole = (uint32_t)is_whole;
    saved->def = world->def;
    /* These two are the machine's, and change no result. */
    saved->def.simd = saved->def.workers = 0;
    saved->def.size = sizeof saved->def;
    put_record(out, MIEN_SAVED_WORLD);
    put_names(out, is_whole);
    if (!is_whole) {
        put_entity(out, mien_slot_of(world, entity));
        return;
    }
    put_leaves(out, &out->world->stores[MIEN_WORLD_STORE], 0);
    for (uint32_t slot = 0; slot < world->entity_count; slot++) {
        put_entity(out, slot);
    }
    put_orders(out);
    put_messages(out);
}

static void put_header(uint8_t *save, uint64_t size)
{
    const uint32_t version[] = {MIEN_SAVE_FORMAT, 0};
    memcpy(save, MIEN_SAVE_MAGIC, MIEN_MAGIC_SIZE);
    memcpy(save + offsetof(mien_save_header, version), version, sizeof version);
    memcpy(save + offsetof(mien_save_header, size), &size, sizeof size);
    uint64_t checksum = mien_checksum(save + MIEN_CHECKED_FROM, size - MIEN_CHECKED_FROM);
    memcpy(save + offsetof(mien_save_header, checksum), &checksum, sizeof checksum);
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
    scribe out;
    memset(&out, 0, sizeof out);
    out.world = world;
    out.view = world->view;
    out.buffer = (uint8_t *)buffer;
    out.capacity = buffer ? capacity : 0;
    out.size = sizeof(mien_save_header);
    put_all(&out, entity);
    *size = out.size;
    if (out.size > out.capacity) {
        return buffer ? MIEN_TOO_SMALL : MIEN_OK;
    }
    put_header(out.buffer, out.size);
    return MIEN_OK;
}
