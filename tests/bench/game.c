#include "tests/bench/game.h"

/* There is as much news for each villager in a town of any size. */
enum { VILLAGERS_A_DEED = 1000, SECONDS_A_DEED = 90 };
enum { WARM_SECONDS = 240, WARM_PACE = 8, SETTLING_SECONDS = 4 };

static void spawn_dormant(Game *game, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        mien_entity sleeper = 0;
        mien_spawn_def def = {sizeof def, .population = mien_id_of("mbti_census"), .number = i};
        CHECK(mien_spawn_with(game->town.world, &def, &sleeper));
        town_place_anywhere(&game->town, sleeper);
        CHECK(mien_set_pace(game->town.world, sleeper, 0));
    }
}

Game *game_new(const mien_blob *blob, GamePlan plan)
{
    Game *game = g_new0(Game, 1);
    Town *town = &game->town;
    game->villagers = plan.villagers;
    *town =
        town_plan(blob, (mien_world_def){.capacity = plan.dormant, .workers = 2}, plan.villagers);
    if (plan.metres) {
        town->side = plan.metres * METRE;
    }
    town_build(town);
    for (uint32_t i = town->first_villager; i < town->count; i++) {
        town_spawn_villager(town, i, i);
        spawn_dormant(game, plan.is_scattered ? plan.dormant / plan.villagers : 0);
    }
    spawn_dormant(game, plan.is_scattered ? 0 : plan.dormant);
    return game;
}

void game_free(Game *game)
{
    town_free(&game->town);
    g_free(game);
}

/* ---- The job system ------------------------------------------------------------------------- */

/* Each thread takes the next few in turn. */
static void take_jobs(Game *game, uint32_t worker)
{
    const unsigned few = 3;
    unsigned left = atomic_load(&game->jobs_left);
    while (left > 0) {
        unsigned count = MIN(left, few);
        if (atomic_compare_exchange_weak(&game->jobs_left, &left, left - count)) {
            CHECK(mien_think(game->town.world, worker, game->jobs - left, count));
            atomic_fetch_sub(&game->jobs_unfinished, count);
            left = atomic_load(&game->jobs_left);
        }
    }
}

/* Like a game's workers during a frame, it spins rather than sleeps. */
static gpointer help(gpointer data)
{
    Game *game = data;
    while (!atomic_load(&game->is_over)) {
        take_jobs(game, 1);
    }
    return NULL;
}

static void step_to(Game *game, mien_time until)
{
    mien_status status = MIEN_OK;
    uint32_t jobs = 0;
    do {
        status = mien_advance(game->town.world, until, &jobs);
        CHECK(status == MIEN_OUTBOX_FULL ? MIEN_OK : status);
        town_poll(&game->town);
        game->jobs = jobs;
        atomic_store(&game->jobs_unfinished, jobs);
        atomic_store(&game->jobs_left, jobs);
        do {
            take_jobs(game, 0);
        } while (atomic_load(&game->jobs_unfinished) > 0);
    } while (jobs > 0 || status == MIEN_OUTBOX_FULL);
}

/* ---- Frames --------------------------------------------------------------------------------- */

/* The player is seen to help somebody, or to steal beside them. */
static void make_news(Game *game)
{
    const Town *town = &game->town;
    uint32_t chosen = town->first_villager + town_draw('n', game->deeds, game->villagers);
    bool helps = game->deeds++ % 2 == 0;
    mien_event_def deed = {
        sizeof deed,
        MIEN_GIVES_POSITION,
        mien_id_of(helps ? "help" : "steal"),
        town->handles[PLAYER],
        town->handles[helps ? chosen : STALL],
        .position = {(float)town->spots[chosen].x / METRE, (float)town->spots[chosen].y / METRE}};
    CHECK(mien_emit(town->world, &deed));
}

/* Each body is moved once a second, in its own frame. */
void game_play_frame(Game *game)
{
    Town *town = &game->town;
    uint64_t part = game->frame++ % FRAMES_A_SECOND;
    town_walk(town, (uint32_t)(town->count * part / FRAMES_A_SECOND),
              (uint32_t)(town->count * (part + 1) / FRAMES_A_SECOND));
    while (game->deeds * VILLAGERS_A_DEED * SECONDS_A_DEED * FRAMES_A_SECOND <
           game->frame * game->villagers) {
        make_news(game);
    }
    double start = clock_ms();
    step_to(game, (mien_time)game->frame * MIEN_SECOND / FRAMES_A_SECOND);
    game->stepping_ms += clock_ms() - start;
}

double game_play_second(Game *game, double *frames)
{
    double total = 0;
    game->stepping_ms = 0;
    for (int frame = 0; frame < FRAMES_A_SECOND; frame++) {
        double start = clock_ms();
        game_play_frame(game);
        double ms = clock_ms() - start;
        total += ms;
        if (frames) {
            frames[frame] = ms;
        }
    }
    return total;
}

double game_play_second_on_two_threads(Game *game)
{
    atomic_store(&game->is_over, false);
    GThread *helper = g_thread_new("think", help, game);
    double total = game_play_second(game, NULL);
    atomic_store(&game->is_over, true);
    g_thread_join(helper);
    return total;
}

static void play_at_pace(Game *game, uint32_t beats, int seconds)
{
    for (uint32_t i = game->town.first_villager; i < game->town.count; i++) {
        CHECK(mien_set_pace(game->town.world, game->town.handles[i], beats));
    }
    for (int second = 0; second < seconds; second++) {
        game_play_second(game, NULL);
    }
}

void game_warm_up(Game *game)
{
    play_at_pace(game, WARM_PACE, WARM_SECONDS);
    play_at_pace(game, 1, SETTLING_SECONDS);
}
