/* Walks the element table against the real window: each element is added where it may stand, and
 * each of its attributes is given a value through its own control. */
#include "compiler/expr/curves.h"
#include "editor/model/labels.h"
#include "editor/widgets/card.h"
#include "editor/widgets/element_editor.h"
#include "editor/widgets/field_input.h"
#include "tests/editor/display.h"

typedef struct Walk {
    MienWindow *window;
    MienSession *session;
    bool has_element[ELEMENT_COUNT];
    bool has_field[FIELD_NOTE + 1];
} Walk;

static const Node *node_at(const Walk *walk, Address address)
{
    while (session_is_busy(walk->session)) {
        g_main_context_iteration(NULL, true);
    }
    return address_node(session_project(walk->session), address);
}

/* Asks the window to reveal a field, and returns the input that then has the cursor. */
static GtkWidget *find_input(GtkWidget *host, Address address, Field field)
{
    const char *what = format("%s of <%s>", (char *)scratch_keep(field_label(field), g_free),
                              element_spec(address_element(address))->name);
    ck_assert_msg(element_editor_reveal(host, address, field), "no card for %s", what);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(host));
    GtkWidget *input = focus ? gtk_widget_get_ancestor(focus, mien_field_input_get_type()) : NULL;
    ck_assert_msg(input && field_input_field(input) == field, "no row for %s", what);
    ck_assert_msg(gtk_widget_get_mapped(input) && gtk_widget_is_sensitive(focus), "%s is hidden",
                  what);
    return input;
}

static void choose(GtkWidget *drop_down, guint position)
{
    gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), position);
}

/* Changes the control's value, and returns the text that the attribute should then have. */
static const char *operate(GtkWidget *input, Field field)
{
    GtkWidget *control = field_input_control(input);
    if (GTK_IS_MENU_BUTTON(control)) {
        GtkPopover *popover = gtk_menu_button_get_popover(GTK_MENU_BUTTON(control));
        control = gtk_widget_get_last_child(gtk_popover_get_child(popover));
    }
    if (GTK_IS_CHECK_BUTTON(control)) {
        GtkCheckButton *check = GTK_CHECK_BUTTON(control);
        gtk_check_button_set_active(check, !gtk_check_button_get_active(check));
    } else if (GTK_IS_DROP_DOWN(control)) {
        choose(control, gtk_drop_down_get_selected(GTK_DROP_DOWN(control)) == 1 ? 0 : 1);
    } else if (GTK_IS_TEXT_VIEW(control)) {
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(control)), "Words", -1);
    } else {
        bool is_number = field_type(field) == VALUE_NUMBER || field_type(field) == VALUE_SECONDS;
        ck_assert(gtk_editable_get_editable(GTK_EDITABLE(control)));
        gtk_editable_set_text(GTK_EDITABLE(control), is_number ? "0.75" : format("w%d", field));
    }
    return scratch_keep(field_input_text(input), g_free);
}

static void edit_field(Walk *walk, GtkWidget *host, Address address, Field field)
{
    bool is_of_a_shape = field >= FIELD_AT && field <= FIELD_POINTS;
    for (mien_shape shape = 0; is_of_a_shape && shape < MIEN_SHAPE_END; shape++) {
        if (shape_has(shape, field) && !shape_has(curve_shape(node_at(walk, address)), field)) {
            choose(field_input_control(find_input(host, address, FIELD_CURVE)), shape);
        }
    }
    node_at(walk, address);
    const char *text = operate(find_input(host, address, field), field);
    g_signal_emit_by_name(walk->session, "flush");
    const Node *node = node_at(walk, address);
    if (field == FIELD_VERSION) {
        const DocumentFile *file = document_files(session_document(walk->session))->pdata[0];
        gsize size = 0;
        const char *bytes = g_bytes_get_data(file->text, &size);
        assert_contains(format("%.*s", (int)size, bytes), text);
        session_undo(walk->session);
        node_at(walk, address);
    } else {
        const Attribute *written = field == FIELD_NOTE ? NULL : node_written(node, field);
        ck_assert_msg(written || field == FIELD_NOTE, "<%s> did not take field %d",
                      element_spec(address_element(address))->name, field);
        ck_assert_str_eq(written ? written->text : node->text, text);
    }
    walk->has_field[field] = true;
}

static GtkWidget *newest_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    g_autoptr(GtkWidget) newest =
        g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
    return newest;
}

