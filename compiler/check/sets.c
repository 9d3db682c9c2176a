/* The checks that characters, ties, populations, effects and spawns make of the traits they set. */
#include "compiler/check/sets.h"

#include "compiler/source/node.h"
#include "compiler/source/number.h"
#include "compiler/source/sheet_numbers.h"
#include "compiler/source/text.h"

#include <math.h>

bool check_settable(Builder *builder, const Trait *trait, mien_scope scope, Place place)
{
    static const char *const homes[] = {
        "set it on a character or a thing",
        "set it inside a <tie>, or with an effect",
        "give it a 'start', or set it with an effect",
    };
    uint32_t store = mien_store_for(trait->model->scope);
    if (trait->form == MIEN_FORMULA) {
        hint(report(builder->diagnostics, place, CODE_READ_ONLY,
                    "%s is a formula, so it cannot be set", trait->named.id),
             "set the traits that the formula reads");
        return false;
    }
    if (store != mien_store_for(scope)) {
        hint(report(builder->diagnostics, place, CODE_WRONG_SCOPE,
                    "%s has the scope '%s', so it cannot be set here", trait->named.id,
                    scope_name(trait->model->scope)),
             "%s", homes[store]);
        return false;
    }
    return true;
}

bool check_value(Builder *builder, const Trait *trait, double value, Place place)
{
    if (trait->values && (value != floor(value) || value < 0 || value > trait->max)) {
        report_unknown_value(trait, number_text(value).text, place, builder->diagnostics);
        return false;
    }
    double slack = trait->form == MIEN_LEAF ? 0 : SET_TOLERANCE;
    if (value >= MAX(trait->min - slack, MIN(trait->min, -1)) &&
        value <= MIN(trait->max + slack, MAX(trait->max, 1))) {
        return true;
    }
    hint(report(builder->diagnostics, place, CODE_OUT_OF_RANGE, "%s is out of range for %s",
                number_text(value).text, trait->named.id),
         "use a value from %s to %s", number_text(trait->min).text, number_text(trait->max).text);
    return false;
}

bool check_gradual(Builder *builder, const Trait *trait, const Node *node, const char *advice)
{
    if (trait->values) {
        hint(report(builder->diagnostics, node_place(node), CODE_MISPLACED,
                    "%s has named values, so <%s> cannot move it", trait->named.id,
                    element_spec(node->element)->name),
             "%s", advice);
    }
    return !trait->values;
}

bool read_value_word(Builder *builder, const Trait *trait, const char *word, Place place,
                     double *value)
{
    if (!trait->values || !is_identifier(word)) {
        return number_read(word, NUMBER_PLAIN, value, place, builder->diagnostics);
    }
    *value = value_number(trait, word);
    if (*value < 0) {
        report_unknown_value(trait, word, place, builder->diagnostics);
    }
    return *value >= 0;
}

bool read_value(Builder *builder, const Trait *trait, const Attribute *attribute, double *value)
{
    *value = attribute->number;
    return !isnan(*value) ||
           read_value_word(builder, trait, attribute->text, attribute_place(attribute), value);
}

/* A name comes first, since a value may be called NA. TRUE is refused: it could mean any value. */
bool read_value_cell(Builder *builder, const Sheet *sheet, Cell cell, Set *set)
{
    const Trait *trait = set->trait;
    const char *text = cell_text(cell);
    if (trait->values && value_number(trait, text) >= 0) {
        set->value = value_number(trait, text);
        return true;
    }
    if (cell_is_missing(cell)) {
        return false;
    }
    if (trait->values && !cell_is_error(cell) && !g_ascii_isdigit(*text)) {
        report_unknown_value(trait, text, set->place, builder->diagnostics);
        return false;
    }
    return sheet_number(sheet, cell, fmax(-trait->min, trait->max), &set->value,
                        builder->diagnostics);
}

bool read_set(Builder *builder, const Node *node, mien_scope scope, Set *set)
{
    const Attribute *id = node_attribute(node, FIELD_TRAIT);
    const Attribute *value = node_attribute(node, FIELD_VALUE);
    Trait *trait = id ? resolve_trait(builder, NULL, id->text, attribute_place(id)) : NULL;
    if (!trait || !check_settable(builder, trait, scope, attribute_place(id)) || !value) {
        return false;
    }
    *set = (Set){trait, 0, attribute_place(value), node_number(node, FIELD_KEEP) != 0};
    return read_value(builder, trait, value, &set->value);
}
