/* Shows a neighbourhood on a map. The keys of its marks count from 1, through the members and then
 * the edges. */
#include "editor/characters/ties_panel.h"

#include "compiler/source/text.h"
#include "editor/characters/tie_form.h"
#include "editor/model/cast/values.h"
#include "editor/widgets/face/face.h"
#include "editor/widgets/map/map.h"
#include "editor/widgets/row_list.h"

#include <glib/gi18n.h>
#include <math.h>

/* With more ties than this, only the selected character's are labelled and in full colour. */
enum { FEW_TIES = 16 };

G_DECLARE_FINAL_TYPE(MienTiesPanel, mien_ties_panel, MIEN, TIES_PANEL, AdwBin)

struct _MienTiesPanel {
    AdwBin parent_instance;
    MienSession *session;
    Neighbourhood *shown;
    MienMap *map;
    GtkStack *side;
    MienTieForm *form;
    GtkWidget *list_title;
    GtkWidget *list; /* every tie of the selected character, shown while none is picked */
    GtkWidget *colouring;
    double slid; /* the colouring trait of the picked tie, while it is dragged; or NAN */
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
static uint32_t add_members(MienTiesPanel *self, Scene *scene)
{
    uint32_t selected = 0;
    for (guint i = 0; i < self->shown->members->len; i++) {
        const Neighbour *member = &g_array_index(self->shown->members, Neighbour, i);
        const Character *who = member->character;
        scene_add(scene, &(Mark){who->is_thing ? MARK_THING : MARK_CHARACTER, i + 1, member->x,
                                 member->y, .name = named_title(&who->named),
                                 .caption = who->is_archetype ? _("archetype") : NULL,
                                 .looks = face_looks(who->named.id), .pose = member->pose,
                                 .hollow = who->is_archetype});
        selected = who == centre_of(self) ? i + 1 : selected;
    }
    return selected;
}

static const Trait *colouring_trait(const MienTiesPanel *self)
{
    g_autoptr(GPtrArray) traits = tie_traits(self->shown->snapshot->project);
    return list_item(traits, gtk_drop_down_get_selected(GTK_DROP_DOWN(self->colouring)));
}

/* Returns how far the value is from zero toward an end of its range, from -1 to 1. */
static double leaning(const Trait *trait, double value)
{
    return trait && !isnan(value) ? value / fmax(fmax(trait->max, -trait->min), 1e-9) : 0;
}

/* Blue and red are told apart by most who are colour-blind. */
static GdkRGBA colour_of_leaning(double lean)
{
    return blend(blend(ink(INK_DIM), ink(INK_FAINT), 0.3),
                 ink(lean < 0 ? INK_NEGATIVE : INK_ACCENT), fmin(sqrt(1.5 * fabs(lean)), 1));
}

/* The legend names the trait that colours the ties, so its number can stand alone. */
static const char *without_trait(const char *values, const Trait *trait)
{
    size_t length = trait ? strlen(own_id(&trait->named)) : 0;
    bool leads = trait && g_str_has_prefix(values, own_id(&trait->named)) && values[length] == ' ';
    return leads ? values + length + 1 : values;
}

static bool is_picked(const MienTiesPanel *self, const TieEdge *edge)
{
    return self->picked[0] && same_id(edge->from->character->named.id, self->picked[0]) &&
           same_id(edge->to->character->named.id, self->picked[1]);
}

/* Returns the key of the picked tie. */
static uint32_t add_edges(MienTiesPanel *self, Scene *scene)
{
    const Character *centre = centre_of(self);
    const Trait *trait = colouring_trait(self);
    uint32_t picked = 0;
    for (uint32_t key = self->shown->members->len + 1; edge_at(self, key); key++) {
        const TieEdge *edge = edge_at(self, key);
        const Neighbour *from = edge->from;
        const Neighbour *to = edge->to;
        picked = is_picked(self, edge) ? key : picked;
        bool is_slid = picked == key && !isnan(self->slid);
        double lean = leaning(trait, is_slid ? self->slid : tie_value(self->shown, edge, trait));
        g_autofree char *roles = roles_text(edge->roles);
        Mark mark = {MARK_ARROW,
                     key,
                     from->x,
                     from->y,
                     to->x,
                     to->y,
                     .radius = fabs(lean),
                     .colour = colour_of_leaning(lean),
                     .hollow = edge->writer != from->character};
        if (self->shown->edges->len <= FEW_TIES || picked == key || from->character == centre ||
            to->character == centre) {
            mark.name = roles;
            mark.caption = without_trait(edge->values, trait);
        } else if (centre) {
            mark.colour = faded(mark.colour, 0.4);
        }
        scene_add(scene, &mark);
    }
    return picked;
}

static void add_legend(const MienTiesPanel *self, Scene *scene)
{
    const Trait *trait = colouring_trait(self);
    guint left_out = self->shown->left_out;
    if (trait) {
        scene_add_legend(scene, trait_title(trait), (GdkRGBA){0});
        scene_add_legend(scene, trait->high_label ? trait->high_label : _("High"),
                         colour_of_leaning(1));
    }
    if (trait && trait->min < 0) {
        scene_add_legend(scene, trait->low_label ? trait->low_label : _("Low"),
                         colour_of_leaning(-1));
    }
    g_autofree char *more =
        g_strdup_printf(ngettext("%u more has ties", "%u more have ties", left_out), left_out);
    if (self->shown->hides_untied) {
        scene_add_legend(scene, left_out ? more : _("Those with no ties are hidden"), (GdkRGBA){0});
    }
}

/* Returns the key of the picked tie. */
static uint32_t draw_graph(MienTiesPanel *self)
{
    Scene *scene = scene_new();
    uint32_t selected = add_members(self, scene);
    uint32_t picked = add_edges(self, scene);
    add_legend(self, scene);
    map_show(self->map, scene);
    map_select(self->map, picked ? picked : selected);
    return picked;
}

static void list_own_ties(MienTiesPanel *self, const Character *centre)
{
    g_autoptr(GPtrArray) ties = g_ptr_array_new();
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    g_autofree char *title = centre ? g_strdup_printf(_("Ties of %s"), named_title(&centre->named))
                                    : g_strdup(_("Ties"));
    list_ties(centre, ties);
    FOR_EACH (const Tie, tie, ties) {
        g_autofree char *roles = roles_text(tie->roles);
        if (g_hash_table_add(listed, tie->to)) {
            row_list_add(self->list, (ListRow){{ELEMENT_CHARACTER, .id = tie->to->named.id},
                                               named_title(&tie->to->named),
                                               .detail = roles});
        }
    }
    row_list_show(self->list, NO_ROW_KEY);
    ui_set_text(self->list_title, title);
}

static void list_colourings(MienTiesPanel *self)
{
    g_autoptr(GPtrArray) traits = tie_traits(self->shown->snapshot->project);
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    FOR_EACH (const Trait, trait, traits) {
        bool is_shared =
            g_ptr_array_find_with_equal_func(titles, trait_title(trait), g_str_equal, NULL);
        g_ptr_array_add(titles, (void *)(is_shared ? trait->named.id : trait_title(trait)));
    }
    g_autofree char *picked = g_strdup(ui_picked(self->colouring));
    ui_update_picker(self->colouring, titles, picked);
    gtk_widget_set_visible(self->colouring, titles->len > 1);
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
    Neighbourhood *old = self->shown;
    self->shown =
        neighbourhood_new(session_latest(self->session), session_good(self->session), centre,
                          from == centre ? character_called(self, self->picked[1]) : from);
    self->slid = NAN;
    list_colourings(self);
    uint32_t picked = draw_graph(self);
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint key = 1; member_at(self, key); key++) {
        g_string_append_printf(ids, "%s\n", member_at(self, key)->named.id);
    }
    if (update_string(&self->members, ids->str)) {
        map_fit(self->map);
    }
    gtk_widget_set_sensitive(self->chooser, centre != NULL);
    list_own_ties(self, centre);
    tie_form_show(self->form, self->shown, edge_at(self, picked));
    gtk_stack_set_visible_child_name(self->side, picked ? "form" : "list");
    g_clear_pointer(&old, neighbourhood_free);
}

