/* Draws the brows, eyes, nose and mouth, as the action units move them. Each pair is drawn for the
 * right of the picture, and mirrored. */
#include "editor/widgets/face/private.h"

#include <math.h>

#define EYE_Y (-0.02)
#define MOUTH_Y 0.37

/* The brow lowerer alone pulls the inner ends down. With the inner raiser it tilts them up. */
static double scowl_of(const Face *face)
{
    return fmax(face->units[FACE_BROW_LOWERER] - face->units[FACE_INNER_BROW_RAISER], 0);
}

static double tilt_of(const Face *face)
{
    return fmin(face->units[FACE_BROW_LOWERER], face->units[FACE_INNER_BROW_RAISER]);
}

static void stroke(const Face *face, GdkRGBA colour, double pens)
{
    paint_with(face->cr, colour);
    cairo_set_line_width(face->cr, face->pen * pens);
    cairo_stroke(face->cr);
}

/* Continues the path in a bow that passes through the middle point. */
static void bow_to(cairo_t *cr, double middle_x, double middle_y, double x, double y)
{
    double from_x = 0;
    double from_y = 0;
    cairo_get_current_point(cr, &from_x, &from_y);
    double out_x = (middle_x - (from_x + x) / 2) * 4 / 3;
    double out_y = (middle_y - (from_y + y) / 2) * 4 / 3;
    cairo_curve_to(cr, from_x + (x - from_x) / 4 + out_x, from_y + (y - from_y) / 4 + out_y,
                   x - (x - from_x) / 4 + out_x, y - (y - from_y) / 4 + out_y, x, y);
}

static void on_both_sides(const Face *face, void (*paint)(const Face *face))
{
    for (int side = -1; side <= 1; side += 2) {
        cairo_save(face->cr);
        cairo_scale(face->cr, side, 1);
        paint(face);
        cairo_restore(face->cr);
    }
}

static void paint_brow(const Face *face)
{
    const double *units = face->units;
    double scowl = scowl_of(face);
    double tilt = tilt_of(face);
    double lift = units[FACE_OUTER_BROW_RAISER];
    double wrinkle = units[FACE_NOSE_WRINKLER];
    double rest = -0.25 - 0.02 * units[FACE_CHEEK_RAISER];
    double inner = rest - 0.11 * units[FACE_INNER_BROW_RAISER] - 0.06 * tilt * lift +
                   fmin(0.15 * scowl + 0.1 * wrinkle, 0.16);
    double outer = rest + 0.02 - 0.1 * lift + 0.06 * tilt - 0.05 * scowl + 0.02 * wrinkle;
    double arch = 0.03 + 0.04 * lift - (0.055 + 0.04 * lift) * tilt - 0.04 * fmax(scowl, wrinkle);
    double from = face->eye_gap - 0.11 - 0.04 * units[FACE_BROW_LOWERER];
    double to = face->eye_gap + 0.13;
    cairo_move_to(face->cr, from, inner);
    bow_to(face->cr, (from + to) / 2, (inner + outer) / 2 - arch, to, outer);
    stroke(face, blend(face->hair, face->line, 0.65), face->is_small ? 1.3 : 1.6);
}

void paint_brows(const Face *face)
{
    on_both_sides(face, paint_brow);
}

/* The eye is an oval, of which only the part between the lids is seen. */
static void paint_eye(const Face *face)
{
    cairo_t *cr = face->cr;
    const double *units = face->units;
    double scowl = scowl_of(face);
    double wide = fmax(units[FACE_UPPER_LID_RAISER] - scowl, units[FACE_OUTER_BROW_RAISER]);
    double droop = tilt_of(face) * (1 - wide);
    double wrinkle = units[FACE_NOSE_WRINKLER];
    double x = face->eye_gap;
    double across = 0.105 + 0.025 * wide;
    double down = 0.115 + 0.045 * wide;
    double top = EYE_Y - down * (1.02 - 0.42 * scowl - 0.4 * droop - 0.6 * wrinkle);
    double slant = 0.075 * scowl + 0.02 * wrinkle - 0.06 * droop;
    double cheek = fmax(units[FACE_CHEEK_RAISER], 0.9 * wrinkle);
    double bottom = EYE_Y + down * (1.02 - 0.65 * cheek - 0.25 * units[FACE_LID_TIGHTENER] * scowl);
    cairo_save(cr);
    cairo_move_to(cr, x - 0.15, top + slant);
    cairo_line_to(cr, x + 0.15, top - slant);
    cairo_line_to(cr, x + 0.15, bottom + 0.05);
    bow_to(cr, x, bottom, x - 0.15, bottom + 0.05);
    cairo_clip(cr);
    face_fill_oval(cr, face->line, x, EYE_Y - face->pen * 0.4, across + face->pen * 0.2, down);
    face_fill_oval(cr, face_colour(0xffffff), x, EYE_Y, across, down);
    double iris = 0.078 - 0.02 * wide * (0.4 + 0.6 * units[FACE_LID_TIGHTENER]);
    double y = EYE_Y + 0.02 * droop;
    face_fill_oval(cr, face->is_small ? face->line : face->iris, x - 0.008, y, iris, iris * 1.1);
    if (!face->is_small) {
        face_fill_oval(cr, face_colour(0x1c1214), x - 0.008, y, iris * 0.58, iris * 0.64);
        /* The light comes from one side, so its glint is not mirrored. */
        double toward = 1;
        cairo_user_to_device_distance(cr, &toward, &(double){0});
        face_fill_oval(cr, face_colour(0xffffff), x - 0.008 + copysign(iris * 0.38, toward),
                       y - iris * 0.38, iris * 0.3, iris * 0.3);
    }
    cairo_restore(cr);
    double lowered = fmax(scowl, fmax(droop, wrinkle));
    cairo_move_to(cr, x - across, top + slant * across / 0.15);
    cairo_line_to(cr, x + across, top - slant * across / 0.15);
    stroke(face, faded(face->line, fmin(3 * lowered * lowered, 1)), 0.7);
}

