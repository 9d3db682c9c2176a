/* A few hundred minds with rich content: one story however it is run, and nobody left hanging. */
#include "tests/support/minds.h"

enum { CROWD = 210, WORKERS = 3, TURNS = 16, STALL_CAPACITY = 2 };

#define TURN (MIEN_SECOND / 3)

typedef enum Sharing { UNSHARED, SHUFFLED, THREADED, EXPLAINED } Sharing;

typedef struct Manner {
    mien_world_def def;
    int frames; /* a second; negative for ragged ones, and zero for one a turn */
    Sharing sharing;
} Manner;

typedef struct Crowd {
    Scene scene;
    Manner manner;
    GRand *game;   /* for what the game does, which is the same in every manner */
    GRand *jitter; /* for what must not matter */
    mien_entity entities[CROWD];
    mien_body bodies[CROWD];
    uint32_t predictions;
} Crowd;

static void spawn(Crowd *crowd, uint32_t i)
{
    const char *name = i == 0 ? "tom" : i == 1 ? "ann" : i % 10 == 2 ? "booth" : NULL;
    mien_spawn_def def = {sizeof def, i, mien_id_of(name), name ? 0 : mien_id_of("crowd"),
                          .key = i < 2 ? 0 : i};
    expect_that(mien_spawn_with(crowd->scene.world, &def, &crowd->entities[i]) == MIEN_OK, "spawn");
    for (int axis = 0; axis < 2; axis++) {
        crowd->bodies[i].position[axis] = (float)g_rand_double_range(crowd->game, -45, 45);
    }
    mien_place(crowd->scene.world, crowd->entities[i], &crowd->bodies[i]);
}

/* ---- The game ------------------------------------------------------------------------------- */

static void walk(Crowd *crowd, uint32_t i)
{
    mien_activity doing = activity_of(crowd->scene, crowd->entities[i]);
    for (uint32_t other = 0; doing.stage == MIEN_START && other < CROWD; other++) {
        for (int axis = 0; crowd->entities[other] == doing.target && axis < 2; axis++) {
            float way = crowd->bodies[other].position[axis] - crowd->bodies[i].position[axis];
            crowd->bodies[i].facing[axis] = way;
            crowd->bodies[i].position[axis] += CLAMP(way, -3, 3);
        }
    }
    mien_place(crowd->scene.world, crowd->entities[i], &crowd->bodies[i]);
}

static void meddle(Crowd *crowd, uint32_t i)
{
    mien_world *world = crowd->scene.world;
    mien_entity entity = crowd->entities[i];
    mien_entity other = crowd->entities[g_rand_int_range(crowd->game, 0, CROWD)];
    mien_event_def insult = {sizeof insult, 0, mien_id_of("insult"), entity, .target = other};
    uint32_t pick = (uint32_t)g_rand_int_range(crowd->game, 0, 4);
    switch (g_rand_int_range(crowd->game, 0, 100)) {
    case 0:
        mien_despawn(world, entity);
        spawn(crowd, i);
        break;
    case 1:
        mien_set_pace(world, entity, pick);
        break;
    case 2:
        mien_set_control(world, entity, pick);
        break;
    case 3:
        mien_emit(world, &insult);
        break;
    case 4:
        mien_force(world, entity, mien_id_of(pick % 2 ? "chat" : "sit"), other);
        break;
    case 5:
    case 6:
        mien_report(world, entity, activity_of(crowd->scene, entity).action, MIEN_PERFORM + pick);
        break;
    default:
        walk(crowd, i);
    }
    poll_all(crowd->scene);
}

/* ---- Stepping ------------------------------------------------------------------------------- */

typedef struct Share {
    mien_world *world;
    uint32_t worker;
    uint32_t jobs;
} Share;

static void *think_share(void *data)
{
    const Share *share = data;
    for (uint32_t job = share->worker; job < share->jobs; job += WORKERS) {
        mien_think(share->world, share->worker, job, 1);
    }
    return NULL;
}

