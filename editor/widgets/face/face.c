/* Chooses someone's looks, and draws the head, hair and shoulders. */
#include "editor/widgets/face/private.h"

#include <math.h>

#define SMALL_RADIUS 20
#define HEAD_TOP (-0.72)

typedef enum Hairline { HAIRLINE_PARTED, HAIRLINE_SWEPT, HAIRLINE_ROUND, HAIRLINE_TUFTS } Hairline;
typedef enum Mane { MANE_SHORT, MANE_BOB, MANE_LONG, MANE_CURLS, MANE_BUN } Mane;

static const guint32 skins[] = {0xffe0c7, 0xf9d0ae, 0xf0bd93, 0xdfa575, 0xc98c5e, 0xb07850};
static const guint32 hairs[] = {0x2f2630, 0x4a3226, 0x70432a, 0xa6502b,
                                0xd29a3f, 0x8b8d98, 0x343a56, 0x5c2f35};
static const guint32 irises[] = {0x4b2e1e, 0x2f6690, 0x3f7048, 0x6b4a26, 0x3a3a48};
static const guint32 clothes[] = {0x3d85c6, 0x3a9d7a, 0xd9822b, 0x8e62b8,
                                  0xcf5c72, 0x2a9ba8, 0x7a9a36, 0x5e6fc9};

guint32 face_looks(const char *id)
{
    guint64 mixed = mien_id_of(id) * 0x9e3779b97f4a7c15u;
    return (guint32)(mixed >> 32) | 1u << 31;
}

/* Takes one choice among `count` out of the looks. */
static guint take(guint32 *looks, guint count)
{
    guint choice = *looks % count;
    *looks /= count;
    return choice;
}

#define TAKE_COLOUR(looks, colours) face_colour((colours)[take(looks, G_N_ELEMENTS(colours))])

GdkRGBA face_colour(guint32 rgb)
{
    return (GdkRGBA){(float)(rgb >> 16) / 255, (float)(rgb >> 8 & 0xff) / 255,
                     (float)(rgb & 0xff) / 255, 1};
}

void face_fill_oval(cairo_t *cr, GdkRGBA colour, double x, double y, double across, double down)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, across, down);
    path_circle(cr, 0, 0, 1);
    cairo_restore(cr);
    paint_with(cr, colour);
    cairo_fill(cr);
}

static void paint_mane(const Face *face, Mane mane, double width)
{
    cairo_t *cr = face->cr;
    GdkRGBA shaded = blend(face->hair, face->line, 0.18);
    paint_with(cr, shaded);
    if (mane == MANE_BOB || mane == MANE_LONG) {
        path_rounded_rect(cr, -width - 0.12, -0.4, 2 * width + 0.24, mane == MANE_BOB ? 0.95 : 1.5,
                          0.2);
        cairo_fill(cr);
    } else if (mane == MANE_BUN) {
        face_fill_oval(cr, shaded, 0, -0.8, 0.22, 0.17);
    }
    for (int i = 0; mane == MANE_CURLS && i <= 8; i++) {
        double angle = G_PI * (i / 8.0 * 1.16 - 0.08);
        face_fill_oval(cr, face->hair, (width + 0.02) * cos(angle), -0.16 - 0.55 * sin(angle), 0.19,
                       0.19);
    }
}

static void paint_head(const Face *face, double width, double jaw)
{
    cairo_t *cr = face->cr;
    double chin = 0.66 + 0.07 * face->units[FACE_JAW_DROP];
    GdkRGBA shaded = blend(face->skin, face_colour(0x8a4630), 0.2);
    face_fill_oval(cr, shaded, 0, 0.66, 0.19, 0.19);
    face_fill_oval(cr, shaded, -width, 0.06, 0.09, 0.12);
    face_fill_oval(cr, shaded, width, 0.06, 0.09, 0.12);
    cairo_move_to(cr, -width, -0.08);
    cairo_curve_to(cr, -width, -0.5, -0.36, HEAD_TOP, 0, HEAD_TOP);
    cairo_curve_to(cr, 0.36, HEAD_TOP, width, -0.5, width, -0.08);
    cairo_curve_to(cr, width, 0.42, jaw, chin, 0, chin);
    cairo_curve_to(cr, -jaw, chin, -width, 0.42, -width, -0.08);
    paint_with(cr, face->skin);
    cairo_fill(cr);
}