static void paint_cheek(const Face *face)
{
    double raised = face->units[FACE_CHEEK_RAISER];
    face_fill_oval(face->cr, faded(face_colour(0xf0605a), 0.14 + 0.26 * raised), 0.37,
                   0.21 - 0.04 * raised, 0.11, 0.07);
    for (int i = 0; face->has_freckles && !face->is_small && i < 3; i++) {
        face_fill_oval(face->cr, faded(face->line, 0.35), 0.29 + 0.06 * i, 0.17 + 0.04 * (i % 2),
                       0.011, 0.011);
    }
}

static void paint_nose(const Face *face)
{
    double wrinkle = face->units[FACE_NOSE_WRINKLER];
    double y = 0.175 - 0.04 * wrinkle;
    GdkRGBA crease = blend(face->skin, face_colour(0x6b2c1c), 0.5);
    cairo_move_to(face->cr, -0.045 - 0.02 * wrinkle, y);
    bow_to(face->cr, 0, y + 0.028, 0.045 + 0.02 * wrinkle, y);
    stroke(face, crease, 0.8);
    for (int i = 0; i < 2; i++) {
        cairo_move_to(face->cr, -0.055, 0.015 + 0.052 * i);
        bow_to(face->cr, 0, -0.005 + 0.052 * i, 0.055, 0.015 + 0.052 * i);
    }
    stroke(face, faded(crease, wrinkle), 0.6);
}

/* The corners, and the middles of the lips. */
typedef struct Mouth {
    double half_width;
    double left;
    double right;
    double upper;
    double lower;
    double squareness;
} Mouth;

static Mouth shape_mouth(const double *units)
{
    double smile = units[FACE_LIP_CORNER_PULLER];
    double frown = units[FACE_LIP_CORNER_DEPRESSOR];
    double stretch = units[FACE_LIP_STRETCHER];
    double tight = units[FACE_LIP_TIGHTENER];
    double drop = units[FACE_JAW_DROP];
    double sneer = units[FACE_NOSE_WRINKLER];
    double grin = fmax(smile - 0.4, 0) / 0.6;
    double bared = fmax(tight - 0.7, 0) / 0.3;
    double corner = MOUTH_Y - 0.06 * smile + 0.085 * frown + 0.06 * drop + 0.05 * stretch +
                    0.055 * tight - 0.03 * units[FACE_CHIN_RAISER];
    double middle = MOUTH_Y + 0.022 + 0.05 * smile - 0.05 * frown - 0.03 * tight + 0.04 * drop;
    return (Mouth){0.13 + 0.13 * smile + 0.04 * frown + 0.15 * stretch + 0.05 * bared - 0.03 * drop,
                   corner + 0.025 * sneer,
                   corner - 0.075 * sneer,
                   middle - 0.1 * grin - 0.12 * drop + 0.02 * stretch - 0.06 * sneer - 0.03 * bared,
                   middle + 0.1 * grin + 0.13 * drop - 0.07 * stretch + 0.07 * sneer + 0.1 * bared,
                   fmax(drop, fmax(bared, 0.6 * grin))};
}

static void path_mouth(cairo_t *cr, const Mouth *mouth)
{
    double corners = (mouth->left + mouth->right) / 2;
    double upper = (mouth->upper - corners) * 4 / 3;
    double lower = (mouth->lower - corners) * 4 / 3;
    double reach = mouth->half_width * (0.5 + 0.5 * mouth->squareness);
    cairo_move_to(cr, -mouth->half_width, mouth->left);
    cairo_curve_to(cr, -reach, mouth->left + upper, reach, mouth->right + upper, mouth->half_width,
                   mouth->right);
    cairo_curve_to(cr, reach, mouth->right + lower, -reach, mouth->left + lower, -mouth->half_width,
                   mouth->left);
    cairo_close_path(cr);
}

static void paint_mouth(const Face *face)
{
    cairo_t *cr = face->cr;
    const double *units = face->units;
    Mouth mouth = shape_mouth(units);
    double gap = mouth.lower - mouth.upper;
    if (gap > face->pen / 2) {
        double rounded = units[FACE_JAW_DROP] * (1 - units[FACE_LIP_STRETCHER]);
        double teeth = units[FACE_LIP_TIGHTENER] > 0.7 ? 1 : 0.065 * (1 - rounded);
        cairo_save(cr);
        path_mouth(cr, &mouth);
        cairo_clip(cr);
        paint_with(cr, face_colour(0x5b2026));
        cairo_paint(cr);
        face_fill_oval(cr, face_colour(0xe8747c), 0, mouth.lower, mouth.half_width * 0.62,
                       gap * 0.38);
        cairo_rectangle(cr, -1, 0, 2, mouth.upper + teeth);
        paint_with(cr, face_colour(0xffffff));
        cairo_fill(cr);
        if (teeth == 1 && !face->is_small) {
            cairo_move_to(cr, -1, mouth.upper + gap * 0.55);
            cairo_line_to(cr, 1, mouth.upper + gap * 0.55);
            stroke(face, faded(face->line, 0.5), 0.4);
        }
        cairo_restore(cr);
    }
    path_mouth(cr, &mouth);
    stroke(face, face->line, gap > 2 * face->pen ? 0.7 : 1);
}

void paint_features(const Face *face)
{
    on_both_sides(face, paint_cheek);
    on_both_sides(face, paint_eye);
    if (!face->is_small) {
        paint_nose(face);
    }
    paint_mouth(face);
}
