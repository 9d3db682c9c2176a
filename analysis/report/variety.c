/* Measures the entropy of each character's acts, and the distance between characters. */
#include "analysis/report/variety.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* In a larger cast, each is compared with this many others, evenly spaced. */
enum { MOST_COMPARED = 1000 };

/* A small cast needs several shuffles to give a steady estimate of the chance distance. */
enum { MOST_SHUFFLES = 20, SAMPLES_WANTED = 400, SHUFFLE_SEED = 1 };

/* ---- Within a character ---------------------------------------------------------------------- */

static int compare_keys(const void *a, const void *b)
{
    uint64_t left = *(const uint64_t *)a;
    uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

/* The entropy of the first `count` runs of `length` acts in a row. `length` is 1 or 2. */
static double entropy_of(const uint32_t *acts, size_t count, size_t length)
{
    g_autofree uint64_t *keys = g_new(uint64_t, count);
    for (size_t i = 0; i < count; i++) {
        keys[i] = (uint64_t)acts[i] << 32 | acts[i + length - 1];
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    double entropy = 0;
    for (size_t first = 0, end = 1; end <= count; end++) {
        if (end == count || keys[end] != keys[first]) {
            double share = (double)(end - first) / (double)count;
            entropy -= share * log2(share);
            first = end;
        }
    }
    return entropy;
}

static void measure_within(ActHistory *history)
{
    const uint32_t *acts = (const uint32_t *)history->acts->data;
    size_t count = history->acts->len;
    history->variety = (Variety){NAN, NAN, NAN};
    if (count > 0) {
        history->variety.entropy = entropy_of(acts, count, 1);
    }
    if (count > 1) {
        double added = entropy_of(acts, count - 1, 2) - entropy_of(acts, count - 1, 1);
        history->variety.next_entropy = fmax(added, 0);
    }
}

/* ---- Between characters ---------------------------------------------------------------------- */

/* The characters who did anything, and all their acts in one array. */
typedef struct Actors {
    GPtrArray *histories;
    GArray *acts;
    uint32_t kinds;
} Actors;

static double jensen_shannon_distance(const double *p, const double *q, uint32_t kinds)
{
    double divergence = 0;
    for (uint32_t i = 0; i < kinds; i++) {
        double middle = (p[i] + q[i]) / 2;
        divergence += p[i] > 0 ? p[i] * log2(p[i] / middle) / 2 : 0;
        divergence += q[i] > 0 ? q[i] * log2(q[i] / middle) / 2 : 0;
    }
    return sqrt(fmax(divergence, 0));
}

/* Returns a row for each actor, with the share of its acts that is of each kind. Each actor takes
 * as many acts from the array as it really did, so shuffling the array deals them out at random. */
static double *shares_of(const Actors *actors)
{
    double *shares = g_new0(double, (size_t)actors->histories->len * actors->kinds);
    const uint32_t *act = (const uint32_t *)actors->acts->data;
    for (size_t i = 0; i < actors->histories->len; i++) {
        const ActHistory *history = actors->histories->pdata[i];
        for (guint n = 0; n < history->acts->len; n++) {
            shares[i * actors->kinds + *act++] += 1.0 / history->acts->len;
        }
    }
    return shares;
}

static double distance_from_others(const Actors *actors, const double *shares, size_t who)
{
    size_t others = actors->histories->len - 1;
    size_t compared = MIN(others, MOST_COMPARED);
    double sum = 0;
    for (size_t i = 0; i < compared; i++) {
        size_t other = (who + 1 + i * others / compared) % (others + 1);
        sum += jensen_shannon_distance(shares + who * actors->kinds, shares + other * actors->kinds,
                                       actors->kinds);
    }
    return sum / (double)compared;
}

static void shuffle(GArray *acts, GRand *random)
{
    uint32_t *at = (uint32_t *)acts->data;
    for (guint left = acts->len; left > 1; left--) {
        guint other = g_rand_int(random) % left;
        uint32_t last = at[left - 1];
        at[left - 1] = at[other];
        at[other] = last;
    }
}

/* Even identical characters seem to differ over a short play. This estimates by how much. */
static double chance_distance(const Actors *actors)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SHUFFLE_SEED);
    guint count = actors->histories->len;
    guint shuffles = CLAMP(SAMPLES_WANTED / count, 1, MOST_SHUFFLES);
    double sum = 0;
    for (guint trial = 0; trial < shuffles; trial++) {
        shuffle(actors->acts, random);
        g_autofree double *shares = shares_of(actors);
        for (guint i = 0; i < count; i++) {
            sum += distance_from_others(actors, shares, i);
        }
    }
    return sum / (shuffles * count);
}

/* ---- The cast -------------------------------------------------------------------------------- */

static Variety mean_of(const GPtrArray *histories)
{
    Variety sum = {0, 0, 0};
    guint with_pairs = 0;
    for (guint i = 0; i < histories->len; i++) {
        const ActHistory *history = histories->pdata[i];
        sum.entropy += history->variety.entropy;
        sum.distance += history->variety.distance;
        if (history->acts->len > 1) {
            sum.next_entropy += history->variety.next_entropy;
            with_pairs++;
        }
    }
    if (histories->len == 0) {
        return (Variety){NAN, NAN, NAN};
    }
    return (Variety){sum.entropy / histories->len, with_pairs ? sum.next_entropy / with_pairs : NAN,
                     sum.distance / histories->len};
}

CastVariety variety_measure(ActHistory *const *histories, size_t count, uint32_t kinds)
{
    g_autoptr(GPtrArray) active = g_ptr_array_new();
    g_autoptr(GArray) acts = g_array_new(false, false, sizeof(uint32_t));
    for (size_t i = 0; i < count; i++) {
        measure_within(histories[i]);
        if (histories[i]->acts->len > 0) {
            g_ptr_array_add(active, histories[i]);
            g_array_append_vals(acts, histories[i]->acts->data, histories[i]->acts->len);
        }
    }
    if (active->len < 2) {
        return (CastVariety){mean_of(active), NAN};
    }
    Actors actors = {active, acts, kinds};
    g_autofree double *shares = shares_of(&actors);
    for (guint i = 0; i < active->len; i++) {
        ActHistory *history = active->pdata[i];
        history->variety.distance = distance_from_others(&actors, shares, i);
    }
    return (CastVariety){mean_of(active), chance_distance(&actors)};
}
