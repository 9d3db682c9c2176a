/* Expressions give the right values, their mistakes are explained, and their names are found. */
#include "compiler/expr/names.h"
#include "tests/support/content.h"

#include <math.h>

static const char *const inputs = "<trait id='a' start='0.5'/><trait id='b' start='-0.25'/>"
                                  "<trait id='gold' min='0' max='1000' start='300'/>";

static Compilation *try_formula(const char *formula)
{
    return try_body(
        format("<model id='m'>%s<trait id='f' formula='%s'/></model>", inputs, formula));
}

/* ---- Random expressions, each built together with its value --------------------------------- */

enum { OR = 1, AND, NOT, COMPARISON, SUM, PRODUCT, ATOM };

typedef struct Piece {
    const char *text;
    float value;
    int binding;
} Piece;

static int draw(GRand *random, int count)
{
    return g_rand_int_range(random, 0, count);
}

static float truth(bool condition)
{
    return condition ? 1 : 0;
}

/* Brackets are added only where they are needed, so that precedence is tested. */
static const char *operand(Piece piece, int binding)
{
    return piece.binding < binding ? format("(%s)", piece.text) : piece.text;
}

static Piece join(Piece left, const char *sign, Piece right, int binding, float value)
{
    const char *text =
        format("%s %s %s", operand(left, binding), sign, operand(right, binding + 1));
    return (Piece){text, isfinite(value) && fabsf(value) >= 1e-30f ? value : 0, binding};
}

static Piece draw_number(GRand *random, int depth);

static Piece draw_comparison(GRand *random, int depth)
{
    static const char *const signs[] = {"above", ">",       "below", "&lt;", "at least",
                                        ">=",    "at most", "&lt;=", "==",   "!="};
    Piece a = draw_number(random, depth);
    Piece b = draw(random, 4) ? draw_number(random, depth) : a;
    bool greater = a.value > b.value;
    bool less = a.value < b.value;
    const bool results[] = {
        greater,  greater,           less,           less, !less, !less, !greater,
        !greater, !less && !greater, less || greater};
    int which = draw(random, G_N_ELEMENTS(signs));
    return join(a, signs[which], b, COMPARISON, truth(results[which]));
}

static Piece draw_condition(GRand *random, int depth)
{
    int kind = depth > 0 ? draw(random, 4) : 0;
    if (kind == 0) {
        return draw_comparison(random, depth - 1);
    }
    Piece a = draw_condition(random, depth - 1);
    if (kind == 1) {
        return (Piece){format("not %s", operand(a, NOT)), truth(a.value == 0), NOT};
    }
    Piece b = draw_condition(random, depth - 1);
    return kind == 2 ? join(a, "and", b, AND, truth(a.value != 0 && b.value != 0))
                     : join(a, "or", b, OR, truth(a.value != 0 || b.value != 0));
}

static Piece draw_call(GRand *random, int depth, Piece a, Piece b)
{
    Piece c = draw_number(random, depth);
    const char *three = format("%s, %s, %s", a.text, b.text, c.text);
    switch (draw(random, 6)) {
    case 0:
        return (Piece){format("min(%s)", three), fminf(fminf(a.value, b.value), c.value), ATOM};
    case 1:
        return (Piece){format("max(%s,%s)", a.text, b.text), fmaxf(a.value, b.value), ATOM};
    case 2:
        return (Piece){format("abs(%s)", a.text), fabsf(a.value), ATOM};
    case 3:
        return (Piece){format("-%s", operand(a, ATOM)), -a.value, ATOM};
    case 4:
        return (Piece){format("clamp(%s)", three), fminf(fmaxf(a.value, b.value), c.value), ATOM};
    default:
        c = draw_condition(random, depth);
        return (Piece){format("if(%s, %s, %s)", c.text, a.text, b.text),
                       c.value != 0 ? a.value : b.value, ATOM};
    }
}

