#include "compiler/cycle.h"

void report_cycle(Project *project, Place place, const char *subject, const GPtrArray *path,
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
    hint(report(project->diagnostics, place, CODE_CYCLE, "%s round in a cycle: %s%s", subject,
                text->str, ((const Named *)path->pdata[start])->id),
         "remove one step of this path: nothing can be made of itself");
}
