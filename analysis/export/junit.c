#include "analysis/export/junit.h"

#include "compiler/source/number.h"
#include "compiler/source/xml_writer.h"
#include "playtest/sim/text.h"

const char *trial_path(const Trial *trial)
{
    const Source *root = trial->compilation->project->sources->pdata[0];
    return root->path;
}

char *replay_command(const Trial *trial, uint64_t seed, char *const *sets)
{
    GString *command = g_string_new("mien run");
    const char *path = trial_path(trial);
    g_autofree char *no_option = g_strconcat(*path == '-' ? "./" : "", path, NULL);
    append_argument(command, no_option);
    g_string_append_printf(command, " --scenario %s --seed %" G_GUINT64_FORMAT,
                           trial->scenario->named.id, seed);
    for (; sets && *sets; sets++) {
        g_string_append(command, " --set");
        append_argument(command, *sets);
    }
    for (char **id = trial->compilation->project->without; id && *id; id++) {
        g_string_append(command, " --without");
        append_argument(command, *id);
    }
    return g_string_free(command, false);
}

static void open_case(GString *out, const Trial *trial, const char *name, Place place)
{
    g_string_append(out, "    <testcase");
    markup_attribute(out, "classname", trial->scenario->named.id);
    markup_attribute(out, "name", name);
    markup_attribute(out, "file", place.source->path);
    markup_attribute(out, "line", number_text(place_position(place).line).text);
    g_string_append_c(out, '>');
}

static void write_problem(GString *out, const char *tag, const char *message, const char *replay)
{
    g_string_append_printf(out, "\n      <%s", tag);
    markup_attribute(out, "message", message);
    g_string_append_c(out, '>');
    markup_text(out, replay);
    g_string_append_printf(out, "</%s>\n    ", tag);
}

static void write_finding(GString *out, const Trial *trial, const ExpectationResult *result,
                          char *const *sets)
{
    open_case(out, trial, result->expectation->title, result->expectation->place);
    if (result->is_to_blame) {
        g_autofree char *replay = replay_command(trial, result->seed, sets);
        g_autofree char *message =
            g_strdup_printf("held in %u of %u seeds; in seed %" G_GUINT64_FORMAT ", %s",
                            result->held, trial->seeds, result->seed, result->failure);
        write_problem(out, "failure", message, replay);
    }
    g_string_append(out, "</testcase>\n");
}

static void write_suite(GString *out, const Trial *trial, char *const *sets)
{
    guint failures = 0;
    for (guint i = 0; i < trial->results->len; i++) {
        failures += g_array_index(trial->results, ExpectationResult, i).is_to_blame;
    }
    g_string_append(out, "  <testsuite");
    markup_attribute(out, "name", trial->scenario->named.id);
    markup_attribute(out, "file", trial_path(trial));
    g_string_append_printf(out, " tests=\"%u\" failures=\"%u\" errors=\"%d\">\n",
                           trial->results->len + 1, failures, trial->error != NULL);
    open_case(out, trial, "plays to its end", named_start(&trial->scenario->named));
    if (trial->error) {
        g_autofree char *replay = replay_command(trial, trial->error_seed, sets);
        write_problem(out, "error", trial->error->message, replay);
    }
    g_string_append(out, "</testcase>\n");
    for (guint i = 0; i < trial->results->len; i++) {
        write_finding(out, trial, &g_array_index(trial->results, ExpectationResult, i), sets);
    }
    g_string_append(out, "  </testsuite>\n");
}

char *junit_text(const GPtrArray *trials, char *const *sets)
{
    GString *out = g_string_new(XML_DECLARATION "<testsuites>\n");
    FOR_EACH (const Trial, trial, trials) {
        write_suite(out, trial, sets);
    }
    g_string_append(out, "</testsuites>\n");
    return g_string_free(out, false);
}
