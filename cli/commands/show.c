/* mien show: prints characters' traits and choices, as text or JSON. */
#include "cli/commands/commands.h"
#include "cli/selection.h"
#include "playtest/sim/text.h"

#include <math.h>

enum { DECIMALS = 4, BAR_HALF = 10 };

typedef struct Show {
    const mien_blob *blob;
    GArray *traits;
    GArray *choices;
    mien_id explained;      /* a choice, or zero */
    const mien_info *split; /* the trait whose parts are listed, or null */
    int width;
    uint32_t shown;
    Json json;
} Show;

/* Uses mien_explain rather than mien_choose, so that asking why cannot change the answer. */
static GArray *explain(const Subject *subject, mien_id choice, mien_decision *decision)
{
    uint32_t count = 0;
    mien_explain(subject->world, subject->entity, choice, subject->target, decision, NULL, 0,
                 &count);
    GArray *reasons = g_array_set_size(g_array_new(false, true, sizeof(mien_reason)), count);
    mien_explain(subject->world, subject->entity, choice, subject->target, decision,
                 (mien_reason *)(void *)reasons->data, count, &count);
    return reasons;
}

/* Returns the id of the option that would be chosen, or null if every option is ruled out. */
static const char *answer(const Show *show, const Subject *subject, mien_id choice)
{
    mien_decision decision = {0};
    mien_info option = {.size = sizeof option};
    uint32_t count = 0;
    mien_explain(subject->world, subject->entity, choice, subject->target, &decision, NULL, 0,
                 &count);
    mien_blob_describe(show->blob, MIEN_KIND_OPTION, decision.option, &option);
    return option.text;
}

static void write_reasons(Show *show, const Subject *subject)
{
    static const char *const kinds[] = {"", "option", "requirement",
                                        "consideration", [MIEN_REASON_INPUT] = "input"};
    mien_decision decision;
    g_autoptr(GArray) reasons = explain(subject, show->explained, &decision);
    json_open(&show->json, "why", '[');
    for (guint i = 0; i < reasons->len; i++) {
        const mien_reason *reason = &g_array_index(reasons, mien_reason, i);
        json_open(&show->json, NULL, '{');
        json_text(&show->json, "kind", kinds[reason->kind]);
        json_text(&show->json, "text", reason->text);
        json_number(&show->json, "input", reason->input);
        json_number(&show->json, "output", reason->output);
        json_close(&show->json, '}');
    }
    json_close(&show->json, ']');
}

/* A tie's trait is that of the tie to the target. */
static GArray *list_parts(const Show *show, const Subject *subject)
{
    mien_key other = 0;
    if (show->split->flags & MIEN_IS_OF_TIES) {
        mien_key_of(subject->world, subject->target, &other);
    }
    return catalog_parts(subject->world, subject->entity, other, show->split->id);
}

static void write_parts(Show *show, const Subject *subject)
{
    g_autoptr(GArray) parts = list_parts(show, subject);
    json_open(&show->json, "why", '[');
    for (guint i = 0; i < parts->len; i++) {
        const mien_part *part = &g_array_index(parts, mien_part, i);
        json_open(&show->json, NULL, '{');
        json_text(&show->json, "kind", part_word(part->kind));
        json_text(&show->json, "text", part->name);
        json_number(&show->json, "amount", part->amount);
        json_number(&show->json, "left", part->left ? (double)part->left / MIEN_SECOND : NAN);
        json_close(&show->json, '}');
    }
    json_close(&show->json, ']');
}

static void write_subject(const Subject *subject, void *data)
{
    Show *show = data;
    Json *json = &show->json;
    json_open(json, NULL, '{');
    json_text(json, "id", subject->id);
    json_text(json, "name", subject->name);
    json_open(json, "traits", '{');
    for (guint i = 0; i < show->traits->len; i++) {
        const mien_info *trait = catalog_at(show->traits, i);
        json_number(json, trait->text, subject_value(subject, trait->id));
    }
    json_close(json, '}');
    json_open(json, "values", '{');
    for (guint i = 0; i < show->traits->len; i++) {
        const mien_info *trait = catalog_at(show->traits, i);
        const char *name =
            catalog_value_name(show->blob, trait->id, subject_value(subject, trait->id));
        if (name) {
            json_text(json, trait->text, name);
        }
    }
    json_close(json, '}');
    json_open(json, "choices", '{');
    for (guint i = 0; i < show->choices->len; i++) {
        const mien_info *choice = catalog_at(show->choices, i);
        json_text(json, choice->text, answer(show, subject, choice->id));
    }
    json_close(json, '}');
    if (show->explained) {
        write_reasons(show, subject);
    } else if (show->split) {
        write_parts(show, subject);
    }
    json_close(json, '}');
}

