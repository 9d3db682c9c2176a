/* The usual play style of each personality, and which of them another style is nearest. */
#ifndef ANALYSIS_PROFILE_PROFILES_H
#define ANALYSIS_PROFILE_PROFILES_H

#include "analysis/profile/styles.h"

typedef struct Profile {
    const char *personality;
    uint32_t index;
    uint32_t plays;
    double *means;      /* these two follow the order of the Profiles' measures */
    double *deviations; /* NaN from a single play */
} Profile;

typedef struct Profiles {
    Pool *pool;
    GPtrArray *measures; /* totals, actions, things and events, each by id */
    GPtrArray *list;     /* of Profile, by personality */
    GHashTable *by_personality;
    double *spreads; /* of each measure within a personality; zero if all plays agree on it */
} Profiles;

/* `styles` has at least one. The gallery must outlive the profiles, and have read all that is to
 * be compared with them. */
Profiles *profiles_new(const Gallery *gallery, const GPtrArray *styles);
void profiles_free(Profiles *profiles);

/* False if no two plays differ in anything, so that every distance would be zero. */
bool profiles_can_tell(const Profiles *profiles);

typedef struct Likeness {
    const Profile *profile;
    double distance; /* the root mean square of the differences, each in spreads */
} Likeness;

/* A Likeness for each profile, nearest first. */
GArray *profiles_rank(const Profiles *profiles, const Style *style);

/* How the styles came out whose own personality has a profile. */
typedef struct Confusion {
    uint32_t known;
    uint32_t right;
    uint32_t *counts; /* a row for each own profile, and in it a column for each nearest */
} Confusion;

/* The counts belong to the profiles. */
Confusion profiles_confuse(Profiles *profiles, const GPtrArray *styles);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Profiles, profiles_free)

#endif
