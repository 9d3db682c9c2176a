/* Shows scores as bars, with sliders to try other values of the traits that they read. */
#include "editor/behaviour/scores_panel.h"

#include "editor/model/sentence/sentence.h"
#include "editor/widgets/link_button.h"
#include "editor/widgets/paint.h"

#include <glib/gi18n.h>

/* A drop-down with more rows than MOST_IN_PICKER would be slow to open. */
enum { MOST_IN_PICKER = 60, MOST_RIVALS = 6, NAME_CHARS = 12, GAUGE_WIDTH = 84 };

/* A cursor over the rows of a box. Rows are reused, not rebuilt, so that a slider survives the
 * refresh that dragging it causes. */
typedef struct Rows {
    GtkWidget *box;
    GtkWidget *next;
} Rows;

struct _MienScoresPanel {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *who;
    GtkWidget *target;
    GtkWidget *remark;
    GtkWidget *own;
    GtkWidget *rivals;
    GtkWidget *inputs;
    GtkWidget *reset;
    bool syncing;
};

G_DEFINE_FINAL_TYPE(MienScoresPanel, mien_scores_panel, ADW_TYPE_BIN)

static GtkWidget *part_of(GtkWidget *row, const char *name)
{
    return g_object_get_data(G_OBJECT(row), name);
}

