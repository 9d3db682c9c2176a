/* Explains from a trace why a character did something, or did not. Entities are given by id. */
#ifndef PLAYTEST_EXPLAIN_WHY_H
#define PLAYTEST_EXPLAIN_WHY_H

#include "playtest/trace/database.h"

typedef struct Question {
    const char *character;
    /* If false, the question is about the latest decision. With only `rival`, it is about the
     * decision in which the rival scored best. */
    bool has_time;
    mien_time time;
    const char *action; /* an action, goal or routine that it started, or a line; or null */
    const char *rival;  /* one that it did not; or null */
    /* Asks about the nearest time that options were scored, whether or not one was started. */
    bool is_about_scores;
    /* `action` is a line, or a choice of them, even if an action has its id. */
    bool is_about_speech;
} Question;

/* Where something is defined. `file` is null if that is not known. */
typedef struct SourceLine {
    const char *file;
    int64_t line;
} SourceLine;

/* An event as someone perceived it. The actor, target and teller may be null. */
typedef struct PerceivedEvent {
    const char *event;
    const char *actor;
    const char *target;
    const char *teller;
    mien_time time;
} PerceivedEvent;

/* A write to a trait, and what was behind it. */
typedef struct TraitChange {
    int64_t notice; /* identifies the change, which may be listed under several reasons */
    mien_time time;
    const char *trait;
    const char *owner; /* null for the world */
    const char *other; /* the far end of a tie, or null */
    double from;
    double to;
    const char *from_name; /* both are null unless the trait has named values */
    const char *to_name;
    /* An id, or the name of a rule that has none. It is null for the timeline. */
    const char *cause;
    const char *cause_kind; /* "rule" or "action" */
    SourceLine origin;
    /* What the rule reacted to. Its `event` is null if there was nothing. */
    PerceivedEvent trigger;
} TraitChange;

/* One part of a trait's value at the moment of a decision: see mien_part in mien.h. */
typedef struct TraitPart {
    const char *trait;
    const char *kind;
    const char *name;
    const char *by; /* or null */
    double amount;
    mien_time left;
} TraitPart;

/* One line under a candidate: see the table `reason` in schemas/trace.sql. */
typedef struct Reason {
    const char *kind;
    const char *text;
    const char *target;
    double input; /* either may be NaN */
    double output;
    SourceLine origin;
    const Point *curve; /* a consideration's CURVE_POINTS inputs and outputs, or null */
    GPtrArray *parts;   /* of TraitPart, with each trait's together */
    /* of TraitChange: the largest recent changes to what it reads, oldest first */
    GPtrArray *changes;
    /* of PerceivedEvent: the latest that it looks for in memory, oldest first */
    GPtrArray *memories;
    bool is_unchanged; /* it reads traits that can be written, but none was */
} Reason;

/* An action, goal or routine that was scored for one target. */
typedef struct Candidate {
    int64_t number;
    const char *kind;
    const char *id;
    const char *target;
    double weight;
    double score; /* NaN if it was ruled out */
    SourceLine origin;
    GPtrArray *reasons;
    const Reason *weakest;    /* what ruled it out or did most to hold it back; or null */
    const Reason *commitment; /* why it did not interrupt what was under way; or null */
    const Reason *unseen;     /* the targets that were not looked at; or null */
} Candidate;

/* A choice that came to nothing, because of what others started first in the same tick. */
typedef struct LostContest {
    mien_time time;
    const char *action;
    const char *target; /* this and `winner` may be null */
    const char *winner;
} LostContest;

typedef enum AnswerKind {
    ANSWER_CHOSE,
    ANSWER_FORCED, /* the timeline started it, so nothing was scored */
    ANSWER_JOINED, /* `target` asked it to take part */
    ANSWER_LOOKED, /* it started nothing */
    ANSWER_SAID    /* `action` is a line, or null if it had none to say; `phrase` tells it */
} AnswerKind;

typedef struct Answer {
    const char *character;
    mien_time time;
    AnswerKind kind;
    const char *action; /* this and the next four may be null */
    const char *phrase; /* the action and its target, as they read after "to" */
    const char *target;
    const char *cause;
    const char *doing; /* what was under way */
    double score;
    double doing_score;

    GPtrArray *candidates; /* the best first, and those that were ruled out last */
    /* This and `rival` may be null. Only these two have their reasons' history filled in. */
    const Candidate *chosen;
    /* the same as `chosen` if the action asked about was one of its steps */
    const Candidate *rival;

    /* This very choice, or else the latest since its last start; or null. */
    const LostContest *lost;

    bool is_finished; /* false if the run was interrupted, at `reached` */
    mien_time reached;

    Pool *pool;
    GPtrArray *lists;
} Answer;

/* Returns null, with a TRACE_ERROR, if the trace is damaged or has no answer. */
Answer *why(Database *trace, const Question *question, GError **error);
void answer_free(Answer *answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Answer, answer_free)

#endif
