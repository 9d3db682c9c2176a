/* Plans the move of a definition from one of the project's files to another. */
#include "compiler/edit/markup.h"
#include "compiler/edit/planner.h"
#include "compiler/source/output.h"

static const File *find_file(const Project *project, const char *path)
{
    FOR_EACH (const File, file, project->files) {
        if (file->root && path && same_file(file->source->path, path)) {
            return file;
        }
    }
    return NULL;
}

static bool names_a_file(const Node *node)
{
    for (const Field *field = element_spec(node->element)->fields; *field; field++) {
        if (field_spec(*field)->type == VALUE_PATH && node_written(node, *field)) {
            return true;
        }
    }
    for (const Node *child = node->first_child; child; child = child->next) {
        if (names_a_file(child)) {
            return true;
        }
    }
    return false;
}

static bool share_a_folder(const File *a, const File *b)
{
    g_autofree char *first = g_path_get_dirname(a->source->path);
    g_autofree char *second = g_path_get_dirname(b->source->path);
    return same_file(first, second);
}

void plan_move(Planner *planner)
{
    if (!require_element(planner)) {
        return;
    }
    const Node *node = planner->node;
    const File *from = find_file(planner->project, node->source->path);
    const File *to = find_file(planner->project, planner->change->other);
    if (!from || !to) {
        plan_refuse(planner->plan, "That file is not part of the project.");
    } else if (node->parent != from->root) {
        plan_refuse(planner->plan, "Only a whole definition can be moved, such as a model.");
    } else if (!from->whole || !to->whole) {
        plan_refuse(planner->plan, "One of the files is included only in part, so the move could "
                                   "change what is in the project.");
    } else if (names_a_file(node) && !share_a_folder(from, to)) {
        plan_refuse(planner->plan, "It names a file by a path from its own folder, so it must stay "
                                   "in that folder.");
    } else if (from != to) {
        markup_move(planner->plan, node, to->root);
    }
}
