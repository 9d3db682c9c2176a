/* Plans the changes to one attribute, note or set. */
#include "compiler/edit/cells.h"
#include "compiler/edit/line_cells.h"
#include "compiler/edit/markup.h"
#include "compiler/edit/planner.h"
#include "compiler/edit/references.h"
#include "compiler/expr/curves.h"
#include "compiler/source/text.h"

static const char *text_or_null(const Change *change)
{
    return change->text && *change->text ? change->text : NULL;
}

static void set_on_override(Planner *planner, const Trait *trait, const Node *override)
{
    Field field = planner->change->field;
    const char *text = text_or_null(planner->change);
    const Attribute *original = node_written(trait->named.node, field);
    text = original && g_strcmp0(text, original->text) == 0 ? NULL : text;
    if (!override && text) {
        g_autofree char *tag =
            markup_tag(ELEMENT_OVERRIDE, FIELD_TRAIT, trait->named.id, field, text, FIELD_END);
        markup_insert(planner->plan, planner->root, ELEMENT_OVERRIDE, NULL, tag);
    } else if (!override || (!text && !node_written(override, field))) {
        if (original && !text_or_null(planner->change)) {
            plan_refuse(planner->plan, "The library's %s can be replaced, but not removed.",
                        field_spec(field)->name);
        }
    } else if (!text && override->attribute_count == 2 && !override->first_child) {
        markup_remove(planner->plan, override);
    } else {
        markup_set(planner->plan, override, field, text);
    }
}

/* A leaf has a rate or a half-life, and an effect adds or assigns. Setting one removes the
 * other. */
static void drop_alternative(Planner *planner, const Node *node, Field field, const char *text)
{
    static const Field alternatives[FIELD_COUNT] = {
        [FIELD_RATE] = FIELD_HALF_LIFE,
        [FIELD_HALF_LIFE] = FIELD_RATE,
        [FIELD_ADD] = FIELD_ASSIGN,
        [FIELD_ASSIGN] = FIELD_ADD,
    };
    if (node && text && alternatives[field]) {
        markup_set(planner->plan, node, alternatives[field], NULL);
    }
}

/* Changing a curve's shape removes the settings that the new shape does not have. */
static void reshape(Planner *planner, const Node *node, const char *name)
{
    const char *const *names = field_spec(FIELD_CURVE)->keywords;
    mien_shape shape = MIEN_LINEAR;
    for (int i = 0; name && names[i]; i++) {
        shape = same_id(names[i], name) ? (mien_shape)i : shape;
    }
    for (Field field = FIELD_AT; field <= FIELD_POINTS; field++) {
        if (!shape_has(shape, field)) {
            markup_set(planner->plan, node, field, NULL);
        }
    }
    if (shape == MIEN_POLYLINE && !node_written(node, FIELD_POINTS)) {
        markup_set(planner->plan, node, FIELD_POINTS, "0:0 0.5:0.8 1:1");
    }
}

/* An override that names a part by its name or its key must follow a change to that. */
static void respell_selectors(Plan *plan, const Node *node, const Attribute *old, const char *text)
{
    const Node *target =
        node->target && node->target->original ? node->target->original : node->target;
    if (node->element == ELEMENT_OVERRIDE && target == old->node &&
        same_id(override_selector(node)->text, old->text)) {
        markup_set(plan, node, selector_field(node->kind), text);
    }
    for (const Node *child = node->first_child; child; child = child->next) {
        respell_selectors(plan, child, old, text);
    }
}

static void follow_in_overrides(Planner *planner, const Node *node, Field field, const char *text)
{
    const Attribute *old = node_written(node, field);
    const Attribute *key = node_key(node);
    bool is_also_key = old && key && key != old && same_id(key->text, old->text);
    if (old && text && (field == FIELD_NAME || old == key) && !is_also_key) {
        FOR_EACH (const File, file, planner->project->files) {
            respell_selectors(planner->plan, file->root, old, text);
        }
    }
}

