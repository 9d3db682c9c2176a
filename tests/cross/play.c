/* Plays a blob and prints a hash of every result. run.sh compares the platforms.
 *
 * Usage: play SIMD BLOB OUT [IN]. It writes the state that it ends in to OUT, and starts from IN,
 * which another platform wrote. Its own arithmetic is in integers, or exact. */
#include "host.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* The crowd ends in a part-filled block. */
enum { CROWD = 83, ROUNDS = 12, MOST_IDS = 1024 };

typedef struct Ids {
    mien_id ids[MOST_IDS];
    uint32_t count;
} Ids;

typedef struct Play {
    mien_world *world;
    Ids traits;
    Ids choices;
    Ids populations;
    mien_entity crowd[CROWD];
    float values[MOST_IDS][CROWD];
    uint64_t hash;
} Play;

static void list(const mien_blob *blob, mien_kind kind, Ids *ids)
{
    CHECK(mien_blob_list(blob, kind, ids->ids, MOST_IDS, &ids->count));
    CHECK(ids->count > 0 ? MIEN_OK : MIEN_NOT_FOUND);
}

static void spawn_crowd(Play *play)
{
    for (uint32_t i = 0; i < CROWD; i++) {
        mien_spawn_def def = {.size = sizeof def, .number = i, .seed = 7};
        def.population = play->populations.ids[i % play->populations.count];
        CHECK(mien_spawn_with(play->world, &def, &play->crowd[i]));
        mien_body body = {{(float)(i * 37 % 23) / 4, (float)(i * 11 % 19) / 4, 0}, {1, (float)i}};
        CHECK(mien_place(play->world, play->crowd[i], &body));
    }
}

/* A formula or a trait of ties refuses, and the refusal is a result like any other. */
static void note_status(Play *play, mien_status status)
{
    CHECK(status == MIEN_READ_ONLY || status == MIEN_WRONG_SCOPE ? MIEN_OK : status);
    play->hash = hash_bytes(play->hash, &status, sizeof status);
}

static void disturb(Play *play, uint32_t round)
{
    for (uint32_t i = 0; i < play->traits.count; i++) {
        mien_entity entity = play->crowd[(i * 7 + round * 13) % CROWD];
        float amount = (float)((int)((i * 37 + round * 101) % 200) - 80) / 128;
        note_status(play, mien_add(play->world, entity, play->traits.ids[i], amount));
    }
    const float wanted[] = {0.3f, -0.2f, 0.6f};
    for (uint32_t i = round; i + 3 <= play->traits.count; i += ROUNDS) {
        note_status(play, mien_set_together(play->world, play->crowd[i % CROWD],
                                            &play->traits.ids[i], wanted, 3, NULL));
    }
}

static void observe(Play *play, uint32_t round)
{
    for (uint32_t i = 0; i < play->traits.count; i++) {
        float *values = play->values[i];
        note_status(play,
                    mien_get_batch(play->world, play->crowd, CROWD, play->traits.ids[i], values));
        play->hash = hash_bytes(play->hash, values, sizeof play->values[i]);
    }
    for (uint32_t i = 0; i < play->choices.count; i++) {
        mien_decision decisions[CROWD];
        mien_batch batch = {.size = sizeof batch,
                            .count = CROWD,
                            .choice = play->choices.ids[i],
                            .entities = play->crowd,
                            .decisions = decisions,
                            .target = play->crowd[round]};
        CHECK(mien_choose_batch(play->world, &batch));
        play->hash = hash_bytes(play->hash, decisions, sizeof decisions);
    }
}

static mien_status step_to(Play *play, mien_time until)
{
    mien_status status = MIEN_OUTBOX_FULL;
    while (status == MIEN_OUTBOX_FULL) {
        status = mien_step_to(play->world, until);
        mien_notice notice;
        uint32_t count = 0;
        while (mien_poll(play->world, &notice, 1, &count) == MIEN_OK && count > 0) {
            play->hash = hash_bytes(play->hash, &notice, sizeof notice);
        }
    }
    return status;
}

static void run(Play *play)
{
    mien_time now = 0;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        disturb(play, round);
        bool sleeps = round % 4 == 3;
        now += sleeps ? 600 * MIEN_SECOND : 2345678;
        CHECK(sleeps ? mien_skip_to(play->world, now) : step_to(play, now));
        observe(play, round);
    }
}

static Bytes state_of(Play *play)
{
    return (Bytes){play->values, play->traits.count * sizeof play->values[0]};
}

static void start_from(Play *play, const char *path)
{
    Bytes state = read_whole(path);
    CHECK(state.size == state_of(play).size ? MIEN_OK : MIEN_BAD_ARGUMENT);
    const float *value = state.data;
    for (uint32_t i = 0; i < play->traits.count; i++) {
        for (uint32_t member = 0; member < CROWD; member++) {
            note_status(play,
                        mien_set(play->world, play->crowd[member], play->traits.ids[i], *value++));
        }
    }
    free(state.data);
}

int main(int argc, char **argv)
{
    if (argc != 4 && argc != 5) {
        fputs("Usage: play SIMD BLOB OUT [IN]\n", stderr);
        return EXIT_FAILURE;
    }
    static Play play;
    Bytes bytes = read_whole(argv[2]);
    const mien_blob *blob = NULL;
    CHECK(mien_blob_open(bytes.data, bytes.size, &blob, NULL));
    list(blob, MIEN_KIND_TRAIT, &play.traits);
    list(blob, MIEN_KIND_CHOICE, &play.choices);
    list(blob, MIEN_KIND_POPULATION, &play.populations);

    mien_world_def def = {
        .size = sizeof def, .capacity = CROWD, .seed = 42, .simd = simd_named(argv[1])};
    uint64_t size = 0;
    CHECK(mien_world_size(blob, &def, &size));
    void *memory = allocate(size);
    CHECK(mien_world_create(blob, &def, memory, size, &play.world));

    play.hash = HASH_START;
    spawn_crowd(&play);
    if (argc == 5) {
        start_from(&play, argv[4]);
    }
    run(&play);
    write_whole(argv[3], state_of(&play));
    printf("%016" PRIx64 "\n", play.hash);
    free(memory);
    free(bytes.data);
    return EXIT_SUCCESS;
}