/* Opens the window in which all of a definition can be edited. */
static GtkWidget *open_definition(Walk *walk, Address address)
{
    session_reveal(walk->session, address, FIELD_NAME);
    if (slot_of(address_element(address)) == SLOT_BEHAVIOUR) {
        return GTK_WIDGET(walk->window);
    }
    if (!element_editor_reveal(newest_window(), address, FIELD_NAME) ||
        MIEN_IS_WINDOW(newest_window())) {
        g_action_group_activate_action(G_ACTION_GROUP(walk->window), "all-fields", NULL);
    }
    ck_assert_msg(!MIEN_IS_WINDOW(newest_window()), "<%s> has no All Fields",
                  element_spec(address_element(address))->name);
    return newest_window();
}

static Address add_child(Walk *walk, GtkWidget *host, Address parent, Element child)
{
    uint32_t count = count_children(node_at(walk, parent), child);
    GtkWidget *input = find_input(host, parent, element_spec(address_element(parent))->fields[0]);
    const char *action = format("part.%s", element_spec(child)->name);
    ck_assert(gtk_widget_activate_action(gtk_widget_get_ancestor(input, mien_card_get_type()),
                                         action, NULL));
    Address added = address_child(parent, child, count);
    ck_assert_msg(node_at(walk, added), "%s added nothing", action);
    return added;
}

static void visit(Walk *walk, GtkWidget *outer_host, Address address)
{
    Element element = address_element(address);
    const Node *node = node_at(walk, address);
    GtkWidget *host = node_definition(node) == node ? open_definition(walk, address) : outer_host;
    walk->has_element[element] = true;
    for (const Field *field = element_spec(element)->fields; *field; field++) {
        edit_field(walk, host, address, *field);
    }
    if (element == ELEMENT_NOTE) {
        edit_field(walk, host, address, FIELD_NOTE);
    }
    for (Element child = 0; child < ELEMENT_COUNT; child++) {
        if (element_allows(element, child)) {
            Address added = add_child(walk, host, address, child);
            if (!walk->has_element[child]) {
                visit(walk, host, added);
            }
            /* The child is removed again, since an <include> of a missing file would block every
             * rename. */
            session_change(walk->session, &(Change){CHANGE_DELETE, .at = added});
            ck_assert(!node_at(walk, added));
            if (element == ELEMENT_MIEN) {
                open_definition(walk, address);
            }
        }
    }
    if (host != outer_host && host != GTK_WIDGET(walk->window)) {
        gtk_window_destroy(GTK_WINDOW(host));
    }
}

/* An override's first field says what it changes, and there is one such field for each kind. */
static void visit_overrides(Walk *walk, Address parent, Element parent_kind)
{
    for (Element kind = 0; kind < ELEMENT_COUNT; kind++) {
        Field selector = selector_field(kind);
        if (!can_override(parent_kind, kind) || walk->has_field[selector]) {
            continue;
        }
        Address added = address_child(parent, ELEMENT_OVERRIDE, 0);
        session_change(walk->session, &(Change){CHANGE_INSERT, parent, .child = ELEMENT_OVERRIDE,
                                                .settings = {{selector, "other"}}});
        edit_field(walk, GTK_WIDGET(walk->window), added, selector);
        visit_overrides(walk, added, kind);
        session_change(walk->session, &(Change){CHANGE_DELETE, .at = added});
    }
}

static bool can_be_written(Field field)
{
    bool found = field < FIELD_FIRST_SELECTOR || field == FIELD_NOTE;
    for (Element parent = 0; !found && parent < ELEMENT_COUNT; parent++) {
        Element kind = (Element)(field - FIELD_FIRST_SELECTOR);
        bool is_reached = parent == ELEMENT_MIEN;
        for (Element outer = 0; outer < ELEMENT_COUNT; outer++) {
            is_reached |= outer != ELEMENT_OVERRIDE && can_override(outer, parent);
        }
        found = is_reached && can_override(parent, kind) && selector_field(kind) == field;
    }
    return found;
}

TEST(every_element_and_attribute_can_be_edited_in_the_window)
{
    write_file("game.xml", wrapped(""));
    Walk walk = {.window = display_open("game.xml")};
    walk.session = window_session(walk.window);
    const File *file = session_project(walk.session)->files->pdata[0];
    Address root = {ELEMENT_MIEN, .id = format("%s", file->source->path)};
    visit(&walk, NULL, root);
    visit_overrides(&walk, root, ELEMENT_MIEN);
    for (Element element = 0; element < ELEMENT_COUNT; element++) {
        ck_assert_msg(walk.has_element[element], "<%s> was not reached",
                      element_spec(element)->name);
    }
    for (Field field = FIELD_END + 1; field <= FIELD_NOTE; field++) {
        ck_assert_msg(walk.has_field[field] || !can_be_written(field), "field %d was not reached",
                      field);
    }
}
