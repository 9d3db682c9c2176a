/* Writes the table of elements as the manual's reference page, in Markdown. */
#include "analysis/export/schema.h"
#include "compiler/schema/elements.h"
#include "compiler/source/number.h"

static const char introduction[] =
    "# Elements\n"
    "\n"
    "<!-- Written by `mien schema --markdown` from the tables in compiler/schema/. -->\n"
    "\n"
    "This page lists every element of a source file, with its attributes. The\n"
    "[source format](format.md) explains how [ids](format.md#ids), [numbers](format.md#numbers)\n"
    "and [expressions](format.md#expressions) are written. A time is in seconds unless it has a\n"
    "unit, as `90min` does. A list has spaces between its items.\n"
    "\n"
    "Every element but a note may also hold [`<note>`](#note) children, and have these "
    "attributes:\n";

static const char table_heading[] = "\n| Attribute | Type | Default | Range | Meaning |\n"
                                    "|---|---|---|---|---|\n";

static const char *const type_names[VALUE_EXPRESSION + 1] = {
    [VALUE_TEXT] = "text",         [VALUE_IDENTIFIER] = "id",
    [VALUE_KEY] = "text",          [VALUE_PATH] = "path",
    [VALUE_TRAIT] = "id",          [VALUE_CHARACTER] = "id",
    [VALUE_POPULATION] = "id",     [VALUE_ACTION] = "id",
    [VALUE_EVENT] = "id",          [VALUE_ROLE] = "id",
    [VALUE_WORD] = "id or tag",    [VALUE_SUBJECT] = "[subject](format.md#subjects)",
    [VALUE_NAMES] = "list of ids", [VALUE_NUMBER] = "number",
    [VALUE_SECONDS] = "time",      [VALUE_NUMBERS] = "list of numbers",
    [VALUE_KEYWORD] = "keyword",   [VALUE_KEYWORDS] = "list of keywords",
    [VALUE_BOOLEAN] = "boolean",   [VALUE_EXPRESSION] = "expression",
};

/* ---- Attributes ----------------------------------------------------------------------------- */

/* Writes 1e+06 as 1e6. */
static void write_number(GString *out, double value)
{
    NumberText number = number_text(value);
    if (value >= 1e6 || value <= -1e6) {
        g_ascii_formatd(number.text, sizeof number.text, "%g", value);
    }
    g_auto(GStrv) parts = g_strsplit(number.text, "e", 2);
    g_string_append(out, parts[0]);
    if (parts[1]) {
        g_string_append_printf(out, "e%d", (int)g_ascii_strtoll(parts[1], NULL, 10));
    }
}

/* Lists the keywords that have a bit in `chosen`. */
static void write_keywords(GString *out, const FieldSpec *field, unsigned chosen)
{
    const char *separator = "";
    for (unsigned i = 0; field->keywords[i]; i++) {
        if (chosen >> i & 1) {
            g_string_append_printf(out, "%s`%s`", separator, field->keywords[i]);
            separator = ", ";
        }
    }
}

static bool is_number(const FieldSpec *field)
{
    return field->type == VALUE_NUMBER || field->type == VALUE_SECONDS;
}

static void write_default(GString *out, const FieldSpec *field)
{
    if (field->required || field->has_no_default) {
        g_string_append(out, field->required ? "required" : "");
    } else if (field->keywords) {
        unsigned value = (unsigned)field->fallback;
        write_keywords(out, field, field->type == VALUE_KEYWORDS ? value : 1U << value);
    } else if (field->type == VALUE_BOOLEAN) {
        g_string_append(out, field->fallback != 0 ? "`true`" : "`false`");
    } else if (is_number(field) || field->fallback != 0) {
        write_number(out, field->fallback);
    }
}

static void write_range(GString *out, const FieldSpec *field)
{
    if (field->keywords) {
        write_keywords(out, field, ~0U);
    } else if (is_number(field)) {
        write_number(out, field->min);
        g_string_append(out, " to ");
        write_number(out, field->max);
    }
}

static void write_attribute(GString *out, Field field)
{
    const FieldSpec *spec = field_spec(field);
    bool is_reference = spec->type == VALUE_KEY && spec->names;
    const char *type = is_reference ? "id" : type_names[spec->type];
    type = spec->may_be_name ? "number or [name](traits.md#named-values)" : type;
    g_string_append_printf(out, "| `%s` | %s | ", spec->name, type);
    write_default(out, spec);
    g_string_append(out, " | ");
    write_range(out, spec);
    g_string_append_printf(out, " | %s |\n", spec->meaning);
}

/* ---- Elements ------------------------------------------------------------------------------- */

static void add_link(GString *list, Element element)
{
    const char *name = element_spec(element)->name;
    g_string_append_printf(list, "%s[`<%s>`](#%s)", list->len ? ", " : "", name, name);
}

static void write_index(GString *out)
{
    g_string_append(out, "\n## Index\n\n| Topic | Elements |\n|---|---|\n");
    for (Element element = 0; element < ELEMENT_COUNT;) {
        const char *topic = element_spec(element)->starts_topic;
        g_autoptr(GString) links = g_string_new(NULL);
        do {
            add_link(links, element++);
        } while (element < ELEMENT_COUNT && !element_spec(element)->starts_topic);
        g_string_append_printf(out, "| %s | %s |\n", topic, links->str);
    }
}

/* Notes are left out, as the introduction covers them. */
static void write_relatives(GString *out, Element element)
{
    g_autoptr(GString) parents = g_string_new(NULL);
    g_autoptr(GString) children = g_string_new(NULL);
    for (Element other = 0; other < ELEMENT_COUNT; other++) {
        if (element_allows(other, element)) {
            add_link(parents, other);
        }
        if (element_allows(element, other) && other != ELEMENT_NOTE) {
            add_link(children, other);
        }
    }
    if (element == ELEMENT_NOTE) {
        g_string_assign(parents, "any other element");
        g_string_assign(children, "text");
    }
    g_string_append_c(out, '\n');
    if (parents->len > 0) {
        g_string_append_printf(out, "- Goes in: %s\n", parents->str);
    }
    if (children->len > 0) {
        g_string_append_printf(out, "- Holds: %s\n", children->str);
    }
}

static void write_element(GString *out, Element element)
{
    const ElementSpec *spec = element_spec(element);
    g_string_append_printf(out, "\n## %s\n\n%s\n", spec->name, spec->meaning);
    write_relatives(out, element);
    g_string_append(out, table_heading);
    for (const Field *field = spec->fields; *field != FIELD_END; field++) {
        bool is_common = *field == FIELD_NAME || *field == FIELD_SOURCE;
        if (!is_common || element == ELEMENT_NOTE) {
            write_attribute(out, *field);
        }
    }
}

char *elements_to_markdown(void)
{
    GString *out = g_string_new(introduction);
    g_string_append(out, table_heading);
    write_attribute(out, FIELD_NAME);
    write_attribute(out, FIELD_SOURCE);
    write_index(out);
    for (Element element = 0; element < ELEMENT_COUNT; element++) {
        write_element(out, element);
    }
    return g_string_free(out, false);
}
