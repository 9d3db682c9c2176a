/* Shows suggestions in a popover under an entry, and inserts the chosen one. */
#include "editor/widgets/completion.h"

#include "compiler/edit/probe.h"
#include "compiler/edit/references.h"
#include "editor/model/advice/colours.h"
#include "editor/model/suggestions.h"

struct _MienCompletion {
    AdwBin parent_instance;
    MienSession *session;
    SuggestionContext context; /* owns its scope and its address */
    GtkWidget *entry;
    GtkWidget *popover;
    GtkListBox *list;
    size_t start;       /* the offset of the text that a suggestion replaces */
    bool is_suggesting; /* true even while the entry is scrolled away and the popover is hidden */
    bool quiet;
    guint pending;
};

G_DEFINE_FINAL_TYPE(MienCompletion, mien_completion, ADW_TYPE_BIN)

/* Returns the offset in bytes up to which the text is completed. An entry that holds a single id is
 * completed whole, wherever the cursor is. */
static size_t cursor_of(const MienCompletion *self)
{
    GtkEditable *entry = GTK_EDITABLE(self->entry);
    const char *text = gtk_editable_get_text(entry);
    bool by_word = self->context.type == VALUE_EXPRESSION || self->context.type == VALUE_NAMES;
    return by_word
               ? (size_t)(g_utf8_offset_to_pointer(text, gtk_editable_get_position(entry)) - text)
               : strlen(text);
}

static void accept_row(MienCompletion *self, GtkListBoxRow *row);

/* GTK cannot place a popover beside a widget that is off the screen. */
static bool is_in_window(GtkWidget *entry)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(entry));
    graphene_rect_t bounds;
    return window && gtk_widget_compute_bounds(entry, window, &bounds) && bounds.size.width > 0 &&
           bounds.origin.y >= 0 && bounds.origin.y < (float)gtk_widget_get_height(window);
}

/* Hides the popover if the entry has scrolled out of view. The entry has not been moved yet, so its
 * position is worked out from the scroll offset. */
static void on_scrolled(MienCompletion *self)
{
    GtkWidget *viewport =
        self->popover ? gtk_widget_get_ancestor(self->entry, GTK_TYPE_VIEWPORT) : NULL;
    graphene_rect_t bounds;
    if (viewport && gtk_widget_compute_bounds(
                        self->entry, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &bounds)) {
        GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
        double top = bounds.origin.y - gtk_adjustment_get_value(scroll);
        if (top + bounds.size.height < 0 || top > gtk_adjustment_get_page_size(scroll)) {
            gtk_widget_hide(self->popover);
        }
    }
}

/* The popover is made on first use, since it is slow to make and most entries never need one. */
static void make_popover(MienCompletion *self)
{
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    self->popover =
        g_object_new(GTK_TYPE_POPOVER, "autohide", false, "has-arrow", false, "can-focus", false,
                     "halign", GTK_ALIGN_START, "child", self->list, NULL);
    ui_listen(self->list, "row-activated", G_CALLBACK(accept_row), self);
    gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), self->popover);
    GtkWidget *viewport = gtk_widget_get_ancestor(self->entry, GTK_TYPE_VIEWPORT);
    if (viewport) {
        ui_listen(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), "value-changed",
                  G_CALLBACK(on_scrolled), self);
    }
}

/* The last label of a row is the text that it inserts. */
static GtkWidget *make_row(const char *text, const char *words)
{
    GtkWidget *spelling = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", words ? 1.0 : 0.0,
                                       "hexpand", true, NULL);
    ui_set_class(spelling, "small", words != NULL);
    return ui_pad(
        words ? ui_row(18, gtk_label_new(words), spelling, NULL) : ui_row(0, spelling, NULL), 3);
}

static void show_suggestions(MienCompletion *self, bool on_request)
{
    g_autofree char *before = g_strndup(completion_text(GTK_WIDGET(self)), cursor_of(self));
    g_autoptr(GPtrArray) suggestions = find_suggestions(
        session_project(self->session), &self->context, before, on_request, &self->start);
    if (!self->popover) {
        make_popover(self);
    }
    while (gtk_list_box_get_row_at_index(self->list, 0)) {
        gtk_list_box_remove(self->list, GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, 0)));
    }
    FOR_EACH (const char, text, suggestions) {
        g_autofree char *words = suggestion_words(session_project(self->session), &self->context,
                                                  before, self->start, text);
        gtk_list_box_append(self->list, make_row(text, words));
    }
    bool is_done =
        suggestions->len == 1 && strcmp(suggestions->pdata[0], before + self->start) == 0;
    bool has_focus = gtk_widget_get_state_flags(self->entry) & GTK_STATE_FLAG_FOCUS_WITHIN;
    self->is_suggesting = suggestions->len > 0 && !is_done && has_focus;
    gtk_widget_set_visible(self->popover, self->is_suggesting && is_in_window(self->entry));
}

