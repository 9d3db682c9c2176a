/* Documents that are generated from the table of elements. Free each with g_free. */
#ifndef ANALYSIS_EXPORT_SCHEMA_H
#define ANALYSIS_EXPORT_SCHEMA_H

/* The XML Schema, which is committed as schemas/mien.xsd. */
char *elements_to_xsd(void);

/* The manual's reference page, which is committed as docs/reference/elements.md. */
char *elements_to_markdown(void);

#endif
