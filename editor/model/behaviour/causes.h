/* The map of cause and effect: events run rules, rules change traits, statuses and roles, and those
 * sway what characters do and say. */
#ifndef EDITOR_MODEL_BEHAVIOUR_CAUSES_H
#define EDITOR_MODEL_BEHAVIOUR_CAUSES_H

#include "compiler/edit/address.h"

typedef enum Tier { TIER_EVENTS, TIER_RULES, TIER_FEELINGS, TIER_DEEDS, TIER_COUNT } Tier;

typedef struct Cause {
    const Named *named;
    Tier tier;
    GPtrArray *effects; /* the Causes in later tiers that it leads to */
    GPtrArray *causes;  /* and those in earlier tiers that lead to it */
    bool is_lit;        /* it is on a chain through the focus */
    double rank;        /* its place in its tier */
} Cause;

typedef struct CauseMap {
    GPtrArray *tiers[TIER_COUNT]; /* of Cause, each near those that lead to it */
    bool has_focus;
} CauseMap;

/* The library's events and rules are left out unless something of the project's own leads to them,
 * or they wait for a condition. The project must outlive the map. */
CauseMap *cause_map_new(const Project *project);
void cause_map_free(CauseMap *map);

/* Lights every chain through the definition that `node` makes. `node` may be null. */
void cause_map_focus(CauseMap *map, const Node *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CauseMap, cause_map_free)

#endif
