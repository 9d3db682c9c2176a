#include "compiler/edit/references.h"

#include "compiler/lexer.h"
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
                 size_t length)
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
                           .attribute = attribute};
    g_array_append_val(search->found, reference);
}

static bool starts_with_subject(const Project *project, const char *name)
{
    g_autofree char *first = g_strndup(name, strcspn(name, "."));
    return !g_hash_table_contains(project->models.by_id, first);
}

/* In score(choice.option), all but the last part names a choice. */
static void search_score(Search *search, const Attribute *attribute, Token option)
{
    const char *dot = g_strrstr_len(option.start, (gssize)option.length, ".");
    if (dot) {
        g_autofree char *id = g_strndup(option.start, (size_t)(dot - option.start));
        note(search, g_hash_table_lookup(search->project->choices.by_id, id), attribute,
             option.start, strlen(id));
    }
}

static void search_expression(Search *search, const Attribute *attribute)
{
    const Model *scope = scope_of_node(search->project, attribute->node);
    for (Token token = token_at(attribute->text); token.kind != TOKEN_END;
         token = token_after(token)) {
        if (token_is(token, "score") && token_is(token_after(token), "(")) {
            search_score(search, attribute, token_after(token_after(token)));
        }
        if (token.kind != TOKEN_NAME || token_is(token_after(token), "(")) {
            continue;
        }
        g_autofree char *name = g_strndup(token.start, token.length);
        /* A subject, such as `target.` or `it.actor.`, may come before the trait. */
        const char *id = name;
        while (!find_trait(search->project, scope, id) && strchr(id, '.') &&
               starts_with_subject(search->project, id)) {
            id = strchr(id, '.') + 1;
        }
        size_t skip = (size_t)(id - name);
        note(search, find_trait(search->project, scope, id), attribute, token.start + skip,
             token.length - skip);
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
                 strlen(*word));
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

static void search_tree(Search *search, const Node *node)
{
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *attribute = &node->attributes[i];
        if (field_spec(attribute->field)->type == VALUE_EXPRESSION) {
            search_expression(search, attribute);
        } else if (attribute->field == FIELD_ONLY || attribute->field == FIELD_TRAITS) {
            search_list(search, attribute);
        } else {
            note(search, whole_target(search, attribute), attribute, attribute->text,
                 strlen(attribute->text));
        }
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
    Named *named = address_named(project, address);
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

static const char *verb_of(const Attribute *attribute)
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
    default:
        return field_spec(attribute->field)->type == VALUE_EXPRESSION ? "reads" : "is like";
    }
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
    const char *user = address_of_node(project, attribute->node).id;
    bool is_override =
        attribute->node->element == ELEMENT_UNLINK ||
        (attribute->node->element == ELEMENT_OVERRIDE && attribute->field == FIELD_TRAIT);
    if (!user || is_override) {
        return g_strdup_printf("%s %s %s", file, is_override ? "overrides" : "names", target);
    }
    return g_strdup_printf("%s %s %s", user, verb_of(attribute), target);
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
