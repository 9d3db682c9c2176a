/* Turns expressions into bytecode. */
#include "compiler/emit/emit.h"
#include "runtime/src/format/maths.h"

uint32_t tables_word(Tables *tables, const char *word)
{
    mien_id id = mien_id_of(word);
    return word ? tables_shared(tables, MIEN_WORDS, &id, 1) : MIEN_NONE;
}

mien_span tables_tags(Tables *tables, char **tags)
{
    if (!tags) {
        return (mien_span){0, 0};
    }
    uint32_t count = g_strv_length(tags);
    g_autofree mien_id *ids = g_new(mien_id, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        ids[i] = mien_id_of(tags[i]);
    }
    return (mien_span){tables_shared(tables, MIEN_WORDS, ids, count), count};
}

uint16_t tables_subject(Tables *tables, Who who)
{
    uint32_t subject = who.subject + (who.name ? tables_word(tables, who.name) : 0);
    tables->reads_items |= who.subject == MIEN_EVENT_ITEM || who.subject == MIEN_MEMORY_ITEM;
    if (subject > MIEN_LAST_NAMED) {
        report_limit(tables->diagnostics, project_place(tables->project), "the project",
                     MIEN_LAST_NAMED - MIEN_FIRST_NAMED, "tags and names in use");
    }
    return (uint16_t)subject;
}

static uint32_t emit_code(Tables *tables, const Expression *expression, uint32_t store);

static uint32_t operand_of(Tables *tables, const Step *step)
{
    switch (mien_operand_of(step->opcode)) {
    case MIEN_OPERAND_FLOAT:
        return mien_float_bits(step->constant);
    case MIEN_OPERAND_TRAIT:
        return step->trait->named.index;
    case MIEN_OPERAND_CURVE:
        return tables_curve(tables, step->curve);
    case MIEN_OPERAND_PROGRAM:
        return emit_code(tables, step->body, NO_STORE);
    case MIEN_OPERAND_WORD:
        return tables_word(tables, step->word);
    case MIEN_OPERAND_ROLE:
        return step->role ? step->role->index : MIEN_NONE;
    case MIEN_OPERAND_STATUS:
        return step->status->index;
    case MIEN_OPERAND_OUTPUT:
        return step->policy->index * MIEN_MAX_OUTPUTS + step->number;
    case MIEN_OPERAND_NONE:
    case MIEN_OPERAND_SORT:
    case MIEN_OPERAND_SALT:
    case MIEN_OPERAND_INPUT:
        break;
    }
    return step->number;
}

/* Whether an expression gives only 1 or 0. `truths` has a bit for each value on the stack. */
static bool gives_truth(const Expression *expression)
{
    uint64_t truths = 0;
    for (uint32_t i = 0; i < expression->count; i++) {
        const mien_operation *operation = mien_operation_of(expression->steps[i].opcode);
        bool is_logical = operation->opcode == MIEN_OP_MIN || operation->opcode == MIEN_OP_MAX;
        bool is_truth = is_logical ? (truths & 3) == 3 : operation->yield == MIEN_YIELDS_TRUTH;
        truths = truths >> operation->arity << 1 | is_truth;
    }
    return (truths & 1) != 0;
}

static uint32_t emit_code(Tables *tables, const Expression *expression, uint32_t store)
{
    uint32_t *emitted = &tables->programs[expression->number];
    if (*emitted) {
        return *emitted - 1;
    }
    g_autofree mien_instruction *code = g_new0(mien_instruction, expression->count);
    uint32_t depth = 0;
    for (uint32_t i = 0; i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        code[i].opcode = (uint16_t)step->opcode;
        code[i].subject = step->body ? (uint16_t)step->over : tables_subject(tables, step->who);
        code[i].other = tables_subject(tables, step->other);
        code[i].is_any = step->opcode == MIEN_OP_GREATEST && gives_truth(step->body);
        code[i].operand = operand_of(tables, step);
        depth = depth + 1 - mien_arity(step->opcode);
        tables->summary.stack_depth = MAX(tables->summary.stack_depth, depth);
    }
    uint32_t index = 0;
    if (tables_is_new(tables, MIEN_PROGRAMS, code, expression->count * sizeof *code, &index)) {
        mien_program program = {tables_append(tables, MIEN_CODE, code, expression->count),
                                expression_measure(tables->levels, expression, store).level};
        tables_append(tables, MIEN_PROGRAMS, &program, 1);
    }
    *emitted = index + 1;
    return index;
}

uint32_t tables_program_in(Tables *tables, const Expression *expression, uint32_t store)
{
    if (!expression) {
        return MIEN_NONE;
    }
    Measure measure = expression_measure(tables->levels, expression, store);
    uint32_t nesting = measure.nesting;
    if (nesting > MIEN_MAX_NESTING && tables->summary.nesting <= MIEN_MAX_NESTING) {
        report_limit(tables->diagnostics, expression_place(expression),
                     "this expression, with the formulas under it,", MIEN_MAX_NESTING,
                     "levels of other subjects and aggregates");
    } else if (measure.visits > MAX_VISITS && nesting <= MIEN_MAX_NESTING && !tables->is_too_slow) {
        hint(report(tables->diagnostics, expression_place(expression), CODE_LIMIT,
                    "this expression, with the formulas under it, could visit more than the limit "
                    "of 10,000 items"),
             "nested aggregates multiply; take an inner one out of the outer, or have a rule store "
             "its value in a trait");
        tables->is_too_slow = true;
    }
    tables->summary.nesting = MAX(tables->summary.nesting, nesting);
    return emit_code(tables, expression, store);
}

uint32_t tables_program(Tables *tables, const Expression *expression)
{
    return tables_program_in(tables, expression, MIEN_ENTITY_STORE);
}

mien_amount tables_amount_in(Tables *tables, Amount amount, uint32_t store)
{
    double constant = amount.fallback;
    if (!amount.expression || expression_is_constant(amount.expression, &constant)) {
        return (mien_amount){MIEN_NONE, (float)constant};
    }
    return (mien_amount){tables_program_in(tables, amount.expression, store), 0};
}

mien_amount tables_amount(Tables *tables, Amount amount)
{
    return tables_amount_in(tables, amount, MIEN_ENTITY_STORE);
}

mien_criterion tables_criterion(Tables *tables, const Criterion *criterion)
{
    mien_criterion record = {.program = tables_program(tables, criterion->expression)};
    record.curve = criterion->curve ? tables_curve(tables, criterion->curve) : MIEN_NONE;
    record.text = tables_string(tables, criterion->text);
    return record;
}
