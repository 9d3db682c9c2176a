/* Plans the changes that add or duplicate definitions, and that include or exclude library
 * models. */
#include "compiler/edit/cells.h"
#include "compiler/edit/markup.h"
#include "compiler/edit/planner.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"

static void set_subject(Plan *plan, Element element, const char *id)
{
    address_keep(&plan->subject, (Address){element, .id = id});
}

static char *new_variation(Element part, const Trait *trait)
{
    const char *id = trait->named.id;
    if (part == ELEMENT_NORMAL) {
        NumberText deviation = number_rounded((trait->max - trait->min) / 10, 4);
        return markup_tag(part, FIELD_TRAITS, id, FIELD_SD, deviation.text, FIELD_END);
    }
    g_autofree char *ends = g_strjoin(" ", number_rounded(trait->min, 4).text,
                                      number_rounded(trait->max, 4).text, NULL);
    return markup_tag(part, FIELD_TRAITS, id, FIELD_VALUES, part == ELEMENT_PICK ? ends : NULL,
                      FIELD_END);
}

static void add_part(Planner *planner)
{
    const Change *change = planner->change;
    Element part = address_element(change->at);
    g_autofree char *tag = NULL;
    if (part == ELEMENT_MEMBER) {
        tag = markup_tag(ELEMENT_MEMBER, FIELD_MEMBER_LIKE, change->other, FIELD_END);
    } else {
        const Trait *trait = require_entity_trait(planner, change->other);
        tag = trait ? new_variation(part, trait) : NULL;
    }
    if (tag && require_editable(planner, planner->named)) {
        markup_insert(planner->plan, planner->named->node, part, NULL, tag);
    }
}

static void add_to_model(Planner *planner, Element element)
{
    const char *id = planner->change->at.id;
    const char *dot = strrchr(id, '.');
    g_autofree char *model_id = g_strndup(id, dot ? (size_t)(dot - id) : strlen(id));
    const Named *model = address_named(planner->project, (Address){ELEMENT_MODEL, .id = model_id});
    if (!model || !dot) {
        plan_refuse(planner->plan, "There is no model \u201c%s\u201d.", model_id);
    } else if (require_editable(planner, model)) {
        Setting settings[MOST_SETTINGS] = {{FIELD_ID, dot + 1},
                                           {FIELD_NAME, planner->change->text}};
        g_autofree char *xml = starter_markup(model->node, element, settings);
        markup_insert(planner->plan, model->node, element, NULL, xml);
    }
}

void plan_add(Planner *planner)
{
    const Change *change = planner->change;
    Element element = change->at.element;
    if (address_depth(change->at) > 0) {
        add_part(planner);
        return;
    }
    planner->plan->refusal = check_new_id(planner->project, element, change->at.id);
    set_subject(planner->plan, element, change->at.id);
    if (element == ELEMENT_TRAIT || (element == ELEMENT_CHOICE && strchr(change->at.id, '.'))) {
        add_to_model(planner, element);
        return;
    }
    if (!registry_of(planner->project, element)) {
        Address root = address_of_node(planner->project, planner->root);
        address_keep(&planner->plan->subject,
                     address_child(root, element, count_children(planner->root, element)));
    }
    Field other = field_named(element, element == ELEMENT_MODEL ? "aspect" : "like");
    other = element == ELEMENT_CHOICE ? FIELD_TEXT : other;
    Setting settings[MOST_SETTINGS] = {{field_named(element, "id"), change->at.id},
                                       {other, change->other},
                                       {FIELD_NAME, change->text}};
    g_autofree char *xml = starter_markup(planner->root, element, settings);
    markup_insert(planner->plan, planner->root, element, NULL, xml);
}

void plan_creation(Planner *planner)
{
    if (!planner->change->creates.id || planner->plan->refusal) {
        return;
    }
    Address subject = planner->plan->subject;
    planner->plan->subject.id = NULL;
    plan_add(&(Planner){
        planner->project,
        &(Change){CHANGE_ADD, .at = planner->change->creates, .other = planner->change->other},
        planner->root, .plan = planner->plan});
    address_clear(&planner->plan->subject);
    planner->plan->subject = subject;
}

