/* What the files of the expression parser share. It is a recursive descent parser that checks types
 * and writes stack code in one pass. */
#ifndef COMPILER_EXPR_PARSER_H
#define COMPILER_EXPR_PARSER_H

#include "compiler/expr/expression.h"
#include "compiler/expr/lexer.h"
#include "compiler/expr/syntax.h"
#include "compiler/expr/words.h"

/* An operand with an error has TYPE_UNKNOWN. That fits anywhere, so it causes no further errors. */
typedef enum Type { TYPE_UNKNOWN, TYPE_NUMBER, TYPE_CONDITION } Type;

/* A part of the expression whose code has been written. */
typedef struct Operand {
    Type type;
    const char *start;
    uint32_t first_step;
} Operand;

typedef struct Parser {
    Builder *builder;
    const Attribute *attribute;
    Context context;
    Token token;     /* the next one to read */
    GArray *steps;   /* of Step: the code so far */
    GArray *offsets; /* where each byte of the text is in its file; filled on first use */
    uint32_t depth;
    bool failed;
    bool lost; /* a syntax error has ended the parse, and later errors are not reported */
    /* Of Name in a scan, and null when compiling. A scan reads on after a syntax error. */
    GArray *names;
    const char *too_deep_at; /* where the limit of nesting was reached, or null */
    Syntax *syntax;          /* in a scan, the operands that have no parent yet, the last first */
    bool is_malformed;       /* the text breaks the grammar, even if a scan has read on */
} Parser;

/* ---- parser.c ------------------------------------------------------------------------------- */

void parser_init(Parser *parser, Builder *builder, const Attribute *attribute, Context context);
void parser_clear(Parser *parser);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parser, parser_clear)

/* The place in the file of `at`, which points into the attribute's text. */
Place parser_place(const Parser *parser, const char *at);

/* Reports an error and marks the expression as failed. The caller adds the hint. */
Diagnostic *parser_error(Parser *parser, const char *at, Code code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Fails, and skips the rest of the text. */
void parser_give_up(Parser *parser);

/* Reports that the next token is not what is `expected`, and gives up unless this is a scan. */
void parser_syntax_error(Parser *parser, const char *expected);

/* The same where a name should be. If the text has ended, a scan records the kind of name. */
void parser_missing_name(Parser *parser, NameKind kind, const char *expected);

/* In a scan, parses whatever comes before the next unmatched ')', for the names in it. */
void parser_recover(Parser *parser);

/* Reads the next token if it is `spelling`. If it is not, parser_expect reports a syntax error. */
bool parser_accept(Parser *parser, const char *spelling);
void parser_expect(Parser *parser, const char *spelling);

/* Reads the ')' that ends a bracket or a call. */
void parser_close_bracket(Parser *parser);

void parser_emit(Parser *parser, Step step);

Type parse_whole(Parser *parser);
Operand parse_argument(Parser *parser);

/* `user` is the operator, function or attribute that takes the operand, for the message. */
void parser_expect_type(Parser *parser, Operand operand, Type type, const char *user);

/* ---- names.c -------------------------------------------------------------------------------- */

/* Does nothing unless this is a scan. */
void parser_record(Parser *parser, NameKind kind, const char *start, size_t length);

/* ---- syntax.c ------------------------------------------------------------------------------- */

/* Records an operand that has just been read. `opcode` is its binary operator, or MIEN_OP_CONSTANT
 * if it has none. Does nothing unless this is a scan. */
void parser_record_operand(Parser *parser, Operand operand, mien_opcode opcode);

/* Ends a scan. The tree takes its operands and its names. */
SyntaxTree *parser_take_tree(Parser *parser);

/* ---- subjects.c ----------------------------------------------------------------------------- */

/* Parses an operand that starts with `token`, a name that has been read and is not a call. */
Type parse_name(Parser *parser, Token token);

/* Parses what follows `tie(`. */
Type parse_tie(Parser *parser);

/* Parses what follows `is` in a test of a role. `step` has the two ends of the tie. */
Type parse_role_test(Parser *parser, Step step);

Who parse_subject(Parser *parser);

/* Reads the ')' after the last subject of a call. */
void parser_close_subjects(Parser *parser);

/* Reads an id or tag. `kind` is one of the three kinds of word. Null after a syntax error. */
const char *parse_word(Parser *parser, NameKind kind);

/* Reports a subject that the context does not have, such as a target in a choice with none. */
void parser_check_subject(Parser *parser, Who who, const char *at);

/* ---- named_values.c ------------------------------------------------------------------------- */

/* The leaf with named values that the operand just parsed is a read of, or null. */
const Trait *named_leaf_of(const Parser *parser, Operand operand);

/* Reports an operand, just parsed, that has other named values than the leaf. */
void check_comparable(Parser *parser, const Trait *leaf, Operand other);

/* `name` is the text of `token`, which has been read. False if it is not meant as a value. */
bool parse_named_value(Parser *parser, Token token, const char *name);

/* ---- queries.c ------------------------------------------------------------------------------ */

/* Parses the rest of a call, after its '('. If `name` is not a query, reads nothing and is false.
 */
bool parse_query(Parser *parser, Token name, Type *type);

/* These list the queries. They give null past the last one. */
const char *query_name(size_t index);
const char *query_usage(size_t index);

/* ---- statuses.c ----------------------------------------------------------------------------- */

/* Parses a subject, or `tie(a, b)`, and gives whether it was a tie. */
bool parse_holder(Parser *parser, Who *who, Who *other);

/* Parses the arguments of has(), stacks() or strength(). */
void parse_status_query(Parser *parser, mien_opcode opcode);

/* ---- option_score.c ------------------------------------------------------------------------- */

/* Parses the argument of score(). */
void parse_score(Parser *parser);

/* ---- functions.c ---------------------------------------------------------------------------- */

/* Writes the code for a call, after the code of its arguments. */
Type call_function(Parser *parser, Token name, const Operand *arguments, uint32_t count);

#endif
