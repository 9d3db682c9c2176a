/* Numbers as people type them, read the same in every locale. */
#ifndef COMPILER_SOURCE_NUMBER_H
#define COMPILER_SOURCE_NUMBER_H

#include "compiler/source/diagnostics.h"

typedef enum NumberFlags {
    NUMBER_PLAIN = 0,
    NUMBER_TIME = 1,          /* may end in ms, s, min, h or d */
    NUMBER_COMMA_IS_MARK = 2, /* its neighbours show that 1,000 means one */
    NUMBER_IS_SECONDS = 4 /* it can only be a time, so the advice for a bad one is about times */
} NumberFlags;

typedef enum NumberResult { NUMBER_OK, NUMBER_INVALID, NUMBER_AMBIGUOUS } NumberResult;

/* Reads the whole of `text`. */
NumberResult number_parse(const char *text, NumberFlags flags, double *value);

/* The same, reporting a failure. */
bool number_read(const char *text, NumberFlags flags, double *value, Place place,
                 Diagnostics *diagnostics);

/* Reads the unsigned number that `text` starts with, as an expression spells it: with a point,
 * and perhaps a time unit. Gives its length in bytes, or 0. */
size_t number_scan(const char *text, double *value);

/* The bytes in the minus sign that `text` starts with, or 0. */
size_t minus_length(const char *text);

/* Returned by value, so that it can be used inside a call: number_text(x).text */
typedef struct NumberText {
    char text[64];
} NumberText;

/* Up to nine significant digits. */
NumberText number_text(double value);

/* Rounded to `decimals`, with no trailing zeros and no minus on zero. */
NumberText number_rounded(double value, int decimals);

#endif
