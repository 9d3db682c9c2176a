/* Threads that share out numbered jobs, many thousands of times over. */
#ifndef PLAYTEST_TEAM_H
#define PLAYTEST_TEAM_H

#include <stdint.h>

typedef struct Team Team;
typedef void (*TeamJob)(void *data, uint32_t index);

/* The caller counts as one of the threads. */
Team *team_new(uint32_t threads);
void team_free(Team *team);

/* Runs the job for each index below `count`, in any order, and returns when all are done. */
void team_run(Team *team, TeamJob job, void *data, uint32_t count);

#endif
