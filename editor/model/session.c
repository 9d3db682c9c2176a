/* Queues changes, and compiles the document on a worker thread after each. */
#include "compiler/edit/disk.h"
#include "editor/model/session_private.h"
#include "editor/model/untitled.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(MienSession, mien_session, G_TYPE_OBJECT)

typedef enum JobKind { JOB_CHANGE, JOB_UNDO, JOB_REDO, JOB_CALL } JobKind;

typedef struct Job {
    JobKind kind;
    Change change;
    guint picks[SLOT_COUNT]; /* session->picks when the job was queued */
    GStringChunk *strings;
    SessionCallback callback;
    GObject *owner;
} Job;

typedef struct CompileRequest {
    char *root;
    char *library;
    GHashTable *texts;
    uint64_t revision;
} CompileRequest;

static void job_free(void *data)
{
    Job *job = data;
    g_string_chunk_free(job->strings);
    g_clear_object(&job->owner);
    g_free(job);
}

static void compile_request_free(void *data)
{
    CompileRequest *request = data;
    g_free(request->root);
    g_free(request->library);
    g_hash_table_unref(request->texts);
    g_free(request);
}

static void finalize(GObject *object)
{
    MienSession *session = MIEN_SESSION(object);
    session_close(session);
    g_clear_pointer(&session->draft, draft_free);
    g_clear_pointer(&session->latest, snapshot_unref);
    g_clear_pointer(&session->good, snapshot_unref);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        address_clear(&session->selected[slot]);
        address_clear(&session->pending[slot]);
    }
    session_drop_preview(session);
    g_clear_pointer(&session->scores, scores_free);
    g_hash_table_unref(session->supposed);
    g_free(session->target);
    g_free(session->dragged);
    g_hash_table_unref(session->monitors);
    g_hash_table_unref(session->seen);
    g_hash_table_unref(session->undecided);
    g_free(session->renamed);
    project_free(session->empty_project);
    document_free(session->document);
    g_free(session->library);
    G_OBJECT_CLASS(mien_session_parent_class)->finalize(object);
}

