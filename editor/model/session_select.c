/* Keeps the selections, and handles drags of the picked character's values. */
#include "compiler/source/number.h"
#include "editor/model/labels.h"
#include "editor/model/session_private.h"

#include <glib/gi18n.h>
#include <math.h>

Slot slot_of(Element element)
{
    switch (element) {
    case ELEMENT_MODEL:
    case ELEMENT_TRAIT:
        return SLOT_SUBJECT;
    case ELEMENT_ARCHETYPE:
    case ELEMENT_CHARACTER:
    case ELEMENT_THING:
        return SLOT_CHARACTER;
    case ELEMENT_POPULATION:
        return SLOT_POPULATION;
    case ELEMENT_SCENARIO:
        return SLOT_SCENARIO;
    default:
        return SLOT_BEHAVIOUR;
    }
}

void session_rebuild_draft(MienSession *session)
{
    const char *id = session_selected(session, SLOT_CHARACTER).id;
    g_clear_pointer(&session->dragged, g_free);
    g_clear_pointer(&session->draft, draft_free);
    session->draft = id && session->good ? draft_new(session->good, id) : NULL;
}

static void take_selection(MienSession *session, Slot slot, Address address)
{
    address_keep(&session->selected[slot], address);
    address_clear(&session->pending[slot]);
    if (slot == SLOT_CHARACTER) {
        address_clear(&session->selected[SLOT_POPULATION]);
    }
}

void session_select_when_compiled(MienSession *session, const Change *change, Address subject,
                                  const guint *picks)
{
    bool is_new =
        change->kind == CHANGE_ADD || change->kind == CHANGE_INSERT || change->kind == CHANGE_PASTE;
    if (!is_new && change->kind != CHANGE_DUPLICATE) {
        session->renamed = g_strdup(change->at.id);
    }
    Element element = address_element(subject);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        bool follows = slot == slot_of(element);
        if (element == ELEMENT_THING) {
            follows = is_new ? slot == SLOT_BEHAVIOUR
                             : same_address(session_selected(session, slot), change->at);
        }
        if (follows && picks[slot] == session->picks[slot]) {
            address_keep(&session->pending[slot], subject);
        }
    }
}

bool session_take_pending_selections(MienSession *session)
{
    bool selection_changed = false;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (session->pending[slot].id) {
            take_selection(session, slot, session->pending[slot]);
            selection_changed = true;
        }
    }
    return selection_changed;
}

/* Returns the canonical form of an address, with a null id if the element does not exist. */
static Address resolve(const Project *project, Address address)
{
    const Node *node = address_node(project, address);
    const Named *named = address_exists(project, address) ? address_named(project, address) : NULL;
    if (node || !named) {
        return node ? address_of_node(project, node) : (Address){address.element, .id = NULL};
    }
    return (Address){ELEMENT_CHARACTER, .id = named->id};
}

void session_select_in(MienSession *session, Slot slot, Address address)
{
    bool displaces = slot == SLOT_CHARACTER && session->selected[SLOT_POPULATION].id;
    if (!displaces &&
        same_address(resolve(session_project(session), address), session_selected(session, slot))) {
        return;
    }
    g_autofree char *id = g_strdup(address.id);
    address.id = id;
    g_signal_emit_by_name(session, "flush");
    session_drop(session);
    session->picks[slot]++;
    take_selection(session, slot, address);
    if (slot == SLOT_CHARACTER) {
        session_rebuild_draft(session);
    }
    session_rescore(session);
    g_signal_emit_by_name(session, "selected");
}

void session_select(MienSession *session, Address address)
{
    session_select_in(session, slot_of(address.element), address);
}

void session_reveal(MienSession *session, Address address, Field field)
{
    g_autoptr(Snapshot) held = session->latest ? snapshot_ref(session->latest) : NULL;
    Address found = resolve(session_project(session), address);
    if (held && found.id) {
        g_signal_emit_by_name(session, "reveal", &found, field);
    } else {
        g_autofree char *title = address_title(session_project(session), address);
        session_notice(session, _("The project has no %s \u201c%s\u201d now."),
                       element_noun(address_element(address)), title ? title : "");
    }
}

/* The id is remembered even while its element is missing, so that an undo restores the
 * selection. */
Address session_selected(const MienSession *session, Slot slot)
{
    const Project *project = session_project(session);
    Address address = resolve(project, session->selected[slot]);
    const Named *named = address_named(project, address);
    bool needs_values = slot < SLOT_BEHAVIOUR && address.element != ELEMENT_MODEL;
    if (needs_values && !(named && named->taken)) {
        address = (Address){session->selected[slot].element, .id = NULL};
    }
    return address;
}

mien_scope session_picked_scope(const MienSession *session)
{
    Address picked = session_selected(session, SLOT_CHARACTER);
    return scope_of_character((const Character *)address_named(session_project(session), picked));
}

bool session_just_renamed(const MienSession *session, const char *old_id)
{
    return old_id && g_strcmp0(session->renamed, old_id) == 0;
}

const Draft *session_draft(const MienSession *session)
{
    return session->draft;
}

double session_drag(MienSession *session, const char *trait, double value)
{
    if (session->dragged && strcmp(session->dragged, trait) != 0) {
        session_drop(session);
    }
    if (session->draft && !session->dragged) {
        session->drag_start = draft_stored_value(session->draft, trait);
    }
    double reached = session->draft ? draft_move(session->draft, trait, value) : NAN;
    if (!isnan(reached)) {
        session->dragged = session->dragged ? session->dragged : g_strdup(trait);
        session->drag_value = reached;
        g_signal_emit_by_name(session, "values");
    }
    return reached;
}

void session_drop(MienSession *session)
{
    g_autofree char *trait = g_steal_pointer(&session->dragged);
    Address character = session_selected(session, SLOT_CHARACTER);
    if (!trait || !character.id) {
        return;
    }
    NumberText value = number_rounded(session->drag_value, 4);
    const char *holders = draft_holders(session->draft);
    if (holders) {
        session_notice(session, _("%s stopped at %s. %s."), trait, value.text, holders);
    }
    /* A slider that could not move writes no set, since that set would in turn lock the sliders
     * that blocked it. */
    if (holders && fabs(session->drag_value - session->drag_start) < SET_TOLERANCE) {
        session_rebuild_draft(session);
        g_signal_emit_by_name(session, "values");
    } else {
        const Trait *moved = find_trait(session_project(session), NULL, trait);
        const char *name = moved ? value_name(moved, session->drag_value) : NULL;
        session_change(session, &(Change){CHANGE_VALUE, character, .other = trait,
                                          .text = name ? name : value.text});
    }
}
