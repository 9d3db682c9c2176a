/* Reads policies, and makes each a consideration of the actions or options that it scores. */
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "compiler/expr/curves.h"
#include "compiler/source/text.h"

/* The slope of the curve from an output to a factor. It is gentle so that outputs far from zero
 * still give different factors. */
#define STEEPNESS 0.25

const char *policy_part_name(const Node *node)
{
    Field field = node->element == ELEMENT_INPUT ? FIELD_INPUT_VALUE : FIELD_REWARD_AMOUNT;
    const char *name = node_text(node, FIELD_NAME, "");
    return *name ? name : node_text(node, FIELD_REWARD_ON, node_text(node, field, ""));
}

/* ---- Outputs -------------------------------------------------------------------------------- */

static void add_output(Builder *builder, Policy *policy, Named *output, Place place)
{
    FOR_EACH (const Policy, other, builder->project->policies.list) {
        if (g_ptr_array_find(other->outputs, output, NULL)) {
            hint(report(builder->diagnostics, place, CODE_DUPLICATE,
                        "'%s' is already scored by the policy '%s'", output->id, other->named.id),
                 "name it once, in one policy");
            return;
        }
    }
    g_ptr_array_add(policy->outputs, output);
}

static void read_actions(Builder *builder, Policy *policy, const Attribute *list)
{
    g_auto(GStrv) ids = list_words(list);
    for (char **id = ids; *id; id++) {
        Named *action =
            registry_resolve(builder, &builder->project->actions, *id, attribute_place(list));
        if (action) {
            add_output(builder, policy, action, attribute_place(list));
        }
        policy->broken |= !action;
    }
}

static void read_options(Builder *builder, Policy *policy, Place place)
{
    if (policy->choice->is_random) {
        hint(report(builder->diagnostics, place, CODE_MISPLACED,
                    "'%s' picks at random by score, which would undo what a policy learns",
                    policy->choice->named.id),
             "take 'pick' off the choice: the policy's own 'pick' gives it chance");
    }
    FOR_EACH (Option, option, policy->choice->options) {
        add_output(builder, policy, &option->named, place);
    }
}

static void read_outputs(Builder *builder, Policy *policy)
{
    const Node *node = policy->named.node;
    const Field kinds[] = {FIELD_POLICY_ACTIONS, FIELD_POLICY_CHOICE, FIELD_END};
    if (!check_one_of(builder, node, kinds)) {
        return;
    }
    policy->choice =
        resolve_attribute(builder, &builder->project->choices, node, FIELD_POLICY_CHOICE);
    if (policy->choice) {
        read_options(builder, policy, attribute_place(node_attribute(node, FIELD_POLICY_CHOICE)));
    } else {
        read_actions(builder, policy, node_attribute(node, FIELD_POLICY_ACTIONS));
    }
    if (policy->outputs->len > MIEN_MAX_OUTPUTS) {
        report_limit(builder->diagnostics, node_place(node), "this policy", MIEN_MAX_OUTPUTS,
                     "actions or options");
    }
}

/* ---- Inputs --------------------------------------------------------------------------------- */

/* After an error it assumes a target, so that the inputs cause no more errors. */
static bool has_target(const Policy *policy)
{
    if (policy->choice) {
        return policy->choice->target != MIEN_SORT_NOBODY;
    }
    bool any_has_target = policy->broken || policy->outputs->len == 0;
    FOR_EACH (const Behaviour, action, policy->outputs) {
        any_has_target |= action->sort != MIEN_SORT_NOBODY;
    }
    return any_has_target;
}

static const Curve *read_range(Builder *builder, const Node *input)
{
    CurveSettings ramp = curve_settings(MIEN_LINEAR);
    ramp.values[FIELD_FROM] = node_number(input, FIELD_MIN);
    ramp.values[FIELD_TO] = node_number(input, FIELD_MAX);
    if (ramp.values[FIELD_FROM] >= ramp.values[FIELD_TO]) {
        hint(report(builder->diagnostics, node_place(input), CODE_OUT_OF_RANGE,
                    "this input's 'min' is not below its 'max'"),
             "give the range that matters; by default it is from -1 to 1");
        return NULL;
    }
    return curve_make(&ramp, node_place(input), builder->pool, builder->diagnostics);
}

static void read_inputs(Builder *builder, Policy *policy)
{
    const Node *parent = policy->named.node;
    Context context = {.has_target = has_target(policy)};
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(Step));
    FOR_EACH_CHILD (node, parent, ELEMENT_INPUT) {
        const Attribute *value = node_attribute(node, FIELD_INPUT_VALUE);
        Criterion input = {expression_compile(builder, value, context), read_range(builder, node),
                           .text = policy_part_name(node), .node = node};
        if (input.expression && input.curve) {
            InputText text = {node_text(node, FIELD_NAME, NULL), value->text,
                              node_text(node, FIELD_MIN, NULL), node_text(node, FIELD_MAX, NULL)};
            g_array_append_val(policy->inputs, input);
            g_array_append_val(policy->input_texts, text);
            g_array_append_vals(steps, input.expression->steps, input.expression->count);
        } else {
            policy->broken = true;
        }
    }
    if (!node_seek(parent->first_child, ELEMENT_INPUT)) {
        hint(report(builder->diagnostics, node_place(parent), CODE_MISSING,
                    "the policy '%s' has no inputs", policy->named.id),
             "add <input value=\"...\"/> inside it");
    } else if (policy->inputs->len > MIEN_MAX_INPUTS) {
        report_limit(builder->diagnostics, node_place(parent), "this policy", MIEN_MAX_INPUTS,
                     "inputs");
    } else if (steps->len > 0) {
        policy->all_inputs = expression_of(builder, node_attribute(parent, FIELD_ID),
                                           &g_array_index(steps, Step, 0), steps->len);
    }
}

