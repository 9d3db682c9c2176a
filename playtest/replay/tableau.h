/* Where everyone is at one moment, and what they are doing. */
#ifndef PLAYTEST_TABLEAU_H
#define PLAYTEST_TABLEAU_H

#include "playtest/replay/programme.h"

typedef struct Stance {
    int64_t number;
    bool is_placed;
    Point position;
    double facing;       /* in degrees */
    const char *caption; /* null if it is doing nothing */
    const char *group;   /* its option or its action; null for none */
    double value;        /* of a trait, or NaN */
} Stance;

typedef struct Sound {
    Point position;
    double reach;
    const char *event;
    double age; /* from 0, just made, to 1, about to go */
} Sound;

typedef struct Tableau {
    GArray *stances; /* of those who are there */
    GArray *sounds;
    GArray *walls; /* pairs of Points */
    Pool *pool;
} Tableau;

typedef struct Viewpoint {
    mien_time time;
    const Measure *measure; /* null groups them by action */
    int64_t about;          /* the target of a choice that needs one, if there is no player */
    mien_time earshot;      /* how long a sound is shown; zero for not at all */
} Viewpoint;

/* As the trace's samples have it. */
Tableau *tableau_read(Database *trace, const Programme *programme, const Viewpoint *view);

/* As the play has it now. Its trace gives the sounds. */
Tableau *tableau_of_play(Play *play, Database *trace, const Programme *programme,
                         const Viewpoint *view);

void tableau_free(Tableau *tableau);

/* Null if that one is not there. */
const Stance *tableau_stance(const Tableau *tableau, int64_t number);

/* What someone had under way at a time. `action` is null for nothing. */
typedef struct Activity {
    const char *action;
    const char *cause;
    int64_t target;
    uint32_t stage;
} Activity;

Activity activity_read(Database *trace, Pool *pool, int64_t entity, mien_time time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tableau, tableau_free)

#endif
