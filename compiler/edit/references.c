#include "compiler/edit/references.h"

#include "compiler/edit/mentions.h"
#include "compiler/scenario.h"
#include "compiler/text.h"

typedef struct Search {
    const Project *project;
    GHashTable *wanted; /* of Named */
    GArray *found;
} Search;

const Model *scope_of_node(const Project *project, const Node *node)
{
    for (; node; node = node->parent) {
        if (node->element == ELEMENT_MODEL) {
            return g_hash_table_lookup(project->models.by_id, node_text(node, FIELD_ID, ""));
        }
        if (node->element == ELEMENT_OVERRIDE) {
            const Trait *trait = find_trait(project, NULL, node_text(node, FIELD_TRAIT, ""));
            return trait ? trait->model : NULL;
        }
    }
    return NULL;
}

/* The id is `length` bytes at `id`, which points into the attribute's text. */
static void note(Search *search, const void *target, const Attribute *attribute, const char *id,
                 size_t length, bool could_be_tag)
{
    if (!target || !g_hash_table_contains(search->wanted, target)) {
        return;
    }
    size_t index = (size_t)(id - attribute->text);
    Reference reference = {target,
                           attribute->node->source,
                           attribute_place_at(attribute, index).offset,
                           attribute_place_at(attribute, index + length).offset,
                           !memchr(id, '.', length),
                           could_be_tag,
                           .attribute = attribute};
    g_array_append_val(search->found, reference);
}

/* The child of the root that holds the node. */
static const Node *outermost(const Node *node)
{
    while (node->parent && node->parent->parent) {
        node = node->parent;
    }
    return node;
}

static bool inherits(const Scenario *scenario, const Node *node)
{
    while (scenario && scenario->named.node != node) {
        scenario = scenario->like;
    }
    return scenario != NULL;
}

/* Whether a scenario gives the id to a crowd, one of its members, or a draw that is named after its
 * population. An abstract scenario has no cast but those of its heirs. */
static bool is_scenarios_own(const Project *project, const Node *node, const char *id)
{
    node = outermost(node);
    FOR_EACH (const Scenario, scenario, project->scenarios.list) {
        if (scenario->by_id && inherits(scenario, node) && scenario_slots(scenario, id).count > 0) {
            const Spawn *spawn = g_hash_table_lookup(scenario->by_id, id);
            return !spawn || spawn->node->element == ELEMENT_CROWD ||
                   (spawn->population && !node_written(spawn->node, FIELD_SPAWN_ID));
        }
    }
    return false;
}

/* A spawn with a character's id is that character to every tie and rule, so its id counts too. */
static void note_spawned(Search *search, const Attribute *attribute, const char *start,
                         size_t length, bool could_be_tag)
{
    g_autofree char *id = g_strndup(start, length);
    const Character *character = g_hash_table_lookup(search->project->characters.by_id, id);
    if (character && !is_scenarios_own(search->project, attribute->node, id)) {
        note(search, character, attribute, start, length, could_be_tag);
    }
}

static void search_expression(Search *search, const Attribute *attribute)
{
    const Project *project = search->project;
    const Model *scope = scope_of_node(project, attribute->node);
    g_autoptr(GArray) mentions = find_mentions(project, scope, attribute);
    for (guint i = 0; i < mentions->len; i++) {
        Mention mention = g_array_index(mentions, Mention, i);
        g_autofree char *id = g_strndup(mention.start, mention.length);
        bool is_word = mention.kind == MENTION_WORD;
        const Registry *registry = is_word ? &project->characters : &project->choices;
        if (mention.kind == MENTION_SUBJECT) {
            note_spawned(search, attribute, mention.start, mention.length, false);
        } else {
            const void *target = mention.kind == MENTION_TRAIT
                                     ? find_trait(project, scope, id)
                                     : g_hash_table_lookup(registry->by_id, id);
            note(search, target, attribute, mention.start, mention.length, is_word);
        }
    }
}

/* A scenario's list of spawns, crowds, definitions and tags; or one id with spaces in it. */
static void search_group(Search *search, const Attribute *attribute)
{
    const char *at = attribute->text;
    if (g_hash_table_contains(search->project->characters.by_id, at)) {
        note_spawned(search, attribute, at, strlen(at), true);
        return;
    }
    g_auto(GStrv) words = split_words(at, ",");
    for (char **word = words; *word; word++) {
        at = strstr(at, *word);
        note_spawned(search, attribute, at, strlen(*word), true);
        at += strlen(*word);
    }
}

static void search_list(Search *search, const Attribute *attribute)
{
    const Project *project = search->project;
    const Registry *registries[] = {&project->traits, &project->models, &project->choices,
                                    &project->characters, &project->populations};
    size_t kinds = attribute->field == FIELD_ONLY ? G_N_ELEMENTS(registries) : 1;
    g_auto(GStrv) words = split_words(attribute->text, ",");
    const char *at = attribute->text;
    for (char **word = words; *word; word++) {
        at = strstr(at, *word);
        for (size_t i = 0; i < kinds; i++) {
            note(search, g_hash_table_lookup(registries[i]->by_id, *word), attribute, at,
                 strlen(*word), false);
        }
        at += strlen(*word);
    }
}

static const void *whole_target(const Search *search, const Attribute *attribute)
{
    const Project *project = search->project;
    switch (field_spec(attribute->field)->type) {
    case VALUE_TRAIT: {
        bool is_link = attribute->field == FIELD_LINK_TO;
        return find_trait(project, is_link ? scope_of_node(project, attribute->node) : NULL,
                          attribute->text);
    }
    case VALUE_CHARACTER:
        return g_hash_table_lookup(project->characters.by_id, attribute->text);
    case VALUE_POPULATION:
        return g_hash_table_lookup(project->populations.by_id, attribute->text);
    default:
        return NULL;
    }
}

