/* The entry point of each command. To add one, write its file in this folder, declare it here, and
 * give it a row in main.c. The help, the manual page and the completions follow from that row. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/files.h"
#include "cli/options.h"
#include "cli/print.h"

ExitCode run_check(Invocation *invocation);
ExitCode run_compile(Invocation *invocation);
ExitCode run_show(Invocation *invocation);
ExitCode run_run(Invocation *invocation);
ExitCode run_test(Invocation *invocation);
ExitCode run_replay(Invocation *invocation);
ExitCode run_why(Invocation *invocation);
ExitCode run_report(Invocation *invocation);
ExitCode run_profile(Invocation *invocation);
ExitCode run_diff(Invocation *invocation);
ExitCode run_tune(Invocation *invocation);
ExitCode run_train(Invocation *invocation);
ExitCode run_new(Invocation *invocation);
ExitCode run_correlate(Invocation *invocation);
ExitCode run_fit(Invocation *invocation);
ExitCode run_export(Invocation *invocation);
ExitCode run_import(Invocation *invocation);
ExitCode run_schema(Invocation *invocation);

#endif
