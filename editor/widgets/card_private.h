#ifndef EDITOR_WIDGETS_CARD_PRIVATE_H
#define EDITOR_WIDGETS_CARD_PRIVATE_H

#include "editor/widgets/card.h"

struct _MienCard {
    GtkBox parent_instance;
    const CardStyle *style;
    Address address;
    CardState state;

    /* The title, which a whole card lacks. */
    GtkWidget *arrow;
    GtkWidget *summary;
    GtkWidget *badge;
    GtkWidget *tools;
    GtkWidget *raise;
    GtkWidget *lower;

    /* Made when it is first opened. */
    GtkWidget *contents;
    GtkWidget *form;
    GtkWidget *problem;
    GtkWidget *curve; /* or null */
    GtkWidget *more;
    GtkWidget *adder;                   /* a menu of the kinds of part that have no heading yet */
    GtkWidget *families[ELEMENT_COUNT]; /* a box of cards for each, or null */
    GtkWidget *adders[ELEMENT_COUNT];

    Address awaited; /* a part that was just added or moved, to go to once it has been compiled */
};

const Node *card_node(const MienCard *card);

/* Sends the change, and goes to the part at `result` once it is made. */
void card_change(MienCard *card, const Change *change, Address result);

/* card_parts.c */
GtkWidget *card_make_parts(MienCard *card);
void card_show_parts(MienCard *card, const Node *node);

/* The card of a child, or null. */
MienCard *card_of_child(const MienCard *card, const Node *child);

#endif
