/* Parses the names in an expression: subjects, their traits, and tests with `is`. */
#include "compiler/expr/parser.h"
#include "compiler/model/behaviour.h"
#include "compiler/source/text.h"

static const struct {
    const char *word;
    mien_subject subject;
} pronouns[] = {
    {"self", MIEN_SELF},
    {"target", MIEN_TARGET},
    {"actor", MIEN_ACTOR},
    {"source", MIEN_SOURCE},
    {"it.actor", MIEN_ITEM_ACTOR},
    {"it.target", MIEN_ITEM_TARGET},
    {"it.source", MIEN_ITEM_SOURCE},
    {"it.item", MIEN_MEMORY_ITEM},
    {"event.item", MIEN_EVENT_ITEM},
    {"it", MIEN_ITEM},
    {"nobody", MIEN_NOBODY},
};

static const struct {
    const char *word;
    mien_opcode opcode;
} event_fields[] = {
    {"amount", MIEN_OP_AMOUNT},
    {"confidence", MIEN_OP_CONFIDENCE},
    {"age", MIEN_OP_AGE},
};

/* If the dotted name starts with the part `word`, gives the rest after the dot, which may be empty.
 * Otherwise gives null. */
static const char *after_word(const char *name, const char *word)
{
    size_t length = strlen(word);
    if (g_ascii_strncasecmp(name, word, length) != 0 || (name[length] && name[length] != '.')) {
        return NULL;
    }
    return name + length + (name[length] == '.');
}

/* If the name starts with a pronoun, fills in `who` and gives the rest. Otherwise gives null. */
static const char *take_pronoun(const char *name, Who *who)
{
    for (size_t i = 0; i < G_N_ELEMENTS(pronouns); i++) {
        const char *rest = after_word(name, pronouns[i].word);
        if (rest) {
            *who = (Who){pronouns[i].subject, NULL};
            return rest;
        }
    }
    return NULL;
}

bool is_pronoun(const char *id)
{
    Who who;
    const char *rest = take_pronoun(id, &who);
    return (rest && !*rest) || same_id(id, "world") || same_id(id, "event");
}

bool is_expression_word(const char *id)
{
    static const char *const words[] = {"character", "thing", "true", "false", "not"};
    bool found = is_pronoun(id);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        found |= same_id(id, words[i]);
    }
    return found;
}

/* A scan has no scenario at hand, so there any id could be a spawn's. */
static bool is_in_cast(const Parser *parser, const char *id)
{
    return parser->names ||
           (parser->context.cast && g_hash_table_contains(parser->context.cast, id));
}

/* The same as take_pronoun, but also takes the id of a character, thing or spawn. */
static const char *take_subject(const Parser *parser, const char *name, Who *who)
{
    const char *rest = take_pronoun(name, who);
    if (rest) {
        return rest;
    }
    char *id = pool_text(parser->builder->pool, name, strcspn(name, "."));
    const Character *character =
        g_hash_table_lookup(parser->builder->project->characters.by_id, id);
    if (!is_in_cast(parser, id) && (!character || character->is_archetype)) {
        return NULL;
    }
    *who = (Who){MIEN_FIRST_NAMED, id};
    return after_word(name, id);
}

static void report_absent(Parser *parser, const char *at, const char *what, const char *advice)
{
    hint(parser_error(parser, at, CODE_NO_TARGET, "there is no %s here", what), "%s", advice);
}

static void check_event(Parser *parser, const char *at, const char *what)
{
    if (!parser->context.has_event) {
        report_absent(parser, at, what, "only a <rule on=\"...\"> has one; an action's is self");
    }
}

