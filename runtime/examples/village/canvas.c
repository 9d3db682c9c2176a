#include "canvas.h"

enum { FONT_SIZE = 13, OVAL_SIDES = 64 };

static TTF_Font *open_font(void)
{
    const char *paths[] = {
        SDL_getenv("VILLAGE_FONT"),
        "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
        "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
        "/usr/share/fonts/TTF/DejaVuSans.ttf",
    };
    for (size_t i = 0; i < SDL_arraysize(paths); i++) {
        TTF_Font *font = paths[i] ? TTF_OpenFont(paths[i], FONT_SIZE) : NULL;
        if (font) {
            return font;
        }
    }
    SDL_SetError("no font was found: set VILLAGE_FONT to the path of a .ttf file");
    return NULL;
}

bool canvas_open(Canvas *canvas)
{
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || TTF_Init() != 0 ||
        SDL_CreateWindowAndRenderer(CANVAS_WIDTH, CANVAS_HEIGHT, SDL_WINDOW_RESIZABLE,
                                    &canvas->window, &canvas->renderer) != 0) {
        return false;
    }
    SDL_SetWindowTitle(canvas->window, "Mien's village");
    SDL_RenderSetLogicalSize(canvas->renderer, CANVAS_WIDTH, CANVAS_HEIGHT);
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_BLEND);
    canvas->font = open_font();
    return canvas->font != NULL;
}

void canvas_close(Canvas *canvas)
{
    TTF_CloseFont(canvas->font);
    TTF_Quit();
    SDL_DestroyRenderer(canvas->renderer);
    SDL_DestroyWindow(canvas->window);
    SDL_Quit();
}

bool canvas_photograph(const Canvas *canvas, const char *path)
{
    const Uint32 format = SDL_PIXELFORMAT_BGR24;
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    SDL_Surface *photo = SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, format);
    bool is_taken =
        photo &&
        SDL_RenderReadPixels(canvas->renderer, NULL, format, photo->pixels, photo->pitch) == 0 &&
        SDL_SaveBMP(photo, path) == 0;
    SDL_FreeSurface(photo);
    return is_taken;
}

void draw_box(const Canvas *canvas, SDL_FRect box, SDL_Color colour)
{
    SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRectF(canvas->renderer, &box);
}

void draw_card(const Canvas *canvas, SDL_FRect box)
{
    draw_box(canvas, (SDL_FRect){box.x - 1, box.y - 1, box.w + 2, box.h + 2}, FAINT);
    draw_box(canvas, box, (SDL_Color){255, 255, 255, 255});
}

static void draw_convex(const Canvas *canvas, const Pixel *corners, int count, SDL_Color colour)
{
    for (int i = 2; i < count; i++) {
        SDL_Vertex triangle[] = {{.position = corners[0], .color = colour},
                                 {.position = corners[i - 1], .color = colour},
                                 {.position = corners[i], .color = colour}};
        SDL_RenderGeometry(canvas->renderer, NULL, triangle, 3, NULL, 0);
    }
}

void draw_oval(const Canvas *canvas, Pixel middle, float across, float down, SDL_Color colour)
{
    Pixel corners[OVAL_SIDES];
    for (int i = 0; i < OVAL_SIDES; i++) {
        float angle = 6.2831853f * (float)i / OVAL_SIDES;
        corners[i] =
            (Pixel){middle.x + across * SDL_cosf(angle), middle.y + down * SDL_sinf(angle)};
    }
    draw_convex(canvas, corners, OVAL_SIDES, colour);
}

void draw_line(const Canvas *canvas, Pixel from, Pixel to, float width, SDL_Color colour)
{
    float angle = SDL_atan2f(to.y - from.y, to.x - from.x);
    Pixel side = {-SDL_sinf(angle) * width / 2, SDL_cosf(angle) * width / 2};
    Pixel corners[] = {{from.x + side.x, from.y + side.y},
                       {to.x + side.x, to.y + side.y},
                       {to.x - side.x, to.y - side.y},
                       {from.x - side.x, from.y - side.y}};
    draw_convex(canvas, corners, 4, colour);
}

float draw_text(const Canvas *canvas, Pixel corner, int width, const char *text, SDL_Color colour)
{
    SDL_Surface *image = TTF_RenderUTF8_Blended_Wrapped(canvas->font, text, colour, (Uint32)width);
    if (!image) {
        return 0;
    }
    SDL_Texture *texture = SDL_CreateTextureFromSurface(canvas->renderer, image);
    SDL_Rect box = {(int)corner.x, (int)corner.y, image->w, image->h};
    SDL_RenderCopy(canvas->renderer, texture, NULL, &box);
    SDL_DestroyTexture(texture);
    SDL_FreeSurface(image);
    return (float)box.h;
}

float text_width(const Canvas *canvas, const char *text)
{
    int width = 0;
    TTF_SizeUTF8(canvas->font, text, &width, NULL);
    return (float)width;
}

void draw_label(const Canvas *canvas, Pixel top, const char *text, SDL_Color colour)
{
    draw_text(canvas, (Pixel){top.x - text_width(canvas, text) / 2, top.y}, 0, text, colour);
}