/* ---- Policies ------------------------------------------------------------------------------- */

static void read_settings(Builder *builder, Policy *policy)
{
    const Node *node = policy->named.node;
    const Field wholes[] = {FIELD_LAYERS, FIELD_UNITS, FIELD_TRAINING_STEPS};
    for (size_t i = 0; i < G_N_ELEMENTS(wholes); i++) {
        check_whole(builder, node, wholes[i]);
        policy->broken |= node_written(node, wholes[i]) != node_attribute(node, wholes[i]);
    }
    policy->layers = (uint32_t)node_number(node, FIELD_LAYERS);
    policy->units = (uint32_t)node_number(node, FIELD_UNITS);
    policy->picks_best = node_number(node, FIELD_POLICY_PICK) == POLICY_BEST;
    policy->training = (TrainingSettings){
        .steps = (uint64_t)node_number(node, FIELD_TRAINING_STEPS),
        .horizon = node_number(node, FIELD_HORIZON),
        .learning_rate = node_number(node, FIELD_LEARNING_RATE),
        .exploration = node_number(node, FIELD_EXPLORATION),
    };
    CurveSettings settings = curve_settings(MIEN_LOGISTIC);
    settings.values[FIELD_MIDDLE] = 0;
    settings.values[FIELD_STEEPNESS] = STEEPNESS;
    settings.values[FIELD_LOW] = node_number(node, FIELD_LOW);
    settings.values[FIELD_HIGH] = node_number(node, FIELD_HIGH);
    policy->curve = curve_make(&settings, node_place(node), builder->pool, builder->diagnostics);
    if (settings.values[FIELD_LOW] >= settings.values[FIELD_HIGH]) {
        hint(report(builder->diagnostics, node_place(node), CODE_OUT_OF_RANGE,
                    "this policy's 'low' is not below its 'high'"),
             "leave room between them for what it likes more and less");
    }
}

static Criterion factor_of(Builder *builder, Policy *policy, uint32_t output)
{
    Step step = {MIEN_OP_POLICY, .policy = &policy->named, .number = output,
                 .body = policy->all_inputs};
    return (Criterion){expression_of(builder, policy->all_inputs->attribute, &step, 1),
                       policy->curve,
                       .text = pool_printf(builder->pool, "policy %s", policy->named.id),
                       .node = policy->named.node};
}

static void read_policy(Builder *builder, const Node *node)
{
    Policy *policy = POOL_NEW(builder->pool, Policy, 1);
    policy->outputs = pool_list(builder->pool);
    policy->inputs = pool_array(builder->pool, sizeof(Criterion));
    policy->input_texts = pool_array(builder->pool, sizeof(InputText));
    policy->lessons = pool_list(builder->pool);
    /* A policy is taken only if something that it scores is. */
    if (!named_init(builder, &policy->named, node, NULL, false) ||
        !registry_declare(builder, &builder->project->policies, &policy->named)) {
        return;
    }
    uint32_t errors = builder->diagnostics->errors;
    read_settings(builder, policy);
    read_outputs(builder, policy);
    read_inputs(builder, policy);
    policy->broken |=
        builder->diagnostics->errors > errors || !policy->all_inputs || policy->outputs->len == 0;
    for (uint32_t i = 0; policy->choice && !policy->broken && i < policy->outputs->len; i++) {
        Criterion factor = factor_of(builder, policy, i);
        g_array_append_val(((Option *)policy->outputs->pdata[i])->criteria, factor);
    }
}

void read_policies(Builder *builder)
{
    FOR_EACH (const File, file, builder->project->files) {
        FOR_EACH_CHILD (node, file->root, ELEMENT_POLICY) {
            read_policy(builder, node);
        }
    }
}

/* A policy acts only when the character is idle. Otherwise the noise that is drawn on each beat
 * would interrupt its actions at random. This criterion needs no target, so it is scored first,
 * which also saves running the network. */
static Criterion idle_criterion(Builder *builder, const Policy *policy)
{
    const Step steps[] = {{MIEN_OP_BUSY, .other.subject = MIEN_NOBODY, .number = MIEN_NONE},
                          {.opcode = MIEN_OP_NOT}};
    CurveSettings plain = curve_settings(MIEN_LINEAR);
    return (Criterion){expression_of(builder, policy->all_inputs->attribute, steps, 2),
                       curve_make(&plain, policy->named.place, builder->pool, builder->diagnostics),
                       .text = "being idle", .node = policy->named.node};
}

void attach_policies(Builder *builder)
{
    FOR_EACH (Policy, policy, builder->project->policies.list) {
        for (uint32_t i = 0; !policy->choice && !policy->broken && i < policy->outputs->len; i++) {
            Behaviour *action = policy->outputs->pdata[i];
            Criterion idle = idle_criterion(builder, policy);
            Criterion factor = factor_of(builder, policy, i);
            g_array_insert_val(action->criteria, action->own_count, idle);
            g_array_append_val(action->criteria, factor);
            action->own_count++;
        }
    }
}
