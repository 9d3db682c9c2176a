/* Plans renaming and deleting, which must reach every reference to the definition. */
#include "compiler/edit/cells.h"
#include "compiler/edit/markup.h"
#include "compiler/edit/planner.h"
#include "compiler/edit/references.h"
#include "compiler/expr/names.h"
#include "compiler/model/scenario.h"
#include "compiler/source/text.h"

/* A file that cannot be read may hold references that would be left behind. */
static bool require_all_files(Planner *planner)
{
    if (planner->project->lossy) {
        plan_refuse(planner->plan,
                    "Part of the project cannot be read, so not every use of %s can "
                    "be found. Mend that problem first.",
                    planner->named ? planner->named->id : "it");
    }
    return !planner->project->lossy && require_editable(planner, planner->named);
}

/* Gives the reference's text after the rename, or null if it does not change. */
static char *respell(const Planner *planner, const Reference *reference, const char *new_id)
{
    Element element = planner->change->at.element;
    if (!reference->target) {
        return g_strdup(new_id);
    }
    if (reference->is_by_name) {
        return NULL;
    }
    const char *old = reference->target->id;
    if (element == ELEMENT_MODEL && reference->target != planner->named) {
        return reference->is_bare ? NULL
                                  : g_strconcat(new_id, old + strlen(planner->named->id), NULL);
    }
    /* start="rest" is a keyword, so a trait called rest needs its model's prefix there. A heading
     * gets it too, since the new id may not be unique. */
    bool needs_model = !reference->is_bare || reference->sheet ||
                       (reference->attribute && reference->attribute->field == FIELD_START &&
                        same_id(new_id, "rest"));
    if (element_allows(ELEMENT_MODEL, element) && needs_model) {
        return g_strdup_printf("%.*s.%s", (int)strcspn(old, "."), old, new_id);
    }
    return g_strdup(new_id);
}

/* A spawn from a population, if it has no id, is called after the population. The old name is
 * written out as its id, so that it draws the same character. */
static void keep_spawn_id(Plan *plan, const Attribute *attribute)
{
    if (attribute->field == FIELD_POPULATION && attribute->node->element == ELEMENT_SPAWN &&
        !node_written(attribute->node, FIELD_SPAWN_ID)) {
        markup_set(plan, attribute->node, FIELD_SPAWN_ID, attribute->text);
    }
}

void rename_references(const Planner *planner, Plan *plan, const char *new_id)
{
    g_autoptr(GArray) references = find_references(planner->project, planner->change->at);
    for (guint i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        g_autofree char *spelling = respell(planner, reference, new_id);
        if (spelling && reference->sheet) {
            cells_replace(plan, reference->sheet, reference->cell, spelling);
        } else if (spelling && reference->source->is_csv) {
            plan_splice(plan, reference->source, reference->start, reference->end, spelling);
        } else if (spelling) {
            g_autofree char *escaped = g_markup_escape_text(spelling, -1);
            plan_splice(plan, reference->source, reference->start, reference->end, escaped);
            keep_spawn_id(plan, reference->attribute);
        }
    }
}

static bool is_entity_tag(const Project *project, const char *id)
{
    FOR_EACH (const Character, character, project->characters.list) {
        if (has_word(character->tags, id)) {
            return true;
        }
    }
    return false;
}

/* Gives the first scenario in which an entity has the id, or null. */
static const Scenario *find_spawner(const Project *project, const char *id)
{
    FOR_EACH (const Scenario, scenario, project->scenarios.list) {
        if (scenario->by_id && scenario_slots(scenario, id).count > 0) {
            return scenario;
        }
    }
    return NULL;
}

