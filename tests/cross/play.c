/* Runs a town for a long while and prints a hash of the state that it ends in, and of all that was
 * seen in the second half. run.sh compares the platforms.
 *
 * Usage: play SIMD BLOB SECONDS write|read STATE. It plays the first half of the seconds and writes
 * the state, or reads one that another platform wrote; then it plays the second half. After
 * writing, it records that half in STATE.mrec, and saves its end in STATE.end. */
#include "town.h"

#include <inttypes.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The crowd ends in a part-filled block. */
enum { CROWD = 83, ROUNDS = 12, MOST_IDS = 1024 };

typedef struct Ids {
    mien_id ids[MOST_IDS];
    uint32_t count;
} Ids;

typedef struct Play {
    Town town;
    mien_world *world;
    const mien_entity *crowd;
    Ids traits;
    Ids choices;
    Ids populations;
    Ids statuses;
    long seconds;
    uint64_t hash;
} Play;

static void list(const mien_blob *blob, mien_kind kind, Ids *ids)
{
    uint32_t count = 0;
    CHECK(mien_blob_list(blob, kind, ids->ids, MOST_IDS, &count));
    for (uint32_t i = 0; i < count; i++) {
        mien_info info = {.size = sizeof info};
        CHECK(mien_blob_describe(blob, kind, ids->ids[i], &info));
        ids->ids[ids->count] = info.id;
        ids->count += !(info.flags & MIEN_IS_OF_TIES);
    }
    CHECK(ids->count > 0 || kind == MIEN_KIND_STATUS ? MIEN_OK : MIEN_NOT_FOUND);
}

/* One question in five gets no answer, so that the fact's formula stands in. */
static float answer_fact(void *user, mien_id fact, mien_entity who, mien_entity whom)
{
    (void)user;
    uint32_t draw = town_draw(fact, (uint64_t)who << 32 | whom, 500);
    return draw < 400 ? (float)draw / 8 : NAN;
}

/* The stall and the places. */
static mien_entity supply_candidate(void *user, mien_id behaviour, mien_entity who, uint32_t index)
{
    (void)behaviour;
    (void)who;
    const Town *town = user;
    return STALL + index < town->first_villager ? town->handles[STALL + index] : 0;
}

/* Each round one villager makes way for a draw from some other population. */
static void take_in_stranger(Play *play, uint32_t round)
{
    uint32_t index = play->town.first_villager + round;
    mien_spawn_def def = {.size = sizeof def, .number = round, .seed = 7, .key = index + 1};
    def.population = play->populations.ids[round % play->populations.count];
    CHECK(mien_despawn(play->world, play->town.handles[index]));
    CHECK(mien_spawn_with(play->world, &def, &play->town.handles[index]));
}

/* A formula refuses, as do sets across scopes, and a refusal is a result like any other. */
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
    for (uint32_t i = 0; i < play->statuses.count; i++) {
        mien_status_def def = {.size = sizeof def, .status = play->statuses.ids[i], .by = 1};
        def.entity = play->crowd[(i * 5 + round * 11) % CROWD];
        def.strength = 0.3f * (float)(round + 1);
        note_status(play, mien_apply_status(play->world, &def));
    }
    const float wanted[] = {0.3f, -0.2f, 0.6f};
    for (uint32_t i = round; i + 3 <= play->traits.count; i += ROUNDS) {
        note_status(play, mien_set_together(play->world, play->crowd[i % CROWD],
                                            &play->traits.ids[i], wanted, 3, NULL));
    }
}

/* The structs hold pointers, so only their numbers are hashed. */
static void observe_one(Play *play, mien_entity entity)
{
    static mien_part parts[MOST_IDS];
    static mien_highlight highlights[MOST_IDS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < play->traits.count; i++) {
        CHECK(mien_parts(play->world, entity, 0, play->traits.ids[i], parts, MOST_IDS, &count));
        for (uint32_t p = 0; p < count; p++) {
            play->hash = hash_bytes(play->hash ^ parts[p].id ^ (uint64_t)parts[p].left,
                                    &parts[p].amount, sizeof parts[p].amount);
        }
    }
    CHECK(mien_describe_mind(play->world, entity, 3, highlights, MOST_IDS, &count));
    for (uint32_t i = 0; i < count; i++) {
        play->hash = hash_bytes(play->hash ^ highlights[i].id ^ highlights[i].target,
                                &highlights[i].strength, sizeof highlights[i].strength);
    }
}