/* Every hairline leaves the forehead clear, since raised brows need the room. */
static void paint_hair(const Face *face, Hairline hairline, double width, double side)
{
    cairo_t *cr = face->cr;
    double out = width + 0.06;
    cairo_save(cr);
    cairo_scale(cr, side, 1);
    cairo_move_to(cr, -width + 0.02, 0);
    cairo_line_to(cr, -out, -0.1);
    cairo_curve_to(cr, -out - 0.06, -0.6, -0.4, -0.83, 0, -0.83);
    cairo_curve_to(cr, 0.4, -0.83, out + 0.06, -0.6, out, -0.1);
    cairo_line_to(cr, width - 0.02, 0);
    if (hairline == HAIRLINE_PARTED) {
        cairo_curve_to(cr, width - 0.04, -0.4, 0.22, -0.46, 0, -0.66);
        cairo_curve_to(cr, -0.22, -0.46, -width + 0.04, -0.4, -width + 0.02, 0);
    } else if (hairline == HAIRLINE_SWEPT) {
        cairo_curve_to(cr, width - 0.02, -0.3, 0.46, -0.5, 0.32, -0.62);
        cairo_curve_to(cr, 0, -0.4, -width + 0.02, -0.56, -width + 0.02, 0);
    } else if (hairline == HAIRLINE_ROUND) {
        cairo_curve_to(cr, width - 0.02, -0.46, 0.4, -0.56, 0, -0.56);
        cairo_curve_to(cr, -0.4, -0.56, -width + 0.02, -0.46, -width + 0.02, 0);
    } else {
        cairo_line_to(cr, 0.48, -0.46);
        for (int i = 0; i < 4; i++) {
            double x = 0.48 - 0.24 * i;
            cairo_curve_to(cr, x, -0.5, x - 0.06, -0.54, x - 0.12, -0.57);
            cairo_curve_to(cr, x - 0.13, -0.53, x - 0.18, -0.48, x - 0.24, -0.46);
        }
    }
    cairo_restore(cr);
    paint_with(cr, face->hair);
    cairo_fill(cr);
}

static void paint_in_disc(cairo_t *cr, guint32 looks, const FacePose *pose, double radius)
{
    Face face = {cr, .line = face_colour(0x3a2320), .is_small = radius < SMALL_RADIUS};
    for (FaceUnit unit = 0; unit < FACE_UNIT_COUNT; unit++) {
        /* A cartoon overacts, or a mild feeling would not show. */
        face.units[unit] = 1 - pow(1 - CLAMP(pose->units[unit], 0, 1), 1.8);
    }
    face.skin = TAKE_COLOUR(&looks, skins);
    face.hair = TAKE_COLOUR(&looks, hairs);
    face.iris = TAKE_COLOUR(&looks, irises);
    face.eye_gap = 0.235 + 0.015 * take(&looks, 3);
    face.has_freckles = take(&looks, 5) == 0;
    GdkRGBA shirt = TAKE_COLOUR(&looks, clothes);
    Mane mane = (Mane)(take(&looks, MANE_BUN + 2) % (MANE_BUN + 1));
    Hairline hairline = (Hairline)take(&looks, HAIRLINE_TUFTS + 1);
    double width = 0.56 + 0.025 * take(&looks, 3);
    double jaw = 0.26 + 0.08 * take(&looks, 3);
    double zoom = face.is_small ? 1.36 : 1;
    face.pen = fmax(0.036, 1.05 / radius / zoom);

    paint_with(cr, blend(ink(INK_PAPER), shirt, 0.3));
    cairo_paint(cr);
    cairo_scale(cr, zoom, zoom);
    cairo_translate(cr, 0, face.is_small ? -0.03 : 0);
    paint_mane(&face, mane, width);
    face_fill_oval(cr, shirt, 0, 1.14, 0.68, 0.45);
    paint_head(&face, width, jaw);
    paint_features(&face);
    paint_hair(&face, hairline, width, take(&looks, 2) ? 1 : -1);
    paint_brows(&face);
}

void paint_face(cairo_t *cr, guint32 looks, const FacePose *pose, double x, double y, double radius)
{
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, radius, radius);
    path_circle(cr, 0, 0, 1);
    cairo_clip(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    paint_in_disc(cr, looks, pose, radius);
    cairo_restore(cr);
}

void paint_portrait(cairo_t *cr, const Character *character, const FacePose *pose, double x,
                    double y, double radius)
{
    if (character->is_thing) {
        face_fill_oval(cr, ink(INK_FAINT), x, y, radius, radius);
        path_rounded_rect(cr, x - radius * 0.45, y - radius * 0.45, radius * 0.9, radius * 0.9,
                          radius * 0.15);
        paint_with(cr, ink(INK_DIM));
        cairo_fill(cr);
        return;
    }
    paint_face(cr, face_looks(character->named.id), pose, x, y, radius);
    if (character->is_archetype) {
        face_fill_oval(cr, faded(ink(INK_PAPER), 0.45), x, y, radius, radius);
    }
}
