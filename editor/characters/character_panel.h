/* A panel that shows the picked character's card, and every model's sliders. */
#ifndef EDITOR_CHARACTERS_CHARACTER_PANEL_H
#define EDITOR_CHARACTERS_CHARACTER_PANEL_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienCharacterPanel, mien_character_panel, MIEN, CHARACTER_PANEL, AdwBin)

GtkWidget *character_panel_new(MienSession *session);

void character_panel_focus_sliders(MienCharacterPanel *self);

#endif
