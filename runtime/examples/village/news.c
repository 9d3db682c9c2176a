/* Turns Mien's notices into the lines of the log. */
#include "game.h"

#include <stdio.h>

void say(Game *game, Tone tone, const char *format, ...)
{
    SDL_memmove(game->log + 1, game->log, sizeof game->log - sizeof game->log[0]);
    Line *line = &game->log[0];
    line->tone = tone;
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
    int seconds = (int)(now(game) / MIEN_SECOND);
    printf("%d:%02d %s\n", seconds / 60, seconds % 60, line->text);
}

static void tell_of_deed(Game *game, const mien_notice *notice, int target)
{
    bool is_theft = notice->what == VILLAGE_ACTION_STEAL;
    if (notice->kind == MIEN_DONE && target != NOBODY) {
        say(game, TONE_PLAIN, "You %s %s.", is_theft ? "steal from" : "help",
            name_of(game, target));
    } else if (notice->kind == MIEN_INTERRUPTED || notice->kind == MIEN_FAILED) {
        say(game, TONE_PLAIN, "You leave off before it is done.");
    }
}

static void tell_of_learning(Game *game, const mien_notice *notice, int villager, int teller)
{
    bool is_theft = notice->what == VILLAGE_ACTION_STEAL;
    Tone tone = is_theft ? TONE_BAD : TONE_GOOD;
    if (teller == NOBODY) {
        say(game, tone, "%s sees you %s.", name_of(game, villager), is_theft ? "steal" : "help");
        return;
    }
    say(game, tone, "%s tells %s that you %s.", name_of(game, teller), name_of(game, villager),
        is_theft ? "stole" : "helped");
    game->state.figures[villager].told_by = teller;
    game->state.figures[villager].told_at = notice->time;
}

static void tell_of(Game *game, const mien_notice *notice)
{
    int subject = figure_of(game, notice->entity);
    int target = figure_of(game, notice->target);
    bool is_deed = notice->what == VILLAGE_ACTION_HELP || notice->what == VILLAGE_ACTION_STEAL;
    bool is_at_player = notice->kind == MIEN_PERFORM && target == PLAYER;
    if (subject == NOBODY || subject > PLAYER) {
        return;
    }
    if (notice->kind == MIEN_SAY) {
        speech_begin(game, notice);
    } else if (is_deed && subject == PLAYER) {
        tell_of_deed(game, notice, target);
    } else if (is_deed && notice->kind == MIEN_PERCEIVED) {
        tell_of_learning(game, notice, subject, target);
    } else if (is_at_player && notice->what == VILLAGE_ACTION_GLARE) {
        say(game, TONE_BAD, "%s glares at you.", name_of(game, subject));
    } else if (is_at_player && notice->what == VILLAGE_ACTION_WAVE) {
        say(game, TONE_GOOD, "%s waves to you.", name_of(game, subject));
    }
}

void news_gather(Game *game)
{
    mien_notice notices[64];
    uint32_t count = 0;
    while (mien_poll(game->minds.world, notices, SDL_arraysize(notices), &count) == MIEN_OK &&
           count > 0) {
        for (uint32_t i = 0; i < count; i++) {
            tell_of(game, &notices[i]);
        }
    }
}
