/* Lays out a character's form, its answers to choices, and a column of sliders for each model. */
#include "editor/characters/character_panel.h"

#include "editor/characters/sliders.h"
#include "editor/widgets/form.h"
#include "editor/widgets/paint.h"

/* These limits keep a huge project quick to show. The filter reaches the models beyond them. */
enum { MOST_COLUMNS = 64, MOST_FAULTY_SETS = 12, MOST_ANSWERS = 40 };

struct _MienCharacterPanel {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *form;
    GtkWidget *answers;
    GtkWidget *faulty_sets; /* buttons that remove the sets of a character with errors */
    GtkWidget *search;
    GtkWidget *viewport;
    GtkWidget *columns;
    GtkWidget *status;
    GPtrArray *sliders;
    char *signature;
    mien_scope scope; /* the scope of the models in `columns` */
};

G_DEFINE_FINAL_TYPE(MienCharacterPanel, mien_character_panel, ADW_TYPE_BIN)

/* Returns a width that fits the choice's id and its longest answer, so that nothing shifts during a
 * drag. */
static int room_for(const Choice *choice)
{
    double widest = 5.8 * (double)strlen(choice->named.id);
    FOR_EACH (const Option, option, choice->options) {
        widest = MAX(
            widest, 8.6 * (double)strlen(option->named.name ? option->named.name : option->own_id));
    }
    return (int)MIN(widest, 170) + 20;
}

/* Returns the choices that need no target, in the order of their models. */
static GPtrArray *list_choices(const Project *project)
{
    GPtrArray *choices = g_ptr_array_new();
    g_autoptr(GPtrArray) models = project_models(project);
    for (guint i = 0; i <= models->len; i++) {
        FOR_EACH (Choice, choice, project->choices.list) {
            if (choice->model == list_item(models, i) && choice->named.taken &&
                choices->len < MOST_ANSWERS && !node_written(choice->named.node, FIELD_TARGET)) {
                g_ptr_array_add(choices, choice);
            }
        }
    }
    return choices;
}

/* The answers are drawn, since changing a label would lay out the whole page again at every step of
 * a drag. */
static void draw_answers(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width, int height,
                         void *data)
{
    const MienCharacterPanel *self = data;
    const Draft *draft = session_draft(self->session);
    g_autoptr(GPtrArray) choices = list_choices(session_project(self->session));
    g_autoptr(GString) spoken = g_string_new(NULL);
    double left = 0;
    FOR_EACH (const Choice, choice, choices) {
        const char *answer = draft ? draft_choice(draft, choice->named.id) : NULL;
        int room = room_for(choice);
        answer = answer ? answer : "\u2014";
        path_rounded_rect(cr, left, 0, room - 4, height, 6);
        paint_with(cr, faded(choice->model ? model_colour(choice->model) : ink(INK_DIM), 0.14));
        cairo_fill(cr);
        paint_text(GTK_WIDGET(area), cr, choice->named.id, left + 7, 11,
                   (TextStyle){10, false, 0, room - 14, ink(INK_DIM)});
        paint_text(GTK_WIDGET(area), cr, answer, left + 7, 27,
                   (TextStyle){13, true, 0, room - 14, ink(INK_TEXT)});
        g_string_append_printf(spoken, "%s: %s. ", choice->named.id, answer);
        left += room;
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   spoken->str, -1);
}

static void show_values(MienCharacterPanel *self)
{
    const Draft *draft = session_draft(self->session);
    Snapshot *latest = session_latest(self->session);
    const char *status = draft ? draft_holders(draft) : NULL;
    if (!status && latest && !latest->blob) {
        status = draft ? "These values are from before the project's errors."
                       : "Values show once the project has no errors.";
    }
    ui_set_text(self->status, status);
    gtk_widget_queue_draw(self->answers);
}

static void on_release(GtkWidget *button, MienCharacterPanel *self)
{
    Address character = session_selected(self->session, SLOT_CHARACTER);
    session_change(self->session, &(Change){CHANGE_VALUE, character,
                                            .other = g_object_get_data(G_OBJECT(button), "trait")});
}

