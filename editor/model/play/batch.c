/* Runs a batch's trials on a thread that holds its own reference to the batch. */
#include "editor/model/play/batch.h"

struct Batch {
    Snapshot *snapshot;
    GPtrArray *trials;
    guint total;
    int done; /* this and the next two are accessed atomically */
    int is_cancelled;
    int is_over;
};

static void batch_clear(void *data)
{
    Batch *batch = data;
    g_ptr_array_unref(batch->trials);
    snapshot_unref(batch->snapshot);
}

static bool note_progress(void *data, uint64_t done, G_GNUC_UNUSED uint64_t total)
{
    Batch *batch = data;
    g_atomic_int_set(&batch->done, (int)done);
    return !g_atomic_int_get(&batch->is_cancelled);
}

/* One core is left for the window. */
static void *run(void *data)
{
    Batch *batch = data;
    trials_run(batch->trials, MAX(g_get_num_processors(), 2) - 1, note_progress, batch);
    g_atomic_int_set(&batch->is_over, true);
    g_atomic_rc_box_release_full(batch, batch_clear);
    return NULL;
}

Batch *batch_start(Snapshot *snapshot, const GPtrArray *scenarios, uint32_t seeds)
{
    Batch *batch = g_atomic_rc_box_new0(Batch);
    batch->snapshot = snapshot_ref(snapshot);
    batch->trials = g_ptr_array_new_with_free_func((GDestroyNotify)trial_free);
    batch->total = scenarios->len * seeds;
    FOR_EACH (const char, id, scenarios) {
        const Scenario *scenario = g_hash_table_lookup(snapshot->project->scenarios.by_id, id);
        g_ptr_array_add(batch->trials, trial_new(snapshot->compilation, scenario, NULL, seeds));
    }
    g_thread_unref(g_thread_new("expectations", run, g_atomic_rc_box_acquire(batch)));
    return batch;
}

void batch_drop(Batch *batch)
{
    g_atomic_int_set(&batch->is_cancelled, true);
    g_atomic_rc_box_release_full(batch, batch_clear);
}

guint batch_done(const Batch *batch)
{
    return (guint)g_atomic_int_get(&batch->done);
}

guint batch_total(const Batch *batch)
{
    return batch->total;
}

const Snapshot *batch_snapshot(const Batch *batch)
{
    return batch->snapshot;
}

const GPtrArray *batch_trials(const Batch *batch)
{
    return g_atomic_int_get(&batch->is_over) ? batch->trials : NULL;
}
