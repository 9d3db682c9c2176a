/* What the compiler knows about roles, events, rules, actions, goals and routines. */
#ifndef COMPILER_MODEL_BEHAVIOUR_H
#define COMPILER_MODEL_BEHAVIOUR_H

#include "compiler/expr/expression.h"

typedef struct Role {
    Named named;
    struct Role *inverse; /* or null */
} Role;

/* An <event>, or an <action> as the event that it is. */
typedef struct Event {
    Named named;
    const Expression *amount; /* or null for 1 */
    GPtrArray *listeners;     /* of Rule */
} Event;

typedef struct Effect {
    const Node *node;
    mien_verb verb;
    mien_collection each;
    bool has_self;
    Who who;
    Who other;
    Who recipient;
    Trait *trait;
    Event *event;
    Role *role;
    const char *word;
    const Expression *condition; /* any of these three may be null */
    const Expression *amount;
    const Expression *confidence;
} Effect;

typedef struct Rule {
    Named named;
    bool is_trigger; /* it waits for `condition`, not for an event */
    const Expression *condition;
    GPtrArray *effects;
} Rule;

/* An action, a goal or a routine. What does not apply to it is null. */
typedef struct Behaviour {
    Named named;
    mien_sort sort;
    mien_among among;
    Role *role;
    GArray *criteria; /* of Criterion: those that do not read the target first */
    uint32_t own_count;

    Event *event;
    GPtrArray *effects;
    bool is_offered;
    const Node *accept;
    GArray *consent;
    const Expression *duration;
    const Expression *cooldown;
    const Expression *cost;

    GArray *wants;    /* of Criterion */
    GPtrArray *steps; /* of RoutineStep */
} Behaviour;

typedef struct RoutineStep {
    Behaviour *action;
    const char *word; /* or null */
    const Expression *condition;
} RoutineStep;

/* declare.c */

/* A hash of all that a node says, which does not depend on where it is. */
uint64_t node_fingerprint(const Node *node);

/* words.c */

/* The words of a node's `tags`. Free it with g_strfreev. */
char **node_tags(const Node *node);
void declare_tags(Project *project, const Node *node);

/* Whether `word` is the event's id or one of its tags. */
bool event_matches(const Event *event, const char *word);

typedef enum WordUse { WORD_OF_EVENTS, WORD_OF_ENTITIES } WordUse;

/* False, with an error, unless `word` is a tag or the id of something of that use. */
bool check_word(Project *project, const char *word, WordUse use, Place place);

/* Notes whether an event's id and tags can be found in a memory. */
void declare_memory(Project *project, const Node *event);

/* Warns if `word` matches some events, and none of them is remembered. */
void check_remembered(Project *project, const char *word, Place place);

/* stories.c */

/* Warns of braces in a node's `story` that no name will fill. */
void check_story(Project *project, const Node *node, bool has_actor, bool has_target);

/* criteria.c */

/* A node's requirements, then its considerations. With `split`, each side of an `and` in a
 * requirement is a criterion of its own, for the planner and for explanations. */
GArray *read_criteria(Project *project, const Node *node, Context context, bool split);
void add_conjuncts(Project *project, GArray *criteria, Criterion whole);

bool reads_target(const Expression *expression);

/* motives.c */

/* Whether a criterion must be worked out afresh for each of the motive's targets. */
bool is_targeted(const Behaviour *behaviour, const Criterion *criterion);

/* effects.c */

/* The effects among a node's children, in order. */
GPtrArray *read_effects(Project *project, const Node *node, Context context);

/* characters.c */

/* A <set> on a character, a thing or a tie. False after an error. */
bool read_set(Project *project, const Node *node, mien_scope scope, Set *set);

/* False, with an error, for a formula or a trait that is not kept where those of `scope` are. */
bool check_settable(Project *project, const Trait *trait, mien_scope scope, Place place);

#endif
