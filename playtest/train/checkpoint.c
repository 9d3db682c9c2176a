/* Saves a training between two rounds as bytes, and restores it. The bytes are raw structs, so only
 * the same build can read them. */
#include "config.h"
#include "playtest/train/training_private.h"
#include "runtime/src/format/maths.h"

#define MAGIC "mien checkpoint"

typedef struct Header {
    char magic[sizeof MAGIC];
    uint64_t checksum; /* of all that follows */
    uint64_t fingerprint;
    uint64_t steps;
    uint64_t rounds;
    History history;
    AgentStats stats;
} Header;

/* Hashes everything that the result depends on. The blob's checksum is not enough, since it holds
 * neither the training's settings nor the scenarios' layout. */
static uint64_t fingerprint_of(const Training *training)
{
    const TrainingProgress *progress = &training->progress;
    uint64_t key = ((const mien_header *)training->original->blob)->checksum;
    key = mien_mix(key, mien_id_of(PROJECT_VERSION));
    key = mien_mix(mien_mix(key, progress->seed), progress->wanted);
    key = mien_mix(key, named_fingerprint(&progress->policy->named));
    FOR_EACH (const Lesson, lesson, progress->policy->lessons) {
        for (const Scenario *scenario = lesson->scenario; scenario; scenario = scenario->like) {
            key = mien_mix(key, named_fingerprint(&scenario->named));
        }
    }
    return key;
}

typedef struct Part {
    void *data;
    size_t size;
} Part;

enum { PARTS = 4 };

/* Lists the arrays that follow the header, for this many rounds. Returns the size of the whole
 * checkpoint. */
static size_t list_parts(const Training *training, size_t rounds, Part *parts)
{
    const TrainingProgress *progress = &training->progress;
    size_t weights = training->agent.weight_count * sizeof(float);
    parts[0] = (Part){training->agent.weights, weights};
    parts[1] = (Part){training->agent.moments, 2 * weights};
    parts[2] = (Part){progress->curve->data, rounds * sizeof(Round)};
    parts[3] = (Part){progress->earned->data, rounds * progress->reward_count * sizeof(double)};
    return sizeof(Header) + parts[0].size + parts[1].size + parts[2].size + parts[3].size;
}

static uint64_t checksum_of(const uint8_t *bytes, size_t size)
{
    size_t start = offsetof(Header, fingerprint);
    return mien_checksum(bytes + start, size - start);
}

GBytes *training_checkpoint(const Training *training)
{
    const TrainingProgress *progress = &training->progress;
    Part parts[PARTS];
    size_t size = list_parts(training, progress->curve->len, parts);
    Header *header = g_malloc(size);
    *header = (Header){MAGIC,
                       0,
                       fingerprint_of(training),
                       progress->steps,
                       progress->curve->len,
                       training->history,
                       training->agent.stats};
    uint8_t *at = (uint8_t *)(header + 1);
    for (const Part *part = parts; part < parts + PARTS && part->size > 0; part++) {
        memcpy(at, part->data, part->size);
        at += part->size;
    }
    header->checksum = checksum_of((const uint8_t *)header, size);
    return g_bytes_new_take(header, size);
}

bool is_checkpoint(GBytes *bytes)
{
    size_t size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    return size >= sizeof MAGIC && memcmp(data, MAGIC, sizeof MAGIC) == 0;
}

bool training_resume(Training *training, GBytes *checkpoint)
{
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(checkpoint, &size);
    Header header;
    Part parts[PARTS];
    if (size < sizeof header || !is_checkpoint(checkpoint)) {
        return false;
    }
    memcpy(&header, bytes, sizeof header);
    if (header.rounds > size || (header.rounds == 0) != (header.steps == 0) ||
        list_parts(training, header.rounds, parts) != size ||
        header.checksum != checksum_of(bytes, size) ||
        header.fingerprint != fingerprint_of(training)) {
        return false;
    }
    TrainingProgress *progress = &training->progress;
    progress->steps = header.steps;
    training->history = header.history;
    training->agent.stats = header.stats;
    g_array_set_size(progress->curve, (guint)header.rounds);
    g_array_set_size(progress->earned, (guint)header.rounds * progress->reward_count);
    list_parts(training, header.rounds, parts);
    const uint8_t *at = bytes + sizeof header;
    for (const Part *part = parts; part < parts + PARTS && part->size > 0; part++) {
        memcpy(part->data, at, part->size);
        at += part->size;
    }
    return true;
}
