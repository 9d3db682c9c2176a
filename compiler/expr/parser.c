/* The grammar of an expression: operands, and operators by precedence climbing. */
#include "compiler/expr/parser.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"

#include <float.h>
#include <math.h>

typedef enum Precedence {
    PRECEDENCE_OR = 1,
    PRECEDENCE_AND,
    PRECEDENCE_NOT,
    PRECEDENCE_COMPARE,
    PRECEDENCE_SUM,
    PRECEDENCE_PRODUCT,
    PRECEDENCE_SIGN
} Precedence;

typedef struct Operator {
    const char *spelling;
    const char *second_word;
    Precedence precedence;
    mien_opcode opcode;
} Operator;

static const Operator operators[] = {
    {"or", NULL, PRECEDENCE_OR, MIEN_OP_MAX},
    {"and", NULL, PRECEDENCE_AND, MIEN_OP_MIN},
    {"<", NULL, PRECEDENCE_COMPARE, MIEN_OP_LESS},
    {"below", NULL, PRECEDENCE_COMPARE, MIEN_OP_LESS},
    {"<=", NULL, PRECEDENCE_COMPARE, MIEN_OP_LESS_EQUAL},
    {"at", "most", PRECEDENCE_COMPARE, MIEN_OP_LESS_EQUAL},
    {">", NULL, PRECEDENCE_COMPARE, MIEN_OP_GREATER},
    {"above", NULL, PRECEDENCE_COMPARE, MIEN_OP_GREATER},
    {">=", NULL, PRECEDENCE_COMPARE, MIEN_OP_GREATER_EQUAL},
    {"at", "least", PRECEDENCE_COMPARE, MIEN_OP_GREATER_EQUAL},
    {"==", NULL, PRECEDENCE_COMPARE, MIEN_OP_EQUAL},
    {"!=", NULL, PRECEDENCE_COMPARE, MIEN_OP_NOT_EQUAL},
    /* These are only for named values. Any other `is` is part of an operand. */
    {"is", "not", PRECEDENCE_COMPARE, MIEN_OP_NOT_EQUAL},
    {"is", NULL, PRECEDENCE_COMPARE, MIEN_OP_EQUAL},
    {"+", NULL, PRECEDENCE_SUM, MIEN_OP_ADD},
    {"-", NULL, PRECEDENCE_SUM, MIEN_OP_SUBTRACT},
    {"*", NULL, PRECEDENCE_PRODUCT, MIEN_OP_MULTIPLY},
    {"/", NULL, PRECEDENCE_PRODUCT, MIEN_OP_DIVIDE},
};

/* Parses an operand and then every operator that binds at least as tightly as `loosest`. */
static Operand parse_operations(Parser *parser, Precedence loosest);

void parser_init(Parser *parser, Builder *builder, const Attribute *attribute, Context context)
{
    *parser = (Parser){builder,
                       attribute,
                       context,
                       token_at(attribute->text),
                       .steps = g_array_new(false, false, sizeof(Step)),
                       .offsets = g_array_new(false, false, sizeof(uint32_t))};
}

void parser_clear(Parser *parser)
{
    g_array_unref(parser->steps);
    g_array_unref(parser->offsets);
}

/* ---- Errors --------------------------------------------------------------------------------- */

Place parser_place(const Parser *parser, const char *at)
{
    const Attribute *attribute = parser->attribute;
    if (parser->offsets->len == 0) {
        attribute_offsets(attribute, parser->offsets);
    }
    size_t index = MIN((size_t)(at - attribute->text), parser->offsets->len - 1);
    return (Place){attribute_writer(attribute)->source,
                   g_array_index(parser->offsets, uint32_t, index)};
}

void parser_give_up(Parser *parser)
{
    parser->failed = true;
    parser->lost = true;
    parser->is_malformed = true;
    parser->token = token_at(strchr(parser->token.start, '\0'));
}

Diagnostic *parser_error(Parser *parser, const char *at, Code code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    parser->failed = true;
    return report(parser->builder->diagnostics, parser_place(parser, at), code, "%s", message);
}

