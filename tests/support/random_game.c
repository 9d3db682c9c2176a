#include "tests/support/random_game.h"

#include "playtest/sim/thread_pool.h"

#include <math.h>

/* The crowd thinks in two jobs. */
enum { CROWD = 70, BOOTHS = 4, FIGURES = CROWD + BOOTHS, SIDE = 220, MOST_THREADS = 4 };

typedef struct Game {
    RandomPlan plan;
    RandomResult result;
    GRand *random;
    const mien_blob *blobs[2];
    int blob;
    mien_world_def def;
    OwnedWorld owned;
    mien_world *world;
    void *buffer;
    ThreadPool *pool;
    uint32_t jobs;

    mien_entity figures[FIGURES]; /* the key of each is its place plus one */
    Save streamed[FIGURES];
    Save saved;
    float wall;       /* where it crosses the x axis */
    uint32_t weather; /* which the facts and the candidates depend on */
} Game;

static uint32_t below(Game *game, uint32_t limit)
{
    return (uint32_t)g_rand_int_range(game->random, 0, (gint32)limit);
}

static float between(Game *game, double least, double most)
{
    return (float)g_rand_double_range(game->random, least, most);
}

/* `names` has a space between each two. */
static mien_id one_of(Game *game, const char *names)
{
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    return mien_id_of(list[below(game, g_strv_length(list))]);
}

/* ---- Callbacks ------------------------------------------------------------------------------- */

static int32_t test_sight(void *user, const float *from, const float *to)
{
    const Game *game = user;
    return (from[0] < game->wall) == (to[0] < game->wall);
}

static float give_fact(void *user, G_GNUC_UNUSED mien_id fact, mien_entity who, mien_entity whom)
{
    uint32_t length = (who * 7 + whom * 3 + ((const Game *)user)->weather) % 60;
    return length < 50 ? (float)length : NAN;
}

static mien_entity give_candidate(void *user, G_GNUC_UNUSED mien_id behaviour, mien_entity who,
                                  uint32_t index)
{
    const Game *game = user;
    return index < 2 ? game->figures[CROWD + (who + index + game->weather) % BOOTHS] : 0;
}

static void set_callbacks(Game *game, uint32_t which)
{
    mien_set_sight_test(game->world, which & 1 ? test_sight : NULL, game);
    mien_set_fact_source(game->world, which & 2 ? give_fact : NULL, game);
    mien_set_candidate_source(game->world, which & 4 ? give_candidate : NULL, game);
}

/* ---- Worlds ---------------------------------------------------------------------------------- */

static void drain(Game *game)
{
    uint32_t size = 0;
    game->result.gaps += mien_drain_recording(game->world, &size) == MIEN_RECORDING_GAP;
    g_byte_array_append(game->result.recording, game->buffer, size);
}

static void make_world(Game *game, const Save *save)
{
    owned_world_clear(&game->owned);
    assert_ok(owned_world_init(&game->owned, game->blobs[game->blob], &game->def));
    game->world = game->owned.world;
    set_callbacks(game, 7);
    if (save) {
        assert_ok(mien_restore(game->world, save->bytes, save->size, NULL));
    }
    if (game->plan.capacity) {
        assert_ok(
            mien_start_recording(game->world, game->buffer, game->plan.capacity, MIEN_RECORD_ALL));
    }
}

static void reload(Game *game)
{
    Save save = save_of(game->world, MIEN_WORLD);
    drain(game);
    game->blob = !game->blob;
    make_world(game, &save);
}

static void load(Game *game)
{
    assert_ok(mien_restore(game->world, game->saved.bytes, game->saved.size, NULL));
    for (uint32_t i = 0; i < FIGURES; i++) {
        mien_entity_of(game->world, i + 1, &game->figures[i]);
    }
}

static void place(Game *game, mien_entity entity)
{
    mien_body body = {{between(game, 0, SIDE), between(game, 0, SIDE), 0},
                      {between(game, -3, 3), below(game, 2) ? 1 : between(game, -3, 3)}};
    mien_place(game->world, entity, below(game, 30) ? &body : NULL);
}

