/* Writes the rows of the tables that may be packed. A small trace keeps them plain, for anyone's
 * SQL. Once there are many, those tables are dropped, and all their rows are kept packed. */
#ifndef PLAYTEST_TRACE_PACK_PACKER_H
#define PLAYTEST_TRACE_PACK_PACKER_H

#include "playtest/trace/pack/tables.h"

enum { MOST_PLAIN_ROWS = 100000, NEVER_PACK = -1 };

typedef struct Packer Packer;

Packer *packer_new(Database *database);
void packer_free(Packer *packer);

/* Sets how many rows there may be before they are packed, or NEVER_PACK. Call it before adding
 * any. */
void packer_set_limit(Packer *packer, int64_t most_plain_rows);

/* Takes a value for each of the table's columns. */
void packer_add(Packer *packer, BulkTable table, ...);

/* Writes the rows that are waiting, if `at_once` is set or they are many. It must not be called in
 * the middle of a decision. */
void packer_flush(Packer *packer, bool at_once);

#endif
