/* Checks a change and passes it to the planner for its kind. Also holds the helpers that the
 * planners share. */
#include "compiler/edit/markup.h"
#include "compiler/edit/planner.h"
#include "compiler/expr/names.h"
#include "compiler/source/text.h"
#include "compiler/source/xml_writer.h"

static const struct {
    const char *verb;
    void (*plan)(Planner *planner);
} kinds[CHANGE_KIND_COUNT] = {
    [CHANGE_ADD] = {"Add", plan_add},
    [CHANGE_RENAME] = {"Rename", plan_rename},
    [CHANGE_DUPLICATE] = {"Duplicate", plan_duplicate},
    [CHANGE_DELETE] = {"Delete", plan_delete},
    [CHANGE_FIELD] = {"Change", plan_field},
    [CHANGE_NOTE] = {"Change the note of", plan_note},
    [CHANGE_LINK] = {"Change a link of", plan_link},
    [CHANGE_UNLINK] = {"Remove a link of", plan_unlink},
    [CHANGE_INFLUENCE] = {"Change an influence on", plan_influence},
    [CHANGE_REVERT] = {"Revert", plan_revert},
    [CHANGE_VALUE] = {"Change a value of", plan_value},
    [CHANGE_KEEP] = {"Change what is kept by", plan_keep},
    [CHANGE_INSERT] = {"Add to", plan_insert},
    [CHANGE_FIELDS] = {"Change", plan_fields},
    [CHANGE_RAISE] = {"Move", plan_raise},
    [CHANGE_LOWER] = {"Move", plan_lower},
    [CHANGE_MOVE] = {"Move", plan_move},
    [CHANGE_REPLACE] = {"Replace", plan_replace},
    [CHANGE_TIE] = {"Change a tie of", plan_tie},
    [CHANGE_UNTIE] = {"Remove a tie of", plan_untie},
    [CHANGE_SPAWNS] = {"Place characters in", plan_spawns},
    [CHANGE_INCLUDE] = {"Include", plan_include},
    [CHANGE_EXCLUDE] = {"Stop including", plan_exclude},
    [CHANGE_CELLS] = {"Edit", plan_cells},
    [CHANGE_PASTE] = {"Add", plan_paste},
};

char *change_label(const Project *project, const Change *change)
{
    g_autofree char *title = address_title(project, change->at);
    return g_strjoin(" ", kinds[change->kind].verb, title ? title : change->other, NULL);
}

/* A control character would leave a file that never loads again. */
static bool fits_in_xml(const char *text)
{
    return !text || xml_can_hold(text);
}

static bool texts_fit_in_xml(const Change *change)
{
    bool fits = fits_in_xml(change->text) && fits_in_xml(change->creates.id) &&
                fits_in_xml(change->other) &&
                (change->at.element == ELEMENT_MIEN || fits_in_xml(change->at.id));
    for (int i = 0; i < MOST_SETTINGS; i++) {
        fits &= fits_in_xml(change->settings[i].text);
    }
    return fits;
}

static bool lacks_subject(const Planner *planner)
{
    const Change *change = planner->change;
    if (change->kind >= CHANGE_INCLUDE || change->kind == CHANGE_ADD) {
        return change->kind == CHANGE_ADD && address_depth(change->at) > 0 && !planner->named;
    }
    /* A model's <defaults> need not exist yet: setting the first attribute creates it. */
    bool is_defaults =
        change->kind == CHANGE_FIELD && address_element(change->at) == ELEMENT_DEFAULTS;
    return !address_exists(planner->project, is_defaults ? address_parent(change->at) : change->at);
}

Plan *change_plan(const Project *project, const Change *change)
{
    const File *root = list_item(project->files, 0);
    Planner planner = {project,
                       change,
                       root ? root->root : NULL,
                       address_named(project, change->at),
                       address_node(project, change->at),
                       plan_new()};
    if (!root) {
        plan_refuse(planner.plan, "The file cannot be edited until its XML is mended.");
    } else if (!texts_fit_in_xml(change)) {
        plan_refuse(planner.plan, "The text has a control character, which a file cannot hold.");
    } else if (lacks_subject(&planner)) {
        g_autofree char *title = address_title(project, change->at);
        plan_refuse(planner.plan, "There is no %s \u201c%s\u201d.",
                    element_spec(address_element(change->at))->name, title ? title : "");
    } else {
        kinds[change->kind].plan(&planner);
        plan_creation(&planner);
    }
    plan_tidy(planner.plan);
    for (guint i = 0; i < planner.plan->splices->len; i++) {
        if (source_is_library(project, g_array_index(planner.plan->splices, Splice, i).source)) {
            plan_refuse(planner.plan, "That would change the library, which is read-only.");
        }
    }
    return planner.plan;
}

