/* Checks a curve's settings, and turns them into the record that the runtime evaluates. */
#include "compiler/expr/curves.h"

#include "compiler/source/number.h"
#include "compiler/source/text.h"

#include <math.h>

const Field *curve_fields(mien_shape shape)
{
    static const Field fields[MIEN_SHAPE_END][4] = {
        [MIEN_STEP] = {FIELD_AT},
        [MIEN_LINEAR] = {FIELD_FROM, FIELD_TO},
        [MIEN_POWER] = {FIELD_EXPONENT, FIELD_FROM, FIELD_TO},
        [MIEN_LOGISTIC] = {FIELD_MIDDLE, FIELD_STEEPNESS},
        [MIEN_BELL] = {FIELD_MIDDLE, FIELD_WIDTH},
        [MIEN_POLYLINE] = {FIELD_POINTS},
    };
    return fields[shape];
}

CurveSettings curve_settings(mien_shape shape)
{
    CurveSettings settings = {.shape = shape};
    for (const Field *field = element_spec(ELEMENT_CONSIDER)->fields; *field; field++) {
        settings.values[*field] = field_spec(*field)->fallback;
    }
    return settings;
}

/* Gives 1 / (to - from), rounded so that the input `to` reaches 1 in spite of float error. */
static float ramp_scale(float from, float to)
{
    float scale = 1 / (to - from);
    return (to - from) * scale < 1 ? nextafterf(scale, 2 * scale) : scale;
}

static bool is_usable(double value)
{
    return fabs(value) <= MIEN_MAX_MAGNITUDE;
}

/* This and join_points fill in the record, and give what is wrong with the settings or null. The
 * runtime computes powers of 2 and not of e, hence the factors of ln 2. */
static const char *shape_curve(const CurveSettings *settings, mien_curve *record)
{
    const double *values = settings->values;
    switch (settings->shape) {
    case MIEN_STEP:
        record->origin = (float)values[FIELD_AT];
        return NULL;
    case MIEN_LOGISTIC:
        record->origin = (float)values[FIELD_MIDDLE];
        record->scale = (float)(-values[FIELD_STEEPNESS] / G_LN2);
        return fabs(values[FIELD_STEEPNESS]) < 1e-15 ? "its steepness is 0" : NULL;
    case MIEN_BELL:
        record->origin = (float)values[FIELD_MIDDLE];
        record->scale = (float)(sqrt(0.5 / G_LN2) / values[FIELD_WIDTH]);
        return values[FIELD_WIDTH] > 0 ? NULL : "its width is not above 0";
    default:
        record->origin = (float)values[FIELD_FROM];
        record->exponent = (float)values[FIELD_EXPONENT];
        if (record->origin == (float)values[FIELD_TO]) {
            return "'from' and 'to' are the same";
        }
        record->scale = ramp_scale(record->origin, (float)values[FIELD_TO]);
        return record->exponent > 0 ? NULL : "its exponent is not above 0";
    }
}

static const char *join_points(Pool *pool, const GArray *numbers, Curve *curve)
{
    if (numbers->len < 4 || numbers->len % 2 != 0) {
        return "it needs two or more points, each an input and an output";
    }
    mien_point *points = POOL_NEW(pool, mien_point, numbers->len / 2);
    curve->points = points;
    curve->record.points.count = numbers->len / 2;
    for (size_t i = 0; i < numbers->len / 2; i++) {
        double x = g_array_index(numbers, double, 2 * i);
        double y = g_array_index(numbers, double, 2 * i + 1);
        if (!is_usable(x) || y < 0 || y > 1) {
            return "each point's output must be from 0 to 1, and its input below 1e15";
        }
        points[i] = (mien_point){(float)x, (float)y};
        if (i > 0 && points[i].x - points[i - 1].x < MIEN_MIN_MAGNITUDE) {
            return "the points' inputs must rise from left to right";
        }
    }
    return NULL;
}

