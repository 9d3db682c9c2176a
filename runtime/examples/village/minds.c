/* Loading the blob, swapping it for a new one in mid-game, and reading the world. */
#include "game.h"

void minds_free(Minds *minds)
{
    SDL_free(minds->memory);
    SDL_free(minds->bytes);
    *minds = (Minds){0};
}

/* Gives null, or what was wrong. */
static const char *make_minds(Minds *minds, Bytes file)
{
    const mien_world_def def = {
        .size = sizeof def,
        .capacity = FIGURES,
        .seed = 1,
        .sight = SIGHT,
        .notices = MIEN_POST_ACTIONS | MIEN_POST_LINES | 1 << MIEN_PERCEIVED,
    };
    if (!file.data) {
        return "it cannot be read";
    }
    minds->bytes = SDL_malloc(file.size);
    if (!minds->bytes) {
        return "there is not enough memory";
    }
    SDL_memcpy(minds->bytes, file.data, file.size);
    const char *reason = NULL;
    if (mien_blob_open(minds->bytes, file.size, &minds->blob, &reason) != MIEN_OK) {
        return reason;
    }
    /* A sound blob of some other game would leave everyone without a mind. */
    mien_info info = {.size = sizeof info};
    if (mien_blob_describe(minds->blob, MIEN_KIND_CHARACTER, VILLAGE_CHARACTER_PLAYER, &info)) {
        return "it has no character called player";
    }
    uint64_t size = 0;
    mien_status status = mien_world_size(minds->blob, &def, &size);
    if (status == MIEN_OK) {
        minds->memory = SDL_malloc((size_t)size);
        status = mien_world_create(minds->blob, &def, minds->memory, size, &minds->world);
    }
    return status == MIEN_OK ? NULL : mien_status_text(status);
}

/* Gives whether the file is any different from last time. */
static bool read_blob(Game *game)
{
    Bytes last = game->last_read;
    Bytes file = {0};
    file.data = SDL_LoadFile(game->blob_path, &file.size);
    bool is_same =
        file.size == last.size && (!file.size || SDL_memcmp(file.data, last.data, file.size) == 0);
    SDL_free(last.data);
    game->last_read = file;
    return !is_same;
}

bool minds_load(Game *game)
{
    read_blob(game);
    const char *problem = make_minds(&game->minds, game->last_read);
    if (problem) {
        SDL_SetError("%s: %s", game->blob_path, problem);
    }
    return !problem;
}

/* Gives null, or what was wrong. */
static const char *carry_over(const Game *game, Minds *to, mien_restore_report *report)
{
    Bytes save = save_world(game);
    mien_status status = mien_restore(to->world, save.data, save.size, report);
    SDL_free(save.data);
    return status == MIEN_OK ? NULL : mien_status_text(status);
}

/* The new world is made beside the old one, which stays until all has gone well. */
void minds_reload_if_rebuilt(Game *game)
{
    if (!read_blob(game)) {
        return;
    }
    Minds fresh = {0};
    mien_restore_report report = {.size = sizeof report};
    const char *problem = make_minds(&fresh, game->last_read);
    problem = problem ? problem : carry_over(game, &fresh, &report);
    if (problem) {
        minds_free(&fresh);
        say(game, TONE_BAD, "Playing on with the old blob. The new one: %s.", problem);
        return;
    }
    minds_free(&game->minds);
    game->minds = fresh;
    recording_start(game);
    say(game, TONE_GOOD, "Reloaded the blob. Traits, roles or events changed: %u.", report.count);
}

/* These ignore the status: a reload may take away any trait or name, which then reads as zero. */

mien_time now(const Game *game)
{
    mien_time time = 0;
    mien_now(game->minds.world, &time);
    return time;
}

static const char *name_in_blob(const Game *game, mien_kind kind, mien_id id)
{
    mien_info info = {.size = sizeof info};
    return mien_blob_describe(game->minds.blob, kind, id, &info) == MIEN_OK ? info.name : "?";
}

const char *name_of(const Game *game, int figure)
{
    return name_in_blob(game, MIEN_KIND_CHARACTER, game->state.figures[figure].id);
}

const char *action_name(const Game *game, mien_id action)
{
    return name_in_blob(game, MIEN_KIND_ACTION, action);
}

mien_activity doing(const Game *game, int figure)
{
    mien_activity activity = {0};
    mien_doing(game->minds.world, game->state.figures[figure].entity, &activity);
    return activity;
}

float trait_of(const Game *game, int figure, mien_id trait)
{
    float value = 0;
    mien_get(game->minds.world, game->state.figures[figure].entity, trait, &value);
    return value;
}

float liking_for_player(const Game *game, int figure)
{
    const Figure *figures = game->state.figures;
    float liking = 0;
    mien_tie_get(game->minds.world, figures[figure].entity, figures[PLAYER].entity,
                 VILLAGE_TRAIT_BOND_LIKING, &liking);
    return liking;
}
