/* Shows the sections of the form that apply to the selected trait or model. */
#include "editor/traits/inspector.h"

#include "editor/model/labels.h"
#include "editor/traits/inputs_panel.h"
#include "editor/widgets/charts.h"
#include "editor/widgets/form.h"

#include <glib/gi18n.h>

typedef enum Section {
    SECTION_TRAIT,
    SECTION_LINKS,
    SECTION_INFLUENCES,
    SECTION_RANGE,
    SECTION_VALUES,
    SECTION_DRIFT,
    SECTION_FORMULA,
    SECTION_ORIGIN,
    SECTION_MODEL,
    SECTION_DEFAULTS,
    SECTION_COUNT
} Section;

static const struct {
    const char *heading;
    int across;
    Field fields[9];
} sections[SECTION_COUNT] = {
    [SECTION_TRAIT] = {NULL,
                       1,
                       {FIELD_ID, FIELD_NAME, FIELD_LOW_POLE, FIELD_HIGH_POLE, FIELD_NOTE}},
    [SECTION_LINKS] = {N_("Made of"), 1, {FIELD_COMBINE}},
    [SECTION_INFLUENCES] = {N_("Swayed by"), 1, {FIELD_END}},
    [SECTION_RANGE] = {N_("Range"), 2, {FIELD_MIN, FIELD_MAX}},
    [SECTION_VALUES] = {N_("Named values"), 1, {FIELD_VALUE_NAMES}},
    [SECTION_DRIFT] = {N_("Over time"),
                       1,
                       {FIELD_START, FIELD_REST, FIELD_HALF_LIFE, FIELD_RATE, FIELD_OFFSET}},
    [SECTION_FORMULA] = {N_("Worked out"), 1, {FIELD_FORMULA, FIELD_FACT}},
    [SECTION_ORIGIN] = {N_("History"), 1, {FIELD_SOURCE, FIELD_WAS}},
    [SECTION_MODEL] = {NULL,
                       1,
                       {FIELD_ID, FIELD_NAME, FIELD_ASPECT, FIELD_SCOPE, FIELD_NOTE, FIELD_SOURCE,
                        FIELD_WAS}},
    [SECTION_DEFAULTS] = {N_("Defaults for its leaves"),
                          1,
                          {FIELD_MIN, FIELD_MAX, FIELD_START, FIELD_REST, FIELD_HALF_LIFE,
                           FIELD_RATE, FIELD_OFFSET, FIELD_VALUE_NAMES}},
};

struct _MienInspector {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *swatch;
    GtkWidget *title;
    GtkWidget *caption;
    GtkWidget *parts;
    GtkWidget *revert;
    GtkWidget *cost; /* what a formula would take from a leaf */
    GtkWidget *boxes[SECTION_COUNT];
    GtkWidget *forms[SECTION_COUNT];
    GtkWidget *plot;
    DriftSeries drift;
    guint colour;
};

G_DEFINE_FINAL_TYPE(MienInspector, mien_inspector, ADW_TYPE_BIN)

/* Named values rule out a range and drift. A field that is written stays, so that it can be
 * cleared. */
static bool is_ruled_out(const Trait *trait, Field field)
{
    const Attribute *attribute = trait ? trait_attribute(trait, field) : NULL;
    return trait && trait->values && (!attribute || attribute->node->element == ELEMENT_DEFAULTS);
}

static bool section_applies(Section section, const Named *named, const Trait *trait)
{
    if (!trait) {
        return named && section >= SECTION_MODEL;
    }
    switch (section) {
    case SECTION_LINKS:
        return trait->form != MIEN_FORMULA && !trait->values;
    case SECTION_INFLUENCES:
        return !trait->values;
    case SECTION_RANGE:
        return (trait->form == MIEN_LEAF || trait->form == MIEN_FORMULA) &&
               !(is_ruled_out(trait, FIELD_MIN) && is_ruled_out(trait, FIELD_MAX));
    case SECTION_FORMULA:
        return trait->form == MIEN_LEAF || trait->form == MIEN_FORMULA;
    case SECTION_VALUES:
    case SECTION_DRIFT:
        return trait->form == MIEN_LEAF;
    default:
        return section < SECTION_MODEL;
    }
}

static char *caption_of(const Project *project, const Named *named, const Trait *trait)
{
    static const char *const forms[] = {N_("Stored value"), N_("Weighted sum"),
                                        N_("Strongest of its parts"), N_("Formula")};
    static const char *const owners[] = {"%s", N_("%s for each thing"), N_("%s for each tie"),
                                         N_("%s for the world")};
    const Model *model = trait ? trait->model : (const Model *)named;
    const char *form = !trait           ? _("Model")
                       : trait->is_fact ? _("Fact from the game")
                                        : _(forms[trait->form]);
    g_autofree char *kind = g_strdup_printf(_(owners[model->scope]), form);
    g_autofree char *file = g_path_get_basename(named->place.source->path);
    if (!source_is_library(project, named->place.source)) {
        return g_strdup_printf(_("%s, in %s"), kind, file);
    }
    return g_strdup_printf(trait ? _("%s, from the library. Changes are kept as overrides.")
                                 : _("%s, from the library. Duplicate it for a copy of your own."),
                           kind);
}

static void show_heading(MienInspector *self, const Named *named, const Trait *trait)
{
    const Project *project = session_project(self->session);
    g_autofree char *caption = caption_of(project, named, trait);
    g_autofree char *losses = trait ? leaf_losses(trait, FIELD_START) : NULL;
    g_autofree char *cost = losses ? g_strdup_printf(_("With a formula, %s"), losses) : NULL;
    self->colour = model_series(trait ? trait->model : (const Model *)named);
    swatch_set(self->swatch, self->colour);
    ui_set_text(self->title, trait ? trait_title(trait) : named_title(named));
    ui_set_text(self->caption, caption);
    ui_set_text(self->cost, cost);
    gtk_widget_set_visible(self->revert, trait && trait_override(project, trait));
}

