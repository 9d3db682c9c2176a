/* Reads faces from the play or its samples, and notes from the trace's notices. */
#include "editor/model/play/overlay.h"

#include "compiler/source/number.h"
#include "editor/model/sentence/voice.h"

#include <glib/gi18n.h>
#include <math.h>

/* The first two are in real time. */
enum { SPEECH_LASTS = 4 * MIEN_SECOND, CHANGE_LASTS = 5 * MIEN_SECOND / 2, MOST_CHANGES = 2 };

/* ---- Faces ---------------------------------------------------------------------------------- */

typedef struct Subject {
    const OverlaySource *source;
    int64_t number;
    mien_entity handle; /* zero unless the play is live */
    mien_time time;
} Subject;

static double read_subject(const void *data, const char *trait)
{
    const Subject *subject = data;
    const OverlaySource *source = subject->source;
    float value = 0;
    if (subject->handle) {
        return mien_get(source->play->world, subject->handle, mien_id_of(trait), &value) == MIEN_OK
                   ? value
                   : NAN;
    }
    const char *sql = "SELECT value FROM sample WHERE entity = ? AND other IS NULL AND trait = ?"
                      " AND time <= ? ORDER BY time DESC, rowid DESC LIMIT 1";
    sqlite3_stmt *row =
        database_query(source->trace, sql, "iti", subject->number, trait, subject->time);
    return database_next(source->trace, row) ? column_number(row, 0) : NAN;
}

/* A change is traced at once, but reaches the samples a little later. The face looks that far
 * ahead, or it would be blank beside the change that moved it. */
static mien_time time_of_face(const OverlaySource *source, int64_t entity)
{
    const char *sql = "SELECT max(time) + ?3 FROM notice"
                      " WHERE entity = ?1 AND kind = 'change' AND time > ?2 - ?3 AND time <= ?2";
    sqlite3_stmt *row =
        database_query(source->trace, sql, "iii", entity, source->time, (int64_t)MIEN_SECOND);
    mien_time ahead = database_number(source->trace, row);
    return MAX(ahead, source->time);
}

static FacePose read_pose(const OverlaySource *source, const TraceEntity *entity)
{
    const PlayEntity *live = source->is_live ? play_entity_called(source->play, entity->id) : NULL;
    return face_pose(source->library, read_subject,
                     &(Subject){source, entity->number, live ? live->handle : 0,
                                live ? 0 : time_of_face(source, entity->number)});
}

/* ---- Notes ---------------------------------------------------------------------------------- */

static mien_time lasting(const OverlaySource *source, mien_time real)
{
    return (mien_time)((double)real * CLAMP(source->speed, 1, 60));
}

/* The story gives a line as: Ann, to Bob: "Thief!" */
static void read_speech(Overlay *overlay, const OverlaySource *source, int64_t entity)
{
    const char *sql = "SELECT story, time FROM notice WHERE entity = ?1 AND kind = 'say'"
                      " AND time > ?2 - ?3 AND time <= ?2 ORDER BY time DESC, number DESC LIMIT 1";
    mien_time lasts = lasting(source, SPEECH_LASTS);
    sqlite3_stmt *row = database_query(source->trace, sql, "iii", entity, source->time, lasts);
    if (database_next(source->trace, row)) {
        const char *story = column_label(overlay->pool, row, 0);
        const char *quote = g_str_has_suffix(story, "\"") ? strstr(story, ": \"") : NULL;
        OverlayNote note = {
            entity,
            quote && quote[3] ? pool_text(overlay->pool, quote + 3, strlen(quote + 4)) : story,
            true, .age = (double)(source->time - column_time(row, 1)) / (double)lasts};
        g_array_append_val(overlay->notes, note);
    }
}

/* clang-format off */
/* Counts and named values come last, since they are more often bookkeeping than feeling. */
static const char CHANGES[] =
    "SELECT what, target, max(time), sum(value - detail) AS moved, value FROM notice"
    " JOIN trait t ON t.id = what"
    " WHERE entity = ?1 AND kind = 'change' AND time > ?2 - ?3 AND time <= ?2"
    " GROUP BY what, target HAVING abs(moved) >= 0.005"
    " ORDER BY value = round(value) AND t.max > 1, abs(moved) / (t.max - t.min) DESC"
    " LIMIT ?4";

static const char STATUSES[] =
    "SELECT what, target, time FROM notice"
    " WHERE entity = ?1 AND kind = 'applied' AND time > ?2 - ?3 AND time <= ?2"
    " ORDER BY time DESC, target IS NULL, number DESC LIMIT 1";
/* clang-format on */

static const char *subject_text(Overlay *overlay, const OverlaySource *source, const char *title,
                                int64_t far_end)
{
    const char *other = metadata_name(source->metadata, far_end);
    return other ? pool_printf(overlay->pool, "%s \u2192 %s", title, other)
                 : pool_printf(overlay->pool, "%s", title);
}

static void read_changes(Overlay *overlay, const OverlaySource *source, int64_t entity)
{
    Database *trace = source->trace;
    mien_time lasts = lasting(source, CHANGE_LASTS);
    sqlite3_stmt *row =
        database_query(trace, CHANGES, "iiii", entity, source->time, lasts, (int64_t)MOST_CHANGES);
    while (database_next(trace, row)) {
        double moved = sqlite3_column_double(row, 3);
        const char *trait = column_label(overlay->pool, row, 0);
        const char *what = subject_text(overlay, source, metadata_title(source->metadata, trait),
                                        column_entity(row, 1));
        const char *name =
            metadata_value_name(source->metadata, trait, sqlite3_column_double(row, 4));
        OverlayNote note = {entity,
                            name ? pool_printf(overlay->pool, _("%s: %s"), what, name)
                                 : pool_printf(overlay->pool, "%s%s %s", moved < 0 ? "\u2212" : "+",
                                               number_rounded(fabs(moved), 2).text, what),
                            .direction = name ? 0 : (int)copysign(1, moved),
                            (double)(source->time - column_time(row, 2)) / (double)lasts};
        g_array_append_val(overlay->notes, note);
    }
}

