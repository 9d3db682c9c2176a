/* Reads and writes values, and picks out a project's main traits and choices. */
#include "editor/model/cast/values.h"

#include "compiler/model/origin.h"
#include "compiler/source/text.h"
#include "editor/model/labels.h"

#include <glib/gi18n.h>
#include <math.h>

char *trait_value_written(const Trait *trait, double value)
{
    const char *name = value_name(trait, value);
    return g_strdup(name ? name : number_rounded(value, 4).text);
}

static char *parse_name(const Trait *trait, const char *text, double *value)
{
    int number = value_number(trait, text);
    if (number >= 0) {
        *value = number;
        return NULL;
    }
    g_autofree char *names = g_strjoinv(", ", trait->values);
    return g_strdup_printf(_("%s cannot be \u201c%s\u201d. Its values are: %s."),
                           trait_title(trait), text, names);
}

char *trait_value_parse(const Trait *trait, const char *text, double *value)
{
    g_autofree char *copy = g_strdup(text);
    if (trait->values) {
        return parse_name(trait, trim(copy), value);
    }
    if (number_parse(trim(copy), NUMBER_PLAIN, value) == NUMBER_OK) {
        return NULL;
    }
    return g_strdup_printf(_("\u201c%s\u201d is not a number. Try 0.7, 70%% or -1."), text);
}

char *trait_value_check(const Trait *trait, double value)
{
    /* The ends of a linked trait are sums, which may be a rounding error short. */
    double slack = trait->form == MIEN_LEAF ? 0 : 1e-6;
    if (value >= fmax(trait->min - slack, fmin(trait->min, -1)) &&
        value <= fmin(trait->max + slack, fmax(trait->max, 1))) {
        return NULL;
    }
    return g_strdup_printf(_("%s runs from %s to %s, so it cannot be %s."), trait_title(trait),
                           number_rounded(trait->min, 4).text, number_rounded(trait->max, 4).text,
                           number_text(value).text);
}

bool trait_is_bounded(const Trait *trait)
{
    return trait->max - trait->min <= 2 * MIEN_MAX_MAGNITUDE;
}

double trait_fraction(const Trait *trait, double value)
{
    double range = trait->max - trait->min;
    return range > 0 ? CLAMP((value - trait->min) / range, 0, 1) : 0.5;
}

GPtrArray *leading_traits(const Model *model)
{
    g_autoptr(GPtrArray) all = model_traits(model);
    g_autoptr(GHashTable) parts = g_hash_table_new(NULL, NULL);
    FOR_EACH (const Trait, trait, all) {
        for (uint32_t i = 0; i < trait->link_count; i++) {
            g_hash_table_add(parts, trait->links[i].to);
        }
    }
    GPtrArray *leading = g_ptr_array_new();
    FOR_EACH (Trait, trait, all) {
        if (trait->form != MIEN_FORMULA && !g_hash_table_contains(parts, trait)) {
            g_ptr_array_add(leading, trait);
        }
    }
    return leading;
}

static int rank_of_model(const Model *model)
{
    bool can_be_set = false;
    FOR_EACH (const Named, member, model->members) {
        can_be_set |= member->taken && member->node->element == ELEMENT_TRAIT &&
                      ((const Trait *)member)->form != MIEN_FORMULA;
    }
    return !can_be_set ? 2 : !*model_aspect(model);
}

GPtrArray *telling_models(const Project *project, mien_scope scope)
{
    g_autoptr(GPtrArray) all = models_of_scope(project, scope);
    GPtrArray *models = g_ptr_array_new();
    for (int rank = 0; rank <= 2; rank++) {
        FOR_EACH (Model, model, all) {
            if (rank_of_model(model) == rank) {
                g_ptr_array_add(models, model);
            }
        }
    }
    return models;
}

GPtrArray *standing_choices(const Project *project, guint most)
{
    GPtrArray *choices = g_ptr_array_new();
    g_autoptr(GPtrArray) models = project_models(project);
    for (guint i = 0; i <= models->len; i++) {
        const Model *model = list_item(models, i);
        FOR_EACH (Named, named, model ? model->members : project->choices.list) {
            if (named->node->element == ELEMENT_CHOICE && ((Choice *)named)->model == model &&
                !((Choice *)named)->has_lines && named->taken && choices->len < most &&
                !node_written(named->node, FIELD_TARGET)) {
                g_ptr_array_add(choices, named);
            }
        }
    }
    return choices;
}

char *answer_text(const Draft *draft, const char *choice)
{
    const char *name = draft ? draft_choice(draft, choice) : NULL;
    return g_strdelimit(capitalised(name ? name : "\u2014"), "_", ' ');
}

const Set *own_set(const Character *character, const Trait *trait)
{
    for (uint32_t i = 0; character && i < character->set_count; i++) {
        if (character->sets[i].trait == trait) {
            return &character->sets[i];
        }
    }
    return NULL;
}
