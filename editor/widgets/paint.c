/* Holds the palettes, and draws text through a cache of layouts. */
#include "editor/widgets/paint.h"

#include <math.h>

enum { MOST_LAYOUTS = 3000, SWATCH_SIZE = 12, PALETTE_SIZE = 12 };

static bool is_dark(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default());
}

static GdkRGBA from_hex(guint32 rgb)
{
    return (GdkRGBA){(float)(rgb >> 16) / 255, (float)(rgb >> 8 & 0xff) / 255,
                     (float)(rgb & 0xff) / 255, 1};
}

GdkRGBA ink(Ink which)
{
    static const guint32 inks[][2] = {
        [INK_PAPER] = {0xffffff, 0x1e1e1e},  [INK_TEXT] = {0x24242a, 0xf2f2f2},
        [INK_DIM] = {0x62626c, 0xa6a6ae},    [INK_FAINT] = {0xdcdce0, 0x404046},
        [INK_ACCENT] = {0x1c71d8, 0x78aeed}, [INK_NEGATIVE] = {0xc8283a, 0xff7b72},
    };
    return from_hex(inks[which][is_dark()]);
}

GdkRGBA series_colour(guint number)
{
    static const guint32 palette[PALETTE_SIZE][2] = {
        {0x2a62c9, 0x78a9f5}, {0xd2690a, 0xffa55c}, {0x2b9348, 0x6fd38a}, {0x7a4fd6, 0xb39bfa},
        {0x0c8f86, 0x4fd1c2}, {0xb8860b, 0xeec451}, {0x6f8f12, 0xb4d45c}, {0x1487c9, 0x62c3f5},
        {0xcf4592, 0xf78fc7}, {0x96623d, 0xd1a582}, {0x566b8c, 0x9fb3d1}, {0xa93cc0, 0xdf8ff0},
    };
    if (number < PALETTE_SIZE) {
        return from_hex(palette[number][is_dark()]);
    }
    const double golden_turn = 0.381966;
    GdkRGBA colour = {.alpha = 1};
    /* Red hues are left out, since red means a negative link or a problem. */
    double hue = 0.07 + 0.81 * fmod(0.64 + number * golden_turn, 1);
    gtk_hsv_to_rgb((float)hue, is_dark() ? 0.55f : 0.78f, is_dark() ? 0.92f : 0.7f, &colour.red,
                   &colour.green, &colour.blue);
    return colour;
}

guint model_series(const Model *model)
{
    /* This prime gives different colours to the library's models that are most used together. */
    const guint prime = 1427;
    const GArray *former = model->named.former_ids;
    const char *id =
        former && former->len ? g_array_index(former, FormerId, 0).id : model->named.id;
    return g_str_hash(id) % prime % PALETTE_SIZE;
}

GdkRGBA model_colour(const Model *model)
{
    return series_colour(model_series(model));
}

GdkRGBA blend(GdkRGBA from, GdkRGBA to, double amount)
{
    float part = (float)amount;
    return (GdkRGBA){from.red + (to.red - from.red) * part,
                     from.green + (to.green - from.green) * part,
                     from.blue + (to.blue - from.blue) * part, 1};
}

GdkRGBA faded(GdkRGBA colour, double opacity)
{
    colour.alpha *= (float)opacity;
    return colour;
}

void paint_with(cairo_t *cr, GdkRGBA colour)
{
    gdk_cairo_set_source_rgba(cr, &colour);
}

void path_rounded_rect(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void path_circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}

static PangoLayout *make_layout(GtkWidget *widget, const char *text, TextStyle style)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoAttrList) look = pango_attr_list_new();
    pango_attr_list_insert(look, pango_attr_size_new_absolute(style.size * PANGO_SCALE));
    pango_attr_list_insert(
        look, pango_attr_weight_new(style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
    pango_layout_set_attributes(layout, look);
    pango_layout_set_single_paragraph_mode(layout, true);
    if (style.room > 0) {
        pango_layout_set_width(layout, style.room * PANGO_SCALE);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    return layout;
}

static PangoLayout *find_layout(GtkWidget *widget, const char *text, TextStyle style)
{
    GHashTable *layouts = g_object_get_data(G_OBJECT(widget), "layouts");
    if (!layouts || g_hash_table_size(layouts) > MOST_LAYOUTS) {
        layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
        g_object_set_data_full(G_OBJECT(widget), "layouts", layouts,
                               (GDestroyNotify)g_hash_table_unref);
    }
    g_autofree char *key = g_strdup_printf("%d %d %d %s", style.size, style.bold, style.room, text);
    PangoLayout *layout = g_hash_table_lookup(layouts, key);
    if (!layout) {
        layout = make_layout(widget, text, style);
        g_hash_table_insert(layouts, g_steal_pointer(&key), layout);
    }
    return layout;
}

double paint_text(GtkWidget *widget, cairo_t *cr, const char *text, double x, double y,
                  TextStyle style)
{
    PangoLayout *layout = find_layout(widget, text, style);
    PangoRectangle box;
    pango_layout_get_pixel_extents(layout, NULL, &box);
    paint_with(cr, style.colour);
    cairo_move_to(cr, round(x - box.x - box.width * style.anchor), round(y - box.height / 2.0));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    return box.width;
}

double measure_text(GtkWidget *widget, const char *text, TextStyle style)
{
    PangoRectangle box;
    pango_layout_get_pixel_extents(find_layout(widget, text, style), NULL, &box);
    return box.width;
}

NumberText trait_value_text(const Trait *trait, double value)
{
    bool is_count =
        trait->form == MIEN_LEAF && trait->max - trait->min >= 10 && value == round(value);
    return is_count ? number_rounded(value, 0) : value_text(value);
}

NumberText value_text(double value)
{
    NumberText number;
    const char *format = fabs(value) < 100 ? "%.2f" : "%.0f";
    g_ascii_formatd(number.text, sizeof number.text, fabs(value) < 1e7 ? format : "%.2g",
                    fabs(value) < 0.005 ? 0 : value);
    return number;
}

static void draw_swatch(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                        void *series)
{
    paint_with(cr, series_colour(GPOINTER_TO_UINT(series)));
    path_circle(cr, width / 2.0, height / 2.0, SWATCH_SIZE / 2.0 - 1);
    cairo_fill(cr);
}

GtkWidget *swatch_new(void)
{
    return g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                        SWATCH_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void swatch_set(GtkWidget *swatch, guint series)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, GUINT_TO_POINTER(series),
                                   NULL);
}