/* The row starts with the status and the far end of its tie. A trace from a file has only ids. */
static const char *status_text(Overlay *overlay, const OverlaySource *source, sqlite3_stmt *row)
{
    const char *id = column_label(overlay->pool, row, 0);
    const Project *project = source->play ? source->play->compilation->project : NULL;
    g_autofree char *title =
        name_words(project ? g_hash_table_lookup(project->statuses.by_id, id) : NULL, id);
    return subject_text(overlay, source, title, column_entity(row, 1));
}

static void read_status(Overlay *overlay, const OverlaySource *source, int64_t entity)
{
    mien_time lasts = lasting(source, CHANGE_LASTS);
    sqlite3_stmt *row = database_query(source->trace, STATUSES, "iii", entity, source->time, lasts);
    if (database_next(source->trace, row)) {
        OverlayNote note = {entity, status_text(overlay, source, row),
                            .age = (double)(source->time - column_time(row, 2)) / (double)lasts};
        g_array_append_val(overlay->notes, note);
    }
}

/* The latest notice of each status says how many stacks are left. */
static void read_held_statuses(Overlay *overlay, const OverlaySource *source)
{
    const char *sql = "SELECT what, target, value, max(number) FROM notice"
                      " WHERE entity = ? AND kind IN ('applied', 'removed') AND time <= ?"
                      " GROUP BY what, target HAVING value > 0 ORDER BY 4 DESC LIMIT 12";
    sqlite3_stmt *row = database_query(source->trace, sql, "ii", source->watched, source->time);
    g_autoptr(GString) text = g_string_new(NULL);
    while (database_next(source->trace, row)) {
        int stacks = sqlite3_column_int(row, 2);
        g_string_append_printf(text, "%s%s", text->len ? ", " : "",
                               status_text(overlay, source, row));
        if (stacks > 1) {
            g_string_append_printf(text, " \u00d7%d", stacks);
        }
    }
    overlay->statuses = text->len ? pool_printf(overlay->pool, _("Statuses: %s"), text->str) : NULL;
}

/* ---- Doors ---------------------------------------------------------------------------------- */

static void add_if_open(Overlay *overlay, const WorldSnapshot *world, const Point *ends)
{
    bool stands = false;
    for (guint i = 0; !stands && i + 1 < world->walls->len; i += 2) {
        const Point *wall = &g_array_index(world->walls, Point, i);
        stands = hypot(wall[0].x - ends[0].x, wall[0].y - ends[0].y) +
                     hypot(wall[1].x - ends[1].x, wall[1].y - ends[1].y) <
                 1e-3;
    }
    if (!stands) {
        g_array_append_vals(overlay->open_doors, ends, 2);
    }
}

/* A trace from a file knows only of the doors that were shut at some time. */
static void read_doors(Overlay *overlay, const OverlaySource *source)
{
    const GArray *walls = source->play ? source->play->scenario->walls : NULL;
    for (guint i = 0; walls && i < walls->len; i++) {
        const WallSegment *wall = &g_array_index(walls, WallSegment, i);
        if (wall->condition) {
            add_if_open(overlay, source->world,
                        (Point[]){{wall->x1, wall->y1}, {wall->x2, wall->y2}});
        }
    }
    sqlite3_stmt *row =
        walls ? NULL
              : database_query(source->trace, "SELECT DISTINCT x1, y1, x2, y2 FROM wall", "");
    while (row && database_next(source->trace, row)) {
        add_if_open(overlay, source->world,
                    (Point[]){{sqlite3_column_double(row, 0), sqlite3_column_double(row, 1)},
                              {sqlite3_column_double(row, 2), sqlite3_column_double(row, 3)}});
    }
}

Overlay *overlay_new(const OverlaySource *source)
{
    const GArray *states = source->world->states;
    Overlay *overlay = g_new(Overlay, 1);
    *overlay = (Overlay){g_array_new(false, true, sizeof(FacePose)),
                         g_array_new(false, false, sizeof(OverlayNote)),
                         g_array_new(false, false, sizeof(Point)), .pool = pool_new()};
    guint characters = 0;
    for (guint i = 0; i < states->len; i++) {
        const TraceEntity *entity =
            metadata_entity(source->metadata, g_array_index(states, EntityState, i).number);
        characters += entity && !entity->is_thing;
    }
    g_array_set_size(overlay->poses, characters <= MOST_FACES ? states->len : 0);
    for (guint i = 0; i < states->len; i++) {
        const TraceEntity *entity =
            metadata_entity(source->metadata, g_array_index(states, EntityState, i).number);
        bool has_face = entity && !entity->is_thing && overlay->poses->len > 0;
        if (has_face) {
            g_array_index(overlay->poses, FacePose, i) = read_pose(source, entity);
        }
        if (has_face || (entity && entity->number == source->watched)) {
            read_speech(overlay, source, entity->number);
            read_changes(overlay, source, entity->number);
            read_status(overlay, source, entity->number);
        }
    }
    read_doors(overlay, source);
    read_held_statuses(overlay, source);
    database_reset_statements(source->trace);
    return overlay;
}

void overlay_free(Overlay *overlay)
{
    g_array_unref(overlay->poses);
    g_array_unref(overlay->notes);
    g_array_unref(overlay->open_doors);
    pool_free(overlay->pool);
    g_free(overlay);
}
