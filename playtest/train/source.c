/* Writes trained weights as a source file. */

#include "compiler/source/number.h"
#include "compiler/source/xml_writer.h"
#include "playtest/sim/text.h"
#include "playtest/train/training_private.h"

enum { DECIMALS = 5, VALUES_IN_A_LINE = 8 };

static void write_inputs(XmlWriter *xml, const Policy *policy)
{
    static const char *const names[] = {"name", "value", "min", "max"};
    for (guint i = 0; i < policy->input_texts->len; i++) {
        const InputText *input = &g_array_index(policy->input_texts, InputText, i);
        const char *const texts[] = {input->name, input->value, input->min, input->max};
        xml_open(xml, "input");
        for (size_t at = 0; at < G_N_ELEMENTS(texts); at++) {
            if (texts[at]) {
                xml_attribute(xml, names[at], texts[at]);
            }
        }
        xml_close(xml);
    }
}

static void write_layer(XmlWriter *xml, const Training *training, const float *weights,
                        uint32_t layer)
{
    const Policy *policy = training->progress.policy;
    const mien_policy *shape = &training->agent.actor;
    const float *row = weights + network_layer_start(shape, layer);
    g_autoptr(GString) values = g_string_new(NULL);
    for (uint32_t i = 0; i <= policy_layer_inputs(policy, layer); i++) {
        for (uint32_t unit = 0; unit < policy_layer_outputs(policy, layer); unit++) {
            g_string_append_c(values, unit % VALUES_IN_A_LINE == 0 ? '\n' : ' ');
            g_string_append(values, number_rounded(row[unit], DECIMALS).text);
        }
        row += mien_layer_width(shape, layer);
    }
    xml_open(xml, "layer");
    xml_attribute_lines(xml, "values", values->str);
    xml_close(xml);
}

char *training_command(const Training *training)
{
    const TrainingProgress *progress = &training->progress;
    const Source *root = training->original->project->sources->pdata[0];
    g_autofree char *name = g_filename_display_basename(root->path);
    GString *command = g_string_new("mien train");
    append_argument(command, name);
    g_string_append_printf(command,
                           " --policy %s --steps %" G_GUINT64_FORMAT " --seed %" G_GUINT64_FORMAT,
                           progress->policy->named.id, progress->wanted, progress->seed);
    return g_string_free(command, false);
}

char *training_source(const Training *training)
{
    g_autofree char *command = training_command(training);
    const Policy *policy = training->progress.policy;
    g_autoptr(GString) outputs = g_string_new(NULL);
    for (uint32_t i = 0; i < policy->outputs->len; i++) {
        g_string_append_printf(outputs, "%s%s", i ? " " : "", policy_output_id(policy, i));
    }
    GString *out = g_string_new(NULL);
    XmlWriter *xml = xml_begin_source(out);
    xml_open(xml, "weights");
    xml_attribute(xml, "policy", policy->named.id);
    xml_attribute(xml, "outputs", outputs->str);
    xml_wrap_tag(xml);
    xml_attribute(xml, "command", command);
    write_inputs(xml, policy);
    g_autofree float *weights = g_new(float, training->agent.actor.weights.count);
    agent_export(&training->agent, weights);
    for (uint32_t layer = 0; layer <= policy->layers; layer++) {
        write_layer(xml, training, weights, layer);
    }
    xml_finish(xml);
    return g_string_free(out, false);
}
