/* Reads choices and their options. */
#include "compiler/check/passes.h"
#include "compiler/check/shared.h"
#include "compiler/source/text.h"

static void read_option(Builder *builder, Choice *choice, Registry *options, const Node *node)
{
    Option *option = POOL_NEW(builder->pool, Option, 1);
    if (named_init(builder, &option->named, node, choice->named.id, true)) {
        option->own_id = option->named.id + strlen(choice->named.id) + 1;
        registry_declare(builder, options, &option->named);
    }
    option->named.node = node;
    option->weight = node_number(node, FIELD_OPTION_WEIGHT);
    Context context = context_in(choice->model, WANT_VALUE);
    context.has_target = choice->target != MIEN_SORT_NOBODY;
    context.is_for_tie &= context.has_target;
    option->criteria = read_criteria(builder, node, context, false);
}

static void check_choice(Builder *builder, const Choice *choice)
{
    const Node *node = choice->named.node;
    if (!node_seek(node->first_child, ELEMENT_OPTION)) {
        hint(report(builder->diagnostics, node_place(node), CODE_MISSING,
                    "the choice '%s' has no options", choice->named.id),
             "add <option id=\"...\"/> inside it");
    } else if (choice->options->len > MIEN_MAX_OPTIONS) {
        report_limit(builder->diagnostics, node_place(node), "this choice", MIEN_MAX_OPTIONS,
                     "options");
    }
    const Attribute *within = node_attribute(node, FIELD_WITHIN);
    const Attribute *pick = node_written(node, FIELD_PICK);
    if (within && !(pick && pick->invalid) && !choice->is_random) {
        hint(report(builder->diagnostics, attribute_name_place(within), CODE_NO_EFFECT,
                    "'within' does nothing when the best option is picked"),
             "add pick=\"random\", or use 'margin' to stop flicker");
    }
}

static void read_choice(Builder *builder, Model *model, const Node *node, bool taken)
{
    Choice *choice = POOL_NEW(builder->pool, Choice, 1);
    if (!named_init(builder, &choice->named, node, model ? model->named.id : NULL, taken)) {
        return;
    }
    choice->model = model;
    if (node_written(node, FIELD_TARGET)) {
        choice->target = MIEN_SORT_CHARACTER + (mien_sort)node_number(node, FIELD_TARGET);
    }
    choice->is_random = node_number(node, FIELD_PICK) == PICK_RANDOM;
    choice->within = node_number(node, FIELD_WITHIN);
    choice->margin = node_number(node, FIELD_MARGIN);
    choice->options = pool_list(builder->pool);
    const Trait *trait = find_trait(builder->project, NULL, choice->named.id);
    if (trait) {
        report_duplicate(builder, &choice->named, &trait->named);
    } else if (registry_declare(builder, &builder->project->choices, &choice->named) && model) {
        g_ptr_array_add(model->members, choice);
    }
    g_autoptr(GHashTable) by_id = id_table_new();
    Registry options = {"option", choice->options, by_id};
    FOR_EACH_CHILD (child, node, ELEMENT_OPTION) {
        read_option(builder, choice, &options, child);
    }
    g_ptr_array_sort(choice->options, compare_named);
    check_choice(builder, choice);
}

void read_choices(Builder *builder)
{
    FOR_EACH (const File, file, builder->project->files) {
        FOR_EACH_CHILD (node, file->root, ELEMENT_CHOICE) {
            read_choice(builder, NULL, node, file->whole);
        }
    }
    FOR_EACH (Model, model, builder->project->models.list) {
        FOR_EACH_CHILD (node, model->named.node, ELEMENT_CHOICE) {
            read_choice(builder, model, node, model->named.taken);
        }
    }
}
