/* What the drawing of a head and of its features share. The disc has radius 1, and y runs down. */
#ifndef EDITOR_WIDGETS_FACE_PRIVATE_H
#define EDITOR_WIDGETS_FACE_PRIVATE_H

#include "editor/widgets/face/face.h"

typedef struct Face {
    cairo_t *cr;
    double units[FACE_UNIT_COUNT];
    GdkRGBA skin;
    GdkRGBA hair;
    GdkRGBA iris;
    GdkRGBA line;
    double eye_gap; /* from the middle to each eye */
    double pen;     /* the width of a line */
    bool is_small;
    bool has_freckles;
} Face;

GdkRGBA face_colour(guint32 rgb);
void face_fill_oval(cairo_t *cr, GdkRGBA colour, double x, double y, double across, double down);

/* features.c */
void paint_features(const Face *face);
void paint_brows(const Face *face);

#endif
