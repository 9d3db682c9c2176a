/* Tracks the selected scenario's parts, and turns edits of them into changes. */
#include "editor/model/edited_scenario.h"

#include "compiler/source/text.h"

#include <glib/gi18n.h>

struct _MienEditedScenario {
    GObject parent_instance;
    MienSession *session;
    Snapshot *snapshot; /* keeps the nodes valid */
    const Scenario *scenario;
    GPtrArray *parts;
    GHashTable *places;
    Address picked; /* kept even while the part is gone, so that a redo picks it again */
    Element kind_being_added;
};

G_DEFINE_FINAL_TYPE(MienEditedScenario, mien_edited_scenario, G_TYPE_OBJECT)

static const Project *project_of(const MienEditedScenario *edited)
{
    return edited->snapshot ? edited->snapshot->project : session_project(edited->session);
}

static void refresh(MienEditedScenario *edited)
{
    G_GNUC_UNUSED g_autoptr(Snapshot) old = edited->snapshot;
    Snapshot *latest = session_latest(edited->session);
    Address address = session_selected(edited->session, SLOT_SCENARIO);
    edited->snapshot = latest ? snapshot_ref(latest) : NULL;
    edited->scenario = address.element == ELEMENT_SCENARIO
                           ? (const Scenario *)address_named(project_of(edited), address)
                           : NULL;
    g_ptr_array_unref(edited->parts);
    edited->parts = edited->scenario ? scenario_nodes(edited->scenario) : g_ptr_array_new();
    g_hash_table_remove_all(edited->places);
    FOR_EACH (Node, part, edited->parts) {
        if (part->element == ELEMENT_PLACE) {
            g_hash_table_insert(edited->places, (void *)node_text(part, FIELD_ID, ""), part);
        }
    }
    g_signal_emit_by_name(edited, "changed");
}

MienSession *edited_scenario_session(const MienEditedScenario *edited)
{
    return edited->session;
}

const Scenario *edited_scenario_get(const MienEditedScenario *edited)
{
    return edited->scenario;
}

const GPtrArray *edited_scenario_parts(const MienEditedScenario *edited)
{
    return edited->parts;
}

static const Node *part_holding(const Node *node)
{
    while (node && node->parent && node->parent->element != ELEMENT_SCENARIO) {
        node = node->parent;
    }
    return node && node->parent ? node : NULL;
}

bool edited_scenario_inherits(const MienEditedScenario *edited, const Node *node)
{
    return part_holding(node)->parent != edited->scenario->named.node;
}

bool edited_scenario_can_change(const MienEditedScenario *edited, const Node *node)
{
    g_autofree char *key = node == part_holding(node) ? replacement_key(node) : NULL;
    return !source_is_library(project_of(edited), edited->scenario->named.node->source) &&
           (key || !edited_scenario_inherits(edited, node));
}

const Node *edited_scenario_place(const MienEditedScenario *edited, const char *id)
{
    return id ? g_hash_table_lookup(edited->places, id) : NULL;
}

static bool uses_id(const Node *node, const char *id)
{
    bool uses = same_id(node->element == ELEMENT_SPAWN && spawn_id(node)
                            ? spawn_id(node)
                            : node_text(node, field_named(node->element, "id"), ""),
                        id);
    for (const Node *child = node->first_child; child && !uses; child = child->next) {
        uses = uses_id(child, id);
    }
    return uses;
}

char *edited_scenario_unused_id(const MienEditedScenario *edited, const char *stem)
{
    for (unsigned number = 1;; number++) {
        g_autofree char *id = g_strdup_printf(number == 1 ? "%s" : "%s_%u", stem, number);
        bool is_used = false;
        FOR_EACH (const Node, part, edited->parts) {
            is_used |= uses_id(part, id);
        }
        if (!is_used) {
            return g_steal_pointer(&id);
        }
    }
}

const Node *edited_scenario_picked(const MienEditedScenario *edited)
{
    const Node *node = address_node(project_of(edited), edited->picked);
    return node && g_ptr_array_find(edited->parts, node, NULL) ? node : NULL;
}

void edited_scenario_pick(MienEditedScenario *edited, const Node *node)
{
    const Node *before = edited_scenario_picked(edited);
    node = part_holding(node);
    address_keep(&edited->picked, address_of_node(project_of(edited), node));
    if (node != before) {
        g_signal_emit_by_name(edited->session, "flush");
        g_signal_emit_by_name(edited, "changed");
    }
}