/* An entity's id may be any text, but an expression or a list cannot hold just any text. */
static void check_spelling(Planner *planner, const Attribute *attribute, const char *new_id)
{
    ValueType type = field_spec(attribute->field)->type;
    g_auto(GStrv) words = split_words(new_id, ",");
    if ((type == VALUE_EXPRESSION || type == VALUE_SUBJECT) &&
        (!is_identifier(new_id) || is_expression_word(new_id))) {
        plan_refuse(planner->plan,
                    "An expression names %s, and could not name \u201c%s\u201d. Use letters, "
                    "digits and _, and no word such as self.",
                    planner->named->id, new_id);
    } else if (attribute->node->source->is_csv && strpbrk(new_id, ",;|\"\t\r\n")) {
        plan_refuse(planner->plan,
                    "A sheet of lines names %s, so its new id can have no , ; | or quote.",
                    planner->named->id);
    } else if (type == VALUE_NAMES && g_strcmp0(words[0], new_id) != 0) {
        plan_refuse(planner->plan, "A list names %s, so its id cannot hold a space or a comma.",
                    planner->named->id);
    }
}

/* Refuses a new id that would make a reference to the entity mean something else. */
static void check_entity_uses(Planner *planner, const char *new_id)
{
    const Project *project = planner->project;
    const char *old_id = planner->named->id;
    const Scenario *spawner = find_spawner(project, new_id);
    bool could_be_tag = false;
    g_autoptr(GArray) references = find_references(project, planner->change->at);
    for (guint i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        could_be_tag |= reference->could_be_tag;
        if (reference->attribute) {
            check_spelling(planner, reference->attribute, new_id);
        } else if (reference->lister && strpbrk(new_id, " ,;|=\"\t\r\n")) {
            plan_refuse(planner->plan,
                        "A cast's ties name %s, so its new id must be one word, with no , ; | = or "
                        "quote.",
                        old_id);
        }
    }
    if (spawner && references->len > 0) {
        plan_refuse(planner->plan, "The scenario %s already has someone called \u201c%s\u201d.",
                    spawner->named.id, new_id);
    }
    const char *ids[] = {old_id, new_id};
    for (size_t i = 0; could_be_tag && i < G_N_ELEMENTS(ids); i++) {
        if (is_entity_tag(project, ids[i])) {
            plan_refuse(planner->plan,
                        "\u201c%s\u201d is also a tag, so renaming would change who matches it.",
                        ids[i]);
        }
    }
}

/* Where a tag can stand in place of an id, a word that is both would match different things after
 * the rename. That is refused. */
static void check_word_uses(Planner *planner, const char *old_id, const char *new_id)
{
    const Project *project = planner->project;
    bool is_tag = planner->node->element == ELEMENT_TAG;
    bool could_be_tag = is_tag;
    g_autoptr(GArray) references = find_references(project, planner->change->at);
    for (guint i = 0; i < references->len; i++) {
        could_be_tag |= g_array_index(references, Reference, i).could_be_tag;
    }
    const char *ids[] = {old_id, new_id};
    for (size_t i = 0; could_be_tag && !same_id(old_id, new_id) && i < G_N_ELEMENTS(ids); i++) {
        bool is_id = g_hash_table_contains(project->events.by_id, ids[i]) ||
                     g_hash_table_contains(project->characters.by_id, ids[i]);
        bool is_other_tag = g_hash_table_contains(project->tags, ids[i]) && (i > 0 || !is_tag);
        if (is_other_tag || (is_tag && is_id)) {
            plan_refuse(planner->plan,
                        "\u201c%s\u201d is also %s, so renaming would change what matches it.",
                        ids[i], is_other_tag ? "a tag" : "an id");
        }
    }
}

static char *check_part_id(const Planner *planner, Field field, const char *id)
{
    const Node *node = planner->node;
    if (!field || !*id) {
        bool is_needed = !field || field_spec(field)->required;
        return is_needed ? g_strdup(field ? "The id cannot be left empty." : "It has no id.")
                         : NULL;
    }
    for (const Node *other = node->parent->first_child; other; other = other->next) {
        if (other != node && other->element == node->element &&
            same_id(node_text(other, field, ""), id)) {
            return g_strdup_printf("The id \u201c%s\u201d is in use.", id);
        }
    }
    return check_new_id(planner->project, node->element, id);
}

