/* Searches for values of some parameters that make the expectations hold, or plots how outcomes
 * depend on one. No result depends on the number of threads. */
#ifndef ANALYSIS_TUNE_TUNE_H
#define ANALYSIS_TUNE_TUNE_H

#include "analysis/tune/parameter.h"
#include "compiler/source/number.h"

#define DEFAULT_MARGIN 0.05

enum { MOST_TUNING_SEEDS = 10000 };

typedef struct TuneProgress {
    const char *stage; /* a word or two, such as "searching" */
    uint32_t tries;    /* how many sets of values have been tried */
    uint64_t plays;
} TuneProgress;

typedef struct TuneRequest {
    const Compilation *compilation; /* of a source, for a playtest */
    GHashTable *unsaved;            /* as document_snapshot gives it; may be null */
    const GArray *parameters;       /* of Parameter */
    const char *output;             /* where the overrides will be saved, or null */
    bool output_joins_project;      /* it is in a folder that the project includes */
    const char *scenario;           /* play only this; or null */
    /* The name or id of the expectation to mend, in which case any others that fail now may go on
     * failing. For a sweep, the one outcome to plot. It may be null. */
    const char *aim;
    uint32_t seeds;
    uint32_t tries; /* the most to search with, or the points of a sweep; zero for the default */
    double margin;  /* how far to keep from values that fail, as a share of the range */
    uint32_t threads;
    bool (*progress)(void *data, const TuneProgress *progress); /* false cancels; may be null */
    void *data;
} TuneRequest;

typedef enum TuneVerdict {
    TUNE_HOLDS,       /* on the seeds that it was tuned on, and on fresh ones */
    TUNE_UNCONFIRMED, /* only on those that it was tuned on */
    TUNE_NOT_FOUND
} TuneVerdict;

enum { BEFORE_TUNING, AFTER_TUNING, ON_FRESH_SEEDS, TUNE_STAGES };

/* How one expectation came out at each of those stages. A stage may have played no seeds. */
typedef struct TunedExpectation {
    const Scenario *scenario;
    const Expectation *expectation;
    uint32_t held[TUNE_STAGES];
    uint32_t played[TUNE_STAGES];
} TunedExpectation;

typedef struct Tuning {
    TuneVerdict verdict;
    const double *values; /* for each parameter: the result, or the nearest that it came */
    guint changed;        /* how many are not as they started */
    GArray *expectations; /* of TunedExpectation */
    uint32_t seeds;       /* it was tuned on the seeds up to this; the fresh ones follow */
    TuneProgress effort;
    const char *text; /* the file of overrides */
    GBytes *bytes;    /* the same, in that file's encoding */
    bool is_included; /* the project includes that file, and not the other way round */
    Pool *pool;
} Tuning;

/* This and `sweep` return null after a TUNE_ERROR, or with no error if they were cancelled. */
Tuning *tune(const TuneRequest *request, GError **error);
void tuning_free(Tuning *tuning);

/* An expectation's share of seeds, or a tally's mean count, at each value of the parameter. */
typedef struct Outcome {
    const char *scenario;
    const char *name;
    bool is_expectation;
    bool varies;
    bool is_shown;   /* it varies, or was asked for */
    double *figures; /* NaN where the value does not compile */
} Outcome;

typedef struct Sweep {
    const Parameter *parameter;
    uint32_t seeds;
    GArray *values; /* of double */
    GPtrArray *outcomes;
    Pool *pool;
} Sweep;

/* Plays values from one end of the first parameter's range to the other. */
Sweep *sweep(const TuneRequest *request, GError **error);
void sweep_free(Sweep *sweep);

/* The figure at the top of its plot. */
double outcome_top(const Sweep *sweep, const Outcome *outcome);
NumberText outcome_text(const Outcome *outcome, double figure);

char *sweep_page(const Sweep *sweep);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tuning, tuning_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sweep, sweep_free)

#endif
