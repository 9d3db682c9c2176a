/* Walls block sight. Solid walls, and bodies with a girth, also block walking. */
#include "playtest/sim/geometry.h"
#include "playtest/sim/play_private.h"

#define CLEARANCE 0.001   /* kept from a wall, so that rounding puts nobody through it */
#define GRAZE 1e-9        /* a move toward a wall this small is only rounding */
#define LEAST_HEADWAY 0.1 /* a body left with less of its step than this is stuck */

typedef struct Wall {
    Point ends[2];
    Point direction; /* a unit vector */
    double length;
    const Probe *condition; /* or null */
    bool is_solid;
    bool stands;
} Wall;

struct Obstacles {
    Wall *walls;
    guint wall_count;
    bool has_doors;
    bool has_solid_walls;
    bool has_girths;
    GPtrArray *bodies; /* the entities that have a girth in this step */
};

/* ---- Sight ----------------------------------------------------------------------------------- */

/* Positive if `point` is to the left of the line from `start` to `end`, and zero if on it. */
static double side_of(Point start, Point end, Point point)
{
    Point line = minus(end, start);
    Point gap = minus(point, start);
    return line.x * gap.y - line.y * gap.x;
}

/* A wall's end points block too, so that nobody sees through a corner. */
static bool is_clear_between(const GArray *walls, Point eye, Point seen)
{
    for (guint i = 0; i < walls->len; i += 2) {
        const Point *ends = &g_array_index(walls, Point, i);
        if (side_of(ends[0], ends[1], eye) * side_of(ends[0], ends[1], seen) < 0 &&
            side_of(eye, seen, ends[0]) * side_of(eye, seen, ends[1]) <= 0) {
            return false;
        }
    }
    return true;
}

/* The world's sight test. */
static int32_t is_clear(void *user, const float *from, const float *to)
{
    return is_clear_between(user, (Point){from[0], from[1]}, (Point){to[0], to[1]});
}

bool obstacles_line_is_clear(const Play *play, Point from, Point to)
{
    return is_clear_between(play->walls, from, to);
}

/* ---- What is there --------------------------------------------------------------------------- */

static Wall wall_of(const WallSegment *segment)
{
    Wall wall = {.ends = {{segment->x1, segment->y1}, {segment->x2, segment->y2}},
                 .condition = segment->condition,
                 .stands = true};
    wall.length = distance(wall.ends[0], wall.ends[1]);
    if (wall.length > 0) {
        wall.direction = along((Point){0, 0}, minus(wall.ends[1], wall.ends[0]), 1 / wall.length);
        wall.is_solid = segment->is_solid;
    }
    return wall;
}

static void list_standing(const Obstacles *obstacles, GArray *standing)
{
    g_array_set_size(standing, 0);
    for (guint i = 0; i < obstacles->wall_count; i++) {
        if (obstacles->walls[i].stands) {
            g_array_append_vals(standing, obstacles->walls[i].ends, 2);
        }
    }
}

static bool gives_girth(const Spawn *spawn)
{
    return spawn && spawn->girth;
}

static bool has_girths(const Scenario *scenario)
{
    bool found = false;
    FOR_EACH (const Spawn, spawn, scenario->spawns) {
        found |= gives_girth(spawn);
    }
    FOR_EACH (const Moment, moment, scenario->timeline) {
        FOR_EACH (const Cue, cue, moment->cues) {
            found |= gives_girth(cue->spawn);
        }
    }
    return found;
}

Obstacles *obstacles_new(Play *play)
{
    const Scenario *scenario = play->scenario;
    Obstacles *obstacles = g_new0(Obstacles, 1);
    obstacles->wall_count = scenario->walls->len;
    obstacles->walls = g_new0(Wall, obstacles->wall_count);
    for (guint i = 0; i < obstacles->wall_count; i++) {
        obstacles->walls[i] = wall_of(&g_array_index(scenario->walls, WallSegment, i));
        obstacles->has_doors |= obstacles->walls[i].condition != NULL;
        obstacles->has_solid_walls |= obstacles->walls[i].is_solid;
    }
    obstacles->has_girths = has_girths(scenario);
    obstacles->bodies = g_ptr_array_new();
    list_standing(obstacles, play->walls);
    if (obstacles->wall_count > 0) {
        play_note_status(play, mien_set_sight_test(play->world, is_clear, play->walls));
    }
    return obstacles;
}

void obstacles_free(Obstacles *obstacles)
{
    g_ptr_array_unref(obstacles->bodies);
    g_free(obstacles->walls);
    g_free(obstacles);
}

