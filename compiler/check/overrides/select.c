/* Finds the part of a definition that an override means. */
#include "compiler/check/overrides/merge.h"
#include "compiler/check/overrides/precedence.h"
#include "compiler/source/suggest.h"
#include "compiler/source/text.h"

/* Spaces and letter case do not count, since a key may be an expression. */
static bool is_same_key(const char *a, const char *b)
{
    for (;; a++, b++) {
        a = skip_spaces(a);
        b = skip_spaces(b);
        if (!*a || g_ascii_tolower(*a) != g_ascii_tolower(*b)) {
            return *a == *b;
        }
    }
}

bool answers_to(const Node *node, const char *text)
{
    const Attribute *key = node_key(node);
    return (key && is_same_key(key->text, text)) || same_id(node_text(node, FIELD_NAME, ""), text);
}

/* A mod does not see what an unrelated mod has added, so it means the same with that or without. */
static bool is_visible(const Merge *merge, const Node *part, const Node *from)
{
    return !g_hash_table_contains(merge->added, part) || part->source == from->source ||
           outranks(merge->builder, from, part);
}

Node *find_counterpart(const Merge *merge, const Node *parent, const Node *child)
{
    const Attribute *key = node_key(child);
    bool has_id = key && field_named(child->element, "id") != FIELD_END;
    if (!has_id && !element_spec(child->element)->is_unique) {
        return NULL;
    }
    FOR_EACH_CHILD (part, parent, child->element) {
        const Attribute *own = node_key(part);
        bool is_same = key && own ? same_id(key->text, own->text) : key == own;
        /* Two unrelated mods that use one id for new parts are told of the duplicate. */
        if (is_same && !is_removed(merge, part) && (!has_id || is_visible(merge, part, child))) {
            return part;
        }
    }
    return NULL;
}

static void report_selection(const Merge *merge, const Node *override, const GPtrArray *parts,
                             guint matches)
{
    const Attribute *selector = override_selector(override);
    const char *kind = element_spec(override->kind)->name;
    g_autoptr(GString) advice = g_string_new(parts->len ? "give its number:" : "delete this");
    Suggestion suggestion = {.wanted = selector->text};
    FOR_EACH (const Node, part, parts) {
        const Attribute *key = node_key(part);
        const char *title = node_text(part, FIELD_NAME, key ? key->text : kind);
        if (matches == 0 || answers_to(part, selector->text)) {
            g_autofree char *where = place_cite(node_place(part));
            g_string_append_printf(advice, " %u for '%s' at %s;", part_at + 1, title, where);
            suggestion_offer(&suggestion, title);
        }
    }
    g_string_truncate(advice, advice->len - (parts->len > 0));
    Diagnostic *diagnostic =
        report(merge->builder->diagnostics, attribute_place(selector),
               matches ? CODE_DUPLICATE : CODE_UNKNOWN_NAME, "'%s' has %s <%s> '%s'", merge->id,
               matches ? "more than one" : "no", kind, selector->text);
    if (matches == 0 && suggestion_is_one_slip(&suggestion)) {
        hint_suggestion(diagnostic, &suggestion, advice->str);
    } else {
        hint(diagnostic, "%s", advice->str);
    }
}

Node *select_part(const Merge *merge, const Node *parent, const Node *override)
{
    const Attribute *selector = override_selector(override);
    if (selector->invalid) {
        return NULL;
    }
    guint64 number = 0;
    bool is_number = g_ascii_string_to_unsigned(selector->text, 10, 0, G_MAXUINT, &number, NULL);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    Node *found = NULL;
    guint matches = 0;
    FOR_EACH_CHILD (part, parent, override->kind) {
        if (is_visible(merge, part, override)) {
            g_ptr_array_add(parts, part);
            bool is_meant = is_number ? parts->len == number : answers_to(part, selector->text);
            found = is_meant ? part : found;
            matches += is_meant;
        }
    }
    if (matches != 1) {
        report_selection(merge, override, parts, matches);
    }
    return matches == 1 ? found : NULL;
}
