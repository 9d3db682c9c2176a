/* The player is an entity that never decides: the keys force its actions. */
#include "game.h"

/* A key walks the player the rest of the way from this far. */
#define RANGE 8.0f

static float distance_to(const Game *game, int figure)
{
    return distance(game->state.figures[PLAYER].position, game->state.figures[figure].position);
}

int villager_in_range(const Game *game)
{
    int nearest = 0;
    for (int i = 1; i < VILLAGERS; i++) {
        nearest = distance_to(game, i) < distance_to(game, nearest) ? i : nearest;
    }
    return distance_to(game, nearest) <= RANGE ? nearest : NOBODY;
}

bool is_stall_in_range(const Game *game)
{
    return distance_to(game, STALL) <= RANGE;
}

static float either(const Game *game, SDL_Scancode arrow, SDL_Scancode letter)
{
    return game->is_held[arrow] || game->is_held[letter] ? 1 : 0;
}

Vector player_steering(const Game *game)
{
    float east = either(game, SDL_SCANCODE_RIGHT, SDL_SCANCODE_D);
    float west = either(game, SDL_SCANCODE_LEFT, SDL_SCANCODE_A);
    float north = either(game, SDL_SCANCODE_UP, SDL_SCANCODE_W);
    float south = either(game, SDL_SCANCODE_DOWN, SDL_SCANCODE_S);
    return (Vector){east - west, north - south};
}

static void act(Game *game, mien_id action, int target)
{
    const Figure *figures = game->state.figures;
    mien_status status =
        mien_force(game->minds.world, figures[PLAYER].entity, action, figures[target].entity);
    if (status != MIEN_OK) {
        say(game, TONE_PLAIN, "You cannot: %s.", mien_status_text(status));
    }
}

void player_help(Game *game)
{
    int villager = villager_in_range(game);
    if (villager == NOBODY) {
        say(game, TONE_PLAIN, "Nobody is near enough to help.");
    } else if (doing(game, PLAYER).action != VILLAGE_ACTION_HELP) {
        act(game, VILLAGE_ACTION_HELP, villager);
    }
}

void player_steal(Game *game)
{
    if (!is_stall_in_range(game)) {
        say(game, TONE_PLAIN, "Go nearer to the stall to steal from it.");
    } else if (doing(game, PLAYER).action != VILLAGE_ACTION_STEAL) {
        act(game, VILLAGE_ACTION_STEAL, STALL);
    }
}

void player_give_up(Game *game)
{
    mien_id action = doing(game, PLAYER).action;
    if (action) {
        mien_report(game->minds.world, game->state.figures[PLAYER].entity, action,
                    MIEN_INTERRUPTED);
    }
}
