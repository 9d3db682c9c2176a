/* The parser's entry points for compiling. Each attribute is compiled once, and the result is
 * kept. */
#include "compiler/expr/parser.h"

Context context_in(const Model *model, Wanted wanted)
{
    bool is_for_tie = model && model->scope == MIEN_OF_TIES;
    return (Context){model, is_for_tie, wanted, .is_for_tie = is_for_tie,
                     .lacks_self = model && model->scope == MIEN_OF_WORLD};
}

const Expression *expression_of(Builder *builder, const Attribute *attribute, const Step *steps,
                                uint32_t count)
{
    Expression *expression = POOL_NEW(builder->pool, Expression, 1);
    *expression = (Expression){attribute, pool_copy(builder->pool, steps, count * sizeof *steps),
                               .count = count, .number = builder->project->expression_count++};
    for (uint32_t i = 0; i < count; i++) {
        expression->draws |= mien_reads(steps[i].opcode, MIEN_READS_RANDOM);
        expression->read_count +=
            steps[i].body ? steps[i].body->read_count : steps[i].trait != NULL;
    }
    Trait **reads = POOL_NEW(builder->pool, Trait *, expression->read_count);
    expression->reads = reads;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t inner = 0; steps[i].body && inner < steps[i].body->read_count; inner++) {
            *reads++ = steps[i].body->reads[inner];
        }
        if (steps[i].trait) {
            *reads++ = steps[i].trait;
        }
    }
    return expression;
}

static const Expression *compile(Builder *builder, const Attribute *attribute, Context context)
{
    g_auto(Parser) parser;
    parser_init(&parser, builder, attribute, context);
    Operand whole = {parse_whole(&parser), attribute->text, 0};
    if (context.wanted != WANT_VALUE) {
        Type wanted = context.wanted == WANT_NUMBER ? TYPE_NUMBER : TYPE_CONDITION;
        parser_expect_type(&parser, whole, wanted, attribute_name(attribute));
    }
    if (parser.failed) {
        return NULL;
    }
    return expression_of(builder, attribute, &g_array_index(parser.steps, Step, 0),
                         parser.steps->len);
}

bool subject_compile(Builder *builder, const Attribute *attribute, Context context, Who *who)
{
    if (attribute->invalid) {
        return false;
    }
    g_auto(Parser) parser;
    parser_init(&parser, builder, attribute, context);
    *who = parse_subject(&parser);
    if (parser.token.kind != TOKEN_END) {
        parser_syntax_error(&parser, "nothing more");
    }
    return !parser.failed;
}

const Expression *expression_compile(Builder *builder, const Attribute *attribute, Context context)
{
    void *expression = NULL;
    if (attribute && !attribute->invalid &&
        !g_hash_table_lookup_extended(builder->expressions, attribute, NULL, &expression)) {
        expression = (void *)compile(builder, attribute, context);
        g_hash_table_insert(builder->expressions, (void *)attribute, expression);
    }
    return expression;
}
