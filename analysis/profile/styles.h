/* How characters played, read from traces as lists of figures. docs/reference/profile.md defines
 * them. */
#ifndef ANALYSIS_PROFILE_STYLES_H
#define ANALYSIS_PROFILE_STYLES_H

#include "playtest/trace/database.h"

/* Something that is counted in a play, such as an action or the distance walked. */
typedef struct StyleMeasure {
    const char *kind; /* total, action, thing or event */
    const char *id;
    uint32_t index;
} StyleMeasure;

/* How one character played in one trace. */
typedef struct Style {
    const char *path;
    const char *character;
    const char *personality;
    GArray *figures; /* of double, by the measure's index; those past the end are zero */
} Style;

/* Whom to take from a trace, and how to tell their personalities. Either list may be null. */
typedef struct ProfileSubjects {
    char **ids;    /* of characters or their definitions; null takes all who are not controlled */
    char **traits; /* if given, a personality is the most marked pole of these traits */
    bool prefers_controlled; /* if the trace has controlled characters, they are taken instead */
} ProfileSubjects;

/* All the styles that have been read. Every trace must have the same actions and events as the
 * first. */
typedef struct StyleSet {
    Pool *pool;
    GPtrArray *styles;
    GPtrArray *measures;
    GHashTable *measures_by_key;
    const char *first_path;
    GHashTable *vocabulary; /* of the first trace: a set of texts such as "action 'wait'" */
} StyleSet;

StyleSet *style_set_new(void);
void style_set_free(StyleSet *style_set);

/* Reads each trace once, however often it is named, and also appends its Styles to `styles`. A
 * folder stands for its .db files. `paths` may be null. */
bool style_set_read(StyleSet *style_set, char **paths, const ProfileSubjects *subjects,
                    GPtrArray *styles, GError **error);

static inline double style_figure(const Style *style, const StyleMeasure *measure)
{
    const GArray *figures = style->figures;
    return measure->index < figures->len ? g_array_index(figures, double, measure->index) : 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StyleSet, style_set_free)

#endif
