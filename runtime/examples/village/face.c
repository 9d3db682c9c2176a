/* A cartoon face, driven by the action units of library:face as a rig's blendshapes would be. */
#include "view.h"

/* Lengths are in radii, from the middle of the head, with y down. */
typedef struct Head {
    const Canvas *canvas;
    Pixel middle;
    float radius;
} Head;

static Pixel on(const Head *head, float x, float y)
{
    return (Pixel){head->middle.x + x * head->radius, head->middle.y + y * head->radius};
}

static void stroke(const Head *head, Pixel from, Pixel to)
{
    draw_line(head->canvas, from, to, SDL_max(2, 0.1f * head->radius), INK);
}

static void draw_eyes(const Head *head, const Game *game, int figure)
{
    float inner_raise = trait_of(game, figure, VILLAGE_TRAIT_FACE_AU1);
    float outer_raise = trait_of(game, figure, VILLAGE_TRAIT_FACE_AU2);
    float knit = trait_of(game, figure, VILLAGE_TRAIT_FACE_AU4);
    float opening = 0.13f + 0.08f * trait_of(game, figure, VILLAGE_TRAIT_FACE_AU5) -
                    0.05f * trait_of(game, figure, VILLAGE_TRAIT_FACE_AU6) -
                    0.09f * trait_of(game, figure, VILLAGE_TRAIT_FACE_AU7);
    float inner = -0.45f + 0.25f * knit - 0.5f * inner_raise;
    float outer = -0.45f - 0.1f * knit + 0.2f * inner_raise - 0.3f * outer_raise;
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        draw_oval(head->canvas, on(head, 0.35f * side, -0.12f), 0.11f * head->radius,
                  opening * head->radius, INK);
        stroke(head, on(head, 0.14f * side, inner), on(head, 0.58f * side, outer));
    }
}

static void draw_mouth(const Head *head, const Game *game, int figure)
{
    enum { PIECES = 6 };
    float smile = trait_of(game, figure, VILLAGE_TRAIT_FACE_AU12) -
                  trait_of(game, figure, VILLAGE_TRAIT_FACE_AU15);
    float half_width = 0.38f + 0.15f * trait_of(game, figure, VILLAGE_TRAIT_FACE_AU20) +
                       0.15f * SDL_fabsf(smile) -
                       0.15f * trait_of(game, figure, VILLAGE_TRAIT_FACE_AU23);
    Pixel points[PIECES + 1];
    for (int i = 0; i <= PIECES; i++) {
        float across = 2 * (float)i / PIECES - 1;
        points[i] = on(head, across * half_width, 0.45f + 0.4f * smile * (0.5f - across * across));
    }
    for (int i = 0; i < PIECES; i++) {
        stroke(head, points[i], points[i + 1]);
    }
    float jaw = trait_of(game, figure, VILLAGE_TRAIT_FACE_AU26) * head->radius;
    draw_oval(head->canvas, on(head, 0, 0.5f), 0.22f * jaw, 0.28f * jaw, INK);
}

/* The rim shows what they think of the player. */
void draw_face(const Canvas *canvas, const Game *game, int figure, Pixel middle, float radius)
{
    const SDL_Color skin = {255, 218, 120, 255};
    const Head head = {canvas, middle, radius};
    float liking = figure == PLAYER ? 0 : liking_for_player(game, figure);
    bool has_opinion = SDL_fabsf(liking) > 0.05f;
    float rim = radius + (has_opinion ? 2 + 4 * SDL_fabsf(liking) : 1.5f);
    draw_oval(canvas, middle, rim, rim, !has_opinion ? FAINT : liking > 0 ? GOOD : BAD);
    draw_oval(canvas, middle, radius, radius, figure == PLAYER ? PAPER : skin);
    draw_eyes(&head, game, figure);
    draw_mouth(&head, game, figure);
}
