/* Draws the rows of sliders that are in view. */
#include "editor/characters/sliders_private.h"
#include "editor/model/labels.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct RowLook {
    const SliderRow *row;
    double top;
    double value;
    Origin origin;
    bool kept;
    guint hidden_sets;
} RowLook;

const Model *sliders_model(const MienSliders *self)
{
    return (const Model *)address_named(session_project(self->session),
                                        (Address){ELEMENT_MODEL, .id = self->model});
}

int row_top(const MienSliders *self, guint index)
{
    int top = 0;
    for (guint i = 0; i < index && i < self->rows->len; i++) {
        top += row_height(row_of(self, i));
    }
    return top;
}

int value_room(const Trait *trait)
{
    return trait->values ? NAME_ROOM : NUMBER_ROOM;
}

double track_left(const SliderRow *row)
{
    return TRACK_LEFT + INDENT * MIN(row->depth, MOST_INDENTS);
}

double track_right(const MienSliders *self)
{
    return gtk_widget_get_width(GTK_WIDGET(self)) - TRACK_MARGIN;
}

double track_x(const MienSliders *self, const SliderRow *row, double value)
{
    double left = track_left(row);
    return left + trait_fraction(row->trait, value) * (track_right(self) - left);
}

const char *origin_words(Origin origin)
{
    static const char *const words[] = {N_("default"), N_("inherited"), N_("derived"),
                                        N_("kept by a parent"), N_("set here")};
    return _(words[origin]);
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

GtkWidget *origin_legend_new(void)
{
    GtkWidget *legend = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    for (int origin = ORIGIN_AUTHORED; origin >= ORIGIN_DEFAULT; origin--) {
        GtkWidget *mark = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 16,
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        g_autofree char *words = capitalised(origin_words((Origin)origin));
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(mark), draw_legend_mark,
                                       GINT_TO_POINTER(origin), NULL);
        gtk_box_append(GTK_BOX(legend), ui_row(8, mark, gtk_label_new(words), NULL));
    }
    return legend;
}