static void print_bar(double value)
{
    long length = lround(value * BAR_HALF);
    fputs("  ", stdout);
    for (long at = -BAR_HALF; at <= BAR_HALF; at++) {
        bool filled = at >= MIN(length, 0) && at <= MAX(length, 0);
        char mark = filled ? '#' : '.';
        putchar(at == 0 ? '|' : mark);
    }
}

static void print_trait(const Show *show, const mien_info *trait, double value)
{
    fputs("  ", stdout);
    print_padded(trait->text, show->width);
    const char *name = catalog_value_name(show->blob, trait->id, value);
    if (name) {
        fputs("    ", stdout);
        print_padded(name, 0);
        putchar('\n');
        return;
    }
    printf(" %9.*f", DECIMALS, fabs(value) < 0.00005 ? 0 : value);
    if (trait->min >= -1 && trait->max <= 1) {
        print_bar(value);
        double lean = 2 * value - trait->min - trait->max;
        const char *pole = lean < 0 ? trait->low : trait->high;
        if (*pole && fabs(lean) > 0.1 * (trait->max - trait->min)) {
            fputs("  ", stdout);
            print_padded(pole, 0);
        }
    }
    putchar('\n');
}

static void print_reasons(const Show *show, const Subject *subject)
{
    mien_decision decision;
    g_autoptr(GArray) reasons = explain(subject, show->explained, &decision);
    for (guint i = 0; i < reasons->len; i++) {
        const mien_reason *reason = &g_array_index(reasons, mien_reason, i);
        if (reason->kind == MIEN_REASON_OPTION) {
            printf("    %c ", reason->option == decision.option ? '>' : ' ');
            print_padded(reason->text, 0);
            printf(": %s", reason->output < 0 ? "ruled out"
                                              : number_rounded(reason->output, DECIMALS).text);
            printf(reason->input == 1 ? "\n" : " (weight %s)\n",
                   number_rounded(reason->input, DECIMALS).text);
            continue;
        }
        fputs(reason->kind == MIEN_REASON_INPUT ? "            " : "          ", stdout);
        print_padded(reason->text, 0);
        if (reason->kind == MIEN_REASON_REQUIREMENT) {
            puts(reason->output == 0 ? ": NOT MET" : ": met");
        } else if (reason->kind == MIEN_REASON_INPUT) {
            printf(" is %s\n", number_rounded(reason->input, DECIMALS).text);
        } else {
            printf(": %s gives %s\n", number_rounded(reason->input, DECIMALS).text,
                   number_rounded(reason->output, DECIMALS).text);
        }
    }
}

static void print_parts(const Show *show, const Subject *subject)
{
    g_autoptr(GArray) parts = list_parts(show, subject);
    printf("  %s is made of:\n", show->split->text);
    for (guint i = 0; i < parts->len; i++) {
        const mien_part *part = &g_array_index(parts, mien_part, i);
        g_autofree char *line =
            part_text(part_word(part->kind), part->name, part->amount, NULL, part->left);
        fputs("    ", stdout);
        print_padded(line, 0);
        putchar('\n');
    }
}

static void print_subject(const Subject *subject, void *data)
{
    Show *show = data;
    fputs(show->shown++ ? "\n" : "", stdout);
    print_padded(subject->id, 0);
    if (strcmp(subject->id, subject->name) != 0) {
        fputs(" (", stdout);
        print_padded(subject->name, 0);
        putchar(')');
    }
    putchar('\n');
    for (guint i = 0; i < show->traits->len; i++) {
        const mien_info *trait = catalog_at(show->traits, i);
        print_trait(show, trait, subject_value(subject, trait->id));
    }
    for (guint i = 0; i < show->choices->len; i++) {
        const mien_info *choice = catalog_at(show->choices, i);
        const char *option = answer(show, subject, choice->id);
        fputs("  ", stdout);
        print_padded(choice->text, show->width + 4);
        print_padded(option ? option : "(every option is ruled out)", 0);
        putchar('\n');
        if (choice->id == show->explained) {
            print_reasons(show, subject);
        }
    }
    if (show->split) {
        print_parts(show, subject);
    }
}

