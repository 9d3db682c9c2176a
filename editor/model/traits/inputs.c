/* Lists a trait's inputs, and makes the changes that edit them. */
#include "editor/model/traits/inputs.h"

#include "compiler/source/text.h"
#include "editor/model/labels.h"

#include <glib/gi18n.h>
#include <math.h>

/* A whole share of another trait would swamp most, so a new influence starts gently. */
#define FIRST_INFLUENCE "0.2"

static Input weighted_input(const Project *project, InputKind kind, const Node *node,
                            const Trait *from)
{
    Field weight = kind == INPUT_LINK ? FIELD_LINK_WEIGHT : FIELD_INFLUENCE_WEIGHT;
    return (Input){kind,
                   from ? from->named.id : NULL,
                   from,
                   node,
                   node_text(node, weight, "1"),
                   .is_override = node->parent->element == ELEMENT_OVERRIDE &&
                                  !source_is_library(project, node->source)};
}

static void add_links(const Project *project, const Trait *trait, GArray *inputs)
{
    double divisor = link_divisor(trait);
    for (uint32_t i = 0; i < trait->link_count; i++) {
        Input input = weighted_input(project, INPUT_LINK, trait->links[i].node, trait->links[i].to);
        input.weight = trait->links[i].weight;
        input.share = input.weight / divisor;
        g_array_append_val(inputs, input);
    }
}

/* Several overrides may each add an influence from one trait. They are listed as their sum. */
static void add_influences(const Project *project, const Trait *trait, GArray *inputs)
{
    for (uint32_t i = 0; i < trait->influence_count; i++) {
        const Influence *influence = &trait->influences[i];
        bool is_more = i > 0 && influence->from == influence[-1].from;
        if (!is_more) {
            Input first =
                weighted_input(project, INPUT_INFLUENCE, influence->node, influence->from);
            g_array_append_val(inputs, first);
        }
        Input *sum = &g_array_index(inputs, Input, inputs->len - 1);
        sum->weight += influence->weight;
        sum->share = CLAMP(sum->weight, -1, 1);
        sum->written = is_more ? NULL : sum->written;
    }
}

static void add_reads(const Trait *trait, const Expression *expression, InputKind kind,
                      GArray *inputs)
{
    for (uint32_t i = 0; expression && i < expression->count; i++) {
        const Trait *read = expression->steps[i].trait;
        if (read && read != trait) {
            Input input = {kind, read->named.id, .from = read};
            g_array_append_val(inputs, input);
        }
    }
}

GArray *trait_inputs(const Project *project, const Trait *trait)
{
    GArray *inputs = g_array_new(false, false, sizeof(Input));
    add_links(project, trait, inputs);
    add_influences(project, trait, inputs);
    add_reads(trait, trait->expression, INPUT_READ, inputs);
    if (trait->drift) {
        add_reads(trait, trait->drift->rest, INPUT_READ, inputs);
        add_reads(trait, trait->drift->pace, INPUT_PACE, inputs);
    }
    return inputs;
}

/* A later node for the same trait is an override, and takes the place of the earlier one. */
static void add_written_link(const Project *project, const Trait *trait, const Node *node,
                             GArray *inputs, GHashTable *places)
{
    const char *text = node_text(node, FIELD_LINK_TO, "");
    const Trait *to = find_trait(project, trait->model, text);
    Input input = weighted_input(project, INPUT_LINK, node, NULL);
    input.from_id = to ? to->named.id : text;
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, input.from_id));
    if (place) {
        g_array_index(inputs, Input, place - 1) = input;
    } else {
        g_array_append_val(inputs, input);
        g_hash_table_insert(places, (void *)input.from_id, GUINT_TO_POINTER(inputs->len));
    }
}

GArray *written_inputs(const Project *project, const Trait *trait, InputKind kind)
{
    GArray *inputs = g_array_new(false, false, sizeof(Input));
    if (kind == INPUT_INFLUENCE) {
        add_influences(project, trait, inputs);
        return inputs;
    }
    g_autoptr(GHashTable) places = id_table_new();
    FOR_EACH_CHILD (node, trait->named.node, ELEMENT_LINK) {
        add_written_link(project, trait, node, inputs, places);
    }
    for (guint i = 0; trait->link_changes && i < trait->link_changes->len; i++) {
        add_written_link(project, trait, trait->link_changes->pdata[i], inputs, places);
    }
    g_autoptr(GArray) in_force = g_array_new(false, false, sizeof(Input));
    add_links(project, trait, in_force);
    for (guint i = 0; i < in_force->len; i++) {
        Input link = g_array_index(in_force, Input, i);
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, link.from_id));
        if (place) {
            g_array_index(inputs, Input, place - 1) = link;
        }
    }
    return inputs;
}

NumberText input_weight_text(const Input *input)
{
    NumberText text = number_text(input->weight);
    if (input->written && strlen(input->written) < sizeof text.text) {
        g_strlcpy(text.text, input->written, sizeof text.text);
    }
    return text;
}

char *input_meaning(const Trait *trait, const Input *input)
{
    const char *part = trait_title(input->from);
    const char *whole = trait_title(trait);
    NumberText percent = number_rounded(fabs(input->share) * 100, 0);
    if (input->kind == INPUT_INFLUENCE) {
        return g_strdup_printf(_("%s \u00d7 %s is added to %s whenever that is read."), part,
                               input_weight_text(input).text, whole);
    }
    if (trait->form == MIEN_STRONGEST) {
        return g_strdup_printf(_("%s is at least %s%% of %s."), whole, percent.text, part);
    }
    return g_strdup_printf(input->share < 0 ? _("%s, reversed, makes up %s%% of %s.")
                                            : _("%s makes up %s%% of %s."),
                           part, percent.text, whole);
}

Change input_weighing(InputKind kind, const char *trait, const char *from, const char *weight)
{
    bool is_link = kind == INPUT_LINK;
    return (Change){is_link ? CHANGE_LINK : CHANGE_INFLUENCE,
                    {ELEMENT_TRAIT, .id = trait},
                    .other = from,
                    .text = is_link || weight ? weight : FIRST_INFLUENCE};
}

Change input_removal(InputKind kind, const char *trait, const char *from)
{
    return kind == INPUT_LINK ? (Change){CHANGE_UNLINK, {ELEMENT_TRAIT, .id = trait}, .other = from}
                              : input_weighing(kind, trait, from, "0");
}

char *leaf_losses(const Trait *trait, Field first)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (Field field = first; trait->form == MIEN_LEAF && field <= FIELD_OFFSET; field++) {
        if (trait_attribute(trait, field)) {
            g_autofree char *label = field_label(field);
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", label);
        }
    }
    return list->len ? g_strdup_printf(_("%s would lose: %s."), trait_title(trait), list->str)
                     : NULL;
}

bool is_named_after(const Trait *part, const Trait *whole)
{
    return g_str_has_prefix(part->named.id, whole->named.id) &&
           part->named.id[strlen(whole->named.id)] == '_';
}
