/* Finds link weights from a table of target correlations, or of scores. */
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
    Preview preview;          /* for correlations: the characters to measure over */
    const GArray *targets;    /* of mien_info: the traits to fit; null for the table's own */
    const GArray *candidates; /* of mien_info: what they may link to; null for the default */
    double drop;              /* for scores: drop links below this share of the largest weight */
    const char *output;       /* where the result will be saved, or null */
    char decimal_mark;        /* the table's, or 0 to let its numbers decide */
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
    /* The errors between the table's cells for this trait and the project with the override. */
    double rms_miss;
    double worst_miss;
    /* For scores: score = offset + scale * trait. Link weights are shares, and cannot express
     * these. */
    double scale;
    double offset;
} FittedTrait;

typedef struct Fit {
    FitRequest request;
    Diagnostics *diagnostics;
    Pool *pool;
    Sheet *sheet;
    const struct Headings *headings;
    bool from_scores;
    uint32_t label_column; /* the column of ids or of traits to fit, or MIEN_NONE */
    const Trait **columns; /* each column's trait, or null */
    GPtrArray *traits;     /* of FittedTrait */
    const File *replaced;  /* an earlier fit in the project, which the result replaces */
    char *text;            /* the result: a source file of overrides */
    GBytes *bytes;         /* the same, in the encoding of the file that it was edited from */
    bool edits_output;     /* the output is an earlier fit, and the result keeps the rest of it */
} Fit;

/* Reads the table's header, which shows whether it has correlations or scores. Null after an
 * error. */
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
