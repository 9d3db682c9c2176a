/* What the files that write a trace share. */
#ifndef PLAYTEST_TRACE_WRITE_WRITER_PRIVATE_H
#define PLAYTEST_TRACE_WRITE_WRITER_PRIVATE_H

#include "playtest/trace/pack/packer.h"
#include "playtest/trace/write/writer.h"

/* An entity's number in the trace. */
static inline int64_t entity_number(const PlayEntity *entity)
{
    return entity ? (int64_t)entity->number : NOBODY_NUMBER;
}

static inline int64_t handle_number(const Play *play, mien_entity handle)
{
    return handle == MIEN_WORLD ? WORLD_NUMBER : entity_number(play_entity(play, handle));
}

static inline int64_t line_of(Place place)
{
    return place_position(place).line;
}

/* content.c: writes everything that is known before the play starts. Returns a table from each
 * Behaviour and line to the number of its first criterion. Wants are numbered after its criteria.
 */
GHashTable *trace_write_content(Database *database, const Play *play);
void trace_write_entity(Database *database, const PlayEntity *entity);

/* decisions.c: the Observer's on_decision. */
void trace_on_decision(void *data, Play *play, const PlayEntity *entity);

/* lines.c: the Observer's on_saying, and what must follow the row of each MIEN_SAY. */
void trace_on_saying(void *data, Play *play, const Saying *saying);
void trace_note_line_said(TraceWriter *writer, const Play *play, const mien_notice *notice);

/* writer.c: writes the content, unless that has been done. */
void trace_begin(TraceWriter *writer, Play *play);

/* parts.c: writes what the traits that a criterion reads are made of. */
typedef struct ReasonPlace {
    int64_t candidate;
    int64_t position;
    mien_entity self;
    mien_entity target;
    bool is_chosen; /* if not, only traits that statuses modify are written */
} ReasonPlace;

void trace_write_parts(Packer *packer, Play *play, const Criterion *criterion, ReasonPlace at);

/* minds.c: a key may be that of someone who has left, and so has no handle. */
int64_t number_with_key(const Play *play, mien_key key);

/* prune.c: deletes everything that is not needed to show the play from `time` on. */
void trace_prune(Database *database, mien_time time);

/* minds.c: samples what characters would choose, and what they remember. */
typedef struct MindSampler MindSampler;

MindSampler *mind_sampler_new(Database *database, Packer *packer, const Play *play);
void mind_sampler_free(MindSampler *sampler);
void mind_sampler_take(MindSampler *sampler, Play *play, const PlayEntity *entity);

/* samples.c: samples traits, ties and positions, and writes those that have changed. */
typedef struct Sampler Sampler;

Sampler *sampler_new(Database *database, Packer *packer, const Play *play);
void sampler_free(Sampler *sampler);

/* Samples an entity's traits, ties and mind, or with null the world's traits. */
void sampler_take(Sampler *sampler, Play *play, const PlayEntity *entity);
/* Samples the walls if any has risen or fallen, and everyone's position. */
void sampler_take_walls(Sampler *sampler, const Play *play);
void sampler_take_poses(Sampler *sampler, const Play *play);
void sampler_note_leaving(Sampler *sampler, const Play *play, const PlayEntity *entity);

struct TraceWriter {
    Database *database;
    Packer *packer;
    mien_time wanted_interval;
    int64_t most_bytes; /* zero for no bound */
    mien_time start_time;
    mien_time next_sample;
    uint64_t samples_taken;
    gint64 next_commit;
    int64_t last_notice;
    int64_t last_candidate;
    int64_t notice_at_size_check;
    GArray *reasons;
    GArray *line_reasons;

    /* These depend on the content. They are zero until the play begins, and renewed on a reload. */
    mien_time interval;
    uint32_t turns; /* how many samples it takes to cover everyone; above 1 in a crowd */
    uint32_t entity_room;
    Sampler *sampler;
    GHashTable *first_criteria;
    /* for each entity, when to score it if it has decided nothing by then */
    mien_time *next_idle_scoring;
};

#endif
