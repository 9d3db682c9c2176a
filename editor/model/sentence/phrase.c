/* Turns an expression's syntax tree into the pieces of a sentence, in the order written. */
#include "compiler/expr/lexer.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"
#include "editor/model/sentence/private.h"

#include <glib/gi18n.h>
#include <math.h>

/* A longer expression is shown as it was typed, since nobody could read it as a sentence. */
enum { LONGEST_IN_WORDS = 1000 };

/* What an operand inherits from the expression around it. */
typedef struct Around {
    Stretch cut;
    const Trait *scale;
} Around;

/* An argument of a call, or a part of a test with `is`: an operand, or else one or two tokens. */
typedef struct Item {
    const Syntax *operand;
    Piece piece;
    bool is_self;
} Item;

/* How calls read. {N} is an argument, and [a|b] is b if the first argument is self. */
static const struct {
    const char *name;
    guint items;
    const char *pattern;
} calls[] = {
    {"sees", 2, N_("{0} can see {1}")},
    {"distance", 2, N_("the distance between {0} and {1}")},
    {"tied", 2, N_("{0} [has|have] a tie to {1}")},
    {"tie", 4, N_("{0} {2} the {3} of {1}")},
    {"present", 1, N_("{0} [is|are] present")},
    {"busy", 1, N_("{0} [is|are] busy")},
    {"doing", 2, N_("{0} [is|are] doing {1}")},
    {"doing", 3, N_("{0} [is|are] doing {1} to {2}")},
    {"users", 1, N_("the number who are using {0}")},
    {"has", 2, N_("{0} [has|have] the status {1}")},
    {"has", 3, N_("{0} [has|have], toward {1}, the status {2}")},
    {"stacks", 2, N_("the stacks that {0} [has|have] of {1}")},
    {"strength", 2, N_("how strongly {0} [has|have] {1}")},
    {"score", 1, N_("the score of {0}")},
    {"any", 1, N_("they have any {0}")},
    {"any", 2, N_("they have any {0} where ( {1} )")},
    {"count", 1, N_("the number of their {0}")},
    {"count", 2, N_("the number of their {0} where ( {1} )")},
    {"sum", 2, N_("the total over their {0} of ( {1} )")},
    {"if", 3, N_("( if {0} then {1} or else {2} )")},
    {"min", 2, N_("the lesser of ( {0} , {1} )")},
    {"max", 2, N_("the greatest of ( {0} , {1} )")},
    {"abs", 1, N_("the size of ( {0} )")},
    {"floor", 1, N_("( {0} , rounded down )")},
    {"clamp", 3, N_("( {0} , kept between {1} and {2} )")},
};

static const char *const plain_values[][2] = {
    {"event.amount", N_("how great the event is")},
    {"event.confidence", N_("how far it is believed")},
    {"event.age", N_("the age of the event")},
    {"it.amount", N_("how great it was")},
    {"it.confidence", N_("how well it is remembered")},
    {"it.age", N_("its age")},
    {"random", N_("a random number from 0 to 1")},
    {"now", N_("the time")},
    {"elapsed", N_("the time spent on it")},
    {"true", N_("always")},
    {"false", N_("never")},
};

static void add_operand(const Phrase *phrase, const Syntax *syntax, Around around);

const char *operator_words(mien_opcode opcode, const Trait *compared)
{
    static const char *const words[] = {
        [MIEN_OP_ADD] = N_("plus"),         [MIEN_OP_SUBTRACT] = N_("minus"),
        [MIEN_OP_MULTIPLY] = N_("times"),   [MIEN_OP_DIVIDE] = N_("divided by"),
        [MIEN_OP_MIN] = N_("and"),          [MIEN_OP_MAX] = N_("or"),
        [MIEN_OP_LESS] = N_("is below"),    [MIEN_OP_LESS_EQUAL] = N_("is at most"),
        [MIEN_OP_GREATER] = N_("is above"), [MIEN_OP_GREATER_EQUAL] = N_("is at least"),
        [MIEN_OP_EQUAL] = N_("is exactly"), [MIEN_OP_NOT_EQUAL] = N_("is not"),
    };
    return opcode == MIEN_OP_EQUAL && compared && compared->values ? _("is") : _(words[opcode]);
}

