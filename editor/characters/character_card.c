/* Draws the card's face and answers, and keeps its words up to date. */
#include "editor/characters/character_card.h"

#include "compiler/source/text.h"
#include "editor/model/cast/sketch.h"
#include "editor/model/cast/values.h"
#include "editor/widgets/face/face.h"
#include "editor/widgets/form.h"

#include <glib/gi18n.h>

enum { FACE_SIZE = 132, ANSWER_HEIGHT = 42, ANSWER_GAP = 4, MOST_ANSWERS = 40 };

struct _MienCharacterCard {
    AdwBin parent_instance;
    MienSession *session;
    GtkWidget *face;
    GtkWidget *title;
    GtkWidget *answers;
    GtkWidget *sketch;
    GtkWidget *biography;
    GtkWidget *invitation; /* shows through an empty biography */
    GtkWidget *form;
    GPtrArray *choices;
    Sketcher *sketcher; /* made on first use */
    Address subject;
    char *written; /* the biography as last loaded or sent; anything else has been typed since */
};

G_DEFINE_FINAL_TYPE(MienCharacterCard, mien_character_card, ADW_TYPE_BIN)

static const Character *subject_of(const MienCharacterCard *self)
{
    return (const Character *)address_named(session_project(self->session), self->subject);
}

static void draw_face(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height,
                      void *data)
{
    const MienCharacterCard *self = data;
    FacePose pose =
        face_pose_of_draft(session_library(self->session), session_draft(self->session));
    if (subject_of(self)) {
        paint_portrait(cr, subject_of(self), &pose, width / 2.0, height / 2.0, height / 2.0);
    }
}

/* The answers are drawn, since changing a label would lay out the page again during a drag. */
static void draw_answers(GtkDrawingArea *area, cairo_t *cr, int width, G_GNUC_UNUSED int height,
                         void *data)
{
    const MienCharacterCard *self = data;
    const Draft *draft = session_draft(self->session);
    g_autoptr(GString) spoken = g_string_new(NULL);
    int half = (width - ANSWER_GAP) / 2;
    FOR_EACH (const Choice, choice, self->choices) {
        g_autofree char *answer = answer_text(draft, choice->named.id);
        bool is_alone = choice_at % 2 == 0 && choice_at + 1 == self->choices->len;
        int room = is_alone ? width : half;
        double left = choice_at % 2 ? width - half : 0;
        double top = (choice_at >> 1) * (ANSWER_HEIGHT + ANSWER_GAP);
        path_rounded_rect(cr, left, top, room, ANSWER_HEIGHT, 8);
        paint_with(cr, faded(choice->model ? model_colour(choice->model) : ink(INK_DIM), 0.15));
        cairo_fill(cr);
        paint_text(GTK_WIDGET(area), cr, named_title(&choice->named), left + room / 2.0, top + 12,
                   (TextStyle){10, false, 0.5, MAX(room - 10, 1), ink(INK_DIM)});
        paint_text(GTK_WIDGET(area), cr, answer, left + room / 2.0, top + 28,
                   (TextStyle){13, true, 0.5, MAX(room - 10, 1), ink(INK_TEXT)});
        g_string_append_printf(spoken, "%s: %s. ", named_title(&choice->named), answer);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   spoken->str, -1);
}

static void show_values(MienCharacterCard *self)
{
    const Draft *draft = session_draft(self->session);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
        return;
    }
    if (draft && !self->sketcher) {
        self->sketcher = sketcher_new(session_good(self->session));
    }
    g_autofree char *sketch = draft && self->subject.id
                                  ? sketch_character(self->sketcher, self->subject.id, draft)
                                  : NULL;
    ui_set_text(self->sketch, sketch);
    gtk_widget_queue_draw(self->face);
    gtk_widget_queue_draw(self->answers);
}

/* ---- The biography -------------------------------------------------------------------------- */

static GtkTextBuffer *buffer_of(const MienCharacterCard *self)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->biography));
}

static char *typed_biography(const MienCharacterCard *self)
{
    char *text = NULL;
    g_object_get(buffer_of(self), "text", &text, NULL);
    return text;
}

static void commit_biography(MienCharacterCard *self)
{
    g_autofree char *text = self->biography ? typed_biography(self) : NULL;
    if (text && self->subject.id && update_string(&self->written, text)) {
        session_change(self->session, &(Change){CHANGE_NOTE, self->subject, .text = trim(text)});
    }
}

