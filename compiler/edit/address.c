#include "compiler/edit/address.h"

#include "compiler/text.h"

static const Registry *registry_of(const Project *project, Element element)
{
    switch (element) {
    case ELEMENT_MODEL:
        return &project->models;
    case ELEMENT_TRAIT:
        return &project->traits;
    case ELEMENT_CHOICE:
        return &project->choices;
    case ELEMENT_ARCHETYPE:
    case ELEMENT_CHARACTER:
    case ELEMENT_THING:
        return &project->characters;
    case ELEMENT_POPULATION:
        return &project->populations;
    default:
        return NULL;
    }
}

Named *address_named(const Project *project, Address address)
{
    const Registry *registry = registry_of(project, address.element);
    return registry && address.id ? g_hash_table_lookup(registry->by_id, address.id) : NULL;
}

const Node *address_node(const Project *project, Address address)
{
    const Named *named = address_named(project, address);
    if (!named || !named->node || !address.part) {
        return named ? named->node : NULL;
    }
    FOR_EACH_CHILD (child, named->node, address.part) {
        if (address.index-- == 0) {
            return child;
        }
    }
    return NULL;
}

const Attribute *address_attribute(const Project *project, Address address, Field field)
{
    const Trait *trait = (const Trait *)address_named(project, address);
    if (trait && address.element == ELEMENT_TRAIT && !address.part && trait->overridden &&
        trait->overridden[field]) {
        return trait->overridden[field];
    }
    return node_written(address_node(project, address), field);
}

const char *address_text(const Project *project, Address address, Field field)
{
    const Named *named = address_named(project, address);
    if (named && !named->node) {
        const char *texts[FIELD_COUNT] = {[FIELD_CHARACTER_ID] = named->id,
                                          [FIELD_NAME] = named->name,
                                          [FIELD_LIKE] = ((const Character *)named)->like_id};
        return texts[field];
    }
    const Attribute *attribute = address_attribute(project, address, field);
    return attribute ? attribute->text : NULL;
}

char *node_note(const Node *node)
{
    const Node *note = node ? node_seek(node->first_child, ELEMENT_NOTE) : NULL;
    g_auto(GStrv) words = split_words(note ? note->text : "", "");
    return g_strjoinv(" ", words);
}

char *address_note(const Project *project, Address address)
{
    const Named *named = address_named(project, address);
    bool is_trait = named && address.element == ELEMENT_TRAIT && !address.part;
    const Node *override = is_trait ? trait_override(project, (const Trait *)named) : NULL;
    bool is_overridden = override && node_seek(override->first_child, ELEMENT_NOTE);
    return node_note(is_overridden ? override : address_node(project, address));
}

Address address_of_node(const Project *project, const Node *node)
{
    for (; node && node->parent; node = node->parent) {
        bool is_override = node->element == ELEMENT_OVERRIDE;
        Element element = is_override ? ELEMENT_TRAIT : node->element;
        const Attribute *own =
            node_written(node, is_override ? FIELD_TRAIT : field_named(element, "id"));
        const Attribute *model = node_written(node->parent, FIELD_ID);
        if (own && registry_of(project, element)) {
            g_autofree char *id =
                model ? g_strconcat(model->text, ".", own->text, NULL) : g_strdup(own->text);
            const Named *named = address_named(project, (Address){element, .id = id});
            return (Address){element, .id = named ? named->id : NULL};
        }
    }
    return (Address){.id = NULL};
}

static Address address_in_tree(const Project *project, const Node *node, uint32_t offset,
                               Field *field)
{
    for (const Node *child = node->first_child; child;) {
        bool holds = offset >= child->span.start && offset < child->span.end;
        node = holds ? child : node;
        child = holds ? child->first_child : child->next;
    }
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *attribute = &node->attributes[i];
        if (offset >= attribute->span.name && offset <= attribute->span.value_end) {
            *field = attribute->field;
        }
    }
    return address_of_node(project, node);
}

Address address_of_problem(const Project *project, const Diagnostic *problem, Field *field)
{
    *field = FIELD_END;
    FOR_EACH (const File, file, project->files) {
        if (file->source->order == problem->file_order) {
            return address_in_tree(project, file->root, problem->offset, field);
        }
    }
    FOR_EACH (const Character, character, project->characters.list) {
        const SheetRow *row = character->row;
        if (row && character->named.place.source->order == problem->file_order &&
            problem->offset >= row->cells[0].start &&
            problem->offset <= row->cells[row->count - 1].end) {
            return (Address){ELEMENT_CHARACTER, .id = character->named.id};
        }
    }
    return (Address){.id = NULL};
}

bool source_is_library(const Project *project, const Source *source)
{
    size_t length = project->library ? strlen(project->library) : 0;
    return length > 0 && strncmp(source->path, project->library, length) == 0 &&
           source->path[length] == '/';
}

const Node *trait_override(const Project *project, const Trait *trait)
{
    for (guint i = 0; trait->overridden && i < project->files->len; i++) {
        const File *file = project->files->pdata[i];
        FOR_EACH_CHILD (node, file->root, ELEMENT_OVERRIDE) {
            if (same_id(node_text(node, FIELD_TRAIT, ""), trait->named.id) &&
                !source_is_library(project, file->source)) {
                return node;
            }
        }
    }
    return NULL;
}
