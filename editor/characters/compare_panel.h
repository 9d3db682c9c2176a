/* Compares the picked character with a few pinned ones, in a table and on a radar chart. */
#ifndef EDITOR_CHARACTERS_COMPARE_PANEL_H
#define EDITOR_CHARACTERS_COMPARE_PANEL_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienComparePanel, mien_compare_panel, MIEN, COMPARE_PANEL, AdwBin)

GtkWidget *compare_panel_new(MienSession *session);

/* Pins these in place of the others, as far as there is room. The list of ids ends in null. */
void compare_panel_pin(MienComparePanel *self, const char *const *ids);

#endif
