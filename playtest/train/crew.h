/* Threads that share out numbered jobs, many thousands of times over. */
#ifndef TRAIN_CREW_H
#define TRAIN_CREW_H

#include <stdint.h>

typedef struct Crew Crew;
typedef void (*CrewJob)(void *data, uint32_t index);

/* The caller counts as one of the threads. */
Crew *crew_new(uint32_t threads);
void crew_free(Crew *crew);

/* Runs the job for each index below `count`, in any order, and returns when all are done. */
void crew_run(Crew *crew, CrewJob job, void *data, uint32_t count);

#endif
