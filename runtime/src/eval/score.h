/* Scores options and behaviours. An explanation is the same code with a recorder, so it cannot
 * disagree with what the game saw. */
#ifndef MIEN_SCORE_H
#define MIEN_SCORE_H

#include "worker.h"

/* Writes down the reasons for a frame's first lane. `count` goes on past `capacity`. */
typedef struct mien_recorder {
    mien_reason *reasons;
    uint32_t capacity;
    uint32_t count;
    mien_reason heading; /* the option or behaviour that the next lines are about */
    uint32_t heading_at;
    mien_reason overflow; /* stands in for each line that there is no room for */
} mien_recorder;

void mien_open_recorder(mien_recorder *recorder, mien_reason *reasons, uint32_t capacity);

/* Each of these does nothing if the recorder is null. A score is written into the latest
 * heading. */
void mien_note_heading(mien_recorder *recorder, const mien_view *view, const mien_option *option,
                       uint32_t kind, uint32_t index, mien_entity target);
void mien_note_score(mien_recorder *recorder, float score);
void mien_note_obstacle(mien_recorder *recorder, const char *obstacle);
void mien_note_step(mien_recorder *recorder, const mien_view *view, uint32_t action,
                    mien_entity target, float cost, uint32_t repeats);
void mien_note_unmet(mien_recorder *recorder, const mien_view *view, uint32_t criterion);

/* Adds a line under the latest heading, and gives it. The recorder may not be null. */
mien_reason *mien_note_line(mien_recorder *recorder, uint32_t kind, const char *text, float input,
                            float output);

/* Multiplies each lane's score by the curve of each consideration. A lane that fails a requirement
 * gets MIEN_RULED_OUT. */
void mien_score(const mien_frame *frame, mien_span criteria, float *scores,
                mien_recorder *recorder);

/* The same for a frame of one lane, starting from a weight. */
float mien_score_one(const mien_frame *frame, mien_span criteria, float weight);

/* Writes `weight` times the curve of each consideration that has these flags. Requirements play no
 * part. */
void mien_consider(const mien_frame *frame, mien_span criteria, uint32_t flags, float weight,
                   float *scores);

/* The same for one entity and its target, with a weight of 1. It binds the group. */
float mien_appeal(mien_group *group, uint32_t self, uint32_t target, mien_span criteria,
                  uint32_t flags);

/* Scores a choice's options into the worker's `scores`, and finds the best in its `ranking`. */
void mien_score_options(const mien_frame *frame, mien_span options, mien_recorder *recorder);

/* Gives a bit for each lane that meets every requirement that has these flags. */
uint64_t mien_lanes_allowed(const mien_frame *frame, mien_span criteria, uint32_t flags);

#endif
