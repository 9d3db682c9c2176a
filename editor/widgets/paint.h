/* Colours, shapes and text for the widgets that draw themselves, in the light and dark themes. */
#ifndef EDITOR_WIDGETS_PAINT_H
#define EDITOR_WIDGETS_PAINT_H

#include "compiler/source/number.h"
#include "editor/widgets/ui.h"

typedef enum Ink { INK_PAPER, INK_TEXT, INK_DIM, INK_FAINT, INK_ACCENT, INK_NEGATIVE } Ink;

GdkRGBA ink(Ink which);

/* Returns a colour for each number. Consecutive numbers get very different hues. */
GdkRGBA series_colour(guint number);

/* A model's colour depends only on its first id, so it is the same in every project. */
guint model_series(const Model *model);
GdkRGBA model_colour(const Model *model);

/* Returns the colour `amount` of the way from one to the other. */
GdkRGBA blend(GdkRGBA from, GdkRGBA to, double amount);
GdkRGBA faded(GdkRGBA colour, double opacity);

void paint_with(cairo_t *cr, GdkRGBA colour);
void path_rounded_rect(cairo_t *cr, double x, double y, double width, double height, double radius);
void path_circle(cairo_t *cr, double x, double y, double radius);

typedef struct TextStyle {
    int size; /* in pixels */
    bool bold;
    double anchor; /* which part of the text is at x: 0 its left, 0.5 its middle, 1 its right */
    int room;      /* the text is ellipsized past this width, unless it is 0 */
    GdkRGBA colour;
} TextStyle;

/* Draws one line of text, centred vertically on `y`, and returns its width. Layouts are cached in
 * the widget. */
double paint_text(GtkWidget *widget, cairo_t *cr, const char *text, double x, double y,
                  TextStyle style);
double measure_text(GtkWidget *widget, const char *text, TextStyle style);

/* Formats a value with two decimals, or with none if it is large. */
NumberText value_text(double value);

/* The same, but a whole number has no decimals if the trait's range is wide, as a count's is. */
NumberText trait_value_text(const Trait *trait, double value);

/* A swatch is a small disc in a series_colour. */
GtkWidget *swatch_new(void);
void swatch_set(GtkWidget *swatch, guint series);

#endif
