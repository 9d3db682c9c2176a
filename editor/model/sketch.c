#include "editor/model/sketch.h"

#include "compiler/source/number.h"
#include "runtime/src/format/maths.h"
#include "runtime/src/tools.h"

#include <math.h>

#define OUTPUT_GRAIN 0.01

/* A logistic's handle is this far from its middle, times its steepness. */
#define SHOULDER 2.0

/* A trait with a wider range than this is a count of something, and says little about the view. */
#define WIDEST_VIEW 1000

enum { MOST_GRIPS = 4 };

/* What moving a handle across, and up, changes. */
typedef struct Grip {
    Field across;
    Field up;
} Grip;

static const Grip grips[MIEN_SHAPE_END][MOST_GRIPS] = {
    [MIEN_STEP] = {{FIELD_AT, FIELD_HIGH}, {FIELD_END, FIELD_LOW}},
    [MIEN_LINEAR] = {{FIELD_FROM, FIELD_LOW}, {FIELD_TO, FIELD_HIGH}},
    [MIEN_POWER] = {{FIELD_FROM, FIELD_LOW}, {FIELD_END, FIELD_EXPONENT}, {FIELD_TO, FIELD_HIGH}},
    [MIEN_LOGISTIC] = {{FIELD_MIDDLE, FIELD_END},
                       {FIELD_STEEPNESS, FIELD_END},
                       {FIELD_END, FIELD_LOW},
                       {FIELD_END, FIELD_HIGH}},
    [MIEN_BELL] = {{FIELD_MIDDLE, FIELD_HIGH}, {FIELD_WIDTH, FIELD_END}, {FIELD_END, FIELD_LOW}},
};

static bool has_points(const Sketch *sketch)
{
    return sketch->settings.shape == MIEN_POLYLINE;
}

static Spot *point_at(const Sketch *sketch, guint index)
{
    return &g_array_index(sketch->points, Spot, index);
}

guint sketch_handle_count(const Sketch *sketch)
{
    const Grip *own = grips[sketch->settings.shape];
    guint count = 0;
    while (count < MOST_GRIPS && (own[count].across || own[count].up)) {
        count++;
    }
    return has_points(sketch) ? sketch->points->len : count;
}

bool sketch_evaluate(const Sketch *sketch, const double *inputs, double *outputs, guint count)
{
    g_autoptr(Pool) pool = pool_new();
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    g_autoptr(Source) nowhere = source_new("");
    g_autoptr(GArray) numbers = g_array_new(false, false, sizeof(double));
    CurveSettings settings = sketch->settings;
    settings.points = g_array_append_vals(numbers, sketch->points->data, 2 * sketch->points->len);
    const Curve *curve = curve_make(&settings, (Place){nowhere, 0}, pool, ignored);
    if (!curve) {
        return false;
    }
    for (guint i = 0; i < count; i++) {
        float input = (float)inputs[i];
        float output = 0;
        mien_evaluate_curve(&curve->record, curve->points, &input, &output, 1);
        outputs[i] = output;
    }
    return true;
}

static double handle_input(const Sketch *sketch, Grip grip)
{
    const double *values = sketch->settings.values;
    if (grip.across == FIELD_STEEPNESS) {
        return values[FIELD_MIDDLE] + SHOULDER / values[FIELD_STEEPNESS];
    }
    if (grip.across) {
        return values[grip.across] + (grip.across == FIELD_WIDTH ? values[FIELD_MIDDLE] : 0);
    }
    if (grip.up == FIELD_EXPONENT) {
        return (values[FIELD_FROM] + values[FIELD_TO]) / 2;
    }
    /* The level that a curve tends to is held at the edge where it is reached. */
    bool falls = sketch->settings.shape == MIEN_LOGISTIC && values[FIELD_STEEPNESS] < 0;
    return (grip.up == FIELD_HIGH) != falls ? sketch->right : sketch->left;
}

Spot sketch_handle(const Sketch *sketch, guint handle)
{
    if (has_points(sketch)) {
        const double *values = sketch->settings.values;
        Spot point = *point_at(sketch, handle);
        return (Spot){point.x,
                      values[FIELD_LOW] + (values[FIELD_HIGH] - values[FIELD_LOW]) * point.y};
    }
    Grip grip = grips[sketch->settings.shape][handle];
    Spot spot = {handle_input(sketch, grip), sketch->settings.values[grip.up]};
    if (grip.up != FIELD_LOW && grip.up != FIELD_HIGH) {
        sketch_evaluate(sketch, &spot.x, &spot.y, 1);
    }
    return spot;
}

