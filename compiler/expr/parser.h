/* What the parts of the expression parser share. */
#ifndef COMPILER_EXPR_PARSER_H
#define COMPILER_EXPR_PARSER_H

#include "compiler/expr/expression.h"
#include "compiler/expr/lexer.h"
#include "compiler/expr/words.h"

/* TYPE_UNKNOWN is what an error leaves behind; it fits anywhere, so as to draw no more. */
typedef enum Type { TYPE_UNKNOWN, TYPE_NUMBER, TYPE_CONDITION } Type;

/* A part of the expression whose code has been written. */
typedef struct Operand {
    Type type;
    const char *start;
    uint32_t first_step;
} Operand;

typedef struct Parser {
    Project *project;
    const Attribute *attribute;
    Context context;
    Token token;
    GArray *steps;
    uint32_t depth;
    bool failed;
    bool lost;       /* after a syntax error, the rest cannot be made sense of */
    GArray *offsets; /* of each byte of the text; empty until a place is asked for */
} Parser;

/* parser.c */

Place parser_place(const Parser *parser, const char *at);

/* Marks the expression as failed. Give the result a hint. */
Diagnostic *parser_error(Parser *parser, const char *at, Code code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* After either, the rest of the text is passed over. */
void parser_syntax_error(Parser *parser, const char *expected);
void parser_lose_track(Parser *parser);

bool parser_accept(Parser *parser, const char *spelling);
void parser_expect(Parser *parser, const char *spelling);
void parser_emit(Parser *parser, Step step);

Type parse_whole(Parser *parser);
Operand parse_argument(Parser *parser);

/* `user` names what wants the operand, for the message. */
void parser_expect_type(Parser *parser, Operand operand, Type type, const char *user);

/* subjects.c */

/* What starts with a name that has just been read and is no call; or with `tie(`. */
Type parse_name(Parser *parser, Token token);
Type parse_tie(Parser *parser);

Who parse_subject(Parser *parser);
const char *parse_word(Parser *parser, WordUse use);

/* Reports a subject that there is none of here. */
void parser_check_subject(Parser *parser, Who who, const char *at);

/* queries.c */

/* Reads the rest of a call, after its `(`. False, having read nothing, if it is no query. */
bool parse_query(Parser *parser, Token name, Type *type);

/* Null past the last. */
const char *query_name(size_t index);
const char *query_usage(size_t index);

/* option_score.c */

/* Reads the argument of score(). */
void parse_score(Parser *parser);

/* functions.c */

/* Writes the code for a call whose arguments' code has been written. */
Type call_function(Parser *parser, Token name, const Operand *arguments, uint32_t count);

#endif
