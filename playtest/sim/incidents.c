/* Watches a play's notices for incidents, and words them. */
#include "playtest/sim/incidents.h"

#include "playtest/sim/text.h"

/* A false start is an action that is interrupted on the way, or before it is half done and within
 * this many beats. To dither is to make only false starts, and several of the same action. */
enum { FALSE_START_BEATS = 40, DITHERING_REPEATS = 4, FALSE_STARTS_KEPT = 16 };

static const struct {
    const char *word;
    const char *title;
    const char *joiner; /* between the title and a subject */
    const char *advice;
} wordings[] = {
    [INCIDENT_LOST_EVENT] = {"lost-event", "lost event", " ",
                             "too many events came at once, or rules answered one another without "
                             "end"},
    [INCIDENT_LOST_EFFECT] = {"lost-effect", "no room for an effect", " of ",
                              "raise the option 'ties'"},
    [INCIDENT_EVICTED_TIE] = {"evicted-tie", "evicted ties", "",
                              "the least significant went; to keep them, raise the option 'ties'"},
    [INCIDENT_EVICTED_MEMORY] = {"evicted-memory", "evicted memories", " of ",
                                 "the least significant went; to keep them, raise the option "
                                 "'memories'"},
    [INCIDENT_EVICTED_ABSENTEE] = {"evicted-absentee", "evicted records of the despawned", "",
                                   "rumours about them now read each trait's start"},
    [INCIDENT_EVICTED_STATUS] = {"evicted-status", "evicted stacks", " of ",
                                 "the least significant went; to keep them, raise the option "
                                 "'statuses'"},
    [INCIDENT_EVICTED_ANSWER] = {"evicted-answer", "evicted answers to a choice", "",
                                 "its margin holds for only the last four targets"},
    [INCIDENT_UNSEEN_TARGETS] = {"unseen-targets", "targets were not looked at", " for ",
                                 "the furthest were left out; narrow the range, or add a "
                                 "requirement on the target"},
    [INCIDENT_DITHERING] = {"dithering", "dithering", " over ",
                            "raise the action's commitment, or steady what it reads"},
    [INCIDENT_STALLED_GOAL] = {"stalled-goal", "no progress", " toward the goal ",
                               "'mien why' shows the plan that was tried"},
    [INCIDENT_OUT_OF_BUDGET] = {"out-of-budget", "the planner ran out of budget", " for the goal ",
                                "check that the goal can be met at all, and then raise the option "
                                "'plan-nodes'"},
};

const char *incident_word(const Incident *incident)
{
    return wordings[incident->kind].word;
}

const char *incident_advice(const Incident *incident)
{
    return wordings[incident->kind].advice;
}

char *incident_title(const Incident *incident)
{
    return g_strconcat(wordings[incident->kind].title,
                       *incident->subject ? wordings[incident->kind].joiner : "", incident->subject,
                       NULL);
}

char *incident_first(const Incident *incident)
{
    return g_strconcat("first at ", clock_text(incident->time).text,
                       incident->entity ? ", for " : "", incident->entity, NULL);
}

/* ---- Lists ---------------------------------------------------------------------------------- */

static void incident_free(void *incident)
{
    g_free(((Incident *)incident)->subject);
    g_free(incident);
}

GPtrArray *incidents_new(void)
{
    return g_ptr_array_new_with_free_func(incident_free);
}

static int compare_incidents(const Incident *a, const Incident *b)
{
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->subject, b->subject);
}

static void add_incident(GPtrArray *incidents, const Incident *incident)
{
    guint at = 0;
    while (at < incidents->len && compare_incidents(incidents->pdata[at], incident) < 0) {
        at++;
    }
    Incident *known = list_item(incidents, at);
    if (!known || compare_incidents(known, incident) != 0) {
        Incident *copy = g_memdup2(incident, sizeof *incident);
        copy->subject = g_strdup(incident->subject);
        g_ptr_array_insert(incidents, (gint)at, copy);
        return;
    }
    known->times += incident->times;
    known->seeds += incident->seed != known->seed ? incident->seeds : 0;
    if (incident->seed < known->seed) {
        known->seed = incident->seed;
        known->time = incident->time;
        known->entity = incident->entity;
    }
}

void incidents_merge(GPtrArray *incidents, const GPtrArray *more)
{
    FOR_EACH (const Incident, incident, more) {
        add_incident(incidents, incident);
    }
}

/* ---- Watching ------------------------------------------------------------------------------- */

/* How one character is getting on with its actions. */
typedef struct Stint {
    mien_time settles;     /* an interruption before this time makes a false start */
    uint32_t false_starts; /* in a row */
    const char *dropped[FALSE_STARTS_KEPT]; /* the actions of the latest of those, as a ring */
} Stint;

struct IncidentWatcher {
    GPtrArray *incidents;
    Stint *stints; /* by slot */
};

IncidentWatcher *incident_watcher_new(const Scenario *scenario, GPtrArray *incidents)
{
    IncidentWatcher *watcher = g_new(IncidentWatcher, 1);
    *watcher = (IncidentWatcher){incidents, g_new0(Stint, scenario->cast_ids->len)};
    return watcher;
}

void incident_watcher_free(IncidentWatcher *watcher)
{
    g_free(watcher->stints);
    g_free(watcher);
}

