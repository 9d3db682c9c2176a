/* Plans the change that copies the definitions of another source into the main file. */
#include "compiler/driver.h"
#include "compiler/edit/markup.h"
#include "compiler/edit/planner.h"
#include "compiler/source/text.h"

static const char *id_of(const Node *node)
{
    return node_text(node, field_named(node->element, "id"), NULL);
}

static bool is_included(const Project *project, const Node *include)
{
    FOR_EACH (const Source, source, project->sources) {
        g_autofree char *href = g_strconcat("library:", source->library_name, NULL);
        if (same_id(href, node_text(include, FIELD_HREF, ""))) {
            return true;
        }
    }
    return false;
}

/* `id` replaces the node's own, unless it is null. */
static void append_copy(GString *xml, const Node *node, const char *id)
{
    g_autoptr(Plan) changes = plan_new();
    if (id) {
        markup_set(changes, node, field_named(node->element, "id"), id);
    }
    g_autofree char *copy = markup_copy(changes, node);
    g_string_append_printf(xml, "%s%s", xml->len ? "\n" : "", copy);
}

static void append_subject(Planner *planner, GString *xml, const Node *node)
{
    g_autofree char *id = g_strdup(id_of(node));
    for (unsigned number = 2; is_id_in_use(planner->project, node->element, id); number++) {
        g_free(id);
        id = g_strdup_printf("%s_%u", id_of(node), number);
    }
    append_copy(xml, node, id);
    address_keep(&planner->plan->subject, (Address){node->element, .id = id});
}

void plan_paste(Planner *planner)
{
    const char *text = planner->change->text ? planner->change->text : "";
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(Compilation) other = compile_bytes("pasted.xml", bytes, &(CompileOptions){0});
    const File *file = list_item(other->project->files, 0);
    g_autoptr(GString) includes = g_string_new(NULL);
    g_autoptr(GString) definitions = g_string_new(NULL);
    for (const Node *node = file ? file->root->first_child : NULL; node; node = node->next) {
        const char *id = id_of(node);
        if (node->element == ELEMENT_INCLUDE && !is_included(planner->project, node)) {
            /* An empty root can take only one insertion. */
            append_copy(planner->root->first_child ? includes : definitions, node, NULL);
        } else if (id && !node->next) {
            append_subject(planner, definitions, node);
        } else if (id && !is_id_in_use(planner->project, node->element, id)) {
            append_copy(definitions, node, NULL);
        }
    }
    if (!planner->plan->subject.id) {
        plan_refuse(planner->plan, "There is no definition to add.");
        return;
    }
    if (includes->len > 0) {
        insert_include(planner, includes->str);
    }
    markup_insert(planner->plan, planner->root, planner->plan->subject.element, NULL,
                  definitions->str);
}
