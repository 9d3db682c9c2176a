/* mien check: reports every problem in some sources or blobs. */
#include "cli/commands/commands.h"
#include "compiler/source/root_search.h"

typedef struct Checker {
    Invocation *invocation;
    RootSearch *search;
    GHashTable *compiled; /* from real paths to Compilations, until the invocation takes them */
} Checker;

/* Many files may be parts of one project, which is compiled and reported only once. */
static const Compilation *compile_once(const Checker *checker, const char *path)
{
    g_autofree char *key = real_path(path);
    Compilation *compilation = g_hash_table_lookup(checker->compiled, key);
    if (compilation) {
        return compilation;
    }
    g_autoptr(GError) error = NULL;
    CompileOptions options = {checker->invocation->library,
                              .translation = checker->invocation->translation};
    compilation = compile_file(path, &options, &error);
    if (!compilation) {
        complain("cannot read '%s': %s", path, error->message);
        return NULL;
    }
    g_hash_table_insert(checker->compiled, g_steal_pointer(&key), compilation);
    return compilation;
}

static bool has_problem(const Compilation *compilation, const Diagnostic *wanted)
{
    FOR_EACH (const Diagnostic, problem, compilation->project->diagnostics->list) {
        if (problem->code == wanted->code && problem->offset == wanted->offset &&
            same_file(problem->path, wanted->path)) {
            return true;
        }
    }
    return false;
}

/* Whether the file brings in others, apart from the library's, as the root of a project does. */
static bool has_parts(const Compilation *alone)
{
    uint32_t own = 0;
    FOR_EACH (const Source, source, alone->project->sources) {
        own += !source->library_name;
    }
    return own > 1;
}

/* A clash, such as a duplicate id, is reported at one of its two places and cites the other. */
static bool has_error_about(const Compilation *whole, const char *path)
{
    FOR_EACH (const Source, source, whole->project->sources) {
        g_autofree char *cited =
            same_file(source->path, path) ? g_strconcat(" ", source->path, ":", NULL) : NULL;
        FOR_EACH (const Diagnostic, problem, whole->project->diagnostics->list) {
            if (cited && problem->severity == SEVERITY_ERROR &&
                (strcmp(problem->path, source->path) == 0 || strstr(problem->message, cited))) {
                return true;
            }
        }
    }
    return false;
}

/* A file is judged alone, unless that gives it a problem which it does not have in its project, or
 * hides a clash with the rest. A project is not judged by the mods that include it. */
static const Compilation *choose_context(const Checker *checker, const char *path,
                                         const Compilation *alone)
{
    const GPtrArray *problems = alone->project->diagnostics->list;
    bool may_clash = alone->blob && !has_parts(alone);
    g_autofree char *root =
        (problems->len > 0 || may_clash) && !alone->from_blob
            ? root_search_find(checker->search, path, checker->invocation->arguments + 1)
            : NULL;
    const Compilation *whole = root ? compile_once(checker, root) : NULL;
    for (guint i = 0; whole && i < problems->len; i++) {
        if (!has_problem(whole, problems->pdata[i])) {
            return whole;
        }
    }
    return whole && may_clash && has_error_about(whole, path) ? whole : alone;
}

static bool is_part_of(const Compilation *whole, const char *path)
{
    FOR_EACH (const char, input, whole->project->dependencies) {
        if (same_file(input, path)) {
            return true;
        }
    }
    return false;
}

static void print_summary(const char *path, const Compilation *compilation)
{
    uint32_t errors = compilation->project->diagnostics->errors;
    uint32_t warnings = compilation->project->diagnostics->warnings;
    const char *root = list_item(compilation->project->dependencies, 0);
    g_autofree char *real_root = real_path(root ? root : path);
    g_autofree char *real = real_path(path);
    fputs(path, stdout);
    if (strcmp(real, real_root) != 0) {
        printf(", as part of %s", root);
    }
    if (errors + warnings == 0) {
        puts(": no problems");
    } else {
        printf(": %u error%s, %u warning%s\n", errors, errors == 1 ? "" : "s", warnings,
               warnings == 1 ? "" : "s");
    }
}

static ExitCode check_file(const Checker *checker, const char *path, const char *project,
                           bool strict)
{
    const Compilation *compilation = compile_once(checker, project ? project : path);
    if (!compilation) {
        return EXIT_USAGE;
    }
    if (project && !compilation->project->lossy && !is_part_of(compilation, path)) {
        return complain("'%s' is not part of '%s'", path, project);
    }
    compilation = project ? compilation : choose_context(checker, path, compilation);
    Invocation *invocation = checker->invocation;
    if (!g_ptr_array_find(invocation->compilations, compilation, NULL)) {
        g_ptr_array_add(invocation->compilations, (void *)compilation);
        print_diagnostics(compilation->project->diagnostics);
    }
    if (!invocation->json) {
        print_summary(path, compilation);
    }
    return apply_strictness(compilation->blob ? EXIT_FINE : EXIT_CONTENT, compilation, strict);
}

static void free_unreported(G_GNUC_UNUSED void *path, void *compilation, void *reported)
{
    if (!g_ptr_array_find(reported, compilation, NULL)) {
        compilation_free(compilation);
    }
}

ExitCode run_check(Invocation *invocation)
{
    gboolean strict = false;
    g_autofree char *project = NULL;
    const GOptionEntry entries[] = {
        TEXT_OPTION("project", 0, &project, "Check the files as parts of this project", "ROOT"),
        TRANSLATION_OPTION(invocation),
        STRICT_OPTION(&strict),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    g_autoptr(RootSearch) search = root_search_new();
    g_autoptr(GHashTable) compiled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Checker checker = {invocation, search, compiled};
    ExitCode worst = EXIT_FINE;
    for (char **path = invocation->arguments + 1; *path; path++) {
        ExitCode code = check_file(&checker, *path, project, strict);
        worst = MAX(worst, code);
    }
    g_hash_table_foreach(compiled, free_unreported, invocation->compilations);
    return finish_with_status(invocation, worst);
}
