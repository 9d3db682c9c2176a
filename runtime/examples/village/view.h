/* Drawing the game. Nothing here changes it. */
#ifndef VILLAGE_VIEW_H
#define VILLAGE_VIEW_H

#include "canvas.h"
#include "game.h"

enum { MAP_WIDTH = CANVAS_HEIGHT };

/* face.c */
void draw_face(const Canvas *canvas, const Game *game, int figure, Pixel middle, float radius);

/* map.c */
Pixel place_on_map(const Game *game, int figure);
void draw_map(const Canvas *canvas, const Game *game);

/* panel.c */
Pixel portrait_of(int villager); /* the middle of its face */
void draw_panel(const Canvas *canvas, const Game *game);

/* tooltip.c */
void draw_tooltip(const Canvas *canvas, const Game *game);

#endif
