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

typedef struct Writer {
    XmlWriter *xml;
    char *const *sets;
    GHashTable *suites; /* the names taken so far */
    GHashTable *cases;  /* the same within the suite that is open */
    const char *suite;
} Writer;

/* A CI server shows only one of the cases that share a name, and that may be the one that passed.
 */
static const char *unique_name(GHashTable *taken, const char *wanted)
{
    char *name = g_strdup(wanted);
    for (unsigned number = 2; g_hash_table_contains(taken, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s (%u)", wanted, number);
    }
    g_hash_table_add(taken, name);
    return name;
}

static void write_count(XmlWriter *xml, const char *name, uint32_t count)
{
    xml_attribute(xml, name, number_text(count).text);
}

static void open_suite(Writer *writer, const char *name, const char *path, uint32_t tests,
                       uint32_t failures, uint32_t errors)
{
    writer->suite = unique_name(writer->suites, name);
    g_hash_table_remove_all(writer->cases);
    xml_open(writer->xml, "testsuite");
    xml_attribute(writer->xml, "name", writer->suite);
    xml_attribute(writer->xml, "file", path);
    write_count(writer->xml, "tests", tests);
    write_count(writer->xml, "failures", failures);
    write_count(writer->xml, "errors", errors);
}

static void open_case(const Writer *writer, const char *name, const char *path, uint32_t line)
{
    XmlWriter *xml = writer->xml;
    xml_open(xml, "testcase");
    xml_attribute(xml, "classname", writer->suite);
    xml_attribute(xml, "name", unique_name(writer->cases, name));
    xml_attribute(xml, "file", path);
    write_count(xml, "line", line);
    /* Empty text gives even a case that passes an end tag. */
    xml_text(xml, "");
}

static void write_problem(XmlWriter *xml, const char *tag, const char *message, const char *detail)
{
    xml_open(xml, tag);
    xml_attribute(xml, "message", message);
    xml_text(xml, detail);
    xml_close(xml);
}

static void write_result(const Writer *writer, const Trial *trial, const ExpectationResult *result)
{
    Place place = result->expectation->place;
    open_case(writer, result->expectation->title, place.source->path, place_position(place).line);
    if (result->is_to_blame) {
        g_autofree char *replay = replay_command(trial, result->seed, writer->sets);
        g_autofree char *message =
            g_strdup_printf("held in %u of %u seeds; in seed %" G_GUINT64_FORMAT ", %s",
                            result->held, trial->seeds, result->seed, result->failure);
        write_problem(writer->xml, "failure", message, replay);
    }
    xml_close(writer->xml);
}

/* A suite is named after its scenario, and after its file too if another file has that id. */
static char *suite_name(const GPtrArray *trials, const Trial *trial)
{
    const char *id = trial->scenario->named.id;
    FOR_EACH (const Trial, other, trials) {
        if (other != trial && strcmp(other->scenario->named.id, id) == 0) {
            return g_strdup_printf("%s: %s", trial_path(trial), id);
        }
    }
    return g_strdup(id);
}

static void write_suite(Writer *writer, const char *name, const Trial *trial)
{
    guint failures = 0;
    for (guint i = 0; i < trial->results->len; i++) {
        failures += g_array_index(trial->results, ExpectationResult, i).is_to_blame;
    }
    open_suite(writer, name, trial_path(trial), trial->results->len + 1, failures,
               trial->error != NULL);
    Place place = named_start(&trial->scenario->named);
    open_case(writer, "plays to its end", place.source->path, place_position(place).line);
    if (trial->error) {
        g_autofree char *replay = replay_command(trial, trial->error_seed, writer->sets);
        write_problem(writer->xml, "error", trial->error->message, replay);
    }
    xml_close(writer->xml);
    for (guint i = 0; i < trial->results->len; i++) {
        write_result(writer, trial, &g_array_index(trial->results, ExpectationResult, i));
    }
    xml_close(writer->xml);
}

static void write_unplayed(Writer *writer, const Unplayed *file)
{
    const Diagnostic *first = NULL;
    g_autoptr(GString) detail = g_string_new(NULL);
    for (guint i = 0; file->diagnostics && i < file->diagnostics->list->len; i++) {
        const Diagnostic *diagnostic = file->diagnostics->list->pdata[i];
        g_autofree char *text = diagnostic_format(diagnostic);
        g_string_append(detail, text);
        first = !first && diagnostic->severity == SEVERITY_ERROR ? diagnostic : first;
    }
    open_suite(writer, file->path, file->path, 1, 0, 1);
    open_case(writer, "can be played", first ? first->path : file->path,
              first ? first->position.line : 1);
    write_problem(writer->xml, "error", first ? first->message : file->cause, detail->str);
    xml_close(writer->xml);
    xml_close(writer->xml);
}

char *junit_text(const GPtrArray *trials, const GArray *unplayed, char *const *sets)
{
    GString *out = g_string_new(NULL);
    g_autoptr(GHashTable) suites = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) cases = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Writer writer = {xml_begin(out), sets, suites, .cases = cases};
    xml_open(writer.xml, "testsuites");
    for (guint i = 0; i < unplayed->len; i++) {
        write_unplayed(&writer, &g_array_index(unplayed, Unplayed, i));
    }
    FOR_EACH (const Trial, trial, trials) {
        g_autofree char *name = suite_name(trials, trial);
        write_suite(&writer, name, trial);
    }
    xml_finish(writer.xml);
    return g_string_free(out, false);
}
