/* Hashes what governs an action once it has begun, by ids and never by indices. So the hash is the
 * same in any blob in which the action is. */
#include "format/maths.h"
#include "saved_fields.h"

typedef struct action_hash {
    const mien_view *view;
    uint64_t value;
    uint32_t steps_left; /* a forged blob could otherwise make this take for ever */
} action_hash;

static void hash_number(action_hash *hash, uint64_t number)
{
    hash->value = mien_mix(hash->value, number);
}

static void hash_subject(action_hash *hash, uint32_t subject)
{
    hash_number(hash, subject < MIEN_FIRST_NAMED
                          ? subject
                          : *mien_word_at(hash->view, subject - MIEN_FIRST_NAMED));
}

static uint64_t lasting_operand(const mien_view *view, const mien_instruction *step)
{
    switch (mien_operand_of(step->opcode)) {
    case MIEN_OPERAND_FLOAT:
    case MIEN_OPERAND_SORT:
        return step->operand;
    case MIEN_OPERAND_TRAIT:
        return mien_saved_id(view, MIEN_TRAITS, step->operand);
    case MIEN_OPERAND_ROLE:
        return mien_saved_id(view, MIEN_ROLES, step->operand);
    case MIEN_OPERAND_STATUS:
        return mien_saved_id(view, MIEN_STATUSES, step->operand);
    case MIEN_OPERAND_WORD:
        return *mien_word_at(view, step->operand);
    default:
        return 0;
    }
}

static void hash_program(action_hash *hash, uint32_t program, uint32_t nesting)
{
    if (program == MIEN_NONE || nesting > MIEN_MAX_NESTING) {
        return;
    }
    mien_span code = mien_program_at(hash->view, program)->code;
    for (uint32_t at = code.first; at < mien_span_end(code) && hash->steps_left > 0; at++) {
        const mien_instruction *step = mien_instruction_at(hash->view, at);
        hash->steps_left--;
        hash_number(hash, step->opcode);
        hash_number(hash, lasting_operand(hash->view, step));
        if (mien_class_of(step->opcode) == MIEN_CLASS_AGGREGATE) {
            hash_number(hash, step->subject);
            hash_program(hash, step->operand, nesting + 1);
        } else if (mien_arity(step->opcode) == 0) {
            hash_subject(hash, step->subject);
            hash_subject(hash, step->other);
        }
    }
}

static void hash_amount(action_hash *hash, mien_amount amount)
{
    hash_number(hash, amount.program == MIEN_NONE ? mien_float_bits(amount.constant) : 0);
    hash_program(hash, amount.program, 0);
}

static void hash_effect(action_hash *hash, const mien_effect *effect)
{
    hash_number(hash, (uint32_t)effect->verb << 24 | (uint32_t)effect->moments << 16 |
                          (uint32_t)effect->each << 8 | effect->both);
    hash_number(hash, mien_object_id(hash->view, effect));
    hash_subject(hash, effect->subject);
    hash_subject(hash, effect->other);
    hash_subject(hash, effect->recipient);
    hash_program(hash, effect->condition, 0);
    hash_amount(hash, effect->amount);
    hash_amount(hash, effect->confidence);
}

uint64_t mien_fingerprint(const mien_view *view, uint32_t index)
{
    const mien_action *action = mien_action_at(view, index);
    action_hash hash = {view, action->behaviour.sort, 1 << 16};
    hash_number(&hash, action->flags & MIEN_ACTION_JOINT);
    hash_number(&hash, mien_float_bits(action->reach));
    hash_amount(&hash, action->duration);
    for (uint32_t i = action->effects.first; i < mien_span_end(action->effects); i++) {
        hash_effect(&hash, mien_effect_at(view, i));
    }
    mien_span criteria = action->behaviour.option.criteria;
    for (uint32_t i = criteria.first; i < mien_span_end(criteria); i++) {
        const mien_criterion *criterion = mien_criterion_at(view, i);
        if (criterion->curve == MIEN_NONE) {
            hash_number(&hash, criterion->flags & MIEN_CRITERION_THROUGHOUT);
            hash_program(&hash, criterion->program, 0);
        }
    }
    return hash.value | 1;
}
