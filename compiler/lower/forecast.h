/* Foresees the size of the characters' values. A few lines of source can set a trait over thousands
 * of leaves for thousands of characters, and solving them all would take minutes and gigabytes. */
#ifndef COMPILER_LOWER_FORECAST_H
#define COMPILER_LOWER_FORECAST_H

#include "compiler/model/project.h"
#include "runtime/src/tools.h"

/* A character solved over more leaves than this keeps them all as floats. Few solved values would
 * fit 16 bits anyway, and its size is then known beforehand. */
enum { MOST_NARROW_SOLVED = 256 };

/* No more than the bytes that the characters will take, and close to it when that is large. It
 * stops counting once past `enough`. Each character must know its heirs. */
uint64_t forecast_characters(const Project *project, mien_solver *solver, uint64_t enough);

#endif
