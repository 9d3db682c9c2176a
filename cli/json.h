/* Streams JSON to standard output, so that memory use does not grow with the size of the result. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <stdbool.h>

typedef struct Json {
    int depth;
    bool needs_comma;
} Json;

/* `key` is null inside an array. Closing the outermost bracket ends the line. */
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);

/* Null text, and a number that is not finite, are written as null. */
void json_text(Json *json, const char *key, const char *text);
void json_number(Json *json, const char *key, double number);
void json_bool(Json *json, const char *key, bool value);

#endif