static GArray *list_choices(const Preview *preview)
{
    g_autoptr(GArray) all = catalog_list(preview->blob, MIEN_KIND_CHOICE);
    GArray *choices = g_array_new(false, false, sizeof(mien_info));
    for (guint i = 0; i < all->len; i++) {
        if (preview->target || !(catalog_at(all, i)->flags & MIEN_IS_TARGETED)) {
            g_array_append_val(choices, *catalog_at(all, i));
        }
    }
    return choices;
}

static int widest(const GArray *infos)
{
    int width = 0;
    for (guint i = 0; i < infos->len; i++) {
        width = MAX(width, (int)strlen(catalog_at(infos, i)->text));
    }
    return width;
}

static ExitCode show_all(Show *show, const Selection *selection, bool as_json)
{
    if (as_json) {
        json_open(&show->json, NULL, '{');
        json_open(&show->json, "characters", '[');
        ExitCode code = selection_each(selection, write_subject, show);
        json_close(&show->json, ']');
        json_close(&show->json, '}');
        return code;
    }
    show->width = MAX(widest(show->traits), widest(show->choices));
    ExitCode code = selection_each(selection, print_subject, show);
    if (code == EXIT_FINE && show->shown == 0) {
        puts("No characters. Add a <character>, or name an archetype with --character or a "
             "population with --population.");
    }
    return code;
}

/* Takes the id for a choice's if there is one, and otherwise goes by its look. A trait without its
 * model looks like a choice, which only matters if there are any. */
static mien_kind kind_to_explain(const mien_blob *blob, const char *id)
{
    mien_info info = {.size = sizeof info};
    bool is_choice = mien_blob_describe(blob, MIEN_KIND_CHOICE, mien_id_of(id), &info) == MIEN_OK;
    uint32_t choices = 0;
    mien_blob_list(blob, MIEN_KIND_CHOICE, NULL, 0, &choices);
    return is_choice || (choices > 0 && !strchr(id, '.')) ? MIEN_KIND_CHOICE : MIEN_KIND_TRAIT;
}

ExitCode run_show(Invocation *invocation)
{
    g_auto(Selection) selection = {.default_count = 10};
    g_autofree char *why = NULL;
    const GOptionEntry entries[] = {
        TEXT_OPTION("target", 0, &selection.target, "Also ask the choices about this character",
                    "ID"),
        TEXT_OPTION("save", 0, &selection.save, "Show those who are in this saved game", "SAVE"),
        TEXT_OPTION("why", 0, &why, "Explain a choice's scores, or what a trait is made of", "ID"),
        G_OPTION_ENTRY_NULL,
    };
    if (!selection_begin(&selection, invocation, entries)) {
        return invocation->early_exit;
    }
    const Preview *preview = &selection.preview;
    mien_info explained = {.id = 0};
    g_autoptr(GArray) traits = select_traits(preview->blob, selection.traits);
    mien_kind kind = why ? kind_to_explain(preview->blob, why) : MIEN_KIND_CHOICE;
    if (!traits || (why && !find_in_blob(preview->blob, kind, why, &explained))) {
        return EXIT_USAGE;
    }
    if (explained.flags & (MIEN_IS_TARGETED | MIEN_IS_OF_TIES) && !preview->target) {
        return complain("the %s '%s' is about someone; say whom with --target ID",
                        kind == MIEN_KIND_CHOICE ? "choice" : "trait", why);
    }
    g_autoptr(GArray) choices = list_choices(preview);
    Show show = {preview->blob, traits, choices,
                 .explained = kind == MIEN_KIND_CHOICE ? explained.id : 0,
                 .split = kind == MIEN_KIND_TRAIT ? &explained : NULL};
    return show_all(&show, &selection, invocation->json);
}
