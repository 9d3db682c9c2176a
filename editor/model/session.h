/* One open project: its document, its latest compilation, and what is selected. It has no widgets.
 *
 * The document is compiled on a worker after every change. A change that is asked for meanwhile
 * waits its turn, so it is always planned against the text as it then is.
 *
 * Signals:
 *   compiled         there is a new project; pointers into the old one are no longer valid
 *   selected         one of the slots holds something else
 *   reveal(address, field)   an element is to be shown; `address` points to an Address
 *   tried            session_preview has something new
 *   scored           session_scores would give something new
 *   values           the picked character's values have changed
 *   state            what can be undone, redone or saved has changed
 *   flush            the time to turn any half-typed text into a change
 *   notice(text)     something that the user should be told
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

/* Ends the session and drops its journal, saved or not. It emits nothing after this. */
void session_close(MienSession *session);

const char *session_library(const MienSession *session);
const Document *session_document(const MienSession *session);

/* Never null: until the first compilation, it is empty. */
const Project *session_project(const MienSession *session);

/* The latest compilation, and the latest that had no errors. Either may be null. */
Snapshot *session_latest(const MienSession *session);
Snapshot *session_good(const MienSession *session);

bool session_is_busy(const MienSession *session);

/* The change is copied. A refusal comes back as a notice. */
void session_change(MienSession *session, const Change *change);
void session_undo(MienSession *session);
void session_redo(MienSession *session);

/* Calls back once all that was typed or asked for has been done and compiled. Holds `owner`. */
void session_when_idle(MienSession *session, SessionCallback callback, GObject *owner);

/* As session_when_idle, but leaves alone whatever the user is typing or dragging. */
void session_after_jobs(MienSession *session, SessionCallback callback, GObject *owner);

void session_notice(MienSession *session, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* ---- Selection: session_select.c ------------------------------------------------------------ */

/* One of each can be selected at once. The subject is a trait or a model. Selecting a character
 * lets go of the population. Whatever no other slot is for, a file too, is behaviour. */
typedef enum Slot {
    SLOT_SUBJECT,
    SLOT_CHARACTER,
    SLOT_POPULATION,
    SLOT_BEHAVIOUR,
    SLOT_SCENARIO,
    SLOT_COUNT
} Slot;

Slot slot_of(Element element);

/* A null id empties the element's slot. The address may have parts. */
void session_select(MienSession *session, Address address);

/* For a thing, which has both values and behaviour. */
void session_select_in(MienSession *session, Slot slot, Address address);

/* Asks the window to turn to the definition that is or holds the element, with the cursor in
 * `field` unless that is FIELD_END. The address may come from an older compilation. */
void session_reveal(MienSession *session, Address address, Field field);

/* The id is null if nothing is selected, or it is no longer in the project. */
Address session_selected(const MienSession *session, Slot slot);

/* The character's slot also takes an archetype or a thing. This says whose traits it has. */
mien_scope session_picked_scope(const MienSession *session);

/* During "compiled": whether the thing that had this id has just been given another, here. */
bool session_just_renamed(const MienSession *session, const char *old_id);

/* The picked character in the latest good compilation, or null. */
const Draft *session_draft(const MienSession *session);

/* A drag shows at once, and is written as one change when it is dropped. Gives the value reached.
 */
double session_drag(MienSession *session, const char *trait, double value);
void session_drop(MienSession *session);

/* ---- Trying things out: session_preview.c -----------------------------------------------------
 */

/* Compiles the project as it would be after the change, which is copied but not made. Null gives up
 * the trial, as does any real change. */
void session_preview_change(MienSession *session, const Change *change);
Snapshot *session_preview(const MienSession *session); /* or null */

/* The selected behaviour as the picked character scores it, in the trial if that has no errors.
 * Null if it is nothing that has a score. Valid until the next "scored". */
const Scores *session_scores(MienSession *session);

void session_set_target(MienSession *session, const char *target);

/* Scores as if what a ScoreInput's key names had this value. Null forgets all that was supposed. */
void session_suppose(MienSession *session, const char *key, double value);

/* ---- Files: session_files.c ----------------------------------------------------------------- */

/* `path` is where to save the project as, or null for where it is. Call it when idle. */
bool session_save(MienSession *session, const char *path, GError **error);

/* Gives one of the document's files another text, as a step to undo. Call it when idle. */
void session_replace_file(MienSession *session, const char *path, const char *text,
                          const char *label);

/* Looks for changes on disk. The session does so itself when it hears of one. */
void session_check_disk(MienSession *session);
void session_resolve(MienSession *session, const char *path, bool reload_it);

/* Raises a conflict that was left unanswered. False if there is none. */
bool session_ask_again(MienSession *session);

/* Lays the work over the document, as one step that can be undone. Call it when idle. */
void session_restore(MienSession *session, const LostWork *work);

/* Whether any file that the work is for has changed on disk since. */
bool session_has_moved_on(const MienSession *session, const LostWork *work);

#endif
