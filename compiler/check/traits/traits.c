/* Reads each trait's range, start, drift, offset or formula, and checks its links. */
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"
#include "mien.h"

#include <float.h>

/* Leaves that share an expression from their model's defaults must each draw their own random
 * numbers, so each gets a copy that is salted with its id. */
static const Expression *with_own_draws(Builder *builder, const Trait *trait,
                                        const Expression *shared)
{
    if (!shared->draws) {
        return shared;
    }
    g_autofree Step *steps = g_memdup2(shared->steps, shared->count * sizeof *steps);
    for (uint32_t i = 0; i < shared->count; i++) {
        steps[i].number ^=
            steps[i].opcode == MIEN_OP_RANDOM ? (uint32_t)mien_id_of(trait->named.id) : 0;
    }
    return expression_of(builder, shared->attribute, steps, shared->count);
}

static const Expression *compile_field(Builder *builder, const Trait *trait,
                                       const Attribute *attribute, Wanted wanted)
{
    const Expression *expression =
        expression_compile(builder, attribute, context_in(trait->model, wanted));
    bool is_shared = expression && expression->attribute->node->element == ELEMENT_DEFAULTS;
    return is_shared ? with_own_draws(builder, trait, expression) : expression;
}

static void read_range(Builder *builder, Trait *trait, double widest)
{
    const Attribute *min = trait_attribute(trait, FIELD_MIN);
    const Attribute *max = trait_attribute(trait, FIELD_MAX);
    trait->min = min && !min->invalid ? min->number : -widest;
    trait->max = max && !max->invalid ? max->number : widest;
    trait->broken |= (min && min->invalid) || (max && max->invalid);
    if (trait->min > trait->max && !trait->broken) {
        hint(report(builder->diagnostics, attribute_place(min ? min : max), CODE_OUT_OF_RANGE,
                    "%s has a min of %s, above its max of %s", trait->named.id,
                    number_text(trait->min).text, number_text(trait->max).text),
             "give it both min and max, with min the lower");
        trait->broken = true;
    }
    trait->max = MAX(trait->min, trait->max);
}

static bool check_in_range(Builder *builder, const Trait *trait, const Attribute *attribute,
                           double value)
{
    if (trait->broken || ((float)value >= (float)trait->min && (float)value <= (float)trait->max)) {
        return true;
    }
    hint(report(builder->diagnostics, attribute_place(attribute), CODE_OUT_OF_RANGE,
                "a %s of %s is out of range for %s", attribute_name(attribute), attribute->text,
                trait->named.id),
         "use a value from %s to %s, or widen min and max", number_text(trait->min).text,
         number_text(trait->max).text);
    return false;
}

/* Attributes come in layers: 0 is the model's defaults, 1 the trait itself, and 2 an override. */
static int layer_of(const Attribute *attribute)
{
    Element element = attribute->node->element;
    return element == ELEMENT_OVERRIDE ? 2 : element == ELEMENT_TRAIT;
}

/* Finds the half-life or the rate. If there are both, the one from the later layer wins. */
static const Attribute *find_pace(Builder *builder, const Trait *trait)
{
    const Attribute *half_life = trait_attribute(trait, FIELD_HALF_LIFE);
    const Attribute *rate = trait_attribute(trait, FIELD_RATE);
    if (!half_life || !rate) {
        return half_life ? half_life : rate;
    }
    if (layer_of(half_life) == layer_of(rate)) {
        hint(report(builder->diagnostics, attribute_name_place(rate), CODE_MISPLACED,
                    "a leaf cannot have both a half-life and a rate"),
             "keep half-life for a drift that slows as it nears rest, or rate for a steady one");
    }
    return layer_of(half_life) >= layer_of(rate) ? half_life : rate;
}

