/* Colours and text for the widgets that draw themselves, in light and dark. */
#ifndef EDITOR_WIDGETS_PAINT_H
#define EDITOR_WIDGETS_PAINT_H

#include "compiler/source/number.h"
#include "editor/widgets/ui.h"

typedef enum Ink { INK_PAPER, INK_TEXT, INK_DIM, INK_FAINT, INK_ACCENT, INK_NEGATIVE } Ink;

GdkRGBA ink(Ink which);

/* Far apart for numbers that are near each other. */
GdkRGBA series_colour(guint number);
GdkRGBA model_colour(const Model *model);

/* `amount` of the way from one to the other. */
GdkRGBA blend(GdkRGBA from, GdkRGBA to, double amount);
GdkRGBA faded(GdkRGBA colour, double opacity);

void paint_with(cairo_t *cr, GdkRGBA colour);
void path_rounded_rect(cairo_t *cr, double x, double y, double width, double height, double radius);
void path_circle(cairo_t *cr, double x, double y, double radius);

typedef struct TextStyle {
    int size; /* in pixels */
    bool bold;
    double anchor; /* which part of the text is at x: 0 its left, 0.5 its middle, 1 its right */
    int room;      /* cut short past this width, if it is not 0 */
    GdkRGBA colour;
} TextStyle;

/* `y` is the middle of the line. Gives the width. Layouts are kept with the widget. */
double paint_text(GtkWidget *widget, cairo_t *cr, const char *text, double x, double y,
                  TextStyle style);
double measure_text(GtkWidget *widget, const char *text, TextStyle style);

/* A value as the editor shows it: to two decimals, or none if it is large. */
NumberText value_text(double value);

/* A small disc in a model's colour. */
GtkWidget *swatch_new(void);
void swatch_set(GtkWidget *swatch, guint series);

#endif
