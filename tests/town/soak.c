/* Runs a town while villagers die, are born, stream out and back and fall dormant, and the whole is
 * saved and moved to another world. Fails if a value leaves its range or a reservation leaks.
 *
 * Usage: soak BLOB VILLAGERS SECONDS */
#include "runtime/src/tools.h"
#include "town.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { AUDITS = 24, MOST_TRAITS = 1024, CHURN_A_SECOND_PER = 2000 };

typedef struct Soak {
    const mien_blob *blob;
    Town town;
    Bytes *streamed; /* for each inhabitant, its save while it is away */
    uint32_t births;
    uint64_t returns;
    uint64_t values_checked;
} Soak;

static void insist(int holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "soak: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static void send_away(Town *town, uint32_t index)
{
    CHECK(mien_despawn(town->world, town->handles[index]));
    town->handles[index] = 0;
}

static void churn(Soak *soak, uint64_t turn)
{
    Town *town = &soak->town;
    uint32_t index =
        town->first_villager + town_draw('w', turn, town->count - town->first_villager);
    Bytes *save = &soak->streamed[index];
    uint32_t fate = town_draw('f', turn, 16);
    if (save->data) {
        CHECK(
            mien_restore_entity(town->world, save->data, save->size, &town->handles[index], NULL));
        free(save->data);
        save->data = NULL;
        soak->returns++;
    } else if (fate < 2) {
        *save = town_save(town, town->handles[index]);
        send_away(town, index);
    } else if (fate < 6) {
        send_away(town, index);
        town_spawn_villager(town, index, town->count + soak->births++);
    } else {
        CHECK(mien_set_pace(town->world, town->handles[index], fate == 6 ? 0 : fate == 7 ? 4 : 1));
    }
    town_poll(town);
}

static void check_value(Soak *soak, const mien_info *trait, float value)
{
    /* A linked trait's reach is a sum of floats. */
    const float rounding = 1e-6f;
    insist(value >= trait->min - rounding && value <= trait->max + rounding, trait->text);
    soak->values_checked++;
}

static void audit_trait(Soak *soak, const mien_info *trait, mien_entity entity)
{
    mien_world *world = soak->town.world;
    float value = 0;
    if (!(trait->flags & MIEN_IS_OF_TIES)) {
        CHECK(mien_get(world, entity, trait->id, &value));
        check_value(soak, trait, value);
        return;
    }
    enum { MOST_TIES = 4096 };
    mien_key keys[MOST_TIES];
    uint32_t count = 0;
    CHECK(mien_ties(world, entity, keys, MOST_TIES, &count));
    for (uint32_t i = 0; i < count; i++) {
        mien_entity other = 0;
        if (mien_entity_of(world, keys[i], &other) == MIEN_OK) {
            CHECK(mien_tie_get(world, entity, other, trait->id, &value));
            check_value(soak, trait, value);
        }
    }
}

static void audit_values(Soak *soak)
{
    mien_id ids[MOST_TRAITS];
    uint32_t count = 0;
    CHECK(mien_blob_list(soak->blob, MIEN_KIND_TRAIT, ids, MOST_TRAITS, &count));
    for (uint32_t t = 0; t < count; t++) {
        mien_info trait = {.size = sizeof trait};
        CHECK(mien_blob_describe(soak->blob, MIEN_KIND_TRAIT, ids[t], &trait));
        for (uint32_t i = 0; i < soak->town.count; i++) {
            if (soak->town.handles[i]) {
                audit_trait(soak, &trait, soak->town.handles[i]);
            }
        }
    }
}

static void audit_tables(mien_world *world)
{
    const char *fault = mien_check_integrity(world, MIEN_CHECK_DEADLINES);
    insist(!fault, fault);
}

static void move_house(Soak *soak, const mien_world_def *def)
{
    Town old = soak->town;
    Bytes state = town_state(&old);
    soak->town = town_plan(soak->blob, *def, old.count - old.first_villager);
    town_load(&soak->town, state);
    for (int kind = 0; kind <= MIEN_OUT_OF_BUDGET; kind++) {
        soak->town.notice_counts[kind] = old.notice_counts[kind];
    }
    free(state.data);
    town_free(&old);
}

static void finish(Soak *soak)
{
    Town *town = &soak->town;
    for (uint32_t i = 0; i < town->count; i++) {
        if (town->handles[i] && (i == 0 || i >= town->first_villager)) {
            send_away(town, i);
            town_poll(town);
        }
        free(soak->streamed[i].data);
    }
    audit_tables(town->world);
    const uint64_t *counts = town->notice_counts;
    insist(counts[MIEN_START] + counts[MIEN_JOIN] ==
               counts[MIEN_DONE] + counts[MIEN_FAILED] + counts[MIEN_INTERRUPTED],
           "an action began and never ended");
    printf("soak: %" PRIu64 " actions, %" PRIu64 " with a partner, %" PRIu32 " births, %" PRIu64
           " returns, %d saves, %" PRIu64 " lost; %" PRIu64 " values in range; no leak\n",
           counts[MIEN_START], counts[MIEN_JOIN], soak->births, soak->returns, AUDITS,
           counts[MIEN_LOST], soak->values_checked);
    town_free(town);
    free(soak->streamed);
}

int main(int argc, char **argv)
{
    insist(argc == 4, "usage: soak BLOB VILLAGERS SECONDS");
    uint32_t villagers = (uint32_t)strtoul(argv[2], NULL, 10);
    uint64_t seconds = strtoull(argv[3], NULL, 10);
    insist(villagers > 0 && seconds >= AUDITS, "too few villagers or seconds");
    Bytes bytes = read_whole(argv[1]);
    const mien_world_def def = {.seed = 1, .beat = MIEN_SECOND, .candidates = 24};
    Soak soak = {0};
    CHECK(mien_blob_open(bytes.data, bytes.size, &soak.blob, NULL));
    soak.town = town_plan(soak.blob, def, villagers);
    soak.streamed = calloc(soak.town.count, sizeof *soak.streamed);
    insist(soak.streamed != NULL, "out of memory");
    town_populate(&soak.town);

    uint32_t churns = 1 + villagers / CHURN_A_SECOND_PER;
    for (uint64_t second = 1; second <= seconds; second++) {
        for (uint32_t i = 0; i < churns; i++) {
            churn(&soak, second * churns + i);
        }
        town_pass_second(&soak.town);
        if (second % (seconds / AUDITS) == 0) {
            audit_values(&soak);
            audit_tables(soak.town.world);
            move_house(&soak, &def);
        }
    }
    finish(&soak);
    free(bytes.data);
    return EXIT_SUCCESS;
}
