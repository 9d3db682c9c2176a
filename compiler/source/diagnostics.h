/* Errors and warnings as data. The compiler prints nothing, and leaves that to its caller.
 * docs/reference/diagnostics.md explains each code. */
#ifndef COMPILER_SOURCE_DIAGNOSTICS_H
#define COMPILER_SOURCE_DIAGNOSTICS_H

#include "compiler/source/place.h"

typedef enum Severity { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

/* Build pipelines match on the text of these codes, so it must never change. */
#define DIAGNOSTIC_CODES(X)                                                                        \
    X(UNREADABLE, "unreadable", ERROR)                                                             \
    X(ENCODING, "encoding", ERROR)                                                                 \
    X(BAD_XML, "bad-xml", ERROR)                                                                   \
    X(RAW_LESS_THAN, "raw-less-than", ERROR)                                                       \
    X(DOCTYPE, "doctype", ERROR)                                                                   \
    X(VERSION, "version", ERROR)                                                                   \
    X(UNKNOWN_ELEMENT, "unknown-element", ERROR)                                                   \
    X(UNKNOWN_ATTRIBUTE, "unknown-attribute", ERROR)                                               \
    X(MISSING, "missing", ERROR)                                                                   \
    X(STRAY_TEXT, "stray-text", ERROR)                                                             \
    X(BAD_ID, "bad-id", ERROR)                                                                     \
    X(BAD_NUMBER, "bad-number", ERROR)                                                             \
    X(BAD_VALUE, "bad-value", ERROR)                                                               \
    X(OUT_OF_RANGE, "out-of-range", ERROR)                                                         \
    X(MISPLACED, "misplaced", ERROR)                                                               \
    X(BAD_CSV, "bad-csv", ERROR)                                                                   \
    X(DUPLICATE, "duplicate", ERROR)                                                               \
    X(UNKNOWN_NAME, "unknown-name", ERROR)                                                         \
    X(CYCLE, "cycle", ERROR)                                                                       \
    X(BAD_LINK, "bad-link", ERROR)                                                                 \
    X(COMPETING_OVERRIDES, "competing-overrides", ERROR)                                           \
    X(SYNTAX, "syntax", ERROR)                                                                     \
    X(TYPE, "type", ERROR)                                                                         \
    X(NO_TARGET, "no-target", ERROR)                                                               \
    X(WRONG_SCOPE, "wrong-scope", ERROR)                                                           \
    X(READ_ONLY, "read-only", ERROR)                                                               \
    X(CONFLICTING_SETS, "conflicting-sets", ERROR)                                                 \
    X(LIMIT, "limit", ERROR)                                                                       \
    X(BAD_BLOB, "bad-blob", ERROR)                                                                 \
    X(CANNOT_FIT, "cannot-fit", ERROR)                                                             \
    X(STALE_WEIGHTS, "stale-weights", ERROR)                                                       \
    X(BAD_TRANSLATION, "bad-translation", ERROR)                                                   \
    X(UNKNOWN_COLUMN, "unknown-column", WARNING)                                                   \
    X(MIXED_DRIFT, "mixed-drift", WARNING)                                                         \
    X(NO_TERMS, "no-terms", WARNING)                                                               \
    X(CONSTANT_CLASH, "constant-clash", WARNING)                                                   \
    X(REPEATED, "repeated", WARNING)                                                               \
    X(LOOSE_FIT, "loose-fit", WARNING)                                                             \
    X(NO_EFFECT, "no-effect", WARNING)                                                             \
    X(UNREACHABLE_GOAL, "unreachable-goal", WARNING)                                               \
    X(RULED_OUT, "ruled-out", WARNING)                                                             \
    X(UNINTERRUPTIBLE, "uninterruptible", WARNING)                                                 \
    X(WRONG_SORT, "wrong-sort", WARNING)                                                           \
    X(RESERVED_ID, "reserved-id", WARNING)                                                         \
    X(ZERO_DIVISOR, "zero-divisor", WARNING)                                                       \
    X(UNTRAINED, "untrained", WARNING)                                                             \
    X(UNTRANSLATED, "untranslated", WARNING)                                                       \
    X(MISMATCHED_TRANSLATION, "mismatched-translation", WARNING)                                   \
    X(SUMMARY_ROW, "summary-row", WARNING)                                                         \
    X(LONE_LINE, "lone-line", WARNING)

typedef enum Code {
#define X(name, text, severity) CODE_##name,
    DIAGNOSTIC_CODES(X)
#undef X
        CODE_COUNT
} Code;

typedef struct Diagnostic {
    Code code;
    Severity severity;
    char *path;
    uint32_t file_order;
    uint32_t offset;
    Position position;
    char *message;
    char *hint;
    char *excerpt;
    uint32_t excerpt_indent;
} Diagnostic;

typedef struct Diagnostics {
    GPtrArray *list; /* of Diagnostic */
    uint32_t errors;
    uint32_t warnings;
    uint64_t suggestion_work; /* how much of the budget in suggest.h is spent */
    GHashTable *left_out;     /* lower-case ids of elements that were reported and skipped */
} Diagnostics;

Diagnostics *diagnostics_new(void);
void diagnostics_free(Diagnostics *diagnostics);

/* Adds a diagnostic. The caller must then give it a hint. */
Diagnostic *report(Diagnostics *diagnostics, Place place, Code code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void hint(Diagnostic *diagnostic, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Reports that `what` exceeds its limit, which is `limit` of `unit`. */
void report_limit(Diagnostics *diagnostics, Place place, const char *what, uint32_t limit,
                  const char *unit);

/* Sorts the diagnostics by file and position, and drops exact repeats. */
void diagnostics_finish(Diagnostics *diagnostics);

const char *code_text(Code code);
const char *severity_text(Severity severity);

/* Gives "file:line:column: error: message [code]", then the source line, a caret and the hint. */
char *diagnostic_format(const Diagnostic *diagnostic);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagnostics, diagnostics_free)

#endif
