/* The map widget: its scene, its selection and its view. */
#include "editor/widgets/map/private.h"

#include <glib/gi18n.h>

#define MARGIN 56
#define DIAGRAM_MARGIN 66 /* for faces and their names */
#define LEAST_SCALE 1e-4
#define MOST_SCALE 400
#define MOST_FITTED_SCALE 48
#define EMPTY_SCALE 24

enum { PROPERTY_FOLLOWING = 1 };

G_DEFINE_FINAL_TYPE(MienMap, mien_map, GTK_TYPE_WIDGET)

Vec2 map_size(const MienMap *map)
{
    return (Vec2){gtk_widget_get_width((GtkWidget *)map), gtk_widget_get_height((GtkWidget *)map)};
}

Vec2 map_to_widget(const MienMap *map, double x, double y)
{
    Vec2 size = map_size(map);
    return (Vec2){size.x / 2 + (x - map->centre.x) * map->scale,
                  size.y / 2 - (y - map->centre.y) * map->scale};
}

Vec2 map_to_world(const MienMap *map, Vec2 in_widget)
{
    Vec2 size = map_size(map);
    return (Vec2){map->centre.x + (in_widget.x - size.x / 2) / map->scale,
                  map->centre.y - (in_widget.y - size.y / 2) / map->scale};
}

static void frame(MienMap *map)
{
    Vec2 size = map_size(map);
    if (map->fitting && map->least.x > map->most.x) {
        map->centre = (Vec2){0, 0};
        map->scale = EMPTY_SCALE;
    } else if (map->fitting) {
        double side = map->drag == MAP_DRAG_LINKS ? DIAGRAM_MARGIN : MARGIN;
        double across = fmax(size.x - 2 * side, 1) / fmax(map->most.x - map->least.x, 1);
        double down = fmax(size.y - 2 * side, 1) / fmax(map->most.y - map->least.y, 1);
        map->centre = (Vec2){(map->least.x + map->most.x) / 2, (map->least.y + map->most.y) / 2};
        map->scale = CLAMP(fmin(across, down), LEAST_SCALE, MOST_FITTED_SCALE);
    }
    const Mark *followed = map->following ? map_find(map, map->selected) : NULL;
    if (followed) {
        map->centre = (Vec2){followed->x, followed->y};
    }
}

static void refresh(MienMap *map)
{
    frame(map);
    gtk_widget_queue_draw(GTK_WIDGET(map));
}

void map_show(MienMap *map, Scene *scene)
{
    scene_free(map->scene);
    map->scene = scene;
    if (map->fitting) {
        scene_widen(scene, &map->least, &map->most);
    }
    Mark *original = map->gesture == GESTURE_MOVE ? scene_find(scene, map->original.key) : NULL;
    if (original) {
        mark_take_shape(original, &map->dragged);
    }
    refresh(map);
}

const Note *map_note(const MienMap *map, guint index)
{
    return index < map->scene->notes->len ? &g_array_index(map->scene->notes, Note, index) : NULL;
}

const Mark *map_find(const MienMap *map, uint32_t key)
{
    return scene_find(map->scene, key);
}

