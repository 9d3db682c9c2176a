/* Converts between addresses and the nodes and definitions of one compilation. */
#include "compiler/edit/address.h"

#include "compiler/expr/names.h"
#include "compiler/source/text.h"

int address_depth(Address address)
{
    int depth = 0;
    while (depth < MOST_PARTS && address.parts[depth].element) {
        depth++;
    }
    return depth;
}

Element address_element(Address address)
{
    int depth = address_depth(address);
    return depth > 0 ? address.parts[depth - 1].element : address.element;
}

Address address_child(Address address, Element element, uint32_t index)
{
    int depth = address_depth(address);
    if (depth == MOST_PARTS) {
        return (Address){.id = NULL};
    }
    address.parts[depth] = (AddressPart){element, index};
    return address;
}

Address address_parent(Address address)
{
    address.parts[MAX(address_depth(address), 1) - 1] = (AddressPart){0, 0};
    return address;
}

bool same_address(Address a, Address b)
{
    if (!a.id || !b.id) {
        return a.id == b.id;
    }
    return a.element == b.element && strcmp(a.id, b.id) == 0 &&
           memcmp(a.parts, b.parts, sizeof a.parts) == 0;
}

void address_keep(Address *kept, Address address)
{
    address.id = g_strdup(address.id);
    g_free((char *)kept->id);
    *kept = address;
}

void address_clear(Address *kept)
{
    address_keep(kept, (Address){.id = NULL});
}

const Registry *registry_of(const Project *project, Element element)
{
    const Registry *registries[ELEMENT_COUNT] = {
        [ELEMENT_MODEL] = &project->models,           [ELEMENT_TRAIT] = &project->traits,
        [ELEMENT_CHOICE] = &project->choices,         [ELEMENT_ARCHETYPE] = &project->characters,
        [ELEMENT_CHARACTER] = &project->characters,   [ELEMENT_THING] = &project->characters,
        [ELEMENT_POPULATION] = &project->populations, [ELEMENT_ROLE] = &project->roles,
        [ELEMENT_EVENT] = &project->events,           [ELEMENT_RULE] = &project->rules,
        [ELEMENT_ACTION] = &project->actions,         [ELEMENT_GOAL] = &project->goals,
        [ELEMENT_ROUTINE] = &project->routines,       [ELEMENT_POLICY] = &project->policies,
        [ELEMENT_SCENARIO] = &project->scenarios,     [ELEMENT_STATUS] = &project->statuses,
    };
    return registries[element];
}

Named *address_named(const Project *project, Address address)
{
    if (address.id && address.element == ELEMENT_OPTION) {
        return (Named *)find_option(project, address.id);
    }
    const Registry *registry = registry_of(project, address.element);
    return registry && address.id ? g_hash_table_lookup(registry->by_id, address.id) : NULL;
}

static const Node *find_root(const Project *project, const char *path)
{
    FOR_EACH (const File, file, project->files) {
        if (g_strcmp0(file->source->path, path) == 0) {
            return file->root;
        }
    }
    return NULL;
}

static const Node *find_part(const Node *parent, AddressPart part)
{
    FOR_EACH_CHILD (child, parent, part.element) {
        if (part.index-- == 0) {
            return child;
        }
    }
    return NULL;
}

const Node *address_node(const Project *project, Address address)
{
    const Named *named = address_named(project, address);
    const Node *node = named ? named->node : NULL;
    node = address.element == ELEMENT_MIEN ? find_root(project, address.id) : node;
    for (int i = 0; node && i < address_depth(address); i++) {
        node = find_part(node, address.parts[i]);
    }
    return node;
}

bool address_exists(const Project *project, Address address)
{
    return address_node(project, address) ||
           (address_depth(address) == 0 && address_named(project, address));
}

bool address_is_library(const Project *project, Address address)
{
    memset(address.parts, 0, sizeof address.parts);
    const Node *node = address_node(project, address);
    return node && source_is_library(project, node->source);
}

char *address_title(const Project *project, Address address)
{
    const Node *node = address_node(project, address);
    if (address_depth(address) == 0) {
        return address.element == ELEMENT_MIEN && address.id ? g_path_get_basename(address.id)
                                                             : g_strdup(address.id);
    }
    const char *kind = element_spec(address_element(address))->name;
    const char *id = node ? node_text(node, field_named(node->element, "id"), NULL) : NULL;
    g_autofree char *outer = address_title(project, address_parent(address));
    return id ? g_strdup_printf("%s %s", kind, id) : g_strdup_printf("%s in %s", kind, outer);
}

