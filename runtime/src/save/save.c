/* Writes saves. Equal states give equal bytes, on every platform. */
#include "eval/lines.h"
#include "eval/pick.h"
#include "eval/vm.h"
#include "format/maths.h"
#include "mind/effects.h"
#include "plan/planner.h"
#include "saved_fields.h"
#include "social/memories.h"
#include "social/statuses.h"
#include "social/ties.h"
#include "world/arguments.h"
#include "world/grid.h"

/* `size` goes on counting past `capacity`, so the same code measures a save and writes it. */
typedef struct save_writer {
    mien_world *world;
    const mien_view *view;
    uint8_t *buffer;
    uint64_t capacity;
    uint64_t size;
    int is_whole;
} save_writer;

static void put_bytes(save_writer *out, const void *bytes, size_t size)
{
    if (out->buffer && out->size + size <= out->capacity) {
        memcpy(out->buffer + out->size, bytes, size);
    }
    out->size += size;
}

/* Puts the frame and the head of a record. The caller then puts `rest` bytes, and ends it. */
static void begin_record(save_writer *out, mien_saved_tag tag, const void *head, size_t size,
                         size_t rest)
{
    MIEN_ASSERT(out->size % MIEN_ALIGNMENT == 0);
    mien_saved_frame frame = {(uint16_t)tag, MIEN_SECTION_REQUIRED, (uint32_t)(size + rest)};
    put_bytes(out, &frame, sizeof frame);
    put_bytes(out, head, size);
}

static void end_record(save_writer *out)
{
    const uint64_t zeros = 0;
    put_bytes(out, &zeros, (size_t)(0 - out->size) % MIEN_ALIGNMENT);
}

static void put_record(save_writer *out, mien_saved_tag tag, const void *record, size_t length)
{
    begin_record(out, tag, record, length, 0);
    end_record(out);
}

/* Puts the id of one of the blob's records, and then a struct that refers to it by index. */
static void put_with_id(save_writer *out, mien_saved_tag tag, mien_tag section, uint32_t index,
                        const void *record, size_t length)
{
    mien_id id = mien_id_at(out->view, section, index);
    begin_record(out, tag, &id, sizeof id, length);
    put_bytes(out, record, length);
}

static void put_event(save_writer *out, mien_saved_tag tag, const mien_event_record *record,
                      size_t length)
{
    put_with_id(out, tag, MIEN_EVENTS, record->event, record, length);
}

/* Puts a record for each item of a queue. */
static void put_ring(save_writer *out, mien_saved_tag tag, const mien_ring *ring, const void *items,
                     size_t size)
{
    for (uint32_t i = 0; i < ring->count; i++) {
        put_record(out, tag, (const uint8_t *)items + mien_ring_at(ring, i) * size, size);
    }
}

/* ---- Names and leaves ----------------------------------------------------------------------- */

static void put_name(save_writer *out, mien_tag tag, uint32_t index, uint32_t store)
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

/* Leaves, roles and named values are saved by position, so another blob needs their names to match
 * them up. Events and statuses are named only so that a restore can report those that are gone. */
static void put_names(save_writer *out, mien_tag tag)
{
    uint32_t count =
        tag == MIEN_TRAITS ? mien_summary_of(out->view)->leaf_count : mien_count(out->view, tag);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t store =
            tag == MIEN_TRAITS ? mien_store_for(mien_trait_at(out->view, i)->scope) : 0;
        int is_forgotten = tag == MIEN_EVENTS && mien_event_at(out->view, i)->half_life == 0;
        if (!is_forgotten && (out->is_whole || store != MIEN_WORLD_STORE)) {
            put_name(out, tag, i,
                     tag == MIEN_NAMED_VALUES ? mien_named_value_at(out->view, i)->number : store);
        }
    }
}

