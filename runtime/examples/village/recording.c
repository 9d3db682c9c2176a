/* With --record, all that the game tells Mien goes to a file, which `mien replay` can explain
 * afterwards and the editor can follow as it grows. */
#include "game.h"

enum { BUFFER_SIZE = 8 << 20 };

bool recording_open(Game *game)
{
    if (!game->recording_path) {
        return true;
    }
    game->recording = fopen(game->recording_path, "wb");
    game->recording_buffer = SDL_malloc(BUFFER_SIZE);
    if (!game->recording || !game->recording_buffer) {
        SDL_SetError("%s cannot be written", game->recording_path);
        return false;
    }
    recording_start(game);
    return true;
}

/* After a reload, the new world goes on in the same file. */
void recording_start(Game *game)
{
    if (game->recording && mien_start_recording(game->minds.world, game->recording_buffer,
                                                BUFFER_SIZE, MIEN_RECORD_ALL) != MIEN_OK) {
        say(game, TONE_BAD, "Not recording: the blob is too large for the buffer.");
    }
}

void recording_flush(Game *game)
{
    uint32_t size = 0;
    if (mien_drain_recording(game->minds.world, &size) == MIEN_RECORDING_GAP) {
        say(game, TONE_BAD, "The recording has a gap.");
    }
    if (size > 0 && (fwrite(game->recording_buffer, size, 1, game->recording) != 1 ||
                     fflush(game->recording) != 0)) {
        say(game, TONE_BAD, "Not recording: %s cannot be written.", game->recording_path);
        recording_close(game);
    }
}

void recording_close(Game *game)
{
    mien_stop_recording(game->minds.world);
    if (game->recording) {
        fclose(game->recording);
    }
    SDL_free(game->recording_buffer);
    game->recording = game->recording_buffer = NULL;
}
