/* Drawing the game. Nothing here changes it. */
#ifndef VILLAGE_VIEW_H
#define VILLAGE_VIEW_H

#include "canvas.h"
#include "game.h"

enum { MAP_WIDTH = CANVAS_HEIGHT };

/* face.c */
void draw_face(const Canvas *canvas, const Game *game, int figure, Pixel middle, float radius);

/* map.c */
void draw_map(const Canvas *canvas, const Game *game);

/* panel.c */
void draw_panel(const Canvas *canvas, const Game *game);

#endif
