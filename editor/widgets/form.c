#include "editor/widgets/form.h"

#include "compiler/edit/probe.h"
#include "compiler/number.h"
#include "compiler/text.h"
#include "editor/widgets/completion.h"

typedef struct Row {
    MienForm *form;
    Field field;
    GtkWidget *label;
    GtkWidget *cell; /* the input, over its problem */
    GtkWidget *input;
    GtkWidget *problem;
    char *shown; /* the text last loaded or sent; anything else has been typed since */
} Row;

struct _MienForm {
    AdwBin parent_instance;
    MienSession *session;
    Address address;
    char *id;
    GPtrArray *rows;
    int across;
    bool loading;
};

G_DEFINE_FINAL_TYPE(MienForm, mien_form, ADW_TYPE_BIN)

static ValueType type_of(Field field)
{
    return field == FIELD_NOTE ? VALUE_TEXT : field_spec(field)->type;
}

static GtkTextBuffer *note_buffer(const Row *row)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(row->input));
}

/* The first keyword is the default, and is written by leaving the attribute out. */
static char *typed_text(const Row *row)
{
    char *text = NULL;
    if (row->field == FIELD_NOTE) {
        g_object_get(note_buffer(row), "text", &text, NULL);
    } else if (type_of(row->field) == VALUE_KEYWORD) {
        guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(row->input));
        text = g_strdup(chosen > 0 ? field_spec(row->field)->keywords[chosen] : "");
    } else {
        text = g_strdup(completion_text(row->input));
    }
    return text;
}

static bool has_typing(const Row *row)
{
    g_autofree char *text = typed_text(row);
    return strcmp(text, row->shown) != 0;
}

static void commit(Row *row)
{
    MienForm *form = row->form;
    g_autofree char *text = typed_text(row);
    if (!form->loading && form->id && ui_changed(&row->shown, text)) {
        Change change = {CHANGE_FIELD, form->address, row->field, NULL, text};
        change.kind = row->field == FIELD_NOTE ? CHANGE_NOTE : CHANGE_FIELD;
        change.text = type_of(row->field) == VALUE_TEXT ? text : trim(text);
        session_change(form->session, &change);
    }
}

static void commit_all(MienForm *form)
{
    /* The id goes last, as the other changes name the thing by its old one. */
    for (guint i = form->rows->len; i-- > 0;) {
        commit(form->rows->pdata[i]);
    }
}

static void show_problem(Row *row, const char *problem)
{
    ui_say(row->problem, problem);
    GtkWidget *input = MIEN_IS_COMPLETION(row->input) ? completion_entry(row->input) : row->input;
    (problem ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(input, "error");
}

static void on_expression_typed(Row *row)
{
    MienForm *form = row->form;
    if (form->loading || !form->id) {
        return;
    }
    g_autofree char *text = typed_text(row);
    uint32_t offset = 0;
    g_autofree char *problem = *trim(text)
                                   ? probe_expression(session_project(form->session), form->address,
                                                      row->field, trim(text), &offset)
                                   : NULL;
    show_problem(row, problem);
}

static char *compiled_problem(const Project *project, const Attribute *attribute)
{
    FOR_EACH (const Diagnostic, problem, project->diagnostics->list) {
        if (attribute && problem->file_order == attribute->node->source->order &&
            problem->offset >= attribute->span.name &&
            problem->offset <= attribute->span.value_end) {
            return g_strdup_printf("%s: %s", problem->message, problem->hint);
        }
    }
    return NULL;
}

/* What an empty row amounts to. */
static char *placeholder(const MienForm *form, Field field)
{
    const Named *named = address_named(session_project(form->session), form->address);
    const Trait *trait = form->address.element == ELEMENT_TRAIT ? (const Trait *)named : NULL;
    const Attribute *inherited = trait ? trait_attribute(trait, field) : NULL;
    if (inherited) {
        return g_strdup(inherited->text);
    }
    if (field == FIELD_START) {
        return g_strdup(number_text(trait ? trait->start : 0).text);
    }
    const FieldSpec *spec = field_spec(field);
    bool has_default = spec->type == VALUE_NUMBER && spec->fallback != 0 &&
                       !(trait && trait->form == MIEN_FORMULA);
    return g_strdup(has_default ? number_text(spec->fallback).text : "");
}

static void load(Row *row)
{
    const MienForm *form = row->form;
    const Project *project = session_project(form->session);
    if (row->field == FIELD_NOTE) {
        g_autofree char *note = address_note(project, form->address);
        g_autofree char *present = typed_text(row);
        if (strcmp(note, present) != 0) {
            gtk_text_buffer_set_text(note_buffer(row), note, -1);
        }
    } else if (type_of(row->field) == VALUE_KEYWORD) {
        const Attribute *attribute = address_attribute(project, form->address, row->field);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(row->input),
                                   attribute ? (guint)attribute->number : 0);
    } else {
        const char *text = address_text(project, form->address, row->field);
        g_autofree char *hint_text = placeholder(form, row->field);
        g_autofree char *problem =
            compiled_problem(project, address_attribute(project, form->address, row->field));
        g_autofree char *model = g_strndup(form->id, strcspn(form->id, "."));
        completion_set_text(row->input, text ? text : "");
        completion_set_scope(row->input,
                             slot_of(form->address.element) == SLOT_SUBJECT ? model : NULL);
        if (slot_of(form->address.element) != SLOT_SUBJECT) {
            bool is_thing = form->address.element == ELEMENT_THING;
            completion_keep_to(row->input, is_thing ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS);
        }
        gtk_entry_set_placeholder_text(GTK_ENTRY(completion_entry(row->input)), hint_text);
        show_problem(row, problem);
    }
    g_free(row->shown);
    row->shown = typed_text(row);
}