static void set_field(Planner *planner, const Node *node, Field field, const char *text)
{
    text = text && *text ? text : NULL;
    const Attribute *in_force = node_overridden(node, field);
    node = in_force && is_editable(planner, in_force->node) ? in_force->node : node;
    if (node->source->is_csv) {
        line_cell_set(planner->plan, planner->project, node, field, text);
        return;
    }
    bool is_needed = node->element == ELEMENT_OVERRIDE ? field == selector_field(node->kind)
                                                       : field_spec(field)->required;
    if (node_field_named(node, field_spec(field)->name) != field) {
        plan_refuse(planner->plan, "A <%s> has no %s.", element_spec(node->element)->name,
                    field_spec(field)->name);
    } else if (!text && is_needed) {
        plan_refuse(planner->plan, "The %s cannot be left empty.", field_spec(field)->name);
    }
    markup_set(planner->plan, node, field, text);
    follow_in_overrides(planner, node, field, text);
    drop_alternative(planner, node, field, text);
    if (field == FIELD_CURVE) {
        reshape(planner, node, text);
    }
}

/* A column that is headed by a trait's name would be lost when that changes, so it gets the id. */
static void respell_named_headings(Planner *planner, const Trait *trait)
{
    g_autoptr(GArray) references = find_references(planner->project, planner->change->at);
    for (guint i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        if (reference->is_by_name) {
            cells_replace(planner->plan, reference->sheet, reference->cell, trait->named.id);
        }
    }
}

static void set_trait_field(Planner *planner, const Trait *trait)
{
    const Change *change = planner->change;
    const Attribute *present = address_attribute(planner->project, change->at, change->field);
    const Node *node = present ? present->node : trait->named.node;
    if (change->field == FIELD_FORMULA && text_or_null(change) && trait->link_count > 0) {
        plan_refuse(planner->plan, "%s has links. Remove them to make it a formula.",
                    trait->named.id);
        return;
    }
    if (change->field == FIELD_FORMULA && text_or_null(change)) {
        drop_leaf_fields(planner, trait, FIELD_START);
    }
    if (change->field == FIELD_NAME) {
        respell_named_headings(planner, trait);
    }
    if (node == trait->named.node && is_editable(planner, node)) {
        markup_set(planner->plan, node, change->field, text_or_null(change));
    } else if (field_named(ELEMENT_OVERRIDE, field_spec(change->field)->name) == change->field) {
        node = node == trait->named.node ? trait_override(planner->project, trait) : node;
        set_on_override(planner, trait, node);
    } else {
        require_editable(planner, &trait->named);
    }
    drop_alternative(planner, node, change->field, text_or_null(change));
}

static void set_row_field(Planner *planner)
{
    Field field = planner->change->field;
    if (label_of_field(field) < LABEL_COLUMNS) {
        cells_set_label(planner->plan, (const Character *)planner->named, label_of_field(field),
                        planner->change->text);
    } else {
        plan_refuse(planner->plan,
                    "A row of a CSV file has only an id, a name, a like, tags, ties and values.");
    }
}

static bool is_row_of_lines(const Planner *planner)
{
    return planner->node && planner->node->element == ELEMENT_OPTION &&
           planner->node->source->is_csv;
}

void plan_field(Planner *planner)
{
    const Change *change = planner->change;
    const char *text = text_or_null(change);
    if (strcmp(field_spec(change->field)->name, "id") == 0) {
        plan_rename(planner);
    } else if (targets_definition(planner) && !planner->node) {
        set_row_field(planner);
    } else if (targets_definition(planner) && change->at.element == ELEMENT_TRAIT) {
        set_trait_field(planner, (const Trait *)planner->named);
    } else if (!is_row_of_lines(planner) && !require_editable(planner, planner->named)) {
        return;
    } else if (planner->node) {
        set_field(planner, planner->node, change->field, text);
    } else if (text) {
        const Node *model = address_node(planner->project, address_parent(change->at));
        g_autofree char *tag = markup_tag(ELEMENT_DEFAULTS, change->field, text, FIELD_END);
        markup_insert_first(planner->plan, model, tag);
    }
}

void plan_fields(Planner *planner)
{
    const Setting *settings = planner->change->settings;
    if (is_row_of_lines(planner) || require_element(planner)) {
        for (int i = 0; i < MOST_SETTINGS && settings[i].field; i++) {
            set_field(planner, planner->node, settings[i].field, settings[i].text);
        }
    }
}

static void replace_note(Planner *planner, const Node *note, const char *xml)
{
    /* Only the text changes, so that a `source` on the note stays. */
    if (note->span.content == note->span.end) {
        markup_replace(planner->plan, note, xml);
        return;
    }
    g_autofree char *inner =
        g_strndup(xml + strlen("<note>"), strlen(xml) - strlen("<note></note>"));
    plan_splice(planner->plan, note->source, note->span.content, note->span.close, inner);
}