/* Gives the hint for an unexpected token, which is often a habit from another language. */
static const char *advice_for(Token token)
{
    static const char *const habits[][2] = {
        {"&&", "write 'and'"},
        {"||", "write 'or'"},
        {"!", "write 'not'"},
        {"=", "write == to compare"},
        {"?", "write if(condition, then, otherwise)"},
        {"^", "multiply it out, or use power(x, exponent) for x in 0..1"},
        {",", "in an expression a comma only separates arguments: write decimals with a point"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(habits); i++) {
        if (token_is(token, habits[i][0])) {
            return habits[i][1];
        }
    }
    return "an expression joins numbers and traits with + - * /, above, below, and, or, not";
}

void parser_syntax_error(Parser *parser, const char *expected)
{
    Token token = parser->token;
    parser->is_malformed = true;
    if (parser->lost || (parser->names && token.kind != TOKEN_END)) {
        parser->failed = true;
        return;
    }
    if (token.kind == TOKEN_END) {
        hint(parser_error(parser, token.start, CODE_SYNTAX, "the expression ends too soon"),
             "add %s", expected);
    } else {
        hint(parser_error(parser, token.start, CODE_SYNTAX, "expected %s, not '%.*s'", expected,
                          (int)token.length, token.start),
             "%s", advice_for(token));
    }
    parser_give_up(parser);
}

void parser_missing_name(Parser *parser, NameKind kind, const char *expected)
{
    if (parser->token.kind == TOKEN_END && !parser->lost) {
        parser_record(parser, kind, parser->token.start, 0);
    }
    parser_syntax_error(parser, expected);
}

void parser_expect_type(Parser *parser, Operand operand, Type type, const char *user)
{
    if (parser->lost || operand.type == type || operand.type == TYPE_UNKNOWN) {
        return;
    }
    if (type == TYPE_NUMBER) {
        hint(parser_error(parser, operand.start, CODE_TYPE,
                          "'%s' needs a number, and this is a condition", user),
             "use if(condition, 1, 0) to make it a number; join comparisons with 'and'");
    } else {
        hint(parser_error(parser, operand.start, CODE_TYPE,
                          "'%s' needs a condition, and this is a number", user),
             "compare it, as in 'x above 0.5'");
    }
}

/* ---- Operands ------------------------------------------------------------------------------- */

void parser_emit(Parser *parser, Step step)
{
    g_array_append_val(parser->steps, step);
}

bool parser_accept(Parser *parser, const char *spelling)
{
    bool matches = token_is(parser->token, spelling);
    if (matches) {
        parser->token = token_after(parser->token);
    }
    return matches;
}

void parser_expect(Parser *parser, const char *spelling)
{
    if (!parser_accept(parser, spelling)) {
        g_autofree char *expected = g_strdup_printf("'%s'", spelling);
        parser_syntax_error(parser, expected);
    }
}

void parser_close_bracket(Parser *parser)
{
    parser_recover(parser);
    parser_expect(parser, ")");
}

static Type emit_number(Parser *parser, double value, const char *start)
{
    if (fabs(value) > FLT_MAX) {
        hint(parser_error(parser, start, CODE_OUT_OF_RANGE, "this number is too large"),
             "expressions work in 32-bit floats, up to about 3e38");
    }
    bool fits = fabs(value) >= MIEN_MIN_MAGNITUDE && fabs(value) <= FLT_MAX;
    parser_emit(parser, (Step){MIEN_OP_CONSTANT, .constant = fits ? (float)value : 0});
    return TYPE_NUMBER;
}

static Operand parse_nested(Parser *parser, Precedence loosest)
{
    if (parser->depth >= MAX_DEPTH && !parser->lost) {
        report_limit(parser->builder->diagnostics, parser_place(parser, parser->token.start),
                     "this expression", MAX_DEPTH, "levels of nesting");
        parser->too_deep_at = parser->token.start;
        parser_give_up(parser);
    }
    parser->depth++;
    Operand operand = parse_operations(parser, loosest);
    parser->depth--;
    return operand;
}

Operand parse_argument(Parser *parser)
{
    return parse_nested(parser, PRECEDENCE_OR);
}

static Type parse_call(Parser *parser, Token name)
{
    Type type = TYPE_UNKNOWN;
    if (parse_query(parser, name, &type)) {
        return parser->lost ? TYPE_UNKNOWN : type;
    }
    g_autoptr(GArray) arguments = g_array_new(false, false, sizeof(Operand));
    if (!token_is(parser->token, ")")) {
        do {
            Operand argument = parse_argument(parser);
            g_array_append_val(arguments, argument);
        } while (parser_accept(parser, ","));
    }
    parser_close_bracket(parser);
    if (parser->lost) {
        return TYPE_UNKNOWN;
    }
    return call_function(parser, name, (const Operand *)(void *)arguments->data, arguments->len);
}

static Type parse_signed(Parser *parser, bool negate)
{
    Operand operand = parse_nested(parser, PRECEDENCE_SIGN);
    parser_expect_type(parser, operand, TYPE_NUMBER, negate ? "-" : "+");
    if (!negate || parser->failed) {
        return TYPE_NUMBER;
    }
    Step *first = &g_array_index(parser->steps, Step, operand.first_step);
    if (parser->steps->len == operand.first_step + 1 && first->opcode == MIEN_OP_CONSTANT) {
        first->constant = 0 - first->constant;
    } else {
        parser_emit(parser, (Step){.opcode = MIEN_OP_NEGATE});
    }
    return TYPE_NUMBER;
}

static Type parse_operand(Parser *parser)
{
    Token token = parser->token;
    if (parser_accept(parser, "-") || parser_accept(parser, "+")) {
        return parse_signed(parser, token_is(token, "-"));
    }
    if (parser_accept(parser, "not")) {
        parser_expect_type(parser, parse_nested(parser, PRECEDENCE_NOT), TYPE_CONDITION, "not");
        parser_emit(parser, (Step){.opcode = MIEN_OP_NOT});
        return TYPE_CONDITION;
    }
    if (parser_accept(parser, "(")) {
        Type type = parse_nested(parser, PRECEDENCE_OR).type;
        parser_close_bracket(parser);
        return type;
    }
    if (token.kind != TOKEN_NUMBER && token.kind != TOKEN_NAME) {
        parser_missing_name(parser, NAME_TRAIT, "a number, a trait or '('");
        return TYPE_UNKNOWN;
    }
    parser->token = token_after(token);
    if (token.kind == TOKEN_NUMBER) {
        return emit_number(parser, token.number, token.start);
    }
    return parser_accept(parser, "(") ? parse_call(parser, token) : parse_name(parser, token);
}

/* ---- Operators ------------------------------------------------------------------------------ */

static const Operator *accept_operator(Parser *parser, Precedence loosest)
{
    for (size_t i = 0; i < G_N_ELEMENTS(operators); i++) {
        const Operator *candidate = &operators[i];
        if (candidate->precedence < loosest || !token_is(parser->token, candidate->spelling)) {
            continue;
        }
        Token next = token_after(parser->token);
        if (!candidate->second_word || token_is(next, candidate->second_word)) {
            parser->token = candidate->second_word ? token_after(next) : next;
            return candidate;
        }
    }
    return NULL;
}

const char *operator_spelling(mien_opcode opcode)
{
    const Operator *found = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(operators); i++) {
        bool is_for_numbers = strcmp(operators[i].spelling, "is") != 0;
        found = operators[i].opcode == opcode && is_for_numbers ? &operators[i] : found;
    }
    if (found && found->second_word) {
        return opcode == MIEN_OP_LESS_EQUAL ? "at most" : "at least";
    }
    return found ? found->spelling : NULL;
}

