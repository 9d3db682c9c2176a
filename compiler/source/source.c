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

/* Gives the encoding that a BOM shows, or null. */
static const char *encoding_of_bom(const char *data, size_t size, size_t *bom_size)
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
    return NULL;
}

/* Windows writes characters of its own into the files that it calls Latin-1 or Shift JIS. */
static char *iconv_name(const char *name)
{
    static const char *const wider[][2] = {
        {"utf8", "UTF-8"},           {"ISO-8859-1", "WINDOWS-1252"}, {"latin1", "WINDOWS-1252"},
        {"latin-1", "WINDOWS-1252"}, {"Shift_JIS", "CP932"},         {"Shift-JIS", "CP932"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(wider); i++) {
        name = same_id(name, wider[i][0]) ? wider[i][1] : name;
    }
    return g_ascii_strncasecmp(name, "UTF", 3) == 0 ? g_ascii_strup(name, -1) : g_strdup(name);
}

static char *declared_encoding(const char *data, size_t size)
{
    /* XML starts in ASCII, so its first zero bytes show UTF-16. */
    if (size >= 4 && (data[0] == 0) != (data[1] == 0) && (data[2] == 0) == (data[0] == 0)) {
        return g_strdup(data[0] ? "UTF-16LE" : "UTF-16BE");
    }
    g_autofree char *declaration = g_strndup(data, xml_declaration_length(data, size));
    const char *key = strstr(declaration, "encoding");
    const char *quote = key ? strpbrk(key, "\"'") : NULL;
    g_autofree char *name = quote ? g_strndup(quote + 1, strcspn(quote + 1, "\"'")) : NULL;
    /* The declaration was readable as ASCII, so a claim to be UTF-16 is false. .NET writes such
     * files. */
    if (!name || !*name || g_ascii_strncasecmp(name, "UTF", 3) == 0) {
        return g_strdup("UTF-8");
    }
    return iconv_name(name);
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

static char *choose_encoding(const Source *source, const char *data, size_t size, size_t *bom_size)
{
    const char *marked = encoding_of_bom(data, size, bom_size);
    if (marked) {
        return g_strdup(marked);
    }
    if (!source->is_csv) {
        return declared_encoding(data, size);
    }
    return iconv_name(source->stated_encoding ? source->stated_encoding : "UTF-8");
}

/* Adds what is left of the line after the good UTF-8, so that the error can show all of it. */
static void keep_rest_of_line(Source *source, const char *data, size_t size)
{
    g_autofree char *rest = g_strndup(data + source->length, MIN(size - source->length, 200));
    g_autofree char *shown = g_utf8_make_valid(rest, (gssize)strcspn(rest, "\r\n"));
    take_text(source, g_strconcat(source->text, shown, NULL), source->length + strlen(shown));
}

static void report_undecoded(Source *source, const char *data, size_t size,
                             Diagnostics *diagnostics)
{
    Place place = {source, source->length};
    g_autoptr(GError) error = NULL;
    g_free(g_convert("", 0, "UTF-8", source->encoding, NULL, NULL, &error));
    if (same_id(source->encoding, "UTF-8")) {
        keep_rest_of_line(source, data, size);
    }
    hint(report(diagnostics, place, CODE_ENCODING,
                error ? "the file is said to be in %s, which is no known encoding"
                      : "the file cannot be read as %s text from here on",
                source->encoding),
         "save it as UTF-8%s",
         source->is_csv ? ""
                        : ", or name its encoding in <?xml version=\"1.0\" encoding=\"...\"?>");
}

void hint_encoding(const Source *source, GBytes *bytes, const char *before, const char *after,
                   Diagnostics *diagnostics)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (!source->is_csv || source->has_bom) {
        return;
    }
    Diagnostic *problem = diagnostics->list->pdata[diagnostics->list->len - 1];
    if (size >= 2 && (!data[0] || !data[1])) {
        hint(problem, "save it as UTF-8, or use %s%s%s", before, data[0] ? "UTF-16LE" : "UTF-16BE",
             after);
    } else if (!memchr(data, 0, size)) {
        hint(problem,
             "save it as \"CSV UTF-8\", or use %swindows-1252%s if it is Western European; "
             "Central European is windows-1250, Cyrillic windows-1251 and Japanese shift_jis",
             before, after);
    } else {
        hint(problem, "it holds a zero byte, which no text does: delete that, or export it again");
    }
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
    source->is_csv = kind == SOURCE_CSV;
    source->encoding = choose_encoding(source, data, size, &bom_size);
    source->has_bom = bom_size > 0;
    source->decoded = convert(source, data + bom_size, size - bom_size);
    if (!source->decoded) {
        report_undecoded(source, data + bom_size, size - bom_size, diagnostics);
    }
    return source->decoded;
}
