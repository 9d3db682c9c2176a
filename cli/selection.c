/* Turns the options that select characters into a Preview. */
#include "cli/selection.h"

#include "cli/files.h"
#include "cli/options.h"
#include "cli/print.h"
#include "cli/scenarios.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"
#include "playtest/replay/saved_preview.h"

#include <math.h>

/* --set and --add go into one list, because their order matters. */
static gboolean on_change(const char *option, const char *value, void *data,
                          G_GNUC_UNUSED GError **error)
{
    Selection *selection = data;
    g_ptr_array_add(selection->written_changes, g_strdup(option));
    g_ptr_array_add(selection->written_changes, g_strdup(value));
    return true;
}

static bool find_id(const mien_blob *blob, mien_kind kind, const char *text, mien_id *id)
{
    mien_info info = {.id = 0};
    bool found = !text || find_in_blob(blob, kind, text, &info);
    *id = info.id;
    return found;
}

static bool find_character(const Selection *selection, const char *text, mien_id *id)
{
    if (!selection->saved || !text) {
        return find_id(selection->preview.blob, MIEN_KIND_CHARACTER, text, id);
    }
    const Play *play = replay_play(selection->saved);
    *id = mien_id_of(text);
    if (play_entity_called(play, text)) {
        return true;
    }
    Suggestion suggestion = {.wanted = text};
    for (uint32_t slot = 0; slot < play->entity_count; slot++) {
        suggestion_offer(&suggestion, play->entities[slot].id);
    }
    g_autofree char *advice = suggestion_text(&suggestion, "leave the option out to see who is");
    complain("nobody called '%s' is in the save; %s", text, advice);
    return false;
}

static ExitCode load_selected(Selection *selection, Invocation *invocation)
{
    const char *path = invocation->arguments[1];
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && file_is(path, FILE_SAVE)) {
        return complain("'%s' is a save, which needs its content: mien show FILE --save SAVE",
                        path);
    }
    if (!selection->save) {
        return load_project(invocation, path, &selection->compilation);
    }
    if (selection->population || selection->seed) {
        return complain("a save has its own cast and seed; leave out --population and --seed");
    }
    ExitCode code = load_explainable(invocation, path, &selection->compilation);
    if (code != EXIT_FINE) {
        return code;
    }
    g_autoptr(GError) error = NULL;
    selection->saved = replay_open_save(
        selection->save, &(ReplayOptions){.replacement = selection->compilation}, &error);
    if (error) {
        complain("%s", error->message);
        return error->domain == RECORDING_ERROR ? EXIT_CONTENT : EXIT_USAGE;
    }
    return EXIT_FINE;
}

static bool is_for_characters(const mien_info *trait)
{
    if (trait->flags & MIEN_IS_OF_TIES) {
        complain("%s is a trait of ties, which only a scenario has; see 'mien run'", trait->text);
    }
    return !(trait->flags & MIEN_IS_OF_TIES);
}

static bool read_change(Selection *selection, const char *option, char *text)
{
    const mien_blob *blob = selection->preview.blob;
    Assignment assignment;
    if (!split_assignment(text, &assignment)) {
        complain("%s takes TRAIT=VALUE, not '%s'", option, text);
        return false;
    }
    PreviewChange change = {.is_add = strcmp(option, "--add") == 0};
    mien_info trait;
    double value = 0;
    if (!find_character(selection, assignment.character, &change.character) ||
        !find_in_blob(blob, MIEN_KIND_TRAIT, assignment.trait, &trait) ||
        !(change.is_add ? read_number(option, assignment.value, NUMBER_PLAIN, &value)
                        : read_trait_value(blob, &trait, assignment.value, &value)) ||
        !check_writable(&trait) || !is_for_characters(&trait)) {
        return false;
    }
    change.trait = trait.id;
    change.value = (float)value;
    g_array_append_val(selection->changes, change);
    return true;
}

static bool read_numbers(Selection *selection)
{
    Preview *preview = &selection->preview;
    uint64_t count = selection->default_count;
    double seconds = 0;
    if (!read_integer("--count", selection->count, 1, MIEN_MAX_ENTITIES, &count) ||
        !read_integer("--seed", selection->seed, 0, UINT64_MAX, &preview->seed) ||
        (selection->after && !read_number("--after", selection->after, NUMBER_TIME, &seconds))) {
        return false;
    }
    if (seconds < 0 || seconds * MIEN_SECOND > (double)MIEN_MAX_TIME) {
        complain("--after takes a time from 0 to 146,000 years, not '%s'", selection->after);
        return false;
    }
    if (selection->population ? selection->character != NULL : selection->count != NULL) {
        complain(selection->population ? "give --character or --population, not both"
                                       : "--count goes with --population");
        return false;
    }
    preview->count = (uint32_t)count;
    preview->after = llround(seconds * MIEN_SECOND);
    return true;
}