static void add_faulty_set(MienCharacterPanel *self, const char *trait, const char *value)
{
    g_autofree char *label = g_strdup_printf("Release %s = %s", trait, value);
    GtkWidget *button = ui_text_button(label, NULL);
    g_object_set_data_full(G_OBJECT(button), "trait", g_strdup(trait), g_free);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_release), self, 0);
    gtk_flow_box_append(GTK_FLOW_BOX(self->faulty_sets), button);
}

static bool has_problem(const Project *project, Address character)
{
    for (guint i = 0; i < MIN(project->diagnostics->list->len, 50); i++) {
        Field field;
        if (address_of_problem(project, project->diagnostics->list->pdata[i], &field).id ==
            character.id) {
            return true;
        }
    }
    return false;
}

/* A character whose sets do not compile has no values for sliders to show, so each set gets a
 * button that removes it. */
static void show_faulty_sets(MienCharacterPanel *self, Address address)
{
    const Project *project = session_project(self->session);
    const Character *character = (const Character *)address_named(project, address);
    while (gtk_widget_get_first_child(self->faulty_sets)) {
        gtk_flow_box_remove(GTK_FLOW_BOX(self->faulty_sets),
                            gtk_widget_get_first_child(self->faulty_sets));
    }
    bool shows = character && has_problem(project, address);
    guint count = 0;
    for (Node *node = shows && character->named.node ? character->named.node->first_child : NULL;
         node; node = node->next) {
        if (node->element == ELEMENT_SET && count++ < MOST_FAULTY_SETS) {
            add_faulty_set(self, node_text(node, FIELD_TRAIT, ""),
                           node_text(node, FIELD_VALUE, "?"));
        }
    }
    for (; shows && character->row && count < MIN(character->set_count, MOST_FAULTY_SETS);
         count++) {
        add_faulty_set(self, character->sets[count].trait->named.id,
                       number_text(character->sets[count].value).text);
    }
    gtk_widget_set_visible(self->faulty_sets, count > 0);
}

static void show_character(MienCharacterPanel *self)
{
    Address character = session_selected(self->session, SLOT_CHARACTER);
    form_show(self->form, character);
    show_faulty_sets(self, character);
    show_values(self);
}

static void add_column(MienCharacterPanel *self, const Model *model)
{
    GtkWidget *sliders = sliders_new(self->session, model->named.id, self->viewport);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "vexpand", true, "child", sliders, NULL);
    GtkWidget *swatch = swatch_new();
    GtkWidget *title = ui_label(named_title(&model->named), "heading");
    swatch_set(swatch, model_series(model));
    g_object_set(title, "max-width-chars", 10, "hexpand", true, NULL);
    GtkWidget *heading = ui_row(6, swatch, title, NULL);
    GtkWidget *column = ui_column(0, heading, scroller, NULL);
    gtk_widget_add_css_class(heading, "model-heading");
    gtk_widget_add_css_class(column, "model-column");
    gtk_widget_set_hexpand(column, false);
    ui_listen(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), "value-changed",
              G_CALLBACK(gtk_widget_queue_draw), sliders);
    ui_listen(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), "changed",
              G_CALLBACK(gtk_widget_queue_draw), sliders);
    ui_listen(gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(self->viewport)),
              "value-changed", G_CALLBACK(gtk_widget_queue_draw), sliders);
    ui_listen(gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(self->viewport)), "changed",
              G_CALLBACK(gtk_widget_queue_draw), sliders);
    gtk_box_append(GTK_BOX(self->columns), column);
    g_ptr_array_add(self->sliders, sliders);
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

static void show_columns(MienCharacterPanel *self)
{
    const char *wanted = gtk_editable_get_text(GTK_EDITABLE(self->search));
    g_autoptr(GPtrArray) all =
        models_of_scope(session_project(self->session), session_picked_scope(self->session));
    g_autoptr(GPtrArray) models = g_ptr_array_new();
    g_autoptr(GString) signature = g_string_new(NULL);
    FOR_EACH (Model, model, all) {
        if (models->len < MOST_COLUMNS && model_matches(model, wanted)) {
            g_ptr_array_add(models, model);
            g_string_append_printf(signature, "%s %s %u\n", model->named.id,
                                   named_title(&model->named), model_series(model));
        }
    }
    if (update_string(&self->signature, signature->str)) {
        g_ptr_array_set_size(self->sliders, 0);
        ui_clear(self->columns);
        FOR_EACH (const Model, model, models) {
            add_column(self, model);
        }
    }
    FOR_EACH (MienSliders, sliders, self->sliders) {
        sliders_filter(sliders, wanted);
    }
}

