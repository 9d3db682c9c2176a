/* The usual play style of each personality, and which of them another style is nearest. */
#ifndef ANALYSIS_PROFILE_PROFILES_H
#define ANALYSIS_PROFILE_PROFILES_H

#include "analysis/profile/styles.h"

typedef struct Profile {
    const char *personality;
    uint32_t index;
    uint32_t plays;
    double *means;      /* This and `deviations` are in the order of the measures in Profiles. */
    double *deviations; /* NaN if there is only one play */
} Profile;

typedef struct Profiles {
    Pool *pool;
    GPtrArray *measures; /* totals, actions, things and events, each group sorted by id */
    GPtrArray *list;     /* of Profile, by personality */
    GHashTable *by_personality;
    /* How much each measure varies within a personality. It is zero if all plays agree. */
    double *spreads;
} Profiles;

/* `styles` must not be empty. The style set must outlive the profiles, and must already hold every
 * style that will be compared with them. */
Profiles *profiles_new(const StyleSet *style_set, const GPtrArray *styles);
void profiles_free(Profiles *profiles);

/* Returns false if no two plays differ in anything, so that every distance would be zero. */
bool profiles_can_distinguish(const Profiles *profiles);

typedef struct ProfileMatch {
    const Profile *profile;
    double distance; /* the root mean square of the differences, each divided by its spread */
} ProfileMatch;

/* Returns a ProfileMatch for each profile, nearest first. */
GArray *profiles_rank(const Profiles *profiles, const Style *style);

/* A confusion matrix, over the styles whose own personality has a profile. */
typedef struct Confusion {
    uint32_t known;
    uint32_t right;
    uint32_t *counts; /* a row for each true profile, and a column for each nearest profile */
} Confusion;

/* The profiles own the counts. */
Confusion profiles_confusion(Profiles *profiles, const GPtrArray *styles);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Profiles, profiles_free)

#endif
