/* Reads each policy's <train> and <reward> elements. Rewards are compiled again for each scenario,
 * since each has its own cast and tallies. */
#include "compiler/check/scenario/reader.h"
#include "compiler/source/suggest.h"

static uint32_t read_options(Builder *builder, const Policy *policy, const Attribute *list)
{
    uint32_t outputs = 0;
    g_auto(GStrv) ids = list_words(list);
    for (char **id = ids; *id; id++) {
        uint32_t output = policy_find_output(policy, *id);
        if (output != MIEN_NONE) {
            outputs |= 1U << output;
            continue;
        }
        Suggestion suggestion = {.wanted = *id};
        for (uint32_t i = 0; i < policy->outputs->len; i++) {
            suggestion_offer(&suggestion, policy_output_id(policy, i));
        }
        hint_suggestion(report(builder->diagnostics, attribute_place(list), CODE_UNKNOWN_NAME,
                               "the choice '%s' has no option '%s'", policy->choice->named.id, *id),
                        &suggestion, "name the options that earn this reward");
    }
    return outputs;
}

static Reward read_reward(const ScenarioReader *reader, const Policy *policy, const Node *node)
{
    const Attribute *on = node_attribute(node, FIELD_REWARD_ON);
    Reward reward = {policy_part_name(node), .when = (Payday)node_number(node, FIELD_REWARD_WHEN),
                     .outputs = UINT32_MAX};
    /* A choice's answer has no effects in a playtest, so only the answer itself can be rewarded. */
    if (policy->choice) {
        const Field timing[] = {FIELD_STAGE, reward.when ? FIELD_REWARD_WHEN : FIELD_END,
                                FIELD_END};
        forbid_fields(reader->builder, node, timing, "a policy for actions");
        reward.outputs = on ? read_options(reader->builder, policy, on) : reward.outputs;
    } else if (on) {
        forbid_fields(reader->builder, node, (Field[]){FIELD_REWARD_WHEN, FIELD_END},
                      "a reward with no 'on'");
        reward.matches = read_matches(reader, on);
    } else {
        forbid_fields(reader->builder, node, (Field[]){FIELD_STAGE, FIELD_END}, "'on'");
    }
    Context context = scenario_context(reader, true);
    context.has_target = on || reward.when == PAID_EACH_STEP;
    reward.condition = read_probe(reader, node_attribute(node, FIELD_IF), context);
    context.wanted = WANT_VALUE;
    reward.amount = read_probe(reader, node_attribute(node, FIELD_REWARD_AMOUNT), context);
    return reward;
}

static void read_lesson(const ScenarioReader *reader, const Policy *policy, Lesson *lesson)
{
    lesson->learners = read_group(reader, node_attribute(lesson->node, FIELD_LEARNERS));
    lesson->until = read_probe(reader, node_attribute(lesson->node, FIELD_FINISHED),
                               scenario_context(reader, true));
    FOR_EACH_CHILD (node, policy->named.node, ELEMENT_REWARD) {
        Reward reward = read_reward(reader, policy, node);
        g_array_append_val(lesson->rewards, reward);
    }
}

void read_lessons(const ScenarioReader *reader)
{
    FOR_EACH (const Policy, policy, reader->builder->project->policies.list) {
        FOR_EACH (Lesson, lesson, policy->lessons) {
            if (lesson->scenario == reader->scenario) {
                read_lesson(reader, policy, lesson);
            }
        }
    }
}

static void declare_lesson(Builder *builder, Policy *policy, const Node *node)
{
    const Scenario *scenario =
        resolve_attribute(builder, &builder->project->scenarios, node, FIELD_TRAIN_SCENARIO);
    if (scenario && !scenario_is_playable(scenario)) {
        hint(report(builder->diagnostics, node_place(node), CODE_BAD_VALUE,
                    "the scenario '%s' is abstract, so nothing can be trained in it",
                    scenario->named.id),
             "name one that is like it");
    } else if (scenario) {
        Lesson *lesson = POOL_NEW(builder->pool, Lesson, 1);
        *lesson = (Lesson){node, scenario, .rewards = pool_array(builder->pool, sizeof(Reward))};
        g_ptr_array_add(policy->lessons, lesson);
    }
}

/* A file that is included in part has its scenarios left out, and so its lessons are too. */
void declare_lessons(Builder *builder, const File *file)
{
    FOR_EACH (Policy, policy, builder->project->policies.list) {
        if (!file->whole || policy->broken || policy->named.node->parent != file->root) {
            continue;
        }
        FOR_EACH_CHILD (node, policy->named.node, ELEMENT_TRAIN) {
            declare_lesson(builder, policy, node);
        }
    }
}