static void show_series(MienInspector *self, const Trait *trait)
{
    Snapshot *good = session_good(self->session);
    const char *character = session_selected(self->session, SLOT_CHARACTER).id;
    bool drifts =
        trait && good && drift_series_compute(good, character, trait->named.id, &self->drift);
    gtk_widget_set_visible(self->plot, drifts);
    gtk_widget_queue_draw(self->plot);
}

/* What the value is made of for the selected character. */
static void show_parts(MienInspector *self)
{
    Address subject = session_selected(self->session, SLOT_SUBJECT);
    const Draft *draft = session_draft(self->session);
    bool has_value = draft && subject.element == ELEMENT_TRAIT && subject.id;
    g_autofree char *text = has_value ? draft_parts_text(draft, subject.id) : NULL;
    ui_set_text(self->parts, text);
}

static void refresh(MienInspector *self)
{
    const Project *project = session_project(self->session);
    Address subject = session_selected(self->session, SLOT_SUBJECT);
    const Named *named = address_named(project, subject);
    const Trait *trait = subject.element == ELEMENT_TRAIT ? (const Trait *)named : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), named != NULL);
    if (named) {
        show_heading(self, named, trait);
    }
    for (Section section = 0; section < SECTION_COUNT; section++) {
        bool applies = section_applies(section, named, trait);
        Address address = {subject.element,
                           applies ? subject.id : NULL,
                           {{section == SECTION_DEFAULTS ? ELEMENT_DEFAULTS : 0, 0}}};
        form_show(self->forms[section], address);
        gtk_widget_set_visible(self->boxes[section], applies);
    }
    form_hide_field(self->forms[SECTION_LINKS], FIELD_COMBINE, !trait || trait->form == MIEN_LEAF);
    for (Field field = FIELD_REST; field <= FIELD_OFFSET; field++) {
        form_hide_field(self->forms[SECTION_DRIFT], field, is_ruled_out(trait, field));
    }
    show_series(self, trait);
    show_parts(self);
}

static void on_revert(MienInspector *self)
{
    session_change(self->session,
                   &(Change){CHANGE_REVERT, .at = session_selected(self->session, SLOT_SUBJECT)});
}

static void draw_plot(GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                      G_GNUC_UNUSED int height, void *data)
{
    const MienInspector *self = data;
    draw_drift(GTK_WIDGET(area), cr, &self->drift, series_colour(self->colour));
}

static void mien_inspector_class_init(G_GNUC_UNUSED MienInspectorClass *klass)
{
}

static void mien_inspector_init(MienInspector *self)
{
    self->swatch = swatch_new();
    self->title = ui_grow(ui_paragraph(NULL, "title-4"));
    self->cost = ui_paragraph(NULL, "small");
    self->caption = ui_paragraph(NULL, "dim-label");
    self->parts = ui_paragraph(NULL, "small");
    self->revert = ui_text_button(_("Revert all overrides"), NULL);
    self->plot = ui_describe(g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 96, NULL),
                             _("The course of its drift"));
    gtk_label_set_max_width_chars(GTK_LABEL(self->title), 10);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->plot), draw_plot, self, NULL);
    ui_listen(self->revert, "clicked", G_CALLBACK(on_revert), self);
}

GtkWidget *trait_inspector_new(MienSession *session)
{
    MienInspector *self = g_object_new(mien_inspector_get_type(), NULL);
    GtkWidget *header =
        ui_row(6, self->swatch, self->title,
               ui_icon_button("edit-copy-symbolic", _("Duplicate"), "win.duplicate"),
               ui_icon_button("user-trash-symbolic", _("Delete"), "win.delete"), NULL);
    GtkWidget *all = ui_column(14, ui_column(2, header, self->caption, NULL), self->revert, NULL);
    self->session = session;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        GtkWidget *heading = ui_label(NULL, "heading");
        ui_set_text(heading, sections[section].heading ? _(sections[section].heading) : NULL);
        self->forms[section] =
            form_new(session, sections[section].across, sections[section].fields);
        self->boxes[section] = ui_column(6, heading, self->forms[section], NULL);
        gtk_box_append(GTK_BOX(all), self->boxes[section]);
    }
    gtk_box_append(GTK_BOX(self->boxes[SECTION_LINKS]), inputs_panel_new(session, INPUT_LINK));
    gtk_box_append(GTK_BOX(self->boxes[SECTION_INFLUENCES]),
                   inputs_panel_new(session, INPUT_INFLUENCE));
    gtk_box_append(GTK_BOX(self->boxes[SECTION_FORMULA]), self->cost);
    gtk_box_insert_child_after(GTK_BOX(self->boxes[SECTION_DRIFT]), self->plot,
                               gtk_widget_get_first_child(self->boxes[SECTION_DRIFT]));
    gtk_box_append(GTK_BOX(all), self->parts);
    gtk_box_reorder_child_after(GTK_BOX(all), self->parts, self->boxes[SECTION_INFLUENCES]);
    gtk_widget_add_css_class(all, "compact");
    adw_bin_set_child(ADW_BIN(self), ui_scroll(ui_pad(all, 12)));
    refresh(self);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    ui_listen(session, "values", G_CALLBACK(show_parts), self);
    return GTK_WIDGET(self);
}
