/* Bodies on a plane. They walk in straight lines, as far as obstacles.c lets them. */
#include "playtest/sim/geometry.h"
#include "playtest/sim/parts.h"

#define ROAMING_HOP 10.0 /* the furthest that a roamer goes before it turns */
#define ARMS_LENGTH 1.0  /* how near a follower comes */
#define INSIDE_REACH 0.9 /* the part of an action's reach to aim for, clear of rounding */
#define EDGE_OF_WORLD 1e9

static Point middle_of(const Area *area)
{
    return (Point){area->x, area->y};
}

/* ---- Chance --------------------------------------------------------------------------------- */

/* SplitMix64's mixer. */
static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

/* Somewhere in the unit disc. It follows the figure's id, so a larger cast moves nobody else. */
static Point draw_offset(const Play *play, Figure *figure)
{
    uint64_t stream = mix(mix(play->seed) ^ mien_id_of(figure->id));
    Point offset = {1, 1};
    while (offset.x * offset.x + offset.y * offset.y > 1) {
        uint64_t bits = mix(stream + ++figure->draws * UINT64_C(0x9e3779b97f4a7c15));
        offset = (Point){(double)(bits >> 32) / 0x1p31 - 1, (double)(uint32_t)bits / 0x1p31 - 1};
    }
    return offset;
}

static Point draw_inside(const Play *play, Figure *figure, const Area *area)
{
    return along(middle_of(area), draw_offset(play, figure), area->radius);
}

/* ---- Orders --------------------------------------------------------------------------------- */

static void tell_world(Play *play, const Figure *figure)
{
    mien_body body = {{(float)CLAMP(figure->position.x, -EDGE_OF_WORLD, EDGE_OF_WORLD),
                       (float)CLAMP(figure->position.y, -EDGE_OF_WORLD, EDGE_OF_WORLD), 0},
                      {(float)figure->facing.x, (float)figure->facing.y}};
    play_check(play, mien_place(play->world, figure->entity, &body));
}

static void start_walking(Play *play, Figure *figure)
{
    if (!figure->is_walker && figure->is_placed) {
        figure->is_walker = true;
        g_ptr_array_add(play->walkers, figure);
    }
}

void body_turn(Play *play, Figure *figure, const Attribute *facing)
{
    if (facing) {
        double angle = facing->number * G_PI / 180;
        figure->facing = (Point){cos(angle), sin(angle)};
    }
    if (figure->is_placed) {
        tell_world(play, figure);
    }
}

void body_put(Play *play, Figure *figure, const Area *area, const Attribute *facing)
{
    figure->position = draw_inside(play, figure, area);
    if (!figure->is_placed) {
        figure->facing = draw_offset(play, figure);
    }
    figure->home = area;
    figure->is_placed = true;
    figure->is_on_errand = false;
    figure->has_waypoint = false;
    body_turn(play, figure, facing);
}

void body_send(Play *play, Figure *figure, const Area *area, const Attribute *facing)
{
    if (!figure->is_placed) {
        body_put(play, figure, area, facing);
        return;
    }
    figure->home = area;
    figure->waypoint = draw_inside(play, figure, area);
    figure->final_facing = facing;
    figure->is_on_errand = true;
    start_walking(play, figure);
}

/* ---- Actions -------------------------------------------------------------------------------- */

const Gait *gait_for(const Scenario *scenario, mien_id action)
{
    for (guint i = scenario->gaits->len; i-- > 0;) {
        if (g_array_index(scenario->gaits, Gait, i).action == action) {
            return &g_array_index(scenario->gaits, Gait, i);
        }
    }
    return NULL;
}

static bool has_placed_target(const Figure *figure)
{
    return figure->target && figure->target->entity && figure->target->is_placed;
}

/* Turning waits for the next step, since notices may come in the middle of a tick. */
void bodies_notice(Play *play, const mien_notice *notice)
{
    Figure *figure = notice->kind <= MIEN_INTERRUPTED ? play_entity(play, notice->entity) : NULL;
    if (!figure) {
        return;
    }
    if (notice->kind == MIEN_START || notice->kind == MIEN_JOIN) {
        figure->action = notice->what;
        figure->is_partner = notice->kind == MIEN_JOIN;
        figure->target = play_entity(play, notice->target);
        figure->gait = gait_for(play->scenario, notice->what);
        figure->reach = notice->detail;
        figure->has_waypoint = false;
    }
    figure->stage = notice->kind <= MIEN_PERFORM ? notice->kind : 0;
    if (figure->stage && (figure->gait || figure->target)) {
        start_walking(play, figure);
    }
}

/* ---- Walking -------------------------------------------------------------------------------- */

static void face(Figure *figure, Point point)
{
    double gap = distance(point, figure->position);
    if (gap > 0) {
        figure->facing = along((Point){0, 0}, minus(point, figure->position), 1 / gap);
    }
}

/* Goes up to `stride` toward a point, and gives whether it is then within `short_by` of it. */
static bool walk(Figure *figure, Point goal, double short_by, double stride)
{
    double left = distance(goal, figure->position) - short_by;
    face(figure, goal);
    if (left > 0) {
        bool lands_on_it = left <= stride && short_by == 0;
        figure->position =
            lands_on_it ? goal : along(figure->position, figure->facing, MIN(left, stride));
    }
    return left <= stride;
}

