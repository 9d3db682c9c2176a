/* Turns the game's mien_world_def into the one that a world runs by. */
#ifndef MIEN_OPTIONS_H
#define MIEN_OPTIONS_H

#include "format/view.h"

/* Gives each zero its default, and fits the room for ties and memories to what the blob can use.
 * False if an option is out of range. */
int mien_complete_def(const mien_view *view, mien_world_def *def);

/* How many events the rules on one event may send, for each entity that it reaches. */
uint64_t mien_most_answers(const mien_view *view, uint32_t event);

/* These take a def that is complete. */
uint32_t mien_tie_capacity(const mien_view *view, const mien_world_def *def);

/* How many slots there are for absentees, besides those that the living leave free. */
uint32_t mien_spare_slots(const mien_view *view, const mien_world_def *def);

#endif
