/* A drop-down of the encodings that spreadsheets save CSV in. */
#ifndef EDITOR_CHARACTERS_GRID_ENCODING_PICKER_H
#define EDITOR_CHARACTERS_GRID_ENCODING_PICKER_H

#include "editor/widgets/ui.h"

/* Encodings are named as iconv names them. */
GtkWidget *encoding_picker_new(const char *first);
const char *encoding_picked(GtkWidget *picker);

#endif
