/* Draws a rule's outcomes as bars, under the controls that set the scene. */
#include "editor/behaviour/outcomes_panel.h"

#include "editor/model/behaviour/outcomes.h"
#include "editor/model/sentence/voice.h"
#include "editor/widgets/drawn_list.h"
#include "editor/widgets/row_list.h"

#include <glib/gi18n.h>
#include <math.h>

enum { MOST_ROWS_IN_VIEW = 14, NAME_WIDTH = 96, FIGURE_WIDTH = 52, BAR_HEIGHT = 10 };

typedef enum Control {
    CONTROL_EVENT,
    CONTROL_PART,
    CONTROL_ACTOR,
    CONTROL_TARGET,
    CONTROL_ITEM,
    CONTROL_COUNT
} Control;

/* One of the choosers, and the id that was chosen in it. */
typedef struct Scene {
    MienOutcomesPanel *panel;
    Control control;
    GtkWidget *label;
    GtkWidget *chooser;
    char *id;
} Scene;

typedef struct Row {
    const OutcomeGroup *group;
    const Outcome *outcome; /* null for the group's heading */
} Row;

struct _MienOutcomesPanel {
    AdwBin parent_instance;
    MienSession *session;
    Scene scene[CONTROL_COUNT];
    uint32_t part;
    Outcomes *outcomes;
    GArray *rows;
    MienDrawnList *list;
    GtkWidget *search;
    GtkWidget *remark;
};

G_DEFINE_FINAL_TYPE(MienOutcomesPanel, mien_outcomes_panel, ADW_TYPE_BIN)

/* In the order of the MIEN_AS_ bits. */
static const char *const parts[] = {N_("the actor"), N_("the target"), N_("a witness"),
                                    N_("told of it")};

/* ---- The list ------------------------------------------------------------------------------- */

static char *figure_of(const Outcome *outcome)
{
    const char *sign = outcome->change > 0 ? "+" : "\u2212";
    return g_strconcat(outcome->change == 0 ? "" : sign, value_text(fabs(outcome->change)).text,
                       NULL);
}

static void draw_row(void *owner, GtkWidget *canvas, cairo_t *cr, guint index)
{
    const Row *row = &g_array_index(MIEN_OUTCOMES_PANEL(owner)->rows, Row, index);
    int width = gtk_widget_get_width(canvas);
    if (!row->outcome) {
        paint_text(canvas, cr, row->group->heading, 0, 2,
                   (TextStyle){13, true, 0, width, ink(INK_TEXT)});
        return;
    }
    const Trait *trait = row->group->trait;
    paint_text(canvas, cr, named_title(row->outcome->who), 8, 0,
               (TextStyle){13, false, 0, trait ? NAME_WIDTH - 12 : width - 8, ink(INK_TEXT)});
    if (!trait) {
        return;
    }
    /* A full bar is the trait's whole reach, so that bars grow as the rule is changed. */
    double half = (width - NAME_WIDTH - FIGURE_WIDTH) / 2.0;
    double full = fmin(fmax(trait_extent(trait), row->group->largest), 4 * row->group->largest);
    double length = full > 0 ? half * row->outcome->change / full : 0;
    paint_with(cr, ink(INK_FAINT));
    cairo_rectangle(cr, round(NAME_WIDTH + half), -ROW_HEIGHT / 2.0, 1, ROW_HEIGHT);
    cairo_fill(cr);
    paint_with(cr, ink(length < 0 ? INK_NEGATIVE : INK_ACCENT));
    cairo_rectangle(cr, round(NAME_WIDTH + half) + (length > 0), -BAR_HEIGHT / 2.0, length,
                    BAR_HEIGHT);
    cairo_fill(cr);
    g_autofree char *figure = figure_of(row->outcome);
    paint_text(canvas, cr, figure, width - 2, 0, (TextStyle){13, false, 1, 0, ink(INK_TEXT)});
}

static char *describe_row(void *owner, guint index)
{
    const Row *row = &g_array_index(MIEN_OUTCOMES_PANEL(owner)->rows, Row, index);
    if (!row->outcome) {
        return g_strdup(row->group->heading);
    }
    g_autofree char *figure = row->group->trait ? figure_of(row->outcome) : NULL;
    return g_strjoin(" ", named_title(row->outcome->who), figure, NULL);
}

/* The Characters page, and the scores, then show the same character. */
static void pick_character(void *owner, guint index, G_GNUC_UNUSED double x)
{
    MienOutcomesPanel *self = owner;
    const Outcome *outcome = g_array_index(self->rows, Row, index).outcome;
    if (outcome) {
        session_select(self->session, (Address){ELEMENT_CHARACTER, .id = outcome->who->id});
    }
}

