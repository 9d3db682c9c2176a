/* Writes fitted weights as a source file of overrides, and compiles the project with it. */
#include "analysis/fit/parts.h"
#include "compiler/source/number.h"
#include "compiler/source/output.h"
#include "compiler/source/source.h"
#include "compiler/source/text.h"
#include "compiler/source/xml_writer.h"

/* This goes in the root's `source`, so that a later fit knows that it may rewrite the file. */
#define SIGNATURE "mien fit"

/* What messages call the result before it is saved. */
#define UNSAVED_NAME "(fitted overrides)"

static bool is_earlier_fit(const File *file)
{
    bool only_overrides = true;
    for (const Node *node = file->root->first_child; node; node = node->next) {
        only_overrides &= node->element == ELEMENT_OVERRIDE || node->element == ELEMENT_NOTE;
    }
    return only_overrides && strcmp(node_text(file->root, FIELD_SOURCE, ""), SIGNATURE) == 0;
}

static bool is_refitted(const Fit *fit, const Node *override)
{
    FOR_EACH (const FittedTrait, fitted, fit->traits) {
        if (same_id(fitted->trait->named.id, node_text(override, FIELD_TRAIT, ""))) {
            return true;
        }
    }
    return false;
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
            competing = is_refitted(fit, override) ? file : competing;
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

/* ---- Writing -------------------------------------------------------------------------------- */

static void write_link(XmlWriter *xml, const Fit *fit, const FittedTrait *fitted,
                       const FittedLink *link)
{
    g_autofree char *table = g_path_get_basename(fit->request.table->path);
    g_autoptr(GString) source = g_string_new(NULL);
    if (fit->from_scores) {
        g_string_printf(source, "Least squares on %u scores in %s", fitted->count, table);
    } else if (link->is_own) {
        g_string_printf(source, "The variance that %s leaves unexplained", table);
    } else {
        g_string_printf(source, "Fitted to r = %s in %s", number_text(link->wanted).text, table);
    }
    xml_open(xml, "link");
    xml_attribute(xml, "to", link->to->named.id);
    xml_attribute(xml, "weight", number_text(link->weight).text);
    xml_attribute(xml, "source", source->str);
    xml_close(xml);
}

static void write_override(XmlWriter *xml, const Fit *fit, const FittedTrait *fitted)
{
    const Trait *trait = fitted->trait;
    g_autoptr(GHashTable) written = g_hash_table_new(NULL, NULL);
    xml_blank_line(xml);
    xml_open(xml, "override");
    xml_attribute(xml, "trait", trait->named.id);
    for (guint i = 0; i < fitted->links->len; i++) {
        const FittedLink *link = fitted_link(fitted, i);
        if (link->weight != 0) {
            write_link(xml, fit, fitted, link);
            g_hash_table_add(written, (void *)link->to);
        }
    }
    /* Unlink what the fit does not use. This reads the trait's own element, because an earlier fit
     * may have unlinked some of its links. */
    FOR_EACH_CHILD (node, trait->named.node, ELEMENT_LINK) {
        Trait *to = find_trait(fit->request.compilation->project, trait->model,
                               node_text(node, FIELD_LINK_TO, ""));
        if (g_hash_table_add(written, to)) {
            xml_open(xml, "unlink");
            xml_attribute(xml, "to", to->named.id);
            xml_close(xml);
        }
    }
    xml_close(xml);
}

/* Keeps the earlier fit's overrides of the traits that this one leaves alone. */
static void carry_over(XmlWriter *xml, const Fit *fit)
{
    FOR_EACH_CHILD (node, fit->replaced->root, ELEMENT_OVERRIDE) {
        if (!is_refitted(fit, node)) {
            xml_blank_line(xml);
            xml_copy(xml, node->source->text + node->span.start, node->span.end - node->span.start);
        }
    }
}

char *fit_override_text(const Fit *fit)
{
    GString *out = g_string_new(NULL);
    XmlWriter *xml = xml_begin_source(out);
    xml_attribute(xml, "source", SIGNATURE);
    xml_open(xml, "note");
    xml_text(xml, "Fitting a trait again rewrites its override here.");
    xml_close(xml);
    if (fit->replaced) {
        carry_over(xml, fit);
    }
    FOR_EACH (const FittedTrait, fitted, fit->traits) {
        write_override(xml, fit, fitted);
    }
    xml_finish(xml);
    return g_string_free(out, false);
}

/* ---- Trying --------------------------------------------------------------------------------- */

static void put_unsaved(GHashTable *unsaved, const char *path, const char *text)
{
    g_hash_table_insert(unsaved, real_path(path), g_bytes_new(text, strlen(text)));
}

Compilation *fit_compile_with(const Fit *fit, const char *text)
{
    const Project *project = fit->request.compilation->project;
    g_autoptr(GHashTable) unsaved =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    put_unsaved(unsaved, UNSAVED_NAME, text);
    if (fit->replaced) {
        put_unsaved(unsaved, fit->replaced->source->path, "<mien version=\"1\"/>");
    }
    const Source *root = project->sources->pdata[0];
    g_autoptr(GBytes) bytes =
        source_including((const char *const[]){root->path, UNSAVED_NAME, NULL});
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
