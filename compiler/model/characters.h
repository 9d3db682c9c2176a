/* Archetypes, characters and things, and the populations that are drawn from them. */
#ifndef COMPILER_MODEL_CHARACTERS_H
#define COMPILER_MODEL_CHARACTERS_H

#include "compiler/model/traits.h"

/* The furthest that a trait may end up from the value that a set asks for. */
#define SET_TOLERANCE 1e-4

typedef struct Character Character;

typedef struct Set {
    Trait *trait;
    double value;
    Place place;
    bool keep; /* it also holds for those who are like this character */
} Set;

enum {
    COLUMN_ID,
    COLUMN_NAME,
    COLUMN_LIKE,
    COLUMN_TAGS,
    COLUMN_TIES,
    COLUMN_BIOGRAPHY,
    LABEL_COLUMNS
};

/* An id among the tags or ties in a cast's cell. */
typedef struct Mention {
    const Named *named; /* null for a tag */
    const char *id;
    const Character *row;
    uint32_t start; /* in the file's text */
    uint32_t end;
} Mention;

/* A CSV file of characters. */
typedef struct CastFile {
    const struct Sheet *sheet;
    uint32_t labels[LABEL_COLUMNS]; /* which column each is, or MIEN_NONE */
    Trait **traits;                 /* for each column, or null */
    GArray *mentions;
} CastFile;

/* A relationship that a character starts with. */
typedef struct Tie {
    Character *to;
    GPtrArray *roles; /* of Role */
    GArray *sets;     /* of Set */
    Place place;
} Tie;

struct Character {
    Named named;
    const CastFile *cast; /* both are null unless it comes from a CSV file */
    const struct SheetRow *row;
    const Node *overridden_row; /* the row as a <character>, with its overrides; or null */
    const char *like_id;        /* as written, or null */
    Place like_place;
    Character *like; /* null if there is none, or `like_id` is at fault */
    uint32_t depth;  /* the length of its chain of `like` */
    uint32_t set_count;
    Set *sets;
    char **tags;       /* ends in null; null if the attribute is absent */
    GPtrArray *ties;   /* of Tie, or null */
    GPtrArray *offers; /* of Behaviour, or null */
    uint32_t capacity; /* a thing's own, or 0 if it gives none */
    bool is_archetype;
    bool is_thing;
    bool broken; /* its chain of `like` has an error, so do not follow it */
};

typedef struct Member {
    Character *character;
    double weight;
} Member;

/* How one trait varies over a population. The numbers are set only if the population is taken. */
typedef struct Variation {
    Trait *trait;
    const Node *node;
    mien_distribution distribution;
    double base;     /* the mean, or the lowest draw */
    double spread;   /* the standard deviation, or the width of the range */
    GArray *picks;   /* of float, for MIEN_PICK */
    bool is_matched; /* by a pattern, so it applies only if something else takes the trait */
} Variation;

typedef struct Loading {
    Trait *trait;
    double weight;
    Place place;
} Loading;

/* A random number that the draws of several traits share. */
typedef struct SharedFactor {
    const char *id;
    GArray *loadings;
} SharedFactor;

typedef struct SubsetCandidate {
    Trait *trait;
    const Node *node;
    double value;
    double weight;
    mien_candidate_set excludes;
} SubsetCandidate;

/* A <some>. Its numbers, and the order of its candidates, are set only if the population is taken.
 */
typedef struct Subset {
    const char *id;
    const Node *node;
    uint32_t least;
    uint32_t most;
    GArray *candidates; /* the first `most` can be drawn together */
} Subset;

typedef struct Population {
    Named named;
    struct Population *like; /* or null */
    GArray *members;         /* its own, without those that it inherits */
    GArray *variations;      /* likewise */
    GPtrArray *factors;      /* likewise */
    GPtrArray *subsets;      /* likewise */
} Population;

/* Each gives a new array of the population's own, and those that it inherits and does not replace.
 * Factors and subsets are in order of id. */
GPtrArray *population_variations(const Population *population);
GPtrArray *population_factors(const Population *population);
GPtrArray *population_subsets(const Population *population);

/* Orders an array of Set by the traits' indices. */
int compare_sets(const void *left, const void *right);

/* Appends the sets that hold for those who are like `character`, which may be null. */
void collect_keeps(const Character *character, GArray *sets);

/* How many may use a thing at once: its own capacity, or the nearest that it inherits. Zero means
 * any number. */
uint32_t character_capacity(const Character *thing);

/* The ties of a character and of all those that it is like. */
uint32_t character_tie_count(const Character *character);

#endif
