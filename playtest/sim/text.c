/* Formats times, and makes sentences from the names and stories of actions and events. */
#include "playtest/sim/text.h"

#define LONGEST_SECONDS 1e10

NumberText clock_text(mien_time time)
{
    gint64 tenths = time / (MIEN_SECOND / 10);
    int minutes = (int)(tenths / 600 % 60);
    int seconds = (int)(tenths / 10 % 60);
    gint64 hours = tenths / 36000;
    NumberText clock;
    if (hours > 0) {
        g_snprintf(clock.text, sizeof clock.text, "%" G_GINT64_FORMAT ":%02d:%02d.%d", hours,
                   minutes, seconds, (int)(tenths % 10));
    } else {
        g_snprintf(clock.text, sizeof clock.text, "%d:%02d.%d", minutes, seconds,
                   (int)(tenths % 10));
    }
    return clock;
}

bool clock_parse(const char *text, mien_time *time)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 3);
    NumberFlags flags = strchr(text, ':') ? NUMBER_PLAIN : NUMBER_TIME;
    double seconds = 0;
    for (char **part = parts; *part; part++) {
        double number = 0;
        if (number_parse(*part, flags, &number) != NUMBER_OK || number < 0) {
            return false;
        }
        seconds = seconds * 60 + number;
    }
    *time = time_of_seconds(MIN(seconds, LONGEST_SECONDS));
    return *parts && seconds <= LONGEST_SECONDS;
}

NumberText times_text(uint64_t times)
{
    NumberText said;
    if (times == 1 || times == 2) {
        g_strlcpy(said.text, times == 1 ? "once" : "twice", sizeof said.text);
    } else {
        g_snprintf(said.text, sizeof said.text, "%" G_GUINT64_FORMAT " times", times);
    }
    return said;
}

void append_argument(GString *command, const char *argument)
{
    const char *plain = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=:./";
    g_autofree char *quoted = argument[strspn(argument, plain)] ? g_shell_quote(argument) : NULL;
    g_string_append_printf(command, " %s", quoted ? quoted : argument);
}

char *area_name(const Area *area)
{
    if (area->named.id) {
        return g_strdup(area->named.name ? area->named.name : area->named.id);
    }
    return g_strdup_printf("(%s, %s)", number_text(area->x).text, number_text(area->y).text);
}

char *fill_names(const char *story, const char *actor, const char *target)
{
    GString *sentence = g_string_new(NULL);
    while (*story) {
        bool is_actor = g_str_has_prefix(story, "{actor}");
        if (is_actor || g_str_has_prefix(story, "{target}")) {
            const char *name = is_actor ? actor : target;
            g_string_append(sentence, name ? name : "someone");
            story += strcspn(story, "}") + 1;
        } else {
            g_string_append_c(sentence, *story++);
        }
    }
    return g_string_free(sentence, false);
}

char *fill_story(const char *story, const PlayEntity *actor, const PlayEntity *target)
{
    g_autofree char *actor_name = actor ? play_entity_name(actor) : NULL;
    g_autofree char *target_name = target ? play_entity_name(target) : NULL;
    return fill_names(story, actor_name, target_name);
}

const char *notice_word(uint32_t kind)
{
    static const char *const words[] = {
        [MIEN_START] = "start",     [MIEN_JOIN] = "join",
        [MIEN_PERFORM] = "perform", [MIEN_DONE] = "done",
        [MIEN_FAILED] = "failed",   [MIEN_INTERRUPTED] = "interrupted",
        [MIEN_REFUSED] = "refused", [MIEN_LOST] = "lost",
        [MIEN_EVENT] = "event",     [MIEN_PERCEIVED] = "perceived",
        [MIEN_RULE] = "rule",       [MIEN_CHANGE] = "change",
        [MIEN_GAVE_UP] = "gave-up", [MIEN_OUT_OF_BUDGET] = "out-of-budget",
        [MIEN_APPLIED] = "applied", [MIEN_REMOVED] = "removed",
        [MIEN_SAY] = "say"};
    return words[kind];
}

