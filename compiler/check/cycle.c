/* Words the errors for cycles and for chains of `like` that are too long. */
#include "compiler/check/cycle.h"

#include "compiler/source/node.h"

Diagnostic *report_cycle(Builder *builder, Place place, const char *subject, const GPtrArray *path,
                         guint start)
{
    g_autoptr(GString) text = g_string_new(NULL);
    guint shown_end = MIN(path->len, start + MAX_DEPTH);
    for (guint i = start; i < shown_end; i++) {
        g_string_append_printf(text, "%s -> ", ((const Named *)path->pdata[i])->id);
    }
    if (shown_end < path->len) {
        g_string_append_printf(text, "(%u more) -> ", path->len - shown_end);
    }
    Diagnostic *cycle = report(builder->diagnostics, place, CODE_CYCLE, "%s round in a cycle: %s%s",
                               subject, text->str, ((const Named *)path->pdata[start])->id);
    hint(cycle, "remove one step of this path: nothing can be made of itself");
    return cycle;
}

bool follow_like(Builder *builder, GPtrArray *path, Named *heir, const Named *parent,
                 bool *too_deep)
{
    Field like = field_named(heir->node->element, "like");
    Place place = attribute_place(node_attribute(heir->node, like));
    guint start = 0;
    g_ptr_array_add(path, heir);
    if (g_ptr_array_find(path, parent, &start)) {
        report_cycle(builder, place, "'like' goes", path, start);
        return false;
    }
    if (path->len > MAX_DEPTH && !*too_deep) {
        report_limit(builder->diagnostics, place, "this chain of 'like'", MAX_DEPTH, "levels");
        *too_deep = true;
    }
    return path->len <= MAX_DEPTH;
}
