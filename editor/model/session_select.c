/* What is selected, and dragging the picked character's values. */
#include "compiler/number.h"
#include "editor/model/session_private.h"

#include <math.h>

Slot slot_of(Element element)
{
    if (element == ELEMENT_ARCHETYPE || element == ELEMENT_CHARACTER || element == ELEMENT_THING) {
        return SLOT_CHARACTER;
    }
    return element == ELEMENT_POPULATION ? SLOT_POPULATION : SLOT_SUBJECT;
}

void session_renew_draft(MienSession *session)
{
    const char *id = session_selected(session, SLOT_CHARACTER).id;
    g_clear_pointer(&session->dragged, g_free);
    g_clear_pointer(&session->draft, draft_free);
    session->draft = id && session->good ? draft_new(session->good, id) : NULL;
}

void session_take_selection(MienSession *session, Selected selected)
{
    Slot slot = slot_of(selected.element);
    g_free(session->selected[slot].id);
    session->selected[slot] = selected;
    if (slot == SLOT_CHARACTER) {
        g_clear_pointer(&session->selected[SLOT_POPULATION].id, g_free);
    }
}

void session_select(MienSession *session, Address address)
{
    Slot slot = slot_of(address.element);
    Address present = session_selected(session, slot);
    bool displaces = slot == SLOT_CHARACTER && session->selected[SLOT_POPULATION].id;
    if (!displaces && address_named(session_project(session), address) ==
                          address_named(session_project(session), present)) {
        return;
    }
    char *id = g_strdup(address.id);
    g_signal_emit_by_name(session, "flush");
    session_drop(session);
    session->picks[slot]++;
    if (slot_of(session->arriving.element) == slot) {
        g_clear_pointer(&session->arriving.id, g_free);
    }
    session_take_selection(session, (Selected){address.element, id});
    if (slot == SLOT_CHARACTER) {
        session_renew_draft(session);
    }
    g_signal_emit_by_name(session, "selected");
}

/* The id is remembered even while it is missing, so that an undo brings the selection back. */
Address session_selected(const MienSession *session, Slot slot)
{
    Address address = {session->selected[slot].element, .id = session->selected[slot].id};
    const Named *named = address_named(session_project(session), address);
    address.id = named && (named->taken || address.element == ELEMENT_MODEL) ? named->id : NULL;
    if (address.id && slot == SLOT_CHARACTER) {
        address.element = named->node ? named->node->element : ELEMENT_CHARACTER;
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
        session->drag_start = draft_value(session->draft, trait);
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
        session_notice(session, "%s stopped at %s. %s.", trait, value.text, holders);
    }
    /* A slider that could not move sets nothing, or it would in turn hold those that held it. */
    if (holders && fabs(session->drag_value - session->drag_start) < SET_TOLERANCE) {
        session_renew_draft(session);
        g_signal_emit_by_name(session, "values");
    } else {
        session_change(session,
                       &(Change){CHANGE_VALUE, character, .other = trait, .text = value.text});
    }
}
