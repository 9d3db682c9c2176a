/* One frame: keys, then bodies, then minds. */
#include "game.h"

enum { HURRY = 10 };
#define BETWEEN_READS (MIEN_SECOND / 2)

bool game_start(Game *game)
{
    if (!minds_load(game) || !recording_open(game) || !cast_spawn(game)) {
        return false;
    }
    say(game, TONE_PLAIN, "Help someone or steal from the stall, then watch the word spread.");
    return true;
}

void game_end(Game *game)
{
    recording_flush(game);
    recording_close(game);
    minds_free(&game->minds);
    SDL_free(game->last_read.data);
}

static void press(Game *game, SDL_Keycode key)
{
    switch (key) {
    case SDLK_h:
        player_help(game);
        break;
    case SDLK_t:
        player_steal(game);
        break;
    case SDLK_F5:
        game_save(game);
        break;
    case SDLK_F9:
        game_load(game);
        break;
    case SDLK_ESCAPE:
        game->is_over = true;
        break;
    default:
        break;
    }
}

static void read_keys(Game *game)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT) {
            game->is_over = true;
        } else if (event.type == SDL_MOUSEMOTION) {
            game->pointer = (Vector){(float)event.motion.x, (float)event.motion.y};
        } else if (event.type == SDL_KEYUP) {
            game->is_held[event.key.keysym.scancode] = false;
        } else if (event.type == SDL_KEYDOWN && !event.key.repeat) {
            Vector before = player_steering(game);
            game->is_held[event.key.keysym.scancode] = true;
            if (distance(before, player_steering(game)) > 0) {
                player_give_up(game);
            }
            press(game, event.key.keysym.sym);
        }
    }
}

static void pass_time(Game *game, mien_time elapsed)
{
    bodies_move(game, (float)elapsed / MIEN_SECOND);
    mien_time until = now(game) + elapsed;
    while (mien_step_to(game->minds.world, until) == MIEN_OUTBOX_FULL) {
        news_gather(game);
    }
    news_gather(game);
}

void game_frame(Game *game, mien_time elapsed)
{
    read_keys(game);
    for (int i = 0; i < (game->is_held[SDL_SCANCODE_SPACE] ? HURRY : 1); i++) {
        pass_time(game, elapsed);
    }
    recording_flush(game);
    game->until_next_read -= elapsed;
    if (game->until_next_read <= 0) {
        game->until_next_read = BETWEEN_READS;
        minds_reload_if_rebuilt(game);
    }
}
