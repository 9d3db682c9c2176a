/* Ranks files by what they include. */
#include "compiler/check/overrides/precedence.h"

#include "compiler/source/node.h"
#include "compiler/source/number.h"

static void reach_from(const File *file, GHashTable *reached)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_ptr_array_add(waiting, (void *)file);
    while (waiting->len > 0) {
        file = g_ptr_array_remove_index_fast(waiting, waiting->len - 1);
        if (g_hash_table_add(reached, file->source)) {
            g_ptr_array_extend(waiting, file->named_files, NULL, NULL);
        }
    }
}

static bool includes(Builder *builder, const Source *from, const Source *to)
{
    GHashTable *reached = g_hash_table_lookup(builder->reached, from);
    if (!reached) {
        reached = pool_own(builder->scratch, g_hash_table_new(NULL, NULL),
                           (GDestroyNotify)g_hash_table_unref);
        g_hash_table_insert(builder->reached, (void *)from, reached);
        FOR_EACH (const File, file, builder->project->files) {
            if (file->source == from) {
                reach_from(file, reached);
            }
        }
    }
    return g_hash_table_contains(reached, to);
}

bool outranks(Builder *builder, const Node *a, const Node *b)
{
    if (!a->source->library_name != !b->source->library_name) {
        return b->source->library_name != NULL;
    }
    return a->source != b->source && includes(builder, a->source, b->source) &&
           !includes(builder, b->source, a->source);
}

static int compare_files(const void *left, const void *right)
{
    const Source *a = (*(File *const *)left)->source;
    const Source *b = (*(File *const *)right)->source;
    int by_home = !a->library_name - !b->library_name;
    return by_home ? by_home : strcmp(source_label(a), source_label(b));
}

static void add_in_order(GPtrArray *ordered, GPtrArray *files, GHashTable *seen)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    g_ptr_array_extend(sorted, files, NULL, NULL);
    g_ptr_array_sort(sorted, compare_files);
    FOR_EACH (File, file, sorted) {
        if (file->root && g_hash_table_add(seen, file)) {
            add_in_order(ordered, file->named_files, seen);
            g_ptr_array_add(ordered, file);
        }
    }
}

GPtrArray *files_by_rank(const Project *project)
{
    GPtrArray *ordered = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    add_in_order(ordered, project->files, seen);
    return ordered;
}

bool say_the_same(const Attribute *a, const Attribute *b)
{
    ValueType type = field_spec(a->field)->type;
    if (a->field != b->field) {
        return false;
    }
    double first = 0;
    double second = 0;
    if (type == VALUE_EXPRESSION && number_parse(a->text, NUMBER_TIME, &first) == NUMBER_OK &&
        number_parse(b->text, NUMBER_TIME, &second) == NUMBER_OK) {
        return first == second;
    }
    bool has_number = type == VALUE_NUMBER || type == VALUE_SECONDS || type == VALUE_KEYWORD ||
                      type == VALUE_KEYWORDS || type == VALUE_BOOLEAN;
    return strcmp(a->text, b->text) == 0 ||
           (has_number && *a->text && *b->text && a->number == b->number);
}

void report_competing(Builder *builder, Place place, Place other, const char *what)
{
    g_autofree char *where = place_cite(other);
    hint(report(builder->diagnostics, place, CODE_COMPETING_OVERRIDES,
                "%s is also overridden at %s", what, where),
         "%s",
         place.source == other.source
             ? "keep one of the two: neither takes precedence"
             : "keep one of the two, or settle it with an override in a file that includes both");
}
