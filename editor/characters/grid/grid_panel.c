/* Lays out the grid, offers columns and filters, and says what typing would do. */
#include "editor/characters/grid/grid_panel.h"

#include "editor/characters/grid/grid_view.h"
#include "editor/model/cast/values.h"
#include "editor/widgets/paint.h"
#include "editor/widgets/row_list.h"

#include <glib/gi18n.h>
#include <math.h>

struct _MienGridPanel {
    AdwBin parent_instance;
    MienSession *session;
    MienGridView *view;
    GtkWidget *search;
    GtkWidget *compare;
    GtkWidget *empty;
    GtkWidget *advice;
    GtkWidget *count;
    char *filter_fault;
};

G_DEFINE_FINAL_TYPE(MienGridPanel, mien_grid_panel, ADW_TYPE_BIN)

/* A cell shows what is set, and the card what is read. Returns null if they are the same. */
static char *sway_of_cursor(const Grid *grid)
{
    const Trait *trait = grid_column(grid, grid->cursor.column).trait;
    const GridRow *row = grid_row(grid, grid->cursor.row);
    const Set *set = row ? own_set(row->character, trait) : NULL;
    if (!set || !solo_spawn(grid->solo, row->character->named.id)) {
        return NULL;
    }
    double value = solo_value(grid->solo, trait->named.id);
    return fabs(value - set->value) >= 0.005
               ? g_strdup_printf(_("%s is set to %s. With what sways it, the card shows %s."),
                                 trait_title(trait), value_text(set->value).text,
                                 value_text(value).text)
               : NULL;
}

static char *advice_for(const Grid *grid, guint selected)
{
    Column column = grid_column(grid, grid->cursor.column);
    const char *title = column_title(column);
    if (selected < 2) {
        char *sway = sway_of_cursor(grid);
        return sway ? sway
                    : g_strdup(_(
                          "Type to change a cell. Drag, or use Shift or Ctrl, to select several."));
    }
    if (column.trait) {
        return g_strdup_printf(_("Type a value to set %s for all %u, or += 0.1 to add to each."),
                               title, selected);
    }
    if (column.label == COLUMN_TAGS) {
        return g_strdup_printf(_("Type +word to tag all %u, or -word to take a tag away."),
                               selected);
    }
    return column.label == COLUMN_ID
               ? g_strdup(_("Copy takes these rows whole, with their headings."))
               : g_strdup_printf(_("Type to set %s for all %u."), title, selected);
}

static void show_state(MienGridPanel *self)
{
    const Grid *grid = grid_view_grid(self->view);
    guint selected = grid_selected_count(grid);
    guint all = grid->all->len;
    g_autofree char *advice = advice_for(grid, selected);
    g_autofree char *count =
        grid->rows->len == all
            ? g_strdup_printf(ngettext("%u character", "%u characters", all), all)
            : g_strdup_printf(_("%u of %u"), grid->rows->len, all);
    gtk_label_set_text(GTK_LABEL(self->advice), self->filter_fault ? self->filter_fault : advice);
    ui_set_class(self->advice, "error", self->filter_fault != NULL);
    ui_set_text(self->count, grid->arranged == G_MAXUINT ? count : _("Arranging\u2026"));
    gtk_widget_set_visible(self->empty, all == 0);
    gtk_widget_set_sensitive(self->compare, selected > 1);
}

/* ---- The filter ----------------------------------------------------------------------------- */

static void on_filter(MienGridPanel *self)
{
    g_free(self->filter_fault);
    self->filter_fault =
        grid_filter(grid_view_grid(self->view), gtk_editable_get_text(GTK_EDITABLE(self->search)));
    grid_view_refresh(self->view);
}

