/* Builds the message dialogs and the file chooser, and acts on their answers. */
#include "editor/widgets/dialogs.h"

#include "compiler/edit/references.h"
#include "compiler/source/text.h"
#include "editor/model/behaviour/table_rows.h"
#include "editor/model/labels.h"

#include <glib/gi18n.h>

enum { MOST_USES_LISTED = 10 };

/* A change that is waiting for the user to confirm it. */
typedef struct Question {
    MienSession *session;
    AdwMessageDialog *dialog;
    ChangeKind kind;
    Address at;   /* what is renamed or deleted; for something new, only its element */
    char *prefix; /* a trait's model and a dot, or "" */
    char *like;
    GtkWidget *entry;
    GtkWidget *aspect;
    GtkWidget *keep; /* whether a rename keeps the former id; or null */
    GtkWidget *problem;
} Question;

static GtkWindow *window_of(GtkWidget *widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

AdwMessageDialog *dialog_new(GtkWidget *parent, const char *heading, const char *body,
                             const char *const *responses)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(parent), heading, body));
    adw_message_dialog_set_close_response(dialog, responses[0]);
    for (; *responses; responses += 2) {
        adw_message_dialog_add_response(dialog, responses[0], responses[1]);
        adw_message_dialog_set_default_response(dialog, responses[0]);
    }
    return dialog;
}

void dialog_tell(GtkWidget *parent, const char *heading, const char *body)
{
    gtk_window_present(
        GTK_WINDOW(dialog_new(parent, heading, body, (const char *[]){"ok", _("_OK"), NULL})));
}

static void question_free(void *data)
{
    Question *question = data;
    g_object_unref(question->session);
    address_clear(&question->at);
    g_free(question->prefix);
    g_free(question->like);
    g_free(question);
}

static const char *text_in(GtkWidget *entry)
{
    return gtk_editable_get_text(GTK_EDITABLE(entry));
}

/* Whether something new has been given a name, such as "Old Tom", in place of an id. */
static bool has_name(const Question *question)
{
    const char *typed = question->kind == CHANGE_ADD ? text_in(question->entry) : "";
    g_autofree char *copy = g_strdup(typed);
    Element element = question->at.element;
    bool is_any_text = field_type(field_named(element, "id")) != VALUE_IDENTIFIER;
    return *trim(copy) && (strchr(typed, ' ') || !(is_any_text || g_str_is_ascii(typed)));
}

static char *new_id_of(const Question *question)
{
    const char *typed = question->entry ? text_in(question->entry) : "";
    return has_name(question) ? unused_id_for(session_project(question->session),
                                              question->at.element, question->prefix, typed)
                              : g_strconcat(question->prefix, typed, NULL);
}

static void on_answer(Question *question, const char *response)
{
    if (strcmp(response, "go") != 0) {
        return;
    }
    const char *typed = question->entry ? text_in(question->entry) : "";
    g_autofree char *new_id = new_id_of(question);
    g_autofree char *name = has_name(question) ? g_strstrip(g_strdup(typed)) : NULL;
    g_autofree char *aspect = question->aspect ? g_strdup(text_in(question->aspect)) : NULL;
    Change change = {question->kind, question->at, .other = aspect ? trim(aspect) : question->like,
                     .text = question->kind == CHANGE_ADD ? name : typed};
    if (question->keep && gtk_check_button_get_active(GTK_CHECK_BUTTON(question->keep))) {
        change.field = FIELD_WAS;
    }
    change.at.id = question->at.id ? question->at.id : new_id;
    session_change(question->session, &change);
}

static void on_id_typed(Question *question)
{
    const char *typed = text_in(question->entry);
    g_autofree char *id = new_id_of(question);
    bool is_same = question->at.id && same_id(id, question->at.id);
    g_autofree char *problem = is_same ? NULL
                                       : check_new_id(session_project(question->session),
                                                      address_element(question->at), id);
    g_autofree char *remark =
        has_name(question) ? g_strdup_printf(_("Its id will be %s."), id) : NULL;
    ui_set_text(question->problem, *typed && problem ? problem : remark);
    ui_set_class(question->problem, "problem", problem != NULL);
    adw_message_dialog_set_response_enabled(question->dialog, "go", !problem);
}

