/* Emits a hash of what governs each action once it has begun, so that a save can tell whether a
 * patch has changed it. It goes by ids and never by indices, and so is the same in any blob. */
#include "compiler/emit/emit.h"
#include "runtime/src/format/maths.h"

typedef struct Hash {
    const mien_view *view;
    uint64_t value;
} Hash;

static void hash_number(Hash *hash, uint64_t number)
{
    hash->value = mien_mix(hash->value, number);
}

static void hash_subject(Hash *hash, uint32_t subject)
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
        return mien_id_at(view, MIEN_TRAITS, step->operand);
    case MIEN_OPERAND_ROLE:
        return mien_id_at(view, MIEN_ROLES, step->operand);
    case MIEN_OPERAND_STATUS:
        return mien_id_at(view, MIEN_STATUSES, step->operand);
    case MIEN_OPERAND_WORD:
        return *mien_word_at(view, step->operand);
    default:
        return 0;
    }
}

static void hash_program(Hash *hash, uint32_t program)
{
    if (program == MIEN_NONE) {
        return;
    }
    mien_span code = mien_program_at(hash->view, program)->code;
    for (uint32_t at = code.first; at < mien_span_end(code); at++) {
        const mien_instruction *step = mien_instruction_at(hash->view, at);
        hash_number(hash, step->opcode);
        hash_number(hash, lasting_operand(hash->view, step));
        if (mien_class_of(step->opcode) == MIEN_CLASS_AGGREGATE) {
            hash_number(hash, step->subject);
            hash_program(hash, step->operand);
        } else if (mien_arity(step->opcode) == 0) {
            hash_subject(hash, step->subject);
            hash_subject(hash, step->other);
        }
    }
}

static void hash_amount(Hash *hash, mien_amount amount)
{
    hash_number(hash, amount.program == MIEN_NONE ? mien_float_bits(amount.constant) : 0);
    hash_program(hash, amount.program);
}

static void hash_effect(Hash *hash, const mien_effect *effect)
{
    hash_number(hash, (uint32_t)effect->verb << 24 | (uint32_t)effect->moments << 16 |
                          (uint32_t)effect->each << 8 | effect->both);
    hash_number(hash, mien_object_id(hash->view, effect));
    hash_subject(hash, effect->subject);
    hash_subject(hash, effect->other);
    hash_subject(hash, effect->recipient);
    hash_subject(hash, mien_item_subject(effect));
    hash_program(hash, effect->condition);
    hash_amount(hash, effect->amount);
    hash_amount(hash, effect->confidence);
}

static uint64_t fingerprint_of(const mien_view *view, uint32_t index)
{
    const mien_action *action = mien_action_at(view, index);
    Hash hash = {view, action->behaviour.sort};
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
            hash_program(&hash, criterion->program);
        }
    }
    return hash.value | 1;
}

void emit_fingerprints(Tables *tables)
{
    mien_view view = tables_view(tables);
    for (uint32_t i = 0; i < mien_count(&view, MIEN_ACTIONS); i++) {
        uint64_t fingerprint = fingerprint_of(&view, i);
        tables_append(tables, MIEN_FINGERPRINTS, &fingerprint, 1);
    }
}
