/* A window, and the few shapes that the village is drawn with. */
#ifndef VILLAGE_CANVAS_H
#define VILLAGE_CANVAS_H

#include <SDL.h>
#include <SDL_ttf.h>
#include <stdbool.h>

enum { CANVAS_WIDTH = 1200, CANVAS_HEIGHT = 720 };

typedef SDL_FPoint Pixel;

typedef struct Canvas {
    SDL_Window *window;
    SDL_Renderer *renderer;
    TTF_Font *font;
} Canvas;

#define INK ((SDL_Color){32, 30, 36, 255})
#define PAPER ((SDL_Color){250, 247, 240, 255})
#define FAINT ((SDL_Color){110, 108, 112, 255})
#define GOOD ((SDL_Color){16, 98, 190, 255})
#define BAD ((SDL_Color){196, 48, 32, 255})

/* On failure, SDL_GetError says why. Close it either way. */
bool canvas_open(Canvas *canvas);
void canvas_close(Canvas *canvas);
bool canvas_photograph(const Canvas *canvas, const char *path);

void draw_box(const Canvas *canvas, SDL_FRect box, SDL_Color colour);
void draw_card(const Canvas *canvas, SDL_FRect box); /* white, with an edge */
void draw_oval(const Canvas *canvas, Pixel middle, float across, float down, SDL_Color colour);
void draw_line(const Canvas *canvas, Pixel from, Pixel to, float width, SDL_Color colour);

float text_width(const Canvas *canvas, const char *text);

/* `top` is the middle of the label's top edge. */
void draw_label(const Canvas *canvas, Pixel top, const char *text, SDL_Color colour);

/* Wraps at `width`, and gives the height. */
float draw_text(const Canvas *canvas, Pixel corner, int width, const char *text, SDL_Color colour);

#endif