static void show_biography(MienCharacterCard *self)
{
    const Project *project = session_project(self->session);
    g_autofree char *typed = typed_biography(self);
    g_autofree char *note = address_note(project, self->subject);
    if (strcmp(typed, self->written) == 0 && update_string(&self->written, note)) {
        gtk_text_buffer_set_text(buffer_of(self), note, -1);
    }
    gtk_text_view_set_editable(GTK_TEXT_VIEW(self->biography),
                               !address_is_library(project, self->subject));
}

static void on_biography_changed(MienCharacterCard *self, GtkTextBuffer *buffer)
{
    gtk_widget_set_visible(self->invitation, gtk_text_buffer_get_char_count(buffer) == 0);
}

static GtkWidget *make_biography(MienCharacterCard *self)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    self->biography = ui_describe(g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                               "accepts-tab", false, "height-request", 48, NULL),
                                  _("Biography"));
    self->invitation = ui_label(_("Write a biography\u2026"), "dim-label");
    g_object_set(self->invitation, "valign", GTK_ALIGN_START, "can-target", false, NULL);
    gtk_text_buffer_set_enable_undo(buffer_of(self), false);
    ui_listen(buffer_of(self), "changed", G_CALLBACK(on_biography_changed), self);
    ui_listen(focus, "leave", G_CALLBACK(commit_biography), self);
    gtk_widget_add_controller(self->biography, focus);
    /* A text view finds its height only after it has been laid out, and a scroller asks again. */
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->biography, "hscrollbar-policy",
                     GTK_POLICY_NEVER, "min-content-height", 72, NULL);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", scroller, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->invitation);
    gtk_widget_add_css_class(overlay, "note");
    return overlay;
}

/* ---- The card ------------------------------------------------------------------------------- */

static void show_subject(MienCharacterCard *self)
{
    Address picked = session_selected(self->session, SLOT_CHARACTER);
    if (!same_address(picked, self->subject) &&
        !session_just_renamed(self->session, self->subject.id)) {
        commit_biography(self);
    }
    address_keep(&self->subject, picked);
    const Character *character = subject_of(self);
    ui_set_text(self->title, character ? named_title(&character->named) : NULL);
    gtk_widget_set_visible(self->answers,
                           self->choices->len > 0 && character && !character->is_thing);
    form_show(self->form, picked);
    show_biography(self);
    show_values(self);
}

static void refresh(MienCharacterCard *self)
{
    g_clear_pointer(&self->sketcher, sketcher_free);
    g_clear_pointer(&self->choices, g_ptr_array_unref);
    self->choices = standing_choices(session_project(self->session), MOST_ANSWERS);
    int lines = (int)(self->choices->len + 1) / 2;
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self->answers),
                                        MAX(lines * (ANSWER_HEIGHT + ANSWER_GAP) - ANSWER_GAP, 0));
    show_subject(self);
}

static void dispose(GObject *object)
{
    MienCharacterCard *self = MIEN_CHARACTER_CARD(object);
    self->biography = NULL;
    g_clear_pointer(&self->sketcher, sketcher_free);
    g_clear_pointer(&self->choices, g_ptr_array_unref);
    g_clear_pointer(&self->written, g_free);
    address_clear(&self->subject);
    G_OBJECT_CLASS(mien_character_card_parent_class)->dispose(object);
}

static void mien_character_card_class_init(MienCharacterCardClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void mien_character_card_init(MienCharacterCard *self)
{
    self->written = g_strdup("");
    self->face = ui_describe(g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", FACE_SIZE,
                                          "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL),
                             _("Face"));
    self->title = ui_paragraph(NULL, "title-2");
    self->answers = ui_describe(gtk_drawing_area_new(), _("Answers"));
    self->sketch = ui_describe(ui_paragraph(NULL, NULL), _("Sketch"));
    g_object_set(self->title, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->face), draw_face, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->answers), draw_answers, self, NULL);
    g_signal_connect_after(self, "map", G_CALLBACK(show_values), NULL);
}

GtkWidget *character_card_new(MienSession *session)
{
    MienCharacterCard *self = g_object_new(mien_character_card_get_type(), NULL);
    self->session = session;
    self->form = form_new(
        session, 1,
        (const Field[]){FIELD_NAME, FIELD_CHARACTER_ID, FIELD_LIKE, FIELD_TAGS, FIELD_END});
    GtkWidget *column = ui_column(10, self->face, self->title, self->answers, self->sketch,
                                  make_biography(self), self->form, NULL);
    gtk_widget_add_css_class(column, "compact");
    adw_bin_set_child(ADW_BIN(self), ui_scroll(ui_pad(column, 14)));
    refresh(self);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(show_subject), self);
    ui_listen(session, "values", G_CALLBACK(show_values), self);
    ui_listen(session, "flush", G_CALLBACK(commit_biography), self);
    return GTK_WIDGET(self);
}