static void read_pace(Builder *builder, const Trait *trait, const Attribute *pace, Drift *drift)
{
    drift->pace = compile_field(builder, trait, pace, WANT_NUMBER);
    if (pace->field == FIELD_HALF_LIFE) {
        drift->motion = MIEN_HALF_LIFE;
    } else {
        /* A leaf's own rate keeps its sign, and does not head for a rest that comes from the
         * defaults. */
        const Attribute *rest = trait_attribute(trait, FIELD_REST);
        bool inherits_rest = rest && layer_of(rest) == 0 && layer_of(pace) > 0;
        drift->motion = rest && !inherits_rest ? MIEN_RATE_TO_REST : MIEN_RATE;
    }
    double constant = 0;
    if (!expression_is_constant(drift->pace, &constant)) {
        return;
    }
    if (pace->field == FIELD_RATE && constant == 0) {
        drift->pace = NULL;
    } else if (pace->field == FIELD_HALF_LIFE && constant <= 0) {
        hint(report(builder->diagnostics, attribute_place(pace), CODE_OUT_OF_RANGE,
                    "a half-life of %s is out of range", pace->text),
             "use a time above 0, such as 20 or 8h; for no drift, write rate=\"0\"");
    }
}

/* Returns the rest, or null if it is absent or out of range. */
static const Expression *read_drift(Builder *builder, Trait *trait, bool starts_at_rest)
{
    const Attribute *rest = trait_attribute(trait, FIELD_REST);
    const Attribute *pace = find_pace(builder, trait);
    Drift drift = {MIEN_RATE_TO_REST, compile_field(builder, trait, rest, WANT_NUMBER), NULL};
    double resting = 0;
    bool is_valid = !expression_is_constant(drift.rest, &resting) ||
                    check_in_range(builder, trait, rest, resting);
    if (pace) {
        read_pace(builder, trait, pace, &drift);
    } else if (rest && layer_of(rest) > 0 && !starts_at_rest) {
        hint(report(builder->diagnostics, attribute_name_place(rest), CODE_NO_EFFECT,
                    "%s has a rest, but nothing moves it there", trait->named.id),
             "add a half-life or a rate");
    }
    if (drift.pace) {
        trait->drift = pool_copy(builder->pool, &drift, sizeof drift);
    }
    return is_valid ? drift.rest : NULL;
}

static void read_start(Builder *builder, Trait *trait, const Expression *start)
{
    double value = 0;
    if (!expression_is_constant(start, &value)) {
        trait->start_expression = start;
    } else if (check_in_range(builder, trait, start->attribute, value)) {
        /* The text is read again, since the expression holds only a float. */
        number_parse(start->attribute->text, NUMBER_TIME, &value);
    } else {
        value = 0;
    }
    trait->start = CLAMP(value, trait->min, trait->max);
}

/* A start in the model's defaults counts only if the names are there too. The leaves that share it
 * may still have other names, so each compiles it afresh. */
static void define_named_leaf(Builder *builder, Trait *trait)
{
    const Attribute *start = trait_attribute(trait, FIELD_START);
    const Attribute *names = trait_attribute(trait, FIELD_VALUE_NAMES);
    if (!start || (layer_of(start) == 0 && (!names || layer_of(names) > 0))) {
        return;
    }
    Context context = context_in(trait->model, WANT_NUMBER);
    context.values = trait;
    const Attribute *own = pool_copy(builder->pool, start, sizeof *start);
    const Expression *expression = expression_compile(builder, own, context);
    if (!expression_is_constant(expression, &trait->start)) {
        trait->start_expression = expression ? with_own_draws(builder, trait, expression) : NULL;
    } else if (!check_value(builder, trait, trait->start, attribute_place(start))) {
        trait->start = 0;
    }
}

static void define_leaf(Builder *builder, Trait *trait)
{
    const Attribute *start = trait_attribute(trait, FIELD_START);
    bool starts_at_rest = start && same_id(start->text, "rest");
    const Expression *rest = read_drift(builder, trait, starts_at_rest);
    read_start(builder, trait,
               starts_at_rest ? rest : compile_field(builder, trait, start, WANT_NUMBER));
    trait->expression =
        compile_field(builder, trait, trait_attribute(trait, FIELD_OFFSET), WANT_NUMBER);
}

/* If an override turns a leaf into another form, the leaf's own attributes are ignored, not
 * refused. */
