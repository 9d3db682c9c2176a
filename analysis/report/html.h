/* What the parts of a report's page share. Coordinates are whole numbers, and all others go through
 * NumberText, so that the page does not depend on the locale. */
#ifndef ANALYSIS_REPORT_HTML_H
#define ANALYSIS_REPORT_HTML_H

#include "analysis/report/report.h"
#include "compiler/source/number.h"

/* The only way that anything gets onto the page. The format is markup; every argument is text. */
void html(GString *page, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Cut to about `most` columns, with an ellipsis. Free it with g_free. */
char *shortened(const char *text, int most);

/* A name, shortened, that shows in full under the pointer and cannot reorder its neighbours. */
void html_name(GString *page, const char *name, int most);

/* A bar that is `share` of its full length. */
void html_bar(GString *page, double share);

NumberText count_text(uint64_t count); /* 12,345 */
NumberText figure_text(double figure); /* 0.50, or a dash for NaN */
NumberText time_text(mien_time time);  /* 1:05, with tenths only if there are any */

const char *plural(uint64_t count);

/* Starts a page, up to its body. */
void write_head(GString *page, const char *subject, const char *kind);

/* The sections. */
void write_deeds(GString *page, const Report *report);
void write_variety(GString *page, const Report *report);
void write_all_series(GString *page, const Report *report);
void write_relationships(GString *page, const Report *report);

#endif
