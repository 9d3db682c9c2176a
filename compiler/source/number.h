/* Reads numbers as people type them, and writes them, in the same way in every locale. */
#ifndef COMPILER_SOURCE_NUMBER_H
#define COMPILER_SOURCE_NUMBER_H

#include "compiler/source/diagnostics.h"

typedef enum NumberFlags {
    NUMBER_PLAIN = 0,
    NUMBER_TIME = 1,          /* may end in ms, s, min, h or d */
    NUMBER_COMMA_IS_MARK = 2, /* other numbers in the file show that 1,000 means one */
    NUMBER_IS_SECONDS = 4     /* it must be a time, so the hint for a bad one is about times */
} NumberFlags;

typedef enum NumberResult { NUMBER_OK, NUMBER_INVALID, NUMBER_AMBIGUOUS } NumberResult;

/* Parses all of `text` as one number. It is ambiguous if its comma could group thousands. */
NumberResult number_parse(const char *text, NumberFlags flags, double *value);

/* The same, but reports a failure at `place`. */
bool number_read(const char *text, NumberFlags flags, double *value, Place place,
                 Diagnostics *diagnostics);

/* Whether the first mark in a number is `mark`, and stands where it could group thousands. */
bool could_group_thousands(const char *text, char mark);

/* Reads the unsigned number at the start of `text`, as an expression spells it: with a decimal
 * point, and perhaps a unit of time. Gives its length in bytes, or 0 if there is none. */
size_t number_scan(const char *text, double *value);

/* Gives the length in bytes of the minus sign or en dash at the start of `text`, or 0. */
size_t minus_length(const char *text);

/* This is returned by value, so that a call can be an argument: number_text(x).text */
typedef struct NumberText {
    char text[64];
} NumberText;

/* Writes up to nine significant digits, which is enough for any float. */
NumberText number_text(double value);

/* Rounds to `decimals`, and writes no trailing zeros and no minus sign on zero. */
NumberText number_rounded(double value, int decimals);

#endif