static void spawn(Game *game, uint32_t figure)
{
    mien_id trait = mien_id_of("feel.hunger");
    float value = between(game, 0, 1);
    mien_spawn_def def = {sizeof def, figure, .seed = 5, .key = figure + 1};
    if (figure < CROWD) {
        def.population = mien_id_of("crowd");
        def.traits = &trait;
        def.values = &value;
        def.count = figure % 2;
    } else {
        def.character = mien_id_of("booth");
    }
    if (mien_spawn_with(game->world, &def, &game->figures[figure]) == MIEN_OK) {
        place(game, game->figures[figure]);
    }
}

/* Sends a figure away, or brings it back. */
static void stream(Game *game, uint32_t figure)
{
    Save *save = &game->streamed[figure];
    if (game->figures[figure]) {
        *save = save_of(game->world, game->figures[figure]);
        mien_status status = below(game, 4) ? mien_despawn(game->world, game->figures[figure])
                                            : mien_retire(game->world, figure + 1);
        game->figures[figure] = status == MIEN_OK ? 0 : game->figures[figure];
    } else if (save->bytes && below(game, 4)) {
        mien_restore_entity(game->world, save->bytes, save->size, &game->figures[figure], NULL);
    } else {
        spawn(game, figure);
    }
}

/* ---- Calls, which may be refused ------------------------------------------------------------- */

static void change_values(Game *game, uint32_t one, uint32_t other)
{
    mien_world *world = game->world;
    mien_entity entity = game->figures[one];
    mien_id traits[] = {one_of(game, "m.a m.ab feel.anger clock.unrest m.sum"), mien_id_of("m.c")};
    float values[] = {between(game, -1, 1), between(game, 0, 1)};
    mien_status_def status = {sizeof status, entity, one_of(game, "stung slighted"),
                              .by = other + 1, .other = below(game, 2) ? other + 1 : 0};
    switch (below(game, 9)) {
    case 0:
        mien_set(world, entity, traits[0], values[0]);
        break;
    case 1:
        mien_add(world, entity, traits[0], values[0]);
        break;
    case 2:
        mien_set_together(world, entity, traits, values, 2, NULL);
        break;
    case 3:
        mien_tie_set(world, entity, game->figures[other], mien_id_of("amity.liking"), values[0]);
        break;
    case 4:
        mien_tie_add(world, entity, game->figures[other], mien_id_of("amity.grudge"), values[1]);
        break;
    case 5:
        mien_role_set(world, entity, game->figures[other], one_of(game, "foe chief"), one % 4);
        break;
    case 6:
        mien_tie_end(world, one + 1, other + 1);
        break;
    case 7:
        mien_apply_status(world, &status);
        break;
    default:
        mien_remove_status(world, entity, status.other, status.status);
    }
}

static void direct(Game *game, mien_entity entity, mien_entity target)
{
    mien_world *world = game->world;
    mien_entity pair[] = {entity, target};
    mien_decision decisions[2];
    mien_activity doing = {0};
    mien_doing(world, entity, &doing);
    switch (below(game, 9)) {
    case 0:
        mien_emit(world,
                  &(mien_event_def){sizeof(mien_event_def), .actor = entity,
                                    .event = one_of(game, "insult clatter"), .target = target});
        break;
    case 1:
        mien_force(world, entity, one_of(game, "chat jeer work"), target);
        break;
    case 2:
        mien_report(world, entity, doing.action, MIEN_PERFORM + below(game, 4));
        break;
    case 3:
        mien_choose(world, entity, one_of(game, "feel.mood greet protest"), target, decisions);
        break;
    case 4:
        mien_choose_batch(world,
                          &(mien_batch){sizeof(mien_batch), 2, one_of(game, "greet protest"), pair,
                                        below(game, 2) ? pair : NULL, decisions, .target = target});
        break;
    case 5:
        mien_say(world, entity, mien_id_of("protest"), target, entity, decisions);
        break;
    case 6:
        mien_set_pace(world, entity, below(game, 4));
        break;
    case 7:
        mien_set_control(world, entity, below(game, 4));
        break;
    default:
        mien_perceive(world, entity, pair, 2);
    }
}

/* Reads ask the callbacks too, and by then the scene is not as it was during the last call. */
static void change_the_scene(Game *game, mien_entity entity)
{
    game->wall = between(game, 0, SIDE);
    game->weather++;
    mien_activity choice;
    uint32_t count = 0;
    mien_explain_mind(game->world, entity, &choice, NULL, 0, &count);
    if (below(game, 8) == 0) {
        uint32_t some = below(game, 8);
        set_callbacks(game, some | below(game, 8));
    }
}

