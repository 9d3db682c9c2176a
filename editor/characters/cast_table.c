/* Sorts, filters and draws the table of the cast. */
#include "editor/characters/cast_table.h"

#include "editor/widgets/item_list.h"
#include "editor/widgets/paint.h"

typedef enum Column { BY_ID, BY_NAME, BY_LIKE, BY_KIND, BY_NOTHING } Column;

typedef struct Entry {
    const char *cells[BY_NOTHING]; /* they point into the project */
    Element element;
} Entry;

/* An item stays at its position, and is given another entry when the table is sorted or filtered.
 * So sorting tens of thousands of rows makes no objects and rebuilds no widgets. */
G_DECLARE_FINAL_TYPE(MienCastItem, mien_cast_item, MIEN, CAST_ITEM, GObject)

struct _MienCastItem {
    GObject parent_instance;
    Entry entry;
};

G_DEFINE_FINAL_TYPE(MienCastItem, mien_cast_item, G_TYPE_OBJECT)

static void mien_cast_item_class_init(G_GNUC_UNUSED MienCastItemClass *klass)
{
}

static void mien_cast_item_init(G_GNUC_UNUSED MienCastItem *item)
{
}

struct _MienCastTable {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *search;
    GtkWidget *count;
    GtkWidget *view;
    MienItemList *rows;
    GtkSingleSelection *selection;
    Column sorted_by;
    bool descending;
    GtkWidget *headings[BY_NOTHING];
    bool syncing;
};

G_DEFINE_FINAL_TYPE(MienCastTable, mien_cast_table, ADW_TYPE_BIN)

static const char *const titles[BY_NOTHING] = {"Id", "Name", "Like", "Kind"};
static const int spans[BY_NOTHING] = {5, 6, 4, 5}; /* column widths, out of ALL_SPANS */
enum { ALL_SPANS = 20 };

static void add_entry(GArray *entries, const Named *named, const char *like, const char *wanted)
{
    const char *file = named->place.source->path;
    Entry entry = {{named->id, named->name ? named->name : "", like ? like : "",
                    strrchr(file, '/') ? strrchr(file, '/') + 1 : file},
                   named->node ? named->node->element : ELEMENT_CHARACTER};
    if (named->node) {
        entry.cells[BY_KIND] = element_spec(entry.element)->name;
    }
    bool matches = false;
    for (Column column = 0; !matches && column < BY_NOTHING; column++) {
        matches = text_matches(entry.cells[column], wanted);
    }
    if (matches && named->taken) {
        g_array_append_val(entries, entry);
    }
}

/* Runs of digits compare as numbers, so that npc-9 comes before npc-10. */
static int compare_naturally(const char *a, const char *b)
{
    for (; *a && *b; a++, b++) {
        int longer = g_ascii_isdigit(*a) && g_ascii_isdigit(*b)
                         ? (int)strspn(a, G_CSET_DIGITS) - (int)strspn(b, G_CSET_DIGITS)
                         : 0;
        int difference =
            longer ? longer : (guchar)g_ascii_tolower(*a) - (guchar)g_ascii_tolower(*b);
        if (difference != 0) {
            return difference;
        }
    }
    return (guchar)*a - (guchar)*b;
}

static int compare_entries(const void *left, const void *right, void *data)
{
    const MienCastTable *self = data;
    int order = compare_naturally(((const Entry *)left)->cells[self->sorted_by],
                                  ((const Entry *)right)->cells[self->sorted_by]);
    return self->descending ? -order : order;
}

static void show_selection(MienCastTable *self)
{
    const char *id = session_selected(self->session, SLOT_POPULATION).id;
    id = id ? id : session_selected(self->session, SLOT_CHARACTER).id;
    guint position = GTK_INVALID_LIST_POSITION;
    for (guint i = 0; i < item_list_count(self->rows); i++) {
        const MienCastItem *row = item_list_get(self->rows, i);
        position = row->entry.cells[BY_ID] == id ? i : position;
    }
    self->syncing = true;
    ui_reveal_row(self->view, self->selection, position);
    self->syncing = false;
}

static void redraw_rows(GtkWidget *widget)
{
    gtk_widget_queue_draw(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        redraw_rows(child);
    }
}

static void show_entries(MienCastTable *self, const GArray *entries)
{
    g_autoptr(GPtrArray) rows = item_array_new();
    for (guint i = 0; i < entries->len; i++) {
        MienCastItem *row = item_list_get(self->rows, i);
        row = row ? g_object_ref(row) : g_object_new(mien_cast_item_get_type(), NULL);
        row->entry = g_array_index(entries, Entry, i);
        g_ptr_array_add(rows, row);
    }
    self->syncing = true;
    item_list_update(self->rows, rows);
    self->syncing = false;
    redraw_rows(self->view);
}

