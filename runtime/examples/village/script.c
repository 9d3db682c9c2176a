#include "script.h"

#include <stdio.h>

enum { FRAMES_PER_SECOND = 50 };

static bool send_key(Game *game, Uint32 type, const char *name)
{
    SDL_Event event = {.type = type};
    event.key.keysym.scancode = SDL_GetScancodeFromName(name);
    event.key.keysym.sym = SDL_GetKeyFromName(name);
    if (event.key.keysym.scancode == SDL_SCANCODE_UNKNOWN || SDL_PushEvent(&event) != 1) {
        return false;
    }
    game_frame(game, MIEN_SECOND / FRAMES_PER_SECOND);
    return true;
}

static bool send_pointer(Game *game, const char *place)
{
    char *rest = NULL;
    SDL_Event event = {.type = SDL_MOUSEMOTION};
    event.motion.x = (Sint32)SDL_strtol(place, &rest, 10);
    event.motion.y = (Sint32)SDL_strtol(rest, &rest, 10);
    if (*rest || rest == place || SDL_PushEvent(&event) != 1) {
        return false;
    }
    game_frame(game, 0);
    return true;
}

static bool let_pass(Game *game, double seconds)
{
    for (int frame = 0; frame < seconds * FRAMES_PER_SECOND && !game->is_over; frame++) {
        game_frame(game, MIEN_SECOND / FRAMES_PER_SECOND);
    }
    return seconds > 0;
}

static bool obey(const Canvas *canvas, Game *game, const char *verb, const char *object)
{
    if (SDL_strcmp(verb, "press") == 0) {
        return send_key(game, SDL_KEYDOWN, object) && send_key(game, SDL_KEYUP, object);
    }
    if (SDL_strcmp(verb, "hold") == 0) {
        return send_key(game, SDL_KEYDOWN, object);
    }
    if (SDL_strcmp(verb, "release") == 0) {
        return send_key(game, SDL_KEYUP, object);
    }
    if (SDL_strcmp(verb, "point") == 0) {
        return send_pointer(game, object);
    }
    if (SDL_strcmp(verb, "wait") == 0) {
        return let_pass(game, SDL_atof(object));
    }
    if (SDL_strcmp(verb, "photograph") == 0) {
        draw_map(canvas, game);
        draw_panel(canvas, game);
        draw_tooltip(canvas, game);
        return canvas_photograph(canvas, object);
    }
    return SDL_strcmp(verb, "rebuild") == 0 && rename(object, game->blob_path) == 0;
}

bool play_script(const Canvas *canvas, Game *game, const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        SDL_SetError("%s cannot be read", path);
        return false;
    }
    bool is_fine = true;
    char line[256];
    for (int number = 1; is_fine && !game->is_over && fgets(line, sizeof line, file); number++) {
        char verb[sizeof line] = "";
        char object[sizeof line] = "";
        bool is_blank = sscanf(line, "%255s %255[^\r\n]", verb, object) < 1;
        is_fine = is_blank || obey(canvas, game, verb, object);
        if (!is_fine) {
            SDL_SetError("%s:%d: cannot %s %s", path, number, verb, object);
        }
    }
    fclose(file);
    return is_fine;
}
