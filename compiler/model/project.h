/* Everything the compiler knows about a project. The passes in passes.h fill it in. */
#ifndef COMPILER_MODEL_PROJECT_H
#define COMPILER_MODEL_PROJECT_H

#include "compiler/source/node.h"
#include "compiler/source/sheet.h"
#include "runtime/src/format/mind_records.h"

enum { MAX_DEPTH = 64, MAX_CHARACTERS = 1000000, MAX_TERMS = 16000000 };

/* How far a set may be missed. */
#define SET_TOLERANCE 1e-4

typedef struct File {
    Source *source;
    const Node *root;    /* null if it could not be read */
    GPtrArray *includes; /* the Files that it includes without `only` */
    uint32_t depth;
    bool whole; /* false if every way to it passes through an `only` */
} File;

/* Starts each thing that has an id. */
typedef struct Named {
    const char *id;
    const char *name; /* or null */
    const Node *node; /* null for a row of a cast */
    Place place;
    uint32_t index; /* in the blob; for a model, in the order declared */
    bool taken;     /* whether it goes into the blob */
} Named;

/* One space of ids. */
typedef struct Registry {
    const char *noun;
    GPtrArray *list; /* of Named, in the order declared */
    GHashTable *by_id;
} Registry;

typedef struct Model {
    Named named;
    mien_scope scope;
    const Node *defaults;
    GPtrArray *members; /* its traits and choices, as Named */
} Model;

typedef struct Trait Trait;

typedef struct Curve {
    mien_curve record;
    const mien_point *points;
} Curve;

/* Whom an expression speaks of. */
typedef struct Who {
    mien_subject subject;
    const char *name; /* with MIEN_FIRST_NAMED: the id that is its key */
} Who;

typedef struct Expression Expression;

typedef struct Step {
    mien_opcode opcode;
    Who who;
    Who other;
    float constant;
    uint32_t number; /* an operand that is none of those below */
    Trait *trait;
    const Curve *curve;
    const char *word;
    Named *role;
    Named *policy;
    mien_collection over;
    const Expression *body; /* of an aggregate; or all the inputs of a policy */
    /* For `and`: where its left side starts and ends in the text, and then its right side. */
    const char *sides[4];
} Step;

/* What the passes have found out about an expression. Every leaf of a model may share one, so each
 * pass walks it once. */
typedef struct Findings {
    bool is_taken;   /* so is all that it names */
    bool is_ordered; /* so are all the traits that it reads; then the next two hold */
    bool reads_broken;
    uint32_t depth;
    bool is_sampled;
    bool is_measured; /* for the traits of `store`; then the next three hold */
    uint32_t store;
    uint32_t level;
    uint32_t nesting;
    bool is_live; /* it can change with no write to its owner */
    bool is_emitted;
    uint32_t program;
} Findings;

struct Expression {
    const Attribute *attribute;
    const Step *steps;
    uint32_t count;
    Trait *const *reads; /* every trait that it loads, in aggregates too */
    uint32_t read_count;
    bool draws; /* one of its own steps is random */
    Findings *findings;
};

typedef struct Link {
    const Node *node;
    Trait *to;
    double weight; /* as written */
} Link;

typedef struct Term {
    uint32_t trait; /* an index in the blob */
    double weight;
} Term;

typedef struct Drift {
    mien_motion motion;
    const Expression *rest; /* or null for zero, brought into range */
    const Expression *pace;
} Drift;

struct Trait {
    Named named;
    Model *model;
    const Attribute **overridden; /* null, or indexed by Field */
    GPtrArray *link_changes;      /* null, or the <link> and <unlink> nodes of its overrides */

    mien_form form;
    double min;
    double max;
    double start;
    const Expression *expression;       /* the formula, or a leaf's offset */
    const Expression *start_expression; /* or null to use `start` */
    const Drift *drift;
    Link *links;
    uint32_t link_count;
    bool broken; /* an error was reported, so say nothing that may follow from it */

    Term *terms;
    uint32_t term_count;
    uint32_t link_depth;
    uint32_t expression_depth;
    uint32_t level;
    uint32_t nesting;
    bool is_live; /* it can change with no write to its owner */
    bool sampled; /* some drift reads it */
    bool dirties_drift;
    uint8_t visit;
};

typedef struct Criterion {
    const Expression *expression;
    const Curve *curve; /* null for a requirement */
    const char *text;
    const Node *node;
} Criterion;

typedef struct Option {
    Named named; /* its id includes the choice's */
    const char *own_id;
    GArray *criteria; /* requirements first */
} Option;

typedef struct Choice {
    Named named;
    Model *model;       /* or null */
    GPtrArray *options; /* in order of id */
} Choice;

typedef struct Set {
    Trait *trait;
    double value;
    Place place;
    bool keep;
} Set;

enum { COLUMN_ID, COLUMN_NAME, COLUMN_LIKE, LABEL_COLUMNS };

