/* A saved game is the game's own state, and then Mien's save, which carries its own checksum. */
#include "game.h"

#include <stdio.h>

typedef struct Header {
    uint64_t checksum;
    State state;
} Header;

Bytes save_world(const Game *game)
{
    uint64_t size = 0;
    mien_save(game->minds.world, MIEN_WORLD, NULL, 0, &size);
    void *data = SDL_malloc((size_t)size);
    if (!data || mien_save(game->minds.world, MIEN_WORLD, data, size, &size) != MIEN_OK) {
        SDL_free(data);
        return (Bytes){0};
    }
    return (Bytes){data, (size_t)size};
}

static bool write_save(const char *path, const State *state, Bytes world)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    Header header = {SDL_crc32(0, state, sizeof *state), *state};
    bool is_written = fwrite(&header, sizeof header, 1, file) == 1 &&
                      fwrite(world.data, world.size, 1, file) == 1;
    return fclose(file) == 0 && is_written;
}

/* Written beside the last save and then moved over it, so that a failure cannot lose that. */
void game_save(Game *game)
{
    Bytes world = save_world(game);
    char *draft = NULL;
    if (world.data && SDL_asprintf(&draft, "%s.new", game->save_path) > 0 &&
        write_save(draft, &game->state, world) && rename(draft, game->save_path) == 0) {
        say(game, TONE_PLAIN, "Saved.");
    } else {
        say(game, TONE_BAD, "Not saved: %s cannot be written.", game->save_path);
    }
    SDL_free(draft);
    SDL_free(world.data);
}

/* Gives null, or what was wrong, in which case nothing has changed. */
static const char *restore(Game *game, Bytes file)
{
    const Header *header = file.data;
    if (!header) {
        return "there is no save yet";
    }
    if (file.size < sizeof *header ||
        header->checksum != SDL_crc32(0, &header->state, sizeof header->state)) {
        return mien_status_text(MIEN_SAVE_DAMAGED);
    }
    /* The handles in the state stay good: restoring a world brings back those that it had. */
    mien_status status =
        mien_restore(game->minds.world, header + 1, file.size - sizeof *header, NULL);
    if (status != MIEN_OK) {
        return mien_status_text(status);
    }
    game->state = header->state;
    return NULL;
}

void game_load(Game *game)
{
    Bytes file = {0};
    file.data = SDL_LoadFile(game->save_path, &file.size);
    const char *problem = restore(game, file);
    SDL_free(file.data);
    if (problem) {
        say(game, TONE_BAD, "Not loaded: %s.", problem);
    } else {
        SDL_zeroa(game->log);
        SDL_zeroa(game->speeches);
        say(game, TONE_PLAIN, "Loaded.");
    }
}
