/* Plans the changes that need only the table of elements, and so work on any element. */
#include "compiler/edit/markup.h"
#include "compiler/edit/planner.h"
#include "compiler/source/number.h"
#include "compiler/source/text.h"

Element element_family(Element parent, Element child)
{
    bool is_on_timeline = parent == ELEMENT_AT && child != ELEMENT_NOTE;
    return element_spec(child)->is_effect || is_on_timeline ? ELEMENT_EFFECT : child;
}

const Node *node_neighbour(const Node *node, bool after)
{
    if (!node->parent) {
        return NULL;
    }
    Element parent = node->parent->element;
    const Node *found = NULL;
    for (const Node *at = after ? node->next : node->parent->first_child;
         at && at != node && !(after && found); at = at->next) {
        if (element_family(parent, at->element) == element_family(parent, node->element)) {
            found = at;
        }
    }
    return found;
}

static void swap_with_neighbour(Planner *planner, bool after)
{
    const Node *other = require_element(planner) ? node_neighbour(planner->node, after) : NULL;
    if (other) {
        markup_swap(planner->plan, planner->node, other);
    }
}

void plan_raise(Planner *planner)
{
    swap_with_neighbour(planner, false);
}

void plan_lower(Planner *planner)
{
    swap_with_neighbour(planner, true);
}

static bool has_child_called(const Node *parent, const char *id)
{
    for (const Node *child = parent->first_child; child; child = child->next) {
        if (same_id(node_text(child, field_named(child->element, "id"), ""), id)) {
            return true;
        }
    }
    return false;
}

/* Gives "stem_N" for the first N, counting from `number`, that no child has as its id. */
static char *unused_child_id(const Node *parent, const char *stem, unsigned number)
{
    for (;; number++) {
        char *id = g_strdup_printf("%s_%u", stem, number);
        if (!has_child_called(parent, id)) {
            return id;
        }
        g_free(id);
    }
}

/* Gives a first value for a required attribute. Null if it names something, which only the designer
 * can choose. */
static char *starter_text(const Node *parent, Element element, Field field)
{
    const FieldSpec *spec = field_spec(field);
    if (strcmp(spec->name, "id") == 0) {
        return unused_child_id(parent, element_spec(element)->name, 1);
    }
    if (field == FIELD_THAT || field == FIELD_WANTS) {
        return g_strdup("true");
    }
    if (field == FIELD_INPUT || field == FIELD_MODIFY_BY) {
        return g_strdup(field == FIELD_INPUT ? "1" : "0.1");
    }
    bool is_number = spec->type == VALUE_NUMBER || spec->type == VALUE_SECONDS;
    return is_number ? g_strdup(number_text(CLAMP(spec->fallback, spec->min, spec->max)).text)
                     : NULL;
}

char *starter_markup(const Node *parent, Element element, const Setting *settings)
{
    g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
    const char *texts[FIELD_COUNT] = {NULL};
    for (int i = 0; i < MOST_SETTINGS; i++) {
        texts[settings[i].field] = settings[i].text;
    }
    for (const Field *field = element_spec(element)->fields; *field; field++) {
        if (field_spec(*field)->required && !texts[*field]) {
            g_ptr_array_add(made, starter_text(parent, element, *field));
            texts[*field] = made->pdata[made->len - 1];
        }
    }
    if (element == ELEMENT_EFFECT && !texts[FIELD_ADD] && !texts[FIELD_ASSIGN]) {
        texts[FIELD_ADD] = "0.1";
    }
    for (Element kind = 0; element == ELEMENT_OVERRIDE && kind < ELEMENT_COUNT; kind++) {
        if (kind != ELEMENT_TRAIT && texts[selector_field(kind)]) {
            return markup_tag(element, selector_field(kind), texts[selector_field(kind)],
                              FIELD_END);
        }
    }
    g_autofree char *tag = markup_tag_of(element, texts);
    if (element != ELEMENT_CHOICE) {
        return g_steal_pointer(&tag);
    }
    g_autofree char *option =
        markup_tag(ELEMENT_OPTION, FIELD_ID, "option_1", FIELD_TEXT, texts[FIELD_TEXT], FIELD_END);
    return markup_nest(parent, tag, option);
}

static const Node *last_of_family(const Node *parent, Element element)
{
    const Node *last = NULL;
    for (const Node *child = parent->first_child; child; child = child->next) {
        if (element_family(parent->element, child->element) ==
            element_family(parent->element, element)) {
            last = child;
        }
    }
    return last;
}

void plan_insert(Planner *planner)
{
    const Change *change = planner->change;
    const Node *parent = planner->node;
    if (!require_element(planner)) {
        return;
    }
    if (!node_allows(parent, change->child)) {
        plan_refuse(planner->plan, "A <%s> cannot hold a <%s>.",
                    element_spec(parent->element)->name, element_spec(change->child)->name);
        return;
    }
    g_autofree char *xml = starter_markup(parent, change->child, change->settings);
    const Node *last = last_of_family(parent, change->child);
    if (!last && (change->child == ELEMENT_NOTE || change->child == ELEMENT_INCLUDE)) {
        markup_insert_first(planner->plan, parent, xml);
    } else {
        markup_insert(planner->plan, parent, change->child, last, xml);
    }
    if (is_definition(parent->element, change->child)) {
        address_keep(&planner->plan->subject, address_child(change->at, change->child,
                                                            count_children(parent, change->child)));
    }
}

void duplicate_part(Planner *planner)
{
    const Node *node = planner->node;
    if (!node->parent) {
        plan_refuse(planner->plan, "A file cannot be duplicated. Use Save As.");
        return;
    }
    bool is_whole = is_definition(node->parent->element, node->element);
    bool goes_to_root_file = is_whole && !node->parent->parent && !is_editable(planner, node);
    if (!goes_to_root_file && !require_editable(planner, planner->named)) {
        return;
    }
    const Node *parent = goes_to_root_file ? planner->root : node->parent;
    const Attribute *old_id = node_written(node, field_named(node->element, "id"));
    g_autoptr(Plan) changes = plan_new();
    if (old_id) {
        g_autofree char *id = unused_child_id(parent, old_id->text, 2);
        markup_set(changes, node, old_id->field, id);
    }
    drop_former_ids(changes, node);
    g_autofree char *copy = markup_copy(changes, node);
    markup_insert(planner->plan, parent, node->element, goes_to_root_file ? NULL : node, copy);
    if (is_whole) {
        const AddressPart *own = &planner->change->at.parts[address_depth(planner->change->at) - 1];
        uint32_t index = goes_to_root_file ? count_children(parent, node->element) : own->index + 1;
        address_keep(
            &planner->plan->subject,
            address_child(address_of_node(planner->project, parent), node->element, index));
    }
}
