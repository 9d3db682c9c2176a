/* Works out what it costs to make good the stocks that each action uses up. Without this, using up
 * a stock would always look like a step backward to the planner's estimate. */
#include "compiler/emit/upkeeps.h"

/* Each pass prices one more link of a chain such as ore, bars, nails. */
enum { PRICING_PASSES = 4 };

typedef struct Stock {
    double price;   /* of raising it by 1; zero if nothing is known to */
    uint32_t maker; /* the action that does so */
} Stock;

/* Zero unless the effect adds a constant to a trait of the character's own, or of the world. */
static double amount_of_stock(const mien_view *view, const mien_effect *effect)
{
    bool is_planned = effect->moments & (MIEN_AT_START | MIEN_AT_PERFORM | MIEN_AT_DONE);
    if (!is_planned || effect->verb != MIEN_ADD || effect->amount.program != MIEN_NONE) {
        return 0;
    }
    uint32_t scope = mien_trait_at(view, effect->what)->scope;
    bool is_own = scope == MIEN_OF_CHARACTERS && effect->subject == MIEN_SELF;
    return is_own || scope == MIEN_OF_WORLD ? effect->amount.constant : 0;
}

/* Prices what an action makes, given its upkeep so far, and gives its new upkeep. */
static float price_action(const mien_view *view, uint32_t index, float upkeep, Stock *stocks)
{
    const mien_action *action = mien_action_at(view, index);
    double cost = action->cost.program == MIEN_NONE ? MAX(action->cost.constant, 0) : 1;
    double used = 0;
    for (uint32_t i = action->effects.first; i < mien_span_end(action->effects); i++) {
        const mien_effect *effect = mien_effect_at(view, i);
        double amount = amount_of_stock(view, effect);
        if (amount < 0) {
            used -= amount * stocks[effect->what].price;
        } else if (amount > 0) {
            Stock *stock = &stocks[effect->what];
            double price = (cost + upkeep) / amount;
            if (stock->price == 0 || stock->maker == index || price < stock->price) {
                *stock = (Stock){price, index};
            }
        }
    }
    return used < MIEN_MIN_MAGNITUDE ? 0 : (float)MIN(used, MIEN_MAX_MAGNITUDE);
}

void emit_upkeeps(Tables *tables)
{
    mien_view view = tables_view(tables);
    uint32_t count = mien_count(&view, MIEN_ACTIONS);
    g_autofree Stock *stocks = g_new0(Stock, mien_count(&view, MIEN_TRAITS) + 1);
    g_autofree float *upkeeps = g_new0(float, count + 1);
    for (int pass = 0; pass <= PRICING_PASSES; pass++) {
        for (uint32_t i = 0; i < count; i++) {
            upkeeps[i] = price_action(&view, i, upkeeps[i], stocks);
        }
    }
    tables_append(tables, MIEN_UPKEEPS, upkeeps, count);
}
