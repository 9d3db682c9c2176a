/* Restores leaves: bit for bit into the same blob, and by name into another. */
#include "eval/start.h"
#include "format/maths.h"
#include "saved_fields.h"
#include "traits/definitions.h"
#include "traits/leaves.h"

MIEN_OUT_OF_LINE static void report_difference(mien_restorer *in, uint32_t change, uint32_t kind,
                                               mien_id id, const char *text)
{
    mien_restore_report *out = &in->report;
    if (out->differences && out->count < out->capacity) {
        mien_difference difference = {id, text, kind, change};
        out->differences[out->count] = difference;
    }
    out->count++;
}

/* False if the name is not that of a leaf in the same store. If a save has a leaf under both its id
 * and a former id, the value under its id wins. */
static int match_leaf(mien_restorer *in, const mien_saved_name *name, uint32_t index,
                      uint32_t column)
{
    mien_world *world = in->world;
    if (index >= mien_summary_of(world->view)->leaf_count ||
        mien_store_for(mien_world_trait(world, index)->scope) != name->store) {
        return 0;
    }
    if (world->saved_columns[index] == MIEN_NONE ||
        mien_world_trait(world, index)->label.id == name->id) {
        world->saved_columns[index] = column;
    }
    return 1;
}

static uint32_t *saved_numbers(const mien_world *world)
{
    return world->saved_columns + mien_summary_of(world->view)->leaf_count;
}

/* How many names have been read so far, which gives the position of the next. */
typedef struct name_counts {
    uint32_t leaves[MIEN_STORES];
    uint32_t roles;
} name_counts;

/* Notes where the blob has a name, which may be at MIEN_NONE. Gives whether it is kept. */
MIEN_OUT_OF_LINE static int place_name(mien_restorer *in, name_counts *counts, uint32_t index)
{
    const mien_saved_name *name = &in->reader.record.name;
    if (name->kind == MIEN_TRAITS) {
        return name->store < MIEN_STORES &&
               match_leaf(in, name, index, counts->leaves[name->store]++);
    }
    if (name->kind == MIEN_ROLES && counts->roles < MIEN_MAX_ROLES) {
        in->roles[counts->roles++] = index;
    }
    if (index == MIEN_NONE) {
        return 0;
    }
    if (name->kind == MIEN_NAMED_VALUES) {
        saved_numbers(in->world)[index] = name->store;
    }
    return name->kind != MIEN_EVENTS || mien_world_event(in->world, index)->half_life > 0;
}

static void match_name(mien_restorer *in, name_counts *counts)
{
    const mien_view *view = in->world->view;
    const mien_saved_name *name = &in->reader.record.name;
    uint32_t index =
        mien_is_labelled(name->kind) ? mien_find(view, (mien_tag)name->kind, name->id) : MIEN_NONE;
    int is_kept = place_name(in, counts, index);
    if (!is_kept || mien_id_at(view, name->kind, index) != name->id) {
        report_difference(in, is_kept ? MIEN_RENAMED : MIEN_DROPPED, name->kind, name->id,
                          (const char *)in->reader.bytes + sizeof *name);
    }
}

void mien_match_names(mien_restorer *in)
{
    const mien_world *world = in->world;
    uint32_t leaf_count = mien_summary_of(world->view)->leaf_count;
    name_counts counts = {{0}, 0};
    memset(in->roles, UINT8_MAX, sizeof in->roles);
    memset(world->saved_columns, UINT8_MAX,
           (leaf_count + mien_count(world->view, MIEN_NAMED_VALUES)) *
               sizeof *world->saved_columns);
    while (mien_read_record(&in->reader) && in->reader.frame.tag == MIEN_SAVED_NAME) {
        match_name(in, &counts);
    }
    for (uint32_t i = 0; i < leaf_count; i++) {
        const mien_trait *leaf = mien_world_trait(world, i);
        if (world->saved_columns[i] == MIEN_NONE &&
            (in->is_whole || leaf->scope != MIEN_OF_WORLD)) {
            report_difference(in, MIEN_ADDED, MIEN_KIND_TRAIT, leaf->label.id,
                              mien_string_at(world->view, leaf->label.text));
        }
    }
}

