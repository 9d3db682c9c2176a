/* Plans the splices that edit XML elements and attributes. */
#include "compiler/edit/markup.h"

#define INDENT "  "

/* Escapes only what must be escaped, so that `a > b` and apostrophes stay readable in the user's
 * file. The escapers of libxml2 and GLib change more, and cannot be told which quote is in use.
 * `quote` is the one around the attribute, or 0 in an element's text. */
static void append_escaped(GString *out, const char *text, char quote)
{
    for (const char *at = text; *at; at++) {
        if (*at == '&' || *at == '<') {
            g_string_append(out, *at == '&' ? "&amp;" : "&lt;");
        } else if (*at == '>' && !quote) {
            g_string_append(out, "&gt;");
        } else if (*at == quote) {
            g_string_append(out, quote == '"' ? "&quot;" : "&apos;");
        } else if (*at == '\r' || (quote && (*at == '\n' || *at == '\t'))) {
            g_string_append_printf(out, "&#%d;", *at);
        } else {
            g_string_append_c(out, *at);
        }
    }
}

static void append_attribute(GString *out, Field field, const char *text, char quote)
{
    g_string_append_printf(out, " %s=%c", field_spec(field)->name, quote);
    append_escaped(out, text, quote);
    g_string_append_c(out, quote);
}

char *markup_tag(Element element, ...)
{
    GString *tag = g_string_new("<");
    g_string_append(tag, element_spec(element)->name);
    va_list pairs;
    va_start(pairs, element);
    for (Field field = (Field)va_arg(pairs, int); field != FIELD_END;
         field = (Field)va_arg(pairs, int)) {
        const char *text = va_arg(pairs, const char *);
        if (text && *text) {
            append_attribute(tag, field, text, '"');
        }
    }
    va_end(pairs);
    return g_string_free(g_string_append(tag, "/>"), false);
}

char *markup_tag_of(Element element, const char *const *texts)
{
    GString *tag = g_string_new("<");
    g_string_append(tag, element_spec(element)->name);
    for (const Field *field = element_spec(element)->fields; *field; field++) {
        if (texts[*field] && *texts[*field]) {
            append_attribute(tag, *field, texts[*field], '"');
        }
    }
    return g_string_free(g_string_append(tag, "/>"), false);
}

char *markup_note(const char *text)
{
    GString *note = g_string_new("<note>");
    append_escaped(note, text, 0);
    return g_string_free(g_string_append(note, "</note>"), false);
}

static uint32_t back_over(const char *text, uint32_t at, const char *characters)
{
    while (at > 0 && strchr(characters, text[at - 1])) {
        at--;
    }
    return at;
}

static bool closes_itself(const Node *node)
{
    return node->span.content == node->span.end;
}

/* Gives the offset just after the last attribute. */
static uint32_t attributes_end(const Node *node)
{
    return back_over(node->source->text, node->span.content - 1 - closes_itself(node), " \t\r\n");
}

void markup_set(Plan *plan, const Node *node, Field field, const char *text)
{
    const Attribute *old = node_written(node, field);
    const char *source = node->source->text;
    g_autoptr(GString) written = g_string_new(NULL);
    if (old && text) {
        /* If the value is the same, keep the user's spelling, which may have entities or line
         * breaks. */
        if (strcmp(old->text, text) != 0) {
            append_escaped(written, text, source[old->span.value_end]);
            plan_splice(plan, node->source, old->span.value, old->span.value_end, written->str);
        }
    } else if (old) {
        plan_splice(plan, node->source, back_over(source, old->span.name, " \t\r\n"),
                    old->span.value_end + 1, "");
    } else if (text) {
        uint32_t end = attributes_end(node);
        append_attribute(written, field, text, source[end - 1] == '\'' ? '\'' : '"');
        plan_splice(plan, node->source, end, end, written->str);
    }
}

static bool starts_line(const Node *node)
{
    uint32_t at = back_over(node->source->text, node->span.start, " \t");
    return at == 0 || strchr("\r\n", node->source->text[at - 1]);
}

/* Gives the indent of the line that the node starts. For a node in mid-line, gives one step more
 * than its parent's. */
static char *indent_of(const Node *node)
{
    if (starts_line(node) || !node->parent) {
        uint32_t at = back_over(node->source->text, node->span.start, " \t");
        return g_strndup(node->source->text + at, node->span.start - at);
    }
    g_autofree char *outer = indent_of(node->parent);
    return g_strconcat(outer, INDENT, NULL);
}

static char *indent_step(const Node *node)
{
    while (node->parent) {
        node = node->parent;
    }
    char *step = node->first_child ? indent_of(node->first_child) : NULL;
    return step ? step : g_strdup(INDENT);
}

char *markup_nest(const Node *near, const char *tag, const char *child)
{
    g_autofree char *step = indent_step(near);
    g_autofree char *line_start = g_strconcat("\n", step, NULL);
    g_autoptr(GString) indented = g_string_new(child);
    g_string_replace(indented, "\n", line_start, 0);
    int name_length = (int)strcspn(tag + 1, " /");
    return g_strdup_printf("%.*s>\n%s%s\n</%.*s>", (int)strlen(tag) - 2, tag, step, indented->str,
                           name_length, tag + 1);
}

/* Appends `xml` with the file's line ends, and each line after the first at `indent`. */
static void append_lines(GString *out, const Node *near, const char *indent, const char *xml)
{
    for (const char *at = xml; *at; at++) {
        if (*at == '\n') {
            g_string_append(out, source_line_end(near->source));
            g_string_append(out, at[1] == '\n' ? "" : indent);
        } else {
            g_string_append_c(out, *at);
        }
    }
}