static void refresh(MienCastTable *self)
{
    const Project *project = session_project(self->session);
    const char *wanted = gtk_editable_get_text(GTK_EDITABLE(self->search));
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(Entry));
    FOR_EACH (const Character, character, project->characters.list) {
        add_entry(entries, &character->named, character->like_id, wanted);
    }
    FOR_EACH (const Population, population, project->populations.list) {
        add_entry(entries, &population->named, population->like ? population->like->named.id : NULL,
                  wanted);
    }
    if (self->sorted_by != BY_NOTHING) {
        g_array_sort_with_data(entries, compare_entries, self);
    }
    show_entries(self, entries);
    show_selection(self);
    ui_set_text(self->count, number_rounded(entries->len, 0).text);
}

static void on_selection(MienCastTable *self)
{
    const MienCastItem *row =
        item_list_get(self->rows, gtk_single_selection_get_selected(self->selection));
    if (row && !self->syncing) {
        session_select(self->session, (Address){row->entry.element, .id = row->entry.cells[BY_ID]});
    }
}

static void on_search_entered(MienCastTable *self)
{
    refresh(self);
    gtk_single_selection_set_selected(self->selection, 0);
}

static void on_heading_clicked(GtkWidget *button, MienCastTable *self)
{
    for (Column column = 0; column < BY_NOTHING; column++) {
        if (self->headings[column] == button) {
            self->descending = self->sorted_by == column && !self->descending;
            self->sorted_by = column;
        }
    }
    for (Column column = 0; column < BY_NOTHING; column++) {
        const char *arrow = self->descending ? " \u25be" : " \u25b4";
        g_autofree char *title =
            g_strconcat(titles[column], self->sorted_by == column ? arrow : "", NULL);
        gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->headings[column]))),
                           title);
    }
    refresh(self);
}

static void draw_row(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *item)
{
    MienCastTable *self =
        MIEN_CAST_TABLE(gtk_widget_get_ancestor(GTK_WIDGET(area), mien_cast_table_get_type()));
    const MienCastItem *row = gtk_list_item_get_item(item);
    if (!row) {
        return;
    }
    const Entry *entry = &row->entry;
    double x = 0;
    for (Column column = 0; column < BY_NOTHING; column++) {
        TextStyle style = {13, false, 0, spans[column] * width / ALL_SPANS - 8,
                           ink(column < BY_LIKE ? INK_TEXT : INK_DIM)};
        paint_text(GTK_WIDGET(self), cr, entry->cells[column], x + 8, height / 2.0, style);
        x += (double)spans[column] * width / ALL_SPANS;
    }
    g_autofree char *label =
        g_strjoin(", ", entry->cells[BY_ID], entry->cells[BY_NAME], entry->cells[BY_KIND], NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(GTK_WIDGET(area))),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void on_setup(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 26, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_row, item, NULL);
    gtk_list_item_set_child(item, area);
    ui_listen(item, "notify::item", G_CALLBACK(gtk_widget_queue_draw), area);
}

static GtkWidget *make_headings(MienCastTable *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", true, NULL);
    int start = 0;
    for (Column column = 0; column < BY_NOTHING; column++) {
        g_autofree char *label = g_strconcat("Sort by ", titles[column], NULL);
        self->headings[column] = ui_describe(
            g_object_new(GTK_TYPE_BUTTON, "child", ui_label(titles[column], NULL), "css-classes",
                         (const char *[]){"flat", "column-heading", NULL}, NULL),
            label);
        g_signal_connect_object(self->headings[column], "clicked", G_CALLBACK(on_heading_clicked),
                                self, 0);
        gtk_grid_attach(grid, self->headings[column], start, 0, spans[column], 1);
        start += spans[column];
    }
    return GTK_WIDGET(grid);
}

static void mien_cast_table_class_init(G_GNUC_UNUSED MienCastTableClass *klass)
{
}

static void mien_cast_table_init(MienCastTable *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), NULL);
    self->sorted_by = BY_NOTHING;
    self->search = ui_grow(ui_search_new("Filter characters"));
    self->count = gtk_label_new(NULL);
    self->rows = item_list_new(mien_cast_item_get_type(), g_direct_equal);
    self->selection = ui_selection_new(G_LIST_MODEL(self->rows));
    self->view =
        ui_describe(gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory), "Cast");
    gtk_widget_add_css_class(self->view, "cast");
    gtk_widget_add_css_class(self->count, "dim-label");
    ui_add_shortcut(self->view, "Delete", "win.delete");
    ui_listen(self->search, "search-changed", G_CALLBACK(refresh), self);
    ui_listen(self->search, "activate", G_CALLBACK(on_search_entered), self);
    ui_listen(self->selection, "selection-changed", G_CALLBACK(on_selection), self);
    adw_bin_set_child(ADW_BIN(self),
                      ui_column(0, ui_pad(ui_row(8, self->search, self->count, NULL), 6),
                                make_headings(self), ui_searched_list(self->search, self->view),
                                NULL));
}

GtkWidget *cast_table_new(MienSession *session)
{
    MienCastTable *self = g_object_new(mien_cast_table_get_type(), NULL);
    self->session = session;
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(show_selection), self);
    return GTK_WIDGET(self);
}
