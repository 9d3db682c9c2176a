/* The Tune tab edits a character's values or a piece of behaviour beside the play. These are edits
 * of the project, which reach the play as any others do. */
#include "editor/characters/slider_board.h"
#include "editor/model/labels.h"
#include "editor/playtest/panels.h"
#include "editor/widgets/element_editor.h"
#include "editor/widgets/row_list.h"

#include <glib/gi18n.h>

typedef struct Tuner {
    MienPlaytest *playtest;
    MienSession *session;
    GtkWidget *widget;
    GtkWidget *title;
    GtkStack *stack;
    GtkWidget *search;
    MienSliderBoard *board;
    GtkWidget *editor;
    GtkWidget *advice;
    char *drawn;       /* the name of the watched one, if it has no definition of its own */
    Address behaviour; /* with a null id, it is the picked character that is tuned */
} Tuner;

static void tuner_free(void *data)
{
    address_clear(&((Tuner *)data)->behaviour);
    g_free(((Tuner *)data)->drawn);
    g_free(data);
}

/* The sliders point into the project, so they follow it even while they are hidden. */
static void show(GtkWidget *widget)
{
    Tuner *tuner = panel_of(widget);
    const Project *project = session_project(tuner->session);
    const Named *behaviour = address_named(project, tuner->behaviour);
    const Named *character =
        tuner->drawn ? NULL
                     : address_named(project, session_selected(tuner->session, SLOT_CHARACTER));
    const Named *named = behaviour ? behaviour : character;
    g_object_set(tuner->title, "label", named ? named_title(named) : tuner->drawn, NULL);
    ui_set_text(
        tuner->advice,
        tuner->drawn
            ? _("They were drawn from a population, so they have no values of their own to save. "
                "Shape the population on the Characters page, or try a value on the Mind tab.")
            : _("Click someone on the map, or choose an action or a rule. What you change "
                "here is saved with the project, and reaches the play at once."));
    gtk_stack_set_visible_child_name(tuner->stack, behaviour   ? "behaviour"
                                                   : character ? "character"
                                                               : "nothing");
    if (gtk_widget_get_mapped(widget) || gtk_widget_get_first_child(GTK_WIDGET(tuner->board))) {
        slider_board_show(tuner->board, gtk_editable_get_text(GTK_EDITABLE(tuner->search)));
        element_editor_show(tuner->editor, tuner->behaviour);
    }
}

/* One who was drawn from a population has no definition of their own to tune. */
static void follow_watched(GtkWidget *widget)
{
    Tuner *tuner = panel_of(widget);
    const TraceMetadata *metadata = playtest_view(tuner->playtest)->metadata;
    const TraceEntity *entity =
        metadata ? metadata_entity(metadata, playtest_watched(tuner->playtest)) : NULL;
    Address character = {ELEMENT_CHARACTER, .id = entity ? entity->definition : NULL};
    bool is_defined = address_named(session_project(tuner->session), character) != NULL;
    update_string(&tuner->drawn, entity && !is_defined ? entity->name : NULL);
    if (gtk_widget_get_mapped(widget) && is_defined) {
        session_select_in(tuner->session, SLOT_CHARACTER, character);
    }
    show(widget);
}

static void on_watched(GtkWidget *widget)
{
    if (playtest_watched(((Tuner *)panel_of(widget))->playtest) > WORLD_NUMBER) {
        address_clear(&((Tuner *)panel_of(widget))->behaviour);
    }
    follow_watched(widget);
}

static void add_definitions(GtkWidget *list, const Project *project, Element element)
{
    FOR_EACH (const Named, named, registry_of(project, element)->list) {
        Element own = named->node ? named->node->element : element;
        if (named->taken && !named->place.source->library_name &&
            (!named->node || named_has_own_id(named))) {
            row_list_add(
                list,
                (ListRow){{own, .id = named->id}, named_title(named), .detail = element_noun(own)});
        }
    }
}

static void list_subjects(void *data, GtkWidget *list)
{
    static const Element elements[] = {ELEMENT_ACTION,   ELEMENT_GOAL,   ELEMENT_ROUTINE,
                                       ELEMENT_RULE,     ELEMENT_STATUS, ELEMENT_CHOICE,
                                       ELEMENT_CHARACTER};
    for (size_t i = 0; i < G_N_ELEMENTS(elements); i++) {
        add_definitions(list, session_project(((Tuner *)data)->session), elements[i]);
    }
}

static void on_subject(void *data, const RowKey *key)
{
    Tuner *tuner = data;
    Address subject = {key->element, .id = key->id};
    address_keep(&tuner->behaviour,
                 slot_of(key->element) == SLOT_CHARACTER ? (Address){0} : subject);
    update_string(&tuner->drawn, NULL);
    session_select(tuner->session, subject);
    show(tuner->widget);
}

GtkWidget *tune_panel_new(MienPlaytest *playtest)
{
    MienSession *session = playtest_session(playtest);
    GtkScrolledWindow *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                               GTK_POLICY_NEVER, "vexpand", true, NULL);
    Tuner *tuner = g_new(Tuner, 1);
    *tuner = (Tuner){playtest,
                     session,
                     .title = ui_grow(ui_label(NULL, "title-4")),
                     g_object_new(GTK_TYPE_STACK, "hhomogeneous", false, "vhomogeneous", false,
                                  "vexpand", true, NULL),
                     ui_search_new(_("Find a trait to tune")),
                     slider_board_new(session, scroller),
                     element_editor_new(session, 1),
                     .advice = ui_paragraph(NULL, "dim-label")};
    gtk_widget_set_valign(tuner->advice, GTK_ALIGN_START);
    gtk_stack_add_named(tuner->stack, ui_scroll(ui_pad(tuner->advice, 12)), "nothing");
    gtk_stack_add_named(tuner->stack, ui_column(0, ui_pad(tuner->search, 8), scroller, NULL),
                        "character");
    gtk_stack_add_named(tuner->stack, ui_scroll(ui_pad(tuner->editor, 10)), "behaviour");
    GtkWidget *choose =
        chooser_new(_("Choose"), _("What to tune"), list_subjects, on_subject, tuner);
    GtkWidget *bar = ui_pad(ui_row(6, tuner->title, choose, NULL), 8);
    gtk_widget_set_margin_bottom(bar, 0);
    tuner->widget = panel_attach(ui_column(0, bar, tuner->stack, NULL), tuner, tuner_free);
    ui_listen(session, "compiled", G_CALLBACK(show), tuner->widget);
    ui_listen(session, "selected", G_CALLBACK(show), tuner->widget);
    ui_listen(tuner->search, "search-changed", G_CALLBACK(show), tuner->widget);
    ui_listen(playtest, "watched", G_CALLBACK(on_watched), tuner->widget);
    g_signal_connect_after(tuner->widget, "map", G_CALLBACK(follow_watched), NULL);
    return tuner->widget;
}
