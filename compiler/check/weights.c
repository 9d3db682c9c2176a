/* Reads the weights that policies have learned, and checks that they still fit. Weights carry a
 * copy of the inputs that they were trained on, so that an error can say what changed, and so that
 * renaming a trait updates both. */
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "compiler/expr/lexer.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"

#include <math.h>

/* Smaller weights are read as zero, so that no product in the network is denormal. */
#define LEAST_WEIGHT 1e-12

/* Compares two expressions, ignoring spaces, letter case and how numbers are spelt. */
static bool says_the_same(const char *one, const char *other)
{
    Token a = token_at(one);
    Token b = token_at(other);
    for (; a.kind == b.kind && a.kind != TOKEN_END; a = token_after(a), b = token_after(b)) {
        bool same_spelling =
            a.length == b.length && g_ascii_strncasecmp(a.start, b.start, a.length) == 0;
        if (a.kind == TOKEN_NUMBER ? a.number != b.number : !same_spelling) {
            return false;
        }
    }
    return a.kind == b.kind;
}

/* Says how the policy's inputs have changed since it was trained, or gives null. */
static char *change_of_inputs(const Policy *policy, const Node *weights)
{
    const Node *then = node_seek(weights->first_child, ELEMENT_INPUT);
    FOR_EACH_CHILD (now, policy->named.node, ELEMENT_INPUT) {
        if (!then || !says_the_same(node_text(now, FIELD_INPUT_VALUE, ""),
                                    node_text(then, FIELD_INPUT_VALUE, ""))) {
            return g_strdup_printf("its input '%s' is new, has moved or has changed",
                                   policy_part_name(now));
        }
        if (node_number(now, FIELD_MIN) != node_number(then, FIELD_MIN) ||
            node_number(now, FIELD_MAX) != node_number(then, FIELD_MAX)) {
            return g_strdup_printf("its input '%s' has another range", policy_part_name(now));
        }
        then = node_seek(then->next, ELEMENT_INPUT);
    }
    return then ? g_strdup_printf("its input '%s' is gone", policy_part_name(then)) : NULL;
}

/* The same for its outputs. Their order may change: `places` receives the policy's index for each
 * output in the weights. */
static char *change_of_outputs(const Policy *policy, const Node *weights, uint32_t *places)
{
    g_auto(GStrv) ids = split_words(node_text(weights, FIELD_OUTPUTS, ""), ",");
    bool is_trained[MIEN_MAX_OUTPUTS] = {false};
    for (uint32_t i = 0; ids[i]; i++) {
        uint32_t place = policy_find_output(policy, ids[i]);
        if (place == MIEN_NONE || is_trained[place]) {
            return g_strdup_printf("it no longer scores '%s'", ids[i]);
        }
        is_trained[place] = true;
        places[i] = place;
    }
    for (uint32_t i = 0; i < policy->outputs->len; i++) {
        if (!is_trained[i]) {
            return g_strdup_printf("it now scores '%s' too", policy_output_id(policy, i));
        }
    }
    return NULL;
}

static bool read_weight(Builder *builder, const Attribute *values, const char *text, float *weight)
{
    double value = 0;
    if (number_parse(text, NUMBER_PLAIN, &value) != NUMBER_OK || fabs(value) > MIEN_MAX_MAGNITUDE) {
        hint(report(builder->diagnostics, attribute_place(values), CODE_BAD_NUMBER,
                    "'%s' cannot be a weight", text),
             "this file is damaged: restore it, or train again");
        return false;
    }
    *weight = fabs(value) < LEAST_WEIGHT ? 0 : (float)value;
    return true;
}

