/* Writes the parts of the values behind a decision: those of each trait that a criterion reads, and
 * of any under those that a status modifies. */
#include "playtest/sim/text.h"
#include "playtest/trace/write/writer_private.h"

typedef struct PartWriter {
    Packer *packer;
    Play *play;
    ReasonPlace at;
    int64_t place;
    mien_entity owner; /* of the trait being walked, with `other` for a tie */
    mien_key other;
    GHashTable *seen;
} PartWriter;

static mien_entity entity_meant(const PartWriter *writer, Who who)
{
    if (who.name) {
        const PlayEntity *named = play_entity_called(writer->play, who.name);
        return named ? named->handle : 0;
    }
    if (who.subject == MIEN_TARGET) {
        return writer->at.target;
    }
    return who.subject == MIEN_SELF || who.subject == MIEN_NOBODY ? writer->at.self : 0;
}

static void write_part(PartWriter *writer, const Named *whole, const char *kind, const char *name,
                       const mien_part *part)
{
    packer_add(writer->packer, BULK_PART, writer->at.candidate, writer->at.position,
               writer->place++, whole->id, kind, name, (double)part->amount,
               number_with_key(writer->play, part->by), part->left);
}

/* The stacks of a status that a criterion asks about. */
static void write_stacks(PartWriter *writer, const Named *status)
{
    g_autoptr(GArray) stacks = catalog_statuses(writer->play->world, writer->owner, writer->other);
    for (guint i = 0; i < stacks->len; i++) {
        const mien_part *stack = &g_array_index(stacks, mien_part, i);
        if (stack->id == mien_id_of(status->id)) {
            write_part(writer, status, "stack", stack->name, stack);
        }
    }
}

static void write_parts_of(PartWriter *writer, const Trait *trait, bool needs_status)
{
    mien_key other = trait->model->scope == MIEN_OF_TIES ? writer->other : 0;
    g_autoptr(GArray) parts =
        catalog_parts(writer->play->world, writer->owner, other, mien_id_of(trait->named.id));
    bool is_telling = trait->values || (!needs_status && parts->len > 1);
    for (guint i = 0; i < parts->len; i++) {
        is_telling |= g_array_index(parts, mien_part, i).kind == MIEN_PART_STATUS;
    }
    for (guint i = 0; is_telling && i < parts->len; i++) {
        const mien_part *part = &g_array_index(parts, mien_part, i);
        const char *value = value_name(trait, part->amount);
        write_part(writer, &trait->named, value ? "value" : part_word(part->kind),
                   value ? value : part->name, part);
    }
}

static void walk_trait(PartWriter *writer, const Trait *trait, bool needs_status)
{
    if (!g_hash_table_add(writer->seen, (void *)trait)) {
        return;
    }
    if (trait->values || trait->modifiers || (trait->reading && !needs_status)) {
        write_parts_of(writer, trait, needs_status);
    }
    bool has_statuses = writer->play->compilation->project->statuses.list->len > 0;
    for (guint i = 0; has_statuses && trait->parts && i < trait->parts->len; i++) {
        const ValuePart *part = &g_array_index(trait->parts, ValuePart, i);
        if (part->what && part->kind != MIEN_PART_STATUS) {
            walk_trait(writer, (const Trait *)part->what, true);
        }
    }
}

/* Whether a step reads what an earlier one of the expression does. */
static bool is_repeat(const Step *steps, const Step *step)
{
    while (steps->trait != step->trait || steps->status != step->status ||
           steps->who.subject != step->who.subject || steps->other.subject != step->other.subject ||
           g_strcmp0(steps->who.name, step->who.name)) {
        steps++;
    }
    return steps != step;
}

void trace_write_parts(Packer *packer, Play *play, const Criterion *criterion, ReasonPlace at)
{
    bool reads_names = false;
    for (uint32_t i = 0; i < criterion->expression->read_count; i++) {
        reads_names |= criterion->expression->reads[i]->values != NULL;
    }
    if (!at.is_chosen && !reads_names && play->compilation->project->statuses.list->len == 0) {
        return;
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    PartWriter writer = {packer, play, at, .seen = seen};
    for (uint32_t i = 0; i < criterion->expression->count; i++) {
        const Step *step = &criterion->expression->steps[i];
        if ((step->trait || step->status) && !is_repeat(criterion->expression->steps, step)) {
            writer.owner = entity_meant(&writer, step->who);
            writer.other = 0;
            if (step->trait || step->other.subject != MIEN_NOBODY) {
                mien_key_of(play->world, entity_meant(&writer, step->other), &writer.other);
            }
            g_hash_table_remove_all(seen);
            if (step->trait) {
                walk_trait(&writer, step->trait, !at.is_chosen);
            } else {
                write_stacks(&writer, step->status);
            }
        }
    }
}
