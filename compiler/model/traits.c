/* Queries about traits and their links. */
#include "compiler/model/traits.h"

#include "compiler/source/node.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

#include <math.h>

const char *scope_name(mien_scope scope)
{
    return field_spec(FIELD_SCOPE)->keywords[scope];
}

const char *value_name(const Trait *trait, double number)
{
    return trait->values ? trait->values[lround(CLAMP(number, 0, trait->max))] : NULL;
}

int value_number(const Trait *trait, const char *name)
{
    g_auto(GStrv) words = split_words(name, "-");
    g_autofree char *id = *name == '-' ? g_strdup(name) : g_strjoinv("_", words);
    for (int i = 0; trait->values && trait->values[i]; i++) {
        if (same_id(trait->values[i], id)) {
            return i;
        }
    }
    return -1;
}

void report_unknown_value(const Trait *trait, const char *name, Place place,
                          Diagnostics *diagnostics)
{
    Suggestion suggestion = {.wanted = name};
    g_autoptr(GString) advice = g_string_new("use one of:");
    for (char **value = trait->values; *value; value++) {
        suggestion_offer(&suggestion, *value);
        g_string_append_printf(advice, " %s", *value);
    }
    hint_suggestion(report(diagnostics, place, CODE_UNKNOWN_NAME, "%s has no value '%s'",
                           trait->named.id, name),
                    &suggestion, advice->str);
}

const char *link_fault(const Trait *trait, const Trait *to, const char **advice)
{
    if (mien_store_for(to->model->scope) != mien_store_for(trait->model->scope)) {
        *advice = "read it in a formula";
        return "of another scope";
    }
    if (to->form == MIEN_FORMULA) {
        *advice = "a formula cannot be set, so only another formula can read it";
        return "a formula";
    }
    if (to->values) {
        *advice = "read it in a formula";
        return "a leaf with named values";
    }
    if (to->form == MIEN_STRONGEST && trait->form != MIEN_STRONGEST) {
        *advice = "link to its sub-traits, or give this trait combine=\"strongest\" too";
        return "a strongest trait";
    }
    if (to->form == MIEN_LEAF && (to->min < -1 || to->max > 1)) {
        *advice = "read it in a formula, or keep its range within -1..1";
        return "a game value, with a range beyond -1..1";
    }
    return NULL;
}

double link_divisor(const Trait *trait)
{
    double divisor = 0;
    for (uint32_t i = 0; i < trait->link_count; i++) {
        double size = fabs(trait->links[i].weight);
        divisor = trait->form == MIEN_STRONGEST ? fmax(divisor, size) : divisor + size;
    }
    return divisor > 0 ? divisor : 1;
}

Place link_place(const Link *link)
{
    return attribute_place(node_attribute(link->node, FIELD_LINK_TO));
}
