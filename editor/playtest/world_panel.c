/* The map of the play, and the controls that colour it. */
#include "editor/playtest/panels.h"
#include "editor/widgets/face/face.h"
#include "editor/widgets/map/map.h"

#include <glib/gi18n.h>
#include <math.h>

enum { UNPLACED_IN_A_ROW = 10, UNPLACED_GAP = 3 };

typedef struct World {
    MienPlaytest *playtest;
    MienMap *map;
    GtkWidget *colour;
    GtkWidget *sight;
    GtkWidget *sounds;
    GtkWidget *changes;
    char *measure;     /* what to colour by, or null for the action */
    char *scenario;    /* the scenario that the map was last fitted to */
    GPtrArray *groups; /* in the order first seen, which gives each its colour */
    bool is_filling;
} World;

/* How the characters of one world snapshot are coloured. */
typedef struct Palette {
    GPtrArray *groups;
    GArray *counts; /* for each group */
    const Measure *trait;
    double min;
    double max;
} Palette;

static void world_free(void *data)
{
    World *world = data;
    g_ptr_array_unref(world->groups);
    g_free(world->measure);
    g_free(world->scenario);
    g_free(world);
}

/* ---- Colours -------------------------------------------------------------------------------- */

static void find_range(Palette *palette, const WorldSnapshot *snapshot)
{
    bool is_bounded = palette->trait->min <= palette->trait->max;
    palette->min = is_bounded ? palette->trait->min : 0;
    palette->max = is_bounded ? palette->trait->max : 1;
    for (guint i = 0; i < snapshot->states->len; i++) {
        palette->min = fmin(palette->min, g_array_index(snapshot->states, EntityState, i).value);
        palette->max = fmax(palette->max, g_array_index(snapshot->states, EntityState, i).value);
    }
}

/* Zero is grey, and values shade toward one colour below it and another above. */
static GdkRGBA shade_of(const Palette *palette, double value)
{
    double calm = CLAMP(0, palette->min, palette->max);
    double part = (value - calm) / ((value < calm ? palette->min : palette->max) - calm);
    return blend(blend(ink(INK_FAINT), ink(INK_DIM), 0.3),
                 ink(value < calm ? INK_ACCENT : INK_NEGATIVE),
                 isfinite(part) ? CLAMP(part, 0, 1) : 0);
}

static GdkRGBA colour_of(Palette *palette, const EntityState *state)
{
    guint index = palette->groups->len;
    if (palette->trait && !isnan(state->value)) {
        return shade_of(palette, state->value);
    }
    if (!state->group) {
        return blend(ink(INK_FAINT), ink(INK_DIM), 0.5);
    }
    if (!g_ptr_array_find_with_equal_func(palette->groups, state->group, g_str_equal, &index)) {
        index = palette->groups->len;
        g_ptr_array_add(palette->groups, g_strdup(state->group));
    }
    g_array_set_size(palette->counts, palette->groups->len);
    g_array_index(palette->counts, guint, index)++;
    return series_colour(index);
}

static void add_legend(Scene *scene, const TraceMetadata *metadata, const Palette *palette,
                       const Measure *measure)
{
    for (guint i = 0; i < palette->counts->len; i++) {
        guint count = g_array_index(palette->counts, guint, i);
        const char *group = palette->groups->pdata[i];
        g_autofree char *text =
            g_strdup_printf("%s  %u", measure ? group : metadata_title(metadata, group), count);
        if (count > 0) {
            scene_add_legend(scene, text, series_colour(i));
        }
    }
    for (int end = 0; palette->trait && end < 2; end++) {
        double value = end ? palette->min : palette->max;
        g_autofree char *text = g_strjoin("  ", value_text(value).text,
                                          end ? palette->trait->low : palette->trait->high, NULL);
        scene_add_legend(scene, text, shade_of(palette, value));
    }
    if (measure && measure->is_targeted && palette->counts->len == 0) {
        scene_add_legend(scene, _("Click the one whom it is about, in a live play"), (GdkRGBA){0});
    }
}

/* ---- The scene ------------------------------------------------------------------------------ */

static bool is_occupied(const TracePlace *place, const WorldSnapshot *snapshot)
{
    for (guint i = 0; i < snapshot->states->len; i++) {
        Point at = g_array_index(snapshot->states, EntityState, i).position;
        if (hypot(at.x - place->middle.x, at.y - place->middle.y) <= place->radius) {
            return true;
        }
    }
    return false;
}

