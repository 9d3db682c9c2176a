/* mien profile: tabulates each personality's play style, and finds the nearest to a new play. */
#include "analysis/profile/profiles.h"
#include "cli/commands/commands.h"

/* With more matches than MOST_RANKINGS, each gets one line instead of a full ranking. */
enum { MOST_RANKINGS = 4, LEAST_COLUMN = 6 };

/* ---- As JSON --------------------------------------------------------------------------------- */

static void write_figures(Json *json, const char *key, const double *figures, guint count)
{
    json_open(json, key, '[');
    for (guint i = 0; i < count; i++) {
        json_number(json, NULL, figures[i]);
    }
    json_close(json, ']');
}

static void write_profiles(Json *json, const Profiles *profiles)
{
    json_open(json, "measures", '[');
    for (guint i = 0; i < profiles->measures->len; i++) {
        const StyleMeasure *measure = profiles->measures->pdata[i];
        json_open(json, NULL, '{');
        json_text(json, "kind", measure->kind);
        json_text(json, "id", measure->id);
        json_number(json, "spread", profiles->spreads[i]);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "profiles", '[');
    FOR_EACH (const Profile, profile, profiles->list) {
        json_open(json, NULL, '{');
        json_text(json, "personality", profile->personality);
        json_number(json, "plays", profile->plays);
        write_figures(json, "means", profile->means, profiles->measures->len);
        write_figures(json, "deviations", profile->deviations, profiles->measures->len);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_match(Json *json, const Profiles *profiles, const Style *style)
{
    json_open(json, NULL, '{');
    json_text(json, "trace", style->path);
    json_text(json, "character", style->character);
    json_text(json, "personality", style->personality);
    json_open(json, "figures", '[');
    FOR_EACH (const StyleMeasure, measure, profiles->measures) {
        json_number(json, NULL, style_figure(style, measure));
    }
    json_close(json, ']');
    json_open(json, "nearest", '[');
    g_autoptr(GArray) ranking = profiles_rank(profiles, style);
    for (guint i = 0; i < ranking->len; i++) {
        const ProfileMatch *match = &g_array_index(ranking, ProfileMatch, i);
        json_open(json, NULL, '{');
        json_text(json, "personality", match->profile->personality);
        json_number(json, "distance", match->distance);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void write_all(const Profiles *profiles, const GPtrArray *matches, Confusion confusion)
{
    Json json = {0};
    json_open(&json, NULL, '{');
    write_profiles(&json, profiles);
    json_open(&json, "matches", '[');
    FOR_EACH (const Style, style, matches) {
        write_match(&json, profiles, style);
    }
    json_close(&json, ']');
    json_open(&json, "confusion", '[');
    size_t size = confusion.known ? profiles->list->len : 0;
    for (size_t row = 0; row < size; row++) {
        json_open(&json, NULL, '[');
        for (size_t column = 0; column < size; column++) {
            json_number(&json, NULL, confusion.counts[row * size + column]);
        }
        json_close(&json, ']');
    }
    json_close(&json, ']');
    json_close(&json, '}');
}

/* ---- As text --------------------------------------------------------------------------------- */

/* The widths of a table's first column, and of each of the rest. */
typedef struct Widths {
    int label;
    int figure;
} Widths;

static char *measure_label(const StyleMeasure *measure)
{
    bool is_total = strcmp(measure->kind, "total") == 0;
    return is_total ? g_strdup(measure->id) : g_strconcat(measure->kind, " ", measure->id, NULL);
}

static Widths measure_table(const Profiles *profiles)
{
    Widths widths = {0, LEAST_COLUMN};
    for (guint i = 0; i < profiles->measures->len; i++) {
        g_autofree char *label = measure_label(profiles->measures->pdata[i]);
        widths.label = MAX(widths.label, text_width(label));
        FOR_EACH (const Profile, profile, profiles->list) {
            widths.figure = MAX(widths.figure, snprintf(NULL, 0, "%.1f", profile->means[i]));
        }
    }
    return widths;
}

static void print_heading(const Profiles *profiles, Widths widths)
{
    print_padded("", widths.label);
    FOR_EACH (const Profile, profile, profiles->list) {
        printf(" %*u", widths.figure, profile->index + 1);
    }
}

/* If there is exactly one match, `lone` is it, and it gets a column beside the profiles. */
static void print_styles(const Profiles *profiles, const Style *lone)
{
    FOR_EACH (const Profile, profile, profiles->list) {
        printf("%3u  ", profile->index + 1);
        print_padded(profile->personality, 0);
        printf(", from %u %s\n", profile->plays, profile->plays == 1 ? "play" : "plays");
    }
    Widths widths = measure_table(profiles);
    putchar('\n');
    print_heading(profiles, widths);
    printf("%*s\n", lone ? widths.figure + 1 : 0, lone ? "match" : "");
    for (guint i = 0; i < profiles->measures->len; i++) {
        const StyleMeasure *measure = profiles->measures->pdata[i];
        g_autofree char *label = measure_label(measure);
        print_padded(label, widths.label);
        FOR_EACH (const Profile, profile, profiles->list) {
            printf(" %*.1f", widths.figure, profile->means[i]);
        }
        if (lone) {
            printf(" %*.1f", widths.figure, style_figure(lone, measure));
        }
        putchar('\n');
    }
}

static void print_match(const Profiles *profiles, const Style *style, bool is_brief)
{
    g_autoptr(GArray) ranking = profiles_rank(profiles, style);
    const ProfileMatch *nearest = &g_array_index(ranking, ProfileMatch, 0);
    g_autofree char *line =
        g_strdup_printf("%s in %s is nearest to %s, at %.2f", style->character, style->path,
                        nearest->profile->personality, nearest->distance);
    print_padded(line, 0);
    putchar('\n');
    for (guint i = 1; !is_brief && i < ranking->len; i++) {
        printf("  %6.2f  ", nearest[i].distance);
        print_padded(nearest[i].profile->personality, 0);
        putchar('\n');
    }
}

static void print_confusion(const Profiles *profiles, Confusion confusion)
{
    size_t size = profiles->list->len;
    printf("\n%u of %u are nearest to their own personality; chance would give 1 in %zu.\n"
           "Each row is a personality, and each column what it was taken for.\n\n",
           confusion.right, confusion.known, size);
    print_heading(profiles, (Widths){3, LEAST_COLUMN});
    for (size_t row = 0; row < size; row++) {
        printf("\n%3zu", row + 1);
        for (size_t column = 0; column < size; column++) {
            printf(" %*u", LEAST_COLUMN, confusion.counts[row * size + column]);
        }
    }
    putchar('\n');
}

static void print_all(const Profiles *profiles, const GPtrArray *matches, Confusion confusion)
{
    print_styles(profiles, matches->len == 1 ? matches->pdata[0] : NULL);
    fputs(matches->len > 0 ? "\n" : "", stdout);
    FOR_EACH (const Style, style, matches) {
        print_match(profiles, style, matches->len > MOST_RANKINGS);
    }
    if (confusion.known > 1) {
        print_confusion(profiles, confusion);
    }
}

/* ---- The command ----------------------------------------------------------------------------- */

static ExitCode make_profiles(const Invocation *invocation, const ProfileSubjects *subjects,
                              char **new_traces, const ProfileSubjects *players)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StyleSet) style_set = style_set_new();
    g_autoptr(GPtrArray) styles = g_ptr_array_new();
    g_autoptr(GPtrArray) matches = g_ptr_array_new();
    if (!style_set_read(style_set, invocation->arguments + 1, subjects, styles, &error) ||
        !style_set_read(style_set, new_traces, players, matches, &error)) {
        return finish_with_trace_error(invocation, error);
    }
    g_autoptr(Profiles) profiles = profiles_new(style_set, styles);
    if (new_traces && (profiles->list->len < 2 || !profiles_can_distinguish(profiles))) {
        complain("there is nothing to choose between: %s",
                 profiles->list->len < 2
                     ? "the traces have one personality; add others, or divide it with --by"
                     : "everyone in the traces played alike");
        return finish_with_status(invocation, EXIT_CONTENT);
    }
    (invocation->json ? write_all : print_all)(profiles, matches,
                                               profiles_confusion(profiles, matches));
    return EXIT_FINE;
}

ExitCode run_profile(Invocation *invocation)
{
    g_auto(GStrv) characters = NULL;
    g_auto(GStrv) traits = NULL;
    g_auto(GStrv) new_traces = NULL;
    g_auto(GStrv) players = NULL;
    const GOptionEntry entries[] = {
        LIST_OPTION("character", &characters, "Take this character or definition, not all", "ID"),
        LIST_OPTION("by", &traits, "Group by the most marked pole of these traits", "TRAIT"),
        LIST_OPTION("match", &new_traces, "Find the nearest profile to this trace", "TRACE"),
        LIST_OPTION("player", &players, "Match this character, not the controlled ones", "ID"),
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_options(invocation, entries, NULL)) {
        return invocation->early_exit;
    }
    if (players && !new_traces) {
        return complain("--player goes with --match");
    }
    ProfileSubjects matched = {players ? players : characters, traits,
                               .prefers_controlled = !players};
    return make_profiles(invocation, &(ProfileSubjects){characters, traits, false}, new_traces,
                         &matched);
}
