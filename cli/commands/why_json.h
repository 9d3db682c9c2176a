/* What `mien why --json` prints. */
#ifndef CLI_COMMANDS_WHY_JSON_H
#define CLI_COMMANDS_WHY_JSON_H

#include "playtest/explain/why.h"

void write_answer(const Answer *answer);

#endif
