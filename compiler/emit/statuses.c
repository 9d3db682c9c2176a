/* Emits statuses. Their modifiers go with the traits that they modify. */
#include "compiler/emit/emit.h"
#include "compiler/lower/ranges.h"

#include <math.h>

/* Ranks a status for eviction. One with no modifier is there for has() to read, and nothing says
 * that it matters less than any other. A very wide range is only a bound. */
static double weight_of(Ranges *ranges, const Status *status)
{
    const double widest_range = 200;
    double weight = status->modifiers->len == 0;
    FOR_EACH (const Modifier, modifier, status->modifiers) {
        Interval amount = expression_range(ranges, modifier->amount);
        double range = modifier->trait->max - modifier->trait->min;
        weight +=
            fmaxf(-amount.least, amount.most) / CLAMP(range, MIEN_MIN_MAGNITUDE, widest_range);
    }
    return CLAMP(weight, MIEN_MIN_MAGNITUDE, 1);
}

static void emit_status(Tables *tables, Ranges *ranges, const Status *status)
{
    mien_status_record record = {
        .label = tables_label(tables, MIEN_STATUSES, &status->named, status->named.id),
        .weight = tables->diagnostics->errors == 0 ? (float)weight_of(ranges, status) : 0,
        .stacks = (uint16_t)status->stacks,
        .scope = (uint8_t)status->scope,
        .fades = status->fades,
        .is_off = named_is_off(&status->named),
    };
    record.lasts = tables_amount(tables, status->lasts);
    record.condition = tables_program_in(tables, status->condition, mien_store_for(status->scope));
    tables_append(tables, MIEN_STATUSES, &record, 1);
}

void emit_statuses(Tables *tables)
{
    g_autoptr(Ranges) ranges = ranges_new();
    for (int watched = 1; watched >= 0; watched--) {
        FOR_EACH (const Status, status, tables->project->statuses.list) {
            if (status->named.taken && status_is_watched(status) == watched) {
                emit_status(tables, ranges, status);
            }
        }
    }
}