/* Either id may be null. */
static char *quote_ids(const char *a, const char *b)
{
    if (a && b && strcmp(a, b) != 0) {
        return strcmp(a, b) < 0 ? g_strdup_printf("'%s' and '%s'", a, b) : quote_ids(b, a);
    }
    return a ? g_strdup_printf("'%s'", a) : g_strdup("");
}

/* Takes ownership of `subject`. */
static void record(const IncidentWatcher *watcher, const Play *play, const mien_notice *notice,
                   IncidentKind kind, char *subject, uint64_t times)
{
    const PlayEntity *entity = play_entity(play, notice->entity);
    add_incident(watcher->incidents, &(Incident){kind, subject, times, 1, play->seed, notice->time,
                                                 entity ? entity->id : NULL});
    g_free(subject);
}

static void note_loss(const IncidentWatcher *watcher, const Play *play, const mien_notice *notice)
{
    const char *what = notice_what(play, notice);
    uint64_t count = (uint64_t)MAX(notice->value, 1);
    switch ((mien_loss)notice->detail) {
    case MIEN_LOST_EFFECT:
        record(watcher, play, notice, INCIDENT_LOST_EFFECT,
               quote_ids(notice_cause(play, notice), NULL), count);
        break;
    case MIEN_LOST_TIE:
        record(watcher, play, notice, INCIDENT_EVICTED_TIE, g_strdup(""), count);
        break;
    case MIEN_LOST_MEMORY:
        record(watcher, play, notice, INCIDENT_EVICTED_MEMORY, quote_ids(what, NULL), count);
        break;
    case MIEN_LOST_STATUS:
        record(watcher, play, notice, INCIDENT_EVICTED_STATUS, quote_ids(what, NULL), count);
        break;
    case MIEN_LOST_ANSWER:
        record(watcher, play, notice, INCIDENT_EVICTED_ANSWER, g_strdup(""), count);
        break;
    case MIEN_LOST_TARGETS:
        /* An action, a goal or a routine is looked up as a cause is. */
        what = notice_cause(play, &(mien_notice){.cause = notice->what});
        record(watcher, play, notice, INCIDENT_UNSEEN_TARGETS, quote_ids(what, NULL), count);
        break;
    case MIEN_LOST_ABSENTEE:
        record(watcher, play, notice, INCIDENT_EVICTED_ABSENTEE, g_strdup(""), count);
        break;
    default:
        record(watcher, play, notice, INCIDENT_LOST_EVENT, quote_ids(what, NULL), 1);
    }
}

static void note_false_start(const IncidentWatcher *watcher, const Play *play,
                             const mien_notice *notice, Stint *stint)
{
    const char *action = notice_what(play, notice);
    uint32_t repeats = 1;
    for (uint32_t i = 0; i < MIN(stint->false_starts, FALSE_STARTS_KEPT); i++) {
        repeats += stint->dropped[i] == action;
    }
    if (repeats < DITHERING_REPEATS) {
        stint->dropped[stint->false_starts++ % FALSE_STARTS_KEPT] = action;
        return;
    }
    const char *previous = stint->dropped[(stint->false_starts - 1) % FALSE_STARTS_KEPT];
    record(watcher, play, notice, INCIDENT_DITHERING, quote_ids(action, previous), 1);
    stint->false_starts = 0;
}

static void note_stage(const IncidentWatcher *watcher, const Play *play, const mien_notice *notice)
{
    const PlayEntity *entity = play_entity(play, notice->entity);
    Stint *stint = &watcher->stints[entity->slot];
    if (notice->kind == MIEN_START || notice->kind == MIEN_JOIN) {
        /* A partner is not to blame for what the asker drops. */
        stint->settles = notice->kind == MIEN_START ? MIEN_MAX_TIME : 0;
    } else if (notice->kind == MIEN_PERFORM) {
        double longest = (double)play->beat * FALSE_START_BEATS / MIEN_SECOND;
        mien_time settles = notice->time + time_of_seconds(MIN(notice->detail / 2, longest));
        stint->settles = MIN(stint->settles, settles);
    } else if (notice->kind == MIEN_DONE || notice->time >= stint->settles) {
        stint->false_starts = 0;
    } else {
        note_false_start(watcher, play, notice, stint);
    }
}

static void on_notice(void *watcher, Play *play, const mien_notice *notice)
{
    if (notice->kind == MIEN_LOST) {
        note_loss(watcher, play, notice);
    } else if (notice->kind == MIEN_GAVE_UP || notice->kind == MIEN_OUT_OF_BUDGET) {
        record(watcher, play, notice,
               notice->kind == MIEN_GAVE_UP ? INCIDENT_STALLED_GOAL : INCIDENT_OUT_OF_BUDGET,
               quote_ids(notice_what(play, notice), NULL), 1);
    } else {
        note_stage(watcher, play, notice);
    }
}

Observer incident_watcher_observer(IncidentWatcher *watcher)
{
    uint32_t notices = NOTICE_BIT(MIEN_START) | NOTICE_BIT(MIEN_JOIN) | NOTICE_BIT(MIEN_PERFORM) |
                       NOTICE_BIT(MIEN_DONE) | NOTICE_BIT(MIEN_INTERRUPTED) |
                       NOTICE_BIT(MIEN_LOST) | MIEN_POST_GOALS;
    return (Observer){watcher, notices, .on_notice = on_notice};
}
