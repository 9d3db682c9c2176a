/* Finds what samples and watched conditions read, by following their bytecode. A world knows from
 * this which writes call for new samples, and whose history it must keep. */
#include "compiler/emit/emit.h"

/* Traits and programs are numbered together, the traits first. */
typedef struct InputSearch {
    Tables *tables;
    const mien_view *view;
    uint32_t reader;  /* a store, or MIEN_CONDITIONS */
    uint8_t *readers; /* for each node, a bit for each that has reached it */
    GArray *unread;   /* a stack of nodes */
    uint32_t all_inputs[MIEN_READERS];
    uint32_t inputs;
} InputSearch;

static bool is_plain(const mien_trait *trait)
{
    return trait->drift == MIEN_NONE && trait->program == MIEN_NONE;
}

static void reach_node(InputSearch *search, uint32_t node)
{
    if (!(search->readers[node] >> search->reader & 1)) {
        search->readers[node] |= (uint8_t)(1 << search->reader);
        g_array_append_val(search->unread, node);
    }
}

static void reach_program(InputSearch *search, uint32_t program)
{
    if (program != MIEN_NONE) {
        reach_node(search, mien_count(search->view, MIEN_TRAITS) + program);
    }
}

static void add_source(InputSearch *search, mien_key key, uint32_t trait)
{
    mien_source source = {key, trait, 0};
    tables_shared(search->tables, MIEN_SOURCES, &source, 1);
}

/* Gives the subject's key if it is named, and otherwise zero. */
static mien_key reach_subject(InputSearch *search, uint32_t subject)
{
    search->inputs |= subject == MIEN_SELF || subject == MIEN_NOBODY ? 0 : MIEN_INPUT_OTHERS;
    if (subject < MIEN_FIRST_NAMED) {
        return 0;
    }
    mien_key key = *mien_word_at(search->view, subject - MIEN_FIRST_NAMED);
    add_source(search, key, MIEN_NONE);
    return key;
}

/* The world's strides say when the tracks are added to, so those follow whatever may move. */
static void add_track(InputSearch *search, uint32_t trait, mien_key key)
{
    if (search->reader == MIEN_WORLD_STORE) {
        return;
    }
    add_source(search, key, trait);
    if (key || !is_plain(mien_trait_at(search->view, trait))) {
        search->all_inputs[MIEN_WORLD_STORE] |=
            (key ? MIEN_INPUT_OTHERS : MIEN_INPUT_TIME) | MIEN_INPUT_WATCHED;
    }
}

/* A rule that takes from the world's stock must see what is left now, and not what there was. */
static bool is_written_by_trigger(const mien_view *view, uint32_t trait)
{
    bool is = false;
    for (uint32_t rule = 0; rule < mien_summary_of(view)->trigger_count; rule++) {
        mien_span effects = mien_rule_at(view, rule)->effects;
        for (uint32_t i = effects.first; i < mien_span_end(effects); i++) {
            const mien_effect *effect = mien_effect_at(view, i);
            is |=
                (effect->verb == MIEN_ADD || effect->verb == MIEN_ASSIGN) && effect->what == trait;
        }
    }
    return is;
}

static void reach_leaf_of_world(InputSearch *search, uint32_t leaf)
{
    search->inputs |= MIEN_INPUT_WORLD;
    if (search->reader == MIEN_CONDITIONS && is_written_by_trigger(search->view, leaf)) {
        search->inputs |= MIEN_INPUT_OTHERS | MIEN_INPUT_UNRECORDED;
    } else {
        add_track(search, leaf, 0);
    }
}

static void reach_policy(InputSearch *search, const mien_policy *policy)
{
    search->inputs |= policy->is_random ? MIEN_INPUT_TIME | MIEN_INPUT_LUCK : 0;
    for (uint32_t i = policy->inputs.first; i < mien_span_end(policy->inputs); i++) {
        reach_program(search, mien_input_at(search->view, i)->program);
    }
}

static uint32_t inputs_of_operation(uint32_t opcode)
{
    static const struct {
        uint16_t reads;
        uint16_t inputs;
    } meanings[] = {{MIEN_READS_TIME, MIEN_INPUT_TIME},
                    {MIEN_READS_RANDOM, MIEN_INPUT_TIME | MIEN_INPUT_LUCK},
                    {MIEN_READS_ACTIVITY | MIEN_READS_USERS, MIEN_INPUT_ACTIONS},
                    {MIEN_READS_STATUSES, MIEN_INPUT_STATUSES},
                    {MIEN_READS_TIES | MIEN_READS_ITEMS, MIEN_INPUT_OTHERS},
                    {MIEN_READS_SPACE, MIEN_INPUT_OTHERS | MIEN_INPUT_UNRECORDED}};
    uint32_t inputs = opcode == MIEN_OP_MODULO || opcode == MIEN_OP_FLOOR ? MIEN_INPUT_CYCLE
                      : opcode == MIEN_OP_ELAPSED                         ? MIEN_INPUT_ACTIONS
                                                                          : 0;
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++) {
        inputs |= mien_reads(opcode, meanings[i].reads) ? meanings[i].inputs : 0;
    }
    return inputs;
}

