/* An expression as a tree of stretches of its own text, for an editor that shows it in words.
 *
 * The tree is recorded by the compiler's parser during a scan (see names.h). It keeps no text of
 * its own, so replacing one stretch leaves every other byte as the author wrote it. */
#ifndef COMPILER_EXPR_SYNTAX_H
#define COMPILER_EXPR_SYNTAX_H

#include "compiler/expr/names.h"

typedef enum SyntaxKind {
    SYNTAX_NUMBER, /* with its sign, if it has one */
    SYNTAX_NAME,   /* a trait, a value such as event.amount, or a test with `is` */
    SYNTAX_CALL,   /* its operands are those of its arguments that are expressions */
    SYNTAX_BRACKETS,
    SYNTAX_PREFIX, /* `not`, or a sign */
    SYNTAX_BINARY
} SyntaxKind;

typedef struct Syntax {
    SyntaxKind kind;
    const char *start;
    const char *end;
    bool is_condition;
    mien_opcode opcode;     /* of a binary operator; `and` is MIEN_OP_MIN, and `or` MIEN_OP_MAX */
    struct Syntax *operand; /* the first, or null */
    struct Syntax *next;    /* the parent's next operand, or null */
} Syntax;

typedef struct SyntaxTree {
    const char *text;
    Syntax *root; /* null if the text does not follow the grammar; its names may still be unknown */
    GArray *names; /* as expression_names gives them */
} SyntaxTree;

/* The arguments are those of expression_names. `text` must outlive the tree. */
SyntaxTree *syntax_tree_new(const Project *project, const Model *scope, const Node *node,
                            const char *text);
void syntax_tree_free(SyntaxTree *tree);

/* Gives the first name that starts at or after `start` and before `end`, or null. */
const Name *syntax_name_in(const SyntaxTree *tree, const char *start, const char *end);

/* Gives an operator as it is usually written, such as "at least" for MIEN_OP_GREATER_EQUAL. */
const char *operator_spelling(mien_opcode opcode);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SyntaxTree, syntax_tree_free)

#endif