static Question *ask(GtkWidget *parent, Question wanted, const char *heading, const char *body,
                     const char *verb)
{
    Question *question = g_memdup2(&wanted, sizeof wanted);
    g_object_ref(question->session);
    question->at.id = g_strdup(wanted.at.id);
    question->dialog = dialog_new(parent, heading, body,
                                  (const char *[]){"cancel", _("_Cancel"), "go", verb, NULL});
    adw_message_dialog_set_response_appearance(
        question->dialog, "go",
        wanted.kind == CHANGE_DELETE ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
    g_object_set_data_full(G_OBJECT(question->dialog), "question", question, question_free);
    g_signal_connect_swapped(question->dialog, "response", G_CALLBACK(on_answer), question);
    return question;
}

static GtkWidget *dialog_entry(const char *label, const char *placeholder, const char *text)
{
    return ui_describe(g_object_new(GTK_TYPE_ENTRY, "activates-default", true, "placeholder-text",
                                    placeholder, "text", text, NULL),
                       label);
}

static void present_with_id(Question *question, const char *text)
{
    question->entry =
        dialog_entry(_("New id"), question->kind == CHANGE_ADD ? _("Name or id") : _("Id"), text);
    question->problem = ui_paragraph(NULL, "problem");
    GtkWidget *box = ui_column(6, question->entry, question->problem, NULL);
    if (question->kind == CHANGE_ADD && question->at.element == ELEMENT_MODEL) {
        question->aspect =
            dialog_entry(_("New aspect"), _("Aspect, such as personality or emotion"), "");
        gtk_box_append(GTK_BOX(box), question->aspect);
    }
    if (question->keep) {
        gtk_box_append(GTK_BOX(box), question->keep);
    }
    adw_message_dialog_set_extra_child(question->dialog, box);
    g_signal_connect_swapped(question->entry, "changed", G_CALLBACK(on_id_typed), question);
    on_id_typed(question);
    gtk_window_present(GTK_WINDOW(question->dialog));
    gtk_widget_grab_focus(question->entry);
}

void dialog_add(GtkWidget *parent, MienSession *session, Element element, const char *within)
{
    bool is_trait = element == ELEMENT_TRAIT;
    Question wanted = {session, .kind = CHANGE_ADD, .at = {.element = element},
                       .prefix = is_trait ? g_strconcat(within, ".", NULL) : g_strdup(""),
                       .like = is_trait ? NULL : g_strdup(within)};
    g_autofree char *heading = g_strdup_printf(_("New %s"), element_noun(element));
    g_autofree char *body =
        within ? g_strdup_printf(is_trait ? _("In the model %s.") : _("It starts out like %s."),
                                 within)
               : element_help(element);
    present_with_id(ask(parent, wanted, heading, body, _("_Add")), "");
}

static GtkWidget *offer_former_id(const Project *project, Address address)
{
    const Node *node = address_depth(address) == 0 ? address_node(project, address) : NULL;
    Field was = node ? field_named(node->element, "was") : FIELD_END;
    if (!was || !address_text(project, address, field_named(node->element, "id"))) {
        return NULL;
    }
    const char *replaced = was == FIELD_CHARACTER_WAS ? node_text(node, was, NULL) : NULL;
    g_autofree char *label = replaced
                                 ? g_strdup_printf(_("Keep the former id in place of %s"), replaced)
                                 : g_strdup(_("Keep the former id for saves and game code"));
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "child", ui_paragraph(label, NULL), NULL);
    return ui_describe(check, _("Keep the former id"));
}

void dialog_rename(GtkWidget *parent, MienSession *session, Address address)
{
    const Project *project = session_project(session);
    const char *id = address_text(project, address, field_named(address_element(address), "id"));
    id = id ? id : "";
    size_t prefix = address_depth(address) == 0 ? strlen(address.id) - strlen(id) : 0;
    Question wanted = {session, .kind = CHANGE_RENAME, .at = address,
                       .prefix = g_strndup(address.id, prefix),
                       .keep = offer_former_id(project, address)};
    g_autofree char *title = address_title(project, address);
    g_autofree char *heading = g_strdup_printf(_("Rename %s"), title);
    present_with_id(ask(parent, wanted, heading,
                        _("Everything that uses it follows, in every file."), _("_Rename")),
                    id);
}

