#include "editor/model/stage.h"

#include "compiler/source/text.h"

struct _MienStage {
    GObject parent_instance;
    MienSession *session;
    Snapshot *snapshot; /* keeps the nodes valid */
    const Scenario *scenario;
    GPtrArray *parts;
    GHashTable *places;
    Address picked;  /* kept while it leads nowhere, so that a redo brings it back */
    Element awaited; /* the kind of part that is being added */
};

G_DEFINE_FINAL_TYPE(MienStage, mien_stage, G_TYPE_OBJECT)

static const Project *project_of(const MienStage *stage)
{
    return stage->snapshot ? stage->snapshot->project : session_project(stage->session);
}

static void refresh(MienStage *stage)
{
    G_GNUC_UNUSED g_autoptr(Snapshot) old = stage->snapshot;
    Snapshot *latest = session_latest(stage->session);
    Address address = session_selected(stage->session, SLOT_SCENARIO);
    stage->snapshot = latest ? snapshot_ref(latest) : NULL;
    stage->scenario = address.element == ELEMENT_SCENARIO
                          ? (const Scenario *)address_named(project_of(stage), address)
                          : NULL;
    g_ptr_array_unref(stage->parts);
    stage->parts = stage->scenario ? scenario_nodes(stage->scenario) : g_ptr_array_new();
    g_hash_table_remove_all(stage->places);
    FOR_EACH (Node, part, stage->parts) {
        if (part->element == ELEMENT_PLACE) {
            g_hash_table_insert(stage->places, (void *)node_text(part, FIELD_ID, ""), part);
        }
    }
    g_signal_emit_by_name(stage, "changed");
}

MienSession *stage_session(const MienStage *stage)
{
    return stage->session;
}

const Scenario *stage_scenario(const MienStage *stage)
{
    return stage->scenario;
}

const GPtrArray *stage_parts(const MienStage *stage)
{
    return stage->parts;
}

static const Node *part_holding(const Node *node)
{
    while (node && node->parent && node->parent->element != ELEMENT_SCENARIO) {
        node = node->parent;
    }
    return node && node->parent ? node : NULL;
}

bool stage_inherits(const MienStage *stage, const Node *node)
{
    return part_holding(node)->parent != stage->scenario->named.node;
}

bool stage_can_change(const MienStage *stage, const Node *node)
{
    g_autofree char *key = node == part_holding(node) ? replacement_key(node) : NULL;
    return !source_is_library(project_of(stage), stage->scenario->named.node->source) &&
           (key || !stage_inherits(stage, node));
}

const Node *stage_place(const MienStage *stage, const char *id)
{
    return id ? g_hash_table_lookup(stage->places, id) : NULL;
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

char *stage_free_id(const MienStage *stage, const char *stem)
{
    for (unsigned number = 1;; number++) {
        g_autofree char *id = g_strdup_printf(number == 1 ? "%s" : "%s_%u", stem, number);
        bool is_used = false;
        FOR_EACH (const Node, part, stage->parts) {
            is_used |= uses_id(part, id);
        }
        if (!is_used) {
            return g_steal_pointer(&id);
        }
    }
}

const Node *stage_picked(const MienStage *stage)
{
    const Node *node = address_node(project_of(stage), stage->picked);
    return node && g_ptr_array_find(stage->parts, node, NULL) ? node : NULL;
}

void stage_pick(MienStage *stage, const Node *node)
{
    const Node *before = stage_picked(stage);
    node = part_holding(node);
    address_keep(&stage->picked, address_of_node(project_of(stage), node));
    if (node != before) {
        g_signal_emit_by_name(stage->session, "flush");
        g_signal_emit_by_name(stage, "changed");
    }
}

/* ---- Changes -------------------------------------------------------------------------------- */

static void pick_newest(G_GNUC_UNUSED MienSession *session, GObject *object)
{
    MienStage *stage = MIEN_STAGE(object);
    const Node *newest = NULL;
    if (stage->scenario) {
        FOR_EACH_CHILD (part, stage->scenario->named.node, stage->awaited) {
            newest = part;
        }
    }
    stage_pick(stage, newest);
}

static void announce_newest(MienSession *session, GObject *object)
{
    pick_newest(session, object);
    g_signal_emit_by_name(object, "added");
}

static void send(MienStage *stage, Change change, const Setting *settings)
{
    for (int i = 0; i < MOST_SETTINGS && settings[i].field; i++) {
        change.settings[i] = settings[i];
    }
    session_change(stage->session, &change);
}

void stage_add(MienStage *stage, Element element, const Setting *settings)
{
    if (stage->scenario) {
        Address scenario = {ELEMENT_SCENARIO, .id = stage->scenario->named.id};
        stage->awaited = element;
        send(stage, (Change){CHANGE_INSERT, scenario, .child = element}, settings);
        session_when_idle(stage->session, announce_newest, G_OBJECT(stage));
    }
}

void stage_change(MienStage *stage, const Node *node, const Setting *settings)
{
    Address address = address_of_node(project_of(stage), node);
    if (stage_inherits(stage, node)) {
        stage->awaited = node->element;
        send(stage, (Change){CHANGE_REPLACE, address, .other = stage->scenario->named.id},
             settings);
        session_when_idle(stage->session, pick_newest, G_OBJECT(stage));
    } else {
        send(stage, (Change){CHANGE_FIELDS, .at = address}, settings);
    }
}

/* Null, with a notice, if it is another scenario's. */
static const Node *picked_if_own(MienStage *stage)
{
    const Node *part = stage_picked(stage);
    if (part && stage_inherits(stage, part)) {
        const char *owner = node_text(part->parent, FIELD_ID, "");
        session_notice(stage->session, "This %s is inherited. Open %s to do that.",
                       element_spec(part->element)->name, owner);
        return NULL;
    }
    return part;
}

void stage_duplicate_picked(MienStage *stage)
{
    if (picked_if_own(stage)) {
        session_change(stage->session, &(Change){CHANGE_DUPLICATE, .at = stage->picked});
        stage->picked.parts[0].index++;
    }
}

void stage_remove_picked(MienStage *stage)
{
    const Node *part = picked_if_own(stage);
    if (part) {
        Address address = address_of_node(project_of(stage), part);
        stage_pick(stage, NULL);
        session_change(stage->session, &(Change){CHANGE_DELETE, .at = address});
    }
}

static void finalize(GObject *object)
{
    MienStage *stage = MIEN_STAGE(object);
    g_ptr_array_unref(stage->parts);
    g_hash_table_unref(stage->places);
    g_clear_pointer(&stage->snapshot, snapshot_unref);
    address_clear(&stage->picked);
    G_OBJECT_CLASS(mien_stage_parent_class)->finalize(object);
}

static void mien_stage_class_init(MienStageClass *klass)
{
    static const char *const signals[] = {"changed", "added"};
    G_OBJECT_CLASS(klass)->finalize = finalize;
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        g_signal_new(signals[i], G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    }
}

static void mien_stage_init(MienStage *stage)
{
    stage->parts = g_ptr_array_new();
    stage->places = id_table_new();
}

MienStage *stage_new(MienSession *session)
{
    MienStage *stage = g_object_new(mien_stage_get_type(), NULL);
    stage->session = session;
    g_signal_connect_object(session, "compiled", G_CALLBACK(refresh), stage, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "selected", G_CALLBACK(refresh), stage, G_CONNECT_SWAPPED);
    return stage;
}
