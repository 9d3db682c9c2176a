/* Splits an expression into tokens, one at a time. */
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

/* Gives the first token at or after `text`. A name includes its dots. Any character that starts
 * neither a number nor a name is a sign. */
Token token_at(const char *text);
Token token_after(Token token);

/* Ignores letter case. The spelling "-" matches every kind of minus sign. */
bool token_is(Token token, const char *spelling);

#endif
