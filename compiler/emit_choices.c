#include "compiler/emit.h"

static void emit_option(Tables *tables, const Option *option)
{
    mien_option record = {
        .label = tables_label(tables, MIEN_OPTIONS, &option->named, option->own_id),
        .criteria = {tables_count(tables, MIEN_CRITERIA), option->criterion_count},
        .weight = (float)node_number(option->named.node, FIELD_OPTION_WEIGHT),
    };
    for (uint32_t i = 0; i < option->criterion_count; i++) {
        const Criterion *criterion = &option->criteria[i];
        mien_criterion part = {.program = tables_program(tables, criterion->expression)};
        part.curve = criterion->curve ? tables_curve(tables, criterion->curve) : MIEN_NONE;
        part.text = tables_string(tables, criterion->text);
        tables_append(tables, MIEN_CRITERIA, &part, 1);
    }
    tables_append(tables, MIEN_OPTIONS, &record, 1);
}

static void emit_choice(Tables *tables, const Choice *choice)
{
    const Node *node = choice->named.node;
    mien_summary *summary = &tables->summary;
    bool targeted = node_attribute(node, FIELD_TARGET) != NULL;
    mien_choice record = {
        .label = tables_label(tables, MIEN_CHOICES, &choice->named, choice->named.id),
        .options = {tables_count(tables, MIEN_OPTIONS), choice->options->len},
        .flags = targeted ? MIEN_CHOICE_TARGETED : 0,
        .held = MIEN_NONE,
        .margin = (float)node_number(node, FIELD_MARGIN),
        .within = (float)node_number(node, FIELD_WITHIN),
    };
    if (node_number(node, FIELD_PICK) == PICK_RANDOM) {
        record.flags |= MIEN_CHOICE_RANDOM;
    }
    if (record.margin > 0) {
        record.held = targeted ? summary->held_targeted_count++ : summary->held_count++;
    }
    summary->most_options = MAX(summary->most_options, choice->options->len);
    FOR_EACH (const Option, option, choice->options) {
        emit_option(tables, option);
    }
    tables_append(tables, MIEN_CHOICES, &record, 1);
}

void emit_choices(Tables *tables)
{
    GPtrArray *choices = tables->project->choices.list;
    g_ptr_array_sort(choices, compare_named);
    FOR_EACH (const Choice, choice, choices) {
        if (choice->named.taken) {
            emit_choice(tables, choice);
        }
    }
}
