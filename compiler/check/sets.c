/* The checks that characters, ties, populations, effects and spawns make of the traits they set. */
#include "compiler/check/sets.h"

#include "compiler/source/node.h"
#include "compiler/source/number.h"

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

bool read_set(Builder *builder, const Node *node, mien_scope scope, Set *set)
{
    const Attribute *id = node_attribute(node, FIELD_TRAIT);
    const Attribute *value = node_attribute(node, FIELD_VALUE);
    Trait *trait = id ? resolve_trait(builder, NULL, id->text, attribute_place(id)) : NULL;
    if (!trait || !check_settable(builder, trait, scope, attribute_place(id)) || !value) {
        return false;
    }
    *set = (Set){trait, value->number, attribute_place(value), node_number(node, FIELD_KEEP) != 0};
    return true;
}
