/* Stores the marks and legend of a scene, and finds their bounds. */
#include "editor/widgets/map/private.h"

Scene *scene_new(void)
{
    Scene *scene = g_new0(Scene, 1);
    for (MarkKind kind = 0; kind < MARK_KIND_COUNT; kind++) {
        scene->marks[kind] = g_array_new(false, false, sizeof(Mark));
    }
    scene->notes = g_array_new(false, false, sizeof(Note));
    scene->legend = g_array_new(false, false, sizeof(LegendEntry));
    scene->texts = g_string_chunk_new(4096);
    return scene;
}

void scene_free(Scene *scene)
{
    for (MarkKind kind = 0; kind < MARK_KIND_COUNT; kind++) {
        g_array_unref(scene->marks[kind]);
    }
    g_array_unref(scene->notes);
    g_array_unref(scene->legend);
    g_string_chunk_free(scene->texts);
    g_free(scene);
}

static const char *keep_text(Scene *scene, const char *text)
{
    return text && *text ? g_string_chunk_insert(scene->texts, text) : NULL;
}

void scene_add(Scene *scene, const Mark *mark)
{
    if (isfinite(mark->x + mark->y + mark->x2 + mark->y2 + mark->radius + mark->facing)) {
        Mark copy = *mark;
        copy.name = keep_text(scene, mark->name);
        copy.caption = keep_text(scene, mark->caption);
        g_array_append_val(scene->marks[mark->kind], copy);
        scene->has_faces |= mark->looks != 0;
    }
}

void scene_add_note(Scene *scene, const Note *note)
{
    Note copy = *note;
    copy.text = keep_text(scene, note->text);
    if (copy.text && isfinite(note->x + note->y + note->age)) {
        g_array_append_val(scene->notes, copy);
    }
}

void scene_add_legend(Scene *scene, const char *text, GdkRGBA colour)
{
    LegendEntry entry = {g_string_chunk_insert(scene->texts, text), colour};
    g_array_append_val(scene->legend, entry);
}

Mark *scene_find(const Scene *scene, uint32_t key)
{
    for (MarkKind kind = 0; key && kind < MARK_KIND_COUNT; kind++) {
        for (guint i = 0; i < scene->marks[kind]->len; i++) {
            if (scene_mark(scene, kind, i)->key == key) {
                return scene_mark(scene, kind, i);
            }
        }
    }
    return NULL;
}

static void widen(Vec2 *least, Vec2 *most, Vec2 at, double reach)
{
    *least = (Vec2){fmin(least->x, at.x - reach), fmin(least->y, at.y - reach)};
    *most = (Vec2){fmax(most->x, at.x + reach), fmax(most->y, at.y + reach)};
}

void scene_widen(const Scene *scene, Vec2 *least, Vec2 *most)
{
    for (MarkKind kind = 0; kind < MARK_KIND_COUNT; kind++) {
        for (guint i = 0; kind != MARK_RING && i < scene->marks[kind]->len; i++) {
            const Mark *mark = scene_mark(scene, kind, i);
            if (mark->aside) {
                continue;
            }
            widen(least, most, (Vec2){mark->x, mark->y}, mark_is_body(mark) ? 0 : mark->radius);
            if (mark_is_line(mark)) {
                widen(least, most, (Vec2){mark->x2, mark->y2}, 0);
            }
        }
    }
}

void mark_take_shape(Mark *mark, const Mark *from)
{
    mark->x = from->x;
    mark->y = from->y;
    mark->x2 = from->x2;
    mark->y2 = from->y2;
    mark->radius = from->radius;
    mark->has_facing = from->has_facing;
    mark->facing = from->facing;
}
