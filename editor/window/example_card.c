/* Compiles an example, and shows a miniature of its trait graph over the start of its note. */
#include "editor/window/example_card.h"

#include "editor/model/examples.h"
#include "editor/model/traits/layout.h"
#include "editor/widgets/paint.h"

#include <math.h>

enum { PICTURE_WIDTH = 220, PICTURE_HEIGHT = 116, PICTURE_MARGIN = 10, LETTER_WIDTH = 7 };

typedef struct Preview {
    char *root;
    char *library;
    GtkWidget *picture;
    GtkWidget *summary;
    Compilation *compilation; /* these two are the worker's until it is done */
    Layout *layout;
} Preview;

static void preview_free(void *data)
{
    Preview *preview = data;
    g_clear_pointer(&preview->layout, layout_free);
    g_clear_pointer(&preview->compilation, compilation_free);
    g_free(preview->root);
    g_free(preview->library);
    g_free(preview);
}

static double guess_width(G_GNUC_UNUSED void *data, const char *text,
                          G_GNUC_UNUSED Lettering lettering)
{
    return (double)g_utf8_strlen(text, -1) * LETTER_WIDTH;
}

static void compile_on_worker(GTask *task, G_GNUC_UNUSED void *card, void *data,
                              G_GNUC_UNUSED GCancellable *cancellable)
{
    Preview *preview = data;
    g_autoptr(GHashTable) folds = g_hash_table_new(g_str_hash, g_str_equal);
    preview->compilation =
        compile_file(preview->root, &(CompileOptions){.library = preview->library}, NULL);
    if (preview->compilation) {
        preview->layout = layout_new(&(LayoutRequest){
            preview->compilation->project, .folds = folds,
            .room = {2 * PICTURE_WIDTH, 2 * PICTURE_HEIGHT}, .measure = guess_width});
    }
    g_task_return_boolean(task, preview->layout != NULL);
}

static void draw_edges(cairo_t *cr, const Layout *layout)
{
    for (uint32_t i = 0; i < layout->edges->len; i++) {
        const GraphEdge *edge = layout_edge(layout, i);
        const Point *route = &g_array_index(layout->points, Point, edge->first_point);
        cairo_move_to(cr, route[0].x, route[0].y);
        for (uint32_t j = 1; edge->input->kind != INPUT_PACE && j < edge->point_count; j++) {
            double middle = (route[j - 1].x + route[j].x) / 2;
            cairo_curve_to(cr, middle, route[j - 1].y, middle, route[j].y, route[j].x, route[j].y);
        }
        paint_with(cr, faded(model_colour(edge->from->branch->model), 0.4));
        cairo_stroke(cr);
    }
}

static void draw_picture(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                         void *data)
{
    const Layout *layout = data;
    Box all = layout->bounds;
    double zoom = fmin((width - 2 * PICTURE_MARGIN) / fmax(all.width, 1),
                       (height - 2 * PICTURE_MARGIN) / fmax(all.height, 1));
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, zoom, zoom);
    cairo_translate(cr, -all.x - all.width / 2, -all.y - all.height / 2);
    cairo_set_line_width(cr, 0.7 / zoom);
    draw_edges(cr, layout);
    for (uint32_t i = 0; i < layout->lanes->len; i++) {
        const Lane *lane = layout_lane(layout, i);
        GdkRGBA colour = model_colour(layout_row(layout, lane->first_row)->branch->model);
        path_rounded_rect(cr, lane->box.x, lane->box.y, lane->box.width, lane->box.height, 12);
        paint_with(cr, faded(colour, 0.22));
        cairo_fill(cr);
        path_rounded_rect(cr, lane->box.x, lane->box.y, lane->box.width, HEADING_HEIGHT, 12);
        for (uint32_t j = 1; j < lane->row_count; j++) {
            const GraphRow *row = layout_row(layout, lane->first_row + j);
            cairo_rectangle(cr, row->box.x + row->title_x, row->box.y + 8,
                            row->note_x - row->title_x, 6);
        }
        paint_with(cr, colour);
        cairo_fill(cr);
    }
}

static void on_compiled(GObject *card, GAsyncResult *result, G_GNUC_UNUSED void *data)
{
    const Preview *preview = g_object_get_data(card, "preview");
    if (!g_task_propagate_boolean(G_TASK(result), NULL) || !gtk_widget_get_root(GTK_WIDGET(card))) {
        return;
    }
    const File *file = list_item(preview->compilation->project->files, 0);
    g_autofree char *note = node_note(file ? file->root : NULL);
    char *end = strstr(note, ". ");
    if (end) {
        end[1] = '\0';
    }
    gtk_label_set_text(GTK_LABEL(preview->summary), note);
    gtk_widget_set_tooltip_text(GTK_WIDGET(card), note);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(preview->picture), draw_picture,
                                   preview->layout, NULL);
}

/* A window that opens a project at once never shows its cards, and so compiles none of them. */
static gboolean start_when_shown(GtkWidget *card, G_GNUC_UNUSED GdkFrameClock *clock,
                                 G_GNUC_UNUSED void *data)
{
    g_autoptr(GTask) task = g_task_new(card, NULL, on_compiled, NULL);
    g_task_set_task_data(task, g_object_get_data(G_OBJECT(card), "preview"), NULL);
    g_task_set_priority(task, G_PRIORITY_LOW);
    g_task_run_in_thread(task, compile_on_worker);
    return G_SOURCE_REMOVE;
}

GtkWidget *example_card_new(const char *root, const char *library)
{
    Preview *preview = g_new(Preview, 1);
    *preview = (Preview){g_strdup(root), g_strdup(library),
                         g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH,
                                      "content-height", PICTURE_HEIGHT, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                         .summary = ui_paragraph(NULL, "small")};
    g_object_set(preview->summary, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, "yalign", 0.0,
                 "height-request", 40, "max-width-chars", 10, NULL);
    g_autofree char *title = example_title(root);
    GtkWidget *face =
        ui_column(4, preview->picture, ui_label(title, "heading"), preview->summary, NULL);
    GtkWidget *card = g_object_new(
        GTK_TYPE_BUTTON, "child", face, "css-classes", (const char *[]){"card", "library", NULL},
        "action-target", g_variant_new_bytestring(root), "action-name", "win.open-example", NULL);
    g_object_set_data_full(G_OBJECT(card), "preview", preview, preview_free);
    gtk_widget_add_tick_callback(card, start_when_shown, NULL, NULL);
    return ui_describe(card, title);
}
