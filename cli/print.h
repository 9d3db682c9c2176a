/* What every command prints: errors, diagnostics, its status, and text from users' files. */
#ifndef CLI_PRINT_H
#define CLI_PRINT_H

#include "cli/command.h"
#include "cli/json.h"

#include <stdio.h>

/* Prints "mien: ..." to standard error, and returns EXIT_USAGE. */
ExitCode complain(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The message of the latest complaint, for a report to repeat. */
const char *last_complaint(void);

void print_diagnostics(const Diagnostics *diagnostics);

/* Adds the keys "ok" and "diagnostics", for every file loaded, to an object that is open. */
void write_status(Json *json, const Invocation *invocation, ExitCode code);

/* With --json, prints an object of only those two keys. Returns `code`. */
ExitCode finish_with_status(const Invocation *invocation, ExitCode code);

/* Reports a TRACE_ERROR, and returns the exit code that goes with it. */
ExitCode finish_with_trace_error(const Invocation *invocation, const GError *error);

/* Prints text with control characters blanked, so that a file cannot drive the terminal, and pads
 * it to `width` columns. */
void print_padded(const char *text, int width);

/* Prints `before` as it is, then the text likewise, and ends the line. */
void print_line(const char *before, const char *text);

/* Draws a bar on standard error, which must be a terminal. It goes once all the plays are done. */
void print_progress(uint64_t done, uint64_t total);

/* The number of terminal columns that the text takes. */
int text_width(const char *text);

#endif
