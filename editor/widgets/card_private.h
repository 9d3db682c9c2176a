/* A card's state, shared by card.c and card_parts.c. */
#ifndef EDITOR_WIDGETS_CARD_PRIVATE_H
#define EDITOR_WIDGETS_CARD_PRIVATE_H

#include "editor/widgets/card.h"

struct _MienCard {
    GtkBox parent_instance;
    const CardStyle *style;
    Address address;
    Element kind; /* for an override, the element that it changes */
    CardState state;

    GtkWidget *sentence; /* null if its kind of element has none */
    GtkWidget *problem;

    /* The title. A root card has none. */
    GtkWidget *arrow;
    GtkWidget *summary; /* null if there is a sentence */
    GtkWidget *badge;
    GtkWidget *tools;
    GtkWidget *remove;
    GtkWidget *raise;
    GtkWidget *lower;

    /* The contents are made when the card is first expanded. */
    GtkWidget *contents;
    GtkWidget *form;
    GArray *fields;   /* those that the form shows, in order */
    GtkWidget *curve; /* null except for a <consider> */
    GtkWidget *more;
    GtkWidget *adder;                   /* a menu of every kind of child */
    GtkWidget *families[ELEMENT_COUNT]; /* a box of cards for each family, or null */
    GtkWidget *adders[ELEMENT_COUNT];

    Address awaited; /* a new or moved child, to focus once it has been compiled */
};

const Node *card_node(const MienCard *card);

/* Sends the change, and once it is compiled moves the cursor to `result`, unless its id is null. */
void card_change(MienCard *card, const Change *change, Address result);

/* card_parts.c */
GtkWidget *card_make_parts(MienCard *card);
void card_show_parts(MienCard *card, const Node *node);

/* Returns the card of a child, or null. */
MienCard *card_of_child(const MienCard *card, const Node *child);

#endif
