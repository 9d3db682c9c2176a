/* Averages styles into a profile for each personality, and ranks profiles by distance. */
#include "analysis/profile/profiles.h"

#include <math.h>

/* A spread below this share of a measure's mean is only rounding error. */
#define ROUNDING 1e-9

static int rank_of_kind(const char *kind)
{
    static const char *const kinds[] = {"total", "action", "thing", "event"};
    int rank = 0;
    while (rank < (int)G_N_ELEMENTS(kinds) && strcmp(kinds[rank], kind) != 0) {
        rank++;
    }
    return rank;
}

static int by_kind_and_id(const void *a, const void *b)
{
    const StyleMeasure *left = *(StyleMeasure *const *)a;
    const StyleMeasure *right = *(StyleMeasure *const *)b;
    int order = rank_of_kind(left->kind) - rank_of_kind(right->kind);
    return order ? order : strcmp(left->id, right->id);
}

static int by_personality(const void *a, const void *b)
{
    return strcmp((*(Profile *const *)a)->personality, (*(Profile *const *)b)->personality);
}

static Profile *profile_of(const Profiles *profiles, const Style *style)
{
    return g_hash_table_lookup(profiles->by_personality, style->personality);
}

static void list_personalities(Profiles *profiles, const GPtrArray *styles)
{
    FOR_EACH (const Style, style, styles) {
        Profile *profile = profile_of(profiles, style);
        if (!profile) {
            profile = POOL_NEW(profiles->pool, Profile, 1);
            profile->personality = style->personality;
            profile->means = POOL_NEW(profiles->pool, double, profiles->measures->len + 1);
            profile->deviations = POOL_NEW(profiles->pool, double, profiles->measures->len + 1);
            g_ptr_array_add(profiles->list, profile);
            g_hash_table_insert(profiles->by_personality, (void *)style->personality, profile);
        }
        profile->plays++;
    }
    g_ptr_array_sort(profiles->list, by_personality);
    for (guint i = 0; i < profiles->list->len; i++) {
        ((Profile *)profiles->list->pdata[i])->index = i;
    }
}

static double square(double value)
{
    return value * value;
}

/* Works out one measure's means, deviations and spread. The variance over all plays is pooled in as
 * one more degree of freedom, so that the measure has a spread even if each personality has only
 * one play, or always plays alike. */
static void sum_up(Profiles *profiles, const GPtrArray *styles, guint column)
{
    const StyleMeasure *measure = profiles->measures->pdata[column];
    double sum = 0;
    FOR_EACH (const Style, style, styles) {
        profile_of(profiles, style)->means[column] += style_figure(style, measure);
        sum += style_figure(style, measure);
    }
    FOR_EACH (Profile, profile, profiles->list) {
        profile->means[column] /= profile->plays;
    }
    double mean = sum / styles->len;
    double overall = 0;
    FOR_EACH (const Style, style, styles) {
        Profile *profile = profile_of(profiles, style);
        double figure = style_figure(style, measure);
        profile->deviations[column] += square(figure - profile->means[column]);
        overall += square(figure - mean) / styles->len;
    }
    double within = 0;
    FOR_EACH (Profile, profile, profiles->list) {
        double squares = profile->deviations[column];
        profile->deviations[column] =
            profile->plays > 1 ? sqrt(squares / (profile->plays - 1)) : NAN;
        within += squares;
    }
    double spread = sqrt((within + overall) / (styles->len - profiles->list->len + 1));
    profiles->spreads[column] = sqrt(overall) > ROUNDING * mean ? spread : 0;
}

Profiles *profiles_new(const StyleSet *style_set, const GPtrArray *styles)
{
    Profiles *profiles = g_new0(Profiles, 1);
    profiles->pool = pool_new();
    profiles->measures = g_ptr_array_copy(style_set->measures, NULL, NULL);
    g_ptr_array_sort(profiles->measures, by_kind_and_id);
    profiles->list = g_ptr_array_new();
    profiles->by_personality = g_hash_table_new(g_str_hash, g_str_equal);
    profiles->spreads = POOL_NEW(profiles->pool, double, profiles->measures->len + 1);
    list_personalities(profiles, styles);
    for (guint column = 0; column < profiles->measures->len; column++) {
        sum_up(profiles, styles, column);
    }
    return profiles;
}

void profiles_free(Profiles *profiles)
{
    g_ptr_array_unref(profiles->measures);
    g_ptr_array_unref(profiles->list);
    g_hash_table_unref(profiles->by_personality);
    pool_free(profiles->pool);
    g_free(profiles);
}

/* ---- Comparing ------------------------------------------------------------------------------- */

bool profiles_can_distinguish(const Profiles *profiles)
{
    bool any = false;
    for (guint column = 0; column < profiles->measures->len; column++) {
        any |= profiles->spreads[column] > 0;
    }
    return any;
}

static double distance_from(const Profiles *profiles, const Profile *profile, const Style *style)
{
    double sum = 0;
    uint32_t count = 0;
    for (guint column = 0; column < profiles->measures->len; column++) {
        if (profiles->spreads[column] > 0) {
            double figure = style_figure(style, profiles->measures->pdata[column]);
            sum += square((figure - profile->means[column]) / profiles->spreads[column]);
            count++;
        }
    }
    return sqrt(sum / MAX(count, 1));
}

static int by_distance(const void *a, const void *b)
{
    double left = ((const ProfileMatch *)a)->distance;
    double right = ((const ProfileMatch *)b)->distance;
    return (left > right) - (left < right);
}

GArray *profiles_rank(const Profiles *profiles, const Style *style)
{
    GArray *ranking = g_array_new(false, false, sizeof(ProfileMatch));
    FOR_EACH (const Profile, profile, profiles->list) {
        ProfileMatch match = {profile, distance_from(profiles, profile, style)};
        g_array_append_val(ranking, match);
    }
    g_array_sort(ranking, by_distance);
    return ranking;
}

Confusion profiles_confusion(Profiles *profiles, const GPtrArray *styles)
{
    size_t size = profiles->list->len;
    Confusion confusion = {0};
    FOR_EACH (const Style, style, styles) {
        const Profile *own = profile_of(profiles, style);
        if (!own) {
            continue;
        }
        if (!confusion.counts) {
            confusion.counts = POOL_NEW(profiles->pool, uint32_t, size * size);
        }
        g_autoptr(GArray) ranking = profiles_rank(profiles, style);
        const Profile *nearest = g_array_index(ranking, ProfileMatch, 0).profile;
        confusion.counts[own->index * size + nearest->index]++;
        confusion.known++;
        confusion.right += nearest == own;
    }
    return confusion;
}