void parser_check_subject(Parser *parser, Who who, const char *at)
{
    const Context *context = &parser->context;
    bool is_of_memory =
        (who.subject > MIEN_ITEM && who.subject < MIEN_NOBODY) || who.subject == MIEN_MEMORY_ITEM;
    if (who.subject == MIEN_SELF && context->lacks_self) {
        report_absent(parser, at, "self", "name someone, as in tom.model.trait");
    } else if (who.subject == MIEN_TARGET && !context->has_target) {
        report_absent(parser, at, "target",
                      "give the choice, action or goal target=\"character\" or target=\"thing\"");
    } else if (who.subject == MIEN_ACTOR || who.subject == MIEN_SOURCE) {
        check_event(parser, at, who.subject == MIEN_ACTOR ? "actor" : "source");
    } else if (who.subject == MIEN_EVENT_ITEM) {
        check_event(parser, at, "event");
    } else if (who.subject == MIEN_ITEM && context->item == MIEN_OVER_MEMORIES) {
        hint(parser_error(parser, at, CODE_TYPE, "'it' is a memory here"),
             "a memory has it.actor, it.target, it.item, it.source, it.amount, it.confidence and "
             "it.age");
    } else if (who.subject == MIEN_ITEM && context->item == MIEN_OVER_NOTHING) {
        report_absent(parser, at, "'it'", "use it inside any, count, sum or max, or with each=");
    } else if (is_of_memory && context->item != MIEN_OVER_MEMORIES) {
        report_absent(parser, at, "memory", "use it in an aggregate such as any(memories, ...)");
    }
}

/* Reads a name into the pool. Null after a syntax error. */
static char *take_name(Parser *parser, NameKind kind, const char *expected)
{
    Token token = parser->token;
    if (token.kind != TOKEN_NAME) {
        parser_missing_name(parser, kind, expected);
        return NULL;
    }
    parser->token = token_after(token);
    return pool_text(parser->builder->pool, token.start, token.length);
}

static void record_subject(Parser *parser, Who who, const char *at)
{
    if (who.name) {
        parser_record(parser, NAME_SUBJECT, at, strlen(who.name));
    }
}

static Who resolve_subject(Parser *parser, const char *name, const char *at)
{
    Who who = {MIEN_NOBODY, NULL};
    const char *rest = take_subject(parser, name, &who);
    if (rest && !*rest) {
        record_subject(parser, who, at);
        parser_check_subject(parser, who, at);
    } else if (rest || g_hash_table_contains(parser->builder->project->characters.by_id, name)) {
        hint(parser_error(parser, at, CODE_TYPE, "'%s' is not one character or thing", name),
             "write self, target, actor, it, or the id of a <character> or <thing>");
    } else {
        registry_resolve(parser->builder, &parser->builder->project->characters, name,
                         parser_place(parser, at));
        parser->failed = true;
    }
    return who;
}

Who parse_subject(Parser *parser)
{
    const char *at = parser->token.start;
    const char *name = take_name(parser, NAME_SUBJECT, "someone, such as self or target");
    return name ? resolve_subject(parser, name, at) : (Who){MIEN_NOBODY, NULL};
}

void parser_close_subjects(Parser *parser)
{
    /* A scan takes what is left over for more subjects. A dotted name with no comma before it is
     * more likely a trait, after a missing ')'. */
    while (parser->names) {
        bool follows_comma = parser_accept(parser, ",");
        Token token = parser->token;
        bool is_plain_name = token.kind == TOKEN_NAME && !memchr(token.start, '.', token.length);
        if (token.kind == TOKEN_SIGN || !(follows_comma || is_plain_name)) {
            break;
        }
        parse_subject(parser);
    }
    parser_close_bracket(parser);
}

const char *parse_word(Parser *parser, NameKind kind)
{
    const char *at = parser->token.start;
    const char *word = take_name(parser, kind, "an id or a tag");
    if (!word) {
        return NULL;
    }
    parser_record(parser, kind, at, strlen(word));
    WordUse use = kind == NAME_ENTITY_WORD ? WORD_OF_ENTITIES : WORD_OF_EVENTS;
    if (use == WORD_OF_EVENTS || !is_in_cast(parser, word)) {
        parser->failed |= !check_word(parser->builder, word, use, parser_place(parser, at));
    }
    return word;
}

/* ---- Traits --------------------------------------------------------------------------------- */

static Trait *need_trait(Parser *parser, NameKind kind, const char *id, const char *at)
{
    parser_record(parser, kind, at, strlen(id));
    Trait *trait = find_trait(parser->builder->project, parser->context.scope, id);
    if (!trait) {
        resolve_trait(parser->builder, parser->context.scope, id, parser_place(parser, at));
        parser->failed = true;
    }
    return trait;
}

static void report_scope(Parser *parser, const Trait *trait, const char *at)
{
    static const char *const owners[] = {"characters", "things", "ties", "the world"};
    static const char *const ways[] = {"self.", "target.", "tie(self, target).", "world."};
    hint(parser_error(parser, at, CODE_WRONG_SCOPE, "%s is a trait of %s", trait->named.id,
                      owners[trait->model->scope]),
         "write something like %s%s", ways[trait->model->scope], trait->named.id);
}

