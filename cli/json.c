/* Writes JSON values to standard output as they come. */
#include "cli/json.h"

#include "compiler/source/number.h"

#include <math.h>
#include <stdio.h>

enum { DECIMALS = 6 };

static void write_string(const char *text)
{
    g_autofree char *repaired =
        g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
    putchar('"');
    for (const char *at = repaired ? repaired : text; *at; at++) {
        if (*at == '"' || *at == '\\') {
            printf("\\%c", *at);
        } else if (g_ascii_iscntrl(*at)) {
            printf("\\u%04x", (unsigned)*at);
        } else {
            putchar(*at);
        }
    }
    putchar('"');
}

static void begin_value(Json *json, const char *key)
{
    if (json->needs_comma) {
        putchar(',');
    }
    if (key) {
        write_string(key);
        putchar(':');
    }
    json->needs_comma = true;
}

void json_open(Json *json, const char *key, char bracket)
{
    begin_value(json, key);
    putchar(bracket);
    json->needs_comma = false;
    json->depth++;
}

void json_close(Json *json, char bracket)
{
    putchar(bracket);
    json->needs_comma = --json->depth > 0;
    if (json->depth == 0) {
        putchar('\n');
    }
}

void json_text(Json *json, const char *key, const char *text)
{
    begin_value(json, key);
    if (text) {
        write_string(text);
    } else {
        fputs("null", stdout);
    }
}

void json_number(Json *json, const char *key, double number)
{
    begin_value(json, key);
    fputs(isfinite(number) ? number_rounded(number, DECIMALS).text : "null", stdout);
}

void json_bool(Json *json, const char *key, bool value)
{
    begin_value(json, key);
    fputs(value ? "true" : "false", stdout);
}