/* Renames an element that the project keeps no list of: an option, a tag, a rule that had no id, or
 * a part of a scenario. */
static void rename_part(Planner *planner, const char *id)
{
    Field field = field_named(planner->node->element, "id");
    const char *old_id = node_text(planner->node, field, NULL);
    planner->plan->refusal = check_part_id(planner, field, id);
    if (planner->plan->refusal || !require_all_files(planner)) {
        return;
    }
    markup_set(planner->plan, planner->node, field, *id ? id : NULL);
    if (old_id && *id) {
        check_word_uses(planner, old_id, id);
        rename_references(planner, planner->plan, id);
    }
}

/* Removes a rule's id, which is optional. Its address then goes by its index in its file. */
static void clear_id(Planner *planner)
{
    const Node *node = planner->node;
    g_autoptr(GArray) references = find_references(planner->project, planner->change->at);
    if (references->len > 0) {
        plan_refuse(planner->plan, "The rule must keep an id while something names it.");
        return;
    }
    uint32_t index = 0;
    for (const Node *at = node->parent->first_child; at != node; at = at->next) {
        index += at->element == node->element;
    }
    Address file = address_of_node(planner->project, node->parent);
    markup_set(planner->plan, node, field_named(node->element, "id"), NULL);
    address_keep(&planner->plan->subject, address_child(file, node->element, index));
}

/* A definition has a list of former ids, but a character has room for just one. An id that comes
 * back into use is no longer a former one. */
static void update_former_ids(Planner *planner, const Node *node, const char *new_id)
{
    Field field = field_named(node->element, "was");
    const char *old_id = node_text(node, field_named(node->element, "id"), "");
    bool keeps = planner->change->field == FIELD_WAS && !same_id(old_id, new_id);
    const char *written = field ? node_text(node, field, "") : "";
    if (field == FIELD_CHARACTER_WAS && (keeps || same_id(written, new_id))) {
        markup_set(planner->plan, node, field, keeps ? old_id : NULL);
    }
    g_auto(GStrv) formers = split_words(written, ",");
    if (field != FIELD_WAS || !(keeps || has_word(formers, new_id))) {
        return;
    }
    g_autoptr(GString) list = g_string_new(NULL);
    for (char **former = formers; *former; former++) {
        if (!same_id(*former, new_id)) {
            g_string_append_printf(list, "%s ", *former);
        }
    }
    g_string_append(list, keeps ? old_id : "");
    markup_set(planner->plan, node, field, *trim(list->str) ? trim(list->str) : NULL);
}

void plan_rename(Planner *planner)
{
    const Named *named = planner->named;
    const char *own_id = planner->change->text ? planner->change->text : "";
    if (!targets_definition(planner)) {
        rename_part(planner, own_id);
        return;
    }
    Element element = named->node ? named->node->element : ELEMENT_CHARACTER;
    if (element == ELEMENT_RULE && !*own_id) {
        clear_id(planner);
        return;
    }
    bool in_model = named->node && named->node->parent->element == ELEMENT_MODEL;
    int prefix = in_model ? (int)strcspn(named->id, ".") + 1 : 0;
    g_autofree char *id = g_strdup_printf("%.*s%s", prefix, named->id, own_id);
    address_keep(&planner->plan->subject, (Address){element, .id = id});
    if (!same_id(id, named->id)) {
        planner->plan->refusal = check_new_id(planner->project, element, id);
    }
    if (planner->plan->refusal || !require_all_files(planner)) {
        return;
    }
    if (field_named(element, "id") == FIELD_CHARACTER_ID && !same_id(id, named->id)) {
        check_entity_uses(planner, id);
    } else if (named->node) {
        check_word_uses(planner, named->id, id);
    }
    if (named->node) {
        markup_set(planner->plan, named->node, field_named(element, "id"), own_id);
        update_former_ids(planner, named->node, own_id);
    } else {
        cells_set_label(planner->plan, (const Character *)named, COLUMN_ID, own_id);
    }
    rename_references(planner, planner->plan, own_id);
}