static void show_rows(MienOutcomesPanel *self)
{
    FOR_EACH (const OutcomeGroup, group, self->outcomes->groups) {
        g_array_append_vals(self->rows, &(Row){group, NULL}, 1);
        for (guint i = 0; i < group->outcomes->len; i++) {
            g_array_append_vals(self->rows,
                                &(Row){group, &g_array_index(group->outcomes, Outcome, i)}, 1);
        }
    }
    gtk_widget_set_size_request(GTK_WIDGET(self->list), -1,
                                ROW_HEIGHT * (int)MIN(self->rows->len, MOST_ROWS_IN_VIEW));
}

/* ---- The scene ------------------------------------------------------------------------------ */

static const char *scene_text(const MienOutcomesPanel *self, Control control)
{
    const Outcomes *outcomes = self->outcomes;
    if (control == CONTROL_EVENT) {
        return outcomes->events->len > 1 ? named_title(outcomes->event) : NULL;
    }
    if (control == CONTROL_ITEM) {
        return outcomes->item ? named_title(outcomes->item) : NULL;
    }
    if (control == CONTROL_PART) {
        return _(parts[g_bit_nth_lsf(outcomes->part, -1)]);
    }
    if (outcomes->part == (control == CONTROL_ACTOR ? MIEN_AS_ACTOR : MIEN_AS_TARGET)) {
        return NULL;
    }
    const Named *named = address_named(outcomes->snapshot->project,
                                       (Address){ELEMENT_CHARACTER, .id = self->scene[control].id});
    named = control == CONTROL_ACTOR ? outcomes->actor : named;
    return named ? named_title(named) : _("a stranger");
}

static char *remark_on(const MienOutcomesPanel *self, const Node *rule)
{
    const Outcomes *outcomes = self->outcomes;
    if (!outcomes) {
        return g_strdup(_("This is shown once the project has no errors."));
    }
    if (!outcomes->event && !node_written(rule, FIELD_WHEN)) {
        return g_strdup(_("No event runs this rule yet."));
    }
    if (outcomes->groups->len == 0) {
        return g_strdup(_("There is nobody to try it on. Add some on the Characters page."));
    }
    if (outcomes->untried > 0) {
        return g_strdup_printf(ngettext("Search to try it on the %u other.",
                                        "Search to try it on any of the %u others.",
                                        outcomes->untried),
                               outcomes->untried);
    }
    return outcomes->event ? NULL
                           : g_strdup(_("This is at the moment that its condition turns true."));
}

static void refresh(MienOutcomesPanel *self)
{
    Address rule = session_selected(self->session, SLOT_BEHAVIOUR);
    bool is_wanted =
        rule.id && address_element(rule) == ELEMENT_RULE && gtk_widget_get_mapped(GTK_WIDGET(self));
    gtk_widget_set_visible(adw_bin_get_child(ADW_BIN(self)), is_wanted);
    if (!is_wanted) {
        return;
    }
    Snapshot *preview = session_preview(self->session);
    const char *search = gtk_editable_get_text(GTK_EDITABLE(self->search));
    OutcomeRequest request = {rule,
                              self->scene[CONTROL_EVENT].id,
                              self->part,
                              self->scene[CONTROL_ACTOR].id,
                              self->scene[CONTROL_TARGET].id,
                              self->scene[CONTROL_ITEM].id,
                              search};
    g_array_set_size(self->rows, 0);
    g_clear_pointer(&self->outcomes, outcomes_free);
    self->outcomes =
        outcomes_new(preview && preview->blob ? preview : session_latest(self->session), &request);
    if (self->outcomes) {
        show_rows(self);
    }
    drawn_list_refresh(self->list, self->rows->len, 0);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->list)), self->rows->len > 0);
    gtk_widget_set_visible(gtk_widget_get_next_sibling(GTK_WIDGET(self->list)),
                           self->rows->len > MOST_ROWS_IN_VIEW);
    for (Scene *scene = self->scene; scene < self->scene + CONTROL_COUNT; scene++) {
        const char *text =
            self->outcomes && self->outcomes->event ? scene_text(self, scene->control) : NULL;
        ui_set_text(gtk_menu_button_get_child(GTK_MENU_BUTTON(scene->chooser)), text);
        gtk_widget_set_visible(scene->chooser, text != NULL);
        gtk_widget_set_visible(scene->label, text != NULL);
    }
    g_autofree char *remark = remark_on(self, address_node(session_project(self->session), rule));
    ui_set_text(self->remark, remark);
    gtk_widget_set_visible(self->search,
                           *search || (self->outcomes && self->outcomes->untried > 0));
}