static void refresh(MienCharacterPanel *self)
{
    self->scope = session_picked_scope(self->session);
    g_autoptr(GPtrArray) choices = list_choices(session_project(self->session));
    int width = 0;
    FOR_EACH (const Choice, choice, choices) {
        width += room_for(choice);
    }
    gtk_drawing_area_set_content_width(GTK_DRAWING_AREA(self->answers), width);
    gtk_widget_set_visible(gtk_widget_get_ancestor(self->answers, GTK_TYPE_SCROLLED_WINDOW),
                           width > 0 && self->scope == MIEN_OF_CHARACTERS);
    show_columns(self);
    show_character(self);
}

static void on_selected(MienCharacterPanel *self)
{
    (self->scope == session_picked_scope(self->session) ? show_character : refresh)(self);
}

static GtkWidget *make_legend(MienCharacterPanel *self)
{
    static const char *const meanings[] = {"default", "inherited", "derived", "kept by a parent",
                                           "set here"};
    GtkWidget *legend = ui_row(4, self->search, ui_grow(gtk_label_new(NULL)), NULL);
    for (int origin = ORIGIN_AUTHORED; origin >= ORIGIN_DEFAULT; origin--) {
        GtkWidget *label = ui_label(meanings[origin], "small");
        gtk_widget_set_margin_end(label, 8);
        gtk_box_append(GTK_BOX(legend), origin_mark_new((Origin)origin));
        gtk_box_append(GTK_BOX(legend), label);
    }
    return legend;
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(MIEN_CHARACTER_PANEL(object)->sliders);
    g_free(MIEN_CHARACTER_PANEL(object)->signature);
    G_OBJECT_CLASS(mien_character_panel_parent_class)->finalize(object);
}

static void mien_character_panel_class_init(MienCharacterPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_character_panel_init(MienCharacterPanel *self)
{
    self->sliders = g_ptr_array_new();
    self->answers =
        ui_describe(g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 40, NULL), "Choices");
    self->faulty_sets = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    self->search = ui_search_new("Filter sliders");
    self->status = ui_describe(ui_label(NULL, "status"), "Slider status");
    self->columns = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    self->viewport =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER,
                     "overlay-scrolling", false, "vexpand", true, "child", self->columns,
                     "css-classes", (const char *[]){"view", NULL}, NULL);
    g_object_set(self->status, "valign", GTK_ALIGN_END, "halign", GTK_ALIGN_CENTER, "can-target",
                 false, NULL);
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(self->columns)), true);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->answers), draw_answers, self, NULL);
    ui_listen(self->search, "search-changed", G_CALLBACK(show_columns), self);
}

GtkWidget *character_panel_new(MienSession *session)
{
    MienCharacterPanel *self = g_object_new(mien_character_panel_get_type(), NULL);
    self->session = session;
    self->form = form_new(
        session, 4,
        (const Field[]){FIELD_CHARACTER_ID, FIELD_NAME, FIELD_LIKE, FIELD_TAGS, FIELD_END});
    GtkWidget *answers = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy",
                                      GTK_POLICY_NEVER, "child", self->answers, NULL);
    GtkWidget *top =
        ui_pad(ui_column(8, self->form, answers, self->faulty_sets, make_legend(self), NULL), 8);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->viewport, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->status);
    gtk_widget_add_css_class(top, "compact");
    adw_bin_set_child(
        ADW_BIN(self),
        ui_column(0, top, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), overlay, NULL));
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(on_selected), self);
    ui_listen(session, "values", G_CALLBACK(show_values), self);
    return GTK_WIDGET(self);
}
