/* Compiles a scenario's expressions, and checks that they read only what will be in its world. */
#include "compiler/check/scenario/reader.h"
#include "compiler/source/text.h"

#include <math.h>

Context scenario_context(const ScenarioReader *reader, bool has_self)
{
    return (Context){.wanted = WANT_CONDITION,
                     .lacks_self = !has_self,
                     .cast = reader->scenario->cast,
                     .inputs = reader->inputs};
}

bool check_taken(const ScenarioReader *reader, const Named *named, Place place)
{
    if (named && !named->taken) {
        hint(report(reader->builder->diagnostics, place, CODE_UNKNOWN_NAME,
                    "'%s' is left out by an include's 'only', and a scenario cannot bring it in",
                    named->id),
             "add %s to that include's 'only'", named->id);
    }
    return named && named->taken;
}

/* A character that is defined but never spawned would be read as nobody, with no error at run
 * time. */
static void check_spawned(const ScenarioReader *reader, Who who, Place place)
{
    if (who.subject >= MIEN_FIRST_NAMED &&
        !g_hash_table_contains(reader->scenario->cast, who.name)) {
        report_not_spawned(reader, who.name, place);
    }
}

/* Returns whether the expression reads a tally. */
static bool check_steps(const ScenarioReader *reader, const Expression *expression, Place place)
{
    bool reads_tallies = false;
    for (uint32_t i = 0; expression && i < expression->count; i++) {
        const Step *step = &expression->steps[i];
        if (step->trait) {
            check_taken(reader, &step->trait->named, place);
            check_spawned(reader, step->who, place);
        }
        check_taken(reader, step->role, place);
        check_taken(reader, step->policy, place);
        reads_tallies |= check_steps(reader, step->body, place);
        reads_tallies |= mien_reads(step->opcode, MIEN_READS_PLAYTEST);
    }
    return reads_tallies;
}

void check_effect(const ScenarioReader *reader, const Effect *effect)
{
    Place place = node_place(effect->node);
    check_taken(reader, (const Named *)effect->trait, place);
    check_taken(reader, (const Named *)effect->event, place);
    check_taken(reader, (const Named *)effect->role, place);
    check_steps(reader, effect->condition, place);
    check_steps(reader, effect->amount, place);
    check_steps(reader, effect->confidence.expression, place);
    if (effect->trait) {
        check_spawned(reader, effect->who, place);
    }
}

const Probe *probe_of(const ScenarioReader *reader, const Expression *expression)
{
    if (!expression) {
        return NULL;
    }
    Probe *probe = POOL_NEW(reader->builder->pool, Probe, 1);
    probe->expression = expression;
    probe->reads_tallies = check_steps(reader, expression, attribute_place(expression->attribute));
    g_ptr_array_add(reader->scenario->probes, probe);
    return probe;
}

const Probe *read_probe(const ScenarioReader *reader, const Attribute *attribute, Context context)
{
    return probe_of(reader, expression_compile(reader->builder, attribute, context));
}

/* Where the operand that ends just before step `end` starts. */
static uint32_t operand_start(const Expression *expression, uint32_t end)
{
    for (uint32_t owed = 1; owed > 0; owed--) {
        owed += mien_arity(expression->steps[--end].opcode);
    }
    return end;
}

static const Probe *probe_of_steps(const ScenarioReader *reader, const Expression *whole,
                                   uint32_t start, uint32_t end)
{
    return probe_of(reader, expression_of(reader->builder, whole->attribute, whole->steps + start,
                                          end - start));
}

/* The leaf with named values that a comparison tests against one of those values, or null. */
static const Trait *compared_leaf(const Expression *comparison)
{
    const Trait *leaf = comparison->count == 3 ? comparison->steps[0].trait : NULL;
    const Step *other = &comparison->steps[1];
    if (!leaf || !leaf->values) {
        return NULL;
    }
    bool is_value = other->opcode == MIEN_OP_CONSTANT && other->constant <= leaf->max &&
                    other->constant == fabsf(floorf(other->constant));
    return is_value || (other->trait && other->trait->values) ? leaf : NULL;
}

GArray *split_clauses(const ScenarioReader *reader, const Expression *expression)
{
    const Attribute *attribute = expression->attribute;
    g_autoptr(GArray) criteria = g_array_new(false, true, sizeof(Criterion));
    add_conjuncts(reader->builder, criteria,
                  (Criterion){expression, .text = attribute->text, .node = attribute->node});
    GArray *clauses = pool_array(reader->builder->pool, sizeof(Clause));
    for (guint i = 0; i < criteria->len; i++) {
        const Criterion *criterion = &g_array_index(criteria, Criterion, i);
        const Expression *side = criterion->expression;
        /* A condition may be written over several lines, and is quoted on one. */
        g_auto(GStrv) words = split_words(criterion->text, "");
        g_autofree char *text = g_strjoinv(" ", words);
        Clause clause = {.text = pool_text(reader->builder->pool, text, strlen(text)),
                         .whole = probe_of(reader, side)};
        uint32_t last = side->count - 1;
        if (mien_class_of(side->steps[last].opcode) == MIEN_CLASS_COMPARISON) {
            uint32_t middle = operand_start(side, last);
            clause.left = probe_of_steps(reader, side, 0, middle);
            clause.right = probe_of_steps(reader, side, middle, last);
            clause.named_leaf = compared_leaf(side);
        }
        g_array_append_val(clauses, clause);
    }
    return clauses;
}