static GtkWidget *make_line(GtkWidget *gauge)
{
    GtkWidget *name = ui_label(NULL, NULL);
    GtkWidget *value = g_object_new(GTK_TYPE_LABEL, "width-chars", 6, "max-width-chars", 6,
                                    "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 1.0, NULL);
    g_object_set(name, "width-chars", NAME_CHARS, "max-width-chars", NAME_CHARS, "hexpand", true,
                 NULL);
    g_object_set(gauge, "width-request", GAUGE_WIDTH, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(value, "numeric");
    GtkWidget *line = ui_row(6, name, gauge, value, NULL);
    g_object_set_data(G_OBJECT(line), "name", name);
    g_object_set_data(G_OBJECT(line), "gauge", gauge);
    g_object_set_data(G_OBJECT(line), "value", value);
    return line;
}

static GtkWidget *make_bar(MienScoresPanel *self)
{
    static const char *const offsets[] = {GTK_LEVEL_BAR_OFFSET_LOW, GTK_LEVEL_BAR_OFFSET_HIGH,
                                          GTK_LEVEL_BAR_OFFSET_FULL};
    GtkWidget *bar = gtk_level_bar_new();
    for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++) {
        gtk_level_bar_remove_offset_value(GTK_LEVEL_BAR(bar), offsets[i]);
    }
    return link_button_new(self->session, make_line(bar));
}

static void on_input_moved(GtkWidget *scale, MienScoresPanel *self)
{
    if (!self->syncing) {
        session_suppose(self->session, gtk_widget_get_name(scale),
                        gtk_range_get_value(GTK_RANGE(scale)));
    }
}

static GtkWidget *make_input(MienScoresPanel *self)
{
    GtkWidget *scale = gtk_scale_new(GTK_ORIENTATION_HORIZONTAL, NULL);
    GtkWidget *line = make_line(scale);
    g_object_set(line, "margin-start", 4, "margin-end", 4, NULL);
    g_signal_connect_object(scale, "value-changed", G_CALLBACK(on_input_moved), self, 0);
    return line;
}

static Rows begin_rows(GtkWidget *box)
{
    return (Rows){box, gtk_widget_get_first_child(box)};
}

static GtkWidget *take_row(MienScoresPanel *self, Rows *rows, GtkWidget *(*make)(MienScoresPanel *))
{
    GtkWidget *row = rows->next ? rows->next : make(self);
    if (!rows->next) {
        gtk_box_append(GTK_BOX(rows->box), row);
    }
    rows->next = gtk_widget_get_next_sibling(row);
    gtk_widget_show(row);
    return row;
}

/* Hides the rows that were not reused. If none was, the box is hidden with its heading. */
static void end_rows(Rows rows)
{
    gtk_widget_set_visible(gtk_widget_get_parent(rows.box),
                           rows.next != gtk_widget_get_first_child(rows.box));
    for (; rows.next; rows.next = gtk_widget_get_next_sibling(rows.next)) {
        gtk_widget_hide(rows.next);
    }
}

static GtkWidget *add_bar(MienScoresPanel *self, Rows *rows, const Node *node, const char *name,
                          double value)
{
    GtkWidget *button = take_row(self, rows, make_bar);
    GtkWidget *line = gtk_button_get_child(GTK_BUTTON(button));
    bool is_requirement = node->element == ELEMENT_REQUIRE;
    bool is_factor =
        is_requirement || node->element == ELEMENT_CONSIDER || node->element == ELEMENT_POLICY;
    NumberText number = value_text(value);
    const char *text = value < 0 ? _("out") : number.text;
    text = is_requirement ? (value > 0 ? _("met") : _("unmet")) : text;
    g_autofree char *label = g_strdup_printf(_("Score of %s"), name);
    link_button_point(ui_describe(button, label), session_scores(self->session)->snapshot->project,
                      node, FIELD_END);
    gtk_label_set_text(GTK_LABEL(part_of(line, "name")), name);
    gtk_label_set_text(GTK_LABEL(part_of(line, "value")), text);
    gtk_level_bar_set_value(GTK_LEVEL_BAR(part_of(line, "gauge")), CLAMP(value, 0, 1));
    gtk_widget_set_tooltip_text(button, name);
    ui_set_class(part_of(line, "name"), "dim-label", is_factor || value < 0);
    ui_set_class(part_of(line, "value"), "error", is_requirement && value <= 0);
    ui_set_class(part_of(line, "gauge"), "chosen", false);
    return button;
}

/* A factor goes by its name, or else by its expression in words. */
static char *factor_words(const Scores *scores, const Factor *factor)
{
    bool is_expression =
        (factor->node->element == ELEMENT_REQUIRE || factor->node->element == ELEMENT_CONSIDER) &&
        !node_written(factor->node, FIELD_NAME);
    return is_expression ? expression_words(scores->snapshot->project, factor->node, factor->text)
                         : g_strdup(factor->text);
}

/* Returns why the row is ruled out, or null if it is not. */
static char *why_out(const Scores *scores, const ScoreRow *row)
{
    for (guint i = 0; i < row->factors->len; i++) {
        const Factor *factor = &g_array_index(row->factors, Factor, i);
        if (factor->node->element == ELEMENT_REQUIRE && factor->output <= 0) {
            g_autofree char *words = factor_words(scores, factor);
            return g_strdup_printf(_("Ruled out by \u201c%s\u201d."), words);
        }
    }
    return row->obstacle ? g_strdup_printf(_("Ruled out: %s."), row->obstacle) : NULL;
}

static void add_score(MienScoresPanel *self, Rows *rows, const ScoreRow *row)
{
    const Named *named = row->named;
    bool is_bare = named->node->element == ELEMENT_OPTION && !named->name;
    const char *name = is_bare ? node_text(named->node, FIELD_TEXT, ((const Option *)named)->own_id)
                               : named_title(named);
    GtkWidget *button = add_bar(self, rows, named->node, name, row->score);
    g_autofree char *why = why_out(session_scores(self->session), row);
    if (why) {
        gtk_widget_set_tooltip_text(button, why);
    }
    ui_set_class(part_of(gtk_button_get_child(GTK_BUTTON(button)), "gauge"), "chosen",
                 row->is_chosen);
}

static void show_bars(MienScoresPanel *self, const Scores *scores)
{
    bool is_choice = scores->subject->node->element == ELEMENT_CHOICE;
    Rows own = begin_rows(self->own);
    Rows rivals = begin_rows(self->rivals);
    guint rival_count = 0;
    FOR_EACH (const ScoreRow, row, scores->rows) {
        if (is_choice || row->named == scores->subject) {
            add_score(self, &own, row);
        } else if (row->score > 0 && rival_count++ < MOST_RIVALS) {
            add_score(self, &rivals, row);
        }
        for (guint i = 0; row->named == scores->subject && i < row->factors->len; i++) {
            const Factor *factor = &g_array_index(row->factors, Factor, i);
            g_autofree char *words = factor_words(scores, factor);
            add_bar(self, &own, factor->node, words, factor->output);
        }
    }
    end_rows(own);
    end_rows(rivals);
}

static void show_inputs(MienScoresPanel *self, const Scores *scores)
{
    Rows rows = begin_rows(self->inputs);
    FOR_EACH (const ScoreInput, input, scores->inputs) {
        GtkWidget *line = take_row(self, &rows, make_input);
        GtkWidget *scale = ui_describe(part_of(line, "gauge"), input->key);
        double span = input->trait->max - input->trait->min;
        g_autofree char *words = expression_words(scores->snapshot->project, NULL, input->key);
        gtk_label_set_text(GTK_LABEL(part_of(line, "name")), words);
        const char *name = value_name(input->trait, input->value);
        gtk_label_set_text(GTK_LABEL(part_of(line, "value")),
                           name ? name : value_text(input->value).text);
        gtk_widget_set_tooltip_text(part_of(line, "value"), name);
        gtk_range_set_round_digits(GTK_RANGE(scale), name ? 0 : -1);
        gtk_widget_set_tooltip_text(part_of(line, "name"), input->key);
        gtk_adjustment_configure(gtk_range_get_adjustment(GTK_RANGE(scale)), input->value,
                                 input->trait->min, input->trait->max, name ? 1 : span / 100,
                                 name ? 1 : span / 10, 0);
    }
    end_rows(rows);
    gtk_widget_set_sensitive(self->reset, scores->supposes);
}

static void show_picker(GtkWidget *picker, const GPtrArray *candidates, const Named *picked)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    guint position = 0;
    for (guint i = 0; candidates && i < candidates->len; i++) {
        const Character *character = candidates->pdata[i];
        bool fits = picked && character->is_thing == ((const Character *)picked)->is_thing;
        if (fits && character->named.taken &&
            (ids->len < MOST_IN_PICKER || &character->named == picked)) {
            position = &character->named == picked ? ids->len : position;
            g_ptr_array_add(ids, g_strdup(character->named.id));
            g_ptr_array_add(titles, (void *)named_title(&character->named));
        }
    }
    g_object_set_data_full(G_OBJECT(picker), "ids", ids, (GDestroyNotify)g_ptr_array_unref);
    ui_update_picker(picker, titles, list_item(titles, position));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(picker), position); /* two may share a name */
    gtk_widget_set_visible(gtk_widget_get_parent(picker), ids->len > 0);
}

