/* Starts a training, polls its progress, and decides which file gets its weights. */
#include "editor/model/play/trainer.h"

#include "compiler/source/output.h"
#include "compiler/source/weights_file.h"
#include "editor/model/play/trainer_run.h"

#include <glib/gi18n.h>

enum { POLL_MILLISECONDS = 200 };

struct _MienTrainer {
    GObject parent_instance;
    MienSession *session;
    TrainerStatus status;
    TrainingOptions options;
    GCancellable *cancellable;
    TrainerRun *run; /* the current or most recent run */
    guint timer;
    char *weights;
};

G_DEFINE_FINAL_TYPE(MienTrainer, mien_trainer, G_TYPE_OBJECT)

const TrainerStatus *trainer_status(const MienTrainer *trainer)
{
    return &trainer->status;
}

/* Takes ownership of the message. */
static void finish(MienTrainer *trainer, TrainerState state, char *message)
{
    trainer->status.state = state;
    g_free(trainer->status.message);
    trainer->status.message = message;
    g_clear_pointer(&trainer->weights, g_free);
    if (message) {
        session_notice(trainer->session, "%s", message);
    }
    g_signal_emit_by_name(trainer, "changed");
}

static void fail(MienTrainer *trainer, const GError *error)
{
    finish(trainer, TRAINER_FAILED,
           g_strdup_printf(_("Training %s failed: %s. Nothing was changed."),
                           trainer->status.policy,
                           error ? error->message : _("no cause was given")));
}

/* ---- Where the weights go ------------------------------------------------------------------- */

static char *unused_path(const Document *document, const char *policy)
{
    g_autofree char *folder = g_path_get_dirname(document_root(document));
    for (unsigned number = 1;; number++) {
        g_autofree char *name =
            g_strdup_printf(number == 1 ? "%s_weights.xml" : "%s_weights_%u.xml", policy, number);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS) && !document_file(document, path)) {
            return g_steal_pointer(&path);
        }
    }
}

/* Returns the file that already holds the policy's weights, or else a new one beside the
 * project. */
static char *find_output(const MienTrainer *trainer, GError **error)
{
    const Document *document = session_document(trainer->session);
    const Policy *policy = g_hash_table_lookup(session_project(trainer->session)->policies.by_id,
                                               trainer->status.policy);
    if (!policy) {
        g_set_error_literal(error, EDIT_ERROR, 0, _("the project no longer has that policy"));
        return NULL;
    }
    if (!policy->weights_node) {
        return unused_path(document, policy->named.id);
    }
    g_autofree char *path = real_path(policy->weights_node->source->path);
    const DocumentFile *file = document_file(document, path);
    if (!file || !holds_only_weights(file->text, policy->named.id)) {
        g_autofree char *name = g_filename_display_basename(path);
        g_set_error(error, EDIT_ERROR, 0, _("its weights are in %s, which %s"), name,
                    file ? _("holds other things too; move them to a file of their own")
                         : _("is part of the library"));
        return NULL;
    }
    return g_steal_pointer(&path);
}

static bool add_file(MienTrainer *trainer, const char *path, GError **error)
{
    const File *root = session_project(trainer->session)->files->pdata[0];
    g_autofree char *name = g_path_get_basename(path);
    Output output = {path, FILE_WEIGHTS, .data = trainer->weights,
                     .size = strlen(trainer->weights)};
    if (!write_outputs(&output, 1, error)) {
        return false;
    }
    session_change(trainer->session, &(Change){CHANGE_INSERT,
                                               {ELEMENT_MIEN, .id = root->source->path},
                                               .child = ELEMENT_INCLUDE,
                                               .settings = {{FIELD_HREF, name}}});
    return true;
}

