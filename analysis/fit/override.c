/* Finds the earlier fit that a new one changes, makes the resulting file, and compiles the project
 * with it. */
#include "analysis/fit/parts.h"
#include "compiler/edit/disk.h"
#include "compiler/source/output.h"
#include "compiler/source/source.h"
#include "compiler/source/text.h"
#include "compiler/source/xml_writer.h"

/* What messages call the result before it is saved. */
#define UNSAVED_NAME "(fitted overrides)"

static bool is_earlier_fit(const File *file)
{
    return strcmp(node_text(file->root, FIELD_SOURCE, ""), FIT_SIGNATURE) == 0;
}

const FittedTrait *fit_of(const Fit *fit, const Node *override)
{
    FOR_EACH (const FittedTrait, fitted, fit->traits) {
        if (same_id(fitted->trait->named.id, node_text(override, FIELD_TRAIT, ""))) {
            return fitted;
        }
    }
    return NULL;
}

/* Gives the earlier fit that the output overwrites, or else one that overrides the same traits. */
static const File *choose_replaced(const Fit *fit)
{
    const File *competing = NULL;
    FOR_EACH (const File, file, fit->request.compilation->project->files) {
        if (!is_earlier_fit(file)) {
            continue;
        }
        if (fit->request.output && same_file(file->source->path, fit->request.output)) {
            return file;
        }
        FOR_EACH_CHILD (override, file->root, ELEMENT_OVERRIDE) {
            competing = fit_of(fit, override) ? file : competing;
        }
    }
    return competing;
}

bool fit_find_replaced(Fit *fit)
{
    fit->replaced = choose_replaced(fit);
    FOR_EACH (const FittedTrait, fitted, fit->traits) {
        const GPtrArray *changes = fitted->trait->link_changes;
        for (guint i = 0; changes && i < changes->len; i++) {
            const Node *change = changes->pdata[i];
            bool goes = fit->replaced && change->source == fit->replaced->source;
            if (change->element == ELEMENT_LINK && !goes) {
                hint(report(fit->diagnostics, node_place(change->parent), CODE_COMPETING_OVERRIDES,
                            "this override of %s would compete with the fitted one",
                            fitted->trait->named.id),
                     "delete its links, and fit again");
                break;
            }
        }
    }
    return fit->diagnostics->errors == 0;
}

/* ---- The result ----------------------------------------------------------------------------- */

char *fit_override_text(const Fit *fit)
{
    return fit_edit(fit, fit->replaced ? fit->replaced->source : NULL);
}

/* Reads the fit that is in the output already, whether or not the project includes it. */
static bool read_output(const Fit *fit, Source *source)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = file_read(source->path, (size_t)MAX_SOURCE_MIB << 20, &error);
    bool lossy = false;
    if (!bytes) {
        hint(report(fit->diagnostics, (Place){source, 0}, CODE_UNREADABLE, "cannot read '%s': %s",
                    source->path, error->message),
             "write to another file");
    } else if (source_decode(source, bytes, SOURCE_XML, fit->diagnostics)) {
        node_tree_read(source, fit->pool, &lossy, fit->diagnostics);
    }
    return fit->diagnostics->errors == 0;
}

bool fit_make_result(Fit *fit)
{
    const char *output = fit->request.output;
    g_autoptr(Source) old = source_new(output ? output : "");
    Destination destination = output ? destination_of(output) : (Destination){0};
    g_free(destination.path);
    fit->edits_output =
        destination.exists && destination.method != OUTPUT_STREAM && file_is(output, FILE_FIT);
    if (fit->edits_output && !read_output(fit, old)) {
        return false;
    }
    fit->text = fit->edits_output ? fit_edit(fit, old) : fit_override_text(fit);
    const Source *model = fit->edits_output || !fit->replaced ? old : fit->replaced->source;
    g_autoptr(GBytes) text = g_bytes_new_static(fit->text, strlen(fit->text));
    DocumentFile file = {
        .path = old->path, .text = text, .encoding = model->encoding, .has_bom = model->has_bom};
    g_autoptr(GError) error = NULL;
    fit->bytes = file_encode(&file, &error);
    if (!fit->bytes) {
        hint(report(fit->diagnostics, fit_heading_place(fit, 0), CODE_ENCODING, "%s",
                    error->message),
             "save that file as UTF-8");
    }
    return fit->bytes != NULL;
}

/* ---- Trying --------------------------------------------------------------------------------- */

/* The BOM overrules any other encoding that the text declares. */
Compilation *fit_compile_with(const Fit *fit, const char *text)
{
    const Project *project = fit->request.compilation->project;
    g_autoptr(GHashTable) unsaved =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    const char *path = fit->replaced ? fit->replaced->source->path : UNSAVED_NAME;
    char *marked = g_strconcat("\xef\xbb\xbf", text, NULL);
    g_hash_table_insert(unsaved, real_path(path), g_bytes_new_take(marked, strlen(marked)));
    const Source *root = project->sources->pdata[0];
    g_autoptr(GBytes) bytes = source_including((const char *const[]){root->path, path, NULL});
    return compile_bytes("(fit)", bytes, &(CompileOptions){project->library, .unsaved = unsaved});
}

bool fit_check_trial(const Fit *fit, const Compilation *trial)
{
    const uint32_t most_shown = 5;
    const char *or_leave_out = "; or leave the character out, with 'only' on its <include>";
    if (trial->blob) {
        return true;
    }
    const Diagnostics *problems = trial->project->diagnostics;
    uint32_t shown = 0;
    FOR_EACH (const Diagnostic, problem, problems->list) {
        if (problem->severity == SEVERITY_ERROR && shown++ < most_shown) {
            hint(report(fit->diagnostics, fit_heading_place(fit, 0), problem->code,
                        "the fitted weights would cause an error at %s:%u:%u: %s", problem->path,
                        problem->position.line, problem->position.column, problem->message),
                 "%s%s", problem->hint, problem->code == CODE_CONFLICTING_SETS ? or_leave_out : "");
        }
    }
    return false;
}
