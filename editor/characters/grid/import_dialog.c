/* Shows a table's first rows under a button for each column, and what importing it would do. */
#include "editor/characters/grid/import_dialog.h"

#include "compiler/source/source.h"
#include "editor/characters/grid/encoding_picker.h"
#include "editor/model/cast/import.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/row_list.h"

#include <glib/gi18n.h>

enum { PREVIEW_ROWS = 8, MOST_PREVIEWED = 80, MOST_PROBLEMS = 3 };

G_DECLARE_FINAL_TYPE(MienImportDialog, mien_import_dialog, MIEN, IMPORT_DIALOG, AdwWindow)

struct _MienImportDialog {
    AdwWindow parent_instance;
    MienSession *session;
    char *path; /* null for pasted text */
    GBytes *bytes;
    Import *import;
    ImportResult *result;
    GPtrArray *matchers;
    GtkWidget *encoding;
    GtkWidget *mark;
    GtkWidget *warning;
    GtkScrolledWindow *preview;
    GtkWidget *problems;
    GtkWidget *summary;
    GtkWidget *link;
    GtkWidget *link_fault;
    GtkWidget *accept;
};

G_DEFINE_FINAL_TYPE(MienImportDialog, mien_import_dialog, ADW_TYPE_WINDOW)

/* The button that says what one of the table's columns is. */
typedef struct Matcher {
    MienImportDialog *dialog;
    uint32_t index;
    GtkWidget *button;
    GtkWidget *cells;
} Matcher;

static char *summarise(const Import *import, const ImportResult *result)
{
    GString *text = g_string_new(NULL);
    guint skipped = 0;
    for (uint32_t i = 0; i < import->sheet->header.count; i++) {
        skipped += !column_is_used(import->columns[i]) && *import->sheet->header.cells[i].text;
    }
    g_string_printf(
        text,
        ngettext("%u character will be added.", "%u characters will be added.", result->added),
        result->added);
    if (result->known > 0) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text,
                               ngettext("%u that the project has will be changed.",
                                        "%u that the project has will be changed.",
                                        result->changed),
                               result->changed);
    }
    if (result->skips_total) {
        g_string_append_printf(text, " %s", _("The last row looks like a total, and is left out."));
    }
    if (skipped > 0) {
        g_string_append_c(text, ' ');
        g_string_append_printf(
            text, ngettext("%u column is left out.", "%u columns are left out.", skipped), skipped);
    }
    return g_string_free(text, false);
}

static char *list_problems(const GPtrArray *problems)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(problems->len, MOST_PROBLEMS); i++) {
        g_string_append_printf(text, "%s%s", i ? "\n" : "", (char *)problems->pdata[i]);
    }
    if (problems->len > MOST_PROBLEMS) {
        guint more = problems->len - MOST_PROBLEMS;
        g_string_append_c(text, '\n');
        g_string_append_printf(text, ngettext("There is %u more.", "There are %u more.", more),
                               more);
    }
    return g_string_free(text, false);
}

static void show_result(MienImportDialog *self)
{
    self->import->decimal_mark = "\0.,"[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->mark))];
    g_clear_pointer(&self->result, import_result_free);
    g_autoptr(Solo) shown = self->path ? NULL : solo_new(session_good(self->session));
    self->result = import_result_new(self->import, shown);
    bool is_sound = self->result->problems->len == 0;
    g_autofree char *problems = list_problems(self->result->problems);
    g_autofree char *summary = is_sound ? summarise(self->import, self->result) : NULL;
    const char *fault =
        self->path && is_sound ? import_link_fault(self->import, self->result, self->path) : NULL;
    ui_set_text(self->problems, problems);
    ui_set_text(self->summary, summary);
    ui_set_text(self->link_fault, fault);
    gtk_widget_set_visible(self->link, self->path && is_sound);
    gtk_widget_set_sensitive(self->link, !fault);
    if (fault) {
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->link), false);
    }
    gtk_widget_set_sensitive(self->accept, is_sound && self->result->edits->len > 0);
    FOR_EACH (const Matcher, matcher, self->matchers) {
        Column column = self->import->columns[matcher->index];
        gtk_menu_button_set_label(GTK_MENU_BUTTON(matcher->button),
                                  column_is_used(column) ? column_title(column) : _("Leave out"));
        gtk_widget_set_tooltip_text(matcher->button,
                                    column_is_used(column) ? column_id(column) : NULL);
        ui_set_class(matcher->button, "matched", column_is_used(column));
        ui_set_class(matcher->cells, "dim-label", !column_is_used(column));
    }
}

