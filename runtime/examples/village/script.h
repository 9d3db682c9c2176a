/* Plays the game from a file, as fast as it will go, for tests and screenshots. A line is one of:
 *
 *     press KEY    hold KEY    release KEY    with SDL's name for the key, such as F5 or Left
 *     point X Y                               moves the mouse, in pixels
 *     wait SECONDS
 *     photograph FILE.bmp
 *     rebuild FILE                            moves it over the blob, as `mien compile` does */
#ifndef VILLAGE_SCRIPT_H
#define VILLAGE_SCRIPT_H

#include "view.h"

/* On failure, SDL_GetError says why. */
bool play_script(const Canvas *canvas, Game *game, const char *path);

#endif
