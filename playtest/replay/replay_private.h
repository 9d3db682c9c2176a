/* What the files that make up a Replay share. */
#ifndef PLAYTEST_REPLAY_REPLAY_PRIVATE_H
#define PLAYTEST_REPLAY_REPLAY_PRIVATE_H

#include "playtest/replay/answers.h"
#include "playtest/replay/replay.h"
#include "playtest/sim/play_private.h"

/* Something that the recording's hashes cover. A `kind` of zero is the answer to a choice. */
typedef struct Decision {
    mien_notice_kind kind;
    mien_id what;
    mien_entity entity;
    mien_entity target;
} Decision;

struct Replay {
    ReplayOptions options;
    ReplayProgress progress;
    Divergence divergence;
    Pool *pool;

    Recording *recording; /* null for a save */
    const Chunk *chunk;
    const Record *next;
    Answers *answers;
    uint32_t version; /* of the runtime that made the recording */
    bool is_after_gap;
    bool follows_on; /* nothing is missing between the last chunk and this one */
    /* The world is not as the game's was. So its outbox fills at other times, and its ticks may
     * stop elsewhere: only the game's clock is followed, and not each of its steps and polls. */
    bool is_adrift;

    /* A scenario is made up for the observers, and its cast grows as the game spawns. */
    Play play;
    Scenario scenario;
    GHashTable *slots;       /* from each key that has been seen to its slot */
    GHashTable *copies;      /* from a definition's id to how many have been named after it */
    Compilation *decompiled; /* the content, if its source is not at hand */
    mien_world_def def;
    mien_time next_beat;

    GPtrArray *notices; /* those of the call under way */
    uint64_t event_offset;
    uint64_t last_event;
    GArray *decisions;    /* since the last step ended */
    GHashTable *answered; /* the last answer that each entity gave to each choice */
};

/* cast.c */

void cast_init(Replay *replay, const char *name);
void cast_clear(Replay *replay);

/* These follow an entity's arrival, a change to its body or its control, and its leaving. */
void cast_admit(Replay *replay, mien_entity handle);
void cast_update(Replay *replay, mien_entity handle);
void cast_dismiss(Replay *replay, mien_entity handle);

/* Finds who is there, and what each is doing, after a whole world has been restored. */
void cast_renew(Replay *replay);

/* notices.c */

/* Has the world tell the replay of its notices and lines. */
void notices_watch(Replay *replay);

/* Passes on the notices of a call. Where they name no cause, `cause` stands in, unless it is null.
 */
void notices_dispatch(Replay *replay, const char *cause);
void notices_pass_on(Replay *replay, mien_notice notice);

/* Takes notices out of the outbox, as the game did. */
void notices_poll(Replay *replay, uint64_t count);

/* calls.c: makes any call that does not pass time. False if a save in it cannot be restored. */
bool calls_make(Replay *replay, const Record *record, GError **error);

/* steps.c */

/* `stop` is the check that says where the game's call stopped. */
void steps_pass_time(Replay *replay, const Record *record, const Record *stop);
void steps_check(Replay *replay, const Record *check);
void steps_mark_beat(Replay *replay);

/* A sentence for each of `decisions`. */
GPtrArray *steps_describe_decisions(const Replay *replay);

/* worlds.c */

bool worlds_take_keyframe(Replay *replay, const Record *keyframe, GError **error);

/* Follows a call of mien_restore by the game. */
bool worlds_load(Replay *replay, RecordArray save, GError **error);

/* Sets the error for a record that has a good checksum, and still cannot be played. */
bool refuse_record(const Replay *replay, const char *cause, GError **error);

#endif
