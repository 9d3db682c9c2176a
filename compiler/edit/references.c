/* Searches every attribute and CSV cell for references. The table of fields says what a plain
 * attribute names, and the parser says what an expression does. */
#include "compiler/edit/references.h"

#include "compiler/expr/names.h"
#include "compiler/model/behaviour.h"
#include "compiler/model/choices.h"
#include "compiler/model/policy.h"
#include "compiler/source/text.h"

typedef struct Search {
    const Project *project;
    GHashTable *wanted; /* the set of Named that is sought */
    GArray *found;
    const Node *part; /* the element that is sought, if it has no Named; or null */
    const char *part_id;
    const char *spelling; /* the last part of the id, in lower case: every reference has it */
} Search;

const Model *scope_of_node(const Project *project, const Node *node)
{
    for (; node; node = node->parent) {
        if (node->element == ELEMENT_MODEL) {
            return g_hash_table_lookup(project->models.by_id, node_text(node, FIELD_ID, ""));
        }
        if (node->target) {
            return scope_of_node(project, node->target);
        }
        if (node->element == ELEMENT_OVERRIDE && node->kind == ELEMENT_TRAIT) {
            const Trait *trait = find_trait(project, NULL, node_text(node, FIELD_TRAIT, ""));
            return trait ? trait->model : NULL;
        }
    }
    return NULL;
}

