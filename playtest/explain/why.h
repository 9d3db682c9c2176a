/* Answers from a trace why a character did something, or did not. Entities are given by id. */
#ifndef PLAYTEST_EXPLAIN_WHY_H
#define PLAYTEST_EXPLAIN_WHY_H

#include "playtest/trace/database.h"

typedef struct Question {
    const char *character;
    bool has_time; /* otherwise the latest, or with only `rival` when that came nearest */
    mien_time time;
    const char *action;   /* an action, goal or routine that it started; or null */
    const char *rival;    /* one that it did not; or null */
    bool is_about_scores; /* the nearest time that it weighed things, started or not */
} Question;

/* Where something is defined. `file` is null if that is not known. */
typedef struct SourceLine {
    const char *file;
    int64_t line;
} SourceLine;

/* An event as it reached someone. All but its id may be null. */
typedef struct PerceivedEvent {
    const char *event;
    const char *actor;
    const char *target;
    const char *teller;
    mien_time time;
} PerceivedEvent;

/* A write to a trait, and what was behind it. */
typedef struct TraitChange {
    int64_t notice; /* the same for one change, under whichever reason */
    mien_time time;
    const char *trait;
    const char *owner; /* null for the world */
    const char *other; /* the far end of a tie, or null */
    double from;
    double to;
    const char *cause;      /* an id, or for a rule with none its name; null for the timeline */
    const char *cause_kind; /* "rule" or "action" */
    SourceLine origin;
    PerceivedEvent trigger; /* that the rule answered; its `event` is null if there were none */
} TraitChange;

/* One line under a candidate: see the table `reason` in schemas/trace.sql. */
typedef struct Reason {
    const char *kind;
    const char *text;
    const char *target;
    double input; /* either may be NaN */
    double output;
    SourceLine origin;
    const Point *curve;  /* of a consideration: CURVE_POINTS inputs with their outputs; or null */
    GPtrArray *changes;  /* the largest of the latest to what it reads, oldest first */
    GPtrArray *memories; /* the latest that it looks for among memories, likewise */
    bool is_unchanged;   /* it reads traits that can be written, and none was */
} Reason;

typedef struct Candidate {
    int64_t number;
    const char *kind;
    const char *id;
    const char *target;
    double weight;
    double score; /* NaN if it was ruled out */
    SourceLine origin;
    GPtrArray *reasons;
    const Reason *weakest; /* what ruled it out, or else its lowest consideration; or null */
} Candidate;

typedef enum AnswerKind {
    ANSWER_CHOSE,
    ANSWER_FORCED, /* the timeline started it, so nothing was scored */
    ANSWER_JOINED, /* `target` asked it to take part */
    ANSWER_LOOKED  /* it started nothing */
} AnswerKind;

typedef struct Answer {
    const char *character;
    mien_time time;
    AnswerKind kind;
    const char *action; /* these five may be null */
    const char *phrase; /* the action and its target, as they read after "to" */
    const char *target;
    const char *cause;
    const char *doing; /* what was under way */
    double score;
    double doing_score;

    GPtrArray *candidates;   /* the best first, and those that were ruled out last */
    const Candidate *chosen; /* either may be null; only these two have their changes */
    const Candidate *rival;  /* `chosen` too if the action asked about was its step */

    bool is_finished; /* false if the run was interrupted, at `reached` */
    mien_time reached;

    Pool *pool;
    GPtrArray *lists;
} Answer;

/* Null, with a TRACE_ERROR, if the trace is damaged or has no answer. */
Answer *why(Database *trace, const Question *question, GError **error);
void answer_free(Answer *answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Answer, answer_free)

#endif
