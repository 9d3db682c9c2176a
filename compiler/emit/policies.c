/* Emits policies, with their inputs and weights. */
#include "compiler/emit/emit.h"
#include "compiler/model/policy.h"

static void emit_policy(Tables *tables, const Policy *policy)
{
    mien_policy record = policy_record(policy);
    record.inputs.first = tables_count(tables, MIEN_INPUTS);
    for (guint i = 0; i < policy->inputs->len; i++) {
        mien_criterion part =
            tables_criterion(tables, &g_array_index(policy->inputs, Criterion, i));
        mien_input input = {part.program, part.curve, part.text};
        tables_append(tables, MIEN_INPUTS, &input, 1);
    }
    g_autofree float *zeros = g_new0(float, record.weights.count);
    record.weights = tables_append(tables, MIEN_WEIGHTS, policy->weights ? policy->weights : zeros,
                                   record.weights.count);
    tables_append(tables, MIEN_POLICIES, &record, 1);
}

void emit_policies(Tables *tables)
{
    FOR_EACH (const Policy, policy, tables->project->policies.list) {
        if (policy->named.taken) {
            emit_policy(tables, policy);
        }
    }
}
