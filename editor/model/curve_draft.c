/* Maps the handles of each shape of curve to its settings, and back. */
#include "editor/model/curve_draft.h"

#include "compiler/source/number.h"
#include "runtime/src/format/maths.h"
#include "runtime/src/tools.h"

#include <math.h>

#define OUTPUT_STEP 0.01

/* A logistic curve's steepness handle lies SHOULDER / steepness from its middle. */
#define SHOULDER 2.0

/* A trait with a wider range is probably a count, so its range is no guide to what should be in
 * view. */
#define WIDEST_VIEW 1000

enum { MOST_HANDLES = 4 };

/* The settings that change when a handle is moved horizontally and vertically. */
typedef struct HandleFields {
    Field horizontal;
    Field vertical;
} HandleFields;

static const HandleFields handle_fields[MIEN_SHAPE_END][MOST_HANDLES] = {
    [MIEN_STEP] = {{FIELD_AT, FIELD_HIGH}, {FIELD_END, FIELD_LOW}},
    [MIEN_LINEAR] = {{FIELD_FROM, FIELD_LOW}, {FIELD_TO, FIELD_HIGH}},
    [MIEN_POWER] = {{FIELD_FROM, FIELD_LOW}, {FIELD_END, FIELD_EXPONENT}, {FIELD_TO, FIELD_HIGH}},
    [MIEN_LOGISTIC] = {{FIELD_MIDDLE, FIELD_END},
                       {FIELD_STEEPNESS, FIELD_END},
                       {FIELD_END, FIELD_LOW},
                       {FIELD_END, FIELD_HIGH}},
    [MIEN_BELL] = {{FIELD_MIDDLE, FIELD_HIGH}, {FIELD_WIDTH, FIELD_END}, {FIELD_END, FIELD_LOW}},
};

static bool has_points(const CurveDraft *draft)
{
    return draft->settings.shape == MIEN_POLYLINE;
}

static CurvePoint *point_at(const CurveDraft *draft, guint index)
{
    return &g_array_index(draft->points, CurvePoint, index);
}

guint curve_draft_handle_count(const CurveDraft *draft)
{
    const HandleFields *own = handle_fields[draft->settings.shape];
    guint count = 0;
    while (count < MOST_HANDLES && (own[count].horizontal || own[count].vertical)) {
        count++;
    }
    return has_points(draft) ? draft->points->len : count;
}

