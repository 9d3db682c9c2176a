/* The popover of one picker in a sentence: a search box over a list of picks. Up and Down choose a
 * pick, and Enter takes it.
 *
 * Signals:
 *   picked(Pick *)   the user has chosen, and the popover has closed */
#ifndef EDITOR_WIDGETS_SENTENCE_PICKER_H
#define EDITOR_WIDGETS_SENTENCE_PICKER_H

#include "editor/model/sentence/picks.h"
#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienPicker, mien_picker, MIEN, PICKER, GtkPopover)

/* `piece` is an index in the sentence of `node`, which belongs to the snapshot. */
GtkWidget *picker_new(Snapshot *snapshot, const Node *node, guint piece);

#endif