static void on_filter_entered(MienGridPanel *self)
{
    on_filter(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void list_filters(void *panel, GtkWidget *list)
{
    const MienGridPanel *self = panel;
    const Grid *grid = grid_view_grid(self->view);
    g_autoptr(GList) tags = g_list_sort(g_hash_table_get_keys(session_project(self->session)->tags),
                                        (GCompareFunc)g_ascii_strcasecmp);
    for (const GList *tag = tags; tag; tag = tag->next) {
        row_list_add(list,
                     (ListRow){{ELEMENT_TAG, .id = tag->data}, tag->data, .detail = _("tag")});
    }
    for (guint i = 0; i < grid->columns->len; i++) {
        const Trait *trait = grid_column(grid, i).trait;
        if (trait) {
            row_list_add(list, (ListRow){{ELEMENT_TRAIT, .id = trait->named.id},
                                         trait_title(trait),
                                         .detail = _("value")});
        }
    }
}

/* A comparison is begun with its value selected, ready to be typed over. */
static void on_filter_chosen(void *panel, const RowKey *key)
{
    MienGridPanel *self = panel;
    const Trait *trait = key->element == ELEMENT_TRAIT
                             ? find_trait(session_project(self->session), NULL, key->id)
                             : NULL;
    g_autoptr(GString) text = g_string_new(gtk_editable_get_text(GTK_EDITABLE(self->search)));
    g_string_append(text, text->len ? ", " : "");
    bool is_named = trait && trait->values;
    g_string_append_printf(text, "%s%s%s", trait ? "" : "#", key->id,
                           trait ? (is_named ? " = " : " > ") : "");
    int start = (int)g_utf8_strlen(text->str, -1);
    if (trait) {
        g_autofree char *value =
            trait_value_written(trait, is_named ? trait->min : (trait->min + trait->max) / 2);
        g_string_append(text, value);
    }
    gtk_editable_set_text(GTK_EDITABLE(self->search), text->str);
    gtk_widget_grab_focus(self->search);
    gtk_editable_select_region(GTK_EDITABLE(self->search), start, -1);
}

/* ---- Columns -------------------------------------------------------------------------------- */

static void list_columns(void *panel, GtkWidget *list)
{
    g_autoptr(GPtrArray) models =
        project_models(session_project(((MienGridPanel *)panel)->session));
    FOR_EACH (const Model, model, models) {
        if (model->scope != MIEN_OF_CHARACTERS && model->scope != MIEN_OF_THINGS) {
            continue;
        }
        g_autoptr(GPtrArray) traits = model_traits(model);
        row_list_add(list, (ListRow){{ELEMENT_MODEL, .id = model->named.id},
                                     named_title(&model->named),
                                     .detail = _("its main traits")});
        FOR_EACH (const Trait, trait, traits) {
            row_list_add(list, (ListRow){{ELEMENT_TRAIT, .id = trait->named.id},
                                         trait_title(trait),
                                         trait->named.id,
                                         .indent = 1});
        }
    }
    for (uint32_t label = COLUMN_NAME; label < LABEL_COLUMNS; label++) {
        Column column = {NULL, label};
        if (label != COLUMN_TIES) {
            row_list_add(list, (ListRow){{ELEMENT_CHARACTER, .id = column_id(column)},
                                         .title = column_title(column)});
        }
    }
}

static void on_column_chosen(void *panel, const RowKey *key)
{
    MienGridPanel *self = panel;
    Grid *grid = grid_view_grid(self->view);
    const Project *project = grid->snapshot->project;
    const Model *model =
        key->element == ELEMENT_MODEL ? g_hash_table_lookup(project->models.by_id, key->id) : NULL;
    g_autoptr(GPtrArray) traits = model ? leading_traits(model) : g_ptr_array_new();
    Column column = column_called(project, key->id);
    guint at =
        !model && column_is_used(column) ? grid_add_column(grid, column) : grid->cursor.column;
    FOR_EACH (const Trait, trait, traits) {
        at = grid_add_column(grid, (Column){trait, LABEL_COLUMNS});
    }
    grid_view_show_column(self->view, at);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

/* ---- Construction --------------------------------------------------------------------------- */

static void pass_to_view(MienGridPanel *self, GObject *button)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    gtk_widget_activate_action(GTK_WIDGET(self->view), g_object_get_data(button, "command"), NULL);
}

static GtkWidget *make_button(MienGridPanel *self, const char *label, const char *command)
{
    GtkWidget *button = ui_text_button(label, NULL);
    gtk_widget_add_css_class(button, "flat");
    g_object_set_data(G_OBJECT(button), "command", (void *)command);
    ui_listen(button, "clicked", G_CALLBACK(pass_to_view), self);
    return button;
}

static GtkWidget *make_bar(MienGridPanel *self)
{
    GtkWidget *import = ui_text_button(_("Import\u2026"), "cast.import");
    gtk_widget_add_css_class(import, "flat");
    self->search = ui_grow(ui_search_new(_("Filter the grid")));
    self->compare =
        ui_describe(make_button(self, _("Compare"), "grid.compare"), _("Compare the selected"));
    g_object_set(self->search, "placeholder-text", _("Filter: a name, #tag, trait > 0.5"), NULL);
    ui_listen(self->search, "search-changed", G_CALLBACK(on_filter), self);
    ui_listen(self->search, "activate", G_CALLBACK(on_filter_entered), self);
    return ui_row(
        4, self->search,
        chooser_new(_("Filter"), _("Filter by a tag or a value"), list_filters, on_filter_chosen,
                    self),
        chooser_new(_("Add column"), _("Add a column"), list_columns, on_column_chosen, self),
        gtk_separator_new(GTK_ORIENTATION_VERTICAL), make_button(self, _("Copy"), "grid.copy"),
        make_button(self, _("Paste"), "grid.paste"), import, self->compare, NULL);
}

static void on_compare(MienGridPanel *self, void *ids)
{
    g_signal_emit_by_name(self, "compare", ids);
}

static void finalize(GObject *object)
{
    g_free(MIEN_GRID_PANEL(object)->filter_fault);
    G_OBJECT_CLASS(mien_grid_panel_parent_class)->finalize(object);
}

static void mien_grid_panel_class_init(MienGridPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("compare", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void mien_grid_panel_init(MienGridPanel *self)
{
    self->advice = ui_grow(ui_label(NULL, "dim-label"));
    self->count = gtk_label_new(NULL);
    self->empty =
        g_object_new(ADW_TYPE_STATUS_PAGE, "title", _("No characters yet"), "description",
                     _("Copy rows from a spreadsheet, with their headings, and paste them here."),
                     "can-target", false, NULL);
}

GtkWidget *grid_panel_new(MienSession *session)
{
    MienGridPanel *self = g_object_new(mien_grid_panel_get_type(), NULL);
    self->session = session;
    self->view = grid_view_new(session);
    GtkWidget *overlay =
        g_object_new(GTK_TYPE_OVERLAY, "child", grid_view_with_bars(self->view), NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->empty);
    adw_bin_set_child(ADW_BIN(self),
                      ui_column(0, ui_pad(make_bar(self), 6),
                                gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), overlay,
                                gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                                ui_pad(ui_row(12, self->advice, self->count, NULL), 6), NULL));
    ui_listen(self->view, "changed", G_CALLBACK(show_state), self);
    ui_listen(self->view, "compare", G_CALLBACK(on_compare), self);
    return GTK_WIDGET(self);
}
