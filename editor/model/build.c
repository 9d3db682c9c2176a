/* Compiles again, since the session's blob includes the scenarios, which a game does not need. */
#include "editor/model/build.h"

#include "analysis/export/header.h"
#include "compiler/source/output.h"

#include <glib/gi18n.h>

typedef struct BuildRequest {
    char *root;
    char *library;
    GHashTable *texts;
    char *blob_path;
} BuildRequest;

static void request_free(void *data)
{
    BuildRequest *request = data;
    g_free(request->root);
    g_free(request->library);
    g_hash_table_unref(request->texts);
    g_free(request->blob_path);
    g_free(request);
}

static bool check_build(const Compilation *compilation, const char *path, GError **error)
{
    FOR_EACH (const char, input, compilation->project->dependencies) {
        if (same_file(input, path)) {
            g_set_error_literal(error, EDIT_ERROR, 0,
                                _("That is one of the project's own files. Choose another name."));
            return false;
        }
    }
    if (!compilation->blob) {
        g_set_error_literal(error, EDIT_ERROR, 0, _("The project now has errors."));
    }
    return compilation->blob != NULL;
}

/* A game may well have a header of that name already. It is left alone, and the blob is still
 * written. */
static char *write_build(const Compilation *compilation, const char *path, GError **error)
{
    size_t stem = strlen(path) - (g_str_has_suffix(path, ".mien") ? strlen(".mien") : 0);
    g_autofree char *header_path = g_strdup_printf("%.*s.h", (int)stem, path);
    g_autofree char *header = header_text(compilation->blob, header_path);
    Output outputs[] = {
        {path, FILE_BLOB, .data = compilation->blob, .size = g_bytes_get_size(compilation->bytes)},
        {header_path, FILE_HEADER, .data = header, .size = strlen(header)}};
    g_autoptr(GError) refusal = NULL;
    if (!write_outputs(outputs, output_check(&outputs[1], &refusal) ? 2 : 1, error)) {
        return NULL;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *header_name = g_filename_display_basename(header_path);
    g_autofree char *size = g_format_size(outputs[0].size);
    g_autofree char *cause = refusal ? g_utf8_make_valid(refusal->message, -1) : NULL;
    return cause
               ? g_strdup_printf(_("Compiled %s (%s), but wrote no header: %s"), name, size, cause)
               : g_strdup_printf(_("Compiled %s (%s) and %s."), name, size, header_name);
}

static void build_on_worker(GTask *task, G_GNUC_UNUSED void *source, void *data,
                            G_GNUC_UNUSED GCancellable *cancellable)
{
    const BuildRequest *request = data;
    g_autoptr(Compilation) compilation =
        document_compile(request->root, request->texts, request->library, false);
    GError *error = NULL;
    char *report = check_build(compilation, request->blob_path, &error)
                       ? write_build(compilation, request->blob_path, &error)
                       : NULL;
    if (report) {
        g_task_return_pointer(task, report, g_free);
    } else {
        g_task_return_error(task, error);
    }
}

void build_async(MienSession *session, const char *blob_path, GAsyncReadyCallback done, void *data)
{
    const Document *document = session_document(session);
    BuildRequest *request = g_new(BuildRequest, 1);
    *request = (BuildRequest){g_strdup(document_root(document)), g_strdup(session_library(session)),
                              document_snapshot(document), g_strdup(blob_path)};
    g_autoptr(GTask) task = g_task_new(session, NULL, done, data);
    g_task_set_task_data(task, request, request_free);
    g_task_run_in_thread(task, build_on_worker);
}

char *build_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
