/* What the files that read a trace's styles share. */
#ifndef ANALYSIS_PROFILE_READING_H
#define ANALYSIS_PROFILE_READING_H

#include "analysis/profile/styles.h"

typedef struct Reading {
    Gallery *gallery;
    Database *trace;
    const char *path;
    GHashTable *by_entity; /* from an int64_t to the Style of each who is taken */
} Reading;

/* styles.c */

/* It lasts until the statement moves on, and is empty for NULL. */
const char *word_at(sqlite3_stmt *row, int column);

/* Sets an error, unless the trace has a failure of its own, which explains more. Gives false. */
bool refuse_trace(const Reading *reading, GError **error, int code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* sitters.c */

/* Starts a Style, with no figures, for each who is to be taken. */
bool read_subjects(Reading *reading, const ProfileSubjects *subjects, GError **error);

#endif
