/* A game in miniature: loads a blob, changes the player's reputation, and asks the townspeople how
 * they react and why. It links only libmien. Usage: reactions reactions.mien */
#include "reactions.h" /* written by `mien compile --header` */
#include "mien.h"

#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { MAX_BLOB_BYTES = 1 << 16, MAX_REASONS = 64 };

static const mien_id townspeople[] = {
    REACTIONS_CHARACTER_PIP,    REACTIONS_CHARACTER_MAUD,  REACTIONS_CHARACTER_ODO,
    REACTIONS_CHARACTER_BRENNA, REACTIONS_CHARACTER_SILAS,
};

static const mien_id stats[] = {
    REACTIONS_TRAIT_PLAYER_RECOGNITION, REACTIONS_TRAIT_PLAYER_MORALITY,
    REACTIONS_TRAIT_PLAYER_CHARISMA,    REACTIONS_TRAIT_PLAYER_STRENGTH,
    REACTIONS_TRAIT_PLAYER_DEXTERITY,
};

typedef struct Scene {
    const char *story;
    float stats[COUNT(stats)];
    float alarm; /* added to everyone */
    int seconds_later;
} Scene;

static const Scene scenes[] = {
    {"A stranger walks into town.", {0, 0, 0.1f, 0.2f, 0.1f}, 0, 0},
    {"The stranger slays the dragon, and word gets round.", {0.9f, 0.8f, 0.6f, 0.8f, 0.3f}, 0, 0},
    {"The hero draws a blade in the market.", {0.9f, 0.8f, 0.6f, 0.8f, 0.3f}, 0.9f, 0},
    {"Five minutes pass.", {0.9f, 0.8f, 0.6f, 0.8f, 0.3f}, 0, 300},
    {"The hero turns to banditry.", {0.9f, -0.9f, 0.6f, 0.8f, 0.7f}, 0, 0},
};

typedef struct Town {
    const mien_blob *blob;
    mien_world *world;
    mien_time clock;
    mien_entity player;
    mien_entity people[COUNT(townspeople)];
} Town;

static void check(mien_status status)
{
    if (status != MIEN_OK) {
        fprintf(stderr, "reactions: %s\n", mien_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static const char *name_of(const Town *town, mien_kind kind, mien_id id)
{
    mien_info info = {.size = sizeof info};
    check(mien_blob_describe(town->blob, kind, id, &info));
    return info.name;
}

static void print_reaction(const Town *town, size_t person)
{
    mien_entity entity = town->people[person];
    mien_decision decision;
    mien_reason reasons[MAX_REASONS];
    uint32_t count = 0;
    check(mien_choose(town->world, entity, REACTIONS_CHOICE_REACTION, town->player, &decision));
    check(mien_explain(town->world, entity, REACTIONS_CHOICE_REACTION, town->player, &decision,
                       reasons, MAX_REASONS, &count));

    printf("  %-25s %-12s %.2f ", name_of(town, MIEN_KIND_CHARACTER, townspeople[person]),
           name_of(town, MIEN_KIND_OPTION, decision.option), decision.score);
    int causes = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (reasons[i].option == decision.option && reasons[i].kind == MIEN_REASON_CONSIDERATION) {
            printf("%s %s %+.2f", causes++ ? "," : " because", reasons[i].text, reasons[i].input);
        }
    }
    puts(causes ? "" : " because nothing else scores higher");
}

static void play(Town *town, const Scene *scene)
{
    printf("\n%s\n ", scene->story);
    for (size_t i = 0; i < COUNT(stats); i++) {
        check(mien_set(town->world, town->player, stats[i], scene->stats[i]));
        printf(" %s %.1f", name_of(town, MIEN_KIND_TRAIT, stats[i]), scene->stats[i]);
    }
    puts("\n");
    town->clock += scene->seconds_later * MIEN_SECOND;
    check(mien_step_to(town->world, town->clock));
    for (size_t i = 0; i < COUNT(townspeople); i++) {
        check(mien_add(town->world, town->people[i], REACTIONS_TRAIT_FEEL_ALARM, scene->alarm));
        print_reaction(town, i);
    }
}

int main(int argc, char **argv)
{
    /* The blob is used in place, so it needs an aligned home that outlasts the world. */
    static uint64_t bytes[MAX_BLOB_BYTES / sizeof(uint64_t)];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) {
        fputs("usage: reactions reactions.mien\n", stderr);
        return EXIT_FAILURE;
    }
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);

    Town town = {0};
    uint64_t world_size = 0;
    check(mien_blob_open(bytes, size, &town.blob, NULL));
    check(mien_world_size(town.blob, NULL, &world_size));
    void *memory = malloc((size_t)world_size);
    check(mien_world_create(town.blob, NULL, memory, world_size, &town.world));

    check(mien_spawn(town.world, REACTIONS_CHARACTER_PLAYER, &town.player));
    for (size_t i = 0; i < COUNT(townspeople); i++) {
        check(mien_spawn(town.world, townspeople[i], &town.people[i]));
    }
    for (size_t i = 0; i < COUNT(scenes); i++) {
        play(&town, &scenes[i]);
    }
    free(memory);
    return EXIT_SUCCESS;
}
