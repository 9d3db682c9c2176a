/* Roles, events, rules, actions, goals and routines. */
#ifndef COMPILER_MODEL_BEHAVIOUR_H
#define COMPILER_MODEL_BEHAVIOUR_H

#include "compiler/model/choices.h"
#include "compiler/model/statuses.h"

typedef struct Role {
    Named named;
    struct Role *inverse; /* or null */
} Role;

/* An <event>, the event that an <action> announces, or that which lines are heard as. */
typedef struct Event {
    Named named;
    bool is_action;
    bool is_speech;    /* its node is a <choice> or an <option> */
    char **tags;       /* ends in null; null if the attribute is absent */
    const char *story; /* or null */
    Amount amount;
    double loudness;
    double memory;     /* the half-life of a memory of it; at 0 it is not remembered */
    bool has_loudness; /* the attribute is given, even if as 0 */
    bool has_memory;   /* likewise */
    bool is_visible;
    bool supersedes;
    bool is_anonymous;
    GPtrArray *listeners; /* of Rule, in order of id */
} Event;

typedef struct Effect {
    const Node *node;
    mien_verb verb;
    uint32_t moments; /* in an action: MIEN_AT_START and its kin */
    bool is_mutual;   /* it applies again with self and target swapped */
    mien_collection each;
    Who who;
    Who other;
    Who recipient;
    Who item;
    Trait *trait; /* the verb uses at most one of these six */
    Event *event;
    Role *role;
    Status *status;
    Choice *choice;
    const char *word;
    const Expression *condition; /* either may be null */
    const Expression *amount;
    Amount confidence;
} Effect;

typedef struct Rule {
    Named named;
    bool is_trigger;             /* it waits for `condition` to turn true, not for an event */
    char **on;                   /* the ids and tags of its events, ending in null; or null */
    uint32_t parts;              /* MIEN_AS_ACTOR and its kin */
    mien_sort sort;              /* of those who run it */
    const Expression *condition; /* or null */
    GPtrArray *effects;
} Rule;

/* An action, a goal or a routine. The fields of the other two kinds are zero. */
typedef struct Behaviour {
    Named named;
    double weight;
    mien_sort sort; /* of its target */
    mien_among among;
    Role *role; /* or null */
    double range;
    GArray *criteria;   /* of Criterion */
    uint32_t own_count; /* this many at the start of `criteria` do not read the target */

    /* An action. */
    Event *event;
    GPtrArray *effects;
    Amount duration;
    Amount cooldown;
    Amount cost;
    double reach; /* negative if any distance will do */
    double patience;
    double retry;
    double commitment;
    uint32_t announce; /* the MIEN_AT_ bit of the moment when it becomes an event; 0 for never */
    bool has_announce; /* the attribute is given */
    bool is_joint;     /* the target is a partner, who must accept */
    GArray *consent;   /* of Criterion: what the partner scores; or null */
    double consent_weight;

    GArray *wants;    /* a goal's, of Criterion */
    GPtrArray *steps; /* a routine's, of RoutineStep */
} Behaviour;

typedef struct RoutineStep {
    Behaviour *action;
    const char *word;            /* an id or tag that the target must have; or null */
    const Expression *condition; /* or null */
} RoutineStep;

/* Whether `word` is the event's id or one of its tags. */
bool event_matches(const Event *event, const char *word);

/* Whether a criterion must be scored again for each of the behaviour's targets. */
bool is_targeted(const Behaviour *behaviour, const Criterion *criterion);

#endif
