/* A timeline with pins that can be picked and dragged.
 *
 * Signals, which only the user causes:
 *   picked(key)           a pin was selected, or none if the key is 0
 *   moved(key, seconds)   a drag or a nudge has ended
 *   added(seconds)        the user double-clicked away from any pin, or pressed Insert */
#ifndef EDITOR_WIDGETS_TIME_STRIP_H
#define EDITOR_WIDGETS_TIME_STRIP_H

#include "editor/widgets/ui.h"

typedef struct Pin {
    uint32_t key; /* not 0 */
    double time;
    double every; /* 0 if it does not repeat */
    double until;
    const char *label;
    bool hollow;
    bool locked; /* cannot be dragged */
    bool faulty;
} Pin;

G_DECLARE_FINAL_TYPE(MienTimeStrip, mien_time_strip, MIEN, TIME_STRIP, GtkWidget)

GtkWidget *time_strip_new(const char *label);

/* The pins are copied, with their labels. */
void time_strip_show(MienTimeStrip *strip, double length, const GArray *pins, uint32_t selected);

/* Converts a time to a point on the line of pins. */
graphene_point_t time_strip_locate(MienTimeStrip *strip, double seconds);

#endif
