/* Describes references in words, for the editor's lists of uses. */
#include "compiler/edit/references.h"

static const char *verb_of(const Attribute *attribute, const Named *target)
{
    switch (attribute->node->element) {
    case ELEMENT_LINK:
        return "links to";
    case ELEMENT_INFLUENCE:
        return "is influenced by";
    case ELEMENT_SET:
        return "sets";
    case ELEMENT_MEMBER:
        return "draws from";
    case ELEMENT_NORMAL:
    case ELEMENT_UNIFORM:
    case ELEMENT_PICK:
    case ELEMENT_LOADING:
    case ELEMENT_CANDIDATE:
        return "varies";
    case ELEMENT_TIE:
        return "has a tie to";
    case ELEMENT_SPAWN:
    case ELEMENT_CROWD:
        return "spawns";
    case ELEMENT_OFFER:
        return "offers";
    default:
        break;
    }
    static const char *const verbs[FIELD_COUNT] = {
        [FIELD_ON] = "follows",
        [FIELD_EVENT] = "emits",
        [FIELD_ACTION] = "does",
        [FIELD_TAGS] = "has the tag",
        [FIELD_LIKE] = "is like",
        [FIELD_ACTION_LIKE] = "is like",
        [FIELD_POPULATION_LIKE] = "is like",
        [FIELD_SCENARIO_LIKE] = "is like",
    };
    if (verbs[attribute->field]) {
        return verbs[attribute->field];
    }
    if (target && target->node && target->node->element == ELEMENT_TRAIT &&
        field_spec(attribute->field)->type == VALUE_EXPRESSION) {
        return attribute->field == FIELD_EFFECT_TO ? "changes" : "reads";
    }
    return "names";
}

static char *describe_user(const Project *project, const Node *node, const char *file)
{
    const Trait *overridden = overridden_trait(project, node);
    for (const Node *at = node; at; at = at->parent) {
        node = at->target && at->target->parent ? at->target : node;
    }
    node = overridden ? overridden->named.node : node_definition(node);
    Address address = address_of_node(project, node);
    const char *kind = element_spec(node->element)->name;
    if (address_depth(address) > 0) {
        return address_title(project, address);
    }
    if (address.element == ELEMENT_MIEN) {
        return g_strdup(file);
    }
    bool is_cast = registry_of(project, node->element) == &project->characters;
    bool goes_by_id_alone = is_cast || node->element == ELEMENT_POPULATION ||
                            node->element == ELEMENT_MODEL ||
                            element_allows(ELEMENT_MODEL, node->element);
    return goes_by_id_alone ? g_strdup(address.id) : g_strdup_printf("%s %s", kind, address.id);
}

char *describe_use(const Project *project, const Reference *reference)
{
    g_autofree char *target = reference->target
                                  ? g_strdup(reference->target->id)
                                  : g_strndup(reference->source->text + reference->start,
                                              reference->end - reference->start);
    g_autofree char *file = g_path_get_basename(reference->source->path);
    if (reference->lister) {
        return g_strdup_printf("%s %s %s", reference->lister->named.id,
                               reference->target ? "has a tie that names" : "has the tag", target);
    }
    if (!reference->attribute) {
        return reference->row ? g_strdup_printf("%s is like %s", reference->row->named.id, target)
                              : g_strdup_printf("%s has a column for %s", file, target);
    }
    const Attribute *attribute = reference->attribute;
    bool is_override = attribute->node->element == ELEMENT_UNLINK ||
                       (attribute->node->element == ELEMENT_OVERRIDE &&
                        attribute == override_selector(attribute->node));
    if (is_override) {
        return g_strdup_printf("%s overrides %s", file, target);
    }
    g_autofree char *who = describe_user(project, attribute->node, file);
    return g_strdup_printf("%s %s %s", who, verb_of(attribute, reference->target), target);
}

GPtrArray *describe_uses(const Project *project, Address address)
{
    const Named *named = address_depth(address) == 0 ? address_named(project, address) : NULL;
    g_autoptr(GArray) references = find_references(project, address);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        g_autofree char *line = describe_use(project, reference);
        if (!reference_is_inside(reference, named) && !g_hash_table_contains(seen, line)) {
            g_hash_table_add(seen, line);
            g_ptr_array_add(lines, g_steal_pointer(&line));
        }
    }
    return lines;
}
