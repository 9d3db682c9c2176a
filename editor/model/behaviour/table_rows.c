/* Lists and searches statuses and lines. */
#include "editor/model/behaviour/table_rows.h"

#include "compiler/edit/change.h"
#include "compiler/model/statuses.h"
#include "editor/model/snapshot.h"

static bool mentions(const Node *node, const char *search)
{
    bool found = false;
    for (uint32_t i = 0; i < node->attribute_count && !found; i++) {
        found = text_matches(node->attributes[i].text, search);
    }
    for (const Node *child = node->first_child; child && !found; child = child->next) {
        found = mentions(child, search);
    }
    return found;
}

static int compare_places(const void *left, const void *right)
{
    const Node *a = *(const Node *const *)left;
    const Node *b = *(const Node *const *)right;
    if (a->source != b->source) {
        return a->source->order < b->source->order ? -1 : 1;
    }
    return (a->span.start > b->span.start) - (a->span.start < b->span.start);
}

GPtrArray *table_rows(const Project *project, Element definitions, const char *search)
{
    GPtrArray *rows = g_ptr_array_new();
    FOR_EACH (const Named, named, registry_of(project, definitions)->list) {
        bool is_found = text_matches(named->id, search) || text_matches(named->name, search);
        if (definitions == ELEMENT_STATUS && (is_found || mentions(named->node, search))) {
            g_ptr_array_add(rows, (void *)named->node);
        } else if (definitions == ELEMENT_CHOICE && ((const Choice *)named)->has_lines) {
            FOR_EACH (const Named, option, ((const Choice *)named)->options) {
                if (is_found || mentions(option->node, search)) {
                    g_ptr_array_add(rows, (void *)option->node);
                }
            }
        }
    }
    g_ptr_array_sort(rows, compare_places);
    return rows;
}

Address address_of_row(const Project *project, const Node *node)
{
    Address address = address_of_node(project, node);
    const Choice *choice =
        node && node->source->is_csv ? (const Choice *)address_named(project, address) : NULL;
    for (guint i = 0; choice && i < choice->options->len; i++) {
        const Named *option = choice->options->pdata[i];
        if (option->node == node) {
            return (Address){ELEMENT_OPTION, .id = option->id};
        }
    }
    return address;
}

char *unused_id_for(const Project *project, Element element, const char *prefix, const char *name)
{
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    g_autoptr(GString) stem = g_string_new(NULL);
    for (const char *at = ascii; *at; at++) {
        if (g_ascii_isalnum(*at)) {
            bool starts_word = stem->len > 0 && !g_ascii_isalnum(at[-1]) && at[-1] != '\'';
            g_string_append_printf(stem, "%s%c", starts_word ? "_" : "", g_ascii_tolower(*at));
        }
    }
    if (!g_ascii_isalpha(*stem->str)) {
        g_string_prepend(stem, element_spec(element)->name);
    }
    g_string_prepend(stem, prefix);
    char *id = g_strdup(stem->str);
    for (unsigned number = 2;; number++) {
        g_autofree char *fault = check_new_id(project, element, id);
        if (!fault && !address_named(project, (Address){ELEMENT_EVENT, .id = id})) {
            return id;
        }
        g_free(id);
        id = g_strdup_printf("%s_%u", stem->str, number);
    }
}
