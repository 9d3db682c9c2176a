/* What expression.c, which has the grammar, shares with functions.c, which has the calls. */
#ifndef COMPILER_PARSER_H
#define COMPILER_PARSER_H

#include "compiler/expression.h"
#include "compiler/lexer.h"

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

Place parser_place(const Parser *parser, const char *at);

/* Marks the expression as failed. Give the result a hint. */
Diagnostic *parser_error(Parser *parser, const char *at, Code code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

void parser_emit(Parser *parser, Step step);

/* `user` names what wants the operand, for the message. */
void parser_expect_type(Parser *parser, Operand operand, Type type, const char *user);

/* Writes the code for a call whose arguments' code has been written. */
Type call_function(Parser *parser, Token name, const Operand *arguments, uint32_t count);

#endif
