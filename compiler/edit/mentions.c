#include "compiler/edit/mentions.h"

#include "compiler/expr/lexer.h"
#include "compiler/source/text.h"

/* Longer ones first, as a name is tried against each in turn. */
static const char *const pronouns[] = {"it.actor", "it.target", "it.source", "it",
                                       "self",     "target",    "actor",     "source",
                                       "nobody",   "world",     "event",     NULL};
static const char *const sorts[] = {"character", "thing", NULL};
static const char *const literals[] = {"true", "false", "not", NULL};
static const char *const questions[] = {"tie",  "tied",  "distance", "sees",
                                        "busy", "users", "doing",    NULL};
static const char *const aggregates[] = {"any", "count", "sum", "max", NULL};

typedef struct Scan {
    const Project *project;
    const Model *scope;
    Token token;
    GArray *over_memories; /* of bool: outside all brackets, and then inside each open one */
    GArray *found;
} Scan;

static bool is_one_of(Token token, const char *const *words)
{
    while (*words && !token_is(token, *words)) {
        words++;
    }
    return *words != NULL;
}

bool is_pronoun(const char *id)
{
    return is_one_of((Token){TOKEN_NAME, id, strlen(id), 0}, pronouns);
}

bool is_expression_word(const char *id)
{
    Token token = {TOKEN_NAME, id, strlen(id), 0};
    return is_pronoun(id) || is_one_of(token, sorts) || is_one_of(token, literals);
}

static Token take(Scan *scan)
{
    Token token = scan->token;
    scan->token = token_after(token);
    return token;
}

static bool accept(Scan *scan, const char *spelling)
{
    bool matches = token_is(scan->token, spelling);
    if (matches) {
        take(scan);
    }
    return matches;
}

static void mention(Scan *scan, MentionKind kind, const char *start, size_t length)
{
    Mention found = {kind, start, length};
    g_array_append_val(scan->found, found);
}

static void mention_entity(Scan *scan, MentionKind kind, Token name)
{
    bool is_sort = kind == MENTION_WORD && is_one_of(name, sorts);
    if (name.kind == TOKEN_NAME && !is_sort && !is_one_of(name, pronouns)) {
        mention(scan, kind, name.start, name.length);
    }
}

static bool is_over_memories(const Scan *scan)
{
    return g_array_index(scan->over_memories, bool, scan->over_memories->len - 1);
}

static void open_bracket(Scan *scan, bool over_memories)
{
    g_array_append_val(scan->over_memories, over_memories);
}

/* The length of the pronoun and dot that a name starts with, or zero. */
static size_t pronoun_length(const char *name)
{
    for (const char *const *pronoun = pronouns; *pronoun; pronoun++) {
        size_t length = strlen(*pronoun);
        if (g_ascii_strncasecmp(name, *pronoun, length) == 0 && name[length] == '.') {
            return length + 1;
        }
    }
    return 0;
}

/* A trait, perhaps after a subject. */
static void scan_value(Scan *scan, Token token)
{
    g_autofree char *name = g_strndup(token.start, token.length);
    const char *dot = strchr(name, '.');
    bool has_subject = dot && !find_trait(scan->project, scan->scope, name);
    size_t skip = has_subject ? pronoun_length(name) : 0;
    if (has_subject && skip == 0) {
        g_autofree char *first = g_strndup(name, (size_t)(dot - name));
        /* With just two parts and no model around it, this is a tally's measure or a slip. */
        if (!strchr(dot + 1, '.') &&
            !(scan->scope && g_hash_table_contains(scan->project->characters.by_id, first))) {
            mention(scan, MENTION_TALLY, token.start, strlen(first));
            return;
        }
        mention(scan, MENTION_SUBJECT, token.start, strlen(first));
        skip = strlen(first) + 1;
    }
    mention(scan, MENTION_TRAIT, token.start + skip, token.length - skip);
}

