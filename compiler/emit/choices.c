/* Emits choices, their options and their lines. */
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

static uint32_t emit_cooldown(Tables *tables, const Named *named, Cooldown cooldown)
{
    if (cooldown.seconds == 0) {
        return MIEN_NONE;
    }
    mien_line_cooldown record = {
        tables_label(tables, MIEN_COOLDOWNS, named, named->id), mien_id_of(cooldown.group),
        (float)MIN(cooldown.seconds, MIEN_ENDLESS), cooldown.is_for_everyone};
    return tables_append(tables, MIEN_COOLDOWNS, &record, 1).first;
}

/* A line that has waited out a cooldown may come again, if no other can be said. */
static uint16_t repeats_of(const Choice *choice, const Line *line)
{
    if (line->may_repeat) {
        return MIEN_REPEATS_FREELY;
    }
    bool waits =
        line->cooldown.seconds > 0 || (choice->cooldown.seconds > 0 && choice->options->len == 1);
    return waits ? MIEN_REPEATS_IF_ALONE : MIEN_REPEATS_NEVER;
}

static void emit_lines(Tables *tables, const Choice *choice)
{
    uint32_t of_choice = emit_cooldown(tables, &choice->named, choice->cooldown);
    FOR_EACH (const Option, option, choice->options) {
        const Line *line = option->line;
        mien_line record = {
            .label = tables_label(tables, MIEN_LINES, &option->named, line->key),
            .choice = choice->named.index,
            .event = line->is_silent ? MIEN_NONE : line->event->named.index,
            .duration = (float)MIN(line->duration, MIEN_MAX_LINE_SECONDS),
            .priority = (uint16_t)MIN(line->priority, UINT16_MAX),
            .repeats = repeats_of(choice, line),
        };
        record.label.name = tables_string(tables, line->text);
        record.cooldowns[0] = emit_cooldown(tables, &option->named, line->cooldown);
        record.cooldowns[1] = of_choice;
        tables_append(tables, MIEN_LINES, &record, 1);
    }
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
    if (choice->has_lines) {
        record.flags |= MIEN_CHOICE_OF_LINES;
        emit_lines(tables, choice);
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
