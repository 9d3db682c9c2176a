/* libgettextpo reads and writes only named files, and reports through callbacks that have no data
 * of their own. This turns that into text, diagnostics and return values. */
#include "compiler/translate/po.h"

#include "compiler/source/source.h"

#include <glib/gstdio.h>
#include <setjmp.h>

/* The library loses a few bytes at each syntax error and each reading of comments, and gives no way
 * to free them. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#else
#define __lsan_disable() /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
#define __lsan_enable()  /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
#endif

/* The call that the library is in. */
static struct {
    Source *source; /* null while writing */
    Diagnostics *diagnostics;
    jmp_buf escape; /* the library must not be returned to after a fatal error */
} call;

static Place place_of_line(Source *source, size_t line)
{
    const char *at = source->text;
    for (; line != SIZE_MAX && line > 1 && strchr(at, '\n'); line--) {
        at = strchr(at, '\n') + 1;
    }
    return (Place){source, (uint32_t)(at - source->text)};
}

/* The library's warnings are about the header's charset, which does not matter once the text has
 * been decoded. */
static void on_problem(int severity, G_GNUC_UNUSED po_message_t message,
                       G_GNUC_UNUSED const char *path, size_t line, G_GNUC_UNUSED size_t column,
                       G_GNUC_UNUSED int is_multiline, const char *text)
{
    if (call.source && severity != PO_SEVERITY_WARNING) {
        g_autofree char *first_line = g_strndup(text, strcspn(text, "\n"));
        hint(report(call.diagnostics, place_of_line(call.source, line), CODE_BAD_TRANSLATION,
                    "this is not a sound PO file: %s", first_line),
             "mend it in a PO editor; inside quotes, write \\\" for a quote");
    }
    if (severity == PO_SEVERITY_FATAL_ERROR) {
        longjmp(call.escape, 1);
    }
}

static void on_clash(int severity, po_message_t message, const char *path, size_t line,
                     size_t column, int is_multiline, const char *text,
                     G_GNUC_UNUSED po_message_t other, G_GNUC_UNUSED const char *other_path,
                     G_GNUC_UNUSED size_t other_line, G_GNUC_UNUSED size_t other_column,
                     G_GNUC_UNUSED int other_is_multiline, G_GNUC_UNUSED const char *other_text)
{
    on_problem(severity, message, path, line, column, is_multiline, text);
}

static const struct po_xerror_handler handler = {on_problem, on_clash};

/* Reads the file at `path` or, given a `file`, writes it there. Null on failure. */
static po_file_t read_or_write(const char *path, po_file_t file)
{
    if (setjmp(call.escape) != 0) {
        return NULL;
    }
    return file ? po_file_write(file, path, &handler) : po_file_read(path, &handler);
}

static char *make_temporary(GError **error)
{
    char *path = NULL;
    int descriptor = g_file_open_tmp("mien-XXXXXX.po", &path, error);
    if (descriptor >= 0) {
        g_close(descriptor, NULL);
    }
    return path;
}

char *po_file_text(po_file_t file, GError **error)
{
    g_autofree char *path = make_temporary(error);
    char *text = NULL;
    call.source = NULL;
    if (path && read_or_write(path, file)) {
        g_file_get_contents(path, &text, NULL, error);
    } else if (path) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_IO, "cannot write '%s'", path);
    }
    if (path) {
        (void)g_remove(path);
    }
    return text;
}

void po_file_release(po_file_t file)
{
    po_message_iterator_t each = po_message_iterator(file, NULL);
    for (po_message_t message = po_next_message(each); message; message = po_next_message(each)) {
        po_message_set_msgctxt(message, NULL);
    }
    po_message_iterator_free(each);
    po_file_free(file);
}

void po_copy_comments(po_message_t from, po_message_t to)
{
    __lsan_disable();
    const char *comments = po_message_comments(from);
    __lsan_enable();
    po_message_set_comments(to, comments);
}

/* ---- Translations --------------------------------------------------------------------------- */

/* The library is given the decoded text, since it would stumble on a byte order mark. */
static po_file_t parse(Source *source, Diagnostics *diagnostics)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = make_temporary(&error);
    po_file_t file = NULL;
    uint32_t errors = diagnostics->errors;
    call.source = source;
    call.diagnostics = diagnostics;
    if (path && g_file_set_contents(path, source->text, source->length, &error)) {
        __lsan_disable();
        file = read_or_write(path, NULL);
        __lsan_enable();
    }
    if (path) {
        (void)g_remove(path);
    }
    if (!file && diagnostics->errors == errors) {
        hint(report(diagnostics, (Place){source, 0}, CODE_UNREADABLE, "cannot parse this file: %s",
                    error ? error->message : "its temporary copy cannot be read"),
             "set TMPDIR to a folder that can be written");
    }
    if (diagnostics->errors > errors) {
        g_clear_pointer(&file, po_file_release);
    }
    return file;
}

static const char *context_of(po_message_t message)
{
    return po_message_msgctxt(message) ? po_message_msgctxt(message) : "";
}

static void index_message(Translation *translation, po_message_t message)
{
    GPtrArray *alike = g_hash_table_lookup(translation->by_context, context_of(message));
    if (!alike) {
        alike = g_ptr_array_new();
        g_hash_table_insert(translation->by_context, (void *)context_of(message), alike);
    }
    g_ptr_array_add(alike, message);
    g_ptr_array_add(translation->messages, message);
}

Translation *translation_read(Source *source, GBytes *bytes, Diagnostics *diagnostics)
{
    if (!source_decode(source, bytes, SOURCE_XML, diagnostics)) {
        hint(diagnostics->list->pdata[diagnostics->list->len - 1],
             "save the translation as UTF-8, or convert it with: msgconv -t UTF-8");
        return NULL;
    }
    po_file_t file = parse(source, diagnostics);
    if (!file) {
        return NULL;
    }
    Translation *translation = g_new(Translation, 1);
    *translation = (Translation){
        source, file, g_ptr_array_new(),
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref),
        NULL};
    po_message_iterator_t each = po_message_iterator(file, NULL);
    for (po_message_t message = po_next_message(each); message; message = po_next_message(each)) {
        if (*po_message_msgid(message)) {
            index_message(translation, message);
        } else if (!po_message_msgctxt(message) && !po_message_is_obsolete(message)) {
            translation->header = message;
        }
    }
    po_message_iterator_free(each);
    return translation;
}

void translation_free(Translation *translation)
{
    g_hash_table_unref(translation->by_context);
    g_ptr_array_unref(translation->messages);
    po_file_release(translation->file);
    g_free(translation);
}

po_message_t translation_find(const Translation *translation, const char *context,
                              const char *words)
{
    const GPtrArray *alike =
        translation ? g_hash_table_lookup(translation->by_context, context) : NULL;
    for (guint i = 0; alike && i < alike->len; i++) {
        po_message_t message = alike->pdata[i];
        if (words ? strcmp(po_message_msgid(message), words) == 0
                  : *po_message_msgstr(message) != '\0') {
            return message;
        }
    }
    return NULL;
}

/* The library keeps no line numbers. An entry whose context is spelled with escapes, or on several
 * lines, is placed at the top of the file. */
Place translation_place(const Translation *translation, po_message_t message)
{
    const char *context = po_message_msgctxt(message);
    g_autofree char *start = g_strdup_printf("%s \"%s\"", context ? "msgctxt" : "msgid",
                                             context ? context : po_message_msgid(message));
    const char *at = strstr(translation->source->text, start);
    return (Place){translation->source, at ? (uint32_t)(at - translation->source->text) : 0};
}
