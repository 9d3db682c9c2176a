/* Compiles score(choice.option), which lets an action or a rule use a choice. The option's code is
 * copied into the expression, so the runtime needs no operation for it. */
#include "compiler/expr/parser.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

/* Whether the node is compiled before the choices are complete. Traits, statuses and a policy's
 * inputs are, because choices read them, and so are the options themselves. */
static bool comes_too_early(const Node *node)
{
    while (node && node->element != ELEMENT_MODEL && node->element != ELEMENT_CHOICE &&
           node->element != ELEMENT_INPUT && node->element != ELEMENT_STATUS) {
        node = node->parent;
    }
    return node != NULL;
}

const Option *find_option(const Project *project, const char *id)
{
    const char *dot = strrchr(id, '.');
    g_autofree char *choice_id = g_strndup(id, dot ? (size_t)(dot - id) : 0);
    const Choice *choice = g_hash_table_lookup(project->choices.by_id, choice_id);
    for (guint i = 0; choice && i < choice->options->len; i++) {
        const Option *option = choice->options->pdata[i];
        if (option->named.id && same_id(option->named.id, id)) {
            return option;
        }
    }
    return NULL;
}

static const Option *resolve_option(Parser *parser, Token name)
{
    g_autofree char *id = g_strndup(name.start, name.length);
    const Option *found = find_option(parser->builder->project, id);
    if (found) {
        return found;
    }
    Suggestion suggestion = {.wanted = id};
    FOR_EACH (const Choice, choice, parser->builder->project->choices.list) {
        FOR_EACH (const Option, option, choice->options) {
            if (option->named.id) {
                suggestion_offer(&suggestion, option->named.id);
            }
        }
    }
    hint_suggestion(
        parser_error(parser, name.start, CODE_UNKNOWN_NAME, "there is no option '%s'", id),
        &suggestion, "write the choice's id and then the option's, as in score(greeting.cheer)");
    return NULL;
}

/* Multiplies the option's weight by each criterion. A requirement counts as 1 or 0. */
static void emit_score(Parser *parser, const Option *option)
{
    float weight = (float)node_number(option->named.node, FIELD_OPTION_WEIGHT);
    parser_emit(parser, (Step){MIEN_OP_CONSTANT, .constant = weight});
    for (guint i = 0; i < option->criteria->len; i++) {
        const Criterion *criterion = &g_array_index(option->criteria, Criterion, i);
        g_array_append_vals(parser->steps, criterion->expression->steps,
                            criterion->expression->count);
        if (criterion->curve) {
            parser_emit(parser, (Step){MIEN_OP_CURVE, .curve = criterion->curve});
        }
        parser_emit(parser, (Step){.opcode = MIEN_OP_MULTIPLY});
    }
}

static void record_option(Parser *parser, Token name)
{
    const char *dot = g_strrstr_len(name.start, (gssize)name.length, ".");
    if (dot) {
        parser_record(parser, NAME_CHOICE, name.start, (size_t)(dot - name.start));
        parser_record(parser, NAME_OPTION, name.start, name.length);
    }
    parser_emit(parser, (Step){.opcode = MIEN_OP_CONSTANT});
}

void parse_score(Parser *parser)
{
    Token name = parser->token;
    if (name.kind != TOKEN_NAME) {
        parser_missing_name(parser, NAME_OPTION, "a choice's option");
        return;
    }
    parser->token = token_after(name);
    if (parser->names) {
        record_option(parser, name);
        return;
    }
    if (comes_too_early(parser->attribute->node)) {
        hint(parser_error(parser, name.start, CODE_MISPLACED,
                          "a trait, a status, a choice or an input cannot read a score"),
             "use it in an action, a goal, a routine, a rule or a scenario");
        return;
    }
    const Option *option = resolve_option(parser, name);
    if (!option) {
        return;
    }
    parser_check_subject(parser, (Who){MIEN_SELF, NULL}, name.start);
    if (node_written(option->named.node->parent, FIELD_TARGET)) {
        parser_check_subject(parser, (Who){MIEN_TARGET, NULL}, name.start);
    }
    emit_score(parser, option);
}
