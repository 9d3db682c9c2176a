/* Usage: village [--record FILE] BLOB SAVE [SCRIPT] */
#include "script.h"

#include <stdio.h>

enum { SHORTEST_FRAME_MS = 16, LONGEST_FRAME_MS = 50 };

static bool play(const Canvas *canvas, Game *game)
{
    /* Where there is no display, SDL falls back on these, and the game would run unseen. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0) {
        SDL_SetError("there is no display to open a window on");
        return false;
    }
    Uint32 last = SDL_GetTicks();
    while (!game->is_over) {
        Uint32 start = SDL_GetTicks();
        game_frame(game, SDL_min(start - last, LONGEST_FRAME_MS) * MIEN_SECOND / 1000);
        last = start;
        SDL_RenderClear(canvas->renderer);
        draw_map(canvas, game);
        draw_panel(canvas, game);
        draw_tooltip(canvas, game);
        SDL_RenderPresent(canvas->renderer);
        Uint32 spent = SDL_GetTicks() - start;
        SDL_Delay(SHORTEST_FRAME_MS - SDL_min(spent, SHORTEST_FRAME_MS));
    }
    return true;
}

int main(int argc, char **argv)
{
    const char *recording = NULL;
    if (argc > 2 && SDL_strcmp(argv[1], "--record") == 0) {
        recording = argv[2];
        argc -= 2;
        argv += 2;
    }
    if (argc != 3 && argc != 4) {
        fputs("Usage: village [--record FILE] BLOB SAVE [SCRIPT]\n", stderr);
        return 2;
    }
    Game game = {.blob_path = argv[1], .save_path = argv[2], .recording_path = recording};
    Canvas canvas = {0};
    bool is_fine = canvas_open(&canvas) && game_start(&game) &&
                   (argc == 4 ? play_script(&canvas, &game, argv[3]) : play(&canvas, &game));
    if (!is_fine) {
        fprintf(stderr, "village: %s\n", SDL_GetError());
    }
    game_end(&game);
    canvas_close(&canvas);
    return is_fine ? 0 : 1;
}
