/* Shows an element as a sentence that wraps like text. Each picker in it is a button, which opens a
 * list of what could stand there. */
#ifndef EDITOR_WIDGETS_SENTENCE_VIEW_H
#define EDITOR_WIDGETS_SENTENCE_VIEW_H

#include "editor/model/sentence/sentence.h"
#include "editor/widgets/ui.h"

G_DECLARE_FINAL_TYPE(MienSentenceView, mien_sentence_view, MIEN, SENTENCE_VIEW, GtkWidget)

GtkWidget *sentence_view_new(MienSession *session);

/* The element must exist and have a sentence. Call this again after each compilation. */
void sentence_view_show(GtkWidget *view, Address address);

const Sentence *sentence_view_sentence(GtkWidget *view);

/* Opens the picker of the first piece that is missing. If none is, it focuses the first picker. */
void sentence_view_ask(GtkWidget *view);

#endif