const char *part_word(mien_part_kind kind)
{
    static const char *const words[] = {
        [MIEN_PART_STORED] = "stored",       [MIEN_PART_OFFSET] = "offset",
        [MIEN_PART_INFLUENCE] = "influence", [MIEN_PART_STATUS] = "status",
        [MIEN_PART_TERM] = "term",           [MIEN_PART_LIMIT] = "limit"};
    return words[kind];
}

char *part_text(const char *kind, const char *name, double amount, const char *by, mien_time left)
{
    const int decimals = 4;
    GString *text = g_string_new(NULL);
    bool is_stored = strcmp(kind, part_word(MIEN_PART_STORED)) == 0;
    if (strcmp(kind, part_word(MIEN_PART_LIMIT)) == 0) {
        name = "to stay in range";
    }
    g_string_printf(text, "%s%s %s", amount >= 0 && !is_stored ? "+" : "",
                    number_rounded(amount, decimals).text, is_stored ? kind : name);
    if (by) {
        g_string_append_printf(text, ", by %s", by);
    }
    if (left > 0) {
        g_string_append_printf(text, ", %s left", clock_text(left).text);
    }
    return g_string_free(text, false);
}

/* Returns the id as it was written, from the first of `kinds` that has it. The list ends in
 * zero. */
static const char *id_text(const Play *play, mien_id id, const mien_kind *kinds)
{
    for (; id && *kinds; kinds++) {
        mien_info info = {.size = sizeof info};
        if (mien_blob_describe(play->compilation->blob, *kinds, id, &info) == MIEN_OK) {
            return info.text;
        }
    }
    return NULL;
}

const Option *said_option(const Play *play, const mien_notice *notice)
{
    return g_hash_table_lookup(play->compilation->project->lines, &notice->what);
}

char *said_text(const Play *play, const mien_notice *notice)
{
    const mien_entity handles[] = {notice->entity, notice->target, notice->about};
    char *names[G_N_ELEMENTS(handles)];
    for (size_t i = 0; i < G_N_ELEMENTS(handles); i++) {
        const PlayEntity *entity = play_entity(play, handles[i]);
        names[i] = entity ? play_entity_name(entity) : g_strdup("someone");
    }
    const mien_blob *blob = play->compilation->blob;
    uint32_t size = 1;
    mien_line_text(blob, notice->what, names[0], names[1], names[2], NULL, 0, &size);
    char *text = g_malloc0(size);
    mien_line_text(blob, notice->what, names[0], names[1], names[2], text, size, &size);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_free(names[i]);
    }
    return text;
}

const char *notice_what(const Play *play, const mien_notice *notice)
{
    if (notice->kind == MIEN_SAY) {
        return said_option(play, notice)->named.id;
    }
    if (notice->kind == MIEN_RULE) {
        return id_text(play, notice->what, (mien_kind[]){MIEN_KIND_RULE, 0});
    }
    if (NOTICE_BIT(notice->kind) & MIEN_POST_GOALS) {
        return id_text(play, notice->what, (mien_kind[]){MIEN_KIND_GOAL, 0});
    }
    if (notice->kind == MIEN_APPLIED || notice->kind == MIEN_REMOVED ||
        (notice->kind == MIEN_LOST && notice->detail == MIEN_LOST_STATUS)) {
        return id_text(play, notice->what, (mien_kind[]){MIEN_KIND_STATUS, 0});
    }
    return id_text(
        play, notice->what,
        (mien_kind[]){MIEN_KIND_EVENT, MIEN_KIND_TRAIT, MIEN_KIND_ROLE, MIEN_KIND_STATUS, 0});
}

