/* Plays the game of game/suites/twin.gd in plain C. Usage: twin BLOB >SAVE */
#include <mien.h>

#include <stdio.h>
#include <stdlib.h>

enum { FRAMES = 600, MICROSECONDS_A_FRAME = 16667 };

static uint64_t bytes[1 << 17];
static uint64_t memory[1 << 20];

static void must(mien_status status)
{
    if (status != MIEN_OK) {
        fprintf(stderr, "twin: %s\n", mien_status_text(status));
        exit(1);
    }
}

static int32_t is_clear(void *user, const float *from, const float *to)
{
    (void)user;
    const float wall = 0.0625F;
    return (from[0] < wall) == (to[0] < wall);
}

static void place(mien_world *world, mien_entity entity, float x, float z)
{
    must(mien_place(world, entity, &(mien_body){{x, 0, z}, {0, -1}}));
}

static mien_entity spawn(mien_world *world, const char *id, float x, float z)
{
    mien_entity entity = 0;
    must(mien_spawn(world, mien_id_of(id), &entity));
    place(world, entity, x, z);
    return entity;
}

static void play(mien_world *world)
{
    mien_entity player = spawn(world, "player", 2, 0);
    must(mien_set_control(world, player, MIEN_CONTROLLED));
    mien_entity ada = spawn(world, "ada", -8, 0);
    mien_entity odo = spawn(world, "odo", 6, 4);
    spawn(world, "stall", 8, 0);
    for (int frame = 0; frame < FRAMES; frame++) {
        int paces = frame / 4;
        place(world, ada, paces < 120 ? -8 + (float)paces / 8 : 7, 0);
        if (frame % 100 == 50) {
            mien_decision decision;
            mien_event_def insult = {.size = sizeof insult,
                                     .event = mien_id_of("insult"),
                                     .actor = player,
                                     .target = odo};
            must(mien_set(world, ada, mien_id_of("me.hunger"), 1));
            must(mien_choose(world, odo, mien_id_of("toss"), 0, &decision));
            must(mien_emit(world, &insult));
        }
        must(mien_step_to(world, (mien_time)(frame + 1) * MICROSECONDS_A_FRAME));
        mien_notice notices[64];
        uint32_t count = 0;
        must(mien_poll(world, notices, 64, &count));
    }
}

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) {
        fputs("usage: twin BLOB >SAVE\n", stderr);
        return 2;
    }
    uint64_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    const mien_world_def def = {
        .size = sizeof def,
        .seed = 42,
        .notices = MIEN_POST_ACTIONS | MIEN_POST_EVENTS | MIEN_POST_GOALS | MIEN_POST_STATUSES |
                   MIEN_POST_LINES,
        .field_of_view = 200,
        .up = MIEN_Y_UP,
    };
    const mien_blob *blob = NULL;
    mien_world *world = NULL;
    must(mien_blob_open(bytes, size, &blob, NULL));
    must(mien_world_create(blob, &def, memory, sizeof memory, &world));
    must(mien_set_sight_test(world, is_clear, NULL));
    play(world);
    static char save[1 << 20];
    must(mien_save(world, MIEN_WORLD, save, sizeof save, &size));
    return fwrite(save, 1, (size_t)size, stdout) != size;
}