/* ---- Changes -------------------------------------------------------------------------------- */

static void pick_newest(G_GNUC_UNUSED MienSession *session, GObject *object)
{
    MienEditedScenario *edited = MIEN_EDITED_SCENARIO(object);
    const Node *newest = NULL;
    if (edited->scenario) {
        FOR_EACH_CHILD (part, edited->scenario->named.node, edited->kind_being_added) {
            newest = part;
        }
    }
    edited_scenario_pick(edited, newest);
}

static void announce_newest(MienSession *session, GObject *object)
{
    pick_newest(session, object);
    g_signal_emit_by_name(object, "added");
}

static void send(MienEditedScenario *edited, Change change, const Setting *settings)
{
    for (int i = 0; i < MOST_SETTINGS && settings[i].field; i++) {
        change.settings[i] = settings[i];
    }
    session_change(edited->session, &change);
}

void edited_scenario_add(MienEditedScenario *edited, Element element, const Setting *settings)
{
    if (edited->scenario) {
        Address scenario = {ELEMENT_SCENARIO, .id = edited->scenario->named.id};
        edited->kind_being_added = element;
        send(edited, (Change){CHANGE_INSERT, scenario, .child = element}, settings);
        session_when_idle(edited->session, announce_newest, G_OBJECT(edited));
    }
}

void edited_scenario_change(MienEditedScenario *edited, const Node *node, const Setting *settings)
{
    Address address = address_of_node(project_of(edited), node);
    if (edited_scenario_inherits(edited, node)) {
        edited->kind_being_added = node->element;
        send(edited, (Change){CHANGE_REPLACE, address, .other = edited->scenario->named.id},
             settings);
        session_when_idle(edited->session, pick_newest, G_OBJECT(edited));
    } else {
        send(edited, (Change){CHANGE_FIELDS, .at = address}, settings);
    }
}

/* Returns the picked part. If it is inherited, tells the user so and returns null. */
static const Node *picked_if_own(MienEditedScenario *edited)
{
    const Node *part = edited_scenario_picked(edited);
    if (part && edited_scenario_inherits(edited, part)) {
        const char *owner = node_text(part->parent, FIELD_ID, "");
        session_notice(edited->session, _("This %s is inherited. Open %s to do that."),
                       element_spec(part->element)->name, owner);
        return NULL;
    }
    return part;
}

void edited_scenario_duplicate_picked(MienEditedScenario *edited)
{
    if (picked_if_own(edited)) {
        session_change(edited->session, &(Change){CHANGE_DUPLICATE, .at = edited->picked});
        edited->picked.parts[0].index++;
    }
}

void edited_scenario_remove_picked(MienEditedScenario *edited)
{
    const Node *part = picked_if_own(edited);
    if (part) {
        Address address = address_of_node(project_of(edited), part);
        edited_scenario_pick(edited, NULL);
        session_change(edited->session, &(Change){CHANGE_DELETE, .at = address});
    }
}

static void finalize(GObject *object)
{
    MienEditedScenario *edited = MIEN_EDITED_SCENARIO(object);
    g_ptr_array_unref(edited->parts);
    g_hash_table_unref(edited->places);
    g_clear_pointer(&edited->snapshot, snapshot_unref);
    address_clear(&edited->picked);
    G_OBJECT_CLASS(mien_edited_scenario_parent_class)->finalize(object);
}

static void mien_edited_scenario_class_init(MienEditedScenarioClass *klass)
{
    static const char *const signals[] = {"changed", "added"};
    G_OBJECT_CLASS(klass)->finalize = finalize;
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        g_signal_new(signals[i], G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    }
}

static void mien_edited_scenario_init(MienEditedScenario *edited)
{
    edited->parts = g_ptr_array_new();
    edited->places = id_table_new();
}

MienEditedScenario *edited_scenario_new(MienSession *session)
{
    MienEditedScenario *edited = g_object_new(mien_edited_scenario_get_type(), NULL);
    edited->session = session;
    g_signal_connect_object(session, "compiled", G_CALLBACK(refresh), edited, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "selected", G_CALLBACK(refresh), edited, G_CONNECT_SWAPPED);
    return edited;
}