/* Writes the code that reads a trait, and checks its scope. `who` is null if the name had no
 * subject. */
static Type emit_load(Parser *parser, Trait *trait, const Who *who, const char *at)
{
    Step step = {MIEN_OP_LOAD, who ? *who : (Who){MIEN_SELF, NULL}, .trait = trait};
    parser_emit(parser, step);
    if (!trait) {
        return TYPE_UNKNOWN;
    }
    Step *load = &g_array_index(parser->steps, Step, parser->steps->len - 1);
    mien_scope scope = trait->model->scope;
    if (scope == MIEN_OF_WORLD) {
        load->who = (Who){MIEN_NOBODY, NULL};
    } else if (step.who.subject == MIEN_NOBODY ||
               (scope == MIEN_OF_TIES && (who || !parser->context.is_for_tie))) {
        report_scope(parser, trait, at);
    } else {
        load->other.subject = scope == MIEN_OF_TIES ? MIEN_TARGET : MIEN_SELF;
        parser_check_subject(parser, step.who, at);
    }
    return TYPE_NUMBER;
}

static bool emit_event_field(Parser *parser, const char *name, const char *at)
{
    const char *of_event = after_word(name, "event");
    bool is_memory = parser->context.item == MIEN_OVER_MEMORIES;
    const char *field = of_event || !is_memory ? of_event : after_word(name, "it");
    for (size_t i = 0; field && i < G_N_ELEMENTS(event_fields); i++) {
        if (same_id(field, event_fields[i].word)) {
            Who who = {of_event ? MIEN_SELF : MIEN_ITEM, NULL};
            parser_emit(parser, (Step){event_fields[i].opcode, who, .number = 0});
            if (of_event) {
                check_event(parser, at, "event");
            }
            return true;
        }
    }
    return false;
}

/* A scan has no scenario's tallies at hand. It takes `a.b` for one, since a subject's trait would
 * have three parts, except inside a model. */
static bool looks_like_input(const Parser *parser, const char *name)
{
    const char *dot = strchr(name, '.');
    if (!dot || strchr(dot + 1, '.')) {
        return false;
    }
    g_autofree char *first = g_strndup(name, (size_t)(dot - name));
    return !is_pronoun(first) &&
           !(parser->context.scope &&
             g_hash_table_contains(parser->builder->project->characters.by_id, first));
}

/* An input is a value that the playtest supplies, such as `fights.count`. */
static bool emit_input(Parser *parser, const char *name, const char *at)
{
    if (parser->names && looks_like_input(parser, name)) {
        parser_record(parser, NAME_TALLY, at, strcspn(name, "."));
        parser_emit(parser, (Step){.opcode = MIEN_OP_INPUT});
        return true;
    }
    GHashTable *inputs = parser->context.inputs;
    guint entry = inputs ? GPOINTER_TO_UINT(g_hash_table_lookup(inputs, name)) : 0;
    if (entry) {
        parser_emit(parser, (Step){MIEN_OP_INPUT, .number = entry - 1});
    }
    return entry != 0;
}

/* ---- Is ------------------------------------------------------------------------------------- */

/* Reads what follows `is` or `is not` into the step. */
static void parse_identity(Parser *parser, Step *step)
{
    Token token = parser->token;
    g_autofree char *name = g_strndup(token.start, token.length);
    const char *rest = take_pronoun(name, &step->other);
    if (token_is(token, "character") || token_is(token, "thing")) {
        step->opcode = MIEN_OP_IS_SORT;
        step->number = token_is(token, "thing") ? MIEN_SORT_THING : MIEN_SORT_CHARACTER;
        parser->token = token_after(token);
    } else if (rest && !*rest) {
        step->opcode = MIEN_OP_SAME;
        step->other = parse_subject(parser);
    } else {
        step->opcode = MIEN_OP_IS;
        step->word = parse_word(parser, NAME_ENTITY_WORD);
    }
}

static Type finish_test(Parser *parser, Step step, bool negated)
{
    parser_emit(parser, step);
    if (negated) {
        parser_emit(parser, (Step){.opcode = MIEN_OP_NOT});
    }
    return TYPE_CONDITION;
}

