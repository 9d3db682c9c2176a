/* Draws the curve editor, and converts between its coordinates and the curve's. */
#include "editor/widgets/curve_editor_private.h"
#include "editor/widgets/paint.h"

#include <glib/gi18n.h>

enum { LEFT = 30, RIGHT = 14, TOP = 26, BOTTOM = 22, SAMPLES = 200, QUARTERS = 4 };

static graphene_size_t plot_size(MienCurveEditor *self)
{
    return GRAPHENE_SIZE_INIT(
        (float)MAX(gtk_widget_get_width(GTK_WIDGET(self)) - LEFT - RIGHT, 1),
        (float)MAX(gtk_widget_get_height(GTK_WIDGET(self)) - TOP - BOTTOM, 1));
}

graphene_point_t curve_editor_locate(MienCurveEditor *self, double input, double output)
{
    double along = (input - self->draft->left) / (self->draft->right - self->draft->left);
    return GRAPHENE_POINT_INIT((float)(LEFT + along * plot_size(self).width),
                               (float)(TOP + (1 - output) * plot_size(self).height));
}

CurvePoint curve_editor_point_at(MienCurveEditor *self, double x, double y)
{
    double along = (x - LEFT) / plot_size(self).width;
    return (CurvePoint){self->draft->left + along * (self->draft->right - self->draft->left),
                        1 - (y - TOP) / plot_size(self).height};
}

static void draw_line(cairo_t *cr, graphene_point_t from, graphene_point_t to, GdkRGBA colour)
{
    paint_with(cr, colour);
    cairo_set_line_width(cr, 1);
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    cairo_stroke(cr);
}

static void draw_axes(MienCurveEditor *self, cairo_t *cr)
{
    const CurveDraft *draft = self->draft;
    TextStyle style = {11, .colour = ink(INK_DIM)};
    for (int i = 0; i <= QUARTERS; i++) {
        double share = (double)i / QUARTERS;
        double input = draft->left + share * (draft->right - draft->left);
        graphene_point_t foot = curve_editor_locate(self, input, 0);
        draw_line(cr, foot, curve_editor_locate(self, input, 1), ink(INK_FAINT));
        style.anchor = i == QUARTERS ? 0.8 : 0.5;
        paint_text(GTK_WIDGET(self), cr, number_rounded(input, 3).text, foot.x, foot.y + 13, style);
        if (i % 2 == 0) {
            graphene_point_t side = curve_editor_locate(self, draft->left, share);
            draw_line(cr, side, curve_editor_locate(self, draft->right, share), ink(INK_FAINT));
            style.anchor = 1;
            paint_text(GTK_WIDGET(self), cr, number_text(share).text, side.x - 8, side.y, style);
        }
    }
}

static void draw_curve(MienCurveEditor *self, cairo_t *cr)
{
    const CurveDraft *draft = self->draft;
    double inputs[SAMPLES];
    double outputs[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        inputs[i] = draft->left + (draft->right - draft->left) * i / (SAMPLES - 1);
    }
    if (!curve_draft_evaluate(draft, inputs, outputs, SAMPLES)) {
        return;
    }
    for (int i = 0; i < SAMPLES; i++) {
        graphene_point_t point = curve_editor_locate(self, inputs[i], outputs[i]);
        cairo_line_to(cr, point.x, point.y);
    }
    paint_with(cr, ink(INK_ACCENT));
    cairo_set_line_width(cr, 2);
    cairo_stroke_preserve(cr);
    graphene_point_t corner = curve_editor_locate(self, draft->right, 0);
    cairo_line_to(cr, corner.x, corner.y);
    cairo_line_to(cr, LEFT, corner.y);
    paint_with(cr, faded(ink(INK_ACCENT), 0.1));
    cairo_fill(cr);
}

static void draw_character(MienCurveEditor *self, cairo_t *cr)
{
    const Scores *scores = session_scores(self->session);
    const Factor *factor = scores_factor(scores, self->address);
    double output = 0;
    if (!factor || !curve_draft_evaluate(self->draft, &factor->input, &output, 1)) {
        return;
    }
    double input = CLAMP(factor->input, self->draft->left, self->draft->right);
    graphene_point_t point = curve_editor_locate(self, input, output);
    draw_line(cr, curve_editor_locate(self, input, 0), curve_editor_locate(self, input, 1),
              faded(ink(INK_NEGATIVE), 0.6));
    paint_with(cr, ink(INK_NEGATIVE));
    path_circle(cr, point.x, point.y, 4);
    cairo_fill(cr);
    g_autofree char *text = g_strdup_printf(
        _("%s: %s gives %s"), scores->character ? named_title(scores->character) : _("Anyone"),
        value_text(factor->input).text, value_text(output).text);
    paint_text(
        GTK_WIDGET(self), cr, text, LEFT, TOP / 2.0 - 2,
        (TextStyle){12, .room = (int)plot_size(self).width / 2, .colour = ink(INK_NEGATIVE)});
}

static void draw_handles(MienCurveEditor *self, cairo_t *cr)
{
    bool has_focus = gtk_widget_has_focus(GTK_WIDGET(self));
    for (guint i = 0; i < curve_draft_handle_count(self->draft); i++) {
        CurvePoint position = curve_draft_handle(self->draft, i);
        graphene_point_t point = curve_editor_locate(self, position.x, position.y);
        path_circle(cr, point.x, point.y, 5.5);
        paint_with(cr, ink(has_focus && i == self->handle ? INK_ACCENT : INK_PAPER));
        cairo_fill_preserve(cr);
        paint_with(cr, ink(INK_ACCENT));
        cairo_set_line_width(cr, 2);
        cairo_stroke(cr);
    }
    if (has_focus) {
        g_autofree char *text = curve_draft_describe(self->draft, self->handle);
        paint_text(GTK_WIDGET(self), cr, text, LEFT + plot_size(self).width, TOP / 2.0 - 2,
                   (TextStyle){12, .anchor = 1, .colour = ink(INK_TEXT)});
    }
}

void curve_editor_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    MienCurveEditor *self = MIEN_CURVE_EDITOR(widget);
    float width = (float)gtk_widget_get_width(widget);
    float height = (float)gtk_widget_get_height(widget);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    if (self->draft) {
        draw_axes(self, cr);
        draw_curve(self, cr);
        if (self->is_editable) {
            draw_handles(self, cr);
        }
        draw_character(self, cr);
    } else {
        paint_text(widget, cr, _("These settings make no curve."), width / 2, height / 2,
                   (TextStyle){13, .anchor = 0.5, .colour = ink(INK_DIM)});
    }
    cairo_destroy(cr);
}
