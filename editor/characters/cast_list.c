/* Filters and draws the list of the cast. */
#include "editor/characters/cast_list.h"

#include "editor/model/cast/solo.h"
#include "editor/widgets/face/face.h"
#include "editor/widgets/item_list.h"

#include <glib/gi18n.h>

enum { LIST_ROW_HEIGHT = 38, FACE_RADIUS = 15, TEXT_LEFT = 44 };

/* The list has these in turn. */
typedef enum Shelf { SHELF_PEOPLE, SHELF_OTHERS, SHELF_LIBRARY, SHELF_COUNT } Shelf;

/* An item stays at its position, and is given another definition when the list is filtered. So a
 * list of tens of thousands makes no objects and rebuilds no widgets. */
G_DECLARE_FINAL_TYPE(MienCastItem, mien_cast_item, MIEN, CAST_ITEM, GObject)

struct _MienCastItem {
    GObject parent_instance;
    const Named *named; /* in the project */
    bool has_pose;
    FacePose pose;
};

G_DEFINE_FINAL_TYPE(MienCastItem, mien_cast_item, G_TYPE_OBJECT)

static void mien_cast_item_class_init(G_GNUC_UNUSED MienCastItemClass *klass)
{
}

static void mien_cast_item_init(G_GNUC_UNUSED MienCastItem *item)
{
}

struct _MienCastList {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *search;
    GtkWidget *view;
    MienItemList *rows;
    GtkSingleSelection *selection;
    Solo *solo; /* made when a face is first drawn */
    bool syncing;
};

G_DEFINE_FINAL_TYPE(MienCastList, mien_cast_list, ADW_TYPE_BIN)

static Element element_of(const Named *named)
{
    return named->node ? named->node->element : ELEMENT_CHARACTER;
}

static const Character *as_character(const Named *named)
{
    return element_of(named) == ELEMENT_POPULATION ? NULL : (const Character *)named;
}

static const char *kind_of(const Named *named)
{
    switch (element_of(named)) {
    case ELEMENT_ARCHETYPE:
        return _("Archetype");
    case ELEMENT_THING:
        return _("Thing");
    case ELEMENT_POPULATION:
        return _("Population");
    default:
        return NULL;
    }
}

static bool matches(const Named *named, const char *wanted)
{
    const Character *character = as_character(named);
    return !*wanted || text_matches(named->id, wanted) || text_matches(named->name, wanted) ||
           text_matches(kind_of(named), wanted) ||
           (character &&
            (text_matches(character->like_id, wanted) || has_word(character->tags, wanted)));
}

static void add_items(MienCastList *self, GPtrArray *items, const Registry *registry, Shelf shelf)
{
    const char *wanted = gtk_editable_get_text(GTK_EDITABLE(self->search));
    FOR_EACH (const Named, named, registry->list) {
        Shelf own = element_of(named) == ELEMENT_CHARACTER ? SHELF_PEOPLE : SHELF_OTHERS;
        own = named->place.source->library_name ? SHELF_LIBRARY : own;
        if (own == shelf && named->taken && matches(named, wanted)) {
            MienCastItem *item = item_list_get(self->rows, items->len);
            item = item ? g_object_ref(item) : g_object_new(mien_cast_item_get_type(), NULL);
            item->named = named;
            item->has_pose = false;
            g_ptr_array_add(items, item);
        }
    }
}

