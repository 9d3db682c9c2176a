/* Shows a neighbourhood on a map. The keys of its marks count from 1, through the members and then
 * the edges. */
#include "editor/characters/ties_panel.h"

#include "editor/characters/tie_form.h"
#include "editor/model/node_problems.h"
#include "editor/widgets/map/map.h"
#include "editor/widgets/paint.h"
#include "editor/widgets/row_list.h"

G_DECLARE_FINAL_TYPE(MienTiesPanel, mien_ties_panel, MIEN, TIES_PANEL, AdwBin)

struct _MienTiesPanel {
    AdwBin parent_instance;
    MienSession *session;
    Snapshot *snapshot; /* keeps the neighbourhood's pointers valid */
    Neighbourhood *shown;
    MienMap *map;
    GtkWidget *form;
    GtkWidget *chooser;
    char *picked[2]; /* the ids at the ends of the tie that is being edited */
    char *centre;
    char *members; /* the ids that were shown when the map was last fitted */
};

G_DEFINE_FINAL_TYPE(MienTiesPanel, mien_ties_panel, ADW_TYPE_BIN)

static const Character *character_called(const MienTiesPanel *self, const char *id)
{
    return (const Character *)address_named(session_project(self->session),
                                            (Address){ELEMENT_CHARACTER, .id = id});
}

static const Character *centre_of(const MienTiesPanel *self)
{
    return character_called(self, session_selected(self->session, SLOT_CHARACTER).id);
}

static const Character *member_at(const MienTiesPanel *self, guint key)
{
    const GArray *members = self->shown->members;
    return key - 1 < members->len ? g_array_index(members, Neighbour, key - 1).character : NULL;
}

static const TieEdge *edge_at(const MienTiesPanel *self, guint key)
{
    guint index = key - 1 - self->shown->members->len;
    return index < self->shown->edges->len ? &g_array_index(self->shown->edges, TieEdge, index)
                                           : NULL;
}

/* Returns the key of the selected character. */
static uint32_t add_members(MienTiesPanel *self, Scene *scene, GString *ids)
{
    uint32_t selected = 0;
    for (guint i = 0; i < self->shown->members->len; i++) {
        const Neighbour *member = &g_array_index(self->shown->members, Neighbour, i);
        const Character *who = member->character;
        scene_add(scene, &(Mark){who->is_thing ? MARK_THING : MARK_CHARACTER, i + 1, member->x,
                                 member->y, .name = named_title(&who->named),
                                 .caption = who->is_archetype ? "archetype" : NULL,
                                 .hollow = who->is_archetype});
        g_string_append_printf(ids, "%s\n", who->named.id);
        selected = who == centre_of(self) ? i + 1 : selected;
    }
    return selected;
}

/* Returns the key of the picked tie. If there are many ties, only the selected character's are
 * labelled. */
static uint32_t add_edges(MienTiesPanel *self, Scene *scene)
{
    const guint few = 12;
    const Character *centre = centre_of(self);
    uint32_t picked = 0;
    for (uint32_t key = self->shown->members->len + 1; edge_at(self, key); key++) {
        const TieEdge *edge = edge_at(self, key);
        const Neighbour *from = edge->from;
        const Neighbour *to = edge->to;
        Mark mark = {MARK_ARROW, key, from->x, from->y, to->x, to->y, .hollow = !edge->own};
        if (from->character == character_called(self, self->picked[0]) &&
            to->character == character_called(self, self->picked[1])) {
            picked = key;
        }
        if (self->shown->edges->len <= few || picked == key || from->character == centre ||
            to->character == centre) {
            mark.name = edge->roles;
            mark.caption = edge->values;
        } else {
            mark.colour = blend(ink(INK_FAINT), ink(INK_DIM), 0.2);
        }
        if (edge->own && worst_problem(session_project(self->session), edge->own)) {
            mark.colour = ink(INK_NEGATIVE);
        }
        scene_add(scene, &mark);
    }
    return picked;
}

static void add_legend(const MienTiesPanel *self, Scene *scene)
{
    if (!self->shown->is_whole) {
        g_autofree char *whose = g_strdup_printf("Only those tied to %s are shown",
                                                 named_title(&member_at(self, 1)->named));
        scene_add_legend(scene, whose, (GdkRGBA){0});
    }
    if (self->shown->left_out > 0) {
        g_autofree char *more =
            g_strdup_printf("%u more are tied: find them with Tie to", self->shown->left_out);
        scene_add_legend(scene, more, (GdkRGBA){0});
    }
}