static char *list_uses(const GPtrArray *uses)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(uses->len, MOST_USES_LISTED); i++) {
        g_string_append_printf(text, "%s\u2022 %s", i ? "\n" : "", (const char *)uses->pdata[i]);
    }
    if (uses->len > MOST_USES_LISTED) {
        g_string_append_printf(text, _("\nand %u more"), uses->len - MOST_USES_LISTED);
    }
    return g_string_free(text, false);
}

static const char *deletion_warning(Slot slot)
{
    if (slot == SLOT_SUBJECT) {
        return _("Links and sets that use it go too. Expressions and CSV columns stay, and are "
                 "listed as problems.");
    }
    if (slot == SLOT_BEHAVIOUR || slot == SLOT_SCENARIO) {
        return _("These uses stay, and are listed as problems. Only offers go with an action.");
    }
    return _("Ties to it go too, and whatever is like it will be like its own parent. Other uses "
             "stay, and are listed as problems.");
}

void dialog_delete(GtkWidget *parent, MienSession *session, Address address)
{
    g_autoptr(GPtrArray) uses = describe_uses(session_project(session), address);
    g_autofree char *title = address_title(session_project(session), address);
    g_autofree char *heading = g_strdup_printf(_("Delete %s?"), title);
    const char *body = deletion_warning(slot_of(address_element(address)));
    Question wanted = {session, .kind = CHANGE_DELETE, .at = address, .prefix = g_strdup("")};
    Question *question =
        ask(parent, wanted, heading, uses->len ? body : _("Nothing else uses it."), _("_Delete"));
    if (uses->len > 0) {
        g_autofree char *text = list_uses(uses);
        adw_message_dialog_set_extra_child(question->dialog, ui_paragraph(text, NULL));
    }
    gtk_window_present(GTK_WINDOW(question->dialog));
}

typedef struct FileAnswer {
    GtkWidget *parent;
    FileChosen chosen;
} FileAnswer;

/* The chooser selects only the stem, so typing a whole name gives game.xml.xml. The doubled suffix
 * is kept if either file exists, since the user has not agreed to replace the shorter one. */
static char *without_doubled_suffix(const char *path)
{
    const char *suffix = path ? strrchr(path, '.') : NULL;
    g_autofree char *shorter = suffix ? g_strndup(path, (size_t)(suffix - path)) : NULL;
    bool is_doubled = shorter && g_str_has_suffix(shorter, suffix) &&
                      !g_file_test(shorter, G_FILE_TEST_EXISTS) &&
                      !g_file_test(path, G_FILE_TEST_EXISTS);
    return g_strdup(is_doubled ? shorter : path);
}

static void on_file_chosen(GtkNativeDialog *chooser, int response, FileAnswer *answer)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser))
                                : NULL;
    g_autofree char *path = file ? without_doubled_suffix(g_file_peek_path(file)) : NULL;
    answer->chosen(answer->parent, path);
    g_object_unref(answer->parent);
    g_free(answer);
    g_object_unref(chooser);
}

void dialog_choose_file(GtkWidget *parent, FileQuestion question)
{
    GtkFileChooserNative *native = gtk_file_chooser_native_new(
        question.title, window_of(parent),
        question.suggested ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
        NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, question.pattern);
    gtk_file_filter_add_pattern(filter, question.pattern);
    gtk_file_chooser_add_filter(chooser, filter);
    if (question.folder) {
        g_autoptr(GFile) folder = g_file_new_for_path(question.folder);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    if (question.suggested) {
        gtk_file_chooser_set_current_name(chooser, question.suggested);
    }
    FileAnswer answer = {g_object_ref(parent), question.chosen};
    g_signal_connect(native, "response", G_CALLBACK(on_file_chosen),
                     g_memdup2(&answer, sizeof answer));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), true);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}
