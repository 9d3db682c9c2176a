/* Estimates the size of the characters' values without solving them. A few lines of source can set
 * a trait over thousands of leaves for thousands of characters. Solving those would take minutes
 * and gigabytes, only for the blob to be refused as too large. */
#ifndef COMPILER_LOWER_SIZE_ESTIMATE_H
#define COMPILER_LOWER_SIZE_ESTIMATE_H

#include "compiler/lower/heirs.h"
#include "runtime/src/tools.h"

/* A character solved over more leaves than this stores them all as floats. Few solved values would
 * fit 16 bits anyway, and its size is then known beforehand. */
enum { MOST_NARROW_SOLVED = 256 };

/* A lower bound on the bytes that the characters will take, which is close when they are many. It
 * stops counting once it is past `enough`. */
uint64_t estimate_characters(const Project *project, Heirs heirs, mien_solver *solver,
                             uint64_t enough);

#endif
