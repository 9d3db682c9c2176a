/* Draws the graph's lanes and their rows. */
#include "editor/traits/graph_private.h"

#include <glib/gi18n.h>
#include <math.h>

/* With less zoom than this, text is a blur and makes every frame slow. */
#define LEAST_TEXT_ZOOM 0.35
#define RADIUS 9
#define DIMMED 0.42

bool scene_shows(const Scene *scene, Box box)
{
    Box view = scene->visible;
    return scene->labels || (box.x <= view.x + view.width && box.x + box.width >= view.x &&
                             box.y <= view.y + view.height && box.y + box.height >= view.y);
}

static void record_label(const Scene *scene, const char *text, Box box, TextStyle style)
{
    double width = measure_text(GTK_WIDGET(scene->graph), text, style);
    Box ink = {box.x + (box.width - width) * style.anchor, box.y + (box.height - style.size) / 2,
               width, style.size};
    Box joined = box_union(ink, scene->visible);
    bool is_outside =
        joined.width > scene->visible.width + 0.01 || joined.height > scene->visible.height + 0.01;
    GraphLabel label = {g_strdup(text), graph_to_widget(scene->graph, ink),
                        is_outside || width > box.width};
    g_array_append_val(scene->labels, label);
}

void scene_text(const Scene *scene, const char *text, Box box, TextStyle style)
{
    GtkWidget *widget = GTK_WIDGET(scene->graph);
    if (!*text || scene->graph->view.zoom < LEAST_TEXT_ZOOM) {
        return;
    }
    if (scene->labels) {
        record_label(scene, text, box, style);
    }
    style.room = measure_text(widget, text, style) > box.width ? (int)box.width : 0;
    paint_text(widget, scene->cr, text, box.x + box.width * style.anchor, box.y + box.height / 2,
               style);
}

static void fill_box(cairo_t *cr, Box box, double radius, GdkRGBA colour)
{
    path_rounded_rect(cr, box.x, box.y, box.width, box.height, radius);
    paint_with(cr, colour);
    cairo_fill(cr);
}

static void draw_lane(const Scene *scene, const Lane *lane)
{
    const GraphRow *heading = layout_row(scene->layout, lane->first_row);
    GdkRGBA colour = model_colour(heading->branch->model);
    bool is_selected = heading->branch == scene->layout->subject;
    Box box = lane->box;
    cairo_t *cr = scene->cr;
    fill_box(cr, box, RADIUS, blend(ink(INK_PAPER), colour, 0.045));
    Box top = {box.x, box.y, box.width, HEADING_HEIGHT};
    GdkRGBA band = blend(ink(INK_PAPER), colour, is_selected ? 0.3 : 0.17);
    fill_box(cr, top, RADIUS, band);
    if (lane->row_count > 1) {
        cairo_rectangle(cr, box.x, box.y + HEADING_HEIGHT - RADIUS, box.width, RADIUS);
        cairo_fill(cr);
    }
    path_rounded_rect(cr, box.x, box.y, box.width, box.height, RADIUS);
    paint_with(cr, blend(ink(INK_PAPER), colour, is_selected ? 1 : 0.55));
    cairo_set_line_width(cr, is_selected ? 2 : 1);
    cairo_stroke(cr);
}

static void draw_arrow(const Scene *scene, const GraphRow *row, double y, GdkRGBA colour)
{
    cairo_t *cr = scene->cr;
    double x = row->box.x + row->arrow_x + ARROW_WIDTH / 2.0 - 1;
    Point tip = row->hidden ? (Point){2, 0} : (Point){0, 2};
    cairo_move_to(cr, x - tip.x - 2 * tip.y, y - tip.y - 2 * tip.x);
    cairo_line_to(cr, x + tip.x, y + tip.y);
    cairo_line_to(cr, x - tip.x + 2 * tip.y, y - tip.y + 2 * tip.x);
    paint_with(cr, colour);
    cairo_set_line_width(cr, 1.6);
    cairo_stroke(cr);
}