static char *remark_on(const MienScoresPanel *self, const Scores *scores)
{
    const ScoreRow *first = list_item(scores->rows, 0);
    if (scores->snapshot != session_preview(self->session) &&
        scores->snapshot != session_latest(self->session)) {
        return g_strdup(_("From the last version that had no errors."));
    }
    if (!scores->character) {
        return g_strdup(_("With no characters yet, every trait is at its start."));
    }
    if (!first) {
        return g_strdup(_("There is nothing for it to be about."));
    }
    return first->named == scores->subject ? why_out(scores, first) : NULL;
}

static void refresh(MienScoresPanel *self)
{
    const Scores *scores =
        gtk_widget_get_mapped(GTK_WIDGET(self)) ? session_scores(self->session) : NULL;
    gtk_widget_set_visible(adw_bin_get_child(ADW_BIN(self)), scores != NULL);
    if (scores) {
        g_autofree char *remark = remark_on(self, scores);
        self->syncing = true;
        show_picker(self->who, scores->snapshot->project->characters.list, scores->character);
        show_picker(self->target, scores->targets, scores->target);
        show_bars(self, scores);
        show_inputs(self, scores);
        ui_set_text(self->remark, remark);
        self->syncing = false;
    }
}

static const char *picked_id(GtkWidget *picker)
{
    return list_item(g_object_get_data(G_OBJECT(picker), "ids"),
                     gtk_drop_down_get_selected(GTK_DROP_DOWN(picker)));
}

static void on_who_picked(MienScoresPanel *self)
{
    if (!self->syncing) {
        session_select(self->session, (Address){ELEMENT_CHARACTER, .id = picked_id(self->who)});
    }
}

static void on_target_picked(MienScoresPanel *self)
{
    if (!self->syncing) {
        session_set_target(self->session, picked_id(self->target));
    }
}

static void on_reset(MienScoresPanel *self)
{
    session_suppose(self->session, NULL, 0);
}

static void mien_scores_panel_class_init(G_GNUC_UNUSED MienScoresPanelClass *klass)
{
}

static void mien_scores_panel_init(MienScoresPanel *self)
{
    self->who = ui_grow(ui_picker_new(_("Whose scores")));
    self->target = ui_grow(ui_picker_new(_("About whom")));
    self->remark = ui_paragraph(NULL, "dim-label");
    self->own = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->rivals = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->inputs = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->reset = ui_text_button(_("Reset"), NULL);
    GtkWidget *suppose = ui_grow(ui_label(_("Suppose that"), "family"));
    gtk_widget_set_tooltip_text(suppose,
                                _("Try other values. They are not written to the project."));
    gtk_widget_add_css_class(self->reset, "flat");
    gtk_widget_add_css_class(self->reset, "slim");
    GtkWidget *all =
        ui_column(6, ui_label(_("Scores"), "heading"),
                  ui_row(8, ui_row(6, gtk_label_new(_("For")), self->who, NULL),
                         ui_row(6, gtk_label_new(_("about")), self->target, NULL), NULL),
                  ui_column(0, self->own, NULL), self->remark,
                  ui_column(2, ui_label(_("Its rivals"), "family"), self->rivals, NULL),
                  ui_column(0, ui_row(0, suppose, self->reset, NULL), self->inputs, NULL), NULL);
    gtk_widget_set_margin_bottom(all, 18);
    gtk_widget_add_css_class(all, "compact");
    gtk_widget_add_css_class(all, "scores");
    adw_bin_set_child(ADW_BIN(self), all);
    ui_listen(self->who, "notify::selected", G_CALLBACK(on_who_picked), self);
    ui_listen(self->target, "notify::selected", G_CALLBACK(on_target_picked), self);
    ui_listen(self->reset, "clicked", G_CALLBACK(on_reset), self);
}

GtkWidget *scores_panel_new(MienSession *session)
{
    MienScoresPanel *self = g_object_new(mien_scores_panel_get_type(), NULL);
    self->session = session;
    ui_listen(session, "scored", G_CALLBACK(refresh), self);
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
    return GTK_WIDGET(self);
}
