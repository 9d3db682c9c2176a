/* Splits an expression into numbers, names and signs. */
#include "compiler/expr/lexer.h"

#include "compiler/source/number.h"
#include "compiler/source/text.h"

static size_t name_length(const char *text)
{
    size_t length = identifier_length(text);
    while (length > 0 && text[length] == '.' && identifier_length(text + length + 1) > 0) {
        length += 1 + identifier_length(text + length + 1);
    }
    return length;
}

static size_t sign_length(const char *text)
{
    bool is_pair = (strchr("<>=!", text[0]) && text[1] == '=') ||
                   (strchr("&|", text[0]) && text[1] == text[0]);
    return is_pair ? 2 : (size_t)(g_utf8_next_char(text) - text);
}

Token token_at(const char *text)
{
    Token token = {TOKEN_END, skip_spaces(text), 0, 0};
    if (*token.start == '\0') {
        return token;
    }
    token.kind = TOKEN_NUMBER;
    token.length = number_scan(token.start, &token.number);
    if (token.length == 0) {
        token.kind = TOKEN_NAME;
        token.length = name_length(token.start);
    }
    if (token.length == 0) {
        token.kind = TOKEN_SIGN;
        token.length = sign_length(token.start);
    }
    return token;
}

Token token_after(Token token)
{
    return token_at(token.start + token.length);
}

bool token_is(Token token, const char *spelling)
{
    if (strcmp(spelling, "-") == 0) {
        return token.kind == TOKEN_SIGN && minus_length(token.start) > 0;
    }
    return token.length == strlen(spelling) &&
           g_ascii_strncasecmp(token.start, spelling, token.length) == 0;
}
