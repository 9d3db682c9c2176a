/* How characters played, read from traces as lists of figures. docs/reference/profile.md defines
 * them. */
#ifndef ANALYSIS_PROFILE_STYLES_H
#define ANALYSIS_PROFILE_STYLES_H

#include "playtest/trace/database.h"

/* One figure of a style. */
typedef struct Measure {
    const char *kind; /* total, action, thing or event */
    const char *id;
    uint32_t index;
} Measure;

/* One character in one trace. */
typedef struct Style {
    const char *path;
    const char *character;
    const char *personality;
    GArray *figures; /* of double, by the measure's index; it may stop short */
} Style;

/* Whom to take from a trace, and how to tell their personalities. Either list may be null. */
typedef struct ProfileSubjects {
    char **ids;    /* of characters or their definitions; null for all who decide for themselves */
    char **traits; /* a personality is the pole of these that is most marked */
    bool prefers_controlled; /* if the trace has controlled characters, they are taken instead */
} ProfileSubjects;

/* What has been read. Every trace must have the actions and events of the first. */
typedef struct Gallery {
    Pool *pool;
    GPtrArray *styles;
    GPtrArray *measures;
    GHashTable *measures_by_key;
    const char *first_path;
    GHashTable *vocabulary; /* of the first trace: a set of texts such as "action 'wait'" */
} Gallery;

Gallery *gallery_new(void);
void gallery_free(Gallery *gallery);

/* Reads each trace once, however often it is named, and appends its Styles to `styles` as well. A
 * folder stands for its .db files. `paths` may be null. */
bool gallery_read(Gallery *gallery, char **paths, const ProfileSubjects *subjects,
                  GPtrArray *styles, GError **error);

static inline double style_figure(const Style *style, const Measure *measure)
{
    const GArray *figures = style->figures;
    return measure->index < figures->len ? g_array_index(figures, double, measure->index) : 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gallery, gallery_free)

#endif
