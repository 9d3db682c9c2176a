/* Queries about policies, and the shape of their networks. */
#include "compiler/model/policy.h"

#include "compiler/source/node.h"
#include "compiler/source/text.h"

static uint8_t blocks_for(uint32_t units)
{
    return (uint8_t)((units + MIEN_UNIT_BLOCK - 1) / MIEN_UNIT_BLOCK);
}

uint32_t policy_layer_inputs(const Policy *policy, uint32_t layer)
{
    return layer == 0 ? policy->inputs->len : policy->units;
}

uint32_t policy_layer_outputs(const Policy *policy, uint32_t layer)
{
    return layer == policy->layers ? policy->outputs->len : policy->units;
}

mien_policy policy_record(const Policy *policy)
{
    mien_policy record = {
        .inputs.count = policy->inputs->len,
        .purpose = (uint32_t)mien_id_of(policy->named.id),
        .layers = (uint8_t)policy->layers,
        .unit_blocks = blocks_for(policy->units),
        .output_blocks = blocks_for(policy->outputs->len),
        .is_random = !policy->picks_best || !policy->weights,
    };
    record.weights.count = mien_weight_count(&record);
    return record;
}

const char *policy_output_id(const Policy *policy, uint32_t output)
{
    const Named *named = policy->outputs->pdata[output];
    return policy->choice ? ((const Option *)named)->own_id : named->id;
}

uint32_t policy_find_output(const Policy *policy, const char *id)
{
    for (uint32_t i = 0; i < policy->outputs->len; i++) {
        if (same_id(policy_output_id(policy, i), id)) {
            return i;
        }
    }
    return MIEN_NONE;
}

const char *policy_weights_path(const Policy *policy)
{
    return policy->weights_node ? policy->weights_node->source->path : NULL;
}
