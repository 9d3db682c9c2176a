/* Shows a scenario as marks on the map, and turns a dragged mark into a change. */
#include "editor/model/cast/solo.h"
#include "editor/model/node_problems.h"
#include "editor/model/scenario_labels.h"
#include "editor/scenarios/private.h"
#include "editor/widgets/face/face.h"

#include <glib/gi18n.h>
#include <math.h>

#define CROWD_SHARE 0.6 /* a crowd's radius over its place's, so that both can be picked */

enum { MOST_MARKS_WITH_FACES = 100 };

typedef struct ScenarioMap {
    MienEditedScenario *edited;
    GPtrArray *nodes;      /* a mark's key is its index here plus one */
    GArray *marks;         /* as they were before any drag, without their text */
    char *scenario;        /* the id of the scenario that the map was last fitted to */
    const Node *picked;    /* the part, as the marks were made */
    GHashTable *occupants; /* maps a place to how many bodies are in it */
    GHashTable *placed;    /* maps a place to how many of those have a mark so far */
} ScenarioMap;

static void scenario_map_free(void *data)
{
    ScenarioMap *self = data;
    g_ptr_array_unref(self->nodes);
    g_array_unref(self->marks);
    g_hash_table_unref(self->occupants);
    g_hash_table_unref(self->placed);
    g_free(self->scenario);
    g_free(self);
}

const Node *place_around(const MienEditedScenario *edited, double x, double y)
{
    const Node *best = NULL;
    FOR_EACH (const Node, part, edited_scenario_parts(edited)) {
        double radius = node_number(part, FIELD_RADIUS);
        if (part->element == ELEMENT_PLACE &&
            hypot(x - node_number(part, FIELD_X), y - node_number(part, FIELD_Y)) <= radius &&
            (!best || radius < node_number(best, FIELD_RADIUS))) {
            best = part;
        }
    }
    return best;
}

/* ---- Marks ---------------------------------------------------------------------------------- */

static Field place_field(const Node *node)
{
    return node->element == ELEMENT_MOVE ? FIELD_DESTINATION : FIELD_PLACE;
}

static const Node *place_of(const ScenarioMap *self, const Node *node)
{
    return edited_scenario_place(self->edited, node_text(node, place_field(node), NULL));
}

static guint add_to_count(GHashTable *counts, const Node *place, guint more)
{
    guint before = GPOINTER_TO_UINT(g_hash_table_lookup(counts, place));
    g_hash_table_insert(counts, (void *)place, GUINT_TO_POINTER(before + more));
    return before;
}

/* Spreads bodies evenly through their place. Their real positions depend on the seed of a play. */
static void spread(const ScenarioMap *self, const Node *place, Mark *mark)
{
    const double golden_angle = 2.39996;
    guint count = add_to_count(self->occupants, place, 0);
    guint before = add_to_count(self->placed, place, 1);
    double out = 0.8 * node_number(place, FIELD_RADIUS) * sqrt((before + 0.5) / count);
    mark->x += count > 1 ? out * cos(before * golden_angle) : 0;
    mark->y += count > 1 ? out * sin(before * golden_angle) : 0;
}

static Mark body_mark(const ScenarioMap *self, const Node *node)
{
    const Project *project = session_project(edited_scenario_session(self->edited));
    const Scenario *scenario = edited_scenario_get(self->edited);
    const Node *place = place_of(self, node);
    const Character *who = (const Character *)address_named(
        project, (Address){ELEMENT_CHARACTER, .id = node_text(node, FIELD_SPAWN_WHO, NULL)});
    Mark mark = {who && who->is_thing ? MARK_THING : MARK_CHARACTER,
                 .x = node_number(place ? place : node, FIELD_X),
                 .y = node_number(place ? place : node, FIELD_Y),
                 .has_facing = node_attribute(node, FIELD_FACING) != NULL,
                 .facing = node_number(node, FIELD_FACING),
                 .field_of_view = scenario_number(scenario, FIELD_VIEW)};
    if (node->element == ELEMENT_CROWD) {
        mark.kind = MARK_CROWD;
        mark.radius = place ? CROWD_SHARE * node_number(place, FIELD_RADIUS) : 1;
    } else if (place) {
        spread(self, place, &mark);
    } else if (node == self->picked && (mark.has_facing || mark.field_of_view >= 360)) {
        mark.radius = scenario_number(scenario, FIELD_SIGHT);
    }
    if (node->parent->element == ELEMENT_AT) {
        mark.colour = series_colour(1);
    }
    return mark;
}

