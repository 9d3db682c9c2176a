/* Previews a cast's file in each usual encoding. The user decides, since only a reader of the
 * language can tell which is right. */
#include "editor/window/encoding_dialog.h"

#include "compiler/source/source.h"
#include "editor/characters/grid/encoding_picker.h"
#include "editor/widgets/dialogs.h"

#include <glib/gi18n.h>

enum { PREVIEW_LINES = 6 };

typedef struct EncodingQuestion {
    MienSession *session;
    Address cast;
    GBytes *bytes;
    AdwMessageDialog *dialog;
    GtkWidget *picker;
    GtkWidget *preview;
} EncodingQuestion;

static void question_free(void *data)
{
    EncodingQuestion *question = data;
    g_object_unref(question->session);
    address_clear(&question->cast);
    g_bytes_unref(question->bytes);
    g_free(question);
}

const Node *cast_with_encoding_problem(const Project *project, const Diagnostic *problem)
{
    const Source *source = list_item(project->sources, problem->file_order);
    if (problem->code != CODE_ENCODING || !source || !source->is_csv || source->has_bom) {
        return NULL;
    }
    FOR_EACH (const File, file, project->files) {
        for (const Node *cast = file->root->first_child; cast; cast = cast->next) {
            bool is_sheet = cast->element == ELEMENT_CAST || cast->element == ELEMENT_LINES;
            const Attribute *href = is_sheet ? node_attribute(cast, FIELD_HREF) : NULL;
            g_autofree char *path = href ? href_path(href) : NULL;
            if (g_strcmp0(path, source->path) == 0) {
                return cast;
            }
        }
    }
    return NULL;
}

/* The first line, and then those whose letters depend on the encoding. */
static char *telling_lines(Source *source)
{
    GString *lines = g_string_new(NULL);
    int count = 0;
    for (uint32_t at = 0; at < source->length && count < PREVIEW_LINES;) {
        uint32_t end = at + (uint32_t)strcspn(source->text + at, "\r\n");
        uint32_t letter = at;
        while (letter < end && (unsigned char)source->text[letter] < 0x80) {
            letter++;
        }
        if (at == 0 || letter < end) {
            uint32_t indent = 0;
            g_autofree char *line =
                place_excerpt((Place){source, letter < end ? letter : at}, &indent);
            g_string_append_printf(lines, "%s%s", count++ ? "\n" : "", line);
        }
        at = end + 1;
    }
    return g_string_free(lines, false);
}

static void show_preview(EncodingQuestion *question)
{
    g_autoptr(Source) source = source_new("");
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    source->stated_encoding = g_strdup(encoding_picked(question->picker));
    bool is_readable = source_decode(source, question->bytes, SOURCE_CSV, ignored);
    g_autofree char *lines = is_readable ? telling_lines(source) : NULL;
    gtk_label_set_text(GTK_LABEL(question->preview),
                       lines ? lines : _("The file is not in this encoding."));
    adw_message_dialog_set_response_enabled(question->dialog, "use", is_readable);
}

static void on_answer(EncodingQuestion *question, const char *response)
{
    if (strcmp(response, "use") == 0) {
        session_change(question->session, &(Change){CHANGE_FIELD, question->cast, FIELD_ENCODING,
                                                    .text = encoding_picked(question->picker)});
    }
}

void encoding_dialog_present(GtkWidget *parent, MienSession *session, const Node *cast)
{
    g_autofree char *path = href_path(node_attribute(cast, FIELD_HREF));
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(GError) error = NULL;
    GBytes *bytes = file_read(path, (size_t)MAX_SOURCE_MIB << 20, &error);
    if (!bytes) {
        dialog_tell(parent, name, error->message);
        return;
    }
    g_autofree char *heading = g_strdup_printf(_("Which encoding is %s in?"), name);
    EncodingQuestion *question = g_new(EncodingQuestion, 1);
    *question = (EncodingQuestion){
        g_object_ref(session), .bytes = bytes, .picker = encoding_picker_new("windows-1252"),
        .preview = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, NULL),
        .dialog =
            dialog_new(parent, heading,
                       _("Pick the one in which its names look right. It is noted on the "
                         "<cast>, and the file stays as it is."),
                       (const char *[]){"cancel", _("_Cancel"), "use", _("_Use Encoding"), NULL})};
    address_keep(&question->cast, address_of_node(session_project(session), cast));
    gtk_widget_add_css_class(question->preview, "monospace");
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", ui_pad(question->preview, 8), "has-frame",
                     true, "width-request", 480, "height-request", 140, NULL);
    adw_message_dialog_set_extra_child(question->dialog,
                                       ui_column(8, question->picker, scroller, NULL));
    g_object_set_data_full(G_OBJECT(question->dialog), "question", question, question_free);
    g_signal_connect_swapped(question->picker, "notify::selected", G_CALLBACK(show_preview),
                             question);
    g_signal_connect_swapped(question->dialog, "response", G_CALLBACK(on_answer), question);
    show_preview(question);
    gtk_window_present(GTK_WINDOW(question->dialog));
}
