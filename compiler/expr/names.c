/* Runs the parser to record names, with no effect on the project. */
#include "compiler/expr/parser.h"
#include "compiler/source/text.h"

static const Named *find_named(const Parser *parser, NameKind kind, const char *id)
{
    const Project *project = parser->builder->project;
    switch (kind) {
    case NAME_TRAIT:
    case NAME_TIE_TRAIT:
        return (const Named *)find_trait(project, parser->context.scope, id);
    case NAME_SUBJECT:
    case NAME_ENTITY_WORD:
        return g_hash_table_lookup(project->characters.by_id, id);
    case NAME_EVENT_WORD:
    case NAME_ACTION_WORD:
        return g_hash_table_lookup(project->events.by_id, id);
    case NAME_ROLE:
        return g_hash_table_lookup(project->roles.by_id, id);
    case NAME_STATUS:
        return g_hash_table_lookup(project->statuses.by_id, id);
    case NAME_CHOICE:
        return g_hash_table_lookup(project->choices.by_id, id);
    case NAME_OPTION:
        return (const Named *)find_option(project, id);
    case NAME_TALLY:
    case NAME_COLLECTION:
        break;
    }
    return NULL;
}

void parser_record(Parser *parser, NameKind kind, const char *start, size_t length)
{
    if (parser->names) {
        g_autofree char *id = g_strndup(start, length);
        Name name = {kind, start, length, find_named(parser, kind, id), parser->context.values};
        g_array_append_val(parser->names, name);
    }
}

const Trait *values_expected(const Project *project, const Model *scope, const Node *node,
                             Field field)
{
    if (node && field == FIELD_ASSIGN) {
        const char *to = node_text(node->target, FIELD_EFFECT_TO, "");
        return named_leaf_in(project, scope, node_text(node, FIELD_EFFECT_TO, to));
    }
    if (field == FIELD_START || field == FIELD_VALUE || field == FIELD_CANDIDATE_VALUE) {
        const char *id =
            node_text(node, FIELD_ID, node_text(node ? node->target : NULL, FIELD_TRAIT, ""));
        return named_leaf_in(project, scope, node_text(node, FIELD_TRAIT, id));
    }
    return NULL;
}

static Field field_with_text(const Node *node, const char *text)
{
    for (uint32_t i = 0; node && i < node->attribute_count; i++) {
        if (strcmp(node->attributes[i].text, text) == 0) {
            return node->attributes[i].field;
        }
    }
    return FIELD_END;
}

/* Reads what the grammar left over: the text after a stray ')', or past the limit of nesting. */
static void scan_to_end(Parser *parser)
{
    while (parser->token.kind != TOKEN_END || parser->too_deep_at) {
        if (parser->too_deep_at) {
            parser->token = token_at(g_steal_pointer(&parser->too_deep_at));
            parser->lost = false;
        }
        parser_accept(parser, ")");
        parser_recover(parser);
    }
}

static SyntaxTree *scan(const Project *project, const Model *scope, const Node *node,
                        const char *text, bool is_subject)
{
    /* The parser sees the project's definitions, but its code and its errors are thrown away. The
     * errors are placed in an empty file and get no suggestions, which makes them cheap. */
    g_auto(Builder) trial;
    builder_init_trial(&trial, project);
    g_autoptr(Source) nowhere = source_new("");
    trial.diagnostics->suggestion_work = UINT64_MAX;
    Node holder = {.source = nowhere};
    Attribute attribute = {&holder, text, .field = FIELD_THAT};

    bool it_is_memory = same_id(node_text(node, FIELD_EACH, ""), "memories");
    Context context = {scope, .has_target = true, .has_event = true,
                       .item = it_is_memory ? MIEN_OVER_MEMORIES : MIEN_OVER_TIES};
    context.values = values_expected(project, scope, node, field_with_text(node, text));
    g_auto(Parser) parser;
    parser_init(&parser, &trial, &attribute, context);
    parser.names = g_array_new(false, false, sizeof(Name));
    if (is_subject) {
        Who ends[2];
        parse_holder(&parser, &ends[0], &ends[1]);
    } else {
        parse_whole(&parser);
    }
    scan_to_end(&parser);
    return parser_take_tree(&parser);
}

static GArray *names_of(SyntaxTree *tree)
{
    GArray *names = g_array_ref(tree->names);
    syntax_tree_free(tree);
    return names;
}

SyntaxTree *syntax_tree_new(const Project *project, const Model *scope, const Node *node,
                            const char *text)
{
    return scan(project, scope, node, text, false);
}

GArray *expression_names(const Project *project, const Model *scope, const Node *node,
                         const char *text)
{
    return names_of(scan(project, scope, node, text, false));
}

GArray *attribute_names(const Project *project, const Model *scope, const Attribute *attribute)
{
    /* start="rest" is a keyword, even in a model that has a trait called rest. */
    if (attribute->field == FIELD_START && same_id(attribute->text, "rest")) {
        return g_array_new(false, false, sizeof(Name));
    }
    return names_of(scan(project, scope, attribute->node, attribute->text,
                         field_spec(attribute->field)->type == VALUE_SUBJECT));
}
