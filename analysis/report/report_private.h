/* What the files that read a report from a trace share. */
#ifndef ANALYSIS_REPORT_REPORT_PRIVATE_H
#define ANALYSIS_REPORT_REPORT_PRIVATE_H

#include "analysis/report/report.h"

/* The report owns what these return. For SQL's NULL, report_text returns null and report_word an
 * empty string. */
GPtrArray *report_list(Report *report);
const char *report_text(Report *report, sqlite3_stmt *row, int column);
const char *report_word(Report *report, sqlite3_stmt *row, int column);

/* Looks up the entity whose number is in a column. Returns null for the world and for nobody. */
ReportEntity *report_entity(const Report *report, sqlite3_stmt *row, int column);

/* Reads a number, clamped to a float's range, since a damaged file may hold anything. */
double column_value(sqlite3_stmt *row, int column);

/* Compares two numbers so that the larger sorts first. */
int descending(double a, double b);

void read_action_counts(Report *report, Database *trace);
void read_all_series(Report *report, Database *trace, char **aspects);
void read_relationships(Report *report, Database *trace);

#endif