char *degree_words(double degree)
{
    static const struct {
        double degree;
        const char *words;
    } usual[] = {{0.25, N_("a little more")},  {0.5, N_("more")},  {1, N_("much more")},
                 {-0.25, N_("a little less")}, {-0.5, N_("less")}, {-1, N_("much less")}};
    for (size_t i = 0; i < G_N_ELEMENTS(usual); i++) {
        if (fabs(degree - usual[i].degree) < 1e-4) {
            return g_strdup(_(usual[i].words));
        }
    }
    return g_strdup_printf(degree > 0 ? _("up to %s%% more") : _("up to %s%% less"),
                           number_rounded(100 * fabs(degree), 2).text);
}

char *number_words(const char *text)
{
    return *text == '-' ? g_strconcat("\u2212", text + 1, NULL) : g_strdup(text);
}

static Stretch stretch_of(const Phrase *phrase, const char *start, const char *end)
{
    return (Stretch){(uint32_t)(start - phrase->tree->text), (uint32_t)(end - phrase->tree->text)};
}

static Piece piece_for(const Phrase *phrase, PieceKind kind, const Syntax *syntax, Around around)
{
    return (Piece){kind, .field = phrase->field,
                   .stretch = stretch_of(phrase, syntax->start, syntax->end), .cut = around.cut,
                   .trait = around.scale};
}

static char *text_of(const Syntax *syntax)
{
    return g_strndup(syntax->start, (size_t)(syntax->end - syntax->start));
}

static char *token_text(Token token)
{
    return g_strndup(token.start, token.length);
}

/* ---- Traits --------------------------------------------------------------------------------- */

static const Name *trait_name_in(const SyntaxTree *tree, const Syntax *syntax)
{
    bool is_tie = syntax->kind == SYNTAX_CALL && token_is(token_at(syntax->start), "tie");
    if (!is_tie && (syntax->kind != SYNTAX_NAME || syntax->is_condition)) {
        return NULL;
    }
    const Name *name = syntax_name_in(tree, syntax->start, syntax->end);
    while (name && name->kind != NAME_TRAIT && name->kind != NAME_TIE_TRAIT) {
        name = syntax_name_in(tree, name->start + 1, syntax->end);
    }
    return name && name->start + name->length == syntax->end ? name : NULL;
}

const Trait *trait_read_by(const SyntaxTree *tree, const Syntax *syntax)
{
    const Name *name = syntax ? trait_name_in(tree, syntax) : NULL;
    return name ? (const Trait *)name->named : NULL;
}

bool add_reading(const Phrase *phrase, const Syntax *syntax, Piece piece)
{
    const Voice *voice = &phrase->sentence->voice;
    bool is_low = piece.kind == PIECE_POLE && syntax->kind == SYNTAX_PREFIX &&
                  token_is(token_at(syntax->start), "-");
    syntax = is_low ? syntax->operand : syntax;
    const Name *name = trait_name_in(phrase->tree, syntax);
    if (!name || !name->named) {
        return false;
    }
    g_autofree char *who = NULL;
    g_autofree char *other = NULL;
    if (name->kind == NAME_TIE_TRAIT) {
        Token first = token_after(token_after(token_at(syntax->start)));
        who = token_text(first);
        other = token_text(token_after(token_after(first)));
    } else if (name->start > syntax->start) {
        who = g_strndup(syntax->start, (size_t)(name->start - syntax->start) - 1);
    }
    Reading reading = {(const Trait *)name->named, who ? who : "self", other};
    if (!who && reading.trait->model->scope == MIEN_OF_TIES) {
        reading.other = "target";
    }
    piece.trait = reading.trait;
    piece.is_reading = true;
    piece.text = piece.kind == PIECE_POLE ? pole_words(voice, reading, is_low, false)
                                          : reading_words(voice, reading);
    add_piece(phrase->sentence, piece);
    return true;
}

/* ---- "More if greedy" ----------------------------------------------------------------------- */

static bool is_operation(const Syntax *syntax, mien_opcode opcode)
{
    return syntax->kind == SYNTAX_BINARY && syntax->opcode == opcode;
}