static void take_in(Sketch *sketch, double input)
{
    if (isfinite(input)) {
        sketch->left = MIN(sketch->left, input);
        sketch->right = MAX(sketch->right, input);
    }
}

/* The range of the input if that is one trait, or else 0..1; and whatever else must be seen. */
static void frame(Sketch *sketch, const Project *project, const Node *node, double input)
{
    const Expression *expression = consideration_input(project, node);
    const Trait *trait = expression && expression->count == 1 ? expression->steps[0].trait : NULL;
    bool has_range = trait && trait->max > trait->min && trait->max - trait->min <= WIDEST_VIEW;
    sketch->left = has_range ? trait->min : 0;
    sketch->right = has_range ? trait->max : 1;
    Spot usual = {sketch->left, sketch->right};
    for (guint i = 0; i < sketch_handle_count(sketch); i++) {
        take_in(sketch, sketch_handle(sketch, i).x);
    }
    take_in(sketch, input);
    /* Room to drag further, on a side that has been stretched. */
    double room = 10 * sketch_grain(sketch);
    double margin = (sketch->right - sketch->left) / 10;
    sketch->left = sketch->left < usual.x ? floor((sketch->left - margin) / room) * room : usual.x;
    sketch->right =
        sketch->right > usual.y ? ceil((sketch->right + margin) / room) * room : usual.y;
}

Sketch *sketch_new(const Project *project, const Node *node, double input)
{
    g_autoptr(Pool) pool = pool_new();
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    const Curve *curve = curve_read(node, pool, ignored);
    if (!curve) {
        return NULL;
    }
    Sketch *sketch = g_new0(Sketch, 1);
    sketch->settings = curve_settings(curve_shape(node));
    sketch->points = g_array_new(false, false, sizeof(Spot));
    for (Field field = FIELD_AT; field <= FIELD_HIGH; field++) {
        sketch->settings.values[field] = node_number(node, field);
    }
    for (uint32_t i = 0; i < curve->record.points.count; i++) {
        Spot point = {mien_widen(curve->points[i].x), mien_widen(curve->points[i].y)};
        g_array_append_val(sketch->points, point);
    }
    frame(sketch, project, node, input);
    sketch_settle(sketch);
    return sketch;
}

void sketch_free(Sketch *sketch)
{
    g_array_unref(sketch->points);
    g_free(sketch);
}

double sketch_grain(const Sketch *sketch)
{
    return pow(10, floor(log10(sketch->right - sketch->left))) / 100;
}

static double snap(double value, double grain)
{
    return round(value / grain) * grain + 0.0; /* which makes -0 into 0 */
}

static double three_figures(double value)
{
    return snap(value, pow(10, floor(log10(fabs(value))) - 2));
}

/* Where an output lies from `low` to `high`. */
static double share_of_rise(const Sketch *sketch, double output)
{
    const double *values = sketch->settings.values;
    double rise = values[FIELD_HIGH] - values[FIELD_LOW];
    return rise == 0 ? output : CLAMP((output - values[FIELD_LOW]) / rise, 0, 1);
}

static void move_point(Sketch *sketch, guint index, Spot to)
{
    double grain = sketch_grain(sketch);
    double least = index > 0 ? point_at(sketch, index - 1)->x + grain : -INFINITY;
    double most =
        index + 1 < sketch->points->len ? point_at(sketch, index + 1)->x - grain : INFINITY;
    Spot *point = point_at(sketch, index);
    point->x = least <= most ? CLAMP(to.x, least, most) : point->x;
    point->y = snap(share_of_rise(sketch, to.y), OUTPUT_GRAIN);
}

static void move_across(Sketch *sketch, Field field, double x)
{
    double *values = sketch->settings.values;
    double grain = sketch_grain(sketch);
    double off_middle = snap(x - values[FIELD_MIDDLE], grain);
    Field other_end = field == FIELD_FROM ? FIELD_TO : FIELD_FROM;
    if (field == FIELD_STEEPNESS) {
        values[field] = off_middle == 0 ? values[field] : three_figures(SHOULDER / off_middle);
    } else if (field == FIELD_WIDTH) {
        values[field] = MAX(off_middle, grain);
    } else if (field == FIELD_AT || field == FIELD_MIDDLE ||
               fabs(x - values[other_end]) > grain / 2) {
        values[field] = x;
    }
}