static Mark shape_of(const ScenarioMap *self, const Node *node)
{
    if (node->element == ELEMENT_WALL) {
        return (Mark){MARK_WALL, .x = node_number(node, FIELD_X1), node_number(node, FIELD_Y1),
                      node_number(node, FIELD_X2), node_number(node, FIELD_Y2)};
    }
    if (node->element == ELEMENT_PLACE) {
        return (Mark){MARK_PLACE, .x = node_number(node, FIELD_X), node_number(node, FIELD_Y),
                      .radius = node_number(node, FIELD_RADIUS)};
    }
    return body_mark(self, node);
}

static void give_face(const ScenarioMap *self, Solo *solo, const Node *node, Mark *mark)
{
    const char *id = node->element == ELEMENT_SPAWN ? spawn_id(node) : NULL;
    if (id && mark->kind == MARK_CHARACTER && self->nodes->len <= MOST_MARKS_WITH_FACES) {
        solo_spawn(solo, node_text(node, FIELD_SPAWN_WHO, NULL));
        mark->looks = face_looks(id);
        mark->pose =
            face_pose(session_library(edited_scenario_session(self->edited)), solo_value, solo);
    }
}

static void add_mark(ScenarioMap *self, Scene *scene, Solo *solo, const Node *node)
{
    const Project *project = session_project(edited_scenario_session(self->edited));
    Mark mark = shape_of(self, node);
    mark.key = self->marks->len + 1;
    mark.hollow = edited_scenario_inherits(self->edited, node);
    mark.locked = !edited_scenario_can_change(self->edited, node);
    mark.colour = worst_problem(project, node) ? ink(INK_NEGATIVE) : mark.colour;
    give_face(self, solo, node, &mark);
    g_array_append_val(self->marks, mark);

    bool is_move = node->element == ELEMENT_MOVE;
    g_autofree char *title = (is_move ? cue_subject : part_title)(project, node);
    g_autofree char *detail = mark.kind == MARK_CROWD ? part_detail(project, node) : NULL;
    mark.name = title;
    mark.name = mark.kind == MARK_WALL ? node_text(node, FIELD_NAME, NULL) : mark.name;
    mark.caption = is_move ? _("moves here") : detail;
    scene_add(scene, &mark);
}

static void gather(ScenarioMap *self, const Node *node)
{
    Element element = node->element;
    bool is_body = element == ELEMENT_SPAWN || element == ELEMENT_CROWD || element == ELEMENT_MOVE;
    bool is_somewhere =
        node_written(node, FIELD_X) || node_written(node, FIELD_Y) || place_of(self, node);
    if (element == ELEMENT_PLACE || element == ELEMENT_WALL || (is_body && is_somewhere)) {
        g_ptr_array_add(self->nodes, (void *)node);
        add_to_count(self->occupants, place_of(self, node), element != ELEMENT_CROWD);
    }
}

