/* Parses the names of a leaf's values. A bare one is understood wherever a value of that leaf is
 * expected: after it in a comparison, in its start, and in what an effect assigns to it. */
#include "compiler/expr/parser.h"
#include "compiler/source/text.h"

const Trait *named_leaf_in(const Project *project, const Model *scope, const char *text)
{
    for (const char *at = text; at; at = strchr(at, '.')) {
        at = skip_spaces(at + (*at == '.'));
        const Trait *trait = find_trait(project, scope, at);
        if (trait) {
            return trait->values ? trait : NULL;
        }
    }
    return NULL;
}

const Trait *named_leaf_of(const Parser *parser, Operand operand)
{
    if (parser->steps->len != operand.first_step + 1) {
        return NULL;
    }
    const Trait *trait = g_array_index(parser->steps, Step, operand.first_step).trait;
    return trait && trait->values ? trait : NULL;
}

void check_comparable(Parser *parser, const Trait *leaf, Operand other)
{
    const Trait *second = named_leaf_of(parser, other);
    if (second &&
        !g_strv_equal((const char *const *)leaf->values, (const char *const *)second->values)) {
        hint(parser_error(parser, other.start, CODE_TYPE, "%s and %s have different values",
                          leaf->named.id, second->named.id),
             "give both the same 'values', or test each for one of its own");
    }
}

/* Whether a bare word can only have been meant as a value. */
static bool means_nothing_else(const Parser *parser, const char *word)
{
    const Project *project = parser->builder->project;
    return !find_trait(project, parser->context.scope, word) && !is_expression_word(word);
}

bool parse_named_value(Parser *parser, Token token, const char *name)
{
    const char *dot = strrchr(name, '.');
    const char *word = dot ? dot + 1 : name;
    const Trait *leaf = parser->context.values;
    if (dot) {
        g_autofree char *id = g_strndup(name, (size_t)(dot - name));
        leaf = find_trait(parser->builder->project, parser->context.scope, id);
    }
    if (!leaf || !leaf->values || token_is(parser->token, "is")) {
        return false;
    }
    int number = value_number(leaf, word);
    /* With a dot, it may also be a subject and its trait. */
    bool is_other = dot ? find_trait(parser->builder->project, NULL, strchr(name, '.') + 1) ||
                              find_trait(parser->builder->project, NULL, name)
                        : !means_nothing_else(parser, word);
    if (number < 0 && is_other) {
        return false;
    }
    if (dot) {
        parser_record(parser, NAME_TRAIT, token.start, (size_t)(dot - name));
    }
    if (number < 0) {
        report_unknown_value(leaf, word, parser_place(parser, token.start + (word - name)),
                             parser->builder->diagnostics);
        parser->failed = true;
    }
    parser_emit(parser, (Step){MIEN_OP_CONSTANT, .constant = (float)number});
    return true;
}
