/* Moves bodies on a plane. They walk in straight lines, as far as obstacles.c lets them. */
#include "playtest/sim/geometry.h"
#include "playtest/sim/play_private.h"

#define ROAMING_HOP 10.0 /* the furthest that a roamer goes before it turns */
#define ARMS_LENGTH 1.0  /* how near a follower comes */
#define INSIDE_REACH 0.9 /* the share of an action's reach to aim for, to allow for rounding */
#define EDGE_OF_WORLD 1e9

static Point middle_of(const Area *area)
{
    return (Point){area->x, area->y};
}

/* ---- Random positions ------------------------------------------------------------------------ */

/* This is SplitMix64's mixing function. */
static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

/* Draws a point in the unit disc. Each entity has its own stream, keyed by its id, so adding to the
 * cast moves nobody else. */
static Point draw_offset(const Play *play, PlayEntity *entity)
{
    uint64_t stream = mix(mix(play->seed) ^ mien_id_of(entity->id));
    Point offset = {1, 1};
    while (offset.x * offset.x + offset.y * offset.y > 1) {
        uint64_t bits = mix(stream + ++entity->draws * UINT64_C(0x9e3779b97f4a7c15));
        offset = (Point){(double)(bits >> 32) / 0x1p31 - 1, (double)(uint32_t)bits / 0x1p31 - 1};
    }
    return offset;
}

static Point draw_inside(const Play *play, PlayEntity *entity, const Area *area)
{
    return along(middle_of(area), draw_offset(play, entity), area->radius);
}

/* ---- Orders ---------------------------------------------------------------------------------- */

static void sync_body(Play *play, const PlayEntity *entity)
{
    mien_body body = {{(float)CLAMP(entity->position.x, -EDGE_OF_WORLD, EDGE_OF_WORLD),
                       (float)CLAMP(entity->position.y, -EDGE_OF_WORLD, EDGE_OF_WORLD), 0},
                      {(float)entity->facing.x, (float)entity->facing.y}};
    play_note_status(play, mien_place(play->world, entity->handle, &body));
}

static void start_walking(Play *play, PlayEntity *entity)
{
    if (!entity->is_walker && entity->is_placed) {
        entity->is_walker = true;
        g_ptr_array_add(play->walkers, entity);
    }
}

void body_turn(Play *play, PlayEntity *entity, const double *facing)
{
    if (facing) {
        double angle = *facing * G_PI / 180;
        entity->facing = (Point){cos(angle), sin(angle)};
    }
    if (entity->is_placed) {
        sync_body(play, entity);
    }
}

void body_put(Play *play, PlayEntity *entity, const Area *area, const double *facing)
{
    entity->position = draw_inside(play, entity, area);
    if (!entity->is_placed) {
        entity->facing = draw_offset(play, entity);
    }
    entity->home = area;
    entity->is_placed = true;
    entity->is_sent = false;
    entity->has_waypoint = false;
    body_turn(play, entity, facing);
}

void body_send(Play *play, PlayEntity *entity, const Area *area, const double *facing)
{
    if (!entity->is_placed) {
        body_put(play, entity, area, facing);
        return;
    }
    entity->home = area;
    entity->waypoint = draw_inside(play, entity, area);
    entity->final_facing = facing;
    entity->is_sent = true;
    start_walking(play, entity);
}

/* ---- Actions --------------------------------------------------------------------------------- */

const Gait *gait_for(const Scenario *scenario, mien_id action)
{
    for (guint i = scenario->gaits->len; i-- > 0;) {
        if (g_array_index(scenario->gaits, Gait, i).action == action) {
            return &g_array_index(scenario->gaits, Gait, i);
        }
    }
    return NULL;
}

static bool has_placed_target(const PlayEntity *entity)
{
    return entity->target && entity->target->handle && entity->target->is_placed;
}

/* This only records the action. Turning waits for the next step, since notices may arrive in the
 * middle of a tick. */
void play_follow_action(const Play *play, PlayEntity *entity, const mien_notice *notice)
{
    if (notice->kind == MIEN_START || notice->kind == MIEN_JOIN) {
        entity->action = notice->what;
        entity->is_partner = notice->kind == MIEN_JOIN;
        entity->target = play_entity(play, notice->target);
    }
    entity->stage = notice->kind <= MIEN_PERFORM ? notice->kind : 0;
}

void bodies_notice(Play *play, const mien_notice *notice)
{
    PlayEntity *entity = notice->kind <= MIEN_REFUSED ? play_entity(play, notice->entity) : NULL;
    if (!entity) {
        return;
    }
    if (notice->kind == MIEN_REFUSED) {
        entity->was_refused = true;
        return;
    }
    play_follow_action(play, entity, notice);
    if (notice->kind == MIEN_START || notice->kind == MIEN_JOIN) {
        entity->gait = gait_for(play->scenario, notice->what);
        entity->reach = notice->detail;
        entity->has_waypoint = false;
    }
    if (entity->stage && (entity->gait || entity->target)) {
        start_walking(play, entity);
    }
}

/* ---- Walking --------------------------------------------------------------------------------- */

static void face(PlayEntity *entity, Point point)
{
    double gap = distance(point, entity->position);
    if (gap > 0) {
        entity->facing = along((Point){0, 0}, minus(point, entity->position), 1 / gap);
    }
}

/* Moves up to `stride` toward a point, and returns whether it is then within `short_by` of it. */
static bool walk(PlayEntity *entity, Point goal, double short_by, double stride)
{
    double left = distance(goal, entity->position) - short_by;
    face(entity, goal);
    if (left > 0) {
        bool lands_on_it = left <= stride && short_by == 0;
        entity->position =
            lands_on_it ? goal : along(entity->position, entity->facing, MIN(left, stride));
    }
    return left <= stride;
}