static void make_call(Game *game)
{
    uint32_t one = below(game, FIGURES);
    uint32_t other = below(game, CROWD);
    uint32_t kind = below(game, 12);
    if (kind < 3) {
        place(game, game->figures[one]);
    } else if (kind < 7) {
        change_values(game, one, other);
    } else if (kind < 11) {
        direct(game, game->figures[one], game->figures[other]);
    } else {
        change_the_scene(game, game->figures[one]);
    }
}

/* ---- Time ------------------------------------------------------------------------------------ */

static void think(void *data, uint32_t worker)
{
    const Game *game = data;
    for (uint32_t job = worker; job < game->jobs; job += game->def.workers) {
        mien_think(game->world, worker, job, 1);
    }
}

/* It makes calls in the middle of ticks too, and leaves some jobs undone. */
static void pass_time(Game *game)
{
    mien_time until = 0;
    mien_now(game->world, &until);
    bool is_skip = below(game, 20) == 0;
    until += below(game, is_skip ? 3 * MIEN_SECOND : MIEN_SECOND / 4);
    mien_status status = MIEN_OUTBOX_FULL;
    for (uint32_t jobs = 0; status == MIEN_OUTBOX_FULL || jobs > 0;) {
        mien_notice notices[100];
        uint32_t count = 0;
        status =
            is_skip ? mien_skip_to(game->world, until) : mien_advance(game->world, until, &jobs);
        game->result.stops += status == MIEN_OUTBOX_FULL;
        game->jobs = jobs - (jobs > 0 && below(game, 4) == 0);
        thread_pool_run(game->pool, think, game, game->def.workers);
        if (below(game, 3) == 0) {
            make_call(game);
        }
        if (status == MIEN_OUTBOX_FULL || below(game, 2)) {
            mien_poll(game->world, notices, 1 + below(game, G_N_ELEMENTS(notices)), &count);
        }
        if (below(game, 4) == 0) {
            drain(game);
        }
    }
    assert_ok(status);
}

static void play_round(Game *game, int round)
{
    for (uint32_t calls = below(game, 24); calls > 0; calls--) {
        make_call(game);
    }
    stream(game, below(game, 6) * (FIGURES / 5));
    pass_time(game);
    int quarter = game->plan.rounds / 4;
    if (round == quarter) {
        game->saved = save_of(game->world, MIEN_WORLD);
    } else if (round == 2 * quarter) {
        reload(game);
    } else if (round == 3 * quarter) {
        load(game);
    }
}

RandomResult play_random_game(RandomPlan plan)
{
    Game game = {plan, .random = scratch_random(plan.seed), .wall = SIDE / 2.0F};
    game.result.recording = scratch_keep(g_byte_array_new(), (GDestroyNotify)g_byte_array_unref);
    game.blobs[0] = blob_of(try_file(EVERYTHING));
    game.blobs[1] = compile_body("<include href='" EVERYTHING "'/><model id='patch'><trait id='x'/>"
                                 "</model><override action='chat' weight='0.9' duration='1'/>");
    game.def = (mien_world_def){sizeof game.def,
                                FIGURES + 2,
                                (uint64_t)plan.seed,
                                .tick = MIEN_SECOND / 8,
                                .beat = MIEN_SECOND / (plan.seed % 2 ? 8 : 4),
                                .outbox = 24,
                                .workers = CLAMP(plan.threads, 1, MOST_THREADS),
                                .field_of_view = 200,
                                .senses = plan.seed % 4 == 3};
    game.buffer = scratch_keep(g_malloc(plan.capacity + 1), g_free);
    game.pool = scratch_keep(thread_pool_new(game.def.workers), (GDestroyNotify)thread_pool_free);
    make_world(&game, NULL);
    for (uint32_t figure = 0; figure < FIGURES; figure++) {
        spawn(&game, figure);
    }
    for (int round = 1; round <= plan.rounds; round++) {
        play_round(&game, round);
    }
    set_callbacks(&game, 0);
    drain(&game);
    game.result.save = save_of(game.world, MIEN_WORLD);
    owned_world_clear(&game.owned);
    return game.result;
}
