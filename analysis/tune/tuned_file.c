/* Puts values into a file of overrides. An earlier tuning is edited as the editor would, so that
 * all else in it stays byte for byte. */
#include "analysis/tune/tuned_file.h"

#include "compiler/edit/disk.h"
#include "compiler/edit/loose_edit.h"
#include "compiler/edit/markup.h"
#include "compiler/source/number.h"
#include "compiler/source/output.h"
#include "compiler/source/text.h"
#include "compiler/source/xml_writer.h"

#include <math.h>

struct TunedFile {
    const TuneRequest *request;
    Source *source; /* as it is before this tuning */
    bool is_in_project;
};

static const char *root_path(const TuneRequest *request)
{
    return ((const Source *)request->compilation->project->sources->pdata[0])->path;
}

static bool has_file(const Project *project, const char *path)
{
    FOR_EACH (const File, file, project->files) {
        if (same_file(file->source->path, path)) {
            return true;
        }
    }
    return false;
}

/* The way to `to` from the folder that `from` is in. */
static char *relative_path(const char *from, const char *to)
{
    g_autofree char *folder = g_path_get_dirname(from);
    g_autofree char *start = real_path(folder);
    g_autofree char *end = real_path(to);
    g_auto(GStrv) up = g_strsplit(start, "/", -1);
    g_auto(GStrv) down = g_strsplit(end, "/", -1);
    size_t shared = 0;
    while (up[shared] && down[shared] && strcmp(up[shared], down[shared]) == 0) {
        shared++;
    }
    GString *path = g_string_new(NULL);
    for (size_t i = shared; up[i] && *up[i]; i++) {
        g_string_append(path, "../");
    }
    g_autofree char *rest = g_strjoinv("/", down + shared);
    return g_string_free(g_string_append(path, rest), false);
}

static char *new_text(const TunedFile *file)
{
    GString *text = g_string_new(NULL);
    XmlWriter *xml = xml_begin_source(text);
    xml_attribute(xml, "source", "mien tune");
    xml_open(xml, "note");
    xml_text(xml, "Tuning again changes the numbers that it varies, and nothing else here.");
    xml_close(xml);
    if (!tuned_file_is_included(file)) {
        g_autofree char *href = relative_path(file->source->path, root_path(file->request));
        xml_open(xml, "include");
        xml_attribute(xml, "href", href);
        xml_close(xml);
    }
    xml_finish(xml);
    return g_string_free(text, false);
}

static bool read_earlier(Source *source, GError **error)
{
    g_autoptr(Pool) pool = pool_new();
    g_autoptr(Diagnostics) problems = diagnostics_new();
    g_autoptr(GBytes) bytes = file_read(source->path, (size_t)MAX_SOURCE_MIB << 20, NULL);
    bool lossy = false;
    if (bytes && source_decode(source, bytes, SOURCE_XML, problems) &&
        node_tree_read(source, pool, &lossy, problems) && problems->errors == 0) {
        return true;
    }
    g_set_error(error, TUNE_ERROR, TUNE_BAD_CONTENT,
                "the earlier tuning in '%s' has errors; see them with 'mien check', or write to "
                "another file",
                source->path);
    return false;
}

TunedFile *tuned_file_open(const TuneRequest *request, GError **error)
{
    g_autoptr(TunedFile) file = g_new0(TunedFile, 1);
    Destination destination = request->output ? destination_of(request->output) : (Destination){0};
    g_free(destination.path);
    file->request = request;
    file->source = source_new(request->output ? request->output : "(tuned overrides)");
    if (destination.exists && destination.method != OUTPUT_STREAM &&
        file_is(request->output, FILE_TUNING)) {
        file->is_in_project = has_file(request->compilation->project, request->output);
        return read_earlier(file->source, error) ? g_steal_pointer(&file) : NULL;
    }
    g_free(file->source->text);
    file->source->text = new_text(file);
    return g_steal_pointer(&file);
}

void tuned_file_free(TunedFile *file)
{
    source_free(file->source);
    g_free(file);
}

bool tuned_file_is_included(const TunedFile *file)
{
    return file->is_in_project || file->request->output_joins_project;
}

/* ---- Editing --------------------------------------------------------------------------------- */

char *parameter_attribute_text(const GArray *parameters, const double *values, guint index)
{
    const Parameter *own = parameter_at(parameters, index);
    if (!own->formula) {
        return g_strdup(number_text(values[index]).text);
    }
    GString *text = g_string_new(NULL);
    for (uint32_t at = 0; own->formula[at];) {
        guint i = 0;
        while (i < parameters->len &&
               !(parameter_at(parameters, i)->offset == at &&
                 parameters_share_attribute(own, parameter_at(parameters, i)))) {
            i++;
        }
        if (i < parameters->len) {
            g_string_append(text, number_text(values[i]).text);
            at += parameter_at(parameters, i)->length;
        } else {
            g_string_append_c(text, own->formula[at++]);
        }
    }
    return g_string_free(text, false);
}

static const Node *find_selected(const Node *parent, const Selector *selector)
{
    FOR_EACH_CHILD (child, parent, selector->tag) {
        const Attribute *key =
            selector->tag == ELEMENT_OVERRIDE ? override_selector(child) : node_key(child);
        if (key && strcmp(attribute_name(key), selector->attribute) == 0 &&
            same_id(key->text, selector->text)) {
            return child;
        }
    }
    return NULL;
}

/* Plans to set the attribute, or else to add the first level that is missing, in which case it
 * returns false. A number that has not changed is written only over an earlier tuning's. */