const Curve *curve_make(const CurveSettings *settings, Place place, Pool *pool,
                        Diagnostics *diagnostics)
{
    Curve *curve = POOL_NEW(pool, Curve, 1);
    mien_curve *record = &curve->record;
    *record = (mien_curve){settings->shape, .scale = 1, .exponent = 1,
                           .low = (float)settings->values[FIELD_LOW],
                           .high = (float)settings->values[FIELD_HIGH]};
    const char *fault = settings->shape == MIEN_POLYLINE
                            ? join_points(pool, settings->points, curve)
                            : shape_curve(settings, record);
    if (!fault && (!is_usable(record->origin) || !is_usable(record->scale) || record->scale == 0 ||
                   !is_usable(record->exponent))) {
        fault = "its numbers are too large or too close together";
    }
    if (fault) {
        hint(report(diagnostics, place, CODE_BAD_VALUE, "this %s curve cannot be drawn",
                    field_spec(FIELD_CURVE)->keywords[settings->shape]),
             "%s", fault);
        return NULL;
    }
    return curve;
}

static bool read_points(Diagnostics *diagnostics, const Node *node, GArray *numbers)
{
    const Attribute *attribute = node_written(node, FIELD_POINTS);
    Place place = attribute ? attribute_place(attribute) : node_place(node);
    g_auto(GStrv) pairs = split_words(attribute ? attribute->text : "", ";");
    for (char **pair = pairs; *pair; pair++) {
        /* People put commas between pairs. No number ends in a comma, so it is safe to drop. */
        if (g_str_has_suffix(*pair, ",")) {
            (*pair)[strlen(*pair) - 1] = '\0';
        }
        g_auto(GStrv) parts = g_strsplit(*pair, ":", -1);
        double point[2];
        if (g_strv_length(parts) != 2) {
            hint(report(diagnostics, place, CODE_BAD_VALUE, "'%s' is not a point", *pair),
                 "write input:output pairs, such as points=\"0:0 0.5:1 1:0.2\"");
            return false;
        }
        if (!number_read(parts[0], NUMBER_TIME, &point[0], place, diagnostics) ||
            !number_read(parts[1], NUMBER_PLAIN, &point[1], place, diagnostics)) {
            return false;
        }
        g_array_append_vals(numbers, point, 2);
    }
    return true;
}

bool shape_has(mien_shape shape, Field field)
{
    const Field *own = curve_fields(shape);
    while (*own && *own != field) {
        own++;
    }
    return *own != FIELD_END;
}

static void report_foreign_setting(Diagnostics *diagnostics, const Attribute *attribute,
                                   mien_shape shape)
{
    g_autoptr(GString) own = g_string_new(NULL);
    for (const Field *field = curve_fields(shape); *field; field++) {
        g_string_append_printf(own, "%s%s", own->len ? ", " : "", field_spec(*field)->name);
    }
    hint(report(diagnostics, attribute_name_place(attribute), CODE_MISPLACED,
                "a %s curve has no '%s'", field_spec(FIELD_CURVE)->keywords[shape],
                attribute_name(attribute)),
         "it takes %s; or choose another with curve=\"...\"", own->str);
}

mien_shape curve_shape(const Node *node)
{
    bool implies_points = !node_written(node, FIELD_CURVE) && node_written(node, FIELD_POINTS);
    return implies_points ? MIEN_POLYLINE : (mien_shape)node_number(node, FIELD_CURVE);
}

const Curve *curve_read(const Node *node, Pool *pool, Diagnostics *diagnostics)
{
    const Attribute *named = node_written(node, FIELD_CURVE);
    if (named && named->invalid) {
        return NULL;
    }
    CurveSettings settings = curve_settings(curve_shape(node));
    bool valid = true;
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *attribute = &node->attributes[i];
        bool is_setting = attribute->field >= FIELD_AT && attribute->field <= FIELD_POINTS;
        if (is_setting && !shape_has(settings.shape, attribute->field)) {
            report_foreign_setting(diagnostics, attribute, settings.shape);
            valid = false;
        }
        valid &= !attribute->invalid;
        settings.values[attribute->field] = attribute->number;
    }
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(double));
    settings.points = points;
    if (!valid || (settings.shape == MIEN_POLYLINE && !read_points(diagnostics, node, points))) {
        return NULL;
    }
    return curve_make(&settings, node_place(node), pool, diagnostics);
}
