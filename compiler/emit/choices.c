/* Emits choices and their options. */
#include "compiler/model/choices.h"
#include "compiler/emit/emit.h"

static void emit_option(Tables *tables, const Option *option)
{
    mien_option record = {
        .label = tables_label(tables, MIEN_OPTIONS, &option->named, option->own_id),
        .criteria = {tables_count(tables, MIEN_CRITERIA), option->criteria->len},
        .weight = (float)option->weight,
    };
    for (guint i = 0; i < option->criteria->len; i++) {
        mien_criterion part =
            tables_criterion(tables, &g_array_index(option->criteria, Criterion, i));
        tables_append(tables, MIEN_CRITERIA, &part, 1);
    }
    tables_append(tables, MIEN_OPTIONS, &record, 1);
}

static void emit_choice(Tables *tables, const Choice *choice)
{
    mien_summary *summary = &tables->summary;
    bool targeted = choice->target != MIEN_SORT_NOBODY;
    mien_choice record = {
        .label = tables_label(tables, MIEN_CHOICES, &choice->named, choice->named.id),
        .options = {tables_count(tables, MIEN_OPTIONS), choice->options->len},
        .flags = targeted ? MIEN_CHOICE_TARGETED : 0,
        .held = MIEN_NONE,
        .margin = (float)choice->margin,
        .within = (float)choice->within,
    };
    if (choice->is_random) {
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
    FOR_EACH (const Choice, choice, tables->project->choices.list) {
        if (choice->named.taken) {
            emit_choice(tables, choice);
        }
    }
}