static void think_on_threads(mien_world *world, uint32_t jobs)
{
    Share shares[WORKERS];
    GThread *threads[WORKERS];
    uint32_t count = MIN(jobs, WORKERS);
    for (uint32_t i = 0; i < count; i++) {
        shares[i] = (Share){world, i, jobs};
        threads[i] = g_thread_new("think", think_share, &shares[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        g_thread_join(threads[i]);
    }
}

/* Finishes the tick, and holds each start that a decision led to against its explanation. */
static void commit_as_explained(Crowd *crowd, uint32_t jobs)
{
    Scene scene = crowd->scene;
    mien_entity deciders[CROWD];
    mien_activity choices[CROWD];
    uint32_t count = 0;
    mien_think(scene.world, 0, 0, jobs);
    mien_deciders(scene.world, deciders, CROWD, &count);
    for (uint32_t i = 0; i < count; i++) {
        mien_explain_mind(scene.world, deciders[i], &choices[i], NULL, 0, &(uint32_t){0});
        expect_that(choices[i].action != 0, "a decider would start nothing");
    }
    guint from = scene.notices->len;
    run_for(scene, 0);
    for (; from < scene.notices->len; from++) {
        const mien_notice *start = &g_array_index(scene.notices, mien_notice, from);
        bool is_foreseen = start->kind != MIEN_START;
        for (uint32_t i = 0; i < count; i++) {
            is_foreseen |= deciders[i] == start->entity && choices[i].action == start->what &&
                           choices[i].target == start->target && choices[i].cause == start->cause &&
                           choices[i].score == start->value;
        }
        expect_that(is_foreseen, "a start was not what its explanation chose");
        crowd->predictions += start->kind == MIEN_START;
    }
}

static void think(Crowd *crowd, uint32_t jobs)
{
    if (crowd->manner.sharing == THREADED) {
        think_on_threads(crowd->scene.world, jobs);
    } else if (crowd->manner.sharing == EXPLAINED) {
        commit_as_explained(crowd, jobs);
    }
    /* At random, so that some jobs are done twice and some are left. */
    for (uint32_t i = 0; crowd->manner.sharing == SHUFFLED && i < jobs; i++) {
        mien_think(crowd->scene.world, g_rand_int(crowd->jitter) % WORKERS,
                   g_rand_int(crowd->jitter) % jobs, 1);
    }
}

static void step_to(Crowd *crowd, mien_time until)
{
    uint32_t jobs = 0;
    mien_status status = MIEN_OUTBOX_FULL;
    while (status == MIEN_OUTBOX_FULL || jobs > 0) {
        status = mien_advance(crowd->scene.world, until, &jobs);
        poll_all(crowd->scene);
        if (jobs > 0) {
            think(crowd, jobs);
        }
    }
}

static void pass_turn(Crowd *crowd, mien_time until)
{
    int frames = crowd->manner.frames;
    for (mien_time now = time_in(crowd->scene); now < until;) {
        mien_time frame = frames > 0 ? MIEN_SECOND / frames : TURN;
        now += frames < 0 ? g_rand_int_range(crowd->jitter, 0, 40000) : frame;
        step_to(crowd, MIN(now, until));
        /* Reading changes nothing. */
        trait_of(crowd->scene, crowd->entities[g_rand_int(crowd->jitter) % CROWD], "feel.anger");
    }
}

static int32_t wall_down_the_middle(G_GNUC_UNUSED void *user, const float *from, const float *to)
{
    return (from[0] < 0) == (to[0] < 0);
}

/* Null if this processor cannot. */
static Crowd *play(const mien_blob *blob, Manner manner, int seed)
{
    mien_world_def *def = &manner.def;
    g_auto(OwnedWorld) trial = {0};
    if (owned_world_init(&trial, blob, &(mien_world_def){sizeof *def, .simd = def->simd})) {
        return NULL;
    }
    def->capacity = CROWD;
    def->workers = WORKERS;
    def->seed = (uint64_t)seed;
    def->field_of_view = 200;
    /* With two ticks to a beat, each has several jobs. */
    def->tick = seed % 2 ? 0 : MIEN_SECOND / 8;
    Crowd *crowd = scratch_keep(g_new0(Crowd, 1), g_free);
    *crowd = (Crowd){scene_from(blob, *def), manner, scratch_random(seed),
                     .jitter = scratch_random(seed + 99)};
    mien_set_sight_test(crowd->scene.world, wall_down_the_middle, NULL);
    for (uint32_t i = 0; i < CROWD; i++) {
        spawn(crowd, i);
    }
    for (int turn = 1; turn <= TURNS; turn++) {
        pass_turn(crowd, turn * TURN);
        for (uint32_t i = 0; i < CROWD; i++) {
            meddle(crowd, i);
        }
    }
    return crowd;
}

/* ---- Comparing ------------------------------------------------------------------------------ */

static void append_ties(GByteArray *state, Scene scene, mien_entity entity)
{
    g_autoptr(GArray) ties = catalog_ties(scene.world, entity);
    const mien_key *keys = (void *)ties->data;
    uint32_t count = ties->len;
    g_byte_array_append(state, (void *)keys, count * (guint)sizeof *keys);
    for (uint32_t i = 0; i < count; i++) {
        mien_entity other = 0;
        mien_entity_of(scene.world, keys[i], &other);
        float goodwill = tie_of(scene, entity, other, "amity.goodwill");
        g_byte_array_append(state, (void *)&goodwill, sizeof goodwill);
    }
}

static GBytes *state_of(const Crowd *crowd)
{
    static const char *const traits[] = {"feel.anger", "feel.hunger", "m.gold", "stock.bread",
                                         "clock.unrest"};
    GByteArray *state = g_byte_array_new();
    for (int i = 0; i < CROWD; i++) {
        for (size_t t = 0; t < G_N_ELEMENTS(traits); t++) {
            float value = trait_of(crowd->scene, crowd->entities[i], traits[t]);
            g_byte_array_append(state, (void *)&value, sizeof value);
        }
        mien_activity doing = activity_of(crowd->scene, crowd->entities[i]);
        const GArray *beliefs = beliefs_of(crowd->scene, crowd->entities[i]);
        g_byte_array_append(state, (void *)&doing, sizeof doing);
        g_byte_array_append(state, (void *)beliefs->data,
                            beliefs->len * (guint)sizeof(mien_belief));
        append_ties(state, crowd->scene, crowd->entities[i]);
    }
    return scratch_keep(g_byte_array_free_to_bytes(state), (GDestroyNotify)g_bytes_unref);
}

static GBytes *notices_of(const Crowd *crowd, uint32_t kinds)
{
    GByteArray *bytes = g_byte_array_new();
    for (guint i = 0; i < crowd->scene.notices->len; i++) {
        const mien_notice *notice = &g_array_index(crowd->scene.notices, mien_notice, i);
        g_byte_array_append(bytes, (const void *)notice,
                            kinds >> notice->kind & 1 ? sizeof *notice : 0);
    }
    return scratch_keep(g_byte_array_free_to_bytes(bytes), (GDestroyNotify)g_bytes_unref);
}

static const Manner manners[] = {
    {.frames = 30},
    {.frames = 60},
    {.frames = 144},
    {.frames = -1},
    {.def.simd = MIEN_SIMD_NONE},
    {.def.simd = MIEN_SIMD_SSE2},
    {.def.simd = MIEN_SIMD_AVX2},
    {.def.simd = MIEN_SIMD_AVX512},
    {.def.outbox = 1},
    {.def.notices = MIEN_POST_ACTIONS},
    {.def.notices = KIND(LOST)},
    {.sharing = SHUFFLED},
    {.sharing = THREADED},
    {.sharing = EXPLAINED},
};

TEST_EACH(the_story_and_the_final_state_are_the_same_however_it_is_run, 2)
{
    const mien_blob *blob = blob_of(try_file(EVERYTHING));
    const Crowd *plain = play(blob, (Manner){.frames = 0}, _i);
    for (uint32_t kind = MIEN_START; kind <= MIEN_CHANGE; kind++) {
        ck_assert_msg(kind == MIEN_LOST || count_notices(plain->scene, kind) >= 10,
                      "only %u notices of kind %u", count_notices(plain->scene, kind), kind);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(manners); i++) {
        const Crowd *other = play(blob, manners[i], _i);
        if (!other) {
            ck_assert_uint_gt(manners[i].def.simd, MIEN_SIMD_NONE);
            continue;
        }
        uint32_t kinds = manners[i].def.notices ? manners[i].def.notices : MIEN_POST_ALL;
        ck_assert_msg(g_bytes_equal(notices_of(plain, kinds), notices_of(other, MIEN_POST_ALL)),
                      "manner %zu tells another story", i);
        ck_assert_msg(g_bytes_equal(state_of(plain), state_of(other)), "manner %zu ends apart", i);
        ck_assert(manners[i].sharing != EXPLAINED || other->predictions > 500);
    }
}

/* Follows one notice in `open`, which maps each busy entity to its START or JOIN. */
static void follow(GHashTable *open, const mien_notice *notice)
{
    void *key = GUINT_TO_POINTER(notice->entity);
    const mien_notice *begun = g_hash_table_lookup(open, key);
    if (notice->kind <= MIEN_JOIN) {
        expect_that(!begun, "one action began inside another");
        g_hash_table_insert(open, key, (void *)notice);
    } else if (notice->kind <= MIEN_INTERRUPTED) {
        expect_that(begun && begun->what == notice->what && begun->target == notice->target,
                    "a notice of kind %u follows no start", notice->kind);
        if (notice->kind != MIEN_PERFORM) {
            g_hash_table_remove(open, key);
        }
    }
}

static int users_of(GHashTable *open, mien_entity target)
{
    int users = 0;
    GHashTableIter each;
    void *notice = NULL;
    for (g_hash_table_iter_init(&each, open); g_hash_table_iter_next(&each, NULL, &notice);) {
        users += ((const mien_notice *)notice)->target == target;
    }
    return users;
}

TEST_EACH(every_start_ends_no_stall_is_overfull_and_no_place_is_leaked, 4)
{
    Crowd *crowd = play(blob_of(try_file(EVERYTHING)), (Manner){.frames = 0}, _i + 2);
    Scene scene = crowd->scene;
    for (int i = 0; i < CROWD; i++) {
        mien_set_control(scene.world, crowd->entities[i], MIEN_CONTROLLED);
    }
    run_for(scene, 130);
    g_autoptr(GHashTable) open = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < scene.notices->len; i++) {
        const mien_notice *notice = &g_array_index(scene.notices, mien_notice, i);
        follow(open, notice);
        if (notice->what == mien_id_of("buy") || notice->what == mien_id_of("sit")) {
            expect_that(users_of(open, notice->target) <= STALL_CAPACITY, "a stall is overfull");
        }
    }
    ck_assert_uint_eq(g_hash_table_size(open), 0);
    for (int i = 0; i < CROWD; i++) {
        expect_near(trait_of(scene, crowd->entities[i], "stock.users"), 0, 0, "the users");
    }
}