/* A CSV file of characters. */
typedef struct CastFile {
    const Sheet *sheet;
    uint32_t labels[LABEL_COLUMNS]; /* which column each is, or MIEN_NONE */
    Trait **traits;                 /* for each column, or null */
} CastFile;

typedef struct Character Character;

typedef struct Tie {
    Character *to;
    GPtrArray *roles; /* of Role */
    GArray *sets;     /* of Set */
    Place place;
} Tie;

struct Character {
    Named named;
    const CastFile *cast; /* both null unless it comes from a CSV file */
    const SheetRow *row;
    const char *like_id;
    Place like_place;
    Character *like;
    Character *first_heir;
    Character *next_heir;
    Set *sets;
    uint32_t set_count;
    uint32_t depth;
    const uint16_t *words; /* the leaves that its sets change, as the blob packs them */
    uint32_t word_count;
    GPtrArray *ties;   /* of Tie, or null */
    GPtrArray *offers; /* of Motive, or null */
    bool is_archetype;
    bool is_thing;
    bool broken;
    uint8_t visit;
};

typedef struct Member {
    Character *character;
    double weight;
} Member;

typedef struct Variation {
    Trait *trait;
    const Node *node; /* a <normal>, <uniform> or <pick> */
} Variation;

typedef struct Population {
    Named named;
    struct Population *like;
    GArray *members;
    GArray *variations;
} Population;

typedef struct Project {
    Pool *pool;
    Diagnostics *diagnostics;
    const char *library;
    GHashTable *unsaved;
    bool for_playtest; /* scenarios go into the blob too */
    char **without;    /* ids to switch off, ending in null; or null */
    char *training;    /* the id of the policy that is about to be trained, or null */

    GPtrArray *sources;
    GPtrArray *files;
    GPtrArray *casts;
    GHashTable *opened;      /* the real path of each file met, to its File or to null */
    GPtrArray *dependencies; /* paths of every file and folder that was read */
    bool lossy;              /* something could not be read, so an unknown name may be in it */

    Registry models;
    Registry traits;
    Registry choices;
    Registry characters;
    Registry populations;
    Registry roles;
    Registry events; /* every action is one too */
    Registry actions;
    Registry goals;
    Registry routines;
    Registry rules;
    Registry policies;
    Registry scenarios;
    GHashTable *tags;        /* a set of ids */
    GHashTable *remembered;  /* each id and tag of events, to whether any of them has a memory */
    GHashTable *expressions; /* by Attribute: a model's defaults are compiled once */

    GPtrArray *ordered;  /* the taken traits, each after all that it reads */
    GPtrArray *numbered; /* the same in the blob's order: leaves first, then by id */
    uint32_t leaf_count;

    GPtrArray *lists;  /* GPtrArrays to free with the project */
    GPtrArray *arrays; /* GArrays likewise */
    GPtrArray *tables; /* and GHashTables */
} Project;

Project *project_new(void);
void project_free(Project *project);

/* These live as long as the project. */
GHashTable *project_id_table(Project *project);
Registry registry_new(Project *project, const char *noun);
GPtrArray *project_list(Project *project);
GArray *project_array(Project *project, size_t element_size);

/* Fills in what every named element has. `prefix` may be null. False if it has no usable id. */
bool named_init(Project *project, Named *named, const Node *node, const char *prefix, bool taken);

/* False, with an error, if the id is in use. */
bool registry_declare(Project *project, Registry *registry, Named *named);
void report_duplicate(Project *project, const Named *second, const Named *first);

/* Whether an unknown id may be in something that could not be read. `scope` may be null. */
bool may_be_lost(const Project *project, const Model *scope, const char *id);

/* Null, with an error that offers the nearest id, if there is none. */
void *registry_resolve(Project *project, const Registry *registry, const char *id, Place place);

/* The same for the id in an attribute. Null, with no error, if the attribute is absent. */
void *resolve_attribute(Project *project, const Registry *registry, const Node *node, Field field);

/* Inside a model, a bare id is enough. `scope` may be null. */
Trait *find_trait(const Project *project, const Model *scope, const char *id);
Trait *resolve_trait(Project *project, const Model *scope, const char *id, Place place);

/* What an override, the trait itself, or for a leaf its model's defaults say, in that order. */
const Attribute *trait_attribute(const Trait *trait, Field field);

/* A missing tie works out its start whenever it is read; any other leaf does so once. */
static inline const Expression *start_on_reading(const Trait *trait)
{
    return trait->model->scope == MIEN_OF_TIES ? trait->start_expression : NULL;
}

int compare_named(const void *left, const void *right);

static inline void *list_item(const GPtrArray *list, guint index)
{
    return index < list->len ? list->pdata[index] : NULL;
}

/* Runs over a GPtrArray that holds no nulls. The outer loop runs once: it only declares the index.
 */
#define FOR_EACH(type, item, list)                                                                 \
    for (guint item##_at = 0, item##_once = 1; item##_once; item##_once = 0)                       \
        for (__typeof__(type) *(item) = list_item(list, 0); (item);                                \
             (item) = list_item(list, ++item##_at))

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

#endif
