/* Reads a text into nodes, so that it can be edited by splices. */
#include "compiler/edit/loose_edit.h"

LooseEdit loose_edit_begin(char *text)
{
    LooseEdit edit = {NULL, plan_new(), source_new(""), pool_new()};
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    bool lossy = false;
    g_free(edit.source->text);
    edit.source->text = text;
    edit.source->length = (uint32_t)strlen(text);
    edit.root = node_tree_read(edit.source, edit.pool, &lossy, ignored);
    return edit;
}

void loose_edit_clear(LooseEdit *edit)
{
    plan_free(edit->plan);
    source_free(edit->source);
    pool_free(edit->pool);
}

char *loose_edit_result(const LooseEdit *edit)
{
    return plan_render(edit->plan, edit->source, 0, edit->source->length);
}
