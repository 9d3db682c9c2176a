/* What the parts that read a report from a trace share. */
#ifndef ANALYSIS_REPORT_READING_H
#define ANALYSIS_REPORT_READING_H

#include "analysis/report/report.h"

/* These last as long as the report. The text is null for NULL, and the word is then empty. */
GPtrArray *report_list(Report *report);
const char *report_text(Report *report, sqlite3_stmt *row, int column);
const char *report_word(Report *report, sqlite3_stmt *row, int column);

/* Null for the world, and for nobody. */
ReportEntity *report_entity(const Report *report, sqlite3_stmt *row, int column);

/* Finite and within a float's range, whatever a file holds. */
double column_value(sqlite3_stmt *row, int column);

/* For sorting with the larger first. */
int descending(double a, double b);

void read_deeds(Report *report, Database *trace);
void read_all_series(Report *report, Database *trace, char **aspects);
void read_relationships(Report *report, Database *trace);

#endif
