/* Makes the control that suits a field's type, and converts between it and the attribute's text. */
#include "editor/widgets/field_input.h"

#include "compiler/expr/curves.h"
#include "compiler/model/scenario.h"
#include "compiler/source/number.h"
#include "editor/model/labels.h"
#include "editor/widgets/completion.h"

#include <glib/gi18n.h>
#include <math.h>

/* A default this large stands for no limit. */
#define ENDLESS 1e10

struct _MienFieldInput {
    AdwBin parent_instance;
    MienSession *session;
    Field field;
    GtkWidget *control;
    GtkWidget *completion; /* the completion around the control, if that is an entry */
    GtkWidget *checks;     /* a check button for each keyword, if several may be chosen */
    GtkWidget *unit;       /* a label over the end of the entry, or null */
    bool has_typing;
    bool quiet;
};

G_DEFINE_FINAL_TYPE(MienFieldInput, mien_field_input, ADW_TYPE_BIN)

static GtkTextBuffer *note_buffer(const MienFieldInput *self)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->control));
}

/* The default is written by leaving the attribute out. */
static char *chosen_keyword(const MienFieldInput *self)
{
    const FieldSpec *spec = field_spec(self->field);
    int chosen = (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control));
    bool has_absence = field_absence(self->field) != NULL;
    int usual = has_absence ? 0 : (int)spec->fallback;
    bool is_left_out = chosen < 0 || (chosen == usual && !spec->required);
    return g_strdup(is_left_out ? "" : spec->keywords[chosen - has_absence]);
}

static unsigned checked_bits(const MienFieldInput *self)
{
    unsigned bits = 0;
    unsigned place = 0;
    for (GtkWidget *check = gtk_widget_get_first_child(self->checks); check;
         check = gtk_widget_get_next_sibling(check)) {
        bits |= (unsigned)gtk_check_button_get_active(GTK_CHECK_BUTTON(check)) << place++;
    }
    return bits;
}

static char *spell_bits(Field field, unsigned bits)
{
    const char *const *keywords = field_spec(field)->keywords;
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; keywords[i]; i++) {
        if (bits >> i & 1) {
            g_string_append_printf(text, "%s%s", text->len ? " " : "", keywords[i]);
        }
    }
    return g_string_free(text, false);
}

char *field_input_text(GtkWidget *input)
{
    const MienFieldInput *self = MIEN_FIELD_INPUT(input);
    if (self->completion) {
        return g_strdup(completion_text(self->completion));
    }
    if (self->field == FIELD_NOTE) {
        char *text = NULL;
        g_object_get(note_buffer(self), "text", &text, NULL);
        return text;
    }
    unsigned usual = (unsigned)field_spec(self->field)->fallback;
    if (self->checks) {
        return spell_bits(self->field, checked_bits(self) == usual ? 0 : checked_bits(self));
    }
    if (field_type(self->field) == VALUE_KEYWORD) {
        return chosen_keyword(self);
    }
    bool is_on = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->control));
    const char *word = is_on ? "true" : "false";
    return g_strdup(is_on == usual ? "" : word);
}

/* Returns the value that applies while the entry is empty. */
static char *placeholder(const Project *project, Address address, Field field)
{
    bool is_trait = address.element == ELEMENT_TRAIT && address_depth(address) == 0;
    const Trait *trait = is_trait ? (const Trait *)address_named(project, address) : NULL;
    const Attribute *inherited = trait ? trait_attribute(trait, field) : NULL;
    if (inherited) {
        return g_strdup(inherited->text);
    }
    if (field_example(field) && !address_text(project, address, field)) {
        return g_strdup_printf(_("such as: %s"), field_example(field));
    }
    if (field == FIELD_START) {
        return g_strdup(number_text(trait ? trait->start : 0).text);
    }
    bool is_scenario = address.element == ELEMENT_SCENARIO && address_depth(address) == 0;
    const Scenario *scenario = is_scenario ? (Scenario *)address_named(project, address) : NULL;
    double usual = scenario && scenario->like ? scenario_number(scenario->like, field)
                                              : field_spec(field)->fallback;
    bool is_of_curve = field >= FIELD_AT && field <= FIELD_HIGH && field != FIELD_POINTS;
    bool has_default = (usual != 0 || is_of_curve) && fabs(usual) < ENDLESS &&
                       !(trait && trait->form == MIEN_FORMULA);
    return g_strdup(has_default ? number_text(usual).text : "");
}

