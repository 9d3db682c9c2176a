/* Prints what `mien tune` found, as text or as JSON. */
#ifndef CLI_COMMANDS_TUNE_PRINT_H
#define CLI_COMMANDS_TUNE_PRINT_H

#include "analysis/tune/tune.h"
#include "cli/command.h"

void print_tuning(const Invocation *invocation, const TuneRequest *request, const Tuning *tuning);
void print_sweep(const Invocation *invocation, const Sweep *sweep);

#endif
