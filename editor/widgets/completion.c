#include "editor/widgets/completion.h"

#include "compiler/edit/references.h"
#include "compiler/expression.h"
#include "compiler/text.h"

enum { MOST_OFFERED = 8 };

struct _MienCompletion {
    AdwBin parent_instance;
    MienSession *session;
    ValueType type;
    char *scope;
    bool has_owner;
    mien_scope owner;
    GtkWidget *entry;
    GtkWidget *popover;
    GtkListBox *list;
    bool quiet;
    guint pending;
};

G_DEFINE_FINAL_TYPE(MienCompletion, mien_completion, ADW_TYPE_BIN)

/* The byte offsets of what is being typed: the word before the cursor, or all of the text. */
static void find_word(const MienCompletion *self, size_t *start, size_t *end)
{
    GtkEditable *entry = GTK_EDITABLE(self->entry);
    const char *text = gtk_editable_get_text(entry);
    bool by_word = self->type == VALUE_EXPRESSION || self->type == VALUE_NAMES;
    *end = by_word
               ? (size_t)(g_utf8_offset_to_pointer(text, gtk_editable_get_position(entry)) - text)
               : strlen(text);
    *start = by_word ? *end : 0;
    while (*start > 0 && (g_ascii_isalnum(text[*start - 1]) || strchr("_.", text[*start - 1]))) {
        --*start;
    }
}

/* Those that start with the word, or whose last part does, go before those that only hold it. */
static void consider(const char *candidate, const char *word, GPtrArray *first, GPtrArray *rest)
{
    const char *dot = strchr(candidate, '.');
    bool leads = g_ascii_strncasecmp(candidate, word, strlen(word)) == 0 ||
                 (dot && g_ascii_strncasecmp(dot + 1, word, strlen(word)) == 0);
    GPtrArray *list = leads ? first : rest;
    if (list->len < MOST_OFFERED && text_matches(candidate, word)) {
        g_ptr_array_add(list, (void *)candidate);
    }
}

static bool suits_owner(const MienCompletion *self, const Named *named)
{
    if (self->type == VALUE_CHARACTER) {
        return scope_of_character((const Character *)named) == self->owner;
    }
    return !self->has_owner || self->type == VALUE_POPULATION ||
           ((const Trait *)named)->model->scope == self->owner;
}

static GPtrArray *find_offers(const MienCompletion *self, const char *word)
{
    const Project *project = session_project(self->session);
    const Registry *registry =
        self->type == VALUE_CHARACTER ? &project->characters : &project->traits;
    registry = self->type == VALUE_POPULATION ? &project->populations : registry;
    GPtrArray *first = g_ptr_array_new();
    GPtrArray *rest = g_ptr_array_new();
    FOR_EACH (const Named, named, registry->list) {
        bool is_own = registry == &project->traits && self->scope && !strchr(word, '.') &&
                      same_id(((const Trait *)named)->model->named.id, self->scope);
        if (suits_owner(self, named)) {
            consider(is_own ? own_id(named) : named->id, word, first, rest);
        }
    }
    for (size_t i = 0; self->type == VALUE_EXPRESSION && function_usage(i); i++) {
        if (g_ascii_strncasecmp(function_usage(i), word, strlen(word)) == 0) {
            g_ptr_array_add(first, (void *)function_usage(i));
        }
    }
    g_ptr_array_extend_and_steal(first, rest);
    g_ptr_array_set_size(first, (gint)MIN(first->len, MOST_OFFERED));
    return first;
}

static gboolean offer(void *data)
{
    MienCompletion *self = data;
    size_t start = 0;
    size_t end = 0;
    self->pending = 0;
    find_word(self, &start, &end);
    g_autofree char *word = g_strndup(completion_text(GTK_WIDGET(self)) + start, end - start);
    bool is_number = self->type == VALUE_EXPRESSION && !identifier_length(word);
    g_autoptr(GPtrArray) offers = *word && !is_number ? find_offers(self, word) : g_ptr_array_new();
    while (gtk_list_box_get_row_at_index(self->list, 0)) {
        gtk_list_box_remove(self->list, GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, 0)));
    }
    FOR_EACH (const char, text, offers) {
        GtkWidget *label = gtk_label_new(text);
        gtk_label_set_xalign(GTK_LABEL(label), 0);
        gtk_list_box_append(self->list, ui_pad(label, 3));
    }
    bool is_done = offers->len == 1 && strcmp(offers->pdata[0], word) == 0;
    bool has_focus = gtk_widget_get_state_flags(self->entry) & GTK_STATE_FLAG_FOCUS_WITHIN;
    gtk_widget_set_visible(self->popover, offers->len > 0 && !is_done && has_focus);
    return G_SOURCE_REMOVE;
}

static void stop_offering(MienCompletion *self)
{
    g_clear_handle_id(&self->pending, g_source_remove);
    gtk_widget_hide(self->popover);
}

/* The cursor has not moved yet when the text is said to have changed. */
static void on_changed(MienCompletion *self)
{
    if (!self->quiet && !self->pending) {
        self->pending = g_idle_add(offer, self);
    }
}