static gboolean suggest(void *data)
{
    MienCompletion *self = data;
    self->pending = 0;
    show_suggestions(self, false);
    return G_SOURCE_REMOVE;
}

static void stop_suggesting(MienCompletion *self)
{
    g_clear_handle_id(&self->pending, g_source_remove);
    self->is_suggesting = false;
    if (self->popover) {
        gtk_widget_hide(self->popover);
    }
}

/* GTK emits "changed" before it moves the cursor, so suggesting waits until idle. */
static void on_changed(MienCompletion *self)
{
    if (!self->quiet && !self->pending) {
        self->pending = g_idle_add(suggest, self);
    }
}

static void accept_row(MienCompletion *self, GtkListBoxRow *row)
{
    const char *chosen_text =
        gtk_label_get_text(GTK_LABEL(gtk_widget_get_last_child(gtk_list_box_row_get_child(row))));
    int length = (int)suggestion_length(&self->context, chosen_text);
    const char *old = completion_text(GTK_WIDGET(self));
    size_t end = cursor_of(self);
    size_t start = MIN(self->start, end);
    bool needs_more =
        self->context.type == VALUE_EXPRESSION && strchr(".(", chosen_text[length - 1]);
    g_autofree char *text =
        g_strdup_printf("%.*s%.*s%s", (int)start, old, length, chosen_text, old + end);
    completion_set_text(GTK_WIDGET(self), text);
    gtk_editable_set_position(GTK_EDITABLE(self->entry),
                              (int)g_utf8_strlen(text, (gssize)start + length));
    stop_suggesting(self);
    if (needs_more) {
        on_changed(self);
    }
}

/* Returns the only suggestion, unless the text could be meant as it stands, as a new tag could. */
static GtkListBoxRow *only_match(const MienCompletion *self)
{
    const SuggestionContext *context = &self->context;
    bool is_expression = context->type == VALUE_EXPRESSION;
    bool is_needed = is_expression || (context->type >= VALUE_TRAIT && context->type <= VALUE_ROLE);
    if (is_expression && slot_of(context->address.element) == SLOT_SUBJECT) {
        uint32_t offset = 0;
        g_autofree char *problem =
            probe_expression(session_project(self->session), context->address, context->field,
                             gtk_editable_get_text(GTK_EDITABLE(self->entry)), &offset);
        is_needed = problem != NULL;
    }
    return is_needed && !gtk_list_box_get_row_at_index(self->list, 1)
               ? gtk_list_box_get_row_at_index(self->list, 0)
               : NULL;
}

static gboolean on_key(MienCompletion *self, guint key)
{
    bool is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (is_enter && self->pending) {
        g_clear_handle_id(&self->pending, g_source_remove);
        show_suggestions(self, false);
    }
    if (!self->is_suggesting) {
        if (key != GDK_KEY_Down || !gtk_editable_get_editable(GTK_EDITABLE(self->entry))) {
            return false;
        }
        show_suggestions(self, true);
        return self->is_suggesting;
    }
    GtkListBoxRow *chosen = gtk_list_box_get_selected_row(self->list);
    int index = chosen ? gtk_list_box_row_get_index(chosen) : -1;
    if (key == GDK_KEY_Down || key == GDK_KEY_Up) {
        GtkListBoxRow *next =
            gtk_list_box_get_row_at_index(self->list, index + (key == GDK_KEY_Down ? 1 : -1));
        gtk_list_box_select_row(self->list, next ? next : chosen);
        return true;
    }
    chosen = is_enter && !chosen ? only_match(self) : chosen;
    if (key == GDK_KEY_Tab || (is_enter && chosen)) {
        accept_row(self, chosen ? chosen : gtk_list_box_get_row_at_index(self->list, 0));
        return !is_enter || self->context.type == VALUE_EXPRESSION;
    }
    if (key == GDK_KEY_Escape || is_enter) {
        stop_suggesting(self);
    }
    return key == GDK_KEY_Escape;
}