static Piece draw_number(GRand *random, int depth)
{
    static const Piece atoms[] = {
        {"a", 0.5f, ATOM},   {"M.B", -0.25f, ATOM}, {"self.m.gold", 300, ATOM},
        {"0", 0, ATOM},      {".7", 0.7f, ATOM},    {"30%", 0.3f, ATOM},
        {"2min", 120, ATOM}, {"3", 3, ATOM},        {"1e20", 1e20f, ATOM},
    };
    if (depth <= 0) {
        return atoms[draw(random, G_N_ELEMENTS(atoms))];
    }
    Piece a = draw_number(random, draw(random, depth));
    Piece b = draw_number(random, depth - 1);
    switch (draw(random, 7)) {
    case 0:
        return join(a, "+", b, SUM, a.value + b.value);
    case 1:
        return join(b, "-", a, SUM, b.value - a.value);
    case 2:
        return join(a, "*", b, PRODUCT, a.value * b.value);
    case 3:
        return join(b, "/", a, PRODUCT, a.value == 0 ? 0 : b.value / a.value);
    default:
        return draw_call(random, depth - 1, a, b);
    }
}

TEST_EACH(random_expressions_give_what_plain_arithmetic_gives, 10)
{
    enum { COUNT = 150 };
    GRand *random = scratch_random(_i);
    Piece pieces[COUNT];
    GString *xml = scratch_string(inputs);
    for (int i = 0; i < COUNT; i++) {
        pieces[i] = (i % 3 ? draw_number : draw_condition)(random, 1 + i % 5);
        g_string_append_printf(xml, "<trait id='f%d' formula='%s'/>\n", i, pieces[i].text);
    }
    Actor actor = actor_from(compile_body(format("<model id='m'>%s</model>", xml->str)), NULL);
    for (int i = 0; i < COUNT; i++) {
        expect_near(value_of(actor, format("m.f%d", i)), pieces[i].value, 0, pieces[i].text);
    }
}

/* ---- Spellings and faults ------------------------------------------------------------------- */

static const struct {
    const char *formula;
    double value;
} values[] = {
    {"1 / 0 + 2", 2},
    {"1e30 * 1e30", 0},
    {"1e-20 * 1e-20", 0},
    {"0,7", 0.7},
    {"max(0,7)", 7},
    {"2 \u2212 \u22121", 3},
    {"1h + 2 min + 3s + 500ms + 1d", 90123.5},
    {"A ABOVE 0 AND NOT false", 1},
    {"(a above 0) == (b above 0)", 0},
    {"a&#10;+&#9;b", 0.25},
    {"step(a) + step(a, 0.6)", 1},
    {"linear(gold, 100, 900)", 0.25},
    {"power(a, 3)", 0.125},
    {"logistic(b, -0.25, 3)", 0.5},
    {"bell(a, 0, 0.5)", 0.60653066},
    {"points(b, -1, 0, 0, 1, 1, 0)", 0.75},
};

TEST_EACH(each_spelling_has_its_value, G_N_ELEMENTS(values))
{
    Actor actor = actor_from(blob_of(try_formula(values[_i].formula)), NULL);
    assert_near(value_of(actor, "m.f"), values[_i].value, 1e-6);
}

static const char *const faults[][3] = {
    {"a +", "syntax", "ends too soon"},
    {"(a + b", "syntax", "')'"},
    {"a b", "syntax", "expected an operator, not 'b'"},
    {"a * 0,5", "syntax", "write decimals with a point"},
    {"a > 0 &amp;&amp; b > 0", "syntax", "write 'and'"},
    {"a = 1", "syntax", "=="},
    {"abs(a, b)", "syntax", "abs(x)"},
    {"pow(a)", "syntax", "pow(x, exponent)"},
    {"sqr(a)", "unknown-name", "'sqrt'"},
    {"min()", "syntax", "0 arguments"},
    {"max(a, min())", "syntax", "0 arguments"},
    {"mxa(a, b)", "unknown-name", "'max'"},
    {"glod + 1", "unknown-name", "'m.gold'"},
    {"nan", "unknown-name", "'nan'"},
    {"1,000", "bad-number", "ambiguous"},
    {"a + 1e39", "out-of-range", "too large"},
    {"a + (b above 0)", "type", "needs a number"},
    {"a and b above 0", "type", "needs a condition"},
    {"0 below a below 1", "type", "join comparisons with 'and'"},
    {"if(a above 0, 1, true)", "type", "needs a number"},
    {"step(a, b)", "type", "plain numbers"},
    {"linear(a, 1, 1)", "bad-value", "the same"},
    {"points(a, 1, 0, 0, 1)", "bad-value", "must rise"},
    {"target.m.a", "no-target", "no target here"},
    {"f + 1", "cycle", "m.f -> m.f"},
    {"a < 1", "raw-less-than", "'below'"},
    {"a <= 1", "raw-less-than", "'at most'"},
    {"a > 0 && b > 0", "bad-xml", "'and'"},
};

