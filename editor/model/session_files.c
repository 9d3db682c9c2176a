/* Saves the project, watches its files for changes on disk, and restores work lost in a crash. */
#include "compiler/edit/disk.h"
#include "compiler/source/xml_writer.h"
#include "editor/model/session_private.h"
#include "editor/model/untitled.h"

#include <glib/gi18n.h>

/* Other programs save in several steps; this is long enough for them to finish. */
enum { SETTLE_MILLISECONDS = 250 };

bool session_save(MienSession *session, const char *path, GError **error)
{
    g_autofree char *old_root = g_strdup(document_root(session->document));
    if (!(path ? document_save_as(session->document, path, error)
               : document_save(session->document, error))) {
        return false;
    }
    session_edited(session);
    if (strcmp(old_root, document_root(session->document)) != 0) {
        untitled_delete(old_root);
    }
    session_work(session);
    return true;
}

char *session_add_file(MienSession *session, const char *name)
{
    const char *root = document_root(session->document);
    g_autofree char *folder = g_path_get_dirname(root);
    g_autofree char *href = g_strconcat(name, g_str_has_suffix(name, ".xml") ? "" : ".xml", NULL);
    g_autofree char *path = g_build_filename(folder, href, NULL);
    g_autoptr(GError) error = NULL;
    if (strpbrk(href, "/\\:") || *href == '.' || !xml_can_hold(href)) {
        session_notice(session,
                       _("A file's name cannot start with a dot, or hold /, \\ or a colon."));
    } else if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        session_notice(session, _("There is already a file called %s."), href);
    } else if (!write_empty_source(path, &error)) {
        session_notice(session, "%s", error->message);
    } else {
        session_change(session, &(Change){CHANGE_INSERT,
                                          {ELEMENT_MIEN, .id = root},
                                          .child = ELEMENT_INCLUDE,
                                          .settings = {{FIELD_HREF, href}}});
        return g_steal_pointer(&path);
    }
    return NULL;
}

void session_replace_file(MienSession *session, const char *path, const char *text,
                          const char *label)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    document_replace(session->document, document_file(session->document, path), bytes, label,
                     false);
    session_edited(session);
    session_work(session);
}

static void reload(MienSession *session, DocumentFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_path_get_basename(file->path);
    if (document_reload(session->document, file, &error)) {
        session_notice(session, _("%s changed on disk, and was reloaded."), name);
    } else {
        session_notice(session, "%s", error->message);
    }
}

/* Returns true only the first time that it sees each version of a file. Otherwise a file that
 * cannot be reloaded would be asked about for ever. */
static bool is_new_version(MienSession *session, const DocumentFile *file)
{
    g_autoptr(GBytes) bytes = file_read(file->path, (size_t)MAX_SOURCE_MIB << 20, NULL);
    char *version = text_checksum(bytes);
    bool differs = g_strcmp0(g_hash_table_lookup(session->seen, file->path), version) != 0;
    g_hash_table_insert(session->seen, g_strdup(file->path), version);
    return differs;
}

static void check_file(MienSession *session, DocumentFile *file)
{
    DiskState state = file_disk_state(file);
    if (state == DISK_SAME) {
        g_hash_table_remove(session->seen, file->path);
        g_hash_table_remove(session->undecided, file->path);
        return;
    }
    if (!is_new_version(session, file)) {
        return;
    }
    g_autofree char *name = g_path_get_basename(file->path);
    if (state == DISK_GONE) {
        session_notice(
            session, _("%s is no longer on disk. It is written again only if it has edits."), name);
    } else if (state == DISK_CAUGHT_UP) {
        file_keep_edits(file);
    } else if (!file_is_edited(file)) {
        reload(session, file);
    } else if (!g_hash_table_contains(session->undecided, file->path) &&
               document_merge(session->document, file)) {
        session_notice(session, _("%s changed on disk. Those changes were merged with yours."),
                       name);
    } else if (g_hash_table_add(session->undecided, g_strdup(file->path))) {
        g_signal_emit_by_name(session, "conflict", file->path);
    }
    session_edited(session);
}

