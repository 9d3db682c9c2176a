/* Turns the advice in a diagnostic's hint into changes. A fix is offered only if the compiler's
 * planner accepts it. */
#include "editor/model/advice/fixes.h"

#include "compiler/source/suggest.h"
#include "compiler/source/text.h"
#include "editor/model/labels.h"
#include "editor/model/session_private.h"

#include <glib/gi18n.h>

typedef struct Mending {
    const Project *project;
    const Diagnostic *problem;
    Address address;
    const Node *node;
    Field field;
    GPtrArray *fixes;
} Mending;

static void fix_free(void *data)
{
    Fix *fix = data;
    g_free(fix->label);
    g_string_chunk_free(fix->strings);
    g_free(fix);
}

/* It takes ownership of `label`. */
static void offer(const Mending *mending, char *label, Change change)
{
    g_autoptr(Plan) plan = change_plan(mending->project, &change);
    if (plan->refusal || plan->splices->len == 0) {
        g_free(label);
        return;
    }
    Fix *fix = g_new(Fix, 1);
    *fix = (Fix){label, change, g_string_chunk_new(64)};
    change_keep(&fix->change, fix->strings);
    g_ptr_array_add(mending->fixes, fix);
}

/* Returns the whole first match and then its groups, or null if there is none. */
static char **match_in(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    bool found = g_utf8_validate(text, -1, NULL) && g_regex_match(regex, text, 0, &match);
    return found ? g_match_info_fetch_all(match) : NULL;
}

static void offer_spelling(const Mending *mending, const char *wrong, const char *right)
{
    const Attribute *attribute = node_written(mending->node, mending->field);
    g_autofree char *escaped = g_regex_escape_string(wrong, -1);
    g_autofree char *pattern = g_strdup_printf("(?<!\\w)%s(?![\\w.])", escaped);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    if (attribute && regex) {
        g_autofree char *text =
            g_regex_replace_literal(regex, attribute->text, -1, 0, right, 0, NULL);
        offer(mending, g_strdup_printf(_("Use \u201c%s\u201d"), right),
              (Change){CHANGE_FIELD, mending->address, mending->field, .text = text});
    }
}

static void mend_unknown_name(const Mending *mending)
{
    g_auto(GStrv) unknown = match_in("^there is no (\\w+)(.*?) '(.*)'$", mending->problem->message);
    g_auto(GStrv) near = match_in("^did you mean '(.*)'\\?$", mending->problem->hint);
    if (!unknown) {
        return;
    }
    const char *id = unknown[3];
    Suggestion suggestion = {.wanted = id};
    if (near) {
        suggestion_offer(&suggestion, near[1]);
    }
    bool is_slip = suggestion_is_one_slip(&suggestion);
    if (near && is_slip) {
        offer_spelling(mending, id, near[1]);
    }
    /* Where a character or a tag could stand, a word that is neither is more often a new tag. */
    bool is_tag = strcmp(unknown[1], "character") == 0 && strstr(unknown[2], "tag");
    Element kind = is_tag ? ELEMENT_TAG : element_named(unknown[1]);
    if (element_allows(ELEMENT_MIEN, kind) || kind == ELEMENT_TRAIT) {
        offer(mending, g_strdup_printf(_("Create this %s"), element_noun(kind)),
              (Change){CHANGE_FIELDS, mending->address, .creates = {kind, .id = id}});
    }
    if (near && !is_slip) {
        offer_spelling(mending, id, near[1]);
    }
}

static void add_what_is_missing(const Mending *mending)
{
    g_auto(GStrv) model =
        match_in("^add <include href=\"library:(\\w+)\"/>", mending->problem->hint);
    g_auto(GStrv) child = match_in("^add <(\\w+) [^>]*> inside it", mending->problem->hint);
    if (model) {
        offer(mending, g_strdup_printf(_("Add the model \u201c%s\u201d"), model[1]),
              (Change){CHANGE_INCLUDE, .other = model[1]});
    } else if (child && element_named(child[1]) != ELEMENT_COUNT) {
        Element element = element_named(child[1]);
        offer(mending, g_strdup_printf(_("Add its first %s"), element_noun(element)),
              (Change){CHANGE_INSERT, mending->address, .child = element});
    }
}

/* Returns the element that a hint such as `give it memory="1d"` speaks of. */
static const Node *advised_node(const Mending *mending)
{
    g_auto(GStrv) event = match_in("^'(\\w+)' is not remembered", mending->problem->message);
    if (event) {
        return address_node(mending->project, (Address){ELEMENT_EVENT, .id = event[1]});
    }
    bool is_of_whole =
        mending->problem->code == CODE_NO_TARGET || mending->node->element == ELEMENT_ACCEPT;
    return is_of_whole ? node_definition(mending->node) : mending->node;
}

static void offer_settings(const Mending *mending)
{
    const Node *node = advised_node(mending);
    g_autoptr(GRegex) regex = g_regex_new("(?<=^| )([a-z-]+)=\"(\\w+)\"", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *hint = g_utf8_make_valid(mending->problem->hint, -1);
    for (g_regex_match(regex, hint, 0, &match); node && g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        Field field = field_named(node->element, parts[1]);
        /* Any other value is only an example. A fact needs a formula, and any will do. */
        ValueType type = field ? field_type(field) : VALUE_TEXT;
        bool ticks = type == VALUE_BOOLEAN && strcmp(parts[2], "true") == 0;
        if (ticks || type == VALUE_KEYWORD || type == VALUE_SECONDS || field == FIELD_FORMULA) {
            g_autofree char *label = field_label(field);
            offer(mending,
                  ticks ? g_strdup_printf(_("Tick %s"), label)
                        : g_strdup_printf(_("Make %s \u201c%s\u201d"), label, parts[2]),
                  (Change){CHANGE_FIELD, address_of_node(mending->project, node), field,
                           .text = parts[2]});
        }
    }
}

static void offer_to_clear(const Mending *mending)
{
    const Attribute *attribute = node_written(mending->node, mending->field);
    Code code = mending->problem->code;
    if (attribute && mending->problem->offset == attribute->span.name &&
        (code == CODE_MISPLACED || code == CODE_NO_EFFECT)) {
        g_autofree char *label = field_label(mending->field);
        offer(mending, g_strdup_printf(_("Clear %s"), label),
              (Change){CHANGE_FIELD, mending->address, .field = mending->field});
    }
}

GPtrArray *find_fixes(const Project *project, const Diagnostic *problem)
{
    Mending mending = {project, problem, .fixes = g_ptr_array_new_with_free_func(fix_free)};
    if (problem) {
        mending.address = address_of_problem(project, problem, &mending.field);
        mending.node = address_node(project, mending.address);
    }
    if (mending.node) {
        add_what_is_missing(&mending);
        mend_unknown_name(&mending);
        offer_settings(&mending);
        offer_to_clear(&mending);
    }
    return mending.fixes;
}
