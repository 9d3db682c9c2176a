/* A summary of a trace: who did what, how traits moved, who is tied to whom, and how distinct
 * everyone's behaviour is. All its text is valid UTF-8 with no control characters. */
#ifndef ANALYSIS_REPORT_REPORT_H
#define ANALYSIS_REPORT_REPORT_H

#include "analysis/report/variety.h"
#include "playtest/trace/database.h"

/* The play's length is divided into this many equal parts, for a time series and for a
 * histogram. */
enum { SERIES_SLICES = 120, HISTOGRAM_BINS = 40 };

/* The most characters that get a column in the tables, and a line in the charts. */
enum { MOST_LISTED = 16, MOST_FOLLOWED = 6 };

/* A character or a thing. */
typedef struct ReportEntity {
    int64_t number;
    const char *id;
    const char *name; /* followed by its id if another has the same name */
    const char *definition;
    bool is_thing;
    bool is_controlled; /* The timeline decides its acts, so their variety is not measured. */
    mien_time gone;     /* when it left for good, or the end of the play */
    ActHistory history;
    uint32_t *counts; /* how often it did each ActionCount, indexed by `kind` */
} ReportEntity;

/* How often an event happened, or an action was done. An action is counted separately for each kind
 * of thing that it is done to. */
typedef struct ActionCount {
    uint32_t kind;
    const char *id;
    const char *thing; /* the definition of the thing that it is done to, or null */
    const char *label;
    uint32_t count;
    uint32_t actors;                    /* how many characters did it */
    uint32_t histogram[HISTOGRAM_BINS]; /* the count in each part of the play */
} ActionCount;

/* The mean value in each slice of time, or NaN while nobody who has the trait is present. */
typedef struct Series {
    float at[SERIES_SLICES];
} Series;

/* The minimum, the three quartiles and the maximum over all characters. */
enum { BAND_LEAST, BAND_LOWER, BAND_MEDIAN, BAND_UPPER, BAND_MOST, BAND_EDGES };

/* A trait of the characters, or of the world, over time. */
typedef struct TimeSeries {
    const char *id;
    const char *name;
    bool is_of_world;
    double min, max;
    double least, most; /* the extremes over all slices */
    /* Each owner's highest sample minus their lowest, averaged, as a share of the range. */
    double swing;
    /* An earlier series of the same aspect whose chart looks the same, or null. */
    const struct TimeSeries *duplicate_of;
    Series band[BAND_EDGES];
    Series followed[MOST_FOLLOWED];
} TimeSeries;

typedef struct Aspect {
    const char *name;
    GPtrArray *all_series; /* the traits that moved, the largest swing first */
} Aspect;

typedef struct Edge {
    const ReportEntity *from;
    const ReportEntity *to;
    double first; /* the value when it was first sampled */
    double value;
    const char *roles; /* or null */
} Edge;

/* The final value of one trait in every tie that has it. With a null id, the edges count acts done
 * to others instead. */
typedef struct RelationshipGraph {
    const char *id;
    const char *name;
    GPtrArray *edges; /* the strongest first */
} RelationshipGraph;

typedef struct Report {
    const char *scenario; /* null if the trace ends before the play began */
    const char *file;     /* without its folder, which a shared page should not reveal */
    const char *seed;
    mien_time reached;
    bool is_finished;
    GPtrArray *overrides; /* as typed after --set */
    GPtrArray *verdicts;  /* failures first */

    GPtrArray *characters;
    GPtrArray *listed;        /* the characters that get a column in the tables */
    GPtrArray *followed;      /* the characters that get a line in the charts */
    GPtrArray *action_counts; /* this and `events` have the most frequent first */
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

/* What the report concentrates on. Either list may be null. */
typedef struct ReportOptions {
    char **characters; /* those to follow, at most MOST_FOLLOWED */
    char **aspects;    /* the only aspects to chart */
} ReportOptions;

Report *report_read(Database *trace, const ReportOptions *options, GError **error);
void report_free(Report *report);

/* Orders a GPtrArray of ReportEntity by number. */
int compare_entities(const void *a, const void *b);

/* Returns a whole HTML page, which is also well-formed XML. Free it with g_free. */
char *report_page(const Report *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

#endif
