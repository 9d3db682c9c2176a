/* Works around a fault of GTK on X11, which loses clicks in popovers that do not hide by
 * themselves, such as the list of completions and the form that fires an event.
 *
 * After a layout, GTK makes up a motion event for the window, to find which widget is under the
 * pointer. It checks only that the pointer is within the window's bounds. If the pointer has
 * meanwhile moved onto a popover that holds no grab, the event picks the widget behind the popover,
 * and that widget gets the next click unless the pointer moves again first. */
#ifndef EDITOR_WIDGETS_STRAY_MOTION_H
#define EDITOR_WIDGETS_STRAY_MOTION_H

/* Keeps made-up motion from any window or popover that the pointer has left. Call it once. */
void ignore_stray_motion(void);

#endif
