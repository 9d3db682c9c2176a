/* Searches in the background for numbers that mend a failing expectation, as `mien tune` does. */
#ifndef EDITOR_MODEL_PLAY_TUNING_JOB_H
#define EDITOR_MODEL_PLAY_TUNING_JOB_H

#include "analysis/tune/tune.h"
#include "editor/model/session.h"

/* A number that the user may let the search vary. */
typedef struct TuningOffer {
    Parameter parameter; /* with its usual range */
    const char *label;
    bool is_likely;
} TuningOffer;

/* Lists the numbers of the project's own definitions that bear on the expectation, and then the
 * weights of its other behaviour. The likely ones come first. The pool owns the array. */
GArray *tuning_offers(Pool *pool, const Snapshot *snapshot, const Expectation *expectation);

typedef struct TuningJob TuningJob;

/* Starts at once, on the session's latest compilation, which must be good. `texts` ends in null,
 * and each is what
 * --vary takes. Returns null if one is bad. */
TuningJob *tuning_job_start(MienSession *session, const char *aim, char *const *texts,
                            uint32_t seeds, GError **error);

/* Releases the job, and cancels it if it is still running. It does not wait. */
void tuning_job_drop(TuningJob *job);

TuneProgress tuning_job_progress(TuningJob *job);
bool tuning_job_is_over(const TuningJob *job);
const GArray *tuning_job_parameters(const TuningJob *job);

/* Once it is over, one of these is not null. */
const Tuning *tuning_job_result(const TuningJob *job);
const GError *tuning_job_error(const TuningJob *job);

/* Writes the result into the definitions, as edits that can be undone. It refuses, with a notice,
 * if the project has changed since the job began. */
void tuning_job_apply(const TuningJob *job, MienSession *session);

#endif