static void load_text(MienFieldInput *self, const Project *project, Address address)
{
    const char *text = address_text(project, address, self->field);
    g_autofree char *hint_text = placeholder(project, address, self->field);
    completion_set_text(self->completion, text ? text : "");
    completion_set_field(self->completion, address, self->field);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->control), hint_text);
}

static void load_note(MienFieldInput *self, const Project *project, Address address)
{
    g_autofree char *note = address_note(project, address);
    g_autofree char *present = field_input_text(GTK_WIDGET(self));
    if (strcmp(note, present) != 0) {
        gtk_text_buffer_set_text(note_buffer(self), note, -1);
    }
}

static void load_checks(MienFieldInput *self, unsigned bits)
{
    g_autofree char *label = spell_bits(self->field, bits);
    const char *absence = field_absence(self->field);
    ui_set_text(gtk_menu_button_get_child(GTK_MENU_BUTTON(self->control)), bits ? label : absence);
    for (GtkWidget *check = gtk_widget_get_first_child(self->checks); check;
         check = gtk_widget_get_next_sibling(check), bits >>= 1) {
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check), (bits & 1) != 0);
    }
}

/* An invalid keyword shows as no choice, so that making any choice repairs it. */
static void load_choice(MienFieldInput *self, const Project *project, Address address)
{
    const Attribute *attribute = address_attribute(project, address, self->field);
    bool is_sound = attribute && !attribute->invalid;
    guint number = (guint)(is_sound ? attribute->number : field_spec(self->field)->fallback);
    if (self->checks) {
        load_checks(self, number);
    } else if (field_type(self->field) == VALUE_BOOLEAN) {
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->control), number != 0);
    } else {
        number += attribute && field_absence(self->field);
        number = self->field == FIELD_CURVE ? curve_shape(address_node(project, address)) : number;
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->control), number);
    }
}

void field_input_load(GtkWidget *input, Address address)
{
    MienFieldInput *self = MIEN_FIELD_INPUT(input);
    const Project *project = session_project(self->session);
    self->quiet = true;
    if (self->completion) {
        load_text(self, project, address);
    } else if (self->field == FIELD_NOTE) {
        load_note(self, project, address);
    } else {
        load_choice(self, project, address);
    }
    self->quiet = false;
}

/* The unit is that of a plain number, so it goes once the text has its own or is an expression. */
static void show_unit(MienFieldInput *self)
{
    const char *text = completion_text(self->completion);
    gtk_widget_set_visible(self->unit, text[strspn(text, "0123456789.,-")] == '\0');
    gtk_widget_queue_allocate(gtk_widget_get_parent(self->unit));
}

/* A unit that would run into the number is put out of sight, past the end of the entry. */
static gboolean place_unit(MienFieldInput *self, GtkWidget *unit, GdkRectangle *place)
{
    const int padding = 8;
    const char *text = completion_text(self->completion);
    const char *usual = gtk_entry_get_placeholder_text(GTK_ENTRY(self->control));
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(self->control, *text ? text : usual);
    int text_width = 0;
    int room = gtk_widget_get_width(GTK_WIDGET(self));
    pango_layout_get_pixel_size(layout, &text_width, NULL);
    *place = (GdkRectangle){.height = gtk_widget_get_height(GTK_WIDGET(self))};
    gtk_widget_measure(unit, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &place->width, NULL, NULL);
    place->x = padding + text_width + place->width <= room ? room - place->width : room;
    return true;
}

static GtkWidget *with_unit(MienFieldInput *self)
{
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->completion, NULL);
    self->unit = g_object_new(GTK_TYPE_LABEL, "label", field_unit(self->field), "halign",
                              GTK_ALIGN_END, "can-target", false, NULL);
    gtk_widget_add_css_class(self->unit, "unit");
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->unit);
    gtk_widget_set_overflow(overlay, GTK_OVERFLOW_HIDDEN);
    ui_listen(overlay, "get-child-position", G_CALLBACK(place_unit), self);
    ui_listen(self->control, "changed", G_CALLBACK(show_unit), self);
    return overlay;
}