static double unsigned_number(const Syntax *syntax)
{
    return syntax->kind == SYNTAX_NUMBER ? token_at(syntax->start).number : 0;
}

/* Adds a factor of the form (1 + 0.5 * trait), or returns false if it has another form. */
static bool add_sway(const Phrase *phrase, const Syntax *factor, Around around)
{
    const Syntax *sum = factor->kind == SYNTAX_BRACKETS ? factor->operand : NULL;
    if (!sum || !(is_operation(sum, MIEN_OP_ADD) || is_operation(sum, MIEN_OP_SUBTRACT)) ||
        unsigned_number(sum->operand) != 1 || !is_operation(sum->operand->next, MIEN_OP_MULTIPLY)) {
        return false;
    }
    const Syntax *weight = sum->operand->next->operand;
    const Syntax *pole = weight->next;
    bool is_low = pole->kind == SYNTAX_PREFIX && token_is(token_at(pole->start), "-");
    const Trait *trait = trait_read_by(phrase->tree, is_low ? pole->operand : pole);
    if (!trait || unsigned_number(weight) <= 0) {
        return false;
    }
    Piece piece = piece_for(phrase, PIECE_DEGREE, factor, (Around){around.cut, trait});
    piece.degree =
        unsigned_number(weight) * trait_extent(trait) * (sum->opcode == MIEN_OP_ADD ? 1 : -1);
    piece.pole = stretch_of(phrase, pole->start, pole->end);
    piece.text = degree_words(piece.degree);
    add_words(phrase->sentence, ",", -1);
    add_piece(phrase->sentence, piece);
    add_words(phrase->sentence, _("if"), -1);
    piece.kind = PIECE_POLE;
    return add_reading(phrase, pole, piece);
}

/* ---- Calls and tests ------------------------------------------------------------------------ */

static Piece name_piece(const Phrase *phrase, Token token, bool starts_clause)
{
    const Voice *voice = &phrase->sentence->voice;
    const char *end = token.start + token.length;
    g_autofree char *word = token_text(token);
    const Name *name = syntax_name_in(phrase->tree, token.start, end);
    Piece piece = {PIECE_WORDS, .field = phrase->field,
                   .stretch = stretch_of(phrase, token.start, end)};
    if (name && name->kind != NAME_SUBJECT) {
        piece.kind = PIECE_NAME;
        piece.names = name->kind == NAME_CHOICE ? NAME_OPTION : name->kind;
        piece.text = name_words(name->length == token.length ? name->named : NULL, word);
    } else if (name || (is_expression_word(word) && !same_id(word, "event"))) {
        piece.kind = PIECE_SUBJECT;
        piece.text = subject_words(voice, word, starts_clause ? CASE_SUBJECT : CASE_OBJECT);
    } else {
        piece.text = is_pronoun(word) ? subject_words(voice, word, CASE_OBJECT)
                                      : keyword_words(voice, FIELD_EACH, word);
    }
    return piece;
}

static Item is_item(const Phrase *phrase, Token *token, const GArray *before)
{
    const char *start = token->start;
    bool is_negated = token_is(token_after(*token), "not");
    bool is_plural = before->len > 0 && g_array_index(before, Item, 0).is_self;
    *token = is_negated ? token_after(*token) : *token;
    const char *positive = is_plural ? _("are") : _("is");
    const char *negative = is_plural ? _("are not") : _("is not");
    return (Item){.piece = {PIECE_IS, g_strdup(is_negated ? negative : positive), phrase->field,
                            .stretch = stretch_of(phrase, start, token->start + token->length)}};
}