static void draw_heading(const Scene *scene, const GraphRow *row, uint32_t moved_inside)
{
    Box box = row->box;
    Box title = {box.x + row->title_x, box.y + 5, row->note_x - row->title_x, 18};
    Box note = {title.x, box.y + 22, box.width - row->title_x, 15};
    g_autofree char *moved =
        g_strdup_printf(ngettext("%u moved", "%u moved", moved_inside), moved_inside);
    GdkRGBA colour = blend(model_colour(row->branch->model), ink(INK_TEXT), 0.3);
    draw_arrow(scene, row, title.y + title.height / 2, colour);
    scene_text(scene, branch_title(row->branch), title, graph_lettering(LETTERING_HEADING, colour));
    scene_text(scene, moved_inside ? moved : row->note, note,
               graph_lettering(LETTERING_SMALL, ink(moved_inside ? INK_ACCENT : INK_DIM)));
}

/* Draws the value over a bar from zero, with a mark where it was before the drag. */
static void draw_value(const Scene *scene, const GraphRow *row, double change, double opacity)
{
    const Trait *trait = row->branch->trait;
    const Draft *draft = session_draft(scene->graph->session);
    double value = draft ? draft_value(draft, trait->named.id) : NAN;
    if (isnan(value)) {
        return;
    }
    Box box = row_value_box(row);
    GdkRGBA colour = faded(model_colour(trait->model), opacity);
    double range = trait->max - trait->min;
    if (trait->form != MIEN_FORMULA) {
        fill_box(scene->cr, box, 3, faded(colour, 0.11));
    }
    if (range > 0 && range <= 2 * MIEN_MAX_MAGNITUDE) {
        double scale = box.width / range;
        double zero = (CLAMP(0, trait->min, trait->max) - trait->min) * scale;
        double here = CLAMP((value - trait->min) * scale, 0, box.width);
        paint_with(scene->cr, faded(colour, 0.4));
        cairo_rectangle(scene->cr, box.x + fmin(zero, here), box.y, fabs(here - zero), box.height);
        cairo_fill(scene->cr);
        paint_with(scene->cr, ink(INK_ACCENT));
        cairo_rectangle(scene->cr, box.x + fmin(here, here - change * scale),
                        box.y + box.height - 1, fabs(change) * scale, 2);
        cairo_fill(scene->cr);
    }
    TextStyle style = graph_lettering(LETTERING_SMALL, faded(ink(INK_TEXT), opacity));
    style.anchor = 0.5;
    style.bold = draft_origin(draft, trait->named.id) >= ORIGIN_KEPT;
    scene_text(scene, value_text(value).text, box, style);
}

static void draw_change(const Scene *scene, const GraphRow *row, double change)
{
    Point port = row_port(row, true);
    Box box = {port.x + TAG_GAP, port.y - TAG_HEIGHT / 2.0, VALUE_WIDTH + 2, TAG_HEIGHT};
    g_autofree char *text = g_strconcat(change > 0 ? "+" : "", value_text(change).text, NULL);
    GdkRGBA colour = ink(change > 0 ? INK_ACCENT : INK_NEGATIVE);
    double size = fabs(change) / fmax(row->branch->trait->max - row->branch->trait->min, 1e-6);
    bool is_large = size > 0.05;
    fill_box(scene->cr, box, TAG_HEIGHT / 2.0, blend(ink(INK_PAPER), colour, is_large ? 1 : 0.16));
    TextStyle style = graph_lettering(LETTERING_SMALL, is_large ? ink(INK_PAPER) : colour);
    style.anchor = 0.5;
    scene_text(scene, text, box, style);
}

static void draw_port(const Scene *scene, const GraphRow *row, double opacity)
{
    Point at = row_port(row, true);
    bool is_hovered = row == scene->graph->hovered;
    paint_with(scene->cr, blend(ink(INK_PAPER), model_colour(row->branch->model), opacity));
    path_circle(scene->cr, at.x, at.y, is_hovered ? 6 : 3.5);
    cairo_fill(scene->cr);
    if (is_hovered) {
        paint_with(scene->cr, ink(INK_PAPER));
        cairo_rectangle(scene->cr, at.x - 3.5, at.y - 0.75, 7, 1.5);
        cairo_rectangle(scene->cr, at.x - 0.75, at.y - 3.5, 1.5, 7);
        cairo_fill(scene->cr);
    }
}

