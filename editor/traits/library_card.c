/* Draws a model's emblem from the shape of its traits, and sets its words beside it. */
#include "editor/traits/library_card.h"

#include "editor/widgets/paint.h"

#include <glib/gi18n.h>
#include <math.h>

enum { EMBLEM_SIZE = 64, RINGS = 3 };

static int rings_under(const Branch *branch)
{
    int most = 0;
    for (const Branch *child = branch->first_child; child; child = child->next) {
        int rings = rings_under(child) + 1;
        most = MAX(most, rings);
    }
    return most;
}

/* Each trait is an arc, and its parts share the same angle in the next ring out. */
static void draw_ring(cairo_t *cr, const Branch *branch, double start, double span, int ring,
                      double thickness)
{
    int count = 0;
    for (const Branch *child = branch->first_child; child; child = child->next) {
        count++;
    }
    double radius = EMBLEM_SIZE * 0.17 + (ring + 0.5) * thickness;
    double each = span / MAX(count, 1);
    double gap = fmin(0.8 / radius, each / 5);
    int index = 0;
    for (const Branch *child = branch->first_child; child && ring < RINGS; child = child->next) {
        double from = start + each * index++;
        paint_with(cr, faded(model_colour(branch->model), (index % 2 ? 1 : 0.72) - 0.24 * ring));
        cairo_arc(cr, 0, 0, radius, from + gap, from + each - gap);
        cairo_stroke(cr);
        draw_ring(cr, child, from, each, ring + 1, thickness);
    }
}

static void draw_emblem(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                        void *model)
{
    int rings = rings_under(model);
    double thickness = EMBLEM_SIZE * 0.33 / CLAMP(rings, 1, RINGS);
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_set_line_width(cr, thickness - 1.5);
    draw_ring(cr, model, -G_PI_2, 2 * G_PI, 0, thickness);
}

static GtkWidget *make_emblem(const GalleryEntry *entry)
{
    GtkWidget *emblem =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", EMBLEM_SIZE, "content-height",
                     EMBLEM_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    if (entry->model) {
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(emblem), draw_emblem, (void *)entry->model,
                                       NULL);
    }
    return emblem;
}

static char *footnote_of(const GalleryEntry *entry, Presence presence)
{
    static const char *const states[] = {NULL, N_("Came with another"), N_("Partly in the project"),
                                         N_("In the project")};
    if (presence != PRESENCE_NONE) {
        return g_strconcat("\u2713 ", _(states[presence]), NULL);
    }
    return *entry->needs ? g_strdup_printf(_("Brings %s"), entry->needs) : g_strdup("");
}

GtkWidget *library_card_new(const GalleryEntry *entry, Presence presence)
{
    guint size = entry->model ? entry->model->size : 0;
    g_autofree char *count = g_strdup_printf(ngettext("%u trait", "%u traits", size), size);
    g_autofree char *kind =
        g_strconcat(entry->aspect, *entry->aspect ? " \u00b7 " : "", count, NULL);
    g_autofree char *footnote = footnote_of(entry, presence);
    GtkWidget *names =
        ui_grow(ui_column(2, ui_paragraph(entry->title, "heading"), ui_label(kind, "small"), NULL));
    GtkWidget *tick = gtk_image_new_from_icon_name("object-select-symbolic");
    GtkWidget *summary = ui_paragraph(entry->summary, "summary");
    GtkWidget *foot = ui_label(footnote, "small");
    gtk_widget_add_css_class(tick, "tick");
    g_object_set(tick, "valign", GTK_ALIGN_START, "visible", presence != PRESENCE_WHOLE, NULL);
    gtk_widget_set_valign(names, GTK_ALIGN_CENTER);
    g_object_set(summary, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, "vexpand", true, "yalign",
                 0.0, "width-chars", 28, NULL);
    g_object_set(foot, "max-width-chars", 10, "margin-end", 64, NULL);
    GtkWidget *face =
        ui_column(8, ui_row(12, make_emblem(entry), names, tick, NULL), summary, foot, NULL);
    GtkWidget *card =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", face, "can-target",
                     presence != PRESENCE_WHOLE, "focusable", presence != PRESENCE_WHOLE, NULL);
    gtk_widget_add_css_class(card, "card");
    gtk_widget_add_css_class(card, "library");
    return ui_describe(card, entry->name);
}
