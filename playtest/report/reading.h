/* What the parts that read a report from a trace share. */
#ifndef PLAYTEST_REPORT_READING_H
#define PLAYTEST_REPORT_READING_H

#include "playtest/report/report.h"

/* These last as long as the report. The text is null for NULL, and the word is then empty. */
GPtrArray *report_list(Report *report);
const char *report_text(Report *report, sqlite3_stmt *row, int column);
const char *report_word(Report *report, sqlite3_stmt *row, int column);

/* Null for the world, and for nobody. */
Being *report_being(const Report *report, sqlite3_stmt *row, int column);

/* Finite and within a float's range, whatever a file holds. */
double column_value(sqlite3_stmt *row, int column);

/* For sorting with the larger first. */
int descending(double a, double b);

void read_deeds(Report *report, Database *trace);
void read_courses(Report *report, Database *trace, char **aspects);
void read_webs(Report *report, Database *trace);

#endif