static void on_typed(MienFieldInput *self)
{
    if (!self->quiet) {
        self->has_typing = true;
        g_signal_emit_by_name(self, "typed");
    }
}

static void on_settled(MienFieldInput *self)
{
    if (!self->quiet) {
        if (self->completion && self->has_typing) {
            completion_take_names(self->completion);
        }
        self->has_typing = false;
        g_signal_emit_by_name(self, "settled");
    }
}

static GtkWidget *make_note(MienFieldInput *self)
{
    self->control = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                                 false, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->control, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "height-request", 76, "css-classes",
                        (const char *[]){"note", NULL}, NULL);
}

static GtkWidget *make_drop_down(MienFieldInput *self)
{
    GtkStringList *words = gtk_string_list_new(field_spec(self->field)->keywords);
    gtk_string_list_splice(words, 0, 0, (const char *[]){field_absence(self->field), NULL});
    self->control = gtk_drop_down_new(G_LIST_MODEL(words), NULL);
    ui_listen(self->control, "notify::selected", G_CALLBACK(on_settled), self);
    return self->control;
}

static GtkWidget *make_checks(MienFieldInput *self)
{
    self->checks = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (const char *const *word = field_spec(self->field)->keywords; *word; word++) {
        GtkWidget *check = ui_describe(gtk_check_button_new_with_label(*word), *word);
        ui_listen(check, "toggled", G_CALLBACK(on_settled), self);
        gtk_box_append(GTK_BOX(self->checks), check);
    }
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", self->checks, NULL);
    self->control = g_object_new(GTK_TYPE_MENU_BUTTON, "popover", popover, "always-show-arrow",
                                 true, "child", ui_grow(ui_label(NULL, NULL)), NULL);
    gtk_widget_add_css_class(self->control, "keywords");
    return self->control;
}

static GtkWidget *make_control(MienFieldInput *self, const char *label)
{
    if (self->field == FIELD_NOTE) {
        return make_note(self);
    }
    switch (field_type(self->field)) {
    case VALUE_KEYWORD:
        return make_drop_down(self);
    case VALUE_KEYWORDS:
        return make_checks(self);
    case VALUE_BOOLEAN:
        self->control = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_START, NULL);
        ui_listen(self->control, "toggled", G_CALLBACK(on_settled), self);
        return self->control;
    default:
        self->completion = completion_new(self->session, field_type(self->field), label);
        self->control = completion_entry(self->completion);
        ui_listen(self->control, "activate", G_CALLBACK(on_settled), self);
        ui_listen(self->control, "changed", G_CALLBACK(on_typed), self);
        return field_unit(self->field) ? with_unit(self) : self->completion;
    }
}

static void dispose(GObject *object)
{
    MIEN_FIELD_INPUT(object)->quiet = true;
    G_OBJECT_CLASS(mien_field_input_parent_class)->dispose(object);
}

static void mien_field_input_class_init(MienFieldInputClass *klass)
{
    static const char *const signals[] = {"typed", "settled"};
    G_OBJECT_CLASS(klass)->dispose = dispose;
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        g_signal_new(signals[i], G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    }
}

static void mien_field_input_init(MienFieldInput *self)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    ui_listen(focus, "leave", G_CALLBACK(on_settled), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}

GtkWidget *field_input_new(MienSession *session, Field field)
{
    MienFieldInput *self = g_object_new(mien_field_input_get_type(), NULL);
    g_autofree char *label = field_label(field);
    self->session = session;
    self->field = field;
    adw_bin_set_child(ADW_BIN(self), make_control(self, label));
    g_autofree char *help = field_help(field);
    ui_set_tooltip(ui_describe(self->control, label), help);
    return GTK_WIDGET(self);
}

Field field_input_field(GtkWidget *input)
{
    return MIEN_FIELD_INPUT(input)->field;
}

GtkWidget *field_input_control(GtkWidget *input)
{
    return MIEN_FIELD_INPUT(input)->control;
}
