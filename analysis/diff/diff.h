/* Compares the behaviour of two versions of a project, played over the same seeds. */
#ifndef ANALYSIS_DIFF_DIFF_H
#define ANALYSIS_DIFF_DIFF_H

#include "playtest/sim/play.h"

/* The most that a comparison risks reporting a change, in all its figures together, when the two
 * versions differ only in how chance falls. */
#define FALSE_ALARM_RISK 0.01

/* With fewer seeds no change could be told from chance. Where the first seeds leave a doubt, this
 * many times as many are played. */
enum { FEWEST_SEEDS = 5, SECOND_LOOK_FACTOR = 3 };

enum { OLD, NEW, SIDES };

typedef enum Family { FAMILY_OUTCOMES, FAMILY_ACTIONS, FAMILY_TRAITS, FAMILY_COUNT } Family;

/* What is measured in a play. For a crowd, counts and seconds are for each member. */
typedef enum FigureKind {
    FIGURE_EXPECTATION, /* 1 if it held, or else 0 */
    FIGURE_TALLY,
    FIGURE_TALLY_SECONDS,
    FIGURE_ACTION, /* how many times it was started or joined */
    FIGURE_ACTION_SECONDS,
    FIGURE_ACTION_FIRST,
    FIGURE_EVENT,
    FIGURE_LINE,
    FIGURE_STATUS,
    FIGURE_CHOICE, /* the share of the time in which an option would be chosen */
    FIGURE_TRAIT,  /* its mean over the play */
    FIGURE_SPREAD, /* its standard deviation in a crowd */
    FIGURE_TIES,
    FIGURE_KIND_COUNT
} FigureKind;

typedef enum FigureUnit { UNIT_SHARE, UNIT_COUNT, UNIT_SECONDS, UNIT_VALUE } FigureUnit;

typedef struct FigureSpec {
    const char *word;   /* for scripts */
    const char *phrase; /* what follows the id in a table */
    Family family;
    FigureUnit unit;
    bool is_total; /* it is zero in a play that never measured it, where others are unknown */
} FigureSpec;

const FigureSpec *figure_spec(FigureKind kind);

typedef struct FigureName {
    FigureKind kind;
    const char *who;   /* a spawn, crowd, character or population; null for the whole world */
    const char *other; /* its target, or the far end of its tie; or null */
    const char *what;
} FigureName;

/* Something that was not the same in the two versions. */
typedef struct Figure {
    FigureName name;
    double means[SIDES];
    uint32_t seeds;  /* those in which both versions had it; zero if it does not depend on any */
    uint32_t higher; /* in how many of them the new value is higher, and lower */
    uint32_t lower;
    double p;       /* how likely chance is to give any figure so clear a difference */
    bool is_change; /* it is beyond chance, and not too small to matter */
} Figure;

typedef enum SectionKind { SECTION_CAST, SECTION_POPULATIONS, SECTION_SCENARIO } SectionKind;

typedef struct Section {
    SectionKind kind;
    const char *id;     /* a scenario's */
    uint32_t seeds;     /* how many were played */
    GPtrArray *figures; /* the changes first, by family, and in each the largest first */
    uint32_t changes;
} Section;

typedef struct Diff {
    bool is_same_content; /* so nothing had to be played */
    GPtrArray *sections;
    /* The characters, populations and scenarios that only one side has, as in "character ann". */
    GPtrArray *only[SIDES];
    uint32_t changes;
    Pool *pool;
} Diff;

typedef struct DiffRequest {
    const Compilation *sides[SIDES]; /* made for a playtest */
    const char *scenario;            /* compare only this; or null */
    uint32_t seeds;
    uint32_t threads;                                            /* it changes no result */
    void (*progress)(void *data, uint64_t done, uint64_t total); /* may be null */
    void *data;
} DiffRequest;

/* The result uses the compilations' ids. Returns null if a play fails. */
Diff *diff_projects(const DiffRequest *request, GError **error);
void diff_free(Diff *diff);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diff, diff_free)

#endif