/* Removes the deleted ids from a list. If none is left, the whole element is removed, unless it
 * only loses its exclusions. */
static void prune_list(Planner *planner, const Attribute *list, const GArray *references)
{
    g_autoptr(GHashTable) going = id_table_new();
    for (guint i = 0; i < references->len; i++) {
        g_hash_table_add(going, (void *)g_array_index(references, Reference, i).target->id);
    }
    g_auto(GStrv) ids = split_words(list->text, ",");
    g_autoptr(GString) left = g_string_new(NULL);
    for (char **id = ids; *id; id++) {
        if (!g_hash_table_contains(going, *id)) {
            g_string_append_printf(left, "%s%s", left->len ? " " : "", *id);
        }
    }
    if (left->len > 0) {
        markup_set(planner->plan, list->node, list->field, left->str);
    } else if (list->field == FIELD_EXCLUDES) {
        markup_set(planner->plan, list->node, list->field, NULL);
    } else {
        markup_remove(planner->plan, list->node);
    }
}

/* Whether an element with this attribute is meaningless once what it names is deleted. */
static bool goes_with_target(Field field)
{
    return field == FIELD_LINK_TO || field == FIELD_TRAIT || field == FIELD_MEMBER_LIKE ||
           field == FIELD_TIE_TO || field == FIELD_INFLUENCE_FROM;
}

/* An override goes when what it changes does. */
static bool selects_what_goes(const Attribute *attribute)
{
    const Node *node = attribute->node;
    return attribute->field >= FIELD_FIRST_SELECTOR &&
           (node->parent->element == ELEMENT_MIEN || goes_with_target(key_field(node->kind)) ||
            node->kind == ELEMENT_OFFER);
}

/* Removes a reference to what is being deleted. Those in expressions, CSV headings, behaviour and
 * scenarios hold the designer's work, so they stay and show up as errors. */
static void drop_reference(Planner *planner, const Reference *reference, const GArray *all)
{
    const Attribute *attribute = reference->attribute;
    Address deleted = planner->change->at;
    const char *grandparent =
        address_text(planner->project, deleted, field_named(deleted.element, "like"));
    if (reference->row) {
        cells_set_label(planner->plan, reference->row, COLUMN_LIKE, grandparent);
    } else if (!attribute) {
        return;
    } else if (attribute->field == FIELD_LIKE || attribute->field == FIELD_POPULATION_LIKE) {
        markup_set(planner->plan, attribute->node, attribute->field, grandparent);
    } else if (attribute->field == FIELD_ONLY || attribute->field == FIELD_TRAITS ||
               attribute->field == FIELD_EXCLUDES) {
        prune_list(planner, attribute, all);
    } else if (goes_with_target(attribute->field) || attribute->node->element == ELEMENT_OFFER ||
               selects_what_goes(attribute)) {
        remove_from_override(planner, attribute->node);
    }
}

void plan_delete(Planner *planner)
{
    const Named *named = planner->named;
    if (!targets_definition(planner)) {
        if (!planner->node->parent) {
            plan_refuse(planner->plan, "A file leaves the project when its <include> is removed.");
        } else if (require_editable(planner, named)) {
            markup_remove(planner->plan, planner->node);
        }
        return;
    }
    if (!require_all_files(planner)) {
        return;
    }
    if (named->node) {
        markup_remove(planner->plan, named->node);
    } else {
        cells_remove_row(planner->plan, (const Character *)named);
    }
    g_autoptr(GArray) references = find_references(planner->project, planner->change->at);
    for (guint i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        if (!reference_is_inside(reference, named)) {
            drop_reference(planner, reference, references);
        }
    }
}
