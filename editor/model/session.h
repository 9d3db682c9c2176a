/* One open project: its document, its latest compilation, and what is selected.
 *
 * The document is compiled on a worker thread after every change. A change that is requested
 * meanwhile is queued, so it is always planned against the current text.
 *
 * Signals:
 *   compiled         there is a new project, and pointers into the old one are invalid
 *   selected         the selection in some slot has changed
 *   reveal(address, field)   the window should show an element; `address` points to an Address
 *   previewed        session_preview has a new result
 *   scored           session_scores has a new result
 *   values           the picked character's values have changed
 *   state            what can be undone, redone or saved has changed
 *   flush            widgets should turn any half-typed text into a change now
 *   notice(text)     the user should be told this
 *   conflict(path)   an edited file has changed on disk; answer with session_resolve */
#ifndef EDITOR_MODEL_SESSION_H
#define EDITOR_MODEL_SESSION_H

#include "compiler/edit/change.h"
#include "editor/model/draft.h"
#include "editor/model/journal.h"
#include "editor/model/scores.h"

#include <gio/gio.h>

G_DECLARE_FINAL_TYPE(MienSession, mien_session, MIEN, SESSION, GObject)

typedef void (*SessionCallback)(MienSession *session, GObject *owner);

MienSession *session_new(const char *path, const char *library);

/* Ends the session and deletes its journal, even if there are unsaved edits. It emits nothing after
 * this. */
void session_close(MienSession *session);

const char *session_library(const MienSession *session);
const Document *session_document(const MienSession *session);

/* Never returns null. The project is empty until the first compilation. */
const Project *session_project(const MienSession *session);

/* The latest compilation, and the latest that had no errors. Either may be null. */
Snapshot *session_latest(const MienSession *session);
Snapshot *session_good(const MienSession *session);

bool session_is_busy(const MienSession *session);

/* Queues a copy of the change. If it is refused, a notice says why. */
void session_change(MienSession *session, const Change *change);
void session_undo(MienSession *session);
void session_redo(MienSession *session);

/* Commits any typing or drag, and calls back once every queued change has been compiled. It holds a
 * reference to `owner` until then. */
void session_when_idle(MienSession *session, SessionCallback callback, GObject *owner);

/* Like session_when_idle, but leaves alone whatever the user is typing or dragging. */
void session_after_jobs(MienSession *session, SessionCallback callback, GObject *owner);

void session_notice(MienSession *session, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* ---- Selection: session_select.c ------------------------------------------------------------ */

/* Each slot holds its own selection. The subject is a trait or a model. Selecting a character
 * clears the population. Anything that has no other slot, including a file, counts as behaviour. */
typedef enum Slot {
    SLOT_SUBJECT,
    SLOT_CHARACTER,
    SLOT_POPULATION,
    SLOT_BEHAVIOUR,
    SLOT_SCENARIO,
    SLOT_COUNT
} Slot;

Slot slot_of(Element element);

/* Selects an element in its usual slot. A null id clears that slot. The address may have parts. */
void session_select(MienSession *session, Address address);

/* Selects in a given slot. A thing needs this, since it has both values and behaviour. */
void session_select_in(MienSession *session, Slot slot, Address address);

/* Asks the window to show the element's definition, with the cursor in `field` unless that is
 * FIELD_END. The address may come from an older compilation. */
void session_reveal(MienSession *session, Address address, Field field);

/* The result's id is null if nothing is selected, or the selection has left the project. */
Address session_selected(const MienSession *session, Slot slot);

/* Returns the scope of the traits of whatever is in the character slot, which may be a thing. */
mien_scope session_picked_scope(const MienSession *session);

/* During "compiled", returns whether the definition with this id has just been renamed in the
 * editor. */
bool session_just_renamed(const MienSession *session, const char *old_id);

/* Returns the picked character in the latest good compilation, or null. */
const Draft *session_draft(const MienSession *session);

/* A drag shows at once in the draft, and session_drop writes it as one change. Returns the value
 * reached. */
double session_drag(MienSession *session, const char *trait, double value);
void session_drop(MienSession *session);

/* ---- Previews and scores: session_preview.c -------------------------------------------------- */

/* Compiles the project as it would be after the change, without making it. The change is copied.
 * Passing null discards the preview, as does any real change. */
void session_preview_change(MienSession *session, const Change *change);
Snapshot *session_preview(const MienSession *session); /* or null */

/* Returns the picked character's scores for the selected behaviour, from the preview if that has no
 * errors. Returns null if the selection has no score. The result is valid until the next
 * "scored". */
const Scores *session_scores(MienSession *session);

void session_set_target(MienSession *session, const char *target);

/* Scores as if the ScoreInput with this key had this value. A null key clears all supposed
 * values. */
void session_suppose(MienSession *session, const char *key, double value);

/* ---- Files: session_files.c ----------------------------------------------------------------- */

/* Saves the project to `path`, or in place if that is null. Call it only when the session is
 * idle. */
bool session_save(MienSession *session, const char *path, GError **error);

/* Makes an empty file beside the main one, and queues a change that includes it. `.xml` is added to
 * a name that lacks it. Returns its path, or null after a notice that says why not. */
char *session_add_file(MienSession *session, const char *name);

/* Replaces the text of one of the document's files, as one undo step. Call it only when idle. */
void session_replace_file(MienSession *session, const char *path, const char *text,
                          const char *label);

/* Looks for changes on disk. The session also does this whenever a file monitor reports one. */
void session_check_disk(MienSession *session);
void session_resolve(MienSession *session, const char *path, bool reload_it);

/* Emits "conflict" again for one that was left unanswered. Returns false if there is none. */
bool session_ask_again(MienSession *session);

/* Applies recovered work to the document, as one undo step. Call it only when idle. */
void session_restore(MienSession *session, const LostWork *work);

/* Returns whether any file that the work edits has changed on disk since the work was lost. */
bool session_has_moved_on(const MienSession *session, const LostWork *work);

#endif