static void observe(Play *play, uint32_t round)
{
    observe_one(play, play->crowd[round * 11 % CROWD]);
    for (uint32_t i = 0; i < play->traits.count; i++) {
        float values[CROWD];
        CHECK(mien_get_batch(play->world, play->crowd, CROWD, play->traits.ids[i], values));
        play->hash = hash_bytes(play->hash, values, sizeof values);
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

static void run(Play *play, uint32_t first_round, uint32_t end_round)
{
    for (uint32_t round = first_round; round < end_round; round++) {
        take_in_stranger(play, round);
        disturb(play, round);
        for (long second = 0; second < play->seconds / ROUNDS; second++) {
            town_pass_second(&play->town);
        }
        observe(play, round);
        if (round % 4 == 3) {
            mien_time now = 0;
            CHECK(mien_now(play->world, &now));
            mien_status status = MIEN_OUTBOX_FULL;
            while (status == MIEN_OUTBOX_FULL) {
                status = mien_skip_to(play->world, now + 600 * MIEN_SECOND);
                town_poll(&play->town);
            }
            CHECK(status);
        }
    }
}

static void reach_halfway(Play *play, bool writes, const char *path)
{
    if (writes) {
        town_populate(&play->town);
        run(play, 0, ROUNDS / 2);
    }
    Bytes state = writes ? town_state(&play->town) : read_whole(path);
    if (writes) {
        write_whole(path, state);
    } else {
        town_load(&play->town, state);
    }
    free(state.data);
}

static void write_beside(const char *state, const char *suffix, Bytes bytes)
{
    char path[FILENAME_MAX];
    (void)snprintf(path, sizeof path, "%s.%s", state, suffix);
    write_whole(path, bytes);
    free(bytes.data);
}

static void record_second_half(Play *play, const char *state)
{
    enum { BUFFER_SIZE = 8 << 20 };
    void *buffer = allocate(BUFFER_SIZE);
    uint32_t size = 0;
    CHECK(mien_start_recording(play->world, buffer, BUFFER_SIZE, MIEN_RECORD_ALL));
    run(play, ROUNDS / 2, ROUNDS);
    CHECK(mien_drain_recording(play->world, &size));
    CHECK(mien_stop_recording(play->world));
    write_beside(state, "mrec", (Bytes){buffer, size});
    write_beside(state, "end", town_save(&play->town, MIEN_WORLD));
}

int main(int argc, char **argv)
{
    if (argc != 6) {
        fputs("Usage: play SIMD BLOB SECONDS write|read STATE\n", stderr);
        return EXIT_FAILURE;
    }
    static Play play;
    Bytes bytes = read_whole(argv[2]);
    const mien_blob *blob = NULL;
    CHECK(mien_blob_open(bytes.data, bytes.size, &blob, NULL));
    list(blob, MIEN_KIND_TRAIT, &play.traits);
    list(blob, MIEN_KIND_CHOICE, &play.choices);
    list(blob, MIEN_KIND_POPULATION, &play.populations);
    list(blob, MIEN_KIND_STATUS, &play.statuses);
    mien_world_def def = {.seed = 42, .simd = simd_named(argv[1]), .notices = MIEN_POST_ALL};
    play.town = town_plan(blob, def, CROWD);
    play.world = play.town.world;
    play.crowd = play.town.handles + play.town.first_villager;
    CHECK(mien_set_fact_source(play.world, answer_fact, NULL));
    CHECK(mien_set_candidate_source(play.world, supply_candidate, &play.town));

    play.seconds = strtol(argv[3], NULL, 10);
    bool writes = strcmp(argv[4], "write") == 0;
    reach_halfway(&play, writes, argv[5]);
    play.hash = play.town.notice_hash = HASH_START;
    if (writes) {
        record_second_half(&play, argv[5]);
    } else {
        run(&play, ROUNDS / 2, ROUNDS);
    }
    Bytes state = town_state(&play.town);
    play.hash = hash_bytes(play.hash ^ play.town.notice_hash, state.data, state.size);
    CHECK(play.town.notice_counts[MIEN_START] > 0 ? MIEN_OK : MIEN_NOT_FOUND);
    printf("%016" PRIx64 "\n", play.hash);
    free(state.data);
    town_free(&play.town);
    free(bytes.data);
    return EXIT_SUCCESS;
}