static void search_attribute(Search *search, const Attribute *attribute)
{
    Field field = attribute->field;
    ValueType type = field_spec(field)->type;
    const char *text = attribute->text;
    if (type == VALUE_EXPRESSION || type == VALUE_SUBJECT) {
        search_expression(search, attribute);
    } else if (field == FIELD_ONLY || field == FIELD_TRAITS) {
        search_list(search, attribute);
    } else if (field == FIELD_WHO || field == FIELD_BY || field == FIELD_DONE_TO) {
        search_group(search, attribute);
    } else if (field == FIELD_SPAWN_ID || field == FIELD_FORCE_TARGET) {
        note_spawned(search, attribute, text, strlen(text), false);
    } else if (field == FIELD_STEP_TARGET) {
        note(search, g_hash_table_lookup(search->project->characters.by_id, text), attribute, text,
             strlen(text), true);
    } else {
        note(search, whole_target(search, attribute), attribute, text, strlen(text), false);
    }
}

static void search_tree(Search *search, const Node *node)
{
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        search_attribute(search, &node->attributes[i]);
    }
    for (const Node *child = node->first_child; child; child = child->next) {
        search_tree(search, child);
    }
}

static void note_cell(Search *search, const void *target, const Sheet *sheet, Cell cell,
                      const Character *row)
{
    if (target && g_hash_table_contains(search->wanted, target)) {
        Reference reference = {target,         sheet->source, cell.start, cell.end,
                               .sheet = sheet, .cell = cell,  .row = row};
        g_array_append_val(search->found, reference);
    }
}

static void search_casts(Search *search)
{
    const Project *project = search->project;
    FOR_EACH (const CastFile, cast, project->casts) {
        for (uint32_t column = 0; column < cast->sheet->header.count; column++) {
            Cell heading = cast->sheet->header.cells[column];
            note_cell(search, find_trait(project, NULL, heading.text), cast->sheet, heading, NULL);
        }
    }
    FOR_EACH (const Character, character, project->characters.list) {
        if (character->cast && character->like_id) {
            note_cell(search, g_hash_table_lookup(project->characters.by_id, character->like_id),
                      character->cast->sheet,
                      sheet_cell(character->row, character->cast->labels[COLUMN_LIKE]), character);
        }
    }
}

GArray *find_references(const Project *project, Address address)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    Search search = {project, wanted, g_array_new(false, false, sizeof(Reference))};
    Named *named = address_depth(address) == 0 ? address_named(project, address) : NULL;
    g_hash_table_add(wanted, named);
    if (named && address.element == ELEMENT_MODEL) {
        FOR_EACH (Named, member, ((const Model *)named)->members) {
            g_hash_table_add(wanted, member);
        }
    }
    FOR_EACH (const File, file, project->files) {
        search_tree(&search, file->root);
    }
    search_casts(&search);
    return search.found;
}

bool reference_is_inside(const Reference *reference, const Named *named)
{
    const Node *node = named->node;
    return node && reference->source == node->source && reference->start >= node->span.start &&
           reference->start < node->span.end;
}

static const char *verb_of(const Attribute *attribute, const Named *target)
{
    switch (attribute->node->element) {
    case ELEMENT_LINK:
        return "links to";
    case ELEMENT_SET:
        return "sets";
    case ELEMENT_MEMBER:
        return "draws from";
    case ELEMENT_NORMAL:
    case ELEMENT_UNIFORM:
    case ELEMENT_PICK:
        return "varies";
    case ELEMENT_TIE:
        return "has a tie to";
    case ELEMENT_SPAWN:
    case ELEMENT_CROWD:
        return "spawns";
    default:
        break;
    }
    if (attribute->field == FIELD_LIKE || attribute->field == FIELD_POPULATION_LIKE) {
        return "is like";
    }
    if (target->node && target->node->element == ELEMENT_TRAIT &&
        field_spec(attribute->field)->type == VALUE_EXPRESSION) {
        return attribute->field == FIELD_EFFECT_TO ? "changes" : "reads";
    }
    return "names";
}

static char *describe_user(const Project *project, const Node *node, const char *file)
{
    const Trait *overridden = overridden_trait(project, node);
    node = overridden ? overridden->named.node : node_definition(node);
    Address address = address_of_node(project, node);
    const char *kind = element_spec(node->element)->name;
    if (address.element == ELEMENT_MIEN) {
        return g_strdup(file);
    }
    bool is_behaviour = node->element > ELEMENT_THING || node->element == ELEMENT_ROLE;
    return is_behaviour ? g_strdup_printf("%s %s", kind, address.id) : g_strdup(address.id);
}

static char *describe_use(const Project *project, const Reference *reference)
{
    const char *target = reference->target->id;
    g_autofree char *file = g_path_get_basename(reference->source->path);
    if (!reference->attribute) {
        return reference->row ? g_strdup_printf("%s is like %s", reference->row->named.id, target)
                              : g_strdup_printf("%s has a column for %s", file, target);
    }
    const Attribute *attribute = reference->attribute;
    bool is_override =
        attribute->node->element == ELEMENT_UNLINK ||
        (attribute->node->element == ELEMENT_OVERRIDE && attribute->field == FIELD_TRAIT);
    if (is_override) {
        return g_strdup_printf("%s overrides %s", file, target);
    }
    g_autofree char *who = describe_user(project, attribute->node, file);
    return g_strdup_printf("%s %s %s", who, verb_of(attribute, reference->target), target);
}

GPtrArray *describe_uses(const Project *project, Address address)
{
    const Named *named = address_named(project, address);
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
