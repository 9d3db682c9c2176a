/* The functions of numbers that an expression can call. */
#include "compiler/expr/curves.h"
#include "compiler/expr/parser.h"
#include "compiler/source/suggest.h"

typedef struct Function {
    const char *name; /* empty for an operator, which cannot be called */
    const char *usage;
    uint32_t min_arguments;
    uint32_t max_arguments; /* unless the usage ends in "...)", which allows any number more */
    mien_opcode opcode;
    mien_shape shape; /* for MIEN_OP_CURVE */
} Function;

/* clang-format off */
#define FUNCTION(number, name, op_class, arity, operand, yield, slopes, spelling, parameters) \
    {spelling, spelling "(" parameters ")", arity, arity, MIEN_OP_##name, 0},

static const Function functions[] = {
    MIEN_OPERATIONS(FUNCTION, MIEN_SKIP_ROW)
    /* The curves share one operation. Their arguments after the first are settings. */
    {"step", "step(x, at)", 1, 2, MIEN_OP_CURVE, MIEN_STEP},
    {"linear", "linear(x, from, to)", 1, 3, MIEN_OP_CURVE, MIEN_LINEAR},
    {"power", "power(x, exponent, from, to)", 1, 4, MIEN_OP_CURVE, MIEN_POWER},
    {"logistic", "logistic(x, middle, steepness)", 1, 3, MIEN_OP_CURVE, MIEN_LOGISTIC},
    {"bell", "bell(x, middle, width)", 1, 3, MIEN_OP_CURVE, MIEN_BELL},
    {"points", "points(x, input, output, input, output, ...)", 5, 5, MIEN_OP_CURVE, MIEN_POLYLINE},
};
/* clang-format on */

static bool can_take(const Function *function, uint32_t count)
{
    return count >= function->min_arguments &&
           (count <= function->max_arguments || g_str_has_suffix(function->usage, "...)"));
}

const char *function_usage(size_t index)
{
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        if (*functions[i].name && index-- == 0) {
            return functions[i].usage;
        }
    }
    return query_usage(index);
}

static const Function *find_function(Token name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        if (token_is(name, functions[i].name)) {
            return &functions[i];
        }
    }
    return NULL;
}

static void report_unknown_function(Parser *parser, Token name)
{
    g_autofree char *wanted = g_strndup(name.start, name.length);
    Suggestion suggestion = {.wanted = wanted};
    g_autoptr(GString) advice = g_string_new("the functions are:");
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        if (*functions[i].name) {
            suggestion_offer(&suggestion, functions[i].name);
            g_string_append_printf(advice, " %s", functions[i].name);
        }
    }
    for (size_t i = 0; query_name(i); i++) {
        suggestion_offer(&suggestion, query_name(i));
        /* max is also a function of numbers, and so is listed already. */
        if (strcmp(query_name(i), "max") != 0) {
            g_string_append_printf(advice, " %s", query_name(i));
        }
    }
    hint_suggestion(
        parser_error(parser, name.start, CODE_UNKNOWN_NAME, "there is no function '%s'", wanted),
        &suggestion, advice->str);
}

static Type call_if(Parser *parser, const Operand *arguments)
{
    parser_expect_type(parser, arguments[0], TYPE_CONDITION, "if");
    if (arguments[1].type != TYPE_UNKNOWN) {
        parser_expect_type(parser, arguments[2], arguments[1].type, "if");
    }
    parser_emit(parser, (Step){.opcode = MIEN_OP_SELECT});
    return arguments[1].type;
}

/* A curve's settings go in its record, so their constants are moved from the code to `numbers`. */
static bool take_settings(Parser *parser, const Operand *arguments, uint32_t count, GArray *numbers)
{
    for (uint32_t i = 1; i < count; i++) {
        uint32_t end = i + 1 < count ? arguments[i + 1].first_step : parser->steps->len;
        const Step *step = &g_array_index(parser->steps, Step, arguments[i].first_step);
        if (end != arguments[i].first_step + 1 || step->opcode != MIEN_OP_CONSTANT) {
            hint(parser_error(parser, arguments[i].start, CODE_TYPE,
                              "a curve's settings must be plain numbers"),
                 "vary the input instead, as in logistic(x - threshold, 0, 10)");
            return false;
        }
        double number = step->constant;
        g_array_append_val(numbers, number);
    }
    g_array_set_size(parser->steps, parser->steps->len - numbers->len);
    return true;
}

static void call_curve(Parser *parser, Token name, mien_shape shape, const Operand *arguments,
                       uint32_t count)
{
    g_autoptr(GArray) numbers = g_array_new(false, false, sizeof(double));
    if (parser->failed || !take_settings(parser, arguments, count, numbers)) {
        return;
    }
    CurveSettings settings = curve_settings(shape);
    settings.points = numbers;
    for (guint i = 0; shape != MIEN_POLYLINE && i < numbers->len; i++) {
        settings.values[curve_fields(shape)[i]] = g_array_index(numbers, double, i);
    }
    const Curve *curve = curve_make(&settings, parser_place(parser, name.start),
                                    parser->builder->pool, parser->builder->diagnostics);
    parser->failed |= !curve;
    parser_emit(parser, (Step){MIEN_OP_CURVE, .curve = curve});
}

/* Writes min(a, b, c) as min(min(a, b), c), so that the stack stays shallow however many arguments
 * there are. */
static void fold_arguments(Parser *parser, mien_opcode opcode, const Operand *arguments,
                           uint32_t count)
{
    /* After an error an argument may have no code at all. */
    if (parser->failed) {
        return;
    }
    uint32_t first = arguments[1].first_step;
    uint32_t end = parser->steps->len;
    g_autofree Step *steps =
        g_memdup2(&g_array_index(parser->steps, Step, first), (end - first) * sizeof(Step));
    g_array_set_size(parser->steps, first);
    for (uint32_t i = 1; i < count; i++) {
        uint32_t start = arguments[i].first_step;
        uint32_t next = i + 1 < count ? arguments[i + 1].first_step : end;
        g_array_append_vals(parser->steps, steps + (start - first), next - start);
        parser_emit(parser, (Step){.opcode = opcode});
    }
}

Type call_function(Parser *parser, Token name, const Operand *arguments, uint32_t count)
{
    const Function *function = find_function(name);
    if (!function) {
        report_unknown_function(parser, name);
        return TYPE_UNKNOWN;
    }
    if (!can_take(function, count)) {
        hint(parser_error(parser, name.start, CODE_SYNTAX, "'%s' cannot take %u argument%s",
                          function->name, count, count == 1 ? "" : "s"),
             "write %s, with a point for decimals", function->usage);
        return TYPE_UNKNOWN;
    }
    if (function->opcode == MIEN_OP_SELECT) {
        return call_if(parser, arguments);
    }
    for (uint32_t i = 0; i < count; i++) {
        parser_expect_type(parser, arguments[i], TYPE_NUMBER, function->name);
    }
    if (function->opcode == MIEN_OP_CURVE) {
        call_curve(parser, name, function->shape, arguments, count);
        return TYPE_NUMBER;
    }
    if (mien_arity(function->opcode) == 2) {
        fold_arguments(parser, function->opcode, arguments, count);
    } else {
        parser_emit(parser, (Step){.opcode = function->opcode});
    }
    return TYPE_NUMBER;
}