/* A library trait takes overrides, which cover all but its ids; nothing else there can be changed.
 */
static bool can_edit(const MienForm *form, const Named *named, Field field)
{
    if (!named->node) {
        return field == FIELD_CHARACTER_ID || field == FIELD_NAME || field == FIELD_LIKE;
    }
    bool takes_override = form->address.element == ELEMENT_TRAIT && field != FIELD_ID &&
                          field != FIELD_WAS && field != FIELD_SOURCE;
    return takes_override ||
           !source_is_library(session_project(form->session), named->place.source);
}

static void refresh(MienForm *form)
{
    const Named *named = address_named(session_project(form->session), form->address);
    form->loading = true;
    FOR_EACH (Row, row, form->rows) {
        if (named && !has_typing(row)) {
            load(row);
        }
        gtk_widget_set_sensitive(row->input, !named || can_edit(form, named, row->field));
    }
    form->loading = false;
}

void form_show(GtkWidget *widget, Address address)
{
    MienForm *form = MIEN_FORM(widget);
    bool is_another =
        g_strcmp0(form->id, address.id) != 0 || form->address.element != address.element;
    /* What is being typed carries over a rename, but never to something else. */
    if (is_another && !session_just_renamed(form->session, form->id)) {
        commit_all(form);
    }
    ui_changed(&form->id, address.id);
    form->address = address;
    form->address.id = form->id;
    refresh(form);
}

static char *label_of(Field field)
{
    static const char *const labels[FIELD_NOTE + 1] = {
        [FIELD_NOTE] = "Note",
        [FIELD_LOW_POLE] = "Low pole",
        [FIELD_HIGH_POLE] = "High pole",
        [FIELD_WAS] = "Former ids",
        [FIELD_CHARACTER_WAS] = "Former id",
        [FIELD_SD] = "Spread",
        [FIELD_TRAITS] = "Traits",
    };
    char *label = g_strdup(labels[field] ? labels[field] : field_spec(field)->name);
    label[0] = g_ascii_toupper(label[0]);
    return label;
}

