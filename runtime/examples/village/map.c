/* The village from above. */
#include "view.h"

#define PIXELS_PER_METRE 14.5f
#define HEAD_RADIUS 11.0f
#define GOSSIP_LINGERS (6 * MIEN_SECOND)

Pixel place_on_map(const Game *game, int figure)
{
    Vector at = game->state.figures[figure].position;
    return (Pixel){MAP_WIDTH / 2.0f + at.x * PIXELS_PER_METRE,
                   CANVAS_HEIGHT / 2.0f - at.y * PIXELS_PER_METRE};
}

static Pixel below(Pixel at, float down)
{
    return (Pixel){at.x, at.y + down};
}

static void draw_ground(const Canvas *canvas, const Game *game)
{
    const SDL_Color grass = {176, 208, 150, 255};
    const SDL_Color lit_grass = {200, 226, 172, 255};
    const SDL_Color stone = {222, 212, 192, 255};
    const SDL_Color awning = {238, 170, 96, 255};
    float sight = SIGHT * PIXELS_PER_METRE;
    draw_box(canvas, (SDL_FRect){0, 0, MAP_WIDTH, CANVAS_HEIGHT}, grass);
    draw_oval(canvas, place_on_map(game, PLAYER), sight, sight, lit_grass);
    for (int i = STALL; i < FIGURES; i++) {
        Pixel at = place_on_map(game, i);
        float half = i == STALL ? 18 : 28;
        draw_box(canvas, (SDL_FRect){at.x - 38, at.y - half, 76, 2 * half}, FAINT);
        draw_box(canvas, (SDL_FRect){at.x - 37, at.y - half + 1, 74, 2 * half - 2},
                 i == STALL ? awning : stone);
        draw_label(canvas, below(at, -half - 17), name_of(game, i), INK);
    }
}

static void draw_talk(const Canvas *canvas, const Game *game, int villager)
{
    mien_activity activity = doing(game, villager);
    int partner = figure_of(game, activity.target);
    if (activity.action == VILLAGE_ACTION_TALK && activity.stage == MIEN_PERFORM &&
        partner != NOBODY) {
        draw_line(canvas, place_on_map(game, villager), place_on_map(game, partner), 8, PAPER);
    }
}

static void draw_gossip(const Canvas *canvas, const Game *game, int villager)
{
    const SDL_Color violet = {140, 60, 200, 255};
    const Figure *hearer = &game->state.figures[villager];
    if (hearer->told_by != NOBODY && now(game) - hearer->told_at < GOSSIP_LINGERS) {
        Pixel at = place_on_map(game, villager);
        draw_line(canvas, place_on_map(game, hearer->told_by), at, 3, violet);
        draw_label(canvas, below(at, -HEAD_RADIUS - 34), "hears about you", violet);
    }
}

static void draw_person(const Canvas *canvas, const Game *game, int figure)
{
    Pixel at = place_on_map(game, figure);
    draw_face(canvas, game, figure, at, HEAD_RADIUS);
    draw_label(canvas, below(at, HEAD_RADIUS + 3), figure == PLAYER ? "You" : name_of(game, figure),
               INK);
    mien_activity activity = doing(game, figure);
    if (activity.stage == MIEN_PERFORM && activity.target &&
        activity.action != VILLAGE_ACTION_TALK) {
        draw_label(canvas, below(at, -HEAD_RADIUS - 19), action_name(game, activity.action), INK);
    }
}

/* Each bubble is raised clear of those before it, and has a line down to its speaker. */
static void draw_bubbles(const Canvas *canvas, const Game *game)
{
    SDL_Rect boxes[VILLAGERS] = {{0}};
    for (int i = 0; i < VILLAGERS; i++) {
        const char *text = speech_of(game, i);
        if (!text) {
            continue;
        }
        Pixel head = below(place_on_map(game, i), -HEAD_RADIUS - 2);
        int width = (int)text_width(canvas, text) + 14;
        SDL_Rect *box = &boxes[i];
        *box = (SDL_Rect){SDL_clamp((int)head.x - width / 2, 2, MAP_WIDTH - width - 2),
                          (int)head.y - 32, width, 26};
        for (int other = 0; other < i; other++) {
            if (SDL_HasIntersection(box, &boxes[other])) {
                box->y = boxes[other].y - box->h;
                other = -1;
            }
        }
        draw_line(canvas, head, (Pixel){head.x, (float)box->y}, 2, FAINT);
    }
    for (int i = 0; i < VILLAGERS; i++) {
        SDL_FRect card = {(float)boxes[i].x, (float)boxes[i].y, (float)boxes[i].w, 22};
        if (boxes[i].w > 0) {
            draw_card(canvas, card);
            draw_text(canvas, (Pixel){card.x + 7, card.y + 3}, 0, speech_of(game, i), INK);
        }
    }
}

static void draw_prompt(const Canvas *canvas, float middle, const char *text)
{
    draw_box(canvas, (SDL_FRect){middle - 75, CANVAS_HEIGHT - 36, 150, 26}, GOOD);
    draw_label(canvas, (Pixel){middle, CANVAS_HEIGHT - 31}, text, PAPER);
}

static void draw_prompts(const Canvas *canvas, const Game *game)
{
    int villager = villager_in_range(game);
    if (villager != NOBODY) {
        char prompt[60];
        SDL_snprintf(prompt, sizeof prompt, "H: help %s", name_of(game, villager));
        draw_prompt(canvas, MAP_WIDTH / 2.0f - 80, prompt);
    }
    if (is_stall_in_range(game)) {
        draw_prompt(canvas, MAP_WIDTH / 2.0f + 80, "T: steal");
    }
    draw_text(canvas, (Pixel){10, 8}, 0,
              "Whoever is in the pale circle can see you.\nA white line joins two who are talking.",
              INK);
}

void draw_map(const Canvas *canvas, const Game *game)
{
    draw_ground(canvas, game);
    for (int i = 0; i < VILLAGERS; i++) {
        draw_talk(canvas, game, i);
        draw_gossip(canvas, game, i);
    }
    for (int i = 0; i <= PLAYER; i++) {
        draw_person(canvas, game, i);
    }
    draw_bubbles(canvas, game);
    draw_prompts(canvas, game);
}