/* The id is `length` bytes at `id`, which points into the attribute's text. */
static void add_reference(Search *search, const Named *target, const Attribute *attribute,
                          const char *id, size_t length, bool could_be_tag)
{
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

static void match_named(Search *search, const void *target, const Attribute *attribute,
                        const char *id, size_t length, bool could_be_tag)
{
    if (target && g_hash_table_contains(search->wanted, target)) {
        add_reference(search, target, attribute, id, length, could_be_tag);
    }
}

/* Gives the child of the root that the node is or is inside, or what that overrides. */
static const Node *outermost(const Node *node)
{
    while (node->parent && node->parent->parent) {
        node = node->parent;
    }
    return node->target ? node->target : node;
}

static bool inherits(const Scenario *scenario, const Node *node)
{
    while (scenario && scenario->named.node != node) {
        scenario = scenario->like;
    }
    return scenario != NULL;
}

/* Whether the node's scenario uses the id for something of its own, which hides any character with
 * that id: a crowd, a member of one, or a draw named after its population. An abstract scenario is
 * judged by its heirs. */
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

/* An expectation is referred to as a tally is, and a crowd as a spawn is. */
static Element kind_of_part(Element element)
{
    element = element == ELEMENT_EXPECT ? ELEMENT_TALLY : element;
    return element == ELEMENT_CROWD ? ELEMENT_SPAWN : element;
}

/* Gives the policy that the node is part of, or holds the weights of; or null. */
static const Policy *policy_of_node(const Project *project, const Node *node)
{
    node = outermost(node);
    const char *id = node_text(node, node->element == ELEMENT_POLICY ? FIELD_ID : FIELD_POLICY, "");
    return g_hash_table_lookup(project->policies.by_id, id);
}

static bool is_trained_in(const Project *project, const Node *node, const Node *scenario)
{
    const Policy *policy = policy_of_node(project, node);
    for (guint i = 0; policy && i < policy->lessons->len; i++) {
        const Lesson *lesson = policy->lessons->pdata[i];
        if ((node == lesson->node || node->element == ELEMENT_REWARD) &&
            inherits(lesson->scenario, scenario)) {
            return true;
        }
    }
    return false;
}

/* A scenario's ids are visible in it, in its heirs, and in the policies that are trained in
 * them. */
static bool can_see_part(const Search *search, const Node *node)
{
    const Node *home = outermost(search->part);
    const char *id = node_text(outermost(node), FIELD_ID, "");
    return home->element != ELEMENT_SCENARIO || is_trained_in(search->project, node, home) ||
           (outermost(node)->element == ELEMENT_SCENARIO &&
            inherits(g_hash_table_lookup(search->project->scenarios.by_id, id), home));
}

/* Adds a reference if the word, read as the id of that kind of element, is what is sought. */
static void match_id(Search *search, Element kind, const Attribute *attribute, const char *start,
                     size_t length, bool could_be_tag)
{
    const Project *project = search->project;
    g_autofree char *id = g_strndup(start, length);
    const char *dot = strrchr(id, '.');
    if (search->part) {
        size_t skip = kind == ELEMENT_OPTION && dot ? (size_t)(dot + 1 - id) : 0;
        if (kind == kind_of_part(search->part->element) && same_id(id, search->part_id) &&
            can_see_part(search, attribute->node)) {
            add_reference(search, NULL, attribute, start + skip, length - skip, could_be_tag);
        }
    } else if (kind == ELEMENT_OPTION && find_option(project, id)) {
        match_id(search, ELEMENT_CHOICE, attribute, start, (size_t)(dot - id), false);
    } else if (kind == ELEMENT_SPAWN) {
        /* A spawn with a character's id counts as that character in every tie and rule. */
        const Character *character = g_hash_table_lookup(project->characters.by_id, id);
        if (character && !is_scenarios_own(project, attribute->node, id)) {
            match_named(search, character, attribute, start, length, could_be_tag);
        }
    } else if (kind == ELEMENT_TRAIT) {
        bool may_be_bare = attribute->field == FIELD_LINK_TO ||
                           attribute->field == FIELD_INFLUENCE_FROM ||
                           field_spec(attribute->field)->type == VALUE_EXPRESSION;
        const Model *scope = may_be_bare ? scope_of_node(project, attribute->node) : NULL;
        match_named(search, find_trait(project, scope, id), attribute, start, length, false);
    } else {
        match_named(search, address_named(project, (Address){kind, .id = id}), attribute, start,
                    length, could_be_tag);
    }
}

/* A part has no entry in the project for the parser to find, so it is matched by its id. */
static void match_part(Search *search, const Attribute *attribute, const Name *name,
                       bool could_be_tag)
{
    static const Element kinds[NAME_COLLECTION + 1] = {
        [NAME_SUBJECT] = ELEMENT_SPAWN,
        [NAME_ENTITY_WORD] = ELEMENT_SPAWN,
        [NAME_OPTION] = ELEMENT_OPTION,
        [NAME_TALLY] = ELEMENT_TALLY,
    };
    bool seeks_tag = search->part->element == ELEMENT_TAG;
    match_id(search, could_be_tag && seeks_tag ? ELEMENT_TAG : kinds[name->kind], attribute,
             name->start, name->length, could_be_tag);
}

/* Parsing is the slow part of a search, and few expressions contain the id at all. */
static bool could_name(const Search *search, const Model *scope, const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return strstr(lower, search->spelling) ||
           (scope && g_hash_table_contains(search->wanted, scope));
}

static void search_expression(Search *search, const Attribute *attribute)
{
    const Model *scope = scope_of_node(search->project, attribute->node);
    if (!could_name(search, scope, attribute->text)) {
        return;
    }
    g_autoptr(GArray) names = attribute_names(search->project, scope, attribute);
    for (guint i = 0; i < names->len; i++) {
        const Name *name = &g_array_index(names, Name, i);
        bool could_be_tag = name->kind == NAME_ENTITY_WORD || name->kind == NAME_EVENT_WORD ||
                            name->kind == NAME_ACTION_WORD;
        bool is_shadowed = name->kind == NAME_SUBJECT && name->named &&
                           is_scenarios_own(search->project, attribute->node, name->named->id);
        if (search->part) {
            match_part(search, attribute, name, could_be_tag);
        } else if (!is_shadowed) {
            match_named(search, name->named, attribute, name->start, name->length, could_be_tag);
        }
    }
}

static void search_word(Search *search, const Attribute *attribute, const char *word, size_t length)
{
    bool names_outputs = attribute->field == FIELD_OUTPUTS || attribute->field == FIELD_REWARD_ON;
    const Policy *policy = names_outputs ? policy_of_node(search->project, attribute->node) : NULL;
    if (policy && policy->choice) {
        g_autofree char *id = g_strndup(word, length);
        uint32_t output = policy_find_output(policy, id);
        if (output != MIEN_NONE &&
            ((Named *)policy->outputs->pdata[output])->node == search->part) {
            add_reference(search, NULL, attribute, word, length, false);
        }
        return;
    }
    bool could_be_tag = field_names(attribute->field, ELEMENT_TAG);
    for (const Element *kind = field_named_kinds(attribute->field); *kind != ELEMENT_COUNT;
         kind++) {
        match_id(search, *kind, attribute, word, length, could_be_tag);
    }
}

static void search_attribute(Search *search, const Attribute *attribute)
{
    ValueType type = field_spec(attribute->field)->type;
    const char *at = attribute->text;
    if (type == VALUE_EXPRESSION || type == VALUE_SUBJECT) {
        search_expression(search, attribute);
        return;
    }
    if (attribute->node == search->part && attribute->field == FIELD_SPAWN_ID) {
        return;
    }
    /* A list of spawns may also be a single id that has spaces in it. */
    if (type != VALUE_NAMES || (field_names(attribute->field, ELEMENT_SPAWN) &&
                                g_hash_table_contains(search->project->characters.by_id, at))) {
        search_word(search, attribute, at, strlen(at));
        return;
    }
    g_auto(GStrv) words = split_words(at, ",");
    for (char **word = words; *word; word++) {
        at = strstr(at, *word);
        size_t sign = *at == '+' || *at == '-';
        search_word(search, attribute, at + sign, strlen(*word) - sign);
        at += strlen(*word);
    }
}

/* A nested override repeats the key of the part that it changes, unless it gives the part's name or
 * number. So it refers to whatever that key does. */
static void search_selector(Search *search, const Attribute *selector)
{
    const Node *node = selector->node;
    const Attribute *key = node->target ? node_key(node->target) : NULL;
    Attribute as_key = *selector;
    as_key.field = key ? key->field : key_field(node->kind);
    if (!as_key.field || same_id(node_text(node->target, FIELD_NAME, ""), selector->text)) {
        return;
    }
    guint first = search->found->len;
    search_attribute(search, &as_key);
    for (guint i = first; i < search->found->len; i++) {
        g_array_index(search->found, Reference, i).attribute = selector;
    }
}

/* Whether the attribute gives the id of the part that is sought, in order to change that part. */
static bool repeats_part_id(const Search *search, const Attribute *attribute)
{
    const Node *node = attribute->node;
    const Node *target = node->target;
    if (!search->part || !target || (target != search->part && target->original != search->part)) {
        return false;
    }
    const Attribute *naming =
        node->element == ELEMENT_OVERRIDE ? override_selector(node) : node_key(node);
    return attribute == naming && same_id(attribute->text, node_key(search->part)->text);
}

static void search_tree(Search *search, const Node *node)
{
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *attribute = &node->attributes[i];
        bool is_selector = attribute->field >= FIELD_FIRST_SELECTOR;
        if (repeats_part_id(search, attribute)) {
            add_reference(search, NULL, attribute, attribute->text, strlen(attribute->text), false);
        } else if (is_selector && node->parent->element != ELEMENT_MIEN) {
            search_selector(search, attribute);
        } else {
            search_attribute(search, attribute);
        }
    }
    for (const Node *child = node->first_child; child; child = child->next) {
        search_tree(search, child);
    }
}

