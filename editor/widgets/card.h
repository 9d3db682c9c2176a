/* One element in an element editor: its fields, and a card for each of its parts. */
#ifndef EDITOR_WIDGETS_CARD_H
#define EDITOR_WIDGETS_CARD_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienCard, mien_card, MIEN, CARD, GtkBox)

/* Shared by the cards of one editor, which it outlives. */
typedef struct CardStyle {
    MienSession *session;
    int across;
    bool left_out[ELEMENT_COUNT]; /* of the outermost card's children */
} CardStyle;

/* The outermost card is whole: it has no title, and is never shut. */
typedef enum CardState { CARD_ROOT, CARD_OPEN, CARD_COLLAPSED } CardState;

/* The address must lead to an element, here and in card_show. */
GtkWidget *card_new(const CardStyle *style, Address address, CardState state);
void card_show(GtkWidget *card, Address address);
Element card_element(GtkWidget *card);

/* As element_editor_reveal. */
bool card_reveal(GtkWidget *card, Address address, Field field);

#endif
