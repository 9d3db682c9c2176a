/* Previews a change that is still being typed or dragged, and works out a character's scores. */
#include "editor/model/session_private.h"

static const char *keep_text(GStringChunk *strings, const char *text)
{
    return text ? g_string_chunk_insert(strings, text) : NULL;
}

void change_keep(Change *change, GStringChunk *strings)
{
    change->at.id = keep_text(strings, change->at.id);
    change->creates.id = keep_text(strings, change->creates.id);
    change->other = keep_text(strings, change->other);
    change->text = keep_text(strings, change->text);
    for (int i = 0; i < MOST_SETTINGS; i++) {
        change->settings[i].text = keep_text(strings, change->settings[i].text);
    }
}

static void on_previewed(GObject *object, GAsyncResult *result, G_GNUC_UNUSED void *data)
{
    MienSession *session = MIEN_SESSION(object);
    g_autoptr(Snapshot) snapshot = g_task_propagate_pointer(G_TASK(result), NULL);
    session->is_previewing = false;
    if (session->journal && !session->preview_is_stale) {
        g_clear_pointer(&session->preview, snapshot_unref);
        session->preview = snapshot_ref(snapshot);
        g_signal_emit_by_name(session, "previewed");
        session_rescore(session);
    }
    session_start_preview(session);
}

/* One preview is compiled at a time. Of those requested meanwhile, only the last is kept. */
void session_start_preview(MienSession *session)
{
    if (!session->journal || !session->preview_strings || session->is_previewing ||
        !session->latest || session->working || session_is_busy(session)) {
        return;
    }
    g_autoptr(Plan) plan = change_plan(session->latest->project, &session->wanted_preview);
    GHashTable *texts = document_snapshot_after(session->document, plan);
    g_clear_pointer(&session->preview_strings, g_string_chunk_free);
    if (texts) {
        session->is_previewing = true;
        session->preview_is_stale = false;
        session_compile(session, texts, on_previewed);
    }
}

void session_drop_preview(MienSession *session)
{
    g_clear_pointer(&session->preview_strings, g_string_chunk_free);
    g_clear_pointer(&session->preview, snapshot_unref);
    session->preview_is_stale = true;
}

void session_preview_change(MienSession *session, const Change *change)
{
    if (change) {
        g_clear_pointer(&session->preview_strings, g_string_chunk_free);
        session->preview_strings = g_string_chunk_new(64);
        session->wanted_preview = *change;
        change_keep(&session->wanted_preview, session->preview_strings);
        session_start_preview(session);
        return;
    }
    bool was_showing = session->preview != NULL;
    session_drop_preview(session);
    if (was_showing) {
        session_rescore(session);
    }
}

Snapshot *session_preview(const MienSession *session)
{
    return session->preview;
}

void session_rescore(MienSession *session)
{
    g_clear_pointer(&session->scores, scores_free);
    g_signal_emit_by_name(session, "scored");
}

const Scores *session_scores(MienSession *session)
{
    Snapshot *snapshot =
        session->preview && session->preview->blob ? session->preview : session->good;
    if (!session->scores && snapshot) {
        ScoreRequest request = {session_selected(session, SLOT_BEHAVIOUR),
                                session_selected(session, SLOT_CHARACTER).id, session->target,
                                session->supposed};
        session->scores = scores_new(snapshot, &request);
    }
    return session->scores;
}

void session_set_target(MienSession *session, const char *target)
{
    char *copy = g_strdup(target);
    g_free(session->target);
    session->target = copy;
    session_rescore(session);
}

void session_suppose(MienSession *session, const char *key, double value)
{
    if (key) {
        g_hash_table_insert(session->supposed, g_strdup(key), g_memdup2(&value, sizeof value));
    } else {
        g_hash_table_remove_all(session->supposed);
    }
    session_rescore(session);
}
