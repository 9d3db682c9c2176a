/* Finds what each store's samples read, by following their bytecode. Doing this as the world is
 * made means that a blob need not record it. */
#include "drift.h"

/* Traits and programs are numbered together, the traits first. */
typedef struct input_search {
    mien_world *world;
    const mien_view *view;
    uint32_t store;
    uint32_t unread_count;
    uint32_t inputs;
} input_search;

void mien_lay_out_drift(mien_world *world, mien_arena *arena)
{
    const mien_view *view = world->view;
    mien_drift_state *state = &world->drift;
    uint64_t nodes = (uint64_t)mien_count(view, MIEN_TRAITS) + mien_count(view, MIEN_PROGRAMS);
    int is_live = world->stores[MIEN_ENTITY_STORE].is_live || world->stores[MIEN_TIE_STORE].is_live;
    mien_span leaves = world->stores[MIEN_WORLD_STORE].extent.leaves;
    uint32_t most_tracks = 0;
    for (uint32_t leaf = leaves.first; is_live && leaf < mien_span_end(leaves); leaf++) {
        most_tracks += mien_trait_at(view, leaf)->flags & MIEN_TRAIT_DIRTIES_DRIFT;
    }
    state->readers = MIEN_TAKE(arena, uint8_t, nodes);
    state->unread = MIEN_TAKE(arena, uint32_t, world->has_beats ? nodes : 0);
    state->named = MIEN_TAKE(arena, mien_key, world->has_beats ? mien_count(view, MIEN_WORDS) : 0);
    state->tracks = MIEN_TAKE(arena, mien_track, most_tracks);
    state->swings = MIEN_TAKE(arena, mien_swing, mien_count(view, MIEN_SAMPLES));
}

static void reach_node(input_search *search, uint32_t node)
{
    mien_drift_state *state = &search->world->drift;
    if (!(state->readers[node] >> search->store & 1)) {
        state->readers[node] |= (uint8_t)(1 << search->store);
        state->unread[search->unread_count++] = node;
    }
}

static void reach_program(input_search *search, uint32_t program)
{
    if (program != MIEN_NONE) {
        reach_node(search, mien_count(search->view, MIEN_TRAITS) + program);
    }
}

static void reach_subject(input_search *search, uint32_t subject)
{
    mien_drift_state *state = &search->world->drift;
    search->inputs |= subject == MIEN_SELF || subject == MIEN_NOBODY ? 0 : MIEN_INPUT_OTHERS;
    if (subject < MIEN_FIRST_NAMED) {
        return;
    }
    mien_key key = *mien_word_at(search->view, subject - MIEN_FIRST_NAMED);
    uint32_t at = 0;
    while (at < state->named_count && state->named[at] != key) {
        at++;
    }
    if (at == state->named_count) {
        state->named[state->named_count++] = key;
    }
}

static void reach_policy(input_search *search, const mien_policy *policy)
{
    search->inputs |= policy->is_random ? MIEN_INPUT_TIME : 0;
    for (uint32_t i = policy->inputs.first; i < mien_span_end(policy->inputs); i++) {
        reach_program(search, mien_input_at(search->view, i)->program);
    }
}

static uint32_t inputs_of_operation(uint32_t opcode)
{
    uint32_t inputs = 0;
    if (mien_reads(opcode, MIEN_READS_TIME | MIEN_READS_RANDOM)) {
        inputs |= MIEN_INPUT_TIME;
    }
    if (opcode == MIEN_OP_MODULO || opcode == MIEN_OP_FLOOR) {
        inputs |= MIEN_INPUT_CYCLE;
    }
    if (mien_reads(opcode, MIEN_READS_ACTIVITY | MIEN_READS_USERS) || opcode == MIEN_OP_ELAPSED) {
        inputs |= MIEN_INPUT_ACTIONS;
    }
    if (mien_reads(opcode, MIEN_READS_STATUSES)) {
        inputs |= MIEN_INPUT_STATUSES;
    }
    if (mien_reads(opcode, MIEN_READS_TIES | MIEN_READS_SPACE | MIEN_READS_ITEMS)) {
        inputs |= MIEN_INPUT_OTHERS;
    }
    return inputs;
}

static int is_plain(const mien_trait *trait)
{
    return trait->drift == MIEN_NONE && trait->program == MIEN_NONE;
}

/* Errs toward false: it does not look into formulas. */
static int stands_still(const mien_view *view, const mien_trait *trait)
{
    int is_still = is_plain(trait) && trait->form != MIEN_STRONGEST;
    for (uint32_t i = trait->terms.first; i < mien_span_end(trait->terms); i++) {
        is_still &= is_plain(mien_trait_at(view, mien_term_at(view, i)->trait));
    }
    return is_still;
}