static void match_cell(Search *search, const void *target, const Sheet *sheet, Cell cell,
                       const Character *row)
{
    if (target && g_hash_table_contains(search->wanted, target)) {
        Reference reference = {target,         sheet->source, cell.start, cell.end,
                               .sheet = sheet, .cell = cell,  .row = row};
        g_array_append_val(search->found, reference);
    }
}

static void search_headings(Search *search, const CastFile *cast)
{
    for (uint32_t column = 0; column < cast->sheet->header.count; column++) {
        Cell heading = cast->sheet->header.cells[column];
        const Trait *in_full = find_trait(search->project, NULL, heading.text);
        const Trait *trait = in_full ? in_full : cast->traits[column];
        if (trait && g_hash_table_contains(search->wanted, trait)) {
            bool is_own_id = same_id(heading.text, strchr(trait->named.id, '.') + 1);
            Reference reference = {&trait->named,       cast->sheet->source,
                                   heading.start,       heading.end,
                                   .is_bare = !in_full, .sheet = cast->sheet,
                                   .cell = heading,     .is_by_name = !in_full && !is_own_id};
            g_array_append_val(search->found, reference);
        }
    }
}

static void search_mentions(Search *search, const CastFile *cast)
{
    bool seeks_tag = search->part && search->part->element == ELEMENT_TAG;
    for (guint i = 0; i < cast->mentions->len; i++) {
        const Mention *mention = &g_array_index(cast->mentions, Mention, i);
        if (mention->named ? g_hash_table_contains(search->wanted, mention->named)
                           : seeks_tag && same_id(mention->id, search->part_id)) {
            Reference reference = {mention->named, cast->sheet->source, mention->start,
                                   mention->end, .lister = mention->row};
            g_array_append_val(search->found, reference);
        }
    }
}

