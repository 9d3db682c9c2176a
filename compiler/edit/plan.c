/* Collects, sorts and merges the splices of a plan. */
#include "compiler/edit/plan.h"

Plan *plan_new(void)
{
    Plan *plan = g_new0(Plan, 1);
    plan->splices = g_array_new(false, false, sizeof(Splice));
    return plan;
}

void plan_free(Plan *plan)
{
    for (guint i = 0; i < plan->splices->len; i++) {
        g_free(g_array_index(plan->splices, Splice, i).text);
    }
    g_array_unref(plan->splices);
    g_free(plan->refusal);
    address_clear(&plan->subject);
    g_free(plan);
}

void plan_splice(Plan *plan, const Source *source, uint32_t start, uint32_t end, const char *text)
{
    Splice splice = {source, start, end, g_strdup(text)};
    g_array_append_val(plan->splices, splice);
}

void plan_refuse(Plan *plan, const char *format, ...)
{
    if (!plan->refusal) {
        va_list arguments;
        va_start(arguments, format);
        plan->refusal = g_strdup_vprintf(format, arguments);
        va_end(arguments);
    }
}

/* At one offset, insertions come first, in the order planned. The widest replacement is next. */
static int compare_splices(const void *left, const void *right)
{
    const Splice *a = left;
    const Splice *b = right;
    if (a->source != b->source) {
        return a->source->order < b->source->order ? -1 : 1;
    }
    if (a->start != b->start) {
        return a->start < b->start ? -1 : 1;
    }
    if (a->start == a->end || b->start == b->end) {
        return (a->start != a->end) - (b->start != b->end);
    }
    return (a->end < b->end) - (a->end > b->end);
}

static bool changes_nothing(const Splice *splice)
{
    size_t length = splice->end - splice->start;
    return strlen(splice->text) == length &&
           memcmp(splice->text, splice->source->text + splice->start, length) == 0;
}

void plan_tidy(Plan *plan)
{
    GArray *splices = plan->splices;
    g_array_sort(splices, compare_splices);
    guint kept = 0;
    for (guint i = 0; i < splices->len; i++) {
        Splice splice = g_array_index(splices, Splice, i);
        Splice *last = kept ? &g_array_index(splices, Splice, kept - 1) : NULL;
        bool overlaps = last && last->source == splice.source && splice.start < last->end;
        if (overlaps) {
            /* Two removals may both claim the space between them. */
            last->end = MAX(last->end, splice.end);
        }
        if (overlaps || changes_nothing(&splice)) {
            g_free(splice.text);
        } else {
            g_array_index(splices, Splice, kept++) = splice;
        }
    }
    g_array_set_size(splices, kept);
}

char *plan_render(Plan *plan, const Source *source, uint32_t start, uint32_t end)
{
    plan_tidy(plan);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < plan->splices->len; i++) {
        const Splice *splice = &g_array_index(plan->splices, Splice, i);
        if (splice->source == source && splice->start >= start && splice->end <= end) {
            g_string_append_len(text, source->text + start, splice->start - start);
            g_string_append(text, splice->text);
            start = splice->end;
        }
    }
    g_string_append_len(text, source->text + start, end - start);
    return g_string_free(text, false);
}

const char *source_line_end(const Source *source)
{
    const char *first = source->text + strcspn(source->text, "\r\n");
    if (*first != '\r') {
        return "\n";
    }
    return first[1] == '\n' ? "\r\n" : "\r";
}