static void refuse_leaf_fields(Builder *builder, const Trait *trait, Field first)
{
    const Node *node = trait->named.node;
    bool was_leaf =
        !node_written(node, FIELD_FORMULA) && !node_seek(node->first_child, ELEMENT_LINK);
    for (Field field = first; field <= FIELD_OFFSET; field++) {
        const Attribute *attribute = trait_attribute(trait, field);
        if (attribute && (attribute->node != node || !was_leaf)) {
            hint(report(builder->diagnostics, attribute_name_place(attribute), CODE_MISPLACED,
                        "%s is not a leaf, so it cannot have '%s'", trait->named.id,
                        attribute_name(attribute)),
                 "its value comes from other traits: put '%s' on those", attribute_name(attribute));
        }
    }
}

static void check_links(Builder *builder, Trait *trait)
{
    for (uint32_t i = 0; i < trait->link_count; i++) {
        const Link *link = &trait->links[i];
        const char *advice = NULL;
        const char *fault = link_fault(trait, link->to, &advice);
        const Attribute *weight = node_attribute(link->node, FIELD_LINK_WEIGHT);
        if (fault) {
            hint(report(builder->diagnostics, link_place(link), CODE_BAD_LINK,
                        "%s cannot link to %s, which is %s", trait->named.id, link->to->named.id,
                        fault),
                 "%s", advice);
            trait->broken = true;
        } else if (trait->form == MIEN_STRONGEST && link->weight <= 0) {
            hint(report(builder->diagnostics, attribute_place(weight), CODE_BAD_LINK,
                        "%s is a strongest trait, so its weights must be above 0", trait->named.id),
                 "use a positive weight, or remove the link");
            trait->broken = true;
        }
    }
}

void read_ranges(Builder *builder)
{
    FOR_EACH (Trait, trait, builder->project->traits.list) {
        if (trait->form == MIEN_LEAF ? !read_named_values(builder, trait)
                                     : trait->form == MIEN_FORMULA) {
            read_range(builder, trait, trait->form == MIEN_LEAF ? 1 : FLT_MAX);
        }
    }
}

/* The formula of a fact is only what stands in when the game gives no answer. */
static void define_fact(Builder *builder, Trait *trait)
{
    const Attribute *fact = trait_attribute(trait, FIELD_FACT);
    trait->is_fact = fact && node_number(fact->node, FIELD_FACT) != 0;
    if (trait->is_fact && trait->form != MIEN_FORMULA) {
        hint(report(builder->diagnostics, attribute_name_place(fact), CODE_MISPLACED,
                    "the fact %s has no formula", trait->named.id),
             "give it one to stand in where the game gives no answer, such as formula=\"0\"");
    } else if (trait->is_fact && trait->expression) {
        mien_scope scope = trait->model->scope;
        Step ask = {MIEN_OP_FACT,
                    {scope == MIEN_OF_WORLD ? MIEN_NOBODY : MIEN_SELF, NULL},
                    {scope == MIEN_OF_TIES ? MIEN_TARGET : MIEN_NOBODY, NULL},
                    .word = trait->named.id};
        g_autoptr(GArray) steps = g_array_new(false, false, sizeof(Step));
        g_array_append_val(steps, ask);
        g_array_append_vals(steps, trait->expression->steps, trait->expression->count);
        g_array_append_vals(steps, &(Step){.opcode = MIEN_OP_OR_ELSE}, 1);
        trait->expression = expression_of(builder, trait->expression->attribute,
                                          &g_array_index(steps, Step, 0), steps->len);
    }
}

void define_traits(Builder *builder)
{
    FOR_EACH (Trait, trait, builder->project->traits.list) {
        if (trait->values) {
            define_named_leaf(builder, trait);
        } else if (trait->form == MIEN_LEAF) {
            define_leaf(builder, trait);
        } else if (trait->form == MIEN_FORMULA) {
            refuse_leaf_fields(builder, trait, FIELD_START);
            trait->expression =
                compile_field(builder, trait, trait_attribute(trait, FIELD_FORMULA), WANT_VALUE);
        } else {
            refuse_leaf_fields(builder, trait, FIELD_MIN);
        }
        define_fact(builder, trait);
    }
    FOR_EACH (Trait, trait, builder->project->traits.list) {
        check_links(builder, trait);
    }
}