static void search_casts(Search *search)
{
    const Project *project = search->project;
    FOR_EACH (const CastFile, cast, project->casts) {
        search_headings(search, cast);
        search_mentions(search, cast);
    }
    FOR_EACH (const Character, character, project->characters.list) {
        if (character->cast && character->like_id) {
            match_cell(search, g_hash_table_lookup(project->characters.by_id, character->like_id),
                       character->cast->sheet,
                       sheet_cell(character->row, character->cast->labels[COLUMN_LIKE]), character);
        }
    }
}

/* Gives a part's id as references write it, or null if it has none. */
static char *id_of_part(const Project *project, Address address)
{
    Element element = address_element(address);
    const Node *node = address_node(project, address);
    const char *id = node_text(node, field_named(element, "id"), NULL);
    if (!id || node->target || registry_of(project, element)) {
        return NULL;
    }
    const char *owner =
        address_of_node(project, node->parent->target ? node->parent->target : node).id;
    return element == ELEMENT_OPTION ? g_strconcat(owner, ".", id, NULL) : g_strdup(id);
}

/* A choice of lines is also named as the event that it is, unless another event has its id. */
static void add_speech_events(const Project *project, GHashTable *wanted)
{
    FOR_EACH (const Choice, choice, project->choices.list) {
        if (choice->event && g_hash_table_contains(wanted, choice) &&
            choice->event->named.id == choice->named.id) {
            g_hash_table_add(wanted, choice->event);
        }
    }
}

GArray *find_references(const Project *project, Address address)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    Search search = {project, wanted, .found = g_array_new(false, false, sizeof(Reference))};
    Named *named = address_depth(address) == 0 ? address_named(project, address) : NULL;
    g_autofree char *part_id = named ? NULL : id_of_part(project, address);
    search.part = part_id ? address_node(project, address) : NULL;
    search.part_id = part_id;
    const char *id = named ? named->id : part_id;
    if (!id) {
        return search.found;
    }
    const char *dot = strrchr(id, '.');
    g_autofree char *spelling = g_ascii_strdown(dot ? dot + 1 : id, -1);
    search.spelling = spelling;
    g_hash_table_add(wanted, named);
    if (named && address.element == ELEMENT_ACTION) {
        g_hash_table_add(wanted, ((Behaviour *)named)->event);
    }
    if (named && address.element == ELEMENT_MODEL) {
        FOR_EACH (Named, member, ((const Model *)named)->members) {
            g_hash_table_add(wanted, member);
        }
    }
    add_speech_events(project, wanted);
    FOR_EACH (const File, file, project->files) {
        search_tree(&search, file->root);
    }
    FOR_EACH (const Node, row, project->line_rows) {
        search_tree(&search, row);
    }
    search_casts(&search);
    return search.found;
}

bool reference_is_inside(const Reference *reference, const Named *named)
{
    const Node *node = named ? named->node : NULL;
    return node && reference->source == node->source && reference->start >= node->span.start &&
           reference->start < node->span.end;
}
