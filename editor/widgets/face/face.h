/* Draws a cartoon face in a disc, from 16 pixels across to any size. */
#ifndef EDITOR_WIDGETS_FACE_FACE_H
#define EDITOR_WIDGETS_FACE_FACE_H

#include "editor/model/cast/face_pose.h"
#include "editor/widgets/paint.h"

/* Returns the number that decides someone's skin, hair and so on. It depends only on the id, so
 * they look the same on every page. It is never 0. */
guint32 face_looks(const char *id);

/* A small face is drawn closer up and with bolder lines, so that its expression still shows. */
void paint_face(cairo_t *cr, guint32 looks, const FacePose *pose, double x, double y,
                double radius);

/* Draws a character's face, or a box for a thing. An archetype is nobody in particular, so it is
 * drawn faintly. */
void paint_portrait(cairo_t *cr, const Character *character, const FacePose *pose, double x,
                    double y, double radius);

#endif
