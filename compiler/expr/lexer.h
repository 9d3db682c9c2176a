/* The tokens of an expression. */
#ifndef COMPILER_EXPR_LEXER_H
#define COMPILER_EXPR_LEXER_H

#include <stdbool.h>
#include <stddef.h>

/* No word is reserved: `and` is an operator only where an operator can stand. */
typedef enum TokenKind { TOKEN_END, TOKEN_NUMBER, TOKEN_NAME, TOKEN_SIGN } TokenKind;

typedef struct Token {
    TokenKind kind;
    const char *start;
    size_t length;
    double number;
} Token;

/* The first token at or after `text`. A name includes its dots. Any other character is a sign. */
Token token_at(const char *text);
Token token_after(Token token);

/* Ignores letter case, and takes every kind of minus sign for "-". */
bool token_is(Token token, const char *spelling);

#endif
