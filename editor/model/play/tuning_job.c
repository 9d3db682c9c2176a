/* Picks the numbers to offer, and runs a tuning on a thread that holds its own reference to it. */
#include "editor/model/play/tuning_job.h"

#include "analysis/tune/tuned_file.h"

#include <glib/gi18n.h>

/* Past this many, only numbers that bear directly on the expectation are offered. */
enum { MOST_OFFERS = 100 };

struct TuningJob {
    Snapshot *snapshot;
    Pool *pool;
    TuneRequest request;
    Tuning *result;
    GError *error;
    GMutex lock; /* guards `progress` */
    TuneProgress progress;
    int is_cancelled; /* this and the next are accessed atomically */
    int is_over;
};

/* ---- Offers ---------------------------------------------------------------------------------- */

static bool watches(const Tally *tally, const Named *named)
{
    for (guint i = 0; tally->matches && i < tally->matches->len; i++) {
        if (g_array_index(tally->matches, Match, i).id == mien_id_of(named->id)) {
            return true;
        }
    }
    return false;
}

static bool reads(const Expression *expression, const Trait *trait)
{
    for (uint32_t i = 0; expression && i < expression->read_count; i++) {
        if (expression->reads[i] == trait) {
            return true;
        }
    }
    return false;
}

static bool sways_watched(const Project *project, const Tally *tally, const Trait *trait)
{
    FOR_EACH (const Behaviour, action, project->actions.list) {
        for (guint i = 0; action->criteria && i < action->criteria->len; i++) {
            if (reads(g_array_index(action->criteria, Criterion, i).expression, trait) &&
                watches(tally, &action->named)) {
                return true;
            }
        }
    }
    return false;
}

/* A definition bears directly on an expectation that watches it, or what it emits or changes. It
 * bears indirectly if it changes what a watched action is chosen by. */
typedef enum Bearing { BEARS_DIRECTLY, BEARS_INDIRECTLY, BEARS_NOT } Bearing;

static Bearing bearing_of(const Project *project, const Tally *tally, const Named *named)
{
    const GPtrArray *effects = named->node->element == ELEMENT_RULE
                                   ? ((const Rule *)named)->effects
                                   : ((const Behaviour *)named)->effects;
    Bearing bearing = BEARS_NOT;
    for (guint i = 0; effects && i < effects->len; i++) {
        const Effect *effect = effects->pdata[i];
        if ((effect->event && watches(tally, &effect->event->named)) ||
            (tally->condition && reads(tally->condition->expression, effect->trait))) {
            return BEARS_DIRECTLY;
        }
        bearing = sways_watched(project, tally, effect->trait) ? BEARS_INDIRECTLY : bearing;
    }
    return watches(tally, named) ? BEARS_DIRECTLY : bearing;
}

/* A number that is inherited, or that an override added, is not the definition's own to edit. */
static void add_offers(Pool *pool, const Snapshot *snapshot, const Named *named, Bearing bearing,
                       GArray *offers)
{
    Element element = named->node->element;
    const char *title = pool_printf(pool, "%s:%s", named_kind(named), named->id);
    const char *shown = named_has_own_id(named) ? named->id : named_title(named);
    g_autoptr(GArray) numbers = g_array_new(false, false, sizeof(NamedNumber));
    list_numbers(pool, snapshot->compilation, named, element, title, numbers);
    for (guint i = 0; i < numbers->len; i++) {
        const NamedNumber *number = &g_array_index(numbers, NamedNumber, i);
        const Parameter *own = &number->parameter;
        bool is_weight = own->depth == 1 && strcmp(field_spec(own->field)->name, "weight") == 0;
        bool is_amount = element == ELEMENT_RULE && own->field == FIELD_ADD;
        TuningOffer offer = {.label = pool_printf(pool, "%s%s", shown, own->name + strlen(title)),
                             .is_likely = (is_weight && bearing == BEARS_DIRECTLY) || is_amount};
        if (number->is_usual && (bearing != BEARS_NOT || is_weight) &&
            node_definition(own->node) == named->node &&
            parameter_read(pool, snapshot->compilation, own->name, &offer.parameter, NULL)) {
            g_array_append_val(offers, offer);
        }
    }
}

static int likely_first(const void *left, const void *right)
{
    return ((const TuningOffer *)right)->is_likely - ((const TuningOffer *)left)->is_likely;
}

