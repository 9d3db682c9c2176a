/* What the files that read a trace's styles share. */
#ifndef ANALYSIS_PROFILE_STYLES_PRIVATE_H
#define ANALYSIS_PROFILE_STYLES_PRIVATE_H

#include "analysis/profile/styles.h"

typedef struct StyleReader {
    StyleSet *style_set;
    Database *trace;
    const char *path;
    GHashTable *by_entity; /* from each subject's entity number, an int64_t, to its Style */
} StyleReader;

/* styles.c */

/* Returns a column's text, or "" for NULL. It is valid until the statement moves on. */
const char *text_at(sqlite3_stmt *row, int column);

/* Sets an error and returns false. If the database has itself failed, that error is used instead,
 * since it explains more. */
bool refuse_trace(const StyleReader *reader, GError **error, int code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* subjects.c */

/* Adds a Style, with no figures yet, for each subject in the trace. */
bool read_subjects(StyleReader *reader, const ProfileSubjects *subjects, GError **error);

#endif
