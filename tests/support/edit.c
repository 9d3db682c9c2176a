#include "tests/support/edit.h"

static void editing_free(void *data)
{
    Editing *editing = data;
    compilation_free(editing->compilation);
    document_free(editing->document);
    g_free(editing);
}

void editing_compile(Editing *editing)
{
    g_autoptr(GHashTable) texts = document_snapshot(editing->document);
    g_clear_pointer(&editing->compilation, compilation_free);
    editing->compilation =
        document_compile(document_root(editing->document), texts, LIBRARY_FOLDER, false);
    document_adopt(editing->document, editing->compilation->project);
}

Editing *editing_open(const char *path)
{
    Editing *editing = scratch_keep(g_new0(Editing, 1), editing_free);
    editing->document = document_new(path);
    editing_compile(editing);
    return editing;
}

const char *editing_try(Editing *editing, Change change)
{
    g_autoptr(Plan) plan = change_plan(editing->compilation->project, &change);
    g_autoptr(GError) error = NULL;
    if (!document_apply(editing->document, plan, "a change", &error)) {
        return format("%s", error->message);
    }
    editing_compile(editing);
    return NULL;
}

void editing_do(Editing *editing, Change change)
{
    const char *refusal = editing_try(editing, change);
    ck_assert_msg(!refusal, "refused: %s", refusal);
}

const char *editing_saved(Editing *editing, const char *path)
{
    g_autoptr(GError) error = NULL;
    ck_assert_msg(document_save(editing->document, &error), "not saved: %s",
                  error ? error->message : "");
    return read_file(path, NULL);
}