/* Adds places, walls and sounds. The view does not widen for a place that nobody is in. */
static void add_ground(Scene *scene, const TraceMetadata *metadata, const WorldSnapshot *snapshot)
{
    FOR_EACH (const TracePlace, place, metadata->places) {
        scene_add(scene, &(Mark){MARK_PLACE, .x = place->middle.x, .y = place->middle.y,
                                 .radius = place->radius, .name = place->name,
                                 .aside = !is_occupied(place, snapshot)});
    }
    for (guint i = 0; i + 1 < snapshot->walls->len; i += 2) {
        const Point *ends = &g_array_index(snapshot->walls, Point, i);
        scene_add(scene, &(Mark){MARK_WALL, .x = ends[0].x, .y = ends[0].y, .x2 = ends[1].x,
                                 .y2 = ends[1].y});
    }
    for (guint i = 0; i < snapshot->sounds->len; i++) {
        const Sound *sound = &g_array_index(snapshot->sounds, Sound, i);
        scene_add(scene,
                  &(Mark){MARK_RING, .x = sound->position.x, .y = sound->position.y,
                          .radius = sound->reach, .name = metadata_title(metadata, sound->event),
                          .colour = faded(ink(INK_NEGATIVE), 1 - 0.8 * sound->age)});
    }
}

static double southern_edge(const TraceMetadata *metadata, const WorldSnapshot *snapshot)
{
    double edge = metadata->places->len > 0 ? INFINITY : 0;
    FOR_EACH (const TracePlace, place, metadata->places) {
        edge = fmin(edge, place->middle.y - place->radius);
    }
    for (guint i = 0; metadata->places->len == 0 && i < snapshot->states->len; i++) {
        edge = fmin(edge, g_array_index(snapshot->states, EntityState, i).position.y);
    }
    return edge;
}

static int count_unplaced(const WorldSnapshot *snapshot)
{
    int count = 0;
    for (guint i = 0; i < snapshot->states->len; i++) {
        count += !g_array_index(snapshot->states, EntityState, i).is_placed;
    }
    return count;
}

static void add_open_doors(Scene *scene, const Overlay *overlay)
{
    for (guint i = 0; i + 1 < overlay->open_doors->len; i += 2) {
        const Point *ends = &g_array_index(overlay->open_doors, Point, i);
        scene_add(scene,
                  &(Mark){MARK_WALL, .x = ends[0].x, .y = ends[0].y, .x2 = ends[1].x,
                          .y2 = ends[1].y, .colour = faded(ink(INK_DIM), 0.6), .hollow = true});
    }
}

static void add_notes(const World *world, Scene *scene, const Overlay *overlay, const Mark *body)
{
    static const Ink inks[] = {INK_NEGATIVE, INK_TEXT, INK_ACCENT};
    bool shows_changes = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(world->changes));
    for (guint i = 0; i < overlay->notes->len; i++) {
        const OverlayNote *note = &g_array_index(overlay->notes, OverlayNote, i);
        if (note->entity == body->key && (note->is_speech || shows_changes)) {
            scene_add_note(scene, &(Note){body->x, body->y, note->text, note->is_speech,
                                          ink(inks[note->direction + 1]), note->age});
        }
    }
}

/* Entities with no position are drawn in outline, in rows to the south. */
static void add_bodies(const World *world, Scene *scene, Palette *palette, const PlayView *view)
{
    const TraceMetadata *metadata = view->metadata;
    bool shows_sight = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(world->sight));
    double edge = southern_edge(metadata, view->world_snapshot);
    int across = MIN(count_unplaced(view->world_snapshot), UNPLACED_IN_A_ROW);
    int unplaced = 0;
    for (guint i = 0; i < view->world_snapshot->states->len; i++) {
        const EntityState *state = &g_array_index(view->world_snapshot->states, EntityState, i);
        const TraceEntity *entity = metadata_entity(metadata, state->number);
        if (!entity) {
            continue;
        }
        Mark mark = {entity->is_thing ? MARK_THING : MARK_CHARACTER,
                     (uint32_t)entity->number,
                     state->position.x,
                     state->position.y,
                     .name = entity->name,
                     .caption = state->caption,
                     .hollow = !state->is_placed};
        if (!state->is_placed) {
            int row = unplaced / UNPLACED_IN_A_ROW + 1;
            mark.x = UNPLACED_GAP * (unplaced++ % UNPLACED_IN_A_ROW - (across - 1) / 2.0);
            mark.y = edge - UNPLACED_GAP * row;
        }
        if (!entity->is_thing) {
            mark.colour = colour_of(palette, state);
            mark.has_facing = state->is_placed;
            mark.facing = state->facing;
            mark.field_of_view = metadata->field_of_view;
            mark.radius = shows_sight && state->is_placed ? metadata->sight : 0;
        }
        if (!entity->is_thing && i < view->overlay->poses->len) {
            mark.looks = face_looks(entity->id);
            mark.pose = g_array_index(view->overlay->poses, FacePose, i);
        }
        scene_add(scene, &mark);
        add_notes(world, scene, view->overlay, &mark);
    }
}