static void show_selection(MienCastList *self)
{
    const char *id = session_selected(self->session, SLOT_POPULATION).id;
    id = id ? id : session_selected(self->session, SLOT_CHARACTER).id;
    guint position = GTK_INVALID_LIST_POSITION;
    for (guint i = 0; i < item_list_count(self->rows); i++) {
        const MienCastItem *row = item_list_get(self->rows, i);
        position = row->named->id == id ? i : position;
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

static void refresh(MienCastList *self)
{
    const Project *project = session_project(self->session);
    g_autoptr(GPtrArray) items = item_array_new();
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        add_items(self, items, &project->characters, shelf);
        add_items(self, items, &project->populations, shelf);
    }
    g_clear_pointer(&self->solo, solo_free);
    self->syncing = true;
    item_list_update(self->rows, items);
    self->syncing = false;
    redraw_rows(self->view);
    show_selection(self);
}

static void on_selection(MienCastList *self)
{
    const MienCastItem *row =
        item_list_get(self->rows, gtk_single_selection_get_selected(self->selection));
    if (row && !self->syncing) {
        session_select(self->session, (Address){element_of(row->named), .id = row->named->id});
    }
}

static void on_search_entered(MienCastList *self)
{
    refresh(self);
    gtk_single_selection_set_selected(self->selection, 0);
}

static void on_activate(MienCastList *self)
{
    g_signal_emit_by_name(self, "activated");
}

static void draw_picture(MienCastList *self, cairo_t *cr, MienCastItem *row, double x, double y)
{
    const Character *character = as_character(row->named);
    if (character && !row->has_pose) {
        self->solo = self->solo ? self->solo : solo_new(session_good(self->session));
        solo_spawn(self->solo, character->named.id);
        row->pose = face_pose(session_library(self->session), solo_value, self->solo);
        row->has_pose = true;
    }
    if (character) {
        paint_portrait(cr, character, &row->pose, x, y, FACE_RADIUS);
        return;
    }
    static const double crowd[][2] = {{0, -7}, {-7, 5}, {7, 5}};
    for (guint i = 0; i < G_N_ELEMENTS(crowd); i++) {
        paint_face(cr, face_looks(row->named->id) >> i * 3, &(FacePose){{0}}, x + crowd[i][0],
                   y + crowd[i][1], 8);
    }
}

static void draw_row(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *item)
{
    GtkWidget *list = gtk_widget_get_ancestor(GTK_WIDGET(area), mien_cast_list_get_type());
    MienCastItem *row = gtk_list_item_get_item(item);
    if (!row) {
        return;
    }
    const Named *named = row->named;
    const Character *character = as_character(named);
    g_autofree char *like =
        character && character->like
            ? g_strdup_printf(_("Like %s"), named_title(&character->like->named))
            : NULL;
    const char *detail = kind_of(named) ? kind_of(named) : like;
    int room = MAX(width - TEXT_LEFT - 4, 1);
    draw_picture(MIEN_CAST_LIST(list), cr, row, 6 + FACE_RADIUS, height / 2.0);
    paint_text(list, cr, named_title(named), TEXT_LEFT, height / 2.0 - (detail ? 7 : 0),
               (TextStyle){14, false, 0, room, ink(INK_TEXT)});
    if (detail) {
        paint_text(list, cr, detail, TEXT_LEFT, height / 2.0 + 9,
                   (TextStyle){11, false, 0, room, ink(INK_DIM)});
    }
    g_autofree char *label = g_strjoin(", ", named_title(named), detail, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(GTK_WIDGET(area))),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void on_setup(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", LIST_ROW_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_row, item, NULL);
    gtk_list_item_set_child(item, area);
    ui_listen(item, "notify::item", G_CALLBACK(gtk_widget_queue_draw), area);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&MIEN_CAST_LIST(object)->solo, solo_free);
    G_OBJECT_CLASS(mien_cast_list_parent_class)->finalize(object);
}

static void mien_cast_list_class_init(MienCastListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("activated", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void mien_cast_list_init(MienCastList *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), NULL);
    self->search = ui_search_new(_("Filter characters"));
    self->rows = item_list_new(mien_cast_item_get_type(), g_direct_equal);
    self->selection = ui_selection_new(G_LIST_MODEL(self->rows));
    self->view =
        ui_describe(gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory), _("Cast"));
    gtk_widget_add_css_class(self->view, "cast");
    ui_add_shortcut(self->view, "Delete", "win.delete");
    ui_listen(self->search, "search-changed", G_CALLBACK(refresh), self);
    ui_listen(self->search, "activate", G_CALLBACK(on_search_entered), self);
    ui_listen(self->view, "activate", G_CALLBACK(on_activate), self);
    ui_listen(self->selection, "selection-changed", G_CALLBACK(on_selection), self);
    adw_bin_set_child(ADW_BIN(self), ui_column(0, ui_pad(self->search, 6),
                                               ui_searched_list(self->search, self->view), NULL));
}

GtkWidget *cast_list_new(MienSession *session)
{
    MienCastList *self = g_object_new(mien_cast_list_get_type(), NULL);
    self->session = session;
    refresh(self);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(show_selection), self);
    return GTK_WIDGET(self);
}
