/* Finding link weights from a table of target correlations, or of scores. */
#ifndef ANALYSIS_FIT_FIT_H
#define ANALYSIS_FIT_FIT_H

#include "compiler/driver.h"
#include "compiler/model/origin.h"
#include "compiler/source/sheet.h"
#include "playtest/sim/preview.h"

#define FIT_DEFAULT_DROP 0.02

typedef struct FitRequest {
    const Compilation *compilation; /* of a source, without errors */
    Source *table;
    Preview preview;          /* correlations: over whom they are measured */
    const GArray *targets;    /* of mien_info: the traits to fit; null for the table's own */
    const GArray *candidates; /* of mien_info: what they may link to; null for the default */
    double drop;        /* scores: links that do less than this share of the most are left out */
    const char *output; /* where the result will be saved, or null */
} FitRequest;

typedef struct FittedLink {
    const Trait *to;
    double weight;
    bool is_own;     /* a leaf that carries the variance which the table leaves unexplained */
    double wanted;   /* the correlation with `to` in the table, or NaN */
    double achieved; /* the same, measured with the override, or NaN */
} FittedLink;

typedef struct FittedTrait {
    const Trait *trait;
    Place place;      /* in the table */
    GArray *links;    /* of FittedLink, with weights as shares; one of weight 0 is not written */
    uint32_t count;   /* of the characters behind the figures */
    double explained; /* R squared */
    /* How far the project with the override is from the table, over its cells for this trait. */
    double rms_miss;
    double worst_miss;
    /* Scores: score = offset + scale * trait. Shares can carry neither. */
    double scale;
    double offset;
} FittedTrait;

typedef struct Fit {
    FitRequest request;
    Diagnostics *diagnostics;
    Pool *pool;
    const Sheet *sheet;
    bool from_scores;
    uint32_t label_column; /* the one with ids or with the traits to fit, or MIEN_NONE */
    const Trait **columns; /* each column's trait, or null */
    GPtrArray *traits;     /* of FittedTrait */
    const File *replaced;  /* an earlier fit in the project, which the result stands in for */
    char *text;            /* the result: a source file of overrides */
} Fit;

/* Reads the table's header, which says what kind it is. Null after an error. */
Fit *fit_open(const FitRequest *request, Diagnostics *diagnostics);

/* Finds the weights, then compiles the project with them and measures it. False after an error. */
bool fit_solve(Fit *fit);

void fit_free(Fit *fit);

static inline FittedLink *fitted_link(const FittedTrait *fitted, guint index)
{
    return &g_array_index(fitted->links, FittedLink, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fit, fit_free)

#endif