static GArray *list_items(const Phrase *phrase, const Syntax *syntax, Around around)
{
    GArray *items = g_array_new(false, false, sizeof(Item));
    const Syntax *operand = syntax->operand;
    Token token = token_at(syntax->start);
    bool is_test = syntax->kind == SYNTAX_NAME;
    bool wants_subject = !token_is(token, "distance") && !token_is(token, "users");
    for (token = is_test ? token : token_after(token);
         token.kind != TOKEN_END && token.start < syntax->end;) {
        Item item = {.operand = NULL};
        if (operand && token.start >= operand->start) {
            item.operand = operand;
            token = token_at(operand->end);
            operand = operand->next;
            g_array_append_val(items, item);
            continue;
        }
        if (token_is(token, "is")) {
            item = is_item(phrase, &token, items);
        } else if (token.kind == TOKEN_NAME && !token_is(token_after(token), "(")) {
            item.piece = name_piece(phrase, token, wants_subject && items->len == 0);
            item.is_self = token_is(token, "self");
        }
        if (is_test && items->len == 2 && item.piece.kind == PIECE_SUBJECT) {
            item.piece.kind = PIECE_NAME;
            item.piece.names = NAME_ENTITY_WORD;
        }
        if (is_test && items->len == 2 && item.piece.names == NAME_EVENT_WORD) {
            g_array_index(items, Item, 0).piece.kind = PIECE_WORDS;
        }
        item.piece.cut = around.cut;
        if (item.piece.text) {
            g_array_append_val(items, item);
        }
        token = token_after(token);
    }
    return items;
}

static void add_item(const Phrase *phrase, GArray *items, guint index, Around around)
{
    Item *item = &g_array_index(items, Item, index);
    if (item->operand) {
        add_operand(phrase, item->operand, around);
    } else {
        add_piece(phrase->sentence, item->piece);
    }
}

static void add_pattern(const Phrase *phrase, const char *pattern, GArray *items, Around around)
{
    g_auto(GStrv) words = g_strsplit(pattern, " ", 0);
    for (char **word = words; *word; word++) {
        const char *rest = *word;
        if (*rest == '{') {
            add_item(phrase, items, (guint)(rest[1] - '0'), around);
            rest += strlen("{0}");
        } else if (*rest == '[') {
            const char *form = g_array_index(items, Item, 0).is_self ? strchr(rest, '|') : rest;
            add_words(phrase->sentence, form + 1, (gssize)strcspn(form + 1, "|]"));
            rest = strchr(rest, ']') + 1;
        }
        add_words(phrase->sentence, rest, -1);
    }
}

static void add_call_or_test(const Phrase *phrase, const Syntax *syntax, Around around)
{
    Token name = token_at(syntax->start);
    bool is_call = syntax->kind == SYNTAX_CALL;
    g_autoptr(GArray) items = list_items(phrase, syntax, around);
    for (size_t i = 0; is_call && i < G_N_ELEMENTS(calls); i++) {
        if (token_is(name, calls[i].name) && items->len == calls[i].items) {
            add_pattern(phrase, _(calls[i].pattern), items, around);
            return;
        }
    }
    add_words(phrase->sentence, name.start, is_call ? (gssize)name.length : 0);
    add_words(phrase->sentence, is_call ? "(" : "", -1);
    for (guint i = 0; i < items->len; i++) {
        add_words(phrase->sentence, is_call && i > 0 ? "," : "", -1);
        add_item(phrase, items, i, around);
    }
    add_words(phrase->sentence, is_call ? ")" : "", -1);
}

/* Returns what an aggregate goes through, or `otherwise` for any other operand. */
static mien_collection collection_of(const Syntax *syntax, mien_collection otherwise)
{
    const char *const *names = field_spec(FIELD_EACH)->keywords;
    Token argument = token_after(token_after(token_at(syntax->start)));
    for (int i = 0; syntax->kind == SYNTAX_CALL && names[i]; i++) {
        if (token_is(argument, names[i])) {
            return (mien_collection)(MIEN_OVER_TIES + i);
        }
    }
    return otherwise;
}

static void add_named(const Phrase *phrase, const Syntax *syntax, Around around)
{
    Token first = token_at(syntax->start);
    Piece piece =
        piece_for(phrase, syntax->is_condition ? PIECE_CONDITION : PIECE_VALUE, syntax, around);
    if (add_reading(phrase, syntax, piece)) {
        return;
    }
    bool is_one_word = first.start + first.length == syntax->end;
    bool is_bare_call =
        syntax->kind == SYNTAX_CALL && token_is(token_after(token_after(first)), ")");
    for (size_t i = 0; (is_one_word || is_bare_call) && i < G_N_ELEMENTS(plain_values); i++) {
        piece.text =
            token_is(first, plain_values[i][0]) ? g_strdup(_(plain_values[i][1])) : piece.text;
    }
    if (piece.text || is_one_word || trait_name_in(phrase->tree, syntax)) {
        piece.text = piece.text ? piece.text : text_of(syntax);
        g_strdelimit(piece.text, around.scale && around.scale->values ? "_" : "", ' ');
        add_piece(phrase->sentence, piece);
    } else {
        mien_collection outer = phrase->sentence->over;
        phrase->sentence->over = collection_of(syntax, outer);
        add_call_or_test(phrase, syntax, around);
        phrase->sentence->over = outer;
    }
}

