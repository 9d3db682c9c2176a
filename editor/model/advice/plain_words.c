/* Finds the tags, attributes and quoted names in a message, and rewords each. */
#include "editor/model/advice/plain_words.h"

#include "editor/model/labels.h"
#include "editor/model/sentence/sentence.h"

#include <glib/gi18n.h>

#define ATTRIBUTE "([a-z][a-z0-9-]*)=\"([^\"]*)\""
#define DETERMINER "an?|the|this|its|another|one|any|each|every|no"

/* The groups of this pattern are those of Capture. */
#define MARKUP                                                                                     \
    "(?:\\b(" DETERMINER ") )?<([a-z]+)((?: [^<>]*?)?)/?>|" ATTRIBUTE                              \
    "|(?:the attribute |(?<!\\w))'([^']*)'(?!\\w)"

typedef enum Capture { DETERMINER_GROUP = 1, TAG, TAG_ATTRIBUTES, NAME, VALUE, QUOTED } Capture;

typedef struct Rewording {
    const Project *project;
    Element element;
    Element mentioned; /* the last that the text named, or ELEMENT_COUNT */
} Rewording;

static Field find_field(const Rewording *rewording, const char *name, bool anywhere)
{
    Field field = FIELD_END;
    const Element near[] = {rewording->mentioned, rewording->element};
    for (size_t i = 0; !field && i < G_N_ELEMENTS(near); i++) {
        field = near[i] == ELEMENT_COUNT ? FIELD_END : field_named(near[i], name);
    }
    for (Element element = 0; anywhere && !field && element < ELEMENT_COUNT; element++) {
        field = field_named(element, name);
    }
    return field;
}

static void append_setting(GString *out, Field field, const char *value)
{
    g_autofree char *label = field_label(field);
    if (strcmp(value, "...") == 0) {
        g_string_append(out, label);
    } else if (field_type(field) == VALUE_BOOLEAN) {
        g_string_append_printf(out, *value == 't' ? _("%s ticked") : _("%s not ticked"), label);
    } else {
        g_string_append_printf(out, _("%s \u201c%s\u201d"), label, value);
    }
}

static void append_element(GString *out, const char *determiner, Element element,
                           const char *attributes)
{
    static const char library[] = " href=\"library:";
    if (g_str_has_prefix(attributes, library)) {
        const char *name = attributes + strlen(library);
        g_string_append_printf(out, _("the library model \u201c%.*s\u201d"),
                               (int)strcspn(name, "\""), name);
        return;
    }
    const char *noun = element_noun(element);
    if (!*determiner || strcmp(determiner, "a") == 0 || strcmp(determiner, "an") == 0) {
        determiner = strchr("aeio", *noun) ? "an" : "a";
    }
    g_string_append_printf(out, "%s %s", determiner, noun);
    g_autoptr(GRegex) regex = g_regex_new(ATTRIBUTE, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    const char *link = _(" with ");
    for (g_regex_match(regex, attributes, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        g_autofree char *value = g_match_info_fetch(match, 2);
        if (field_named(element, name) && strcmp(value, "...") != 0) {
            g_string_append(out, link);
            append_setting(out, field_named(element, name), value);
            link = _(" and ");
        }
    }
}

static bool is_users_id(const Project *project, const char *word)
{
    bool found = false;
    for (Element kind = 0; project && kind < ELEMENT_COUNT; kind++) {
        const Registry *registry = registry_of(project, kind);
        found |= registry && g_hash_table_contains(registry->by_id, word);
    }
    return found;
}

static char *fetch(const GMatchInfo *match, Capture group)
{
    char *text = g_match_info_fetch(match, (int)group);
    return text ? text : g_strdup("");
}

static gboolean reword(const GMatchInfo *match, GString *out, void *data)
{
    Rewording *rewording = data;
    g_autofree char *whole = g_match_info_fetch(match, 0);
    g_autofree char *tag = fetch(match, TAG);
    g_autofree char *name = fetch(match, NAME);
    g_autofree char *quoted = fetch(match, QUOTED);
    if (*tag && element_named(tag) != ELEMENT_COUNT) {
        g_autofree char *determiner = fetch(match, DETERMINER_GROUP);
        g_autofree char *attributes = fetch(match, TAG_ATTRIBUTES);
        rewording->mentioned = element_named(tag);
        append_element(out, determiner, rewording->mentioned, attributes);
    } else if (find_field(rewording, name, true)) {
        g_autofree char *value = fetch(match, VALUE);
        append_setting(out, find_field(rewording, name, true), value);
    } else if (find_field(rewording, quoted, false) && !is_users_id(rewording->project, quoted)) {
        append_setting(out, find_field(rewording, quoted, false), "...");
    } else if (*quoted) {
        g_string_append_printf(out, "\u201c%s\u201d", quoted);
    } else {
        g_string_append(out, whole);
    }
    return false;
}

char *plain_words(const Project *project, Element element, const char *text)
{
    static GRegex *regex;
    if (g_once_init_enter(&regex)) {
        g_once_init_leave(&regex, g_regex_new(MARKUP, 0, 0, NULL));
    }
    Rewording rewording = {project, element, ELEMENT_COUNT};
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *reworded =
        g_regex_replace_eval(regex, valid, -1, 0, 0, reword, &rewording, NULL);
    GString *plain = g_string_new(reworded);
    g_string_replace(plain, " attribute", " field", 0);
    g_string_replace(plain, "Attribute", "Field", 0);
    return g_string_free(plain, false);
}

static bool is_fault_of_xml(Code code)
{
    return code == CODE_ENCODING || code == CODE_BAD_XML || code == CODE_RAW_LESS_THAN ||
           code == CODE_DOCTYPE || code == CODE_VERSION || code == CODE_UNKNOWN_ELEMENT ||
           code == CODE_UNKNOWN_ATTRIBUTE || code == CODE_STRAY_TEXT;
}

char *problem_question(const Project *project, const Diagnostic *problem)
{
    Field field = FIELD_END;
    const Node *node = problem->code == CODE_MISSING
                           ? address_node(project, address_of_problem(project, problem, &field))
                           : NULL;
    g_autoptr(Sentence) sentence =
        node && has_sentence(node->element) ? sentence_new(project, node) : NULL;
    if (!sentence || !sentence_piece(sentence, sentence_first_missing(sentence))) {
        return NULL;
    }
    g_autofree char *text = sentence_text(sentence);
    return g_strdup_printf(_("this is not finished: \u201c%s\u201d"), text);
}

char *problem_text(const Project *project, const Diagnostic *problem)
{
    char *question = problem ? problem_question(project, problem) : NULL;
    if (!problem || question) {
        return question;
    }
    if (is_fault_of_xml(problem->code)) {
        return g_strdup_printf("%s: %s", problem->message, problem->hint);
    }
    Field field = FIELD_END;
    Element element = address_element(address_of_problem(project, problem, &field));
    /* What is quoted as unknown is the user's own word, even if an attribute has that name. */
    bool quotes_user = problem->code == CODE_UNKNOWN_NAME || problem->code == CODE_SYNTAX;
    g_autofree char *text = g_strdup_printf("%s: %s", problem->message, problem->hint);
    return plain_words(project, quotes_user ? ELEMENT_COUNT : element, text);
}