static void list_matches(void *data, GtkWidget *list)
{
    const Matcher *matcher = data;
    row_list_add(list, (ListRow){{ELEMENT_CAST, .id = "-"}, .title = _("Leave out")});
    for (uint32_t label = 0; label < LABEL_COLUMNS; label++) {
        Column column = {NULL, label};
        row_list_add(list, (ListRow){{ELEMENT_CHARACTER, .id = column_id(column)},
                                     .title = column_title(column)});
    }
    FOR_EACH (const Trait, trait, matcher->dialog->import->snapshot->project->traits.list) {
        if (trait->named.taken && trait->form != MIEN_FORMULA &&
            trait->model->scope == MIEN_OF_CHARACTERS) {
            row_list_add(list, (ListRow){{ELEMENT_TRAIT, .id = trait->named.id},
                                         trait_title(trait),
                                         .detail = trait->named.id});
        }
    }
}

static void on_matched(void *data, const RowKey *key)
{
    const Matcher *matcher = data;
    Import *import = matcher->dialog->import;
    import->columns[matcher->index] = column_called(import->snapshot->project, key->id);
    show_result(matcher->dialog);
}

static GtkWidget *make_cell(const char *text, const char *style)
{
    GtkWidget *label = ui_label(text, style);
    g_object_set(label, "max-width-chars", 18, "single-line-mode", true, "margin-start", 8, NULL);
    return label;
}

/* These are the first rows, but the last few places go to rows whose letters depend on the
 * encoding, if the first have none. */
static GPtrArray *rows_to_preview(const Sheet *sheet)
{
    GPtrArray *rows = g_ptr_array_new();
    guint plain = 0;
    for (uint32_t r = 0; sheet && r < sheet->row_count && rows->len < PREVIEW_ROWS; r++) {
        bool is_plain = true;
        for (uint32_t i = 0; i < sheet->rows[r].count; i++) {
            is_plain &= g_str_is_ascii(sheet->rows[r].cells[i].text);
        }
        if (!is_plain || plain++ < PREVIEW_ROWS - 2) {
            g_ptr_array_add(rows, (void *)&sheet->rows[r]);
        }
    }
    return rows;
}

static GtkWidget *make_column(MienImportDialog *self, uint32_t index, const GPtrArray *rows)
{
    const Sheet *sheet = self->import->sheet;
    const char *heading = sheet->header.cells[index].text;
    g_autofree char *label = g_strdup_printf(_("What \u201c%s\u201d holds"), heading);
    Matcher *matcher = g_new(Matcher, 1);
    *matcher = (Matcher){self, index, chooser_new("", label, list_matches, on_matched, matcher),
                         ui_column(6, make_cell(heading, "heading"), NULL)};
    g_ptr_array_add(self->matchers, matcher);
    gtk_menu_button_set_has_frame(GTK_MENU_BUTTON(matcher->button), true);
    FOR_EACH (const SheetRow, row, rows) {
        gtk_box_append(GTK_BOX(matcher->cells), make_cell(cell_text(sheet_cell(row, index)), NULL));
    }
    return ui_column(10, matcher->button, matcher->cells, NULL);
}

/* Columns stay as the user matched them when only the encoding changes. */
static void read_again(MienImportDialog *self)
{
    g_autoptr(Import) old = self->import;
    self->import = import_new(old ? old->snapshot : session_latest(self->session), self->bytes,
                              encoding_picked(self->encoding));
    const Sheet *sheet = self->import->sheet;
    uint32_t count = sheet ? sheet->header.count : 0;
    for (uint32_t i = 0; old && old->sheet && old->sheet->header.count == count && i < count; i++) {
        if (old->columns[i].trait != old->matched[i].trait ||
            old->columns[i].label != old->matched[i].label) {
            self->import->columns[i] = old->columns[i];
        }
    }
    g_autoptr(GPtrArray) rows = rows_to_preview(sheet);
    GtkWidget *columns = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_scrolled_window_set_child(self->preview, ui_pad(columns, 12));
    g_ptr_array_set_size(self->matchers, 0);
    /* Past the first columns, only those that need matching are shown. */
    for (uint32_t i = 0; i < count && self->matchers->len < 2 * MOST_PREVIEWED; i++) {
        if (i < MOST_PREVIEWED || !column_is_used(self->import->matched[i])) {
            gtk_box_append(GTK_BOX(columns), make_column(self, i, rows));
        }
    }
    gtk_widget_set_sensitive(self->encoding, self->path && !self->import->source->has_bom);
    show_result(self);
}

static void on_accept(MienImportDialog *self)
{
    guint count = self->result->added + self->result->changed;
    g_autofree char *whom =
        g_strdup_printf(ngettext("%u character", "%u characters", count), count);
    Change change = {CHANGE_CELLS, .other = whom, .text = self->result->edits->str};
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(self->link))) {
        change = import_link_change(self->import, self->path);
    }
    session_change(self->session, &change);
    gtk_window_close(GTK_WINDOW(self));
}