void obstacles_update_walls(Play *play)
{
    Obstacles *obstacles = play->obstacles;
    for (guint i = 0; obstacles->has_doors && i < obstacles->wall_count; i++) {
        Wall *wall = &obstacles->walls[i];
        if (wall->condition &&
            wall->stands != (play_probe(play, wall->condition, NULL, NULL) != 0)) {
            wall->stands = !wall->stands;
            list_standing(obstacles, play->walls);
        }
    }
}

void obstacles_measure_bodies(Play *play)
{
    Obstacles *obstacles = play->obstacles;
    g_ptr_array_set_size(obstacles->bodies, 0);
    for (uint32_t slot = 0; obstacles->has_girths && slot < play->entity_count; slot++) {
        PlayEntity *entity = &play->entities[slot];
        const Probe *girth = entity->is_placed ? entity->spawn->girth : NULL;
        entity->girth = girth ? play_probe_own(play, girth, entity) : 0;
        if (entity->girth > 0) {
            g_ptr_array_add(obstacles->bodies, entity);
        }
    }
}

/* ---- Walking --------------------------------------------------------------------------------- */

/* Returns the fraction of a move that can be made before it meets the wall, or 1 if it never
 * does. */
static double part_before_wall(const Wall *wall, Point from, Point move)
{
    Point gap = minus(from, wall->ends[0]);
    Point across = {-wall->direction.y, wall->direction.x};
    double height = fabs(dot(gap, across));
    double closing = dot(gap, across) < 0 ? dot(move, across) : -dot(move, across);
    if (height == 0 || closing <= GRAZE || height - closing >= CLEARANCE) {
        return 1;
    }
    /* Over some stretch the move is too near the wall's line, but that stretch may lie wholly
     * beyond one end of the wall. */
    double part = MAX(height - CLEARANCE, 0) / closing;
    double first = dot(along(gap, move, part), wall->direction);
    double last = dot(along(gap, move, MIN(height / closing, 1)), wall->direction);
    bool misses = MAX(first, last) < -CLEARANCE || MIN(first, last) > wall->length + CLEARANCE;
    return misses ? 1 : part;
}

/* Returns the fraction of a move that can be made before it comes within `apart` of another
 * body. */
static double part_before_body(Point other, double apart, Point from, Point move)
{
    Point gap = minus(other, from);
    double closing = dot(gap, move);
    double discriminant = closing * closing - dot(move, move) * (dot(gap, gap) - apart * apart);
    if (closing <= 0 || discriminant <= 0) {
        return 1;
    }
    return CLAMP((closing - sqrt(discriminant)) / dot(move, move), 0, 1);
}

/* How far a straight move gets, and what stops it. */
typedef struct Contact {
    double part;
    const Wall *wall;
    const PlayEntity *body;
} Contact;

static Contact first_contact(const Obstacles *obstacles, const PlayEntity *entity, Point from,
                             Point move)
{
    Contact first = {.part = 1};
    for (guint i = 0; i < obstacles->wall_count; i++) {
        const Wall *wall = &obstacles->walls[i];
        double part = wall->is_solid && wall->stands ? part_before_wall(wall, from, move) : 1;
        if (part < first.part) {
            first = (Contact){.part = part, .wall = wall};
        }
    }
    for (guint i = 0; entity->girth > 0 && i < obstacles->bodies->len; i++) {
        const PlayEntity *other = obstacles->bodies->pdata[i];
        double apart = (entity->girth + other->girth) / 2;
        double part = other == entity ? 1 : part_before_body(other->position, apart, from, move);
        if (part < first.part) {
            first = (Contact){.part = part, .body = other};
        }
    }
    return first;
}

MoveResult obstacles_resolve_move(const Play *play, PlayEntity *entity, Point from)
{
    const Obstacles *obstacles = play->obstacles;
    if (!obstacles->has_solid_walls && entity->girth <= 0) {
        return MOVE_CLEAR;
    }
    Point move = minus(entity->position, from);
    Contact contact = first_contact(obstacles, entity, from, move);
    if (!contact.wall && !contact.body) {
        return MOVE_CLEAR;
    }
    entity->position = along(from, move, contact.part);
    if (contact.wall) {
        Point direction = contact.wall->direction;
        Point slide = along((Point){0, 0}, direction, dot(move, direction) * (1 - contact.part));
        contact = first_contact(obstacles, entity, entity->position, slide);
        entity->position = along(entity->position, slide, contact.part);
    }
    bool is_stuck = distance(entity->position, from) < LEAST_HEADWAY * sqrt(dot(move, move));
    return contact.body || is_stuck ? MOVE_BLOCKED : MOVE_DEFLECTED;
}
