/* Compares the traits and choices that each character starts with, as `mien show` gives them. */
#include "analysis/diff/diff_private.h"
#include "playtest/sim/preview.h"

#include <math.h>

/* A value that is not the same in all these seeds depends on chance, and is left out. */
enum { SEEDS_TRIED = 3 };

/* A row for each character, and a column for each trait and then for each option. */
typedef struct CastTable {
    const Comparer *comparer;
    Pool *pool;
    GPtrArray *traits;
    GPtrArray *choices;
    GPtrArray *column_ids;
    GHashTable *columns; /* from each id to its column plus one */
    GPtrArray *row_ids;
    GHashTable *rows; /* from each id to its floats */
} CastTable;

static void add_column(CastTable *table, const Named *named)
{
    const char *id = common_id(table->comparer, named->id);
    g_ptr_array_add(table->column_ids, (void *)id);
    g_hash_table_insert(table->columns, (void *)id, GUINT_TO_POINTER(table->column_ids->len));
}

static void add_columns(CastTable *table, const Project *project)
{
    FOR_EACH (Trait, trait, project->numbered) {
        if (trait->model->scope == MIEN_OF_CHARACTERS) {
            g_ptr_array_add(table->traits, trait);
            add_column(table, &trait->named);
        }
    }
    FOR_EACH (Choice, choice, project->choices.list) {
        if (choice->named.taken && !choice->has_lines && choice->target == MIEN_SORT_NOBODY) {
            g_ptr_array_add(table->choices, choice);
            FOR_EACH (const Named, option, choice->options) {
                add_column(table, option);
            }
        }
    }
}

/* The best option has it all. A choice that picks at random shares it out by score. */
static void read_shares(const Subject *subject, const Choice *choice, float *shares)
{
    mien_id id = mien_id_of(choice->named.id);
    mien_decision decision = {0};
    uint32_t count = 0;
    mien_explain(subject->world, subject->entity, id, 0, &decision, NULL, 0, &count);
    if (!decision.option) {
        return;
    }
    if (!choice->is_random) {
        shares[decision.index] = 1;
        return;
    }
    g_autofree mien_reason *reasons = g_new(mien_reason, count);
    mien_explain(subject->world, subject->entity, id, 0, &decision, reasons, count, &count);
    float total = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (reasons[i].kind == MIEN_REASON_OPTION && reasons[i].output > 0) {
            shares[reasons[i].index] = reasons[i].output;
            total += reasons[i].output;
        }
    }
    for (guint i = 0; total > 0 && i < choice->options->len; i++) {
        shares[i] /= total;
    }
}

static void read_character(const Subject *subject, void *data)
{
    CastTable *table = data;
    guint width = table->column_ids->len;
    g_autofree float *values = g_new0(float, width + 1);
    float *cell = values;
    FOR_EACH (const Named, trait, table->traits) {
        mien_get(subject->world, subject->entity, mien_id_of(trait->id), cell++);
    }
    FOR_EACH (const Choice, choice, table->choices) {
        read_shares(subject, choice, cell);
        cell += choice->options->len;
    }
    const char *id = common_id(table->comparer, subject->id);
    float *row = g_hash_table_lookup(table->rows, id);
    if (!row) {
        row = pool_copy(table->pool, values, (width + 1) * sizeof *values);
        g_hash_table_insert(table->rows, (void *)id, row);
        g_ptr_array_add(table->row_ids, (void *)id);
    }
    for (guint i = 0; i < width; i++) {
        row[i] = row[i] == values[i] ? row[i] : NAN;
    }
}

static bool read_cast(CastTable *table, const Compilation *compilation, GError **error)
{
    Pool *pool = table->pool;
    *table = (CastTable){table->comparer, pool,
                         pool_list(pool), pool_list(pool),
                         pool_list(pool), pool_id_table(pool),
                         pool_list(pool), pool_id_table(pool)};
    add_columns(table, compilation->project);
    mien_status status = MIEN_OK;
    for (uint64_t seed = 1; status == MIEN_OK && seed <= SEEDS_TRIED; seed++) {
        status = preview_each(&(Preview){compilation->blob, .seed = seed}, read_character, table);
    }
    if (status != MIEN_OK) {
        g_set_error(error, PLAY_ERROR, status, "cannot spawn the cast: %s",
                    mien_status_text(status));
    }
    return status == MIEN_OK;
}

static void compare_character(const CastTable *tables, const char *id, Section *section)
{
    const float *before = g_hash_table_lookup(tables[OLD].rows, id);
    const float *after = g_hash_table_lookup(tables[NEW].rows, id);
    FOR_EACH (const char, what, tables[NEW].column_ids) {
        guint column = GPOINTER_TO_UINT(g_hash_table_lookup(tables[OLD].columns, what));
        if (before && column && fabsf(after[what_at] - before[column - 1]) >= SMALLEST_CHANGE) {
            FigureKind kind = what_at < tables[NEW].traits->len ? FIGURE_TRAIT : FIGURE_CHOICE;
            Figure figure = {
                {kind, id, NULL, what}, {before[column - 1], after[what_at]}, .is_change = true};
            g_ptr_array_add(section->figures,
                            pool_copy(tables->comparer->diff->pool, &figure, sizeof figure));
        }
    }
}

bool compare_cast(const Comparer *comparer, GError **error)
{
    g_autoptr(Pool) pool = pool_new();
    CastTable tables[SIDES];
    for (int side = 0; side < SIDES; side++) {
        tables[side] = (CastTable){comparer, .pool = pool};
        if (!read_cast(&tables[side], comparer->request->sides[side], error)) {
            return false;
        }
    }
    if (tables[OLD].row_ids->len > 0 && tables[NEW].row_ids->len > 0) {
        Section *section = add_section(comparer->diff, SECTION_CAST, NULL);
        FOR_EACH (const char, id, tables[NEW].row_ids) {
            compare_character(tables, id, section);
        }
    }
    return true;
}