/* Traits and choices share one namespace of ids, as do actions and events. */
bool is_id_in_use(const Project *project, Element element, const char *id)
{
    Element rival = element == ELEMENT_ACTION ? ELEMENT_EVENT : element;
    rival = element == ELEMENT_TRAIT ? ELEMENT_CHOICE : rival;
    rival = element == ELEMENT_CHOICE ? ELEMENT_TRAIT : rival;
    return address_named(project, (Address){element, .id = id}) ||
           address_named(project, (Address){rival, .id = id});
}

char *check_new_id(const Project *project, Element element, const char *id)
{
    bool may_have_owner = element_allows(ELEMENT_MODEL, element) || element == ELEMENT_OPTION;
    const char *dot = may_have_owner ? strrchr(id, '.') : NULL;
    const char *own = dot ? dot + 1 : id;
    g_autofree char *copy = g_strdup(own);
    if (!*own || strlen(trim(copy)) != strlen(own)) {
        return g_strdup("An id cannot be empty, or start or end with a space.");
    }
    if (field_spec(field_named(element, "id"))->type == VALUE_IDENTIFIER && !is_identifier(own)) {
        return g_strdup("An id is letters, digits and _, and does not start with a digit.");
    }
    bool is_literal = same_id(own, "not") || same_id(own, "true") || same_id(own, "false");
    if (dot ? is_literal : element == ELEMENT_MODEL && is_pronoun(own)) {
        return g_strdup_printf("\u201c%s\u201d has a meaning of its own in expressions.", own);
    }
    if (is_id_in_use(project, element, id)) {
        return g_strdup_printf("The id \u201c%s\u201d is in use.", id);
    }
    return NULL;
}

bool is_editable(const Planner *planner, const Node *node)
{
    return !source_is_library(planner->project, node->source);
}

bool targets_definition(const Planner *planner)
{
    return planner->named && address_depth(planner->change->at) == 0;
}

bool require_editable(Planner *planner, const Named *named)
{
    bool is_library = named && source_is_library(planner->project, named->place.source);
    if (is_library) {
        plan_refuse(planner->plan, "%s is part of the library, which is read-only.", named->id);
    }
    bool is_line_row = named && named->node && named->node->source->is_csv;
    if (is_line_row) {
        plan_refuse(planner->plan, "%s is a row of %s. Change it there.", named->id,
                    named->node->source->path);
    }
    return !is_library && !is_line_row;
}

bool require_element(Planner *planner)
{
    if (!planner->node) {
        plan_refuse(planner->plan,
                    "A row of a CSV file has only an id, a name, a like, tags, ties and values.");
    }
    return planner->node && require_editable(planner, planner->named);
}

const Trait *require_trait(Planner *planner, const char *id)
{
    bool from_trait = planner->change->at.element == ELEMENT_TRAIT;
    const Model *scope = from_trait ? ((const Trait *)planner->named)->model : NULL;
    const Trait *trait = id ? find_trait(planner->project, scope, id) : NULL;
    if (!trait) {
        plan_refuse(planner->plan, "There is no trait \u201c%s\u201d.", id ? id : "");
    }
    return trait;
}

const Trait *require_entity_trait(Planner *planner, const char *id)
{
    const Trait *trait = require_trait(planner, id);
    mien_scope scope = trait ? trait->model->scope : MIEN_OF_CHARACTERS;
    if (scope == MIEN_OF_TIES || scope == MIEN_OF_WORLD) {
        plan_refuse(planner->plan, "%s is a trait of %s, so a character cannot have it.",
                    trait->named.id, scope == MIEN_OF_TIES ? "ties" : "the world");
        return NULL;
    }
    return trait;
}

const char *id_from(const Trait *trait, const Trait *to)
{
    return to->named.id + (to->model == trait->model ? strlen(to->model->named.id) + 1 : 0);
}

void add_to_override(Planner *planner, const Trait *trait, Element element, const char *xml)
{
    const Node *override = trait_override(planner->project, trait);
    if (override) {
        markup_insert(planner->plan, override, element, NULL, xml);
        return;
    }
    g_autofree char *tag = markup_tag(ELEMENT_OVERRIDE, FIELD_TRAIT, trait->named.id, FIELD_END);
    g_autofree char *whole = markup_nest(planner->root, tag, xml);
    markup_insert(planner->plan, planner->root, ELEMENT_OVERRIDE, NULL, whole);
}

void remove_from_override(Planner *planner, const Node *child)
{
    const Node *parent = child->parent;
    bool is_all = parent->element == ELEMENT_OVERRIDE && parent->attribute_count == 1 &&
                  parent->first_child == child && !child->next;
    markup_remove(planner->plan, is_all ? parent : child);
}

void drop_leaf_fields(Planner *planner, const Trait *trait, Field first)
{
    const Node *own = is_editable(planner, trait->named.node) ? trait->named.node : NULL;
    const Node *nodes[] = {own, trait_override(planner->project, trait)};
    for (size_t i = 0; i < G_N_ELEMENTS(nodes); i++) {
        for (Field field = first; nodes[i] && field <= FIELD_OFFSET; field++) {
            markup_set(planner->plan, nodes[i], field, NULL);
        }
    }
}
