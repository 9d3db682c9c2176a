/* Matches diagnostics to nodes by their offsets in the source. */
#include "editor/model/node_problems.h"

static bool is_between(const Diagnostic *problem, const Node *node, uint32_t start, uint32_t end)
{
    return problem->file_order == node->source->order && problem->offset >= start &&
           problem->offset < end;
}

static Field field_at(const Node *node, uint32_t offset)
{
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const AttributeSpan *span = &node->attributes[i].span;
        if (offset >= span->name && offset <= span->value_end) {
            return node->attributes[i].field;
        }
    }
    return FIELD_END;
}

const Diagnostic *find_problem(const Project *project, const Node *node, Field field)
{
    FOR_EACH (const Diagnostic, problem, project->diagnostics->list) {
        if (node && is_between(problem, node, node->span.start, node->span.content) &&
            field_at(node, problem->offset) == field) {
            return problem;
        }
    }
    return NULL;
}

const Diagnostic *worst_problem(const Project *project, const Node *node)
{
    const Diagnostic *worst = NULL;
    FOR_EACH (const Diagnostic, problem, project->diagnostics->list) {
        if (is_between(problem, node, node->span.start, node->span.end) &&
            (!worst || worst->severity != SEVERITY_ERROR)) {
            worst = problem;
        }
    }
    return worst;
}
