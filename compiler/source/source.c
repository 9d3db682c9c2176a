/* Reads a file's bytes, works out their encoding and converts them to UTF-8. */
#include "compiler/source/source.h"

#include "compiler/source/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>

static GBytes *read_failed(GError **error, int number)
{
    GFileError code = number == EFBIG ? G_FILE_ERROR_NOSPC : g_file_error_from_errno(number);
    g_set_error_literal(error, G_FILE_ERROR, (int)code, g_strerror(number));
    return NULL;
}

/* `expected` is only a first guess at the size, so that pipes work. `limit` stops endless
 * devices. */
static GBytes *read_stream(FILE *file, size_t expected, size_t limit, GError **error)
{
    size_t capacity = MAX(expected + 1, 4096);
    size_t size = 0;
    g_autofree char *data = NULL;
    do {
        capacity = size < capacity ? capacity : MIN(2 * capacity, limit + 1);
        data = g_realloc(data, capacity);
        size += fread(data + size, 1, capacity - size, file);
    } while (size == capacity && size <= limit);
    if (ferror(file) || size > limit) {
        return read_failed(error, size > limit ? EFBIG : errno);
    }
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

GBytes *file_read(const char *path, size_t limit, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        return read_failed(error, errno);
    }
    if (S_ISDIR(status.st_mode) || (size_t)status.st_size > limit) {
        return read_failed(error, S_ISDIR(status.st_mode) ? EISDIR : EFBIG);
    }
    FILE *file = g_fopen(path, "rb");
    if (!file) {
        return read_failed(error, errno);
    }
    GBytes *bytes = read_stream(file, (size_t)status.st_size, limit, error);
    (void)fclose(file);
    return bytes;
}

char *real_path(const char *path)
{
    char *resolved = realpath(path, NULL);
    char *copy = resolved ? g_strdup(resolved) : g_canonicalize_filename(path, NULL);
    free(resolved);
    return copy;
}

size_t xml_declaration_length(const char *text, size_t length)
{
    size_t start = 0;
    while (start < length && g_ascii_isspace(text[start])) {
        start++;
    }
    if (length - start < 6 || memcmp(text + start, "<?xml", 5) != 0 ||
        !g_ascii_isspace(text[start + 5])) {
        return 0;
    }
    const char *end = memchr(text + start, '>', length - start);
    return end && end[-1] == '?' ? (size_t)(end + 1 - text) : 0;
}

/* Gives the Unicode encoding that a BOM or the pattern of zero bytes shows, or null. */
static const char *sniff_unicode(const char *data, size_t size, size_t *bom_size)
{
    static const struct {
        const char *bytes;
        size_t size;
        const char *encoding;
    } boms[] = {
        {"\xef\xbb\xbf", 3, "UTF-8"},    {"\xff\xfe\0\0", 4, "UTF-32LE"},
        {"\0\0\xfe\xff", 4, "UTF-32BE"}, {"\xff\xfe", 2, "UTF-16LE"},
        {"\xfe\xff", 2, "UTF-16BE"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(boms); i++) {
        if (size >= boms[i].size && memcmp(data, boms[i].bytes, boms[i].size) == 0) {
            *bom_size = boms[i].size;
            return boms[i].encoding;
        }
    }
    if (size >= 4 && (data[0] == 0) != (data[1] == 0) && (data[2] == 0) == (data[0] == 0)) {
        return data[0] ? "UTF-16LE" : "UTF-16BE";
    }
    return NULL;
}

static char *declared_encoding(const char *data, size_t size)
{
    g_autofree char *declaration = g_strndup(data, xml_declaration_length(data, size));
    const char *key = strstr(declaration, "encoding");
    const char *quote = key ? strpbrk(key, "\"'") : NULL;
    g_autofree char *name = quote ? g_strndup(quote + 1, strcspn(quote + 1, "\"'")) : NULL;
    /* The declaration was readable as ASCII, so a claim to be UTF-16 is false. .NET writes such
     * files. */
    if (!name || !*name || g_ascii_strncasecmp(name, "UTF", 3) == 0) {
        return g_strdup("UTF-8");
    }
    /* Windows writes its own quotes and dashes into files that it calls Latin-1. */
    if (same_id(name, "ISO-8859-1") || same_id(name, "latin1") || same_id(name, "latin-1")) {
        return g_strdup("WINDOWS-1252");
    }
    return g_steal_pointer(&name);
}

static void take_text(Source *source, char *text, size_t length)
{
    g_free(source->text);
    source->text = text;
    source->length = (uint32_t)length;
}

/* On failure the source keeps the text before the bad bytes, so that the error has a position. */
static bool convert(Source *source, const char *data, size_t size)
{
    if (same_id(source->encoding, "UTF-8")) {
        const char *end = NULL;
        bool valid = g_utf8_validate_len(data, size, &end);
        take_text(source, g_strndup(data, (size_t)(end - data)), (size_t)(end - data));
        return valid;
    }
    gsize read = 0;
    gsize length = 0;
    char *text = g_convert(data, (gssize)size, "UTF-8", source->encoding, &read, &length, NULL);
    bool whole = text && read == size && strlen(text) == length;
    if (!text) {
        text = g_convert(data, (gssize)read, "UTF-8", source->encoding, NULL, NULL, NULL);
    }
    if (text) {
        take_text(source, text, strlen(text));
    }
    return whole;
}

static char *choose_encoding(const char *data, size_t size, SourceKind kind, size_t *bom_size)
{
    const char *unicode = sniff_unicode(data, size, bom_size);
    if (unicode) {
        return g_strdup(unicode);
    }
    if (kind == SOURCE_XML) {
        return declared_encoding(data, size);
    }
    return g_strdup(g_utf8_validate_len(data, size, NULL) ? "UTF-8" : "WINDOWS-1252");
}

bool source_decode(Source *source, GBytes *bytes, SourceKind kind, Diagnostics *diagnostics)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    data = data ? data : "";
    if (size >= 4 && memcmp(data, "PK\3\4", 4) == 0) {
        hint(report(diagnostics, (Place){source, 0}, CODE_ENCODING,
                    "this is a workbook or a zip archive, not text"),
             "save the sheet as CSV, and name that file");
        return false;
    }
    size_t bom_size = 0;
    g_free(source->encoding);
    source->encoding = choose_encoding(data, size, kind, &bom_size);
    source->has_bom = bom_size > 0;
    source->is_csv = kind == SOURCE_CSV;
    source->decoded = convert(source, data + bom_size, size - bom_size);
    if (source->decoded) {
        return true;
    }
    hint(report(diagnostics, (Place){source, source->length}, CODE_ENCODING,
                "the file cannot be read as %s text from here on", source->encoding),
         "save it as UTF-8%s",
         kind == SOURCE_XML ? ", or name its encoding in <?xml version=\"1.0\" encoding=\"...\"?>"
                            : "");
    return false;
}