void plan_note(Planner *planner)
{
    const Node *node = planner->node;
    const char *text = text_or_null(planner->change);
    g_autofree char *xml = markup_note(text ? text : "");
    if (!node) {
        cells_set_label(planner->plan, (const Character *)planner->named, COLUMN_BIOGRAPHY, text);
        return;
    }
    if (node->element == ELEMENT_NOTE) {
        replace_note(planner, node, xml);
        return;
    }
    bool is_trait = node->element == ELEMENT_TRAIT && targets_definition(planner);
    const Trait *trait = is_trait ? (const Trait *)planner->named : NULL;
    const Node *override = trait ? trait_override(planner->project, trait) : NULL;
    const Node *note = override ? node_seek(override->first_child, ELEMENT_NOTE) : NULL;
    if (!note && is_editable(planner, node)) {
        note = node_seek(node->first_child, ELEMENT_NOTE);
    }
    if (note && text) {
        replace_note(planner, note, xml);
    } else if (note) {
        remove_from_override(planner, note);
    } else if (text && trait && !is_editable(planner, node)) {
        add_to_override(planner, trait, ELEMENT_NOTE, xml);
    } else if (require_editable(planner, planner->named) && text) {
        markup_insert_first(planner->plan, node, xml);
    }
}

const Node *seek_set(Node *node, const char *trait)
{
    node = node_seek(node, ELEMENT_SET);
    while (node && !same_id(node_text(node, FIELD_TRAIT, ""), trait)) {
        node = node_seek(node->next, ELEMENT_SET);
    }
    return node;
}

const Node *merged_character(const Character *character)
{
    return character->named.node ? character->named.node->merged : character->overridden_row;
}

const Node *overriding_writer(const Node *merged, Field field)
{
    const Attribute *value = node_written(merged, field);
    const Node *writer = value ? attribute_writer(value) : NULL;
    const Node *outer = writer;
    while (outer && outer->element != ELEMENT_OVERRIDE) {
        outer = outer->parent;
    }
    return outer ? writer : NULL;
}

const Node *overriding_set(const Node *merged, const char *trait)
{
    return overriding_writer(merged ? seek_set(merged->first_child, trait) : NULL, FIELD_VALUE);
}

/* A set can be removed even if its trait no longer exists, since that is how the error is fixed. */
void plan_value(Planner *planner)
{
    const Character *character = (const Character *)planner->named;
    const Node *node = character->named.node;
    const char *text = text_or_null(planner->change);
    const Trait *trait =
        text || !node ? require_entity_trait(planner, planner->change->other) : NULL;
    if (planner->plan->refusal || !require_editable(planner, planner->named)) {
        return;
    }
    if (text && trait->form == MIEN_FORMULA) {
        plan_refuse(planner->plan, "%s is a formula, so it cannot be set.", trait->named.id);
        return;
    }
    const Node *overriding = overriding_set(merged_character(character), planner->change->other);
    if (overriding && text) {
        markup_set(planner->plan, overriding, FIELD_VALUE, text);
        return;
    }
    if (overriding) {
        remove_from_override(planner, overriding);
        return;
    }
    if (!node) {
        cells_set_value(planner->plan, character, trait, text);
        return;
    }
    const Node *set = seek_set(node->first_child, planner->change->other);
    if (text && set) {
        markup_set(planner->plan, set, FIELD_VALUE, text);
        set = seek_set(set->next, planner->change->other);
    } else if (text) {
        g_autofree char *tag =
            markup_tag(ELEMENT_SET, FIELD_TRAIT, trait->named.id, FIELD_VALUE, text, FIELD_END);
        markup_insert(planner->plan, node, ELEMENT_SET, NULL, tag);
    }
    for (; set; set = seek_set(set->next, planner->change->other)) {
        markup_remove(planner->plan, set);
    }
}

void plan_keep(Planner *planner)
{
    const Node *node = planner->named->node;
    const Node *set = node ? seek_set(node->first_child, planner->change->other) : NULL;
    if (!set) {
        plan_refuse(planner->plan, node ? "Only a value that is set here can be kept."
                                        : "A row of a CSV file cannot keep a value for its heirs.");
    } else if (require_editable(planner, planner->named)) {
        markup_set(planner->plan, set, FIELD_KEEP, planner->change->text ? "true" : NULL);
    }
}