static void draw_trait(const Scene *scene, const GraphRow *row, uint32_t moved_inside)
{
    const Branch *branch = row->branch;
    Box box = row->box;
    GdkRGBA colour = model_colour(branch->model);
    double change = scene->ripples ? ripple_change(scene->graph->ripple, branch->named->id) : 0;
    bool is_selected = branch == scene->layout->subject;
    double opacity = (scene->ripples ? change != 0 || moved_inside : row->is_lit) ? 1 : DIMMED;
    if (is_selected || row == scene->graph->hovered) {
        fill_box(scene->cr, (Box){box.x + 3, box.y, box.width - 6, box.height}, 5,
                 faded(colour, is_selected ? 0.27 : 0.1));
    }
    if (branch->size) {
        draw_arrow(scene, row, box.y + box.height / 2, faded(colour, opacity));
    }
    GdkRGBA text = faded(ink(branch->trait->broken ? INK_NEGATIVE : INK_TEXT), opacity);
    scene_text(scene, branch_title(branch),
               (Box){box.x + row->title_x, box.y, row->note_x - row->title_x - 5, box.height},
               graph_lettering(LETTERING_TITLE, text));
    Box note = {box.x + row->note_x, box.y + 1, box.width - row->note_x, box.height};
    TextStyle small = graph_lettering(LETTERING_SMALL, faded(ink(INK_DIM), 0.8 * opacity));
    if (moved_inside) {
        small.colour = ink(INK_ACCENT);
        small.bold = true;
    }
    scene_text(scene, moved_inside ? number_rounded(moved_inside, 0).text : row->note, note, small);
    if (row->has_value) {
        draw_value(scene, row, change, opacity);
    }
    if (change != 0) {
        draw_change(scene, row, change);
    }
    draw_port(scene, row, opacity);
}

/* Returns, for each row, how many of the traits that are folded into it have moved. */
static uint32_t *count_hidden_moves(const Layout *layout, const Ripple *ripple)
{
    uint32_t *counts = g_new0(uint32_t, layout->rows->len + 1);
    FOR_EACH (const char, id, ripple_moved(ripple)) {
        const GraphRow *row = layout_row_for(layout, id);
        if (row && strcmp(row->branch->named->id, id) != 0) {
            counts[row - layout_row(layout, 0)]++;
        }
    }
    return counts;
}

static void draw_lanes(const Scene *scene)
{
    const Layout *layout = scene->layout;
    for (uint32_t i = 0; i < layout->lanes->len; i++) {
        if (scene_shows(scene, layout_lane(layout, i)->box)) {
            draw_lane(scene, layout_lane(layout, i));
        }
    }
    for (uint32_t i = 0; scene->graph->view.zoom >= LEAST_TEXT_ZOOM && i < layout->rows->len; i++) {
        const GraphRow *row = layout_row(layout, i);
        Box reach = {row->box.x, row->box.y, row->box.width + 2 * VALUE_WIDTH, row->box.height};
        if (scene_shows(scene, reach)) {
            (row->branch->trait ? draw_trait : draw_heading)(scene, row, scene->moved_inside[i]);
        }
    }
}

void graph_paint(MienGraph *graph, cairo_t *cr, GArray *labels)
{
    View view = graph->view;
    Point corner = graph_to_canvas(graph, (Point){0, 0});
    double width = gtk_widget_get_width(GTK_WIDGET(graph));
    double height = gtk_widget_get_height(GTK_WIDGET(graph)) - STATUS_HEIGHT;
    g_autofree uint32_t *moved_inside = count_hidden_moves(graph->layout, graph->ripple);
    Scene scene = {graph,
                   graph->layout,
                   cr,
                   {corner.x, corner.y, width / view.zoom, height / view.zoom},
                   ripple_moved(graph->ripple)->len > 0,
                   moved_inside,
                   labels};
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
    cairo_translate(cr, view.pan.x, view.pan.y);
    cairo_scale(cr, view.zoom, view.zoom);
    draw_edges(&scene);
    draw_lanes(&scene);
    if (view.zoom >= LEAST_TEXT_ZOOM) {
        draw_weights(&scene);
    }
    draw_new_link(&scene);
    cairo_restore(cr);
    draw_status(&scene);
}