bool session_ask_again(MienSession *session)
{
    FOR_EACH (const DocumentFile, file, document_files(session->document)) {
        if (g_hash_table_contains(session->undecided, file->path) &&
            file_disk_state(file) == DISK_CHANGED) {
            g_signal_emit_by_name(session, "conflict", file->path);
            return true;
        }
    }
    return false;
}

static void check_files(MienSession *session, G_GNUC_UNUSED GObject *owner)
{
    FOR_EACH (DocumentFile, file, document_files(session->document)) {
        check_file(session, file);
    }
    /* Compile again if a missing file may have appeared, or an included folder may have gained
     * one. */
    const Project *project = session_project(session);
    session->must_compile = project->lossy || project->dependencies->len != project->sources->len;
}

void session_check_disk(MienSession *session)
{
    session_after_jobs(session, check_files, NULL);
}

void session_resolve(MienSession *session, const char *path, bool reload_it)
{
    DocumentFile *file = document_file(session->document, path);
    if (file && session->journal) {
        if (reload_it) {
            reload(session, file);
        } else {
            file_keep_edits(file);
        }
        session_edited(session);
        session_work(session);
    }
    g_hash_table_remove(session->undecided, path);
}

static gboolean on_disk_settled(void *data)
{
    MienSession *session = data;
    session->disk_timer = 0;
    session_check_disk(session);
    return G_SOURCE_REMOVE;
}

static void on_disk_event(MienSession *session, GFile *file, GFile *other)
{
    g_autofree char *name = g_file_get_basename(other ? other : file);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    bool matters = g_str_has_suffix(lower, ".xml") || g_str_has_suffix(lower, ".csv") ||
                   document_file(session->document, g_file_peek_path(other ? other : file)) ||
                   document_file(session->document, g_file_peek_path(file));
    if (matters && session->journal) {
        g_clear_handle_id(&session->disk_timer, g_source_remove);
        session->disk_timer = g_timeout_add(SETTLE_MILLISECONDS, on_disk_settled, session);
    }
}

/* The folder is watched, not the file, since programs usually save by replacing a file. */
static void watch_folder_of(MienSession *session, const char *path)
{
    bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *real = real_path(path);
    g_autofree char *folder = is_folder ? g_strdup(real) : g_path_get_dirname(real);
    if (g_hash_table_contains(session->monitors, folder)) {
        return;
    }
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_WATCH_MOVES, NULL, NULL);
    if (monitor) {
        g_signal_connect_object(monitor, "changed", G_CALLBACK(on_disk_event), session,
                                G_CONNECT_SWAPPED);
        g_hash_table_insert(session->monitors, g_steal_pointer(&folder), monitor);
    }
}

void session_watch_files(MienSession *session)
{
    FOR_EACH (const char, path, session_project(session)->dependencies) {
        watch_folder_of(session, path);
    }
}

bool session_has_moved_on(const MienSession *session, const LostWork *work)
{
    FOR_EACH (const LostFile, lost, work->files) {
        const DocumentFile *file = document_file(session->document, lost->path);
        g_autofree char *checksum = text_checksum(file ? file->saved : NULL);
        if (strcmp(checksum, lost->saved_checksum) != 0) {
            return true;
        }
    }
    return false;
}

void session_restore(MienSession *session, const LostWork *work)
{
    bool joined = false;
    FOR_EACH (const LostFile, lost, work->files) {
        DocumentFile *file =
            document_hold(session->document, lost->path, lost->kind, lost->encoding, lost->has_bom);
        document_replace(session->document, file, lost->text, _("Restore unsaved work"), joined);
        joined = true;
    }
    session_edited(session);
    /* The old journal is deleted only once the new one holds the work. */
    journal_flush(session->journal);
    g_autofree char *failure = journal_take_failure(session->journal);
    if (!failure) {
        lost_work_discard(work);
    }
    session_work(session);
}