/* False if the layers are not those of the policy's network. `into` is laid out as in the blob. */
static bool read_layers(Builder *builder, const Policy *policy, const uint32_t *places, float *into)
{
    mien_policy record = policy_record(policy);
    const Node *node = node_seek(policy->weights_node->first_child, ELEMENT_LAYER);
    uint32_t rows = record.inputs.count + 1;
    for (uint32_t layer = 0; layer <= policy->layers; layer++) {
        g_auto(GStrv) words = split_words(node_text(node, FIELD_LAYER_VALUES, ""), "");
        uint32_t units = policy_layer_outputs(policy, layer);
        uint32_t width = mien_layer_width(&record, layer);
        if (!node || g_strv_length(words) != (policy_layer_inputs(policy, layer) + 1) * units) {
            return false;
        }
        bool is_valid = true;
        for (uint32_t i = 0; is_valid && words[i]; i++) {
            uint32_t unit = layer == policy->layers ? places[i % units] : i % units;
            is_valid = read_weight(builder, node_attribute(node, FIELD_LAYER_VALUES), words[i],
                                   &into[i / units * width + unit]);
        }
        into += (size_t)rows * width;
        rows = width + 1;
        node = node_seek(node->next, ELEMENT_LAYER);
    }
    return node == NULL;
}

/* Gives the policy its weights, or else returns why they do not fit. */
static char *take_weights(Builder *builder, Policy *policy)
{
    uint32_t places[MIEN_MAX_OUTPUTS] = {0};
    char *change = change_of_inputs(policy, policy->weights_node);
    change = change ? change : change_of_outputs(policy, policy->weights_node, places);
    if (change) {
        return change;
    }
    float *weights = POOL_NEW(builder->pool, float, policy_record(policy).weights.count);
    if (!read_layers(builder, policy, places, weights)) {
        return g_strdup("its network has other layers or units");
    }
    policy->weights = weights;
    return NULL;
}

static void advise_training(Diagnostic *diagnostic, const Project *project, const Policy *policy)
{
    const Source *root = project_place(project).source;
    if (policy->weights_node) {
        hint(diagnostic, "train it again: mien train %s --policy %s -o %s", root->path,
             policy->named.id, policy->weights_node->source->path);
    } else {
        hint(diagnostic, "run mien train %s --policy %s -o OUT, and include OUT", root->path,
             policy->named.id);
    }
}

/* While one policy is being trained, another's stale weights are only a warning. Otherwise two
 * policies that went stale together could never be retrained. */
static void check_weights(Builder *builder, Policy *policy, bool is_training)
{
    g_autofree char *change = policy->weights_node ? take_weights(builder, policy) : NULL;
    Diagnostic *diagnostic = NULL;
    if (change && !is_training) {
        diagnostic =
            report(builder->diagnostics, policy->named.place, CODE_STALE_WEIGHTS,
                   "the weights of the policy '%s' no longer fit it: %s", policy->named.id, change);
    } else if (!policy->weights) {
        diagnostic = report(builder->diagnostics, policy->named.place, CODE_UNTRAINED,
                            "the policy '%s' has no weights%s, so it picks at random",
                            policy->named.id, change ? " that fit it" : "");
    }
    if (diagnostic) {
        advise_training(diagnostic, builder->project, policy);
    }
}

void read_weights(Builder *builder, const char *training, char *const *without)
{
    const Project *project = builder->project;
    FOR_EACH (const File, file, project->files) {
        FOR_EACH_CHILD (node, file->root, ELEMENT_WEIGHTS) {
            Policy *policy = resolve_attribute(builder, &project->policies, node, FIELD_POLICY);
            if (policy && policy->weights_node) {
                g_autofree char *where = place_cite(node_place(policy->weights_node));
                hint(report(builder->diagnostics, node_place(node), CODE_DUPLICATE,
                            "the policy '%s' already has weights, at %s", policy->named.id, where),
                     "include only one of the two");
            } else if (policy) {
                policy->weights_node = node;
            }
        }
    }
    FOR_EACH (Policy, policy, project->policies.list) {
        bool may_be_unread = builder->loader.lossy && !policy->weights_node;
        const char *id = policy->named.id;
        bool is_left_untrained = (training && same_id(training, id)) || has_word(without, id);
        if (policy->named.taken && !may_be_unread && !is_left_untrained) {
            check_weights(builder, policy, training != NULL);
        }
    }
}