const Attribute *address_attribute(const Project *project, Address address, Field field)
{
    const Trait *trait = (const Trait *)address_named(project, address);
    if (trait && address.element == ELEMENT_TRAIT && address_depth(address) == 0 &&
        trait->overridden && trait->overridden[field]) {
        return trait->overridden[field];
    }
    return node_overridden(address_node(project, address), field);
}

const char *address_text(const Project *project, Address address, Field field)
{
    const Named *named = address_named(project, address);
    if (named && !named->node) {
        const Character *character = (const Character *)named;
        Cell tags = sheet_cell(character->row, character->cast->labels[COLUMN_TAGS]);
        const char *texts[FIELD_COUNT] = {[FIELD_TAGS] = character->tags ? tags.text : NULL,
                                          [FIELD_CHARACTER_ID] = named->id,
                                          [FIELD_NAME] = named->name,
                                          [FIELD_LIKE] = character->like_id};
        return texts[field];
    }
    const Attribute *attribute = address_attribute(project, address, field);
    return attribute ? attribute->text : NULL;
}

char *node_note(const Node *node)
{
    bool is_parent = node && node->element != ELEMENT_NOTE;
    const Node *note = is_parent ? node_seek(node->first_child, ELEMENT_NOTE) : node;
    g_auto(GStrv) words = split_words(note ? note->text : "", "");
    return g_strjoinv(" ", words);
}

char *address_note(const Project *project, Address address)
{
    const Named *named = address_named(project, address);
    if (named && !named->node) {
        const Character *row = (const Character *)named;
        return g_strdup(cell_text(sheet_cell(row->row, row->cast->labels[COLUMN_BIOGRAPHY])));
    }
    bool is_trait = named && address.element == ELEMENT_TRAIT && address_depth(address) == 0;
    const Node *override = is_trait ? trait_override(project, (const Trait *)named) : NULL;
    bool is_overridden = override && node_seek(override->first_child, ELEMENT_NOTE);
    return node_note(is_overridden ? override : address_node(project, address));
}

const Node *node_definition(const Node *node)
{
    while (node && node->parent && !is_definition(node->parent->element, node->element)) {
        node = node->parent;
    }
    return node;
}

uint32_t count_children(const Node *parent, Element element)
{
    uint32_t count = 0;
    FOR_EACH_CHILD (child, parent, element) {
        count++;
    }
    return count;
}

/* Gives the definition that the node makes, or null. A node whose id is missing or is a duplicate
 * makes none. */
static const Named *named_by_node(const Project *project, const Node *node)
{
    const char *own = node_text(node, field_named(node->element, "id"), NULL);
    if (!own || !is_definition(node->parent->element, node->element)) {
        return NULL;
    }
    const char *model = node_text(node->parent, FIELD_ID, NULL);
    g_autofree char *id = model ? g_strconcat(model, ".", own, NULL) : g_strdup(own);
    const Named *named = address_named(project, (Address){node->element, .id = id});
    return named && named->node == node ? named : NULL;
}

Address address_of_node(const Project *project, const Node *node)
{
    node = node && node->original ? node->original : node;
    if (!node || !node->parent) {
        return (Address){ELEMENT_MIEN, .id = node ? node->source->path : NULL};
    }
    /* A row of a sheet of lines has no address, so its choice stands for it. */
    if (node->source->is_csv) {
        return address_of_node(project, node->parent);
    }
    const Named *named = named_by_node(project, node);
    if (named) {
        return (Address){node->element, .id = named->id};
    }
    uint32_t index = 0;
    for (const Node *at = node->parent->first_child; at != node; at = at->next) {
        index += at->element == node->element;
    }
    return address_child(address_of_node(project, node->parent), node->element, index);
}

const Trait *overridden_trait(const Project *project, const Node *node)
{
    while (node && node->element != ELEMENT_OVERRIDE) {
        node = node->parent;
    }
    bool is_of_trait = node && node->kind == ELEMENT_TRAIT;
    return is_of_trait ? find_trait(project, NULL, node_text(node, FIELD_TRAIT, "")) : NULL;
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
    for (guint i = 0; trait->overrides && i < trait->overrides->len; i++) {
        const Node *node = trait->overrides->pdata[i];
        if (!source_is_library(project, node->source)) {
            return node;
        }
    }
    return NULL;
}