TEST_EACH(each_fault_gives_one_error_that_says_what_to_do, G_N_ELEMENTS(faults))
{
    only_problem(try_formula(faults[_i][0]), faults[_i][1], faults[_i][2]);
}

TEST(a_formula_is_clamped_only_if_it_has_a_range)
{
    Actor actor = actor_from(compile_body("<model id='m'><trait id='free' formula='-50'/>"
                                          "<trait id='held' formula='free' min='-2'/></model>"),
                             NULL);
    ck_assert_float_eq(value_of(actor, "m.free"), -50);
    ck_assert_float_eq(value_of(actor, "m.held"), -2);
}

/* ---- Names ---------------------------------------------------------------------------------- */

/* Lists each name as kind:text, with a question mark if the project has no such definition. */
static const char *names_in(const char *text)
{
    static const char *const kinds[] = {[NAME_TRAIT] = "trait",
                                        [NAME_TIE_TRAIT] = "tie",
                                        [NAME_SUBJECT] = "subject",
                                        [NAME_ENTITY_WORD] = "entity",
                                        [NAME_EVENT_WORD] = "event",
                                        [NAME_ACTION_WORD] = "action",
                                        [NAME_ROLE] = "role",
                                        [NAME_CHOICE] = "choice",
                                        [NAME_OPTION] = "option",
                                        [NAME_TALLY] = "tally",
                                        [NAME_COLLECTION] = "collection"};
    const Compilation *compilation =
        try_body("<model id='m'><trait id='a'/></model><model id='t' scope='tie'><trait id='b'/>"
                 "</model><character id='tom'/><role id='boss'/><action id='hit'/>"
                 "<choice id='c'><option id='o'/></choice>");
    g_autoptr(GArray) names = expression_names(compilation->project, NULL, NULL, text);
    ck_assert_str_eq(problems_of(compilation), "");
    GString *list = scratch_string("");
    for (guint i = 0; i < names->len; i++) {
        const Name *name = &g_array_index(names, Name, i);
        g_string_append_printf(list, "%s:%.*s%s ", kinds[name->kind], (int)name->length,
                               name->start, name->named || name->length == 0 ? "" : "?");
    }
    return g_strchomp(list->str);
}

static const char *const named[][2] = {
    {"1,5 h", ""},
    {"M.A + self.m.a * Tom.m.a", "trait:M.A trait:m.a subject:Tom trait:m.a"},
    {"tie(self, tom).t.b above 0 or tie(tom, it) is not boss",
     "subject:tom tie:t.b subject:tom role:boss"},
    {"doing(target, hit, tom) and tom is thing and actor is brave",
     "action:hit subject:tom subject:tom entity:brave?"},
    {"any(memories, it is hit and any(ties, it is tom) and it.age above event.amount)",
     "event:hit entity:tom"},
    {"score(c.o) + fights.count + guard1.m.a",
     "choice:c option:c.o tally:fights? subject:guard1? trait:m.a"},
    /* The names after a mistake are still found. */
    {"m.a && m.a = = m.a) ? mxa(m.a m.a", "trait:m.a trait:m.a trait:m.a trait:m.a trait:m.a"},
    {"any(memories, 1 2, it is hit) it is tom", "event:hit entity:tom"},
    {"busy(tom, hero) or doing(self hit)", "subject:tom subject:hero? action:hit"},
    {"tied(tom tom) is boss", "subject:tom subject:tom role:boss"},
    /* Text that ends too soon gives the kind of name that could come next. */
    {"", "trait:"},
    {"abs(m.a +", "trait:m.a trait:"},
    {"distance(self,", "subject:"},
    {"distance(self", ""},
    {"tie(self, target).", "tie:"},
    {"count(", "collection:"},
    {"score(", "option:"},
    {"any(memories, it is not", "event:"},
};

TEST_EACH(the_parser_records_each_name_and_what_it_is, G_N_ELEMENTS(named))
{
    ck_assert_str_eq(names_in(named[_i][0]), named[_i][1]);
}

TEST(names_are_found_past_the_limit_of_nesting)
{
    g_autofree char *opening = g_strnfill((gsize)10 * MAX_DEPTH, '(');
    g_autofree char *closing = g_strnfill((gsize)10 * MAX_DEPTH, ')');
    ck_assert_str_eq(names_in(format("%sm.a%s + tom.m.a", opening, closing)),
                     "trait:m.a subject:tom trait:m.a");
}
