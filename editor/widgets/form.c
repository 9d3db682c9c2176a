/* Lays out a form's rows, checks text as it is typed, and commits it as changes. */
#include "editor/widgets/form.h"

#include "compiler/edit/cells.h"
#include "compiler/edit/probe.h"
#include "compiler/source/text.h"
#include "editor/model/advice/fixes.h"
#include "editor/model/advice/plain_words.h"
#include "editor/model/labels.h"
#include "editor/model/node_problems.h"
#include "editor/widgets/field_input.h"
#include "editor/widgets/problem_note.h"

/* An expression up to this long shares its line with other fields. */
enum { SHORT_TEXT = 10 };

typedef struct Row {
    MienForm *form;
    Field field;
    GtkWidget *label;
    GtkWidget *input;
    char *problem;    /* or null */
    GPtrArray *fixes; /* or null */
    char *shown;      /* the text last loaded or sent; anything else has been typed since */
    bool is_previewed;
    bool is_wide; /* decided once, so that the row does not move as it is filled */
} Row;

struct _MienForm {
    AdwBin parent_instance;
    MienSession *session;
    Address address;
    GtkGrid *grid;
    GtkWidget *note; /* under all the rows, so that a problem moves none of them */
    GPtrArray *rows;
    int across;
    bool closed;
};

G_DEFINE_FINAL_TYPE(MienForm, mien_form, ADW_TYPE_BIN)

static bool has_typing(const Row *row)
{
    g_autofree char *text = field_input_text(row->input);
    return strcmp(text, row->shown) != 0;
}

static void commit(Row *row)
{
    MienForm *form = row->form;
    if (form->closed || !form->address.id) {
        return;
    }
    g_autofree char *text = field_input_text(row->input);
    if (update_string(&row->shown, text)) {
        Change change = {row->field == FIELD_NOTE ? CHANGE_NOTE : CHANGE_FIELD, form->address,
                         row->field, .text = text};
        change.text = field_type(row->field) == VALUE_TEXT ? text : trim(text);
        session_change(form->session, &change);
    }
}

static bool is_id(Field field)
{
    return field != FIELD_NOTE && strcmp(field_spec(field)->name, "id") == 0;
}

/* The id is committed last, since the other changes address the element by its old id. */
static void commit_all(MienForm *form)
{
    for (int ids = 0; ids <= 1; ids++) {
        FOR_EACH (Row, row, form->rows) {
            if (is_id(row->field) == ids) {
                commit(row);
            }
        }
    }
}

/* Shows the problem of the row that is being typed in, or else the first. */
static void show_note(MienForm *form)
{
    const Row *shown = NULL;
    FOR_EACH (const Row, row, form->rows) {
        if (row->problem && gtk_widget_get_visible(row->input) &&
            (!shown || gtk_widget_get_focus_child(row->input))) {
            shown = row;
        }
    }
    g_autofree char *label = shown ? field_label(shown->field) : NULL;
    g_autofree char *text = shown ? g_strdup_printf("%s: %s", label, shown->problem) : NULL;
    problem_note_show(form->note, text, shown ? shown->fixes : NULL);
}

/* It takes ownership of `fixes`, which may be null. */
static void show_problem(Row *row, const char *problem, GPtrArray *fixes)
{
    bool had_one = row->problem != NULL;
    update_string(&row->problem, problem);
    g_clear_pointer(&row->fixes, g_ptr_array_unref);
    row->fixes = fixes;
    ui_set_class(field_input_control(row->input), "error", problem != NULL);
    if (problem || had_one) {
        show_note(row->form);
    }
}

static void show_compiled_problem(Row *row, const Project *project)
{
    const Attribute *attribute = row->field == FIELD_NOTE
                                     ? NULL
                                     : address_attribute(project, row->form->address, row->field);
    const Diagnostic *problem =
        attribute ? find_problem(project, attribute->node, row->field) : NULL;
    g_autofree char *text = problem_text(project, problem);
    show_problem(row, text, problem ? find_fixes(project, problem) : NULL);
}

/* A trait's expression can be checked at once. Other fields depend on their context, so they are
 * checked by compiling a preview of the whole project. */
