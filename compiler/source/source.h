/* Reads source files, and decodes them from the encodings that people save them in. */
#ifndef COMPILER_SOURCE_SOURCE_H
#define COMPILER_SOURCE_SOURCE_H

#include "compiler/source/diagnostics.h"

enum { MAX_SOURCE_MIB = 256 };

typedef enum SourceKind { SOURCE_XML, SOURCE_CSV } SourceKind;

/* Gives a file's bytes, aligned for any use. A file longer than `limit` fails with
 * G_FILE_ERROR_NOSPC. The error's message is the cause alone, without the path. */
GBytes *file_read(const char *path, size_t limit, GError **error);

/* Gives the canonical path, which is the same however the file is reached. It need not exist. */
char *real_path(const char *path);

/* Decodes `bytes` into the source's text. A BOM decides the encoding. Without one, XML says its
 * own, and CSV is in the source's `stated_encoding`. The default is UTF-8. */
bool source_decode(Source *source, GBytes *bytes, SourceKind kind, Diagnostics *diagnostics);

/* Call it when source_decode has failed. For a CSV file, it makes the error's hint say how to name
 * the encoding: between `before` and `after`. */
void hint_encoding(const Source *source, GBytes *bytes, const char *before, const char *after,
                   Diagnostics *diagnostics);

/* Gives the length of the XML declaration at the start of `text`, with any spaces before it, or
 * 0. */
size_t xml_declaration_length(const char *text, size_t length);

#endif
