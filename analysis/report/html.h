/* Helpers for writing an HTML page. Coordinates are whole numbers and all other numbers go through
 * NumberText, so that the page does not depend on the locale. */
#ifndef ANALYSIS_REPORT_HTML_H
#define ANALYSIS_REPORT_HTML_H

#include "analysis/report/report.h"
#include "compiler/source/number.h"

/* Appends to the page. The format is markup, and every argument is escaped as text. */
void html(GString *page, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Cuts the text to about `most` columns, with an ellipsis. Free the result with g_free. */
char *shortened(const char *text, int most);

/* Writes a shortened name with a tooltip that shows more of it. The name is isolated, so that
 * right-to-left text cannot reorder its neighbours. */
void html_name(GString *page, const char *name, int most);

/* Writes a bar that is filled to `share`, from 0 to 1. */
void html_bar(GString *page, double share);

NumberText count_text(uint64_t count); /* 12,345 */
NumberText figure_text(double figure); /* 0.50, or a dash for NaN */
NumberText time_text(mien_time time);  /* 1:05, with tenths only if there are any */

const char *plural(uint64_t count);

/* Starts a page, up to the opening of its body. */
void write_head(GString *page, const char *subject, const char *kind);

/* Each of these writes one section of a report. */
void write_action_counts(GString *page, const Report *report);
void write_variety(GString *page, const Report *report);
void write_all_series(GString *page, const Report *report);
void write_relationships(GString *page, const Report *report);

#endif