static char *unused_id(const Planner *planner)
{
    for (unsigned number = 2;; number++) {
        char *id = g_strdup_printf("%s_%u", planner->named->id, number);
        if (!is_id_in_use(planner->project, planner->change->at.element, id)) {
            return id;
        }
        g_free(id);
    }
}

void drop_former_ids(Plan *changes, const Node *node)
{
    markup_set(changes, node, field_named(node->element, "was"), NULL);
    for (const Node *child = node->first_child; child; child = child->next) {
        drop_former_ids(changes, child);
    }
}

void plan_duplicate(Planner *planner)
{
    const Node *node = planner->node;
    if (!targets_definition(planner)) {
        duplicate_part(planner);
        return;
    }
    g_autofree char *id = unused_id(planner);
    set_subject(planner->plan, node ? node->element : ELEMENT_CHARACTER, id);
    if (!node) {
        cells_copy_row(planner->plan, (const Character *)planner->named, id);
        return;
    }
    bool in_model = node->parent->element == ELEMENT_MODEL;
    if (in_model && !is_editable(planner, node)) {
        plan_refuse(planner->plan, "%s is part of the library. Duplicate its whole model instead.",
                    planner->named->id);
        return;
    }
    const char *own_id = in_model ? strchr(id, '.') + 1 : id;
    g_autoptr(Plan) changes = plan_new();
    markup_set(changes, node, field_named(node->element, "id"), own_id);
    drop_former_ids(changes, node);
    if (*node_text(node, FIELD_NAME, "")) {
        g_autofree char *name = g_strconcat(node_text(node, FIELD_NAME, ""), " (copy)", NULL);
        markup_set(changes, node, FIELD_NAME, name);
    }
    if (node->element == ELEMENT_MODEL) {
        rename_references(planner, changes, own_id);
    }
    g_autofree char *copy = markup_copy(changes, node);
    bool in_place = is_editable(planner, node);
    markup_insert(planner->plan, in_place ? node->parent : planner->root, node->element,
                  in_place ? node : NULL, copy);
}

const Node *find_library_include(const Project *project, const char *name)
{
    const File *root = list_item(project->files, 0);
    g_autofree char *href = g_strconcat("library:", name, NULL);
    for (const Node *node = root ? root->root->first_child : NULL; node; node = node->next) {
        if (node->element == ELEMENT_INCLUDE && same_id(node_text(node, FIELD_HREF, ""), href)) {
            return node;
        }
    }
    return NULL;
}

void insert_include(Planner *planner, const char *xml)
{
    if (node_seek(planner->root->first_child, ELEMENT_INCLUDE)) {
        markup_insert(planner->plan, planner->root, ELEMENT_INCLUDE, NULL, xml);
    } else {
        markup_insert_first(planner->plan, planner->root, xml);
    }
}

void plan_include(Planner *planner)
{
    const Change *change = planner->change;
    const char *only = change->text && *change->text ? change->text : NULL;
    g_auto(GStrv) names = split_words(change->other, "");
    g_autoptr(GString) tags = g_string_new(NULL);
    for (char **name = names; *name; name++) {
        const Node *old = find_library_include(planner->project, *name);
        g_autofree char *href = g_strconcat("library:", *name, NULL);
        g_autofree char *tag =
            markup_tag(ELEMENT_INCLUDE, FIELD_HREF, href, FIELD_ONLY, only, FIELD_END);
        if (old) {
            markup_set(planner->plan, old, FIELD_ONLY, only);
        } else {
            g_string_append_printf(tags, "%s%s", tags->len ? "\n" : "", tag);
        }
    }
    if (tags->len) {
        insert_include(planner, tags->str);
    }
}

void plan_exclude(Planner *planner)
{
    const Node *include = find_library_include(planner->project, planner->change->other);
    if (include) {
        markup_remove(planner->plan, include);
    } else {
        plan_refuse(planner->plan, "%s is not included by this file, but by one that needs it.",
                    planner->change->other);
    }
}