static void draw_chevron(cairo_t *cr, const SliderRow *row, double y, GdkRGBA colour)
{
    cairo_save(cr);
    cairo_translate(cr, track_left(row) - 13, y);
    cairo_rotate(cr, row->is_open ? G_PI_2 : 0);
    cairo_move_to(cr, -2, -4);
    cairo_line_to(cr, 2, 0);
    cairo_line_to(cr, -2, 4);
    paint_with(cr, colour);
    cairo_set_line_width(cr, 1.8);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_track(MienSliders *self, cairo_t *cr, const RowLook *look)
{
    const Trait *trait = look->row->trait;
    double left = track_left(look->row);
    double y = look->top + TRACK_Y;
    bool is_named = trait->values != NULL;
    paint_with(cr, ink(INK_FAINT));
    cairo_rectangle(cr, left, y - 2, track_right(self) - left, 4);
    for (int step = 0; is_named && step <= trait->max - trait->min; step++) {
        cairo_rectangle(cr, round(track_x(self, look->row, trait->min + step)) - 1, y - 5, 2, 10);
    }
    cairo_fill(cr);
    if (isnan(look->value)) {
        return;
    }
    double zero = track_x(self, look->row, is_named ? look->value : 0);
    double x = track_x(self, look->row, look->value);
    paint_with(cr, model_colour(trait->model));
    cairo_rectangle(cr, round(fmin(zero, x)), y - 2, round(fabs(x - zero)), 4);
    cairo_fill(cr);
    if (trait->form != MIEN_FORMULA) {
        draw_mark(cr, x, y, look->origin);
    }
}

static void draw_buttons(MienSliders *self, cairo_t *cr, const RowLook *look)
{
    GtkWidget *widget = GTK_WIDGET(self);
    double release = track_right(self) - value_room(look->row->trait) - RELEASE_ROOM / 2.0;
    double keep = release - RELEASE_ROOM / 2.0 - KEEP_ROOM / 2.0;
    double y = look->top + TITLE_Y;
    paint_text(widget, cr, "\u00d7", release, y,
               (TextStyle){16, .anchor = 0.5, .colour = ink(INK_DIM)});
    path_rounded_rect(cr, keep - 17, y - 7, 34, 15, 7);
    paint_with(cr, look->kept ? ink(INK_ACCENT) : faded(ink(INK_FAINT), 0.6));
    cairo_fill(cr);
    paint_text(widget, cr, _("keep"), keep, y,
               (TextStyle){10, false, 0.5, 34, ink(look->kept ? INK_PAPER : INK_DIM)});
}

/* Says how many values are set out of sight, in a badge whose left end is at `x`. */
static void draw_hidden_sets(MienSliders *self, cairo_t *cr, guint count, double x, double y)
{
    if (count > 0) {
        g_autofree char *text = g_strdup_printf(ngettext("%u set", "%u set", count), count);
        TextStyle style = {10, true, .colour = ink(INK_ACCENT)};
        path_rounded_rect(cr, x, y - 7, measure_text(GTK_WIDGET(self), text, style) + 12, 15, 7);
        paint_with(cr, faded(ink(INK_ACCENT), 0.15));
        cairo_fill(cr);
        paint_text(GTK_WIDGET(self), cr, text, x + 6, y, style);
    }
}

static void draw_poles(MienSliders *self, cairo_t *cr, const RowLook *look)
{
    const Trait *trait = look->row->trait;
    const char *poles[] = {trait->low_label ? trait->low_label : value_name(trait, trait->min),
                           trait->high_label ? trait->high_label : value_name(trait, trait->max)};
    double ends[] = {track_left(look->row), track_right(self)};
    for (int i = 0; i < 2; i++) {
        paint_text(GTK_WIDGET(self), cr, poles[i] ? poles[i] : "", ends[i], look->top + POLES_Y,
                   (TextStyle){10, false, i, (int)(ends[1] - ends[0]) / 2 - 2, ink(INK_DIM)});
    }
}

static void draw_trait(MienSliders *self, cairo_t *cr, const RowLook *look)
{
    const int badge_room = 48;
    GtkWidget *widget = GTK_WIDGET(self);
    const Trait *trait = look->row->trait;
    bool is_authored = look->origin == ORIGIN_AUTHORED;
    double left = track_left(look->row);
    double y = look->top + TITLE_Y;
    int room = (int)(track_right(self) - left) - value_room(trait) -
               (is_authored ? RELEASE_ROOM + KEEP_ROOM : 0) - (look->hidden_sets ? badge_room : 0);
    double width = paint_text(widget, cr, trait_title(trait), left, y,
                              (TextStyle){13, false, 0, MAX(room, 1),
                                          ink(trait->form == MIEN_FORMULA ? INK_DIM : INK_TEXT)});
    draw_hidden_sets(self, cr, look->hidden_sets, left + width + 6, y);
    if (look->row->fold) {
        draw_chevron(cr, look->row, y, ink(INK_DIM));
    }
    if (!isnan(look->value)) {
        const char *name = value_name(trait, look->value);
        NumberText number = trait_value_text(trait, look->value);
        paint_text(widget, cr, name ? name : number.text, track_right(self), y,
                   (TextStyle){13, is_authored, 1, name ? NAME_ROOM : 0,
                               ink(look->origin >= ORIGIN_KEPT ? INK_ACCENT : INK_TEXT)});
    }
    if (is_authored) {
        draw_buttons(self, cr, look);
    }
    if (trait_is_bounded(trait)) {
        draw_track(self, cr, look);
        draw_poles(self, cr, look);
    }
}

static void draw_heading(MienSliders *self, cairo_t *cr, const Model *model, const RowLook *look)
{
    GtkWidget *widget = GTK_WIDGET(self);
    bool is_model = look->row->kind == ROW_MODEL;
    double y = look->top + HEADING_HEIGHT / 2.0;
    g_autofree char *count =
        g_strdup_printf(ngettext("%u trait", "%u traits", look->row->count), look->row->count);
    double taken = paint_text(widget, cr, count, track_right(self), y,
                              (TextStyle){11, false, 1, 0, ink(INK_DIM)});
    int room = (int)(track_right(self) - TRACK_LEFT - taken) - (look->hidden_sets ? 56 : 6);
    double width =
        paint_text(widget, cr, is_model ? named_title(&model->named) : _("Formulas"), TRACK_LEFT, y,
                   (TextStyle){is_model ? 14 : 13, is_model, 0, MAX(room, 1),
                               ink(is_model ? INK_TEXT : INK_DIM)});
    draw_hidden_sets(self, cr, look->hidden_sets, TRACK_LEFT + width + 8, y);
    draw_chevron(cr, look->row, y, is_model ? model_colour(model) : ink(INK_DIM));
}

static void draw_row(MienSliders *self, cairo_t *cr, const Model *model, guint index, double top)
{
    const Draft *draft = session_draft(self->session);
    const SliderRow *row = row_of(self, index);
    const Named *picked = address_named(session_project(self->session),
                                        session_selected(self->session, SLOT_CHARACTER));
    RowLook look = {row, top, NAN,
                    .hidden_sets = slider_row_hidden_sets(row, model, (const Character *)picked)};
    if (draft && row->trait) {
        look.value = draft_value(draft, row->trait->named.id);
        look.origin = draft_origin(draft, row->trait->named.id);
        look.kept = draft_keeps(draft, row->trait->named.id);
    }
    if (index == self->current && gtk_widget_has_focus(GTK_WIDGET(self))) {
        path_rounded_rect(cr, 3, top + 1, gtk_widget_get_width(GTK_WIDGET(self)) - 6,
                          row_height(row) - 2, 8);
        paint_with(cr, faded(ink(INK_ACCENT), 0.12));
        cairo_fill(cr);
    }
    if (row->trait) {
        draw_trait(self, cr, &look);
    } else {
        draw_heading(self, cr, model, &look);
    }
}

void sliders_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    MienSliders *self = MIEN_SLIDERS(widget);
    const Model *model = sliders_model(self);
    graphene_rect_t own = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                             (float)gtk_widget_get_height(widget));
    graphene_rect_t seen;
    if (!model || !gtk_widget_compute_bounds(GTK_WIDGET(self->scroller), widget, &seen) ||
        !graphene_rect_intersection(&own, &seen, &seen)) {
        return;
    }
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &seen);
    double top = 0;
    for (guint index = 0; row_of(self, index) && top < seen.origin.y + seen.size.height; index++) {
        double bottom = top + row_height(row_of(self, index));
        if (bottom > seen.origin.y) {
            draw_row(self, cr, model, index, top);
        }
        top = bottom;
    }
    cairo_destroy(cr);
}
