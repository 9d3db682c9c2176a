/* mien compile: writes the blob, and the headers and dependency file that go with it. */
#include "analysis/export/depfile.h"
#include "analysis/export/header.h"
#include "cli/commands/commands.h"

typedef struct Request {
    char *blob;
    char *header;
    char *csharp;
    char *depfile;
    char *stamp;
    gboolean gnu_make;
    gboolean strict;
} Request;

static void request_clear(Request *request)
{
    g_free(request->blob);
    g_free(request->header);
    g_free(request->csharp);
    g_free(request->depfile);
    g_free(request->stamp);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static void add_text(GArray *outputs, const char *path, FileKind kind, const char *text)
{
    if (path) {
        Output output = {path, kind, .touch = kind == FILE_EMPTY, .data = text,
                         .size = strlen(text)};
        g_array_append_val(outputs, output);
    }
}

static ExitCode save_build(const Invocation *invocation, const Request *request,
                           const Compilation *compilation)
{
    const mien_blob *blob = compilation->blob;
    const GPtrArray *inputs = compilation->project->dependencies;
    const char *target = request->stamp ? request->stamp : request->blob;
    g_autofree char *header = request->header ? header_text(blob, request->header) : NULL;
    g_autofree char *csharp = request->csharp ? csharp_text(blob, request->csharp) : NULL;
    g_autofree char *rule =
        request->depfile ? depfile_text(request->depfile, target, inputs, request->gnu_make) : NULL;
    g_autoptr(GArray) outputs = g_array_new(false, false, sizeof(Output));
    add_text(outputs, request->header, FILE_HEADER, header);
    add_text(outputs, request->csharp, FILE_CSHARP, csharp);
    add_text(outputs, request->depfile, FILE_DEPFILE, rule);
    /* The rule's target goes last, so that after an interrupted build it still looks out of date.
     * Make goes by dates alone, and would run the rule for ever if the target kept its own. */
    Output output = {request->blob, FILE_BLOB, .touch = !request->stamp && g_getenv("MAKELEVEL"),
                     .data = blob, .size = g_bytes_get_size(compilation->bytes)};
    g_array_append_val(outputs, output);
    add_text(outputs, request->stamp, FILE_EMPTY, "");

    ExitCode code = save_outputs(invocation, &g_array_index(outputs, Output, 0), outputs->len);
    g_autoptr(GError) error = NULL;
    if (code == EXIT_FINE && rule && !depfile_make_links(request->depfile, inputs, &error)) {
        return complain("%s", error->message);
    }
    return code;
}

static void warn_of_constants(const Request *request, const Compilation *compilation)
{
    Diagnostics *diagnostics = compilation->project->diagnostics;
    guint printed = diagnostics->list->len;
    if (request->header) {
        header_check(compilation, request->header);
    }
    if (request->csharp) {
        csharp_check(compilation);
    }
    for (guint i = printed; i < diagnostics->list->len; i++) {
        g_autofree char *text = diagnostic_format(diagnostics->list->pdata[i]);
        fputs(text, stderr);
    }
}

/* The inputs are listed after a failure too, so that a build can tell when to try again. */
static void print_result(const Invocation *invocation, const Compilation *compilation,
                         ExitCode code)
{
    Json json = {0};
    json_open(&json, NULL, '{');
    write_status(&json, invocation, code);
    json_open(&json, "inputs", '[');
    if (compilation) {
        FOR_EACH (const char, path, compilation->project->dependencies) {
            json_text(&json, NULL, path);
        }
    }
    json_close(&json, ']');
    json_close(&json, '}');
}

ExitCode run_compile(Invocation *invocation)
{
    g_auto(Request) request = {0};
    const GOptionEntry entries[] = {
        TEXT_OPTION("output", 'o', &request.blob, "Where to write the blob", "OUT"),
        TEXT_OPTION("header", 0, &request.header, "Also write a C header of ids", "H"),
        TEXT_OPTION("csharp", 0, &request.csharp, "Also write a C# class of ids", "CS"),
        TEXT_OPTION("depfile", 0, &request.depfile, "Also write a Make or Ninja dependency file",
                    "D"),
        TEXT_OPTION("stamp", 0, &request.stamp,
                    "Also touch this file, as the target of a Make rule", "S"),
        {"gnu-make", 0, 0, G_OPTION_ARG_NONE, &request.gnu_make,
         "Write the dependency file for GNU Make alone, which then ignores swap files", NULL},
        TRANSLATION_OPTION(invocation),
        STRICT_OPTION(&request.strict),
        FORCE_OPTION(invocation),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    if (!request.blob) {
        return complain("say where to write the blob, with -o OUT");
    }
    const Compilation *compilation = NULL;
    ExitCode code = load_project(invocation, invocation->arguments[1], &compilation);
    if (code == EXIT_FINE) {
        warn_of_constants(&request, compilation);
    }
    code = apply_strictness(code, compilation, request.strict);
    if (code == EXIT_FINE) {
        code = save_build(invocation, &request, compilation);
    }
    if (invocation->json) {
        print_result(invocation, compilation, code);
    }
    return code;
}