/* What follows `is` is an event's id if what comes before it is an event or a memory. */
static void scan_test(Scan *scan, Token subject)
{
    accept(scan, "not");
    Token word = take(scan);
    if (!token_is(subject, "event") && !(token_is(subject, "it") && is_over_memories(scan))) {
        mention_entity(scan, MENTION_SUBJECT, subject);
        mention_entity(scan, MENTION_WORD, word);
    } else {
        mention(scan, MENTION_EVENT_FIELD, word.start, word.length);
    }
}

/* Every argument is someone, but for the action in `doing`. */
static void scan_question(Scan *scan, Token name)
{
    for (int place = 0; scan->token.kind == TOKEN_NAME; place++) {
        Token argument = take(scan);
        if (place != 1 || !token_is(name, "doing")) {
            mention_entity(scan, MENTION_SUBJECT, argument);
        } else {
            mention(scan, MENTION_EVENT_FIELD, argument.start, argument.length);
        }
        accept(scan, ",");
    }
    accept(scan, ")");
    if (accept(scan, "is")) {
        accept(scan, "not");
        Token role = take(scan);
        mention(scan, MENTION_ROLE, role.start, role.length);
    } else if (accept(scan, ".")) {
        Token trait = take(scan);
        mention(scan, MENTION_TRAIT, trait.start, trait.length);
    }
}

/* All but the last part of the argument names a choice. */
static void scan_score(Scan *scan)
{
    Token option = take(scan);
    const char *dot = g_strrstr_len(option.start, (gssize)option.length, ".");
    if (dot) {
        mention(scan, MENTION_CHOICE, option.start, (size_t)(dot - option.start));
        mention(scan, MENTION_OPTION, option.start, option.length);
    }
    accept(scan, ")");
}

/* After the call's bracket. Gives whether an operand is still wanted. */
static bool scan_call(Scan *scan, Token name)
{
    if (is_one_of(name, questions)) {
        scan_question(scan, name);
        return false;
    }
    if (token_is(name, "score")) {
        scan_score(scan);
        return false;
    }
    Token next = token_after(scan->token);
    bool is_aggregate = is_one_of(name, aggregates) &&
                        is_one_of(scan->token, field_spec(FIELD_EACH)->keywords) &&
                        (token_is(next, ",") || token_is(next, ")"));
    open_bracket(scan, is_aggregate ? token_is(take(scan), "memories") : is_over_memories(scan));
    return !is_aggregate;
}

/* Reads on from one token, and gives whether an operand is then wanted. No word is reserved, so
 * only its place tells a name from an operator. */
static bool scan_step(Scan *scan, bool wants_operand)
{
    Token token = take(scan);
    if (token_is(token, "(")) {
        open_bracket(scan, is_over_memories(scan));
    } else if (token_is(token, ")")) {
        g_array_set_size(scan->over_memories, MAX(scan->over_memories->len - 1, 1));
        return false;
    }
    if (token.kind != TOKEN_NAME) {
        return token.kind == TOKEN_SIGN;
    }
    bool is_dotted = memchr(token.start, '.', token.length) != NULL;
    if (token_is(token, "not") || (!wants_operand && !is_dotted)) {
        return !token_is(token, "at");
    }
    if (accept(scan, "(")) {
        return scan_call(scan, token);
    }
    if (accept(scan, "is")) {
        scan_test(scan, token);
    } else {
        scan_value(scan, token);
    }
    return false;
}

GArray *find_mentions(const Project *project, const Model *scope, const Attribute *attribute)
{
    g_autoptr(GArray) over_memories = g_array_new(false, false, sizeof(bool));
    Scan scan = {project, scope, token_at(attribute->text), over_memories,
                 g_array_new(false, false, sizeof(Mention))};
    if (field_spec(attribute->field)->type == VALUE_SUBJECT) {
        mention_entity(&scan, MENTION_SUBJECT, scan.token);
    } else if (attribute->field != FIELD_START || !same_id(attribute->text, "rest")) {
        open_bracket(&scan, same_id(node_text(attribute->node, FIELD_EACH, ""), "memories"));
        for (bool wants_operand = true; scan.token.kind != TOKEN_END;) {
            wants_operand = scan_step(&scan, wants_operand);
        }
    }
    return scan.found;
}