static Type operand_type(const Operator *binary, Operand left)
{
    bool is_equality = binary->opcode == MIEN_OP_EQUAL || binary->opcode == MIEN_OP_NOT_EQUAL;
    bool takes_conditions =
        binary->precedence <= PRECEDENCE_AND || (is_equality && left.type == TYPE_CONDITION);
    return takes_conditions ? TYPE_CONDITION : TYPE_NUMBER;
}

/* `leaf` is what the left side reads, if that has named values. */
static Operand parse_right(Parser *parser, const Operator *binary, const Trait *leaf)
{
    const Trait *outer = parser->context.values;
    bool compares = binary->precedence == PRECEDENCE_COMPARE;
    parser->context.values = compares ? leaf : outer;
    Operand right = parse_operations(parser, binary->precedence + 1);
    parser->context.values = outer;
    if (compares && leaf) {
        check_comparable(parser, leaf, right);
    }
    return right;
}

static Operand parse_operations(Parser *parser, Precedence loosest)
{
    Operand left = {TYPE_UNKNOWN, parser->token.start, parser->steps->len};
    left.type = parse_operand(parser);
    parser_record_operand(parser, left, MIEN_OP_CONSTANT);
    for (;;) {
        const char *left_end = parser->token.start;
        const Trait *leaf = named_leaf_of(parser, left);
        const Operator *binary =
            leaf || !token_is(parser->token, "is") ? accept_operator(parser, loosest) : NULL;
        if (!binary) {
            return left;
        }
        Operand right = parse_right(parser, binary, leaf);
        parser_expect_type(parser, left, operand_type(binary, left), binary->spelling);
        parser_expect_type(parser, right, operand_type(binary, left), binary->spelling);
        Step step = {.opcode = binary->opcode};
        if (binary->precedence == PRECEDENCE_AND || binary->opcode == MIEN_OP_ADD ||
            binary->opcode == MIEN_OP_SUBTRACT) {
            step = (Step){binary->opcode,
                          .sides = {left.start, left_end, right.start, parser->token.start}};
        }
        parser_emit(parser, step);
        left.type = binary->precedence <= PRECEDENCE_COMPARE ? TYPE_CONDITION : TYPE_NUMBER;
        parser_record_operand(parser, left, binary->opcode);
    }
}

void parser_recover(Parser *parser)
{
    while (parser->names && parser->token.kind != TOKEN_END && !token_is(parser->token, ")")) {
        Token token = parser->token;
        parser->is_malformed = true;
        bool can_start_operand = token.kind != TOKEN_SIGN || token_is(token, "(");
        if (!accept_operator(parser, PRECEDENCE_OR) && !can_start_operand) {
            parser->token = token_after(token);
        }
        parse_argument(parser);
    }
}

Type parse_whole(Parser *parser)
{
    const Attribute *attribute = parser->attribute;
    /* A number on its own may be written in any way that a numeric attribute may, such as 0,7. */
    double value = 0;
    if (number_parse(attribute->text, NUMBER_TIME, &value) != NUMBER_INVALID) {
        parser->failed = !number_read(attribute->text, NUMBER_TIME, &value,
                                      attribute_place(attribute), parser->builder->diagnostics);
        parser->token = token_at(strchr(attribute->text, '\0'));
        return emit_number(parser, value, attribute->text);
    }
    Type type = parse_operations(parser, PRECEDENCE_OR).type;
    if (parser->token.kind != TOKEN_END) {
        parser_syntax_error(parser, "an operator");
    }
    return type;
}