const char *notice_cause(const Play *play, const mien_notice *notice)
{
    if (play->is_replay && notice->cause == mien_id_of(CAUSE_GAME)) {
        return CAUSE_GAME;
    }
    if (play->is_replay && notice->cause == mien_id_of(CAUSE_SAVE)) {
        return CAUSE_SAVE;
    }
    return id_text(
        play, notice->cause,
        (mien_kind[]){MIEN_KIND_GOAL, MIEN_KIND_ROUTINE, MIEN_KIND_RULE, MIEN_KIND_EVENT, 0});
}

/* "hold hands" becomes "holds hands", and "study" "studies". */
static void conjugate(GString *phrase)
{
    gssize end = (gssize)strcspn(phrase->str, " ");
    g_autofree char *verb = g_strndup(phrase->str, (size_t)end);
    if (g_regex_match_simple("[^aeiou]y$", verb, 0, 0)) {
        phrase->str[end - 1] = 'i';
        g_string_insert(phrase, end, "es");
    } else {
        bool takes_e = g_regex_match_simple("(s|x|z|ch|sh|[^o]o)$", verb, 0, 0);
        g_string_insert(phrase, end, takes_e ? "es" : "s");
    }
}

static GString *spoken_name(const Named *named)
{
    GString *name = g_string_new(named->name && *named->name ? named->name : named->id);
    g_strdelimit(name->str, "_", ' ');
    return name;
}

/* An action's name is taken to be a verb. */
static GString *phrase_from_name(const Behaviour *action, bool has_target)
{
    GString *phrase = spoken_name(&action->named);
    phrase->str[0] = g_ascii_tolower(phrase->str[0]);
    if (has_target) {
        const char *preposition = action->is_joint ? " with" : "";
        g_string_append_printf(phrase, "%s {target}",
                               action->sort == MIEN_SORT_THING ? " at" : preposition);
    }
    return phrase;
}

/* If the action's story starts with its own verb, the words after the verb are taken from there,
 * since the author knows the right preposition: "shout at {target}". */
char *action_phrase(const Behaviour *action)
{
    bool has_target = action->sort != MIEN_SORT_NOBODY;
    g_autoptr(GString) phrase = phrase_from_name(action, has_target);
    g_autofree char *verb = g_strndup(phrase->str, strcspn(phrase->str, " "));
    g_autoptr(GString) opening = g_string_new(verb);
    conjugate(opening);
    g_string_prepend(opening, "{actor} ");
    g_string_append_c(opening, ' ');
    const char *story = action->event->story ? action->event->story : "";
    if (has_target && g_str_has_prefix(story, opening->str)) {
        const char *rest = story + opening->len;
        g_autofree char *clause = g_strndup(rest, strcspn(rest, ",;:.!"));
        if (strstr(clause, "{target}") && !strstr(clause, " and ")) {
            return g_strconcat(verb, " ", clause, NULL);
        }
    }
    return g_strdup(phrase->str);
}

char *make_story(const Project *project, const Named *named, bool has_actor, bool has_target)
{
    const Behaviour *action = g_hash_table_lookup(project->actions.by_id, named->id);
    GString *story = action ? phrase_from_name(action, has_target) : spoken_name(named);
    if (action) {
        conjugate(story);
        g_string_prepend(story, "{actor} ");
    } else {
        story->str[0] = g_ascii_toupper(story->str[0]);
        g_string_append_printf(story, "%s%s", has_actor ? ", by {actor}" : "",
                               has_target ? ", to {target}" : "");
    }
    return g_string_free(story, false);
}

char *act_sentence(const Play *play, const mien_notice *notice)
{
    const Project *project = play->compilation->project;
    const Event *event = g_hash_table_lookup(project->events.by_id, notice_what(play, notice));
    const PlayEntity *actor = play_entity(play, notice->entity);
    const PlayEntity *target = play_entity(play, notice->target);
    const char *story = event->story;
    g_autofree char *made = story ? NULL : make_story(project, &event->named, actor, target);
    return fill_story(story ? story : made, actor, target);
}