static bool plan_value(Plan *plan, const Node *node, const Parameter *parameter, const char *value,
                       bool has_changed)
{
    for (uint32_t level = 0; level < parameter->depth; level++) {
        const Selector *selector = &parameter->path[level];
        const Node *child = find_selected(node, selector);
        if (!child && has_changed) {
            g_autofree char *tag =
                g_markup_printf_escaped("<%s %s=\"%s\"/>", element_spec(selector->tag)->name,
                                        selector->attribute, selector->text);
            markup_insert(plan, node, selector->tag, NULL, tag);
        }
        if (!child) {
            return !has_changed;
        }
        node = child;
    }
    if (has_changed || node_written(node, parameter->field)) {
        markup_set(plan, node, parameter->field, value);
    }
    return true;
}

/* The text is read again for each step, since splices must not depend on one another. */
char *tuned_file_text(const TunedFile *file, const double *values)
{
    const GArray *parameters = file->request->parameters;
    char *text = g_strdup(file->source->text);
    for (guint i = 0; i < parameters->len; i++) {
        const Parameter *parameter = parameter_at(parameters, i);
        g_autofree char *value = parameter_attribute_text(parameters, values, i);
        bool is_done = false;
        for (uint32_t step = 0; !is_done && step <= parameter->depth; step++) {
            g_auto(LooseEdit) edit = loose_edit_begin(text);
            bool has_changed = values[i] != parameter->start;
            is_done = !edit.root || plan_value(edit.plan, edit.root, parameter, value, has_changed);
            text = loose_edit_result(&edit);
        }
    }
    return text;
}

GBytes *tuned_file_encode(const TunedFile *file, const char *text, GError **error)
{
    const Source *source = file->source;
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    DocumentFile document = {.path = source->path,
                             .text = bytes,
                             .encoding = source->encoding,
                             .has_bom = source->has_bom};
    return file_encode(&document, error);
}

/* ---- Compiling ------------------------------------------------------------------------------- */

static void copy_entry(void *path, void *bytes, void *table)
{
    g_hash_table_insert(table, g_strdup(path), g_bytes_ref(bytes));
}

Compilation *tuned_file_compile(const TunedFile *file, const double *values)
{
    const TuneRequest *request = file->request;
    char *text = tuned_file_text(file, values);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GHashTable) texts =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    if (request->unsaved) {
        g_hash_table_foreach(request->unsaved, copy_entry, texts);
    }
    const char *const both[] = {root_path(request), file->source->path, NULL};
    const char *root = tuned_file_is_included(file) ? "(tuning)" : file->source->path;
    g_hash_table_insert(texts, real_path(file->source->path), g_bytes_ref(bytes));
    g_hash_table_insert(texts, g_strdup(root),
                        tuned_file_is_included(file) ? source_including(both) : g_bytes_ref(bytes));
    return document_compile(root, texts, request->compilation->project->library, true);
}

static const Diagnostic *first_error(const Compilation *compilation)
{
    FOR_EACH (const Diagnostic, problem, compilation->project->diagnostics->list) {
        if (problem->severity == SEVERITY_ERROR) {
            return problem;
        }
    }
    return NULL;
}

static bool check_effect(const TunedFile *file, const Compilation *tried, guint index, double value,
                         GError **error)
{
    const Parameter *parameter = parameter_at(file->request->parameters, index);
    if (!has_file(tried->project, root_path(file->request))) {
        g_set_error(error, TUNE_ERROR, TUNE_BAD_REQUEST,
                    "'%s' is a tuning of another project; write to another file",
                    file->source->path);
        return false;
    }
    if (!(fabs(parameter_value_in(parameter, tried) - value) < parameter->step / 2)) {
        g_set_error(error, TUNE_ERROR, TUNE_BAD_REQUEST,
                    "'%s' cannot change '%s', since another override outranks it; write to a file "
                    "that the project does not include",
                    file->source->path, parameter->name);
        return false;
    }
    return true;
}

/* Part of a range may be unusable, as where it would put a minimum above a maximum. */
static bool check_parameter(const TunedFile *file, guint index, double *values, GError **error)
{
    const Parameter *parameter = parameter_at(file->request->parameters, index);
    double now = (parameter->start - parameter->least) / (parameter->most - parameter->least);
    const double places[] = {0.5, now + 0.05, now - 0.05, 0.25, 0.75, 0, 1};
    g_autoptr(Compilation) tried = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(places) && !(tried && tried->blob); i++) {
        double value = parameter_snap(
            parameter, parameter->least + places[i] * (parameter->most - parameter->least));
        if (value != parameter->start) {
            values[index] = value;
            g_clear_pointer(&tried, compilation_free);
            tried = tuned_file_compile(file, values);
        }
    }
    double value = values[index];
    values[index] = parameter->start;
    const Diagnostic *problem = tried ? first_error(tried) : NULL;
    if (problem) {
        g_set_error(error, TUNE_ERROR, TUNE_BAD_CONTENT,
                    "no value that was tried for '%s' compiles. With %s: %s; %s", parameter->name,
                    number_text(value).text, problem->message, problem->hint);
    }
    return !problem && (!tried || check_effect(file, tried, index, value, error));
}

bool tuned_file_check(const TunedFile *file, GError **error)
{
    const GArray *parameters = file->request->parameters;
    g_autofree double *values = g_new(double, parameters->len);
    for (guint i = 0; i < parameters->len; i++) {
        values[i] = parameter_at(parameters, i)->start;
    }
    for (guint i = 0; i < parameters->len; i++) {
        if (!check_parameter(file, i, values, error)) {
            return false;
        }
    }
    return true;
}
