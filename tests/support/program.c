#include "tests/support/program.h"

#include <sys/wait.h>

G_GNUC_PRINTF(1, 0) static Run run(const char *pattern, va_list arguments, bool must_succeed)
{
    /* Sanitizers would exit with 1, which could pass for "bad content". */
    const int crashed = 99;
    g_autofree char *command = g_strdup_vprintf(pattern, arguments);
    char *script = format("export PATH='%s/cli':$PATH ASAN_OPTIONS=exitcode=%d "
                          "UBSAN_OPTIONS=exitcode=%d G_DEBUG=fatal-warnings; %s",
                          BUILD_ROOT, crashed, crashed, command);
    char *argv[] = {"/bin/sh", "-c", script, NULL};
    char *out = NULL;
    char *err = NULL;
    int status = 0;
    ck_assert(g_spawn_sync(NULL, argv, NULL, 0, NULL, NULL, &out, &err, &status, NULL));
    Run result = {WEXITSTATUS(status), scratch_keep(out, g_free), scratch_keep(err, g_free)};
    ck_assert_msg(WIFEXITED(status) && result.status < (must_succeed ? 1 : crashed),
                  "%.300s\nended with %d:\n%.1200s%.400s", command, result.status, err, out);
    return result;
}

Run shell(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Run result = run(format, arguments, false);
    va_end(arguments);
    return result;
}

const char *shell_ok(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Run result = run(format, arguments, true);
    va_end(arguments);
    return result.out;
}

JsonObject *parse_json(const char *text)
{
    JsonNode *root = scratch_keep(json_from_string(text, NULL), (GDestroyNotify)json_node_unref);
    ck_assert_msg(root && JSON_NODE_HOLDS_OBJECT(root), "not a JSON object: %.500s", text);
    return json_node_get_object(root);
}

JsonObject *shown_character(const char *output, guint index)
{
    JsonArray *characters = json_object_get_array_member(parse_json(output), "characters");
    ck_assert_uint_gt(json_array_get_length(characters), index);
    return json_array_get_object_element(characters, index);
}

double shown_trait(JsonObject *character, const char *trait)
{
    return json_object_get_double_member(json_object_get_object_member(character, "traits"), trait);
}