static GtkWidget *make_header(MienImportDialog *self)
{
    AdwHeaderBar *bar = g_object_new(ADW_TYPE_HEADER_BAR, "show-end-title-buttons", false,
                                     "show-start-title-buttons", false, NULL);
    self->accept = ui_text_button(_("Import"), NULL);
    gtk_widget_add_css_class(self->accept, "suggested-action");
    ui_listen(self->accept, "clicked", G_CALLBACK(on_accept), self);
    adw_header_bar_pack_start(bar, ui_text_button(_("Cancel"), "window.close"));
    adw_header_bar_pack_end(bar, self->accept);
    return GTK_WIDGET(bar);
}

static void dispose(GObject *object)
{
    MienImportDialog *self = MIEN_IMPORT_DIALOG(object);
    G_OBJECT_CLASS(mien_import_dialog_parent_class)->dispose(object);
    g_clear_pointer(&self->matchers, g_ptr_array_unref);
    g_clear_pointer(&self->result, import_result_free);
    g_clear_pointer(&self->import, import_free);
    g_clear_pointer(&self->bytes, g_bytes_unref);
    g_clear_pointer(&self->path, g_free);
    g_clear_object(&self->session);
}

static void mien_import_dialog_class_init(MienImportDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

static void mien_import_dialog_init(MienImportDialog *self)
{
    const char *marks[] = {_("As its numbers show"), _("Point (0.5)"), _("Comma (0,5)"), NULL};
    const char *linking = _("Keep reading this file, in place of copying its characters");
    self->matchers = g_ptr_array_new_with_free_func(g_free);
    self->encoding = encoding_picker_new("UTF-8");
    self->mark = ui_describe(gtk_drop_down_new_from_strings(marks), _("Decimal mark"));
    self->preview = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vexpand", true, "has-frame", true,
                                 "overlay-scrolling", false, NULL);
    self->problems = ui_paragraph(NULL, "error");
    self->warning = ui_paragraph(NULL, "warning");
    gtk_widget_hide(self->warning);
    self->summary = ui_paragraph(NULL, "heading");
    self->link = ui_describe(gtk_check_button_new_with_label(linking), _("Keep reading this file"));
    self->link_fault = ui_paragraph(NULL, "small");
    gtk_widget_add_css_class(GTK_WIDGET(self->preview), "view");
    GtkWidget *options =
        ui_row(8, gtk_label_new(_("Encoding")), self->encoding, ui_grow(gtk_label_new(NULL)),
               gtk_label_new(_("Decimal mark")), self->mark, NULL);
    GtkWidget *body = ui_column(10, options, self->warning, self->preview, self->problems,
                                self->summary, self->link, self->link_fault, NULL);
    adw_window_set_content(ADW_WINDOW(self),
                           ui_column(0, make_header(self), ui_pad(body, 14), NULL));
    g_object_set(self, "default-width", 860, "default-height", 520, "modal", true,
                 "destroy-with-parent", true, NULL);
    ui_listen(self->encoding, "notify::selected", G_CALLBACK(read_again), self);
    ui_listen(self->mark, "notify::selected", G_CALLBACK(show_result), self);
}

/* Takes ownership of the bytes. */
static void present(GtkWidget *parent, MienSession *session, const char *path, GBytes *bytes)
{
    g_autofree char *name = path ? g_filename_display_basename(path) : NULL;
    g_autofree char *title =
        path ? g_strdup_printf(_("Import %s"), name) : g_strdup(_("Match the pasted columns"));
    MienImportDialog *self = g_object_new(mien_import_dialog_get_type(), "title", title,
                                          "transient-for", gtk_widget_get_root(parent), NULL);
    self->session = g_object_ref(session);
    self->path = g_strdup(path);
    self->bytes = bytes;
    read_again(self);
    if (!self->import->source->decoded && !self->import->source->has_bom) {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->encoding), 0);
        ui_set_text(
            self->warning,
            _("The file is not in UTF-8. Choose the encoding in which its names look right."));
    }
    gtk_window_present(GTK_WINDOW(self));
}

void import_dialog_present_text(GtkWidget *parent, MienSession *session, const char *text)
{
    present(parent, session, NULL, g_bytes_new(text, strlen(text)));
}

static void on_file_chosen(GtkWidget *parent, const char *path)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = path ? file_read(path, (size_t)MAX_SOURCE_MIB << 20, &error) : NULL;
    if (bytes) {
        present(parent, g_object_get_data(G_OBJECT(parent), "importing-into"), path, bytes);
    } else if (error) {
        dialog_tell(parent, _("The file cannot be read"), error->message);
    }
}

void import_dialog_choose(GtkWidget *parent, MienSession *session)
{
    g_autofree char *folder = g_path_get_dirname(document_root(session_document(session)));
    g_object_set_data(G_OBJECT(parent), "importing-into", session);
    if (session_latest(session)) {
        dialog_choose_file(parent, (FileQuestion){_("Import a Spreadsheet"), .folder = folder,
                                                  .pattern = "*.[cCtT][sSxX][vVtT]",
                                                  .chosen = on_file_chosen});
    }
}
