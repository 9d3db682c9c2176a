/* Reads choices and their options. */
#include "compiler/check/lines/lines.h"
#include "compiler/check/passes.h"
#include "compiler/source/text.h"

/* ---- Declaring ------------------------------------------------------------------------------ */

static void declare_choice(Builder *builder, Model *model, const Node *node, bool taken)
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
}

/* An option's id starts with its choice's, so one table serves for all choices. */
static void declare_option(Builder *builder, Choice *choice, const Node *node, GHashTable *by_id)
{
    Option *option = POOL_NEW(builder->pool, Option, 1);
    if (named_init(builder, &option->named, node, choice->named.id, true)) {
        option->own_id = option->named.id + strlen(choice->named.id) + 1;
        option->weight = node_number(node, FIELD_OPTION_WEIGHT);
        registry_declare(builder, &(Registry){"option", choice->options, by_id}, &option->named);
    }
}

static void declare_options(Builder *builder)
{
    const Project *project = builder->project;
    g_autoptr(GHashTable) by_id = id_table_new();
    g_autoptr(GHashTable) by_node = g_hash_table_new(NULL, NULL);
    FOR_EACH (Choice, choice, project->choices.list) {
        g_hash_table_insert(by_node, (void *)choice->named.node, choice);
        FOR_EACH_CHILD (node, choice->named.node, ELEMENT_OPTION) {
            declare_option(builder, choice, node, by_id);
        }
    }
    FOR_EACH (const Node, row, project->line_rows) {
        Choice *choice = g_hash_table_lookup(by_node, row->parent);
        if (choice) {
            declare_option(builder, choice, row, by_id);
        }
    }
    FOR_EACH (Choice, choice, project->choices.list) {
        g_ptr_array_sort(choice->options, compare_named);
    }
}

void declare_choices(Builder *builder)
{
    FOR_EACH (const File, file, builder->project->files) {
        FOR_EACH_CHILD (node, file->root, ELEMENT_CHOICE) {
            declare_choice(builder, NULL, node, file->whole);
        }
    }
    FOR_EACH (Model, model, builder->project->models.list) {
        FOR_EACH_CHILD (node, model->named.node, ELEMENT_CHOICE) {
            declare_choice(builder, model, node, model->named.taken);
        }
    }
    declare_options(builder);
    declare_speech(builder);
}

/* ---- Reading -------------------------------------------------------------------------------- */

static void check_choice(Builder *builder, const Choice *choice)
{
    const Node *node = choice->named.node;
    if (choice->options->len == 0 && !node_seek(node->first_child, ELEMENT_OPTION) &&
        !builder->loader.lossy) {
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

/* Each side of an `and` counts toward a line's priority, so its requirements are split. */
static void read_choice(Builder *builder, Choice *choice)
{
    Context context = context_in(choice->model, WANT_VALUE);
    context.has_target = choice->target != MIEN_SORT_NOBODY;
    context.is_for_tie &= context.has_target;
    FOR_EACH (Option, option, choice->options) {
        option->criteria = read_criteria(builder, option->named.node, context, choice->has_lines);
        read_conditions(builder, option, context);
    }
    read_lines(builder, choice);
    check_choice(builder, choice);
}

void read_choices(Builder *builder)
{
    FOR_EACH (Choice, choice, builder->project->choices.list) {
        read_choice(builder, choice);
    }
    check_line_keys(builder);
}
