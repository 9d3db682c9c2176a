/* Writes the results of trials as JUnit XML. */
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
    for (char **id = trial->compilation->without; id && *id; id++) {
        g_string_append(command, " --without");
        append_argument(command, *id);
    }
    return g_string_free(command, false);
}

static void write_count(XmlWriter *xml, const char *name, uint32_t count)
{
    xml_attribute(xml, name, number_text(count).text);
}

static void open_case(XmlWriter *xml, const Trial *trial, const char *name, Place place)
{
    xml_open(xml, "testcase");
    xml_attribute(xml, "classname", trial->scenario->named.id);
    xml_attribute(xml, "name", name);
    xml_attribute(xml, "file", place.source->path);
    write_count(xml, "line", place_position(place).line);
    /* Empty text gives even a case that passes an end tag. */
    xml_text(xml, "");
}

static void write_problem(XmlWriter *xml, const char *tag, const char *message, const char *replay)
{
    xml_open(xml, tag);
    xml_attribute(xml, "message", message);
    xml_text(xml, replay);
    xml_close(xml);
}

static void write_result(XmlWriter *xml, const Trial *trial, const ExpectationResult *result,
                         char *const *sets)
{
    open_case(xml, trial, result->expectation->title, result->expectation->place);
    if (result->is_to_blame) {
        g_autofree char *replay = replay_command(trial, result->seed, sets);
        g_autofree char *message =
            g_strdup_printf("held in %u of %u seeds; in seed %" G_GUINT64_FORMAT ", %s",
                            result->held, trial->seeds, result->seed, result->failure);
        write_problem(xml, "failure", message, replay);
    }
    xml_close(xml);
}

static void write_suite(XmlWriter *xml, const Trial *trial, char *const *sets)
{
    guint failures = 0;
    for (guint i = 0; i < trial->results->len; i++) {
        failures += g_array_index(trial->results, ExpectationResult, i).is_to_blame;
    }
    xml_open(xml, "testsuite");
    xml_attribute(xml, "name", trial->scenario->named.id);
    xml_attribute(xml, "file", trial_path(trial));
    write_count(xml, "tests", trial->results->len + 1);
    write_count(xml, "failures", failures);
    write_count(xml, "errors", trial->error != NULL);
    open_case(xml, trial, "plays to its end", named_start(&trial->scenario->named));
    if (trial->error) {
        g_autofree char *replay = replay_command(trial, trial->error_seed, sets);
        write_problem(xml, "error", trial->error->message, replay);
    }
    xml_close(xml);
    for (guint i = 0; i < trial->results->len; i++) {
        write_result(xml, trial, &g_array_index(trial->results, ExpectationResult, i), sets);
    }
    xml_close(xml);
}

char *junit_text(const GPtrArray *trials, char *const *sets)
{
    GString *out = g_string_new(NULL);
    XmlWriter *xml = xml_begin(out);
    xml_open(xml, "testsuites");
    FOR_EACH (const Trial, trial, trials) {
        write_suite(xml, trial, sets);
    }
    xml_finish(xml);
    return g_string_free(out, false);
}