static void on_typed(Row *row)
{
    MienForm *form = row->form;
    const Project *project = session_project(form->session);
    Element element = address_element(form->address);
    ValueType type = field_type(row->field);
    if (!form->address.id || type == VALUE_TEXT || is_id(row->field)) {
        return;
    }
    g_autofree char *typed = field_input_text(row->input);
    const char *text = trim(typed);
    row->is_previewed = false;
    if (!has_typing(row)) {
        session_preview_change(form->session, NULL);
        show_compiled_problem(row, project);
    } else if (!*text || (type >= VALUE_TRAIT && type <= VALUE_ROLE)) {
        /* A half-typed id is not reported as an error, since the suggestions show what exists. */
        session_preview_change(form->session, NULL);
        show_problem(row, NULL, NULL);
    } else if (element != ELEMENT_TRAIT && element != ELEMENT_DEFAULTS) {
        row->is_previewed = true;
        session_preview_change(form->session,
                               &(Change){CHANGE_FIELD, form->address, row->field, .text = text});
    } else if (type == VALUE_EXPRESSION) {
        uint32_t offset = 0;
        g_autofree char *problem =
            probe_expression(project, form->address, row->field, text, &offset);
        g_autofree char *plain = problem ? plain_words(project, element, problem) : NULL;
        show_problem(row, plain, NULL);
    }
}

static void on_previewed(MienForm *form)
{
    FOR_EACH (Row, row, form->rows) {
        if (row->is_previewed && has_typing(row)) {
            show_compiled_problem(row, session_preview(form->session)->project);
        }
    }
}

static void load(Row *row)
{
    field_input_load(row->input, row->form->address);
    show_compiled_problem(row, session_project(row->form->session));
    g_free(row->shown);
    row->shown = field_input_text(row->input);
}

/* The library is read-only, except that a trait can be overridden in all but its ids and source. A
 * CSV row has only an id, a name, a parent and tags. */
static bool can_edit(const MienForm *form, Field field)
{
    const Project *project = session_project(form->session);
    const Named *named = address_named(project, form->address);
    if (named && !named->node) {
        return label_of_field(field) < LABEL_COLUMNS;
    }
    bool takes_override = address_element(form->address) == ELEMENT_TRAIT && field != FIELD_ID &&
                          field != FIELD_WAS && field != FIELD_SOURCE;
    return takes_override || !address_is_library(project, form->address);
}

static void refresh(MienForm *form)
{
    /* A model's defaults have rows even before a <defaults> element exists. */
    bool has_subject = address_exists(session_project(form->session), form->address) ||
                       address_named(session_project(form->session), form->address);
    FOR_EACH (Row, row, form->rows) {
        if (has_subject && !has_typing(row)) {
            load(row);
        }
        GtkWidget *control = field_input_control(row->input);
        /* Read-only text stays sensitive, so that it can be scrolled and copied. */
        bool has_text = GTK_IS_ENTRY(control) || GTK_IS_TEXT_VIEW(control);
        g_object_set(control, has_text ? "editable" : "sensitive", can_edit(form, row->field),
                     NULL);
        ui_set_class(row->input, "read-only", !can_edit(form, row->field));
    }
}

void form_show(GtkWidget *widget, Address address)
{
    MienForm *form = MIEN_FORM(widget);
    /* Half-typed text survives a rename, but is committed before the form shows another element. */
    if (!same_address(form->address, address) &&
        !session_just_renamed(form->session, form->address.id)) {
        commit_all(form);
    }
    address_keep(&form->address, address);
    refresh(form);
}

static Row *find_row(const MienForm *form, Field field)
{
    FOR_EACH (Row, row, form->rows) {
        if (row->field == field) {
            return row;
        }
    }
    return NULL;
}

static bool is_wide(const MienForm *form, Field field)
{
    ValueType type = field_type(field);
    bool is_measure = field == FIELD_DURATION || field == FIELD_COOLDOWN || field == FIELD_COST ||
                      field == FIELD_AMOUNT || field == FIELD_CONFIDENCE;
    if (is_measure) {
        const char *text = address_text(session_project(form->session), form->address, field);
        return text && strlen(text) > SHORT_TEXT;
    }
    return field == FIELD_RULE_ID || type == VALUE_TEXT || type == VALUE_PATH ||
           type == VALUE_NAMES || type == VALUE_NUMBERS || type == VALUE_EXPRESSION ||
           type == VALUE_TRAIT;
}

static Row *add_row(MienForm *form, Field field)
{
    Row *row = g_new0(Row, 1);
    g_autofree char *label = field_label(field);
    *row = (Row){form, field, gtk_label_new(label), .input = field_input_new(form->session, field),
                 .is_wide = is_wide(form, field)};
    row->shown = field_input_text(row->input);
    g_object_set(row->input, "hexpand", true, "valign", GTK_ALIGN_START, NULL);
    g_object_set(row->label, "xalign", 0.0, "valign", GTK_ALIGN_START, "margin-top", 6, NULL);
    ui_set_tooltip(row->label, gtk_widget_get_tooltip_text(field_input_control(row->input)));
    gtk_widget_add_css_class(row->label, form->across < 4 ? "form-label" : "dim-label");
    g_signal_connect_swapped(row->input, "settled", G_CALLBACK(commit), row);
    g_signal_connect_swapped(row->input, "typed", G_CALLBACK(on_typed), row);
    gtk_grid_attach(form->grid, row->label, 0, 0, 1, 1);
    gtk_grid_attach(form->grid, row->input, 1, 0, 1, 1);
    g_ptr_array_add(form->rows, row);
    return row;
}