/* A way in which the handle has not gone is left just as it was written. */
void sketch_move(Sketch *sketch, guint handle, Spot to)
{
    const double flattest = 0.01;
    Spot from = sketch_handle(sketch, handle);
    bool goes_across = fabs(to.x - from.x) > sketch_grain(sketch) / 2;
    bool goes_up = fabs(to.y - from.y) > OUTPUT_GRAIN / 2;
    to.x = goes_across ? snap(to.x, sketch_grain(sketch)) : from.x;
    to.y = CLAMP(to.y, 0, 1);
    if (has_points(sketch)) {
        move_point(sketch, handle, to);
        return;
    }
    Grip grip = grips[sketch->settings.shape][handle];
    if (grip.across && goes_across) {
        move_across(sketch, grip.across, to.x);
    }
    if (grip.up == FIELD_EXPONENT && goes_up) {
        double share = CLAMP(share_of_rise(sketch, to.y), flattest, 1 - flattest);
        sketch->settings.values[grip.up] = three_figures(-log2(share));
    } else if (grip.up && goes_up) {
        sketch->settings.values[grip.up] = snap(to.y, OUTPUT_GRAIN);
    }
}

void sketch_nudge(Sketch *sketch, guint handle, Spot steps)
{
    Spot from = sketch_handle(sketch, handle);
    sketch_move(sketch, handle,
                (Spot){from.x + steps.x * sketch_grain(sketch), from.y + steps.y * OUTPUT_GRAIN});
}

bool sketch_add_point(Sketch *sketch, Spot at, guint *handle)
{
    double grain = sketch_grain(sketch);
    Spot point = {snap(at.x, grain), snap(share_of_rise(sketch, CLAMP(at.y, 0, 1)), OUTPUT_GRAIN)};
    guint place = 0;
    for (guint i = 0; i < sketch->points->len; i++) {
        if (fabs(point_at(sketch, i)->x - point.x) < grain / 2) {
            return false;
        }
        place += point_at(sketch, i)->x < point.x;
    }
    if (has_points(sketch)) {
        g_array_insert_val(sketch->points, place, point);
        *handle = place;
    }
    return has_points(sketch);
}

bool sketch_remove_point(Sketch *sketch, guint handle)
{
    bool can_spare = sketch->points->len > 2;
    if (can_spare) {
        g_array_remove_index(sketch->points, handle);
    }
    return can_spare;
}

char *sketch_describe(const Sketch *sketch, guint handle)
{
    if (has_points(sketch)) {
        return g_strjoin(":", number_text(point_at(sketch, handle)->x).text,
                         number_text(point_at(sketch, handle)->y).text, NULL);
    }
    Grip grip = grips[sketch->settings.shape][handle];
    const Field fields[] = {grip.across, grip.up};
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (fields[i]) {
            g_string_append_printf(text, "%s%s %s", text->len ? ", " : "",
                                   field_spec(fields[i])->name,
                                   number_text(sketch->settings.values[fields[i]]).text);
        }
    }
    return g_string_free(text, false);
}

static char *spell_points(const Sketch *sketch)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < sketch->points->len; i++) {
        g_autofree char *pair = sketch_describe(sketch, i);
        g_string_append_printf(text, "%s%s", i ? " " : "", pair);
    }
    return g_string_free(text, false);
}

void sketch_settle(Sketch *sketch)
{
    sketch->settled = sketch->settings;
}

Change sketch_change(const Sketch *sketch, Address address, GStringChunk *strings)
{
    Change change = {CHANGE_FIELDS, .at = address};
    Setting *setting = change.settings;
    for (Field field = FIELD_AT; field <= FIELD_HIGH; field++) {
        NumberText text = number_text(sketch->settings.values[field]);
        bool is_own = field >= FIELD_LOW || shape_has(sketch->settings.shape, field);
        if (is_own && field == FIELD_POINTS) {
            g_autofree char *points = spell_points(sketch);
            *setting++ = (Setting){field, g_string_chunk_insert(strings, points)};
        } else if (is_own &&
                   strcmp(text.text, number_text(sketch->settled.values[field]).text) != 0) {
            *setting++ = (Setting){field, g_string_chunk_insert(strings, text.text)};
        }
    }
    return change;
}
