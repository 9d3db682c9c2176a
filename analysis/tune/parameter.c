/* Finds the number that a name leads to, and settles its range. */
#include "analysis/tune/parameter.h"

#include "compiler/source/number.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

#include <math.h>

enum { MOST_NAMES_OFFERED = 24, FEWEST_STEPS = 50 };

/* Archetypes and things are in the list of characters. */
static const Element kinds[] = {ELEMENT_ACTION, ELEMENT_GOAL,       ELEMENT_ROUTINE,
                                ELEMENT_RULE,   ELEMENT_EVENT,      ELEMENT_STATUS,
                                ELEMENT_TRAIT,  ELEMENT_CHOICE,     ELEMENT_CHARACTER,
                                ELEMENT_POLICY, ELEMENT_POPULATION, ELEMENT_SCENARIO};

static bool leads_through(const char *name, const char *title)
{
    size_t length = strlen(title);
    return g_ascii_strncasecmp(name, title, length) == 0 && (!name[length] || name[length] == '.');
}

/* Lists the numbers of every definition that `name` starts with. */
static GArray *numbers_for(Pool *pool, const Compilation *compilation, const char *name,
                           Suggestion *nearest)
{
    GArray *numbers = pool_array(pool, sizeof(NamedNumber));
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        FOR_EACH (const Named, named, registry_of(compilation->project, kinds[i])->list) {
            Element element = named->node ? named->node->element : kinds[i];
            if (!named->taken || (kinds[i] == ELEMENT_EVENT && element != ELEMENT_EVENT)) {
                continue;
            }
            g_autofree char *typed = g_strconcat(element_spec(element)->name, ":", named->id, NULL);
            const char *titles[] = {named->id, typed, element == ELEMENT_RULE ? named->name : NULL};
            for (size_t n = 0; n < G_N_ELEMENTS(titles); n++) {
                if (titles[n] && leads_through(name, titles[n])) {
                    list_numbers(pool, compilation, named, element,
                                 pool_printf(pool, "%s", titles[n]), numbers);
                }
            }
            suggestion_offer(nearest, named->id);
        }
    }
    return numbers;
}

static void report_unknown(const char *name, const GArray *numbers, const Suggestion *definition,
                           GError **error)
{
    Suggestion suggestion = {.wanted = name};
    g_autoptr(GString) usual = g_string_new("use one of:");
    guint offered = 0;
    for (guint i = 0; i < numbers->len; i++) {
        const NamedNumber *number = &g_array_index(numbers, NamedNumber, i);
        suggestion_offer(&suggestion, number->parameter.name);
        if (number->is_usual && offered++ < MOST_NAMES_OFFERED) {
            g_string_append_printf(usual, "\n    %s", number->parameter.name);
        }
    }
    g_autofree char *advice =
        offered > 0 && !suggestion_is_one_slip(&suggestion)
            ? g_strdup(usual->str)
            : suggestion_text(numbers->len ? &suggestion : definition,
                              "name a definition and its attribute, as in fish.weight");
    g_set_error(error, TUNE_ERROR, TUNE_BAD_REQUEST, "there is no number '%s'; %s", name, advice);
}

static bool find_parameter(Pool *pool, const Compilation *compilation, const char *name,
                           Parameter *parameter, GError **error)
{
    Suggestion definition = {.wanted = pool_text(pool, name, strcspn(name, "."))};
    const GArray *numbers = numbers_for(pool, compilation, name, &definition);
    const Parameter *found = NULL;
    for (guint i = 0; i < numbers->len; i++) {
        const Parameter *other = &g_array_index(numbers, NamedNumber, i).parameter;
        if (!same_id(other->name, name)) {
            continue;
        }
        if (found && !parameters_share_attribute(found, other)) {
            g_set_error(error, TUNE_ERROR, TUNE_BAD_REQUEST,
                        "'%s' could be either of two numbers; start with the kind, as in %s:%s, or "
                        "number the part, as in consider[2]",
                        name, found->path[0].attribute, found->path[0].text);
            return false;
        }
        found = other;
    }
    if (found) {
        *parameter = *found;
    } else {
        report_unknown(name, numbers, &definition, error);
    }
    return found != NULL;
}

double parameter_value_in(const Parameter *parameter, const Compilation *compilation)
{
    g_autoptr(Pool) pool = pool_new();
    Parameter found;
    return find_parameter(pool, compilation, parameter->name, &found, NULL) ? found.start : NAN;
}

