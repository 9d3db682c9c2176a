/* A game loop with whole minds. Mien decides; the game walks the bodies, plays the actions and says
 * when they are over. It links only libmien. Usage: minds minds.mien */
#include "minds.h" /* written by `mien compile --header` */
#include "mien.h"

#include <stdio.h>
#include <stdlib.h>

enum { PLAYER, ADA, ODO, STALL, ACTORS };
enum { MAX_BLOB_BYTES = 1 << 16, FRAME = 20000, INSULT_FRAME = 1000, LAST_FRAME = 1500 };

/* They all live on one street, along x. */
typedef struct Actor {
    mien_id character;
    float x;
    mien_entity entity;
    const struct Actor *heading_for; /* or null */
    mien_id playing;                 /* an action, or zero */
    mien_time played_by;
} Actor;

typedef struct Game {
    const mien_blob *blob;
    mien_world *world;
    mien_time clock;
    Actor actors[ACTORS];
} Game;

static void check(mien_status status)
{
    if (status != MIEN_OK) {
        fprintf(stderr, "minds: %s\n", mien_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static const char *name_of(const Game *game, mien_kind kind, mien_id id)
{
    mien_info info = {.size = sizeof info};
    check(mien_blob_describe(game->blob, kind, id, &info));
    return info.name;
}

/* Null for the null entity. */
static Actor *actor_of(Game *game, mien_entity entity)
{
    for (int i = 0; i < ACTORS; i++) {
        if (game->actors[i].entity == entity) {
            return &game->actors[i];
        }
    }
    return NULL;
}

/* Each notice replaces what the body was last told to do. */
static void obey(Game *game, const mien_notice *notice)
{
    Actor *actor = actor_of(game, notice->entity);
    const Actor *target = actor_of(game, notice->target);
    if (!actor || notice->kind > MIEN_INTERRUPTED) {
        return;
    }
    actor->heading_for = notice->kind == MIEN_START ? target : NULL;
    actor->playing = notice->kind == MIEN_PERFORM ? notice->what : 0;
    if (notice->kind == MIEN_PERFORM) {
        actor->played_by = notice->time + (mien_time)((double)notice->detail * MIEN_SECOND);
        printf("%5.2f %s begins to %s%s%s\n", (double)notice->time / MIEN_SECOND,
               name_of(game, MIEN_KIND_CHARACTER, actor->character),
               name_of(game, MIEN_KIND_ACTION, notice->what), target ? " " : "",
               target ? name_of(game, MIEN_KIND_CHARACTER, target->character) : "");
    }
}

/* A full outbox stops the step part of the way. Polling makes room, and nothing is lost. */
static void run_minds(Game *game)
{
    mien_status status = MIEN_OUTBOX_FULL;
    while (status == MIEN_OUTBOX_FULL) {
        status = mien_step_to(game->world, game->clock);
        mien_notice notice;
        uint32_t count = 0;
        while (mien_poll(game->world, &notice, 1, &count) == MIEN_OK && count > 0) {
            obey(game, &notice);
        }
    }
    check(status);
}

static void run_body(Game *game, Actor *actor)
{
    const float stride = 0.03f;
    if (actor->heading_for) {
        actor->x += actor->heading_for->x > actor->x ? stride : -stride;
    }
    mien_body body = {.position = {actor->x, 0, 0}};
    check(mien_place(game->world, actor->entity, &body));
    if (actor->playing && game->clock >= actor->played_by) {
        /* It may have been ended for a partner since the last poll, which is no fault. */
        mien_status status = mien_report(game->world, actor->entity, actor->playing, MIEN_DONE);
        check(status == MIEN_NOT_DOING ? MIEN_OK : status);
        actor->playing = 0;
    }
}

static void play(Game *game)
{
    for (int i = 0; i < ACTORS; i++) {
        Actor *actor = &game->actors[i];
        check(mien_spawn(game->world, actor->character, &actor->entity));
        check(mien_set_control(game->world, actor->entity,
                               i == PLAYER ? MIEN_CONTROLLED : MIEN_ANIMATED));
    }
    for (int frame = 1; frame <= LAST_FRAME; frame++) {
        for (int i = 0; i < ACTORS; i++) {
            run_body(game, &game->actors[i]);
        }
        if (frame == INSULT_FRAME) {
            mien_event_def insult = {.size = sizeof insult,
                                     .event = MINDS_EVENT_INSULT,
                                     .actor = game->actors[PLAYER].entity,
                                     .target = game->actors[ODO].entity};
            check(mien_emit(game->world, &insult));
            printf("%5.2f The player insults Odo\n", (double)game->clock / MIEN_SECOND);
        }
        game->clock += FRAME;
        run_minds(game);
    }
}

int main(int argc, char **argv)
{
    /* The blob is used in place, so it needs an aligned home that outlasts the world. */
    static uint64_t bytes[MAX_BLOB_BYTES / sizeof(uint64_t)];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) {
        fputs("usage: minds minds.mien\n", stderr);
        return EXIT_FAILURE;
    }
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);

    Game game = {.actors = {
                     [PLAYER] = {.character = MINDS_CHARACTER_PLAYER, .x = 8},
                     [ADA] = {.character = MINDS_CHARACTER_ADA, .x = -5},
                     [ODO] = {.character = MINDS_CHARACTER_ODO, .x = 4},
                     [STALL] = {.character = MINDS_CHARACTER_STALL, .x = 0},
                 }};
    uint64_t world_size = 0;
    check(mien_blob_open(bytes, size, &game.blob, NULL));
    check(mien_world_size(game.blob, NULL, &world_size));
    void *memory = malloc((size_t)world_size);
    check(mien_world_create(game.blob, NULL, memory, world_size, &game.world));
    play(&game);
    free(memory);
    return EXIT_SUCCESS;
}
