/* Colours an expression from the compiler's tokens and the names that its parser records. */
#include "editor/model/advice/colours.h"

#include "compiler/edit/references.h"
#include "compiler/expr/lexer.h"
#include "compiler/expr/syntax.h"

static void add(GArray *stretches, const SyntaxTree *tree, Hue hue, const char *start,
                const char *end)
{
    if (end > start) {
        Coloured stretch = {hue, (guint)(start - tree->text), (guint)(end - tree->text)};
        g_array_append_val(stretches, stretch);
    }
}

/* A scan takes a name that it does not know for a scenario's spawn or tally. */
static Hue hue_of_name(const Name *name, bool in_scenario)
{
    bool is_trait = name->kind == NAME_TRAIT || name->kind == NAME_TIE_TRAIT;
    bool is_of_scenario = name->kind == NAME_SUBJECT || name->kind == NAME_TALLY;
    if (!name->named && (is_trait || (is_of_scenario && !in_scenario))) {
        return HUE_UNKNOWN;
    }
    return is_trait ? HUE_TRAIT : name->kind == NAME_SUBJECT ? HUE_SUBJECT : HUE_NAME;
}

static void add_word(GArray *stretches, const SyntaxTree *tree, Token token, bool in_scenario)
{
    const char *at = token.start;
    const char *end = token.start + token.length;
    for (const Name *name = syntax_name_in(tree, at, end); name && name->length > 0;
         name = syntax_name_in(tree, at, end)) {
        add(stretches, tree, HUE_SUBJECT, at, name->start);
        at = name->kind == NAME_TALLY ? end : name->start + name->length;
        add(stretches, tree, hue_of_name(name, in_scenario), name->start, at);
    }
    g_autofree char *first = g_strndup(token.start, MIN(strcspn(token.start, "."), token.length));
    Hue rest = is_pronoun(first) ? HUE_SUBJECT : HUE_KEYWORD;
    add(stretches, tree, at > token.start ? HUE_NAME : rest, at, end);
}

GArray *colour_expression(const Project *project, const Node *node, const char *text)
{
    GArray *stretches = g_array_new(false, false, sizeof(Coloured));
    const Node *definition = node_definition(node);
    g_autoptr(SyntaxTree) tree =
        syntax_tree_new(project, node ? scope_of_node(project, node) : NULL, node, text);
    for (Token token = token_at(text); token.kind != TOKEN_END; token = token_after(token)) {
        if (token.kind == TOKEN_NUMBER) {
            add(stretches, tree, HUE_NUMBER, token.start, token.start + token.length);
        } else if (token.kind == TOKEN_NAME) {
            add_word(stretches, tree, token,
                     definition && (definition->element == ELEMENT_SCENARIO ||
                                    definition->element == ELEMENT_POLICY));
        }
    }
    return stretches;
}