bool parameters_share_attribute(const Parameter *a, const Parameter *b)
{
    bool is_same = a->field == b->field && a->depth == b->depth;
    for (uint32_t i = 0; is_same && i < a->depth; i++) {
        is_same = a->path[i].tag == b->path[i].tag && same_id(a->path[i].text, b->path[i].text) &&
                  strcmp(a->path[i].attribute, b->path[i].attribute) == 0;
    }
    return is_same;
}

/* ---- Ranges ---------------------------------------------------------------------------------- */

/* Narrows `least` and `most` to what the attribute allows. A trait's own range is there already. */
static void set_limits(Parameter *parameter)
{
    const FieldSpec *spec = field_spec(parameter->field);
    if (parameter->least == parameter->most) {
        parameter->least = spec->type == VALUE_EXPRESSION ? -INFINITY : spec->min;
        parameter->most = spec->type == VALUE_EXPRESSION ? INFINITY : spec->max;
    }
}

/* Takes all of a narrow range, or else from zero to twice the present value. */
static bool guess_range(Parameter *parameter, GError **error)
{
    if (parameter->most - parameter->least > 2 && isfinite(parameter->start)) {
        parameter->least = fmax(parameter->least, fmin(0, 2 * parameter->start));
        parameter->most = fmin(parameter->most, fmax(0, 2 * parameter->start));
    }
    if (parameter->least < parameter->most && isfinite(parameter->start)) {
        return true;
    }
    g_set_error(error, TUNE_ERROR, TUNE_BAD_REQUEST, "give '%s' a range, as in %s=0..1",
                parameter->name, parameter->name);
    return false;
}

static bool read_range(Parameter *parameter, const char *range, GError **error)
{
    g_auto(GStrv) ends = g_strsplit(range, "..", -1);
    double least = 0;
    double most = 0;
    if (g_strv_length(ends) != 2 || number_parse(trim(ends[0]), NUMBER_TIME, &least) != NUMBER_OK ||
        number_parse(trim(ends[1]), NUMBER_TIME, &most) != NUMBER_OK || !(least < most)) {
        g_set_error(error, TUNE_ERROR, TUNE_BAD_REQUEST,
                    "'%s' is not a range; write the lower end and then the higher, as in %s=0..1",
                    range, parameter->name);
        return false;
    }
    parameter->least = fmax(parameter->least, least);
    parameter->most = fmin(parameter->most, most);
    if (!(parameter->least < parameter->most)) {
        g_set_error(error, TUNE_ERROR, TUNE_BAD_REQUEST, "'%s' cannot be anywhere in %s",
                    parameter->name, range);
    }
    return parameter->least < parameter->most;
}

static bool is_count(Field field)
{
    static const char *const names[] = {"count", "stacks", "priority", "capacity", "least",
                                        "most",  "beats",  "ties",     "memories", NULL};
    return g_strv_contains(names, field_spec(field)->name);
}

bool parameter_read(Pool *pool, const Compilation *compilation, const char *text,
                    Parameter *parameter, GError **error)
{
    const char *equals = strrchr(text, '=');
    char *name = trim(pool_text(pool, text, equals ? (size_t)(equals - text) : strlen(text)));
    if (!find_parameter(pool, compilation, name, parameter, error)) {
        return false;
    }
    set_limits(parameter);
    if (equals ? !read_range(parameter, equals + 1, error) : !guess_range(parameter, error)) {
        return false;
    }
    double step = pow(10, floor(log10((parameter->most - parameter->least) / FEWEST_STEPS) + 1e-9));
    parameter->step = is_count(parameter->field) ? fmax(step, 1) : step;
    return true;
}

GArray *parameters_read(Pool *pool, const Compilation *compilation, char *const *texts,
                        GError **error)
{
    GArray *parameters = pool_array(pool, sizeof(Parameter));
    for (; *texts; texts++) {
        Parameter parameter;
        if (!parameter_read(pool, compilation, *texts, &parameter, error)) {
            return NULL;
        }
        for (guint i = 0; i < parameters->len; i++) {
            const Parameter *earlier = parameter_at(parameters, i);
            if (parameters_share_attribute(earlier, &parameter) &&
                earlier->offset == parameter.offset) {
                g_set_error(error, TUNE_ERROR, TUNE_BAD_REQUEST, "'%s' is varied twice",
                            parameter.name);
                return NULL;
            }
        }
        g_array_append_val(parameters, parameter);
    }
    return parameters;
}

/* The value goes through its text, so that it is the very one that a source would hold. */
double parameter_snap(const Parameter *parameter, double value)
{
    if (value != parameter->start) {
        value = g_ascii_strtod(number_text(round(value / parameter->step) * parameter->step).text,
                               NULL);
    }
    return CLAMP(value + 0.0, parameter->least, parameter->most);
}
