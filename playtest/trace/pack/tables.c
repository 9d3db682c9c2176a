/* The columns of the tables that may be packed. */
#include "playtest/trace/pack/tables.h"

static const struct {
    const char *name;
    const char *types;
    const char *insert;
} tables[BULK_COUNT] = {
    [BULK_CANDIDATE] = {"candidate", "iittndd",
                        "INSERT OR IGNORE INTO candidate VALUES (?, ?, ?, ?, ?, ?, ?)"},
    [BULK_REASON] = {"reason", "iitntndd",
                     "INSERT OR IGNORE INTO reason VALUES (?, ?, ?, ?, ?, ?, ?, ?)"},
    [BULK_PART] = {"part", "iiitttdni",
                   "INSERT OR IGNORE INTO part VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"},
    [BULK_SAMPLE] = {"sample", "iintd", "INSERT INTO sample VALUES (?, ?, ?, ?, ?)"},
    [BULK_POSITION] = {"position", "iiddd", "INSERT INTO position VALUES (?, ?, ?, ?, ?)"},
};

const char *bulk_name(BulkTable table)
{
    return tables[table].name;
}

const char *bulk_types(BulkTable table)
{
    return tables[table].types;
}

void bulk_insert(Database *database, BulkTable table, const RowCell *row)
{
    sqlite3_stmt *insert = database_query(database, tables[table].insert, "");
    if (!insert) {
        return;
    }
    for (int i = 0; tables[table].types[i]; i++) {
        char type = tables[table].types[i];
        if (type == 't') {
            sqlite3_bind_text(insert, i + 1, row[i].text, -1, SQLITE_STATIC);
        } else if (type == 'd') {
            sqlite3_bind_double(insert, i + 1, row[i].real);
        } else if (type == 'n' && row[i].integer < 0) {
            sqlite3_bind_null(insert, i + 1);
        } else {
            sqlite3_bind_int64(insert, i + 1, row[i].integer);
        }
    }
    database_next(database, insert);
}

size_t bulk_end_of_candidate(const Rows *rows, size_t first, const RowCell *candidate)
{
    while (first < rows->count && rows_at(rows, first)->bits == candidate[CANDIDATE_NUMBER].bits) {
        first++;
    }
    return first;
}