GArray *tuning_offers(Pool *pool, const Snapshot *snapshot, const Expectation *expectation)
{
    const Project *project = snapshot->project;
    const Registry *registries[] = {&project->actions, &project->goals, &project->routines,
                                    &project->rules};
    GArray *offers = pool_array(pool, sizeof(TuningOffer));
    for (Bearing bearing = BEARS_DIRECTLY; bearing <= BEARS_NOT; bearing++) {
        for (size_t i = 0; i < G_N_ELEMENTS(registries); i++) {
            FOR_EACH (const Named, named, registries[i]->list) {
                if (named->taken && !named->place.source->library_name &&
                    (bearing == BEARS_DIRECTLY || offers->len < MOST_OFFERS) &&
                    bearing_of(project, expectation->tally, named) == bearing) {
                    add_offers(pool, snapshot, named, bearing, offers);
                }
            }
        }
    }
    g_array_sort(offers, likely_first);
    return offers;
}

/* ---- The job --------------------------------------------------------------------------------- */

static void job_clear(void *data)
{
    TuningJob *job = data;
    g_clear_pointer(&job->result, tuning_free);
    g_clear_error(&job->error);
    g_hash_table_unref(job->request.unsaved);
    g_mutex_clear(&job->lock);
    pool_free(job->pool);
    snapshot_unref(job->snapshot);
}

static bool note_progress(void *data, const TuneProgress *progress)
{
    TuningJob *job = data;
    g_mutex_lock(&job->lock);
    job->progress = *progress;
    g_mutex_unlock(&job->lock);
    return !g_atomic_int_get(&job->is_cancelled);
}

static void *run(void *data)
{
    TuningJob *job = data;
    job->result = tune(&job->request, &job->error);
    g_atomic_int_set(&job->is_over, true);
    g_atomic_rc_box_release_full(job, job_clear);
    return NULL;
}

/* One core is left for the window. */
TuningJob *tuning_job_start(MienSession *session, const char *aim, char *const *texts,
                            uint32_t seeds, GError **error)
{
    TuningJob *job = g_atomic_rc_box_new0(TuningJob);
    job->snapshot = snapshot_ref(session_good(session));
    job->pool = pool_new();
    g_mutex_init(&job->lock);
    const Compilation *compilation = job->snapshot->compilation;
    job->request = (TuneRequest){compilation,
                                 document_snapshot(session_document(session)),
                                 parameters_read(job->pool, compilation, texts, error),
                                 .aim = pool_printf(job->pool, "%s", aim),
                                 .seeds = MIN(seeds, MOST_TUNING_SEEDS),
                                 .margin = DEFAULT_MARGIN,
                                 .threads = MAX(g_get_num_processors(), 2) - 1,
                                 .progress = note_progress,
                                 .data = job};
    if (!job->request.parameters) {
        tuning_job_drop(job);
        return NULL;
    }
    g_thread_unref(g_thread_new("tuning", run, g_atomic_rc_box_acquire(job)));
    return job;
}

void tuning_job_drop(TuningJob *job)
{
    g_atomic_int_set(&job->is_cancelled, true);
    g_atomic_rc_box_release_full(job, job_clear);
}

TuneProgress tuning_job_progress(TuningJob *job)
{
    g_mutex_lock(&job->lock);
    TuneProgress progress = job->progress;
    g_mutex_unlock(&job->lock);
    return progress;
}

bool tuning_job_is_over(const TuningJob *job)
{
    return g_atomic_int_get(&job->is_over);
}

const GArray *tuning_job_parameters(const TuningJob *job)
{
    return job->request.parameters;
}

const Tuning *tuning_job_result(const TuningJob *job)
{
    return job->result;
}

const GError *tuning_job_error(const TuningJob *job)
{
    return job->error;
}

void tuning_job_apply(const TuningJob *job, MienSession *session)
{
    const GArray *parameters = job->request.parameters;
    if (document_revision(session_document(session)) != job->snapshot->revision) {
        session_notice(session, "%s", _("The project changed during the search. Search again."));
        return;
    }
    for (guint i = 0; i < parameters->len; i++) {
        const Parameter *parameter = parameter_at(parameters, i);
        g_autofree char *text = parameter_attribute_text(parameters, job->result->values, i);
        Change change = {CHANGE_FIELD, address_of_node(job->snapshot->project, parameter->node),
                         parameter->field, .text = text};
        if (job->result->values[i] != parameter->start) {
            session_change(session, &change);
        }
    }
}