/* The colours are from GNOME's palette, for a light and for a dark background. */
static void show_colours(MienCompletion *self)
{
    static const char *const colours[HUE_COUNT][2] = {
        [HUE_NUMBER] = {"#c64600", "#ffbe6f"},  [HUE_TRAIT] = {"#1a5fb4", "#99c1f1"},
        [HUE_SUBJECT] = {"#1b7a4c", "#8ff0a4"}, [HUE_NAME] = {"#865e3c", "#cdab8f"},
        [HUE_KEYWORD] = {"#813d9c", "#dc8add"}, [HUE_UNKNOWN] = {"#c01c28", "#ff7b63"},
    };
    const Project *project = session_project(self->session);
    bool is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    g_autoptr(GArray) stretches = colour_expression(
        project, address_node(project, self->context.address), completion_text(GTK_WIDGET(self)));
    for (guint i = 0; i < stretches->len; i++) {
        const Coloured *stretch = &g_array_index(stretches, Coloured, i);
        PangoColor colour;
        pango_color_parse(&colour, colours[stretch->hue][is_dark]);
        PangoAttribute *attribute =
            pango_attr_foreground_new(colour.red, colour.green, colour.blue);
        attribute->start_index = stretch->start;
        attribute->end_index = stretch->end;
        pango_attr_list_insert(attributes, attribute);
    }
    gtk_entry_set_attributes(GTK_ENTRY(self->entry), attributes);
}

static void dispose(GObject *object)
{
    MienCompletion *self = MIEN_COMPLETION(object);
    g_clear_handle_id(&self->pending, g_source_remove);
    g_clear_pointer(&self->context.scope, g_free);
    address_clear(&self->context.address);
    self->quiet = true;
    self->popover = NULL;
    self->is_suggesting = false;
    G_OBJECT_CLASS(mien_completion_parent_class)->dispose(object);
}

static void mien_completion_class_init(MienCompletionClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void mien_completion_init(MienCompletion *self)
{
    self->entry =
        g_object_new(GTK_TYPE_ENTRY, "hexpand", true, "width-chars", 4, "max-width-chars", 4, NULL);
    adw_bin_set_child(ADW_BIN(self), ui_row(0, self->entry, NULL));
}

GtkWidget *completion_new(MienSession *session, ValueType type, const char *label)
{
    MienCompletion *self = g_object_new(mien_completion_get_type(), NULL);
    self->session = session;
    self->context.type = type;
    ui_describe(self->entry, label);
    if (type == VALUE_EXPRESSION || (type >= VALUE_KEY && type <= VALUE_NAMES)) {
        GtkEventController *keys = gtk_event_controller_key_new();
        GtkEventController *focus = gtk_event_controller_focus_new();
        gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
        ui_listen(keys, "key-pressed", G_CALLBACK(on_key), self);
        ui_listen(focus, "leave", G_CALLBACK(stop_suggesting), self);
        ui_listen(self->entry, "activate", G_CALLBACK(stop_suggesting), self);
        ui_listen(self->entry, "changed", G_CALLBACK(on_changed), self);
        gtk_widget_add_controller(self->entry, keys);
        gtk_widget_add_controller(self->entry, focus);
    }
    if (type == VALUE_EXPRESSION) {
        ui_listen(self->entry, "changed", G_CALLBACK(show_colours), self);
        ui_listen(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(show_colours), self);
    }
    return GTK_WIDGET(self);
}

GtkWidget *completion_entry(GtkWidget *completion)
{
    return MIEN_COMPLETION(completion)->entry;
}

void completion_set_scope(GtkWidget *completion, const char *model)
{
    update_string(&MIEN_COMPLETION(completion)->context.scope, model);
}

void completion_set_field(GtkWidget *completion, Address address, Field field)
{
    MienCompletion *self = MIEN_COMPLETION(completion);
    const Project *project = session_project(self->session);
    const Model *model = scope_of_node(project, address_node(project, address));
    completion_set_scope(completion, model ? model->named.id : NULL);
    if (field == FIELD_LIKE || field == FIELD_MEMBER_LIKE || field == FIELD_TRAITS) {
        completion_limit_to(completion,
                            address.element == ELEMENT_THING ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS);
    }
    self->context.field = field;
    address_keep(&self->context.address, address);
    if (self->context.type == VALUE_EXPRESSION && *completion_text(completion)) {
        show_colours(self);
    }
}

void completion_take_names(GtkWidget *completion)
{
    MienCompletion *self = MIEN_COMPLETION(completion);
    g_autofree char *text =
        ids_for_names(session_project(self->session), &self->context, completion_text(completion));
    completion_set_text(completion, text);
}

void completion_limit_to(GtkWidget *completion, mien_scope owner)
{
    MIEN_COMPLETION(completion)->context.has_owner = true;
    MIEN_COMPLETION(completion)->context.owner = owner;
}

void completion_set_text(GtkWidget *completion, const char *text)
{
    MienCompletion *self = MIEN_COMPLETION(completion);
    if (strcmp(completion_text(completion), text) != 0) {
        self->quiet = true;
        gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
        self->quiet = false;
        stop_suggesting(self);
    }
}

const char *completion_text(GtkWidget *completion)
{
    return gtk_editable_get_text(GTK_EDITABLE(completion_entry(completion)));
}
