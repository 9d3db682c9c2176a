/* Turns expressions into bytecode. */
#include "compiler/behaviour.h"
#include "compiler/emit.h"
#include "runtime/src/maths.h"

/* As the store of an aggregate's body, which has no traits of its own. */
enum { NO_STORE = MIEN_STORES };

uint32_t tables_word(Tables *tables, const char *word)
{
    mien_id id = mien_id_of(word);
    return word ? tables_shared(tables, MIEN_WORDS, &id, 1) : MIEN_NONE;
}

mien_span tables_tags(Tables *tables, const Node *node)
{
    if (!node_attribute(node, FIELD_TAGS)) {
        return (mien_span){0, 0};
    }
    g_auto(GStrv) tags = node_tags(node);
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
    if (subject > MIEN_LAST_NAMED) {
        report_limit(tables->project->diagnostics, (Place){tables->project->sources->pdata[0], 0},
                     "the project", MIEN_LAST_NAMED - MIEN_FIRST_NAMED, "tags and names in use");
    }
    return (uint16_t)subject;
}

/* Whether the runtime will find the trait in the group that it is already working on. */
static bool is_own(const Step *load, uint32_t store)
{
    return mien_store_for(load->trait->model->scope) == store &&
           (store == MIEN_WORLD_STORE ||
            (load->who.subject == MIEN_SELF &&
             (store == MIEN_ENTITY_STORE || load->other.subject == MIEN_TARGET)));
}

uint32_t expression_nesting(const Expression *expression, uint32_t store)
{
    uint32_t nesting = 0;
    for (uint32_t i = 0; expression && i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        if (step->trait) {
            nesting = MAX(nesting, step->trait->nesting + !is_own(step, store));
        } else if (step->body) {
            uint32_t inner = expression_nesting(step->body, NO_STORE);
            nesting = MAX(nesting, inner + 1);
        }
    }
    return nesting;
}

bool expression_is_live(const Expression *expression, uint32_t store)
{
    for (uint32_t i = 0; expression && i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        if (step->trait ? step->trait->is_live || !is_own(step, store)
                        : step->opcode >= MIEN_OP_SUM) {
            return true;
        }
    }
    return false;
}

static uint32_t emit_code(Tables *tables, const Expression *expression);

static uint32_t operand_of(Tables *tables, const Step *step)
{
    if (step->trait) {
        return step->trait->named.index;
    }
    if (step->curve) {
        return tables_curve(tables, step->curve);
    }
    if (step->policy) {
        return step->policy->index * MIEN_MAX_OUTPUTS + step->number;
    }
    if (step->body) {
        return emit_code(tables, step->body);
    }
    if (step->word) {
        return tables_word(tables, step->word);
    }
    if (step->role) {
        return step->role->index;
    }
    return step->opcode == MIEN_OP_CONSTANT ? mien_float_bits(step->constant) : step->number;
}

static uint32_t emit_code(Tables *tables, const Expression *expression)
{
    g_autofree mien_instruction *code = g_new0(mien_instruction, expression->count);
    uint32_t depth = 0;
    for (uint32_t i = 0; i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        code[i].opcode = (uint16_t)step->opcode;
        code[i].subject = step->body ? (uint16_t)step->over : tables_subject(tables, step->who);
        code[i].other = tables_subject(tables, step->other);
        code[i].operand = operand_of(tables, step);
        depth = depth + 1 - mien_arity(step->opcode);
        tables->summary.stack_depth = MAX(tables->summary.stack_depth, depth);
    }
    uint32_t index = 0;
    if (tables_is_new(tables, MIEN_PROGRAMS, code, expression->count * sizeof *code, &index)) {
        mien_program program = {tables_append(tables, MIEN_CODE, code, expression->count),
                                expression_level(expression)};
        tables_append(tables, MIEN_PROGRAMS, &program, 1);
    }
    return index;
}

uint32_t expression_level(const Expression *expression)
{
    uint32_t level = 0;
    for (uint32_t i = 0; expression && i < expression->read_count; i++) {
        level = MAX(level, expression->reads[i]->level + 1);
    }
    return level;
}

uint32_t tables_program_in(Tables *tables, const Expression *expression, uint32_t store)
{
    if (!expression) {
        return MIEN_NONE;
    }
    uint32_t nesting = expression_nesting(expression, store);
    if (nesting > MIEN_MAX_NESTING && tables->summary.nesting <= MIEN_MAX_NESTING) {
        report_limit(tables->project->diagnostics, attribute_place(expression->attribute),
                     "this expression, with the formulas under it,", MIEN_MAX_NESTING,
                     "levels of other subjects and aggregates");
    }
    tables->summary.nesting = MAX(tables->summary.nesting, nesting);
    return emit_code(tables, expression);
}

uint32_t tables_program(Tables *tables, const Expression *expression)
{
    return tables_program_in(tables, expression, MIEN_ENTITY_STORE);
}

mien_amount tables_amount(Tables *tables, const Expression *expression, double fallback)
{
    if (!expression || expression_is_constant(expression, &fallback)) {
        return (mien_amount){MIEN_NONE, (float)fallback};
    }
    return (mien_amount){tables_program(tables, expression), 0};
}

mien_criterion tables_criterion(Tables *tables, const Criterion *criterion)
{
    mien_criterion record = {.program = tables_program(tables, criterion->expression)};
    record.curve = criterion->curve ? tables_curve(tables, criterion->curve) : MIEN_NONE;
    record.text = tables_string(tables, criterion->text);
    return record;
}
