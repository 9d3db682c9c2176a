/* Mien moves nobody. The game walks each body toward the target of its action, and Mien sees from
 * the positions when it has come within reach. */
#include "game.h"

#define VILLAGER_SPEED 1.6f
#define PLAYER_SPEED 6.0f
#define ARMS_LENGTH 1.0f
#define ELBOW_ROOM 2.8f
#define EDGE_OF_MAP 23.0f

float distance(Vector from, Vector to)
{
    return SDL_sqrtf((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

/* From -1 to 1. The generator is in the save, so a loaded game goes on as it did before. */
static float draw_number(State *state)
{
    state->chance = state->chance * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (float)(state->chance >> 40) / (1 << 23) - 1;
}

Vector spot_on_green(State *state)
{
    Vector spot;
    do {
        spot.x = GREEN_RADIUS * draw_number(state);
        spot.y = GREEN_RADIUS * draw_number(state);
    } while (distance((Vector){0, 0}, spot) > GREEN_RADIUS);
    return spot;
}

void body_place(Game *game, int figure, Vector position)
{
    Figure *moved = &game->state.figures[figure];
    moved->position.x = SDL_clamp(position.x, -EDGE_OF_MAP, EDGE_OF_MAP);
    moved->position.y = SDL_clamp(position.y, -EDGE_OF_MAP, EDGE_OF_MAP);
    mien_body body = {.position = {moved->position.x, moved->position.y}};
    mien_place(game->minds.world, moved->entity, &body);
}

/* A negative stride walks away. */
static void walk(Game *game, int figure, Vector goal, float stride)
{
    Vector at = game->state.figures[figure].position;
    float gap = distance(at, goal);
    if (gap > 0) {
        Vector step = {(goal.x - at.x) / gap * stride, (goal.y - at.y) / gap * stride};
        body_place(game, figure, (Vector){at.x + step.x, at.y + step.y});
    }
}

/* Gives whether the figure is on its way to a target. */
static bool approach(Game *game, int figure, float stride)
{
    const Figure *figures = game->state.figures;
    mien_activity activity = doing(game, figure);
    int target = figure_of(game, activity.target);
    if (activity.stage != MIEN_START || target == NOBODY) {
        return false;
    }
    if (distance(figures[figure].position, figures[target].position) > ARMS_LENGTH) {
        walk(game, figure, figures[target].position, stride);
    }
    return true;
}

/* So that no face hides another. */
static void make_room(Game *game, int villager, float stride)
{
    const Figure *figures = game->state.figures;
    for (int other = 0; other <= PLAYER; other++) {
        if (distance(figures[villager].position, figures[other].position) < ELBOW_ROOM) {
            walk(game, villager, figures[other].position, -stride / 2);
        }
    }
}

static void move_villager(Game *game, int villager, float stride)
{
    Figure *figure = &game->state.figures[villager];
    mien_activity activity = doing(game, villager);
    bool awaits_partner = activity.stage == MIEN_JOIN;
    if (awaits_partner || approach(game, villager, stride)) {
        return;
    }
    if (activity.action != VILLAGE_ACTION_WANDER) {
        make_room(game, villager, stride);
    } else if (distance(figure->position, figure->waypoint) < ARMS_LENGTH) {
        figure->waypoint = spot_on_green(&game->state);
    } else {
        walk(game, villager, figure->waypoint, stride);
    }
}

void bodies_move(Game *game, float seconds)
{
    for (int i = 0; i < VILLAGERS; i++) {
        move_villager(game, i, VILLAGER_SPEED * seconds);
    }
    if (!approach(game, PLAYER, PLAYER_SPEED * seconds) && !doing(game, PLAYER).action) {
        Vector at = game->state.figures[PLAYER].position;
        Vector steering = player_steering(game);
        walk(game, PLAYER, (Vector){at.x + steering.x, at.y + steering.y}, PLAYER_SPEED * seconds);
    }
}
