/* Reading files, and decoding them as people really save them. */
#ifndef COMPILER_SOURCE_SOURCE_H
#define COMPILER_SOURCE_SOURCE_H

#include "compiler/source/diagnostics.h"

enum { MAX_SOURCE_MIB = 256 };

typedef enum SourceKind { SOURCE_XML, SOURCE_CSV } SourceKind;

/* A file's bytes, aligned for any use. One longer than `limit` fails, unread, with
 * G_FILE_ERROR_NOSPC. The error's message is the cause alone, without the path. */
GBytes *file_read(const char *path, size_t limit, GError **error);

/* The same for every path to one file, so that the file is read once. It need not exist. */
char *real_path(const char *path);

/* Gives the source its text. A BOM or the look of UTF-16 decides the encoding; then an XML file's
 * declaration; then UTF-8, or for a CSV file that is not valid as that, Windows-1252. */
bool source_decode(Source *source, GBytes *bytes, SourceKind kind, Diagnostics *diagnostics);

/* The length of the XML declaration that `text` starts with, spaces before it included, or 0. */
size_t xml_declaration_length(const char *text, size_t length);

#endif
