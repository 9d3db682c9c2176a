/* Turns the game's mien_world_def into the one that a world runs by. */
#ifndef MIEN_OPTIONS_H
#define MIEN_OPTIONS_H

#include "format/view.h"

/* Gives each zero its default, and fits the room for ties and memories to what the blob can use.
 * False if an option is out of range. */
int mien_complete_def(const mien_view *view, mien_world_def *def);

#endif
