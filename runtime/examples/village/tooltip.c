/* Says why the villager under the pointer likes the player, or does not. */
#include "view.h"

enum { MOST_PARTS = 12, ROW = 19, PADDING = 10, AMOUNT_WIDTH = 48, GAP = 18 };

typedef struct Row {
    char text[120];
    float amount;
} Row;

/* Someone who passed on a rumour is named as its cause. */
static void describe_part(const Game *game, const mien_part *part, char *text, size_t size)
{
    size_t length =
        SDL_strlcpy(text, part->kind == MIEN_PART_STORED ? "Lasting opinion" : part->name, size);
    for (int i = 0; i < VILLAGERS && length < size; i++) {
        if (game->state.figures[i].id == part->by) {
            length +=
                (size_t)SDL_snprintf(text + length, size - length, ", from %s", name_of(game, i));
        }
    }
    const mien_time minute = 60 * MIEN_SECOND;
    if (part->left > 0 && length < size) {
        SDL_snprintf(text + length, size - length, " (%d min left)",
                     (int)((part->left + minute - 1) / minute));
    }
}

/* Gives how many rows there are. Parts that would read as 0.00 are left out. */
static int list_reasons(const Game *game, int villager, Row *rows)
{
    const Figure *figures = game->state.figures;
    mien_part parts[MOST_PARTS];
    uint32_t count = 0;
    mien_parts(game->minds.world, figures[villager].entity, figures[PLAYER].id,
               VILLAGE_TRAIT_BOND_LIKING, parts, MOST_PARTS, &count);
    int used = 0;
    for (uint32_t i = 0; i < count && i < MOST_PARTS; i++) {
        if (SDL_fabsf(parts[i].amount) >= 0.005f) {
            rows[used].amount = parts[i].amount;
            describe_part(game, &parts[i], rows[used++].text, sizeof rows->text);
        }
    }
    return used;
}

static int villager_under_pointer(const Game *game)
{
    for (int i = 0; i < VILLAGERS; i++) {
        Pixel head = place_on_map(game, i);
        Pixel portrait = portrait_of(i);
        if (distance(game->pointer, (Vector){head.x, head.y}) < 18 ||
            distance(game->pointer, (Vector){portrait.x, portrait.y}) < 40) {
            return i;
        }
    }
    return NOBODY;
}

void draw_tooltip(const Canvas *canvas, const Game *game)
{
    int villager = villager_under_pointer(game);
    if (villager == NOBODY) {
        return;
    }
    Row rows[MOST_PARTS];
    int count = list_reasons(game, villager, rows);
    char title[80];
    SDL_snprintf(title, sizeof title,
                 count > 0 ? "%s's liking for you: %+.2f" : "%s has no opinion of you yet",
                 name_of(game, villager), liking_for_player(game, villager));
    float width = text_width(canvas, title);
    for (int i = 0; i < count; i++) {
        width = SDL_max(width, AMOUNT_WIDTH + text_width(canvas, rows[i].text));
    }
    SDL_FRect box = {0, 0, width + 2 * PADDING, (float)(ROW * (count + 1) + 2 * PADDING)};
    box.x = SDL_min(game->pointer.x + GAP, CANVAS_WIDTH - box.w - 4);
    box.y = SDL_min(game->pointer.y + GAP, CANVAS_HEIGHT - box.h - 4);
    draw_card(canvas, box);
    Pixel at = {box.x + PADDING, box.y + PADDING};
    draw_text(canvas, at, 0, title, INK);
    for (int i = 0; i < count; i++) {
        char amount[16];
        SDL_snprintf(amount, sizeof amount, "%+.2f", rows[i].amount);
        at.y += ROW;
        draw_text(canvas, (Pixel){at.x, at.y + 3}, 0, amount, rows[i].amount > 0 ? GOOD : BAD);
        draw_text(canvas, (Pixel){at.x + AMOUNT_WIDTH, at.y + 3}, 0, rows[i].text, INK);
    }
}