static void mien_session_class_init(MienSessionClass *klass)
{
    static const char *const plain[] = {"compiled", "selected",  "values", "state",
                                        "flush",    "previewed", "scored"};
    static const char *const with_text[] = {"notice", "conflict"};
    G_OBJECT_CLASS(klass)->finalize = finalize;
    for (size_t i = 0; i < G_N_ELEMENTS(plain); i++) {
        g_signal_new(plain[i], G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(with_text); i++) {
        g_signal_new(with_text[i], G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 1, G_TYPE_STRING);
    }
    g_signal_new("reveal", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT);
}

static void mien_session_init(MienSession *session)
{
    session->journal = journal_new();
    session->empty_project = project_new();
    session->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    session->supposed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    session->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    session->undecided = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

MienSession *session_new(const char *path, const char *library)
{
    MienSession *session = g_object_new(mien_session_get_type(), NULL);
    session->library = g_strdup(library);
    session->document = document_new(path);
    session_work(session);
    return session;
}

void session_close(MienSession *session)
{
    if (session->journal) {
        g_clear_pointer(&session->journal, journal_free);
        g_clear_handle_id(&session->disk_timer, g_source_remove);
        g_hash_table_remove_all(session->monitors);
        g_queue_clear_full(&session->jobs, job_free);
        /* An untitled project's files are kept if a crashed run left work that needs them. */
        g_autoptr(GPtrArray) lost = lost_work_find(document_root(session->document));
        if (lost->len == 0) {
            untitled_delete(document_root(session->document));
        }
    }
}

const char *session_library(const MienSession *session)
{
    return session->library;
}

const Document *session_document(const MienSession *session)
{
    return session->document;
}

const Project *session_project(const MienSession *session)
{
    return session->latest ? session->latest->project : session->empty_project;
}

Snapshot *session_latest(const MienSession *session)
{
    return session->latest;
}

Snapshot *session_good(const MienSession *session)
{
    return session->good;
}

bool session_is_busy(const MienSession *session)
{
    return session->compiling || session->jobs.length > 0;
}

void session_notice(MienSession *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_signal_emit_by_name(session, "notice", text);
}

/* ---- Compiling ------------------------------------------------------------------------------ */

static void compile_on_worker(GTask *task, G_GNUC_UNUSED void *source, void *data,
                              G_GNUC_UNUSED GCancellable *cancellable)
{
    const CompileRequest *request = data;
    Compilation *compilation =
        document_compile(request->root, request->texts, request->library, true);
    g_task_return_pointer(task, snapshot_new(compilation, request->revision),
                          (GDestroyNotify)snapshot_unref);
}

static void take_snapshot(MienSession *session, Snapshot *snapshot)
{
    /* The old snapshot is held until the end, since widgets point into it until they are told. */
    G_GNUC_UNUSED g_autoptr(Snapshot) old = session->latest;
    session->latest = snapshot_ref(snapshot);
    if (snapshot->blob) {
        g_clear_pointer(&session->good, snapshot_unref);
        session->good = snapshot_ref(snapshot);
    }
    document_adopt(session->document, snapshot->project);
    session_watch_files(session);
    bool selection_changed = session_take_pending_selections(session);
    /* While a drag or another change is pending, the draft is newer than this compilation. */
    const Job *next = g_queue_peek_head(&session->jobs);
    if (selection_changed || !(session->dragged || (next && next->kind == JOB_CHANGE))) {
        session_rebuild_draft(session);
    }
    g_clear_pointer(&session->preview, snapshot_unref);
    session_rescore(session);
    g_signal_emit_by_name(session, "compiled");
    g_signal_emit_by_name(session, "state");
    g_clear_pointer(&session->renamed, g_free);
}

static void on_compiled(GObject *object, GAsyncResult *result, G_GNUC_UNUSED void *data)
{
    MienSession *session = MIEN_SESSION(object);
    g_autoptr(Snapshot) snapshot = g_task_propagate_pointer(G_TASK(result), NULL);
    session->compiling = false;
    if (!session->journal) {
        return;
    }
    session->working = true;
    take_snapshot(session, snapshot);
    session->working = false;
    g_autofree char *failure = session->journal ? journal_take_failure(session->journal) : NULL;
    if (failure) {
        session_notice(session,
                       _("Unsaved edits cannot be kept safe from a crash (%s). Save often."),
                       failure);
    }
    session_work(session);
}

static bool is_out_of_date(const MienSession *session)
{
    return session->must_compile || !session->latest ||
           session->latest->revision != document_revision(session->document);
}

void session_compile(MienSession *session, GHashTable *texts, GAsyncReadyCallback done)
{
    CompileRequest *request = g_new(CompileRequest, 1);
    *request =
        (CompileRequest){g_strdup(document_root(session->document)), g_strdup(session->library),
                         texts, document_revision(session->document)};
    g_autoptr(GTask) task = g_task_new(session, NULL, done, NULL);
    g_task_set_task_data(task, request, compile_request_free);
    g_task_run_in_thread(task, compile_on_worker);
}

/* ---- The queue ------------------------------------------------------------------------------ */

void session_edited(MienSession *session)
{
    journal_record(session->journal, session->document);
    g_signal_emit_by_name(session, "state");
}

static void make_change(MienSession *session, const Job *job)
{
    const Change *change = &job->change;
    uint64_t before = document_revision(session->document);
    g_autoptr(Plan) plan = change_plan(session->latest->project, change);
    g_autofree char *label = change_label(session->latest->project, change);
    g_autoptr(GError) error = NULL;
    if (!document_apply(session->document, plan, label, &error)) {
        session_notice(session, "%s", error->message);
    }
    if (document_revision(session->document) == before) {
        /* Nothing changed, so widgets that showed the change early must go back to what the project
         * says. */
        session_rebuild_draft(session);
        session_preview_change(session, NULL);
        g_signal_emit_by_name(session, "compiled");
        return;
    }
    if (plan->subject.id) {
        session_select_when_compiled(session, change, plan->subject, job->picks);
    }
    session_edited(session);
}

static void undo(MienSession *session)
{
    const char *label = document_undo_label(session->document);
    if (label && g_str_has_prefix(label, RELOAD_LABEL)) {
        session_notice(
            session,
            _("That undid the reload of %s. Saving now would replace the changes on disk; "
              "Redo brings them back."),
            label + strlen(RELOAD_LABEL));
    }
    document_undo(session->document);
    session_edited(session);
}

static void run_job(MienSession *session, const Job *job)
{
    if (job->kind == JOB_CHANGE) {
        make_change(session, job);
    } else if (job->kind == JOB_CALL) {
        job->callback(session, job->owner);
    } else if (job->kind == JOB_UNDO) {
        undo(session);
    } else {
        document_redo(session->document);
        session_edited(session);
    }
}

/* Undo and redo need no compilation, so a held key does not wait for one at each repeat. */
static bool can_run(const MienSession *session, const Job *job)
{
    bool is_history = job->kind == JOB_UNDO || job->kind == JOB_REDO;
    return is_history || (!session->compiling && !is_out_of_date(session));
}

void session_work(MienSession *session)
{
    if (session->working) {
        return;
    }
    G_GNUC_UNUSED g_autoptr(MienSession) held = g_object_ref(session);
    session->working = true;
    while (session->jobs.length > 0 && can_run(session, g_queue_peek_head(&session->jobs))) {
        Job *job = g_queue_pop_head(&session->jobs);
        run_job(session, job);
        job_free(job);
    }
    session->working = false;
    if (session->journal && !session->compiling && is_out_of_date(session)) {
        session->compiling = true;
        session->must_compile = false;
        session->preview_is_stale = true;
        session_compile(session, document_snapshot(session->document), on_compiled);
    }
    session_start_preview(session);
}

static void enqueue(MienSession *session, Job wanted)
{
    if (!session->journal) {
        return;
    }
    Job *job = g_memdup2(&wanted, sizeof wanted);
    job->strings = g_string_chunk_new(64);
    change_keep(&job->change, job->strings);
    memcpy(job->picks, session->picks, sizeof job->picks);
    job->owner = wanted.owner ? g_object_ref(wanted.owner) : NULL;
    g_queue_push_tail(&session->jobs, job);
    session_work(session);
}

void session_change(MienSession *session, const Change *change)
{
    g_clear_pointer(&session->preview_strings, g_string_chunk_free);
    enqueue(session, (Job){JOB_CHANGE, .change = *change});
}

static void enqueue_after_typing(MienSession *session, Job job)
{
    g_signal_emit_by_name(session, "flush");
    session_drop(session);
    enqueue(session, job);
}

void session_undo(MienSession *session)
{
    enqueue_after_typing(session, (Job){.kind = JOB_UNDO});
}

void session_redo(MienSession *session)
{
    enqueue_after_typing(session, (Job){.kind = JOB_REDO});
}

void session_when_idle(MienSession *session, SessionCallback callback, GObject *owner)
{
    enqueue_after_typing(session, (Job){JOB_CALL, .callback = callback, .owner = owner});
}

void session_after_jobs(MienSession *session, SessionCallback callback, GObject *owner)
{
    enqueue(session, (Job){JOB_CALL, .callback = callback, .owner = owner});
}