/* `cell_index` counts the grid's label-and-input pairs, line by line. */
static void put_row(const Row *row, int cell_index, int span)
{
    const MienForm *form = row->form;
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(form->grid));
    int column = 2 * (cell_index % form->across);
    g_object_set(gtk_layout_manager_get_layout_child(layout, row->label), "row",
                 cell_index / form->across, "column", column, NULL);
    g_object_set(gtk_layout_manager_get_layout_child(layout, row->input), "row",
                 cell_index / form->across, "column", column + 1, "column-span", 2 * span - 1,
                 NULL);
}

void form_set_fields(GtkWidget *widget, const Field *fields)
{
    MienForm *form = MIEN_FORM(widget);
    bool wanted[FIELD_NOTE + 1] = {false};
    int cell_index = 0;
    for (; *fields; fields++) {
        Row *row = find_row(form, *fields);
        row = row ? row : add_row(form, *fields);
        int span = row->is_wide ? form->across : 1;
        cell_index = (cell_index + span - 1) / span * span;
        put_row(row, cell_index, span);
        cell_index += span;
        wanted[*fields] = true;
    }
    FOR_EACH (Row, row, form->rows) {
        bool stays = !wanted[row->field] && gtk_widget_get_focus_child(row->input);
        if (stays) {
            cell_index = (cell_index + form->across - 1) / form->across * form->across;
            put_row(row, cell_index, form->across);
        }
        form_hide_field(widget, row->field, !wanted[row->field] && !stays);
    }
    refresh(form);
}

static void row_free(void *data)
{
    Row *row = data;
    g_clear_pointer(&row->fixes, g_ptr_array_unref);
    g_free(row->problem);
    g_free(row->shown);
    g_free(row);
}

static void dispose(GObject *object)
{
    MIEN_FORM(object)->closed = true;
    G_OBJECT_CLASS(mien_form_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(MIEN_FORM(object)->rows);
    address_clear(&MIEN_FORM(object)->address);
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
    form->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 8, NULL);
}

GtkWidget *form_new(MienSession *session, int across, const Field *fields)
{
    MienForm *form = g_object_new(mien_form_get_type(), NULL);
    form->session = session;
    form->across = across;
    form->note = problem_note_new(session);
    adw_bin_set_child(ADW_BIN(form), ui_column(4, form->grid, form->note, NULL));
    for (int i = 0; fields[i] != FIELD_END; i++) {
        put_row(add_row(form, fields[i]), i, 1);
    }
    ui_listen(session, "compiled", G_CALLBACK(refresh), form);
    ui_listen(session, "previewed", G_CALLBACK(on_previewed), form);
    ui_listen(session, "flush", G_CALLBACK(commit_all), form);
    return GTK_WIDGET(form);
}

GtkWidget *form_new_row(MienSession *session, const Field *fields, GtkSizeGroup *const *columns)
{
    MienForm *form = MIEN_FORM(form_new(session, FIELD_COUNT, fields));
    FOR_EACH (const Row, row, form->rows) {
        gtk_widget_hide(row->label);
        gtk_widget_set_hexpand(row->input, row->field == *fields);
        gtk_size_group_add_widget(*columns++, row->input);
    }
    return GTK_WIDGET(form);
}

void form_hide_field(GtkWidget *form, Field field, bool hidden)
{
    const Row *row = find_row(MIEN_FORM(form), field);
    if (row) {
        gtk_widget_set_visible(row->label, !hidden);
        gtk_widget_set_visible(row->input, !hidden);
        show_note(row->form);
    }
}

GtkWidget *form_find_input(GtkWidget *widget, Address address, Field field)
{
    if (MIEN_IS_FORM(widget)) {
        const Row *row = find_row(MIEN_FORM(widget), field);
        bool is_it = row && same_address(MIEN_FORM(widget)->address, address);
        return is_it && gtk_widget_is_visible(row->input) ? row->input : NULL;
    }
    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child)) {
        found = gtk_widget_get_child_visible(child) ? form_find_input(child, address, field) : NULL;
    }
    return found;
}

bool form_focus_field(GtkWidget *widget, Address address, Field field)
{
    GtkWidget *input = form_find_input(widget, address, field);
    if (input) {
        ui_focus(field_input_control(input));
    }
    return input != NULL;
}