bool curve_draft_evaluate(const CurveDraft *draft, const double *inputs, double *outputs,
                          guint count)
{
    g_autoptr(Pool) pool = pool_new();
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    g_autoptr(Source) nowhere = source_new("");
    g_autoptr(GArray) numbers = g_array_new(false, false, sizeof(double));
    CurveSettings settings = draft->settings;
    settings.points = g_array_append_vals(numbers, draft->points->data, 2 * draft->points->len);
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

static double handle_input(const CurveDraft *draft, HandleFields moves)
{
    const double *values = draft->settings.values;
    if (moves.horizontal == FIELD_STEEPNESS) {
        return values[FIELD_MIDDLE] + SHOULDER / values[FIELD_STEEPNESS];
    }
    if (moves.horizontal) {
        return values[moves.horizontal] +
               (moves.horizontal == FIELD_WIDTH ? values[FIELD_MIDDLE] : 0);
    }
    if (moves.vertical == FIELD_EXPONENT) {
        return (values[FIELD_FROM] + values[FIELD_TO]) / 2;
    }
    /* The handle of a level that the curve only approaches sits at that edge of the view. */
    bool falls = draft->settings.shape == MIEN_LOGISTIC && values[FIELD_STEEPNESS] < 0;
    return (moves.vertical == FIELD_HIGH) != falls ? draft->right : draft->left;
}

CurvePoint curve_draft_handle(const CurveDraft *draft, guint handle)
{
    if (has_points(draft)) {
        const double *values = draft->settings.values;
        CurvePoint point = *point_at(draft, handle);
        return (CurvePoint){point.x,
                            values[FIELD_LOW] + (values[FIELD_HIGH] - values[FIELD_LOW]) * point.y};
    }
    HandleFields moves = handle_fields[draft->settings.shape][handle];
    CurvePoint position = {handle_input(draft, moves), draft->settings.values[moves.vertical]};
    if (moves.vertical != FIELD_LOW && moves.vertical != FIELD_HIGH) {
        curve_draft_evaluate(draft, &position.x, &position.y, 1);
    }
    return position;
}

static void widen_view(CurveDraft *draft, double input)
{
    if (isfinite(input)) {
        draft->left = MIN(draft->left, input);
        draft->right = MAX(draft->right, input);
    }
}

/* Sets the view to the input trait's range, or to 0..1 for any other expression. Then widens it to
 * show every handle and the current input. */
static void fit_view(CurveDraft *draft, const Project *project, const Node *node, double input)
{
    const Expression *expression = consideration_input(project, node);
    const Trait *trait = expression && expression->count == 1 ? expression->steps[0].trait : NULL;
    bool has_range = trait && trait->max > trait->min && trait->max - trait->min <= WIDEST_VIEW;
    draft->left = has_range ? trait->min : 0;
    draft->right = has_range ? trait->max : 1;
    CurvePoint usual = {draft->left, draft->right};
    for (guint i = 0; i < curve_draft_handle_count(draft); i++) {
        widen_view(draft, curve_draft_handle(draft, i).x);
    }
    widen_view(draft, input);
    /* A side that was widened gets a margin, so that a handle there can be dragged further. */
    double room = 10 * curve_draft_input_step(draft);
    double margin = (draft->right - draft->left) / 10;
    draft->left = draft->left < usual.x ? floor((draft->left - margin) / room) * room : usual.x;
    draft->right = draft->right > usual.y ? ceil((draft->right + margin) / room) * room : usual.y;
}

CurveDraft *curve_draft_new(const Project *project, const Node *node, double input)
{
    g_autoptr(Pool) pool = pool_new();
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    const Curve *curve = curve_read(node, pool, ignored);
    if (!curve) {
        return NULL;
    }
    CurveDraft *draft = g_new0(CurveDraft, 1);
    draft->settings = curve_settings(curve_shape(node));
    draft->points = g_array_new(false, false, sizeof(CurvePoint));
    for (Field field = FIELD_AT; field <= FIELD_HIGH; field++) {
        draft->settings.values[field] = node_number(node, field);
    }
    for (uint32_t i = 0; i < curve->record.points.count; i++) {
        CurvePoint point = {mien_widen(curve->points[i].x), mien_widen(curve->points[i].y)};
        g_array_append_val(draft->points, point);
    }
    fit_view(draft, project, node, input);
    curve_draft_mark_sent(draft);
    return draft;
}

void curve_draft_free(CurveDraft *draft)
{
    g_array_unref(draft->points);
    g_free(draft);
}

double curve_draft_input_step(const CurveDraft *draft)
{
    return pow(10, floor(log10(draft->right - draft->left))) / 100;
}

static double snap(double value, double input_step)
{
    return round(value / input_step) * input_step + 0.0; /* adding zero turns -0 into 0 */
}

static double three_figures(double value)
{
    return snap(value, pow(10, floor(log10(fabs(value))) - 2));
}

/* Returns how far an output lies from the curve's `low` (0) to its `high` (1). */
static double share_of_rise(const CurveDraft *draft, double output)
{
    const double *values = draft->settings.values;
    double rise = values[FIELD_HIGH] - values[FIELD_LOW];
    return rise == 0 ? output : CLAMP((output - values[FIELD_LOW]) / rise, 0, 1);
}

static void move_point(CurveDraft *draft, guint index, CurvePoint to)
{
    double input_step = curve_draft_input_step(draft);
    double least = index > 0 ? point_at(draft, index - 1)->x + input_step : -INFINITY;
    double most =
        index + 1 < draft->points->len ? point_at(draft, index + 1)->x - input_step : INFINITY;
    CurvePoint *point = point_at(draft, index);
    point->x = least <= most ? CLAMP(to.x, least, most) : point->x;
    point->y = snap(share_of_rise(draft, to.y), OUTPUT_STEP);
}

static void move_horizontally(CurveDraft *draft, Field field, double x)
{
    double *values = draft->settings.values;
    double input_step = curve_draft_input_step(draft);
    double off_middle = snap(x - values[FIELD_MIDDLE], input_step);
    Field other_end = field == FIELD_FROM ? FIELD_TO : FIELD_FROM;
    if (field == FIELD_STEEPNESS) {
        values[field] = off_middle == 0 ? values[field] : three_figures(SHOULDER / off_middle);
    } else if (field == FIELD_WIDTH) {
        values[field] = MAX(off_middle, input_step);
    } else if (field == FIELD_AT || field == FIELD_MIDDLE ||
               fabs(x - values[other_end]) > input_step / 2) {
        values[field] = x;
    }
}

/* A setting is left exactly as written unless the handle has moved along its axis. */
void curve_draft_move(CurveDraft *draft, guint handle, CurvePoint to)
{
    const double flattest = 0.01;
    CurvePoint from = curve_draft_handle(draft, handle);
    bool moves_in_x = fabs(to.x - from.x) > curve_draft_input_step(draft) / 2;
    bool moves_in_y = fabs(to.y - from.y) > OUTPUT_STEP / 2;
    to.x = moves_in_x ? snap(to.x, curve_draft_input_step(draft)) : from.x;
    to.y = CLAMP(to.y, 0, 1);
    if (has_points(draft)) {
        move_point(draft, handle, to);
        return;
    }
    HandleFields moves = handle_fields[draft->settings.shape][handle];
    if (moves.horizontal && moves_in_x) {
        move_horizontally(draft, moves.horizontal, to.x);
    }
    if (moves.vertical == FIELD_EXPONENT && moves_in_y) {
        double share = CLAMP(share_of_rise(draft, to.y), flattest, 1 - flattest);
        draft->settings.values[moves.vertical] = three_figures(-log2(share));
    } else if (moves.vertical && moves_in_y) {
        draft->settings.values[moves.vertical] = snap(to.y, OUTPUT_STEP);
    }
}

void curve_draft_nudge(CurveDraft *draft, guint handle, CurvePoint steps)
{
    CurvePoint from = curve_draft_handle(draft, handle);
    curve_draft_move(draft, handle,
                     (CurvePoint){from.x + steps.x * curve_draft_input_step(draft),
                                  from.y + steps.y * OUTPUT_STEP});
}

bool curve_draft_add_point(CurveDraft *draft, CurvePoint at, guint *handle)
{
    double input_step = curve_draft_input_step(draft);
    CurvePoint point = {snap(at.x, input_step),
                        snap(share_of_rise(draft, CLAMP(at.y, 0, 1)), OUTPUT_STEP)};
    guint place = 0;
    for (guint i = 0; i < draft->points->len; i++) {
        if (fabs(point_at(draft, i)->x - point.x) < input_step / 2) {
            return false;
        }
        place += point_at(draft, i)->x < point.x;
    }
    if (has_points(draft)) {
        g_array_insert_val(draft->points, place, point);
        *handle = place;
    }
    return has_points(draft);
}

bool curve_draft_remove_point(CurveDraft *draft, guint handle)
{
    bool can_spare = draft->points->len > 2;
    if (can_spare) {
        g_array_remove_index(draft->points, handle);
    }
    return can_spare;
}

char *curve_draft_describe(const CurveDraft *draft, guint handle)
{
    if (has_points(draft)) {
        return g_strjoin(":", number_text(point_at(draft, handle)->x).text,
                         number_text(point_at(draft, handle)->y).text, NULL);
    }
    HandleFields moves = handle_fields[draft->settings.shape][handle];
    const Field fields[] = {moves.horizontal, moves.vertical};
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (fields[i]) {
            g_string_append_printf(text, "%s%s %s", text->len ? ", " : "",
                                   field_spec(fields[i])->name,
                                   number_text(draft->settings.values[fields[i]]).text);
        }
    }
    return g_string_free(text, false);
}

static char *spell_points(const CurveDraft *draft)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < draft->points->len; i++) {
        g_autofree char *pair = curve_draft_describe(draft, i);
        g_string_append_printf(text, "%s%s", i ? " " : "", pair);
    }
    return g_string_free(text, false);
}

void curve_draft_mark_sent(CurveDraft *draft)
{
    draft->sent = draft->settings;
}

Change curve_draft_change(const CurveDraft *draft, Address address, GStringChunk *strings)
{
    Change change = {CHANGE_FIELDS, .at = address};
    Setting *setting = change.settings;
    for (Field field = FIELD_AT; field <= FIELD_HIGH; field++) {
        NumberText text = number_text(draft->settings.values[field]);
        bool is_own = field >= FIELD_LOW || shape_has(draft->settings.shape, field);
        if (is_own && field == FIELD_POINTS) {
            g_autofree char *points = spell_points(draft);
            *setting++ = (Setting){field, g_string_chunk_insert(strings, points)};
        } else if (is_own && strcmp(text.text, number_text(draft->sent.values[field]).text) != 0) {
            *setting++ = (Setting){field, g_string_chunk_insert(strings, text.text)};
        }
    }
    return change;
}
