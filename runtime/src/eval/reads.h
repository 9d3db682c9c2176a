/* Finds out what a program depends on, from its bytecode. */
#ifndef MIEN_READS_H
#define MIEN_READS_H

#include "format/view.h"

/* Gives the MIEN_READS_ bits of a program, and of the formulas and aggregates that it uses.
 * MIEN_READS_TRAIT is set only if it reads `trait` of `subject`, directly or through links.
 * It gives up on formulas past the first hundred or so, and so takes a bounded time. */
uint32_t mien_reads_of(const mien_view *view, uint32_t program, uint32_t trait, uint32_t subject);

#endif
