/* Lines are the options of a choice that can be said. This decides which of them a speaker may say
 * now, and keeps track of those that have been. mind/say.h says them aloud. */
#ifndef MIEN_LINES_H
#define MIEN_LINES_H

#include "score.h"

/* As mien_score_options, for a frame of one lane and a choice of lines. It rules out those that
 * were said too lately, and those that a more specific line beats. */
void mien_score_lines(const mien_frame *frame, const mien_choice *choice, mien_recorder *recorder);

/* The line that an option is, or MIEN_NONE if it is none or is a silence. */
uint32_t mien_spoken_line(const mien_view *view, mien_id option);

/* Counts the option with this id as said: its cooldowns start, and it may not follow itself. */
void mien_use_line(mien_world *world, uint32_t slot, mien_id option);

/* When a cooldown is over for one speaker. The slot `nobody` has those that a group shares. */
static inline mien_time *mien_line_cooldowns_of(const mien_world *world, uint32_t slot)
{
    return world->line_cooldowns + (size_t)slot * mien_count(world->view, MIEN_COOLDOWNS);
}

/* A speaker's latest line, and then its latest of each choice. Each is an index plus one. */
static inline uint32_t *mien_last_lines_of(const mien_world *world, uint32_t slot)
{
    return world->last_lines + (size_t)slot * world->last_line_width;
}

#endif