static Type parse_is(Parser *parser, const char *name, const char *at)
{
    bool negated = parser_accept(parser, "not");
    bool is_memory = same_id(name, "it") && parser->context.item == MIEN_OVER_MEMORIES;
    Step step = {MIEN_OP_EVENT_IS, {is_memory ? MIEN_ITEM : MIEN_SELF, NULL}, .number = 0};
    if (is_memory || same_id(name, "event")) {
        const char *word_at = parser->token.start;
        step.word = parse_word(parser, NAME_EVENT_WORD);
        if (!is_memory) {
            check_event(parser, at, "event");
        } else if (step.word) {
            check_remembered(parser->builder, step.word, parser_place(parser, word_at));
        }
    } else if (!parser->names &&
               find_trait(parser->builder->project, parser->context.scope, name)) {
        hint(parser_error(parser, at, CODE_TYPE, "'is' needs someone, and '%s' is a trait", name),
             "compare a trait with above, below or ==, or give it named 'values'");
        parser_give_up(parser);
    } else {
        step.who = resolve_subject(parser, name, at);
        parse_identity(parser, &step);
    }
    return finish_test(parser, step, negated);
}

Type parse_name(Parser *parser, Token token)
{
    g_autofree char *name = g_strndup(token.start, token.length);
    if (parse_named_value(parser, token, name)) {
        return TYPE_NUMBER;
    }
    if (token_is(parser->token, "is") &&
        !named_leaf_in(parser->builder->project, parser->context.scope, name)) {
        parser_accept(parser, "is");
        return parse_is(parser, name, token.start);
    }
    Trait *trait = find_trait(parser->builder->project, parser->context.scope, name);
    if (trait) {
        parser_record(parser, NAME_TRAIT, token.start, token.length);
        return emit_load(parser, trait, NULL, token.start);
    }
    if (same_id(name, "true") || same_id(name, "false")) {
        parser_emit(parser, (Step){MIEN_OP_CONSTANT, .constant = same_id(name, "true")});
        return TYPE_CONDITION;
    }
    if (emit_input(parser, name, token.start) || emit_event_field(parser, name, token.start)) {
        return TYPE_NUMBER;
    }
    Who who = {MIEN_NOBODY, NULL};
    const char *id = after_word(name, "world");
    id = id ? id : take_subject(parser, name, &who);
    record_subject(parser, who, token.start);
    if (id && !*id) {
        hint(parser_error(parser, token.start, CODE_TYPE, "'%s' has no value of its own", name),
             "read one of its traits, as in %s.model.trait, or test it with 'is'", name);
        return emit_load(parser, NULL, NULL, token.start);
    }
    id = id ? id : name;
    return emit_load(parser, need_trait(parser, NAME_TRAIT, id, token.start + (id - name)), &who,
                     token.start);
}

Type parse_role_test(Parser *parser, Step step)
{
    bool negated = parser_accept(parser, "not");
    const char *at = parser->token.start;
    const char *name = take_name(parser, NAME_ROLE, "a role");
    if (!name) {
        return TYPE_UNKNOWN;
    }
    parser_record(parser, NAME_ROLE, at, strlen(name));
    step.role = registry_resolve(parser->builder, &parser->builder->project->roles, name,
                                 parser_place(parser, at));
    parser->failed |= !step.role;
    return finish_test(parser, step, negated);
}

Type parse_tie(Parser *parser)
{
    Step step = {MIEN_OP_TIED, parse_subject(parser), .number = MIEN_NONE};
    parser_expect(parser, ",");
    step.other = parse_subject(parser);
    parser_close_subjects(parser);
    if (parser_accept(parser, "is")) {
        return parse_role_test(parser, step);
    }
    if (!parser_accept(parser, ".")) {
        parser_syntax_error(parser, "'.model.trait' or 'is' and a role");
        return TYPE_UNKNOWN;
    }
    const char *at = parser->token.start;
    const char *name = take_name(parser, NAME_TIE_TRAIT, "a trait of ties");
    step.opcode = MIEN_OP_LOAD;
    step.trait = name ? need_trait(parser, NAME_TIE_TRAIT, name, at) : NULL;
    if (step.trait && step.trait->model->scope != MIEN_OF_TIES) {
        report_scope(parser, step.trait, at);
    }
    parser_emit(parser, step);
    return step.trait ? TYPE_NUMBER : TYPE_UNKNOWN;
}
