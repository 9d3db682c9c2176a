/* Carries out an edit or a copy. Each row may need a character to be spawned, so a job of many rows
 * runs on another thread. */
#include "editor/characters/grid/import_dialog.h"
#include "editor/characters/grid/private.h"

#include <glib/gi18n.h>

enum { FEW_ROWS = 300 };

typedef struct GridJob {
    GridJobKind kind;
    Grid *grid; /* a duplicate */
    char *text; /* what was typed or pasted; afterwards, what was copied */
    GridEdit edit;
    bool needs_matching;
} GridJob;

static void job_free(void *data)
{
    GridJob *job = data;
    if (job->edit.edits) {
        grid_edit_clear(&job->edit);
    }
    grid_free(job->grid);
    g_free(job->text);
    g_free(job);
}

static void work(GridJob *job)
{
    if (job->kind == GRID_COPY) {
        g_free(job->text);
        job->text = grid_copy(job->grid);
    } else if (job->kind == GRID_PASTE) {
        job->edit = grid_paste(job->grid, job->text, &job->needs_matching);
    } else {
        job->edit =
            job->kind == GRID_TYPE ? grid_type(job->grid, job->text) : grid_erase(job->grid);
    }
}

static void finish_paste(MienGridView *self, const GridJob *job)
{
    guint count = job->edit.count;
    for (guint i = 0; i < job->grid->columns->len; i++) {
        Column column =
            column_called(self->grid->snapshot->project, column_id(grid_column(job->grid, i)));
        if (column_is_used(column)) {
            grid_add_column(self->grid, column);
        }
    }
    session_notice(self->session,
                   ngettext("Pasted into %u character.", "Pasted into %u characters.", count),
                   count);
    grid_view_refresh(self);
}

static bool finish(MienGridView *self, const GridJob *job)
{
    const GridEdit *edit = &job->edit;
    g_autofree char *whom =
        g_strdup_printf(ngettext("%u character", "%u characters", edit->count), edit->count);
    if (edit->count > 0 && !edit->fault) {
        session_change(self->session,
                       &(Change){CHANGE_CELLS, .other = whom, .text = edit->edits->str});
    }
    if (edit->fault) {
        session_notice(self->session, "%s", edit->fault);
    } else if (job->kind == GRID_COPY) {
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), job->text);
    } else if (job->needs_matching) {
        import_dialog_present_text(GTK_WIDGET(self), self->session, job->text);
    } else if (job->kind == GRID_PASTE) {
        finish_paste(self, job);
    }
    return !edit->fault;
}

static void work_on_thread(GTask *task, G_GNUC_UNUSED void *view, void *job,
                           G_GNUC_UNUSED GCancellable *cancellable)
{
    work(job);
    g_task_return_boolean(task, true);
}

static void on_worked(GObject *view, GAsyncResult *task, G_GNUC_UNUSED void *data)
{
    MienGridView *self = MIEN_GRID_VIEW(view);
    self->is_working = false;
    if (gtk_widget_get_root(GTK_WIDGET(self))) {
        gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
        finish(self, g_task_get_task_data(G_TASK(task)));
    }
}

bool grid_view_do(MienGridView *self, GridJobKind kind, const char *text)
{
    if (self->is_working) {
        session_notice(self->session, "%s", _("The grid is still busy with your last command."));
        return false;
    }
    GridJob *job = g_new(GridJob, 1);
    *job = (GridJob){kind, grid_duplicate(self->grid, session_good(self->session)),
                     .text = g_strdup(text)};
    guint rows = grid_selected_count(self->grid);
    for (const char *at = text; *at; at++) {
        rows += *at == '\n';
    }
    if (rows <= FEW_ROWS) {
        work(job);
        bool succeeded = finish(self, job);
        job_free(job);
        return succeeded;
    }
    g_autoptr(GTask) task = g_task_new(self, NULL, on_worked, NULL);
    self->is_working = true;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "progress");
    g_task_set_task_data(task, job, job_free);
    g_task_run_in_thread(task, work_on_thread);
    return true;
}