static void refresh(MienTiesPanel *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !session_latest(self->session)) {
        return;
    }
    const Character *centre = centre_of(self);
    if (update_string(&self->centre, centre ? centre->named.id : NULL)) {
        update_string(&self->picked[0], NULL);
        update_string(&self->picked[1], NULL);
    }
    const Character *from = character_called(self, self->picked[0]);
    G_GNUC_UNUSED g_autoptr(Snapshot) old_snapshot = self->snapshot;
    Neighbourhood *old = self->shown;
    self->snapshot = snapshot_ref(session_latest(self->session));
    self->shown =
        neighbourhood_new(self->snapshot->project, centre,
                          from == centre ? character_called(self, self->picked[1]) : from);
    Scene *scene = scene_new();
    g_autoptr(GString) ids = g_string_new(NULL);
    uint32_t selected = add_members(self, scene, ids);
    uint32_t picked = add_edges(self, scene);
    add_legend(self, scene);
    map_show(self->map, scene);
    if (update_string(&self->members, ids->str)) {
        map_fit(self->map);
    }
    map_select(self->map, picked ? picked : selected);
    gtk_widget_set_sensitive(self->chooser, centre != NULL);
    tie_form_show(self->form, edge_at(self, picked));
    g_clear_pointer(&old, neighbourhood_free);
}

static void pick_tie(MienTiesPanel *self, const Character *from, const Character *to)
{
    update_string(&self->picked[0], from ? from->named.id : NULL);
    update_string(&self->picked[1], to ? to->named.id : NULL);
    g_signal_emit_by_name(self->session, "flush");
    refresh(self);
}

static void on_picked(MienTiesPanel *self, guint key)
{
    const Character *member = member_at(self, key);
    const TieEdge *edge = edge_at(self, key);
    pick_tie(self, edge ? edge->from->character : NULL, edge ? edge->to->character : NULL);
    if (member) {
        session_select(self->session, (Address){ELEMENT_CHARACTER, .id = member->named.id});
    }
}

static void tie(MienTiesPanel *self, const Character *from, const Character *to)
{
    if (from && to) {
        pick_tie(self, from, to);
        tie_write(self->session, from, to);
    }
}

static void on_linked(MienTiesPanel *self, guint from, guint to)
{
    tie(self, member_at(self, from), member_at(self, to));
}

static void list_others(void *panel, GtkWidget *list)
{
    const MienTiesPanel *self = panel;
    const Character *centre = centre_of(self);
    FOR_EACH (const Character, other, session_project(self->session)->characters.list) {
        if (other->named.taken && !other->is_archetype && other != centre) {
            row_list_add(list, (ListRow){{ELEMENT_CHARACTER, .id = other->named.id},
                                         named_title(&other->named),
                                         .detail = other->named.name ? other->named.id : NULL});
        }
    }
}

static void on_other_chosen(void *self, const RowKey *key)
{
    tie(self, centre_of(self), character_called(self, key->id));
}

static void remove_tie(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                       G_GNUC_UNUSED GVariant *nothing)
{
    tie_form_remove(MIEN_TIES_PANEL(widget)->form);
}

static void finalize(GObject *object)
{
    MienTiesPanel *self = MIEN_TIES_PANEL(object);
    g_clear_pointer(&self->shown, neighbourhood_free);
    g_clear_pointer(&self->snapshot, snapshot_unref);
    g_free(self->picked[0]);
    g_free(self->picked[1]);
    g_free(self->centre);
    g_free(self->members);
    G_OBJECT_CLASS(mien_ties_panel_parent_class)->finalize(object);
}

static void mien_ties_panel_class_init(MienTiesPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "ties.remove", NULL, remove_tie);
}

static void mien_ties_panel_init(MienTiesPanel *self)
{
    self->map = MIEN_MAP(map_new("Graph of ties", MAP_DRAG_LINKS));
    self->chooser = chooser_new("Tie to", "Tie the selected one to another", list_others,
                                on_other_chosen, self);
    ui_listen(self->map, "picked", G_CALLBACK(on_picked), self);
    ui_listen(self->map, "linked", G_CALLBACK(on_linked), self);
    ui_add_shortcut(GTK_WIDGET(self->map), "Delete", "ties.remove");
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *ties_panel_new(MienSession *session)
{
    MienTiesPanel *self = g_object_new(mien_ties_panel_get_type(), NULL);
    GtkWidget *view = map_with_buttons(self->map);
    self->session = session;
    self->form = tie_form_new(session);
    g_object_set(ui_pad(self->chooser, 6), "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                 "has-frame", true, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(view), self->chooser);
    adw_bin_set_child(ADW_BIN(self), ui_split(GTK_ORIENTATION_HORIZONTAL, view, self->form, true));
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