/* ---- Operators ------------------------------------------------------------------------------ */

static void add_binary(const Phrase *phrase, const Syntax *syntax, Around around)
{
    const Syntax *left = syntax->operand;
    const Syntax *right = left->next;
    Around of_left = around;
    Around of_right = around;
    if (mien_class_of(syntax->opcode) == MIEN_CLASS_COMPARISON) {
        of_left.scale = trait_read_by(phrase->tree, right);
        of_right.scale = trait_read_by(phrase->tree, left);
    } else {
        bool commutes = syntax->opcode != MIEN_OP_SUBTRACT && syntax->opcode != MIEN_OP_DIVIDE;
        of_left.cut = commutes ? stretch_of(phrase, left->start, right->start) : (Stretch){0, 0};
        of_right.cut = stretch_of(phrase, left->end, right->end);
    }
    if (left != phrase->left_out) {
        add_operand(phrase, left, of_left);
    }
    if (syntax->opcode == MIEN_OP_MULTIPLY && add_sway(phrase, right, of_right)) {
        return;
    }
    if (left != phrase->left_out) {
        add_piece(phrase->sentence,
                  (Piece){PIECE_OPERATOR, g_strdup(operator_words(syntax->opcode, of_right.scale)),
                          phrase->field, stretch_of(phrase, left->end, right->start), of_right.cut,
                          of_right.scale, .opcode = syntax->opcode});
    }
    add_operand(phrase, right, of_right);
}

static void add_prefix(const Phrase *phrase, const Syntax *syntax, Around around)
{
    Token sign = token_at(syntax->start);
    const char *words = token_is(sign, "-") ? _("minus") : _("plus");
    Stretch stretch = stretch_of(phrase, syntax->start, syntax->operand->start);
    add_piece(phrase->sentence,
              (Piece){PIECE_NOT, g_strdup(syntax->is_condition ? _("it is false that") : words),
                      phrase->field, stretch, .cut = stretch});
    /* `not a above b` denies the whole comparison, which the words alone would not show. */
    bool needs_brackets = syntax->operand->kind == SYNTAX_BINARY;
    add_words(phrase->sentence, needs_brackets ? "(" : "", -1);
    add_operand(phrase, syntax->operand, around);
    add_words(phrase->sentence, needs_brackets ? ")" : "", -1);
}

static void add_operand(const Phrase *phrase, const Syntax *syntax, Around around)
{
    if (syntax->kind == SYNTAX_NUMBER) {
        g_autofree char *text = text_of(syntax);
        Piece piece = piece_for(phrase, PIECE_NUMBER, syntax, around);
        piece.text = number_words(text);
        add_piece(phrase->sentence, piece);
    } else if (syntax->kind == SYNTAX_BRACKETS) {
        add_words(phrase->sentence, "(", -1);
        add_operand(phrase, syntax->operand, around);
        add_words(phrase->sentence, ")", -1);
    } else if (syntax->kind == SYNTAX_PREFIX) {
        add_prefix(phrase, syntax, around);
    } else if (syntax->kind == SYNTAX_BINARY) {
        add_binary(phrase, syntax, around);
    } else {
        add_named(phrase, syntax, around);
    }
}

void add_expression(const Phrase *phrase, const Trait *scale, bool is_optional)
{
    Stretch whole = {0, (uint32_t)strlen(phrase->tree->text)};
    Around around = {is_optional ? whole : (Stretch){0, 0}, scale};
    if (phrase->tree->root && whole.end <= LONGEST_IN_WORDS) {
        add_operand(phrase, phrase->tree->root, around);
    } else {
        add_piece(phrase->sentence, (Piece){PIECE_CODE, g_strdup(phrase->tree->text), phrase->field,
                                            whole, .cut = around.cut});
    }
}