static GtkWidget *make_input(Row *row, const char *label)
{
    if (row->field == FIELD_NOTE) {
        return ui_describe(g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                        "accepts-tab", false, NULL),
                           label);
    }
    if (type_of(row->field) == VALUE_KEYWORD) {
        GtkWidget *choices = gtk_drop_down_new_from_strings(field_spec(row->field)->keywords);
        g_signal_connect_swapped(choices, "notify::selected", G_CALLBACK(commit), row);
        return ui_describe(choices, label);
    }
    bool names_no_traits = row->field == FIELD_WAS || row->field == FIELD_TAGS;
    GtkWidget *input = completion_new(row->form->session,
                                      names_no_traits ? VALUE_TEXT : type_of(row->field), label);
    g_signal_connect_swapped(completion_entry(input), "activate", G_CALLBACK(commit), row);
    if (type_of(row->field) == VALUE_EXPRESSION) {
        g_signal_connect_swapped(completion_entry(input), "changed",
                                 G_CALLBACK(on_expression_typed), row);
    }
    return input;
}

static void add_row(MienForm *form, GtkGrid *grid, Field field, int column, int line)
{
    Row *row = g_new0(Row, 1);
    g_autofree char *label = label_of(field);
    *row = (Row){form, field, gtk_label_new(label), .shown = g_strdup("")};
    row->input = make_input(row, label);
    row->problem = ui_paragraph(NULL, "problem");
    GtkWidget *framed = row->input;
    if (field == FIELD_NOTE) {
        framed = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", row->input, "hscrollbar-policy",
                              GTK_POLICY_NEVER, "height-request", 76, "css-classes",
                              (const char *[]){"note", NULL}, NULL);
    }
    row->cell = ui_grow(ui_column(2, framed, row->problem, NULL));
    gtk_widget_hide(row->problem);
    g_object_set(row->label, "xalign", 0.0, "valign", GTK_ALIGN_START, "margin-top", 7,
                 "tooltip-text", field == FIELD_NOTE ? "Free text." : field_spec(field)->meaning,
                 NULL);
    gtk_widget_add_css_class(row->label, form->across == 1 ? "form-label" : "dim-label");
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(commit), row);
    gtk_widget_add_controller(row->input, focus);
    gtk_grid_attach(grid, row->label, 2 * column, line, 1, 1);
    gtk_grid_attach(grid, row->cell, 2 * column + 1, line, 1, 1);
    g_ptr_array_add(form->rows, row);
}

static void row_free(void *data)
{
    g_free(((Row *)data)->shown);
    g_free(data);
}

static void dispose(GObject *object)
{
    MIEN_FORM(object)->loading = true;
    G_OBJECT_CLASS(mien_form_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(MIEN_FORM(object)->rows);
    g_free(MIEN_FORM(object)->id);
    G_OBJECT_CLASS(mien_form_parent_class)->finalize(object);
}

static void mien_form_class_init(MienFormClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void mien_form_init(MienForm *form)
{
    form->rows = g_ptr_array_new_with_free_func(row_free);
}

GtkWidget *form_new(MienSession *session, int across, const Field *fields)
{
    MienForm *form = g_object_new(mien_form_get_type(), NULL);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 8, NULL);
    form->session = session;
    form->across = across;
    for (int i = 0; fields[i] != FIELD_END; i++) {
        add_row(form, grid, fields[i], i % across, i / across);
    }
    adw_bin_set_child(ADW_BIN(form), GTK_WIDGET(grid));
    ui_listen(session, "compiled", G_CALLBACK(refresh), form);
    ui_listen(session, "flush", G_CALLBACK(commit_all), form);
    return GTK_WIDGET(form);
}

void form_hide_field(GtkWidget *form, Field field, bool hidden)
{
    FOR_EACH (Row, row, MIEN_FORM(form)->rows) {
        if (row->field == field) {
            gtk_widget_set_visible(row->label, !hidden);
            gtk_widget_set_visible(row->cell, !hidden);
        }
    }
}

bool form_focus_field(GtkWidget *widget, Field field)
{
    for (guint i = 0; MIEN_IS_FORM(widget) && i < MIEN_FORM(widget)->rows->len; i++) {
        const Row *row = MIEN_FORM(widget)->rows->pdata[i];
        if (row->field == field && gtk_widget_is_visible(row->input)) {
            return gtk_widget_grab_focus(
                MIEN_IS_COMPLETION(row->input) ? completion_entry(row->input) : row->input);
        }
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_child_visible(child) && form_focus_field(child, field)) {
            return true;
        }
    }
    return false;
}