static void take(MienCompletion *self, GtkListBoxRow *row)
{
    const char *offered = gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row)));
    const char *bracket = self->type == VALUE_EXPRESSION ? strchr(offered, '(') : NULL;
    int length = bracket ? (int)(bracket + 1 - offered) : (int)strlen(offered);
    const char *old = completion_text(GTK_WIDGET(self));
    size_t start = 0;
    size_t end = 0;
    find_word(self, &start, &end);
    g_autofree char *text =
        g_strdup_printf("%.*s%.*s%s", (int)start, old, length, offered, old + end);
    completion_set_text(GTK_WIDGET(self), text);
    gtk_editable_set_position(GTK_EDITABLE(self->entry),
                              (int)g_utf8_strlen(text, (gssize)start + length));
}

static gboolean on_key(MienCompletion *self, guint key)
{
    if (!gtk_widget_get_visible(self->popover)) {
        return false;
    }
    GtkListBoxRow *chosen = gtk_list_box_get_selected_row(self->list);
    int index = chosen ? gtk_list_box_row_get_index(chosen) : -1;
    if (key == GDK_KEY_Down || key == GDK_KEY_Up) {
        GtkListBoxRow *next =
            gtk_list_box_get_row_at_index(self->list, index + (key == GDK_KEY_Down ? 1 : -1));
        gtk_list_box_select_row(self->list, next ? next : chosen);
        return true;
    }
    bool is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (key == GDK_KEY_Tab || (is_enter && chosen)) {
        take(self, chosen ? chosen : gtk_list_box_get_row_at_index(self->list, 0));
        return !is_enter || self->type == VALUE_EXPRESSION;
    }
    if (key == GDK_KEY_Escape || is_enter) {
        stop_offering(self);
    }
    return key == GDK_KEY_Escape;
}

static void dispose(GObject *object)
{
    MienCompletion *self = MIEN_COMPLETION(object);
    g_clear_handle_id(&self->pending, g_source_remove);
    g_clear_pointer(&self->scope, g_free);
    self->quiet = true;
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
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    self->popover =
        g_object_new(GTK_TYPE_POPOVER, "autohide", false, "has-arrow", false, "can-focus", false,
                     "halign", GTK_ALIGN_START, "child", self->list, NULL);
    adw_bin_set_child(ADW_BIN(self), ui_row(0, self->entry, self->popover, NULL));
}

GtkWidget *completion_new(MienSession *session, ValueType type, const char *label)
{
    MienCompletion *self = g_object_new(mien_completion_get_type(), NULL);
    self->session = session;
    self->type = type;
    self->owner = MIEN_OF_CHARACTERS;
    ui_describe(self->entry, label);
    if (type == VALUE_EXPRESSION || (type >= VALUE_TRAIT && type <= VALUE_NAMES)) {
        GtkEventController *keys = gtk_event_controller_key_new();
        GtkEventController *focus = gtk_event_controller_focus_new();
        gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
        ui_listen(keys, "key-pressed", G_CALLBACK(on_key), self);
        ui_listen(focus, "leave", G_CALLBACK(stop_offering), self);
        ui_listen(self->entry, "activate", G_CALLBACK(stop_offering), self);
        ui_listen(self->entry, "changed", G_CALLBACK(on_changed), self);
        ui_listen(self->list, "row-activated", G_CALLBACK(take), self);
        gtk_widget_add_controller(self->entry, keys);
        gtk_widget_add_controller(self->entry, focus);
    }
    return GTK_WIDGET(self);
}

GtkWidget *completion_entry(GtkWidget *completion)
{
    return MIEN_COMPLETION(completion)->entry;
}

void completion_set_scope(GtkWidget *completion, const char *model)
{
    ui_changed(&MIEN_COMPLETION(completion)->scope, model);
}

void completion_set_place(GtkWidget *completion, Address address, Field field)
{
    MienCompletion *self = MIEN_COMPLETION(completion);
    const Project *project = session_project(self->session);
    const Model *model = scope_of_node(project, address_node(project, address));
    completion_set_scope(completion, model ? model->named.id : NULL);
    if (field == FIELD_LIKE || field == FIELD_TRAITS) {
        completion_keep_to(completion,
                           address.element == ELEMENT_THING ? MIEN_OF_THINGS : MIEN_OF_CHARACTERS);
    }
    self->type = self->type == VALUE_NAMES && field != FIELD_TRAITS ? VALUE_TEXT : self->type;
}

void completion_keep_to(GtkWidget *completion, mien_scope owner)
{
    MIEN_COMPLETION(completion)->has_owner = true;
    MIEN_COMPLETION(completion)->owner = owner;
}

void completion_set_text(GtkWidget *completion, const char *text)
{
    MienCompletion *self = MIEN_COMPLETION(completion);
    if (strcmp(completion_text(completion), text) != 0) {
        self->quiet = true;
        gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
        self->quiet = false;
        stop_offering(self);
    }
}

const char *completion_text(GtkWidget *completion)
{
    return gtk_editable_get_text(GTK_EDITABLE(completion_entry(completion)));
}