static void show_world_snapshot(GtkWidget *widget)
{
    World *world = panel_of(widget);
    const PlayView *view = playtest_view(world->playtest);
    Scene *scene = scene_new();
    if (!view->world_snapshot || !view->metadata) {
        map_show(world->map, scene);
        return;
    }
    const Measure *measure = metadata_measure(view->metadata, world->measure);
    g_autoptr(GArray) counts = g_array_new(false, true, sizeof(guint));
    Palette palette = {world->groups, counts,
                       .trait = measure && !measure->is_choice ? measure : NULL};
    if (palette.trait) {
        find_range(&palette, view->world_snapshot);
    }
    add_ground(scene, view->metadata, view->world_snapshot);
    add_open_doors(scene, view->overlay);
    add_bodies(world, scene, &palette, view);
    add_legend(scene, view->metadata, &palette, measure);
    map_show(world->map, scene);
    map_select(world->map, (uint32_t)playtest_watched(world->playtest));
    if (update_string(&world->scenario, view->metadata->scenario)) {
        map_fit(world->map);
    }
}

/* ---- Controls ------------------------------------------------------------------------------- */

static void list_measures(GtkWidget *widget)
{
    World *world = panel_of(widget);
    const TraceMetadata *metadata = playtest_view(world->playtest)->metadata;
    const Measure *measure = metadata ? metadata_measure(metadata, world->measure) : NULL;
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    const char *picked = NULL;
    g_ptr_array_add(titles, g_strdup(_("Activity")));
    for (guint i = 0; metadata && i < metadata->measures->len; i++) {
        const Measure *each = metadata->measures->pdata[i];
        /* Two models may have traits of the same name. */
        int model = strchr(each->id, '.') ? (int)strcspn(each->id, ".") : 0;
        g_ptr_array_add(titles, model ? g_strdup_printf("%s (%.*s)", each->title, model, each->id)
                                      : g_strdup(each->title));
        picked = each == measure ? titles->pdata[i + 1] : picked;
    }
    world->is_filling = true;
    ui_update_picker(world->colour, titles, picked);
    world->is_filling = false;
}

static void on_colour(GtkWidget *widget)
{
    World *world = panel_of(widget);
    const TraceMetadata *metadata = playtest_view(world->playtest)->metadata;
    guint position = gtk_drop_down_get_selected(GTK_DROP_DOWN(world->colour));
    if (!world->is_filling && metadata) {
        const Measure *measure = list_item(metadata->measures, position - 1);
        update_string(&world->measure, measure ? measure->id : NULL);
        g_ptr_array_set_size(world->groups, 0);
        playtest_send(world->playtest, &(Request){REQUEST_COLOUR, .text = world->measure});
    }
}

static void on_sounds(GtkWidget *widget)
{
    const World *world = panel_of(widget);
    bool wanted = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(world->sounds));
    playtest_send(world->playtest, &(Request){REQUEST_SOUNDS, .flag = wanted});
}

static void on_picked(MienPlaytest *playtest, guint key)
{
    playtest_watch(playtest, key);
}

static GtkWidget *make_toggle(const char *label, const char *tip)
{
    GtkWidget *toggle = ui_describe(gtk_toggle_button_new_with_label(label), label);
    ui_set_tooltip(toggle, tip);
    return toggle;
}

GtkWidget *world_panel_new(MienPlaytest *playtest)
{
    World *world = g_new(World, 1);
    *world = (World){playtest,
                     MIEN_MAP(map_new(_("Map of the play"), MAP_DRAG_PANS)),
                     ui_picker_new(_("Colour by")),
                     make_toggle(_("Sight"), _("Show how far each can see")),
                     make_toggle(_("Sounds"), _("Show how far each sound carries")),
                     make_toggle(_("Changes"), _("Show each change of a trait as it happens")),
                     .groups = g_ptr_array_new_with_free_func(g_free)};
    GtkWidget *follow = make_toggle(_("Follow"), _("Keep the selected one in the middle"));
    g_object_bind_property(world->map, "following", follow, "active", G_BINDING_BIDIRECTIONAL);
    GtkWidget *controls =
        ui_row(6, gtk_label_new(_("Colour by")), world->colour, ui_grow(gtk_label_new(NULL)),
               world->changes, world->sight, world->sounds, follow, NULL);
    GtkWidget *map = map_with_buttons(world->map);
    gtk_widget_add_css_class(controls, "compact");
    gtk_widget_set_vexpand(map, true);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(world->changes), true);
    GtkWidget *widget =
        panel_attach(ui_column(0, ui_pad(controls, 6), map, NULL), world, world_free);
    ui_listen(playtest, "metadata", G_CALLBACK(list_measures), widget);
    ui_listen(playtest, "world-snapshot", G_CALLBACK(show_world_snapshot), widget);
    ui_listen(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(show_world_snapshot),
              widget);
    ui_listen(world->sight, "toggled", G_CALLBACK(show_world_snapshot), widget);
    ui_listen(world->changes, "toggled", G_CALLBACK(show_world_snapshot), widget);
    ui_listen(world->sounds, "toggled", G_CALLBACK(on_sounds), widget);
    ui_listen(world->colour, "notify::selected", G_CALLBACK(on_colour), widget);
    ui_listen(world->map, "picked", G_CALLBACK(on_picked), playtest);
    return widget;
}
