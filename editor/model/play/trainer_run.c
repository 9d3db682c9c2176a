/* Compiles and trains on the worker thread, saving checkpoints as it goes. */
#include "editor/model/play/trainer_run.h"

#include "compiler/edit/document.h"

#include <glib/gi18n.h>

void trainer_run_free(TrainerRun *run)
{
    g_free(run->root);
    g_free(run->library);
    g_hash_table_unref(run->texts);
    g_free(run->policy);
    g_free(run->checkpoint.path);
    g_mutex_clear(&run->lock);
    g_array_unref(run->curve);
    g_free(run);
}

static void publish(void *data, const Training *training)
{
    TrainerRun *run = data;
    const TrainingProgress *progress = training_progress(training);
    if (checkpoint_file_is_due(&run->checkpoint)) {
        checkpoint_file_save(&run->checkpoint, training, NULL);
    }
    g_mutex_lock(&run->lock);
    for (guint i = run->curve->len; i < progress->curve->len; i++) {
        g_array_append_val(run->curve, g_array_index(progress->curve, Round, i));
    }
    run->lately = run->curve->len > 0 ? progress_recent_mean(progress, NULL) : run->lately;
    g_mutex_unlock(&run->lock);
}

static bool resume(TrainerRun *run, Training *training, GError **error)
{
    ResumeResult found = checkpoint_file_resume(&run->checkpoint, training);
    if (found == CHECKPOINT_IN_THE_WAY) {
        g_autofree char *name = g_filename_display_basename(run->checkpoint.path);
        g_set_error(error, EDIT_ERROR, 0, _("%s is in the way of the checkpoint; move it"), name);
        return false;
    }
    if (found == CHECKPOINT_RESUMED) {
        g_mutex_lock(&run->lock);
        run->resumed = training_progress(training)->steps;
        g_mutex_unlock(&run->lock);
    }
    bool is_saved = checkpoint_file_save(&run->checkpoint, training, error);
    publish(run, training);
    return is_saved;
}

static void on_cancelled(G_GNUC_UNUSED GCancellable *cancellable, void *training)
{
    training_cancel(training);
}

/* The checkpoint is kept after a success, until the weights are safely in the project. */
static char *train(TrainerRun *run, Training *training, GCancellable *cancellable, GError **error)
{
    g_autoptr(GError) fault = NULL;
    gulong handler = g_cancellable_connect(cancellable, G_CALLBACK(on_cancelled), training, NULL);
    bool is_done = training_run(training, publish, run, &fault);
    g_cancellable_disconnect(cancellable, handler);
    if (is_done) {
        checkpoint_file_save(&run->checkpoint, training, NULL);
        return training_source(training);
    }
    if (!g_error_matches(fault, TRAINING_ERROR, TRAINING_CANCELLED)) {
        checkpoint_file_remove(&run->checkpoint);
    } else if (!checkpoint_file_save(&run->checkpoint, training, error)) {
        return NULL;
    }
    g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
}

static bool check_compiled(const Compilation *compilation, GError **error)
{
    FOR_EACH (const Diagnostic, problem, compilation->project->diagnostics->list) {
        if (problem->severity == SEVERITY_ERROR) {
            g_set_error(error, EDIT_ERROR, 0, _("the project has an error: %s"), problem->message);
            return false;
        }
    }
    return true;
}

void trainer_run_work(GTask *task, G_GNUC_UNUSED void *source, void *data,
                      GCancellable *cancellable)
{
    TrainerRun *run = data;
    GError *error = NULL;
    CompileOptions options = {run->library, .for_playtest = true, .training = run->policy};
    g_autoptr(Compilation) compilation = document_compile_with(run->root, run->texts, options);
    g_autoptr(Training) training = check_compiled(compilation, &error)
                                       ? training_new(compilation, &run->options, &error)
                                       : NULL;
    char *weights = training && resume(run, training, &error)
                        ? train(run, training, cancellable, &error)
                        : NULL;
    if (weights) {
        g_task_return_pointer(task, weights, g_free);
    } else {
        g_task_return_error(task, error);
    }
}