/* Gives the end of the node, or of a comment that follows on its line and so belongs to it. */
static uint32_t end_with_comment(const Node *node)
{
    const char *text = node->source->text;
    const char *next = text + node->span.end + strspn(text + node->span.end, " \t");
    const char *close = g_str_has_prefix(next, "<!--") ? strstr(next, "-->") : NULL;
    bool on_this_line = close && strcspn(next, "\r\n") > (size_t)(close - next);
    return on_this_line ? (uint32_t)(close + 3 - text) : node->span.end;
}

static void insert_after(Plan *plan, const Node *sibling, const char *xml)
{
    g_autofree char *indent = indent_of(sibling);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *lines = g_strconcat("\n", xml, NULL);
    append_lines(text, sibling, indent, lines);
    uint32_t at = end_with_comment(sibling);
    plan_splice(plan, sibling->source, at, at, text->str);
}

void markup_insert_first(Plan *plan, const Node *parent, const char *xml)
{
    g_autofree char *outer = indent_of(parent);
    g_autofree char *step = indent_step(parent);
    g_autofree char *inner =
        parent->first_child ? indent_of(parent->first_child) : g_strconcat(outer, step, NULL);
    g_autofree char *lines = g_strconcat("\n", xml, NULL);
    g_autoptr(GString) text = g_string_new(closes_itself(parent) ? ">" : "");
    append_lines(text, parent, inner, lines);
    uint32_t content = parent->span.content;
    if (closes_itself(parent) || content == parent->span.close) {
        append_lines(text, parent, outer, "\n");
    }
    if (closes_itself(parent)) {
        g_string_append_printf(text, "</%s>", element_spec(parent->element)->name);
    }
    plan_splice(plan, parent->source, closes_itself(parent) ? attributes_end(parent) : content,
                content, text->str);
}

void markup_insert(Plan *plan, const Node *parent, Element kind, const Node *sibling,
                   const char *xml)
{
    const Node *last = NULL;
    const Node *last_of_kind = NULL;
    for (const Node *child = parent->first_child; child; child = child->next) {
        last = child;
        last_of_kind = child->element == kind ? child : last_of_kind;
    }
    sibling = sibling ? sibling : last_of_kind;
    if (sibling || last) {
        insert_after(plan, sibling ? sibling : last, xml);
    } else {
        markup_insert_first(plan, parent, xml);
    }
}

void markup_replace(Plan *plan, const Node *node, const char *xml)
{
    g_autofree char *indent = indent_of(node);
    g_autoptr(GString) text = g_string_new(NULL);
    append_lines(text, node, indent, xml);
    plan_splice(plan, node->source, node->span.start, node->span.end, text->str);
}

static bool is_all_of_parent(const Node *node)
{
    const char *text = node->source->text;
    const Node *parent = node->parent;
    return parent->parent && back_over(text, node->span.start, " \t\r\n") == parent->span.content &&
           back_over(text, parent->span.close, " \t\r\n") == node->span.end;
}

void markup_remove(Plan *plan, const Node *node)
{
    const char *text = node->source->text;
    if (is_all_of_parent(node)) {
        plan_splice(plan, node->source, node->parent->span.content - 1, node->parent->span.end,
                    "/>");
        return;
    }
    uint32_t start = node->span.start;
    uint32_t end = node->span.end + (uint32_t)strspn(text + node->span.end, " \t");
    if (starts_line(node) && strchr("\r\n", text[end])) {
        start = back_over(text, start, " \t");
        end += text[end] == '\r';
        end += text[end] == '\n';
    }
    plan_splice(plan, node->source, start, end, "");
}

/* Gives the start of the node, or of the comments on their own lines just above it. */
static uint32_t start_with_comments(const Node *node)
{
    const char *text = node->source->text;
    uint32_t start = node->span.start;
    for (;;) {
        uint32_t end = back_over(text, start, " \t\r\n");
        bool follows_one = end >= 3 && strncmp(text + end - 3, "-->", 3) == 0;
        const char *open = follows_one ? g_strrstr_len(text, end, "<!--") : NULL;
        uint32_t before = open ? back_over(text, (uint32_t)(open - text), " \t") : 0;
        if (before == 0 || !strchr("\r\n", text[before - 1])) {
            return start;
        }
        start = (uint32_t)(open - text);
    }
}

void markup_swap(Plan *plan, const Node *a, const Node *b)
{
    const Node *nodes[] = {a, b};
    for (size_t i = 0; i < G_N_ELEMENTS(nodes); i++) {
        const Node *other = nodes[1 - i];
        uint32_t start = start_with_comments(other);
        g_autofree char *text = g_strndup(a->source->text + start, end_with_comment(other) - start);
        plan_splice(plan, a->source, start_with_comments(nodes[i]), end_with_comment(nodes[i]),
                    text);
    }
}

static char *copy_range(Plan *changes, const Node *node, uint32_t start, uint32_t end)
{
    g_autofree char *rendered = plan_render(changes, node->source, start, end);
    g_autofree char *indent = indent_of(node);
    g_autofree char *line_start = g_strconcat("\n", indent, NULL);
    GString *copy = g_string_new(rendered);
    g_string_replace(copy, "\r\n", "\n", 0);
    g_string_replace(copy, "\r", "\n", 0);
    g_string_replace(copy, line_start, "\n", 0);
    return g_string_free(copy, false);
}

char *markup_copy(Plan *changes, const Node *node)
{
    return copy_range(changes, node, node->span.start, node->span.end);
}

void markup_move(Plan *plan, const Node *node, const Node *parent)
{
    Node whole = *node;
    whole.span.start = start_with_comments(node);
    whole.span.end = end_with_comment(node);
    g_autofree char *xml = copy_range(plan, node, whole.span.start, whole.span.end);
    markup_remove(plan, &whole);
    markup_insert(plan, parent, node->element, NULL, xml);
}