static void follow_load(InputSearch *search, const mien_instruction *load)
{
    uint32_t store = mien_store_for(mien_trait_at(search->view, load->operand)->scope);
    reach_node(search, load->operand);
    if (mien_is_own_subject(store, load->subject, load->other)) {
        return;
    }
    mien_key key = reach_subject(search, load->subject);
    reach_subject(search, load->other);
    if (key && store == MIEN_ENTITY_STORE) {
        add_track(search, load->operand, key);
    } else if (load->subject != MIEN_SELF) {
        search->inputs |= MIEN_INPUT_UNRECORDED;
    }
}

static void follow_query(InputSearch *search, const mien_instruction *query)
{
    const uint32_t changeable =
        MIEN_READS_ACTIVITY | MIEN_READS_USERS | MIEN_READS_TIES | MIEN_READS_STATUSES;
    if (query->opcode == MIEN_OP_STRENGTH && mien_status_at(search->view, query->operand)->fades) {
        search->inputs |= MIEN_INPUT_TIME;
    }
    if (query->subject != MIEN_SELF && mien_reads(query->opcode, changeable)) {
        search->inputs |= MIEN_INPUT_UNRECORDED;
    }
    reach_subject(search, query->subject);
}

static void follow_instruction(InputSearch *search, const mien_instruction *step)
{
    search->inputs |= inputs_of_operation(step->opcode);
    mien_class op_class = mien_class_of(step->opcode);
    if (op_class == MIEN_CLASS_LOAD) {
        follow_load(search, step);
    } else if (op_class == MIEN_CLASS_QUERY) {
        follow_query(search, step);
    } else if (op_class == MIEN_CLASS_AGGREGATE) {
        /* A memory leaves its collection when it has faded. */
        search->inputs |= step->subject == MIEN_OVER_MEMORIES ? MIEN_INPUT_TIME : 0;
        reach_program(search, step->operand);
    } else if (op_class == MIEN_CLASS_POLICY) {
        reach_policy(search, mien_policy_at(search->view, step->operand / MIEN_MAX_OUTPUTS));
    }
}

static void follow_node(InputSearch *search, uint32_t node)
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
    if (trait->scope == MIEN_OF_WORLD && trait->form == MIEN_LEAF) {
        reach_leaf_of_world(search, node);
    }
    reach_program(search, trait->program);
    reach_program(search, trait->scope == MIEN_OF_TIES ? trait->start_program : MIEN_NONE);
    for (uint32_t i = trait->terms.first; i < mien_span_end(trait->terms); i++) {
        reach_node(search, mien_term_at(view, i)->trait);
    }
}

static void reach_conditions(InputSearch *search)
{
    const mien_view *view = search->view;
    for (uint32_t i = 0; i < mien_summary_of(view)->trigger_count; i++) {
        reach_program(search, mien_rule_at(view, i)->condition);
    }
    for (uint32_t i = 0; i < mien_count(view, MIEN_STATUSES); i++) {
        const mien_status_record *status = mien_status_at(view, i);
        reach_program(search, status->scope == MIEN_OF_TIES ? MIEN_NONE : status->condition);
    }
    search->inputs |= search->unread->len > 0 ? MIEN_INPUT_WATCHED : 0;
}

/* A sample that is not live is taken afresh by any write to what it reads. */
static void reach_samples(InputSearch *search)
{
    mien_span samples = mien_summary_of(search->view)->extents[search->reader].samples;
    for (uint32_t i = samples.first; i < mien_span_end(samples); i++) {
        const mien_sample *sample = mien_sample_at(search->view, i);
        reach_program(search, sample->flags & MIEN_SAMPLE_LIVE ? sample->program : MIEN_NONE);
    }
}

/* Setting a trait of this form sets its terms, and so concerns whoever reads those. */
static void share_readers_upward(const mien_view *view, uint8_t *readers, mien_form form)
{
    for (uint32_t index = 0; index < mien_count(view, MIEN_TRAITS); index++) {
        const mien_trait *trait = mien_trait_at(view, index);
        for (uint32_t i = 0; trait->form == form && i < trait->terms.count; i++) {
            readers[index] |= readers[mien_term_at(view, trait->terms.first + i)->trait];
        }
    }
}

void emit_sources(Tables *tables)
{
    mien_view view = tables_view(tables);
    uint32_t trait_count = mien_count(&view, MIEN_TRAITS);
    g_autofree uint8_t *readers = g_new0(uint8_t, trait_count + mien_count(&view, MIEN_PROGRAMS));
    g_autoptr(GArray) unread = g_array_new(false, false, sizeof(uint32_t));
    InputSearch search = {tables, &view, .readers = readers, .unread = unread};
    bool is_needed = false;
    for (; search.reader < MIEN_READERS; search.reader++) {
        search.inputs = 0;
        (search.reader == MIEN_CONDITIONS ? reach_conditions : reach_samples)(&search);
        is_needed |= unread->len > 0;
        while (unread->len > 0) {
            uint32_t node = g_array_index(unread, uint32_t, unread->len - 1);
            g_array_set_size(unread, unread->len - 1);
            follow_node(&search, node);
        }
        search.all_inputs[search.reader] |= search.inputs;
    }
    tables_append(tables, MIEN_DEPENDENCIES, search.all_inputs, is_needed ? MIEN_READERS : 0);
    share_readers_upward(&view, readers, MIEN_LINKED);
    share_readers_upward(&view, readers, MIEN_STRONGEST);
    mien_trait *traits = (mien_trait *)(void *)tables->sections[MIEN_TRAITS]->str;
    for (uint32_t i = 0; i < trait_count; i++) {
        traits[i].flags |= (uint8_t)(readers[i] * MIEN_TRAIT_FIRST_READER);
    }
}
