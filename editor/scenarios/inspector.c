/* Shows the form of the picked part, or else of the scenario. An inherited part is read-only. */
#include "editor/model/labels.h"
#include "editor/scenarios/private.h"
#include "editor/widgets/element_editor.h"

#include <glib/gi18n.h>

typedef struct Inspector {
    MienEditedScenario *edited;
    GtkWidget *title;
    GtkWidget *back;
    GtkWidget *tools;
    GtkWidget *origin;
    GtkWidget *origin_text;
    GtkWidget *replace;
    GtkWidget *never;    /* a check button for an expectation that something happens */
    GtkWidget *own_form; /* the form of the scenario itself */
    GtkWidget *part_form;
} Inspector;

static const Attribute *awaited_by(const Node *part)
{
    bool is_expectation = part && part->element == ELEMENT_EXPECT;
    const Attribute *never = is_expectation ? node_written(part, FIELD_NEVER) : NULL;
    return never || !is_expectation ? never : node_written(part, FIELD_HAPPENS);
}

/* What never happens has no count and no order. */
static void on_never(MienEditedScenario *edited, GtkCheckButton *button)
{
    const Node *part = edited_scenario_picked(edited);
    const Attribute *awaited = awaited_by(part);
    bool never = gtk_check_button_get_active(button);
    if (awaited && never != (awaited->field == FIELD_NEVER)) {
        edited_scenario_change(edited, part,
                               (Setting[]){{awaited->field, NULL},
                                           {never ? FIELD_NEVER : FIELD_HAPPENS, awaited->text},
                                           {FIELD_LEAST_TIMES, NULL},
                                           {FIELD_MOST_TIMES, NULL},
                                           {FIELD_BEFORE, NULL},
                                           {FIELD_AFTER, NULL},
                                           {0}});
    }
}

static void show(MienEditedScenario *edited, GtkWidget *widget)
{
    const Inspector *self = g_object_get_data(G_OBJECT(widget), "inspector");
    const Project *project = session_project(edited_scenario_session(edited));
    const Scenario *scenario = edited_scenario_get(edited);
    const Node *part = edited_scenario_picked(edited);
    bool inherits = part && edited_scenario_inherits(edited, part);
    g_autofree char *title = capitalised(part ? element_noun(part->element) : _("scenario"));
    ui_set_text(self->title, title);
    gtk_widget_set_visible(self->back, part != NULL);
    gtk_widget_set_visible(self->tools, part && !inherits);
    gtk_widget_set_visible(self->origin, inherits);
    g_object_set(self->never, "visible", awaited_by(part) != NULL, "sensitive", !inherits, "active",
                 awaited_by(part) && awaited_by(part)->field == FIELD_NEVER, NULL);
    if (inherits) {
        g_autofree char *text =
            g_strdup_printf(_("Inherited from %s."), node_text(part->parent, FIELD_ID, ""));
        ui_set_text(self->origin_text, text);
        gtk_widget_set_visible(self->replace, edited_scenario_can_change(edited, part));
    }
    element_editor_show(self->own_form,
                        address_of_node(project, scenario && !part ? scenario->named.node : NULL));
    element_editor_show(self->part_form, address_of_node(project, part));
    gtk_widget_set_sensitive(self->part_form, !inherits);
}

static void on_back(MienEditedScenario *edited)
{
    edited_scenario_pick(edited, NULL);
}

static void on_replace(MienEditedScenario *edited)
{
    edited_scenario_change(edited, edited_scenario_picked(edited), (Setting[]){{0}});
}

static void on_open_origin(MienEditedScenario *edited)
{
    const char *id = node_text(edited_scenario_picked(edited)->parent, FIELD_ID, NULL);
    session_select(edited_scenario_session(edited), (Address){ELEMENT_SCENARIO, .id = id});
}

static GtkWidget *make_origin(Inspector *self)
{
    GtkWidget *open = ui_text_button(_("Change it there"), NULL);
    self->replace = ui_text_button(_("Change it here"), NULL);
    self->origin_text = ui_paragraph(NULL, NULL);
    ui_set_tooltip(open, _("For every scenario that inherits it"));
    ui_set_tooltip(self->replace, _("Puts a copy in its place, in this scenario"));
    ui_listen(open, "clicked", G_CALLBACK(on_open_origin), self->edited);
    ui_listen(self->replace, "clicked", G_CALLBACK(on_replace), self->edited);
    return ui_column(6, self->origin_text, ui_row(6, self->replace, open, NULL), NULL);
}

GtkWidget *scenario_inspector_new(MienEditedScenario *edited)
{
    Inspector *self = g_new0(Inspector, 1);
    self->edited = edited;
    self->title = ui_grow(ui_label(NULL, "title-4"));
    self->back = ui_icon_button("go-previous-symbolic", _("Back to the scenario"), NULL);
    self->tools = ui_row(
        0, ui_icon_button("edit-copy-symbolic", _("Duplicate this part"), "scenario.duplicate"),
        ui_icon_button("user-trash-symbolic", _("Remove this part"), "scenario.remove"), NULL);
    self->origin = make_origin(self);
    self->never = ui_describe(gtk_check_button_new_with_label(_("It must never happen")),
                              _("It must never happen"));
    ui_listen(self->never, "toggled", G_CALLBACK(on_never), edited);
    self->own_form = element_editor_new(edited_scenario_session(edited), 1);
    self->part_form = element_editor_new(edited_scenario_session(edited), 1);
    gtk_widget_add_css_class(self->part_form, "legible");
    for (Element child = ELEMENT_NOTE + 1; child < ELEMENT_COUNT; child++) {
        element_editor_leave_out(self->own_form, child);
    }
    GtkWidget *heading = ui_row(4, self->back, self->title, self->tools, NULL);
    gtk_widget_set_size_request(heading, -1, 34);
    GtkWidget *forms = ui_column(0, self->own_form, self->part_form, NULL);
    GtkWidget *widget =
        ui_scroll(ui_pad(ui_column(8, heading, self->origin, self->never, forms, NULL), 10));
    g_object_set(widget, "width-request", 324, "hexpand", false, NULL);
    g_object_set_data_full(G_OBJECT(widget), "inspector", self, g_free);
    ui_listen(self->back, "clicked", G_CALLBACK(on_back), edited);
    follow_scenario(edited, G_CALLBACK(show), widget);
    return widget;
}
