/* Who and what is in the village. */
#include "game.h"

static const char *const villagers[VILLAGERS] = {
    "estj", "estp", "esfj", "esfp", "entj", "entp", "enfj", "enfp",
    "istj", "istp", "isfj", "isfp", "intj", "intp", "infj", "infp",
};

static const struct {
    const char *name;
    Vector position;
} landmarks[FIGURES - VILLAGERS] = {
    {"player", {8, 0}},   {"stall", {13, 0}},  {"park", {0, 18}},      {"library", {17, 11}},
    {"disco", {17, -11}}, {"flats", {0, -18}}, {"school", {-17, -11}}, {"cafe", {-17, 11}},
};

static bool spawn(Game *game, int figure, const char *name, Vector position)
{
    Figure *made = &game->state.figures[figure];
    *made = (Figure){.id = mien_id_of(name), .waypoint = position, .told_by = NOBODY};
    mien_spawn_def def = {.size = sizeof def, .character = made->id, .key = made->id};
    mien_status status = mien_spawn_with(game->minds.world, &def, &made->entity);
    if (status != MIEN_OK) {
        SDL_SetError("%s: cannot spawn %s: %s", game->blob_path, name, mien_status_text(status));
        return false;
    }
    body_place(game, figure, position);
    return true;
}

bool cast_spawn(Game *game)
{
    bool is_fine = true;
    for (int i = 0; is_fine && i < VILLAGERS; i++) {
        is_fine = spawn(game, i, villagers[i], spot_on_green(&game->state));
    }
    for (int i = VILLAGERS; is_fine && i < FIGURES; i++) {
        is_fine = spawn(game, i, landmarks[i - VILLAGERS].name, landmarks[i - VILLAGERS].position);
    }
    mien_set_control(game->minds.world, game->state.figures[PLAYER].entity, MIEN_CONTROLLED);
    return is_fine;
}

int figure_of(const Game *game, mien_entity entity)
{
    for (int i = 0; i < FIGURES; i++) {
        if (game->state.figures[i].entity == entity) {
            return i;
        }
    }
    return NOBODY;
}
