/* The least that a game does with Mien, in the C that is also C++. Usage: game game.mien */
#include "game.h" /* written by `mien compile --header` */
#include "mien.h"

#include <stdio.h>
#include <stdlib.h>

static void check(mien_status status)
{
    if (status != MIEN_OK) {
        fprintf(stderr, "game: %s\n", mien_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static const mien_blob *load_blob(const char *path)
{
    static uint64_t bytes[1 << 16]; /* aligned to 8, and outlasts the world */
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    const mien_blob *blob = NULL;
    check(mien_blob_open(bytes, size, &blob, NULL));
    return blob;
}

static void ask(mien_world *world, mien_entity entity)
{
    mien_decision decision;
    check(mien_choose(world, entity, GAME_CHOICE_ANSWER, 0, &decision));
    puts(decision.option == GAME_OPTION_ANSWER_SNAP ? "Ada snaps." : "Ada shrugs.");
}

int main(int argc, char **argv)
{
    const mien_blob *blob = load_blob(argc > 1 ? argv[1] : "game.mien");
    uint64_t size = 0;
    check(mien_world_size(blob, NULL, &size));
    void *memory = malloc((size_t)size);
    mien_world *world = NULL;
    check(mien_world_create(blob, NULL, memory, size, &world));

    mien_entity ada = 0;
    check(mien_spawn(world, GAME_CHARACTER_ADA, &ada));
    ask(world, ada);
    check(mien_skip_to(world, 3600 * MIEN_SECOND));
    ask(world, ada);
    free(memory);
    return 0;
}