static void put_leaves(save_writer *out, mien_store *store, uint32_t slot)
{
    mien_worker *worker = out->world->worker;
    mien_saved_leaves leaves = {store->anchors[slot], store->values.width, store->samples.width};
    begin_record(out, MIEN_SAVED_LEAVES, &leaves, sizeof leaves,
                 leaves.value_count * sizeof(mien_saved_value) +
                     leaves.sample_count * sizeof(float));
    mien_bind_one(out->world, store, slot);
    for (uint32_t i = 0; i < leaves.value_count; i++) {
        float value = *mien_cell(&store->values, i, slot);
        mien_saved_value saved = {value, *mien_cell(&store->residues, i, slot), value};
        uint32_t drift = mien_trait_at(out->view, store->extent.leaves.first + i)->drift;
        /* Drift is costly to work out, and measuring does not need it. */
        if (drift != MIEN_NONE && (!MIEN_SHORTCUTS || out->size < out->capacity)) {
            mien_drift_row(&worker->self, mien_drift_at(out->view, drift), worker->spare->lanes,
                           NULL);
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

/* Puts what an absentee has too: leaves, statuses and ties. Statuses precede ties, so that a tie
 * which holds one is never evicted as it is restored. */
static void put_lasting_state(save_writer *out, uint32_t slot)
{
    mien_world *world = out->world;
    put_leaves(out, &world->stores[MIEN_ENTITY_STORE], slot);
    for (uint32_t stack = mien_first_stack_of(world, slot); stack != MIEN_NONE;
         stack = mien_next_stack(world, stack)) {
        const mien_stack *saved = &world->stacks[stack];
        put_with_id(out, MIEN_SAVED_STACK, MIEN_STATUSES, saved->status, saved, sizeof *saved);
    }
    for (uint32_t tie = mien_first_tie_of(world, slot); tie != MIEN_NONE;
         tie = mien_next_tie(world, tie)) {
        mien_saved_tie saved;
        mien_pack_tie(&world->ties[tie], out->is_whole, &saved);
        put_record(out, MIEN_SAVED_TIE, &saved, sizeof saved);
        if (world->ties[tie].has_values) {
            put_leaves(out, &world->stores[MIEN_TIE_STORE], tie);
        }
    }
}

/* A forgotten memory holds its place in the pool until it is freed, so a whole world keeps it. */
static void put_memories(save_writer *out, uint32_t slot)
{
    const mien_world *world = out->world;
    for (uint32_t memory = mien_first_memory_of(world, slot); memory != MIEN_NONE;
         memory = mien_next_memory(world, memory)) {
        if (out->is_whole || mien_confidence(world, mien_memory_at(world, memory)) > 0) {
            put_event(out, MIEN_SAVED_MEMORY, mien_memory_at(world, memory), world->memory_size);
        }
    }
}

/* A mark with neither a value nor a target says nothing, and is left out. */
static void put_mark(save_writer *out, mien_mark_kind kind, uint32_t index, uint64_t value,
                     mien_entity target, uint32_t place)
{
    if (value || target) {
        mien_saved_mark mark = {mien_id_at(out->view, mien_marked_tag(kind), index), value, target,
                                (uint16_t)kind, (uint16_t)place};
        put_record(out, MIEN_SAVED_MARK, &mark, sizeof mark);
    }
}

/* A time that has passed is left out. */
static void put_marked_numbers(save_writer *out, uint32_t slot, mien_mark_kind kind)
{
    for (uint32_t i = 0; i < mien_count(out->view, (mien_tag)mien_marked_tag(kind)); i++) {
        mien_marked_number number = mien_find_marked(out->world, slot, kind, i);
        uint64_t value = 0;
        if (number.at) {
            memcpy(&value, number.at, number.size);
        }
        if (number.size < sizeof(mien_time) || (mien_time)value > out->world->now) {
            put_mark(out, kind, i, value, 0, 0);
        }
    }
}

static void put_held_answers(save_writer *out, uint32_t slot)
{
    for (uint32_t i = 0; i < mien_count(out->view, MIEN_CHOICES); i++) {
        const mien_choice *choice = mien_choice_at(out->view, i);
        mien_held_list list = mien_held_answers(out->world, choice, slot);
        for (uint32_t place = 0; place < list.count; place++) {
            uint32_t option = list.answers[place].option - 1;
            option = option < choice->options.count ? choice->options.first + option : MIEN_NONE;
            put_mark(out, MIEN_MARK_HELD, i, mien_id_at(out->view, MIEN_OPTIONS, option),
                     list.answers[place].target, place);
        }
    }
}

static void put_marks(save_writer *out, uint32_t slot)
{
    const mien_world *world = out->world;
    put_held_answers(out, slot);
    put_marked_numbers(out, slot, MIEN_MARK_LINE_COOLDOWN);
    const uint32_t *last = mien_last_lines_of(world, slot);
    for (uint32_t i = 0; i < world->last_line_width; i++) {
        put_mark(out, MIEN_MARK_LAST_LINE, last[i] - 1, last[i] != 0, 0, i == 0);
    }
    static const uint8_t kinds[] = {MIEN_MARK_PICKS, MIEN_MARK_COOLDOWN, MIEN_MARK_CURSOR,
                                    MIEN_MARK_TRIGGER, MIEN_MARK_STATUS};
    for (size_t i = 0; i < sizeof kinds; i++) {
        put_marked_numbers(out, slot, (mien_mark_kind)kinds[i]);
    }
    for (uint32_t i = 0; world->def.senses == MIEN_SENSES_FED && i < world->def.candidates; i++) {
        put_mark(out, MIEN_MARK_FED, 0, 0, mien_fed_to(world, slot)[i], i);
    }
}

/* Puts the writes of interrupting a leader's action: all, or only those that it owes to one slot.
 */
static void put_writes(save_writer *out, uint32_t leader, uint32_t owed_to)
{
    mien_world *world = out->world;
    const mien_move *move = &world->minds[leader].move;
    /* Reading can post a loss, and saving must change nothing. */
    mien_post_flags wanted = world->def.notices;
    world->def.notices = 0;
    mien_read_interruption(world, move->action, leader, mien_ref_of(world, move->target));
    for (uint32_t i = 0; i < world->write_count; i++) {
        mien_saved_write saved;
        mien_pack_write(world, &world->writes[i], &saved);
        saved.flags |= owed_to == MIEN_NONE ? 0 : (uint32_t)MIEN_WRITE_IS_OWED;
        if (owed_to == MIEN_NONE || mien_is_own_write(world, &world->writes[i], owed_to)) {
            put_record(out, MIEN_SAVED_WRITE, &saved, sizeof saved);
        }
    }
    world->write_count = 0;
    world->def.notices = wanted;
}

/* The actions that are aimed at an entity end when it is streamed out, too late for its save to
 * have what they give back to it. A partner's share is among the writes of its own mind. */
static void put_owed_writes(save_writer *out, uint32_t slot)
{
    const mien_world *world = out->world;
    for (uint32_t user = 0; world->users[slot] > 0 && user < world->awake_count; user++) {
        const mien_mind *mind = &world->minds[user];
        if (mind->stage != 0 && mind->move.target == world->handles[slot] &&
            !(mien_action_at(out->view, mind->move.action)->flags & MIEN_ACTION_JOINT)) {
            put_writes(out, user, slot);
        }
    }
}

static void put_mind(save_writer *out, uint32_t slot)
{
    const mien_world *world = out->world;
    const mien_retries *retries = &world->retries[slot];
    mien_saved_mind saved;
    mien_pack_mind(world, &world->minds[slot], &saved);
    mien_pack_sweep(out->view, &retries->sweep, &saved);
    put_record(out, MIEN_SAVED_MIND, &saved, sizeof saved);
    /* A whole world has a joint action's writes once, with its leader. */
    const mien_mind *mind = &world->minds[slot];
    if (mind->stage != 0 && !(mind->is_partner && out->is_whole)) {
        put_writes(out, mind->is_partner ? mien_slot_of(world, mind->move.target) : slot,
                   MIEN_NONE);
    }
    for (uint32_t i = 0; i < retries->count; i++) {
        const mien_retry_delay *delay = &retries->delays[i];
        put_mark(out, MIEN_MARK_RETRY_DELAY, delay->action, (uint64_t)delay->until, delay->target,
                 i);
    }
    /* An idle mind's baselines are stale, and a forced action has none. */
    if (saved.behaviour_kind != 0 && saved.reviewed != 0) {
        for (int kind = MIEN_MARK_ACTION_BASELINE; kind <= MIEN_MARK_ROUTINE_BASELINE; kind++) {
            put_marked_numbers(out, slot, (mien_mark_kind)kind);
        }
    }
}

static void put_entity(save_writer *out, uint32_t slot)
{
    mien_saved_entity saved;
    mien_pack_entity(out->world, slot, &saved);
    saved.mentions = out->is_whole ? saved.mentions : 0;
    put_record(out, MIEN_SAVED_ENTITY, &saved, sizeof saved);
    put_lasting_state(out, slot);
    put_memories(out, slot);
    put_marks(out, slot);
    if (out->world->has_beats) {
        put_mind(out, slot);
    }
    const mien_pursuit *pursuit = out->world->has_goals ? &out->world->pursuits[slot] : NULL;
    if (pursuit && (pursuit->best_cost > 0 || pursuit->request.goal)) {
        put_record(out, MIEN_SAVED_PURSUIT, pursuit, sizeof *pursuit);
    }
}

/* ---- The world ------------------------------------------------------------------------------ */

static void put_absentees(save_writer *out)
{
    mien_world *world = out->world;
    for (uint32_t i = 1; i <= world->absentee_count; i++) {
        uint32_t slot = world->nobody - i;
        mien_saved_absentee saved;
        saved.absence = world->slots[slot].absence;
        saved.reserved = 0;
        mien_pack_entity(world, slot, &saved.entity);
        put_record(out, MIEN_SAVED_ABSENTEE, &saved, sizeof saved);
        put_lasting_state(out, slot);
    }
    mien_saved_pools pools;
    mien_pack_pools(world, &pools);
    put_record(out, MIEN_SAVED_POOLS, &pools, sizeof pools);
}

/* The order of the free entries decides future handles, and the order within each bucket decides
 * who is found in a crowd. A restored world needs both to go on exactly as this one would. */
static void put_orders(save_writer *out)
{
    const mien_world *world = out->world;
    put_ring(out, MIEN_SAVED_VACANCY, &world->vacant, world->vacancies, sizeof(mien_entity));
    for (const mien_grid *grid = world->grids; grid < world->grids + MIEN_GRIDS; grid++) {
        for (uint32_t bucket = 0; bucket < mien_bucket_count(grid); bucket++) {
            uint32_t first = mien_bucket_first(grid, bucket);
            for (uint32_t slot = first; slot != MIEN_NONE;
                 slot = mien_bucket_next(world, first, slot)) {
                put_record(out, MIEN_SAVED_FILING, &world->handles[slot], sizeof(mien_entity));
            }
        }
    }
}

static void put_history(save_writer *out)
{
    const mien_world *world = out->world;
    for (uint32_t i = 0; i < world->drift.track_count; i++) {
        const mien_track *track = &world->drift.tracks[i];
        size_t size =
            (size_t)((const char *)(track->knots + track->count) - (const char *)&track->key);
        put_with_id(out, MIEN_SAVED_TRACK, MIEN_TRAITS, track->trait, &track->key, size);
    }
    put_record(out, MIEN_SAVED_STRIDES, world->drift.swings, world->drift.saved_size);
}

static void put_messages(save_writer *out)
{
    const mien_world *world = out->world;
    for (uint32_t i = 0; i < world->queue.count; i++) {
        mien_queued_event saved;
        mien_pack_event(mien_queued_at(world, i), &saved);
        put_event(out, MIEN_SAVED_EVENT, &saved.record, sizeof saved);
    }
    put_ring(out, MIEN_SAVED_NOTICE, &world->outbox, world->notices, sizeof(mien_notice));
}

static void put_searches(save_writer *out)
{
    const mien_long_searches *searches = &out->world->searches;
    const mien_planner *planner = searches->planner;
    put_ring(out, MIEN_SAVED_WAITING, &searches->queue, searches->waiting, sizeof(mien_entity));
    if (!searches->is_begun) {
        return;
    }
    for (uint32_t i = 0; i < planner->operator_count; i++) {
        put_record(out, MIEN_SAVED_OPERATOR, &planner->operators[i].name,
                   sizeof(mien_operator_name));
    }
    for (uint32_t i = 0; i < planner->node_count; i++) {
        put_record(out, MIEN_SAVED_NODE, &planner->nodes[i], sizeof(mien_node));
    }
    put_record(out, MIEN_SAVED_SEARCH, &planner->state, sizeof planner->state);
}

MIEN_OUT_OF_LINE static void put_all_records(save_writer *out, mien_entity entity)
{
    mien_world *world = out->world;
    int is_whole = out->is_whole;
    mien_saved_world saved;
    mien_pack_world(world, is_whole, &saved);
    put_record(out, MIEN_SAVED_WORLD, &saved, sizeof saved);
    static const uint8_t named[] = {MIEN_TRAITS, MIEN_NAMED_VALUES, MIEN_ROLES, MIEN_EVENTS,
                                    MIEN_STATUSES};
    for (size_t i = 0; i < sizeof named; i++) {
        put_names(out, (mien_tag)named[i]);
    }
    if (!is_whole) {
        uint32_t slot = mien_slot_of(world, entity);
        put_owed_writes(out, slot);
        put_entity(out, slot);
        return;
    }
    put_leaves(out, &world->stores[MIEN_WORLD_STORE], 0);
    /* `nobody` has the cooldowns that groups share. */
    put_marked_numbers(out, world->nobody, MIEN_MARK_LINE_COOLDOWN);
    for (uint32_t i = 0; i < mien_count(out->view, MIEN_LINES); i++) {
        const mien_speech *speech = &world->speeches[i];
        if (speech->until > world->now) {
            put_mark(out, MIEN_MARK_SPEECH, i, (uint64_t)speech->until, speech->speaker, 0);
        }
    }
    for (uint32_t slot = 0; slot < world->entity_count; slot++) {
        put_entity(out, slot);
    }
    put_absentees(out);
    put_history(out);
    put_orders(out);
    put_messages(out);
    put_searches(out);
}

/* The checksum covers the end of the header too, so it is written last. */
static void put_save_header(uint8_t *save, uint64_t size)
{
    mien_save_header header = {{0}, 0, MIEN_SAVE_FORMAT, 0, size};
    memcpy(header.magic, MIEN_SAVE_MAGIC, MIEN_MAGIC_SIZE);
    memcpy(save, &header, sizeof header);
    uint64_t checksum = mien_checksum(save + MIEN_CHECKED_FROM, size - MIEN_CHECKED_FROM);
    memcpy(save + offsetof(mien_save_header, checksum), &checksum, sizeof checksum);
}

mien_status mien_save(mien_world *world, mien_entity entity, void *buffer, uint64_t capacity,
                      uint64_t *size)
{
    mien_status status = MIEN_BAD_ARGUMENT;
    if (size) {
        status = entity == MIEN_WORLD ? mien_check_world(world) : mien_check_entity(world, entity);
    }
    if (status != MIEN_OK) {
        return status;
    }
    if (world->progress.phase != MIEN_BETWEEN_TICKS) {
        return MIEN_MID_TICK;
    }
    save_writer out = {world,
                       world->view,
                       (uint8_t *)buffer,
                       buffer ? capacity : 0,
                       sizeof(mien_save_header),
                       entity == MIEN_WORLD};
    put_all_records(&out, entity);
    *size = out.size;
    if (out.size > out.capacity) {
        return buffer ? MIEN_TOO_SMALL : MIEN_OK;
    }
    put_save_header(out.buffer, out.size);
    return MIEN_OK;
}
