#include "tests/bench/bench.h"

#include <string.h>

static const CompileOptions options = {.library = MODELS "/library"};

static Compilation *if_it_has_a_blob(Compilation *compilation)
{
    if (!compilation || compilation->blob) {
        return compilation;
    }
    const GPtrArray *problems = compilation->project->diagnostics->list;
    for (guint i = 0; i < problems->len; i++) {
        g_autofree char *text = diagnostic_format(problems->pdata[i]);
        g_printerr("%s", text);
    }
    compilation_free(compilation);
    return NULL;
}

Compilation *compile_example(const char *name)
{
    g_autofree char *path = g_strdup_printf(MODELS "/examples/%s/%s.xml", name, name);
    return if_it_has_a_blob(compile_file(path, &options, NULL));
}

Compilation *compile_text(const char *source)
{
    g_autoptr(GBytes) bytes = g_bytes_new(source, strlen(source));
    return if_it_has_a_blob(compile_bytes("bench.xml", bytes, &options));
}
