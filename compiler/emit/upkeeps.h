/* A part of what topics.c tells the planner. */
#ifndef COMPILER_EMIT_UPKEEPS_H
#define COMPILER_EMIT_UPKEEPS_H

#include "compiler/emit/tables.h"

/* It needs every action, with no error in any. */
void emit_upkeeps(Tables *tables);

#endif
