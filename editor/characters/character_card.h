/* Who the picked character is: a face, its answer to each choice, a sketch in words, a biography
 * and its fields. All but the last two follow a slider as it is dragged. */
#ifndef EDITOR_CHARACTERS_CHARACTER_CARD_H
#define EDITOR_CHARACTERS_CHARACTER_CARD_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienCharacterCard, mien_character_card, MIEN, CHARACTER_CARD, AdwBin)

GtkWidget *character_card_new(MienSession *session);

#endif
