/* What a trace comes to: who did what, how traits moved, who is tied to whom, and how distinct
 * everyone's behaviour is. Every text in it is valid UTF-8 with no control characters. */
#ifndef ANALYSIS_REPORT_REPORT_H
#define ANALYSIS_REPORT_REPORT_H

#include "analysis/report/variety.h"
#include "playtest/trace/database.h"

/* The parts that the play is cut into, for a trait's course and for when something happened. */
enum { SERIES_SLICES = 120, RHYTHM_SLICES = 40 };

/* How many characters have a column, and how many a line. */
enum { MOST_LISTED = 16, MOST_FOLLOWED = 6 };

/* A character or a thing. */
typedef struct ReportEntity {
    int64_t number;
    const char *id;
    const char *name; /* with its id, if another has the same */
    const char *definition;
    bool is_thing;
    bool is_controlled; /* its acts are the timeline's, so their variety is not measured */
    mien_time gone;     /* when its body left for good, or the end */
    Conduct conduct;
    uint32_t *counts; /* for each deed, by its `kind` */
} ReportEntity;

/* An action with the sort of thing that it is done to, or an event. */
typedef struct ActionCount {
    uint32_t kind;
    const char *id;
    const char *thing; /* its definition, or null */
    const char *label;
    uint32_t count;
    uint32_t doers;
    uint32_t rhythm[RHYTHM_SLICES];
} ActionCount;

/* The mean in each slice, or NaN while there is nobody to have one. */
typedef struct Series {
    float at[SERIES_SLICES];
} Series;

enum { BAND_LEAST, BAND_LOWER, BAND_MEDIAN, BAND_UPPER, BAND_MOST, BAND_EDGES };

/* A trait of the characters, or of the world, over time. */
typedef struct TimeSeries {
    const char *id;
    const char *name;
    bool is_of_world;
    double min, max;
    double least, most; /* that any slice has */
    double swing; /* each one's highest sample less their lowest, as a mean share of the range */
    const struct TimeSeries *original; /* an earlier one of its aspect that looks the same */
    Series band[BAND_EDGES];
    Series followed[MOST_FOLLOWED];
} TimeSeries;

typedef struct Aspect {
    const char *name;
    GPtrArray *all_series; /* those that moved, the most first */
} Aspect;

typedef struct Strand {
    const ReportEntity *from;
    const ReportEntity *to;
    double first; /* sample of it */
    double value;
    const char *roles; /* or null */
} Strand;

/* The last value of one trait in every tie that has any; or, with no id, acts done to others. */
typedef struct RelationshipGraph {
    const char *id;
    const char *name;
    GPtrArray *strands; /* the strongest first */
} RelationshipGraph;

typedef struct Verdict {
    const char *name;
    const char *failure; /* null if it held */
} Verdict;

typedef struct Report {
    const char *scenario; /* null if the trace ends before the play began */
    const char *file;     /* without its folder, which is nobody else's business */
    const char *seed;
    mien_time reached;
    bool is_finished;
    GPtrArray *overrides; /* as typed after --set */
    GPtrArray *verdicts;  /* failures first */

    GPtrArray *characters;
    GPtrArray *listed;
    GPtrArray *followed;
    GPtrArray *action_counts; /* these two have the commonest first */
    GPtrArray *events;
    uint32_t acts;
    CastVariety variety;

    GPtrArray *aspects;
    bool has_chosen_aspects;
    GPtrArray *relationships;

    Pool *pool;
    GPtrArray *lists;
    GHashTable *entities; /* by number */
} Report;

/* Either list may be null. */
typedef struct Focus {
    char **characters; /* to follow: at most MOST_FOLLOWED */
    char **aspects;    /* to keep */
} Focus;

Report *report_read(Database *trace, const Focus *focus, GError **error);
void report_free(Report *report);

/* For sorting a list of Being by number. */
int compare_entities(const void *a, const void *b);

/* A whole HTML page, which is also well-formed XML. Free it with g_free. */
char *report_page(const Report *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

#endif
