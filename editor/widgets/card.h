/* A card shows one element in an element editor: its fields, and a card for each child. */
#ifndef EDITOR_WIDGETS_CARD_H
#define EDITOR_WIDGETS_CARD_H

#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienCard, mien_card, MIEN, CARD, GtkBox)

/* The settings that all the cards of one editor share. It must outlive them. */
typedef struct CardStyle {
    MienSession *session;
    int across;
    bool left_out[ELEMENT_COUNT]; /* the kinds of child that the root card does not show */
} CardStyle;

/* The root card has no title, and is never collapsed. */
typedef enum CardState { CARD_ROOT, CARD_OPEN, CARD_COLLAPSED } CardState;

/* Here and in card_show, the addressed element must exist. */
GtkWidget *card_new(const CardStyle *style, Address address, CardState state);
void card_show(GtkWidget *card, Address address);

/* Whether the card was made for an element with the same fields and children as this one. */
bool card_suits(GtkWidget *card, const Node *node);

/* See element_editor_reveal. */
bool card_reveal(GtkWidget *card, Address address, Field field);

#endif
