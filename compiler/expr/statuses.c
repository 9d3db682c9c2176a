/* Compiles has(), stacks() and strength(), and the names of what can hold a status. A status's
 * condition is copied into each expression that asks about it, so it is never out of date. */
#include "compiler/expr/parser.h"

/* Conditions that ask about one another can double in length at each step. */
enum { MOST_COPIED_STEPS = 10000 };

Context context_of_holder(mien_scope scope, Wanted wanted)
{
    bool is_for_tie = scope == MIEN_OF_TIES;
    return (Context){.has_target = is_for_tie, .wanted = wanted, .is_for_tie = is_for_tie};
}

const Expression *status_condition(Builder *builder, Status *status)
{
    if (status->has_condition && !status->condition) {
        status->is_being_read = true;
        status->condition =
            expression_compile(builder, node_attribute(status->named.node, FIELD_WHILE),
                               context_of_holder(status->scope, WANT_CONDITION));
        status->is_being_read = false;
    }
    return status->condition;
}

/* ---- Holders -------------------------------------------------------------------------------- */

bool parse_holder(Parser *parser, Who *who, Who *other)
{
    bool is_tie = token_is(parser->token, "tie") && token_is(token_after(parser->token), "(");
    if (is_tie) {
        parser->token = token_after(token_after(parser->token));
    }
    *who = parse_subject(parser);
    *other = (Who){MIEN_NOBODY, NULL};
    if (is_tie) {
        parser_expect(parser, ",");
        *other = parse_subject(parser);
        parser_close_subjects(parser);
    }
    return is_tie;
}

static void check_holder(Parser *parser, const Status *status, bool is_tie, const char *at)
{
    if (status && !parser->failed && is_tie != (status->scope == MIEN_OF_TIES)) {
        hint(parser_error(parser, at, CODE_WRONG_SCOPE, "'%s' is a status of %ss", status->named.id,
                          scope_name(status->scope)),
             "%s",
             is_tie ? "name one character or thing, or give the status scope=\"tie\""
                    : "name both ends, as in tie(self, target)");
    }
}

bool holder_compile(Builder *builder, const Attribute *attribute, Context context,
                    const Status *status, Who *who, Who *other)
{
    if (attribute->invalid) {
        return false;
    }
    g_auto(Parser) parser;
    parser_init(&parser, builder, attribute, context);
    bool is_tie = parse_holder(&parser, who, other);
    if (parser.token.kind != TOKEN_END) {
        parser_syntax_error(&parser, "nothing more");
    }
    check_holder(&parser, status, is_tie, attribute->text);
    return !parser.failed;
}

/* ---- Conditions ----------------------------------------------------------------------------- */

static Who in_place_of(Who who, const Step *query)
{
    if (who.subject == MIEN_SELF) {
        return query->who;
    }
    return who.subject == MIEN_TARGET ? query->other : who;
}

/* An aggregate always runs over self's collection, so it cannot be pointed at anyone else. False if
 * there is one. */
static bool copy_for_others(Parser *parser, const Expression *condition, const Step *query)
{
    for (uint32_t i = 0; i < condition->count; i++) {
        Step step = condition->steps[i];
        if (step.body) {
            return false;
        }
        if (step.trait || mien_class_of(step.opcode) == MIEN_CLASS_QUERY) {
            step.who = in_place_of(step.who, query);
            bool has_other = !step.trait || step.trait->model->scope == MIEN_OF_TIES;
            step.other = has_other ? in_place_of(step.other, query) : step.other;
        }
        step.sides[0] = step.opcode == MIEN_OP_MIN ? NULL : step.sides[0];
        parser_emit(parser, step);
    }
    return true;
}

static void emit_condition(Parser *parser, Status *status, const Step *query, const char *at)
{
    if (status->is_being_read) {
        hint(parser_error(parser, at, CODE_CYCLE, "the condition of '%s' comes back to itself",
                          status->named.id),
             "let a <rule when=\"...\"> apply one of the statuses instead");
        return;
    }
    const Expression *condition = status_condition(parser->builder, status);
    bool is_own = query->who.subject == MIEN_SELF &&
                  (status->scope != MIEN_OF_TIES || query->other.subject == MIEN_TARGET);
    if (!condition) {
        parser->failed = true;
    } else if (parser->steps->len + condition->count > MOST_COPIED_STEPS) {
        report_limit(parser->builder->diagnostics, parser_place(parser, at),
                     "this expression, with the conditions of its statuses,", MOST_COPIED_STEPS,
                     "operations");
        parser_give_up(parser);
    } else if (is_own) {
        g_array_append_vals(parser->steps, condition->steps, condition->count);
    } else if (!copy_for_others(parser, condition, query)) {
        hint(parser_error(parser, at, CODE_MISPLACED,
                          "the condition of '%s' has an aggregate, so only self can be asked",
                          status->named.id),
             "move the aggregate into a formula, and read that in 'while'");
    }
}

void parse_status_query(Parser *parser, mien_opcode opcode)
{
    Step step = {.opcode = opcode};
    const char *holder = parser->token.start;
    bool is_tie = parse_holder(parser, &step.who, &step.other);
    parser_expect(parser, ",");
    Token name = parser->token;
    Status *status = NULL;
    if (name.kind == TOKEN_NAME) {
        g_autofree char *id = g_strndup(name.start, name.length);
        parser->token = token_after(name);
        parser_record(parser, NAME_STATUS, name.start, name.length);
        status = registry_resolve(parser->builder, &parser->builder->project->statuses, id,
                                  parser_place(parser, name.start));
    } else {
        parser_missing_name(parser, NAME_STATUS, "a status");
    }
    parser->failed |= !status;
    check_holder(parser, status, is_tie, holder);
    uint32_t before = parser->steps->len;
    if (status && status->has_condition && !parser->failed && !parser->names) {
        emit_condition(parser, status, &step, name.start);
    }
    if (parser->steps->len == before) {
        step.status = (Named *)status;
        parser_emit(parser, step);
    }
}