void map_select(MienMap *map, uint32_t key)
{
    const Mark *mark = map_find(map, key);
    if (mark && key != map->selected && !map->fitting && map->gesture == GESTURE_NONE &&
        !map_is_in_view(map, map_middle(map, mark), 0)) {
        map->centre = map_to_world(map, map_middle(map, mark));
    }
    map->selected = key;
    g_autofree char *description =
        g_strdup_printf(_("%s. Arrow keys move between marks."),
                        mark && mark->name ? mark->name : _("Nothing with a name is selected"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(map), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
    refresh(map);
}

uint32_t map_selected(const MienMap *map)
{
    return map->selected;
}

void map_follow(MienMap *map, bool following)
{
    if (map->following != following) {
        map->following = following;
        map->fitting &= !following;
        refresh(map);
        g_object_notify(G_OBJECT(map), "following");
    }
}

void map_fit(MienMap *map)
{
    map_follow(map, false);
    map->fitting = true;
    map->least = (Vec2){INFINITY, INFINITY};
    map->most = (Vec2){-INFINITY, -INFINITY};
    scene_widen(map->scene, &map->least, &map->most);
    refresh(map);
}

void map_pan_to(MienMap *map, Vec2 centre)
{
    map_follow(map, false);
    map->fitting = false;
    map->centre = centre;
    refresh(map);
}

void map_zoom_about(MienMap *map, double factor, Vec2 in_widget)
{
    Vec2 before = map_to_world(map, in_widget);
    map->fitting = false;
    map->scale = CLAMP(map->scale * factor, LEAST_SCALE, MOST_SCALE);
    Vec2 after = map_to_world(map, in_widget);
    map->centre = (Vec2){map->centre.x + before.x - after.x, map->centre.y + before.y - after.y};
    refresh(map);
}

void map_zoom(MienMap *map, double factor)
{
    map_zoom_about(map, factor, (Vec2){map_size(map).x / 2, map_size(map).y / 2});
}

void map_set_tool(MienMap *map, MarkKind kind)
{
    map->tool = kind;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(map), kind == MARK_KIND_COUNT ? NULL : "crosshair");
}

graphene_point_t map_locate(MienMap *map, double x, double y)
{
    Vec2 at = map_to_widget(map, x, y);
    return GRAPHENE_POINT_INIT((float)at.x, (float)at.y);
}

static void size_allocate(GtkWidget *widget, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
                          G_GNUC_UNUSED int baseline)
{
    frame(MIEN_MAP(widget));
}

/* The map is drawn into an image, since GTK would otherwise record each of a thousand shapes and
 * then replay them. */
static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    Vec2 size = map_size(MIEN_MAP(widget));
    int factor = gtk_widget_get_scale_factor(widget);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x * factor, (int)size.y * factor);
    cairo_surface_set_device_scale(image, factor, factor);
    cairo_t *cr = cairo_create(image);
    map_paint(MIEN_MAP(widget), cr);
    cairo_destroy(cr);
    cr = gtk_snapshot_append_cairo(snapshot,
                                   &GRAPHENE_RECT_INIT(0, 0, (float)size.x, (float)size.y));
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
}

static void get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
    g_value_set_boolean(value, MIEN_MAP(object)->following);
}

static void set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
    map_follow(MIEN_MAP(object), g_value_get_boolean(value));
}

static void finalize(GObject *object)
{
    scene_free(MIEN_MAP(object)->scene);
    g_hash_table_unref(MIEN_MAP(object)->labelled);
    G_OBJECT_CLASS(mien_map_parent_class)->finalize(object);
}

static void add_signal(const char *name, GType type, guint count)
{
    g_signal_newv(name, mien_map_get_type(), G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL, G_TYPE_NONE,
                  count, (GType[]){type, type});
}

static void mien_map_class_init(MienMapClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->finalize = finalize;
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    widget_class->snapshot = snapshot;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget_class, "graph");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    g_object_class_install_property(
        object_class, PROPERTY_FOLLOWING,
        g_param_spec_boolean("following", NULL, NULL, false,
                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY));
    add_signal("picked", G_TYPE_UINT, 1);
    add_signal("activated", G_TYPE_UINT, 1);
    add_signal("moved", G_TYPE_POINTER, 1);
    add_signal("drawn", G_TYPE_POINTER, 1);
    add_signal("linked", G_TYPE_UINT, 2);
}

static void mien_map_init(MienMap *map)
{
    map->scene = scene_new();
    map->labelled = g_hash_table_new(NULL, NULL);
    map->tool = MARK_KIND_COUNT;
    g_object_set(map, "focusable", true, "hexpand", true, "vexpand", true, "overflow",
                 GTK_OVERFLOW_HIDDEN, "width-request", 240, "height-request", 160, NULL);
}

GtkWidget *map_new(const char *label, MapDrag drag)
{
    MienMap *map = g_object_new(mien_map_get_type(), NULL);
    map->drag = drag;
    map_fit(map);
    map_add_input(map);
    ui_listen(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(refresh), map);
    return ui_describe(GTK_WIDGET(map), label);
}

static void zoom_in(MienMap *map)
{
    map_zoom(map, G_SQRT2);
}

static void zoom_out(MienMap *map)
{
    map_zoom(map, 1 / G_SQRT2);
}

static GtkWidget *view_button(MienMap *map, const char *icon, const char *label,
                              void (*act)(MienMap *))
{
    GtkWidget *button = ui_icon_button(icon, label, NULL);
    gtk_widget_set_focus_on_click(button, false);
    ui_listen(button, "clicked", G_CALLBACK(act), map);
    return button;
}

GtkWidget *map_with_buttons(MienMap *map)
{
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", map, NULL);
    GtkWidget *buttons =
        ui_row(0, view_button(map, "zoom-out-symbolic", _("Zoom the map out"), zoom_out),
               view_button(map, "zoom-in-symbolic", _("Zoom the map in"), zoom_in),
               view_button(map, "zoom-fit-best-symbolic", _("Fit the map"), map_fit), NULL);
    g_object_set(ui_pad(buttons, 4), "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), buttons);
    return overlay;
}