static void flee(PlayEntity *entity, Point danger, double stride)
{
    bool is_on_it = distance(danger, entity->position) == 0;
    Point away = is_on_it ? entity->facing : minus(entity->position, danger);
    face(entity, along(entity->position, away, 1));
    entity->position = along(entity->position, entity->facing, stride);
}

/* Short hops keep a crowd evenly spread. Walks across the whole area would gather it in the
 * middle. */
static void roam(const Play *play, PlayEntity *entity, double stride)
{
    const Area *area = entity->gait->area ? entity->gait->area : entity->home;
    if (!entity->has_waypoint) {
        double radius = area->radius > 0 ? area->radius : ROAMING_HOP;
        Point offset = draw_offset(play, entity);
        entity->waypoint = along(entity->position, offset, MIN(radius, ROAMING_HOP));
        if (distance(entity->waypoint, middle_of(area)) > radius) {
            entity->waypoint = along(middle_of(area), offset, radius);
        }
    }
    entity->has_waypoint = !walk(entity, entity->waypoint, 0, stride);
}

static void shove(Play *play, const PlayEntity *entity, double stride)
{
    PlayEntity *target = &play->entities[entity->target->slot];
    Point from = target->position;
    target->position = along(from, entity->facing, stride);
    obstacles_resolve_move(play, target, from);
    sync_body(play, target);
}

/* Returns whether it has more walking to do. */
static bool follow_gait(Play *play, PlayEntity *entity, double stride)
{
    const Gait *gait = entity->gait;
    Movement movement = gait && entity->stage == MIEN_PERFORM ? gait->movement : MOVE_STILL;
    const Area *area = movement == MOVE_STILL ? NULL : gait->area;
    if (movement == MOVE_ROAM) {
        roam(play, entity, stride);
        return true;
    }
    if (!area && !has_placed_target(entity)) {
        return false;
    }
    Point mark = area ? middle_of(area) : entity->target->position;
    if (movement == MOVE_AWAY) {
        flee(entity, mark, stride);
    } else if (movement == MOVE_TOWARD) {
        walk(entity, mark, area ? area->radius / 2 : ARMS_LENGTH, stride);
    } else {
        face(entity, mark);
    }
    if (movement == MOVE_SHOVE) {
        shove(play, entity, stride);
    }
    return movement != MOVE_STILL;
}

static void report_action(Play *play, const PlayEntity *entity, uint32_t outcome)
{
    mien_status status = MIEN_OK;
    do {
        status = mien_report(play->world, entity->handle, entity->action, outcome);
    } while (play_must_retry(play, status));
    play_note_status(play, status == MIEN_NOT_DOING ? MIEN_OK : status);
}

static void walk_to_waypoint(Play *play, PlayEntity *entity, double stride)
{
    Point from = entity->position;
    bool arrived = walk(entity, entity->waypoint, 0, stride);
    entity->is_sent = obstacles_resolve_move(play, entity, from) != MOVE_CLEAR || !arrived;
    body_turn(play, entity, entity->is_sent ? NULL : entity->final_facing);
}

static void approach(Play *play, PlayEntity *entity, double stride)
{
    Point from = entity->position;
    Point goal = entity->target->position;
    /* One who is within reach, but behind a wall, walks on. */
    bool is_hidden = !obstacles_line_is_clear(play, from, goal);
    bool arrived = walk(entity, goal, is_hidden ? 0 : entity->reach * INSIDE_REACH, stride);
    MoveResult result = obstacles_resolve_move(play, entity, from);
    if (result != MOVE_CLEAR || is_hidden) {
        arrived = distance(entity->position, goal) <= entity->reach &&
                  obstacles_line_is_clear(play, entity->position, goal);
    }
    sync_body(play, entity);
    /* The runtime notices an arrival too, but only at the next beat, by when the target may have
     * left. */
    if (arrived || result == MOVE_BLOCKED) {
        report_action(play, entity, arrived ? MIEN_PERFORM : MIEN_FAILED);
    }
}

/* Returns whether it has more walking to do. */
static bool perform(Play *play, PlayEntity *entity, double stride)
{
    Point from = entity->position;
    bool goes_on = follow_gait(play, entity, stride);
    MoveResult result = obstacles_resolve_move(play, entity, from);
    sync_body(play, entity);
    if (result != MOVE_CLEAR && entity->gait->movement == MOVE_ROAM) {
        entity->has_waypoint = false;
    } else if (result == MOVE_BLOCKED) {
        report_action(play, entity, MIEN_FAILED);
    }
    return goes_on;
}

/* Returns whether it has more walking to do. */
static bool step_body(Play *play, PlayEntity *entity)
{
    double seconds = (double)play->stride / MIEN_SECOND;
    if (entity->is_sent) {
        walk_to_waypoint(play, entity, play->speed * seconds);
        return true;
    }
    if (entity->stage == 0) {
        return false;
    }
    double stride = (entity->gait ? entity->gait->speed : play->speed) * seconds;
    if (entity->stage != MIEN_START || !has_placed_target(entity)) {
        return perform(play, entity, stride);
    }
    approach(play, entity, stride);
    return true;
}

void bodies_step(Play *play)
{
    guint kept = 0;
    obstacles_measure_bodies(play);
    FOR_EACH (PlayEntity, entity, play->walkers) {
        entity->is_walker = entity->handle && entity->is_placed && step_body(play, entity);
        if (entity->is_walker) {
            play->walkers->pdata[kept++] = entity;
        }
    }
    g_ptr_array_set_size(play->walkers, (gint)kept);
}
