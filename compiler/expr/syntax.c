/* Builds a syntax tree from the operands that the parser reports, innermost first. */
#include "compiler/expr/parser.h"

static void syntax_free(Syntax *syntax)
{
    /* The operands are spliced in ahead of the siblings, so a long sum needs no recursion. */
    while (syntax) {
        Syntax *first = syntax->operand;
        if (first) {
            syntax->operand = first->next;
            first->next = syntax;
            syntax = first;
        } else {
            Syntax *next = syntax->next;
            g_free(syntax);
            syntax = next;
        }
    }
}

static SyntaxKind kind_of(const Syntax *syntax)
{
    Token first = token_at(syntax->start);
    if (syntax->opcode != MIEN_OP_CONSTANT) {
        return SYNTAX_BINARY;
    }
    if (first.kind == TOKEN_NUMBER) {
        return SYNTAX_NUMBER;
    }
    if (token_is(first, "(")) {
        return SYNTAX_BRACKETS;
    }
    if (first.kind == TOKEN_SIGN || token_is(first, "not")) {
        bool is_signed = first.kind == TOKEN_SIGN && token_after(first).kind == TOKEN_NUMBER;
        return is_signed ? SYNTAX_NUMBER : SYNTAX_PREFIX;
    }
    return token_is(token_after(first), "(") ? SYNTAX_CALL : SYNTAX_NAME;
}

void parser_record_operand(Parser *parser, Operand operand, mien_opcode opcode)
{
    if (!parser->names) {
        return;
    }
    Syntax *syntax = g_new(Syntax, 1);
    *syntax =
        (Syntax){.start = operand.start,
                 .end = parser->syntax ? MAX(parser->syntax->end, operand.start) : operand.start,
                 .is_condition = operand.type == TYPE_CONDITION,
                 .opcode = opcode};
    for (Token token = token_at(syntax->end); token.start < parser->token.start;
         token = token_after(token)) {
        syntax->end = token.start + token.length;
    }
    while (parser->syntax && parser->syntax->start >= syntax->start) {
        Syntax *inner = parser->syntax;
        parser->syntax = inner->next;
        inner->next = syntax->operand;
        syntax->operand = inner;
    }
    syntax->kind = kind_of(syntax);
    syntax->next = parser->syntax;
    parser->syntax = syntax;
}

SyntaxTree *parser_take_tree(Parser *parser)
{
    const char *text = parser->attribute->text;
    SyntaxTree *tree = g_new(SyntaxTree, 1);
    *tree = (SyntaxTree){text, g_steal_pointer(&parser->syntax), parser->names};
    if (parser->is_malformed) {
        g_clear_pointer(&tree->root, syntax_free);
    } else if (!tree->root) {
        /* A number on its own is read without the grammar. */
        tree->root = g_new(Syntax, 1);
        *tree->root = (Syntax){SYNTAX_NUMBER, text, .end = strchr(text, '\0')};
    }
    return tree;
}

void syntax_tree_free(SyntaxTree *tree)
{
    syntax_free(tree->root);
    g_array_unref(tree->names);
    g_free(tree);
}

const Name *syntax_name_in(const SyntaxTree *tree, const char *start, const char *end)
{
    for (guint i = 0; i < tree->names->len; i++) {
        const Name *name = &g_array_index(tree->names, Name, i);
        if (name->start >= start && name->start < end) {
            return name;
        }
    }
    return NULL;
}
