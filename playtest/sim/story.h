/* Tells a play in plain sentences. */
#ifndef PLAYTEST_SIM_STORY_H
#define PLAYTEST_SIM_STORY_H

#include "playtest/sim/play.h"

typedef struct Story Story;

typedef struct StoryOptions {
    void (*tell)(void *data, mien_time time, const char *sentence);
    void *data;
    bool tells_repeats; /* otherwise a sentence that keeps recurring is told less and less often */
    Slots follows;      /* tell only what these do, or have done to them; none means everyone */
} StoryOptions;

/* A sentence that happened more often than it was told. */
typedef struct Repeat {
    char *sentence;
    uint64_t times;
    uint64_t told;
    mien_time first;
    mien_time last;
    mien_time gap; /* between the last two */
} Repeat;

Story *story_new(const StoryOptions *options);
void story_free(Story *story);

Observer story_observer(Story *story);

/* Returns the sentence for a notice, which is null or empty if it is not worth telling. Free it
 * with g_free. */
char *story_sentence(const Play *play, const mien_notice *notice);

/* Returns the Repeats, the most frequent first. The story owns them, and the caller frees the
 * array. */
GPtrArray *story_repeats(const Story *story);

/* Whether either entity is followed. Both may be null. */
bool is_followed(Slots follows, const PlayEntity *one, const PlayEntity *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Story, story_free)

#endif