static void flee(Figure *figure, Point danger, double stride)
{
    bool is_on_it = distance(danger, figure->position) == 0;
    Point away = is_on_it ? figure->facing : minus(figure->position, danger);
    face(figure, along(figure->position, away, 1));
    figure->position = along(figure->position, figure->facing, stride);
}

/* Short hops keep a crowd evenly spread, where walks across the area would gather it midway. */
static void roam(const Play *play, Figure *figure, double stride)
{
    const Area *area = figure->gait->area ? figure->gait->area : figure->home;
    if (!figure->has_waypoint) {
        double radius = area->radius > 0 ? area->radius : ROAMING_HOP;
        Point offset = draw_offset(play, figure);
        figure->waypoint = along(figure->position, offset, MIN(radius, ROAMING_HOP));
        if (distance(figure->waypoint, middle_of(area)) > radius) {
            figure->waypoint = along(middle_of(area), offset, radius);
        }
    }
    figure->has_waypoint = !walk(figure, figure->waypoint, 0, stride);
}

static void shove(Play *play, const Figure *figure, double stride)
{
    Figure *target = &play->figures[figure->target->slot];
    Point from = target->position;
    target->position = along(from, figure->facing, stride);
    obstacles_stop(play, target, from);
    tell_world(play, target);
}

/* Gives whether it has more walking to do. */
static bool follow_gait(Play *play, Figure *figure, double stride)
{
    const Gait *gait = figure->gait;
    Movement movement = gait && figure->stage == MIEN_PERFORM ? gait->movement : MOVE_STILL;
    const Area *area = movement == MOVE_STILL ? NULL : gait->area;
    if (movement == MOVE_ROAM) {
        roam(play, figure, stride);
        return true;
    }
    if (!area && !has_placed_target(figure)) {
        return false;
    }
    Point mark = area ? middle_of(area) : figure->target->position;
    if (movement == MOVE_AWAY) {
        flee(figure, mark, stride);
    } else if (movement == MOVE_TOWARD) {
        walk(figure, mark, area ? area->radius / 2 : ARMS_LENGTH, stride);
    } else {
        face(figure, mark);
    }
    if (movement == MOVE_SHOVE) {
        shove(play, figure, stride);
    }
    return movement != MOVE_STILL;
}

static void report_action(Play *play, const Figure *figure, uint32_t outcome)
{
    mien_status status = MIEN_OK;
    do {
        status = mien_report(play->world, figure->entity, figure->action, outcome);
    } while (play_must_retry(play, status));
    play_check(play, status == MIEN_NOT_DOING ? MIEN_OK : status);
}

static void run_errand(Play *play, Figure *figure, double stride)
{
    Point from = figure->position;
    bool arrived = walk(figure, figure->waypoint, 0, stride);
    figure->is_on_errand = obstacles_stop(play, figure, from) != WAY_CLEAR || !arrived;
    body_turn(play, figure, figure->is_on_errand ? NULL : figure->final_facing);
}

static void approach(Play *play, Figure *figure, double stride)
{
    Point from = figure->position;
    bool arrived = walk(figure, figure->target->position, figure->reach * INSIDE_REACH, stride);
    Way way = obstacles_stop(play, figure, from);
    if (way != WAY_CLEAR) {
        arrived = distance(figure->position, figure->target->position) <= figure->reach;
    }
    tell_world(play, figure);
    /* The runtime sees an arrival too, but only at the next beat, when the target may have left. */
    if (arrived || way == WAY_BLOCKED) {
        report_action(play, figure, arrived ? MIEN_PERFORM : MIEN_FAILED);
    }
}

/* Gives whether it has more walking to do. */
static bool perform(Play *play, Figure *figure, double stride)
{
    Point from = figure->position;
    bool goes_on = follow_gait(play, figure, stride);
    Way way = obstacles_stop(play, figure, from);
    tell_world(play, figure);
    if (way != WAY_CLEAR && figure->gait->movement == MOVE_ROAM) {
        figure->has_waypoint = false;
    } else if (way == WAY_BLOCKED) {
        report_action(play, figure, MIEN_FAILED);
    }
    return goes_on;
}

/* Gives whether it has more walking to do. */
static bool step_body(Play *play, Figure *figure)
{
    double seconds = (double)play->stride / MIEN_SECOND;
    if (figure->is_on_errand) {
        run_errand(play, figure, play->speed * seconds);
        return true;
    }
    if (figure->stage == 0) {
        return false;
    }
    double stride = (figure->gait ? figure->gait->speed : play->speed) * seconds;
    if (figure->stage != MIEN_START || !has_placed_target(figure)) {
        return perform(play, figure, stride);
    }
    approach(play, figure, stride);
    return true;
}

void bodies_step(Play *play)
{
    guint kept = 0;
    obstacles_measure_bodies(play);
    FOR_EACH (Figure, figure, play->walkers) {
        figure->is_walker = figure->entity && figure->is_placed && step_body(play, figure);
        if (figure->is_walker) {
            play->walkers->pdata[kept++] = figure;
        }
    }
    g_ptr_array_set_size(play->walkers, (gint)kept);
}
