/* Draws the rows of sliders that are in view. */
#include "editor/characters/sliders_private.h"

#include <math.h>

typedef struct RowLook {
    const Trait *trait;
    double top;
    double value;
    Origin origin;
    bool kept;
} RowLook;

double track_right(const MienSliders *self)
{
    return gtk_widget_get_width(GTK_WIDGET(self)) - TRACK_LEFT;
}

double track_x(const MienSliders *self, const Trait *trait, double value)
{
    double range = trait->max - trait->min;
    double fraction = range > 0 ? CLAMP((value - trait->min) / range, 0, 1) : 0.5;
    return TRACK_LEFT + fraction * (track_right(self) - TRACK_LEFT);
}

/* Each origin has a shape of its own, so that colour is never the only sign. */
static void draw_mark(cairo_t *cr, double x, double y, Origin origin)
{
    if (origin == ORIGIN_KEPT || origin == ORIGIN_INHERITED) {
        path_rounded_rect(cr, x - 5, y - 5, 10, 10, 2);
    } else {
        path_circle(cr, x, y, origin == ORIGIN_AUTHORED ? 6 : 4 + (origin == ORIGIN_DERIVED));
    }
    GdkRGBA outline = ink(origin >= ORIGIN_KEPT ? INK_ACCENT : INK_DIM);
    paint_with(cr, origin >= ORIGIN_KEPT ? outline : ink(INK_PAPER));
    cairo_fill_preserve(cr);
    paint_with(cr, origin == ORIGIN_DERIVED ? ink(INK_ACCENT) : outline);
    cairo_set_line_width(cr, origin == ORIGIN_DEFAULT ? 1 : 2);
    cairo_stroke(cr);
}

static void draw_legend_mark(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                             void *origin)
{
    draw_mark(cr, width / 2.0, height / 2.0, (Origin)GPOINTER_TO_INT(origin));
}

GtkWidget *origin_mark_new(Origin origin)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 16, "content-height", 16,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_legend_mark,
                                   GINT_TO_POINTER(origin), NULL);
    return area;
}

static void draw_track(MienSliders *self, cairo_t *cr, const RowLook *row)
{
    const Trait *trait = row->trait;
    double y = row->top + TRACK_Y;
    paint_with(cr, ink(INK_FAINT));
    cairo_rectangle(cr, TRACK_LEFT, y - 2, track_right(self) - TRACK_LEFT, 4);
    cairo_fill(cr);
    if (isnan(row->value)) {
        return;
    }
    double zero = track_x(self, trait, 0);
    double x = track_x(self, trait, row->value);
    paint_with(cr, model_colour(trait->model));
    cairo_rectangle(cr, round(fmin(zero, x)), y - 2, round(fabs(x - zero)), 4);
    cairo_fill(cr);
    if (trait->form != MIEN_FORMULA) {
        draw_mark(cr, x, y, row->origin);
    }
}

static void draw_buttons(MienSliders *self, cairo_t *cr, const RowLook *row)
{
    GtkWidget *widget = GTK_WIDGET(self);
    double release = track_right(self) - VALUE_ROOM - RELEASE_ROOM / 2.0;
    double keep = release - RELEASE_ROOM / 2.0 - KEEP_ROOM / 2.0;
    double y = row->top + TITLE_Y;
    paint_text(widget, cr, "\u00d7", release, y,
               (TextStyle){16, .anchor = 0.5, .colour = ink(INK_DIM)});
    path_rounded_rect(cr, keep - 16, y - 7, 32, 15, 7);
    paint_with(cr, row->kept ? ink(INK_ACCENT) : faded(ink(INK_FAINT), 0.6));
    cairo_fill(cr);
    paint_text(widget, cr, "keep", keep, y,
               (TextStyle){10, .anchor = 0.5, .colour = ink(row->kept ? INK_PAPER : INK_DIM)});
}

static void draw_row(MienSliders *self, cairo_t *cr, const RowLook *row)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const Trait *trait = row->trait;
    bool is_authored = row->origin == ORIGIN_AUTHORED;
    double right = track_right(self);
    int room = (int)right - TRACK_LEFT;
    paint_text(widget, cr, trait_title(trait), TRACK_LEFT, row->top + TITLE_Y,
               (TextStyle){13, trait->link_count > 0, 0,
                           room - VALUE_ROOM - (is_authored ? RELEASE_ROOM + KEEP_ROOM : 0),
                           ink(trait->form == MIEN_FORMULA ? INK_DIM : INK_TEXT)});
    paint_text(widget, cr, isnan(row->value) ? "" : value_text(row->value).text, right,
               row->top + TITLE_Y,
               (TextStyle){13, is_authored, 1, 0,
                           ink(row->origin >= ORIGIN_KEPT ? INK_ACCENT : INK_TEXT)});
    if (is_authored) {
        draw_buttons(self, cr, row);
    }
    if (trait->max - trait->min <= 2 * MIEN_MAX_MAGNITUDE) {
        draw_track(self, cr, row);
    }
    const Attribute *low = trait_attribute(trait, FIELD_LOW_POLE);
    const Attribute *high = trait_attribute(trait, FIELD_HIGH_POLE);
    paint_text(widget, cr, low ? low->text : "", TRACK_LEFT, row->top + POLES_Y,
               (TextStyle){10, false, 0, room / 2 - 2, ink(INK_DIM)});
    paint_text(widget, cr, high ? high->text : "", right, row->top + POLES_Y,
               (TextStyle){10, false, 1, room / 2 - 2, ink(INK_DIM)});
}

void sliders_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    MienSliders *self = MIEN_SLIDERS(widget);
    const Draft *draft = session_draft(self->session);
    graphene_rect_t own = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                             (float)gtk_widget_get_height(widget));
    graphene_rect_t seen;
    if (!gtk_widget_compute_bounds(self->viewport, widget, &seen) ||
        !graphene_rect_intersection(&own, &seen, &seen)) {
        return;
    }
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &seen);
    guint end =
        MIN(self->traits->len, (guint)((seen.origin.y + seen.size.height) / ROW_HEIGHT) + 1);
    for (guint index = (guint)(seen.origin.y / ROW_HEIGHT); index < end; index++) {
        RowLook row = {self->traits->pdata[index], index * ROW_HEIGHT, NAN, ORIGIN_DEFAULT, false};
        if (draft) {
            row.value = draft_value(draft, row.trait->named.id);
            row.origin = draft_origin(draft, row.trait->named.id);
            row.kept = draft_keeps(draft, row.trait->named.id);
        }
        if (index == self->current && gtk_widget_has_focus(widget)) {
            path_rounded_rect(cr, 4, row.top + 1, own.size.width - 8, ROW_HEIGHT, 6);
            paint_with(cr, faded(ink(INK_ACCENT), 0.14));
            cairo_fill(cr);
        }
        draw_row(self, cr, &row);
    }
    cairo_destroy(cr);
}
