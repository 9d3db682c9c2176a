/* Beside the map: the keys, what each villager believes of the player, and the log. */
#include "view.h"

enum { MARGIN = 14, COLUMNS = 4, ROW_HEIGHT = 104, MOST_MEMORIES = 1024 };
enum { PORTRAITS_TOP = 78 };
enum { LEFT = MAP_WIDTH + MARGIN, WIDTH = CANVAS_WIDTH - LEFT - MARGIN };

/* Their surest memory of the player, in words. */
static const char *belief_about_player(const Game *game, int villager)
{
    const Figure *figures = game->state.figures;
    mien_belief beliefs[MOST_MEMORIES];
    uint32_t count = 0;
    mien_memories(game->minds.world, figures[villager].entity, beliefs, MOST_MEMORIES, &count);
    const mien_belief *surest = NULL;
    for (uint32_t i = 0; i < count && i < MOST_MEMORIES; i++) {
        bool is_surer = !surest || beliefs[i].confidence > surest->confidence;
        surest = beliefs[i].actor == figures[PLAYER].id && is_surer ? &beliefs[i] : surest;
    }
    if (!surest) {
        return "knows nothing";
    }
    if (surest->event == VILLAGE_ACTION_STEAL) {
        return surest->source ? "heard of a theft" : "saw you steal";
    }
    return surest->source ? "heard of help" : "saw you help";
}

Pixel portrait_of(int villager)
{
    int row = villager / COLUMNS;
    return (Pixel){LEFT + ((float)(villager % COLUMNS) + 0.5f) * WIDTH / COLUMNS,
                   (float)(PORTRAITS_TOP + 32 + row * ROW_HEIGHT)};
}

static void draw_portrait(const Canvas *canvas, const Game *game, int villager)
{
    Pixel face = portrait_of(villager);
    float liking = liking_for_player(game, villager);
    char title[60];
    SDL_snprintf(title, sizeof title, "%s %+.2f", name_of(game, villager), liking);
    draw_face(canvas, game, villager, face, 26);
    draw_label(canvas, (Pixel){face.x, face.y + 33}, title, INK);
    draw_label(canvas, (Pixel){face.x, face.y + 49}, belief_about_player(game, villager), FAINT);
}

void draw_panel(const Canvas *canvas, const Game *game)
{
    draw_box(canvas, (SDL_FRect){MAP_WIDTH, 0, CANVAS_WIDTH - MAP_WIDTH, CANVAS_HEIGHT}, PAPER);
    float y = MARGIN;
    y += draw_text(canvas, (Pixel){LEFT, y}, WIDTH,
                   "Arrows or WASD: walk      H: help      T: steal\n"
                   "Hold Space: hurry time      F5: save      F9: load      Esc: quit",
                   INK);
    draw_text(canvas, (Pixel){LEFT, y + 8}, WIDTH,
              "A blue rim likes you; a red one does not. Point at a face for why.", FAINT);
    for (int i = 0; i < VILLAGERS; i++) {
        draw_portrait(canvas, game, i);
    }
    y = PORTRAITS_TOP + 12 + (float)(VILLAGERS * ROW_HEIGHT) / COLUMNS;
    const SDL_Color colours[] = {[TONE_PLAIN] = INK, [TONE_GOOD] = GOOD, [TONE_BAD] = BAD};
    for (int i = 0; i < LOG_LINES; i++) {
        const Line *line = &game->log[i];
        y += 3 + draw_text(canvas, (Pixel){LEFT, y}, WIDTH, line->text, colours[line->tone]);
    }
}