static void show(MienEditedScenario *edited, MienMap *map)
{
    ScenarioMap *self = g_object_get_data(G_OBJECT(map), "scenario-map");
    const Scenario *scenario = edited_scenario_get(edited);
    const Node *picked = edited_scenario_picked(edited);
    Scene *scene = scene_new();
    self->picked = picked;
    g_ptr_array_set_size(self->nodes, 0);
    g_array_set_size(self->marks, 0);
    g_hash_table_remove_all(self->occupants);
    g_hash_table_remove_all(self->placed);
    FOR_EACH (const Node, part, edited_scenario_parts(edited)) {
        gather(self, part);
    }
    guint standing = self->nodes->len;
    for (const Node *cue = picked ? picked->first_child : NULL; cue; cue = cue->next) {
        gather(self, cue);
    }
    g_autoptr(Solo) solo = solo_new(session_good(edited_scenario_session(edited)));
    uint32_t selected = 0;
    bool inherits = false;
    FOR_EACH (const Node, node, self->nodes) {
        add_mark(self, scene, solo, node);
        inherits |= edited_scenario_inherits(edited, node);
        bool is_held_cue = node->parent == picked && node_at + 1 == map_selected(map);
        selected = node == picked || is_held_cue ? node_at + 1 : selected;
    }
    if (inherits) {
        scene_add_legend(scene, _("What is drawn in outline is inherited"), (GdkRGBA){0});
    }
    if (self->nodes->len > standing) {
        scene_add_legend(scene, _("Arrives in this moment"), series_colour(1));
    }
    map_show(map, scene);
    if (update_string(&self->scenario, scenario ? scenario->named.id : NULL)) {
        map_fit(map);
    }
    map_select(map, selected);
}

/* ---- Changes -------------------------------------------------------------------------------- */

static void on_picked(MienMap *map, guint key)
{
    ScenarioMap *self = g_object_get_data(G_OBJECT(map), "scenario-map");
    edited_scenario_pick(self->edited, list_item(self->nodes, key - 1));
}

static void on_moved(MienMap *map, const Mark *mark)
{
    ScenarioMap *self = g_object_get_data(G_OBJECT(map), "scenario-map");
    const Node *node = list_item(self->nodes, mark->key - 1);
    if (!node) {
        return;
    }
    const Mark *was = &g_array_index(self->marks, Mark, mark->key - 1);
    const Node *place =
        mark->kind == MARK_CROWD ? place_around(self->edited, mark->x, mark->y) : NULL;
    bool is_wall = mark->kind == MARK_WALL;
    bool has_moved = mark->x != was->x || mark->y != was->y;
    const struct {
        bool wanted;
        Field field;
        double value;
    } numbers[] = {
        {has_moved, is_wall ? FIELD_X1 : FIELD_X, mark->x},
        {has_moved, is_wall ? FIELD_Y1 : FIELD_Y, mark->y},
        {is_wall && mark->x2 != was->x2, FIELD_X2, mark->x2},
        {is_wall && mark->y2 != was->y2, FIELD_Y2, mark->y2},
        {mark->kind == MARK_PLACE && mark->radius != was->radius, FIELD_RADIUS, mark->radius},
        {mark->has_facing && (!was->has_facing || mark->facing != was->facing), FIELD_FACING,
         mark->facing},
    };
    NumberText texts[G_N_ELEMENTS(numbers)];
    Setting settings[MOST_SETTINGS] = {{FIELD_END, NULL}};
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        texts[i] = coordinate_text(numbers[i].value);
        if (numbers[i].wanted) {
            settings[count++] = (Setting){numbers[i].field, place ? NULL : texts[i].text};
        }
    }
    if (has_moved && !is_wall && mark->kind != MARK_PLACE) {
        settings[count++] = (Setting){place_field(node), node_text(place, FIELD_ID, NULL)};
    }
    if (count > 0) {
        edited_scenario_change(self->edited, node, settings);
    }
}

MienMap *scenario_map_new(MienEditedScenario *edited)
{
    MienMap *map = MIEN_MAP(map_new(_("Map of the scenario"), MAP_DRAG_MOVES));
    ScenarioMap self = {edited, g_ptr_array_new(), g_array_new(false, false, sizeof(Mark)),
                        .occupants = g_hash_table_new(NULL, NULL),
                        .placed = g_hash_table_new(NULL, NULL)};
    g_object_set_data_full(G_OBJECT(map), "scenario-map", g_memdup2(&self, sizeof self),
                           scenario_map_free);
    follow_scenario(edited, G_CALLBACK(show), map);
    g_signal_connect(map, "picked", G_CALLBACK(on_picked), NULL);
    g_signal_connect(map, "moved", G_CALLBACK(on_moved), NULL);
    ui_add_shortcut(GTK_WIDGET(map), "Delete", "scenario.remove");
    return map;
}