static void follow_load(input_search *search, const mien_instruction *load)
{
    const mien_trait *trait = mien_trait_at(search->view, load->operand);
    reach_node(search, load->operand);
    if (mien_is_own_subject(mien_store_for(trait->scope), load->subject, load->other)) {
        return;
    }
    reach_subject(search, load->subject);
    reach_subject(search, load->other);
    if (load->subject != MIEN_SELF && !stands_still(search->view, trait)) {
        search->inputs |= MIEN_INPUT_OTHERS_DRIFT;
    }
}

static void follow_instruction(input_search *search, const mien_instruction *step)
{
    search->inputs |= inputs_of_operation(step->opcode);
    mien_class op_class = mien_class_of(step->opcode);
    if (op_class == MIEN_CLASS_LOAD) {
        follow_load(search, step);
    } else if (op_class == MIEN_CLASS_QUERY) {
        int fades =
            step->opcode == MIEN_OP_STRENGTH && mien_status_at(search->view, step->operand)->fades;
        search->inputs |= fades ? MIEN_INPUT_TIME : 0;
        reach_subject(search, step->subject);
    } else if (op_class == MIEN_CLASS_AGGREGATE) {
        /* A memory leaves its collection when it has faded. */
        search->inputs |= step->subject == MIEN_OVER_MEMORIES ? MIEN_INPUT_TIME : 0;
        reach_program(search, step->operand);
    } else if (op_class == MIEN_CLASS_POLICY) {
        reach_policy(search, mien_policy_at(search->view, step->operand / MIEN_MAX_OUTPUTS));
    }
}

MIEN_OUT_OF_LINE static void follow_node(input_search *search, uint32_t node)
{
    const mien_view *view = search->view;
    if (node >= mien_count(view, MIEN_TRAITS)) {
        mien_span code = mien_program_at(view, node - mien_count(view, MIEN_TRAITS))->code;
        for (uint32_t at = code.first; at < mien_span_end(code); at++) {
            follow_instruction(search, mien_instruction_at(view, at));
        }
        return;
    }
    const mien_trait *trait = mien_trait_at(view, node);
    search->inputs |= trait->drift == MIEN_NONE ? 0 : MIEN_INPUT_TIME;
    reach_program(search, trait->program);
    reach_program(search, trait->scope == MIEN_OF_TIES ? trait->start_program : MIEN_NONE);
    for (uint32_t i = trait->terms.first; i < mien_span_end(trait->terms); i++) {
        reach_node(search, mien_term_at(view, i)->trait);
    }
}

static void find_inputs_of_store(mien_world *world, uint32_t number)
{
    mien_store *store = &world->stores[number];
    input_search search = {world, world->view, number, 0, 0};
    for (uint32_t i = 0; store->is_live && i < store->extent.samples.count; i++) {
        reach_program(&search,
                      mien_sample_at(world->view, store->extent.samples.first + i)->program);
    }
    while (search.unread_count > 0) {
        follow_node(&search, world->drift.unread[--search.unread_count]);
    }
    store->inputs = search.inputs;
}

/* Setting a trait of this form sets its terms, and so concerns whoever reads those. */
static void share_readers_upward(mien_world *world, mien_form form)
{
    uint8_t *readers = world->drift.readers;
    for (uint32_t index = 0; index < mien_count(world->view, MIEN_TRAITS); index++) {
        const mien_trait *trait = mien_trait_at(world->view, index);
        for (uint32_t i = 0; trait->form == form && i < trait->terms.count; i++) {
            readers[index] |= readers[mien_term_at(world->view, trait->terms.first + i)->trait];
        }
    }
}

void mien_find_drift_inputs(mien_world *world)
{
    mien_drift_state *state = &world->drift;
    for (uint32_t number = 0; number < MIEN_STORES; number++) {
        find_inputs_of_store(world, number);
    }
    share_readers_upward(world, MIEN_LINKED);
    share_readers_upward(world, MIEN_STRONGEST);
    mien_span leaves = world->stores[MIEN_WORLD_STORE].extent.leaves;
    for (uint32_t leaf = leaves.first; leaf < mien_span_end(leaves); leaf++) {
        if (state->readers[leaf] & ~(1 << MIEN_WORLD_STORE) &&
            mien_trait_at(world->view, leaf)->flags & MIEN_TRAIT_DIRTIES_DRIFT) {
            state->tracks[state->track_count++].leaf = leaf;
        }
    }
}