int mien_renumber(const mien_world *world, uint32_t leaf, float *value)
{
    int shares_names = 0;
    for (uint32_t i = 0; i < mien_count(world->view, MIEN_NAMED_VALUES); i++) {
        const mien_named_value *named = mien_named_value_at(world->view, i);
        uint32_t saved = saved_numbers(world)[i];
        if (named->leaf == leaf && saved != MIEN_NONE) {
            if ((float)saved == *value) {
                *value = (float)named->number;
                return 1;
            }
            shares_names = 1;
        }
    }
    return !shares_names;
}

/* After the record's fixed part come three floats for each leaf, and then one for each sample. */
static float saved_float_at(const mien_restorer *in, size_t column, size_t offset)
{
    float value;
    offset += sizeof(mien_saved_leaves) + column * sizeof(mien_saved_value);
    memcpy(&value, in->reader.bytes + offset, sizeof value);
    return value;
}

static void restore_exactly(mien_restorer *in)
{
    const mien_store *store = in->store;
    const mien_saved_leaves *saved = &in->reader.record.leaves;
    for (uint32_t i = 0; i < saved->value_count; i++) {
        const mien_trait *leaf = mien_world_trait(in->world, store->extent.leaves.first + i);
        float value = saved_float_at(in, i, offsetof(mien_saved_value, value));
        float residue = saved_float_at(in, i, offsetof(mien_saved_value, residue));
        *mien_cell(&store->values, i, in->holder) = mien_clamp_float(value, leaf->min, leaf->max);
        *mien_cell(&store->residues, i, in->holder) =
            mien_clamp_float(residue, -MIEN_MAX_MAGNITUDE, MIEN_MAX_MAGNITUDE);
    }
    for (uint32_t i = 0; i < saved->sample_count; i++) {
        float sample = saved_float_at(in, saved->value_count, i * sizeof sample);
        *mien_cell(&store->samples, i, in->holder) = mien_finite_or_zero(sample);
    }
    store->anchors[in->holder] = mien_restored_past(in, saved->anchor);
}

/* The saved values are written over those that a new entity would get, so a leaf that the save
 * lacks starts as usual. */
static void restore_by_name(mien_restorer *in)
{
    mien_world *world = in->world;
    mien_span leaves = in->store->extent.leaves;
    mien_reset_leaves(world, in->store, in->holder);
    if (in->store->number == MIEN_ENTITY_STORE) {
        mien_apply_definition(world, in->holder);
    }
    for (uint32_t i = leaves.first; i < mien_span_end(leaves); i++) {
        if (world->saved_columns[i] < in->reader.record.leaves.value_count) {
            const mien_trait *leaf = mien_world_trait(world, i);
            float value = mien_finite_or_zero(
                saved_float_at(in, world->saved_columns[i], offsetof(mien_saved_value, present)));
            int is_gone = leaf->flags & MIEN_TRAIT_NAMED && !mien_renumber(world, i, &value);
            in->report.values_clamped += is_gone || value < leaf->min || value > leaf->max;
            if (!is_gone) {
                mien_store_leaf(world, in->holder, i, mien_widen(value));
                world->authored[i] = 1;
            }
        }
    }
    mien_start_leaves(world, in->store, in->holder);
    in->store->anchors[in->holder] = in->saved_at;
}

void mien_restore_leaves(mien_restorer *in)
{
    const mien_saved_leaves *saved = &in->reader.record.leaves;
    if (!in->store) {
        return;
    }
    if (in->store->number == MIEN_TIE_STORE) {
        in->world->ties[in->holder].has_values = 1;
    }
    if (in->is_same_blob && saved->value_count == in->store->values.width &&
        saved->sample_count == in->store->samples.width) {
        restore_exactly(in);
    } else {
        restore_by_name(in);
    }
}