static void on_colouring(MienTiesPanel *self)
{
    draw_graph(self);
}

static void on_slid(MienTiesPanel *self, const char *trait, double value)
{
    const Trait *colouring = colouring_trait(self);
    if (colouring && same_id(trait, colouring->named.id)) {
        self->slid = value;
        draw_graph(self);
    }
}

static void pick_tie(MienTiesPanel *self, const Character *from, const Character *to)
{
    g_signal_emit_by_name(self->session, "flush");
    update_string(&self->picked[0], from ? from->named.id : NULL);
    update_string(&self->picked[1], to ? to->named.id : NULL);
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
    }
    if (from && to && !edge_at(self, map_selected(self->map))) {
        session_change(self->session, &(Change){CHANGE_TIE,
                                                {ELEMENT_CHARACTER, .id = from->named.id},
                                                .other = to->named.id});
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
    self->map = MIEN_MAP(map_new(_("Graph of ties"), MAP_DRAG_LINKS));
    self->chooser = chooser_new(_("Tie to"), _("Tie the selected one to another"), list_others,
                                on_other_chosen, self);
    self->colouring = ui_picker_new(_("Trait to colour ties by"));
    self->list_title = ui_grow(ui_label(NULL, "title-4"));
    self->list = row_list_new(_("Ties of the selected one"), NULL);
    self->side = g_object_new(GTK_TYPE_STACK, "width-request", 270, "hexpand", false, NULL);
    GtkWidget *advice = ui_paragraph(
        _("Drag from one face to another to tie them, or click an arrow to edit it. A tie runs one "
          "way. One that is dashed is inherited, or is a role's inverse."),
        "dim-label");
    GtkWidget *top = ui_column(8, ui_row(4, self->list_title, self->chooser, NULL), advice, NULL);
    gtk_stack_add_named(self->side, ui_column(0, ui_pad(top, 12), self->list, NULL), "list");
    ui_listen(self->list, "picked", G_CALLBACK(on_other_chosen), self);
    ui_listen(self->colouring, "notify::selected", G_CALLBACK(on_colouring), self);
    ui_listen(self->map, "picked", G_CALLBACK(on_picked), self);
    ui_listen(self->map, "linked", G_CALLBACK(on_linked), self);
    ui_add_shortcut(GTK_WIDGET(self->map), "Delete", "ties.remove");
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

static void on_back(MienTiesPanel *self)
{
    pick_tie(self, NULL, NULL);
}

GtkWidget *ties_panel_new(MienSession *session)
{
    MienTiesPanel *self = g_object_new(mien_ties_panel_get_type(), NULL);
    GtkWidget *view = map_with_buttons(self->map);
    GtkWidget *back = ui_text_button(_("Done"), NULL);
    self->session = session;
    self->form = tie_form_new(session);
    gtk_stack_add_named(self->side, ui_column(0, self->form, ui_pad(back, 12), NULL), "form");
    g_object_set(ui_pad(self->colouring, 6), "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                 NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(view), self->colouring);
    adw_bin_set_child(ADW_BIN(self),
                      ui_split(GTK_ORIENTATION_HORIZONTAL, view, GTK_WIDGET(self->side), true));
    ui_listen(back, "clicked", G_CALLBACK(on_back), self);
    ui_listen(self->form, "slid", G_CALLBACK(on_slid), self);
    ui_listen(session, "compiled", G_CALLBACK(refresh), self);
    ui_listen(session, "selected", G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
