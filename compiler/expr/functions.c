/* The functions of numbers that an expression can call. */
#include "compiler/expr/curves.h"
#include "compiler/expr/parser.h"
#include "compiler/source/suggest.h"

typedef struct Function {
    const char *name;
    const char *usage;
    uint32_t least;
    uint32_t most;
    mien_opcode opcode;
    mien_shape shape; /* for MIEN_OP_CURVE */
} Function;

static const Function functions[] = {
    {"min", "min(a, b, ...)", 2, UINT32_MAX, MIEN_OP_MIN, 0},
    {"max", "max(a, b, ...)", 2, UINT32_MAX, MIEN_OP_MAX, 0},
    {"abs", "abs(x)", 1, 1, MIEN_OP_ABS, 0},
    {"floor", "floor(x)", 1, 1, MIEN_OP_FLOOR, 0},
    {"mod", "mod(x, divisor)", 2, 2, MIEN_OP_MODULO, 0},
    {"clamp", "clamp(x, least, most)", 3, 3, MIEN_OP_CLAMP, 0},
    {"if", "if(condition, then, otherwise)", 3, 3, MIEN_OP_SELECT, 0},
    {"step", "step(x, at)", 1, 2, MIEN_OP_CURVE, MIEN_STEP},
    {"linear", "linear(x, from, to)", 1, 3, MIEN_OP_CURVE, MIEN_LINEAR},
    {"power", "power(x, exponent, from, to)", 1, 4, MIEN_OP_CURVE, MIEN_POWER},
    {"logistic", "logistic(x, middle, steepness)", 1, 3, MIEN_OP_CURVE, MIEN_LOGISTIC},
    {"bell", "bell(x, middle, width)", 1, 3, MIEN_OP_CURVE, MIEN_BELL},
    {"points", "points(x, input, output, input, output, ...)", 5, UINT32_MAX, MIEN_OP_CURVE,
     MIEN_POLYLINE},
};

const char *function_usage(size_t index)
{
    return index < G_N_ELEMENTS(functions) ? functions[index].usage
                                           : query_usage(index - G_N_ELEMENTS(functions));
}

static const Function *find_function(Parser *parser, Token name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        if (token_is(name, functions[i].name)) {
            return &functions[i];
        }
    }
    g_autofree char *wanted = g_strndup(name.start, name.length);
    Suggestion suggestion = {.wanted = wanted};
    g_autoptr(GString) advice = g_string_new("the functions are:");
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        suggestion_offer(&suggestion, functions[i].name);
        g_string_append_printf(advice, " %s", functions[i].name);
    }
    for (size_t i = 0; query_name(i); i++) {
        suggestion_offer(&suggestion, query_name(i));
        if (strcmp(query_name(i), "max") != 0) {
            g_string_append_printf(advice, " %s", query_name(i));
        }
    }
    hint_suggestion(
        parser_error(parser, name.start, CODE_UNKNOWN_NAME, "there is no function '%s'", wanted),
        &suggestion, advice->str);
    return NULL;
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

/* Takes the code of a curve's settings back out, as numbers. */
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
    const Curve *curve = curve_make(parser->project, &settings, parser_place(parser, name.start));
    parser->failed |= !curve;
    parser_emit(parser, (Step){MIEN_OP_CURVE, .curve = curve});
}

/* Puts the operation after each argument but the first, so that any number needs little stack. */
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
    const Function *function = find_function(parser, name);
    if (!function) {
        return TYPE_UNKNOWN;
    }
    if (count < function->least || count > function->most) {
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