static void keep_weights(MienSession *session, GObject *object)
{
    MienTrainer *trainer = MIEN_TRAINER(object);
    g_autoptr(GError) error = NULL;
    g_autofree char *path = find_output(trainer, &error);
    if (path && document_file(session_document(session), path)) {
        g_autofree char *label = g_strdup_printf(_("Train %s"), trainer->status.policy);
        session_replace_file(session, path, trainer->weights, label);
    } else if (!path || !add_file(trainer, path, &error)) {
        fail(trainer, error);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    checkpoint_file_remove(&trainer->run->checkpoint);
    finish(trainer, TRAINER_DONE,
           g_strdup_printf(_("%s is trained. The project now uses its weights, in %s."),
                           trainer->status.policy, name));
}

/* ---- The worker ----------------------------------------------------------------------------- */

static gboolean poll_progress(void *data)
{
    MienTrainer *trainer = data;
    TrainerRun *run = trainer->run;
    g_mutex_lock(&run->lock);
    g_array_set_size(trainer->status.curve, 0);
    g_array_append_vals(trainer->status.curve, run->curve->data, run->curve->len);
    trainer->status.lately = run->lately;
    trainer->status.resumed = run->resumed;
    g_mutex_unlock(&run->lock);
    g_signal_emit_by_name(trainer, "changed");
    return G_SOURCE_CONTINUE;
}

static void on_worked(GObject *object, GAsyncResult *result, G_GNUC_UNUSED void *data)
{
    MienTrainer *trainer = MIEN_TRAINER(object);
    g_autoptr(GError) error = NULL;
    trainer->weights = g_task_propagate_pointer(G_TASK(result), &error);
    g_clear_handle_id(&trainer->timer, g_source_remove);
    poll_progress(trainer);
    if (trainer->weights) {
        session_after_jobs(trainer->session, keep_weights, object);
    } else if (g_error_matches(error, TRAINING_ERROR, TRAINING_CANCELLED)) {
        finish(trainer, TRAINER_STOPPED, NULL);
    } else {
        fail(trainer, error);
    }
}

static void begin(MienSession *session, GObject *object)
{
    MienTrainer *trainer = MIEN_TRAINER(object);
    g_autoptr(GError) error = NULL;
    g_autofree char *output = find_output(trainer, &error);
    if (!output) {
        fail(trainer, error);
        return;
    }
    g_clear_pointer(&trainer->run, trainer_run_free);
    TrainerRun *run = trainer->run = g_new0(TrainerRun, 1);
    run->root = g_strdup(document_root(session_document(session)));
    run->library = g_strdup(session_library(session));
    run->texts = document_snapshot(session_document(session));
    run->policy = g_strdup(trainer->status.policy);
    run->checkpoint = checkpoint_file_for(output);
    run->options = trainer->options;
    run->curve = g_array_new(false, false, sizeof(Round));
    g_mutex_init(&run->lock);
    g_autoptr(GTask) task = g_task_new(trainer, trainer->cancellable, on_worked, NULL);
    g_task_set_check_cancellable(task, false);
    g_task_set_task_data(task, run, NULL);
    g_task_run_in_thread(task, trainer_run_work);
    trainer->timer = g_timeout_add(POLL_MILLISECONDS, poll_progress, trainer);
}

void trainer_start(MienTrainer *trainer, const char *policy, TrainingOptions options)
{
    TrainerStatus *status = &trainer->status;
    if (status->state == TRAINER_RUNNING) {
        return;
    }
    g_free(status->policy);
    g_free(status->message);
    *status = (TrainerStatus){TRAINER_RUNNING, g_strdup(policy), options.steps,
                              .curve = g_array_set_size(status->curve, 0)};
    trainer->options = options;
    g_cancellable_reset(trainer->cancellable);
    g_signal_emit_by_name(trainer, "changed");
    session_when_idle(trainer->session, begin, G_OBJECT(trainer));
}

void trainer_stop(MienTrainer *trainer)
{
    g_cancellable_cancel(trainer->cancellable);
}

static void finalize(GObject *object)
{
    MienTrainer *trainer = MIEN_TRAINER(object);
    g_free(trainer->status.policy);
    g_free(trainer->status.message);
    g_array_unref(trainer->status.curve);
    g_free(trainer->weights);
    g_clear_pointer(&trainer->run, trainer_run_free);
    g_object_unref(trainer->cancellable);
    g_object_set_data(G_OBJECT(trainer->session), "trainer", NULL);
    g_object_unref(trainer->session);
    G_OBJECT_CLASS(mien_trainer_parent_class)->finalize(object);
}

static void mien_trainer_class_init(MienTrainerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void mien_trainer_init(MienTrainer *trainer)
{
    trainer->status.curve = g_array_new(false, false, sizeof(Round));
    trainer->cancellable = g_cancellable_new();
}

MienTrainer *trainer_new(MienSession *session)
{
    MienTrainer *trainer = g_object_new(mien_trainer_get_type(), NULL);
    trainer->session = g_object_ref(session);
    g_object_set_data(G_OBJECT(session), "trainer", trainer);
    return trainer;
}

bool trainer_is_running_for(MienSession *session)
{
    const MienTrainer *trainer = g_object_get_data(G_OBJECT(session), "trainer");
    return trainer && trainer->status.state == TRAINER_RUNNING;
}
