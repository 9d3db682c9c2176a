/* Keeps a widget of sliders for each model, decides which start unfolded, and deals them into
 * columns. */
#include "editor/characters/slider_board.h"

#include "editor/characters/sliders.h"
#include "editor/model/cast/values.h"

enum { GAP = 10, COLUMN_WIDTH = 310, MOST_COLUMNS = 6 };

/* This keeps a huge project quick to show. The filter reaches the models beyond it. */
enum { MOST_MODELS = 200 };

/* The first model starts unfolded, and so does each short one until there are enough rows. */
enum { SHORT_MODEL = 10, ENOUGH_ROWS = 24 };

struct _MienSliderBoard {
    GtkWidget parent_instance;
    MienSession *session;
    GtkScrolledWindow *scroller;
    GHashTable *folds; /* from a model's id to its set of open folds */
    GPtrArray *sliders;
    GArray
        *weights; /* their heights when last dealt, so that folding moves none to another column */
    char *signature;
};

G_DEFINE_FINAL_TYPE(MienSliderBoard, mien_slider_board, GTK_TYPE_WIDGET)

static int height_of(GtkWidget *child)
{
    int height = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
    return height;
}

/* Each goes in the column that is shortest so far. Returns the height of the tallest. */
static int deal(MienSliderBoard *self, int width, bool places)
{
    int count = CLAMP((width + GAP) / (COLUMN_WIDTH + GAP), 1, MOST_COLUMNS);
    count = MAX(MIN(count, (int)self->sliders->len + 1), 1);
    int each = (width + GAP) / count - GAP;
    int weights[MOST_COLUMNS] = {0};
    int heights[MOST_COLUMNS] = {0};
    int tallest = 0;
    FOR_EACH (GtkWidget, child, self->sliders) {
        int column = 0;
        for (int i = 1; i < count; i++) {
            column = weights[i] < weights[column] ? i : column;
        }
        GtkAllocation box = {column * (each + GAP), heights[column], each, height_of(child)};
        if (places) {
            gtk_widget_size_allocate(child, &box, -1);
        }
        weights[column] += g_array_index(self->weights, int, child_at) + GAP;
        heights[column] += box.height + GAP;
        tallest = MAX(tallest, box.y + box.height);
    }
    return tallest;
}

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    MienSliderBoard *self = MIEN_SLIDER_BOARD(widget);
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                              ? SLIDERS_WIDTH
                              : deal(self, for_size < 0 ? G_MAXINT / 2 : for_size, false);
}

static void size_allocate(GtkWidget *widget, int width, G_GNUC_UNUSED int height,
                          G_GNUC_UNUSED int baseline)
{
    deal(MIEN_SLIDER_BOARD(widget), width, true);
}

static GHashTable *folds_of(MienSliderBoard *self, const Model *model, guint *rows_open)
{
    GHashTable *open = g_hash_table_lookup(self->folds, model->named.id);
    g_autoptr(GPtrArray) leading = leading_traits(model);
    if (!open) {
        open = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        g_hash_table_insert(self->folds, g_strdup(model->named.id), open);
        /* A model of the project's own may be empty because it is being written. */
        bool has_sliders = leading->len > 0 || !model->named.place.source->library_name;
        bool is_short = leading->len <= SHORT_MODEL && *rows_open < ENOUGH_ROWS;
        if (has_sliders && (*rows_open == 0 || is_short)) {
            g_hash_table_add(open, g_strdup(model->named.id));
        }
    }
    *rows_open += g_hash_table_contains(open, model->named.id) ? leading->len : 0;
    return open;
}

static bool model_matches(const Model *model, const char *wanted)
{
    g_autoptr(GPtrArray) traits = model_traits(model);
    FOR_EACH (const Trait, trait, traits) {
        if (trait_matches(trait, wanted)) {
            return true;
        }
    }
    return false;
}

guint slider_board_show(MienSliderBoard *self, const char *filter)
{
    g_autoptr(GPtrArray) all =
        telling_models(session_project(self->session), session_picked_scope(self->session));
    g_autoptr(GPtrArray) models = g_ptr_array_new();
    g_autoptr(GPtrArray) folds = g_ptr_array_new();
    g_autoptr(GString) signature = g_string_new(filter);
    guint rows_open = 0;
    FOR_EACH (Model, model, all) {
        GHashTable *open = folds_of(self, model, &rows_open);
        if (models->len < MOST_MODELS && model_matches(model, filter)) {
            g_ptr_array_add(models, model);
            g_ptr_array_add(folds, open);
            g_string_append_printf(signature, "\n%s", model->named.id);
        }
    }
    bool is_new = update_string(&self->signature, signature->str);
    if (is_new) {
        g_ptr_array_set_size(self->sliders, 0);
        g_array_set_size(self->weights, models->len);
    }
    FOR_EACH (const Model, model, models) {
        if (is_new) {
            g_ptr_array_add(self->sliders, sliders_new(self->session, model->named.id,
                                                       folds->pdata[model_at], self->scroller));
            gtk_widget_set_parent(self->sliders->pdata[model_at], GTK_WIDGET(self));
        }
        sliders_filter(self->sliders->pdata[model_at], filter);
        if (is_new) {
            g_array_index(self->weights, int, model_at) = height_of(self->sliders->pdata[model_at]);
        }
    }
    return models->len;
}

static void dispose(GObject *object)
{
    MienSliderBoard *self = MIEN_SLIDER_BOARD(object);
    g_clear_pointer(&self->sliders, g_ptr_array_unref);
    g_clear_pointer(&self->weights, g_array_unref);
    g_clear_pointer(&self->folds, g_hash_table_unref);
    g_clear_pointer(&self->signature, g_free);
    G_OBJECT_CLASS(mien_slider_board_parent_class)->dispose(object);
}

static void mien_slider_board_class_init(MienSliderBoardClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->get_request_mode = get_request_mode;
    GTK_WIDGET_CLASS(klass)->measure = measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
}

static void mien_slider_board_init(MienSliderBoard *self)
{
    self->sliders = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
    self->weights = g_array_new(false, true, sizeof(int));
    self->folds =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
}

MienSliderBoard *slider_board_new(MienSession *session, GtkScrolledWindow *scroller)
{
    MienSliderBoard *self = g_object_new(mien_slider_board_get_type(), "margin-start", GAP,
                                         "margin-end", GAP, "margin-bottom", GAP, NULL);
    self->session = session;
    self->scroller = scroller;
    gtk_scrolled_window_set_child(scroller, GTK_WIDGET(self));
    /* The sliders scroll to their own current row, and the top of a model may be far from it. */
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(GTK_WIDGET(self))), false);
    return self;
}
