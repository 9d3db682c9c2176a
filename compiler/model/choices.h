/* Choices, their options, and the lines that options may be. */
#ifndef COMPILER_MODEL_CHOICES_H
#define COMPILER_MODEL_CHOICES_H

#include "compiler/model/traits.h"

typedef struct Event Event;

/* How long a line, or a whole choice, goes unsaid after it has been said. */
typedef struct Cooldown {
    double seconds;       /* 0 for none; infinite for a line that is said only once */
    const char *group;    /* the id or tag of the speakers who share it, or null */
    bool is_for_everyone; /* all speakers share it */
} Cooldown;

typedef struct Choice {
    Named named;
    Model *model;       /* or null */
    GPtrArray *options; /* in order of id */
    mien_sort target;   /* MIEN_SORT_NOBODY if it has none */
    bool is_random;     /* it picks at random, weighted by score */
    double within;
    double margin;

    bool has_lines; /* some option has a text or a key. If not, the rest is zero. */
    Cooldown cooldown;
    Event *event; /* what its lines are heard as */
} Choice;

/* What an option adds in a choice of lines. One with neither text nor key is a silence. */
typedef struct Line {
    mien_id id;       /* the option's, as notices give it */
    const char *text; /* "" if it has none */
    const char *key;  /* by default, the option's whole id */
    bool is_silent;
    bool may_repeat;
    uint32_t priority; /* by default, how many conditions it has */
    double duration;
    Cooldown cooldown;
    Event *event; /* its choice's, unless rules need to tell it from the other lines */
} Line;

/* A row of a sheet has a made-up node, whose source is the CSV file. That node names the <choice>
 * as its parent, but is not among its children. */
typedef struct Option {
    Named named;        /* its id starts with the choice's */
    const char *own_id; /* without that */
    double weight;
    GArray *criteria; /* of Criterion, requirements first */
    Line *line;       /* null unless the choice has lines */
} Option;

/* The words in braces that names replace in a line's text. These are bits. */
enum { NAMES_SELF = 1, NAMES_TARGET = 2, NAMES_ABOUT = 4, NAMES_UNKNOWN = 8 };

/* Which of those the text has. If `unknown` is not null, it receives the first word in braces that
 * is none of them, with its opening brace; or null. */
uint32_t names_in_text(const char *text, const char **unknown);

/* The spelling of the lowest of some NAMES_ bits, such as "{target}". */
const char *placeholder_of(uint32_t names);

#endif
