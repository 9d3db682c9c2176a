/* Incidents are what goes wrong in a play with no expectation to catch it: something finds no room,
 * a character dithers, or a goal gets nowhere. */
#ifndef PLAYTEST_SIM_INCIDENTS_H
#define PLAYTEST_SIM_INCIDENTS_H

#include "playtest/sim/play.h"

/* The gravest come first. */
typedef enum IncidentKind {
    INCIDENT_LOST_EVENT,
    INCIDENT_LOST_EFFECT,
    INCIDENT_EVICTED_TIE,
    INCIDENT_EVICTED_MEMORY,
    INCIDENT_EVICTED_ABSENTEE,
    INCIDENT_EVICTED_STATUS,
    INCIDENT_EVICTED_ANSWER,
    INCIDENT_UNSEEN_TARGETS,
    INCIDENT_DITHERING,
    INCIDENT_STALLED_GOAL,
    INCIDENT_OUT_OF_BUDGET
} IncidentKind;

/* All the times that one kind of thing went wrong with one subject. */
typedef struct Incident {
    IncidentKind kind;
    char *subject; /* the ids concerned, in quotes; empty if there are none */
    uint64_t times;
    uint32_t seeds; /* in how many it happened */

    /* The first time that it happened, in the lowest of those. */
    uint64_t seed;
    mien_time time;
    const char *entity; /* the id of whom it happened to, owned by the scenario; or null */
} Incident;

/* An empty list of Incident. The functions here keep it in order of kind and subject. */
GPtrArray *incidents_new(void);

/* Adds the incidents of other seeds. The result does not depend on the order of the calls. */
void incidents_merge(GPtrArray *incidents, const GPtrArray *more);

/* Collects the incidents of one play, which must not be reloaded. */
typedef struct IncidentWatcher IncidentWatcher;

/* It adds to `incidents`, which must outlive it. */
IncidentWatcher *incident_watcher_new(const Scenario *scenario, GPtrArray *incidents);
void incident_watcher_free(IncidentWatcher *watcher);
Observer incident_watcher_observer(IncidentWatcher *watcher);

/* A word for scripts, such as "dithering". */
const char *incident_word(const Incident *incident);

/* What usually mends it. */
const char *incident_advice(const Incident *incident);

/* These give phrases, such as "dithering between 'eat' and 'flee'", and "first at 0:04.0, for ann".
 * Free them with g_free. */
char *incident_title(const Incident *incident);
char *incident_first(const Incident *incident);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(IncidentWatcher, incident_watcher_free)

#endif