static bool read_names(Selection *selection)
{
    Preview *preview = &selection->preview;
    const mien_blob *blob = preview->blob;
    bool fine = find_character(selection, selection->character, &preview->character) &&
                find_character(selection, selection->target, &preview->target) &&
                find_id(blob, MIEN_KIND_POPULATION, selection->population, &preview->population);
    char **written = (char **)selection->written_changes->pdata;
    for (guint i = 0; fine && i < selection->written_changes->len; i += 2) {
        fine = read_change(selection, written[i], written[i + 1]);
    }
    return fine;
}

bool selection_begin(Selection *selection, Invocation *invocation, const GOptionEntry *entries)
{
    g_autofree char *count_help =
        g_strdup_printf("How many to draw (default %u)", selection->default_count);
    const GOptionEntry own[] = {
        TEXT_OPTION("character", 0, &selection->character, "Only this character or archetype",
                    "ID"),
        TEXT_OPTION("population", 0, &selection->population, "Draw from this population", "ID"),
        TEXT_OPTION("count", 0, &selection->count, count_help, "N"),
        TEXT_OPTION("seed", 0, &selection->seed, "Seed for draws and random picks (default 0)",
                    "S"),
        {"set", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, (void *)on_change,
         "Set a trait; CHARACTER:TRAIT=V for one character", "TRAIT=V"},
        {"add", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, (void *)on_change,
         "Add to a trait; changes apply in the order given", "TRAIT=V"},
        TEXT_OPTION("after", 0, &selection->after, "Then let time pass: 20, 5min, 8h", "SECONDS"),
        {"trait", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &selection->traits,
         "Only this trait, model, or pattern with *; repeatable", "NAME"},
        G_OPTION_ENTRY_NULL,
    };
    selection->written_changes = g_ptr_array_new_with_free_func(g_free);
    selection->changes = g_array_new(false, false, sizeof(PreviewChange));
    invocation->data = selection;
    if (!parse_options(invocation, entries, own) || !read_numbers(selection)) {
        return false;
    }
    ExitCode code = load_selected(selection, invocation);
    if (code != EXIT_FINE) {
        invocation->early_exit = finish_with_status(invocation, code);
        return false;
    }
    selection->preview.blob = selection->compilation->blob;
    selection->preview.changes = selection->changes;
    return read_names(selection);
}

static bool add_matches(const GArray *all, const char *written, GArray *chosen, bool *is_chosen)
{
    g_autofree char *lower = g_ascii_strdown(written, -1);
    g_autofree char *pattern = g_strconcat(lower, strpbrk(lower, ".*") ? "" : ".*", NULL);
    bool matched = false;
    for (guint i = 0; i < all->len; i++) {
        g_autofree char *id = g_ascii_strdown(catalog_at(all, i)->text, -1);
        if (g_pattern_match_simple(pattern, id)) {
            g_array_append_vals(chosen, catalog_at(all, i), is_chosen[i] ? 0 : 1);
            is_chosen[i] = matched = true;
        }
    }
    return matched;
}

GArray *select_traits(const mien_blob *blob, char *const *patterns)
{
    g_autoptr(GArray) all = catalog_list(blob, MIEN_KIND_TRAIT);
    catalog_drop(all, patterns ? MIEN_IS_OF_TIES : MIEN_IS_OF_TIES | MIEN_IS_THING);
    catalog_sort(all);
    if (!patterns) {
        return g_steal_pointer(&all);
    }
    g_autoptr(GArray) chosen = g_array_new(false, false, sizeof(mien_info));
    g_autofree bool *is_chosen = g_new0(bool, all->len);
    for (; *patterns; patterns++) {
        g_auto(GStrv) words = split_words(*patterns, ",");
        for (char **word = words; *word; word++) {
            mien_info former;
            if (add_matches(all, *word, chosen, is_chosen)) {
                continue;
            }
            if (!find_in_blob(blob, MIEN_KIND_TRAIT, *word, &former) ||
                !is_for_characters(&former)) {
                return NULL;
            }
            add_matches(all, former.text, chosen, is_chosen);
        }
    }
    return g_steal_pointer(&chosen);
}

ExitCode check_preview_status(mien_status status)
{
    if (status != MIEN_OK) {
        complain("cannot run the characters: %s", status == MIEN_TOO_SMALL
                                                      ? "there is not enough memory"
                                                      : mien_status_text(status));
    }
    return status == MIEN_OK ? EXIT_FINE : EXIT_CONTENT;
}

ExitCode selection_each(const Selection *selection, SubjectVisitor visit, void *data)
{
    const Preview *preview = &selection->preview;
    return check_preview_status(
        selection->saved ? saved_preview_each(preview, replay_play(selection->saved), visit, data)
                         : preview_each(preview, visit, data));
}

void selection_clear(Selection *selection)
{
    g_free(selection->character);
    g_free(selection->population);
    g_free(selection->count);
    g_free(selection->seed);
    g_free(selection->after);
    g_free(selection->target);
    g_free(selection->save);
    g_clear_pointer(&selection->saved, replay_free);
    g_strfreev(selection->traits);
    g_clear_pointer(&selection->written_changes, g_ptr_array_unref);
    g_clear_pointer(&selection->changes, g_array_unref);
}
