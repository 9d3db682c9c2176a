/* Turns a MIEN_SAY into words in a bubble. */
#include "game.h"

/* A bubble outlasts its line, so that there is time to find it on the map. */
#define LINGERS (3 * MIEN_SECOND / 2)

void speech_begin(Game *game, const mien_notice *notice)
{
    int speaker = figure_of(game, notice->entity);
    int listener = figure_of(game, notice->target);
    if (speaker == NOBODY) {
        return;
    }
    Speech *speech = &game->speeches[speaker];
    uint32_t size = 0;
    if (mien_line_text(game->minds.blob, notice->what, name_of(game, speaker),
                       listener == NOBODY ? NULL : name_of(game, listener), NULL, speech->text,
                       sizeof speech->text, &size) != MIEN_OK) {
        return;
    }
    speech->until = notice->time + (mien_time)(notice->detail * MIEN_SECOND) + LINGERS;
    if (listener == PLAYER) {
        say(game, TONE_PLAIN, "%s: \"%s\"", name_of(game, speaker), speech->text);
    }
}

const char *speech_of(const Game *game, int figure)
{
    const Speech *speech = &game->speeches[figure];
    return now(game) < speech->until && *speech->text ? speech->text : NULL;
}