static void fill_chooser(void *owner, GtkWidget *list)
{
    const Scene *scene = owner;
    const Outcomes *outcomes = scene->panel->outcomes;
    if (scene->control == CONTROL_PART) {
        for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
            if (outcomes->parts >> i & 1) {
                row_list_add(list, (ListRow){{ELEMENT_RULE, NULL, i}, .title = _(parts[i])});
            }
        }
        return;
    }
    bool is_event = scene->control == CONTROL_EVENT;
    bool is_item = scene->control == CONTROL_ITEM;
    if (!is_event && !is_item) {
        row_list_add(list, (ListRow){{.element = ELEMENT_CHARACTER}, .title = _("a stranger")});
    }
    FOR_EACH (const Named, named,
              is_event ? outcomes->events : outcomes->snapshot->project->characters.list) {
        const Character *character = (const Character *)named;
        if (named->taken &&
            (is_event || (is_item ? character->is_thing : !character->is_archetype))) {
            row_list_add(list,
                         (ListRow){{ELEMENT_CHARACTER, named->id, 0}, .title = named_title(named)});
        }
    }
}

static void on_chosen(void *owner, const RowKey *key)
{
    Scene *scene = owner;
    update_string(&scene->id, key->id ? key->id : ""); /* a stranger is nobody's id */
    scene->panel->part = scene->control == CONTROL_PART ? 1U << key->index : scene->panel->part;
    refresh(scene->panel);
}

static GtkWidget *make_scene(MienOutcomesPanel *self)
{
    static const char *const labels[] = {N_("The event is"), N_("Each one is"), N_("The actor is"),
                                         N_("The target is"), N_("The item is")};
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        Scene *scene = &self->scene[control];
        *scene =
            (Scene){self, control, gtk_label_new(_(labels[control])),
                    .chooser = chooser_new("", _(labels[control]), fill_chooser, on_chosen, scene)};
        g_object_set(scene->chooser, "child", ui_label(NULL, NULL), "always-show-arrow", true,
                     "halign", GTK_ALIGN_START, NULL);
        gtk_widget_add_css_class(scene->chooser, "keywords");
        gtk_widget_add_css_class(scene->label, "dim-label");
        gtk_label_set_xalign(GTK_LABEL(scene->label), 0);
        gtk_grid_attach(grid, scene->label, 0, (int)control, 1, 1);
        gtk_grid_attach(grid, scene->chooser, 1, (int)control, 1, 1);
    }
    return GTK_WIDGET(grid);
}

static void finalize(GObject *object)
{
    MienOutcomesPanel *self = MIEN_OUTCOMES_PANEL(object);
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        g_free(self->scene[control].id);
    }
    g_array_unref(self->rows);
    g_clear_pointer(&self->outcomes, outcomes_free);
    G_OBJECT_CLASS(mien_outcomes_panel_parent_class)->finalize(object);
}

static void mien_outcomes_panel_class_init(MienOutcomesPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_outcomes_panel_init(MienOutcomesPanel *self)
{
    static const RowHandlers handlers = {draw_row, describe_row, .press = pick_character};
    self->rows = g_array_new(false, false, sizeof(Row));
    self->list = drawn_list_new(_("Outcomes"), &handlers, self);
    self->search = ui_search_new(_("Find in the cast"));
    self->remark = ui_paragraph(NULL, "dim-label");
    GtkWidget *list = drawn_list_with_bar(self->list);
    gtk_widget_set_vexpand(list, false);
    gtk_widget_remove_css_class(list, "view");
    GtkWidget *all = ui_column(6, ui_label(_("What it does to the cast"), "heading"),
                               make_scene(self), list, self->remark, self->search, NULL);
    gtk_widget_set_margin_bottom(all, 18);
    gtk_widget_add_css_class(all, "compact");
    adw_bin_set_child(ADW_BIN(self), all);
    ui_listen(self->search, "search-changed", G_CALLBACK(refresh), self);
}

GtkWidget *outcomes_panel_new(MienSession *session)
{
    MienOutcomesPanel *self = g_object_new(mien_outcomes_panel_get_type(), NULL);
    self->session = session;
    ui_listen(session, "scored", G_CALLBACK(refresh), self);
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
    return GTK_WIDGET(self);
}
