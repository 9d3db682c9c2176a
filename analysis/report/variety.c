#include "analysis/report/variety.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* In a larger cast, each is compared with this many others, evenly spaced. */
enum { MOST_COMPARED = 1000 };

/* A small cast needs several deals to give a steady figure. */
enum { MOST_DEALS = 20, HANDS_TO_DEAL = 400, DEALING_SEED = 1 };

/* ---- Within a character --------------------------------------------------------------------- */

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

static void measure_within(Conduct *conduct)
{
    const uint32_t *acts = (const uint32_t *)conduct->acts->data;
    size_t count = conduct->acts->len;
    conduct->variety = (Variety){NAN, NAN, NAN};
    if (count > 0) {
        conduct->variety.entropy = entropy_of(acts, count, 1);
    }
    if (count > 1) {
        double added = entropy_of(acts, count - 1, 2) - entropy_of(acts, count - 1, 1);
        conduct->variety.next_entropy = fmax(added, 0);
    }
}

/* ---- Between characters --------------------------------------------------------------------- */

/* Those who did anything, and all their acts end to end. */
typedef struct Doers {
    GPtrArray *conducts;
    GArray *acts;
    uint32_t kinds;
} Doers;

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

/* A row for each doer, who takes the next so many of the acts: the share that is of each kind. */
static double *shares_of(const Doers *doers)
{
    double *shares = g_new0(double, (size_t)doers->conducts->len * doers->kinds);
    const uint32_t *act = (const uint32_t *)doers->acts->data;
    for (size_t i = 0; i < doers->conducts->len; i++) {
        const Conduct *conduct = doers->conducts->pdata[i];
        for (guint n = 0; n < conduct->acts->len; n++) {
            shares[i * doers->kinds + *act++] += 1.0 / conduct->acts->len;
        }
    }
    return shares;
}

static double distance_from_others(const Doers *doers, const double *shares, size_t who)
{
    size_t others = doers->conducts->len - 1;
    size_t compared = MIN(others, MOST_COMPARED);
    double sum = 0;
    for (size_t i = 0; i < compared; i++) {
        size_t other = (who + 1 + i * others / compared) % (others + 1);
        sum += jensen_shannon_distance(shares + who * doers->kinds, shares + other * doers->kinds,
                                       doers->kinds);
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

/* Even identical minds seem to differ over a short play. This says by how much. */
static double chance_distance(const Doers *doers)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(DEALING_SEED);
    guint count = doers->conducts->len;
    guint deals = CLAMP(HANDS_TO_DEAL / count, 1, MOST_DEALS);
    double sum = 0;
    for (guint deal = 0; deal < deals; deal++) {
        shuffle(doers->acts, random);
        g_autofree double *shares = shares_of(doers);
        for (guint i = 0; i < count; i++) {
            sum += distance_from_others(doers, shares, i);
        }
    }
    return sum / (deals * count);
}

/* ---- The cast ------------------------------------------------------------------------------- */

static Variety mean_of(const GPtrArray *conducts)
{
    Variety sum = {0, 0, 0};
    guint sequels = 0;
    for (guint i = 0; i < conducts->len; i++) {
        const Conduct *conduct = conducts->pdata[i];
        sum.entropy += conduct->variety.entropy;
        sum.distance += conduct->variety.distance;
        if (conduct->acts->len > 1) {
            sum.next_entropy += conduct->variety.next_entropy;
            sequels++;
        }
    }
    if (conducts->len == 0) {
        return (Variety){NAN, NAN, NAN};
    }
    return (Variety){sum.entropy / conducts->len, sequels ? sum.next_entropy / sequels : NAN,
                     sum.distance / conducts->len};
}

CastVariety variety_measure(Conduct *const *conducts, size_t count, uint32_t kinds)
{
    g_autoptr(GPtrArray) active = g_ptr_array_new();
    g_autoptr(GArray) acts = g_array_new(false, false, sizeof(uint32_t));
    for (size_t i = 0; i < count; i++) {
        measure_within(conducts[i]);
        if (conducts[i]->acts->len > 0) {
            g_ptr_array_add(active, conducts[i]);
            g_array_append_vals(acts, conducts[i]->acts->data, conducts[i]->acts->len);
        }
    }
    if (active->len < 2) {
        return (CastVariety){mean_of(active), NAN};
    }
    Doers doers = {active, acts, kinds};
    g_autofree double *shares = shares_of(&doers);
    for (guint i = 0; i < active->len; i++) {
        Conduct *conduct = active->pdata[i];
        conduct->variety.distance = distance_from_others(&doers, shares, i);
    }
    return (CastVariety){mean_of(active), chance_distance(&doers)};
}
