/* Parses the calls whose arguments are not numbers: questions about the world, such as distance(a,
 * b), and aggregates, such as any(ties, ...). */
#include "compiler/expr/parser.h"
#include "compiler/model/behaviour.h"
#include "mien.h"
#include "runtime/src/format/maths.h"

typedef struct Query {
    const char *name;
    const char *usage;
    mien_opcode opcode;
    uint32_t subjects;
    Type type;
} Query;

/* clang-format off */
#define QUERY(number, name, op_class, subjects, operand, yield, reads, spelling, parameters) \
    {spelling, spelling "(" parameters ")", MIEN_OP_##name, subjects, \
     MIEN_YIELDS_##yield == MIEN_YIELDS_TRUTH ? TYPE_CONDITION : TYPE_NUMBER},

/* An operation that cannot be called has an empty name. */
static const Query queries[] = {
    MIEN_OPERATIONS(MIEN_SKIP_ROW, QUERY)
    /* These calls have no operation of their own. */
    {"tie", "tie(who, whom).model.trait", MIEN_OP_LOAD, 2, TYPE_NUMBER},
    {"score", "score(choice.option)", MIEN_OP_CONSTANT, 0, TYPE_NUMBER},
    {"any", "any(ties, condition)", MIEN_OP_GREATEST, 0, TYPE_CONDITION},
    {"count", "count(perceived, condition)", MIEN_OP_SUM, 0, TYPE_NUMBER},
    {"sum", "sum(memories, value)", MIEN_OP_SUM, 0, TYPE_NUMBER},
    {"max", "max(ties, value)", MIEN_OP_GREATEST, 0, TYPE_NUMBER},
};
/* clang-format on */

/* Counts only those that can be called. Null past the last. */
static const Query *query_at(size_t index)
{
    for (size_t i = 0; i < G_N_ELEMENTS(queries); i++) {
        if (*queries[i].name && index-- == 0) {
            return &queries[i];
        }
    }
    return NULL;
}

const char *query_usage(size_t index)
{
    const Query *query = query_at(index);
    return query ? query->usage : NULL;
}

const char *query_name(size_t index)
{
    const Query *query = query_at(index);
    return query ? query->name : NULL;
}

/* Gives the collection that is the call's first argument, or MIEN_OVER_NOTHING. */
static mien_collection collection_ahead(const Parser *parser)
{
    const char *const *names = field_spec(FIELD_EACH)->keywords;
    Token next = token_after(parser->token);
    for (int i = 0; names[i] && (token_is(next, ",") || token_is(next, ")")); i++) {
        if (token_is(parser->token, names[i])) {
            return (mien_collection)(MIEN_OVER_TIES + i);
        }
    }
    return MIEN_OVER_NOTHING;
}

static void parse_aggregate(Parser *parser, const Query *query, Token name)
{
    Step step = {query->opcode, .over = collection_ahead(parser)};
    if (step.over == MIEN_OVER_NOTHING) {
        parser_missing_name(parser, NAME_COLLECTION, "ties, memories or perceived");
        return;
    }
    parser_check_subject(parser, step.who, name.start);
    parser->token = token_after(parser->token);
    bool counts = token_is(name, "any") || token_is(name, "count");
    mien_collection outer = parser->context.item;
    uint32_t first = parser->steps->len;
    parser->context.item = step.over;
    if (counts && token_is(parser->token, ")")) {
        parser_emit(parser, (Step){MIEN_OP_CONSTANT, .constant = 1});
    } else {
        parser_expect(parser, ",");
        parser_expect_type(parser, parse_argument(parser), counts ? TYPE_CONDITION : TYPE_NUMBER,
                           query->name);
    }
    parser_recover(parser);
    parser->context.item = outer;
    if (!parser->failed) {
        step.body =
            expression_of(parser->builder, parser->attribute,
                          &g_array_index(parser->steps, Step, first), parser->steps->len - first);
    }
    g_array_set_size(parser->steps, first);
    parser_emit(parser, step);
}

/* Gives each random() its own salt, so that two calls draw different numbers. The salt comes from
 * the text and the ids around it, and not from the line or file, so moving a definition changes no
 * draw. */
static uint32_t random_salt(const Parser *parser, Token name)
{
    const Attribute *attribute = parser->attribute;
    uint64_t key = mien_mix(mien_id_of(attribute->text), (uint64_t)(name.start - attribute->text));
    key = mien_mix(key, mien_id_of(attribute_name(attribute)));
    for (const Node *node = attribute->node; node->parent; node = node->parent) {
        const Attribute *id = node_attribute(node, field_named(node->element, "id"));
        uint64_t place = !id && node->element == ELEMENT_RULE ? node_fingerprint(node) : 0;
        bool is_ordered = !id && node->parent->parent;
        for (const Node *at = node->parent->first_child; is_ordered && at != node; at = at->next) {
            place += at->element == node->element;
        }
        key = mien_mix(key, id ? mien_id_of(id->text) : place);
    }
    return (uint32_t)key;
}

static void parse_question(Parser *parser, const Query *query, Token name)
{
    Step step = {query->opcode, .other = {MIEN_NOBODY, NULL}};
    mien_operand operand = mien_operand_of(query->opcode);
    if (query->subjects > 0) {
        step.who = parse_subject(parser);
    }
    if (operand == MIEN_OPERAND_WORD) {
        parser_expect(parser, ",");
        step.word = parse_word(parser, NAME_ACTION_WORD);
    }
    if (query->subjects > 1 || (step.word && token_is(parser->token, ","))) {
        parser_expect(parser, ",");
        step.other = parse_subject(parser);
    }
    step.number = operand == MIEN_OPERAND_SALT ? random_salt(parser, name) : MIEN_NONE;
    parser_emit(parser, step);
}

bool parse_query(Parser *parser, Token name, Type *type)
{
    const Query *query = queries;
    while (query < queries + G_N_ELEMENTS(queries) && !token_is(name, query->name)) {
        query++;
    }
    if (query == queries + G_N_ELEMENTS(queries) ||
        (token_is(name, "max") && collection_ahead(parser) == MIEN_OVER_NOTHING)) {
        return false;
    }
    if (query->opcode == MIEN_OP_LOAD) {
        *type = parse_tie(parser);
        return true;
    }
    if (query->opcode == MIEN_OP_CONSTANT) {
        parse_score(parser);
    } else if (mien_class_of(query->opcode) == MIEN_CLASS_AGGREGATE) {
        parse_aggregate(parser, query, name);
    } else if (mien_operand_of(query->opcode) == MIEN_OPERAND_STATUS) {
        parse_status_query(parser, query->opcode);
    } else {
        parse_question(parser, query, name);
    }
    if (query->subjects == 0) {
        parser_close_bracket(parser);
    } else {
        parser_close_subjects(parser);
        /* `tied(a, b) is boss` is a mistake for `tie(a, b) is boss`, but it does name the role. */
        if (parser->names && parser_accept(parser, "is")) {
            parse_role_test(parser, (Step){.opcode = MIEN_OP_TIED});
        }
    }
    *type = query->type;
    return true;
}
